### Spanish: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n-figure-m } viaje
   *[other] { $n-figure-m } viajes
}
    .told = { $n ->
        [one] un viaje
       *[other] { $n-word-m } viajes
    }
seats = { $n ->
    [one] una plaza
   *[other] { $n-word-f } plazas
}
bank-left = izquierda
    .the = la orilla izquierda
bank-right = derecha
    .the = la orilla derecha
bank-near = aquí
    .the = esta orilla
bank-far = allí
    .the = la otra orilla
crossing-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | barca: { $boat }

## Play

crossing-goal = ¡Pásalos a todos con el menor número de viajes!
crossing-choice = { $load }
crossing-choice-rowed = llevar { $load }
crossing-choice-alone = remar sola
crossing-not-here = No están todos en este lado.

## The opening

crossing-once-1 = Érase una vez un río tan hondo que nadie hacía pie.
crossing-once-2 = Había una vez un río que se había tragado sus puentes.
crossing-once-3 = Hace mucho tiempo había un río frío como el hielo.
crossing-once-4 = En un país lejano, un río iba cantando hacia el mar.

crossing-hero-1 = En el grupo había { $kind-a } { kind-called } { $hero }.
crossing-hero-2 = Allí estaba { $hero }, { $kind-a } que nunca había ido en barca.
crossing-hero-3 = No pierdas de vista a { $kind-a } { kind-called } { $hero }.

crossing-hero-only-1 = { $kind-the } se llamaba { $hero }.
crossing-hero-only-2 = { $kind-the } se llamaba { $hero }, y no le gustaba nada mojarse.

## The crossings

# The ending of a verb in -ar whose subject is the load.
crossing-verb = { $n ->
    [one] ó
   *[other] aron
}

crossing-over-1 = { $load-told } rem{ crossing-verb } hasta { $to-the }.
crossing-over-2 = ¡Chof, chof! La barca cruzó con { $load-told }.
crossing-over-3 = Esquivando a los patos, { $load-told } cruz{ crossing-verb } el río.
crossing-over-4 = Entre los nenúfares, { $load-told } pas{ crossing-verb } al otro lado.

crossing-back-1 = { $load-told } regres{ crossing-verb } con la barca.
crossing-back-2 = Rema que te rema, regres{ crossing-verb } { $load-told }.
crossing-back-3 = La barca volvió con { $load-told }.

crossing-rowed-over-1 = La granjera llevó { $load-told-object } al otro lado.
crossing-rowed-over-2 = ¡Chof, chof! La granjera cruzó con { $load-told }.
crossing-rowed-over-3 = Y allá fue la granjera con { $load-told }.

crossing-rowed-back-1 = ¡Y la granjera volvió con { $load-told }!
crossing-rowed-back-2 = La granjera dio media vuelta y regresó con { $load-told }.

crossing-alone-back-1 = La granjera volvió sola.
crossing-alone-back-2 = La granjera regresó sola, silbando.
crossing-alone-back-3 = La granjera volvió sin más compañía que el viento.

crossing-alone-over = La granjera cruzó sola.

crossing-again-1 = Los { $length-word } últimos viajes se repitieron { more-times }.
crossing-again-2 = ¡De acá para allá! Hicieron los mismos { $length-word } viajes { more-times }.
crossing-again-3 = Una garza los vio hacer los mismos { $length-word } viajes { more-times }.

## Turning points

crossing-last-1 = ¡Ya solo faltaba un viaje!
crossing-last-2 = Y por fin llegó el último viaje.

## The ending

crossing-already = El deseo ya estaba cumplido, así que la barca ni se movió.

crossing-arrived-1 = Y así, en { crossings.told }, todo el mundo llegó sin un rasguño.
crossing-arrived-2 = Después de { crossings.told }, la barca pudo descansar.

crossing-best-1 = No se podía hacer en menos viajes.
crossing-best-2 = Ni la garza más sabia lo habría hecho en menos viajes.

crossing-unproven = Quizá se pueda hacer mejor: esta búsqueda no lo descarta.

crossing-ever-after-1 = Y todos vivieron felices para siempre.
crossing-ever-after-2 = Y todos vivieron felices para siempre. Y colorín, colorado, este cuento se ha acabado.

crossing-headline = ¡A salvo!
crossing-detail = en { crossings }

## When it cannot be done

crossing-impossible-1 = Lo pensaron de todas las formas posibles, pero con { seats } era imposible.
crossing-impossible-2 = Le dieron vueltas y más vueltas, pero con { seats } era imposible.

crossing-hero-idea-1 = —¡Ya sé! —gritó { $hero }—. ¡Necesitamos una barca más grande!
crossing-hero-idea-2 = —¡Ya lo tengo! —gritó { $hero }—. ¡La barca es demasiado pequeña!

crossing-smallest = { $n ->
    [one] Hacía
   *[other] Hacían
} falta { seats }, como mínimo.
crossing-built = Así que construyeron otra barca, cruzaron y vivieron felices para siempre.
crossing-stayed = Así que se quedaron allí y sacaron la merienda.
crossing-impossible-headline = ¡Imposible!
crossing-impossible-detail = con { seats }
crossing-needs = { $n ->
    [one] hace falta { $n-figure-f } plaza
   *[other] hacen falta { $n-figure-f } plazas
}
