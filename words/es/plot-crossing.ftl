### Spanish: the plot of a crossing's tale.

## The rules

plot-never-with = { $who-told } tenía prohibido estar con { $others-told }

# No verb agrees with $who, which may be a list.
plot-quickest = Nadie cruzaba más deprisa que { $who-told }: en { minutes.told }.
plot-slowest = Y nadie cruzaba más despacio que { $who-told }: ¡en { minutes.told }!
plot-same-speed = Cada viaje duraba { minutes.told }.
plot-wait-for-the-slow = Cuando cruzaban juntos, tenían que ir al ritmo del más lento.
plot-pace-1 = Hubo que esperar { $who-told-object }, así que tardaron { minutes.told }.
plot-pace-2 = Como iba { $who-told }, el viaje duró { minutes.told }.

plot-too-heavy-for-anybody = { $who-told } pesaba tanto que no podía ir con nadie más.
plot-too-heavy-together = { $load-told } pesaban demasiado para ir a la vez.
plot-too-heavy-with = { $who-told } no podía ir con { $others-told }, porque pesarían demasiado.

## A cake

plot-cake-wish = Su casa estaba al otro lado, y en el horno había un bizcocho. «¡Hay que cruzar antes de que se queme!», dijo { $hero }.
plot-cake-far = { $hero } olfateó el aire: snif, snif. Olía a bizcocho casi hecho.
plot-cake-near = ¡Snif, snif, snif! Ahora olía a bizcocho muy, muy hecho.
plot-cake-here = ¡Snif, snif, snif, snif! ¿No era aquello un hilito de humo?
plot-cake-urge = ¡Que se quema el bizcocho!
plot-cake-answer = { $hero } corrió a casa y abrió el horno. El bizcocho estaba doradito, crujiente y en su punto, y no dejaron ni las migas.

## The washing

plot-washing-wish = Su casa estaba al otro lado, con toda la ropa tendida. «¡Hay que cruzar antes de que llueva!», dijo { $hero }.
plot-washing-far = { $hero } miró al cielo. Había una nube, pequeña como un calcetín.
plot-washing-near = { $hero } volvió a mirar al cielo. La nube ya era grande como una manta.
plot-washing-here = { $hero } miró al cielo una vez más y, ¡plic!, le cayó una gota.
plot-washing-urge = ¡Que se moja la ropa!
plot-washing-answer = Recogieron los calcetines, recogieron las sábanas, ¡y cayó el chaparrón! «¡Llegas tarde, nube!», se rio { $hero }.

## The fair

plot-fair-wish = Al otro lado había una feria, y a la tercera campanada empezarían a cerrar la puerta. «¡Hay que cruzar y montar en los caballitos!», dijo { $hero }.
plot-fair-far = ¡Tolón! «Ya va una campanada», dijo { $hero }.
plot-fair-near = ¡Tolón, tolón! «Ya van dos campanadas», dijo { $hero }.
plot-fair-here = ¡Tolón, tolón, tolón! ¡Tres campanadas! La puerta empezó a chirriar. «¡Que ya llegamos!», gritó { $hero }.
plot-fair-urge = ¡Que cierran la feria!
plot-fair-answer = Entraron en la feria por los pelos. Dieron vueltas y vueltas en los caballitos, y { $hero } dio más que nadie.

## A giant

plot-giant-wish = A este lado dormía un gigante gruñón. «Hay que cruzar antes de que se despierte», susurró { $hero }.
plot-giant-far = El gigante roncó y movió un dedo del pie. { $hero } se quedó como una estatua.
plot-giant-near = El gigante roncó, resopló y se dio la vuelta. { $hero } no se atrevía ni a respirar.
plot-giant-here = El gigante roncó, resopló, refunfuñó y abrió un ojo. «¡Deprisa!», susurró { $hero }.
plot-giant-urge = ¡Que se despierta el gigante!
plot-giant-answer = El gigante se sentó y rugió: «¿Quién anda ahí?». Pero ya no había nadie. Muy lejos, desde el otro lado, { $hero } le decía adiós.

## A candle

plot-candle-wish = Su casa estaba al otro lado, y en el farol ardía su última vela. «¡Hay que cruzar antes de que se acabe!», dijo { $hero }.
plot-candle-far = { $hero } miró la vela. Era larga como una zanahoria.
plot-candle-near = { $hero } volvió a mirar la vela. Ya era corta como un pulgar.
plot-candle-here = { $hero } miró una vez más. ¡La vela era chiquitita como un garbanzo!
plot-candle-urge = ¡Que se acaba la vela!
plot-candle-answer = La última pizca de luz los acompañó hasta la puerta de casa. Y entonces, ¡puf! «Buenas noches, velita», dijo { $hero }.

## An egg

plot-egg-wish = Al otro lado había un huevo enorme, con pintitas. «¡Tenemos que estar todos allí para saludar al pollito cuando nazca!», dijo { $hero }.
plot-egg-far = Toc, hizo el huevo. «¡Todavía no!», gritó { $hero }.
plot-egg-near = Toc, toc, hizo el huevo, y le salió una grieta. «¡Todavía no!», gritó { $hero }.
plot-egg-here = Toc, toc, toc, hizo el huevo, y asomó un pico. «¡Ya casi!», gritó { $hero }.
plot-egg-urge = ¡Que se abre el huevo!
plot-egg-answer = ¡Crac! Del huevo salió rodando un pollito mojado. «¡Hola!», dijo { $hero }. Y el pollito contestó: «¡Pío!».

## A comet

plot-comet-wish = Se acercaba el cometa de los deseos, y solo iba a pasar por el otro planeta. «¡Hay que estar allí para pedirle uno!», dijo { $hero }.
plot-comet-far = { $hero } buscó el cometa. Solo era un puntito.
plot-comet-near = { $hero } volvió a mirar. El cometa ya era grande como una manzana.
plot-comet-here = { $hero } miró una vez más. ¡La cola del cometa iluminaba medio cielo!
plot-comet-urge = ¡Que se escapa el cometa!
plot-comet-answer = ¡Fiuuu! Pasó el cometa, y todos pidieron un deseo. ¿Y qué pidió { $hero }? Ah, eso es un secreto.

## Who is where

plot-where-nobody-over = Aún no había cruzado nadie. ¿Quién debía ir primero?
plot-where = Al otro lado ya { $n_over ->
    [one] estaba
   *[other] estaban
} { $over-told }, y aún { $n_waiting ->
    [one] esperaba
   *[other] esperaban
} { $waiting-told }.

## The tempting way

plot-passer-by = { $kind-a } lo había visto todo.

plot-tempt-apart = —Si van juntos los dos más lentos, tardarán un siglo. ¡Mejor mandemos ahora { $load-told-object }! { $urge }
plot-tempt-now = —Mandemos primero { $load-told-object }, y lo difícil ya estará hecho. { $urge }
plot-tempt-anybody = —Mandemos de vuelta { $load-told-object }. ¿Qué más da quién vaya? { $urge }
plot-tempt-stay = —Basta con mandar de vuelta { $load-told-object }. ¿Para qué va a ir nadie más? { $urge }
plot-tempt-farmer = { $n ->
    [0] —Volveré sola —dijo la granjera—. ¿Para qué llevar a nadie de vuelta? { $urge }
   *[other] —Solo llevaré de vuelta { $load-told-object } —dijo la granjera—. { $urge }
}

## The daydream, and how it ends

plot-dream-1 = { $hero } cerró los ojos y se lo imaginó.
plot-dream-2 = { $hero } se lo imaginó, como si soñara.
plot-dream-3 = { $hero } se paró a imaginar qué pasaría.

plot-dream-apart = { $same ->
    [yes] Tardarían { minutes.told } con { $who-told }, y luego lo mismo con { $who-gender ->
        [f] la otra
       *[m] el otro
    }.
   *[no] Tardarían { $first ->
        [1] un minuto
       *[other] { $first-word-m } minutos
    } en un viaje con { $who-told }, y { $n-word } en otro con { $other-told }.
}
plot-dream-slow-back = ¡Uf, qué lentitud! { $load-told } tardaría { minutes.told } solo en volver.
plot-dream-nobody-there = Allá iría{ plot-n } { $load-told }. Pero ¿quién volvería a buscar a los demás? { $n ->
    [one] Pues quien acababa de cruzar, ¡y vuelta a empezar!
   *[other] Pues alguien que acababa de cruzar, ¡otra vez todo el camino!
}

plot-crossing-price-minutes = Así haría{ plot-n } falta { minutes.told } en total.
plot-crossing-price-crossings = Así haría{ plot-n } falta { crossings.told } en total.
plot-crossing-price-eaten = ¡Ay, no! Sin nadie que vigilara, ¡{ $eater-told } se comería { $food-told-object }!
plot-crossing-price-outnumbered = ¡Ay, no! Entonces habría { $more-told } y solo { $than-told }. ¡Qué peligro!
plot-crossing-price-together = { $n ->
    [1] ¡Pero entonces { $who-told } se quedaría sin nadie que vigilara!
   *[other] ¡Huy, huy! Entonces { $who-told } se quedarían en el mismo sitio, ¡y menudo lío!
}

## The question, and the reasons

plot-ask-over = —Tiene que haber otra manera —dijo { $hero }. ¿Tú a quién mandarías al otro lado?
plot-ask-back = —Tiene que haber otra manera —dijo { $hero }. ¿Tú a quién mandarías de vuelta?

plot-because-slow-together = ¡Los dos más lentos tienen que ir juntos, porque así los esperamos una sola vez!
plot-because-quick-back = ¡Tiene que volver el más rápido de los que han cruzado, porque así perdemos menos tiempo en la vuelta!
plot-because-taken-back = { $taken ->
    [me] Nadie ha dicho que tenga que quedarme aquí. ¡Vuelvo yo también, porque así no habrá ningún lío! Ya cruzaré otra vez.
    [another] ¡Que vuelva también otr{ plot-o } { $kind }, porque así no habrá ningún lío! Siempre se puede cruzar otra vez.
   *[other] ¡Que vuelva también { $who-told }, porque así no habrá ningún lío! Siempre se puede cruzar otra vez.
}
plot-because-someone-waits = ¡Primero necesitamos un ayudante esperando al otro lado, porque así podrá encargarse de ese viaje de vuelta!

plot-compare-minutes = —Con ese plan son { $other-word-m } minutos. ¡Con el mío, solo { $n-word }!
plot-compare-crossings = —Con ese plan son { $other-word-m } viajes. ¡Con el mío, solo { $n-word }!

## The work

plot-crossing-refrain-1 = —¡Chof por aquí, chof por allá, la barca viene, la barca va! —cantaba { $hero }.
plot-crossing-refrain-2 = { $hero } cantaba: «¡Barquita, barquilla, de orilla en orilla!».
plot-crossing-refrain-3 = —¡Un remo, otro remo, al río no le temo! —cantaba { $hero }.
plot-crossing-refrain-4 = { $hero } cantaba: «¡Flota, flota, cascarón, que no quiero un chapuzón!».

plot-bridge-refrain-1 = —¡Cruje que cruje el puente, pasa que pasa la gente! —cantaba { $hero }.
plot-bridge-refrain-2 = { $hero } cantaba: «¡Farol, farolito, alumbra otro pasito!».
plot-bridge-refrain-3 = —¡Un pie y otro pie, que no me caeré! —cantaba { $hero }.

## When it cannot be done

plot-crossing-try = { $hero } hizo la prueba con piedrecitas. Probó así y probó asá, pero siempre se quedaba alguna sin cruzar.
plot-crossing-try-one-seat = { $hero } vio enseguida el problema: quien cruzaba tenía que volver a buscar al siguiente. ¡Y así nadie se quedaba al otro lado!
plot-crossing-impossible = Le dieron vueltas y más vueltas, pero era imposible.
plot-crossing-despair-1 = —¡Así no llegaremos nunca! —sollozó { $hero }.
plot-crossing-despair-2 = A { $hero } le rodó un lagrimón por la cara. ¡Plof!

plot-crossing-help-weight = —¡Ya sé! —gritó { $hero }—. La barca no aguanta tanto peso. ¡Necesitamos una más fuerte!
plot-bridge-help-weight = —¡Ya sé! —gritó { $hero }—. El puente no aguanta tanto peso. ¡Hay que reforzarlo!
plot-crossing-help-rowers = —¡Ya sé! —gritó { $hero }—. ¡Que todo el mundo aprenda a remar!
plot-bridge-help-rowers = —¡Ya sé! —gritó { $hero }—. ¡Que todo el mundo aprenda a llevar el farol!
plot-crossing-help-rules = —¡Ya sé! —gritó { $hero }—. Si prometemos portarnos bien, ¡no harán falta esas reglas!
plot-crossing-built = ¡Pim, pam, pum! Se pusieron manos a la obra, y pronto estuvieron todos al otro lado.
plot-crossing-helped = Entre todos lo arreglaron, y por fin pudieron cruzar.
plot-crossing-impossible-detail = así no

plot-crossing-help-none = —¡Ya sé! —dijo { $hero }—. ¡Aquí también podemos estar como en casa!
plot-crossing-content = No era lo que { $hero } había deseado, pero le gustó casi igual.

## A deadline

plot-crossing-late = ¡Y solo tenían { minutes.told }!
plot-crossing-try-minutes = { $hero } sumó los minutos, así y asá. Nunca salían las cuentas.
plot-crossing-too-slow = Por mucha prisa que se dieran, tardarían { minutes.told }, así que era imposible.
plot-crossing-needs-minutes = necesita { $n } min
plot-crossing-help-minutes = —¡Ya sé! —gritó { $hero }—. No podemos ir más deprisa, ¡pero sí salir antes!
