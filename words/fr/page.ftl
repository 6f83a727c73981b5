### The web page. Each message is one line, with no variables.

## The box

page-box = La boîte
page-in-sight = À l'écran
page-back = Retour
page-up = Haut
page-down = Bas
page-select = Choisir
page-unsaved = Ce navigateur ne peut pas garder tes étoiles. Elles seront perdues quand tu quitteras la page.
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
page-no-draft = Ce navigateur ne peut pas garder ton brouillon. Télécharge-le avant de partir.
page-real-box = Sur une vraie boîte, le fichier va dans /etc/talebox.d et la configuration dans /etc.

## The worksheet

worksheet-name = Nom
worksheet-move = Mon coup
worksheet-after = Qui est où ensuite
worksheet-answer = La solution

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Images
page-as-text = Texte
page-afresh = Nouvelle énigme
page-undo = Annuler
page-no-form = Les images reviendront quand le texte sera corrigé.
page-title = Titre
page-where = Où ?
page-water = Une rivière
page-bridge = Un pont
page-space = L'espace
page-wood = Une forêt magique
page-vessel = On voyage en
page-other-vessel = ou en
page-seats = Combien à la fois
page-most-minutes = Minutes en tout
page-most-weight = Poids maximal
page-no-limit = libre
page-who = Qui ?
page-add = Ajouter quelqu'un
page-add-first = Ajoute quelqu'un à ton énigme.
page-name = Nom
page-name-taken = Quelqu'un porte déjà ce nom. Choisis-en un autre.
page-name-empty = Écris un nom.
page-new-name = gribouille
page-picture = Changer l'image
page-remove = Enlever
page-count = Combien
page-minutes = Minutes
page-weight = Poids
page-rows = Sait piloter
page-carries = Peut porter la lanterne
page-goal = À la fin, il en faut
page-person = Un prénom
page-people = Fille Garçon Maman Papa Mamie Papy Bébé
page-skin = Peau
page-hair = Cheveux
page-articles = le la
page-rules = Règles
page-add-never = Jamais ensemble
page-add-without = Jamais sans
page-add-more = Jamais plus que
page-add-meal = Quand deux se croisent
page-never = Ne jamais laisser ensemble
page-never-one = Ne jamais laisser
page-unless = sauf si l'un de ceux-ci est là
page-never-more = Jamais plus de ceux-ci
page-than = que de ceux-là
page-in-boat = En chemin aussi
page-eater = Quand celui-ci
page-food = mange ou rencontre celui-là,
page-first-left = il reste
page-second-left = et aussi
page-nobody = personne
page-draw = Dessiner
page-photo = Photo d'un dessin
page-pad = Dessine ici, le nez vers la droite
page-pens = noir rouge orange jaune vert bleu violet rose marron gomme
page-wipe = Effacer
page-done = Fini
page-cancel = Fermer
page-photo-large = Cette image est trop grande. Elle peut faire 32 Mo et 52 mégapixels.
page-photo-blank = On ne voit aucun dessin. Prends un feutre foncé ou vif.
page-photo-broken = Ce n'est ni un PNG ni un JPEG, ou le fichier est abîmé.
page-photo-unused = L'énigme n'utilise pas cette image.
page-not-a-puzzle = Un fichier d'énigme est un texte en UTF-8, de 64 Kio au plus.
page-aim = Le but est qu'il en reste le plus possible à la fin. Pour un autre but, choisis combien il doit en rester.
