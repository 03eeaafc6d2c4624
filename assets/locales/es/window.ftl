## pads

pads-gamepad-ready-hand = Hay un mando listo. Pasadlo de mano en mano, o pulsa { $button } para ocupar un asiento con él.
pads-gamepad-now-plays-alone = Este mando juega ahora solo por { $player }.
pads-gamepad-now-plays = Este mando juega ahora por cualquier asiento que no tenga otro.

## bindings

space = Espacio
pageup = RePág
pagedown = AvPág
home = Inicio
shift = Mayús+
bindings-value-is-no-key = `{ $value }` no es una tecla
bindings-choose-one-press = Elige uno, y pulsa lo que ha de sustituirlo. Las flechas, Intro, la cruceta y A no cambian.
bindings-put-them-all-back = Restablecer todos
button = un botón
key = una tecla
bindings-press-a-noun = Pulsa { $noun }

## collection

the-clipboard = El portapapeles
collection-games-longer-file = Partidas { $skipped } a { $count } de un archivo más largo
collection-all-choose-one = { $all }. Elige una.
collection-which-cannot-read = { $all }, de las que { $faulty } no se { $faulty ->
        [one] puede
       *[other] pueden
    } leer. Elige una.
collection-find-player-event = Buscar un jugador, un torneo o un resultado
collection-unreadable-fault = ilegible { $fault }
collection-unreadable-capitalised = Ilegible. { $capitalised }.

## evening

you = Tú
evening-player-number = Jugador { $number }
computer = Ordenador
one = uno
two = dos
three = tres
four = cuatro
five = cinco

## files

files-game-cannot-opened = esa partida no se puede abrir: { $value }
files-value-no-game = { $value } no tiene partida { $other_value }
files-choose-chess-game = elige primero un juego de ajedrez, y pega luego su posición
files-no-fen-pgn = eso no es un FEN, PGN, PBN o LIN, ni una partida guardada
files-copied-position-game = Copiado. Una posición o una partida se puede pegar en la mesa.
variants = Variantes
replace-the-file = ¿Sustituir el archivo?
files-there-already-saving = { $path } ya existe. Al guardar se pierde lo que contiene.
replace-it = Sustituirlo

## learnt

learnt-computer-plays-without = El ordenador juega sin lo que ha entrenado: { $cause }.

## library

library-would-grow-past = { $path }: pasaría de { $most_megabytes } MB, que es su límite
library-cannot-write-path-value = No se puede escribir { $path }: { $value }
library-give-name-first = ponle primero un nombre
library-system-no-folder = este sistema no tiene carpeta para los ajustes
library-saved-no-game = Aún no has guardado ningún juego propio
library-until-mended-games = { $error }. Hasta que se arregle, tus juegos siguen como estaban.
library-games-now-too = Tus juegos están ahora también en { $path }
library-games-now-among = Los juegos de { $path } están ahora entre los tuyos

## live

live-other-side-does-not = El otro bando no acepta la reclamación.
live-other-side-does = El otro bando no acepta las tablas.

## saving

saving-the-disk-is-full = el disco está lleno
saving-game-cannot-saved = No se puede guardar la partida en { $folder }: { $cause }. El juego sigue, y la partida se guardará en cuanto se pueda.
saving-nothing-was-copied-cause = No se ha copiado nada: { $cause }
saving-nothing-was-saved = No se ha guardado nada, porque { $path } perdería sus otras partidas
saving-saved-as-path = Guardado como { $path }

## settings

settings-settings-cannot-read = No se pueden leer tus ajustes: { $cause }. El archivo no se toca, así que los cambios solo duran hasta que salgas.
settings-settings-cannot-saved = No se pueden guardar tus ajustes en { $name }: { $error }.
off = No
window = Ventana
windowed = En ventana
settings-size-of-the-text = Tamaño del texto
small = Menor
usual = Normal
large = Mayor
sofa = Sofá
graphics = Gráficos
auto = Auto
low = Bajos
medium = Medios
high = Altos
volume = Volumen
settings-how-loud-dice = Volumen de los dados
reduce-motion = Reducir el movimiento
language = Idioma
system = Del sistema
pieces = Piezas
staunton = Staunton
studio = Estudio
board = Tablero
wood = Madera
stone = Piedra
view = Vista
at-the-table = En la mesa
flat = Plana
settings-between-turns-the-board = Entre turnos, el tablero
stays-put = No se mueve
turns-round = Gira
settings-king-can-captured = Si se puede capturar el rey
settings-warn-me-before = Avisar antes de arriesgar el mío
settings-give-odds-warning = Dar la probabilidad en el aviso
settings-drag-bare-table = Arrastra la mesa para mirar alrededor.
settings-speed-cards-bridge = Ritmo de las cartas en el bridge
slow = Lento
steady = Medio
fast = Rápido
settings-order-of-the-suits = Orden de los palos
trumps-first = Triunfo delante
by-colour = Por color
settings-cards-with-large-indices = Cartas con índices grandes
settings-pack-four-colours = Baraja de cuatro colores
settings-a-compact-bidding-box = Caja de subasta compacta
settings-forced-card-plays = Una carta obligada se juega sola
dice-made-of = Dados de
settings-speed-of-a-throw = Velocidad de la tirada

## styles

full = Normal
quick = Rápida
instant = Al instante
ivory = Marfil
ebony = Ébano
marble = Mármol
brass = Latón
resin = Resina

## thinking

thinking-hint-advice = Pista: { $advice }.

## banner

banner-back-to-the-game = Volver a la partida
banner-play-on-from-here = Seguir desde aquí
agree = Aceptar
banner-by-reason = Por { $reason }.
banner-player-offers-a-draw = { $player } { AGREE($player, "ofrece", "ofrece", "ofrecen") } tablas
banner-all-once-secret = Todos a la vez, en secreto
paused = En pausa
banner-game-waits = La partida te espera.
banner-step-arrows-under-moves = Avanza con las flechas bajo las jugadas. Si sigues desde aquí, la partida anterior también se guarda.
looking-back = Mirando atrás
banner-step-arrows-under = Avanza con las flechas bajo las jugadas. En esta partida no se pueden deshacer.
banner-pack-being-shuffled = Se están barajando las cartas.
banner-cards-are-being-dealt = Se están repartiendo las cartas.
banner-shake-let-go = Agita, y suelta para tirar.
rolling = Rodando…
banner-secrets-about-hidden = Tus secretos van a ocultarse.
hand-over-heading = Solo { AGREE($player, "puede", "puede", "pueden") } mirar { $player }
reveal-heading = Los dos jugadores han terminado
reveal-prompt = No queda nada secreto a la vista. Llama a tu rival y miradlo juntos.
reveal-button = Ya miramos los dos
banner-curtain-about-fall = El telón va a caer.
the-table-turns = La mesa gira.
banner-let-only-see = Que solo { AGREE($actor, "mire", "mire", "miren") } { $actor } la pantalla, y luego sube el telón.
banner-the-computer-is-thinking = El ordenador está pensando…
phones = sus móviles
phone = su móvil
banner-over-to-on-their = Turno de { $list }, en { $phones }.
banner-actor-do-you-agree = { $actor }, ¿de acuerdo?
stop = Parar
banner-autoplay = Reproducir
banner-variation-lead-words = Variante: { $lead } { $words }
banner-press-leave-variation = Pulsa ↑ para salir de esta variante.
banner-press-another-way = Pulsa ↓ para ver otra forma de jugar.
banner-the-record-ends-here = Aquí termina la anotación.
banner-step-click-list = Avanza con ← y →, o haz clic en la lista.
banner-step-triggers-choose = Avanza con los gatillos, o elige en la lista.

## curtain

curtain-i-am-raise = { AGREE($name, "Soy", "Soy", "Llevo las") } { $name }: subir el telón

## device

choose = elige
move-to = señala

## dialogs

keys-and-buttons = Teclas y botones
other-settings = Otros ajustes

## ending

ending-by-reason = por { $reason }
rematch = Revancha
another-rubber = Otro rubber
review = Repasar
other-games = Otros juegos
you-win = Has ganado

## lesson

well-done = Bien hecho
lesson-step-step-steps = Paso { $step } de { $steps }{ $situation }
play-this-game = Jugar a esto
once-more = Otra vez
next-lesson = Otra lección

## listing

listing-earlier-in-the-list = Más arriba
further-down = Más abajo

## more

this-game = Esta partida
resign = ¿Abandonar?
more-gives-up-loses = { $player } { AGREE($player, "abandona y pierde", "abandona y pierde", "abandonan y pierden") } la partida.
give-up = Me rindo
a-draw = ¿Tablas?
more-game-drawn = Se pueden reclamar tablas por { $reason }.
claim-it = Reclamarlas
more-offers-end-game = { $player } { AGREE($player, "ofrece", "ofrece", "ofrecen") } terminar la partida en tablas.
offer-it = Ofrecerlas
more-copy-the-secrets-too = ¿Copiar también los secretos?
more-game-not-over = La partida no ha terminado. La copia enseña todas las manos y todos los secretos a quien la pegue.
copy-it-anyway = Copiar igualmente
save-secrets-title = ¿Guardar también los secretos?
save-secrets-warning = La partida no ha terminado. El archivo enseña todas las manos y todos los secretos a quien lo abra.
save-anyway = Guardar igualmente
seats-and-phones = Asientos y móviles
keep-a-copy = Guardar una copia
more-game-saved-after = La partida se guarda tras cada jugada, y te espera en Partidas.
more-save-as-name = Guardar { $name }…
more-copy-name = Copiar { $name }
save-as = Guardar como…
more-back-to-the-menu = Volver al menú

## overlay

ok = Vale
arrows = Flechas
overlay-move = mover
enter = Intro
overlay-choose = elegir
shift-arrows = Mayús+flechas
d-pad = Cruceta
next = adelante
autoplay = reproducir
overlay-go-on = continuar
overlay-put-back = soltar
overlay-hint = pista
overlay-undo = deshacer
overlay-more = más
back = atrás

## side-panel

side-panel-game = ‹ Anterior
all-games = Todas
game = Siguiente ›
side-panel-this-evening-score = Esta velada: { $score }

## rail

claim-the-draw = Reclamar tablas
offer-a-draw = Ofrecer tablas
rail-resign = Abandonar
table-view = Vista de mesa
rail-fold-the-side-panel = Plegar el panel lateral
rail-open-the-side-panel = Abrir el panel lateral
rail-more = Más…

## rule-book

rule-book-sixteen-they-stand = Las dieciséis, como están al empezar
rule-book-our-ruling-ruling = Nuestro criterio: { $ruling }

## seats

seats-every-phone-is-here = Están todos los móviles
seats-no-phone-list = Sin móvil: { $list }
the-seats = Los asientos
seats-a-link-for-watchers = Enlace para espectadores
seats-title-player = Jugador de { $title }
seats-scan-it-or-type = Escanéalo, o escribe
away-for-now = Ausente por ahora
has-joined = Se ha unido
seats-freeing-seat-makes = Al liberar el asiento se crea otro código, y este móvil queda fuera.
free-the-seat = Liberar el asiento
seats-whoever-scans-sees = Quien escanee esto ve lo mismo que toda la sala, y no puede jugar.
seats-phone-cannot-get = Si un móvil no logra conectar
seats-must-same-network = Debe estar en la misma red que este ordenador, no con datos móviles ni en una wifi de invitados. Si aquí hay cortafuegos, debe dejar pasar a Diversions. O puede que la dirección no sea la buena:
look-again = Buscar de nuevo

## steps

first = Al principio
steps-back = Atrás
steps-next = Adelante
last = Al final

## typing

typing-shift = Mayús
delete = Borrar

## crash

crash-a-report-is-in = Hay un informe en
crash-no-report-could = No se pudo escribir un informe en
crash-diversions-has-stopped-error = Diversions se ha detenido: { $error }

## launch

launch-there-no-display = no hay pantalla en la que abrir una ventana. Inícialo desde un escritorio; las órdenes que no necesitan ventana, como `list` y `trace`, funcionan aquí.
launch-no-graphics-driver = no se ha encontrado un controlador gráfico. Diversions necesita Vulkan, Metal o DirectX 12; en Linux, instala el controlador Vulkan de tu tarjeta, o mesa-vulkan-drivers.
launch-graphics-card-stopped = la tarjeta gráfica ha dejado de responder, como ocurre al reiniciar o actualizar su controlador. Abre Diversions otra vez, y Continuar te devuelve la partida.
launch-graphics-card-ran = la tarjeta gráfica se ha quedado sin memoria. Prueba una calidad menor en Ajustes.
launch-graphics-driver-refused = el controlador gráfico se ha negado a dibujar: { $value }
launch-graphics-driver-failed = el controlador gráfico ha fallado, por la razón indicada arriba
launch-program-met-fault = el programa ha tenido un fallo y ha debido cerrarse. Tu partida se guardó tras su última acción, y Continuar te la devuelve. { $value }
launch-cannot-write-value = no se puede escribir { $value }: { $other_value }
