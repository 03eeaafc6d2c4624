## choice

choice-clashes-what-chosen = It clashes with what you have chosen: both decide { $question }.
choice-no-contest-wins = This is no contest: { $winner } wins by force within the first turns.

## facts

facts-players-players = { $players } players
facts-players-minutes-min = { $players } · { $minutes } min

## findings

findings-played-of-games-games = { $played } of { $games } games
results-between-equals = Results between equals
findings-level-level = Level { $level }
findings-results-range-true = Results, and the range that the true share is likely in
findings-length-mean-rounds = Length: { $mean_rounds } { $unit } on average
findings-seat-wins = { $seat } wins
drawn = Drawn
findings-list-of-games-games = { $list }% of { $games } games

## laboratory

cancel = Cancel
run = Run
laboratory-game-fair-how =
    Is the game fair, and how long does it take?
    Let the computer play it many times, and see.
laboratory-game-favour-one =
    A game may favour one side between beginners, and the other between
    good players. Let each level from 1 to 4 play it against itself.
laboratory-computer-can-get =
    The computer can get better at a mix, or at a game of your own.
    It keeps what it learns only if it then beats its old self.
test = Test
by-level = By level
practise = Practise
minutes = Minutes
laboratory-label-player = { $label } player
games = Games
laboratory-games-at-each-level = Games at each level
earlier-runs = Earlier runs

## practice

practice-no-clear-gain = That is no clear gain, so it plays as before.
practice-become-stronger-but = It has become stronger, but only until you quit: { $cause }.
practice-overtaken = another practice of this game was kept meanwhile, so this one is not; practise again to build on that one
practice-become-stronger-keeps = It has become stronger, and keeps what it has learnt.
done = Done
practising = Practising
practice-playing-its-old-self = Playing its old self
the-match = The match
new-self = New self
won = Won
lost = Lost
practice-close-laboratory-now = If you close the laboratory now, nothing is kept.

## verdicts

verdicts-only-players-one = Only players of one level can tell.
verdicts-no-wins-games = No: { $ahead } wins { $most }% of games, and { $behind } { $least }%.
verdicts-far-seems-no = So far it seems so: no side is clearly ahead.
levels = levels
level = level
verdicts-side-at-noun-list = { $side } at { $noun } { $list }
neither-side = neither side
verdicts-too-early-say = It is too early to say.
verdicts-far-seems-every = So far it seems so, at every level.
verdicts-no-it-favours-only = No: it favours { $only }.
verdicts-changes-level-favours = That changes with the level. It favours { $list }.
verdicts-is-the-game-fair = Is the game fair? { $answer }

## lessons

lessons-each-takes-minute = Each takes a minute: a prepared position, in which you make the game's special move.
wrights-puzzles = Wright's puzzles

## list

your-own-games = Your own games
list-no-game-those = No game has those words.

## options

mix-with = Mix with{" "}
options-this-cannot-be-played = This cannot be played: { $reason }.
options = Options
options-game-none-own = This game has none of its own.
options-back-to-the-usual = Back to the usual

## panels

lessons = Lessons
past-games = Past games
workshop = Workshop
surprise-us = Surprise us
dice-tray = Dice tray
laboratory = Laboratory
settings = Settings
quit = Quit
find-a-game = Find a game
panels-continue-title = Continue { $title }
options-and-mixes = Options and mixes
panels-clocks-secrets-and-undo = Clocks, secrets and undo
panels-learn-minute = Learn it in a minute
read-the-rules = Read the rules
panels-play = Play

## rule-names

in-this-game = in this game,{" "}
how-it-ends = How it ends
captures = Captures
how-pieces-move = How pieces move
the-start = The start
cards-and-dice = Cards and dice
rule-names-when-cards-dice = When cards or dice rule
rule-names-games-of-their-own = Games of their own

## seats

none = None
menu-min = 5 min
seats-min = 10 min
min = 30 min
who-plays = Who plays
seats-label-seat = { $label } seat
seats-label-name = { $label }'s name
clock = Clock
seats-players-unequal-times = The players have unequal times.
seats-take-all-time = Take all the time you like.
seats-minutes-each-game = { $allowance } minutes each, for the game.
seats-minutes-each-turn = { $allowance } minutes each; a turn adds { $increment } s.
clocks = Clocks
secrets = Secrets
seats-a-curtain-hides-them = A curtain hides them
open-hands = Open hands
seats-i-play-every-side = I play every side
seats-moves-may-be-undone = Moves may be undone
seats-table-each-gamepad = At the table, each gamepad can claim a seat.
each = Each
unequal-times = Unequal times
no-clock = No clock
seats-minutes-min = { $minutes } min
increment = increment
seats-a-turn-adds-s = a turn adds { $increment } s

## sheets

welcome-to-diversions = Welcome to Diversions
the-laboratory = The laboratory
watch-a-game = Watch a game
the-workshop = The workshop
sheets-it-was-not-saved = It was not saved: { $reason }.

## shelf

shelf-game-cannot-opened = A game that cannot be opened
shelf-drawn = drawn
shelf-list-won = { $list } won
against = {" "}against{" "}
just-now = just now
shelf-minutes-minutes-ago = { $minutes } minutes ago
shelf-minutes-hours-ago = { $minutes } hours ago
shelf-minutes-days-ago = { $minutes } days ago
shelf-delete-title = Delete { $title }
delete-for-good = Delete for good
keep-it = Keep it
shelf-path-cannot-deleted = { $path } cannot be deleted: { $error }.
shelf-every-game-play = Every game that you play is kept here.
shelf-saved-game-pgn = A saved game, or a PGN, PBN or LIN file, can also be dropped on the window.
open-a-file = Open a file…
shelf-paste-game-fen = Paste a game or a FEN

## welcome

learn-a-game = Learn a game
welcome-one-minute-step = One minute, step by step: chess in which dice say who moves.
play-the-computer = Play the computer
welcome-know-chess-here = If you know chess: here a piece turns into whatever it captures.
roll-some-dice = Roll some dice
welcome-tray-them-throw = A tray of them, to throw and to watch.
welcome-chess-bridge-erik = Chess and bridge as Erik Olin Wright and Modest Solans imagined them. The table knows the rules, so you need not.
welcome-see-all-the-games = See all the games

## board

white-begins = White begins
black-begins = Black begins

## draft

draft-my-trim-start-matches = My { $trim_start_matches }
draft-made-workshop = Made in the workshop, from { $origin }.

## workshop

rules = Rules
the-moves = The moves
workshop-rule-book-will = As the rule book will say
workshop-game-name-replace = You have a game of this name. Replace it, or give this one another name.
workshop-these-rules-fit-together = These rules fit together.
its-name = Its name
replace = Replace
save = Save
copy-fen = Copy FEN
paste-fen = Paste FEN
workshop-pick-piece-click = Pick a piece, and click a square. A second click clears it.
play-it = Play it
import = Import…
export = Export…

## painter

painter-the-other = The { $other }
leap = Leap
slide = Slide
move = Move
capture = Capture
both = Both
painter-its-move-like-qn = Its move, like QN
painter-nearest-square-line = The nearest square of a line makes an endless slide, and a further one a slide that far.
painter-click-adds-leap = A click adds a leap, and a second takes it away.
painter-files-across-ranks-up = { $files } across, { $ranks } up
