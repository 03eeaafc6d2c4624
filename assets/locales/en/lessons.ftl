### Lessons and puzzles, whose moves are in `lessons.ron`. Each step tells the learner what to do next,
### and the moral is shown at the end. Squares such as g3 stay as they are.

## The Hidden Hand

lesson-cards-hand-title = The Hidden Hand
lesson-cards-hand-step-1 = Only a piece whose card you hold may move. Black's queen is aiming at your king, so put the g-pawn in the way: <click> it, and then g3.
lesson-cards-hand-step-2 = Black had no card for the queen! Nor have you another for that pawn, but a joker stands for any piece. Take the queen with the pawn on g3, and agree to spend it.
lesson-cards-hand-moral = There is no check: a threat is only as good as the cards behind it. Capture the king to win.

## The Top Card

lesson-cards-draw-title = The Top Card
lesson-cards-draw-step-1 = Turn up the top card. It says which piece must move.
lesson-cards-draw-step-2 = The red rook is shut in, so your turn is lost. When Black has played, turn up another.
lesson-cards-draw-step-3 = A joker stands for any piece. Move the queen to h5, where she aims at the king.
lesson-cards-draw-step-4 = Black's card was no help. Turn up yours.
lesson-cards-draw-step-5 = The queen! Capture the king.
lesson-cards-draw-moral = There is no check, and no choice of piece. Open lines early, so that fewer turns are lost.

## Deployment

lesson-cards-deploy-title = Deployment
lesson-cards-deploy-step-1 = You have seen your cards, and now set out your army. <Click> your king in the rack, and then g1.
lesson-cards-deploy-step-2 = You hold the queen's card, so put her where she can use it: on e4.
lesson-cards-deploy-step-3 = Play begins, and the queen's card moves her. Step up to e5.
lesson-cards-deploy-step-4 = Black had no card for the king, and lost the turn. You have drawn the queen again: capture him.
lesson-cards-deploy-moral = Set out to suit your hand: the pieces whose cards you hold belong in front.

## Combat by Cards

lesson-cards-combat-title = Combat by Cards
lesson-cards-combat-step-1 = A quiet move needs no card. Bring your knight to c3.
lesson-cards-combat-step-2 = A capture costs the capturing piece's card, or a joker. You hold the gold pawn's: take on d5.
lesson-cards-combat-moral = Anything may move, but only your cards can strike. The other side does not know which those are.

## Release by Cards

lesson-cards-release-title = Release by Cards
lesson-cards-release-step-1 = You hold two cards of the blue knight, and that sets it free. Move it to c3.
lesson-cards-release-step-2 = A free piece spends no card of its own, but any other. Give up the red rook's.
lesson-cards-release-moral = Collect a piece's cards, and it moves whenever you like. Only you see the count.

## Plain Cards

lesson-cards-plain-title = Plain Cards
lesson-cards-plain-step-1 = Here a card stands for any piece of its kind. Your one pawn's card is red, but will move the pawn on e2: play it to e4.
lesson-cards-plain-step-2 = A knight's card moves either knight. Bring the one on g1 to f3.
lesson-cards-plain-moral = Colours do not matter, so fewer turns are lost. A joker still moves anything.

## Two Dodecahedra

lesson-dice-2d12-title = Two Dodecahedra
lesson-dice-2d12-step-1 = Throw the dice. One names a piece of the back rank, and the other a pawn.
lesson-dice-2d12-step-2 = You may move either. The red rook is shut in, so move the purple pawn: <click> it, and then d3.
lesson-dice-2d12-step-3 = Black threw a rook that is shut in and a pawn that is blocked, and so lost the turn. Throw again.
lesson-dice-2d12-step-4 = A joker stands for any piece. Move the queen to h5, where she aims at the king.
lesson-dice-2d12-step-5 = In this game a king need not answer an attack, and Black's dice were no help. Throw again.
lesson-dice-2d12-step-6 = The queen! Capture the king.
lesson-dice-2d12-moral = The dice say who may move, a joker lets you choose, and capturing the king wins.

## The Icosahedron

lesson-dice-d20-title = The Icosahedron
lesson-dice-d20-step-1 = Throw the die. Sixteen of its faces each name one piece, and four are jokers.
lesson-dice-d20-step-2 = The red rook is shut in, so your turn is lost. When Black has played, throw again.
lesson-dice-d20-step-3 = A joker stands for any piece. Move the queen to h5, where she aims at the king.
lesson-dice-d20-step-4 = Now Black has lost a turn, to a bishop that is shut in. Throw again.
lesson-dice-d20-step-5 = The queen! Capture the king.
lesson-dice-d20-moral = With one die many turns are lost, so open lines early. There is no check: capture the king to win.

## Three Cubes

lesson-dice-3d6-title = Three Cubes
lesson-dice-3d6-step-1 = Throw the dice. Each cube names a piece from its own part of the board.
lesson-dice-3d6-step-2 = Choose one of the three. Move the queen to h5, where she aims at the king.
lesson-dice-3d6-step-3 = Black has not blocked her. Throw again.
lesson-dice-3d6-step-4 = The middle cube has jokers, which stand for any piece. Capture the king.
lesson-dice-3d6-moral = Three choices make lost turns rare. There is no check: capture the king to win.

## Combat by Dice

lesson-dice-combat-title = Combat by Dice
lesson-dice-combat-step-1 = Throw the die. Here it says only which piece may capture.
lesson-dice-combat-step-2 = The green bishop has nothing to take, but any piece may move quietly. Bring the knight to c3.
lesson-dice-combat-step-3 = Throw again.
lesson-dice-combat-step-4 = The gold pawn may strike. Take on d5.
lesson-dice-combat-moral = No turn is lost, but a threat bites only when its piece or a joker comes up.

## Release by Dice

lesson-dice-release-title = Release by Dice
lesson-dice-release-step-1 = The blue knight has come up once already, as its tag shows. Throw the dice.
lesson-dice-release-step-2 = Twice! That sets it free for good. Move it to c3.
lesson-dice-release-step-3 = Throw again.
lesson-dice-release-step-4 = The knight did not come up, but a free piece need not. Move it to e4.
lesson-dice-release-moral = The game begins as luck and ends as chess, as more pieces earn their wings.

## Plain Dice

lesson-dice-plain-title = Plain Dice
lesson-dice-plain-step-1 = Throw the dice. Here only the kind of piece counts, and not its colour.
lesson-dice-plain-step-2 = A knight and a pawn: either knight may move, or any pawn. Bring the one on g1 to f3.
lesson-dice-plain-moral = A turn is seldom lost, since some pawn can nearly always move.

## Two Octahedra

lesson-dice-2d8-title = Two Octahedra
lesson-dice-2d8-step-1 = Throw the dice. One names an officer, and the other a pawn.
lesson-dice-2d8-step-2 = You may move either, and with neither able to move you would lose the turn. Move the queen to h5, where she aims at the king.
lesson-dice-2d8-step-3 = Black's dice named nothing that could help. Throw again.
lesson-dice-2d8-step-4 = The queen again! Capture the king.
lesson-dice-2d8-moral = There is no check. The dice say who may move, and the game is won by capturing the king.

## Free Rounds

lesson-mixed-free-rounds-title = Free Rounds
lesson-mixed-free-rounds-step-1 = This is the fourth ruled round, so you need a card. You hold the blue knight's: bring it to c3.
lesson-mixed-free-rounds-step-2 = The fifth round is free: any piece may move, with no card. Castle: <click> the king, and then g1.
lesson-mixed-free-rounds-moral = Black was free too. Before a free round, see that nothing of yours is hanging.

## Ruled Rounds

lesson-mixed-ruled-rounds-title = Ruled Rounds
lesson-mixed-ruled-rounds-step-1 = This is the last of four free rounds. Move as in chess: send the knight to g5.
lesson-mixed-ruled-rounds-step-2 = Every fifth round is ruled by the dice. Throw them.
lesson-mixed-ruled-rounds-step-3 = The red rook is shut in, so it must be the gold pawn. Take on d5.
lesson-mixed-ruled-rounds-moral = Strike when the other side is about to be ruled: the answer may not come up.

## Ruled by Chance

lesson-mixed-chance-title = Ruled by Chance
lesson-mixed-chance-step-1 = Throw the plain die. It says whether this turn is free, or ruled by your cards.
lesson-mixed-chance-step-2 = A high number: you are free. Move any piece, such as the pawn on c2 to c4.
lesson-mixed-chance-step-3 = Black threw low, and needed a card. Throw again.
lesson-mixed-chance-step-4 = Now you are ruled. You hold the blue knight's card: bring it to c3.
lesson-mixed-chance-moral = Half your turns are chess, and half are cards. A ruled turn with no card to play is lost.

## Orders

lesson-mixed-orders-title = Orders
lesson-mixed-orders-step-1 = You move freely, and hold a few orders. Press the order's button at the top, and then move the queen to h5.
lesson-mixed-orders-step-2 = Your order made Black throw, and nothing came up that could block her. Capture the king.
lesson-mixed-orders-moral = An order rules the other side's next turn. Save yours for a threat that has few answers.

## Cards and Dice

lesson-mixed-cards-and-dice-title = Cards and Dice
lesson-mixed-cards-and-dice-step-1 = Each turn you choose. You hold the queen's card, so press the button for a card.
lesson-mixed-cards-and-dice-step-2 = Move the queen to h5, where she aims at the king.
lesson-mixed-cards-and-dice-step-3 = You have no other card for her. Press the button for the dice.
lesson-mixed-cards-and-dice-step-4 = Throw them.
lesson-mixed-cards-and-dice-step-5 = The queen! Capture the king.
lesson-mixed-cards-and-dice-moral = Cards are sure, and dice are a second chance. You must choose before you throw.

## Chess

lesson-chess-title = Chess
lesson-chess-step-1 = <Click> a piece to see where it may go, and then <click> a square. Bring the queen to h5.
lesson-chess-step-2 = Queen and bishop both aim at f7. Take that pawn with the queen, and the king has no way out.
lesson-chess-moral = Checkmate. Every other game on the board is this one with a twist.

## Chess960

lesson-chess960-title = Chess960
lesson-chess960-step-1 = The first rank has been shuffled. To castle, put the king on a rook: <click> him, and then the rook on g1.
lesson-chess960-step-2 = They end where they would in chess. Now bring the knight out of its corner, to g3.
lesson-chess960-moral = Every game begins from another of 960 positions, so look before you play by habit.

## Atomic

lesson-atomic-title = Atomic
lesson-atomic-step-1 = A capture blows up the captor, its victim, and all but the pawns around. Bring the knight to g5.
lesson-atomic-step-2 = Take the pawn on f7. Black's king stands next to it.
lesson-atomic-moral = You need no mate: a blast beside the king wins. Keep enemies from taking what stands next to yours.

## King of the Hill

lesson-hill-title = King of the Hill
lesson-hill-step-1 = You are a rook down, but the four marked squares win for a king. Step up to d3.
lesson-hill-step-2 = Check, but the rook guards only one half of the hill. Climb to e4.
lesson-hill-moral = As the board empties, each king is a runner. Guard all four squares.

## Three-check

lesson-three-check-title = Three-check
lesson-three-check-step-1 = Every check counts, whatever it costs. Take the pawn on f7 with the bishop.
lesson-three-check-step-2 = One. Now give up the knight as well: take on e5.
lesson-three-check-step-3 = Two. The queen gives the third, from h5.
lesson-three-check-moral = Three checks win, so an open king is worse than a lost piece.

## Racing Kings

lesson-racing-kings-title = Racing Kings
lesson-racing-kings-step-1 = The first king on the marked rank wins, but Black draws by following at once. A king may not cross a rook's line: put yours on a8.
lesson-racing-kings-step-2 = Now the finish is closed to Black. Run, to g7.
lesson-racing-kings-step-3 = And home: to g8.
lesson-racing-kings-moral = Nobody may give check, so pieces are fences. Block the other king before you run.

## Horde

lesson-horde-title = Horde
lesson-horde-step-1 = You have only pawns, and no king. Even those on the first rank may go two squares: play d1 to d3.
lesson-horde-step-2 = Pawns that guard each other are a wall. Push the one on f6.
lesson-horde-step-3 = Make a queen.
lesson-horde-moral = The horde wins by mate, and Black by taking every pawn. Keep them close, and keep rooks from getting behind them.

## Crazyhouse

lesson-crazyhouse-title = Crazyhouse
lesson-crazyhouse-step-1 = Take the knight with your pawn. It changes sides, and goes into your pocket.
lesson-crazyhouse-step-2 = In place of a move, you may drop it on any empty square. <Click> it, in front of the board, and then f7.
lesson-crazyhouse-moral = Nothing leaves the game, so every trade arms the other side. Leave no holes beside your king.

## Marseillais

lesson-marseillais-title = Marseillais
lesson-marseillais-step-1 = A turn is two moves, so a guard is no protection. Take the knight.
lesson-marseillais-step-2 = Now get away with the second, to b5.
lesson-marseillais-step-3 = A check ends the turn, and must be answered by one move. Play the rook to b8.
lesson-marseillais-moral = Whatever can be reached in two moves is in danger. A check is the only way to slow the other side.

## Monster

lesson-monster-title = Monster
lesson-monster-step-1 = You are the Monster, and move twice in every turn. First take the rook with your pawn.
lesson-monster-step-2 = Now your second move: bring the king to f6. Two steps from the other king, he gives check himself.
lesson-monster-moral = Two moves a turn make a king and a few pawns a match for a whole army.

## Cannibal

lesson-cannibal-title = Cannibal
lesson-cannibal-step-1 = A piece that captures turns into what it captured. Take the queen with your pawn.
lesson-cannibal-step-2 = Your pawn is a queen now. Move her to d8, and mate.
lesson-cannibal-moral = You are what you eat, so a queen that takes a pawn becomes a pawn.

## Kamikaze

lesson-kamikaze-title = Kamikaze
lesson-kamikaze-step-1 = A piece that captures leaves the board with its victim. Give your pawn for the queen.
lesson-kamikaze-step-2 = Both are gone. Now trade rooks: take the one on d8.
lesson-kamikaze-moral = Every capture is a trade, so strike with your cheapest piece. Only a king captures and lives.

## Revolution

lesson-revolution-title = Revolution
lesson-revolution-step-1 = You lead the pawns. From the back rank one may rush three squares: move the one on b8 to b5.
lesson-revolution-step-2 = Once a game you may unmask a spy. Press the spy's button at the top, move the pawn on c8 to c5, and the queen will change sides.
lesson-revolution-moral = The pawns win by mate. The nobles must take every last one of them.

## Rabid

lesson-rabid-title = Rabid
lesson-rabid-step-1 = A capture is only a bite. Bite the rook with your pawn.
lesson-rabid-step-2 = The rook is sick, but could play on for two more turns. A second bite kills it at once: bring your rook to d5.
lesson-rabid-moral = A sick piece has three turns to take revenge, unless a friend comes at once to cure it.

## Obstacle

lesson-obstacle-title = Obstacle
lesson-obstacle-step-1 = A captured piece turns to stone where it stood. Take the bishop with your knight.
lesson-obstacle-step-2 = Now move the knight to f4. That would lose your queen to the rook, but for the stone.
lesson-obstacle-moral = A piece may stop on a stone, but no line runs through one. The forest grows with every capture.

## Blitz

lesson-blitz-title = Blitz
lesson-blitz-step-1 = Both sides give their orders in secret, as many as they like. Order your pawn to e4.
lesson-blitz-step-2 = Black's knight may want that square too. Back the pawn up: <click> the bishop, and then e4.
lesson-blitz-step-3 = Now send your orders, with the gold button.
lesson-blitz-moral = Pawn and bishop made 4 against the knight's 3, so the square is yours.

## All-knight

lesson-all-knight-title = All-knight
lesson-all-knight-step-1 = Every pawn can also leap like a knight. Jump to c7, to attack both king and rook.
lesson-all-knight-step-2 = Now leap onto the rook, and choose a queen.
lesson-all-knight-moral = A pawn is a knight as well, and is promoted however it reaches the last rank.

## Revelation

lesson-revelation-title = Revelation
lesson-revelation-step-1 = Behind the screen, you set out your army on your own four ranks. <Click> your king in the rack, and then g1.
lesson-revelation-step-2 = Put the rook on e4. Who knows what stands on that file?
lesson-revelation-step-3 = Say that you are ready, with the gold button.
lesson-revelation-moral = The screen is lifted, and chess begins. A king that stands attacked moves first.

## Go

lesson-go-title = Go
lesson-go-step-1 = The board starts empty, and you take turns to put a piece down. <Click> your king in the rack, and then f7.
lesson-go-step-2 = Black's king is in the corner. Put your queen on h5.
lesson-go-moral = A piece may go on any empty square, so keep your king in hand until he has guards.

## Corner

lesson-corner-title = Corner
lesson-corner-step-1 = The armies start in opposite corners, so a pawn walks along the diagonal, toward a8. The knight is in its way. Bring your king to g2.
lesson-corner-step-2 = The way is clear. Step to b5.
lesson-corner-step-3 = The marked squares along the far edges promote. Step to a6, and choose a queen.
lesson-corner-moral = Pawns move on the diagonal and capture straight: chess, turned by half a corner.

## Suicide

lesson-suicide-title = Suicide
lesson-suicide-step-1 = Whoever loses every piece wins, and a player who can capture must. Walk your king onto the rook's file, to a2.
lesson-suicide-moral = You have nothing left, so you have won. The king is a piece like any other.

## Chesseckers

lesson-chesseckers-title = Chesseckers
lesson-chesseckers-step-1 = Any piece on a dark square is also a checker. Jump the pawn and the knight with your rook: <click> it, then e5, then g7.
lesson-chesseckers-moral = Each turn is a chess move or a checker move, and each game is worth a point.

## Bridge

lesson-bridge-title = Bridge
lesson-bridge-step-1 = All four play a card, and the best wins that trick. First you bid for how many of the 13 you and North will win: six more than you say. You hold good cards, so call 1NT, seven tricks with no trumps.
lesson-bridge-step-2 = A bid in a suit would make it trumps, which beat all other suits. Your partner has raised to 3NT, nine tricks, and that is enough. Pass.
lesson-bridge-step-3 = You bid first, so you are the declarer, and play your partner's open hand too: the dummy. Everyone must follow the suit that West has led. Play dummy's ♥3.
lesson-bridge-step-4 = Now from your own hand. The highest heart wins the trick: play your ace.
lesson-bridge-moral = One trick of your nine. Making 3NT scores 100 points, which is a game, and two games win the match: the rubber.
## Chicago

lesson-chicago-title = Chicago
lesson-chicago-step-1 = There are only four deals, so take your chances. Your partner has long spades with the ace, and you have the rest. Bid 7♠.
lesson-chicago-moral = A game earns 300 at once, or 500 when vulnerable. Each deal says who is vulnerable, and the highest total after the fourth wins.

## IMP match

lesson-imp-match-title = IMP match
lesson-imp-match-step-1 = Your partner invites game, and four computers will hold these cards at another table. Missing a vulnerable game that they make costs 10 IMPs, and failing in one costs only 6. Bid 4♠.
lesson-imp-match-moral = Only the difference between the two tables counts, so poor cards can win as well as good ones.

## Double Decker

lesson-double-decker-title = Double Decker
lesson-double-decker-step-1 = There are two packs, so every card has a twin. East has played an ace of spades. Play yours.
lesson-double-decker-step-2 = The twins tie, the trick stays on the table, and West has led again. Win this one with your ace, and take both.
lesson-double-decker-moral = Twins leave a trick for the next winner. In a whole game you also choose which of two piles to play first.

## Bridge on the River Kwai

lesson-kwai-title = Bridge on the River Kwai
lesson-kwai-step-1 = Everyone has a score of their own. With your cards 4♠ would be easy, but it would be your partner Amber's second game, and win Amber the rubber. Let Amber down: pass.
lesson-kwai-moral = Partners change after every hand, and only your own total counts. The score sheet says when you two want different things.

## Suspension

lesson-suspension-title = Suspension
lesson-suspension-step-1 = You have bid for all thirteen tricks, and hold one sure loser. But first everyone passes a card to the right. Give away the ♦5.
lesson-suspension-moral = Your loser is gone, but West has passed you another. Bid with the pass in mind.

## Puzzle: The exchange

puzzle-exchange-title = The exchange
puzzle-exchange-step-1 = In Cannibal, Black's bishop has eaten your queen, and is a queen itself. Find the best way to get yours back.
puzzle-exchange-moral = Whatever takes a queen becomes one, so take with the cheapest. You have lost only a pawn, and Black a bishop.

## Puzzle: The cure

puzzle-cure-title = The cure
puzzle-cure-step-1 = In Rabid, Black's knight has just bitten your rook. One move saves the rook and punishes the knight.
puzzle-cure-moral = Whoever captures second cures their own piece, so it is the first who loses one.

## Puzzle: The spy and the check

puzzle-spy-check-title = The spy and the check
puzzle-spy-check-step-1 = You lead the pawns in Revolution. If the queen turns spy, the rook just takes her. Switch the spy on, and find a move that leaves White no time for that.
puzzle-spy-check-step-2 = White had to answer the check. Now use your queen.
puzzle-spy-check-moral = Give check and name the spy in one turn: White cannot attend to both.

## Puzzle: The spy and the bait

puzzle-spy-bait-title = The spy and the bait
puzzle-spy-bait-step-1 = You lead the pawns in Revolution. The knight would take the queen if she turned spy, so keep that for later, and tempt her away first.
puzzle-spy-bait-step-2 = She has taken the bait, and nothing guards her now. Make her yours.
puzzle-spy-bait-moral = A pawn is a small price for luring the queen from her guard. The nobles must keep her guarded.

## For those who have never played

lesson-lines-title = Rook, bishop and queen
lesson-lines-step-1 = You are White. The rook goes in a straight line, as far as the way is clear. <Click> the rook in the corner, and then the square at the tip of the arrow.
lesson-lines-step-2 = To capture a piece, move onto its square. Take the black pawn with your rook.
lesson-lines-step-3 = The bishop goes slantwise, along squares of one colour. Take the black knight with it.
lesson-lines-step-4 = The queen is the strongest piece. She goes straight, like a rook: take the pawn.
lesson-lines-step-5 = She goes slantwise too, like a bishop. Bring her right up to the black king.
lesson-lines-moral = The king is attacked and has nowhere to go, so you have won. None of these three pieces can jump over another.

lesson-steps-title = Knight, pawn and king
lesson-steps-step-1 = The knight leaps in an L: two squares one way, and one to the side. It alone may jump over others. Jump over your pawns.
lesson-steps-step-2 = Another L takes the black pawn.
lesson-steps-step-3 = A pawn goes one square forward, and never back. On its first move it may go two: do that now.
lesson-steps-step-4 = A pawn captures differently: one square forward and slantwise. Take the black pawn.
lesson-steps-step-5 = The king goes one square in any direction. Step out of the corner.
lesson-steps-step-6 = A pawn that reaches the far side becomes any piece but a king. Push this one, and choose a queen.
lesson-steps-moral = Those are all six pieces. In any game, pick a piece up and the board shows where it may go.

lesson-check-title = Check and mate
lesson-check-step-1 = The bishop attacks your king: that is check. You must take the attacker, block it or step away. Step away.
lesson-check-step-2 = Black's king is shut in by his own pawns. Give check with your rook, on the far row.
lesson-check-moral = A check with no way out is checkmate, and wins. A player who cannot move and is not in check has a draw.

lesson-castling-title = Two special moves
lesson-castling-step-1 = If neither has moved, king and rook may castle. Move the king two squares toward the rook, which hops over him.
lesson-castling-step-2 = Black's pawn has run two squares, past yours. On this turn only, you may take it as if it had gone one.
lesson-castling-moral = That capture is called en passant. Castle early to keep your king safe, but never out of check or through it.

lesson-tricks-title = What a trick is
lesson-tricks-step-1 = A trick is one card from each player, and all must follow the first card's suit. You also play your partner's open cards: play the 3 of hearts.
lesson-tricks-step-2 = The highest card of that suit wins the trick, and the ace is highest. Beat the queen with your ace.
lesson-tricks-step-3 = Whoever wins a trick begins the next, with any card. Lead your 2 of spades.
lesson-tricks-step-4 = Your partner's tricks count as yours. Win this one with the king of spades.
lesson-tricks-moral = A hand has 13 tricks, and the contract says how many you need. With none of the suit, play any card: only a trump can then win.
