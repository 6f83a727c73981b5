### French: the nouns. $n is how many there are.

noun-goat = chèvre
    .gender = f
    .plural = chèvres
    .a = une chèvre
    .the = la chèvre
    .of-plural = de chèvres
    .agreeing = { $n ->
        [one] chèvre
       *[other] chèvres
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [1] une chèvre
       *[other] { $n-word } { noun-goat.agreeing }
    }

noun-wolf = loup
    .gender = m
    .plural = loups
    .a = un loup
    .the = le loup
    .of-plural = de loups
    .agreeing = { $n ->
        [one] loup
       *[other] loups
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [1] un loup
       *[other] { $n-word } { noun-wolf.agreeing }
    }

noun-lion = lion
    .gender = m
    .plural = lions
    .a = un lion
    .the = le lion
    .of-plural = de lions
    .agreeing = { $n ->
        [one] lion
       *[other] lions
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [1] un lion
       *[other] { $n-word } { noun-lion.agreeing }
    }

noun-chicken = poulet
    .gender = m
    .plural = poulets
    .a = un poulet
    .the = le poulet
    .of-plural = de poulets
    .agreeing = { $n ->
        [one] poulet
       *[other] poulets
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [1] un poulet
       *[other] { $n-word } { noun-chicken.agreeing }
    }

noun-hen = poule
    .gender = f
    .plural = poules
    .a = une poule
    .the = la poule
    .of-plural = de poules
    .agreeing = { $n ->
        [one] poule
       *[other] poules
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [1] une poule
       *[other] { $n-word } { noun-hen.agreeing }
    }

noun-cabbage = chou
    .gender = m
    .plural = choux
    .a = un chou
    .the = le chou
    .of-plural = de choux
    .agreeing = { $n ->
        [one] chou
       *[other] choux
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [1] un chou
       *[other] { $n-word } { noun-cabbage.agreeing }
    }

noun-seat = place
    .gender = f
    .plural = places
    .a = une place
    .the = la place
    .of-plural = de places
    .agreeing = { $n ->
        [one] place
       *[other] places
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [1] une place
       *[other] { $n-word } { noun-seat.agreeing }
    }

noun-forest = forêt
    .gender = f
    .plural = forêts
    .a = une forêt
    .the = la forêt
    .of-plural = de forêts
    .agreeing = { $n ->
        [one] forêt
       *[other] forêts
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [1] une forêt
       *[other] { $n-word } { noun-forest.agreeing }
    }

noun-hare = lièvre
    .gender = m
    .plural = lièvres
    .a = un lièvre
    .the = le lièvre
    .of-plural = de lièvres
    .agreeing = { $n ->
        [one] lièvre
       *[other] lièvres
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n ->
        [1] un lièvre
       *[other] { $n-word } { noun-hare.agreeing }
    }

noun-fox = renard
    .gender = m
    .plural = renards
    .a = un renard
    .the = le renard
    .of-plural = de renards
    .agreeing = { $n ->
        [one] renard
       *[other] renards
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n ->
        [1] un renard
       *[other] { $n-word } { noun-fox.agreeing }
    }

noun-badger = blaireau
    .gender = m
    .plural = blaireaux
    .a = un blaireau
    .the = le blaireau
    .of-plural = de blaireaux
    .agreeing = { $n ->
        [one] blaireau
       *[other] blaireaux
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n ->
        [1] un blaireau
       *[other] { $n-word } { noun-badger.agreeing }
    }

noun-tortoise = tortue
    .gender = f
    .plural = tortues
    .a = une tortue
    .the = la tortue
    .of-plural = de tortues
    .agreeing = { $n ->
        [one] tortue
       *[other] tortues
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n ->
        [1] une tortue
       *[other] { $n-word } { noun-tortoise.agreeing }
    }

noun-robot = robot
    .gender = m
    .plural = robots
    .a = un robot
    .the = le robot
    .of-plural = de robots
    .agreeing = { $n ->
        [one] robot
       *[other] robots
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n ->
        [1] un robot
       *[other] { $n-word } { noun-robot.agreeing }
    }

noun-doll = poupée
    .gender = f
    .plural = poupées
    .a = une poupée
    .the = la poupée
    .of-plural = de poupées
    .agreeing = { $n ->
        [one] poupée
       *[other] poupées
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n ->
        [1] une poupée
       *[other] { $n-word } { noun-doll.agreeing }
    }

noun-dinosaur = dinosaure
    .gender = m
    .plural = dinosaures
    .a = un dinosaure
    .the = le dinosaure
    .of-plural = de dinosaures
    .agreeing = { $n ->
        [one] dinosaure
       *[other] dinosaures
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n ->
        [1] un dinosaure
       *[other] { $n-word } { noun-dinosaur.agreeing }
    }

noun-piglet = porcelet
    .gender = m
    .plural = porcelets
    .a = un porcelet
    .the = le porcelet
    .of-plural = de porcelets
    .agreeing = { $n ->
        [one] porcelet
       *[other] porcelets
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n ->
        [1] un porcelet
       *[other] { $n-word } { noun-piglet.agreeing }
    }

noun-bear = ours
    .gender = m
    .plural = ours
    .a = un ours
    .the = l'ours
    .of-plural = d'ours
    .agreeing = { $n ->
        [one] ours
       *[other] ours
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n ->
        [1] un ours
       *[other] { $n-word } { noun-bear.agreeing }
    }

noun-cub = ourson
    .gender = m
    .plural = oursons
    .a = un ourson
    .the = l'ourson
    .of-plural = d'oursons
    .agreeing = { $n ->
        [one] ourson
       *[other] oursons
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n ->
        [1] un ourson
       *[other] { $n-word } { noun-cub.agreeing }
    }

noun-mouse = souris
    .gender = f
    .plural = souris
    .a = une souris
    .the = la souris
    .of-plural = de souris
    .agreeing = { $n ->
        [one] souris
       *[other] souris
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n ->
        [1] une souris
       *[other] { $n-word } { noun-mouse.agreeing }
    }

noun-cat = chat
    .gender = m
    .plural = chats
    .a = un chat
    .the = le chat
    .of-plural = de chats
    .agreeing = { $n ->
        [one] chat
       *[other] chats
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n ->
        [1] un chat
       *[other] { $n-word } { noun-cat.agreeing }
    }

noun-dog = chien
    .gender = m
    .plural = chiens
    .a = un chien
    .the = le chien
    .of-plural = de chiens
    .agreeing = { $n ->
        [one] chien
       *[other] chiens
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n ->
        [1] un chien
       *[other] { $n-word } { noun-dog.agreeing }
    }

noun-kitten = chaton
    .gender = m
    .plural = chatons
    .a = un chaton
    .the = le chaton
    .of-plural = de chatons
    .agreeing = { $n ->
        [one] chaton
       *[other] chatons
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n ->
        [1] un chaton
       *[other] { $n-word } { noun-kitten.agreeing }
    }

noun-puppy = chiot
    .gender = m
    .plural = chiots
    .a = un chiot
    .the = le chiot
    .of-plural = de chiots
    .agreeing = { $n ->
        [one] chiot
       *[other] chiots
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n ->
        [1] un chiot
       *[other] { $n-word } { noun-puppy.agreeing }
    }

noun-farmer = fermière
    .gender = f
    .plural = fermières
    .a = une fermière
    .the = la fermière
    .of-plural = de fermières
    .agreeing = { $n ->
        [one] fermière
       *[other] fermières
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n ->
        [1] une fermière
       *[other] { $n-word } { noun-farmer.agreeing }
    }

noun-dragon = dragon
    .gender = m
    .plural = dragons
    .a = un dragon
    .the = le dragon
    .of-plural = de dragons
    .agreeing = { $n ->
        [one] dragon
       *[other] dragons
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n ->
        [1] un dragon
       *[other] { $n-word } { noun-dragon.agreeing }
    }

# A name that a user gave has no known gender, and so no article.
noun-named = { $name }
    .plural = { $plural }{ $ending }
    .agreeing = { $n ->
        [one] { $name }
       *[other] { noun-named.plural }
    }
    .counted = { $n } { noun-named.agreeing }
    .told = { $declension ->
        [unknown] { $n } { noun-named.agreeing }
       *[other] { $n ->
            [1] { noun-named.a }
           *[other] { $n-word } { noun-named.agreeing }
        }
    }
    .gender = { $name ->
        [Tata] f
        [tata] f
       *[other] { $gender }
    }
    .a = { $declension ->
        [m] un { $name }
        [f] une { $name }
       *[unknown] { $name }
    }
    .the = { $declension ->
        [m] { $vowel ->
            [yes] l'{ $name }
           *[no] le { $name }
        }
        [f] { $vowel ->
            [yes] l'{ $name }
           *[no] la { $name }
        }
       *[unknown] { $name }
    }
    .of-plural = { $vowel ->
        [yes] d'{ noun-named.plural }
       *[no] de { noun-named.plural }
    }

noun-child = enfant
    .gender = m
    .plural = enfants
    .a = un enfant
    .the = l'enfant
    .of-plural = d'enfants
    .agreeing = { $n ->
        [one] enfant
       *[other] enfants
    }
    .counted = { $n } { noun-child.agreeing }
    .told = { $n ->
        [1] un enfant
       *[other] { $n-word } { noun-child.agreeing }
    }

noun-owl = chouette
    .gender = f
    .plural = chouettes
    .a = une chouette
    .the = la chouette
    .of-plural = de chouettes
    .agreeing = { $n ->
        [one] chouette
       *[other] chouettes
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n ->
        [1] une chouette
       *[other] { $n-word } { noun-owl.agreeing }
    }

noun-frog = grenouille
    .gender = f
    .plural = grenouilles
    .a = une grenouille
    .the = la grenouille
    .of-plural = de grenouilles
    .agreeing = { $n ->
        [one] grenouille
       *[other] grenouilles
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n ->
        [1] une grenouille
       *[other] { $n-word } { noun-frog.agreeing }
    }

noun-duck = canard
    .gender = m
    .plural = canards
    .a = un canard
    .the = le canard
    .of-plural = de canards
    .agreeing = { $n ->
        [one] canard
       *[other] canards
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n ->
        [1] un canard
       *[other] { $n-word } { noun-duck.agreeing }
    }

noun-sheep = mouton
    .gender = m
    .plural = moutons
    .a = un mouton
    .the = le mouton
    .of-plural = de moutons
    .agreeing = { $n ->
        [one] mouton
       *[other] moutons
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n ->
        [1] un mouton
       *[other] { $n-word } { noun-sheep.agreeing }
    }

noun-cow = vache
    .gender = f
    .plural = vaches
    .a = une vache
    .the = la vache
    .of-plural = de vaches
    .agreeing = { $n ->
        [one] vache
       *[other] vaches
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n ->
        [1] une vache
       *[other] { $n-word } { noun-cow.agreeing }
    }

noun-pony = poney
    .gender = m
    .plural = poneys
    .a = un poney
    .the = le poney
    .of-plural = de poneys
    .agreeing = { $n ->
        [one] poney
       *[other] poneys
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n ->
        [1] un poney
       *[other] { $n-word } { noun-pony.agreeing }
    }

noun-elephant = éléphant
    .gender = m
    .plural = éléphants
    .a = un éléphant
    .the = l'éléphant
    .of-plural = d'éléphants
    .agreeing = { $n ->
        [one] éléphant
       *[other] éléphants
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n ->
        [1] un éléphant
       *[other] { $n-word } { noun-elephant.agreeing }
    }

noun-monkey = singe
    .gender = m
    .plural = singes
    .a = un singe
    .the = le singe
    .of-plural = de singes
    .agreeing = { $n ->
        [one] singe
       *[other] singes
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n ->
        [1] un singe
       *[other] { $n-word } { noun-monkey.agreeing }
    }

noun-penguin = manchot
    .gender = m
    .plural = manchots
    .a = un manchot
    .the = le manchot
    .of-plural = de manchots
    .agreeing = { $n ->
        [one] manchot
       *[other] manchots
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n ->
        [1] un manchot
       *[other] { $n-word } { noun-penguin.agreeing }
    }

noun-hedgehog = hérisson
    .gender = m
    .plural = hérissons
    .a = un hérisson
    .the = le hérisson
    .of-plural = de hérissons
    .agreeing = { $n ->
        [one] hérisson
       *[other] hérissons
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n ->
        [1] un hérisson
       *[other] { $n-word } { noun-hedgehog.agreeing }
    }

noun-squirrel = écureuil
    .gender = m
    .plural = écureuils
    .a = un écureuil
    .the = l'écureuil
    .of-plural = d'écureuils
    .agreeing = { $n ->
        [one] écureuil
       *[other] écureuils
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n ->
        [1] un écureuil
       *[other] { $n-word } { noun-squirrel.agreeing }
    }

noun-deer = cerf
    .gender = m
    .plural = cerfs
    .a = un cerf
    .the = le cerf
    .of-plural = de cerfs
    .agreeing = { $n ->
        [one] cerf
       *[other] cerfs
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n ->
        [1] un cerf
       *[other] { $n-word } { noun-deer.agreeing }
    }

noun-crocodile = crocodile
    .gender = m
    .plural = crocodiles
    .a = un crocodile
    .the = le crocodile
    .of-plural = de crocodiles
    .agreeing = { $n ->
        [one] crocodile
       *[other] crocodiles
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n ->
        [1] un crocodile
       *[other] { $n-word } { noun-crocodile.agreeing }
    }

noun-giraffe = girafe
    .gender = f
    .plural = girafes
    .a = une girafe
    .the = la girafe
    .of-plural = de girafes
    .agreeing = { $n ->
        [one] girafe
       *[other] girafes
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n ->
        [1] une girafe
       *[other] { $n-word } { noun-giraffe.agreeing }
    }

noun-snail = escargot
    .gender = m
    .plural = escargots
    .a = un escargot
    .the = l'escargot
    .of-plural = d'escargots
    .agreeing = { $n ->
        [one] escargot
       *[other] escargots
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n ->
        [1] un escargot
       *[other] { $n-word } { noun-snail.agreeing }
    }

noun-unicorn = licorne
    .gender = f
    .plural = licornes
    .a = une licorne
    .the = la licorne
    .of-plural = de licornes
    .agreeing = { $n ->
        [one] licorne
       *[other] licornes
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n ->
        [1] une licorne
       *[other] { $n-word } { noun-unicorn.agreeing }
    }

noun-chameleon = caméléon
    .gender = m
    .plural = caméléons
    .a = un caméléon
    .the = le caméléon
    .of-plural = de caméléons
    .agreeing = { $n ->
        [one] caméléon
       *[other] caméléons
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n ->
        [1] un caméléon
       *[other] { $n-word } { noun-chameleon.agreeing }
    }

noun-alien = martien
    .gender = m
    .plural = martiens
    .a = un martien
    .the = le martien
    .of-plural = de martiens
    .agreeing = { $n ->
        [one] martien
       *[other] martiens
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n ->
        [1] un martien
       *[other] { $n-word } { noun-alien.agreeing }
    }

noun-boat = barque
    .gender = f
    .plural = barques
    .a = une barque
    .the = la barque
    .of-plural = de barques
    .agreeing = { $n ->
        [one] barque
       *[other] barques
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n ->
        [1] une barque
       *[other] { $n-word } { noun-boat.agreeing }
    }

noun-raft = radeau
    .gender = m
    .plural = radeaux
    .a = un radeau
    .the = le radeau
    .of-plural = de radeaux
    .agreeing = { $n ->
        [one] radeau
       *[other] radeaux
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n ->
        [1] un radeau
       *[other] { $n-word } { noun-raft.agreeing }
    }

noun-canoe = canoë
    .gender = m
    .plural = canoës
    .a = un canoë
    .the = le canoë
    .of-plural = de canoës
    .agreeing = { $n ->
        [one] canoë
       *[other] canoës
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n ->
        [1] un canoë
       *[other] { $n-word } { noun-canoe.agreeing }
    }

noun-ship = navire
    .gender = m
    .plural = navires
    .a = un navire
    .the = le navire
    .of-plural = de navires
    .agreeing = { $n ->
        [one] navire
       *[other] navires
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n ->
        [1] un navire
       *[other] { $n-word } { noun-ship.agreeing }
    }

noun-rocket = fusée
    .gender = f
    .plural = fusées
    .a = une fusée
    .the = la fusée
    .of-plural = de fusées
    .agreeing = { $n ->
        [one] fusée
       *[other] fusées
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n ->
        [1] une fusée
       *[other] { $n-word } { noun-rocket.agreeing }
    }

noun-red-chameleon = caméléon rouge
    .gender = m
    .plural = caméléons rouges
    .a = un caméléon rouge
    .the = le caméléon rouge
    .of-plural = de caméléons rouges
    .agreeing = { $n ->
        [one] caméléon rouge
       *[other] caméléons rouges
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n ->
        [1] un caméléon rouge
       *[other] { $n-word } { noun-red-chameleon.agreeing }
    }

noun-green-chameleon = caméléon vert
    .gender = m
    .plural = caméléons verts
    .a = un caméléon vert
    .the = le caméléon vert
    .of-plural = de caméléons verts
    .agreeing = { $n ->
        [one] caméléon vert
       *[other] caméléons verts
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n ->
        [1] un caméléon vert
       *[other] { $n-word } { noun-green-chameleon.agreeing }
    }

noun-blue-chameleon = caméléon bleu
    .gender = m
    .plural = caméléons bleus
    .a = un caméléon bleu
    .the = le caméléon bleu
    .of-plural = de caméléons bleus
    .agreeing = { $n ->
        [one] caméléon bleu
       *[other] caméléons bleus
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n ->
        [1] un caméléon bleu
       *[other] { $n-word } { noun-blue-chameleon.agreeing }
    }
