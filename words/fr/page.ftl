### The web page. Each message is one line, with no variables.

## The box

page-box = La boîte
page-in-sight = À l'écran
page-back = Retour
page-up = Haut
page-down = Bas
page-select = Choisir
page-keys = Appuie sur Choisir pour lancer le conte. Au clavier : les flèches, Entrée pour Choisir, Échap pour Retour.

## Choosing

page-choose = Choisis
page-puzzle = Énigme
page-menu = Le menu
page-own-puzzle = Mon énigme
page-language = Langue
page-display = Écran
page-aloud = Lire à voix haute
page-no-voice = (ce navigateur n'a pas de voix pour cela)
page-share = Créer un lien
page-link = Un lien vers ce qui est ouvert, avec les coups déjà joués
page-print = Imprimer une fiche
page-no-puzzle = Ouvre d'abord une énigme.
page-config = Télécharger la configuration

## Inventing

page-invent = Invente une énigme
page-sample = Pars d'un exemple
page-link-puzzle = L'énigme du lien
page-draft = Mon brouillon :
page-file = Le fichier de l'énigme
page-no-mistakes = Aucune erreur.
page-watch = Regarder
page-play = Jouer
page-download = Télécharger
page-open = Ouvrir un fichier
page-replace = Remplacer l'énigme que tu as écrite ?
page-no-draft = Ce navigateur ne peut pas garder ton brouillon. Télécharge-le avant de partir.
page-real-box = Sur une vraie boîte, le fichier va dans /etc/talebox.d et la configuration dans /etc.

## The worksheet

worksheet-name = Nom
worksheet-move = Mon coup
worksheet-after = Qui est où ensuite
worksheet-answer = La solution
