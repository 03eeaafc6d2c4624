### These are found by their English, which files and programs know them by.

## banner

the-last-trick = The last trick

## buttons

go-on = Go on

## seats

time = time

## bindings

put-back = Put back
hint = Hint
undo = Undo
redo = Redo
step-back = Step back
step-on = Step on
more = More
turn-the-table = Turn the table
slow-motion = Slow motion
paste-a-game = Paste a game
camera-back = Camera back
full-screen = Full screen
claim-a-seat = Claim a seat
flat-view = Flat view
side-panel = Side panel
pause = Pause
left-stick = Left stick
right-stick = Right stick

## rubber

a-second-game = a second game
the-limit-on-hands = the limit on hands

## listing

having-no-move = having no move

## search

repetition = repetition

## language

dutch = Dutch
spanish-or-italian = Spanish or Italian
french = French
german = German
english = English

## atomic

blowing-up-both-kings = blowing up both kings
blowing-up-the-king = blowing up the king
too-few-pieces-win = too few pieces to win

## battle

no-orders = no orders

## cards-or-dice

use-a-card = Use a card
use-the-dice = Use the dice

## checkmate

checkmate = checkmate
stalemate = stalemate

## chesseckers

huff = huff

## dead-material

too-few-pieces-give = too few pieces to give mate

## deploy

sets-out = sets out
setting-out-three-times = setting out three times with both kings attacked

## exchange

swaps = swaps

## go

leaving-king-nowhere-stand = leaving the king nowhere to stand

## hill

both-kings-reaching-hill = both kings reaching the hill
reaching-the-hill = reaching the hill

## horde

destroying-the-horde = destroying the horde

## king-capture

capturing-the-king = capturing the king
capture-both-kings = the capture of both kings
deadlock-neither-side-move = deadlock: neither side has a move

## move-limit

lack-of-progress = lack of progress

## orders

order = (order)

## race

a-dead-heat = a dead heat
winning-the-race = winning the race

## revolution

spy = spy
putting-down-the-revolution = putting down the revolution

## suicide

take = (take!)
losing-every-piece = losing every piece

## three-check

both-giving-their-last = both giving their last check
giving-the-last-check = giving the last check
three-check-too-few-pieces = too few pieces to give check

## record

resignation = resignation
agreement = agreement
decision = decision

## contests

winning-both-games = winning both games
one-game-each = one game each
winning-at-chess = winning at chess, with checkers drawn
winning-at-checkers = winning at checkers, with chess drawn
halving-both-games = halving both games

## games

game-chess = Chess
game-chess-summary = The game as everyone knows it.
game-chess960 = Chess960
game-chess960-summary = The first rank is shuffled, so no opening can be learnt.
game-atomic = Atomic
game-atomic-summary = Every capture blows up the pieces around it.
game-hill = King of the Hill
game-hill-summary = Walk your king to the middle, and you win.
game-three-check = Three-check
game-three-check-summary = The third check wins.
game-racing-kings = Racing Kings
game-racing-kings-summary = Race your king to the far rank. Nobody may give check.
game-horde = Horde
game-horde-summary = Thirty-six pawns against an army.
game-crazyhouse = Crazyhouse
game-crazyhouse-summary = What you capture, you may drop back as your own.
game-marseillais = Marseillais
game-marseillais-summary = Two moves a turn, unless the first gives check.
game-nightriders = Nightriders
game-nightriders-summary = A knight's leap may be repeated in a line.
game-heraldic = Heraldic chess
game-heraldic-summary = What all games with cards or dice share: no check, and the king is captured.
game-dice-d20 = The Icosahedron
game-dice-d20-summary = One die of twenty faces says what moves.
game-dice-2d8 = Two Octahedra
game-dice-2d8-summary = Throw an officer and a pawn. Move either.
game-dice-2d12 = Two Dodecahedra
game-dice-2d12-summary = An officer or a pawn, with many jokers.
game-dice-3d6 = Three Cubes
game-dice-3d6-summary = Three pieces come up. Choose one.
game-dice-2d8-both = Marseillais Octahedra
game-dice-2d8-both-summary = The officer and the pawn both move, in the order you like.
game-dice-2d12-both = Marseillais Dodecahedra
game-dice-2d12-both-summary = Two moves a turn, and a joker moves any piece.
game-dice-3d6-all = Marseillais Cubes
game-dice-3d6-all-summary = All three pieces that come up move, in the order you like.
game-dice-3d6-two = Two of Three Cubes
game-dice-3d6-two-summary = Two of the three pieces that come up move.
game-any-dice = Heraldic dice
game-any-dice-summary = What the games share that may be played with any set of dice.
game-dice-combat = Combat by Dice
game-dice-combat-summary = Move freely. Only what came up may capture.
game-dice-release = Release by Dice
game-dice-release-summary = A piece that comes up twice is free for good.
game-dice-plain = Plain Dice
game-dice-plain-summary = A face stands for any piece of its kind.
game-cards-draw = The Top Card
game-cards-draw-summary = Turn up a card, and move the piece on it.
game-cards-hand = The Hidden Hand
game-cards-hand-summary = Play a card to move its piece, and bluff.
game-cards-twice = Twice a Card
game-cards-twice-summary = Each card is good for two moves.
game-cards-run-out = Running Out
game-cards-run-out-summary = Draw nothing until every card is used.
game-cards-twice-run-out = Twice and Running Out
game-cards-twice-run-out-summary = Use every card twice before you draw a new hand.
game-cards-exchange = Exchange
game-cards-exchange-summary = Several cards may be swapped at once.
game-cards-deploy = Deployment
game-cards-deploy-summary = See your cards, then set out your own army.
game-cards-deploy-secret = Secret Deployment
game-cards-deploy-secret-summary = See your cards, then set out behind a screen.
game-cards-combat = Combat by Cards
game-cards-combat-summary = Move freely, but a capture needs a card.
game-cards-release = Release by Cards
game-cards-release-summary = Two of its cards set a piece free for good.
game-cards-plain = Plain Cards
game-cards-plain-summary = A card stands for any piece of its kind.
game-mixed-free-rounds = Free Rounds
game-mixed-free-rounds-summary = After four ruled rounds comes a free one.
game-mixed-ruled-rounds = Ruled Rounds
game-mixed-ruled-rounds-summary = Free play, and now and then a ruled round.
game-mixed-chance = Ruled by Chance
game-mixed-chance-summary = A plain die says whether your turn is ruled.
game-mixed-orders = Orders
game-mixed-orders-summary = Spend an order, and the other's turn is ruled.
game-mixed-cards-and-dice = Cards and Dice
game-mixed-cards-and-dice-summary = Each turn, trust your hand or trust a throw.
game-third-rank = Third Rank
game-third-rank-summary = The pawns start one rank up.
game-free-setup = Free Set-up
game-free-setup-summary = The players set out their own pieces.
game-battler = Battler
game-battler-summary = The king moves as a queen.
game-manoeuvring-bishops = Manoeuvring Bishops
game-manoeuvring-bishops-summary = A bishop may also step along a rank or file.
game-manoeuvring-rooks = Manoeuvring Rooks
game-manoeuvring-rooks-summary = A rook may also step diagonally.
game-diagonal-pawns = Diagonal Pawns
game-diagonal-pawns-summary = A pawn may also step diagonally forward.
game-roaming-pawns = Roaming Pawns
game-roaming-pawns-summary = A pawn steps in any direction.
game-light-cavalry = Light Cavalry
game-light-cavalry-summary = A knight may also slide like a queen.
game-cannibal = Cannibal
game-cannibal-summary = A piece turns into whatever it captures.
game-monster = Monster
game-monster-summary = A king and four pawns move twice a turn.
game-monster-white = White Monster
game-monster-white-summary = The colours are reversed, so the Monster starts.
game-monster-three = Three-pawn Monster
game-monster-three-summary = With one pawn fewer, the Monster can be beaten.
game-kamikaze = Kamikaze
game-kamikaze-summary = A capturing piece goes with its victim.
game-kamikaze-reprieve = Kamikaze with a Reprieve
game-kamikaze-reprieve-summary = Once a game, a capturing piece may survive.
game-revolution = Revolution
game-revolution-summary = Sixteen pawns and a spy fight the nobles.
game-revolution-short-step = Short Steps
game-revolution-short-step-summary = A pawn goes two squares at most, and only once.
game-revolution-pawn-spy = Pawn Spy
game-revolution-pawn-spy-summary = The spy turns out to be a mere pawn.
game-revolution-no-spy = No Spy
game-revolution-no-spy-summary = The pawns must do it alone.
game-rabid = Rabid
game-rabid-summary = A captured piece falls sick, and plays on.
game-obstacle = Obstacle
game-obstacle-summary = Captured pieces stay behind as stones.
game-blitz = Blitz
game-blitz-summary = Secret orders, all carried out at once.
game-all-knight = All-knight
game-all-knight-summary = Every pawn also jumps like a knight.
game-revelation = Revelation
game-revelation-summary = Set out your army behind a screen.
game-go = Go
game-go-summary = Put your pieces anywhere, one by one.
game-go-moving = Go with Moves
game-go-moving-summary = Once your king is down, move or place.
game-corner = Corner
game-corner-summary = The armies meet along the diagonal.
game-suicide = Suicide
game-suicide-summary = Lose every piece, and you win.
game-giveaway = Giveaway
game-giveaway-summary = Lose every piece, and you win. Other programs play it with castling.
game-suicide-pointed = Pointed Suicide
game-suicide-pointed-summary = A capture is forced only once it is pointed out.
game-chesseckers = Chesseckers
game-chesseckers-summary = Chess and checkers at once, a point for each.
game-chesseckers-called = Called Chesseckers
game-chesseckers-called-summary = Your opponent names the game for each move.
game-chesseckers-full-board = Full-board Chesseckers
game-chesseckers-full-board-summary = When chess is over, every piece plays on.
game-bridge = Bridge
game-bridge-summary = Rubber bridge as it is played today.
game-double-decker = Double Decker
game-double-decker-summary = Two packs, two hands each, and twins that tie.
game-kwai = Bridge on the River Kwai
game-kwai-summary = A new partner every hand, and a score of your own.
game-kwai-five = Kwai for five
game-kwai-five-summary = Five players, and one sits out each hand.
game-suspension = Suspension
game-suspension-summary = After the auction, everyone passes a card to the right.
game-suspension-two = Two-card Suspension
game-suspension-two-summary = After the auction, everyone passes two cards.
game-suspension-both-ways = Two-way Suspension
game-suspension-both-ways-summary = After the auction, everyone passes to the right and to the left.
game-suspension-rotating = Rotating Suspension
game-suspension-rotating-summary = The pass goes right, then left, then to partner.
game-suspension-partner = Partner Suspension
game-suspension-partner-summary = After the auction, everyone passes to their partner.
game-suspension-pool = Pool Suspension
game-suspension-pool-summary = The passed cards are shuffled together and dealt back.

## families

family-the-classics = The classics
family-invented-pieces = Invented pieces
family-heraldic-cards = Heraldic cards
family-mixed-forms = Mixed forms
family-quick-starts = Quick starts
family-stronger-pieces = Stronger pieces
family-wrights-chess = Wright's chess
family-wrights-bridge = Wright's bridge

## rules

rule-castling = Castling
rule-en-passant = En passant
rule-repetition = Repetition
rule-move-limit = Move limit
rule-dead-material = Dead material
rule-checkmate = Checkmate
rule-king-capture = King capture
rule-moves = Moves
rule-all-knight = All knight
rule-diagonal-pawns = Diagonal pawns
rule-roaming-pawns = Roaming pawns
rule-manoeuvring-bishops = Manoeuvring bishops
rule-manoeuvring-rooks = Manoeuvring rooks
rule-light-cavalry = Light cavalry
rule-deploy = Deploy
rule-third-rank = Third rank
rule-shuffle = Shuffle
rule-called = Called
rule-pack = Pack
rule-turn-up = Turn up
rule-hand = Hand
rule-dice = Dice
rule-plain = Plain
rule-rounds = Rounds
rule-plain-die = Plain die
rule-combat = Combat
rule-release = Release
rule-cards-or-dice = Cards or dice
rule-three-check = Three check
rule-hill = Hill
rule-race = Race
rule-rubber = Rubber
rule-double-decker = Double decker
rule-kwai = Kwai
