### What all chess variants share: names, prompts, refusals and errors. Errors have no capital or full stop.

## Sides and pieces

white = Blancas
    .gender = plural
black = Negras
    .gender = plural
pawn = peón
knight = caballo
bishop = alfil
rook = torre
    .gender = feminine

## The letters of the pieces in the move list

pawn-initial = P
knight-initial = C
bishop-initial = A
rook-initial = T
queen-initial = D
king-initial = R

## The colours of the eight files. Each is given $piece, to agree with.

colour-red = { AGREE($piece, "rojo", "roja") }
colour-blue = azul
colour-green = verde
colour-purple = { AGREE($piece, "morado", "morada") }
colour-gold = { AGREE($piece, "dorado", "dorada") }
colour-orange = naranja
colour-teal = turquesa
colour-pink = rosa
piece-with-colour = { $piece } { $colour }

## What a card or a die shows, within a sentence

chess-face-kind = { AGREE($piece, "un", "una") } { $piece }
# $piece is like "blue knight".
chess-face-individual = { AGREE($piece, "el", "la") } { $piece }
chess-face-joker = un comodín

## The rule book, for every variant

chess-basics-title = Las piezas
chess-basics-rule = Donde no se diga otra cosa, las piezas mueven y capturan como en el ajedrez, y los jugadores se turnan.
chess-basics-rule-double-step = Un peón puede avanzar dos casillas desde su segunda fila, haya llegado como haya llegado a ella.
chess-basics-rule-double-step-and-promotion = Un peón puede avanzar dos casillas desde su segunda fila, haya llegado como haya llegado a ella y corona en la última.
chess-altered-move-title = Cómo mueve { AGREE($piece, "el", "la") } { $piece }
# "It" is the move.
chess-altered-move-rule = No mueve como en el ajedrez, y por eso la pieza lleva un collar.
# "It" is the piece.
chess-altered-move-diagram = Mueve a las casillas con punto y captura en las que tienen anillo.
chess-altered-move-tooltip = no mueve como en el ajedrez

## How far a game has come

chess-progress-unit = rondas
chess-progress-move = jugada { $number }

## Prompts and buttons, while a player picks a move

chess-prompt-move = Mueve una pieza: <click> la pieza y luego su casilla<drag:, o arrástrala>.
chess-prompt-confirm-bluff = Esa jugada pone a tu rey en peligro. ¿Es un farol?
chess-prompt-confirm-joker = Solo un comodín puede mover esa pieza.
chess-warning-costs-joker = No tienes carta de esa pieza, así que la jugada cuesta un comodín.
chess-button-play-anyway = Jugarla igualmente
chess-button-spend-joker = Gastar el comodín
# Declines an optional step, such as naming a spy.
chess-button-decline = Ahora no
chess-button-suggest-layout = Sugerir colocación
chess-button-start-over = Empezar de nuevo
# The first move of an unfinished turn.
chess-button-take-back = Retirarla

## Why a pick is refused

chess-refusal-unfinished-jump = El salto debe seguir: <click> el anillo siguiente, o pulsa <cancel>.
chess-refusal-unlit-piece = <Click> una de las piezas iluminadas.
chess-refusal-other-rack = Esa es la caja de las { $side }.
chess-refusal-no-square-free = Ahora no hay dónde poner { AGREE($piece, "un", "una") } { $piece }.
chess-refusal-unreachable = Esa pieza no puede ir ahí.
chess-refusal-card-not-needed = Esa pieza no necesita carta ahora: muévela sin más.
chess-refusal-no-card-playable = Ahora no se puede jugar ninguna carta.

## Why an action is refused

refusal-game-over = La partida ha terminado.
chess-refusal-impossible-throw = Los dados no pueden mostrar eso.
chess-refusal-throw-first = Primero va la tirada.
chess-refusal-plain-die-first = Primero se tira el dado común.
chess-refusal-card-not-in-pile = No queda ninguna carta así en el mazo.
chess-refusal-draw-first = Primero hay que robar una carta.
chess-refusal-impossible-number = No puede salir ese número.
chess-refusal-number-first = Primero actúa el azar, con un número como { $example }.
chess-refusal-not-chance = Ahora les toca a las { $side }.
chess-refusal-drop-on-piece = Una pieza solo se puede soltar en una casilla vacía.
chess-refusal-placement = Ahí no se puede poner una pieza así.
chess-refusal-naming = Ahora no se puede nombrar esa pieza.
chess-refusal-must-place = Las { $side } deben poner una pieza en el tablero.
chess-refusal-must-move = Las { $side } tienen jugada y deben mover.
chess-refusal-piece-blocked = { AGREE($piece, "Ese", "Esa") } { $piece } no tiene adónde ir.
chess-refusal-no-moves-now = Ahora no puede mover ninguna pieza.
chess-refusal-checker-move = Ninguna pieza puede ir así como ficha de damas.
chess-refusal-support = Una pieza solo apoya una jugada ya ordenada, hacia una casilla que ella ataque.
chess-refusal-empty-square = No hay ninguna pieza en { $square }.
chess-refusal-wrong-shape = { AGREE($piece, "Un", "Una") } { $piece } no puede ir de { $from } a { $to }.
chess-refusal-own-piece = Tu { AGREE($piece, "propio", "propia") } { $piece } está en { $square }.
chess-refusal-never-captures = { AGREE($piece, "Un", "Una") } { $piece } no puede capturar en este juego.
chess-refusal-pawn-ahead = Un peón no puede capturar de frente.
chess-refusal-move-only = { AGREE($piece, "Un", "Una") } { $piece } solo va así a una casilla vacía.
chess-refusal-capture-only = { AGREE($piece, "Un", "Una") } { $piece } solo va así para capturar.
chess-refusal-stone-between = Hay una piedra en medio.
chess-refusal-piece-between = Hay otra pieza en medio.
chess-refusal-other-side = Esa pieza es de las { $owner }, y les toca a las { $side_to_move }.
# $actions are in notation, like "e7e8q or e7e8r".
chess-refusal-alternatives = Aquí tiene que ser { $actions }.
# This and the next follow a colon, in an error about a recorded game.
chess-refusal-null-move = aquí nadie puede pasar
chess-refusal-null-move-in-check = un jugador en jaque no puede pasar

## Why a card or a die moves nothing. These clauses are joined into a list.

chess-stuck-joker = ninguna pieza puede mover
chess-stuck-kind-blocked = { AGREE($piece, "ningún", "ninguna") } { $piece } puede mover
chess-stuck-kind-gone = no queda { AGREE($piece, "ningún", "ninguna") } { $piece }
# $piece is like "the blue knight", here and in the next.
chess-stuck-piece-blocked = { $piece } no puede mover
chess-stuck-piece-gone = { $piece } ya no está

## Why two rules cannot be mixed. Each completes "both decide …".

chess-conflict-victory = cómo se gana la partida
chess-conflict-losing-everything = qué significa perder todas las piezas
chess-conflict-which-piece = qué pieza puede mover
chess-conflict-moves-per-turn = cuántas jugadas hacen un turno
chess-conflict-ruled-turns = qué turnos rigen las cartas o los dados
chess-conflict-setting-out = cómo se colocan las piezas
chess-conflict-first-rank = dónde empiezan las figuras
chess-conflict-racks = para qué sirven las cajas
chess-conflict-captured-pieces = qué pasa con una pieza capturada

## An invented move in words, which completes "The queen goes …". Each $movement is built from the messages above it.

betza-distance-one = una casilla
betza-distance-limited = hasta { $count } casillas
betza-distance-unlimited = cualquier distancia
betza-straight = { $distance } en línea recta
betza-diagonal = { $distance } en diagonal
betza-straight-or-diagonal = { $distance } en línea recta o en diagonal
betza-straight-leap = con un salto recto de { $length }
betza-diagonal-leap = con un salto diagonal de { $length }
betza-oblique-leap = con un salto de { $long } y { $short }
betza-direction-forward = hacia delante
betza-direction-backward = hacia atrás
betza-direction-sideways = de lado
# $directions is like "forward or sideways".
betza-with-directions = { $movement } { $directions }
betza-repeated-limited = { $movement }, hasta { $count } veces en línea
betza-repeated-unlimited = { $movement }, repetido en línea
betza-move-only = { $movement }, sin capturar
betza-capture-only = { $movement }, solo para capturar
betza-alternatives = { $moves }; o { $last_move }

## Errors in Betza's notation. Letters of the notation stay as they are.

betza-error-empty = el movimiento está vacío; escribe uno como N, QN o mRcB
betza-error-no-capital = `{ $letter }`, letra { $place } de `{ $text }`, debe ir delante de una mayúscula
betza-error-range = `{ $letter }`, letra { $place } de `{ $text }`, debe seguir a una mayúscula y estar entre 0 y 7
betza-error-unknown-letter = `{ $letter }`, letra { $place } de `{ $text }`, no es un movimiento; lo son K Q R B y W F D N A H C Z G, tras cualquiera de m c f b s v
betza-error-oblique-direction = `{ $letter }`, letra { $place } de `{ $text }`, solo va delante de un movimiento recto o diagonal
betza-error-sideways = `{ $letter }`, letra { $place } de `{ $text }`, solo va delante de un movimiento recto: W, D, H o R

## Errors in the notation of actions. The examples stay as they are.

chess-notation-error-unreadable = las acciones se escriben como e2e4, e7e8q, N@e4, b2-a3, c3xe5, pass, done, spy:d1, roll:Nb, card:Nb, Nb:b1c3 o discard:Nb
chess-notation-error-too-many-dice = ninguna tirada tiene más de { $limit } dados
chess-notation-error-hop = un paso como b2-a3 avanza una casilla en diagonal, y cada salto de c3xe5xg7, dos
chess-notation-error-face = `{ $text }` no nombra ninguna pieza; los nombres son Ra Nb Bc Qd Ke Bf Ng Rh, de Pa a Ph, y J

## Errors in a FEN

fen-error-rank-count = el tablero tiene { $count } filas y no 8
fen-error-rank-width = la fila { $rank } tiene { $count } casillas y no 8
fen-error-piece = `{ $letter }` no es una pieza; las letras son KQRBNP para las Blancas y kqrbnp para las Negras
fen-error-too-many-pieces = el tablero y las reservas tienen más de 64 piezas
fen-error-trailing = `{ $text }` va después del último campo
# $expected is one of the five below.
fen-error-field = `{ $text }` no es { $expected }
fen-expected-side = w o b, el bando que mueve
fen-expected-castling = un derecho de enroque como KQkq
fen-expected-en-passant = una casilla de captura al paso, ni -
fen-expected-halfmoves = un número de medias jugadas
fen-expected-move-number = un número de jugada

## Why a game cannot start from a position

start-error-unpromoted = el peón de las { $side } en { $square } habría coronado
start-error-no-king = las { $side } no tienen rey
start-error-several-kings = las { $side } tienen { $count } reyes
start-error-check-out-of-turn = las { $side } están en jaque, pero mueven las { $side_to_move }
start-error-too-many-pieces = las { $side } tienen más piezas de las que caben en { $ranks } filas
# "It" is the position.
start-error-pockets = tiene piezas en reserva, y este juego no tiene reservas
start-error-pocketed-king = un rey no puede estar en la reserva
start-error-unknown-field = `{ $field }` no significa nada en este juego

## The computer's practice

practice-progress = Ha entrenado con { $games } { $games ->
        [one] partida
       *[other] partidas
    }.
practice-result = Tras { $games } partidas de entrenamiento saca un { $percent } % contra su versión anterior: { $won } ganadas, { $drawn } en tablas, { $lost } perdidas.
