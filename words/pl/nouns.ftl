### Polish: the nouns. $n is how many there are. A noun that takes ze, and not z, has .with.

noun-goat = koza
    .gender = f
    .acc = kozę
    .gen = kozy
    .ins = kozą
    .loc = kozie
    .plural = kozy
    .plural-gen = kóz
    .agreeing = { $n ->
        [one] koza
        [few] kozy
       *[other] kóz
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [0] ani jednej kozy
        [1] jedna koza
        [2] dwie kozy
       *[other] { $n-word } { noun-goat.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną kozę
       *[other] { noun-goat.told }
    }

noun-wolf = wilk
    .gender = m
    .acc = wilka
    .gen = wilka
    .ins = wilkiem
    .loc = wilku
    .plural = wilki
    .plural-gen = wilków
    .agreeing = { $n ->
        [one] wilk
        [few] wilki
       *[other] wilków
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [0] ani jednego wilka
        [1] jeden wilk
        [2] dwa wilki
       *[other] { $n-word } { noun-wolf.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego wilka
       *[other] { noun-wolf.told }
    }

noun-lion = lew
    .gender = m
    .acc = lwa
    .gen = lwa
    .ins = lwem
    .loc = lwie
    .plural = lwy
    .plural-gen = lwów
    .agreeing = { $n ->
        [one] lew
        [few] lwy
       *[other] lwów
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [0] ani jednego lwa
        [1] jeden lew
        [2] dwa lwy
       *[other] { $n-word } { noun-lion.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego lwa
       *[other] { noun-lion.told }
    }

noun-chicken = kurczak
    .gender = m
    .acc = kurczaka
    .gen = kurczaka
    .ins = kurczakiem
    .loc = kurczaku
    .plural = kurczaki
    .plural-gen = kurczaków
    .agreeing = { $n ->
        [one] kurczak
        [few] kurczaki
       *[other] kurczaków
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [0] ani jednego kurczaka
        [1] jeden kurczak
        [2] dwa kurczaki
       *[other] { $n-word } { noun-chicken.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego kurczaka
       *[other] { noun-chicken.told }
    }

noun-hen = kura
    .gender = f
    .acc = kurę
    .gen = kury
    .ins = kurą
    .loc = kurze
    .plural = kury
    .plural-gen = kur
    .agreeing = { $n ->
        [one] kura
        [few] kury
       *[other] kur
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [0] ani jednej kury
        [1] jedna kura
        [2] dwie kury
       *[other] { $n-word } { noun-hen.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną kurę
       *[other] { noun-hen.told }
    }

noun-cabbage = kapusta
    .gender = f
    .acc = kapustę
    .gen = kapusty
    .ins = kapustą
    .loc = kapuście
    .plural = kapusty
    .plural-gen = kapust
    .agreeing = { $n ->
        [one] kapusta
        [few] kapusty
       *[other] kapust
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [0] ani jednej kapusty
        [1] jedna kapusta
        [2] dwie kapusty
       *[other] { $n-word } { noun-cabbage.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną kapustę
       *[other] { noun-cabbage.told }
    }

noun-seat = miejsce
    .gender = n
    .acc = miejsce
    .gen = miejsca
    .ins = miejscem
    .loc = miejscu
    .plural = miejsca
    .plural-gen = miejsc
    .agreeing = { $n ->
        [one] miejsce
        [few] miejsca
       *[other] miejsc
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [0] ani jednego miejsca
        [1] jedno miejsce
        [2] dwa miejsca
       *[other] { $n-word } { noun-seat.agreeing }
    }
    .told-acc = { $n ->
        [1] jedno miejsce
       *[other] { noun-seat.told }
    }

noun-forest = las
    .gender = m
    .acc = las
    .gen = lasu
    .ins = lasem
    .loc = lesie
    .plural = lasy
    .plural-gen = lasów
    .agreeing = { $n ->
        [one] las
        [few] lasy
       *[other] lasów
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [0] ani jednego lasu
        [1] jeden las
        [2] dwa lasy
       *[other] { $n-word } { noun-forest.agreeing }
    }
    .told-acc = { $n ->
        [1] jeden las
       *[other] { noun-forest.told }
    }

noun-hare = zając
    .gender = m
    .acc = zająca
    .gen = zająca
    .ins = zającem
    .loc = zającu
    .plural = zające
    .plural-gen = zajęcy
    .agreeing = { $n ->
        [one] zając
        [few] zające
       *[other] zajęcy
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n ->
        [0] ani jednego zająca
        [1] jeden zając
        [2] dwa zające
       *[other] { $n-word } { noun-hare.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego zająca
       *[other] { noun-hare.told }
    }

noun-fox = lis
    .gender = m
    .acc = lisa
    .gen = lisa
    .ins = lisem
    .loc = lisie
    .plural = lisy
    .plural-gen = lisów
    .agreeing = { $n ->
        [one] lis
        [few] lisy
       *[other] lisów
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n ->
        [0] ani jednego lisa
        [1] jeden lis
        [2] dwa lisy
       *[other] { $n-word } { noun-fox.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego lisa
       *[other] { noun-fox.told }
    }

noun-badger = borsuk
    .gender = m
    .acc = borsuka
    .gen = borsuka
    .ins = borsukiem
    .loc = borsuku
    .plural = borsuki
    .plural-gen = borsuków
    .agreeing = { $n ->
        [one] borsuk
        [few] borsuki
       *[other] borsuków
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n ->
        [0] ani jednego borsuka
        [1] jeden borsuk
        [2] dwa borsuki
       *[other] { $n-word } { noun-badger.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego borsuka
       *[other] { noun-badger.told }
    }

noun-tortoise = żółw
    .gender = m
    .acc = żółwia
    .gen = żółwia
    .ins = żółwiem
    .loc = żółwiu
    .plural = żółwie
    .plural-gen = żółwi
    .agreeing = { $n ->
        [one] żółw
        [few] żółwie
       *[other] żółwi
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n ->
        [0] ani jednego żółwia
        [1] jeden żółw
        [2] dwa żółwie
       *[other] { $n-word } { noun-tortoise.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego żółwia
       *[other] { noun-tortoise.told }
    }

noun-robot = robot
    .gender = m
    .acc = robota
    .gen = robota
    .ins = robotem
    .loc = robocie
    .plural = roboty
    .plural-gen = robotów
    .agreeing = { $n ->
        [one] robot
        [few] roboty
       *[other] robotów
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n ->
        [0] ani jednego robota
        [1] jeden robot
        [2] dwa roboty
       *[other] { $n-word } { noun-robot.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego robota
       *[other] { noun-robot.told }
    }

noun-doll = lalka
    .gender = f
    .acc = lalkę
    .gen = lalki
    .ins = lalką
    .loc = lalce
    .plural = lalki
    .plural-gen = lalek
    .agreeing = { $n ->
        [one] lalka
        [few] lalki
       *[other] lalek
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n ->
        [0] ani jednej lalki
        [1] jedna lalka
        [2] dwie lalki
       *[other] { $n-word } { noun-doll.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną lalkę
       *[other] { noun-doll.told }
    }

noun-dinosaur = dinozaur
    .gender = m
    .acc = dinozaura
    .gen = dinozaura
    .ins = dinozaurem
    .loc = dinozaurze
    .plural = dinozaury
    .plural-gen = dinozaurów
    .agreeing = { $n ->
        [one] dinozaur
        [few] dinozaury
       *[other] dinozaurów
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n ->
        [0] ani jednego dinozaura
        [1] jeden dinozaur
        [2] dwa dinozaury
       *[other] { $n-word } { noun-dinosaur.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego dinozaura
       *[other] { noun-dinosaur.told }
    }

noun-piglet = prosiak
    .gender = m
    .acc = prosiaka
    .gen = prosiaka
    .ins = prosiakiem
    .loc = prosiaku
    .plural = prosiaki
    .plural-gen = prosiaków
    .agreeing = { $n ->
        [one] prosiak
        [few] prosiaki
       *[other] prosiaków
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n ->
        [0] ani jednego prosiaka
        [1] jeden prosiak
        [2] dwa prosiaki
       *[other] { $n-word } { noun-piglet.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego prosiaka
       *[other] { noun-piglet.told }
    }

noun-bear = niedźwiedź
    .gender = m
    .acc = niedźwiedzia
    .gen = niedźwiedzia
    .ins = niedźwiedziem
    .loc = niedźwiedziu
    .plural = niedźwiedzie
    .plural-gen = niedźwiedzi
    .agreeing = { $n ->
        [one] niedźwiedź
        [few] niedźwiedzie
       *[other] niedźwiedzi
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n ->
        [0] ani jednego niedźwiedzia
        [1] jeden niedźwiedź
        [2] dwa niedźwiedzie
       *[other] { $n-word } { noun-bear.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego niedźwiedzia
       *[other] { noun-bear.told }
    }

noun-cub = misiek
    .gender = m
    .acc = miśka
    .gen = miśka
    .ins = miśkiem
    .loc = miśku
    .plural = miśki
    .plural-gen = miśków
    .agreeing = { $n ->
        [one] misiek
        [few] miśki
       *[other] miśków
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n ->
        [0] ani jednego miśka
        [1] jeden misiek
        [2] dwa miśki
       *[other] { $n-word } { noun-cub.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego miśka
       *[other] { noun-cub.told }
    }

noun-mouse = mysz
    .gender = f
    .acc = mysz
    .gen = myszy
    .ins = myszą
    .loc = myszy
    .plural = myszy
    .plural-gen = myszy
    .agreeing = { $n ->
        [one] mysz
        [few] myszy
       *[other] myszy
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n ->
        [0] ani jednej myszy
        [1] jedna mysz
        [2] dwie myszy
       *[other] { $n-word } { noun-mouse.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną mysz
       *[other] { noun-mouse.told }
    }

noun-cat = kot
    .gender = m
    .acc = kota
    .gen = kota
    .ins = kotem
    .loc = kocie
    .plural = koty
    .plural-gen = kotów
    .agreeing = { $n ->
        [one] kot
        [few] koty
       *[other] kotów
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n ->
        [0] ani jednego kota
        [1] jeden kot
        [2] dwa koty
       *[other] { $n-word } { noun-cat.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego kota
       *[other] { noun-cat.told }
    }

noun-dog = pies
    .gender = m
    .acc = psa
    .gen = psa
    .ins = psem
    .loc = psie
    .plural = psy
    .plural-gen = psów
    .agreeing = { $n ->
        [one] pies
        [few] psy
       *[other] psów
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n ->
        [0] ani jednego psa
        [1] jeden pies
        [2] dwa psy
       *[other] { $n-word } { noun-dog.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego psa
       *[other] { noun-dog.told }
    }

noun-kitten = kotek
    .gender = m
    .acc = kotka
    .gen = kotka
    .ins = kotkiem
    .loc = kotku
    .plural = kotki
    .plural-gen = kotków
    .agreeing = { $n ->
        [one] kotek
        [few] kotki
       *[other] kotków
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n ->
        [0] ani jednego kotka
        [1] jeden kotek
        [2] dwa kotki
       *[other] { $n-word } { noun-kitten.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego kotka
       *[other] { noun-kitten.told }
    }

noun-puppy = szczeniak
    .gender = m
    .acc = szczeniaka
    .gen = szczeniaka
    .ins = szczeniakiem
    .with = ze
    .loc = szczeniaku
    .plural = szczeniaki
    .plural-gen = szczeniaków
    .agreeing = { $n ->
        [one] szczeniak
        [few] szczeniaki
       *[other] szczeniaków
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n ->
        [0] ani jednego szczeniaka
        [1] jeden szczeniak
        [2] dwa szczeniaki
       *[other] { $n-word } { noun-puppy.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego szczeniaka
       *[other] { noun-puppy.told }
    }

noun-farmer = gospodyni
    .gender = f
    .acc = gospodynię
    .gen = gospodyni
    .ins = gospodynią
    .loc = gospodyni
    .plural = gospodynie
    .plural-gen = gospodyń
    .agreeing = { $n ->
        [one] gospodyni
        [few] gospodynie
       *[other] gospodyń
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n ->
        [0] ani jednej gospodyni
        [1] jedna gospodyni
        [2] dwie gospodynie
       *[other] { $n-word } { noun-farmer.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną gospodynię
       *[other] { noun-farmer.told }
    }

noun-dragon = smok
    .gender = m
    .acc = smoka
    .gen = smoka
    .ins = smokiem
    .with = ze
    .loc = smoku
    .plural = smoki
    .plural-gen = smoków
    .agreeing = { $n ->
        [one] smok
        [few] smoki
       *[other] smoków
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n ->
        [0] ani jednego smoka
        [1] jeden smok
        [2] dwa smoki
       *[other] { $n-word } { noun-dragon.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego smoka
       *[other] { noun-dragon.told }
    }

# Of the names that a user gives, only the words for a family are declined. Common first names have
# their gender. A variant's key can have no Polish letter, so Staś and Tatuś cannot be listed.
noun-named = { $name }
    .gender = { $gender ->
        [unknown] { $name ->
            [Ala] f
            [Ania] f
            [Basia] f
            [Ewa] f
            [Hania] f
            [Hela] f
            [Julia] f
            [Kasia] f
            [Laura] f
            [Lena] f
            [Maja] f
            [Marysia] f
            [Mia] f
            [Ola] f
            [Oliwia] f
            [Pola] f
            [Tosia] f
            [Zosia] f
            [Zuzia] f
            [Adam] m
            [Antek] m
            [Bartek] m
            [Filip] m
            [Franek] m
            [Igor] m
            [Janek] m
            [Kacper] m
            [Kuba] m
            [Leon] m
            [Maciek] m
            [Olek] m
            [Piotrek] m
            [Szymon] m
            [Tata] m
            [tata] m
            [Tomek] m
            [Tymek] m
            [Wojtek] m
           *[other] unknown
        }
       *[other] { $gender }
    }
    .acc = { $name ->
        [Mama] Mamę
        [Mamusia] Mamusię
        [Tata] Tatę
        [Babcia] Babcię
        [Dziadek] Dziadka
        [Ciocia] Ciocię
        [Wujek] Wujka
        [Siostra] Siostrę
        [Brat] Brata
        [mama] mamę
        [mamusia] mamusię
        [tata] tatę
        [babcia] babcię
        [dziadek] dziadka
        [ciocia] ciocię
        [wujek] wujka
        [siostra] siostrę
        [brat] brata
       *[other] { $name }
    }
    .gen = { $name ->
        [Mama] Mamy
        [Mamusia] Mamusi
        [Tata] Taty
        [Babcia] Babci
        [Dziadek] Dziadka
        [Ciocia] Cioci
        [Wujek] Wujka
        [Siostra] Siostry
        [Brat] Brata
        [mama] mamy
        [mamusia] mamusi
        [tata] taty
        [babcia] babci
        [dziadek] dziadka
        [ciocia] cioci
        [wujek] wujka
        [siostra] siostry
        [brat] brata
       *[other] { $name }
    }
    .ins = { $name ->
        [Mama] Mamą
        [Mamusia] Mamusią
        [Tata] Tatą
        [Babcia] Babcią
        [Dziadek] Dziadkiem
        [Ciocia] Ciocią
        [Wujek] Wujkiem
        [Siostra] Siostrą
        [Brat] Bratem
        [mama] mamą
        [mamusia] mamusią
        [tata] tatą
        [babcia] babcią
        [dziadek] dziadkiem
        [ciocia] ciocią
        [wujek] wujkiem
        [siostra] siostrą
        [brat] bratem
       *[other] kimś takim jak { $name }
    }
    .plural = { $plural }
    .agreeing = { $n ->
        [one] { $name }
       *[other] { noun-named.plural }
    }
    .counted = { $n } { noun-named.agreeing }
    .told = { $n ->
        [0] ani { $gender ->
            [f] jedna
            [n] jedno
           *[other] jeden
        } { $name }
        [1] { $name }
        [2] { $gender ->
            [f] dwie
           *[other] dwa
        } { $plural }
       *[other] { $n-word } { $plural }
    }
    .told-acc = { $n ->
        [1] { noun-named.acc }
       *[other] { noun-named.told }
    }
    .plural-gen = { $plural }

noun-child = dziecko
    .gender = n
    .acc = dziecko
    .gen = dziecka
    .ins = dzieckiem
    .loc = dziecku
    .plural = dzieci
    .plural-gen = dzieci
    .agreeing = { $n ->
        [one] dziecko
       *[other] dzieci
    }
    .counted = { $n } { noun-child.agreeing }
    .told = { $n ->
        [0] ani jednego dziecka
        [1] jedno dziecko
       *[other] { $n-word } dzieci
    }
    .told-acc = { noun-child.told }

noun-owl = sowa
    .gender = f
    .acc = sowę
    .gen = sowy
    .ins = sową
    .loc = sowie
    .plural = sowy
    .plural-gen = sów
    .agreeing = { $n ->
        [one] sowa
        [few] sowy
       *[other] sów
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n ->
        [0] ani jednej sowy
        [1] jedna sowa
        [2] dwie sowy
       *[other] { $n-word } { noun-owl.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną sowę
       *[other] { noun-owl.told }
    }

noun-frog = żaba
    .gender = f
    .acc = żabę
    .gen = żaby
    .ins = żabą
    .loc = żabie
    .plural = żaby
    .plural-gen = żab
    .agreeing = { $n ->
        [one] żaba
        [few] żaby
       *[other] żab
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n ->
        [0] ani jednej żaby
        [1] jedna żaba
        [2] dwie żaby
       *[other] { $n-word } { noun-frog.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną żabę
       *[other] { noun-frog.told }
    }

noun-duck = kaczka
    .gender = f
    .acc = kaczkę
    .gen = kaczki
    .ins = kaczką
    .loc = kaczce
    .plural = kaczki
    .plural-gen = kaczek
    .agreeing = { $n ->
        [one] kaczka
        [few] kaczki
       *[other] kaczek
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n ->
        [0] ani jednej kaczki
        [1] jedna kaczka
        [2] dwie kaczki
       *[other] { $n-word } { noun-duck.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną kaczkę
       *[other] { noun-duck.told }
    }

noun-sheep = owca
    .gender = f
    .acc = owcę
    .gen = owcy
    .ins = owcą
    .loc = owcy
    .plural = owce
    .plural-gen = owiec
    .agreeing = { $n ->
        [one] owca
        [few] owce
       *[other] owiec
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n ->
        [0] ani jednej owcy
        [1] jedna owca
        [2] dwie owce
       *[other] { $n-word } { noun-sheep.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną owcę
       *[other] { noun-sheep.told }
    }

noun-cow = krowa
    .gender = f
    .acc = krowę
    .gen = krowy
    .ins = krową
    .loc = krowie
    .plural = krowy
    .plural-gen = krów
    .agreeing = { $n ->
        [one] krowa
        [few] krowy
       *[other] krów
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n ->
        [0] ani jednej krowy
        [1] jedna krowa
        [2] dwie krowy
       *[other] { $n-word } { noun-cow.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną krowę
       *[other] { noun-cow.told }
    }

noun-pony = kucyk
    .gender = m
    .acc = kucyka
    .gen = kucyka
    .ins = kucykiem
    .loc = kucyku
    .plural = kucyki
    .plural-gen = kucyków
    .agreeing = { $n ->
        [one] kucyk
        [few] kucyki
       *[other] kucyków
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n ->
        [0] ani jednego kucyka
        [1] jeden kucyk
        [2] dwa kucyki
       *[other] { $n-word } { noun-pony.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego kucyka
       *[other] { noun-pony.told }
    }

noun-elephant = słoń
    .gender = m
    .acc = słonia
    .gen = słonia
    .ins = słoniem
    .with = ze
    .loc = słoniu
    .plural = słonie
    .plural-gen = słoni
    .agreeing = { $n ->
        [one] słoń
        [few] słonie
       *[other] słoni
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n ->
        [0] ani jednego słonia
        [1] jeden słoń
        [2] dwa słonie
       *[other] { $n-word } { noun-elephant.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego słonia
       *[other] { noun-elephant.told }
    }

noun-monkey = małpa
    .gender = f
    .acc = małpę
    .gen = małpy
    .ins = małpą
    .loc = małpie
    .plural = małpy
    .plural-gen = małp
    .agreeing = { $n ->
        [one] małpa
        [few] małpy
       *[other] małp
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n ->
        [0] ani jednej małpy
        [1] jedna małpa
        [2] dwie małpy
       *[other] { $n-word } { noun-monkey.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną małpę
       *[other] { noun-monkey.told }
    }

noun-penguin = pingwin
    .gender = m
    .acc = pingwina
    .gen = pingwina
    .ins = pingwinem
    .loc = pingwinie
    .plural = pingwiny
    .plural-gen = pingwinów
    .agreeing = { $n ->
        [one] pingwin
        [few] pingwiny
       *[other] pingwinów
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n ->
        [0] ani jednego pingwina
        [1] jeden pingwin
        [2] dwa pingwiny
       *[other] { $n-word } { noun-penguin.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego pingwina
       *[other] { noun-penguin.told }
    }

noun-hedgehog = jeż
    .gender = m
    .acc = jeża
    .gen = jeża
    .ins = jeżem
    .loc = jeżu
    .plural = jeże
    .plural-gen = jeży
    .agreeing = { $n ->
        [one] jeż
        [few] jeże
       *[other] jeży
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n ->
        [0] ani jednego jeża
        [1] jeden jeż
        [2] dwa jeże
       *[other] { $n-word } { noun-hedgehog.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego jeża
       *[other] { noun-hedgehog.told }
    }

noun-squirrel = wiewiórka
    .gender = f
    .acc = wiewiórkę
    .gen = wiewiórki
    .ins = wiewiórką
    .loc = wiewiórce
    .plural = wiewiórki
    .plural-gen = wiewiórek
    .agreeing = { $n ->
        [one] wiewiórka
        [few] wiewiórki
       *[other] wiewiórek
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n ->
        [0] ani jednej wiewiórki
        [1] jedna wiewiórka
        [2] dwie wiewiórki
       *[other] { $n-word } { noun-squirrel.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną wiewiórkę
       *[other] { noun-squirrel.told }
    }

noun-deer = jeleń
    .gender = m
    .acc = jelenia
    .gen = jelenia
    .ins = jeleniem
    .loc = jeleniu
    .plural = jelenie
    .plural-gen = jeleni
    .agreeing = { $n ->
        [one] jeleń
        [few] jelenie
       *[other] jeleni
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n ->
        [0] ani jednego jelenia
        [1] jeden jeleń
        [2] dwa jelenie
       *[other] { $n-word } { noun-deer.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego jelenia
       *[other] { noun-deer.told }
    }

noun-crocodile = krokodyl
    .gender = m
    .acc = krokodyla
    .gen = krokodyla
    .ins = krokodylem
    .loc = krokodylu
    .plural = krokodyle
    .plural-gen = krokodyli
    .agreeing = { $n ->
        [one] krokodyl
        [few] krokodyle
       *[other] krokodyli
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n ->
        [0] ani jednego krokodyla
        [1] jeden krokodyl
        [2] dwa krokodyle
       *[other] { $n-word } { noun-crocodile.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego krokodyla
       *[other] { noun-crocodile.told }
    }

noun-giraffe = żyrafa
    .gender = f
    .acc = żyrafę
    .gen = żyrafy
    .ins = żyrafą
    .loc = żyrafie
    .plural = żyrafy
    .plural-gen = żyraf
    .agreeing = { $n ->
        [one] żyrafa
        [few] żyrafy
       *[other] żyraf
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n ->
        [0] ani jednej żyrafy
        [1] jedna żyrafa
        [2] dwie żyrafy
       *[other] { $n-word } { noun-giraffe.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną żyrafę
       *[other] { noun-giraffe.told }
    }

noun-snail = ślimak
    .gender = m
    .acc = ślimaka
    .gen = ślimaka
    .ins = ślimakiem
    .with = ze
    .loc = ślimaku
    .plural = ślimaki
    .plural-gen = ślimaków
    .agreeing = { $n ->
        [one] ślimak
        [few] ślimaki
       *[other] ślimaków
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n ->
        [0] ani jednego ślimaka
        [1] jeden ślimak
        [2] dwa ślimaki
       *[other] { $n-word } { noun-snail.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego ślimaka
       *[other] { noun-snail.told }
    }

noun-unicorn = jednorożec
    .gender = m
    .acc = jednorożca
    .gen = jednorożca
    .ins = jednorożcem
    .loc = jednorożcu
    .plural = jednorożce
    .plural-gen = jednorożców
    .agreeing = { $n ->
        [one] jednorożec
        [few] jednorożce
       *[other] jednorożców
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n ->
        [0] ani jednego jednorożca
        [1] jeden jednorożec
        [2] dwa jednorożce
       *[other] { $n-word } { noun-unicorn.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego jednorożca
       *[other] { noun-unicorn.told }
    }

noun-chameleon = kameleon
    .gender = m
    .acc = kameleona
    .gen = kameleona
    .ins = kameleonem
    .loc = kameleonie
    .plural = kameleony
    .plural-gen = kameleonów
    .agreeing = { $n ->
        [one] kameleon
        [few] kameleony
       *[other] kameleonów
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n ->
        [0] ani jednego kameleona
        [1] jeden kameleon
        [2] dwa kameleony
       *[other] { $n-word } { noun-chameleon.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego kameleona
       *[other] { noun-chameleon.told }
    }

noun-alien = ufoludek
    .gender = m
    .acc = ufoludka
    .gen = ufoludka
    .ins = ufoludkiem
    .loc = ufoludku
    .plural = ufoludki
    .plural-gen = ufoludków
    .agreeing = { $n ->
        [one] ufoludek
        [few] ufoludki
       *[other] ufoludków
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n ->
        [0] ani jednego ufoludka
        [1] jeden ufoludek
        [2] dwa ufoludki
       *[other] { $n-word } { noun-alien.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego ufoludka
       *[other] { noun-alien.told }
    }

noun-boat = łódka
    .gender = f
    .acc = łódkę
    .gen = łódki
    .ins = łódką
    .loc = łódce
    .plural = łódki
    .plural-gen = łódek
    .agreeing = { $n ->
        [one] łódka
        [few] łódki
       *[other] łódek
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n ->
        [0] ani jednej łódki
        [1] jedna łódka
        [2] dwie łódki
       *[other] { $n-word } { noun-boat.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną łódkę
       *[other] { noun-boat.told }
    }

noun-raft = tratwa
    .gender = f
    .acc = tratwę
    .gen = tratwy
    .ins = tratwą
    .loc = tratwie
    .plural = tratwy
    .plural-gen = tratw
    .agreeing = { $n ->
        [one] tratwa
        [few] tratwy
       *[other] tratw
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n ->
        [0] ani jednej tratwy
        [1] jedna tratwa
        [2] dwie tratwy
       *[other] { $n-word } { noun-raft.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną tratwę
       *[other] { noun-raft.told }
    }

noun-canoe = kajak
    .gender = m
    .acc = kajak
    .gen = kajaka
    .ins = kajakiem
    .loc = kajaku
    .plural = kajaki
    .plural-gen = kajaków
    .agreeing = { $n ->
        [one] kajak
        [few] kajaki
       *[other] kajaków
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n ->
        [0] ani jednego kajaka
        [1] jeden kajak
        [2] dwa kajaki
       *[other] { $n-word } { noun-canoe.agreeing }
    }
    .told-acc = { $n ->
        [1] jeden kajak
       *[other] { noun-canoe.told }
    }

noun-ship = statek
    .gender = m
    .acc = statek
    .gen = statku
    .ins = statkiem
    .loc = statku
    .plural = statki
    .plural-gen = statków
    .agreeing = { $n ->
        [one] statek
        [few] statki
       *[other] statków
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n ->
        [0] ani jednego statku
        [1] jeden statek
        [2] dwa statki
       *[other] { $n-word } { noun-ship.agreeing }
    }
    .told-acc = { $n ->
        [1] jeden statek
       *[other] { noun-ship.told }
    }

noun-rocket = rakieta
    .gender = f
    .acc = rakietę
    .gen = rakiety
    .ins = rakietą
    .loc = rakiecie
    .plural = rakiety
    .plural-gen = rakiet
    .agreeing = { $n ->
        [one] rakieta
        [few] rakiety
       *[other] rakiet
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n ->
        [0] ani jednej rakiety
        [1] jedna rakieta
        [2] dwie rakiety
       *[other] { $n-word } { noun-rocket.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną rakietę
       *[other] { noun-rocket.told }
    }

noun-red-chameleon = czerwony kameleon
    .gender = m
    .acc = czerwonego kameleona
    .gen = czerwonego kameleona
    .ins = czerwonym kameleonem
    .loc = czerwonym kameleonie
    .plural = czerwone kameleony
    .plural-gen = czerwonych kameleonów
    .agreeing = { $n ->
        [one] czerwony kameleon
        [few] czerwone kameleony
       *[other] czerwonych kameleonów
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n ->
        [0] ani jednego czerwonego kameleona
        [1] jeden czerwony kameleon
        [2] dwa czerwone kameleony
       *[other] { $n-word } { noun-red-chameleon.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego czerwonego kameleona
       *[other] { noun-red-chameleon.told }
    }

noun-green-chameleon = zielony kameleon
    .gender = m
    .acc = zielonego kameleona
    .gen = zielonego kameleona
    .ins = zielonym kameleonem
    .loc = zielonym kameleonie
    .plural = zielone kameleony
    .plural-gen = zielonych kameleonów
    .agreeing = { $n ->
        [one] zielony kameleon
        [few] zielone kameleony
       *[other] zielonych kameleonów
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n ->
        [0] ani jednego zielonego kameleona
        [1] jeden zielony kameleon
        [2] dwa zielone kameleony
       *[other] { $n-word } { noun-green-chameleon.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego zielonego kameleona
       *[other] { noun-green-chameleon.told }
    }

noun-blue-chameleon = niebieski kameleon
    .gender = m
    .acc = niebieskiego kameleona
    .gen = niebieskiego kameleona
    .ins = niebieskim kameleonem
    .loc = niebieskim kameleonie
    .plural = niebieskie kameleony
    .plural-gen = niebieskich kameleonów
    .agreeing = { $n ->
        [one] niebieski kameleon
        [few] niebieskie kameleony
       *[other] niebieskich kameleonów
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n ->
        [0] ani jednego niebieskiego kameleona
        [1] jeden niebieski kameleon
        [2] dwa niebieskie kameleony
       *[other] { $n-word } { noun-blue-chameleon.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego niebieskiego kameleona
       *[other] { noun-blue-chameleon.told }
    }
