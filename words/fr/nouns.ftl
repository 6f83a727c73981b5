### French: the nouns. $n is how many there are. Only a goal tells a count of none, and its
### sentences have no verb that would need a "ne".

noun-goat = chèvre
    .gender = f
    .plural = chèvres
    .a = une chèvre
    .the = la chèvre
    .the-plural = les chèvres
    .of-plural = de chèvres
    .agreeing = { $n ->
        [one] chèvre
       *[other] chèvres
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [0] plus aucune chèvre
        [1] une chèvre
       *[other] { $n-word } { noun-goat.agreeing }
    }

noun-wolf = loup
    .gender = m
    .plural = loups
    .a = un loup
    .the = le loup
    .the-plural = les loups
    .of-plural = de loups
    .agreeing = { $n ->
        [one] loup
       *[other] loups
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [0] plus aucun loup
        [1] un loup
       *[other] { $n-word } { noun-wolf.agreeing }
    }

noun-lion = lion
    .gender = m
    .plural = lions
    .a = un lion
    .the = le lion
    .the-plural = les lions
    .of-plural = de lions
    .agreeing = { $n ->
        [one] lion
       *[other] lions
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [0] plus aucun lion
        [1] un lion
       *[other] { $n-word } { noun-lion.agreeing }
    }

noun-chicken = poulet
    .gender = m
    .plural = poulets
    .a = un poulet
    .the = le poulet
    .the-plural = les poulets
    .of-plural = de poulets
    .agreeing = { $n ->
        [one] poulet
       *[other] poulets
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [0] plus aucun poulet
        [1] un poulet
       *[other] { $n-word } { noun-chicken.agreeing }
    }

noun-hen = poule
    .gender = f
    .plural = poules
    .a = une poule
    .the = la poule
    .the-plural = les poules
    .of-plural = de poules
    .agreeing = { $n ->
        [one] poule
       *[other] poules
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [0] plus aucune poule
        [1] une poule
       *[other] { $n-word } { noun-hen.agreeing }
    }

noun-cabbage = chou
    .gender = m
    .plural = choux
    .a = un chou
    .the = le chou
    .the-plural = les choux
    .of-plural = de choux
    .agreeing = { $n ->
        [one] chou
       *[other] choux
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [0] plus aucun chou
        [1] un chou
       *[other] { $n-word } { noun-cabbage.agreeing }
    }

noun-seat = place
    .gender = f
    .plural = places
    .a = une place
    .the = la place
    .the-plural = les places
    .of-plural = de places
    .agreeing = { $n ->
        [one] place
       *[other] places
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [0] plus aucune place
        [1] une place
       *[other] { $n-word } { noun-seat.agreeing }
    }

noun-forest = forêt
    .gender = f
    .plural = forêts
    .a = une forêt
    .the = la forêt
    .the-plural = les forêts
    .of-plural = de forêts
    .agreeing = { $n ->
        [one] forêt
       *[other] forêts
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [0] plus aucune forêt
        [1] une forêt
       *[other] { $n-word } { noun-forest.agreeing }
    }

noun-hare = lièvre
    .gender = m
    .plural = lièvres
    .a = un lièvre
    .the = le lièvre
    .the-plural = les lièvres
    .of-plural = de lièvres
    .agreeing = { $n ->
        [one] lièvre
       *[other] lièvres
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n ->
        [0] plus aucun lièvre
        [1] un lièvre
       *[other] { $n-word } { noun-hare.agreeing }
    }

noun-fox = renard
    .gender = m
    .plural = renards
    .a = un renard
    .the = le renard
    .the-plural = les renards
    .of-plural = de renards
    .agreeing = { $n ->
        [one] renard
       *[other] renards
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n ->
        [0] plus aucun renard
        [1] un renard
       *[other] { $n-word } { noun-fox.agreeing }
    }

noun-badger = blaireau
    .gender = m
    .plural = blaireaux
    .a = un blaireau
    .the = le blaireau
    .the-plural = les blaireaux
    .of-plural = de blaireaux
    .agreeing = { $n ->
        [one] blaireau
       *[other] blaireaux
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n ->
        [0] plus aucun blaireau
        [1] un blaireau
       *[other] { $n-word } { noun-badger.agreeing }
    }

noun-tortoise = tortue
    .gender = f
    .plural = tortues
    .a = une tortue
    .the = la tortue
    .the-plural = les tortues
    .of-plural = de tortues
    .agreeing = { $n ->
        [one] tortue
       *[other] tortues
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n ->
        [0] plus aucune tortue
        [1] une tortue
       *[other] { $n-word } { noun-tortoise.agreeing }
    }

noun-robot = robot
    .gender = m
    .plural = robots
    .a = un robot
    .the = le robot
    .the-plural = les robots
    .of-plural = de robots
    .agreeing = { $n ->
        [one] robot
       *[other] robots
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n ->
        [0] plus aucun robot
        [1] un robot
       *[other] { $n-word } { noun-robot.agreeing }
    }

noun-doll = poupée
    .gender = f
    .plural = poupées
    .a = une poupée
    .the = la poupée
    .the-plural = les poupées
    .of-plural = de poupées
    .agreeing = { $n ->
        [one] poupée
       *[other] poupées
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n ->
        [0] plus aucune poupée
        [1] une poupée
       *[other] { $n-word } { noun-doll.agreeing }
    }

noun-dinosaur = dinosaure
    .gender = m
    .plural = dinosaures
    .a = un dinosaure
    .the = le dinosaure
    .the-plural = les dinosaures
    .of-plural = de dinosaures
    .agreeing = { $n ->
        [one] dinosaure
       *[other] dinosaures
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n ->
        [0] plus aucun dinosaure
        [1] un dinosaure
       *[other] { $n-word } { noun-dinosaur.agreeing }
    }

noun-piglet = porcelet
    .gender = m
    .plural = porcelets
    .a = un porcelet
    .the = le porcelet
    .the-plural = les porcelets
    .of-plural = de porcelets
    .agreeing = { $n ->
        [one] porcelet
       *[other] porcelets
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n ->
        [0] plus aucun porcelet
        [1] un porcelet
       *[other] { $n-word } { noun-piglet.agreeing }
    }

noun-bear = ours
    .gender = m
    .plural = ours
    .a = un ours
    .the = l'ours
    .the-plural = les ours
    .of-plural = d'ours
    .agreeing = { $n ->
        [one] ours
       *[other] ours
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n ->
        [0] plus aucun ours
        [1] un ours
       *[other] { $n-word } { noun-bear.agreeing }
    }

noun-cub = ourson
    .gender = m
    .plural = oursons
    .a = un ourson
    .the = l'ourson
    .the-plural = les oursons
    .of-plural = d'oursons
    .agreeing = { $n ->
        [one] ourson
       *[other] oursons
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n ->
        [0] plus aucun ourson
        [1] un ourson
       *[other] { $n-word } { noun-cub.agreeing }
    }

noun-mouse = souris
    .gender = f
    .plural = souris
    .a = une souris
    .the = la souris
    .the-plural = les souris
    .of-plural = de souris
    .agreeing = { $n ->
        [one] souris
       *[other] souris
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n ->
        [0] plus aucune souris
        [1] une souris
       *[other] { $n-word } { noun-mouse.agreeing }
    }

noun-cat = chat
    .gender = m
    .plural = chats
    .a = un chat
    .the = le chat
    .the-plural = les chats
    .of-plural = de chats
    .agreeing = { $n ->
        [one] chat
       *[other] chats
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n ->
        [0] plus aucun chat
        [1] un chat
       *[other] { $n-word } { noun-cat.agreeing }
    }

noun-dog = chien
    .gender = m
    .plural = chiens
    .a = un chien
    .the = le chien
    .the-plural = les chiens
    .of-plural = de chiens
    .agreeing = { $n ->
        [one] chien
       *[other] chiens
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n ->
        [0] plus aucun chien
        [1] un chien
       *[other] { $n-word } { noun-dog.agreeing }
    }

noun-kitten = chaton
    .gender = m
    .plural = chatons
    .a = un chaton
    .the = le chaton
    .the-plural = les chatons
    .of-plural = de chatons
    .agreeing = { $n ->
        [one] chaton
       *[other] chatons
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n ->
        [0] plus aucun chaton
        [1] un chaton
       *[other] { $n-word } { noun-kitten.agreeing }
    }

noun-puppy = chiot
    .gender = m
    .plural = chiots
    .a = un chiot
    .the = le chiot
    .the-plural = les chiots
    .of-plural = de chiots
    .agreeing = { $n ->
        [one] chiot
       *[other] chiots
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n ->
        [0] plus aucun chiot
        [1] un chiot
       *[other] { $n-word } { noun-puppy.agreeing }
    }

noun-farmer = fermière
    .gender = f
    .plural = fermières
    .a = une fermière
    .the = la fermière
    .the-plural = les fermières
    .of-plural = de fermières
    .agreeing = { $n ->
        [one] fermière
       *[other] fermières
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n ->
        [0] plus aucune fermière
        [1] une fermière
       *[other] { $n-word } { noun-farmer.agreeing }
    }

noun-dragon = dragon
    .gender = m
    .plural = dragons
    .a = un dragon
    .the = le dragon
    .the-plural = les dragons
    .of-plural = de dragons
    .agreeing = { $n ->
        [one] dragon
       *[other] dragons
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n ->
        [0] plus aucun dragon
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
        [unknown] { $n ->
            [0] plus du tout { $vowel ->
                [yes] d'{ $name }
               *[no] de { $name }
            }
           *[other] { $n } { noun-named.agreeing }
        }
       *[other] { $n ->
            [0] plus { $declension ->
                [f] aucune
               *[other] aucun
            } { $name }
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
    .the-plural = les { noun-named.plural }
    .of-plural = { $vowel ->
        [yes] d'{ noun-named.plural }
       *[no] de { noun-named.plural }
    }

noun-child = enfant
    .gender = m
    .plural = enfants
    .a = un enfant
    .the = l'enfant
    .the-plural = les enfants
    .of-plural = d'enfants
    .agreeing = { $n ->
        [one] enfant
       *[other] enfants
    }
    .counted = { $n } { noun-child.agreeing }
    .told = { $n ->
        [0] plus aucun enfant
        [1] un enfant
       *[other] { $n-word } { noun-child.agreeing }
    }

noun-owl = chouette
    .gender = f
    .plural = chouettes
    .a = une chouette
    .the = la chouette
    .the-plural = les chouettes
    .of-plural = de chouettes
    .agreeing = { $n ->
        [one] chouette
       *[other] chouettes
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n ->
        [0] plus aucune chouette
        [1] une chouette
       *[other] { $n-word } { noun-owl.agreeing }
    }

noun-frog = grenouille
    .gender = f
    .plural = grenouilles
    .a = une grenouille
    .the = la grenouille
    .the-plural = les grenouilles
    .of-plural = de grenouilles
    .agreeing = { $n ->
        [one] grenouille
       *[other] grenouilles
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n ->
        [0] plus aucune grenouille
        [1] une grenouille
       *[other] { $n-word } { noun-frog.agreeing }
    }

noun-duck = canard
    .gender = m
    .plural = canards
    .a = un canard
    .the = le canard
    .the-plural = les canards
    .of-plural = de canards
    .agreeing = { $n ->
        [one] canard
       *[other] canards
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n ->
        [0] plus aucun canard
        [1] un canard
       *[other] { $n-word } { noun-duck.agreeing }
    }

noun-sheep = mouton
    .gender = m
    .plural = moutons
    .a = un mouton
    .the = le mouton
    .the-plural = les moutons
    .of-plural = de moutons
    .agreeing = { $n ->
        [one] mouton
       *[other] moutons
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n ->
        [0] plus aucun mouton
        [1] un mouton
       *[other] { $n-word } { noun-sheep.agreeing }
    }

noun-cow = vache
    .gender = f
    .plural = vaches
    .a = une vache
    .the = la vache
    .the-plural = les vaches
    .of-plural = de vaches
    .agreeing = { $n ->
        [one] vache
       *[other] vaches
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n ->
        [0] plus aucune vache
        [1] une vache
       *[other] { $n-word } { noun-cow.agreeing }
    }

noun-pony = poney
    .gender = m
    .plural = poneys
    .a = un poney
    .the = le poney
    .the-plural = les poneys
    .of-plural = de poneys
    .agreeing = { $n ->
        [one] poney
       *[other] poneys
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n ->
        [0] plus aucun poney
        [1] un poney
       *[other] { $n-word } { noun-pony.agreeing }
    }

noun-elephant = éléphant
    .gender = m
    .plural = éléphants
    .a = un éléphant
    .the = l'éléphant
    .the-plural = les éléphants
    .of-plural = d'éléphants
    .agreeing = { $n ->
        [one] éléphant
       *[other] éléphants
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n ->
        [0] plus aucun éléphant
        [1] un éléphant
       *[other] { $n-word } { noun-elephant.agreeing }
    }

noun-monkey = singe
    .gender = m
    .plural = singes
    .a = un singe
    .the = le singe
    .the-plural = les singes
    .of-plural = de singes
    .agreeing = { $n ->
        [one] singe
       *[other] singes
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n ->
        [0] plus aucun singe
        [1] un singe
       *[other] { $n-word } { noun-monkey.agreeing }
    }

noun-penguin = manchot
    .gender = m
    .plural = manchots
    .a = un manchot
    .the = le manchot
    .the-plural = les manchots
    .of-plural = de manchots
    .agreeing = { $n ->
        [one] manchot
       *[other] manchots
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n ->
        [0] plus aucun manchot
        [1] un manchot
       *[other] { $n-word } { noun-penguin.agreeing }
    }

noun-hedgehog = hérisson
    .gender = m
    .plural = hérissons
    .a = un hérisson
    .the = le hérisson
    .the-plural = les hérissons
    .of-plural = de hérissons
    .agreeing = { $n ->
        [one] hérisson
       *[other] hérissons
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n ->
        [0] plus aucun hérisson
        [1] un hérisson
       *[other] { $n-word } { noun-hedgehog.agreeing }
    }

noun-squirrel = écureuil
    .gender = m
    .plural = écureuils
    .a = un écureuil
    .the = l'écureuil
    .the-plural = les écureuils
    .of-plural = d'écureuils
    .agreeing = { $n ->
        [one] écureuil
       *[other] écureuils
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n ->
        [0] plus aucun écureuil
        [1] un écureuil
       *[other] { $n-word } { noun-squirrel.agreeing }
    }

noun-deer = cerf
    .gender = m
    .plural = cerfs
    .a = un cerf
    .the = le cerf
    .the-plural = les cerfs
    .of-plural = de cerfs
    .agreeing = { $n ->
        [one] cerf
       *[other] cerfs
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n ->
        [0] plus aucun cerf
        [1] un cerf
       *[other] { $n-word } { noun-deer.agreeing }
    }

noun-crocodile = crocodile
    .gender = m
    .plural = crocodiles
    .a = un crocodile
    .the = le crocodile
    .the-plural = les crocodiles
    .of-plural = de crocodiles
    .agreeing = { $n ->
        [one] crocodile
       *[other] crocodiles
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n ->
        [0] plus aucun crocodile
        [1] un crocodile
       *[other] { $n-word } { noun-crocodile.agreeing }
    }

noun-giraffe = girafe
    .gender = f
    .plural = girafes
    .a = une girafe
    .the = la girafe
    .the-plural = les girafes
    .of-plural = de girafes
    .agreeing = { $n ->
        [one] girafe
       *[other] girafes
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n ->
        [0] plus aucune girafe
        [1] une girafe
       *[other] { $n-word } { noun-giraffe.agreeing }
    }

noun-snail = escargot
    .gender = m
    .plural = escargots
    .a = un escargot
    .the = l'escargot
    .the-plural = les escargots
    .of-plural = d'escargots
    .agreeing = { $n ->
        [one] escargot
       *[other] escargots
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n ->
        [0] plus aucun escargot
        [1] un escargot
       *[other] { $n-word } { noun-snail.agreeing }
    }

noun-unicorn = licorne
    .gender = f
    .plural = licornes
    .a = une licorne
    .the = la licorne
    .the-plural = les licornes
    .of-plural = de licornes
    .agreeing = { $n ->
        [one] licorne
       *[other] licornes
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n ->
        [0] plus aucune licorne
        [1] une licorne
       *[other] { $n-word } { noun-unicorn.agreeing }
    }

noun-chameleon = caméléon
    .gender = m
    .plural = caméléons
    .a = un caméléon
    .the = le caméléon
    .the-plural = les caméléons
    .of-plural = de caméléons
    .agreeing = { $n ->
        [one] caméléon
       *[other] caméléons
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n ->
        [0] plus aucun caméléon
        [1] un caméléon
       *[other] { $n-word } { noun-chameleon.agreeing }
    }

noun-alien = martien
    .gender = m
    .plural = martiens
    .a = un martien
    .the = le martien
    .the-plural = les martiens
    .of-plural = de martiens
    .agreeing = { $n ->
        [one] martien
       *[other] martiens
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n ->
        [0] plus aucun martien
        [1] un martien
       *[other] { $n-word } { noun-alien.agreeing }
    }

noun-boat = barque
    .gender = f
    .plural = barques
    .a = une barque
    .the = la barque
    .the-plural = les barques
    .of-plural = de barques
    .agreeing = { $n ->
        [one] barque
       *[other] barques
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n ->
        [0] plus aucune barque
        [1] une barque
       *[other] { $n-word } { noun-boat.agreeing }
    }

noun-raft = radeau
    .gender = m
    .plural = radeaux
    .a = un radeau
    .the = le radeau
    .the-plural = les radeaux
    .of-plural = de radeaux
    .agreeing = { $n ->
        [one] radeau
       *[other] radeaux
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n ->
        [0] plus aucun radeau
        [1] un radeau
       *[other] { $n-word } { noun-raft.agreeing }
    }

noun-canoe = canoë
    .gender = m
    .plural = canoës
    .a = un canoë
    .the = le canoë
    .the-plural = les canoës
    .of-plural = de canoës
    .agreeing = { $n ->
        [one] canoë
       *[other] canoës
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n ->
        [0] plus aucun canoë
        [1] un canoë
       *[other] { $n-word } { noun-canoe.agreeing }
    }

noun-ship = navire
    .gender = m
    .plural = navires
    .a = un navire
    .the = le navire
    .the-plural = les navires
    .of-plural = de navires
    .agreeing = { $n ->
        [one] navire
       *[other] navires
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n ->
        [0] plus aucun navire
        [1] un navire
       *[other] { $n-word } { noun-ship.agreeing }
    }

noun-rocket = fusée
    .gender = f
    .plural = fusées
    .a = une fusée
    .the = la fusée
    .the-plural = les fusées
    .of-plural = de fusées
    .agreeing = { $n ->
        [one] fusée
       *[other] fusées
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n ->
        [0] plus aucune fusée
        [1] une fusée
       *[other] { $n-word } { noun-rocket.agreeing }
    }

noun-red-chameleon = caméléon rouge
    .gender = m
    .plural = caméléons rouges
    .a = un caméléon rouge
    .the = le caméléon rouge
    .the-plural = les caméléons rouges
    .of-plural = de caméléons rouges
    .agreeing = { $n ->
        [one] caméléon rouge
       *[other] caméléons rouges
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n ->
        [0] plus aucun caméléon rouge
        [1] un caméléon rouge
       *[other] { $n-word } { noun-red-chameleon.agreeing }
    }

noun-green-chameleon = caméléon vert
    .gender = m
    .plural = caméléons verts
    .a = un caméléon vert
    .the = le caméléon vert
    .the-plural = les caméléons verts
    .of-plural = de caméléons verts
    .agreeing = { $n ->
        [one] caméléon vert
       *[other] caméléons verts
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n ->
        [0] plus aucun caméléon vert
        [1] un caméléon vert
       *[other] { $n-word } { noun-green-chameleon.agreeing }
    }

noun-blue-chameleon = caméléon bleu
    .gender = m
    .plural = caméléons bleus
    .a = un caméléon bleu
    .the = le caméléon bleu
    .the-plural = les caméléons bleus
    .of-plural = de caméléons bleus
    .agreeing = { $n ->
        [one] caméléon bleu
       *[other] caméléons bleus
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n ->
        [0] plus aucun caméléon bleu
        [1] un caméléon bleu
       *[other] { $n-word } { noun-blue-chameleon.agreeing }
    }
