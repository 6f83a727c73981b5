### French: what a tale says to the child who hears it. The English file explains each message.

plot-question-over = Qui doit traverser ?
plot-question-back = Qui doit revenir ?
plot-question-two = Qui choisis-tu ?
plot-pick = Choisis une image !
plot-choice = { $load-told } ?
plot-choice-meal = { $eater } mange { $food } ?
plot-choice-meeting = { $eater } et { $food } ?
plot-suppose = { $n ->
    [0] Et si la fermière partait seule ?
    [1] Et si on envoyait seulement { $load-told } ?
   *[other] Et si on envoyait { $load-told } ?
}
plot-suppose-meal = Et si { $eater-a } mangeait { $food-a } ?
plot-suppose-meeting = Et si { $eater-a } rencontrait { $food-a } ?
plot-try-again = « Ça valait la peine d'essayer », dit { $hero }. « Mais je crois qu'il y a mieux. »
plot-your-idea = « Oui ! Tu as trouvé ! » s'écria { $hero }. « { $because } »
plot-your-way = « Et c'est ton idée ! Il n'y en a pas de meilleure. »
plot-as-good = « Oui ! On ne peut pas faire mieux », dit { $hero }. « Et il y a encore un autre moyen. »
plot-hello = Bonjour, { $children } ! Voici une histoire.
plot-snuggle = On ferme les yeux, { $children }. Voici une histoire.
plot-question-to = { $child } ! { $question }
plot-thanks = « Merci de nous avoir accompagnés, { $children } », dit { $hero }.
plot-good-night = Maintenant, tous les animaux sont bordés et dorment bien. Bonne nuit.
plot-good-night-to = Maintenant, tous les animaux sont bordés et dorment bien. Bonne nuit, { $children }.
