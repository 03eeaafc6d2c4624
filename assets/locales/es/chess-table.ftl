## choosing

choosing-game-stands-still = La partida está detenida. Pulsa el botón dorado para seguir.
choosing-throw-first-dice = Tira primero: los dados dicen qué pieza puede mover.
choosing-turn-up-card = Levanta primero una carta: dice qué pieza puede mover.
choosing-raise-curtain-first = Sube primero el telón, cuando solo { AGREE($side, "mire", "mire", "miren") } { $side }.
choosing-how-round-went = Así fue la ronda. Pulsa Otra ronda para seguir.
choosing-played-phone = { $side } { AGREE($side, "juega", "juega", "juegan") } desde un móvil.
choosing-the-computer-is-playing = El ordenador juega por { $side }.

## hosting

hosting-let-this-chance-go = deja pasar la ocasión
hosting-take-the-suggested-layout = acepta la colocación sugerida
hosting-give-orders-violet = da las órdenes que indican las flechas violetas
hosting-discard-the-card-of = descarta la carta que muestra { $card }
hosting-swap-the-card-of = cambia la carta que muestra { $card }
hosting-put-piece = pon { AGREE($piece, "un", "una") } { $piece } en { $to }
as-a-checker = {" "}como ficha de damas
hosting-and-spend-a-token = , y gasta una ficha
hosting-move-the-from-to = mueve { AGREE($piece, "el", "la") } { $piece } de { $from } a { $to }{ $kind }
hosting-on-square = {" "}en { $square }
hosting-choose-unwrap-else = elige «{ $unwrap_or_else }»{ $place }
hosting-could-not-move = { $side } no { AGREE($side, "pudo", "pudo", "pudieron") } mover: turno perdido.
hosting-had-no-card = { $side } no { AGREE($side, "tenía", "tenía", "tenían") } carta que jugar: turno perdido.

## banner

answer = responder
play = jugar
chess-table-player-to-verb = { $player } { AGREE($player, "debe", "debe", "deben") } { $verb }

## buttons

throw-the-die = Tirar el dado
throw-the-dice = Tirar los dados
buttons-turn-up-a-card = Levantar una carta
next-round = Otra ronda

## discards

the-discards = Los descartes
discards-from-the-top-down = De arriba abajo
discards-how-many-each = Cuántas han salido de cada una
discards-gone-of-count = { $gone } de { $count }

## labels

pile = Mazo
labels-s-pocket-is-empty = La reserva de las { $side } está vacía
labels-force-total = fuerza { $total }
labels-white-white-black-black = Blancas { $white }, Negras { $black }

## move-kinds

promote-the-pawn = Corona el peón
in-which-game = ¿En qué juego?
move-kinds-take-the-move-back = Retirar la jugada

## move-list

lost-turn = turno perdido

## naming

cannot-move = no puede mover

## review

review-computer-going-over = El ordenador está repasando la partida…
turning-points = Momentos decisivos
review-no-one-move = Ninguna jugada perdió gran cosa.
review-cost-game-was = Costó a las { $side } el { $percent } % de la partida. Era mejor { $better }.
review-what-was-even = { $what } no favoreció a nadie.
review-what-gave-side-percent = { $what } dio a las { $side } un { $percent } %.
luck = La suerte
skill = La destreza
blacks-chances = Opciones de las Negras
whites-chances = Opciones de las Blancas

## side-panel

how-to-win = Cómo se gana
moves = Jugadas

## tooltip

this-one = {"  "}‹ esta
tooltip-your-name-fate = Tu { $name } { $fate }
tooltip-side-name-fate = { AGREE($name, "El", "La") } { $name } de las { $side } { $fate }
tooltip-side-kind = { AGREE($kind, "El", "La") } { $kind } de las { $side }
tooltip-now-a-role = , ahora { $role }
tooltip-look-through-discards = <Click> el montón para ver los descartes
tooltip-card-good-one = Carta de las { $owner }, válida para una jugada más

## warning

warning-king-danger = Tu rey está en peligro
spend-a-joker = ¿Gastar un comodín?
about = cerca de{" "}
warning-what-can-see = Por lo que puedes ver, la probabilidad de que lo capturen es de { $about }un { $odds } %.
warning-show-me-the-odds = Mostrar la probabilidad
warning-warn-me-of-this = Avisarme de esto
