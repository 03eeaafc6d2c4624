## heraldry

colour-red = { AGREE($piece, "rojo", "roja") }
colour-blue = azul
colour-green = verde
colour-purple = { AGREE($piece, "morado", "morada") }
colour-gold = { AGREE($piece, "dorado", "dorada") }
colour-orange = naranja
colour-teal = turquesa
colour-pink = rosa
heraldry-colour-piece = { $piece } { $colour }
heraldry-a-piece = { AGREE($piece, "un", "una") } { $piece }
heraldry-the-identity = { AGREE($identity, "el", "la") } { $identity }
a-joker = un comodín
heraldry-names-no-piece = `{ $value }` no nombra ninguna pieza; los nombres son Ra Nb Bc Qd Ke Bf Ng Rh, de Pa a Ph, y J

## learning

learning-it-has-practised-games = Ha entrenado con { $games } { $games ->
        [one] partida
       *[other] partidas
    }.
learning-after-games-practice = Tras { $games } partidas de entrenamiento saca un { $percent } % contra su versión anterior: { $won } ganadas, { $drawn } en tablas, { $lost } perdidas.

## basics

basics-pawn-step-two-squares = {" "}Un peón puede avanzar dos casillas desde su segunda fila, llegara como llegara a ella, y corona en la última.
basics-pawn-step-two = {" "}Un peón puede avanzar dos casillas desde su segunda fila, llegara como llegara a ella.
basics-where-nothing-above = Donde no se diga otra cosa, las piezas mueven y capturan como en el ajedrez, y los jugadores se turnan.
the-pieces = Las piezas

## betza

betza-move-empty-write = el movimiento está vacío; escribe uno como N, QN o mRcB
betza-letter-letter-place = `{ $letter }`, letra { $place } de `{ $text }`, { $fault }
betza-or = ; o{" "}
one-square = una casilla
any-distance = cualquier distancia
betza-up-to-most-squares = hasta { $most } casillas
betza-repeated-in-a-line = , repetido en línea
betza-up-times-line = , hasta { $most } veces en línea
forward = hacia delante
backward = hacia atrás
sideways = de lado
betza-distance-straight-or-diagonally = { $distance } en línea recta o en diagonal
betza-distance-straight-ways = { $distance } en línea recta{ $ways }
betza-distance-diagonally-ways = { $distance } en diagonal{ $ways }
betza-straight-leap = con un salto recto de { $long }{ $ways }{ $repeats }
betza-diagonal-leap = con un salto diagonal de { $long }{ $ways }{ $repeats }
betza-leap = con un salto de { $long } y { $short }{ $repeats }
without-capturing = , sin capturar
only-to-capture = , solo para capturar
betza-must-stand-before = debe ir delante de una mayúscula
betza-must-follow-capital = debe seguir a una mayúscula, y estar entre 0 y 7
betza-no-move-those = no es un movimiento; lo son K Q R B y W F D N A H C Z G, tras cualquiera de m c f b s v
betza-goes-only-before-straight = solo va delante de un movimiento recto o diagonal
betza-goes-only-before = solo va delante de un movimiento recto: W, D, H o R

## diagram

diagram-the-piece-move = Cómo mueve { AGREE($piece, "el", "la") } { $piece }
diagram-moves-dot-captures = Mueve a los puntos, y captura en los anillos.
diagram-differs-chess-piece = Es distinto del de ajedrez, y por eso la pieza lleva un collar.

## explaining

rounds = rondas
explaining-move-round = jugada { $round }
explaining-move-piece-then = Mueve una pieza: <click> la pieza y luego su casilla<drag:, o arrástrala>.
explaining-moves-otherwise-than = no mueve como en el ajedrez

## fen

fen-board-ranks-not = el tablero tiene { $value } filas, y no 8
fen-rank-has-squares-not = la fila { $value } tiene { $other_value } casillas, y no 8
fen-no-piece-letters = `{ $value }` no es una pieza; las letras son KQRBNP para las Blancas y kqrbnp para las Negras
fen-board-pockets-more = el tablero y las reservas tienen más de 64 piezas
fen-found-is-not-expected = `{ $found }` no es { $expected }
fen-follows-the-last-field = `{ $value }` va después del último campo
fen-w-b-side = w o b, el bando que mueve
fen-castling-rights-like-kqkq = un derecho de enroque como KQkq
fen-en-passant-square = una casilla de captura al paso, ni -
fen-count-half-moves = una cuenta de medias jugadas
a-move-number = un número de jugada

## move-list

# For the pawn, knight, bishop, rook, queen and king.
piece-letters = PCATDR

## notation

notation-actions-written-like = las acciones se escriben como e2e4, e7e8q, N@e4, b2-a3, c3xe5, pass, done, spy:d1, roll:Nb, card:Nb, Nb:b1c3 o discard:Nb
notation-no-throw-more = ninguna tirada tiene más de { $most_dice } dados
notation-step-like-b2 = un paso como b2-a3 avanza una casilla en diagonal, y cada salto de c3xe5xg7, dos

## offers

offers-move-puts-king = Esa jugada pone a tu rey en peligro. ¿Es un farol?
offers-only-joker-can = Solo un comodín puede mover esa pieza.
not-now = Ahora no
suggest-a-layout = Sugerir colocación
start-over = Empezar de nuevo
take-it-back = Retirarla

## picker

picker-hold-no-card = No tienes carta de esa pieza, así que la jugada cuesta un comodín.
play-it-anyway = Jugarla igualmente
spend-the-joker = Gastar el comodín
picker-jump-must-go = El salto debe seguir: <click> el anillo siguiente, o pulsa <cancel>.
picker-one-lit-pieces = <Click> una de las piezas iluminadas.
picker-that-is-s-rack = Esa es la caja de las { $side }.
picker-there-nowhere-put = Ahora no hay dónde poner { AGREE($piece, "un", "una") } { $piece }.
picker-piece-cannot-go = Esa pieza no puede ir ahí.
picker-piece-needs-no = Esa pieza no necesita carta ahora: muévela sin más.
picker-no-card-can = Ahora no se puede jugar ninguna carta.

## refusal

refusal-nobody-can-pass-here = aquí nadie puede pasar
refusal-player-check-cannot = un jugador en jaque no puede pasar
refusal-the-game-is-over = La partida ha terminado.
refusal-dice-cannot-show = Los dados no pueden mostrar eso.
refusal-the-throw-comes-first = Primero va la tirada.
refusal-plain-die-thrown = Primero se tira el dado común.
refusal-no-such-card = No queda ninguna carta así en el mazo.
refusal-card-must-drawn = Primero hay que robar una carta.
refusal-no-such-number = No puede salir ese número.
refusal-chance-acts-first = Primero actúa el azar, con un número como { $first }.
refusal-act-now = Ahora les toca a las { $actor }.
refusal-piece-can-dropped = Una pieza solo se puede soltar en una casilla vacía.
refusal-no-such-piece = Ahí no se puede poner una pieza así.
refusal-piece-cannot-named = Ahora no se puede nombrar esa pieza.
refusal-must-put-piece = Las { $actor } deben poner una pieza en el tablero.
refusal-move-must-make = Las { $actor } tienen jugada, y deben mover.
refusal-nowhere-go = { AGREE($piece, "Ese", "Esa") } { $piece } no tiene adónde ir.
refusal-no-piece-move = Ahora no puede mover ninguna pieza.
chess-no-piece-can = ninguna pieza puede mover
refusal-no-piece-can-move = { AGREE($piece, "ningún", "ninguna") } { $piece } puede mover
refusal-no-piece-is-left = no queda { AGREE($piece, "ningún", "ninguna") } { $piece }
refusal-name-cannot-move = { $name } no puede mover
refusal-name-is-gone = { $name } ya no está
refusal-no-piece-can = Ninguna pieza puede ir así como ficha de damas.
refusal-piece-supports-only = Una pieza solo apoya una jugada ya ordenada, hacia una casilla que ella ataque.
refusal-no-piece-stands-on = No hay ninguna pieza en { $from }.
refusal-cannot-go = { AGREE($name, "Un", "Una") } { $name } no puede ir de { $from } a { $to }.
refusal-your-own-stands-on = Tu { AGREE($piece, "propio", "propia") } { $piece } está en { $to }.
refusal-cannot-capture-game = { AGREE($name, "Un", "Una") } { $name } no puede capturar en este juego.
refusal-pawn-cannot-capture = Un peón no puede capturar de frente.
refusal-goes-way-only-empty = { AGREE($name, "Un", "Una") } { $name } solo va así a una casilla vacía.
refusal-goes-way-only = { AGREE($name, "Un", "Una") } { $name } solo va así para capturar.
refusal-stone-way = Hay una piedra en medio.
refusal-another-piece-way = Hay otra pieza en medio.
refusal-piece-turn = Esa pieza es de las { $side }, y les toca a las { $other_side }.
refusal-here-it-must-be = Aquí tiene que ser { $list }.

## rule

rule-how-game-won = cómo se gana la partida
rule-what-means-lose = qué significa perder todas las piezas
rule-which-piece-may-move = qué pieza puede mover
rule-how-many-moves = cuántas jugadas hacen un turno
rule-which-turns-ruled = qué turnos rigen las cartas o los dados
rule-how-pieces-set = cómo se colocan las piezas
rule-where-the-officers-start = dónde empiezan las figuras
rule-what-racks = para qué sirven las cajas
rule-what-becomes-captured = qué pasa con una pieza capturada

## words

white = Blancas
    .gender = plural
black = Negras
    .gender = plural
pawn = peón
knight = caballo
bishop = alfil
rook = torre
    .gender = feminine
