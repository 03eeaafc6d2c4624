### The window round any game: its buttons, dialogs, settings and notifications.

## Controls, as the table of keys and the buttons beside the game name them

control-proceed = Continuar
control-put-back = Soltar
hint = Pista
undo = Deshacer
redo = Rehacer
pause = Pausa
control-step-back = Paso atrás
control-step-forward = Paso adelante
control-more = Más
control-last-trick = La última baza
control-turn-table = Girar la mesa
control-slow-motion = Cámara lenta
control-paste = Pegar partida
control-reset-camera = Centrar cámara
control-full-screen = Pantalla entera
control-claim-seat = Ocupar asiento
control-flat-view = Vista plana
control-side-panel = Panel lateral

## Keys and buttons, as they are printed on the device

key-space = Espacio
key-enter = Intro
key-page-up = RePág
key-page-down = AvPág
key-home = Inicio
# Another key's name follows it.
key-shift-prefix = Mayús+
key-arrows = Flechas
key-shift-arrows = Mayús+flechas
key-d-pad = Cruceta
key-left-stick = Palanca izq.
key-right-stick = Palanca der.
key-unknown = `{ $key }` no es una tecla

## Changing the keys and buttons

bindings-title = Teclas y botones
bindings-help = Elige un control y pulsa su nueva tecla o botón. Las flechas, Intro, la cruceta y A no cambian.
bindings-press-key = Pulsa una tecla
bindings-press-button = Pulsa un botón
# What a screen reader calls the two cells of a row.
bindings-key-label = { $control }: tecla
bindings-button-label = { $control }: botón
bindings-reset = Restablecer todos
bindings-other-settings = Otros ajustes

## What a key does, after its name at the foot of the screen

legend-move = mover
legend-choose = elegir
legend-back = atrás
legend-next = adelante
legend-autoplay = reproducir
legend-proceed = continuar
legend-put-back = soltar
legend-hint = pista
legend-undo = deshacer
legend-more = más

## Gamepads

gamepad-connected = Hay un mando listo. Pásalo de mano en mano o pulsa { $button } para ocupar un asiento con él.
gamepad-seat-claimed = Este mando juega ahora solo por { $player }.
gamepad-seat-released = Este mando juega ahora por cualquier asiento que no haya ocupado otro mando.

## The keyboard on the screen

keyboard-shift = Mayús
keyboard-delete = Borrar
keyboard-done = Hecho

## The buttons beside the game

rail-claim-draw = Reclamar tablas
rail-offer-draw = Ofrecer tablas
rail-resign = Abandonar
rail-table-view = Vista de mesa
rail-fold-panel = Plegar el panel lateral
rail-open-panel = Abrir el panel lateral
rail-more = Más…

## The banner over the game

banner-paused = En pausa
banner-rolling = Rodando…
banner-shake-dice = Agita y suelta para tirar.
banner-dealing = Se están repartiendo las cartas.
agree = Aceptar
play-on = Seguir jugando

## The curtain, which hides one player's secrets from another

curtain-heading = Solo { AGREE($player, "puede", "puede", "pueden") } mirar { $player }
curtain-raise = { AGREE($player, "Soy", "Soy", "Llevo las") } { $player }: subir el telón
reveal-heading = Los dos jugadores han terminado
reveal-prompt = No queda nada secreto a la vista. Llama a tu rival para verlo juntos.
reveal-button = Ya miramos los dos

## Looking back through a game in play

history-heading = Repasando
history-help = Avanza con las flechas bajo las jugadas. Si sigues desde aquí, la partida anterior también se guarda.
history-help-without-undo = Avanza con las flechas bajo las jugadas. En esta partida no se pueden deshacer jugadas.
history-return = Volver a la partida
history-play-on = Seguir desde aquí
# The arrows under the moves.
history-first = Al principio
history-back = Atrás
history-next = Adelante
history-last = Al final

## Reading a recorded game

playback-autoplay = Reproducir
playback-stop = Parar
playback-in-variation = Variante: { $step }
playback-leave-variation = Pulsa ↑ para salir de esta variante.
playback-enter-variation = Pulsa ↓ para ver otra forma de jugar.
playback-end = Aquí termina la anotación.
playback-help-keys = Avanza con ← y → o haz clic en la lista.
playback-help-gamepad = Avanza con los gatillos o elige en la lista.
# Three narrow buttons in a row.
playback-previous-game = ‹ Anterior
playback-all-games = Todas
playback-next-game = Siguiente ›

## The games of a file. $games is like "12 games", or the first message.

collection-part-of-file = Partidas { $first } a { $last } de un archivo más largo
collection-choose = { $games }. Elige una.
collection-choose-some-unreadable = { $games }, de las que { $unreadable } no se { $unreadable ->
        [one] puede
       *[other] pueden
    } leer. Elige una.
collection-search-hint = Buscar un jugador, un torneo o un resultado
collection-game-unreadable = Ilegible. { $cause }
# Stands for the file's name when games are pasted.
collection-clipboard = El portapapeles
list-previous-page = Más arriba
list-next-page = Más abajo

## The end of a game

ending-you-win = Has ganado
ending-by-reason = por { $reason }
rematch = Revancha
ending-another-rubber = Otro rubber
ending-review = Repasar
ending-other-games = Otros juegos

## The score of the games played in a row

evening-score = Esta velada: { $score }
evening-you = Tú
evening-computer = Ordenador
# $number is one of the five words that follow.
evening-player-number = Jugador { $number }
evening-number-one = uno
evening-number-two = dos
evening-number-three = tres
evening-number-four = cuatro
evening-number-five = cinco

## During a lesson

lesson-progress = Paso { $step } de { $steps }
lesson-well-done = Bien hecho
lesson-play-game = Jugar a esto
lesson-repeat = Otra vez
lesson-next = Otra lección

## The rule book

how-to-win = Cómo se gana
# Over the pictures of the sixteen heraldic pieces.
rule-book-identities = Las dieciséis, como están al empezar
rule-book-ruling = Nuestro criterio: { $ruling }

## The dialog "More"

more-title = Esta partida
more-copies = Guardar una copia
more-autosave-note = La partida se guarda tras cada jugada, y te espera en Partidas.
more-save-as = Guardar como…
# $format is PGN or PBN.
more-save-as-format = Guardar { $format }…
more-copy-format = Copiar { $format }
more-leave = Volver al menú

## Questions before a step that cannot be taken back: a title, a warning and a button

confirm-resign-title = ¿Abandonar?
confirm-resign-warning = { $player } { AGREE($player, "abandona y pierde", "abandona y pierde", "abandonan y pierden") } la partida.
confirm-resign-button = Abandono
confirm-draw-title = ¿Tablas?
confirm-draw-claim = Se pueden reclamar tablas por { $reason }.
confirm-draw-claim-button = Reclamarlas
confirm-draw-offer = { $player } { AGREE($player, "ofrece", "ofrece", "ofrecen") } terminar la partida en tablas.
confirm-draw-offer-button = Ofrecerlas
confirm-copy-secrets-title = ¿Copiar también los secretos?
confirm-copy-secrets-warning = La partida no ha terminado. La copia enseña todas las manos y todos los secretos a quien la pegue.
confirm-copy-secrets-button = Copiar igualmente
confirm-save-secrets-title = ¿Guardar también los secretos?
confirm-save-secrets-warning = La partida no ha terminado. El archivo enseña todas las manos y todos los secretos a quien lo abra.
confirm-save-secrets-button = Guardar igualmente
confirm-replace-title = ¿Sustituir el archivo?
confirm-replace-warning = { $path } ya existe. Al guardar se pierde lo que contiene.
confirm-replace-button = Sustituirlo
confirm-replace-cancel = Conservar

## Seats and phones

seats-title = Asientos y móviles
# What a screen reader calls the list of who may take a seat.
seats-player-label = Jugador de { $seat }
seats-all-phones-here = Están todos los móviles
seats-phones-missing = Sin móvil: { $players }
# A web address follows it.
seats-scan-or-type = Escanéalo o escribe
seats-phone-joined = Se ha unido
seats-phone-away = Ausente por ahora
seats-free = Liberar el asiento
seats-free-note = Al liberar el asiento se crea otro código y este móvil queda fuera.
seats-show-seats = Los asientos
seats-show-watchers-link = Enlace para espectadores
seats-watchers-note = Quien escanee esto ve lo mismo que toda la sala, pero no puede jugar.
seats-help-heading = Si un móvil no logra conectar
seats-help = Debe estar en la misma red que este ordenador, no con datos móviles ni en una wifi de invitados. Si aquí hay cortafuegos, debe dejar pasar a Diversions. O puede que la dirección no sea la correcta:
seats-refresh-addresses = Buscar de nuevo

## Settings: each heading is followed by its choices, which share a row

settings-language = Idioma
settings-language-system = Del sistema
settings-window = Ventana
settings-windowed = En ventana
settings-text-size = Tamaño del texto
settings-text-small = Menor
settings-text-usual = Normal
settings-text-large = Mayor
# Large enough to read from across the room.
settings-text-sofa = Sofá
settings-graphics = Gráficos
settings-graphics-auto = Auto
settings-graphics-low = Bajos
settings-graphics-medium = Medios
settings-graphics-high = Altos
settings-volume = Volumen
settings-dice-volume = Volumen de los dados
settings-volume-off = No
settings-reduce-motion = Reducir el movimiento

## Settings for chess

settings-pieces = Piezas
settings-pieces-staunton = Staunton
settings-pieces-studio = Estudio
settings-board = Tablero
settings-board-wood = Madera
settings-board-stone = Piedra
settings-view = Vista
settings-view-table = En la mesa
settings-view-flat = Plana
settings-viewpoint = Entre turnos, el tablero
settings-viewpoint-fixed = No se mueve
settings-viewpoint-follows = Gira
settings-king-capture = Si se puede capturar el rey
settings-king-warning = Avisar antes de arriesgar el mío
settings-king-odds = Dar la probabilidad en el aviso
settings-camera-note = Arrastra la mesa para mirar alrededor.

## Settings for dice

settings-dice-material = Dados de
settings-dice-ivory = Marfil
settings-dice-ebony = Ébano
settings-dice-marble = Mármol
settings-dice-brass = Latón
settings-dice-resin = Resina
settings-dice-glitter = Purpurina
settings-dice-glass = Cristal
settings-throw-speed = Velocidad de la tirada
# The whole throw is shown, at its natural speed.
settings-throw-full = Normal
settings-throw-quick = Rápida
settings-throw-instant = Al instante

## Settings for bridge

settings-card-speed = Ritmo de las cartas en el bridge
settings-cards-slow = Lento
settings-cards-steady = Medio
settings-cards-fast = Rápido
settings-suit-order = Orden de los palos
settings-suits-trumps-first = Triunfo delante
settings-suits-by-colour = Por color
settings-large-indices = Cartas con índices grandes
settings-four-colours = Baraja de cuatro colores
settings-compact-bidding = Caja de subasta compacta
settings-play-forced-cards = Una carta obligada se juega sola

## Kinds of file, in the system's file dialog

file-filter-games = Partidas
file-filter-variants = Variantes

## Notifications about games and settings

ok = Vale
notice-copied = Copiado. Puedes pegar una posición o una partida en la mesa.
notice-not-copied = No se ha copiado nada: { $cause }
notice-saved-as = Guardado como { $path }
notice-would-lose-games = No se ha guardado nada, porque { $path } perdería sus otras partidas
notice-autosave-failed = No se puede guardar la partida en { $folder }: { $cause }. El juego sigue, y la partida se guardará en cuanto se pueda.
# A $cause of the message above.
notice-disk-full = el disco está lleno
notice-cannot-open-game = esa partida no se puede abrir: { $cause }
notice-no-such-game = { $file } no contiene la partida { $number }
notice-paste-needs-chess = elige primero un juego de ajedrez y luego pega su posición
notice-paste-unrecognised = eso no es un FEN, PGN, PBN o LIN, ni una partida guardada
notice-experience-unreadable = El ordenador juega sin lo que aprendió al entrenar: { $cause }.
notice-settings-unreadable = No se pueden leer tus ajustes: { $cause }. El archivo no se toca, así que los cambios solo duran hasta que salgas.
notice-settings-not-saved = No se pueden guardar tus ajustes en { $path }: { $cause }.

## Notifications about the player's own variants

library-too-large = { $path }: pasaría de { $megabytes } MB, que es su límite
library-cannot-write = No se puede escribir { $path }: { $cause }
library-needs-name = ponle primero un nombre
library-no-folder = este sistema no tiene carpeta para los ajustes
library-faulty = { $cause }. Hasta que se arregle, tus juegos siguen como estaban.
library-exported = El juego está en { $path }. Quien abra ese archivo lo tendrá también
library-export-over-own = En { $path } se guardan tus cosas. Elige otro nombre
library-not-imported = No se ha importado nada: { $cause }
library-no-games = Ese archivo no tiene ningún juego que añadir
library-too-many-games = se importan como mucho { $limit } juegos de una vez
library-imported = { $count ->
        [one] { $game } ya está entre tus juegos.
       *[other] Hay { $count } juegos nuevos entre los tuyos, empezando por { $game }.
    }
library-imported-before = { $count ->
        [one] Ya tenías ese juego, como { $game }.
       *[other] Ya tenías esos { $count } juegos, empezando por { $game }.
    }
library-practice-imported = El ordenador tiene también lo que aprendió de él.
library-practice-not-imported = Ha quedado fuera lo que el ordenador aprendió de él: { $cause }.

## When the window cannot open, or must close

crash-stopped = Diversions se ha detenido: { $cause }
# A file's path follows each of these two.
crash-report-written = Hay un informe en
crash-report-not-written = No se ha podido escribir un informe en
crash-no-display = no hay pantalla en la que abrir una ventana. Inícialo desde un escritorio; las órdenes que no necesitan ventana, como `list` y `trace`, sí funcionan aquí.
crash-no-driver = no se ha encontrado un controlador gráfico. Diversions necesita Vulkan, Metal o DirectX 12; en Linux, instala el controlador Vulkan de tu tarjeta, o mesa-vulkan-drivers.
crash-device-lost = la tarjeta gráfica ha dejado de responder, como ocurre al reiniciar o actualizar su controlador. Abre Diversions otra vez, y Continuar te devuelve la partida.
crash-out-of-memory = la tarjeta gráfica se ha quedado sin memoria. Prueba una calidad menor en Ajustes.
crash-driver-refused = el controlador gráfico ha rechazado una orden de dibujo: { $cause }
crash-driver-failed = el controlador gráfico ha fallado, por la razón indicada arriba
crash-panic = el programa ha tenido un fallo y ha tenido que cerrarse. Tu partida se guardó tras su última acción, y Continuar te la devuelve. { $report }
crash-cannot-write = no se puede escribir { $path }: { $cause }
rail-word-draw = Tablas
rail-word-resign = Rendirse
rail-word-phones = Móviles
rail-word-turn = Girar
rail-word-view = Vista
rail-word-panel = Panel
folder-title = Archivos
folder-up = Subir una carpeta
folder-save = Guardar { $name }
folder-empty = Aquí no hay nada que elegir.
folder-unreadable = No se puede leer esta carpeta: { $cause }
