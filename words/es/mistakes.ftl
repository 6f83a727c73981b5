### What can be wrong with a puzzle file. Each follows the number of its line. $key is the key at
### fault, $heading the word in the brackets above it, and $typed what the file has.

mistake-syntax = no se entiende { $typed }. { $slip ->
    [endings] Guarda el archivo con finales de línea de Windows o de Unix
    [invisible] Vuelve a escribir la línea, que tiene un carácter invisible
    [heading] Empieza cada parte con una línea entre corchetes dobles, como [[animal]]
    [curly] Usa comillas rectas (")
    [backslash] Escribe cada \ dos veces
    [comment] Empieza los comentarios con #
   *[value] Escribe nombre = valor, con las palabras entre "comillas"
}
mistake-version = esta es la versión { $typed-digits } del formato, y este Talebox lee la versión { $most }: actualízalo

## Keys and their values

mistake-key = { $typed } no significa nada aquí. { $fix ->
    [crossing] Es para una travesía, y esto es un bosque: borra la línea
    [forest] Es para un bosque, y esto es una travesía: borra la línea
    [top] Sube la línea al principio, antes de la primera línea con [[
    [guess] ¿Querías decir { $guess }?
   *[list] Aquí valen { $all }
}
mistake-lacks = a este [[{ $heading }]] le falta una línea como { $example }
mistake-heading = escribe [[{ $key }]] encima de cada uno, con dos corchetes a cada lado
mistake-too-many = un acertijo puede tener { $most } de [[{ $heading }]] como mucho: quita alguno
mistake-number = { $key } tiene que ser un número entero de { $least-digits } a { $most-digits }, sin comillas
mistake-flag = { $key } tiene que ser true o false, sin comillas
mistake-text = { $key } tiene que tener de 1 a { $most-digits } letras, entre "comillas"
mistake-choice = { $key } tiene que ser { $all }

## Names and pictures. $guess is none where no known word is near.

mistake-word = { $typed } no vale como nombre: usa letras, en una sola línea
mistake-twins = hay dos que se llaman { $typed }. Dale a cada uno su nombre, o deja uno y pon count = 2
mistake-name = nadie se llama { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }¿Querías decir { $guess }?
} Los nombres son { $all }
mistake-one-name = { $key } tiene que ser un solo nombre entre "comillas"
mistake-names = { $key } necesita nombres entre comillas, como ["wolf", "goat"]
mistake-twice = { $typed } está dos veces en esta lista: basta con una
mistake-picture = no hay ningún dibujo { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }¿Querías decir { $guess }?
} Los dibujos son { $all }

## The puzzle as a whole

mistake-nobody = no hay nadie en este acertijo: añade [[animal]] para un bosque, o [[traveller]] para una travesía
mistake-two-families = un archivo tiene [[animal]] para un bosque o [[traveller]] para una travesía, pero no las dos cosas
mistake-one-kind = un bosque necesita al menos dos clases de animales: añade otro animal
mistake-no-traveller = no hay nadie que cruce: tiene que haber al menos un viajero
mistake-no-rower = nadie sabe conducir, así que nadie puede cruzar: pon rows = true a alguien
mistake-loads = hay más de { $most-digits } maneras de ocupar las plazas, demasiadas para la caja: pon menos plazas

## Rules

mistake-two-bans = una regla tiene never, o never_more con than, pero no las dos cosas: haz dos reglas
mistake-no-names = esta regla no habla de nadie: { $key } necesita nombres, como ["wolf", "goat"]
mistake-both-sides = never_more y than necesitan nombres distintos
mistake-start-together = esta regla ya se incumple al empezar, porque todos salen del mismo lado. Añade a alguien que ponga paz, con unless = ["NOMBRE"]
mistake-start-more = esta regla ya se incumple al empezar, porque todos salen del mismo lado: { $more } y solo { $than }. Cambia alguna cantidad
mistake-person = un nombre propio no lleva artículo: borra article o person
mistake-bridge-boat = en un puente no hay barca: borra esta línea, o cambia over

## Meals

mistake-becomes = becomes puede tener dos nombres como mucho, porque el bosque nunca crece
mistake-goal = goal necesita nombres con sus cantidades, como { $example }

## Pictures of one's own

mistake-picture-outside = { $typed } está fuera de la carpeta de este archivo: pon el dibujo a su lado y escribe solo su nombre
mistake-picture-data = el dibujo de esta línea está dañado: borra la línea o vuelve a dibujarlo

## In the page's editor

mistake-at = línea { $line-digits }: { $cause }
mistake-size = el archivo pasa del límite de 64 KiB
verdict-solved = ¡Se puede, en { moves }!{ $plain ->
    [yes] { "" }
   *[no] { " " }Lo mejor: { $score }.
}
verdict-impossible = Este no tiene solución. Míralo para saber por qué.
verdict-large = Es demasiado grande para saberlo enseguida. ¡Míralo!
verdict-your-name = ¿Cómo te llamas? Escribe tu nombre, y saldrá en el cuento.
verdict-unshown = La caja no puede mostrar { $letter } en { $name }, y quizá su voz lo omita. Usa letras normales.
verdict-picture-missing = Aún falta el dibujo { $name }, y en su lugar hay una letra. Abre también ese archivo.
verdict-picture-damaged = El dibujo de { $name } está dañado, y en su lugar hay una letra.
verdict-tap-somebody = Toca a quienes deben cumplir tu regla.
verdict-tap-a-keeper = Al principio están todos juntos. Toca también a alguien que ponga paz.
verdict-change-a-count = Al principio están todos juntos, y eso ya rompe tu regla. Cambia «{ page-count }» en alguno.
verdict-add-another = A tu acertijo le falta alguien más. Toca «{ page-add }».
verdict-tap-a-rower = Todavía no puede cruzar nadie. Toca «{ page-rows }» en alguien.
verdict-tap-a-carrier = Todavía no puede cruzar nadie. Toca «{ page-carries }» en alguien.
verdict-fewer-seats = Hay demasiadas maneras de ir. Baja «{ page-seats }».
verdict-too-many = Es más de lo que cabe en un acertijo. Toca la cruz de una de las tarjetas.
verdict-too-large = Tu acertijo es demasiado grande. Toca la cruz de uno de tus dibujos.
verdict-use-letters = Un nombre necesita letras. Escribe otro.
worksheet-cell = { $part }
worksheet-best = Lo mejor: { $score }. Otros pasos valen igual, si cumplen las reglas y logran lo mismo.
worksheet-idea = La idea, en el paso { $n-digits }: { $idea }.
