### The menu of games, and the dialogs that open over it.

## The menu's buttons. The first eight share two rows, so keep them short.

menu-lessons = Lecciones
menu-past-games = Partidas
menu-workshop = Taller
menu-surprise = Al azar
menu-dice-tray = Dados
menu-laboratory = Laboratorio
settings = Ajustes
quit = Salir
menu-continue = Continuar: { $game }
menu-options = Opciones y mezclas
menu-terms = Relojes, secretos y deshacer
menu-learn = Apréndelo en un minuto
menu-read-rules = Leer las reglas
menu-play = Jugar

## The list of games, and what is said of the chosen one

menu-search-hint = Buscar un juego
search-no-match = No hay resultados con esas palabras.
menu-own-games = Tus propios juegos
menu-player-count = { $count } jugadores
minutes-short = { $minutes } min
menu-inventors = Inventado por { $inventors }.
menu-unplayable = Así no se puede jugar: { $cause }.
menu-forced-win = Aquí no hay partida: { $winner } { AGREE($winner, "gana", "gana", "ganan") } de forma forzada en los primeros turnos.

## The first launch: three buttons, each with a line under it

welcome-title = Te damos la bienvenida a Diversions
welcome-introduction = El ajedrez y el bridge como los imaginaron Erik Olin Wright y Modest Solans. La mesa sabe las reglas, así que no hace falta que tú las sepas.
welcome-learn = Aprender un juego
welcome-learn-detail = Un minuto, paso a paso: un ajedrez en el que los dados dicen qué pieza se mueve.
welcome-play = Contra el ordenador
welcome-play-detail = Si sabes ajedrez: aquí cada pieza se convierte en lo que captura.
welcome-roll = Tirar unos dados
welcome-roll-detail = Una bandeja llena, para tirarlos y verlos rodar.
welcome-skip = Ver todos los juegos

## Lessons

lessons-introduction = Cada una dura un minuto: una posición preparada, en la que haces la jugada propia de ese juego.
lessons-puzzles = Los problemas de Wright

## Options and mixes

options-heading = Opciones
options-reset = Volver a lo habitual
options-as-usual = Lo habitual
options-changed = Con cambios
options-clash = No se mezcla con este juego: ambos deciden { $question }.
mix-twist = Un giro
mix-chance = Dados o cartas
mix-help = Elige cuantos quieras. Si pulsas otra vez, lo quitas.
mix-is-in = en la mezcla
mix-last = Tu última mezcla: { $mix }

## Who plays. $seat is like "White" or "North".

players-heading = Quién juega
# What a screen reader calls the list of who may take a seat.
players-seat-label = Asiento de { $seat }
players-name-hint = Nombre de { $seat }
players-gamepad-note = En la mesa, cada mando puede ocupar un asiento.
players-luck-note = Aquí decide mucho la suerte: pensar más que el Ordenador { $skill } sirve de poco.
players-allow-undo = Se pueden deshacer jugadas

## Clocks

clock-heading = Reloj
clock-dialog-heading = Relojes
# A narrow button, beside "3 + 2" and "5 min".
clock-preset-none = Sin
clock-summary-unequal = Los jugadores tienen tiempos distintos.
clock-summary-none = Tómate todo el tiempo que quieras.
clock-summary = { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    } cada uno para toda la partida.
clock-summary-with-increment = { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    } cada uno, y { $seconds } s más por turno.
# In the place of a seat's name, when all have the same time.
clock-every-seat = Cada uno
clock-unequal = Tiempos distintos
clock-off = Sin reloj
clock-increment = { $seconds } s más por turno
# What a screen reader calls the two steppers.
clock-time-label = Tiempo de { $seat }
clock-increment-label = Incremento de { $seat }

## How people at one screen keep their secrets

secrecy-heading = Secretos
secrecy-curtain = Los oculta un telón
secrecy-open = A cartas vistas
secrecy-solitaire = Juego por todos

## Past games

past-empty = Aquí se guardan todas las partidas que juegas.
past-unreadable = Una partida que no se puede abrir
past-players = { $one } contra { $other }
past-drawn = tablas
past-won = victoria de { $winners }
past-just-now = ahora mismo
past-minutes-ago = hace { $minutes } minutos
past-hours-ago = hace { $hours } horas
past-days-ago = hace { $days } días
past-delete = Borrar { $game }
past-delete-confirm = Borrar para siempre
past-delete-cancel = Conservar
past-delete-failed = No se puede borrar { $path }: { $cause }.
past-drop-note = Puedes soltar en la ventana una partida, la variante de un amigo o un archivo PGN, PBN o LIN.
past-paste = Pegar una partida o un FEN
past-filter-hint = Un juego o un jugador
past-all = Todas
past-unfinished = Sin terminar
past-finished = Terminadas
past-counting = Contando…
past-count = { $count ->
        [0] Ninguna partida coincide.
        [one] Una partida; terminadas: { $finished }
       *[other] { $count } partidas; terminadas: { $finished }
    }
past-record = { $player }: ganadas { $won }, tablas { $drawn }, perdidas { $lost }
past-open-file = Abrir un archivo…

## The laboratory, where the computer plays a game against itself

lab-title = El laboratorio
# Three tabs, and then what each is for.
lab-tab-test = Probar
lab-tab-by-level = Por nivel
lab-tab-practise = Entrenar
lab-about-test =
    ¿Es equilibrado el juego y cuánto dura?
    Deja que el ordenador lo juegue muchas veces y lo verás.
lab-about-by-level =
    Un juego puede favorecer a un bando entre novatos y al otro entre
    buenos jugadores. Que los niveles 1 a 4, de novato a fuerte, jueguen cada uno contra sí mismo.
lab-about-practise =
    El ordenador puede mejorar en una mezcla o en un juego tuyo.
    Solo conserva lo aprendido si después vence a su versión anterior.
# What a screen reader calls the list of levels for a seat.
lab-player-label = Jugador de { $seat }
lab-games = Partidas
lab-games-per-level = Partidas en cada nivel
# Two narrow buttons, beside "20" and "100". Group the digits as your language does.
lab-games-thousand = 1000
lab-games-ten-thousand = 10 000
lab-minutes = Minutos
lab-run = Empezar
cancel = Cancelar
lab-watch = Ver una partida
lab-earlier-runs = Pruebas anteriores
# $shares is like "48–4–48%".
lab-run-summary = { $shares } de { $games } partidas
lab-progress = { $played } de { $games } partidas
lab-results-by-level = Resultados entre iguales
lab-level = Nivel { $level }
lab-results = Resultados, y el margen en que probablemente está la proporción real
lab-seat-wins = { AGREE($seat, "Gana", "Gana", "Ganan") } { $seat }
# Labels the games that were drawn, in a chart.
lab-drawn = Tablas
# $unit is "rounds" or "hands".
lab-mean-length = Duración media: { $length } { $unit }

## The laboratory's verdict: the question, and then one answer

fairness-question = ¿Es equilibrado el juego?
fairness-unequal-players = Solo se puede saber con jugadores del mismo nivel.
fairness-too-early = Es pronto para saberlo.
fairness-fair = De momento, eso parece: ningún bando lleva una ventaja clara.
fairness-unfair = No: { $ahead } { AGREE($ahead, "gana", "gana", "ganan") } el { $ahead_share } de las partidas, y { $behind } el { $behind_share }.
fairness-fair-at-every-level = De momento, eso parece, en todos los niveles.
fairness-unfair-at-every-level = No: favorece { $favoured }.
fairness-depends-on-level = Depende del nivel. Favorece { $favoured }.
# The $favoured of the two above is one or more of these.
fairness-side-at-levels = { $count ->
        [one] a { $side } en el nivel { $levels }
       *[other] a { $side } en los niveles { $levels }
    }
fairness-neither-side = ningún bando

## The computer's practice

# Its three stages, on a progress bar.
practice-stage-learning = Entrenando
practice-stage-match = Juega contra su versión anterior
practice-stage-done = Hecho
practice-match = El encuentro
# The computer after its practice, and the games that it won and lost.
practice-new-self = Versión nueva
practice-won = Ganadas
practice-lost = Perdidas
practice-close-warning = Si cierras ahora el laboratorio, no se guarda nada.
practice-no-gain = No es una mejora clara, así que juega como antes.
practice-gain-saved = Ahora es más fuerte, y conserva lo que ha aprendido.
practice-gain-not-saved = Ahora es más fuerte, pero solo hasta que salgas: { $cause }.
practice-overtaken = entretanto se ha guardado otro entrenamiento de este juego, así que este no se guarda; entrena de nuevo para partir de aquel

## The workshop, where a player makes a game

workshop-title = El taller
workshop-default-name = { $game } a mi manera
workshop-default-summary = Hecho en el taller, a partir de { $game }.
workshop-name-hint = Su nombre
rules = Reglas
workshop-rule-book = Así quedará el reglamento
workshop-tab-start = El comienzo
workshop-tab-moves = Los movimientos
workshop-valid = Estas reglas encajan.
workshop-name-taken = Ya tienes un juego con este nombre. Sustitúyelo o ponle otro nombre a este.
workshop-not-saved = No se ha guardado: { $cause }.
workshop-play = Jugarlo
save = Guardar
replace = Sustituir
import = Importar…
export = Exportar…
workshop-white-begins = Salen Blancas
workshop-black-begins = Salen Negras
copy-fen = Copiar FEN
paste-fen = Pegar FEN
workshop-board-help = Elige una pieza y haz clic en una casilla. Otro clic la vacía.

## The workshop's groups of rules

workshop-group-endings = Cómo termina
workshop-group-captures = Capturas
workshop-group-movement = Movimiento de piezas
workshop-group-start = El comienzo
workshop-group-cards-and-dice = Cartas y dados
workshop-group-ruled-turns = Cuándo rigen cartas o dados
workshop-group-others = Juegos aparte

## Under a rule's checkbox in the workshop, where its passage of the rule book would be too long

workshop-gist-atomic = Una captura hace estallar a quien captura, a su víctima y a las piezas vecinas.
workshop-gist-battler = El rey mueve, captura y ataca como una dama.
workshop-gist-blitz = Ambos jugadores dan órdenes en secreto, que se cumplen a la vez.
workshop-gist-called = El rival dice si tu jugada ha de ser de ajedrez o de damas.
workshop-gist-cards-or-dice = En cada turno eliges si dice qué se mueve una carta o una tirada.
workshop-gist-handicap = Un bando recibe ventaja, de tantos grados como quieras.
workshop-gist-castling = El rey y una torre pueden mover juntos, si ninguno se ha movido antes.
workshop-gist-checkmate = Ninguna jugada puede dejar atacado a tu propio rey.
workshop-gist-chesseckers = Se juega al ajedrez y a las damas con las mismas piezas, a un punto cada juego.
workshop-gist-combat = Cualquier pieza puede mover, pero solo captura la que se indique.
workshop-gist-crazyhouse = Puedes soltar como tuya una pieza que hayas capturado.
workshop-gist-dead-material = La partida acaba en tablas cuando nadie podría dar mate.
workshop-gist-deploy = Antes de jugar, cada jugador coloca sus piezas.
workshop-gist-dice = Una tirada de dados dice qué pieza puede mover.
workshop-gist-double-decker = Se mezclan dos barajas y cada cual recibe dos montones de trece.
workshop-gist-exchange = Puedes descartar cartas y robar otras tantas.
workshop-gist-go = El tablero empieza vacío, y los jugadores se turnan para poner sus piezas.
workshop-gist-hand = Cada jugador tiene cartas ocultas, y juega una para mover la pieza que muestra.
workshop-gist-horde = Las Blancas tienen una horda de peones y no tienen rey.
workshop-gist-kamikaze = La pieza que captura deja el tablero con su víctima.
workshop-gist-king-capture = No hay jaque, y ganas si capturas al otro rey.
workshop-gist-kwai = Las parejas cambian tras cada mano, y cada jugador tiene sus propios puntos.
workshop-gist-marseillais = Cada turno consta de dos jugadas, pero el primero de las Blancas, solo de una.
workshop-gist-monster = Un bando hace dos jugadas por turno, y ambas pueden capturar.
workshop-gist-move-limit = La partida acaba en tablas tras muchas jugadas sin progreso.
workshop-gist-obstacle = Una pieza capturada se queda para siempre en su casilla, hecha piedra.
workshop-gist-orders = Al gastar una orden, las cartas o los dados rigen el próximo turno del rival.
workshop-gist-pack = Se juega con una baraja cuyas cartas muestran las piezas.
workshop-gist-plain = Una carta o un dado vale por cualquier pieza de su tipo.
workshop-gist-plain-die = Un dado común decide si el turno es libre o no.
workshop-gist-rabid = Una pieza capturada enferma, y sigue jugando tres turnos.
workshop-gist-race = Gana el primer rey que llega a la octava fila.
workshop-gist-revolution = Las Blancas tienen a los nobles y ningún peón. Las Negras tienen dieciséis peones y ningún rey.
workshop-gist-roaming-pawns = Un peón da un paso en cualquier dirección.
workshop-gist-rounds = Las rondas en que mandan las cartas o los dados se alternan con rondas libres.
workshop-gist-rubber = Cien puntos bajo la línea hacen una manga, y dos mangas ganan el rubber.
workshop-gist-chicago = Cuatro manos, cada una con su vulnerabilidad.
workshop-gist-conventions = Los acuerdos con que subasta el ordenador.
workshop-gist-duplicate = Cada mano se puntúa por separado, o contra otra mesa.
workshop-gist-shuffle = Antes de jugar se sortea la primera fila, igual para ambos bandos.
workshop-gist-suicide = Gana quien pierde todas sus piezas.
workshop-gist-suspension = Tras la subasta, todos pasan cartas a otro jugador.
workshop-gist-three-check = También ganas cuando hayas dado bastantes jaques.
workshop-gist-turn-up = En cada turno, la carta de arriba dice qué pieza puede mover.

## The workshop's diagram of a piece's move

# Two narrow buttons: whether the piece jumps to a square, or travels along a line.
painter-leap = Salto
painter-slide = Línea
# Three narrow buttons: what the piece may do on that square.
painter-move = Mueve
painter-capture = Captura
painter-both = Ambas
# QN is notation, and stays as it is.
painter-notation-hint = Su movimiento, como QN
painter-name-hint = Su nombre, como Amazona
painter-leap-help = Un clic añade un salto, y otro lo quita.
painter-slide-help = La casilla más cercana da una línea sin límite; una más lejana, una línea hasta ella.
# What a screen reader calls a piece's button, and a square.
painter-piece-label = { AGREE($piece, "El", "La") } { $piece }
painter-square-label = { $files } a un lado, { $ranks } arriba
