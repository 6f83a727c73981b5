### The web page. Each message is one line, with no variables.

## The box

page-box = La caja
page-in-sight = En la pantalla
page-back = Atrás
page-up = Arriba
page-down = Abajo
page-select = Elegir
page-unsaved = Este navegador no puede guardar tus estrellas. Se perderán cuando salgas de la página.
page-keys = Pulsa Elegir hasta que empiece el cuento. Con teclado: las flechas, Intro para Elegir y Esc para Atrás.

## Choosing

page-choose = Elige
page-puzzle = Acertijo
page-menu = El menú
page-own-puzzle = Mi propio acertijo
page-language = Idioma
page-display = Pantalla
page-aloud = Leer en voz alta
page-no-voice = (este navegador no tiene voz para ello)
page-share = Crear un enlace
page-link = Un enlace a lo que está abierto, con los movimientos ya hechos
page-print = Imprimir una ficha
page-no-puzzle = Abre primero un acertijo.
page-config = Descargar la configuración

## Inventing

page-invent = Inventa un acertijo
page-sample = Empieza con un ejemplo
page-link-puzzle = El acertijo del enlace
page-draft = Mi borrador:
page-file = El archivo del acertijo
page-no-mistakes = Sin errores.
page-watch = Verlo
page-play = Jugar
page-download = Descargar
page-open = Abrir un archivo
page-no-draft = Este navegador no puede guardar tu borrador. Descárgalo antes de irte.
page-real-box = En una caja de verdad, el archivo va en /etc/talebox.d y la configuración en /etc.

## The worksheet

worksheet-name = Nombre
worksheet-move = Mi paso
worksheet-after = Cómo queda todo
worksheet-answer = La solución

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Dibujos
page-as-text = Texto
page-afresh = Nuevo acertijo
page-undo = Deshacer
page-no-form = Los dibujos volverán cuando se arregle el texto.
page-title = Título
page-where = ¿Dónde?
page-water = Un río
page-bridge = Un puente
page-space = El espacio
page-wood = Un bosque mágico
page-vessel = Viajan en
page-other-vessel = o en
page-seats = Cuántos a la vez
page-most-minutes = Minutos en total
page-most-weight = Peso máximo
page-no-limit = da igual
page-who = ¿Quién?
page-add = Añadir a alguien
page-add-first = Añade a alguien a tu acertijo.
page-name = Nombre
page-name-taken = Ya hay alguien con ese nombre. Elige otro.
page-name-empty = Escribe un nombre.
page-new-name = garabato
page-picture = Cambiar el dibujo
page-remove = Quitar
page-count = Cuántos
page-minutes = Minutos
page-weight = Peso
page-rows = Sabe pilotar
page-carries = Puede llevar el farol
page-goal = Cuántos al final
page-person = Un nombre propio
page-people = Niña Niño Mamá Papá Abuela Abuelo Bebé
page-skin = Piel
page-hair = Pelo
page-articles = el la
page-rules = Reglas
page-add-never = Nunca juntos
page-add-without = Nunca sin
page-add-more = Nunca más que
page-add-meal = Cuando dos se juntan
page-never = Estos nunca se quedan juntos
page-never-one = No dejes nunca a este
page-unless = salvo que esté alguno de estos
page-never-more = Nunca más de estos
page-than = que de estos
page-in-boat = También por el camino
page-eater = Cuando este
page-food = se come o se encuentra a este,
page-first-left = queda
page-second-left = y además
page-nobody = nadie
page-draw = Dibujar
page-photo = Foto de un dibujo
page-pad = Dibuja a alguien mirando a la derecha
page-pens = negro rojo naranja amarillo verde azul morado rosa marrón goma
page-wipe = Borrar
page-done = Listo
page-cancel = Cerrar
page-photo-large = Esta imagen es demasiado grande. Puede tener 32 MB y 52 megapíxeles.
page-photo-blank = No se ve ningún dibujo. Usa un color oscuro o vivo.
page-photo-broken = Esto no es un PNG ni un JPEG, o está dañado.
page-photo-unused = El acertijo no usa este dibujo.
page-not-a-puzzle = Un archivo de acertijo es texto en UTF-8, de 64 KiB como mucho.
page-aim = El objetivo es que al final queden todos los posibles. Para otro objetivo, elige con cuántos debe acabar.
