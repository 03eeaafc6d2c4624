### What all chess variants share: names, prompts, refusals and errors. Errors have no capital or full stop.

## Sides and pieces

white = White
black = Black
pawn = pawn
knight = knight
bishop = bishop
rook = rook

## The letters of the pieces in the move list

pawn-initial = P
knight-initial = N
bishop-initial = B
rook-initial = R
queen-initial = Q
king-initial = K

## The colours of the eight files. Each is given $piece, to agree with.

colour-red = red
colour-blue = blue
colour-green = green
colour-purple = purple
colour-gold = gold
colour-orange = orange
colour-teal = teal
colour-pink = pink
piece-with-colour = { $colour } { $piece }

## What a card or a die shows, within a sentence

chess-face-kind = a { $piece }
# $piece is like "blue knight".
chess-face-individual = the { $piece }
chess-face-joker = a joker

## The rule book, for every variant

chess-basics-title = The pieces
chess-basics-rule = Where nothing above says otherwise, the pieces move and capture as in chess, and the players take turns.
chess-basics-rule-double-step = A pawn may step two squares from its own second rank, however it got there.
chess-basics-rule-double-step-and-promotion = A pawn may step two squares from its own second rank, however it got there, and is promoted on the last.
chess-altered-move-title = The { $piece }'s move
# "It" is the move.
chess-altered-move-rule = It differs from that of chess, and so the piece wears a collar.
# "It" is the piece.
chess-altered-move-diagram = It moves to a dot, and captures on a ring.
chess-altered-move-tooltip = it moves otherwise than in chess

## How far a game has come

chess-progress-unit = rounds
chess-progress-move = move { $number }

## Prompts and buttons, while a player picks a move

chess-prompt-move = Move a piece: <click> it and then its square<drag:, or drag it>.
chess-prompt-confirm-bluff = That move puts your king at risk. Is it a bluff?
chess-prompt-confirm-joker = Only a joker can move that piece.
chess-warning-costs-joker = You hold no card of that piece, so the move costs a joker.
chess-button-play-anyway = Play it anyway
chess-button-spend-joker = Spend the joker
# Declines an optional step, such as naming a spy.
chess-button-decline = Not now
chess-button-suggest-layout = Suggest a layout
chess-button-start-over = Start over
# The first move of an unfinished turn.
chess-button-take-back = Take it back

## Why a pick is refused

chess-refusal-unfinished-jump = The jump must go on: <click> the next ring, or press <cancel>.
chess-refusal-unlit-piece = <Click> one of the lit pieces.
chess-refusal-other-rack = That is { $side }'s rack.
chess-refusal-no-square-free = There is nowhere to put { SOUND($piece, "a", "an") } { $piece } now.
chess-refusal-unreachable = That piece cannot go there.
chess-refusal-card-not-needed = That piece needs no card just now: just move it.
chess-refusal-no-card-playable = No card can be played just now.

## Why an action is refused

refusal-game-over = The game is over.
chess-refusal-impossible-throw = The dice cannot show that.
chess-refusal-throw-first = The throw comes first.
chess-refusal-plain-die-first = The plain die is thrown first.
chess-refusal-card-not-in-pile = No such card is left in the pile.
chess-refusal-draw-first = A card must be drawn first.
chess-refusal-impossible-number = No such number can be drawn.
chess-refusal-number-first = Chance acts first, with a number such as { $example }.
chess-refusal-not-chance = It is for { $side } to act now.
chess-refusal-drop-on-piece = A piece can be dropped only on an empty square.
chess-refusal-placement = No such piece can be put there.
chess-refusal-naming = That piece cannot be named now.
chess-refusal-must-place = { $side } must put a piece on the board.
chess-refusal-must-move = { $side } has a move, and must make one.
chess-refusal-piece-blocked = That { $piece } has nowhere to go.
chess-refusal-no-moves-now = No piece may move just now.
chess-refusal-checker-move = No piece can go that way as a checker.
chess-refusal-support = A piece supports only a move that is already ordered, to a square that it attacks.
chess-refusal-empty-square = No piece stands on { $square }.
chess-refusal-wrong-shape = { SOUND($piece, "A", "An") } { $piece } cannot go from { $from } to { $to }.
chess-refusal-own-piece = Your own { $piece } stands on { $square }.
chess-refusal-never-captures = { SOUND($piece, "A", "An") } { $piece } cannot capture in this game.
chess-refusal-pawn-ahead = A pawn cannot capture straight ahead.
chess-refusal-move-only = { SOUND($piece, "A", "An") } { $piece } goes that way only to an empty square.
chess-refusal-capture-only = { SOUND($piece, "A", "An") } { $piece } goes that way only to capture.
chess-refusal-stone-between = A stone is in the way.
chess-refusal-piece-between = Another piece is in the way.
chess-refusal-other-side = That is { $owner }'s piece, and it is { $side_to_move }'s turn.
# $actions are in notation, like "e7e8q or e7e8r".
chess-refusal-alternatives = Here it must be { $actions }.
# This and the next follow a colon, in an error about a recorded game.
chess-refusal-null-move = nobody can pass here
chess-refusal-null-move-in-check = a player in check cannot pass

## Why a card or a die moves nothing. These clauses are joined into a list.

chess-stuck-joker = no piece can move
chess-stuck-kind-blocked = no { $piece } can move
chess-stuck-kind-gone = no { $piece } is left
# $piece is like "the blue knight", here and in the next.
chess-stuck-piece-blocked = { $piece } cannot move
chess-stuck-piece-gone = { $piece } is gone

## Why two rules cannot be mixed. Each completes "both decide …".

chess-conflict-victory = how the game is won
chess-conflict-losing-everything = what it means to lose every piece
chess-conflict-which-piece = which piece may move
chess-conflict-moves-per-turn = how many moves make a turn
chess-conflict-ruled-turns = which turns are ruled by cards or dice
chess-conflict-setting-out = how the pieces are set out
chess-conflict-first-rank = where the officers start
chess-conflict-racks = what the racks are for
chess-conflict-captured-pieces = what becomes of a captured piece

## An invented move in words, which completes "The queen goes …". Each $movement is built from the messages above it.

betza-distance-one = one square
betza-distance-limited = up to { $count } squares
betza-distance-unlimited = any distance
betza-straight = { $distance } straight
betza-diagonal = { $distance } diagonally
betza-straight-or-diagonal = { $distance } straight or diagonally
betza-straight-leap = by a straight leap of { $length }
betza-diagonal-leap = by a diagonal leap of { $length }
betza-oblique-leap = by a leap of { $long } and { $short }
betza-direction-forward = forward
betza-direction-backward = backward
betza-direction-sideways = sideways
# $directions is like "forward or sideways".
betza-with-directions = { $movement } { $directions }
betza-repeated-limited = { $movement }, up to { $count } times in a line
betza-repeated-unlimited = { $movement }, repeated in a line
betza-move-only = { $movement }, without capturing
betza-capture-only = { $movement }, only to capture
betza-alternatives = { $moves }; or { $last_move }

## Errors in Betza's notation. Letters of the notation stay as they are.

betza-error-empty = the move is empty; write one such as N, QN or mRcB
betza-error-no-capital = `{ $letter }`, letter { $place } of `{ $text }`, must stand before a capital
betza-error-range = `{ $letter }`, letter { $place } of `{ $text }`, must follow a capital, and be from 0 to 7
betza-error-unknown-letter = `{ $letter }`, letter { $place } of `{ $text }`, is no move; those are K Q R B and W F D N A H C Z G, after any of m c f b s v
betza-error-oblique-direction = `{ $letter }`, letter { $place } of `{ $text }`, goes only before a straight move or a diagonal one
betza-error-sideways = `{ $letter }`, letter { $place } of `{ $text }`, goes only before a straight move: W, D, H or R

## Errors in the notation of actions. The examples stay as they are.

chess-notation-error-unreadable = actions are written like e2e4, e7e8q, N@e4, b2-a3, c3xe5, pass, done, spy:d1, roll:Nb, card:Nb, Nb:b1c3 or discard:Nb
chess-notation-error-too-many-dice = no throw has more than { $limit } dice
chess-notation-error-hop = a step like b2-a3 goes one square diagonally, and each jump of c3xe5xg7 goes two
chess-notation-error-face = `{ $text }` names no piece; the names are Ra Nb Bc Qd Ke Bf Ng Rh, Pa to Ph, and J

## Errors in a FEN

fen-error-rank-count = the board has { $count } ranks, not 8
fen-error-rank-width = rank { $rank } has { $count } squares, not 8
fen-error-piece = `{ $letter }` is no piece; the letters are KQRBNP for White and kqrbnp for Black
fen-error-too-many-pieces = the board and the pockets have more than 64 pieces
fen-error-trailing = `{ $text }` follows the last field
# $expected is one of the five below.
fen-error-field = `{ $text }` is not { $expected }
fen-expected-side = w or b, the side to move
fen-expected-castling = castling rights like KQkq
fen-expected-en-passant = an en passant square or -
fen-expected-halfmoves = a count of half-moves
fen-expected-move-number = a move number

## Why a game cannot start from a position

start-error-unpromoted = { $side }'s pawn on { $square } would have been promoted
start-error-no-king = { $side } has no king
start-error-several-kings = { $side } has { $count } kings
start-error-check-out-of-turn = { $side } is in check, but it is { $side_to_move }'s move
start-error-too-many-pieces = { $side } has more pieces than fit on { $ranks } ranks
# "It" is the position.
start-error-pockets = it has pieces in pockets, and this game has no pockets
start-error-pocketed-king = a king cannot be in a pocket
start-error-unknown-field = `{ $field }` means nothing in this game

## The computer's practice

practice-progress = It has practised { $games } games.
practice-result = After { $games } games of practice it scores { $percent }% against its old self: { $won } won, { $drawn } drawn, { $lost } lost.
