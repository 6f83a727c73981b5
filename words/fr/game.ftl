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
advice-runs-out = Comment faire disparaître { $kind-the-plural } au plus vite ?
advice-every-turn = Pour { $kind-the-plural }, ce sera le plus long. Leur nombre peut-il baisser à chaque tour ?
advice-enough-already = Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }. Quand en auras-tu assez ?
advice-two-at-once = Peux-tu en faire partir deux d'un coup ?
advice-save-for-later = Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }. Si tu en gardais pour ça ?
advice-make-anew = Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }. Le sortilège peut-il en créer ?
advice-undo = Il y avait mieux à faire. Annule { moves } !
