### What each rule of the chess variants says. The word after the rule's name tells where a message goes:
###
###   title, rule       its heading and text in the rule book; the sentences that apply are joined in order
###   ruling            a fine point, listed under that text
###   diagram           the caption of a diagram
###   advice            how to play well, at the end of the rule book
###   option, choice    a setting in the new-game menu, and one of its values
###   prompt, button    what to do now, and what can be pressed
###   status            a label or a value in the side panel
###   announce          a caption as something happens, with no full stop
###   preview           what a move would do; it completes "Your knight …" or "Black's rook …"
###   tooltip           follows the name of a piece that is pointed at
###   warning, refusal  why a move is risky, or not allowed
###
### $side is "White" or "Black". $piece is a bare noun, like "knight". A turn is "ruled" when cards or
### dice say which piece may move, and otherwise "free". "Officers" are the pieces other than pawns.
### Wright and Solans invented many of the variants.

## All-knight: pawns that also leap

all-knight-title = Peones saltarines
all-knight-rule = Los peones conservan sus movimientos y además mueven y capturan como caballos.
# Also the diagram of Roaming pawns.
pawn-moves-diagram = Algunas jugadas de este peón.
all-knight-ruling-promotion = Un peón corona, llegue como llegue a la última fila.

## Atomic: captures explode

atomic-title = La explosión
atomic-rule-blast = Una captura hace estallar a quien captura, a su víctima y a todas las piezas de las ocho casillas vecinas, salvo los peones. Los reyes no capturan.
atomic-rule-win = Ganas si haces estallar al otro rey, y no puedes hacer estallar al tuyo.
atomic-rule-check = Así ganas aunque estés en jaque. Dos reyes que se tocan nunca están en jaque, pues no se puede capturar uno sin el otro.
atomic-rule-draw = Son tablas cuando a ningún bando le queda material para ganar.
atomic-diagram = El caballo captura el peón, y el alfil y el rey estallan con ellos.
atomic-announce-blast = Una explosión
# $count is at least 2.
atomic-announce-losses = La explosión se lleva { $count } piezas
atomic-preview-blown-up = { $subject } estalla
atomic-refusal-own-king = La explosión se llevaría a tu propio rey.

## Battler: the king moves as a queen

battler-title = El batallador
battler-rule = El rey mueve, captura y ataca como una dama.
battler-rule-attacked = Mientras está atacado solo puede mover una casilla, salvo que capture.
# This and the next replace the two above where kings cannot capture.
battler-rule-no-captures = El rey mueve como una dama.
battler-rule-attacked-no-captures = Mientras está atacado solo puede mover una casilla.
battler-ruling-attacked-squares = Puede cruzar casillas atacadas.
battler-ruling-castling = Sigue enrocando, con las condiciones de siempre: muévelo sobre su torre.
# "It" is the king, here and in the next.
battler-diagram-check = En jaque, puede capturar de lejos.
battler-diagram = Captura de lejos.
battler-option-limited = Un rey atacado solo mueve una casilla
battler-refusal-attacked = Un rey atacado solo puede mover una casilla, salvo que capture.

## Blitz: both sides give secret orders, which are carried out together

blitz-title = Todos a la vez
blitz-rule = En cada ronda, ambos jugadores dan órdenes en secreto a cuantas piezas quieran, y todas se cumplen a la vez. Una orden es una jugada, o un apoyo a la de una pieza amiga. Si ambos bandos mandan una pieza a la misma casilla, se la queda el que sume más entre la que mueve y las que apoyan, y si empatan no mueve ninguna. El peón vale 1, el caballo y el alfil 3, la torre 5 y la dama 9.
blitz-ruling-legal-orders = Las jugadas son las de la posición al empezar la ronda, sin enroque ni captura al paso. Solo puedes mandar una pieza a cada casilla. La que apoya no se mueve y debe atacar la casilla. El rey vale 4.
blitz-ruling-contest = Quien pierde una disputa se queda donde estaba. Los caminos que se cruzan no importan.
blitz-ruling-capture = Una pieza enviada a la casilla de una enemiga la captura si sigue allí, y si no, simplemente llega. El apoyo cuenta aunque la pieza que apoya sea capturada en esa ronda.
blitz-ruling-head-on = Dos piezas enviadas cada una a la casilla de la otra comparan totales: captura la más fuerte, y si empatan no mueve ninguna. Si caen ambos reyes en la misma ronda, son tablas.
blitz-diagram = El peón, apoyado por su caballo, vale 4. El caballo negro vale 3 y se queda.
blitz-prompt-first-order = Da órdenes a cuantas piezas quieras: <click> cada una y luego su casilla.
blitz-prompt-more-orders = Da más órdenes o manda otra pieza a apoyar. <Click> una para anular su orden.
blitz-button-no-orders = No mover nada
blitz-button-send = { $count ->
        [one] Enviar 1 orden
       *[other] Enviar { $count } órdenes
    }
# $total is the strength that the move would then have.
blitz-button-support = Quedarse y apoyar la jugada a { $square }: total { $total }
# Shown with the arrows after each round.
blitz-review-title = Se cumplen las órdenes
blitz-review-legend = Las flechas azules eran órdenes de las Blancas, y las rojas de las Negras. Donde chocaron, ganó el bando más fuerte.
blitz-announce-white-stronger = Las Blancas son más fuertes
blitz-announce-black-stronger = Las Negras son más fuertes
blitz-announce-tie = Empate: ninguna mueve
blitz-refusal-place-and-order = Puedes colocar una pieza en vez de dar órdenes, pero no ambas cosas.
blitz-refusal-second-order = Esa pieza ya tiene su orden.
blitz-refusal-same-square = Ya has mandado allí una pieza, y esta no puede apoyarla.

## Called Chesseckers: the opponent says in which game to move

called-title = Pedir el juego
called-rule = Antes de cada jugada, el rival dice si ha de ser de ajedrez o de damas. Tras pedir lo mismo tres veces seguidas, elige una vez quien mueve. El jaque obliga al ajedrez.
called-ruling-no-move = Si en el juego pedido no hay jugada, se juega al otro, así que no se pregunta.
# This and the next are $game below, and with a capital the buttons.
called-game-chess = ajedrez
called-game-checkers = damas
called-prompt-call = Di en qué juego deben mover ahora las { $side }.
called-prompt-obey = Las { $side } han pedido { $game }: haz una jugada de ese juego.
called-status-white = Pedido a Blancas
called-status-black = Pedido a Negras
# Like "chess, 2 of 3": how many times running the game has been called.
called-status-run = { $game }, { $count } de { $limit }
called-refusal-other-game = Tu rival ha pedido el otro juego para esta jugada.

## Cannibal: a piece becomes what it captures

cannibal-title = Caníbales
cannibal-rule = La pieza que captura se convierte en una del tipo que capturó, sin cambiar de bando. Los reyes nunca cambian.
cannibal-ruling-promotion = Un peón que captura en la última fila se convierte en lo que comió y no corona.
cannibal-diagram = El caballo que come esta dama se convierte en dama blanca.
cannibal-advice-title = Consejos de Wright para el Caníbal
cannibal-advice = Las piezas débiles salen ganando. Hasta un peón indefenso puede acosar a una dama, pues comerlo haría de ella un peón. Y una dama defendida por un peón está bastante segura.
cannibal-advice-diagram = El alfil come y se vuelve dama, y luego le pasa lo mismo al peón. Se ha cambiado un alfil por un peón.
cannibal-announce-change = { AGREE($piece, "El", "La") } { $piece } se convierte en { $new_piece }
cannibal-preview-change = { $subject } se convierte en { $piece }

## Cards or dice, as the player chooses

cards-or-dice-rule = En la mesa hay cartas y dados.
cards-or-dice-ruling-choice = Cada turno lo rige una carta o una tirada, según elija antes el jugador.
cards-or-dice-prompt-choose = Elige qué rige este turno. No podrás cambiar de idea.
cards-or-dice-status-label = Lo rige
cards-or-dice-status-undecided = sin elegir

## Castling

castling-title = El enroque
castling-rule = El rey va dos casillas hacia una torre, que salta por encima. Ninguno puede haberse movido, y no puede haber nada entre ellos.
castling-rule-chess960 = Pon el rey sobre una de sus torres. Acaban en las columnas g y f, o en las c y d. Ninguno puede haberse movido, y nada más puede estorbar a ninguno de los dos.
castling-rule-check = El rey no puede enrocar estando en jaque, ni cruzando una casilla atacada.
castling-button = Enroque: rey a { $king_square }, torre a { $rook_square }
castling-refusal-moved = No puedes enrocar ahí: el rey o esa torre ya se han movido.
castling-refusal-piece-between = No puedes enrocar con una pieza entre el rey y la torre.
castling-refusal-square-taken = No puedes enrocar con una pieza donde deben ir el rey o la torre.
castling-refusal-stone = No puedes enrocar por encima de una piedra.
castling-refusal-in-check = No puedes enrocar estando en jaque.
castling-refusal-through-check = No puedes enrocar cruzando una casilla atacada.

## Check and mate

checkmate-title = Jaque y mate
checkmate-rule = Ninguna jugada puede dejar atacado a tu propio rey. Quien no tiene jugada pierde si está en jaque, y eso es jaque mate.
checkmate-rule-stalemate-draws = Si no está en jaque, es rey ahogado y son tablas.
# Where stalemate is not a draw.
checkmate-rule-stalemate = Si no está en jaque, es rey ahogado.
checkmate-prompt-check = ¡Jaque! Mueve el rey, tapa el ataque o captura al atacante.
checkmate-refusal-unfinished-turn = Eso te dejaría sin forma de terminar el turno.
checkmate-refusal-still-in-check = Tu rey está en jaque, y eso no lo salvaría.
checkmate-refusal-into-check = Eso pondría en jaque a tu propio rey.

## Chesseckers: chess and checkers at once. To "huff" is to remove a piece that failed to jump.

chesseckers-title = Dos juegos a la vez
chesseckers-rule = Se juega al ajedrez y a las damas con las mismas piezas, a un punto cada juego. En tu turno, haz una jugada de ajedrez o una de damas. Toda pieza en casilla oscura es también una ficha: avanza en diagonal, o salta sobre una enemiga vecina, y sigue saltando mientras pueda. Si llega a la última fila con una jugada de damas se corona y ya puede retroceder. Un peón que llega así no se convierte en otra pieza.
chesseckers-rule-check-with-jumps = Un ataque de ajedrez es jaque, y también lo es una amenaza de salto. A ambos hay que responder con una jugada de ajedrez.
chesseckers-rule-check = Solo un ataque de ajedrez es jaque, y hay que responder con una jugada de ajedrez.
chesseckers-rule-winning = Pierdes el ajedrez si te dan mate o saltan sobre tu rey. Ganas las damas si, al empezar tu turno, no estás en jaque y el rival no tiene nada en casilla oscura. Entonces solo quedan jugadas de ajedrez.
chesseckers-rule-after-chess = Si el ajedrez termina antes, se retiran todas las piezas de casillas claras, y también las que estén en su última fila sin coronar. Solo quedan jugadas de damas, y quien no tenga ninguna pierde ese juego.
chesseckers-rule-after-chess-full-board = Si el ajedrez termina antes, siguen los dos tipos de jugada, sin jaque, hasta que terminen las damas. Las pierde quien no tenga jugada alguna.
chesseckers-rule-must-jump = No puedes dar un paso de damas si podías saltar.
chesseckers-rule-huff = Si das un paso de damas cuando podías saltar, el rival puede soplar: retira una pieza que podía haber saltado y hace luego una jugada de damas.
chesseckers-ruling-jump-no-check = La amenaza de salto no es jaque.
chesseckers-ruling-king = Una jugada solo puede dejar a tu rey en jaque si salta sobre el otro rey. El ajedrez acaba en tablas si no tienes jugada de ningún tipo.
chesseckers-ruling-huff = Solo puedes soplar si no estás en jaque y después tienes una jugada de damas, y nunca a un rey mientras dure el ajedrez. La pieza que dio el paso se sopla en su nueva casilla.
chesseckers-ruling-endings = Las damas se ganan sin anunciarlo. Unas tablas por repetición o por número de jugadas solo reparten los juegos aún sin decidir.
chesseckers-diagram = Como ficha, la torre salta el peón y luego el caballo.
chesseckers-advice-title = Consejos de Wright para Ajedamas
chesseckers-advice = Al principio, las jugadas de damas abren columnas; más tarde atacan. Un cambio malo en ajedrez puede preparar un salto largo. Ganan sobre todo torres y caballos, y el alfil de casillas claras no gana nada. En el final es una carga mantener una pieza en casilla oscura.
chesseckers-advice-diagram = Como ficha, la torre come dos piezas en un turno.
chesseckers-option-must-jump = Comer es obligatorio, y no se sopla
chesseckers-option-jump-checks = La amenaza de salto es jaque
chesseckers-option-full-board = Tras el ajedrez siguen todas las piezas
chesseckers-prompt-move = Haz una jugada de ajedrez, o mueve como ficha una pieza en casilla oscura.
# Also a refusal.
chesseckers-prompt-after-huff = Después de soplar debes hacer una jugada de damas.
chesseckers-prompt-check = ¡Jaque! Debes responder con una jugada de ajedrez.
chesseckers-prompt-king-threatened = Cuidado: una ficha amenaza con saltar sobre tu rey, y perderías el ajedrez.
chesseckers-prompt-huff = ¡No han comido! <Click> una enemiga iluminada para soplarla, o mueve sin más.
chesseckers-prompt-chess-only = Las damas han terminado. Haz una jugada de ajedrez.
chesseckers-prompt-checkers-only = El ajedrez ha terminado. Haz una jugada de damas.
chesseckers-prompt-next-jump = El salto sigue: <click> el anillo siguiente.
chesseckers-prompt-targets = Un anillo ámbar es jugada de damas, y un punto verde, de ajedrez.
chesseckers-warning-king-jumped = Una ficha podría entonces saltar sobre tu rey y ganar el ajedrez.
chesseckers-button-huff = Soplarla y hacer luego una jugada de damas
chesseckers-button-jump = Salto de damas
chesseckers-button-step = Paso de damas
chesseckers-button-chess-move = Jugada de ajedrez
chesseckers-status-chess = Ajedrez
chesseckers-status-checkers = Damas
chesseckers-status-white-won = 1–0, de las Blancas
chesseckers-status-black-won = 0–1, de las Negras
chesseckers-status-in-play = 0–0, en juego
chesseckers-status-drawn = ½–½, tablas
chesseckers-announce-crowned = { AGREE($piece, "El", "La") } { $piece } se corona
chesseckers-preview-crowned = { $subject } se corona
chesseckers-tooltip-crowned = una ficha coronada
chesseckers-refusal-must-jump = La ficha que puede comer debe hacerlo.
chesseckers-refusal-chess-over = El ajedrez ha terminado, así que solo quedan jugadas de damas.
chesseckers-refusal-checkers-over = Las damas han terminado, así que solo quedan jugadas de ajedrez.
chesseckers-refusal-in-check = Estás en jaque, así que debes hacer una jugada de ajedrez.
chesseckers-refusal-second-huff = Ya has soplado.

## Invented pieces. $description is made of the `betza-` messages in chess.ftl.

invented-moves-title = Piezas inventadas
invented-moves-rule = Algunas piezas tienen el movimiento que tú elijas.
invented-moves-rule-name = { AGREE($piece, "El", "La") } { $piece } ocupa el lugar { AGREE($kind, "del", "de la") } { $kind }, y conserva su letra, sus cartas y sus dados.
invented-name-unfit = el nombre de una pieza tiene como mucho { $most } letras, y no lleva los signos de mayor o menor
invented-moves-rule-piece = { AGREE($piece, "El", "La") } { $piece } ({ $notation }) va { $description }.
invented-moves-ruling-castling = El rey sigue enrocando: muévelo sobre su torre.
invented-moves-tooltip = va { $description }

## Combat: cards or dice restrict only captures

combat-title = Combate
combat-rule = Cualquier pieza puede mover libremente. Lo que se dice abajo de mover una pieza vale solo para las capturas: una pieza solo puede capturar si la indica una carta o un dado.
combat-ruling-hand = Tras una jugada que no captura, puedes cambiar una carta.
combat-ruling-top-card = Primero levantas una carta, y solo su pieza puede capturar.
combat-ruling-dice = Primero tiras y luego eliges tu jugada.
combat-title-cards-and-die = Cartas, y un dado de combate
combat-rule-cards-and-die = Las cartas dicen qué pieza puede mover, y los dados cuál puede capturar.
combat-ruling-cards-and-die = Tiras antes de mover. Toda jugada necesita su carta, y una captura necesita además que haya salido su pieza, o un comodín.
combat-prompt-hand = Mueve cualquier pieza. Para capturar necesitas su carta o un comodín.
combat-prompt-joker = ¡Un comodín! Cualquier pieza puede mover, o capturar.
# $pieces is like "the red rook or the gold pawn".
combat-prompt-captors = Mueve cualquier pieza, pero solo puede capturar { $pieces }.
combat-prompt-throw = Tira para ver qué pieza puede capturar.
combat-prompt-card-and-joker = Mueve una pieza que indique tu carta. Puede capturar.
combat-prompt-card-and-captors = Mueve una pieza que indique tu carta, pero solo puede capturar { $pieces }.
combat-prompt-before-swap = Haz una jugada que no capture y elige luego una carta para cambiar.
combat-prompt-swap = <Click> una carta para cambiarla por otra.
combat-button-swap = Cambiar tras mover

## Corner: play along the diagonal

corner-title = Desde las esquinas
corner-rule = Los ejércitos empiezan en esquinas opuestas y juegan a lo largo de la diagonal.
corner-rule-set-out-freely = Los ejércitos juegan a lo largo de la diagonal, de una esquina hacia la otra.
corner-ruling-pawns = La colocación y los peones son los del ajedrez de Legan (1913). Un peón avanza hacia la esquina opuesta y captura a una casilla por la fila o la columna, a ambos lados de esa dirección.
corner-ruling-promotion = Corona en las siete casillas marcadas en torno a esa esquina.
corner-ruling-no-double-step-or-castling = No hay paso doble ni enroque.
corner-ruling-no-double-step = No hay paso doble.
corner-diagram = El peón avanza a d5, o captura en e5 o d4.

## Crazyhouse: captured pieces come back

crazyhouse-title = Las reservas
crazyhouse-rule = Una pieza capturada cambia de bando y va a la reserva de su nuevo dueño. En vez de mover, puedes soltar una pieza de tu reserva en cualquier casilla vacía.
crazyhouse-rule-pawns = No se puede soltar un peón donde coronan los de cualquier bando, y una pieza coronada vuelve como peón.
crazyhouse-ruling-whole-turn = Soltar una pieza ocupa todo el turno.
crazyhouse-ruling-cards-and-dice = Para soltar no hacen falta carta ni dado, y la pieza conserva su color y su emblema.
crazyhouse-diagram = Con un caballo en la reserva, las Blancas lo soltarían en f7.
crazyhouse-prompt-move = Mueve una pieza, o suelta una: <click> una de tu reserva y luego una casilla vacía.
crazyhouse-prompt-check = ¡Jaque! Mueve, o interpón una pieza de tu reserva.
crazyhouse-announce-demoted = { AGREE($piece, "El", "La") } { $piece } vuelve como { $new_piece }
crazyhouse-preview-pocketed = { $subject } cambia de bando y va a la reserva
crazyhouse-refusal-pawn = No se puede soltar un peón donde coronan los de cualquier bando.

## Insufficient material

dead-material-title = Material insuficiente
dead-material-rule = La partida acaba en tablas cuando nadie podría dar mate. Con las piezas normales, eso ocurre cuando los reyes están solos, o con un caballo, o con alfiles que van todos por el mismo color.

## Deployment: the players set out their own pieces. The "rack" holds those not yet on the board.

deploy-title = La colocación
deploy-rule = Los jugadores se turnan para poner una pieza donde quieran en sus { $ranks } filas. Cuando están todas, empieza el juego.
deploy-title-secret = Tras el biombo
deploy-rule-secret = Un biombo cruza el tablero. Tras él, cada jugador coloca todas sus piezas donde quiera en sus { $ranks } filas. Luego se levanta el biombo.
deploy-rule-cards-first = Las cartas se reparten antes, para que puedas adaptarte a ellas.
deploy-ruling-king-attacked = Si entonces hay un rey atacado, su dueño mueve primero, y puede estar ya en mate. Si lo están los dos, ambos vuelven a colocar, y a la tercera son tablas.
# Also a refusal.
deploy-ruling-first-turn = No se puede capturar un rey hasta que ambos jugadores hayan tenido un turno.
deploy-diagram = Dos ejércitos que han resguardado al rey en una esquina.
deploy-option-ranks = Filas en las que colocar
deploy-option-secret = Colocar tras un biombo
deploy-prompt-place = Pon una pieza de tu caja en tus { $ranks } filas.
deploy-prompt-place-secretly = Pon las piezas de la caja en tus { $ranks } filas: { $pieces_left ->
        [one] queda
       *[other] quedan
    } { $pieces_left }.
deploy-prompt-all-placed = Ya están todas. <Click> una pieza para moverla, o di que has terminado.
deploy-prompt-again = Los dos reyes están atacados, así que hay que volver a colocar las piezas.
deploy-button-again = Volver a colocar
deploy-refusal-own-ranks = Solo puedes colocar en tus propias filas, donde están los puntos.

## Diagonal pawns

diagonal-pawns-title = Peones diagonales
diagonal-pawns-rule = Un peón puede también avanzar en diagonal a una casilla vacía.
diagonal-pawns-ruling-en-passant = Avanzar en diagonal a la casilla que acaba de cruzar un peón rival lo captura al paso.
diagonal-pawns-diagram = Un peón bloqueado puede dar un rodeo.

## Dice that name the piece to move. "The sixteen" are one side's pieces.

chess-dice-title = Los dados
# $dice is one of the sets below, or two of them.
chess-dice-rule-throw = En tu turno, tira { $dice }.
chess-dice-set-icosahedron = el icosaedro, que muestra las dieciséis piezas y cuatro comodines
chess-dice-set-octahedra = dos octaedros, uno para las figuras y otro para los peones
chess-dice-set-dodecahedra = dos dodecaedros, uno para las figuras y otro para los peones, con cuatro comodines cada uno
chess-dice-set-cubes = tres cubos, que se reparten las dieciséis piezas y dos comodines
chess-dice-set-pair = { $first }, junto con { $second }
chess-dice-rule-one-move = Luego mueve una pieza que haya salido.
chess-dice-rule-two-moves = Luego mueve dos de las piezas que hayan salido, en el orden que quieras, o solo una si ninguna otra puede mover.
chess-dice-rule-every-move = Cada pieza que haya salido mueve una vez, en el orden que quieras, mientras alguna pueda.
chess-dice-rule-joker = Un comodín vale por cualquier pieza.
chess-dice-rule-two-jokers = Dos comodines valen por cualquier pieza, pero uno solo no vale nada.
chess-dice-rule-lost-turn = Si ninguna pieza puede mover, se pierde el turno.
chess-dice-ruling-two-sets = Los dos juegos de dados son una sola tirada, y todos cuentan igual.
chess-dice-ruling-no-check = Con dados, como con cartas, no hay jaque.
chess-dice-ruling-cubes = Un cubo lleva las piezas de las columnas a, b y c; otro, d, e y los comodines; y otro, f, g y h.
chess-dice-ruling-joker-order = Una pieza usa su propia cara antes que un comodín, y un comodín puede moverla otra vez.
chess-dice-option-second-set = Se tiran junto con
chess-dice-choice-no-second-set = Ninguno
# The three choices below complete it.
chess-dice-option-moves = De los dados que salen, se juegan
# Also a choice for the jokers.
chess-dice-choice-one = Uno
chess-dice-choice-two = Dos
chess-dice-choice-every = Todos
chess-dice-option-jokers = Comodines para mover libremente
chess-dice-prompt-throw = { $count ->
        [one] Tira el dado para ver qué pieza puede mover.
       *[other] Tira los dados para ver qué pieza puede mover.
    }
chess-dice-refusal-not-thrown = Esa pieza no ha salido.
chess-dice-refusal-not-thrown-or-used = Esa pieza no ha salido, o ya ha movido.

## En passant

en-passant-title = Captura al paso
en-passant-rule = Un peón que acaba de avanzar dos casillas puede ser capturado por otro peón como si hubiera avanzado una, solo en la jugada siguiente.

## Swapping cards

card-swap-title = El cambio de cartas
card-swap-rule-when-stuck = Si no puedes jugar ninguna de tus cartas, puedes descartar hasta { $count } { $count ->
        [one] carta
       *[other] cartas
    } de una vez y robar otras tantas.
card-swap-rule-any-time = Antes de mover, puedes descartar hasta { $count } { $count ->
        [one] carta
       *[other] cartas
    } de una vez y robar otras tantas.
card-swap-rule-if-agreed = Antes de mover, y si tu rival acepta, puedes descartar hasta { $count } { $count ->
        [one] carta
       *[other] cartas
    } de una vez y robar otras tantas.
card-swap-rule-costs-turn = Eso te cuesta el turno.
card-swap-rule-keeps-turn = Luego juega como siempre.
card-swap-ruling-once = Hay como mucho un cambio por turno.
card-swap-ruling-move-limit = Un turno cedido a propósito cuenta como jugada sin progreso.
card-swap-option-most = Cartas cambiadas a la vez
card-swap-option-when = Cuándo se pueden cambiar cartas
# Only when no card can be played.
card-swap-choice-stuck = Sin jugada
card-swap-choice-any-time = Siempre
# Only if the opponent agrees.
card-swap-choice-agreed = Si acepta
card-swap-option-costs-turn = Cambiar cuesta el turno
card-swap-prompt-costs-turn = <Click> cada carta que quieras cambiar. Cambiar te cuesta el turno.
card-swap-prompt-keeps-turn = <Click> cada carta que quieras cambiar. Después aún puedes mover.
card-swap-prompt-request = Las { $side } quieren cambiar cartas.
card-swap-prompt-more = <Click> las cartas que quieras cambiar: { $count } más como mucho.
card-swap-button-swap = Cambiar cartas
card-swap-button-ask = Pedir cambio de cartas
card-swap-button-refuse = Rechazar
# To draw $count cards.
card-swap-button-draw = Robar { $count }

## Go: the board starts empty

go-title = Un tablero vacío
go-rule = El tablero empieza vacío. Los jugadores se turnan para poner una pieza en cualquier casilla vacía; los peones, solo en sus cuatro filas.
go-rule-then-chess = Cuando están todas, empieza el ajedrez.
go-rule-may-move = En vez de eso se puede mover una pieza.
go-rule-may-move-in-check = En vez de eso se puede mover una pieza, también para responder a un jaque.
go-ruling-king-first = Un jugador solo puede mover cuando ha puesto su rey.
go-ruling-en-passant = Colocar una pieza anula el derecho a capturar al paso.
go-ruling-check = El jaque cuenta desde que hay rey, así que mientras queden piezas solo se puede responder colocando una.
go-ruling-no-room = Pierde quien no tiene ninguna jugada legal con el rey aún en la caja.
go-diagram = Las Negras pueden cubrir al rey con una pieza en la columna e.
go-diagram-check = Las Negras están en jaque y pueden poner una pieza en la columna e.
go-option-moving = Se puede mover una vez puesto el rey
go-prompt-place = Pon en el tablero una pieza de tu caja.
go-prompt-place-or-move = Pon en el tablero una pieza de tu caja, o mueve una.
go-prompt-check-place = ¡Jaque! Interpón una pieza de tu caja.
go-prompt-check-place-or-move = ¡Jaque! Mueve, o interpón una pieza de tu caja.
go-refusal-pawn = Un peón debe ponerse en tus cuatro filas.

## A hand of cards

card-hand-title = Una mano de cartas
card-hand-rule = Cada jugador tiene { $count } { $count ->
        [one] carta
       *[other] cartas
    }, que el otro no ve. En tu turno, juega una carta boca arriba y mueve la pieza que muestra.
card-hand-rule-twice = Una carta vale para dos jugadas. Tras la primera queda boca arriba ante ti, y la segunda, en cualquier turno posterior, la descarta.
card-hand-rule-draw = Cada vez que descartes una carta, roba otra.
card-hand-rule-run-out = No robes hasta haber usado todas las cartas, y entonces roba una mano entera.
card-hand-rule-stuck = Si no puedes jugar ninguna de tus cartas, descarta una cualquiera y pierde el turno.
card-hand-ruling-discard = Ese descarte puede ser de la mano, o una carta que esté boca arriba.
card-hand-option-size = Cartas en la mano
card-hand-option-twice = Cada carta vale para dos jugadas
card-hand-option-run-out = Robar solo con la mano vacía
card-hand-prompt-move = Mueve una pieza cuya carta tengas; un comodín mueve cualquiera.
card-hand-prompt-move-by-kind = Mueve cualquier pieza de un tipo cuya carta tengas.
card-hand-prompt-discard = Ninguna de tus cartas mueve una pieza: <click> una para descartarla; pierdes el turno.
card-hand-refusal-no-card = No tienes carta para esa pieza.

## King of the Hill

hill-title = La colina
hill-rule = También ganas cuando tu rey llega a d4, e4, d5 o e5.
hill-rule-check = Como siempre, no puede ponerse en jaque.
hill-ruling-placed = Debe llegar moviendo y no desde la caja.
hill-ruling-end-of-turn = Debe estar allí al terminar tu turno.
hill-ruling-both = Si ambos reyes llegan en la misma ronda, son tablas.
hill-diagram = Cualquiera de los dos pasos gana.
hill-announce-reached = Rey de la colina

## Horde

horde-title = La horda
horde-rule = Las Blancas tienen una horda de peones y no tienen rey. Las Negras ganan si los capturan todos, incluidos los que coronen. Un peón en la primera fila también puede avanzar dos casillas.
horde-rule-en-passant = Entonces no puede ser capturado al paso.
horde-diagram = Un peón puede correr desde la primera fila, sobre una casilla vacía.
# Labels the number of pieces that the horde still has.
horde-status-remaining = Quedan de la horda

## Kamikaze: the captor leaves the board too

kamikaze-title = Kamikaze
kamikaze-rule = La pieza que captura deja el tablero con su víctima, también un peón en la última fila.
kamikaze-rule-kings = Solo los reyes capturan y se quedan.
kamikaze-rule-check = La jugada se juzga sin ninguna de las dos piezas.
kamikaze-rule-pawn-step = Si un peón defendía a la víctima, puede pasar en diagonal a la casilla vacía, solo en la jugada siguiente.
kamikaze-rule-reprieves = { $count ->
        [one] Una vez por partida, cada jugador puede hacer que sobreviva una pieza que captura.
       *[other] Cada jugador puede hacer que sobreviva una pieza que captura, { $count } veces por partida.
    }
kamikaze-diagram = Se van el caballo y la dama, y el peón puede pasar luego a d5.
kamikaze-advice-title = Consejos de Wright para el Kamikaze
kamikaze-advice = Toda captura es un cambio, así que solo el rey puede ganar algo con ella: sácalo enseguida.
kamikaze-advice-queen = La dama sirve para poco más que dar jaque, y la pieza que lo tapa es un buen escudo.
kamikaze-advice-reprieve = Guarda el indulto para una dama, o para capturar una pieza que tape un jaque.
kamikaze-advice-diagram = El rey captura el caballo y sigue en el tablero.
kamikaze-option-reprieves = Indultos de cada jugador
kamikaze-prompt-pawn-step = Mueve una pieza. Solo en esta jugada, un peón puede ocupar el hueco que indica la flecha.
kamikaze-prompt-reprieve = Captura, y tu pieza sobrevivirá.
kamikaze-button-reprieve = Indulto
kamikaze-announce-captor-lost = { AGREE($piece, "El", "La") } { $piece } se va con su víctima
kamikaze-preview-captor-lost = { $subject } también deja el tablero

## Capturing the king, in games with no check

king-capture-title = Capturar al rey
king-capture-rule = No hay jaque. Puedes dejar atacado a tu rey, de farol, y ganas si capturas al otro rey.
king-capture-rule-kings-capture = No hay jaque. Puedes dejar atacado a tu rey, de farol, y ganas si capturas al otro rey, incluso con el tuyo.
# Where only one side has a king.
king-capture-rule-one-king = No hay jaque. Puedes dejar atacado a tu rey, de farol, y gana quien lo capture.
king-capture-rule-castling = El enroque es una jugada del rey.
king-capture-ruling-castling = Los ataques no impiden enrocar.
king-capture-ruling-lost-turn = Un turno perdido no cuenta como jugada sin progreso.
king-capture-ruling-lost-turn-en-passant = Un turno perdido anula el derecho a capturar al paso y no cuenta como jugada sin progreso.
king-capture-ruling-deadlock = La partida acaba en tablas si ningún bando tiene jugada.
king-capture-prompt-lost-turn = Ninguna pieza puede mover, así que se pierde el turno.
king-capture-warning-attacked = Eso deja atacado a tu rey. Si lo capturan, pierdes.

## Light cavalry

light-cavalry-title = Caballería ligera
light-cavalry-rule = Un caballo puede también deslizarse como una dama, sin capturar ni saltar.
light-cavalry-diagram = El caballo se desliza hasta la torre, pero así no puede capturarla.

## Manoeuvring bishops

manoeuvring-bishops-title = Alfiles de maniobra
manoeuvring-bishops-rule = Un alfil puede también dar un paso por la fila o la columna, sin capturar.
manoeuvring-bishops-diagram = Cada uno de estos pasos lo cambia de color.

## Manoeuvring rooks

manoeuvring-rooks-title = Torres de maniobra
manoeuvring-rooks-rule = Una torre puede también dar un paso en diagonal, sin capturar.
manoeuvring-rooks-diagram = Una torre puede escurrirse de su rincón.

## Marseillais: two moves a turn

marseillais-title = Dos jugadas por turno
marseillais-rule = Cada turno consta de dos jugadas, con una pieza o con dos, pero el primero de las Blancas, solo de una.
marseillais-rule-check = Un jaque termina el turno, y hay que responder a él con la primera jugada. El rey no puede pasar por una casilla atacada.
marseillais-ruling-en-passant = Se captura al paso con la primera jugada, a cualquier peón que no haya seguido avanzando.
marseillais-ruling-no-second-move = Si no hay segunda jugada, el turno termina sin más.
marseillais-ruling-cards-and-dice = Una tirada, o una carta levantada, sirve para ambas jugadas. Con cartas en la mano, cada una cuesta una.
marseillais-diagram = La torre captura un caballo defendido y escapa.
marseillais-prompt-opening = El primer turno de las Blancas es de una jugada. Los demás, de dos.
marseillais-prompt-first-move = Jugada 1 de 2. Un jaque terminaría tu turno.
marseillais-prompt-check = ¡Jaque! Responde con la primera de tus dos jugadas.
marseillais-status-moves-left = Jugadas que quedan

## Monster: one side moves twice

monster-title = El Monstruo
monster-rule = Las { $side }, el Monstruo, hacen dos jugadas por turno, con una pieza o con dos, y ambas pueden capturar.
monster-rule-check = Su rey puede quedar atacado tras la primera, pero no tras la segunda. El otro rey está en jaque siempre que dos jugadas del Monstruo puedan capturarlo.
monster-rule-king-checks = Así que hasta el rey del Monstruo da jaque.
monster-ruling-start = El Monstruo empieza con el rey en su casilla inicial y los peones más cercanos a él.
monster-ruling-both-moves = Hay que hacer las dos jugadas.
monster-ruling-both-moves-or-mate = Hay que hacer las dos jugadas. Si no es posible, es mate cuando el rey está atacado, y ahogado cuando no.
monster-ruling-en-passant = Un peón del Monstruo solo captura al paso con la primera jugada, y solo se le captura así tras la segunda.
monster-diagram = El rey de un Monstruo negro captura a dos casillas de distancia.
monster-diagram-check = El rey de un Monstruo negro da jaque a dos casillas de distancia.
monster-advice-title = Consejos de Wright para el Monstruo
monster-advice = El Monstruo quiere una dama y adelanta su rey para escoltar a los peones. Al ejército le conviene más bloquearlos que capturar, sobre todo con caballos, y hasta su dama es un precio justo por comer un peón y frenar otro. Dale el Monstruo al jugador más flojo.
monster-advice-diagram = El caballo estorba a un peón y vigila el camino del siguiente.
# "White" or "Black" completes it.
monster-option-side = El Monstruo lleva
monster-prompt-first-move = Jugada 1 de 2. Tu rey solo tiene que estar a salvo tras la segunda.
monster-prompt-check = ¡Jaque! El Monstruo amenaza con capturar a tu rey en dos jugadas.

## The fifty-move rule

move-limit-title = Sin progreso
move-limit-rule = La partida acaba en tablas tras { $moves } jugadas por bando sin captura ni jugada irreversible, como la de un peón.
# Where a pawn's move can be undone.
move-limit-rule-pawns-retreat = La partida acaba en tablas tras { $moves } jugadas por bando sin captura ni jugada irreversible.
move-limit-rule-claim = Tras { $moves }, un jugador puede reclamar las tablas.
move-limit-option-claim = Jugadas para reclamar
move-limit-option-draw = Jugadas que terminan la partida

## Obstacle: captured pieces turn to stone

obstacle-title = El bosque petrificado
obstacle-rule = Una pieza capturada se queda para siempre en su casilla, hecha piedra. Una pieza puede parar sobre una piedra y dejarla después, pero ninguna jugada la atraviesa. Los caballos saltan como siempre.
obstacle-rule-with-check = Una pieza capturada se queda para siempre en su casilla, hecha piedra. Una pieza puede parar sobre una piedra y dejarla después, pero ni las jugadas ni los jaques la atraviesan. Los caballos saltan como siempre.
obstacle-ruling-double-step = Un paso doble no puede cruzar una piedra.
obstacle-ruling-castling = Para enrocar no puede haber piedras entre el rey y la torre.
obstacle-ruling-en-passant = La captura al paso deja la piedra donde estaba la víctima.
obstacle-diagram = El peón se vuelve piedra y sigue cubriendo a su rey.
obstacle-announce-stone = { AGREE($piece, "El", "La") } { $piece } se vuelve piedra
obstacle-preview-stone = { $subject } se vuelve piedra
obstacle-tooltip-stone = una piedra. Una pieza puede parar aquí, pero ninguna línea la atraviesa

## Orders: a player makes the opponent's next turn a ruled one

orders-title = Órdenes
orders-rule = Puede mover cualquier pieza, pero cada jugador tiene { $count } { $count ->
        [one] orden
       *[other] órdenes
    }. Al gastar una, el próximo turno del rival lo rigen { $equipment }.
orders-ruling-when = La orden se da al terminar una jugada propia.
orders-option-each = Órdenes de cada jugador
orders-prompt-move = Haz tu jugada. El próximo turno de tu rival estará regido.
orders-button-give = Dar una orden
orders-status-left = Órdenes que quedan

## The pack of chess cards

card-pack-title = La baraja
# $copies and $jokers are at least 4.
card-pack-rule = La baraja tiene { $copies } cartas de cada una de las dieciséis piezas y { $jokers } comodines, que valen por cualquier pieza.
card-pack-rule-no-jokers = La baraja tiene { $copies } cartas de cada una de las dieciséis piezas y ningún comodín.
card-pack-rule-pile = Ambos jugadores usan el mismo mazo. Cuando se acaba, se barajan los descartes para formar otro.
card-pack-option-jokers = Comodines en la baraja
card-pack-option-packs = Barajas

## Cards and dice that name only a kind of piece

plain-set-title = Un juego corriente
plain-set-rule = Las piezas no tienen colores. Una carta o la cara de un dado vale por cualquier pieza que sea ahora de su tipo, así que un peón coronado cuenta como la pieza en que se ha convertido.
plain-set-ruling-top-card = La carta levantada mueve una pieza cualquiera de su tipo.

## An ordinary die, which says whether a turn is ruled

plain-die-title = Regido por el azar
plain-die-rule = Empieza cada turno tirando un dado común. Con { $limit } o menos, el turno lo rigen { $equipment }. Si no, puede mover cualquier pieza.
plain-die-option-limit = Turnos regidos de cada seis
plain-die-prompt-throw = Tira el dado común. Con más de { $limit }, puedes mover cualquier pieza.
plain-die-status-undecided = lo dirá el dado
# With the next, it reads "Ruled on: 3 or less".
plain-die-status-limit-label = Regido con
plain-die-status-limit = { $limit } o menos

## Rabid: a capture is a bite

rabid-title = La rabia
rabid-rule =
    Una pieza capturada se queda en su casilla, que comparte con su atacante, y enferma. Sigue jugando tres turnos de su dueño y se retira al acabar el tercero.

    Una pieza entra en una casilla ocupada con su movimiento de captura y afecta a todas las que hay allí. Una enemiga sana cae enferma. Si la que entra está sana, una enemiga enferma muere en el acto, y una amiga que enfermó con la última jugada del rival se cura. En una casilla caben { $capacity } piezas como mucho, sin contar las que mueren con la entrada.
rabid-rule-kings-and-check = Los reyes nunca enferman, y las piezas enfermas no dan jaque.
rabid-rule-kings = Los reyes nunca enferman.
rabid-ruling-entering = Una pieza solo puede entrar en una casilla si eso cambia algo. Cualquiera puede salir de una casilla compartida, y toda casilla ocupada corta las líneas y el avance de un peón.
# Also a refusal.
rabid-ruling-kings-square = Ninguna pieza puede entrar en la casilla del rey enemigo.
rabid-ruling-king-capture = Solo una pieza sana puede capturar al rey.
rabid-ruling-en-passant = La captura al paso afecta solo al peón que pasó.
rabid-ruling-check = La jugada se juzga una vez retiradas las piezas propias cuyo plazo vence.
rabid-ruling-promotion = Un peón enfermo corona y sigue enfermo.
rabid-ruling-castling = Una torre que ha sido mordida no puede enrocar.
rabid-diagram = El peón blanco muerde al negro. La dama lo cura y devuelve el mordisco.
rabid-advice-title = Consejos de Wright para la Rabia
rabid-advice = Una pieza mordida aún puede morder tres veces, así que un sacrificio hace daño, y la respuesta es capturarla otra vez. No empieces un cambio: quien captura en segundo lugar cura a su pieza, y el primero pierde una por nada.
rabid-advice-diagram = El caballo muerde a la torre. El alfil la cura y muerde al caballo.
rabid-option-capacity = Piezas en una casilla
rabid-prompt-cure = Mueve una pieza. Solo en esta jugada, una flecha lleva a una amiga que puedes curar.
rabid-announce-bitten = { AGREE($piece, "El", "La") } { $piece } de las { $side } recibe un mordisco
rabid-announce-cured = { AGREE($piece, "El", "La") } { $piece } de las { $side } se cura
rabid-announce-dies = { AGREE($piece, "El", "La") } { $piece } de las { $side } muere
rabid-preview-sick = { $subject } enferma
rabid-preview-cured = { $subject } se cura
rabid-preview-dies = { $subject } muere en el acto
rabid-tooltip-sick = { $turns ->
        [one] con rabia; morirá tras su próximo turno
       *[other] con rabia; le quedan { $turns } turnos
    }
rabid-refusal-sick-takes-king = Una pieza enferma no puede capturar al rey.
rabid-refusal-sick-enters = Una pieza enferma solo puede entrar en una casilla para morder a una enemiga sana.
rabid-refusal-too-late = Es tarde para curar esa pieza: solo se puede en la jugada siguiente.
rabid-refusal-full = Esa casilla está llena.

## Racing Kings

race-title = La carrera
race-rule = Los dos reyes corren tablero arriba, y gana el primero en llegar a la octava fila. Si las Negras llegan justo después de las Blancas, son tablas.
race-rule-no-check = Ninguna jugada puede dar jaque.
race-diagram = Ganan las Blancas, pues las Negras están a dos pasos.
race-prompt-last-chance = Las Blancas han llegado. Síguelas ahora con tu rey, y son tablas.
race-announce-finished = Las { $side } han llegado
race-refusal-check = En esta carrera ninguna jugada puede dar jaque.

## Release: a piece earns the right to move freely

release-title = Liberación
release-rule-cards = Cuando hayas tenido { $count } cartas de una pieza, moverá sin cartas para siempre.
release-rule-cards-at-once = Cuando tengas a la vez { $count } cartas de una pieza, moverá sin cartas para siempre.
release-rule-dice = Cuando una pieza te haya salido { $count } veces, podrá mover saques lo que saques.
release-rule-badge = Desde entonces lleva una insignia con alas.
release-ruling-hand = Cuentan todas sus cartas repartidas o robadas hasta ahora, y los comodines no.
release-ruling-hand-at-once = Solo cuentan las cartas de tu mano, y los comodines no.
release-ruling-secret-count = Solo tú ves la cuenta. Tras una jugada libre, descarta cualquier carta y roba.
release-ruling-top-card = Cuentan todas sus cartas que hayas levantado, y los comodines no.
release-ruling-dice = Solans liberaba las piezas con cartas; hacerlo con dados es una ampliación nuestra.
release-option-cards = Cartas que liberan una pieza
release-option-throws = Tiradas que liberan una pieza
# "They" are the cards that free a piece.
release-option-at-once = Hay que tenerlas a la vez
release-prompt-cards = Mueve una pieza cuya carta tengas, o una que lleve las alas de pieza libre.
release-prompt-dice = Mueve una pieza que haya salido, o una que lleve las alas de pieza libre.
release-prompt-discard = Tras una jugada libre, <click> cualquier carta para descartarla.

## Draws by repetition

repetition-title = Repetición
repetition-rule = La partida acaba en tablas cuando la misma posición se ha dado { $count } veces.
repetition-rule-claim = A las { $count } veces, un jugador puede reclamar las tablas.
repetition-option-claim = Veces para reclamar
repetition-option-draw = Veces que terminan la partida

## Revolution: pawns against nobles

revolution-title = La revolución
revolution-rule = Las Blancas tienen a los nobles y ningún peón. Las Negras tienen dieciséis peones y ningún rey.
revolution-rule-long-step = Un peón en la fila 8 avanza hasta tres casillas, y uno en la 7, hasta dos.
revolution-rule-short-step = La primera jugada de un peón es de una o dos casillas, y las demás de una.
revolution-rule-spy = Una vez por partida, justo tras mover un peón, las Negras pueden nombrar espía a cualquier pieza blanca salvo el rey. Se vuelve negra allí donde está.
revolution-rule-pawn-spy = Una vez por partida, justo tras mover un peón, las Negras pueden nombrar espía a cualquier pieza blanca salvo el rey. Se vuelve un peón negro allí donde está.
revolution-rule-win = Las Blancas ganan cuando a las Negras no les queda nada.
revolution-rule-win-or-stalemate = Las Blancas ganan cuando a las Negras no les queda nada, y si se ahoga cualquiera de los dos bandos.
revolution-ruling-endings = Las piezas coronadas y el espía cuentan como negras. Todo lo que sería tablas es también victoria blanca.
revolution-ruling-pawn-spy = Un espía en la fila 1 se queda allí y no corona.
revolution-diagram = Un peón puede correr desde la fila del fondo, sobre casillas vacías.
revolution-advice-title = Consejos de Wright para la Revolución
revolution-advice = Los nobles quieren una torre o la dama detrás de los peones, aunque cueste un alfil.
revolution-advice-spy = Deben poder capturar siempre a su propia dama, por si es la espía. Los peones pueden atacarla, para que pierda su escolta tanto si captura como si se retira.
revolution-advice-spy-check = O dan jaque y la nombran en el acto, para que no haya tiempo de capturarla.
revolution-advice-diagram = Desde la última fila, la torre captura los peones por la espalda.
revolution-option-short-step = Un peón avanza dos casillas como mucho
revolution-option-spy = Los peones tienen un espía
revolution-option-pawn-spy = El espía se vuelve peón
revolution-prompt-before-spy = Mueve un peón y nombra luego a tu espía.
revolution-prompt-spy = <Click> la pieza blanca que siempre ha sido tu espía.
revolution-button-spy = Desenmascarar al espía
revolution-button-this-piece = Desenmascarar esta pieza como espía
revolution-announce-spy = { AGREE($piece, "El", "La") } { $piece } era { AGREE($piece, "un", "una") } espía
revolution-refusal-double-step = Solo la primera jugada de un peón puede ser de dos casillas.

## Roaming pawns

roaming-pawns-title = Peones errantes
roaming-pawns-rule = Un peón da un paso en cualquier dirección. Siempre puede avanzar dos desde su primera o segunda fila.
roaming-pawns-rule-en-passant = Cualquier peón que ataque la casilla cruzada puede entonces capturarlo al paso.
roaming-pawns-rule-no-promotion = Los peones nunca coronan.
roaming-pawns-ruling-captures = Captura en las cuatro diagonales.
roaming-pawns-ruling-en-passant = Un paso en diagonal a la casilla cruzada siempre captura, y cualquier otro nunca.
roaming-pawns-option-promotion = Los peones errantes coronan

## Ruled and free rounds in turn

rounds-title = Rondas regidas y libres
rounds-rule-ruled-first = Una ronda es un turno de cada jugador. Se juega así: { $ruled ->
        [one] una ronda
       *[other] { $ruled } rondas
    } en que mandan { $equipment }, luego { $free ->
        [one] una ronda
       *[other] { $free } rondas
    } en que puede mover cualquier pieza, y vuelta a empezar.
rounds-rule-free-first = Una ronda es un turno de cada jugador. Se juega así: { $free ->
        [one] una ronda
       *[other] { $free } rondas
    } en que puede mover cualquier pieza, luego { $ruled ->
        [one] una ronda
       *[other] { $ruled } rondas
    } en que mandan { $equipment }, y vuelta a empezar.
# How many in a row, here and in the next.
rounds-option-ruled = Rondas regidas seguidas
rounds-option-free = Rondas libres seguidas
rounds-option-first = La primera ronda es
rounds-choice-ruled = Regida
rounds-choice-free = Libre
rounds-status-free-again = Libre otra vez
rounds-status-ruled-again = Regida otra vez
rounds-status-when = { $count ->
        [one] la próxima ronda
       *[other] en { $count } rondas
    }

## Chess960

shuffle-title = El sorteo
shuffle-rule = Antes de jugar se sortea la primera fila, igual para ambos bandos. Los alfiles van en casillas de distinto color y el rey entre las torres, lo que da 960 posiciones.
shuffle-ruling-given-start = Si indicas tú la posición, se juega tal cual.
shuffle-diagram = Una de las 960.
shuffle-prompt-wait = Se está sorteando la primera fila.
shuffle-status-label = Posición inicial
shuffle-status-number = n.º { $number }

## Suicide: losing chess

suicide-title = Suicidio
suicide-rule = Gana quien pierde todas sus piezas. El rey es una pieza corriente, y no hay jaque. Capturar es obligatorio en cuanto el rival lo señala.
suicide-ruling-promotion = Un peón puede convertirse en rey.
suicide-ruling-no-move = Gana quien no tiene jugada.
suicide-ruling-pointed = Señalas al terminar tu jugada, y tu rival puede responder con cualquier captura.
suicide-ruling-automatic = La mesa señala todas las capturas, así que quien puede capturar debe hacerlo.
suicide-diagram = Las Negras deben capturar la dama, y ganan las Blancas.
suicide-option-pointed = Hay que señalar la captura
suicide-prompt-capture = Debes capturar: sigue una flecha.
suicide-prompt-point = Mueve. Si tu rival puede capturar después, tendrá que hacerlo.
suicide-button-point = Señalar una captura
suicide-refusal-must-capture = Puedes capturar, así que debes hacerlo.

## Pawns that start on the third rank

third-rank-title = Un comienzo rápido
third-rank-rule = Los peones empiezan una fila más adelante, para que las figuras puedan mover enseguida.
third-rank-rule-picked = Antes de jugar, cada jugador adelanta por turno una fila los peones que quiera.
third-rank-option-picked = Cada jugador elige qué peones adelanta
third-rank-prompt-pick = <Click> cada peón que deba empezar una fila más adelante y luego confirma.
third-rank-button-advance = Adelantar este peón una fila

## Three-check

three-check-title = La cuenta de jaques
three-check-rule = También ganas cuando hayas dado jaque { $count ->
        [one] una vez
       *[other] { $count } veces
    }. Dos piezas que atacan juntas cuentan como una.
# Where the game has no check.
three-check-rule-attacks = También ganas cuando hayas atacado al rey { $count ->
        [one] una vez
       *[other] { $count } veces
    }. Dos piezas que atacan juntas cuentan como una.
three-check-rule-draw = Solo hay material insuficiente cuando no quedan más que los reyes.
three-check-rule-check-forbidden = En este juego ninguna jugada puede dar jaque, así que no hay ninguno que contar.
three-check-ruling-end-of-turn = Un ataque cuenta si sigue en pie al terminar tu turno.
three-check-option-checks = Jaques que ganan
three-check-status-white = Jaques de Blancas
three-check-status-black = Jaques de Negras
three-check-status-count = { $given } de { $goal }
three-check-announce-check = Jaque { $number } de { $goal }

## Turning up the top card

top-card-rule = En tu turno, levanta la carta de arriba del mazo y mueve la pieza que muestra. Si esa pieza ya no está o no puede mover, se pierde el turno.
top-card-prompt-turn-up = Levanta la carta de arriba para ver qué pieza mueve.
top-card-refusal-other-piece = Esa no es la pieza de la carta.

## Shared by several rules

chess-rule-individuals = Cada una de tus dieciséis piezas es única y se distingue por su tipo y por el color y el emblema de la columna donde empieza. Conserva su identidad aunque corone.
chess-ruling-no-castling = No hay enroque.
chess-button-ready = Listo
chess-prompt-first-of-two = Jugada 1 de 2.
chess-prompt-second-of-two = Jugada 2 de 2.
chess-prompt-second-of-two-any = Jugada 2 de 2, con la misma pieza o con otra.
chess-prompt-free-turn = Turno libre: mueve cualquier pieza.
chess-prompt-joker = ¡Un comodín! Mueve cualquier pieza.
# $pieces is like "the red rook or the gold pawn".
chess-prompt-move-pieces = Mueve { $pieces }.
chess-prompt-move-pieces-and-jokers = Mueve { $pieces }, y { $jokers ->
        [one] cualquier pieza por el comodín
       *[other] cualquier pieza por cada comodín
    }.
chess-prompt-move-for-each-joker = { $jokers } comodines: por cada uno, mueve la pieza que quieras.
# $reasons is a list of the `chess-stuck-` messages in chess.ftl.
chess-prompt-lost-turn = { $reasons }, así que se pierde el turno.
# This and the next two are $equipment.
chess-equipment-cards = las cartas
chess-equipment-dice = los dados
chess-equipment-cards-or-dice = las cartas o los dados
# "ruled" or "free" completes it.
chess-status-turn = Este turno
chess-status-turn-ruled = regido
chess-status-turn-free = libre
# On a piece that has been released.
free = libre
# On a joker.
joker-caption = cualquier pieza

## Handicap

handicap-title = Ventaja
handicap-steps = { $steps ->
        [0] Ninguna
        [one] Un grado
       *[other] { $steps } grados
    }
handicap-option-side = Ayuda a
handicap-option-steps = Grados
handicap-button-throw-again = Tirar otra vez
handicap-button-another-card = Destapar otra
handicap-status = { $side } +{ $steps }
handicap-status-rethrows = Repeticiones
handicap-rule = Las { $side } reciben { $steps } de cinco grados de ventaja.
handicap-rule-cards = { $cards ->
        [one] Las { $side } tienen una carta más en la mano.
       *[other] Las { $side } tienen { $cards } cartas más en la mano.
    }
handicap-rule-dice = { $count } veces en la partida, y como mucho una por turno, las { $side } pueden volver a tirar antes de mover. Vale la segunda tirada.
handicap-rule-top-card = { $count } veces en la partida, y como mucho una por turno, las { $side } pueden descartar la carta destapada y destapar otra.
handicap-rule-pieces = Las { $side } empiezan sin piezas por valor de { $parts } peones, de los 39 de un ejército normal. Un ejército de otro tamaño cede la misma proporción.
handicap-ruling-ours = Las ventajas son un añadido nuestro, y no de los inventores.
handicap-only-chess = solo un juego de ajedrez puede tener ventaja
