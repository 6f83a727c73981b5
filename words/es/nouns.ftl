### Spanish: the nouns. $n is how many there are.

noun-goat = cabra
    .gender = f
    .plural = cabras
    .a = una cabra
    .the = la cabra
    .the-object = a la cabra
    .the-plural = las cabras
    .agreeing = { $n ->
        [one] cabra
       *[other] cabras
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [0] ninguna cabra
        [one] una cabra
       *[other] { $n-word } cabras
    }

noun-wolf = lobo
    .gender = m
    .plural = lobos
    .a = un lobo
    .the = el lobo
    .the-object = al lobo
    .the-plural = los lobos
    .agreeing = { $n ->
        [one] lobo
       *[other] lobos
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [0] ningún lobo
        [one] un lobo
       *[other] { $n-word } lobos
    }

noun-lion = león
    .gender = m
    .plural = leones
    .a = un león
    .the = el león
    .the-object = al león
    .the-plural = los leones
    .agreeing = { $n ->
        [one] león
       *[other] leones
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [0] ningún león
        [one] un león
       *[other] { $n-word } leones
    }

noun-chicken = pollo
    .gender = m
    .plural = pollos
    .a = un pollo
    .the = el pollo
    .the-object = al pollo
    .the-plural = los pollos
    .agreeing = { $n ->
        [one] pollo
       *[other] pollos
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [0] ningún pollo
        [one] un pollo
       *[other] { $n-word } pollos
    }

noun-hen = gallina
    .gender = f
    .plural = gallinas
    .a = una gallina
    .the = la gallina
    .the-object = a la gallina
    .the-plural = las gallinas
    .agreeing = { $n ->
        [one] gallina
       *[other] gallinas
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [0] ninguna gallina
        [one] una gallina
       *[other] { $n-word } gallinas
    }

noun-cabbage = col
    .gender = f
    .plural = coles
    .a = una col
    .the = la col
    .the-object = la col
    .the-plural = las coles
    .agreeing = { $n ->
        [one] col
       *[other] coles
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [0] ninguna col
        [one] una col
       *[other] { $n-word } coles
    }

noun-seat = plaza
    .gender = f
    .plural = plazas
    .a = una plaza
    .the = la plaza
    .the-object = la plaza
    .the-plural = las plazas
    .agreeing = { $n ->
        [one] plaza
       *[other] plazas
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [0] ninguna plaza
        [one] una plaza
       *[other] { $n-word } plazas
    }

noun-forest = bosque
    .gender = m
    .plural = bosques
    .a = un bosque
    .the = el bosque
    .the-object = el bosque
    .the-plural = los bosques
    .agreeing = { $n ->
        [one] bosque
       *[other] bosques
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [0] ningún bosque
        [one] un bosque
       *[other] { $n-word } bosques
    }

noun-hare = liebre
    .gender = f
    .plural = liebres
    .a = una liebre
    .the = la liebre
    .the-object = a la liebre
    .the-plural = las liebres
    .agreeing = { $n ->
        [one] liebre
       *[other] liebres
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n ->
        [0] ninguna liebre
        [one] una liebre
       *[other] { $n-word } liebres
    }

noun-fox = zorro
    .gender = m
    .plural = zorros
    .a = un zorro
    .the = el zorro
    .the-object = al zorro
    .the-plural = los zorros
    .agreeing = { $n ->
        [one] zorro
       *[other] zorros
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n ->
        [0] ningún zorro
        [one] un zorro
       *[other] { $n-word } zorros
    }

noun-badger = tejón
    .gender = m
    .plural = tejones
    .a = un tejón
    .the = el tejón
    .the-object = al tejón
    .the-plural = los tejones
    .agreeing = { $n ->
        [one] tejón
       *[other] tejones
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n ->
        [0] ningún tejón
        [one] un tejón
       *[other] { $n-word } tejones
    }

noun-tortoise = tortuga
    .gender = f
    .plural = tortugas
    .a = una tortuga
    .the = la tortuga
    .the-object = a la tortuga
    .the-plural = las tortugas
    .agreeing = { $n ->
        [one] tortuga
       *[other] tortugas
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n ->
        [0] ninguna tortuga
        [one] una tortuga
       *[other] { $n-word } tortugas
    }

noun-robot = robot
    .gender = m
    .plural = robots
    .a = un robot
    .the = el robot
    .the-object = al robot
    .the-plural = los robots
    .agreeing = { $n ->
        [one] robot
       *[other] robots
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n ->
        [0] ningún robot
        [one] un robot
       *[other] { $n-word } robots
    }

noun-doll = muñeca
    .gender = f
    .plural = muñecas
    .a = una muñeca
    .the = la muñeca
    .the-object = a la muñeca
    .the-plural = las muñecas
    .agreeing = { $n ->
        [one] muñeca
       *[other] muñecas
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n ->
        [0] ninguna muñeca
        [one] una muñeca
       *[other] { $n-word } muñecas
    }

noun-dinosaur = dinosaurio
    .gender = m
    .plural = dinosaurios
    .a = un dinosaurio
    .the = el dinosaurio
    .the-object = al dinosaurio
    .the-plural = los dinosaurios
    .agreeing = { $n ->
        [one] dinosaurio
       *[other] dinosaurios
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n ->
        [0] ningún dinosaurio
        [one] un dinosaurio
       *[other] { $n-word } dinosaurios
    }

noun-piglet = cerdito
    .gender = m
    .plural = cerditos
    .a = un cerdito
    .the = el cerdito
    .the-object = al cerdito
    .the-plural = los cerditos
    .agreeing = { $n ->
        [one] cerdito
       *[other] cerditos
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n ->
        [0] ningún cerdito
        [one] un cerdito
       *[other] { $n-word } cerditos
    }

noun-bear = oso
    .gender = m
    .plural = osos
    .a = un oso
    .the = el oso
    .the-object = al oso
    .the-plural = los osos
    .agreeing = { $n ->
        [one] oso
       *[other] osos
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n ->
        [0] ningún oso
        [one] un oso
       *[other] { $n-word } osos
    }

noun-cub = osezno
    .gender = m
    .plural = oseznos
    .a = un osezno
    .the = el osezno
    .the-object = al osezno
    .the-plural = los oseznos
    .agreeing = { $n ->
        [one] osezno
       *[other] oseznos
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n ->
        [0] ningún osezno
        [one] un osezno
       *[other] { $n-word } oseznos
    }

noun-mouse = ratón
    .gender = m
    .plural = ratones
    .a = un ratón
    .the = el ratón
    .the-object = al ratón
    .the-plural = los ratones
    .agreeing = { $n ->
        [one] ratón
       *[other] ratones
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n ->
        [0] ningún ratón
        [one] un ratón
       *[other] { $n-word } ratones
    }

noun-cat = gata
    .gender = f
    .plural = gatas
    .a = una gata
    .the = la gata
    .the-object = a la gata
    .the-plural = las gatas
    .agreeing = { $n ->
        [one] gata
       *[other] gatas
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n ->
        [0] ninguna gata
        [one] una gata
       *[other] { $n-word } gatas
    }

noun-dog = perro
    .gender = m
    .plural = perros
    .a = un perro
    .the = el perro
    .the-object = al perro
    .the-plural = los perros
    .agreeing = { $n ->
        [one] perro
       *[other] perros
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n ->
        [0] ningún perro
        [one] un perro
       *[other] { $n-word } perros
    }

noun-kitten = gatito
    .gender = m
    .plural = gatitos
    .a = un gatito
    .the = el gatito
    .the-object = al gatito
    .the-plural = los gatitos
    .agreeing = { $n ->
        [one] gatito
       *[other] gatitos
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n ->
        [0] ningún gatito
        [one] un gatito
       *[other] { $n-word } gatitos
    }

noun-puppy = perrito
    .gender = m
    .plural = perritos
    .a = un perrito
    .the = el perrito
    .the-object = al perrito
    .the-plural = los perritos
    .agreeing = { $n ->
        [one] perrito
       *[other] perritos
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n ->
        [0] ningún perrito
        [one] un perrito
       *[other] { $n-word } perritos
    }

noun-farmer = granjera
    .gender = f
    .plural = granjeras
    .a = una granjera
    .the = la granjera
    .the-object = a la granjera
    .the-plural = las granjeras
    .agreeing = { $n ->
        [one] granjera
       *[other] granjeras
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n ->
        [0] ninguna granjera
        [one] una granjera
       *[other] { $n-word } granjeras
    }

noun-dragon = dragón
    .gender = m
    .plural = dragones
    .a = un dragón
    .the = el dragón
    .the-object = al dragón
    .the-plural = los dragones
    .agreeing = { $n ->
        [one] dragón
       *[other] dragones
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n ->
        [0] ningún dragón
        [one] un dragón
       *[other] { $n-word } dragones
    }

# A name that a user gave has no known gender, and so no article.
noun-named = { $name }
    .plural = { $plural }{ $ending }
    .agreeing = { $n ->
        [one] { $name }
       *[other] { noun-named.plural }
    }
    .counted = { $n } { noun-named.agreeing }
    .told = { $n ->
        [0] { $declension ->
            [m] ningún { $name }
            [f] ninguna { $name }
           *[unknown] ni rastro de { $begins ->
                [capital] { $name }
               *[other] { noun-named.plural }
            }
        }
        [1] { $declension ->
            [unknown] { $begins ->
                [capital] { $name }
               *[other] { $n } { $name }
            }
           *[other] { noun-named.a }
        }
       *[other] { $n-word } { noun-named.plural }
    }
    .person = { $begins ->
        [capital] yes
       *[other] no
    }
    .gender = { $gender }
    .a = { $declension ->
        [m] un { $name }
        [f] { $article ->
            [el] un
           *[other] una
        } { $name }
       *[unknown] { $name }
    }
    .the = { $declension ->
        [m] el { $name }
        [f] { $article ->
            [el] el
           *[other] la
        } { $name }
       *[unknown] { $name }
    }
    .the-object = { $declension ->
        [m] al { $name }
        [f] { $article ->
            [el] al
           *[other] a la
        } { $name }
       *[unknown] { $begins ->
            [capital] a { $name }
           *[other] { $name }
        }
    }
    .the-plural = { $declension ->
        [m] los { noun-named.plural }
        [f] las { noun-named.plural }
       *[unknown] { noun-named.plural }
    }

noun-child = peque
    .gender = m
    .plural = peques
    .a = un peque
    .the = el peque
    .the-object = al peque
    .the-plural = los peques
    .agreeing = { $n ->
        [one] peque
       *[other] peques
    }
    .counted = { $n } { noun-child.agreeing }
    .told = { $n ->
        [0] ningún peque
        [one] un peque
       *[other] { $n-word } peques
    }

noun-owl = búho
    .gender = m
    .plural = búhos
    .a = un búho
    .the = el búho
    .the-object = al búho
    .the-plural = los búhos
    .agreeing = { $n ->
        [one] búho
       *[other] búhos
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n ->
        [0] ningún búho
        [one] un búho
       *[other] { $n-word } búhos
    }

noun-frog = rana
    .gender = f
    .plural = ranas
    .a = una rana
    .the = la rana
    .the-object = a la rana
    .the-plural = las ranas
    .agreeing = { $n ->
        [one] rana
       *[other] ranas
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n ->
        [0] ninguna rana
        [one] una rana
       *[other] { $n-word } ranas
    }

noun-duck = pato
    .gender = m
    .plural = patos
    .a = un pato
    .the = el pato
    .the-object = al pato
    .the-plural = los patos
    .agreeing = { $n ->
        [one] pato
       *[other] patos
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n ->
        [0] ningún pato
        [one] un pato
       *[other] { $n-word } patos
    }

noun-sheep = oveja
    .gender = f
    .plural = ovejas
    .a = una oveja
    .the = la oveja
    .the-object = a la oveja
    .the-plural = las ovejas
    .agreeing = { $n ->
        [one] oveja
       *[other] ovejas
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n ->
        [0] ninguna oveja
        [one] una oveja
       *[other] { $n-word } ovejas
    }

noun-cow = vaca
    .gender = f
    .plural = vacas
    .a = una vaca
    .the = la vaca
    .the-object = a la vaca
    .the-plural = las vacas
    .agreeing = { $n ->
        [one] vaca
       *[other] vacas
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n ->
        [0] ninguna vaca
        [one] una vaca
       *[other] { $n-word } vacas
    }

noun-pony = poni
    .gender = m
    .plural = ponis
    .a = un poni
    .the = el poni
    .the-object = al poni
    .the-plural = los ponis
    .agreeing = { $n ->
        [one] poni
       *[other] ponis
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n ->
        [0] ningún poni
        [one] un poni
       *[other] { $n-word } ponis
    }

noun-elephant = elefante
    .gender = m
    .plural = elefantes
    .a = un elefante
    .the = el elefante
    .the-object = al elefante
    .the-plural = los elefantes
    .agreeing = { $n ->
        [one] elefante
       *[other] elefantes
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n ->
        [0] ningún elefante
        [one] un elefante
       *[other] { $n-word } elefantes
    }

noun-monkey = mono
    .gender = m
    .plural = monos
    .a = un mono
    .the = el mono
    .the-object = al mono
    .the-plural = los monos
    .agreeing = { $n ->
        [one] mono
       *[other] monos
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n ->
        [0] ningún mono
        [one] un mono
       *[other] { $n-word } monos
    }

noun-penguin = pingüino
    .gender = m
    .plural = pingüinos
    .a = un pingüino
    .the = el pingüino
    .the-object = al pingüino
    .the-plural = los pingüinos
    .agreeing = { $n ->
        [one] pingüino
       *[other] pingüinos
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n ->
        [0] ningún pingüino
        [one] un pingüino
       *[other] { $n-word } pingüinos
    }

noun-hedgehog = erizo
    .gender = m
    .plural = erizos
    .a = un erizo
    .the = el erizo
    .the-object = al erizo
    .the-plural = los erizos
    .agreeing = { $n ->
        [one] erizo
       *[other] erizos
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n ->
        [0] ningún erizo
        [one] un erizo
       *[other] { $n-word } erizos
    }

noun-squirrel = ardilla
    .gender = f
    .plural = ardillas
    .a = una ardilla
    .the = la ardilla
    .the-object = a la ardilla
    .the-plural = las ardillas
    .agreeing = { $n ->
        [one] ardilla
       *[other] ardillas
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n ->
        [0] ninguna ardilla
        [one] una ardilla
       *[other] { $n-word } ardillas
    }

noun-deer = ciervo
    .gender = m
    .plural = ciervos
    .a = un ciervo
    .the = el ciervo
    .the-object = al ciervo
    .the-plural = los ciervos
    .agreeing = { $n ->
        [one] ciervo
       *[other] ciervos
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n ->
        [0] ningún ciervo
        [one] un ciervo
       *[other] { $n-word } ciervos
    }

noun-crocodile = cocodrilo
    .gender = m
    .plural = cocodrilos
    .a = un cocodrilo
    .the = el cocodrilo
    .the-object = al cocodrilo
    .the-plural = los cocodrilos
    .agreeing = { $n ->
        [one] cocodrilo
       *[other] cocodrilos
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n ->
        [0] ningún cocodrilo
        [one] un cocodrilo
       *[other] { $n-word } cocodrilos
    }

noun-giraffe = jirafa
    .gender = f
    .plural = jirafas
    .a = una jirafa
    .the = la jirafa
    .the-object = a la jirafa
    .the-plural = las jirafas
    .agreeing = { $n ->
        [one] jirafa
       *[other] jirafas
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n ->
        [0] ninguna jirafa
        [one] una jirafa
       *[other] { $n-word } jirafas
    }

noun-snail = caracol
    .gender = m
    .plural = caracoles
    .a = un caracol
    .the = el caracol
    .the-object = al caracol
    .the-plural = los caracoles
    .agreeing = { $n ->
        [one] caracol
       *[other] caracoles
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n ->
        [0] ningún caracol
        [one] un caracol
       *[other] { $n-word } caracoles
    }

noun-unicorn = unicornio
    .gender = m
    .plural = unicornios
    .a = un unicornio
    .the = el unicornio
    .the-object = al unicornio
    .the-plural = los unicornios
    .agreeing = { $n ->
        [one] unicornio
       *[other] unicornios
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n ->
        [0] ningún unicornio
        [one] un unicornio
       *[other] { $n-word } unicornios
    }

noun-chameleon = camaleón
    .gender = m
    .plural = camaleones
    .a = un camaleón
    .the = el camaleón
    .the-object = al camaleón
    .the-plural = los camaleones
    .agreeing = { $n ->
        [one] camaleón
       *[other] camaleones
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n ->
        [0] ningún camaleón
        [one] un camaleón
       *[other] { $n-word } camaleones
    }

noun-alien = marciano
    .gender = m
    .plural = marcianos
    .a = un marciano
    .the = el marciano
    .the-object = al marciano
    .the-plural = los marcianos
    .agreeing = { $n ->
        [one] marciano
       *[other] marcianos
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n ->
        [0] ningún marciano
        [one] un marciano
       *[other] { $n-word } marcianos
    }

noun-boat = barca
    .gender = f
    .plural = barcas
    .a = una barca
    .the = la barca
    .the-object = a la barca
    .the-plural = las barcas
    .agreeing = { $n ->
        [one] barca
       *[other] barcas
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n ->
        [0] ninguna barca
        [one] una barca
       *[other] { $n-word } barcas
    }

noun-raft = balsa
    .gender = f
    .plural = balsas
    .a = una balsa
    .the = la balsa
    .the-object = a la balsa
    .the-plural = las balsas
    .agreeing = { $n ->
        [one] balsa
       *[other] balsas
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n ->
        [0] ninguna balsa
        [one] una balsa
       *[other] { $n-word } balsas
    }

noun-canoe = canoa
    .gender = f
    .plural = canoas
    .a = una canoa
    .the = la canoa
    .the-object = a la canoa
    .the-plural = las canoas
    .agreeing = { $n ->
        [one] canoa
       *[other] canoas
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n ->
        [0] ninguna canoa
        [one] una canoa
       *[other] { $n-word } canoas
    }

noun-ship = barco
    .gender = m
    .plural = barcos
    .a = un barco
    .the = el barco
    .the-object = al barco
    .the-plural = los barcos
    .agreeing = { $n ->
        [one] barco
       *[other] barcos
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n ->
        [0] ningún barco
        [one] un barco
       *[other] { $n-word } barcos
    }

noun-rocket = cohete
    .gender = m
    .plural = cohetes
    .a = un cohete
    .the = el cohete
    .the-object = al cohete
    .the-plural = los cohetes
    .agreeing = { $n ->
        [one] cohete
       *[other] cohetes
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n ->
        [0] ningún cohete
        [one] un cohete
       *[other] { $n-word } cohetes
    }

noun-red-chameleon = camaleón rojo
    .gender = m
    .plural = camaleones rojos
    .a = un camaleón rojo
    .the = el camaleón rojo
    .the-object = al camaleón rojo
    .the-plural = los camaleones rojos
    .agreeing = { $n ->
        [one] camaleón rojo
       *[other] camaleones rojos
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n ->
        [0] ningún camaleón rojo
        [one] un camaleón rojo
       *[other] { $n-word } camaleones rojos
    }

noun-green-chameleon = camaleón verde
    .gender = m
    .plural = camaleones verdes
    .a = un camaleón verde
    .the = el camaleón verde
    .the-object = al camaleón verde
    .the-plural = los camaleones verdes
    .agreeing = { $n ->
        [one] camaleón verde
       *[other] camaleones verdes
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n ->
        [0] ningún camaleón verde
        [one] un camaleón verde
       *[other] { $n-word } camaleones verdes
    }

noun-blue-chameleon = camaleón azul
    .gender = m
    .plural = camaleones azules
    .a = un camaleón azul
    .the = el camaleón azul
    .the-object = al camaleón azul
    .the-plural = los camaleones azules
    .agreeing = { $n ->
        [one] camaleón azul
       *[other] camaleones azules
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n ->
        [0] ningún camaleón azul
        [one] un camaleón azul
       *[other] { $n-word } camaleones azules
    }
