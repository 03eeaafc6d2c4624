### What is written on and beside the chess table.

## Buttons

chess-button-throw-die = Throw the die
chess-button-throw-dice = Throw the dice
chess-button-turn-up-card = Turn up a card
chess-button-next-round = Next round
chess-button-use-card = Use a card
chess-button-use-dice = Use the dice
# The rule book's heading for the rule that offers those two.
cards-or-dice-heading = Cards and dice

## Labels on the table

# The cards still to be drawn, and those that have been played.
label-pile = Pile
label-discards = Discards
label-empty-pocket = { $side }'s pocket is empty
# Under a stack of chips.
label-chips = { $token ->
        [order] { $count ->
            [one] order
           *[other] { $count } orders
        }
        [reprieve] { $count ->
            [one] reprieve
           *[other] { $count } reprieves
        }
        [spy] spy
       *[other] { $token }
    }
# The strength of the orders that are aimed at a square.
label-force = force { $total }
label-both-sides = White { $white }, Black { $black }
# Under a piece that the dice or the card name.
label-cannot-move = cannot move
label-useless-die = { $name }: no move

## The list of moves: what stands in it beside notation

move-list-heading = Moves
move-list-lost-turn = lost turn
move-list-no-orders = no orders
move-list-order = (order)
# As in checkers: to remove a piece that failed to capture.
move-list-huff = huff { $square }
move-list-sets-out = sets out
move-list-swaps = swaps { $cards }
move-list-spy = spy { $square }
# The player points out a capture that the opponent must make.
move-list-take = (take!)

## The discards, spread out

discards-title = The discards
discards-in-order = From the top down
discards-tally-heading = How many of each have gone
discards-tally = { $gone } of { $total }

## Tooltips

tooltip-piece = { $side }'s { $piece }
tooltip-piece-changed = { $piece }, now { SOUND($role, "a", "an") } { $role }
# Marks the one under the pointer, where two pieces share a square.
tooltip-pointed-piece = { $piece }  ‹ this one
# The subject of a sentence that says what a move would do to a piece.
tooltip-subject-own-piece = Your { $piece }
tooltip-subject-piece = { $side }'s { $piece }
tooltip-discards = <Click> to look through the discards
tooltip-half-used-card = { $side }'s card, good for one more move

## The warning before a move that risks the king. "It" is the king.

king-odds-estimated = By what you can see, the odds that it can be taken are about { $odds }.
king-odds-exact = By what you can see, the odds that it can be taken are { $odds }.
king-show-odds = Show me the odds
king-keep-warning = Warn me of this

## The review of a finished game

review-hide = Hide the review
review-in-progress = The computer is going over the game…
review-white-chances = White's chances
review-black-chances = Black's chances
review-turning-points = Turning points
review-no-mistakes = No one move lost much.
review-mistake = It cost { $side } { $share } of the game. { $better } was better.
review-factor-even = { $factor ->
        [luck] Luck was even.
       *[skill] Skill was even.
    }
review-factor-favoured = { $factor ->
        [luck] Luck gave { $side } { $share }.
       *[skill] Skill gave { $side } { $share }.
    }
