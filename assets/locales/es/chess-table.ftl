### What is written on and beside the chess table.

## Buttons

chess-button-throw-die = Tirar el dado
chess-button-throw-dice = Tirar los dados
chess-button-turn-up-card = Levantar una carta
chess-button-next-round = Otra ronda
chess-button-use-card = Usar una carta
chess-button-use-dice = Usar los dados
# The rule book's heading for the rule that offers those two.
cards-or-dice-heading = Cartas y dados

## Labels on the table

# The cards still to be drawn, and those that have been played.
label-pile = Mazo
label-discards = Descartes
label-empty-pocket = La reserva de las { $side } está vacía
# Under a stack of chips.
label-chips = { $token ->
        [order] { $count ->
            [one] orden
           *[other] { $count } órdenes
        }
        [reprieve] { $count ->
            [one] indulto
           *[other] { $count } indultos
        }
        [spy] espía
       *[other] { $token }
    }
# The strength of the orders that are aimed at a square.
label-force = fuerza { $total }
label-both-sides = Blancas { $white }, Negras { $black }
# Under a piece that the dice or the card name.
label-cannot-move = no puede mover
label-useless-die = { $name }: sin jugada

## The list of moves: what stands in it beside notation

move-list-heading = Jugadas
move-list-lost-turn = turno perdido
move-list-no-orders = sin órdenes
move-list-order = (orden)
# As in checkers: to remove a piece that failed to capture.
move-list-huff = sopla { $square }
move-list-sets-out = coloca
move-list-swaps = cambia { $cards }
move-list-spy = espía { $square }
# The player points out a capture that the opponent must make.
move-list-take = (¡toma!)

## The discards, spread out

discards-title = Los descartes
discards-in-order = De arriba abajo
discards-tally-heading = Cuántas han salido de cada una
discards-tally = { $gone } de { $total }

## Tooltips

tooltip-piece = { AGREE($piece, "El", "La") } { $piece } de las { $side }
tooltip-piece-changed = { $piece }, ahora { $role }
# Marks the one under the pointer, where two pieces share a square.
tooltip-pointed-piece = { $piece }  ‹ esta
# The subject of a sentence that says what a move would do to a piece.
tooltip-subject-own-piece = Tu { $piece }
tooltip-subject-piece = { AGREE($piece, "El", "La") } { $piece } de las { $side }
tooltip-discards = <Click> la pila para ver los descartes
tooltip-half-used-card = Carta de las { $side }, válida para una jugada más

## The warning before a move that risks the king. "It" is the king.

king-odds-estimated = Por lo que puedes ver, la probabilidad de que lo capturen ronda el { $odds }.
king-odds-exact = Por lo que puedes ver, la probabilidad de que lo capturen es del { $odds }.
king-show-odds = Mostrar la probabilidad
king-keep-warning = Avisarme de esto

## The review of a finished game

review-hide = Ocultar el repaso
review-in-progress = El ordenador está repasando la partida…
review-white-chances = Opciones de las Blancas
review-black-chances = Opciones de las Negras
review-turning-points = Momentos decisivos
review-no-mistakes = Ninguna jugada fue un error grave.
review-mistake = Costó a las { $side } el { $share } de la partida. Era mejor { $better }.
review-factor-even = { $factor ->
        [luck] La suerte no favoreció a nadie.
       *[skill] La destreza no favoreció a nadie.
    }
review-factor-favoured = { $factor ->
        [luck] La suerte dio a las { $side } un { $share }.
       *[skill] La destreza dio a las { $side } un { $share }.
    }
