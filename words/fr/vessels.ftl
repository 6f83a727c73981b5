### A crossing whose vessel has a name of its own, which is $vessel. Each message takes the place of
### one about the boat, and has its variables. Those for any vessel may be said in space too.

vessel-scene = { $left_bank } : { $left } | { $right_bank } : { $right } | { $vessel } : { $boat }
vessel-go = En route !
vessel-limit = { $vessel-the } avait { seats }, et quelqu'un devait piloter.
vessel-rowers = { $who-gender ->
    [f] Seule { $who-told } savait piloter.
    [m] Seul { $who-told } savait piloter.
   *[other] Personne ne savait piloter, sauf { $who-told }.
}
vessel-nobody-rows = Personne à bord ne sait piloter.
vessel-hero = { $hero } { $kind-the } avait hâte de partir.
vessel-over-1 = Et { $vessel-the } partit, avec { $load-told } à son bord.
vessel-over-2 = En route ! { $load-told } pass{ crossing-verb } de l'autre côté.
vessel-back = Puis { $load-told } ramen{ crossing-verb } { $vessel-the }.
vessel-arrived = C'était gagné ! Après { crossings.told }, { $vessel-the } put enfin se reposer.
vessel-impossible = On eut beau chercher, avec { seats }, c'était impossible.
vessel-hero-idea = « J'ai trouvé ! » s'écria { $hero }. « Il faut plus de places dans { $vessel-the } ! »
vessel-smallest = Il fallait { seats }, pas moins.
vessel-built = On agrandit { $vessel-the }, on traversa, et tous vécurent heureux.
plot-vessel-refrain = « Un aller, puis un retour, et chacun aura son tour ! » chantait { $hero }.
plot-vessel-help-weight = « J'ai trouvé ! » s'écria { $hero }. « Nous pesons trop lourd. Il faut renforcer { $vessel-the } ! »
plot-vessel-help-rowers = « J'ai trouvé ! » s'écria { $hero }. « Tout le monde doit apprendre à piloter ! »

## Space

space-once-1 = Il était une fois deux petites planètes qui se faisaient des clins d'œil dans le noir.
space-once-2 = Tout là-haut, plus loin que le dernier nuage, deux mondes tournaient côte à côte.
space-over-1 = Trois, deux, un ! { $vessel-the } décolla, avec { $load-told } à son bord.
space-over-2 = Zoum ! { $load-told } fil{ crossing-verb } entre les étoiles.
space-back = Dans la poussière d'étoiles, { $load-told } ramen{ crossing-verb } { $vessel-the }.
space-again = Les étoiles virent passer les { $length-word } mêmes vols { more-times }.
space-best = Nul capitaine du ciel n'aurait fait plus court.
plot-space-refrain = « Trois, deux, un, on est partis, tout là-haut, vers l'infini ! » chantait { $hero }.
