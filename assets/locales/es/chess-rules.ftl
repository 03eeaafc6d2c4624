## all-knight

leaping-pawns = Peones saltarines
all-knight-pawns-keep-their = Los peones conservan sus movimientos, y además mueven y capturan como caballos.
all-knight-some-pawns-moves = Algunas jugadas de este peón.
all-knight-pawn-promoted-however = Un peón corona llegue como llegue a la última fila.

## atomic

is-blown-up = salta por los aires
atomic-the-blast-takes-pieces = La explosión se lleva { $fallen } piezas
a-blast = Una explosión
the-blast = La explosión
atomic-capture-blows-up = Una captura hace estallar a quien captura, a su víctima y a todas las piezas de las ocho casillas vecinas, salvo los peones. Los reyes no capturan.
atomic-blowing-up-other = Hacer estallar al otro rey gana, y no puedes hacer estallar al tuyo.
atomic-wins-even-when = Eso gana aunque estés en jaque. Dos reyes que se tocan nunca están en jaque, pues no se puede capturar uno sin el otro.
atomic-draw-when-neither = Son tablas cuando a ningún bando le queda bastante para ganar.
atomic-knight-takes-pawn = El caballo toma el peón, y el alfil y el rey se van con ellos.
atomic-blast-would-take = La explosión se llevaría a tu propio rey.

## battler

battler-attacked-king-goes = Un rey atacado solo anda una casilla
battler-check-capture-afar = En jaque, puede capturar de lejos.
battler-it-captures-from-afar = Captura de lejos.
the-battler = El batallador
battler-king-moves-captures = El rey mueve, captura y ataca como una dama.
battler-while-attacked-go = Mientras está atacado solo puede andar una casilla, salvo que capture.
battler-king-moves-only = El rey mueve como una dama.
battler-attacked-king-steps = Mientras está atacado solo puede andar una casilla.
battler-slide-across-attacked = Puede cruzar casillas atacadas.
battler-still-castles-under = Sigue enrocando, con las condiciones de siempre: muévelo sobre su torre.
battler-attacked-king-go = Un rey atacado solo puede andar una casilla, salvo que capture.

## blitz

blitz-give-orders-many = Da órdenes a cuantas piezas quieras: <click> cada una, y luego su casilla.
blitz-order-more-send = Ordena más, o manda otra pieza a apoyar. <Click> una para anularla.
stand-still = Quedarse quieto
send-order = Enviar 1 orden
blitz-send-orders-orders = Enviar { $orders } órdenes
blitz-stay-support-move = Quedarse y apoyar la jugada a { $to }: total { $total }
blitz-orders-carried-out = Se cumplen las órdenes
blitz-blue-arrows-were = Las flechas azules eran órdenes de las Blancas, y las rojas de las Negras. Donde chocaron, ganó la fuerza mayor.
blitz-white-is-the-stronger = Las Blancas son más fuertes
blitz-black-is-the-stronger = Las Negras son más fuertes
blitz-a-tie-neither-moves = Empate: ninguna mueve
all-at-once = Todos a la vez
blitz-each-round-both = En cada ronda, ambos jugadores dan órdenes en secreto a cuantas piezas quieran, y todas se cumplen a la vez. Una orden es una jugada, o un apoyo a la de una pieza amiga. Si ambos bandos mandan una pieza a la misma casilla, se la queda el total mayor de la que mueve y las que apoyan, y si empatan no mueve ninguna. El peón vale 1, el caballo y el alfil 3, la torre 5 y la dama 9.
blitz-pawn-supported-knight = El peón, apoyado por su caballo, vale 4. El caballo negro vale 3, y se queda.
blitz-moves-those-position = Las jugadas son las de la posición al empezar la ronda, sin enroque ni captura al paso. Solo puedes mandar una pieza a cada casilla. La que apoya no se mueve, y debe atacar la casilla. El rey vale 4.
blitz-loser-contest-stays = Quien pierde una disputa se queda donde estaba. Los caminos que se cruzan no importan.
blitz-piece-sent-enemys = Una pieza enviada a la casilla de una enemiga la captura si sigue allí, y si no, simplemente llega. El apoyo cuenta aunque quien apoya sea capturada en esa ronda.
blitz-two-pieces-sent = Dos piezas enviadas cada una a la casilla de la otra comparan totales: captura la más fuerte, y si empatan no mueve ninguna. Capturar ambos reyes en una ronda son tablas.
blitz-place-piece-instead = Puedes colocar una pieza en vez de dar órdenes, pero no además.
blitz-piece-order-already = Esa pieza ya tiene su orden.
blitz-sent-piece-there = Ya has mandado allí una pieza, y esta no puede apoyarla.

## called

called-opponent-called-other = Tu rival ha pedido el otro juego para esta jugada.
called-name-game-which = Di en qué juego deben mover ahora las { $mover }.
called-called-make-such = Las { $side } han pedido { $game_of }: haz una jugada así.
called-game-memory-longest = { $game_of }, { $memory } de { $longest_run }
white-was-told = Pedido a Blancas
black-was-told = Pedido a Negras
calling-the-game = Pedir el juego
called-before-each-move = Antes de cada jugada, el rival dice si ha de ser de ajedrez o de damas. Tras pedir lo mismo tres veces seguidas, elige una vez quien mueve. El jaque obliga al ajedrez.
called-named-game-no = Si el juego pedido no tiene jugada se juega el otro, así que no se pregunta.
chess = ajedrez
checkers = damas

## cannibal

cannibal-becomes-a-piece = se convierte en { $piece }
cannibal-piece-becomes-other = { AGREE($piece, "El", "La") } { $piece } se convierte en { $other_piece }
cannibal-wrights-advice-on-cannibal = Consejos de Wright para el Caníbal
cannibal-weak-pieces-gain = Las piezas débiles salen ganando. Hasta un peón indefenso puede acosar a una dama, pues comerlo haría de ella un peón. Y una dama defendida por un peón está bastante segura.
cannibal-bishop-takes-queen = El alfil come y es dama, y luego también el peón. Se ha ido un alfil por un peón.
cannibals = Caníbales
cannibal-piece-captures-turns = La pieza que captura se convierte en una del tipo que capturó, sin cambiar de bando. Los reyes nunca cambian.
cannibal-pawn-captures-onto = Un peón que captura en la última fila se convierte en lo que comió, y no corona.
cannibal-knight-takes-queen = El caballo que come esta dama se convierte en dama blanca.

## cards-or-dice

cards-or-dice-choose-what-rules = Elige qué rige este turno. No podrás cambiar de idea.
not-yet-chosen = sin elegir
the-dice = los dados
ruled-by = Lo rige
cards-or-dice-both-cards-dice = En la mesa hay cartas y dados.
cards-or-dice-turn-ruled-card = Cada turno lo rige una carta o una tirada, según elija antes el jugador.

## castling

castling-castle-king-rook = Enroque: rey a { $to }, torre a { $other_to }
castling-put-king-one = Pon el rey sobre una de sus torres. Acaban en las columnas g y f, o en las c y d. Ninguno puede haberse movido, y nada más puede estorbar a ninguno de los dos.
castling-king-goes-two = El rey va dos casillas hacia una torre, que salta por encima. Ninguno puede haberse movido, y no puede haber nada entre ellos.
castling = El enroque
castling-king-not-castle = El rey no puede enrocar estando en jaque, ni cruzando una casilla atacada.
castling-cannot-castle-there = No puedes enrocar ahí: el rey o esa torre ya se han movido.
castling-cannot-castle-while-piece = No puedes enrocar con una pieza entre el rey y la torre.
castling-cannot-castle-while = No puedes enrocar con una pieza donde deben ir el rey o la torre.
castling-cannot-castle-across-stone = No puedes enrocar por encima de una piedra.
castling-cannot-castle-out = No puedes enrocar estando en jaque.
castling-cannot-castle-across = No puedes enrocar cruzando una casilla atacada.

## checkmate

checkmate-check-move-king = ¡Jaque! Mueve el rey, tapa el ataque o captura al atacante.
checkmate-stalemate-and-a-draw = rey ahogado, y tablas
checkmate-no-move-leave = Ninguna jugada puede dejar atacado a tu propio rey. Quien no tiene jugada pierde si está en jaque, lo que es jaque mate. Si no está en jaque, es { $stalemate }.
check-and-mate = Jaque y mate
checkmate-would-leave-no = Eso te dejaría sin forma de terminar el turno.
checkmate-king-check-would = Tu rey está en jaque, y eso no lo salvaría.
checkmate-would-put-own = Eso pondría en jaque a tu propio rey.

## chesseckers

chesseckers-checker-can-jump = La ficha que puede comer debe hacerlo.
chesseckers-jumps-compulsory-no = Comer es obligatorio, y no se sopla
chesseckers-threatened-jump-check = La amenaza de salto es jaque
chesseckers-every-piece-plays = Tras el ajedrez siguen todas las piezas
chesseckers-after-huff-must = Después de soplar debes hacer una jugada de damas.
chesseckers-check-must-answer = ¡Jaque! Debes responder con una jugada de ajedrez.
chesseckers-careful-checker-threatens = Cuidado: una ficha amenaza con saltar a tu rey, y perderías el ajedrez.
chesseckers-jump-was-missed = ¡No han comido! <Click> una enemiga iluminada para soplarla, o mueve sin más.
chesseckers-checker-game-over = Las damas han terminado. Haz una jugada de ajedrez.
chesseckers-chess-game-over = El ajedrez ha terminado. Haz una jugada de damas.
chesseckers-make-chess-move = Haz una jugada de ajedrez, o mueve como ficha una pieza en casilla oscura.
chesseckers-huff-off-board = Soplarla, y hacer luego una jugada de damas
checker-jump = Salto de damas
checker-step = Paso de damas
chess-move = Jugada de ajedrez
chesseckers-checker-could-then = Una ficha podría entonces saltar a tu rey, y ganar el ajedrez.
chesseckers-jump-goes-next = El salto sigue: <click> el anillo siguiente.
chesseckers-amber-ring-checker = Un anillo ámbar es jugada de damas, y un punto verde, de ajedrez.
is-crowned = se corona
chesseckers-the-piece-is-crowned = { AGREE($piece, "El", "La") } { $piece } se corona
a-crowned-checker = una ficha coronada
chesseckers-wrights-advice-on-chesseckers = Consejos de Wright para Ajedamas
chesseckers-early-checker-moves = Al principio, las jugadas de damas abren columnas; más tarde atacan. Un cambio malo en ajedrez puede preparar un salto largo. Ganan sobre todo torres y caballos, y el alfil de casillas claras nada. En el final es una carga mantener una pieza en casilla oscura.
chesseckers-checker-rook-takes = Como ficha, la torre come dos piezas en un turno.
chesseckers-chess-attack-check = Un ataque de ajedrez es jaque, y también una amenaza de salto. A ambos
chesseckers-only-chess-attack = Solo un ataque de ajedrez es jaque, y
chesseckers-two-games-at-once = Dos juegos a la vez
chesseckers-chess-checkers-played =
    Se juega al ajedrez y a las damas con las mismas piezas, a un punto cada juego. En tu turno, haz una jugada de ajedrez o una de damas. Toda pieza en casilla oscura es también una ficha: avanza en diagonal, o salta a una enemiga vecina, y sigue saltando mientras pueda. Si llega a la última fila con una jugada de damas se corona, y ya puede retroceder. Un peón que llega así no se convierte en otra pieza.

    { $check } hay que responder con una jugada de ajedrez. Pierdes el ajedrez si te dan mate o saltan a tu rey. Ganas las damas si, al empezar tu turno, no estás en jaque y el rival no tiene nada en casilla oscura. Entonces solo quedan jugadas de ajedrez.

    Si el ajedrez termina antes,
chesseckers-all-pieces-light = se retiran todas las piezas de casillas claras, y también las no coronadas de su última fila. Solo quedan jugadas de damas, y quien no tenga ninguna pierde ese juego.
chesseckers-both-kinds-move = siguen los dos tipos de jugada, sin jaque, hasta que terminen las damas. Las pierde quien no tenga jugada alguna.
chesseckers-not-step-checker = No puedes dar un paso de damas si podías saltar.
chesseckers-step-checker-when = Si das un paso de damas cuando podías saltar, el rival puede soplar: retira una pieza que podía haber saltado, y hace luego una jugada de damas.
chesseckers-checker-rook-jumps = Como ficha, la torre salta el peón y luego el caballo.
chesseckers-threatened-jump-not = La amenaza de salto no es jaque.
chesseckers-move-leave-king = Una jugada solo puede dejar a tu rey en jaque si salta al otro rey. El ajedrez es tablas si no tienes jugada de ningún tipo.
chesseckers-huff-only-checker = Solo puedes soplar si después cabe una jugada de damas, no estando en jaque, y nunca a un rey mientras dure el ajedrez. La pieza que dio el paso se sopla en su nueva casilla.
chesseckers-checker-game-won = Las damas se ganan sin anunciarlo. Unas tablas por repetición o por número de jugadas solo reparten los juegos aún sin decidir.

## moves

moves-chess-game-over = El ajedrez ha terminado, así que solo quedan jugadas de damas.
moves-checker-game-over = Las damas han terminado, así que solo quedan jugadas de ajedrez.
moves-check-must-make = Estás en jaque, así que debes hacer una jugada de ajedrez.
moves-you-have-huffed-already = Ya has soplado.
moves-it-goes-betza = va { $betza }
invented-pieces = Piezas inventadas
moves-some-pieces-move = Algunas piezas tienen el movimiento que tú elijas.
moves-role-betza-goes = { AGREE($role, "El", "La") } { $role } ({ $betza }) va { $other_betza }.
moves-king-still-castles = El rey sigue enrocando: muévelo sobre su torre.

## combat

swap-after-moving = Cambiar tras mover
combat-make-move-captures = Haz una jugada que no capture, y elige luego una carta para cambiar.
combat-card-swap-new = <Click> una carta para cambiarla por otra.
combat-throw-see-which = Tira para ver qué pieza puede capturar.
combat-move-piece-card-names = Mueve una pieza que indique tu carta. Puede capturar.
combat-move-piece-card = Mueve una pieza que indique tu carta, pero solo puede capturar { $list }.
combat-move-any-piece-capture = Mueve cualquier pieza. Para capturar necesitas su carta o un comodín.
combat-joker-any-piece = ¡Un comodín! Cualquier pieza puede mover, o capturar.
combat-move-any-piece = Mueve cualquier pieza, pero solo puede capturar { $list }.
combat-cards-combat-die = Cartas, y un dado de combate
combat-cards-say-which = Las cartas dicen qué pieza puede mover, y los dados cuál puede capturar.
combat-throw-before-move = Tiras antes de mover. Toda jugada necesita su carta, y una captura necesita además que haya salido su pieza, o un comodín.
combat = Combate
combat-any-piece-move = Cualquier pieza puede mover libremente. Lo que se dice abajo de mover una pieza vale solo para las capturas: una pieza solo puede capturar si la indica una carta o un dado.
combat-after-move-captures = Tras una jugada que no captura, puedes cambiar una carta.
combat-turn-up-card = Primero levantas una carta, y solo su pieza puede capturar.
combat-throw-first-then = Primero tiras, y luego eliges tu jugada.

## contests

contests-won-by-white = 1–0, de las Blancas
contests-won-by-black = 0–1, de las Negras
contests-in-play = 0–0, en juego
contests-drawn = ½–½, tablas
contests-chess = Ajedrez
contests-checkers = Damas

## corner

corner-there-no-double-step = No hay paso doble ni enroque.
corner-there-no-double = No hay paso doble.
corner-there-is-no-castling = No hay enroque.
corner-armies-play-along = Los ejércitos juegan a lo largo de la diagonal, de una esquina hacia la otra.
corner-armies-start-opposite = Los ejércitos empiezan en esquinas opuestas, y juegan a lo largo de la diagonal.
from-the-corners = Desde las esquinas
corner-pawn-steps-d5 = El peón avanza a d5, o captura en e5 o d4.
corner-layout-pawns-those = La colocación y los peones son los del ajedrez de Legan (1913). Un peón avanza hacia la esquina lejana, y captura a una casilla por la fila o la columna, a ambos lados de esa dirección.
corner-promoted-seven-marked = Corona en las siete casillas marcadas en torno a esa esquina.

## crazyhouse

crazyhouse-check-move-drop = ¡Jaque! Mueve, o interpón una pieza de tu reserva.
crazyhouse-move-piece-drop = Mueve una pieza, o suelta una: <click> una de tu reserva, y luego una casilla vacía.
crazyhouse-changes-sides-goes = cambia de bando, y va a la reserva
crazyhouse-comes-back = { AGREE($piece, "El", "La") } { $piece } vuelve como { $other_piece }
the-pockets = Las reservas
crazyhouse-captured-piece-changes = Una pieza capturada cambia de bando, y va a la reserva de su nuevo dueño. En vez de mover, puedes soltar una pieza de tu reserva en cualquier casilla vacía.
crazyhouse-pawn-not-dropped = No se puede soltar un peón donde coronan los de cualquier bando, y una pieza coronada vuelve como peón.
crazyhouse-knight-pocket-white = Con un caballo en la reserva, las Blancas lo soltarían en f7.
crazyhouse-drop-whole-turn = Soltar una pieza ocupa todo el turno.
crazyhouse-drop-needs-neither = Para soltar no hacen falta carta ni dado, y la pieza conserva su color y su emblema.
crazyhouse-pawn-cannot-dropped = No se puede soltar un peón donde coronan los de cualquier bando.

## dead-material

too-few-pieces = Material insuficiente
dead-material-game-drawn-when = La partida es tablas cuando nadie podría dar mate. Con las piezas normales, eso ocurre cuando los reyes están solos, o con un caballo, o con alfiles que van todos por el mismo color.

## deploy

deploy-ranks-set-out = Filas en las que colocar
deploy-set-out-behind = Colocar tras un biombo
deploy-both-kings-stand = Los dos reyes están atacados, así que ambos deben volver a colocar.
deploy-all-out-piece = Ya están todas. <Click> una pieza para moverla, o di que has terminado.
deploy-put-pieces-rack = Pon las piezas de la caja en tus { $ranks } filas: { $left ->
        [one] queda
       *[other] quedan
    } { $left }.
deploy-put-piece-rack = Pon una pieza de tu caja en tus { $ranks } filas.
ready = Listo
set-out-again = Volver a colocar
behind-the-screen = Tras el biombo
deploy-screen-stands-across = Un biombo cruza el tablero. Tras él, cada jugador coloca todas sus piezas donde quiera en sus { $ranks } filas. Luego se levanta el biombo.
setting-out = La colocación
deploy-players-take-turns = Los jugadores se turnan para poner una pieza donde quieran en sus { $ranks } filas. Cuando están todas, empieza el juego.
deploy-cards-dealt-first = Las cartas se reparten antes, para que puedas adaptarte a ellas.
deploy-two-armies-each = Dos ejércitos que han resguardado al rey en una esquina.
deploy-one-king-then = Si entonces hay un rey atacado, su dueño mueve primero, y puede estar ya en mate. Si lo están los dos, ambos vuelven a colocar, y a la tercera son tablas.
deploy-set-out-only = Solo puedes colocar en tus propias filas, donde están los puntos.
deploy-no-king-can = No se puede capturar un rey hasta que ambos jugadores hayan tenido un turno.

## diagonal-pawns

diagonal-pawns = Peones diagonales
diagonal-pawns-pawn-also-step = Un peón puede también avanzar en diagonal a una casilla vacía.
diagonal-pawns-blocked-pawn-can = Un peón bloqueado puede dar un rodeo.
diagonal-pawns-diagonal-step-onto = Un paso en diagonal a la casilla de captura al paso captura.

## dice

dice-none = Ninguno
dice-one = Uno
dice-two = Dos
every-one = Todos
thrown-together-with = Se tiran junto con
dice-pieces-come-up = De los dados que salen, se juegan
dice-jokers-needed-free = Comodines para mover libremente
die = el dado
dice-dice = los dados
dice-throw-see-which = Tira { $dice } para ver qué pieza puede mover.
dice-move-of = Jugada 2 de 2.{" "}
move-of = Jugada 1 de 2.{" "}
dice-icosahedron-which-shows = el icosaedro, que muestra las dieciséis y cuatro comodines
dice-two-octahedra-one = dos octaedros, uno para las figuras y otro para los peones
dice-two-dodecahedra-one = dos dodecaedros, uno para las figuras y otro para los peones, con cuatro comodines cada uno
dice-three-cubes-which = tres cubos, que se reparten las dieciséis y dos comodines
together-with = , junto con{" "}
dice-then-move-one = Luego mueve una pieza que haya salido.
dice-then-move-two = Luego mueve dos de las piezas que hayan salido, en el orden que quieras, o una si no puede otra.
dice-every-piece-came = Cada pieza que haya salido mueve una vez, en el orden que quieras, mientras alguna pueda.
dice-two-jokers-stand = {" "}Dos comodines valen por cualquier pieza, pero uno solo no vale nada.
dice-joker-stands-any = {" "}Un comodín vale por cualquier pieza.
dice-turn-throw-none = { $individuals }En tu turno, tira { $dice }. { $moves }{ $jokers } Si ninguna puede mover, se pierde el turno.
dice-the-dice = Los dados
dice-two-sets-one = Los dos juegos de dados son una sola tirada, y todos cuentan igual.
dice-dice-cards-there = Con dados, como con cartas, no hay jaque.
dice-one-cube-bears = Un cubo lleva las piezas de las columnas a, b y c; otro, d, e y los comodines; y otro, f, g y h.
dice-piece-uses-own = Una pieza usa su propia cara antes que un comodín, y un comodín puede moverla otra vez.
dice-piece-did-not-come = Esa pieza no ha salido.
dice-piece-did-not = Esa pieza no ha salido, o ya ha movido.

## en-passant

en-passant = Captura al paso
en-passant-pawn-just-stepped = Un peón que acaba de avanzar dos casillas puede ser capturado por otro peón como si hubiera avanzado una, solo en la jugada siguiente.

## exchange

stuck = Sin jugada
any-time = Siempre
agreed = Si acepta
exchange-cards-swapped-at-once = Cartas cambiadas a la vez
exchange-when-cards-swapped = Cuándo se pueden cambiar cartas
exchange-swap-costs-turn = Cambiar cuesta el turno
swap-cards = Cambiar cartas
exchange-each-card-give-up = <Click> cada carta que quieras dejar. Cambiar te cuesta el turno.
exchange-each-card-give = <Click> cada carta que quieras dejar. Después aún puedes mover.
exchange-would-like-swap = Las { $turn } querrían cambiar cartas.
exchange-cards-give-up = <Click> las cartas que quieras dejar: { $left } más como mucho.
exchange-ask-to-swap-cards = Pedir cambio de cartas
refuse = Negarse
exchange-draw-memory = Robar { $memory }
exchange-none-cards-can = Si no puedes jugar ninguna de tus cartas
before-moving = Antes de mover
exchange-before-moving-opponent = Antes de mover, y si tu rival acepta
exchange-that-costs-your-turn = Eso te cuesta el turno.
exchange-then-play-as-usual = Luego juega como siempre.
exchange-give-up-many = { $when }, puedes dejar hasta { $most } cartas de una vez, y robar otras. { $cost }
swapping-cards = El cambio de cartas
exchange-there-most-one = Hay como mucho un cambio por turno.
exchange-turn-given-up = Un turno cedido a propósito cuenta como jugada sin progreso.

## go

go-check-put-piece = ¡Jaque! Interpón una pieza de tu caja.
go-check-move-put = ¡Jaque! Mueve, o interpón una pieza de tu caja.
go-put-piece-rack-board = Pon en el tablero una pieza de tu caja.
go-put-piece-rack = Pon en el tablero una pieza de tu caja, o mueve una.
go-pieces-move-once = Se puede mover una vez puesto el rey
go-player-move-piece-instead = En vez de eso se puede mover una pieza, también para responder a un jaque.
go-player-move-piece = En vez de eso se puede mover una pieza.
go-when-all-down = Cuando están todas, empieza el ajedrez.
go-board-starts-empty = El tablero empieza vacío. Los jugadores se turnan para poner una pieza en cualquier casilla vacía; los peones, solo en sus cuatro filas. { $then }
go-black-check-can = Las Negras están en jaque, y pueden poner una pieza en la columna e.
go-black-can-shield = Las Negras pueden cubrir al rey con una pieza en la columna e.
an-empty-board = Un tablero vacío
go-player-move-only = Un jugador solo puede mover cuando ha puesto su rey.
go-placement-ends-right = Colocar una pieza anula el derecho a capturar al paso.
go-check-counts-once = El jaque cuenta desde que hay rey, así que mientras queden piezas solo se puede responder colocando una.
go-player-who-nothing = Pierde quien no tiene nada legal que hacer con el rey aún en la mano.
go-pawn-must-put = Un peón debe ponerse en tus cuatro filas.

## hand

hand-cards-in-a-hand = Cartas en la mano
hand-each-card-good = Cada carta vale para dos jugadas
hand-draw-only-when = Robar solo con la mano vacía
hand-none-cards-can-move = Ninguna de tus cartas mueve una pieza: <click> una para descartarla, y perder el turno.
hand-move-any-piece = Mueve cualquier pieza de un tipo cuya carta tengas.
hand-move-piece-whose = Mueve una pieza cuya carta tengas; un comodín mueve cualquiera.
hand-each-player-holds = Cada jugador tiene { $size } { $size ->
        [one] carta
       *[other] cartas
    }, que el otro no ve. En tu turno, juega una carta boca arriba y mueve la pieza que muestra.
hand-a-hand-of-cards = Una mano de cartas
hand-card-good-two = Una carta vale para dos jugadas. Tras la primera queda boca arriba ante ti, y la segunda, en cualquier turno posterior, la descarta.
hand-whenever-discard-card = Cada vez que descartes una carta, roba otra.
hand-draw-nothing-until = No robes hasta haber usado todas las cartas, y entonces roba una mano entera.
hand-none-cards-can = Si no puedes jugar ninguna de tus cartas, descarta una cualquiera, y pierde el turno.
hand-discard-come-hand = Ese descarte puede ser de la mano, o una carta que esté boca arriba.
hand-hold-no-card = No tienes carta para esa pieza.

## hill

hill-king-of-the-hill = Rey de la colina
the-hill = La colina
hill-also-win-when = También ganas cuando tu rey llega a d4, e4, d5 o e5.
hill-ever-not-step = Como siempre, no puede ponerse en jaque.
either-step-wins = Cualquiera de los dos pasos gana.
hill-must-get-there = Debe llegar moviendo, y no desde la caja.
hill-must-stand-there = Debe estar allí al terminar tu turno.
hill-both-kings-arrive = Si ambos reyes llegan en la misma ronda, son tablas.

## horde

horde-left-of-the-horde = Quedan de la horda
the-horde = La horda
horde-white-horde-pawns = Las Blancas tienen una horda de peones, y no tienen rey. Las Negras ganan si los capturan todos, y todo aquello en que se conviertan. Un peón en la primera fila también puede avanzar dos casillas.
horde-cannot-then-taken = Entonces no puede ser capturado al paso.
horde-pawn-run-first = Un peón puede correr desde la primera fila, sobre una casilla vacía.

## kamikaze

kamikaze-reprieves-for-each-player = Indultos de cada jugador
kamikaze-move-piece-just = Mueve una pieza. Justo ahora, un peón puede ocupar el hueco que indica la flecha.
reprieve = Indulto
kamikaze-capture-piece-will = Captura, y tu pieza sobrevivirá.
kamikaze-leaves-the-board-too = también deja el tablero
kamikaze-goes-victim = { AGREE($piece, "El", "La") } { $piece } se va con su víctima
kamikaze-wrights-advice-on-kamikaze = Consejos de Wright para el Kamikaze
kamikaze-every-capture-trade = Toda captura es un cambio, así que solo el rey puede ganar algo con ella: sácalo enseguida.
kamikaze-queen-good-little = La dama sirve para poco más que dar jaque, y lo que lo tapa es un buen escudo.
kamikaze-save-reprieve-queen = Guarda el indulto para una dama, o para capturar a quien tapa.
kamikaze-king-takes-knight = El rey toma el caballo, y sigue en el tablero.
kamikaze-once-game-each = Una vez por partida, cada jugador puede hacer que sobreviva una pieza que captura.
kamikaze-each-player-capturing = Cada jugador puede hacer que sobreviva una pieza que captura, { $times } veces por partida.
kamikaze = Kamikaze
kamikaze-piece-captures-leaves = La pieza que captura deja el tablero con su víctima, también un peón en la última fila.
kamikaze-only-kings-stay = Solo los reyes capturan y se quedan.
kamikaze-move-judged-both = La jugada se juzga sin ninguna de las dos piezas.
kamikaze-pawn-guarded-victim = Si un peón defendía a la víctima, puede pasar en diagonal a la casilla vacía, solo en la jugada siguiente.
kamikaze-knight-queen-both = Se van el caballo y la dama, y el peón puede pasar luego a d5.

## king-capture

king-capture-no-piece-can = Ninguna pieza puede mover, así que se pierde el turno.
king-capture-leaves-king-attacked = Eso deja atacado a tu rey. Si lo capturan, pierdes.
king-capture-lost-turn-ends = Un turno perdido anula el derecho a capturar al paso, y no cuenta como jugada sin progreso.
king-capture-lost-turn-does = Un turno perdido no cuenta como jugada sin progreso.
king-capture-win-capturing-other = ganas si capturas al otro rey, incluso con el tuyo.
king-capture-win-capturing = ganas si capturas al otro rey.
king-capture-whoever-captures-it-wins = gana quien lo capture.
king-capture-there-no-check = No hay jaque. Puedes dejar atacado a tu rey, de farol, y { $end }
capture-the-king = Capturar al rey
king-capture-castling-move-king = El enroque es una jugada del rey.
king-capture-attacks-do-not = Los ataques no impiden enrocar.
king-capture-game-drawn-neither = La partida es tablas si ningún bando tiene jugada.

## light-cavalry

light-cavalry = Caballería ligera
light-cavalry-knight-also-slide = Un caballo puede también deslizarse como una dama, sin capturar ni saltar.
light-cavalry-knight-slides-up = El caballo se desliza hasta la torre, pero así no puede capturarla.

## manoeuvring-bishops

manoeuvring-bishops = Alfiles de maniobra
manoeuvring-bishops-bishop-also-step = Un alfil puede también dar un paso por la fila o la columna, sin capturar.
manoeuvring-bishops-each-these-steps = Cada uno de estos pasos lo cambia de color.

## manoeuvring-rooks

manoeuvring-rooks = Torres de maniobra
manoeuvring-rooks-rook-also-step = Una torre puede también dar un paso en diagonal, sin capturar.
manoeuvring-rooks-rook-can-slip = Una torre puede escurrirse de su rincón.

## marseillais

marseillais-move-same-piece = Jugada 2 de 2, con la misma pieza o con otra.
marseillais-check-answer-first = ¡Jaque! Respóndelo con la primera de tus dos jugadas.
marseillais-whites-first-turn = El primer turno de las Blancas es de una jugada. Los demás, de dos.
marseillais-move-check-would = Jugada 1 de 2. Un jaque terminaría tu turno.
marseillais-move-of = Jugada 1 de 2.
marseillais-moves-left-this-turn = Jugadas que quedan
marseillais-two-moves-a-turn = Dos jugadas por turno
marseillais-each-turn-two = Cada turno son dos jugadas, con una pieza o con dos, pero el primero de las Blancas es solo una.
marseillais-check-ends-turn = Un jaque termina el turno, y hay que responderlo con la primera jugada. El rey no puede pasar por jaque.
marseillais-rook-takes-guarded = La torre toma un caballo defendido, y escapa.
marseillais-en-passant-taken = Se captura al paso con la primera jugada, a cualquier peón que no haya seguido avanzando.
marseillais-no-second-move = Si no hay segunda jugada, el turno termina sin más.
marseillais-one-throw-one = Una tirada, o una carta levantada, sirve para ambas jugadas. Con cartas en la mano, cada una cuesta una.

## monster

monster-move-king-need = Jugada 1 de 2. Tu rey solo tiene que estar a salvo tras la segunda.
monster-check-monster-threatens = ¡Jaque! El Monstruo amenaza con capturar a tu rey en dos jugadas.
the-monster-is = El Monstruo lleva
monster-wrights-advice-on-monster = Consejos de Wright para el Monstruo
monster-monster-wants-queen = El Monstruo quiere una dama, y adelanta su rey para escoltar a los peones. Al ejército le conviene más bloquearlos que capturar, sobre todo con caballos, y hasta su dama es un precio justo por comer un peón y frenar otro. Dale el Monstruo al jugador más flojo.
monster-knight-stands-way = El caballo estorba a un peón, y vigila el camino del siguiente.
monster-monster-makes-two = Las { $side }, el Monstruo, hacen dos jugadas por turno, con una pieza o con dos, y ambas pueden capturar.
monster-black-monsters-king-gives = El rey de un Monstruo negro da jaque a dos casillas de distancia.
monster-both-moves-must-made = Hay que hacer las dos jugadas. Si no hay tal par, es mate si el rey está atacado, y si no, ahogado.
monster-black-monsters-king = El rey de un Monstruo negro captura a dos casillas de distancia.
monster-both-moves-must = Hay que hacer las dos jugadas.
the-monster = El Monstruo
monster-king-stand-attacked = Su rey puede quedar atacado tras la primera, pero no tras la segunda. El otro rey está en jaque siempre que dos jugadas del Monstruo puedan capturarlo.
monster-king-gives-check = Así que hasta el rey del Monstruo da jaque.
monster-monster-starts-king = El Monstruo empieza con su rey en casa, y los peones más cercanos a él.
monster-monster-pawn-takes = Un peón del Monstruo solo captura al paso con la primera jugada, y solo se le captura así tras la segunda.

## move-limit

move-limit-moves-before-a-claim = Jugadas para reclamar
move-limit-moves-end-game = Jugadas que terminan la partida
move-limit-such-as-a-pawns = , como la de un peón
move-limit-game-drawn-after = La partida es tablas tras { $draw } jugadas por bando sin captura ni jugada irreversible{ $example }.
move-limit-after-player-claim = {" "}Tras { $claim }, un jugador puede reclamar las tablas.
no-progress = Sin progreso

## naming

naming-each-sixteen-pieces = Cada una de tus dieciséis piezas es un individuo, que se conoce por su tipo y por el color y el emblema de la columna donde empieza. Sigue siendo ese individuo aunque corone.{" "}
naming-turn-lost = , así que se pierde el turno
naming-joker-move-any = ¡Un comodín! Mueve cualquier pieza.
naming-move-list = Mueve { $list }.
any-piece = cualquier pieza
the-cards = las cartas
cards-or-dice = las cartas o los dados
naming-free-turn-move = Turno libre: mueve cualquier pieza.
this-turn = Este turno
ruled = regido
free = libre

## obstacle

turns-to-stone = se vuelve piedra
obstacle-the-turns-to-stone = { AGREE($piece, "El", "La") } { $piece } se vuelve piedra
obstacle-stone-piece-stop = una piedra. Una pieza puede parar aquí, pero ninguna línea la atraviesa
obstacle-no-move-no = ninguna jugada ni jaque
no-move = ninguna jugada
obstacle-captured-piece-stays = Una pieza capturada se queda para siempre en su casilla, hecha piedra. Una pieza puede parar sobre una piedra y dejarla después, pero { $lines } la atraviesa. Los caballos saltan como siempre.
the-petrified-forest = El bosque petrificado
obstacle-pawn-becomes-stone = El peón se vuelve piedra, y sigue cubriendo a su rey.
obstacle-double-step-cannot = Un paso doble no puede cruzar una piedra.
obstacle-castling-needs-no = Para enrocar no puede haber piedras entre el rey y la torre.
obstacle-en-passant-leaves = La captura al paso deja la piedra donde estaba la víctima.

## orders

orders-orders-for-each-player = Órdenes de cada jugador
give-an-order = Dar una orden
orders-make-move-opponents = Haz tu jugada. El próximo turno de tu rival estará regido.
orders-left = Órdenes que quedan
orders-any-piece-move = Puede mover cualquier pieza, pero cada jugador tiene { $each } { $each ->
        [one] orden
       *[other] órdenes
    }. Al gastar una, el próximo turno del rival lo rigen { $ruler }.
orders = Órdenes
orders-give-order-end = La orden se da al terminar una jugada propia.

## pack

pack-jokers-in-the-pack = Comodines en la baraja
packs = Barajas
no-jokers = ningún comodín
pack-jokers-which-stand = { $jokers } comodines, que valen por cualquier pieza
the-pack = La baraja
pack-pack-cards-each = { $individuals }La baraja tiene { $each } cartas de cada una de las dieciséis, y { $jokers }. Ambos jugadores usan el mismo mazo. Cuando se acaba, se barajan los descartes para formar otro.

## plain

an-ordinary-set = Un juego corriente
plain-pieces-no-colours = Las piezas no tienen colores. Una carta o la cara de un dado vale por cualquier pieza que sea ahora de su tipo, así que un peón coronado responde a su nuevo rango.
plain-card-turned-up = La carta levantada mueve una pieza cualquiera de su tipo.

## plain-die

plain-die-turns-six-ruled = Turnos regidos de cada seis
plain-die-throw-plain-die = Tira el dado común. Con más de { $most }, puedes mover cualquier pieza.
plain-die-the-die-will-say = lo dirá el dado
ruled-on = Regido con
plain-die-ruled-up-less = { $ruled_up_to } o menos
plain-die-begin-each-turn = Empieza cada turno tirando un dado común. Con { $ruled_up_to } o menos, el turno lo rigen { $ruler }. Si no, puede mover cualquier pieza.
ruled-by-chance = Regido por el azar

## rabid

rabid-pieces-on-one-square = Piezas en una casilla
rabid-move-piece-just = Mueve una pieza. Justo ahora, una flecha lleva a una amiga que puedes curar.
falls-sick = enferma
dies-at-once = muere en el acto
is-bitten = recibe un mordisco
is-cured = se cura
dies = muere
rabid-sick-gone-after = con rabia; se irá tras su próximo turno
rabid-sick-with-turns-left = con rabia; le quedan { $turns } turnos
rabid-wrights-advice-on-rabid = Consejos de Wright para la Rabia
rabid-bitten-piece-can = Una pieza mordida aún puede morder tres veces, así que un sacrificio hace daño, y la respuesta es capturarla otra vez. No empieces un cambio: quien captura en segundo lugar cura a su pieza, y el primero pierde una por nada.
rabid-knight-bites-rook = El caballo muerde a la torre. El alfil la cura, y muerde al caballo.
rabid-captured-piece-stays =
    Una pieza capturada se queda en su casilla, que comparte con su atacante, y enferma. Sigue jugando tres turnos de su dueño, y se retira al acabar el tercero.

    Una pieza entra en una casilla ocupada con su movimiento de captura, y afecta a todas las que hay allí. Una enemiga sana enferma. Si la que entra está sana, una enemiga enferma muere en el acto, y una amiga que enfermó con la última jugada del rival se cura. En una casilla caben { $crowd } piezas como mucho, sin contar las que mueren con la entrada.
rabies = La rabia
rabid-kings-never-fall = Los reyes nunca enferman, y las piezas enfermas no dan jaque.
rabid-kings-never-fall-sick = Los reyes nunca enferman.
rabid-white-pawn-bites = El peón blanco muerde al negro. La dama lo cura, y devuelve el mordisco.
rabid-piece-enter-square = Una pieza solo puede entrar en una casilla si eso cambia algo. Cualquiera puede salir de una casilla compartida, y toda casilla ocupada corta las líneas y el avance de un peón.
rabid-only-healthy-piece = Solo una pieza sana puede capturar al rey.
rabid-en-passant-acts = La captura al paso afecta solo al peón que pasó.
rabid-move-judged-after = La jugada se juzga una vez retiradas las piezas propias cuyo plazo vence.
rabid-sick-pawn-promoted = Un peón enfermo corona, y sigue enfermo.
rabid-rook-once-bitten = Una torre que ha sido mordida no puede enrocar.
rabid-no-piece-enter = Ninguna pieza puede entrar en la casilla del rey enemigo.
rabid-sick-piece-cannot = Una pieza enferma no puede capturar al rey.
rabid-sick-piece-enter = Una pieza enferma solo puede entrar en una casilla para morder a una enemiga sana.
rabid-too-late-cure = Es tarde para curar esa pieza: solo se puede en la jugada siguiente.
rabid-that-square-is-full = Esa casilla está llena.

## race

race-white-home-follow = Las Blancas han llegado. Síguelas ahora con tu rey, y son tablas.
race-side-is-home = Las { $side } han llegado
the-race = La carrera
race-both-kings-race = Los dos reyes corren tablero arriba, y gana el primero en llegar a la octava fila. Si las Negras llegan justo después de las Blancas, son tablas.
race-no-move-give-check = Ninguna jugada puede dar jaque.
race-white-wins-since = Ganan las Blancas, pues las Negras están a dos pasos.
race-no-move-give = En esta carrera ninguna jugada puede dar jaque.

## release

release-cards-free-piece = Cartas que liberan una pieza
release-throws-free-piece = Tiradas que liberan una pieza
release-they-must-held = Hay que tenerlas a la vez
release-after-free-move = Tras una jugada libre, <click> cualquier carta para descartarla.
release-move-piece-came = Mueve una pieza que haya salido, o una que lleve las alas de pieza libre.
release-move-piece-whose = Mueve una pieza cuya carta tengas, o una que lleve las alas de pieza libre.
release-once-hold-pieces = Cuando tengas a la vez { $after } cartas de una pieza, moverá sin cartas para siempre.
release-once-had-pieces = Cuando hayas tenido { $after } cartas de una pieza, moverá sin cartas para siempre.
release-once-piece-come = Cuando una pieza te haya salido { $after } veces, podrá mover saques lo que saques.
release = Liberación
release-then-wears-badge = {" "}Desde entonces lleva una insignia con alas.
release-every-such-card-dealt = Cuentan todas sus cartas repartidas o robadas hasta ahora, y los comodines no.
release-only-cards-hand = Solo cuentan las cartas de tu mano, y los comodines no.
release-only-see-count = Solo tú ves la cuenta. Tras una jugada libre, descarta cualquier carta y roba.
release-every-such-card = Cuentan todas sus cartas que hayas levantado, y los comodines no.
release-solans-released-pieces = Solans liberaba las piezas con cartas; hacerlo con dados es ampliación nuestra.

## repetition

repetition-times-before-a-claim = Veces para reclamar
repetition-times-end-game = Veces que terminan la partida
repetition-game-drawn-when = La partida es tablas cuando la misma posición se ha dado { $draw } veces.
repetition-times-player-claim = {" "}A las { $claim } veces, un jugador puede reclamar las tablas.
repetition-repetition = Repetición

## revolution

revolution-the-was-a-spy = { AGREE($piece, "El", "La") } { $piece } era { AGREE($piece, "un", "una") } espía
revolution-white-piece-been = <Click> la pieza blanca que siempre ha sido tu espía.
unmask-the-spy = Descubrir al espía
revolution-move-pawn-then = Mueve un peón, y nombra luego a tu espía.
revolution-unmask-piece-spy = Descubrir que esta pieza es tu espía
revolution-pawn-goes-two = Un peón avanza dos casillas como mucho
revolution-pawns-spy = Los peones tienen un espía
revolution-spy-becomes-pawn = El espía se vuelve peón
revolution-wrights-advice-on-revolution = Consejos de Wright para la Revolución
revolution-nobles-want-rook = Los nobles quieren una torre o la dama detrás de los peones, aunque cueste un alfil.
revolution-they-must-always = Deben poder capturar siempre a su propia dama, por si es la espía. Los peones pueden atacarla, para que pierda su escolta tanto si captura como si se retira.
revolution-they-give-check = O dan jaque y la nombran en el acto, para que no haya tiempo de capturarla.
revolution-last-rank-rook = Desde la última fila, la torre toma los peones por la espalda.
revolution-pawns-first-move = La primera jugada de un peón es de una o dos casillas, y las demás de una.
revolution-pawn-rank-advances = Un peón en la fila 8 avanza hasta tres casillas, y uno en la 7, hasta dos.
revolution-once-game-straight = {" "}Una vez por partida, justo tras mover un peón, las Negras pueden nombrar espía a cualquier pieza blanca salvo el rey. Se vuelve { $remark } allí donde está.
revolution-into-a-black-pawn = un peón negro
revolution-black = negra
revolution-stalemate-either-side = , y si se ahoga cualquiera de los dos bandos
revolution-white-nobles-no = Las Blancas tienen a los nobles y ningún peón. Las Negras tienen dieciséis peones y ningún rey. { $steps }{ $spy } Las Blancas ganan cuando a las Negras no les queda nada{ $stalemate }.
the-revolution = La revolución
revolution-pawn-run-back = Un peón puede correr desde la fila del fondo, sobre casillas vacías.
revolution-promoted-pieces-spy = Las piezas coronadas y el espía cuentan como negras. Todo lo que sería tablas es también victoria blanca.
revolution-spy-rank-stuck = Un espía en la fila 1 se queda allí, y no corona.
revolution-only-pawns-first = Solo la primera jugada de un peón puede ser de dos casillas.

## roaming-pawns

roaming-pawns-roaming-pawns-are-promoted = Los peones errantes coronan
roaming-pawns = Peones errantes
roaming-pawns-pawn-steps-one = Un peón da un paso en cualquier dirección. Siempre puede avanzar dos desde su primera o segunda fila.
roaming-pawns-any-pawn-attacks = Cualquier peón que ataque la casilla cruzada puede entonces capturarlo al paso.
roaming-pawns-pawns-are-never-promoted = Los peones nunca coronan.
roaming-pawns-captures-all-four = Captura en las cuatro diagonales.
roaming-pawns-diagonal-step-onto = Un paso en diagonal a la casilla cruzada siempre captura, y cualquier otro nunca.

## rounds

ruled-rounds-running = Rondas regidas seguidas
free-rounds-running = Rondas libres seguidas
rounds-the-first-round-is = La primera ronda es
rounds-ruled = Regida
rounds-free = Libre
free-again = Libre otra vez
ruled-again = Regida otra vez
rounds-next-round = la próxima ronda
rounds-in-left-rounds = en { $left } rondas
one-round = una ronda
rounds-count-rounds = { $count } rondas
rounds-rounds-ruled-by-ruler = { $rounds } en que rigen { $ruler }
rounds-which-any-piece = { $rounds } en que puede mover cualquier pieza
rounds-ruled-and-free-rounds = Rondas regidas y libres
rounds-round-turn-each = Una ronda es un turno de cada jugador. Se juega así: { $first }, luego { $second }, y vuelta a empezar.

## shuffle

shuffle-first-rank-being = Se está sorteando la primera fila.
start-position = Posición inicial
shuffle-no-number = n.º { $number }
the-shuffle = El sorteo
shuffle-before-play-first = Antes de jugar se sortea la primera fila, igual para ambos bandos. Los alfiles van en casillas de distinto color, y el rey entre las torres, lo que deja 960 formas.
one-of-the = Una de las 960.
shuffle-position-give-yourself = Una posición que des tú se juega tal cual.

## suicide

suicide-can-capture-must = Puedes capturar, así que debes hacerlo.
suicide-must-capture-follow = Debes capturar: sigue una flecha.
suicide-point-out-a-capture = Señalar una captura
suicide-move-opponent-can = Mueve. Si tu rival puede capturar después, tendrá que hacerlo.
suicide-capture-must-pointed = Hay que señalar la captura
suicide-whoever-loses-every = Gana quien pierde todas sus piezas. El rey es una pieza corriente, y no hay jaque. Capturar es obligatorio en cuanto el rival lo señala.
suicide = Suicidio
suicide-black-must-take = Las Negras deben tomar la dama, y ganan las Blancas.
suicide-pawn-become-king = Un peón puede convertirse en rey.
suicide-player-no-move = Gana quien no tiene jugada.
suicide-point-end-own = Señalas al terminar tu jugada, y tu rival puede responder con cualquier captura.
suicide-table-points-out = La mesa señala todas las capturas, así que quien puede capturar debe hacerlo.

## third-rank

third-rank-each-player-picks = Cada jugador elige qué peones adelanta
third-rank-each-pawn-start = <Click> cada peón que deba empezar una fila más arriba, y luego dilo.
third-rank-start-pawn-one = Adelantar este peón una fila
third-rank-before-play-each = Antes de jugar, cada jugador adelanta por turno una fila los peones que quiera.
third-rank-pawns-start-one = Los peones empiezan una fila más arriba, para que las figuras puedan mover enseguida.
a-quick-start = Un comienzo rápido

## three-check

checks-that-win = Jaques que ganan
three-check-given-of-goal = { $given } de { $goal }
whites-checks = Jaques de Blancas
blacks-checks = Jaques de Negras
three-check-check-number-of-checks = Jaque { $number } de { $checks }
given-check = dado jaque
attacked-the-king = atacado al rey
once = una vez
three-check-count-times = { $count } veces
counting-checks = La cuenta de jaques
three-check-also-win-once = También ganas cuando hayas { $deed } { $times }. Dos piezas que atacan juntas cuentan como una.
three-check-none-to-count = En este juego ninguna jugada puede dar jaque, así que no hay ninguno que contar.
three-check-only-two-bare = Solo dos reyes solos son poco para ganar.
three-check-attack-counts-stands = Un ataque cuenta si sigue en pie al terminar tu turno.

## turn-up

turn-up-turn-up-top = Levanta la carta de arriba para ver qué pieza mueve.
turn-up-turn-turn-up = En tu turno, levanta la carta de arriba del mazo y mueve la pieza que muestra. Si esa pieza ya no está o no puede mover, se pierde el turno.
turn-up-not-piece-card = Esa no es la pieza de la carta.

## ruleset

ruleset-pawn-would-been = el peón de las { $name } en { $value } habría coronado
ruleset-name-has-no-king = las { $name } no tienen rey
ruleset-name-has-value-kings = las { $name } tienen { $value } reyes
ruleset-check-but-move = las { $name } están en jaque, pero mueven las { $value }
ruleset-more-pieces-than = las { $name } tienen más piezas de las que caben en { $value } filas
ruleset-pieces-pockets-game = tiene piezas en reserva, y este juego no tiene reservas
ruleset-king-cannot-pocket = un rey no puede estar en la reserva
ruleset-means-nothing-game = `{ $value }` no significa nada en este juego
