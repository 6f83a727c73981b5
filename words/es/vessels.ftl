### A crossing whose vessel has a name of its own, which is $vessel. Each message takes the place of
### one about the boat, and has its variables. Those for any vessel may be said in space too.

vessel-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | { $vessel }: { $boat }
vessel-go = ¡Vamos!
vessel-limit = { $vessel-the } tenía { seats }, y alguien tenía que pilotar.
vessel-rowers = A los mandos solo podía ir { $who-told }.
vessel-nobody-rows = Nadie a bordo sabe pilotar.
vessel-hero = { $hero }, { $kind-the }, no veía la hora de partir.
vessel-over-1 = Y partió { $vessel-the }, con { $load-told } a bordo.
vessel-over-2 = ¡Todos a bordo! { $load-told } cruz{ crossing-verb } al otro lado.
vessel-back = { $load-told } regres{ crossing-verb } con { $vessel-the }.
vessel-arrived = ¡Lo habían logrado! Tras { crossings.told }, { $vessel-the } pudo descansar.
vessel-impossible = Le dieron vueltas y más vueltas, pero con { seats } era imposible.
vessel-hero-idea = —¡Ya sé! —gritó { $hero }—. ¡{ $vessel-the } necesita más plazas!
vessel-smallest = Necesitaban { seats }, como mínimo.
vessel-built = Así que agrandaron { $vessel-the }, cruzaron y vivieron felices para siempre.
plot-vessel-refrain = —¡Ida y vuelta, vuelta e ida, qué excursión tan divertida! —cantaba { $hero }.
plot-vessel-help-weight = —¡Ya sé! —gritó { $hero }—. El problema es el peso. ¡Hay que reforzar { $vessel-the }!
plot-vessel-help-rowers = —¡Ya sé! —gritó { $hero }—. ¡Que todo el mundo aprenda a pilotar!

## Space

space-once-1 = Había una vez dos planetas pequeñitos que se guiñaban el ojo en la oscuridad.
space-once-2 = Muy, muy arriba, más allá de la última nube, giraban dos mundos vecinos.
space-over-1 = ¡Tres, dos, uno! { $vessel-the } despegó con { $load-told } a bordo.
space-over-2 = ¡Fiuuu! { $load-told } vol{ crossing-verb } entre las estrellas.
space-back = { $load-told } regres{ crossing-verb } volando en { $vessel-the }.
space-again = Las estrellas vieron los mismos { $length-word } vuelos { more-times }.
space-best = Ningún capitán del cielo conocía un camino más corto.
plot-space-refrain = —¡Tres, dos, uno, a despegar, por el cielo sin parar! —cantaba { $hero }.
