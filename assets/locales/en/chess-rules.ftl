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

all-knight-title = Leaping pawns
all-knight-rule = Pawns keep their own moves, and also move and capture as knights.
# Also the diagram of Roaming pawns.
pawn-moves-diagram = Some of this pawn's moves.
all-knight-ruling-promotion = A pawn is promoted however it reaches the last rank.

## Atomic: captures explode

atomic-title = The blast
atomic-rule-blast = A capture blows up the captor, its victim, and every piece but a pawn on the eight squares around. Kings do not capture.
atomic-rule-win = Blowing up the other king wins, and you may not blow up your own.
atomic-rule-check = That wins even when you are in check. Kings that touch are never in check, since neither can be taken without the other.
atomic-rule-draw = It is a draw when neither side has enough left to win.
atomic-diagram = The knight takes the pawn, and the bishop and the king go with them.
atomic-announce-blast = A blast
# $count is at least 2.
atomic-announce-losses = The blast takes { $count } pieces
atomic-preview-blown-up = { $subject } is blown up
atomic-refusal-own-king = The blast would take your own king.

## Battler: the king moves as a queen

battler-title = The battler
battler-rule = The king moves, captures and attacks as a queen.
battler-rule-attacked = While it is attacked it may go only one square, unless it captures.
# This and the next replace the two above where kings cannot capture.
battler-rule-no-captures = The king moves as a queen.
battler-rule-attacked-no-captures = While it is attacked it may go only one square.
battler-ruling-attacked-squares = It may slide across attacked squares.
battler-ruling-castling = It still castles, under the usual conditions: move it onto its rook.
# "It" is the king, here and in the next.
battler-diagram-check = In check, it may capture from afar.
battler-diagram = It captures from afar.
battler-option-limited = An attacked king goes only one square
battler-refusal-attacked = An attacked king may go only one square, unless it captures.

## Blitz: both sides give secret orders, which are carried out together

blitz-title = All at once
blitz-rule = Each round, both players secretly give orders to as many pieces as they like, and all are carried out together. An order is a move, or support for a friend's move. Where both sides send a piece to one square, the greater total of mover and supporters gets it, and on a tie neither moves. A pawn counts 1, a knight or bishop 3, a rook 5 and a queen 9.
blitz-ruling-legal-orders = Moves are those of the position at the start of the round, with no castling or en passant. You may send only one piece to a square. A supporter stays put, and must attack the square. A king counts 4.
blitz-ruling-contest = The loser of a contest stays where it was. Crossing paths do not matter.
blitz-ruling-capture = A piece sent to an enemy's square captures it if it is still there, and otherwise just arrives. Support counts even if the supporter is captured in that round.
blitz-ruling-head-on = Two pieces sent to each other's squares compare totals: the stronger captures, and on a tie neither moves. Taking both kings in one round is a draw.
blitz-diagram = The pawn, supported by its knight, counts 4. The black knight counts 3, and stays.
blitz-prompt-first-order = Give orders to as many pieces as you like: <click> each, and then its square.
blitz-prompt-more-orders = Order more, or send a second piece to support. <Click> one to cancel.
blitz-button-no-orders = Stand still
blitz-button-send = { $count ->
        [one] Send 1 order
       *[other] Send { $count } orders
    }
# $total is the strength that the move would then have.
blitz-button-support = Stay, and support the move to { $square }: total { $total }
# Shown with the arrows after each round.
blitz-review-title = The orders are carried out
blitz-review-legend = Blue arrows were White's orders, and red ones Black's. Where they met, the greater force won.
blitz-announce-white-stronger = White is the stronger
blitz-announce-black-stronger = Black is the stronger
blitz-announce-tie = A tie: neither moves
blitz-refusal-place-and-order = You may place a piece instead of giving orders, but not as well.
blitz-refusal-second-order = That piece has its order already.
blitz-refusal-same-square = You have sent a piece there already, and this one cannot support it.

## Called Chesseckers: the opponent says in which game to move

called-title = Calling the game
called-rule = Before each move, the opponent says whether it is to be a chess move or a checker move. After the same call three times running, the mover chooses once. Check forces chess.
called-ruling-no-move = If the named game has no move, the other is played, so nobody is asked.
# This and the next are $game below, and with a capital the buttons.
called-game-chess = chess
called-game-checkers = checkers
called-prompt-call = Name the game in which { $side } must now move.
called-prompt-obey = { $side } has called { $game }: make such a move.
called-status-white = White was told
called-status-black = Black was told
# Like "chess, 2 of 3": how many times running the game has been called.
called-status-run = { $game }, { $count } of { $limit }
called-refusal-other-game = Your opponent has called the other game for this move.

## Cannibal: a piece becomes what it captures

cannibal-title = Cannibals
cannibal-rule = A piece that captures turns into the kind that it captured, and keeps its own side. Kings never change.
cannibal-ruling-promotion = A pawn that captures onto the last rank becomes what it ate, and is not promoted.
cannibal-diagram = The knight that takes this queen becomes a white queen.
cannibal-advice-title = Wright's advice on Cannibal
cannibal-advice = The weak pieces gain. Even an unguarded pawn can chase a queen, since taking it would make a pawn of her. And a queen that a pawn guards is fairly safe.
cannibal-advice-diagram = The bishop takes and is a queen, and then so is the pawn. A bishop has gone for a pawn.
cannibal-announce-change = The { $piece } becomes { SOUND($new_piece, "a", "an") } { $new_piece }
cannibal-preview-change = { $subject } becomes { SOUND($piece, "a", "an") } { $piece }

## Cards or dice, as the player chooses

cards-or-dice-rule = Both the cards and the dice are on the table.
cards-or-dice-ruling-choice = A turn is ruled by a card or by a throw, as the player chooses beforehand.
cards-or-dice-prompt-choose = Choose what rules this turn. You cannot change your mind.
cards-or-dice-status-label = Ruled by
cards-or-dice-status-undecided = not yet chosen

## Castling

castling-title = Castling
castling-rule = The king goes two squares toward a rook, which jumps over it. Neither may have moved, and nothing may stand between them.
castling-rule-chess960 = Put the king on one of its rooks. They end on the g- and f-files, or on the c- and d-files. Neither may have moved, and nothing else may stand in the way of either.
castling-rule-check = The king may not castle out of check, or across an attacked square.
castling-button = Castle: king to { $king_square }, rook to { $rook_square }
castling-refusal-moved = You cannot castle there: the king or that rook has already moved.
castling-refusal-piece-between = You cannot castle while a piece stands between king and rook.
castling-refusal-square-taken = You cannot castle while a piece stands where the king or the rook must go.
castling-refusal-stone = You cannot castle across a stone.
castling-refusal-in-check = You cannot castle out of check.
castling-refusal-through-check = You cannot castle across an attacked square.

## Check and mate

checkmate-title = Check and mate
checkmate-rule = No move may leave your own king attacked. A player who has no move loses if in check, which is checkmate.
checkmate-rule-stalemate-draws = If not in check it is stalemate, and a draw.
# Where stalemate is not a draw.
checkmate-rule-stalemate = If not in check it is stalemate.
checkmate-prompt-check = Check! Move your king, block the attack, or capture the attacker.
checkmate-refusal-unfinished-turn = That would leave you no way to finish your turn.
checkmate-refusal-still-in-check = Your king is in check, and that would not save it.
checkmate-refusal-into-check = That would put your own king in check.

## Chesseckers: chess and checkers at once. To "huff" is to remove a piece that failed to jump.

chesseckers-title = Two games at once
chesseckers-rule = Chess and checkers are played with one set, for a point each. On your turn, make a chess move or a checker move. Any piece on a dark square is also a checker: it steps diagonally forward, or jumps an enemy next to it, and goes on jumping while it can. Reaching the far rank by a checker move crowns it, and it may then go backward too. A pawn that arrives so is not promoted.
chesseckers-rule-check-with-jumps = A chess attack is check, and so is a threatened jump. Either must be answered by a chess move.
chesseckers-rule-check = Only a chess attack is check, and it must be answered by a chess move.
chesseckers-rule-winning = You lose the chess game if you are mated, or your king is jumped. You win the checker game if, as your turn begins, you are not in check and the opponent has nothing on a dark square. Then only chess moves remain.
chesseckers-rule-after-chess = If the chess game ends first, all pieces on light squares leave the board, and so do uncrowned ones on their far rank. Only checker moves remain, and a player with none loses that game.
chesseckers-rule-after-chess-full-board = If the chess game ends first, both kinds of move go on, without check, until the checker game ends. A player with no move at all loses it.
chesseckers-rule-must-jump = You may not step as a checker while you could jump.
chesseckers-rule-huff = If you step as a checker when you could have jumped, the opponent may huff: remove a piece that could have jumped, and then make a checker move.
chesseckers-ruling-jump-no-check = A threatened jump is not check.
chesseckers-ruling-king = A move may leave your king in check only if it jumps the other king. Chess is drawn if you have no move of either kind.
chesseckers-ruling-huff = You may huff only if a checker move can follow, not while in check, and never a king while the chess game lasts. A piece that stepped is huffed on its new square.
chesseckers-ruling-endings = The checker game is won without announcing it. A draw by repetition or count halves only the games that are still undecided.
chesseckers-diagram = As a checker, the rook jumps the pawn and then the knight.
chesseckers-advice-title = Wright's advice on Chesseckers
chesseckers-advice = Early on, checker moves open files; later they attack. A trade that is poor as chess may set up a long jump. Rooks and knights gain most, and the bishop of the light squares nothing. In the ending it is a burden to keep a piece on a dark square.
chesseckers-advice-diagram = As a checker, the rook takes two pieces in one turn.
chesseckers-option-must-jump = Jumps are compulsory, with no huffing
chesseckers-option-jump-checks = A threatened jump is check
chesseckers-option-full-board = Every piece plays on after chess
chesseckers-prompt-move = Make a chess move, or move a piece on a dark square as a checker.
# Also a refusal.
chesseckers-prompt-after-huff = After a huff you must make a checker move.
chesseckers-prompt-check = Check! You must answer it with a chess move.
chesseckers-prompt-king-threatened = Careful: a checker threatens to jump your king, which would lose the chess game.
chesseckers-prompt-huff = A jump was missed! <Click> a lit enemy to huff it, or just move.
chesseckers-prompt-chess-only = The checker game is over. Make a chess move.
chesseckers-prompt-checkers-only = The chess game is over. Make a checker move.
chesseckers-prompt-next-jump = The jump goes on: <click> the next ring.
chesseckers-prompt-targets = An amber ring is a checker move, and a green dot a chess move.
chesseckers-warning-king-jumped = A checker could then jump your king, and win the chess game.
chesseckers-button-huff = Huff it off the board, then make a checker move
chesseckers-button-jump = Checker jump
chesseckers-button-step = Checker step
chesseckers-button-chess-move = Chess move
chesseckers-status-chess = Chess
chesseckers-status-checkers = Checkers
chesseckers-status-white-won = 1–0, won by White
chesseckers-status-black-won = 0–1, won by Black
chesseckers-status-in-play = 0–0, in play
chesseckers-status-drawn = ½–½, drawn
chesseckers-announce-crowned = The { $piece } is crowned
chesseckers-preview-crowned = { $subject } is crowned
chesseckers-tooltip-crowned = a crowned checker
chesseckers-refusal-must-jump = A checker that can jump must.
chesseckers-refusal-chess-over = The chess game is over, so only checker moves remain.
chesseckers-refusal-checkers-over = The checker game is over, so only chess moves remain.
chesseckers-refusal-in-check = You are in check, so you must make a chess move.
chesseckers-refusal-second-huff = You have huffed already.

## Invented pieces. $description is made of the `betza-` messages in chess.ftl.

invented-moves-title = Invented pieces
invented-moves-rule = Some pieces have a move of your own choosing.
invented-moves-rule-name = The { $piece } takes the place of the { $kind }, and keeps its letter, cards and dice.
invented-name-unfit = a piece's name has { $most } letters at most, and no angle brackets
invented-moves-rule-piece = The { $piece } ({ $notation }) goes { $description }.
invented-moves-ruling-castling = The king still castles: move it onto its rook.
invented-moves-tooltip = it goes { $description }

## Combat: cards or dice restrict only captures

combat-title = Combat
combat-rule = Any piece may move freely. What is said below of moving a piece holds only for captures: a piece may capture only if a card or a die names it.
combat-ruling-hand = After a move that captures nothing, you may swap one card.
combat-ruling-top-card = You turn up a card first, and only its piece may capture.
combat-ruling-dice = You throw first, and then choose your move.
combat-title-cards-and-die = Cards, and a combat die
combat-rule-cards-and-die = The cards say which piece may move, and the dice which may capture.
combat-ruling-cards-and-die = You throw before you move. Every move needs its card, and a capture also needs its piece, or a joker, to have come up.
combat-prompt-hand = Move any piece. To capture, you need its card or a joker.
combat-prompt-joker = A joker! Any piece may move, or capture.
# $pieces is like "the red rook or the gold pawn".
combat-prompt-captors = Move any piece, but only { $pieces } may capture.
combat-prompt-throw = Throw to see which piece may capture.
combat-prompt-card-and-joker = Move a piece that your card names. It may capture.
combat-prompt-card-and-captors = Move a piece that your card names, but only { $pieces } may capture.
combat-prompt-before-swap = Make a move that captures nothing, and then choose a card to swap.
combat-prompt-swap = <Click> a card to swap it for a new one.
combat-button-swap = Swap after moving

## Corner: play along the diagonal

corner-title = From the corners
corner-rule = The armies start in opposite corners, and play along the diagonal.
corner-rule-set-out-freely = The armies play along the diagonal, from one corner toward the other.
corner-ruling-pawns = The layout and the pawns are those of Legan's chess (1913). A pawn steps toward the far corner, and captures one square along a rank or file to either side of that.
corner-ruling-promotion = It is promoted on the seven marked squares round that corner.
corner-ruling-no-double-step-or-castling = There is no double step, and no castling.
corner-ruling-no-double-step = There is no double step.
corner-diagram = The pawn steps to d5, or captures on e5 or d4.

## Crazyhouse: captured pieces come back

crazyhouse-title = The pockets
crazyhouse-rule = A captured piece changes sides, and goes into its new owner's pocket. In place of a move, you may drop a piece from your pocket on any empty square.
crazyhouse-rule-pawns = A pawn may not be dropped where either side's are promoted, and a promoted piece comes back as a pawn.
crazyhouse-ruling-whole-turn = A drop is the whole of a turn.
crazyhouse-ruling-cards-and-dice = A drop needs neither card nor die, and a piece keeps its colour and emblem.
crazyhouse-diagram = With a knight in the pocket, White would drop it on f7.
crazyhouse-prompt-move = Move a piece, or drop one: <click> it in your pocket, and then an empty square.
crazyhouse-prompt-check = Check! Move, or drop a piece from your pocket in the way.
crazyhouse-announce-demoted = The { $piece } comes back as { SOUND($new_piece, "a", "an") } { $new_piece }
crazyhouse-preview-pocketed = { $subject } changes sides, and goes into the pocket
crazyhouse-refusal-pawn = A pawn cannot be dropped where either side's pawns are promoted.

## Insufficient material

dead-material-title = Too few pieces
dead-material-rule = The game is drawn when nobody could ever give mate. With ordinary pieces, that is when the kings stand alone, or with one knight, or with bishops that are all on one shade.

## Deployment: the players set out their own pieces. The "rack" holds those not yet on the board.

deploy-title = Setting out
deploy-rule = The players take turns to put one piece anywhere on their own { $ranks } ranks. When all are out, play begins.
deploy-title-secret = Behind the screen
deploy-rule-secret = A screen stands across the board. Behind it, each player sets out all their pieces anywhere on their own { $ranks } ranks. Then the screen is lifted.
deploy-rule-cards-first = The cards are dealt first, so you can suit them.
deploy-ruling-king-attacked = If one king then stands attacked, its owner moves first, and may already be mated. If both do, both set out again, and the third time it is a draw.
# Also a refusal.
deploy-ruling-first-turn = No king can be captured until both players have had a turn.
deploy-diagram = Two armies that have each sheltered the king in a corner.
deploy-option-ranks = Ranks to set out on
deploy-option-secret = Set out behind a screen
deploy-prompt-place = Put a piece from your rack on your own { $ranks } ranks.
deploy-prompt-place-secretly = Put your pieces from the rack on your own { $ranks } ranks: { $pieces_left } to go.
deploy-prompt-all-placed = All are out. <Click> a piece to move it, or say that you are ready.
deploy-prompt-again = Both kings stand attacked, so both players must set out again.
deploy-button-again = Set out again
deploy-refusal-own-ranks = You may set out only on your own ranks, where the dots are.

## Diagonal pawns

diagonal-pawns-title = Diagonal pawns
diagonal-pawns-rule = A pawn may also step diagonally forward onto an empty square.
diagonal-pawns-ruling-en-passant = A diagonal step onto the en passant square captures.
diagonal-pawns-diagram = A blocked pawn can step round.

## Dice that name the piece to move. "The sixteen" are one side's pieces.

chess-dice-title = The dice
# $dice is one of the sets below, or two of them.
chess-dice-rule-throw = On your turn, throw { $dice }.
chess-dice-set-icosahedron = the icosahedron, which shows the sixteen and four jokers
chess-dice-set-octahedra = two octahedra, one for the officers and one for the pawns
chess-dice-set-dodecahedra = two dodecahedra, one for the officers and one for the pawns, with four jokers on each
chess-dice-set-cubes = three cubes, which share the sixteen and two jokers
chess-dice-set-pair = { $first }, together with { $second }
chess-dice-rule-one-move = Then move one piece that came up.
chess-dice-rule-two-moves = Then move two of the pieces that came up, in the order you like, or one if no second can.
chess-dice-rule-every-move = Every piece that came up moves once, in the order you like, as long as one of them can.
chess-dice-rule-joker = A joker stands for any piece.
chess-dice-rule-two-jokers = Two jokers stand for any piece, but one alone is a blank.
chess-dice-rule-lost-turn = If none can move, the turn is lost.
chess-dice-ruling-two-sets = The two sets are one throw, and every die in it counts alike.
chess-dice-ruling-no-check = With dice, as with cards, there is no check.
chess-dice-ruling-cubes = One cube bears the pieces of files a to c, one d, e and the jokers, and one f to h.
chess-dice-ruling-joker-order = A piece uses its own face before a joker, and a joker may move it again.
chess-dice-option-second-set = Thrown together with
chess-dice-choice-no-second-set = None
# The three choices below complete it.
chess-dice-option-moves = Of the pieces that come up, move
# Also a choice for the jokers.
chess-dice-choice-one = One
chess-dice-choice-two = Two
chess-dice-choice-every = Every one
chess-dice-option-jokers = Jokers needed for a free move
chess-dice-prompt-throw = { $count ->
        [one] Throw the die to see which piece may move.
       *[other] Throw the dice to see which piece may move.
    }
chess-dice-refusal-not-thrown = That piece did not come up.
chess-dice-refusal-not-thrown-or-used = That piece did not come up, or has had its move.

## En passant

en-passant-title = En passant
en-passant-rule = A pawn that has just stepped two squares may be captured by a pawn as if it had stepped one, on the very next move only.

## Swapping cards

card-swap-title = Swapping cards
card-swap-rule-when-stuck = If none of your cards can be played, you may give up as many as { $count } cards at once, and draw new ones.
card-swap-rule-any-time = Before moving, you may give up as many as { $count } cards at once, and draw new ones.
card-swap-rule-if-agreed = Before moving, and if your opponent agrees, you may give up as many as { $count } cards at once, and draw new ones.
card-swap-rule-costs-turn = That costs your turn.
card-swap-rule-keeps-turn = Then play as usual.
card-swap-ruling-once = There is at most one swap a turn.
card-swap-ruling-move-limit = A turn given up by choice counts as a move without progress.
card-swap-option-most = Cards swapped at once
card-swap-option-when = When cards may be swapped
# Only when no card can be played.
card-swap-choice-stuck = Stuck
card-swap-choice-any-time = Any time
# Only if the opponent agrees.
card-swap-choice-agreed = Agreed
card-swap-option-costs-turn = A swap costs the turn
card-swap-prompt-costs-turn = <Click> each card to give up. Swapping costs your turn.
card-swap-prompt-keeps-turn = <Click> each card to give up. You may still move afterwards.
card-swap-prompt-request = { $side } would like to swap cards.
card-swap-prompt-more = <Click> the cards to give up: { $count } more at most.
card-swap-button-swap = Swap cards
card-swap-button-ask = Ask to swap cards
card-swap-button-refuse = Refuse
# To draw $count cards.
card-swap-button-draw = Draw { $count }

## Go: the board starts empty

go-title = An empty board
go-rule = The board starts empty. The players take turns to put one piece on any empty square, pawns only on their own four ranks.
go-rule-then-chess = When all are down, chess begins.
go-rule-may-move = A player may move a piece instead.
go-rule-may-move-in-check = A player may move a piece instead, also to answer check.
go-ruling-king-first = A player may move only once their king is down.
go-ruling-en-passant = A placement ends a right to capture en passant.
go-ruling-check = Check counts once a king is down, so while pieces remain it can be answered only by placing one.
go-ruling-no-room = A player who has nothing legal to do while the king is still in hand loses.
go-diagram = Black can shield the king with a piece on the e-file.
go-diagram-check = Black is in check, and can put a piece on the e-file.
go-option-moving = Pieces may move once the king is down
go-prompt-place = Put a piece from your rack on the board.
go-prompt-place-or-move = Put a piece from your rack on the board, or move one.
go-prompt-check-place = Check! Put a piece from your rack in the way.
go-prompt-check-place-or-move = Check! Move, or put a piece from your rack in the way.
go-refusal-pawn = A pawn must be put on your own four ranks.

## A hand of cards

card-hand-title = A hand of cards
card-hand-rule = Each player holds { $count } cards, hidden from the other. On your turn, play a card face up and move the piece that it shows.
card-hand-rule-twice = A card is good for two moves. After the first it lies face up before you, and the second, on any later turn, discards it.
card-hand-rule-draw = Whenever you discard a card, draw a new one.
card-hand-rule-run-out = Draw nothing until every card is used, and then a whole new hand.
card-hand-rule-stuck = If none of your cards can be played, discard any one, and lose the turn.
card-hand-ruling-discard = That discard may come from the hand, or be a card that lies face up.
card-hand-option-size = Cards in a hand
card-hand-option-twice = Each card is good for two moves
card-hand-option-run-out = Draw only when the hand is empty
card-hand-prompt-move = Move a piece whose card you hold; a joker moves any piece.
card-hand-prompt-move-by-kind = Move any piece of a kind whose card you hold.
card-hand-prompt-discard = None of your cards can move a piece: <click> one to discard it, and lose the turn.
card-hand-refusal-no-card = You hold no card for that piece.

## King of the Hill

hill-title = The hill
hill-rule = You also win when your king reaches d4, e4, d5 or e5.
hill-rule-check = As ever, it may not step into check.
hill-ruling-placed = It must get there by a move, and not from the rack.
hill-ruling-end-of-turn = It must stand there as your turn ends.
hill-ruling-both = If both kings arrive in one round, it is a draw.
hill-diagram = Either step wins.
hill-announce-reached = King of the hill

## Horde

horde-title = The horde
horde-rule = White has a horde of pawns, and no king. Black wins by taking every one of them, and all that they become. A pawn on the first rank may also go two squares.
horde-rule-en-passant = It cannot then be taken en passant.
horde-diagram = A pawn may run from the first rank, over an empty square.
# Labels the number of pieces that the horde still has.
horde-status-remaining = Left of the horde

## Kamikaze: the captor leaves the board too

kamikaze-title = Kamikaze
kamikaze-rule = A piece that captures leaves the board with its victim, a pawn on the last rank too.
kamikaze-rule-kings = Only kings capture and stay.
kamikaze-rule-check = A move is judged with both pieces gone.
kamikaze-rule-pawn-step = If a pawn guarded the victim, it may step diagonally onto the emptied square, on the next move only.
kamikaze-rule-reprieves = { $count ->
        [one] Once a game, each player may have a capturing piece survive.
       *[other] Each player may have a capturing piece survive, { $count } times a game.
    }
kamikaze-diagram = Knight and queen both go, and the pawn may then step to d5.
kamikaze-advice-title = Wright's advice on Kamikaze
kamikaze-advice = Every capture is a trade, so only the king can gain by one: bring him out at once.
kamikaze-advice-queen = The queen is good for little but giving check, and whatever blocks one is a strong shield.
kamikaze-advice-reprieve = Save the reprieve for a queen, or for taking a blocker.
kamikaze-advice-diagram = The king takes the knight, and stays on the board.
kamikaze-option-reprieves = Reprieves for each player
kamikaze-prompt-pawn-step = Move a piece. Just now, a pawn may step into the gap that the arrow shows.
kamikaze-prompt-reprieve = Capture, and your piece will survive.
kamikaze-button-reprieve = Reprieve
kamikaze-announce-captor-lost = The { $piece } goes with its victim
kamikaze-preview-captor-lost = { $subject } leaves the board too

## Capturing the king, in games with no check

king-capture-title = Capture the king
king-capture-rule = There is no check. You may leave your king attacked, as a bluff, and you win by capturing the other king.
king-capture-rule-kings-capture = There is no check. You may leave your king attacked, as a bluff, and you win by capturing the other king, even with your own.
# Where only one side has a king.
king-capture-rule-one-king = There is no check. You may leave your king attacked, as a bluff, and whoever captures it wins.
king-capture-rule-castling = Castling is a move of the king.
king-capture-ruling-castling = Attacks do not forbid castling.
king-capture-ruling-lost-turn = A lost turn does not count as a move without progress.
king-capture-ruling-lost-turn-en-passant = A lost turn ends a right to capture en passant, and does not count as a move without progress.
king-capture-ruling-deadlock = The game is drawn if neither side has any move.
king-capture-prompt-lost-turn = No piece can move, so the turn is lost.
king-capture-warning-attacked = That leaves your king attacked. If it is captured, you lose.

## Light cavalry

light-cavalry-title = Light cavalry
light-cavalry-rule = A knight may also slide like a queen, without capturing or jumping.
light-cavalry-diagram = The knight slides up to the rook, but cannot take it that way.

## Manoeuvring bishops

manoeuvring-bishops-title = Manoeuvring bishops
manoeuvring-bishops-rule = A bishop may also step one square along a rank or file, without capturing.
manoeuvring-bishops-diagram = Each of these steps changes its shade.

## Manoeuvring rooks

manoeuvring-rooks-title = Manoeuvring rooks
manoeuvring-rooks-rule = A rook may also step one square diagonally, without capturing.
manoeuvring-rooks-diagram = A rook can slip out of its corner.

## Marseillais: two moves a turn

marseillais-title = Two moves a turn
marseillais-rule = Each turn is two moves, with one piece or two, but White's first is only one.
marseillais-rule-check = A check ends the turn, and must be answered by the first move. A king may not pass through check.
marseillais-ruling-en-passant = En passant is taken with the first move, of any pawn that has not moved on.
marseillais-ruling-no-second-move = With no second move, the turn just ends.
marseillais-ruling-cards-and-dice = One throw, or one card turned up, serves both moves. From a hand, each costs a card.
marseillais-diagram = The rook takes a guarded knight, and gets away.
marseillais-prompt-opening = White's first turn is one move. Every later turn is two.
marseillais-prompt-first-move = Move 1 of 2. A check would end your turn.
marseillais-prompt-check = Check! Answer it with the first of your two moves.
marseillais-status-moves-left = Moves left this turn

## Monster: one side moves twice

monster-title = The Monster
monster-rule = { $side }, the Monster, makes two moves a turn, with one piece or two, and both may capture.
monster-rule-check = Its king may stand attacked after the first, but not after the second. The other king is in check whenever two Monster moves could capture it.
monster-rule-king-checks = So even the Monster's king gives check.
monster-ruling-start = The Monster starts with its king at home, and the pawns nearest to it.
monster-ruling-both-moves = Both moves must be made.
monster-ruling-both-moves-or-mate = Both moves must be made. With no such pair it is mate if the king is attacked, and otherwise stalemate.
monster-ruling-en-passant = A Monster pawn takes en passant only with the first move, and is taken so only after the second.
monster-diagram = A black Monster's king captures from two squares away.
monster-diagram-check = A black Monster's king gives check from two squares away.
monster-advice-title = Wright's advice on Monster
monster-advice = The Monster wants a queen, and sends its king ahead to escort the pawns. The army does better to block them than to capture, with knights above all, and even its queen is a fair price for taking one pawn and stopping another. Give the Monster to the weaker player.
monster-advice-diagram = The knight stands in the way of one pawn, and watches the path of the next.
# "White" or "Black" completes it.
monster-option-side = The Monster is
monster-prompt-first-move = Move 1 of 2. Your king need only be safe after the second.
monster-prompt-check = Check! The Monster threatens to take your king in two moves.

## The fifty-move rule

move-limit-title = No progress
move-limit-rule = The game is drawn after { $moves } moves a side with no capture and no move that cannot be undone, such as a pawn's.
# Where a pawn's move can be undone.
move-limit-rule-pawns-retreat = The game is drawn after { $moves } moves a side with no capture and no move that cannot be undone.
move-limit-rule-claim = After { $moves } a player may claim the draw.
move-limit-option-claim = Moves before a claim
move-limit-option-draw = Moves that end the game

## Obstacle: captured pieces turn to stone

obstacle-title = The petrified forest
obstacle-rule = A captured piece stays on its square for good, as a stone. A piece may stop on a stone and leave it later, but no move passes through one. Knights jump as ever.
obstacle-rule-with-check = A captured piece stays on its square for good, as a stone. A piece may stop on a stone and leave it later, but no move and no check passes through one. Knights jump as ever.
obstacle-ruling-double-step = A double step cannot cross a stone.
obstacle-ruling-castling = Castling needs no stone between king and rook.
obstacle-ruling-en-passant = En passant leaves the stone where the victim stood.
obstacle-diagram = The pawn becomes a stone, and goes on shielding its king.
obstacle-announce-stone = The { $piece } turns to stone
obstacle-preview-stone = { $subject } turns to stone
obstacle-tooltip-stone = a stone. A piece may stop here, but no line passes through

## Orders: a player makes the opponent's next turn a ruled one

orders-title = Orders
orders-rule = Any piece may move, but each player has { $count } orders. Spending one makes the opponent's next turn ruled by { $equipment }.
orders-ruling-when = You give an order as you end a move of your own.
orders-option-each = Orders for each player
orders-prompt-move = Make your move. Your opponent's next turn will then be ruled.
orders-button-give = Give an order
orders-status-left = Orders left

## The pack of chess cards

card-pack-title = The pack
# $copies and $jokers are at least 4.
card-pack-rule = The pack has { $copies } cards for each of the sixteen, and { $jokers } jokers, which stand for any piece.
card-pack-rule-no-jokers = The pack has { $copies } cards for each of the sixteen, and no jokers.
card-pack-rule-pile = Both players use one pile. When it runs out, the discards are shuffled into a new one.
card-pack-option-jokers = Jokers in the pack
card-pack-option-packs = Packs

## Cards and dice that name only a kind of piece

plain-set-title = An ordinary set
plain-set-rule = The pieces have no colours. A card or the face of a die stands for any piece that is now of its kind, so a promoted pawn answers to its new rank.
plain-set-ruling-top-card = The card that is turned up moves any one piece of its kind.

## An ordinary die, which says whether a turn is ruled

plain-die-title = Ruled by chance
plain-die-rule = Begin each turn by throwing a plain die. On { $limit } or less, the turn is ruled by { $equipment }. Otherwise any piece may move.
plain-die-option-limit = Turns in six that are ruled
plain-die-prompt-throw = Throw the plain die. Over { $limit }, you may move any piece.
plain-die-status-undecided = the die will say
# With the next, it reads "Ruled on: 3 or less".
plain-die-status-limit-label = Ruled on
plain-die-status-limit = { $limit } or less

## Rabid: a capture is a bite

rabid-title = Rabies
rabid-rule =
    A captured piece stays on its square, which it shares with its attacker, and is sick. It plays on for three of its owner's turns, and is removed as the third ends.

    A piece enters an occupied square by its capturing move, and acts on all that stand there. A healthy enemy falls sick. If the piece that enters is healthy itself, a sick enemy dies at once, and a friend that the opponent's last move made sick is cured. A square holds { $capacity } pieces at most, not counting those that the entry kills.
rabid-rule-kings-and-check = Kings never fall sick, and sick pieces give no check.
rabid-rule-kings = Kings never fall sick.
rabid-ruling-entering = A piece may enter a square only if that changes something. Any piece may leave a shared square, and every occupied square blocks lines and a pawn's straight step.
# Also a refusal.
rabid-ruling-kings-square = No piece may enter the enemy king's square.
rabid-ruling-king-capture = Only a healthy piece can capture the king.
rabid-ruling-en-passant = En passant acts on the passed pawn alone.
rabid-ruling-check = A move is judged after the mover's expired pieces are gone.
rabid-ruling-promotion = A sick pawn is promoted, and stays sick.
rabid-ruling-castling = A rook once bitten cannot castle.
rabid-diagram = The white pawn bites the black one. The queen then cures it, and bites back.
rabid-advice-title = Wright's advice on Rabid
rabid-advice = A bitten piece can still bite three times, so a sacrifice hurts, and the answer is to take that piece again. Do not start an exchange: whoever captures second cures their own piece, and the first loses one for nothing.
rabid-advice-diagram = The knight bites the rook. The bishop cures it, and bites the knight.
rabid-option-capacity = Pieces on one square
rabid-prompt-cure = Move a piece. Just now, an arrow leads to a friend you can cure.
rabid-announce-bitten = { $side }'s { $piece } is bitten
rabid-announce-cured = { $side }'s { $piece } is cured
rabid-announce-dies = { $side }'s { $piece } dies
rabid-preview-sick = { $subject } falls sick
rabid-preview-cured = { $subject } is cured
rabid-preview-dies = { $subject } dies at once
rabid-tooltip-sick = { $turns ->
        [one] sick, and gone after its next turn
       *[other] sick, with { $turns } turns left
    }
rabid-refusal-sick-takes-king = A sick piece cannot capture the king.
rabid-refusal-sick-enters = A sick piece may enter a square only to bite a healthy enemy.
rabid-refusal-too-late = It is too late to cure that piece: only the very next move can.
rabid-refusal-full = That square is full.

## Racing Kings

race-title = The race
race-rule = Both kings race up the board, and the first on the eighth rank wins. If Black follows White at once, it is a draw.
race-rule-no-check = No move may give check.
race-diagram = White wins, since Black is two steps away.
race-prompt-last-chance = White is home. Follow with your king now, and it is a draw.
race-announce-finished = { $side } is home
race-refusal-check = No move may give check in this race.

## Release: a piece earns the right to move freely

release-title = Release
release-rule-cards = Once you have had { $count } of a piece's cards, it moves without cards for good.
release-rule-cards-at-once = Once you hold { $count } of a piece's cards at the same time, it moves without cards for good.
release-rule-dice = Once a piece has come up { $count } times for you, it may move whatever you throw.
release-rule-badge = It then wears a badge with wings.
release-ruling-hand = Every such card dealt or drawn so far counts, and jokers do not.
release-ruling-hand-at-once = Only the cards in your hand count, and jokers do not.
release-ruling-secret-count = Only you see the count so far. After a free move, discard any card and draw.
release-ruling-top-card = Every such card that you have turned up counts, and jokers do not.
release-ruling-dice = Solans released pieces with cards; doing so with dice is our extension.
release-option-cards = Cards that free a piece
release-option-throws = Throws that free a piece
# "They" are the cards that free a piece.
release-option-at-once = They must be held at once
release-prompt-cards = Move a piece whose card you hold, or one that wears the wings of a free piece.
release-prompt-dice = Move a piece that came up, or one that wears the wings of a free piece.
release-prompt-discard = After a free move, <click> any card to discard it.

## Draws by repetition

repetition-title = Repetition
repetition-rule = The game is drawn when the same position has come up { $count } times.
repetition-rule-claim = At { $count } times a player may claim the draw.
repetition-option-claim = Times before a claim
repetition-option-draw = Times that end the game

## Revolution: pawns against nobles

revolution-title = The revolution
revolution-rule = White has the nobles and no pawns. Black has sixteen pawns and no king.
revolution-rule-long-step = A pawn on rank 8 advances up to three squares, and one on rank 7 up to two.
revolution-rule-short-step = A pawn's first move is one or two squares, and every later one is one.
revolution-rule-spy = Once a game, straight after moving a pawn, Black may name any white piece but the king as a spy. It turns black where it stands.
revolution-rule-pawn-spy = Once a game, straight after moving a pawn, Black may name any white piece but the king as a spy. It turns into a black pawn where it stands.
revolution-rule-win = White wins when Black has nothing left.
revolution-rule-win-or-stalemate = White wins when Black has nothing left, and by stalemate of either side.
revolution-ruling-endings = Promoted pieces and the spy count as Black's. Whatever else would be a draw is White's win too.
revolution-ruling-pawn-spy = A spy on rank 1 is stuck there, and is not promoted.
revolution-diagram = A pawn may run from the back rank, over empty squares.
revolution-advice-title = Wright's advice on Revolution
revolution-advice = The nobles want a rook or the queen behind the pawns, even at the cost of a bishop.
revolution-advice-spy = They must always be able to capture their own queen, in case she is the spy. The pawns can attack her, so that she leaves her guard whether she takes or retreats.
revolution-advice-spy-check = Or they give check and name her at once, so that there is no time to take her.
revolution-advice-diagram = From the last rank, the rook takes pawns from behind.
revolution-option-short-step = A pawn goes two squares at most
revolution-option-spy = The pawns have a spy
revolution-option-pawn-spy = The spy becomes a pawn
revolution-prompt-before-spy = Move a pawn, and then name your spy.
revolution-prompt-spy = <Click> the white piece that has been your spy all along.
revolution-button-spy = Unmask the spy
revolution-button-this-piece = Unmask this piece as your spy
revolution-announce-spy = The { $piece } was a spy
revolution-refusal-double-step = Only a pawn's first move may be two squares.

## Roaming pawns

roaming-pawns-title = Roaming pawns
roaming-pawns-rule = A pawn steps one square in any direction. It may step two forward from its first or second rank at any time.
roaming-pawns-rule-en-passant = Any pawn that attacks the crossed square may then take it en passant.
roaming-pawns-rule-no-promotion = Pawns are never promoted.
roaming-pawns-ruling-captures = It captures on all four diagonals.
roaming-pawns-ruling-en-passant = A diagonal step onto the crossed square always captures, and any other never does.
roaming-pawns-option-promotion = Roaming pawns are promoted

## Ruled and free rounds in turn

rounds-title = Ruled and free rounds
rounds-rule-ruled-first = A round is a turn for each player. Play { $ruled ->
        [one] one round
       *[other] { $ruled } rounds
    } ruled by { $equipment }, then { $free ->
        [one] one round
       *[other] { $free } rounds
    } in which any piece may move, and so on.
rounds-rule-free-first = A round is a turn for each player. Play { $free ->
        [one] one round
       *[other] { $free } rounds
    } in which any piece may move, then { $ruled ->
        [one] one round
       *[other] { $ruled } rounds
    } ruled by { $equipment }, and so on.
# How many in a row, here and in the next.
rounds-option-ruled = Ruled rounds running
rounds-option-free = Free rounds running
rounds-option-first = The first round is
rounds-choice-ruled = Ruled
rounds-choice-free = Free
rounds-status-free-again = Free again
rounds-status-ruled-again = Ruled again
rounds-status-when = { $count ->
        [one] next round
       *[other] in { $count } rounds
    }

## Chess960

shuffle-title = The shuffle
shuffle-rule = Before play, the first rank is shuffled, alike for both sides. The bishops stand on unlike squares, and the king between the rooks, which leaves 960 ways.
shuffle-ruling-given-start = A position that you give yourself is played as it stands.
shuffle-diagram = One of the 960.
shuffle-prompt-wait = The first rank is being shuffled.
shuffle-status-label = Start position
shuffle-status-number = no. { $number }

## Suicide: losing chess

suicide-title = Suicide
suicide-rule = Whoever loses every piece wins. The king is an ordinary piece, and there is no check. A capture is compulsory once the opponent points it out.
suicide-ruling-promotion = A pawn may become a king.
suicide-ruling-no-move = A player with no move wins.
suicide-ruling-pointed = You point as you end your own move, and your opponent may answer with any capture.
suicide-ruling-automatic = The table points out every capture, so a player who can capture must.
suicide-diagram = Black must take the queen, and White wins.
suicide-option-pointed = A capture must be pointed out
suicide-prompt-capture = You must capture: follow an arrow.
suicide-prompt-point = Move. If your opponent can then capture, they will have to.
suicide-button-point = Point out a capture
suicide-refusal-must-capture = You can capture, so you must.

## Pawns that start on the third rank

third-rank-title = A quick start
third-rank-rule = The pawns start one rank up, so that the officers can move at once.
third-rank-rule-picked = Before play, each player in turn moves any pawns that they like one rank up.
third-rank-option-picked = Each player picks which pawns start up
third-rank-prompt-pick = <Click> each pawn that is to start one rank up, and then say so.
third-rank-button-advance = Start this pawn one rank up

## Three-check

three-check-title = Counting checks
three-check-rule = You also win once you have given check { $count ->
        [one] once
       *[other] { $count } times
    }. Two pieces that attack together count as one.
# Where the game has no check.
three-check-rule-attacks = You also win once you have attacked the king { $count ->
        [one] once
       *[other] { $count } times
    }. Two pieces that attack together count as one.
three-check-rule-draw = Only two bare kings are too few to win with.
three-check-rule-check-forbidden = No move may give check in this game, so there are none to count.
three-check-ruling-end-of-turn = An attack counts if it stands as your turn ends.
three-check-option-checks = Checks that win
three-check-status-white = White's checks
three-check-status-black = Black's checks
three-check-status-count = { $given } of { $goal }
three-check-announce-check = Check { $number } of { $goal }

## Turning up the top card

top-card-rule = On your turn, turn up the top card of the pile and move the piece that it shows. If that piece is gone or cannot move, the turn is lost.
top-card-prompt-turn-up = Turn up the top card to see which piece moves.
top-card-refusal-other-piece = That is not the piece on the card.

## Shared by several rules

chess-rule-individuals = Each of your sixteen pieces is an individual, known by its kind and by the colour and emblem of the file where it starts. It stays that individual even when it is promoted.
chess-ruling-no-castling = There is no castling.
chess-button-ready = Ready
chess-prompt-first-of-two = Move 1 of 2.
chess-prompt-second-of-two = Move 2 of 2.
chess-prompt-second-of-two-any = Move 2 of 2, with the same piece or another.
chess-prompt-free-turn = A free turn: move any piece.
chess-prompt-joker = A joker! Move any piece.
# $pieces is like "the red rook or the gold pawn".
chess-prompt-move-pieces = Move { $pieces }.
chess-prompt-move-pieces-and-jokers = Move { $pieces }, and { $jokers ->
        [one] any piece for the joker
       *[other] any piece for each joker
    }.
chess-prompt-move-for-each-joker = { $jokers } jokers: make a move with any piece for each.
# $reasons is a list of the `chess-stuck-` messages in chess.ftl.
chess-prompt-lost-turn = { $reasons }, so the turn is lost.
# This and the next two are $equipment.
chess-equipment-cards = the cards
chess-equipment-dice = the dice
chess-equipment-cards-or-dice = cards or dice
# "ruled" or "free" completes it.
chess-status-turn = This turn
chess-status-turn-ruled = ruled
chess-status-turn-free = free
# On a piece that has been released.
free = free
# On a joker.
joker-caption = any piece

## Handicap

handicap-title = Handicap
handicap-steps = { $steps ->
        [0] None
        [one] One step
       *[other] { $steps } steps
    }
handicap-option-side = It helps
handicap-option-steps = Steps
handicap-button-throw-again = Throw again
handicap-button-another-card = Turn up another
handicap-status = { $side } +{ $steps }
handicap-status-rethrows = Second tries left
handicap-rule = { $side } is helped by { $steps } of five steps.
handicap-rule-cards = { $cards ->
        [one] { $side } holds one card more.
       *[other] { $side } holds { $cards } cards more.
    }
handicap-rule-dice = { $count } times in the game, and once in a turn at most, { $side } may throw again before moving. The second throw stands.
handicap-rule-top-card = { $count } times in the game, and once in a turn at most, { $side } may discard the card that has come up, and turn up another.
handicap-rule-pieces = { $side } begins without pieces worth { $parts } pawns, of the 39 of a usual army. An army of another size gives up the same share.
handicap-ruling-ours = Handicaps are our own addition, and neither inventor's.
handicap-only-chess = only a game of chess can have a handicap
