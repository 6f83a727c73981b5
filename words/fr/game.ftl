### French: the game. A label must fit its place, which the tests check.

## The path and the album

menu-game = Aventure
players-title = Qui joue ?
path-level = Niveau { $n }
path-making = Nouveau niveau
album-title = Album
album-count = { $n } sur { $all }
stars = { $n ->
    [one] { $n-figure-f } étoile
   *[other] { $n-figure-f } étoiles
}

## Playing by picture

play-row = On rame !
play-walk = On traverse !
play-unload = { $kind } : descendre
play-weight = Ensemble, ils pèsent { $n } au plus.
play-minutes = On avance au pas du plus lent.
result-next = Suivant
result-again = Encore
result-tale = Le conte
result-why = Pourquoi ?
result-record = record : { $best }
result-is-best = Imbattable !
result-gift = Nouveau dans ton album : { $animal } !

## Guessing

menu-guess = Devine qui reste
guess-question = Qui va rester ?
guess-right = Bien deviné !
guess-wrong = Pas cette fois.
guess-entry = { $herds-counted }. À la fin : { $left }
guess-secret = Tu as le secret ?
hint-not-yet = non
hint-show-me = voir

## Forgetting a player

grown-ups-forget = Effacer : { $player }
forget-question = Effacer { $player } ?
forget-code = Fais { $code } : { $dialled }
hint-keep = non
hint-forget = effacer

## The titles of levels

level-river-1 = Le gué des brumes
level-river-2 = Le lac aux canards
level-river-3 = Le gué qui tangue
level-river-4 = Le ruisseau endormi
level-river-5 = La rivière d'argent
level-river-6 = Le ruisseau bavard

level-bridge-1 = Le pont qui craque
level-bridge-2 = Le pont des lucioles
level-bridge-3 = Le pont de la lune
level-bridge-4 = Le pont moussu
level-bridge-5 = Le pont qui danse
level-bridge-6 = La petite lanterne

level-forest-1 = Le bois des guilis
level-forest-2 = Le val des girolles
level-forest-3 = Le bois qui murmure
level-forest-4 = La forêt du hoquet
level-forest-5 = Le bois des mûres
level-forest-6 = Les pins endormis

## The titles of levels in space

level-space-1 = La lune en fromage
level-space-2 = La comète lente
level-space-3 = Poussière d'étoiles
advice-quick-back = Quelqu'un doit revenir. Qui est le plus rapide ?
advice-slow-together = Qui sont les deux plus lents ? Peuvent-ils partir ensemble ?
advice-taken-back = Qui ne doit pas rester ensemble ? Peut-on en ramener un ?
advice-someone-waits = Qui fera le retour ? Un ami peut-il déjà attendre là-bas ?
advice-runs-out = Comment y arriver au plus vite ?
advice-every-turn = Pour { $kind-the-plural }, ce sera le plus long. Leur nombre peut-il baisser à chaque tour ?
advice-enough-already = Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }. Quand en auras-tu assez ?
advice-two-at-once = Peux-tu en faire partir deux d'un coup ?
advice-save-for-later = Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }. Si tu en gardais pour ça ?
advice-make-anew = Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }. Le sortilège peut-il en créer ?
advice-undo = Il y avait mieux à faire. Annule { moves } !
idea-name = { $reason ->
    [quick-back] Le plus rapide revient
    [runs-out] Vite, arrêter le sort
    [taken-back] Ramener quelqu'un
    [save-for-later] En garder pour après
    [slow-together] Les lents vont ensemble
    [someone-waits] Un ami attend
    [every-turn] Chaque tour compte
    [enough-already] Assez, c'est assez
    [must-go] Certains doivent partir
    [two-at-once] Deux d'un coup
   *[make-anew] Créer ce qui manque
}
idea-lesson = { $reason ->
    [quick-back] Fais revenir le plus rapide. Ainsi, le retour prend le moins de temps !
    [runs-out] Chaque repas coûte un animal. Cherche qui doit disparaître pour arrêter le sort, et n'en crée plus !
    [taken-back] Si deux ne peuvent pas rester ensemble, ramènes-en un. Il retraversera plus tard !
    [save-for-later] Il faut parfois un animal pour en faire partir un autre. Ne t'en sers pas trop tôt !
    [slow-together] Fais partir les deux plus lents ensemble. Ainsi, tu ne les attends qu'une fois !
    [someone-waits] Laisse d'abord un ami léger ou rapide de l'autre côté. C'est lui qui fera le retour !
    [every-turn] Cherche qui mettra le plus de temps à disparaître, et enlèves-en un à chaque tour !
    [enough-already] Ne crée que les aides dont tu as besoin. Celles en trop devront partir aussi !
    [must-go] Une espèce ne peut jamais rester à la fin, même nombreuse. Trouve-la, et fais-la partir !
    [two-at-once] Si deux espèces doivent disparaître, fais-les se rencontrer. Les deux partent d'un coup !
   *[make-anew] S'il te faut un animal pour en faire partir un autre, laisse le sort le créer !
}
result-idea = L'idée : { $idea } !
result-mend = Où est l'erreur ?
result-had-help = Refais-le sans aide, et la troisième étoile est à toi.
path-challenge = Une énigme en plus ! Joue-la, ou passe ton chemin.
land-welcome = { $land ->
    [meadow] En route pour une fête dans les étoiles ! Allons d'abord chercher la vache, au bout du pré.
    [autumn] Cric, crac, le Bois Doré ! Le blaireau nous attend tout au bout.
    [snow] Brrr, les Monts Enneigés ! Le pingouin nous attend de l'autre côté.
    [shore] Plouf, la Plage du Soleil ! Le singe nous attend sous le dernier palmier.
   *[space] Trois, deux, un, décollage ! Le petit extraterrestre nous attend pour la fête.
}
land-met = { $land ->
    [meadow] « Meuh, vous voilà ! J'apporte le gâteau. Et voici ce que tu as découvert : »
    [autumn] « Une fête ? Alors j'apporte les lampions. Et voici ce que tu as découvert : »
    [snow] « Enfin ! J'apporte les glaces. Et voici ce que tu as découvert : »
    [shore] « Hou hou, attendez-moi ! J'apporte mon tambour. Et voici ce que tu as découvert : »
   *[space] « Bip bip ! Tout ce chemin pour moi ? Et voici ce que tu as découvert : »
}
land-finale = Un gâteau, des lampions, des glaces et un tambour ! Tous ont dansé dans les étoiles, et c'est grâce à toi.
land-onward = On refait une fête ? Le chemin continue, et ses énigmes sont plus malignes !
play-chairs = { $n ->
    [one] Garde un animal pour la chaise de la fête !
   *[other] Il y a { $n } chaises à la fête. Garde un animal pour chacune !
}
result-chairs-filled = Toutes les chaises sont prises !
result-chairs-empty = { $n ->
    [one] Oh ! Il reste une chaise vide.
   *[other] Oh ! Il reste { $n } chaises vides.
}
play-picked = { $who-told }.
play-and-also = { $first } { $last }
play-takes = Il lui faut { minutes }.
play-weighs = Pèse { $n }.
play-can-row = Sait ramer.
play-can-carry = Peut porter la lanterne.
play-can-steer = Sait piloter.
guide-hello = Bonjour, je te guide ! Appuie sur ce bouton.
guide-load = Ce bouton met un animal dans la barque.
guide-go-back-alone = Un seul suffit ! Ce bouton mène à la flèche.
guide-choose = À toi ! Ce bouton choisit ce qui est allumé.
guide-next = Ce bouton déplace la lumière. Essaie !
guide-lamp = Ce bouton mène à l'ampoule des indices.
guide-blocks = Les lents usent plus de cubes de temps. Traverse avant la fin !
guide-spell = Ce bois est sous un sortilège. Chaque repas coûte un animal, et le sort ne s'arrête que si personne ne peut manger.
guide-numbers = Maintenant, le temps est un nombre. L'horloge le compte, et l'étoile montre le meilleur.
guide-out-of-time = Le temps est écoulé ! Continue pour une étoile, ou reviens avec la flèche courbe.
guide-too-few = Il n'y en a plus assez pour les chaises ! La flèche courbe annule un repas.
guide-been-here = On est déjà passés par là. On demande un indice ?
guide-lead = Je te montre ! Appuie juste sur ce bouton.
guide-slip = L'erreur était ici : { $move }.
guide-nudge = Un indice ?
guide-leave = Appuie encore !
together-title = Ensemble
together-question = Qui joue aussi ?
together-alone = Moi, c'est tout
play-turn = À toi, { $player } !
