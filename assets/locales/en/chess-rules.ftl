## all-knight

leaping-pawns = Leaping pawns
all-knight-pawns-keep-their = Pawns keep their own moves, and also move and capture as knights.
all-knight-some-pawns-moves = Some of this pawn's moves.
all-knight-pawn-promoted-however = A pawn is promoted however it reaches the last rank.

## atomic

is-blown-up = is blown up
atomic-the-blast-takes-pieces = The blast takes { $fallen } pieces
a-blast = A blast
the-blast = The blast
atomic-capture-blows-up = A capture blows up the captor, its victim, and every piece but a pawn on the eight squares around. Kings do not capture.
atomic-blowing-up-other = Blowing up the other king wins, and you may not blow up your own.
atomic-wins-even-when = That wins even when you are in check. Kings that touch are never in check, since neither can be taken without the other.
atomic-draw-when-neither = It is a draw when neither side has enough left to win.
atomic-knight-takes-pawn = The knight takes the pawn, and the bishop and the king go with them.
atomic-blast-would-take = The blast would take your own king.

## battler

battler-attacked-king-goes = An attacked king goes only one square
battler-check-capture-afar = In check, it may capture from afar.
battler-it-captures-from-afar = It captures from afar.
the-battler = The battler
battler-king-moves-captures = The king moves, captures and attacks as a queen.
battler-while-attacked-go = While it is attacked it may go only one square, unless it captures.
battler-king-moves-only = The king moves as a queen.
battler-attacked-king-steps = While it is attacked it may go only one square.
battler-slide-across-attacked = It may slide across attacked squares.
battler-still-castles-under = It still castles, under the usual conditions: move it onto its rook.
battler-attacked-king-go = An attacked king may go only one square, unless it captures.

## blitz

blitz-give-orders-many = Give orders to as many pieces as you like: <click> each, and then its square.
blitz-order-more-send = Order more, or send a second piece to support. <Click> one to cancel.
stand-still = Stand still
send-order = Send 1 order
blitz-send-orders-orders = Send { $orders } orders
blitz-stay-support-move = Stay, and support the move to { $to }: total { $total }
blitz-orders-carried-out = The orders are carried out
blitz-blue-arrows-were = Blue arrows were White's orders, and red ones Black's. Where they met, the greater force won.
blitz-white-is-the-stronger = White is the stronger
blitz-black-is-the-stronger = Black is the stronger
blitz-a-tie-neither-moves = A tie: neither moves
all-at-once = All at once
blitz-each-round-both = Each round, both players secretly give orders to as many pieces as they like, and all are carried out together. An order is a move, or support for a friend's move. Where both sides send a piece to one square, the greater total of mover and supporters gets it, and on a tie neither moves. A pawn counts 1, a knight or bishop 3, a rook 5 and a queen 9.
blitz-pawn-supported-knight = The pawn, supported by its knight, counts 4. The black knight counts 3, and stays.
blitz-moves-those-position = Moves are those of the position at the start of the round, with no castling or en passant. You may send only one piece to a square. A supporter stays put, and must attack the square. A king counts 4.
blitz-loser-contest-stays = The loser of a contest stays where it was. Crossing paths do not matter.
blitz-piece-sent-enemys = A piece sent to an enemy's square captures it if it is still there, and otherwise just arrives. Support counts even if the supporter is captured in that round.
blitz-two-pieces-sent = Two pieces sent to each other's squares compare totals: the stronger captures, and on a tie neither moves. Taking both kings in one round is a draw.
blitz-place-piece-instead = You may place a piece instead of giving orders, but not as well.
blitz-piece-order-already = That piece has its order already.
blitz-sent-piece-there = You have sent a piece there already, and this one cannot support it.

## called

called-opponent-called-other = Your opponent has called the other game for this move.
called-name-game-which = Name the game in which { $mover } must now move.
called-called-make-such = { $side } has called { $game_of }: make such a move.
called-game-memory-longest = { $game_of }, { $memory } of { $longest_run }
white-was-told = White was told
black-was-told = Black was told
calling-the-game = Calling the game
called-before-each-move = Before each move, the opponent says whether it is to be a chess move or a checker move. After the same call three times running, the mover chooses once. Check forces chess.
called-named-game-no = If the named game has no move, the other is played, so nobody is asked.
chess = chess
checkers = checkers

## cannibal

cannibal-becomes-a-piece = becomes a { $piece }
cannibal-piece-becomes-other = The { $piece } becomes a { $other_piece }
cannibal-wrights-advice-on-cannibal = Wright's advice on Cannibal
cannibal-weak-pieces-gain = The weak pieces gain. Even an unguarded pawn can chase a queen, since taking it would make a pawn of her. And a queen that a pawn guards is fairly safe.
cannibal-bishop-takes-queen = The bishop takes and is a queen, and then so is the pawn. A bishop has gone for a pawn.
cannibals = Cannibals
cannibal-piece-captures-turns = A piece that captures turns into the kind that it captured, and keeps its own side. Kings never change.
cannibal-pawn-captures-onto = A pawn that captures onto the last rank becomes what it ate, and is not promoted.
cannibal-knight-takes-queen = The knight that takes this queen becomes a white queen.

## cards-or-dice

cards-or-dice-choose-what-rules = Choose what rules this turn. You cannot change your mind.
not-yet-chosen = not yet chosen
the-dice = the dice
ruled-by = Ruled by
cards-or-dice-both-cards-dice = Both the cards and the dice are on the table.
cards-or-dice-turn-ruled-card = A turn is ruled by a card or by a throw, as the player chooses beforehand.

## castling

castling-castle-king-rook = Castle: king to { $to }, rook to { $other_to }
castling-put-king-one = Put the king on one of its rooks. They end on the g- and f-files, or on the c- and d-files. Neither may have moved, and nothing else may stand in the way of either.
castling-king-goes-two = The king goes two squares toward a rook, which jumps over it. Neither may have moved, and nothing may stand between them.
castling = Castling
castling-king-not-castle = The king may not castle out of check, or across an attacked square.
castling-cannot-castle-there = You cannot castle there: the king or that rook has already moved.
castling-cannot-castle-while-piece = You cannot castle while a piece stands between king and rook.
castling-cannot-castle-while = You cannot castle while a piece stands where the king or the rook must go.
castling-cannot-castle-across-stone = You cannot castle across a stone.
castling-cannot-castle-out = You cannot castle out of check.
castling-cannot-castle-across = You cannot castle across an attacked square.

## checkmate

checkmate-check-move-king = Check! Move your king, block the attack, or capture the attacker.
checkmate-stalemate-and-a-draw = stalemate, and a draw
checkmate-no-move-leave = No move may leave your own king attacked. A player who has no move loses if in check, which is checkmate. If not in check it is { $stalemate }.
check-and-mate = Check and mate
checkmate-would-leave-no = That would leave you no way to finish your turn.
checkmate-king-check-would = Your king is in check, and that would not save it.
checkmate-would-put-own = That would put your own king in check.

## chesseckers

chesseckers-checker-can-jump = A checker that can jump must.
chesseckers-jumps-compulsory-no = Jumps are compulsory, with no huffing
chesseckers-threatened-jump-check = A threatened jump is check
chesseckers-every-piece-plays = Every piece plays on after chess
chesseckers-after-huff-must = After a huff you must make a checker move.
chesseckers-check-must-answer = Check! You must answer it with a chess move.
chesseckers-careful-checker-threatens = Careful: a checker threatens to jump your king, which would lose the chess game.
chesseckers-jump-was-missed = A jump was missed! <Click> a lit enemy to huff it, or just move.
chesseckers-checker-game-over = The checker game is over. Make a chess move.
chesseckers-chess-game-over = The chess game is over. Make a checker move.
chesseckers-make-chess-move = Make a chess move, or move a piece on a dark square as a checker.
chesseckers-huff-off-board = Huff it off the board, then make a checker move
checker-jump = Checker jump
checker-step = Checker step
chess-move = Chess move
chesseckers-checker-could-then = A checker could then jump your king, and win the chess game.
chesseckers-jump-goes-next = The jump goes on: <click> the next ring.
chesseckers-amber-ring-checker = An amber ring is a checker move, and a green dot a chess move.
is-crowned = is crowned
chesseckers-the-piece-is-crowned = The { $piece } is crowned
a-crowned-checker = a crowned checker
chesseckers-wrights-advice-on-chesseckers = Wright's advice on Chesseckers
chesseckers-early-checker-moves = Early on, checker moves open files; later they attack. A trade that is poor as chess may set up a long jump. Rooks and knights gain most, and the bishop of the light squares nothing. In the ending it is a burden to keep a piece on a dark square.
chesseckers-checker-rook-takes = As a checker, the rook takes two pieces in one turn.
chesseckers-chess-attack-check = A chess attack is check, and so is a threatened jump. Either
chesseckers-only-chess-attack = Only a chess attack is check, and it
chesseckers-two-games-at-once = Two games at once
chesseckers-chess-checkers-played =
    Chess and checkers are played with one set, for a point each. On your turn, make a chess move or a checker move. Any piece on a dark square is also a checker: it steps diagonally forward, or jumps an enemy next to it, and goes on jumping while it can. Reaching the far rank by a checker move crowns it, and it may then go backward too. A pawn that arrives so is not promoted.

    { $check } must be answered by a chess move. You lose the chess game if you are mated, or your king is jumped. You win the checker game if, as your turn begins, you are not in check and the opponent has nothing on a dark square. Then only chess moves remain.

    If the chess game ends first,
chesseckers-all-pieces-light = all pieces on light squares leave the board, and so do uncrowned ones on their far rank. Only checker moves remain, and a player with none loses that game.
chesseckers-both-kinds-move = both kinds of move go on, without check, until the checker game ends. A player with no move at all loses it.
chesseckers-not-step-checker = You may not step as a checker while you could jump.
chesseckers-step-checker-when = If you step as a checker when you could have jumped, the opponent may huff: remove a piece that could have jumped, and then make a checker move.
chesseckers-checker-rook-jumps = As a checker, the rook jumps the pawn and then the knight.
chesseckers-threatened-jump-not = A threatened jump is not check.
chesseckers-move-leave-king = A move may leave your king in check only if it jumps the other king. Chess is drawn if you have no move of either kind.
chesseckers-huff-only-checker = You may huff only if a checker move can follow, not while in check, and never a king while the chess game lasts. A piece that stepped is huffed on its new square.
chesseckers-checker-game-won = The checker game is won without announcing it. A draw by repetition or count halves only the games that are still undecided.

## moves

moves-chess-game-over = The chess game is over, so only checker moves remain.
moves-checker-game-over = The checker game is over, so only chess moves remain.
moves-check-must-make = You are in check, so you must make a chess move.
moves-you-have-huffed-already = You have huffed already.
moves-it-goes-betza = it goes { $betza }
invented-pieces = Invented pieces
moves-some-pieces-move = Some pieces have a move of your own choosing.
moves-role-betza-goes = The { $role } ({ $betza }) goes { $other_betza }.
moves-king-still-castles = The king still castles: move it onto its rook.

## combat

swap-after-moving = Swap after moving
combat-make-move-captures = Make a move that captures nothing, and then choose a card to swap.
combat-card-swap-new = <Click> a card to swap it for a new one.
combat-throw-see-which = Throw to see which piece may capture.
combat-move-piece-card-names = Move a piece that your card names. It may capture.
combat-move-piece-card = Move a piece that your card names, but only { $list } may capture.
combat-move-any-piece-capture = Move any piece. To capture, you need its card or a joker.
combat-joker-any-piece = A joker! Any piece may move, or capture.
combat-move-any-piece = Move any piece, but only { $list } may capture.
combat-cards-combat-die = Cards, and a combat die
combat-cards-say-which = The cards say which piece may move, and the dice which may capture.
combat-throw-before-move = You throw before you move. Every move needs its card, and a capture also needs its piece, or a joker, to have come up.
combat = Combat
combat-any-piece-move = Any piece may move freely. What is said below of moving a piece holds only for captures: a piece may capture only if a card or a die names it.
combat-after-move-captures = After a move that captures nothing, you may swap one card.
combat-turn-up-card = You turn up a card first, and only its piece may capture.
combat-throw-first-then = You throw first, and then choose your move.

## contests

contests-won-by-white = 1–0, won by White
contests-won-by-black = 0–1, won by Black
contests-in-play = 0–0, in play
contests-drawn = ½–½, drawn
contests-chess = Chess
contests-checkers = Checkers

## corner

corner-there-no-double-step = There is no double step, and no castling.
corner-there-no-double = There is no double step.
corner-there-is-no-castling = There is no castling.
corner-armies-play-along = The armies play along the diagonal, from one corner toward the other.
corner-armies-start-opposite = The armies start in opposite corners, and play along the diagonal.
from-the-corners = From the corners
corner-pawn-steps-d5 = The pawn steps to d5, or captures on e5 or d4.
corner-layout-pawns-those = The layout and the pawns are those of Legan's chess (1913). A pawn steps toward the far corner, and captures one square along a rank or file to either side of that.
corner-promoted-seven-marked = It is promoted on the seven marked squares round that corner.

## crazyhouse

crazyhouse-check-move-drop = Check! Move, or drop a piece from your pocket in the way.
crazyhouse-move-piece-drop = Move a piece, or drop one: <click> it in your pocket, and then an empty square.
crazyhouse-changes-sides-goes = changes sides, and goes into the pocket
crazyhouse-comes-back = The { $piece } comes back as a { $other_piece }
the-pockets = The pockets
crazyhouse-captured-piece-changes = A captured piece changes sides, and goes into its new owner's pocket. In place of a move, you may drop a piece from your pocket on any empty square.
crazyhouse-pawn-not-dropped = A pawn may not be dropped where either side's are promoted, and a promoted piece comes back as a pawn.
crazyhouse-knight-pocket-white = With a knight in the pocket, White would drop it on f7.
crazyhouse-drop-whole-turn = A drop is the whole of a turn.
crazyhouse-drop-needs-neither = A drop needs neither card nor die, and a piece keeps its colour and emblem.
crazyhouse-pawn-cannot-dropped = A pawn cannot be dropped where either side's pawns are promoted.

## dead-material

too-few-pieces = Too few pieces
dead-material-game-drawn-when = The game is drawn when nobody could ever give mate. With ordinary pieces, that is when the kings stand alone, or with one knight, or with bishops that are all on one shade.

## deploy

deploy-ranks-set-out = Ranks to set out on
deploy-set-out-behind = Set out behind a screen
deploy-both-kings-stand = Both kings stand attacked, so both players must set out again.
deploy-all-out-piece = All are out. <Click> a piece to move it, or say that you are ready.
deploy-put-pieces-rack = Put your pieces from the rack on your own { $ranks } ranks: { $left } to go.
deploy-put-piece-rack = Put a piece from your rack on your own { $ranks } ranks.
ready = Ready
set-out-again = Set out again
behind-the-screen = Behind the screen
deploy-screen-stands-across = A screen stands across the board. Behind it, each player sets out all their pieces anywhere on their own { $ranks } ranks. Then the screen is lifted.
setting-out = Setting out
deploy-players-take-turns = The players take turns to put one piece anywhere on their own { $ranks } ranks. When all are out, play begins.
deploy-cards-dealt-first = The cards are dealt first, so you can suit them.
deploy-two-armies-each = Two armies that have each sheltered the king in a corner.
deploy-one-king-then = If one king then stands attacked, its owner moves first, and may already be mated. If both do, both set out again, and the third time it is a draw.
deploy-set-out-only = You may set out only on your own ranks, where the dots are.
deploy-no-king-can = No king can be captured until both players have had a turn.

## diagonal-pawns

diagonal-pawns = Diagonal pawns
diagonal-pawns-pawn-also-step = A pawn may also step diagonally forward onto an empty square.
diagonal-pawns-blocked-pawn-can = A blocked pawn can step round.
diagonal-pawns-diagonal-step-onto = A diagonal step onto the en passant square captures.

## dice

dice-none = None
dice-one = One
dice-two = Two
every-one = Every one
thrown-together-with = Thrown together with
dice-pieces-come-up = Of the pieces that come up, move
dice-jokers-needed-free = Jokers needed for a free move
die = die
dice-dice = dice
dice-throw-see-which = Throw the { $dice } to see which piece may move.
dice-move-of = Move 2 of 2.{" "}
move-of = Move 1 of 2.{" "}
dice-icosahedron-which-shows = the icosahedron, which shows the sixteen and four jokers
dice-two-octahedra-one = two octahedra, one for the officers and one for the pawns
dice-two-dodecahedra-one = two dodecahedra, one for the officers and one for the pawns, with four jokers on each
dice-three-cubes-which = three cubes, which share the sixteen and two jokers
together-with = , together with{" "}
dice-then-move-one = Then move one piece that came up.
dice-then-move-two = Then move two of the pieces that came up, in the order you like, or one if no second can.
dice-every-piece-came = Every piece that came up moves once, in the order you like, as long as one of them can.
dice-two-jokers-stand = {" "}Two jokers stand for any piece, but one alone is a blank.
dice-joker-stands-any = {" "}A joker stands for any piece.
dice-turn-throw-none = { $individuals }On your turn, throw { $dice }. { $moves }{ $jokers } If none can move, the turn is lost.
dice-the-dice = The dice
dice-two-sets-one = The two sets are one throw, and every die in it counts alike.
dice-dice-cards-there = With dice, as with cards, there is no check.
dice-one-cube-bears = One cube bears the pieces of files a to c, one d, e and the jokers, and one f to h.
dice-piece-uses-own = A piece uses its own face before a joker, and a joker may move it again.
dice-piece-did-not-come = That piece did not come up.
dice-piece-did-not = That piece did not come up, or has had its move.

## en-passant

en-passant = En passant
en-passant-pawn-just-stepped = A pawn that has just stepped two squares may be captured by a pawn as if it had stepped one, on the very next move only.

## exchange

stuck = Stuck
any-time = Any time
agreed = Agreed
exchange-cards-swapped-at-once = Cards swapped at once
exchange-when-cards-swapped = When cards may be swapped
exchange-swap-costs-turn = A swap costs the turn
swap-cards = Swap cards
exchange-each-card-give-up = <Click> each card to give up. Swapping costs your turn.
exchange-each-card-give = <Click> each card to give up. You may still move afterwards.
exchange-would-like-swap = { $turn } would like to swap cards.
exchange-cards-give-up = <Click> the cards to give up: { $left } more at most.
exchange-ask-to-swap-cards = Ask to swap cards
refuse = Refuse
exchange-draw-memory = Draw { $memory }
exchange-none-cards-can = If none of your cards can be played
before-moving = Before moving
exchange-before-moving-opponent = Before moving, and if your opponent agrees
exchange-that-costs-your-turn = That costs your turn.
exchange-then-play-as-usual = Then play as usual.
exchange-give-up-many = { $when }, you may give up as many as { $most } cards at once, and draw new ones. { $cost }
swapping-cards = Swapping cards
exchange-there-most-one = There is at most one swap a turn.
exchange-turn-given-up = A turn given up by choice counts as a move without progress.

## go

go-check-put-piece = Check! Put a piece from your rack in the way.
go-check-move-put = Check! Move, or put a piece from your rack in the way.
go-put-piece-rack-board = Put a piece from your rack on the board.
go-put-piece-rack = Put a piece from your rack on the board, or move one.
go-pieces-move-once = Pieces may move once the king is down
go-player-move-piece-instead = A player may move a piece instead, also to answer check.
go-player-move-piece = A player may move a piece instead.
go-when-all-down = When all are down, chess begins.
go-board-starts-empty = The board starts empty. The players take turns to put one piece on any empty square, pawns only on their own four ranks. { $then }
go-black-check-can = Black is in check, and can put a piece on the e-file.
go-black-can-shield = Black can shield the king with a piece on the e-file.
an-empty-board = An empty board
go-player-move-only = A player may move only once their king is down.
go-placement-ends-right = A placement ends a right to capture en passant.
go-check-counts-once = Check counts once a king is down, so while pieces remain it can be answered only by placing one.
go-player-who-nothing = A player who has nothing legal to do while the king is still in hand loses.
go-pawn-must-put = A pawn must be put on your own four ranks.

## hand

hand-cards-in-a-hand = Cards in a hand
hand-each-card-good = Each card is good for two moves
hand-draw-only-when = Draw only when the hand is empty
hand-none-cards-can-move = None of your cards can move a piece: <click> one to discard it, and lose the turn.
hand-move-any-piece = Move any piece of a kind whose card you hold.
hand-move-piece-whose = Move a piece whose card you hold; a joker moves any piece.
hand-each-player-holds = Each player holds { $size } cards, hidden from the other. On your turn, play a card face up and move the piece that it shows.
hand-a-hand-of-cards = A hand of cards
hand-card-good-two = A card is good for two moves. After the first it lies face up before you, and the second, on any later turn, discards it.
hand-whenever-discard-card = Whenever you discard a card, draw a new one.
hand-draw-nothing-until = Draw nothing until every card is used, and then a whole new hand.
hand-none-cards-can = If none of your cards can be played, discard any one, and lose the turn.
hand-discard-come-hand = That discard may come from the hand, or be a card that lies face up.
hand-hold-no-card = You hold no card for that piece.

## hill

hill-king-of-the-hill = King of the hill
the-hill = The hill
hill-also-win-when = You also win when your king reaches d4, e4, d5 or e5.
hill-ever-not-step = As ever, it may not step into check.
either-step-wins = Either step wins.
hill-must-get-there = It must get there by a move, and not from the rack.
hill-must-stand-there = It must stand there as your turn ends.
hill-both-kings-arrive = If both kings arrive in one round, it is a draw.

## horde

horde-left-of-the-horde = Left of the horde
the-horde = The horde
horde-white-horde-pawns = White has a horde of pawns, and no king. Black wins by taking every one of them, and all that they become. A pawn on the first rank may also go two squares.
horde-cannot-then-taken = It cannot then be taken en passant.
horde-pawn-run-first = A pawn may run from the first rank, over an empty square.

## kamikaze

kamikaze-reprieves-for-each-player = Reprieves for each player
kamikaze-move-piece-just = Move a piece. Just now, a pawn may step into the gap that the arrow shows.
reprieve = Reprieve
kamikaze-capture-piece-will = Capture, and your piece will survive.
kamikaze-leaves-the-board-too = leaves the board too
kamikaze-goes-victim = The { $piece } goes with its victim
kamikaze-wrights-advice-on-kamikaze = Wright's advice on Kamikaze
kamikaze-every-capture-trade = Every capture is a trade, so only the king can gain by one: bring him out at once.
kamikaze-queen-good-little = The queen is good for little but giving check, and whatever blocks one is a strong shield.
kamikaze-save-reprieve-queen = Save the reprieve for a queen, or for taking a blocker.
kamikaze-king-takes-knight = The king takes the knight, and stays on the board.
kamikaze-once-game-each = Once a game, each player may have a capturing piece survive.
kamikaze-each-player-capturing = Each player may have a capturing piece survive, { $times } times a game.
kamikaze = Kamikaze
kamikaze-piece-captures-leaves = A piece that captures leaves the board with its victim, a pawn on the last rank too.
kamikaze-only-kings-stay = Only kings capture and stay.
kamikaze-move-judged-both = A move is judged with both pieces gone.
kamikaze-pawn-guarded-victim = If a pawn guarded the victim, it may step diagonally onto the emptied square, on the next move only.
kamikaze-knight-queen-both = Knight and queen both go, and the pawn may then step to d5.

## king-capture

king-capture-no-piece-can = No piece can move, so the turn is lost.
king-capture-leaves-king-attacked = That leaves your king attacked. If it is captured, you lose.
king-capture-lost-turn-ends = A lost turn ends a right to capture en passant, and does not count as a move without progress.
king-capture-lost-turn-does = A lost turn does not count as a move without progress.
king-capture-win-capturing-other = you win by capturing the other king, even with your own.
king-capture-win-capturing = you win by capturing the other king.
king-capture-whoever-captures-it-wins = whoever captures it wins.
king-capture-there-no-check = There is no check. You may leave your king attacked, as a bluff, and { $end }
capture-the-king = Capture the king
king-capture-castling-move-king = Castling is a move of the king.
king-capture-attacks-do-not = Attacks do not forbid castling.
king-capture-game-drawn-neither = The game is drawn if neither side has any move.

## light-cavalry

light-cavalry = Light cavalry
light-cavalry-knight-also-slide = A knight may also slide like a queen, without capturing or jumping.
light-cavalry-knight-slides-up = The knight slides up to the rook, but cannot take it that way.

## manoeuvring-bishops

manoeuvring-bishops = Manoeuvring bishops
manoeuvring-bishops-bishop-also-step = A bishop may also step one square along a rank or file, without capturing.
manoeuvring-bishops-each-these-steps = Each of these steps changes its shade.

## manoeuvring-rooks

manoeuvring-rooks = Manoeuvring rooks
manoeuvring-rooks-rook-also-step = A rook may also step one square diagonally, without capturing.
manoeuvring-rooks-rook-can-slip = A rook can slip out of its corner.

## marseillais

marseillais-move-same-piece = Move 2 of 2, with the same piece or another.
marseillais-check-answer-first = Check! Answer it with the first of your two moves.
marseillais-whites-first-turn = White's first turn is one move. Every later turn is two.
marseillais-move-check-would = Move 1 of 2. A check would end your turn.
marseillais-move-of = Move 1 of 2.
marseillais-moves-left-this-turn = Moves left this turn
marseillais-two-moves-a-turn = Two moves a turn
marseillais-each-turn-two = Each turn is two moves, with one piece or two, but White's first is only one.
marseillais-check-ends-turn = A check ends the turn, and must be answered by the first move. A king may not pass through check.
marseillais-rook-takes-guarded = The rook takes a guarded knight, and gets away.
marseillais-en-passant-taken = En passant is taken with the first move, of any pawn that has not moved on.
marseillais-no-second-move = With no second move, the turn just ends.
marseillais-one-throw-one = One throw, or one card turned up, serves both moves. From a hand, each costs a card.

## monster

monster-move-king-need = Move 1 of 2. Your king need only be safe after the second.
monster-check-monster-threatens = Check! The Monster threatens to take your king in two moves.
the-monster-is = The Monster is
monster-wrights-advice-on-monster = Wright's advice on Monster
monster-monster-wants-queen = The Monster wants a queen, and sends its king ahead to escort the pawns. The army does better to block them than to capture, with knights above all, and even its queen is a fair price for taking one pawn and stopping another. Give the Monster to the weaker player.
monster-knight-stands-way = The knight stands in the way of one pawn, and watches the path of the next.
monster-monster-makes-two = { $side }, the Monster, makes two moves a turn, with one piece or two, and both may capture.
monster-black-monsters-king-gives = A black Monster's king gives check from two squares away.
monster-both-moves-must-made = Both moves must be made. With no such pair it is mate if the king is attacked, and otherwise stalemate.
monster-black-monsters-king = A black Monster's king captures from two squares away.
monster-both-moves-must = Both moves must be made.
the-monster = The Monster
monster-king-stand-attacked = Its king may stand attacked after the first, but not after the second. The other king is in check whenever two Monster moves could capture it.
monster-king-gives-check = So even the Monster's king gives check.
monster-monster-starts-king = The Monster starts with its king at home, and the pawns nearest to it.
monster-monster-pawn-takes = A Monster pawn takes en passant only with the first move, and is taken so only after the second.

## move-limit

move-limit-moves-before-a-claim = Moves before a claim
move-limit-moves-end-game = Moves that end the game
move-limit-such-as-a-pawns = , such as a pawn's
move-limit-game-drawn-after = The game is drawn after { $draw } moves a side with no capture and no move that cannot be undone{ $example }.
move-limit-after-player-claim = {" "}After { $claim } a player may claim the draw.
no-progress = No progress

## naming

naming-each-sixteen-pieces = Each of your sixteen pieces is an individual, known by its kind and by the colour and emblem of the file where it starts. It stays that individual even when it is promoted.{" "}
naming-turn-lost = , so the turn is lost
naming-joker-move-any = A joker! Move any piece.
naming-move-list = Move { $list }.
any-piece = any piece
the-cards = the cards
cards-or-dice = cards or dice
naming-free-turn-move = A free turn: move any piece.
this-turn = This turn
ruled = ruled
free = free

## obstacle

turns-to-stone = turns to stone
obstacle-the-turns-to-stone = The { $piece } turns to stone
obstacle-stone-piece-stop = a stone. A piece may stop here, but no line passes through
obstacle-no-move-no = no move and no check
no-move = no move
obstacle-captured-piece-stays = A captured piece stays on its square for good, as a stone. A piece may stop on a stone and leave it later, but { $lines } passes through one. Knights jump as ever.
the-petrified-forest = The petrified forest
obstacle-pawn-becomes-stone = The pawn becomes a stone, and goes on shielding its king.
obstacle-double-step-cannot = A double step cannot cross a stone.
obstacle-castling-needs-no = Castling needs no stone between king and rook.
obstacle-en-passant-leaves = En passant leaves the stone where the victim stood.

## orders

orders-orders-for-each-player = Orders for each player
give-an-order = Give an order
orders-make-move-opponents = Make your move. Your opponent's next turn will then be ruled.
orders-left = Orders left
orders-any-piece-move = Any piece may move, but each player has { $each } orders. Spending one makes the opponent's next turn ruled by { $ruler }.
orders = Orders
orders-give-order-end = You give an order as you end a move of your own.

## pack

pack-jokers-in-the-pack = Jokers in the pack
packs = Packs
no-jokers = no jokers
pack-jokers-which-stand = { $jokers } jokers, which stand for any piece
the-pack = The pack
pack-pack-cards-each = { $individuals }The pack has { $each } cards for each of the sixteen, and { $jokers }. Both players use one pile. When it runs out, the discards are shuffled into a new one.

## plain

an-ordinary-set = An ordinary set
plain-pieces-no-colours = The pieces have no colours. A card or the face of a die stands for any piece that is now of its kind, so a promoted pawn answers to its new rank.
plain-card-turned-up = The card that is turned up moves any one piece of its kind.

## plain-die

plain-die-turns-six-ruled = Turns in six that are ruled
plain-die-throw-plain-die = Throw the plain die. Over { $most }, you may move any piece.
plain-die-the-die-will-say = the die will say
ruled-on = Ruled on
plain-die-ruled-up-less = { $ruled_up_to } or less
plain-die-begin-each-turn = Begin each turn by throwing a plain die. On { $ruled_up_to } or less, the turn is ruled by { $ruler }. Otherwise any piece may move.
ruled-by-chance = Ruled by chance

## rabid

rabid-pieces-on-one-square = Pieces on one square
rabid-move-piece-just = Move a piece. Just now, an arrow leads to a friend you can cure.
falls-sick = falls sick
dies-at-once = dies at once
is-bitten = is bitten
is-cured = is cured
dies = dies
rabid-sick-gone-after = sick, and gone after its next turn
rabid-sick-with-turns-left = sick, with { $turns } turns left
rabid-wrights-advice-on-rabid = Wright's advice on Rabid
rabid-bitten-piece-can = A bitten piece can still bite three times, so a sacrifice hurts, and the answer is to take that piece again. Do not start an exchange: whoever captures second cures their own piece, and the first loses one for nothing.
rabid-knight-bites-rook = The knight bites the rook. The bishop cures it, and bites the knight.
rabid-captured-piece-stays =
    A captured piece stays on its square, which it shares with its attacker, and is sick. It plays on for three of its owner's turns, and is removed as the third ends.

    A piece enters an occupied square by its capturing move, and acts on all that stand there. A healthy enemy falls sick. If the piece that enters is healthy itself, a sick enemy dies at once, and a friend that the opponent's last move made sick is cured. A square holds { $crowd } pieces at most, not counting those that the entry kills.
rabies = Rabies
rabid-kings-never-fall = Kings never fall sick, and sick pieces give no check.
rabid-kings-never-fall-sick = Kings never fall sick.
rabid-white-pawn-bites = The white pawn bites the black one. The queen then cures it, and bites back.
rabid-piece-enter-square = A piece may enter a square only if that changes something. Any piece may leave a shared square, and every occupied square blocks lines and a pawn's straight step.
rabid-only-healthy-piece = Only a healthy piece can capture the king.
rabid-en-passant-acts = En passant acts on the passed pawn alone.
rabid-move-judged-after = A move is judged after the mover's expired pieces are gone.
rabid-sick-pawn-promoted = A sick pawn is promoted, and stays sick.
rabid-rook-once-bitten = A rook once bitten cannot castle.
rabid-no-piece-enter = No piece may enter the enemy king's square.
rabid-sick-piece-cannot = A sick piece cannot capture the king.
rabid-sick-piece-enter = A sick piece may enter a square only to bite a healthy enemy.
rabid-too-late-cure = It is too late to cure that piece: only the very next move can.
rabid-that-square-is-full = That square is full.

## race

race-white-home-follow = White is home. Follow with your king now, and it is a draw.
race-side-is-home = { $side } is home
the-race = The race
race-both-kings-race = Both kings race up the board, and the first on the eighth rank wins. If Black follows White at once, it is a draw.
race-no-move-give-check = No move may give check.
race-white-wins-since = White wins, since Black is two steps away.
race-no-move-give = No move may give check in this race.

## release

release-cards-free-piece = Cards that free a piece
release-throws-free-piece = Throws that free a piece
release-they-must-held = They must be held at once
release-after-free-move = After a free move, <click> any card to discard it.
release-move-piece-came = Move a piece that came up, or one that wears the wings of a free piece.
release-move-piece-whose = Move a piece whose card you hold, or one that wears the wings of a free piece.
release-once-hold-pieces = Once you hold { $after } of a piece's cards at the same time, it moves without cards for good.
release-once-had-pieces = Once you have had { $after } of a piece's cards, it moves without cards for good.
release-once-piece-come = Once a piece has come up { $after } times for you, it may move whatever you throw.
release = Release
release-then-wears-badge = {" "}It then wears a badge with wings.
release-every-such-card-dealt = Every such card dealt or drawn so far counts, and jokers do not.
release-only-cards-hand = Only the cards in your hand count, and jokers do not.
release-only-see-count = Only you see the count so far. After a free move, discard any card and draw.
release-every-such-card = Every such card that you have turned up counts, and jokers do not.
release-solans-released-pieces = Solans released pieces with cards; doing so with dice is our extension.

## repetition

repetition-times-before-a-claim = Times before a claim
repetition-times-end-game = Times that end the game
repetition-game-drawn-when = The game is drawn when the same position has come up { $draw } times.
repetition-times-player-claim = {" "}At { $claim } times a player may claim the draw.
repetition-repetition = Repetition

## revolution

revolution-the-was-a-spy = The { $piece } was a spy
revolution-white-piece-been = <Click> the white piece that has been your spy all along.
unmask-the-spy = Unmask the spy
revolution-move-pawn-then = Move a pawn, and then name your spy.
revolution-unmask-piece-spy = Unmask this piece as your spy
revolution-pawn-goes-two = A pawn goes two squares at most
revolution-pawns-spy = The pawns have a spy
revolution-spy-becomes-pawn = The spy becomes a pawn
revolution-wrights-advice-on-revolution = Wright's advice on Revolution
revolution-nobles-want-rook = The nobles want a rook or the queen behind the pawns, even at the cost of a bishop.
revolution-they-must-always = They must always be able to capture their own queen, in case she is the spy. The pawns can attack her, so that she leaves her guard whether she takes or retreats.
revolution-they-give-check = Or they give check and name her at once, so that there is no time to take her.
revolution-last-rank-rook = From the last rank, the rook takes pawns from behind.
revolution-pawns-first-move = A pawn's first move is one or two squares, and every later one is one.
revolution-pawn-rank-advances = A pawn on rank 8 advances up to three squares, and one on rank 7 up to two.
revolution-once-game-straight = {" "}Once a game, straight after moving a pawn, Black may name any white piece but the king as a spy. It turns { $remark } where it stands.
revolution-into-a-black-pawn = into a black pawn
revolution-black = black
revolution-stalemate-either-side = , and by stalemate of either side
revolution-white-nobles-no = White has the nobles and no pawns. Black has sixteen pawns and no king. { $steps }{ $spy } White wins when Black has nothing left{ $stalemate }.
the-revolution = The revolution
revolution-pawn-run-back = A pawn may run from the back rank, over empty squares.
revolution-promoted-pieces-spy = Promoted pieces and the spy count as Black's. Whatever else would be a draw is White's win too.
revolution-spy-rank-stuck = A spy on rank 1 is stuck there, and is not promoted.
revolution-only-pawns-first = Only a pawn's first move may be two squares.

## roaming-pawns

roaming-pawns-roaming-pawns-are-promoted = Roaming pawns are promoted
roaming-pawns = Roaming pawns
roaming-pawns-pawn-steps-one = A pawn steps one square in any direction. It may step two forward from its first or second rank at any time.
roaming-pawns-any-pawn-attacks = Any pawn that attacks the crossed square may then take it en passant.
roaming-pawns-pawns-are-never-promoted = Pawns are never promoted.
roaming-pawns-captures-all-four = It captures on all four diagonals.
roaming-pawns-diagonal-step-onto = A diagonal step onto the crossed square always captures, and any other never does.

## rounds

ruled-rounds-running = Ruled rounds running
free-rounds-running = Free rounds running
rounds-the-first-round-is = The first round is
rounds-ruled = Ruled
rounds-free = Free
free-again = Free again
ruled-again = Ruled again
rounds-next-round = next round
rounds-in-left-rounds = in { $left } rounds
one-round = one round
rounds-count-rounds = { $count } rounds
rounds-rounds-ruled-by-ruler = { $rounds } ruled by { $ruler }
rounds-which-any-piece = { $rounds } in which any piece may move
rounds-ruled-and-free-rounds = Ruled and free rounds
rounds-round-turn-each = A round is a turn for each player. Play { $first }, then { $second }, and so on.

## shuffle

shuffle-first-rank-being = The first rank is being shuffled.
start-position = Start position
shuffle-no-number = no. { $number }
the-shuffle = The shuffle
shuffle-before-play-first = Before play, the first rank is shuffled, alike for both sides. The bishops stand on unlike squares, and the king between the rooks, which leaves 960 ways.
one-of-the = One of the 960.
shuffle-position-give-yourself = A position that you give yourself is played as it stands.

## suicide

suicide-can-capture-must = You can capture, so you must.
suicide-must-capture-follow = You must capture: follow an arrow.
suicide-point-out-a-capture = Point out a capture
suicide-move-opponent-can = Move. If your opponent can then capture, they will have to.
suicide-capture-must-pointed = A capture must be pointed out
suicide-whoever-loses-every = Whoever loses every piece wins. The king is an ordinary piece, and there is no check. A capture is compulsory once the opponent points it out.
suicide = Suicide
suicide-black-must-take = Black must take the queen, and White wins.
suicide-pawn-become-king = A pawn may become a king.
suicide-player-no-move = A player with no move wins.
suicide-point-end-own = You point as you end your own move, and your opponent may answer with any capture.
suicide-table-points-out = The table points out every capture, so a player who can capture must.

## third-rank

third-rank-each-player-picks = Each player picks which pawns start up
third-rank-each-pawn-start = <Click> each pawn that is to start one rank up, and then say so.
third-rank-start-pawn-one = Start this pawn one rank up
third-rank-before-play-each = Before play, each player in turn moves any pawns that they like one rank up.
third-rank-pawns-start-one = The pawns start one rank up, so that the officers can move at once.
a-quick-start = A quick start

## three-check

checks-that-win = Checks that win
three-check-given-of-goal = { $given } of { $goal }
whites-checks = White's checks
blacks-checks = Black's checks
three-check-check-number-of-checks = Check { $number } of { $checks }
given-check = given check
attacked-the-king = attacked the king
once = once
three-check-count-times = { $count } times
counting-checks = Counting checks
three-check-also-win-once = You also win once you have { $deed } { $times }. Two pieces that attack together count as one.
three-check-none-to-count = No move may give check in this game, so there are none to count.
three-check-only-two-bare = Only two bare kings are too few to win with.
three-check-attack-counts-stands = An attack counts if it stands as your turn ends.

## turn-up

turn-up-turn-up-top = Turn up the top card to see which piece moves.
turn-up-turn-turn-up = On your turn, turn up the top card of the pile and move the piece that it shows. If that piece is gone or cannot move, the turn is lost.
turn-up-not-piece-card = That is not the piece on the card.

## ruleset

ruleset-pawn-would-been = { $name }'s pawn on { $value } would have been promoted
ruleset-name-has-no-king = { $name } has no king
ruleset-name-has-value-kings = { $name } has { $value } kings
ruleset-check-but-move = { $name } is in check, but it is { $value }'s move
ruleset-more-pieces-than = { $name } has more pieces than fit on { $value } ranks
ruleset-pieces-pockets-game = it has pieces in pockets, and this game has no pockets
ruleset-king-cannot-pocket = a king cannot be in a pocket
ruleset-means-nothing-game = `{ $value }` means nothing in this game
