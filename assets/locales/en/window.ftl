### The window round any game: its buttons, dialogs, settings and notifications.

## Controls, as the table of keys and the buttons beside the game name them

control-proceed = Go on
control-put-back = Put back
hint = Hint
undo = Undo
redo = Redo
pause = Pause
control-step-back = Step back
control-step-forward = Step on
control-more = More
control-last-trick = The last trick
control-turn-table = Turn the table
control-slow-motion = Slow motion
control-paste = Paste a game
control-reset-camera = Camera back
control-full-screen = Full screen
control-claim-seat = Claim a seat
control-flat-view = Flat view
control-side-panel = Side panel

## Keys and buttons, as they are printed on the device

key-space = Space
key-enter = Enter
key-page-up = PageUp
key-page-down = PageDown
key-home = Home
# Another key's name follows it.
key-shift-prefix = Shift+
key-arrows = Arrows
key-shift-arrows = Shift+arrows
key-d-pad = D-pad
key-left-stick = Left stick
key-right-stick = Right stick
key-unknown = `{ $key }` is no key

## Changing the keys and buttons

bindings-title = Keys and buttons
bindings-help = Choose one, and press what is to take its place. The arrows, Enter, the D-pad and A stay as they are.
bindings-press-key = Press a key
bindings-press-button = Press a button
# What a screen reader calls the two cells of a row.
bindings-key-label = { $control }: key
bindings-button-label = { $control }: button
bindings-reset = Put them all back
bindings-other-settings = Other settings

## What a key does, after its name at the foot of the screen

legend-move = move
legend-choose = choose
legend-back = back
legend-next = next
legend-autoplay = autoplay
legend-proceed = go on
legend-put-back = put back
legend-hint = hint
legend-undo = undo
legend-more = more

## Gamepads

gamepad-connected = A gamepad is ready. Hand it round, or press { $button } to claim a seat with it.
gamepad-seat-claimed = This gamepad now plays for { $player } alone.
gamepad-seat-released = This gamepad now plays for any seat that no other has claimed.

## The keyboard on the screen

keyboard-shift = Shift
keyboard-delete = Delete
keyboard-done = Done

## The buttons beside the game

rail-claim-draw = Claim the draw
rail-offer-draw = Offer a draw
rail-resign = Resign
rail-table-view = Table view
rail-fold-panel = Fold the side panel
rail-open-panel = Open the side panel
rail-more = More…

## The banner over the game

banner-paused = Paused
banner-rolling = Rolling…
banner-shake-dice = Shake, and let go to throw.
banner-dealing = Cards are being dealt.
agree = Agree
play-on = Play on

## The curtain, which hides one player's secrets from another

curtain-heading = Only { $player } may look
curtain-raise = I am { $player }: raise the curtain
reveal-heading = Both players are done
reveal-prompt = Nothing secret is showing. Call your opponent back, and watch together.
reveal-button = We are both looking

## Looking back through a game in play

history-heading = Looking back
history-help = Step with the arrows under the moves. If you play on from here, the old game is kept too.
history-help-without-undo = Step with the arrows under the moves. In this game, moves cannot be undone.
history-return = Back to the game
history-play-on = Play on from here
# The arrows under the moves.
history-first = First
history-back = Back
history-next = Next
history-last = Last

## Reading a recorded game

playback-autoplay = Autoplay
playback-stop = Stop
playback-in-variation = Variation: { $step }
playback-leave-variation = Press ↑ to leave this variation.
playback-enter-variation = Press ↓ for another way to play.
playback-end = The record ends here.
playback-help-keys = Step with ← and →, or click in the list.
playback-help-gamepad = Step with the triggers, or choose from the list.
# Three narrow buttons in a row.
playback-previous-game = ‹ Game
playback-all-games = All games
playback-next-game = Game ›

## The games of a file. $games is like "12 games", or the first message.

collection-part-of-file = Games { $first } to { $last } of a longer file
collection-choose = { $games }. Choose one.
collection-choose-some-unreadable = { $games }, of which { $unreadable } cannot be read. Choose one.
collection-search-hint = Find a player, an event or a result
collection-game-unreadable = Unreadable. { $cause }
# Stands for the file's name when games are pasted.
collection-clipboard = The clipboard
list-previous-page = Earlier in the list
list-next-page = Further down

## The end of a game

ending-you-win = You win
ending-by-reason = by { $reason }
rematch = Rematch
ending-another-rubber = Another rubber
ending-review = Review
ending-other-games = Other games

## The score of the games played in a row

evening-score = This evening: { $score }
evening-you = You
evening-computer = Computer
# $number is one of the five words that follow.
evening-player-number = Player { $number }
evening-number-one = One
evening-number-two = Two
evening-number-three = Three
evening-number-four = Four
evening-number-five = Five

## During a lesson

lesson-progress = Step { $step } of { $steps }
lesson-well-done = Well done
lesson-play-game = Play this game
lesson-repeat = Once more
lesson-next = Next lesson

## The rule book

how-to-win = How to win
# Over the pictures of the sixteen heraldic pieces.
rule-book-identities = The sixteen, as they stand at the start
rule-book-ruling = Our ruling: { $ruling }

## The dialog "More"

more-title = This game
more-copies = Keep a copy
more-autosave-note = The game is saved after every move, and waits for you under Past games.
more-save-as = Save as…
# $format is PGN or PBN.
more-save-as-format = Save as { $format }…
more-copy-format = Copy { $format }
more-leave = Back to the menu

## Questions before a step that cannot be taken back: a title, a warning and a button

confirm-resign-title = Resign?
confirm-resign-warning = { $player } gives up, and loses the game.
confirm-resign-button = Give up
confirm-draw-title = A draw?
confirm-draw-claim = The game may be drawn by { $reason }.
confirm-draw-claim-button = Claim it
confirm-draw-offer = { $player } offers to end the game as a draw.
confirm-draw-offer-button = Offer it
confirm-copy-secrets-title = Copy the secrets too?
confirm-copy-secrets-warning = This game is not over. The copy shows every hand and every secret to whoever pastes it.
confirm-copy-secrets-button = Copy it anyway
confirm-save-secrets-title = Save the secrets too?
confirm-save-secrets-warning = This game is not over. The file shows every hand and every secret to whoever opens it.
confirm-save-secrets-button = Save it anyway
confirm-replace-title = Replace the file?
confirm-replace-warning = { $path } is there already. Saving loses what it holds.
confirm-replace-button = Replace it
confirm-replace-cancel = Keep it

## Seats and phones

seats-title = Seats and phones
# What a screen reader calls the list of who may take a seat.
seats-player-label = { $seat } player
seats-all-phones-here = Every phone is here
seats-phones-missing = No phone: { $players }
# A web address follows it.
seats-scan-or-type = Scan it, or type
seats-phone-joined = Has joined
seats-phone-away = Away for now
seats-free = Free the seat
seats-free-note = Freeing the seat makes a new code, and shuts this phone out.
seats-show-seats = The seats
seats-show-watchers-link = A link for watchers
seats-watchers-note = Whoever scans this sees what the whole room sees, and cannot play.
seats-help-heading = If a phone cannot get through
seats-help = It must be on the same network as this computer: not on mobile data or a guest Wi-Fi. A firewall here must let Diversions in. Or the address may be the wrong one:
seats-refresh-addresses = Look again

## Settings: each heading is followed by its choices, which share a row

settings-language = Language
settings-language-system = System
settings-window = Window
settings-windowed = Windowed
settings-text-size = Size of the text
settings-text-small = Small
settings-text-usual = Usual
settings-text-large = Large
# Large enough to read from across the room.
settings-text-sofa = Sofa
settings-graphics = Graphics
settings-graphics-auto = Auto
settings-graphics-low = Low
settings-graphics-medium = Medium
settings-graphics-high = High
settings-volume = Volume
settings-dice-volume = How loud the dice are
settings-volume-off = Off
settings-reduce-motion = Reduce motion

## Settings for chess

settings-pieces = Pieces
settings-pieces-staunton = Staunton
settings-pieces-studio = Studio
settings-board = Board
settings-board-wood = Wood
settings-board-stone = Stone
settings-view = View
settings-view-table = At the table
settings-view-flat = Flat
settings-viewpoint = Between turns, the board
settings-viewpoint-fixed = Stays put
settings-viewpoint-follows = Turns round
settings-king-capture = If a king can be captured
settings-king-warning = Warn me before I risk mine
settings-king-odds = Give the odds in that warning
settings-camera-note = Drag the bare table to look around.

## Settings for dice

settings-dice-material = Dice made of
settings-dice-ivory = Ivory
settings-dice-ebony = Ebony
settings-dice-marble = Marble
settings-dice-brass = Brass
settings-dice-resin = Resin
settings-dice-glitter = Glitter
settings-dice-glass = Glass
settings-throw-speed = Speed of a throw
# The whole throw is shown, at its natural speed.
settings-throw-full = Full
settings-throw-quick = Quick
settings-throw-instant = Instant

## Settings for bridge

settings-card-speed = Speed of the cards at bridge
settings-cards-slow = Slow
settings-cards-steady = Steady
settings-cards-fast = Fast
settings-suit-order = Order of the suits
settings-suits-trumps-first = Trumps first
settings-suits-by-colour = By colour
settings-large-indices = Cards with large indices
settings-four-colours = A pack of four colours
settings-compact-bidding = A compact bidding box
settings-play-forced-cards = A forced card plays itself

## Kinds of file, in the system's file dialog

file-filter-games = Games
file-filter-variants = Variants

## Notifications about games and settings

ok = OK
notice-copied = Copied. A position or a game can be pasted onto the table.
notice-not-copied = Nothing was copied: { $cause }
notice-saved-as = Saved as { $path }
notice-would-lose-games = Nothing was saved, because { $path } would lose its other games
notice-autosave-failed = The game cannot be saved in { $folder }: { $cause }. Play goes on, and the game is saved as soon as it can be.
# A $cause of the message above.
notice-disk-full = the disk is full
notice-cannot-open-game = that game cannot be opened: { $cause }
notice-no-such-game = { $file } has no game { $number }
notice-paste-needs-chess = choose a chess game first, and then paste its position
notice-paste-unrecognised = that is no FEN, PGN, PBN, LIN or saved game
notice-experience-unreadable = The computer plays without what it has practised: { $cause }.
notice-settings-unreadable = Your settings cannot be read: { $cause }. The file is left alone, so changes last only until you quit.
notice-settings-not-saved = Your settings cannot be saved in { $path }: { $cause }.

## Notifications about the player's own variants

library-too-large = { $path }: it would grow past { $megabytes } MB, its limit
library-cannot-write = Cannot write { $path }: { $cause }
library-needs-name = give it a name first
library-no-folder = this system has no folder for settings
library-faulty = { $cause }. Until that is mended, your games stay as they last were.
library-exported = The game is in { $path }. Whoever opens that file has it too
library-export-over-own = { $path } is where your own things are kept. Choose another name
library-not-imported = Nothing was imported: { $cause }
library-no-games = That file has no game to add
library-too-many-games = an import takes { $limit } games at most
library-imported = { $count ->
        [one] { $game } is now among your own games.
       *[other] { $count } games are now among your own, from { $game } on.
    }
library-imported-before = { $count ->
        [one] You have that game already, as { $game }.
       *[other] You have those { $count } games already, from { $game } on.
    }
library-practice-imported = The computer's practice at it has come too.
library-practice-not-imported = What the computer learnt of it was left out: { $cause }.

## When the window cannot open, or must close

crash-stopped = Diversions has stopped: { $cause }
# A file's path follows each of these two.
crash-report-written = A report is in
crash-report-not-written = No report could be written to
crash-no-display = there is no display to open a window on. Start it from a desktop; the commands that need no window, such as `list` and `trace`, work here.
crash-no-driver = no graphics driver was found. Diversions needs Vulkan, Metal or DirectX 12; on Linux, install your card's Vulkan driver, or mesa-vulkan-drivers.
crash-device-lost = the graphics card stopped answering, as it does when its driver is reset or updated. Start Diversions again, and Continue brings your game back.
crash-out-of-memory = the graphics card ran out of memory. Try a lower quality in Settings.
crash-driver-refused = the graphics driver refused to draw: { $cause }
crash-driver-failed = the graphics driver failed, for the reason given above
crash-panic = the program met a fault of its own, and had to close. Your game was saved after its last action, and Continue brings it back. { $report }
crash-cannot-write = cannot write { $path }: { $cause }

# These stand under an icon, and have room for eight letters.
rail-word-draw = Draw
rail-word-resign = Resign
rail-word-phones = Phones
rail-word-turn = Turn
rail-word-view = View
rail-word-panel = Panel
folder-title = Files
folder-up = Up a folder
folder-save = Save { $name }
folder-empty = Nothing here can be chosen.
folder-unreadable = This folder cannot be read: { $cause }
