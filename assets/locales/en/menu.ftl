### The menu of games, and the dialogs that open over it.

## The menu's buttons. The first eight share two rows, so keep them short.

menu-lessons = Lessons
menu-past-games = Past games
menu-workshop = Workshop
menu-surprise = Surprise us
menu-dice-tray = Dice tray
menu-laboratory = Laboratory
settings = Settings
quit = Quit
menu-continue = Continue { $game }
menu-options = Options and mixes
menu-terms = Clocks, secrets and undo
menu-learn = Learn it in a minute
menu-read-rules = Read the rules
menu-play = Play

## The list of games, and what is said of the chosen one

menu-search-hint = Find a game
search-no-match = No game has those words.
menu-own-games = Your own games
menu-player-count = { $count } players
minutes-short = { $minutes } min
menu-inventors = Invented by { $inventors }.
menu-unplayable = This cannot be played: { $cause }.
menu-forced-win = This is no contest: { $winner } wins by force within the first turns.

## The first launch: three buttons, each with a line under it

welcome-title = Welcome to Diversions
welcome-introduction = Chess and bridge as Erik Olin Wright and Modest Solans imagined them. The table knows the rules, so you need not.
welcome-learn = Learn a game
welcome-learn-detail = One minute, step by step: chess in which dice say who moves.
welcome-play = Play the computer
welcome-play-detail = If you know chess: here a piece turns into whatever it captures.
welcome-roll = Roll some dice
welcome-roll-detail = A tray of them, to throw and to watch.
welcome-skip = See all the games

## Lessons

lessons-introduction = Each takes a minute: a prepared position, in which you make the game's special move.
lessons-puzzles = Wright's puzzles

## Options and mixes

options-heading = Options
options-reset = Back to the usual
options-as-usual = As usual
options-changed = Changed
# $question is like "where the pieces stand".
options-clash = It does not mix with this game: both decide { $question }.
# Two kinds of game that can be mixed in.
mix-twist = A twist
mix-chance = Dice or cards
mix-help = Choose as many as you like. A second press takes one out.
mix-is-in = in the mix
mix-last = Your last mix: { $mix }

## Who plays. $seat is like "White" or "North".

players-heading = Who plays
# What a screen reader calls the list of who may take a seat.
players-seat-label = { $seat } seat
players-name-hint = { $seat }'s name
players-gamepad-note = At the table, each gamepad can claim a seat.
players-luck-note = Luck decides much here: thinking longer than Computer { $skill } gains little.
players-allow-undo = Moves may be undone

## Clocks

clock-heading = Clock
clock-dialog-heading = Clocks
# A narrow button, beside "3 + 2" and "5 min".
clock-preset-none = None
clock-summary-unequal = The players have unequal times.
clock-summary-none = Take all the time you like.
clock-summary = { $minutes } minutes each, for the game.
clock-summary-with-increment = { $minutes } minutes each; a turn adds { $seconds } s.
# In the place of a seat's name, when all have the same time.
clock-every-seat = Each
clock-unequal = Unequal times
clock-off = No clock
clock-increment = a turn adds { $seconds } s
# What a screen reader calls the two steppers.
clock-time-label = { $seat } time
clock-increment-label = { $seat } increment

## How people at one screen keep their secrets

secrecy-heading = Secrets
secrecy-curtain = A curtain hides them
secrecy-open = Open hands
secrecy-solitaire = I play every side

## Past games

past-empty = Every game that you play is kept here.
past-unreadable = A game that cannot be opened
past-players = { $one } against { $other }
past-drawn = drawn
past-won = { $winners } won
past-just-now = just now
past-minutes-ago = { $minutes } minutes ago
past-hours-ago = { $hours } hours ago
past-days-ago = { $days } days ago
past-delete = Delete { $game }
past-delete-confirm = Delete for good
past-delete-cancel = Keep it
past-delete-failed = { $path } cannot be deleted: { $cause }.
past-drop-note = A saved game, a friend's variant, or a PGN, PBN or LIN file can be dropped on the window.
past-paste = Paste a game or a FEN
past-filter-hint = A game or a player
past-all = All
past-unfinished = Unfinished
past-finished = Finished
past-counting = Counting…
past-count = { $count ->
        [0] No game fits that.
        [one] One game, { $finished } finished
       *[other] { $count } games, { $finished } finished
    }
past-record = { $player }: { $won } won, { $drawn } drawn, { $lost } lost
past-open-file = Open a file…

## The laboratory, where the computer plays a game against itself

lab-title = The laboratory
# Three tabs, and then what each is for.
lab-tab-test = Test
lab-tab-by-level = By level
lab-tab-practise = Practise
lab-about-test =
    Is the game fair, and how long does it take?
    Let the computer play it many times, and see.
lab-about-by-level =
    A game may favour one side between beginners, and the other between
    good players. Let levels 1 to 4, from beginner to strong, each play it against itself.
lab-about-practise =
    The computer can get better at a mix, or at a game of your own.
    It keeps what it learns only if it then beats its old self.
# What a screen reader calls the list of levels for a seat.
lab-player-label = { $seat } player
lab-games = Games
lab-games-per-level = Games at each level
# Two narrow buttons, beside "20" and "100". Group the digits as your language does.
lab-games-thousand = 1,000
lab-games-ten-thousand = 10,000
lab-minutes = Minutes
lab-run = Run
cancel = Cancel
lab-watch = Watch a game
lab-earlier-runs = Earlier runs
# $shares is like "48–4–48%".
lab-run-summary = { $shares } of { $games } games
lab-progress = { $played } of { $games } games
lab-results-by-level = Results between equals
lab-level = Level { $level }
lab-results = Results, and the range that the true share is likely in
lab-seat-wins = { $seat } wins
# Labels the games that were drawn, in a chart.
lab-drawn = Drawn
# $unit is "rounds" or "hands".
lab-mean-length = Length: { $length } { $unit } on average

## The laboratory's verdict: the question, and then one answer

fairness-question = Is the game fair?
fairness-unequal-players = Only players of one level can tell.
fairness-too-early = It is too early to say.
fairness-fair = So far it seems so: no side is clearly ahead.
fairness-unfair = No: { $ahead } wins { $ahead_share } of games, and { $behind } { $behind_share }.
fairness-fair-at-every-level = So far it seems so, at every level.
fairness-unfair-at-every-level = No: it favours { $favoured }.
fairness-depends-on-level = That changes with the level. It favours { $favoured }.
# The $favoured of the two above is one or more of these.
fairness-side-at-levels = { $count ->
        [one] { $side } at level { $levels }
       *[other] { $side } at levels { $levels }
    }
fairness-neither-side = neither side

## The computer's practice

# Its three stages, on a progress bar.
practice-stage-learning = Practising
practice-stage-match = Playing its old self
practice-stage-done = Done
practice-match = The match
# The computer after its practice, and the games that it won and lost.
practice-new-self = New self
practice-won = Won
practice-lost = Lost
practice-close-warning = If you close the laboratory now, nothing is kept.
practice-no-gain = That is no clear gain, so it plays as before.
practice-gain-saved = It has become stronger, and keeps what it has learnt.
practice-gain-not-saved = It has become stronger, but only until you quit: { $cause }.
practice-overtaken = another practice of this game was kept meanwhile, so this one is not; practise again to build on that one

## The workshop, where a player makes a game

workshop-title = The workshop
workshop-default-name = { $game }, my way
workshop-default-summary = Made in the workshop, from { $game }.
workshop-name-hint = Its name
rules = Rules
workshop-rule-book = As the rule book will say
workshop-tab-start = The start
workshop-tab-moves = The moves
workshop-valid = These rules fit together.
workshop-name-taken = You have a game of this name. Replace it, or give this one another name.
workshop-not-saved = It was not saved: { $cause }.
workshop-play = Play it
save = Save
replace = Replace
import = Import…
export = Export…
workshop-white-begins = White begins
workshop-black-begins = Black begins
copy-fen = Copy FEN
paste-fen = Paste FEN
workshop-board-help = Pick a piece, and click a square. A second click clears it.

## The workshop's groups of rules

workshop-group-endings = How it ends
workshop-group-captures = Captures
workshop-group-movement = How pieces move
workshop-group-start = The start
workshop-group-cards-and-dice = Cards and dice
workshop-group-ruled-turns = When cards or dice rule
workshop-group-others = Games of their own

## Under a rule's checkbox in the workshop, where its passage of the rule book would be too long

workshop-gist-atomic = A capture blows up the captor, its victim and the pieces around them.
workshop-gist-battler = The king moves, captures and attacks as a queen.
workshop-gist-blitz = Both players give secret orders, which are carried out together.
workshop-gist-called = The opponent says whether you make a chess move or a checker move.
workshop-gist-cards-or-dice = Each turn, you choose whether a card or a throw says what moves.
workshop-gist-handicap = One side is helped, by as many steps as you like.
workshop-gist-castling = The king and a rook may move together, if neither has moved before.
workshop-gist-checkmate = No move may leave your own king attacked.
workshop-gist-chesseckers = Chess and checkers are played with one set, for a point each.
workshop-gist-combat = Any piece may move, but only one that is named may capture.
workshop-gist-crazyhouse = You may drop a piece that you have captured, as your own.
workshop-gist-dead-material = The game is drawn when nobody could ever give mate.
workshop-gist-deploy = Before play, the players set out their own pieces.
workshop-gist-dice = A throw of the dice says which piece may move.
workshop-gist-double-decker = Two packs are shuffled together, and everyone gets two piles of thirteen.
workshop-gist-exchange = You may give up cards, and draw new ones.
workshop-gist-go = The board starts empty, and the players take turns to put their pieces on it.
workshop-gist-hand = Each player holds hidden cards, and plays one to move the piece that it shows.
workshop-gist-horde = White has a horde of pawns, and no king.
workshop-gist-kamikaze = A piece that captures leaves the board with its victim.
workshop-gist-king-capture = There is no check, and you win by capturing the other king.
workshop-gist-kwai = Partners change after every hand, and each player has their own score.
workshop-gist-marseillais = Each turn is two moves, but White's first is only one.
workshop-gist-monster = One side makes two moves a turn, and both may capture.
workshop-gist-move-limit = The game is drawn after many moves with no progress.
workshop-gist-obstacle = A captured piece stays on its square for good, as a stone.
workshop-gist-orders = Spending an order makes cards or dice rule the opponent's next turn.
workshop-gist-pack = The game has a pack of cards, which show the pieces.
workshop-gist-plain = A card or a die stands for any piece of its kind.
workshop-gist-plain-die = A plain die decides whether a turn is ruled or free.
workshop-gist-rabid = A captured piece falls sick, and plays on for three turns.
workshop-gist-race = The first king on the eighth rank wins.
workshop-gist-revolution = White has the nobles and no pawns. Black has sixteen pawns and no king.
workshop-gist-roaming-pawns = A pawn steps one square in any direction.
workshop-gist-rounds = Rounds that cards or dice rule alternate with free ones.
workshop-gist-rubber = A hundred points below the line make a game, and two games win the rubber.
workshop-gist-chicago = Four deals, each with a vulnerability of its own.
workshop-gist-conventions = The agreements by which the computer bids.
workshop-gist-duplicate = Each deal is scored by itself, or against another table.
workshop-gist-shuffle = Before play, the first rank is shuffled, alike for both sides.
workshop-gist-suicide = Whoever loses every piece wins.
workshop-gist-suspension = After the auction, everyone passes cards to another player.
workshop-gist-three-check = You also win once you have given check often enough.
workshop-gist-turn-up = Each turn, the top card says which piece may move.

## The workshop's diagram of a piece's move

# Two narrow buttons: whether the piece jumps to a square, or travels along a line.
painter-leap = Leap
painter-slide = Slide
# Three narrow buttons: what the piece may do on that square.
painter-move = Move
painter-capture = Capture
painter-both = Both
# QN is notation, and stays as it is.
painter-notation-hint = Its move, like QN
painter-name-hint = Its name, like Amazon
painter-leap-help = A click adds a leap, and a second takes it away.
painter-slide-help = The nearest square of a line makes an endless slide, and a further one a slide that far.
# What a screen reader calls a piece's button, and a square.
painter-piece-label = The { $piece }
painter-square-label = { $files } across, { $ranks } up
