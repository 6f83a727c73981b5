### Spanish: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n } viaje
   *[other] { $n } viajes
}
    .told = { $n ->
        [one] un viaje
       *[other] { $n-word } viajes
    }
seats = { $n ->
    [one] una plaza
   *[other] { $n-word } plazas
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

crossing-hero-1 = Allí estaba { $kind-a } { kind-called } { $hero }.
crossing-hero-2 = { $kind-a } { kind-called } { $hero } nunca había ido en barca.
crossing-hero-3 = No pierdas de vista a { $kind-a } { kind-called } { $hero }.

crossing-hero-only-1 = { $kind-the } se llamaba { $hero }.
crossing-hero-only-2 = { $kind-the } se llamaba { $hero } y odiaba mojarse.

## The crossings

# The ending of a verb in -ar whose subject is the load.
crossing-verb = { $n ->
    [one] ó
   *[other] aron
}

crossing-over-1 = { $load-told } rem{ crossing-verb } hasta { $to-the }.
crossing-over-2 = ¡Chof, chof! La barca cruzó con { $load-told }.
crossing-over-3 = Entre los patos cruz{ crossing-verb } { $load-told }.
crossing-over-4 = Entre la niebla pas{ crossing-verb } { $load-told }.

crossing-back-1 = { $load-told } regres{ crossing-verb } con la barca.
crossing-back-2 = Con un suspiro, { $load-told } rem{ crossing-verb } de vuelta.
crossing-back-3 = La barca volvió con { $load-told }.

crossing-rowed-over-1 = La granjera llevó { $load-told-object }.
crossing-rowed-over-2 = ¡Chof, chof! La granjera cruzó con { $load-told }.
crossing-rowed-over-3 = Y allá fue la granjera con { $load-told }.

crossing-rowed-back-1 = ¡Pero la granjera volvió con { $load-told }!
crossing-rowed-back-2 = La granjera, muy lista, regresó con { $load-told }.

crossing-alone-back-1 = La granjera volvió sola.
crossing-alone-back-2 = La granjera regresó sola, cantando.
crossing-alone-back-3 = La granjera volvió a solas con el viento.

crossing-alone-over = La granjera cruzó sola.

crossing-again-1 = Esos { $length-word } viajes se repitieron { more-times }.
crossing-again-2 = ¡Ida y vuelta! Los mismos { $length-word } viajes, { more-times }.
crossing-again-3 = La garza vio esos { $length-word } viajes { more-times }.

## Turning points

crossing-hero-over-1 = { $hero } cruzó con los ojos cerrados.
crossing-hero-over-2 = Por el camino, { $hero } saludó a los peces.
crossing-hero-over-3 = { $hero } iba en la proa, cantando.

crossing-hero-back-1 = ¡Pobre { $hero }, vuelta a empezar!
crossing-hero-back-2 = «¿Otra vez aquí?», gruñó { $hero }.

crossing-half-1 = Ya había cruzado la mitad.
crossing-half-2 = La mitad había cruzado, y las ranas aplaudían.

crossing-last-1 = ¡Solo un viaje más!
crossing-last-2 = Ya era tarde, y quedaba un viaje.

## The ending

crossing-already = Pero el deseo ya estaba cumplido, y la barca no se movió.

crossing-arrived-1 = Y así lo lograron en { crossings.told }, sin un rasguño.
crossing-arrived-2 = Tras { crossings.told }, la barca pudo descansar.

crossing-best-1 = No hay camino más corto.
crossing-best-2 = Ni la garza conocía un camino más corto.

crossing-unproven = Esta búsqueda no asegura el camino más corto.

crossing-hero-end-1 = { $hero } lo contó durante años.
crossing-hero-end-2 = { $hero } se sacudió el agua y se durmió.
crossing-hero-end-3 = { $hero } quería repetir.

crossing-ever-after-1 = Y todos vivieron felices para siempre.
crossing-ever-after-2 = Y vivieron felices para siempre, y colorín, colorado.

crossing-headline = ¡A salvo!
crossing-detail = en { crossings }

## When it cannot be done

crossing-impossible-1 = Lo probaron todo, pero con { seats } era imposible.
crossing-impossible-2 = Pensaron hasta el anochecer, pero con { seats } era imposible.

crossing-hero-idea-1 = Entonces { $hero } tuvo una idea.
crossing-hero-idea-2 = «¡La barca es muy pequeña!», dijo { $hero }.

crossing-smallest = Hacía falta una barca de { seats }, como mínimo.
crossing-built = Así que la construyeron, y vivieron felices para siempre.
crossing-stayed = Así que se quedaron allí y merendaron en la hierba.
crossing-impossible-headline = ¡Imposible!
crossing-impossible-detail = con { seats }
crossing-needs = necesita { seats }
