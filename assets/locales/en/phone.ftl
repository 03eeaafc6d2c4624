## addresses

this-computer-only = this computer only

## bridge

bridge-not-turn = It is not your turn.
bridge-play-partner-declarer = You play for your partner, the declarer. { $prompt }
bridge-last-hand-gains = Last hand: { $gains }.
bridge-all-below-line = { $total } in all, { $part_score } below the line
bridge-claims-share = claims { $share }
bridge-bid-bid = Bid { $bid }
bridge-say-call = Say “{ $call }”
bridge-pass-the-card = Pass the { $card }
bridge-play-the-card = Play the { $card }
bridge-points-for-player = { $points } for { $player }
no-score = no score

## table

concede-the-rest = Concede the rest
table-claim-share = Claim { $share }

## board

board-stone = stone
board-side-kind = { $side } { $kind }
board-behind-the-screen = behind the screen
goal = goal
in-danger = in danger
in-check = in check
may-move = may move
picked-up = picked up
hop-here = hop here
support-here = support here
move-here = move here
capture-here = capture here
half-used = , half used

## chess

chess-there-no-such = There is no such thing to pick.
chess-answer-the-offer-first = Answer the offer first.
chess-say-how-goes = Say how it goes to { $square }.
discard = Discard
chess-verb-card-name = { $verb } the card of { $name }?
chess-verb-it = { $verb } it
lost-the-turn = lost the turn
chess-side-pocket = { $side }'s pocket
empty = empty

## guest

guest-no-command-write = That is no command. Write it like {"{"}"seq": 7, "act": "e2e4"{"}"}.
guest-game-moved-since = The game has moved on since then.
guest-no-seat-game = You have no seat in this game.
guest-game-not-over = The game is not over yet.

## screen

tap = tap
the-gold-button = the gold button
screen-put-back = “Put back”
between-games = Between games
screen-keep-page-open = Keep this page open. It comes to life when the next game begins.
phone-game-not-saved = The table cannot save the game just now. It keeps trying.
screen-begin-next-game = Begin the next game for everybody?
screen-claim-a-draw-by = Claim a draw by { $grounds }
screen-give-up-lose = Give up, and lose the game?
offers-a-draw = offers a draw
do-you-agree = Do you agree?
screen-deciding-is-to-answer = { $deciding } is to answer.
the-deal = The deal
watch-the-table = Watch the table.
screen-your-turn-to-verb = Your turn to { $verb }
you-are-watching = You are watching.
screen-deciding-to-verb = { $deciding } to { $verb }

## server

server-cannot-listen-phones = cannot listen for phones on { $address }: { $cause }

## routes

routes-there-no-seat = There is no seat here. Scan the code on the big screen, or type all of its address.
routes-too-many-wrong = Too many wrong codes have been tried. Wait a minute, or scan the code.
