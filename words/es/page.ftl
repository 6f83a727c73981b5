### The web page. Each message is one line, with no variables.

## The box

page-box = La caja
page-in-sight = En la pantalla
page-back = Atrás
page-up = Arriba
page-down = Abajo
page-select = Elegir
page-unsaved = Este navegador no puede guardar tus estrellas. Se perderán cuando salgas de la página.
page-keys = Con teclado: las flechas, Intro para Elegir y Esc o Retroceso para Atrás.
page-about = Una caja de cuentos que resuelve acertijos y te los cuenta.
page-view-play = Jugar
page-view-make = Crear
page-view-teach = Enseñar
page-full-screen = Pantalla completa
page-leave = Salir de pantalla completa
page-link-cut = Este enlace llegó cortado o cambiado, así que no se ha abierto. Pide el enlace entero.
page-link-damaged = Este enlace está dañado y no se ha abierto. Nombra algo que la caja no conoce.
page-place-damaged = El navegador no guardó bien por dónde ibas. La caja empieza de nuevo.

## Teach

page-own-puzzle = Mi propio acertijo
page-puzzle = ¿Qué recibirá la clase?
page-what-is-open = Lo que está abierto en Jugar, con sus pasos
page-doors = La caja entera, desde la primera puerta
page-puzzles = Acertijos
page-challenges = Retos
page-more = Más
page-a-level = Un nivel de la aventura
page-level = Nivel
page-another = Otro parecido
page-guess = Un bosque: adivina quién queda
page-as-game = Como juego, para resolver
page-as-tale = Como cuento, con la solución
page-out-of-range = Escribe un número entero en este intervalo:
page-mend-first = Este acertijo aún no está terminado. Ábrelo en «{ page-view-make }».
page-exhibit = Para una exposición
page-return-after = Volver a empezar tras tantos segundos sin uso
page-attract-after = Contar cuentos por sí sola tras tantos segundos sin uso
page-zero-is-never = 0 significa nunca.
page-preview = Lo primero que verán
page-try = Probarlo como alumno
page-the-link = El enlace
page-copy = Copiar
page-copied = Enlace copiado.
page-copy-by-hand = El navegador no quiso copiarlo. Está seleccionado: cópialo tú.
page-code = Un código QR del enlace
page-no-code = Este enlace es demasiado largo para un código QR.
page-address = La dirección de la página en la web
page-address-why = Esta página es un archivo de tu dispositivo, así que el enlace no le serviría a nadie más. Sube el archivo a un sitio web, como el de tu colegio, y escribe aquí su dirección. O copia el archivo en cada dispositivo, y que abran el acertijo en { menu-puzzles }.
page-address-wrong = Escribe la dirección entera, empezando por https:// y sin contraseña.
page-worksheet = La ficha
page-lessons = Tres clases de 45 minutos (en inglés)
page-build = Una caja de verdad
page-display = Su placa o pantalla, que también se ve en Jugar
page-wired = cableada por ti
page-config-place = En la tarjeta, este archivo va en la carpeta talebox de la unidad bootfs, en lugar del talebox.toml que hay allí.
page-no-buttons = Esta placa no tiene botones, así que la caja cuenta cuentos por sí sola.
page-language = Idioma
page-aloud = Leer en voz alta
page-no-voice = Este navegador no tiene voz para el idioma, así que solo hay efectos de sonido.
page-print = Imprimir una ficha
page-no-puzzle = Abre primero un acertijo.
page-config = Descargar la configuración

## Make

page-drafts = Mis acertijos
page-sample = Ejemplos
page-discard = Tirar
page-hand-out = Enviar o imprimir
page-puzzle-place = En la tarjeta de una caja, la descarga va en la carpeta talebox/puzzles.
page-file = El archivo del acertijo
page-no-mistakes = Sin errores.
page-watch = Verlo
page-play = Jugar
page-download = Descargar
page-open = Abrir un archivo
page-no-draft = Este navegador no puede guardar tu borrador. Descárgalo antes de irte.

## The worksheet

worksheet-name = Nombre
worksheet-move = Mi paso
worksheet-answer = La solución
worksheet-start = Al principio
worksheet-minutes = Minutos en total
worksheet-guess = Yo creo
worksheet-left = Quién queda
worksheet-rule = La regla: si un grupo es impar y los otros pares, o al revés, queda ese grupo. Si todos son pares o todos impares, puede quedar cualquiera, pero del mayor quedan más. Cada comida cambia cada número en uno, así que dos grupos solo pueden acabarse a la vez si los dos son pares o los dos impares.
worksheet-too-long = Este acertijo necesita más de 100 pasos, demasiados para una ficha. Elige números más pequeños.

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Dibujos
page-as-text = Texto
page-afresh = Nuevo acertijo
page-undo = Deshacer
page-no-form = Esto no se arregla con los dibujos. Toca «{ page-as-text }» para ver el error, o toca «{ page-undo }».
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
