### German: the nouns. $n is how many there are. Only a goal tells of none.

noun-goat = Ziege
    .gender = f
    .plural = Ziegen
    .a = eine Ziege
    .a-acc = eine Ziege
    .a-dat = einer Ziege
    .the = die Ziege
    .the-acc = die Ziege
    .the-dat = der Ziege
    .the-plural = die Ziegen
    .no = keine Ziege
    .agreeing = { $n ->
        [one] Ziege
       *[other] Ziegen
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [0] keine Ziege mehr
        [one] eine Ziege
       *[other] { $n-word } Ziegen
    }
    .told-acc = { $n ->
        [0] keine Ziege mehr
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
    .the-plural = die Wölfe
    .no = kein Wolf
    .agreeing = { $n ->
        [one] Wolf
       *[other] Wölfe
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [0] kein Wolf mehr
        [one] ein Wolf
       *[other] { $n-word } Wölfe
    }
    .told-acc = { $n ->
        [0] keinen Wolf mehr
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
    .the-plural = die Löwen
    .no = kein Löwe
    .agreeing = { $n ->
        [one] Löwe
       *[other] Löwen
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [0] kein Löwe mehr
        [one] ein Löwe
       *[other] { $n-word } Löwen
    }
    .told-acc = { $n ->
        [0] keinen Löwen mehr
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
    .the-plural = die Hühner
    .no = kein Huhn
    .agreeing = { $n ->
        [one] Huhn
       *[other] Hühner
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [0] kein Huhn mehr
        [one] ein Huhn
       *[other] { $n-word } Hühner
    }
    .told-acc = { $n ->
        [0] kein Huhn mehr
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
    .the-plural = die Hennen
    .no = keine Henne
    .agreeing = { $n ->
        [one] Henne
       *[other] Hennen
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [0] keine Henne mehr
        [one] eine Henne
       *[other] { $n-word } Hennen
    }
    .told-acc = { $n ->
        [0] keine Henne mehr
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
    .the-plural = die Kohlköpfe
    .no = kein Kohl
    .agreeing = { $n ->
        [one] Kohl
       *[other] Kohlköpfe
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [0] kein Kohl mehr
        [one] ein Kohl
       *[other] { $n-word } Kohlköpfe
    }
    .told-acc = { $n ->
        [0] keinen Kohl mehr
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
    .the-plural = die Plätze
    .no = kein Platz
    .agreeing = { $n ->
        [one] Platz
       *[other] Plätze
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [0] kein Platz mehr
        [one] ein Platz
       *[other] { $n-word } Plätze
    }
    .told-acc = { $n ->
        [0] keinen Platz mehr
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
    .the-plural = die Wälder
    .no = kein Wald
    .agreeing = { $n ->
        [one] Wald
       *[other] Wälder
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [0] kein Wald mehr
        [one] ein Wald
       *[other] { $n-word } Wälder
    }
    .told-acc = { $n ->
        [0] keinen Wald mehr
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
    .the-plural = die Hasen
    .no = kein Hase
    .agreeing = { $n ->
        [one] Hase
       *[other] Hasen
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n ->
        [0] kein Hase mehr
        [one] ein Hase
       *[other] { $n-word } Hasen
    }
    .told-acc = { $n ->
        [0] keinen Hasen mehr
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
    .the-plural = die Füchse
    .no = kein Fuchs
    .agreeing = { $n ->
        [one] Fuchs
       *[other] Füchse
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n ->
        [0] kein Fuchs mehr
        [one] ein Fuchs
       *[other] { $n-word } Füchse
    }
    .told-acc = { $n ->
        [0] keinen Fuchs mehr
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
    .the-plural = die Dachse
    .no = kein Dachs
    .agreeing = { $n ->
        [one] Dachs
       *[other] Dachse
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n ->
        [0] kein Dachs mehr
        [one] ein Dachs
       *[other] { $n-word } Dachse
    }
    .told-acc = { $n ->
        [0] keinen Dachs mehr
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
    .the-plural = die Schildkröten
    .no = keine Schildkröte
    .agreeing = { $n ->
        [one] Schildkröte
       *[other] Schildkröten
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n ->
        [0] keine Schildkröte mehr
        [one] eine Schildkröte
       *[other] { $n-word } Schildkröten
    }
    .told-acc = { $n ->
        [0] keine Schildkröte mehr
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
    .the-plural = die Roboter
    .no = kein Roboter
    .agreeing = { $n ->
        [one] Roboter
       *[other] Roboter
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n ->
        [0] kein Roboter mehr
        [one] ein Roboter
       *[other] { $n-word } Roboter
    }
    .told-acc = { $n ->
        [0] keinen Roboter mehr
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
    .the-plural = die Puppen
    .no = keine Puppe
    .agreeing = { $n ->
        [one] Puppe
       *[other] Puppen
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n ->
        [0] keine Puppe mehr
        [one] eine Puppe
       *[other] { $n-word } Puppen
    }
    .told-acc = { $n ->
        [0] keine Puppe mehr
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
    .the-plural = die Dinos
    .no = kein Dino
    .agreeing = { $n ->
        [one] Dino
       *[other] Dinos
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n ->
        [0] kein Dino mehr
        [one] ein Dino
       *[other] { $n-word } Dinos
    }
    .told-acc = { $n ->
        [0] keinen Dino mehr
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
    .the-plural = die Ferkel
    .no = kein Ferkel
    .agreeing = { $n ->
        [one] Ferkel
       *[other] Ferkel
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n ->
        [0] kein Ferkel mehr
        [one] ein Ferkel
       *[other] { $n-word } Ferkel
    }
    .told-acc = { $n ->
        [0] kein Ferkel mehr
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
    .the-plural = die Bären
    .no = kein Bär
    .agreeing = { $n ->
        [one] Bär
       *[other] Bären
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n ->
        [0] kein Bär mehr
        [one] ein Bär
       *[other] { $n-word } Bären
    }
    .told-acc = { $n ->
        [0] keinen Bären mehr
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
    .the-plural = die Bärchen
    .no = kein Bärchen
    .agreeing = { $n ->
        [one] Bärchen
       *[other] Bärchen
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n ->
        [0] kein Bärchen mehr
        [one] ein Bärchen
       *[other] { $n-word } Bärchen
    }
    .told-acc = { $n ->
        [0] kein Bärchen mehr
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
    .the-plural = die Mäuse
    .no = keine Maus
    .agreeing = { $n ->
        [one] Maus
       *[other] Mäuse
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n ->
        [0] keine Maus mehr
        [one] eine Maus
       *[other] { $n-word } Mäuse
    }
    .told-acc = { $n ->
        [0] keine Maus mehr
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
    .the-plural = die Katzen
    .no = keine Katze
    .agreeing = { $n ->
        [one] Katze
       *[other] Katzen
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n ->
        [0] keine Katze mehr
        [one] eine Katze
       *[other] { $n-word } Katzen
    }
    .told-acc = { $n ->
        [0] keine Katze mehr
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
    .the-plural = die Hunde
    .no = kein Hund
    .agreeing = { $n ->
        [one] Hund
       *[other] Hunde
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n ->
        [0] kein Hund mehr
        [one] ein Hund
       *[other] { $n-word } Hunde
    }
    .told-acc = { $n ->
        [0] keinen Hund mehr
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
    .the-plural = die Kätzchen
    .no = kein Kätzchen
    .agreeing = { $n ->
        [one] Kätzchen
       *[other] Kätzchen
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n ->
        [0] kein Kätzchen mehr
        [one] ein Kätzchen
       *[other] { $n-word } Kätzchen
    }
    .told-acc = { $n ->
        [0] kein Kätzchen mehr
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
    .the-plural = die Welpen
    .no = kein Welpe
    .agreeing = { $n ->
        [one] Welpe
       *[other] Welpen
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n ->
        [0] kein Welpe mehr
        [one] ein Welpe
       *[other] { $n-word } Welpen
    }
    .told-acc = { $n ->
        [0] keinen Welpen mehr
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
    .the-plural = die Bäuerinnen
    .no = keine Bäuerin
    .agreeing = { $n ->
        [one] Bäuerin
       *[other] Bäuerinnen
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n ->
        [0] keine Bäuerin mehr
        [one] eine Bäuerin
       *[other] { $n-word } Bäuerinnen
    }
    .told-acc = { $n ->
        [0] keine Bäuerin mehr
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
    .the-plural = die Drachen
    .no = kein Drache
    .agreeing = { $n ->
        [one] Drache
       *[other] Drachen
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n ->
        [0] kein Drache mehr
        [one] ein Drache
       *[other] { $n-word } Drachen
    }
    .told-acc = { $n ->
        [0] keinen Drachen mehr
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
        [0] { $gender ->
            [m] kein { $name }
            [f] keine { $name }
            [n] kein { $name }
           *[unknown] keine { noun-named.plural }
        } mehr
        [one] { $declension ->
            [unknown] { $n } { $name }
           *[other] { noun-named.a }
        }
       *[other] { $n-word } { noun-named.plural }
    }
    .told-acc = { $n ->
        [0] { $gender ->
            [m] keinen { $name }
            [f] keine { $name }
            [n] kein { $name }
           *[unknown] keine { noun-named.plural }
        } mehr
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
    .the-plural = die { noun-named.plural }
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
    .the-plural = die Kinder
    .no = kein Kind
    .agreeing = { $n ->
        [one] Kind
       *[other] Kinder
    }
    .counted = { $n } { noun-child.agreeing }
    .told = { $n ->
        [0] kein Kind mehr
        [one] ein Kind
       *[other] { $n-word } Kinder
    }
    .told-acc = { $n ->
        [0] kein Kind mehr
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
    .the-plural = die Eulen
    .no = keine Eule
    .agreeing = { $n ->
        [one] Eule
       *[other] Eulen
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n ->
        [0] keine Eule mehr
        [one] eine Eule
       *[other] { $n-word } Eulen
    }
    .told-acc = { $n ->
        [0] keine Eule mehr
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
    .the-plural = die Frösche
    .no = kein Frosch
    .agreeing = { $n ->
        [one] Frosch
       *[other] Frösche
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n ->
        [0] kein Frosch mehr
        [one] ein Frosch
       *[other] { $n-word } Frösche
    }
    .told-acc = { $n ->
        [0] keinen Frosch mehr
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
    .the-plural = die Enten
    .no = keine Ente
    .agreeing = { $n ->
        [one] Ente
       *[other] Enten
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n ->
        [0] keine Ente mehr
        [one] eine Ente
       *[other] { $n-word } Enten
    }
    .told-acc = { $n ->
        [0] keine Ente mehr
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
    .the-plural = die Schafe
    .no = kein Schaf
    .agreeing = { $n ->
        [one] Schaf
       *[other] Schafe
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n ->
        [0] kein Schaf mehr
        [one] ein Schaf
       *[other] { $n-word } Schafe
    }
    .told-acc = { $n ->
        [0] kein Schaf mehr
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
    .the-plural = die Kühe
    .no = keine Kuh
    .agreeing = { $n ->
        [one] Kuh
       *[other] Kühe
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n ->
        [0] keine Kuh mehr
        [one] eine Kuh
       *[other] { $n-word } Kühe
    }
    .told-acc = { $n ->
        [0] keine Kuh mehr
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
    .the-plural = die Ponys
    .no = kein Pony
    .agreeing = { $n ->
        [one] Pony
       *[other] Ponys
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n ->
        [0] kein Pony mehr
        [one] ein Pony
       *[other] { $n-word } Ponys
    }
    .told-acc = { $n ->
        [0] kein Pony mehr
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
    .the-plural = die Elefanten
    .no = kein Elefant
    .agreeing = { $n ->
        [one] Elefant
       *[other] Elefanten
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n ->
        [0] kein Elefant mehr
        [one] ein Elefant
       *[other] { $n-word } Elefanten
    }
    .told-acc = { $n ->
        [0] keinen Elefanten mehr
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
    .the-plural = die Affen
    .no = kein Affe
    .agreeing = { $n ->
        [one] Affe
       *[other] Affen
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n ->
        [0] kein Affe mehr
        [one] ein Affe
       *[other] { $n-word } Affen
    }
    .told-acc = { $n ->
        [0] keinen Affen mehr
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
    .the-plural = die Pinguine
    .no = kein Pinguin
    .agreeing = { $n ->
        [one] Pinguin
       *[other] Pinguine
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n ->
        [0] kein Pinguin mehr
        [one] ein Pinguin
       *[other] { $n-word } Pinguine
    }
    .told-acc = { $n ->
        [0] keinen Pinguin mehr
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
    .the-plural = die Igel
    .no = kein Igel
    .agreeing = { $n ->
        [one] Igel
       *[other] Igel
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n ->
        [0] kein Igel mehr
        [one] ein Igel
       *[other] { $n-word } Igel
    }
    .told-acc = { $n ->
        [0] keinen Igel mehr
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
    .the-plural = die Eichhörnchen
    .no = kein Eichhörnchen
    .agreeing = { $n ->
        [one] Eichhörnchen
       *[other] Eichhörnchen
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n ->
        [0] kein Eichhörnchen mehr
        [one] ein Eichhörnchen
       *[other] { $n-word } Eichhörnchen
    }
    .told-acc = { $n ->
        [0] kein Eichhörnchen mehr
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
    .the-plural = die Hirsche
    .no = kein Hirsch
    .agreeing = { $n ->
        [one] Hirsch
       *[other] Hirsche
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n ->
        [0] kein Hirsch mehr
        [one] ein Hirsch
       *[other] { $n-word } Hirsche
    }
    .told-acc = { $n ->
        [0] keinen Hirsch mehr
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
    .the-plural = die Krokodile
    .no = kein Krokodil
    .agreeing = { $n ->
        [one] Krokodil
       *[other] Krokodile
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n ->
        [0] kein Krokodil mehr
        [one] ein Krokodil
       *[other] { $n-word } Krokodile
    }
    .told-acc = { $n ->
        [0] kein Krokodil mehr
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
    .the-plural = die Giraffen
    .no = keine Giraffe
    .agreeing = { $n ->
        [one] Giraffe
       *[other] Giraffen
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n ->
        [0] keine Giraffe mehr
        [one] eine Giraffe
       *[other] { $n-word } Giraffen
    }
    .told-acc = { $n ->
        [0] keine Giraffe mehr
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
    .the-plural = die Schnecken
    .no = keine Schnecke
    .agreeing = { $n ->
        [one] Schnecke
       *[other] Schnecken
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n ->
        [0] keine Schnecke mehr
        [one] eine Schnecke
       *[other] { $n-word } Schnecken
    }
    .told-acc = { $n ->
        [0] keine Schnecke mehr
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
    .the-plural = die Einhörner
    .no = kein Einhorn
    .agreeing = { $n ->
        [one] Einhorn
       *[other] Einhörner
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n ->
        [0] kein Einhorn mehr
        [one] ein Einhorn
       *[other] { $n-word } Einhörner
    }
    .told-acc = { $n ->
        [0] kein Einhorn mehr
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
    .the-plural = die Chamäleons
    .no = kein Chamäleon
    .agreeing = { $n ->
        [one] Chamäleon
       *[other] Chamäleons
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n ->
        [0] kein Chamäleon mehr
        [one] ein Chamäleon
       *[other] { $n-word } Chamäleons
    }
    .told-acc = { $n ->
        [0] kein Chamäleon mehr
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
    .the-plural = die Aliens
    .no = kein Alien
    .agreeing = { $n ->
        [one] Alien
       *[other] Aliens
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n ->
        [0] kein Alien mehr
        [one] ein Alien
       *[other] { $n-word } Aliens
    }
    .told-acc = { $n ->
        [0] kein Alien mehr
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
    .the-plural = die Boote
    .no = kein Boot
    .agreeing = { $n ->
        [one] Boot
       *[other] Boote
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n ->
        [0] kein Boot mehr
        [one] ein Boot
       *[other] { $n-word } Boote
    }
    .told-acc = { $n ->
        [0] kein Boot mehr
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
    .the-plural = die Flöße
    .no = kein Floß
    .agreeing = { $n ->
        [one] Floß
       *[other] Flöße
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n ->
        [0] kein Floß mehr
        [one] ein Floß
       *[other] { $n-word } Flöße
    }
    .told-acc = { $n ->
        [0] kein Floß mehr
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
    .the-plural = die Kanus
    .no = kein Kanu
    .agreeing = { $n ->
        [one] Kanu
       *[other] Kanus
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n ->
        [0] kein Kanu mehr
        [one] ein Kanu
       *[other] { $n-word } Kanus
    }
    .told-acc = { $n ->
        [0] kein Kanu mehr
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
    .the-plural = die Schiffe
    .no = kein Schiff
    .agreeing = { $n ->
        [one] Schiff
       *[other] Schiffe
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n ->
        [0] kein Schiff mehr
        [one] ein Schiff
       *[other] { $n-word } Schiffe
    }
    .told-acc = { $n ->
        [0] kein Schiff mehr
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
    .the-plural = die Raketen
    .no = keine Rakete
    .agreeing = { $n ->
        [one] Rakete
       *[other] Raketen
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n ->
        [0] keine Rakete mehr
        [one] eine Rakete
       *[other] { $n-word } Raketen
    }
    .told-acc = { $n ->
        [0] keine Rakete mehr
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
    .the-plural = die roten Chamäleons
    .no = kein rotes Chamäleon
    .agreeing = { $n ->
        [one] rotes Chamäleon
       *[other] rote Chamäleons
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n ->
        [0] kein rotes Chamäleon mehr
        [one] ein rotes Chamäleon
       *[other] { $n-word } rote Chamäleons
    }
    .told-acc = { $n ->
        [0] kein rotes Chamäleon mehr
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
    .the-plural = die grünen Chamäleons
    .no = kein grünes Chamäleon
    .agreeing = { $n ->
        [one] grünes Chamäleon
       *[other] grüne Chamäleons
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n ->
        [0] kein grünes Chamäleon mehr
        [one] ein grünes Chamäleon
       *[other] { $n-word } grüne Chamäleons
    }
    .told-acc = { $n ->
        [0] kein grünes Chamäleon mehr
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
    .the-plural = die blauen Chamäleons
    .no = kein blaues Chamäleon
    .agreeing = { $n ->
        [one] blaues Chamäleon
       *[other] blaue Chamäleons
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n ->
        [0] kein blaues Chamäleon mehr
        [one] ein blaues Chamäleon
       *[other] { $n-word } blaue Chamäleons
    }
    .told-acc = { $n ->
        [0] kein blaues Chamäleon mehr
        [one] ein blaues Chamäleon
       *[other] { $n-word } blaue Chamäleons
    }
