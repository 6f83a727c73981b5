### What can be wrong with a puzzle file. Each follows the number of its line. $key is the key at
### fault, $heading the word in the brackets above it, and $typed what the file has.

mistake-syntax = on ne comprend pas { $typed }. { $slip ->
    [endings] Enregistre le fichier avec des fins de ligne Windows ou Unix
    [invisible] Retape la ligne, car elle contient un caractère invisible
    [heading] Commence chaque partie par une ligne entre doubles crochets, comme [[animal]]
    [curly] Utilise des guillemets droits (")
    [backslash] Écris chaque \ deux fois
    [comment] Commence un commentaire par #
   *[value] Écris nom = valeur, avec les mots entre "guillemets"
}
mistake-version = c'est la version { $typed-digits } du format, et cette Talebox lit la version { $most } : mets-la à jour

## Keys and their values

mistake-key = { $typed } ne veut rien dire ici. { $fix ->
    [crossing] C'est pour une traversée, et ceci est une forêt : supprime la ligne
    [forest] C'est pour une forêt, et ceci est une traversée : supprime la ligne
    [top] Remonte la ligne tout en haut, avant la première ligne avec [[
    [guess] Tu voulais dire { $guess } ?
   *[list] Les mots possibles sont { $all }
}
mistake-lacks = il manque à ce [[{ $heading }]] une ligne comme { $example }
mistake-heading = écris [[{ $key }]] au-dessus de chacun, avec deux crochets de chaque côté
mistake-too-many = une énigme peut avoir { $most } fois [[{ $heading }]] au plus : enlèves-en
mistake-number = { $key } doit être un nombre entier de { $least-digits } à { $most-digits }, sans guillemets
mistake-flag = { $key } doit être true ou false, sans guillemets
mistake-text = { $key } doit avoir de 1 à { $most-digits } lettres, entre "guillemets"
mistake-choice = { $key } doit être { $all }

## Names and pictures. $guess is none where no known word is near.

mistake-word = { $typed } ne peut pas être un nom : écris des lettres, sur une seule ligne
mistake-twins = il y en a deux qui s'appellent { $typed }. Donne à chacun son nom, ou gardes-en un avec count = 2
mistake-name = personne ne s'appelle { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Tu voulais dire { $guess } ?
} Les noms sont { $all }
mistake-one-name = { $key } doit être un seul nom entre "guillemets"
mistake-names = { $key } demande des noms entre guillemets, comme ["wolf", "goat"]
mistake-twice = { $typed } est deux fois dans cette liste : une seule suffit
mistake-picture = il n'y a pas d'image { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Tu voulais dire { $guess } ?
} Les images sont { $all }

## The puzzle as a whole

mistake-nobody = il n'y a personne dans cette énigme : ajoute [[animal]] pour une forêt, ou [[traveller]] pour une traversée
mistake-two-families = un fichier a [[animal]] pour une forêt ou [[traveller]] pour une traversée, mais pas les deux
mistake-one-kind = une forêt a besoin d'au moins deux sortes d'animaux : ajoute un animal
mistake-no-traveller = il n'y a personne pour traverser : il faut au moins un voyageur
mistake-no-rower = personne ne sait conduire, donc personne ne peut traverser : mets rows = true à quelqu'un
mistake-loads = il y a plus de { $most-digits } façons d'occuper les places, c'est trop pour la boîte : mets moins de places

## Rules

mistake-two-bans = une règle a never, ou never_more avec than, mais pas les deux : fais deux règles
mistake-no-names = cette règle ne parle de personne : { $key } demande des noms, comme ["wolf", "goat"]
mistake-both-sides = never_more et than demandent des noms différents
mistake-start-together = cette règle est enfreinte dès le départ, car tout le monde part du même côté. Ajoute quelqu'un qui surveille, avec unless = ["NOM"]
mistake-start-more = cette règle est enfreinte dès le départ, car tout le monde part du même côté : { $more } et seulement { $than }. Change un nombre
mistake-person = un nom propre n'a pas d'article : supprime article ou person
mistake-bridge-boat = sur un pont, il n'y a pas de barque : supprime cette ligne, ou change over

## Meals

mistake-becomes = becomes peut avoir deux noms au plus, car la forêt ne grandit jamais
mistake-goal = goal demande des noms avec leurs nombres, comme { $example }

## Pictures of one's own

mistake-picture-outside = { $typed } est hors du dossier de ce fichier : mets l'image à côté, et écris seulement son nom
mistake-picture-data = l'image de cette ligne est abîmée : supprime la ligne, ou redessine-la

## In the page's editor

mistake-at = ligne { $line-digits } : { $cause }
mistake-size = le fichier dépasse la limite de 64 Kio
verdict-solved = C'est possible, en { moves } !{ $plain ->
    [yes] { "" }
   *[no] { " " }Le mieux : { $score }.
}
verdict-impossible = Cette énigme n'a pas de solution. Regarde pour savoir pourquoi.
verdict-large = C'est trop grand pour répondre tout de suite. Regarde-la !
verdict-your-name = Comment t'appelles-tu ? Écris ton prénom, et il sera dans le conte.
verdict-unshown = La boîte ne peut pas afficher { $letter } dans { $name }, et sa voix risque de l'oublier. Écris des lettres ordinaires.
verdict-picture-missing = Il manque encore l'image { $name }, et une lettre la remplace. Ouvre aussi ce fichier.
verdict-picture-damaged = L'image de { $name } est abîmée, et une lettre la remplace.
verdict-tap-somebody = Touche ceux que ta règle concerne.
verdict-tap-a-keeper = Au départ, tout le monde est ensemble. Touche aussi quelqu'un qui surveille.
verdict-change-a-count = Au départ, tout le monde est ensemble, et ta règle est déjà enfreinte. Change « { page-count } » pour l'un d'eux.
verdict-add-another = Il manque encore quelqu'un. Touche « { page-add } ».
verdict-tap-a-rower = Personne ne peut encore traverser. Touche « { page-rows } » pour quelqu'un.
verdict-tap-a-carrier = Personne ne peut encore traverser. Touche « { page-carries } » pour quelqu'un.
verdict-fewer-seats = Il y a trop de façons de partir. Diminue « { page-seats } ».
verdict-too-many = C'est trop pour une seule énigme. Touche la croix sur une des cartes.
verdict-too-large = Ton énigme est trop grosse. Touche la croix sur un de tes dessins.
verdict-use-letters = Un nom a besoin de lettres. Écris-en un autre.
worksheet-cell = { $part }
worksheet-best = Le mieux : { $score }. D'autres coups sont tout aussi justes, s'ils respectent les règles et font aussi bien.
worksheet-idea = L'idée, au coup { $n-digits } : { $idea }.
