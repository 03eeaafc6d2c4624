## choosing

choosing-game-stands-still = The game stands still. Press the gold button to play on.
choosing-throw-first-dice = Throw first: the dice say which piece may move.
choosing-turn-up-card = Turn up a card first: it says which piece may move.
choosing-raise-curtain-first = Raise the curtain first, when only { $side } can see.
choosing-how-round-went = This is how the round went. Press Next round to play on.
choosing-played-phone = { $side } is played from a phone.
choosing-the-computer-is-playing = The computer is playing { $side }.

## hosting

hosting-let-this-chance-go = let this chance go
hosting-take-the-suggested-layout = take the suggested layout
hosting-give-orders-violet = give the orders that the violet arrows show
hosting-discard-the-card-of = discard the card of { $card }
hosting-swap-the-card-of = swap the card of { $card }
hosting-put-piece = put a { $piece } on { $to }
as-a-checker = {" "}as a checker
hosting-and-spend-a-token = , and spend a token
hosting-move-the-from-to = move the { $piece } from { $from } to { $to }{ $kind }
hosting-on-square = {" "}on { $square }
hosting-choose-unwrap-else = choose “{ $unwrap_or_else }”{ $place }
hosting-could-not-move = { $side } could not move, and lost the turn.
hosting-had-no-card = { $side } had no card to play, and lost the turn.

## banner

answer = answer
play = play
chess-table-player-to-verb = { $player } to { $verb }

## buttons

throw-the-die = Throw the die
throw-the-dice = Throw the dice
buttons-turn-up-a-card = Turn up a card
next-round = Next round

## discards

the-discards = The discards
discards-from-the-top-down = From the top down
discards-how-many-each = How many of each have gone
discards-gone-of-count = { $gone } of { $count }

## labels

pile = Pile
labels-s-pocket-is-empty = { $side }'s pocket is empty
labels-force-total = force { $total }
labels-white-white-black-black = White { $white }, Black { $black }

## move-kinds

promote-the-pawn = Promote the pawn
in-which-game = In which game?
move-kinds-take-the-move-back = Take the move back

## move-list

lost-turn = lost turn

## naming

cannot-move = cannot move

## review

review-computer-going-over = The computer is going over the game…
turning-points = Turning points
review-no-one-move = No one move lost much.
review-cost-game-was = It cost { $side } { $percent }% of the game. { $better } was better.
review-what-was-even = { $what } was even.
review-what-gave-side-percent = { $what } gave { $side } { $percent }%.
luck = Luck
skill = Skill
blacks-chances = Black's chances
whites-chances = White's chances

## side-panel

how-to-win = How to win
moves = Moves

## tooltip

this-one = {"  "}‹ this one
tooltip-your-name-fate = Your { $name } { $fate }
tooltip-side-name-fate = { $side }'s { $name } { $fate }
tooltip-side-kind = { $side }'s { $kind }
tooltip-now-a-role = , now a { $role }
tooltip-look-through-discards = <Click> to look through the discards
tooltip-card-good-one = { $owner }'s card, good for one more move

## warning

warning-king-danger = Your king is in danger
spend-a-joker = Spend a joker?
about = about{" "}
warning-what-can-see = By what you can see, the odds that it can be taken are { $about }{ $odds }%.
warning-show-me-the-odds = Show me the odds
warning-warn-me-of-this = Warn me of this
