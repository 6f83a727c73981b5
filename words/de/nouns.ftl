### German: the nouns. $n is how many there are.

noun-goat = Ziege
    .gender = f
    .plural = Ziegen
    .a = eine Ziege
    .a-acc = eine Ziege
    .a-dat = einer Ziege
    .the = die Ziege
    .the-acc = die Ziege
    .the-dat = der Ziege
    .no = keine Ziege
    .agreeing = { $n ->
        [one] Ziege
       *[other] Ziegen
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [one] eine Ziege
       *[other] { $n-word } Ziegen
    }
    .told-acc = { $n ->
        [one] eine Ziege
       *[other] { $n-word } Ziegen
    }

noun-wolf = Wolf
    .gender = m
    .plural = Wölfe
    .a = ein Wolf
    .a-acc = einen Wolf
    .a-dat = einem Wolf
    .the = der Wolf
    .the-acc = den Wolf
    .the-dat = dem Wolf
    .no = kein Wolf
    .agreeing = { $n ->
        [one] Wolf
       *[other] Wölfe
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [one] ein Wolf
       *[other] { $n-word } Wölfe
    }
    .told-acc = { $n ->
        [one] einen Wolf
       *[other] { $n-word } Wölfe
    }

noun-lion = Löwe
    .gender = m
    .plural = Löwen
    .a = ein Löwe
    .a-acc = einen Löwen
    .a-dat = einem Löwen
    .the = der Löwe
    .the-acc = den Löwen
    .the-dat = dem Löwen
    .no = kein Löwe
    .agreeing = { $n ->
        [one] Löwe
       *[other] Löwen
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [one] ein Löwe
       *[other] { $n-word } Löwen
    }
    .told-acc = { $n ->
        [one] einen Löwen
       *[other] { $n-word } Löwen
    }

noun-chicken = Huhn
    .gender = n
    .plural = Hühner
    .a = ein Huhn
    .a-acc = ein Huhn
    .a-dat = einem Huhn
    .the = das Huhn
    .the-acc = das Huhn
    .the-dat = dem Huhn
    .no = kein Huhn
    .agreeing = { $n ->
        [one] Huhn
       *[other] Hühner
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [one] ein Huhn
       *[other] { $n-word } Hühner
    }
    .told-acc = { $n ->
        [one] ein Huhn
       *[other] { $n-word } Hühner
    }

noun-hen = Henne
    .gender = f
    .plural = Hennen
    .a = eine Henne
    .a-acc = eine Henne
    .a-dat = einer Henne
    .the = die Henne
    .the-acc = die Henne
    .the-dat = der Henne
    .no = keine Henne
    .agreeing = { $n ->
        [one] Henne
       *[other] Hennen
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [one] eine Henne
       *[other] { $n-word } Hennen
    }
    .told-acc = { $n ->
        [one] eine Henne
       *[other] { $n-word } Hennen
    }

noun-cabbage = Kohl
    .gender = m
    .plural = Kohlköpfe
    .a = ein Kohl
    .a-acc = einen Kohl
    .a-dat = einem Kohl
    .the = der Kohl
    .the-acc = den Kohl
    .the-dat = dem Kohl
    .no = kein Kohl
    .agreeing = { $n ->
        [one] Kohl
       *[other] Kohlköpfe
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [one] ein Kohl
       *[other] { $n-word } Kohlköpfe
    }
    .told-acc = { $n ->
        [one] einen Kohl
       *[other] { $n-word } Kohlköpfe
    }

noun-seat = Platz
    .gender = m
    .plural = Plätze
    .a = ein Platz
    .a-acc = einen Platz
    .a-dat = einem Platz
    .the = der Platz
    .the-acc = den Platz
    .the-dat = dem Platz
    .no = kein Platz
    .agreeing = { $n ->
        [one] Platz
       *[other] Plätze
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [one] ein Platz
       *[other] { $n-word } Plätze
    }
    .told-acc = { $n ->
        [one] einen Platz
       *[other] { $n-word } Plätze
    }

noun-forest = Wald
    .gender = m
    .plural = Wälder
    .a = ein Wald
    .a-acc = einen Wald
    .a-dat = einem Wald
    .the = der Wald
    .the-acc = den Wald
    .the-dat = dem Wald
    .no = kein Wald
    .agreeing = { $n ->
        [one] Wald
       *[other] Wälder
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [one] ein Wald
       *[other] { $n-word } Wälder
    }
    .told-acc = { $n ->
        [one] einen Wald
       *[other] { $n-word } Wälder
    }

noun-hare = Hase
    .gender = m
    .plural = Hasen
    .a = ein Hase
    .a-acc = einen Hasen
    .a-dat = einem Hasen
    .the = der Hase
    .the-acc = den Hasen
    .the-dat = dem Hasen
    .no = kein Hase
    .agreeing = { $n ->
        [one] Hase
       *[other] Hasen
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n ->
        [one] ein Hase
       *[other] { $n-word } Hasen
    }
    .told-acc = { $n ->
        [one] einen Hasen
       *[other] { $n-word } Hasen
    }

noun-fox = Fuchs
    .gender = m
    .plural = Füchse
    .a = ein Fuchs
    .a-acc = einen Fuchs
    .a-dat = einem Fuchs
    .the = der Fuchs
    .the-acc = den Fuchs
    .the-dat = dem Fuchs
    .no = kein Fuchs
    .agreeing = { $n ->
        [one] Fuchs
       *[other] Füchse
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n ->
        [one] ein Fuchs
       *[other] { $n-word } Füchse
    }
    .told-acc = { $n ->
        [one] einen Fuchs
       *[other] { $n-word } Füchse
    }

noun-badger = Dachs
    .gender = m
    .plural = Dachse
    .a = ein Dachs
    .a-acc = einen Dachs
    .a-dat = einem Dachs
    .the = der Dachs
    .the-acc = den Dachs
    .the-dat = dem Dachs
    .no = kein Dachs
    .agreeing = { $n ->
        [one] Dachs
       *[other] Dachse
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n ->
        [one] ein Dachs
       *[other] { $n-word } Dachse
    }
    .told-acc = { $n ->
        [one] einen Dachs
       *[other] { $n-word } Dachse
    }

noun-tortoise = Schildkröte
    .gender = f
    .plural = Schildkröten
    .a = eine Schildkröte
    .a-acc = eine Schildkröte
    .a-dat = einer Schildkröte
    .the = die Schildkröte
    .the-acc = die Schildkröte
    .the-dat = der Schildkröte
    .no = keine Schildkröte
    .agreeing = { $n ->
        [one] Schildkröte
       *[other] Schildkröten
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n ->
        [one] eine Schildkröte
       *[other] { $n-word } Schildkröten
    }
    .told-acc = { $n ->
        [one] eine Schildkröte
       *[other] { $n-word } Schildkröten
    }

noun-robot = Roboter
    .gender = m
    .plural = Roboter
    .a = ein Roboter
    .a-acc = einen Roboter
    .a-dat = einem Roboter
    .the = der Roboter
    .the-acc = den Roboter
    .the-dat = dem Roboter
    .no = kein Roboter
    .agreeing = { $n ->
        [one] Roboter
       *[other] Roboter
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n ->
        [one] ein Roboter
       *[other] { $n-word } Roboter
    }
    .told-acc = { $n ->
        [one] einen Roboter
       *[other] { $n-word } Roboter
    }

noun-doll = Puppe
    .gender = f
    .plural = Puppen
    .a = eine Puppe
    .a-acc = eine Puppe
    .a-dat = einer Puppe
    .the = die Puppe
    .the-acc = die Puppe
    .the-dat = der Puppe
    .no = keine Puppe
    .agreeing = { $n ->
        [one] Puppe
       *[other] Puppen
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n ->
        [one] eine Puppe
       *[other] { $n-word } Puppen
    }
    .told-acc = { $n ->
        [one] eine Puppe
       *[other] { $n-word } Puppen
    }

noun-dinosaur = Dino
    .gender = m
    .plural = Dinos
    .a = ein Dino
    .a-acc = einen Dino
    .a-dat = einem Dino
    .the = der Dino
    .the-acc = den Dino
    .the-dat = dem Dino
    .no = kein Dino
    .agreeing = { $n ->
        [one] Dino
       *[other] Dinos
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n ->
        [one] ein Dino
       *[other] { $n-word } Dinos
    }
    .told-acc = { $n ->
        [one] einen Dino
       *[other] { $n-word } Dinos
    }

noun-piglet = Ferkel
    .gender = n
    .plural = Ferkel
    .a = ein Ferkel
    .a-acc = ein Ferkel
    .a-dat = einem Ferkel
    .the = das Ferkel
    .the-acc = das Ferkel
    .the-dat = dem Ferkel
    .no = kein Ferkel
    .agreeing = { $n ->
        [one] Ferkel
       *[other] Ferkel
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n ->
        [one] ein Ferkel
       *[other] { $n-word } Ferkel
    }
    .told-acc = { $n ->
        [one] ein Ferkel
       *[other] { $n-word } Ferkel
    }

noun-bear = Bär
    .gender = m
    .plural = Bären
    .a = ein Bär
    .a-acc = einen Bären
    .a-dat = einem Bären
    .the = der Bär
    .the-acc = den Bären
    .the-dat = dem Bären
    .no = kein Bär
    .agreeing = { $n ->
        [one] Bär
       *[other] Bären
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n ->
        [one] ein Bär
       *[other] { $n-word } Bären
    }
    .told-acc = { $n ->
        [one] einen Bären
       *[other] { $n-word } Bären
    }

noun-cub = Bärchen
    .gender = n
    .plural = Bärchen
    .a = ein Bärchen
    .a-acc = ein Bärchen
    .a-dat = einem Bärchen
    .the = das Bärchen
    .the-acc = das Bärchen
    .the-dat = dem Bärchen
    .no = kein Bärchen
    .agreeing = { $n ->
        [one] Bärchen
       *[other] Bärchen
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n ->
        [one] ein Bärchen
       *[other] { $n-word } Bärchen
    }
    .told-acc = { $n ->
        [one] ein Bärchen
       *[other] { $n-word } Bärchen
    }

noun-mouse = Maus
    .gender = f
    .plural = Mäuse
    .a = eine Maus
    .a-acc = eine Maus
    .a-dat = einer Maus
    .the = die Maus
    .the-acc = die Maus
    .the-dat = der Maus
    .no = keine Maus
    .agreeing = { $n ->
        [one] Maus
       *[other] Mäuse
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n ->
        [one] eine Maus
       *[other] { $n-word } Mäuse
    }
    .told-acc = { $n ->
        [one] eine Maus
       *[other] { $n-word } Mäuse
    }

noun-cat = Katze
    .gender = f
    .plural = Katzen
    .a = eine Katze
    .a-acc = eine Katze
    .a-dat = einer Katze
    .the = die Katze
    .the-acc = die Katze
    .the-dat = der Katze
    .no = keine Katze
    .agreeing = { $n ->
        [one] Katze
       *[other] Katzen
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n ->
        [one] eine Katze
       *[other] { $n-word } Katzen
    }
    .told-acc = { $n ->
        [one] eine Katze
       *[other] { $n-word } Katzen
    }

noun-dog = Hund
    .gender = m
    .plural = Hunde
    .a = ein Hund
    .a-acc = einen Hund
    .a-dat = einem Hund
    .the = der Hund
    .the-acc = den Hund
    .the-dat = dem Hund
    .no = kein Hund
    .agreeing = { $n ->
        [one] Hund
       *[other] Hunde
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n ->
        [one] ein Hund
       *[other] { $n-word } Hunde
    }
    .told-acc = { $n ->
        [one] einen Hund
       *[other] { $n-word } Hunde
    }

noun-kitten = Kätzchen
    .gender = n
    .plural = Kätzchen
    .a = ein Kätzchen
    .a-acc = ein Kätzchen
    .a-dat = einem Kätzchen
    .the = das Kätzchen
    .the-acc = das Kätzchen
    .the-dat = dem Kätzchen
    .no = kein Kätzchen
    .agreeing = { $n ->
        [one] Kätzchen
       *[other] Kätzchen
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n ->
        [one] ein Kätzchen
       *[other] { $n-word } Kätzchen
    }
    .told-acc = { $n ->
        [one] ein Kätzchen
       *[other] { $n-word } Kätzchen
    }

noun-puppy = Welpe
    .gender = m
    .plural = Welpen
    .a = ein Welpe
    .a-acc = einen Welpen
    .a-dat = einem Welpen
    .the = der Welpe
    .the-acc = den Welpen
    .the-dat = dem Welpen
    .no = kein Welpe
    .agreeing = { $n ->
        [one] Welpe
       *[other] Welpen
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n ->
        [one] ein Welpe
       *[other] { $n-word } Welpen
    }
    .told-acc = { $n ->
        [one] einen Welpen
       *[other] { $n-word } Welpen
    }

noun-farmer = Bäuerin
    .gender = f
    .plural = Bäuerinnen
    .a = eine Bäuerin
    .a-acc = eine Bäuerin
    .a-dat = einer Bäuerin
    .the = die Bäuerin
    .the-acc = die Bäuerin
    .the-dat = der Bäuerin
    .no = keine Bäuerin
    .agreeing = { $n ->
        [one] Bäuerin
       *[other] Bäuerinnen
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n ->
        [one] eine Bäuerin
       *[other] { $n-word } Bäuerinnen
    }
    .told-acc = { $n ->
        [one] eine Bäuerin
       *[other] { $n-word } Bäuerinnen
    }

noun-dragon = Drache
    .gender = m
    .plural = Drachen
    .a = ein Drache
    .a-acc = einen Drachen
    .a-dat = einem Drachen
    .the = der Drache
    .the-acc = den Drachen
    .the-dat = dem Drachen
    .no = kein Drache
    .agreeing = { $n ->
        [one] Drache
       *[other] Drachen
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n ->
        [one] ein Drache
       *[other] { $n-word } Drachen
    }
    .told-acc = { $n ->
        [one] einen Drachen
       *[other] { $n-word } Drachen
    }

# A name that a user gave has no known gender, and so no article.
noun-named = { $name }
    .plural = { $plural }
    .agreeing = { $n ->
        [one] { $name }
       *[other] { noun-named.plural }
    }
    .counted = { $n } { noun-named.agreeing }
    .told = { $n ->
        [one] { $declension ->
            [unknown] { $n } { $name }
           *[other] { noun-named.a }
        }
       *[other] { $n-word } { noun-named.plural }
    }
    .told-acc = { $n ->
        [one] { $declension ->
            [unknown] { $n } { $name }
           *[other] { noun-named.a-acc }
        }
       *[other] { $n-word } { noun-named.plural }
    }
    .gender = { $gender }
    .a = { $declension ->
        [m] ein { $name }
        [f] eine { $name }
        [n] ein { $name }
       *[unknown] { $name }
    }
    .a-acc = { $declension ->
        [m] einen { $name }
        [f] eine { $name }
        [n] ein { $name }
       *[unknown] { $name }
    }
    .a-dat = { $declension ->
        [m] einem { $name }
        [f] einer { $name }
        [n] einem { $name }
       *[unknown] { $name }
    }
    .the = { $declension ->
        [m] der { $name }
        [f] die { $name }
        [n] das { $name }
       *[unknown] { $name }
    }
    .the-acc = { $declension ->
        [m] den { $name }
        [f] die { $name }
        [n] das { $name }
       *[unknown] { $name }
    }
    .the-dat = { $declension ->
        [m] dem { $name }
        [f] der { $name }
        [n] dem { $name }
       *[unknown] { $name }
    }
    .no = { $declension ->
        [m] kein { $name }
        [f] keine { $name }
        [n] kein { $name }
       *[unknown] kein { $name }
    }

noun-child = Kind
    .gender = n
    .plural = Kinder
    .a = ein Kind
    .a-acc = ein Kind
    .a-dat = einem Kind
    .the = das Kind
    .the-acc = das Kind
    .the-dat = dem Kind
    .no = kein Kind
    .agreeing = { $n ->
        [one] Kind
       *[other] Kinder
    }
    .counted = { $n } { noun-child.agreeing }
    .told = { $n ->
        [one] ein Kind
       *[other] { $n-word } Kinder
    }
    .told-acc = { $n ->
        [one] ein Kind
       *[other] { $n-word } Kinder
    }

noun-owl = Eule
    .gender = f
    .plural = Eulen
    .a = eine Eule
    .a-acc = eine Eule
    .a-dat = einer Eule
    .the = die Eule
    .the-acc = die Eule
    .the-dat = der Eule
    .no = keine Eule
    .agreeing = { $n ->
        [one] Eule
       *[other] Eulen
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n ->
        [one] eine Eule
       *[other] { $n-word } Eulen
    }
    .told-acc = { $n ->
        [one] eine Eule
       *[other] { $n-word } Eulen
    }

noun-frog = Frosch
    .gender = m
    .plural = Frösche
    .a = ein Frosch
    .a-acc = einen Frosch
    .a-dat = einem Frosch
    .the = der Frosch
    .the-acc = den Frosch
    .the-dat = dem Frosch
    .no = kein Frosch
    .agreeing = { $n ->
        [one] Frosch
       *[other] Frösche
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n ->
        [one] ein Frosch
       *[other] { $n-word } Frösche
    }
    .told-acc = { $n ->
        [one] einen Frosch
       *[other] { $n-word } Frösche
    }

noun-duck = Ente
    .gender = f
    .plural = Enten
    .a = eine Ente
    .a-acc = eine Ente
    .a-dat = einer Ente
    .the = die Ente
    .the-acc = die Ente
    .the-dat = der Ente
    .no = keine Ente
    .agreeing = { $n ->
        [one] Ente
       *[other] Enten
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n ->
        [one] eine Ente
       *[other] { $n-word } Enten
    }
    .told-acc = { $n ->
        [one] eine Ente
       *[other] { $n-word } Enten
    }

noun-sheep = Schaf
    .gender = n
    .plural = Schafe
    .a = ein Schaf
    .a-acc = ein Schaf
    .a-dat = einem Schaf
    .the = das Schaf
    .the-acc = das Schaf
    .the-dat = dem Schaf
    .no = kein Schaf
    .agreeing = { $n ->
        [one] Schaf
       *[other] Schafe
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n ->
        [one] ein Schaf
       *[other] { $n-word } Schafe
    }
    .told-acc = { $n ->
        [one] ein Schaf
       *[other] { $n-word } Schafe
    }

noun-cow = Kuh
    .gender = f
    .plural = Kühe
    .a = eine Kuh
    .a-acc = eine Kuh
    .a-dat = einer Kuh
    .the = die Kuh
    .the-acc = die Kuh
    .the-dat = der Kuh
    .no = keine Kuh
    .agreeing = { $n ->
        [one] Kuh
       *[other] Kühe
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n ->
        [one] eine Kuh
       *[other] { $n-word } Kühe
    }
    .told-acc = { $n ->
        [one] eine Kuh
       *[other] { $n-word } Kühe
    }

noun-pony = Pony
    .gender = n
    .plural = Ponys
    .a = ein Pony
    .a-acc = ein Pony
    .a-dat = einem Pony
    .the = das Pony
    .the-acc = das Pony
    .the-dat = dem Pony
    .no = kein Pony
    .agreeing = { $n ->
        [one] Pony
       *[other] Ponys
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n ->
        [one] ein Pony
       *[other] { $n-word } Ponys
    }
    .told-acc = { $n ->
        [one] ein Pony
       *[other] { $n-word } Ponys
    }

noun-elephant = Elefant
    .gender = m
    .plural = Elefanten
    .a = ein Elefant
    .a-acc = einen Elefanten
    .a-dat = einem Elefanten
    .the = der Elefant
    .the-acc = den Elefanten
    .the-dat = dem Elefanten
    .no = kein Elefant
    .agreeing = { $n ->
        [one] Elefant
       *[other] Elefanten
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n ->
        [one] ein Elefant
       *[other] { $n-word } Elefanten
    }
    .told-acc = { $n ->
        [one] einen Elefanten
       *[other] { $n-word } Elefanten
    }

noun-monkey = Affe
    .gender = m
    .plural = Affen
    .a = ein Affe
    .a-acc = einen Affen
    .a-dat = einem Affen
    .the = der Affe
    .the-acc = den Affen
    .the-dat = dem Affen
    .no = kein Affe
    .agreeing = { $n ->
        [one] Affe
       *[other] Affen
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n ->
        [one] ein Affe
       *[other] { $n-word } Affen
    }
    .told-acc = { $n ->
        [one] einen Affen
       *[other] { $n-word } Affen
    }

noun-penguin = Pinguin
    .gender = m
    .plural = Pinguine
    .a = ein Pinguin
    .a-acc = einen Pinguin
    .a-dat = einem Pinguin
    .the = der Pinguin
    .the-acc = den Pinguin
    .the-dat = dem Pinguin
    .no = kein Pinguin
    .agreeing = { $n ->
        [one] Pinguin
       *[other] Pinguine
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n ->
        [one] ein Pinguin
       *[other] { $n-word } Pinguine
    }
    .told-acc = { $n ->
        [one] einen Pinguin
       *[other] { $n-word } Pinguine
    }

noun-hedgehog = Igel
    .gender = m
    .plural = Igel
    .a = ein Igel
    .a-acc = einen Igel
    .a-dat = einem Igel
    .the = der Igel
    .the-acc = den Igel
    .the-dat = dem Igel
    .no = kein Igel
    .agreeing = { $n ->
        [one] Igel
       *[other] Igel
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n ->
        [one] ein Igel
       *[other] { $n-word } Igel
    }
    .told-acc = { $n ->
        [one] einen Igel
       *[other] { $n-word } Igel
    }

noun-squirrel = Eichhörnchen
    .gender = n
    .plural = Eichhörnchen
    .a = ein Eichhörnchen
    .a-acc = ein Eichhörnchen
    .a-dat = einem Eichhörnchen
    .the = das Eichhörnchen
    .the-acc = das Eichhörnchen
    .the-dat = dem Eichhörnchen
    .no = kein Eichhörnchen
    .agreeing = { $n ->
        [one] Eichhörnchen
       *[other] Eichhörnchen
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n ->
        [one] ein Eichhörnchen
       *[other] { $n-word } Eichhörnchen
    }
    .told-acc = { $n ->
        [one] ein Eichhörnchen
       *[other] { $n-word } Eichhörnchen
    }

noun-deer = Hirsch
    .gender = m
    .plural = Hirsche
    .a = ein Hirsch
    .a-acc = einen Hirsch
    .a-dat = einem Hirsch
    .the = der Hirsch
    .the-acc = den Hirsch
    .the-dat = dem Hirsch
    .no = kein Hirsch
    .agreeing = { $n ->
        [one] Hirsch
       *[other] Hirsche
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n ->
        [one] ein Hirsch
       *[other] { $n-word } Hirsche
    }
    .told-acc = { $n ->
        [one] einen Hirsch
       *[other] { $n-word } Hirsche
    }

noun-crocodile = Krokodil
    .gender = n
    .plural = Krokodile
    .a = ein Krokodil
    .a-acc = ein Krokodil
    .a-dat = einem Krokodil
    .the = das Krokodil
    .the-acc = das Krokodil
    .the-dat = dem Krokodil
    .no = kein Krokodil
    .agreeing = { $n ->
        [one] Krokodil
       *[other] Krokodile
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n ->
        [one] ein Krokodil
       *[other] { $n-word } Krokodile
    }
    .told-acc = { $n ->
        [one] ein Krokodil
       *[other] { $n-word } Krokodile
    }

noun-giraffe = Giraffe
    .gender = f
    .plural = Giraffen
    .a = eine Giraffe
    .a-acc = eine Giraffe
    .a-dat = einer Giraffe
    .the = die Giraffe
    .the-acc = die Giraffe
    .the-dat = der Giraffe
    .no = keine Giraffe
    .agreeing = { $n ->
        [one] Giraffe
       *[other] Giraffen
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n ->
        [one] eine Giraffe
       *[other] { $n-word } Giraffen
    }
    .told-acc = { $n ->
        [one] eine Giraffe
       *[other] { $n-word } Giraffen
    }

noun-snail = Schnecke
    .gender = f
    .plural = Schnecken
    .a = eine Schnecke
    .a-acc = eine Schnecke
    .a-dat = einer Schnecke
    .the = die Schnecke
    .the-acc = die Schnecke
    .the-dat = der Schnecke
    .no = keine Schnecke
    .agreeing = { $n ->
        [one] Schnecke
       *[other] Schnecken
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n ->
        [one] eine Schnecke
       *[other] { $n-word } Schnecken
    }
    .told-acc = { $n ->
        [one] eine Schnecke
       *[other] { $n-word } Schnecken
    }

noun-unicorn = Einhorn
    .gender = n
    .plural = Einhörner
    .a = ein Einhorn
    .a-acc = ein Einhorn
    .a-dat = einem Einhorn
    .the = das Einhorn
    .the-acc = das Einhorn
    .the-dat = dem Einhorn
    .no = kein Einhorn
    .agreeing = { $n ->
        [one] Einhorn
       *[other] Einhörner
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n ->
        [one] ein Einhorn
       *[other] { $n-word } Einhörner
    }
    .told-acc = { $n ->
        [one] ein Einhorn
       *[other] { $n-word } Einhörner
    }

noun-chameleon = Chamäleon
    .gender = n
    .plural = Chamäleons
    .a = ein Chamäleon
    .a-acc = ein Chamäleon
    .a-dat = einem Chamäleon
    .the = das Chamäleon
    .the-acc = das Chamäleon
    .the-dat = dem Chamäleon
    .no = kein Chamäleon
    .agreeing = { $n ->
        [one] Chamäleon
       *[other] Chamäleons
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n ->
        [one] ein Chamäleon
       *[other] { $n-word } Chamäleons
    }
    .told-acc = { $n ->
        [one] ein Chamäleon
       *[other] { $n-word } Chamäleons
    }

noun-alien = Alien
    .gender = n
    .plural = Aliens
    .a = ein Alien
    .a-acc = ein Alien
    .a-dat = einem Alien
    .the = das Alien
    .the-acc = das Alien
    .the-dat = dem Alien
    .no = kein Alien
    .agreeing = { $n ->
        [one] Alien
       *[other] Aliens
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n ->
        [one] ein Alien
       *[other] { $n-word } Aliens
    }
    .told-acc = { $n ->
        [one] ein Alien
       *[other] { $n-word } Aliens
    }

noun-boat = Boot
    .gender = n
    .plural = Boote
    .a = ein Boot
    .a-acc = ein Boot
    .a-dat = einem Boot
    .the = das Boot
    .the-acc = das Boot
    .the-dat = dem Boot
    .no = kein Boot
    .agreeing = { $n ->
        [one] Boot
       *[other] Boote
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n ->
        [one] ein Boot
       *[other] { $n-word } Boote
    }
    .told-acc = { $n ->
        [one] ein Boot
       *[other] { $n-word } Boote
    }

noun-raft = Floß
    .gender = n
    .plural = Flöße
    .a = ein Floß
    .a-acc = ein Floß
    .a-dat = einem Floß
    .the = das Floß
    .the-acc = das Floß
    .the-dat = dem Floß
    .no = kein Floß
    .agreeing = { $n ->
        [one] Floß
       *[other] Flöße
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n ->
        [one] ein Floß
       *[other] { $n-word } Flöße
    }
    .told-acc = { $n ->
        [one] ein Floß
       *[other] { $n-word } Flöße
    }

noun-canoe = Kanu
    .gender = n
    .plural = Kanus
    .a = ein Kanu
    .a-acc = ein Kanu
    .a-dat = einem Kanu
    .the = das Kanu
    .the-acc = das Kanu
    .the-dat = dem Kanu
    .no = kein Kanu
    .agreeing = { $n ->
        [one] Kanu
       *[other] Kanus
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n ->
        [one] ein Kanu
       *[other] { $n-word } Kanus
    }
    .told-acc = { $n ->
        [one] ein Kanu
       *[other] { $n-word } Kanus
    }

noun-ship = Schiff
    .gender = n
    .plural = Schiffe
    .a = ein Schiff
    .a-acc = ein Schiff
    .a-dat = einem Schiff
    .the = das Schiff
    .the-acc = das Schiff
    .the-dat = dem Schiff
    .no = kein Schiff
    .agreeing = { $n ->
        [one] Schiff
       *[other] Schiffe
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n ->
        [one] ein Schiff
       *[other] { $n-word } Schiffe
    }
    .told-acc = { $n ->
        [one] ein Schiff
       *[other] { $n-word } Schiffe
    }

noun-rocket = Rakete
    .gender = f
    .plural = Raketen
    .a = eine Rakete
    .a-acc = eine Rakete
    .a-dat = einer Rakete
    .the = die Rakete
    .the-acc = die Rakete
    .the-dat = der Rakete
    .no = keine Rakete
    .agreeing = { $n ->
        [one] Rakete
       *[other] Raketen
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n ->
        [one] eine Rakete
       *[other] { $n-word } Raketen
    }
    .told-acc = { $n ->
        [one] eine Rakete
       *[other] { $n-word } Raketen
    }

noun-red-chameleon = rotes Chamäleon
    .gender = n
    .plural = rote Chamäleons
    .a = ein rotes Chamäleon
    .a-acc = ein rotes Chamäleon
    .a-dat = einem roten Chamäleon
    .the = das rote Chamäleon
    .the-acc = das rote Chamäleon
    .the-dat = dem roten Chamäleon
    .no = kein rotes Chamäleon
    .agreeing = { $n ->
        [one] rotes Chamäleon
       *[other] rote Chamäleons
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n ->
        [one] ein rotes Chamäleon
       *[other] { $n-word } rote Chamäleons
    }
    .told-acc = { $n ->
        [one] ein rotes Chamäleon
       *[other] { $n-word } rote Chamäleons
    }

noun-green-chameleon = grünes Chamäleon
    .gender = n
    .plural = grüne Chamäleons
    .a = ein grünes Chamäleon
    .a-acc = ein grünes Chamäleon
    .a-dat = einem grünen Chamäleon
    .the = das grüne Chamäleon
    .the-acc = das grüne Chamäleon
    .the-dat = dem grünen Chamäleon
    .no = kein grünes Chamäleon
    .agreeing = { $n ->
        [one] grünes Chamäleon
       *[other] grüne Chamäleons
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n ->
        [one] ein grünes Chamäleon
       *[other] { $n-word } grüne Chamäleons
    }
    .told-acc = { $n ->
        [one] ein grünes Chamäleon
       *[other] { $n-word } grüne Chamäleons
    }

noun-blue-chameleon = blaues Chamäleon
    .gender = n
    .plural = blaue Chamäleons
    .a = ein blaues Chamäleon
    .a-acc = ein blaues Chamäleon
    .a-dat = einem blauen Chamäleon
    .the = das blaue Chamäleon
    .the-acc = das blaue Chamäleon
    .the-dat = dem blauen Chamäleon
    .no = kein blaues Chamäleon
    .agreeing = { $n ->
        [one] blaues Chamäleon
       *[other] blaue Chamäleons
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n ->
        [one] ein blaues Chamäleon
       *[other] { $n-word } blaue Chamäleons
    }
    .told-acc = { $n ->
        [one] ein blaues Chamäleon
       *[other] { $n-word } blaue Chamäleons
    }
