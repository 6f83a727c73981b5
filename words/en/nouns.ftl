### The nouns. $n is how many there are.

noun-goat = goat
    .plural = goats
    .a = a goat
    .the = the goat
    .agreeing = { $n ->
        [one] goat
       *[other] goats
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n-word } { noun-goat.agreeing }

noun-wolf = wolf
    .plural = wolves
    .a = a wolf
    .the = the wolf
    .agreeing = { $n ->
        [one] wolf
       *[other] wolves
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n-word } { noun-wolf.agreeing }

noun-lion = lion
    .plural = lions
    .a = a lion
    .the = the lion
    .agreeing = { $n ->
        [one] lion
       *[other] lions
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n-word } { noun-lion.agreeing }

noun-chicken = chicken
    .plural = chickens
    .a = a chicken
    .the = the chicken
    .agreeing = { $n ->
        [one] chicken
       *[other] chickens
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n-word } { noun-chicken.agreeing }

noun-hen = hen
    .gender = f
    .plural = hens
    .a = a hen
    .the = the hen
    .agreeing = { $n ->
        [one] hen
       *[other] hens
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n-word } { noun-hen.agreeing }

noun-cabbage = cabbage
    .plural = cabbages
    .a = a cabbage
    .the = the cabbage
    .agreeing = { $n ->
        [one] cabbage
       *[other] cabbages
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n-word } { noun-cabbage.agreeing }

noun-seat = seat
    .plural = seats
    .a = a seat
    .the = the seat
    .agreeing = { $n ->
        [one] seat
       *[other] seats
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n-word } { noun-seat.agreeing }

noun-forest = forest
    .plural = forests
    .a = a forest
    .the = the forest
    .agreeing = { $n ->
        [one] forest
       *[other] forests
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n-word } { noun-forest.agreeing }

noun-hare = hare
    .plural = hares
    .a = a hare
    .the = the hare
    .agreeing = { $n ->
        [one] hare
       *[other] hares
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n-word } { noun-hare.agreeing }

noun-fox = fox
    .plural = foxes
    .a = a fox
    .the = the fox
    .agreeing = { $n ->
        [one] fox
       *[other] foxes
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n-word } { noun-fox.agreeing }

noun-badger = badger
    .plural = badgers
    .a = a badger
    .the = the badger
    .agreeing = { $n ->
        [one] badger
       *[other] badgers
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n-word } { noun-badger.agreeing }

noun-tortoise = tortoise
    .plural = tortoises
    .a = a tortoise
    .the = the tortoise
    .agreeing = { $n ->
        [one] tortoise
       *[other] tortoises
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n-word } { noun-tortoise.agreeing }

noun-robot = robot
    .plural = robots
    .a = a robot
    .the = the robot
    .agreeing = { $n ->
        [one] robot
       *[other] robots
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n-word } { noun-robot.agreeing }

noun-doll = doll
    .plural = dolls
    .a = a doll
    .the = the doll
    .agreeing = { $n ->
        [one] doll
       *[other] dolls
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n-word } { noun-doll.agreeing }

noun-dinosaur = dinosaur
    .plural = dinosaurs
    .a = a dinosaur
    .the = the dinosaur
    .agreeing = { $n ->
        [one] dinosaur
       *[other] dinosaurs
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n-word } { noun-dinosaur.agreeing }

noun-piglet = piglet
    .plural = piglets
    .a = a piglet
    .the = the piglet
    .agreeing = { $n ->
        [one] piglet
       *[other] piglets
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n-word } { noun-piglet.agreeing }

noun-bear = bear
    .plural = bears
    .a = a bear
    .the = the bear
    .agreeing = { $n ->
        [one] bear
       *[other] bears
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n-word } { noun-bear.agreeing }

noun-cub = cub
    .plural = cubs
    .a = a cub
    .the = the cub
    .agreeing = { $n ->
        [one] cub
       *[other] cubs
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n-word } { noun-cub.agreeing }

noun-mouse = mouse
    .plural = mice
    .a = a mouse
    .the = the mouse
    .agreeing = { $n ->
        [one] mouse
       *[other] mice
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n-word } { noun-mouse.agreeing }

noun-cat = cat
    .plural = cats
    .a = a cat
    .the = the cat
    .agreeing = { $n ->
        [one] cat
       *[other] cats
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n-word } { noun-cat.agreeing }

noun-dog = dog
    .plural = dogs
    .a = a dog
    .the = the dog
    .agreeing = { $n ->
        [one] dog
       *[other] dogs
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n-word } { noun-dog.agreeing }

noun-kitten = kitten
    .plural = kittens
    .a = a kitten
    .the = the kitten
    .agreeing = { $n ->
        [one] kitten
       *[other] kittens
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n-word } { noun-kitten.agreeing }

noun-puppy = puppy
    .plural = puppies
    .a = a puppy
    .the = the puppy
    .agreeing = { $n ->
        [one] puppy
       *[other] puppies
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n-word } { noun-puppy.agreeing }

noun-farmer = farmer
    .gender = f
    .plural = farmers
    .a = a farmer
    .the = the farmer
    .agreeing = { $n ->
        [one] farmer
       *[other] farmers
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n-word } { noun-farmer.agreeing }

noun-dragon = dragon
    .plural = dragons
    .a = a dragon
    .the = the dragon
    .agreeing = { $n ->
        [one] dragon
       *[other] dragons
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n-word } { noun-dragon.agreeing }

# A name from a user's file. $begins is its first word, or capital for a person's name. $plural is
# the file's plural or else the name, to which $ending adds an s. $english_plural and $indefinite
# are English. $vowel is yes where French elides. $article is the file's, or none. $gender is m, f, n
# or unknown, and $declension is the same but unknown for a person.
noun-named = { $name }
    .the = { $begins ->
        [capital] { $name }
        [the] { $name }
        [a] { $name }
        [an] { $name }
        [some] { $name }
        [my] { $name }
        [your] { $name }
        [his] { $name }
        [her] { $name }
        [its] { $name }
        [our] { $name }
        [their] { $name }
       *[other] the { $name }
    }
    .plural = { $english_plural }
    .agreeing = { $n ->
        [one] { $name }
       *[other] { noun-named.plural }
    }
    .counted = { $n } { noun-named.agreeing }
    .told = { $n-word } { noun-named.agreeing }
    .a = { $indefinite ->
        [none] { $name }
       *[other] { $indefinite } { $name }
    }

# A traveller whom a file calls "me".
noun-child = child
    .plural = children
    .a = a child
    .the = the child
    .agreeing = { $n ->
        [one] child
       *[other] children
    }
    .counted = { $n } { noun-child.agreeing }
    .told = { $n-word } { noun-child.agreeing }

noun-owl = owl
    .plural = owls
    .a = an owl
    .the = the owl
    .agreeing = { $n ->
        [one] owl
       *[other] owls
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n-word } { noun-owl.agreeing }

noun-frog = frog
    .plural = frogs
    .a = a frog
    .the = the frog
    .agreeing = { $n ->
        [one] frog
       *[other] frogs
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n-word } { noun-frog.agreeing }

noun-duck = duck
    .plural = ducks
    .a = a duck
    .the = the duck
    .agreeing = { $n ->
        [one] duck
       *[other] ducks
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n-word } { noun-duck.agreeing }

noun-sheep = sheep
    .plural = sheep
    .a = a sheep
    .the = the sheep
    .agreeing = { $n ->
        [one] sheep
       *[other] sheep
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n-word } { noun-sheep.agreeing }

noun-cow = cow
    .plural = cows
    .a = a cow
    .the = the cow
    .agreeing = { $n ->
        [one] cow
       *[other] cows
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n-word } { noun-cow.agreeing }

noun-pony = pony
    .plural = ponies
    .a = a pony
    .the = the pony
    .agreeing = { $n ->
        [one] pony
       *[other] ponies
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n-word } { noun-pony.agreeing }

noun-elephant = elephant
    .plural = elephants
    .a = an elephant
    .the = the elephant
    .agreeing = { $n ->
        [one] elephant
       *[other] elephants
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n-word } { noun-elephant.agreeing }

noun-monkey = monkey
    .plural = monkeys
    .a = a monkey
    .the = the monkey
    .agreeing = { $n ->
        [one] monkey
       *[other] monkeys
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n-word } { noun-monkey.agreeing }

noun-penguin = penguin
    .plural = penguins
    .a = a penguin
    .the = the penguin
    .agreeing = { $n ->
        [one] penguin
       *[other] penguins
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n-word } { noun-penguin.agreeing }

noun-hedgehog = hedgehog
    .plural = hedgehogs
    .a = a hedgehog
    .the = the hedgehog
    .agreeing = { $n ->
        [one] hedgehog
       *[other] hedgehogs
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n-word } { noun-hedgehog.agreeing }

noun-squirrel = squirrel
    .plural = squirrels
    .a = a squirrel
    .the = the squirrel
    .agreeing = { $n ->
        [one] squirrel
       *[other] squirrels
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n-word } { noun-squirrel.agreeing }

noun-deer = deer
    .plural = deer
    .a = a deer
    .the = the deer
    .agreeing = { $n ->
        [one] deer
       *[other] deer
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n-word } { noun-deer.agreeing }

noun-crocodile = crocodile
    .plural = crocodiles
    .a = a crocodile
    .the = the crocodile
    .agreeing = { $n ->
        [one] crocodile
       *[other] crocodiles
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n-word } { noun-crocodile.agreeing }

noun-giraffe = giraffe
    .plural = giraffes
    .a = a giraffe
    .the = the giraffe
    .agreeing = { $n ->
        [one] giraffe
       *[other] giraffes
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n-word } { noun-giraffe.agreeing }

noun-snail = snail
    .plural = snails
    .a = a snail
    .the = the snail
    .agreeing = { $n ->
        [one] snail
       *[other] snails
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n-word } { noun-snail.agreeing }

noun-unicorn = unicorn
    .plural = unicorns
    .a = a unicorn
    .the = the unicorn
    .agreeing = { $n ->
        [one] unicorn
       *[other] unicorns
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n-word } { noun-unicorn.agreeing }

noun-chameleon = chameleon
    .plural = chameleons
    .a = a chameleon
    .the = the chameleon
    .agreeing = { $n ->
        [one] chameleon
       *[other] chameleons
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n-word } { noun-chameleon.agreeing }

noun-alien = alien
    .plural = aliens
    .a = an alien
    .the = the alien
    .agreeing = { $n ->
        [one] alien
       *[other] aliens
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n-word } { noun-alien.agreeing }

noun-boat = boat
    .plural = boats
    .a = a boat
    .the = the boat
    .agreeing = { $n ->
        [one] boat
       *[other] boats
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n-word } { noun-boat.agreeing }

noun-raft = raft
    .plural = rafts
    .a = a raft
    .the = the raft
    .agreeing = { $n ->
        [one] raft
       *[other] rafts
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n-word } { noun-raft.agreeing }

noun-canoe = canoe
    .plural = canoes
    .a = a canoe
    .the = the canoe
    .agreeing = { $n ->
        [one] canoe
       *[other] canoes
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n-word } { noun-canoe.agreeing }

noun-ship = ship
    .plural = ships
    .a = a ship
    .the = the ship
    .agreeing = { $n ->
        [one] ship
       *[other] ships
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n-word } { noun-ship.agreeing }

noun-rocket = rocket
    .plural = rockets
    .a = a rocket
    .the = the rocket
    .agreeing = { $n ->
        [one] rocket
       *[other] rockets
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n-word } { noun-rocket.agreeing }

noun-red-chameleon = red chameleon
    .plural = red chameleons
    .a = a red chameleon
    .the = the red chameleon
    .agreeing = { $n ->
        [one] red chameleon
       *[other] red chameleons
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n-word } { noun-red-chameleon.agreeing }

noun-green-chameleon = green chameleon
    .plural = green chameleons
    .a = a green chameleon
    .the = the green chameleon
    .agreeing = { $n ->
        [one] green chameleon
       *[other] green chameleons
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n-word } { noun-green-chameleon.agreeing }

noun-blue-chameleon = blue chameleon
    .plural = blue chameleons
    .a = a blue chameleon
    .the = the blue chameleon
    .agreeing = { $n ->
        [one] blue chameleon
       *[other] blue chameleons
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n-word } { noun-blue-chameleon.agreeing }
