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
