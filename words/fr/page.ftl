### The web page. Each message is one line, with no variables.

## The box

page-box = La boîte
page-in-sight = À l'écran
page-back = Retour
page-up = Haut
page-down = Bas
page-select = Choisir
page-unsaved = Ce navigateur ne peut pas garder tes étoiles. Elles seront perdues quand tu quitteras la page.
page-keys = Au clavier : les flèches, Entrée pour Choisir, Échap ou Retour arrière pour Retour.
page-about = Une boîte à histoires qui résout des énigmes et en fait des contes.
page-view-play = Jouer
page-view-make = Créer
page-view-teach = En classe
page-full-screen = Plein écran
page-leave = Quitter le plein écran
page-link-cut = Ce lien a été coupé ou modifié en route, il n'a donc pas été ouvert. Demande le lien entier.
page-link-damaged = Ce lien est abîmé et n'a pas été ouvert. Il nomme quelque chose que la boîte ne connaît pas.
page-place-damaged = Le navigateur a mal retenu où tu en étais. La boîte repart du début.

## Teach

page-own-puzzle = Mon énigme
page-puzzle = Que recevra la classe ?
page-what-is-open = Ce qui est ouvert dans Jouer, avec ses coups
page-doors = Toute la boîte, depuis la première porte
page-puzzles = Énigmes
page-challenges = Défis
page-more = Plus
page-a-level = Un niveau de l'aventure
page-level = Niveau
page-another = Un autre du même genre
page-guess = Une forêt : devine qui reste
page-as-game = En jeu, à résoudre
page-as-tale = En conte, avec la solution
page-out-of-range = Écris un nombre entier dans cet intervalle :
page-mend-first = Cette énigme n'est pas encore finie. Ouvre-la dans « { page-view-make } ».
page-exhibit = Pour une exposition
page-return-after = Recommencer après tant de secondes sans personne
page-attract-after = Raconter des contes après tant de secondes sans personne
page-zero-is-never = 0 veut dire jamais.
page-preview = Ce qu'ils verront d'abord
page-try = L'essayer comme un élève
page-the-link = Le lien
page-copy = Copier
page-copied = Le lien est copié.
page-copy-by-hand = Le navigateur a refusé de le copier. Il est sélectionné : copie-le toi-même.
page-code = Un code QR du lien
page-no-code = Ce lien est trop long pour un code QR.
page-address = L'adresse de la page sur le web
page-address-why = Cette page est un fichier sur ton appareil : un lien vers elle ne marcherait pour personne d'autre. Mets le fichier sur un site, celui de l'école par exemple, et écris son adresse ici. Ou copie le fichier sur chaque appareil, et fais ouvrir l'énigme dans { menu-puzzles }.
page-address-wrong = Écris l'adresse entière, avec https:// au début et sans mot de passe.
page-worksheet = La fiche
page-lessons = Trois séances de 45 minutes (en anglais)
page-build = Une vraie boîte
page-display = Sa carte ou son écran, que Jouer montre aussi
page-wired = câblé par toi
page-config-place = Sur la carte SD, ce fichier va dans le dossier talebox du disque bootfs, à la place du talebox.toml qui s'y trouve.
page-no-buttons = Cette carte n'a pas de boutons, alors la boîte raconte toute seule.
page-language = Langue
page-aloud = Lire à voix haute
page-no-voice = Ce navigateur n'a pas de voix pour cette langue, il n'y a donc que des bruitages.
page-print = Imprimer une fiche
page-no-puzzle = Ouvre d'abord une énigme.
page-config = Télécharger la configuration

## Make

page-drafts = Mes énigmes
page-sample = Exemples
page-discard = Jeter
page-hand-out = Envoyer ou imprimer
page-puzzle-place = Sur la carte SD d'une boîte, le fichier va dans le dossier talebox/puzzles.
page-file = Le fichier de l'énigme
page-no-mistakes = Aucune erreur.
page-watch = Regarder
page-play = Jouer
page-download = Télécharger
page-open = Ouvrir un fichier
page-no-draft = Ce navigateur ne peut pas garder ton brouillon. Télécharge-le avant de partir.

## The worksheet

worksheet-name = Nom
worksheet-move = Mon coup
worksheet-answer = La solution
worksheet-start = Au départ
worksheet-minutes = Minutes en tout
worksheet-guess = Mon idée
worksheet-left = Qui reste
worksheet-rule = La règle : si un troupeau est impair et les autres pairs, ou l'inverse, c'est lui qui reste. S'ils sont tous pairs ou tous impairs, chacun peut rester, mais le plus grand laisse le plus d'animaux. Chaque repas change chaque nombre de un, donc deux troupeaux ne peuvent disparaître ensemble que s'ils sont tous deux pairs ou tous deux impairs.
worksheet-too-long = Cette énigme demande plus de 100 coups, c'est trop pour une fiche. Choisis des nombres plus petits.

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Images
page-as-text = Texte
page-afresh = Nouvelle énigme
page-undo = Annuler
page-no-form = Les images ne peuvent pas réparer ça. Touche « { page-as-text } » pour voir l'erreur, ou touche « { page-undo } ».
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
