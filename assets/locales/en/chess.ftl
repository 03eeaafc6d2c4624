## heraldry

colour-red = red
colour-blue = blue
colour-green = green
colour-purple = purple
colour-gold = gold
colour-orange = orange
colour-teal = teal
colour-pink = pink
heraldry-colour-piece = { $colour } { $piece }
heraldry-a-piece = a { $piece }
heraldry-the-identity = the { $identity }
a-joker = a joker
heraldry-names-no-piece = `{ $value }` names no piece; the names are Ra Nb Bc Qd Ke Bf Ng Rh, Pa to Ph, and J

## learning

learning-it-has-practised-games = It has practised { $games } games.
learning-after-games-practice = After { $games } games of practice it scores { $percent }% against its old self: { $won } won, { $drawn } drawn, { $lost } lost.

## basics

basics-pawn-step-two-squares = {" "}A pawn may step two squares from its own second rank, however it got there, and is promoted on the last.
basics-pawn-step-two = {" "}A pawn may step two squares from its own second rank, however it got there.
basics-where-nothing-above = Where nothing above says otherwise, the pieces move and capture as in chess, and the players take turns.
the-pieces = The pieces

## betza

betza-move-empty-write = the move is empty; write one such as N, QN or mRcB
betza-letter-letter-place = `{ $letter }`, letter { $place } of `{ $text }`, { $fault }
betza-or = ; or{" "}
one-square = one square
any-distance = any distance
betza-up-to-most-squares = up to { $most } squares
betza-repeated-in-a-line = , repeated in a line
betza-up-times-line = , up to { $most } times in a line
forward = forward
backward = backward
sideways = sideways
betza-distance-straight-or-diagonally = { $distance } straight or diagonally
betza-distance-straight-ways = { $distance } straight{ $ways }
betza-distance-diagonally-ways = { $distance } diagonally{ $ways }
betza-straight-leap = by a straight leap of { $long }{ $ways }{ $repeats }
betza-diagonal-leap = by a diagonal leap of { $long }{ $ways }{ $repeats }
betza-leap = by a leap of { $long } and { $short }{ $repeats }
without-capturing = , without capturing
only-to-capture = , only to capture
betza-must-stand-before = must stand before a capital
betza-must-follow-capital = must follow a capital, and be from 0 to 7
betza-no-move-those = is no move; those are K Q R B and W F D N A H C Z G, after any of m c f b s v
betza-goes-only-before-straight = goes only before a straight move or a diagonal one
betza-goes-only-before = goes only before a straight move: W, D, H or R

## diagram

diagram-the-piece-move = The { $piece }'s move
diagram-moves-dot-captures = It moves to a dot, and captures on a ring.
diagram-differs-chess-piece = It differs from that of chess, and so the piece wears a collar.

## explaining

rounds = rounds
explaining-move-round = move { $round }
explaining-move-piece-then = Move a piece: <click> it and then its square<drag:, or drag it>.
explaining-moves-otherwise-than = it moves otherwise than in chess

## fen

fen-board-ranks-not = the board has { $value } ranks, not 8
fen-rank-has-squares-not = rank { $value } has { $other_value } squares, not 8
fen-no-piece-letters = `{ $value }` is no piece; the letters are KQRBNP for White and kqrbnp for Black
fen-board-pockets-more = the board and the pockets have more than 64 pieces
fen-found-is-not-expected = `{ $found }` is not { $expected }
fen-follows-the-last-field = `{ $value }` follows the last field
fen-w-b-side = w or b, the side to move
fen-castling-rights-like-kqkq = castling rights like KQkq
fen-en-passant-square = an en passant square or -
fen-count-half-moves = a count of half-moves
a-move-number = a move number

## move-list

# For the pawn, knight, bishop, rook, queen and king.
piece-letters = PNBRQK

## notation

notation-actions-written-like = actions are written like e2e4, e7e8q, N@e4, b2-a3, c3xe5, pass, done, spy:d1, roll:Nb, card:Nb, Nb:b1c3 or discard:Nb
notation-no-throw-more = no throw has more than { $most_dice } dice
notation-step-like-b2 = a step like b2-a3 goes one square diagonally, and each jump of c3xe5xg7 goes two

## offers

offers-move-puts-king = That move puts your king at risk. Is it a bluff?
offers-only-joker-can = Only a joker can move that piece.
not-now = Not now
suggest-a-layout = Suggest a layout
start-over = Start over
take-it-back = Take it back

## picker

picker-hold-no-card = You hold no card of that piece, so the move costs a joker.
play-it-anyway = Play it anyway
spend-the-joker = Spend the joker
picker-jump-must-go = The jump must go on: <click> the next ring, or press <cancel>.
picker-one-lit-pieces = <Click> one of the lit pieces.
picker-that-is-s-rack = That is { $side }'s rack.
picker-there-nowhere-put = There is nowhere to put a { $piece } now.
picker-piece-cannot-go = That piece cannot go there.
picker-piece-needs-no = That piece needs no card just now: just move it.
picker-no-card-can = No card can be played just now.

## refusal

refusal-nobody-can-pass-here = nobody can pass here
refusal-player-check-cannot = a player in check cannot pass
refusal-the-game-is-over = The game is over.
refusal-dice-cannot-show = The dice cannot show that.
refusal-the-throw-comes-first = The throw comes first.
refusal-plain-die-thrown = The plain die is thrown first.
refusal-no-such-card = No such card is left in the pile.
refusal-card-must-drawn = A card must be drawn first.
refusal-no-such-number = No such number can be drawn.
refusal-chance-acts-first = Chance acts first, with a number such as { $first }.
refusal-act-now = It is for { $actor } to act now.
refusal-piece-can-dropped = A piece can be dropped only on an empty square.
refusal-no-such-piece = No such piece can be put there.
refusal-piece-cannot-named = That piece cannot be named now.
refusal-must-put-piece = { $actor } must put a piece on the board.
refusal-move-must-make = { $actor } has a move, and must make one.
refusal-nowhere-go = That { $piece } has nowhere to go.
refusal-no-piece-move = No piece may move just now.
chess-no-piece-can = no piece can move
refusal-no-piece-can-move = no { $piece } can move
refusal-no-piece-is-left = no { $piece } is left
refusal-name-cannot-move = { $name } cannot move
refusal-name-is-gone = { $name } is gone
refusal-no-piece-can = No piece can go that way as a checker.
refusal-piece-supports-only = A piece supports only a move that is already ordered, to a square that it attacks.
refusal-no-piece-stands-on = No piece stands on { $from }.
refusal-cannot-go = A { $name } cannot go from { $from } to { $to }.
refusal-your-own-stands-on = Your own { $piece } stands on { $to }.
refusal-cannot-capture-game = A { $name } cannot capture in this game.
refusal-pawn-cannot-capture = A pawn cannot capture straight ahead.
refusal-goes-way-only-empty = A { $name } goes that way only to an empty square.
refusal-goes-way-only = A { $name } goes that way only to capture.
refusal-stone-way = A stone is in the way.
refusal-another-piece-way = Another piece is in the way.
refusal-piece-turn = That is { $side }'s piece, and it is { $other_side }'s turn.
refusal-here-it-must-be = Here it must be { $list }.

## rule

rule-how-game-won = how the game is won
rule-what-means-lose = what it means to lose every piece
rule-which-piece-may-move = which piece may move
rule-how-many-moves = how many moves make a turn
rule-which-turns-ruled = which turns are ruled by cards or dice
rule-how-pieces-set = how the pieces are set out
rule-where-the-officers-start = where the officers start
rule-what-racks = what the racks are for
rule-what-becomes-captured = what becomes of a captured piece

## words

white = White
black = Black
pawn = pawn
knight = knight
bishop = bishop
rook = rook
