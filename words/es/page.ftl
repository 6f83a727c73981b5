### The web page. Each message is one line, with no variables.

## The box

page-box = La caja
page-in-sight = En la pantalla
page-back = Atrás
page-up = Arriba
page-down = Abajo
page-select = Elegir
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
page-replace = ¿Quieres sustituir el acertijo que has escrito?
page-no-draft = Este navegador no puede guardar tu borrador. Descárgalo antes de irte.
page-real-box = En una caja de verdad, el archivo va en /etc/talebox.d y la configuración en /etc.

## The worksheet

worksheet-name = Nombre
worksheet-move = Mi paso
worksheet-after = Cómo queda todo
worksheet-answer = La solución
