## pads

pads-gamepad-ready-hand = A gamepad is ready. Hand it round, or press { $button } to claim a seat with it.
pads-gamepad-now-plays-alone = This gamepad now plays for { $player } alone.
pads-gamepad-now-plays = This gamepad now plays for any seat that no other has claimed.

## bindings

space = Space
pageup = PageUp
pagedown = PageDown
home = Home
shift = Shift+
bindings-value-is-no-key = `{ $value }` is no key
bindings-choose-one-press = Choose one, and press what is to take its place. The arrows, Enter, the D-pad and A stay as they are.
bindings-put-them-all-back = Put them all back
button = button
key = key
bindings-press-a-noun = Press a { $noun }

## collection

the-clipboard = The clipboard
collection-games-longer-file = Games { $skipped } to { $count } of a longer file
collection-all-choose-one = { $all }. Choose one.
collection-which-cannot-read = { $all }, of which { $faulty } cannot be read. Choose one.
collection-find-player-event = Find a player, an event or a result
collection-unreadable-fault = unreadable { $fault }
collection-unreadable-capitalised = Unreadable. { $capitalised }.

## evening

you = You
evening-player-number = Player { $number }
computer = Computer
one = One
two = Two
three = Three
four = Four
five = Five

## files

files-game-cannot-opened = that game cannot be opened: { $value }
files-value-no-game = { $value } has no game { $other_value }
files-choose-chess-game = choose a chess game first, and then paste its position
files-no-fen-pgn = that is no FEN, PGN, PBN, LIN or saved game
files-copied-position-game = Copied. A position or a game can be pasted onto the table.
variants = Variants
replace-the-file = Replace the file?
files-there-already-saving = { $path } is there already. Saving loses what it holds.
replace-it = Replace it

## learnt

learnt-computer-plays-without = The computer plays without what it has practised: { $cause }.

## library

library-would-grow-past = { $path }: it would grow past { $most_megabytes } MB, its limit
library-cannot-write-path-value = Cannot write { $path }: { $value }
library-give-name-first = give it a name first
library-system-no-folder = this system has no folder for settings
library-saved-no-game = You have saved no game of your own yet
library-until-mended-games = { $error }. Until that is mended, your games stay as they last were.
library-games-now-too = Your games are now in { $path } too
library-games-now-among = The games of { $path } are now among your own

## live

live-other-side-does-not = The other side does not agree to the claim.
live-other-side-does = The other side does not agree to a draw.

## saving

saving-the-disk-is-full = the disk is full
saving-game-cannot-saved = The game cannot be saved in { $folder }: { $cause }. Play goes on, and the game is saved as soon as it can be.
saving-nothing-was-copied-cause = Nothing was copied: { $cause }
saving-nothing-was-saved = Nothing was saved, because { $path } would lose its other games
saving-saved-as-path = Saved as { $path }

## settings

settings-settings-cannot-read = Your settings cannot be read: { $cause }. The file is left alone, so changes last only until you quit.
settings-settings-cannot-saved = Your settings cannot be saved in { $name }: { $error }.
off = Off
window = Window
windowed = Windowed
settings-size-of-the-text = Size of the text
small = Small
usual = Usual
large = Large
sofa = Sofa
graphics = Graphics
auto = Auto
low = Low
medium = Medium
high = High
volume = Volume
settings-how-loud-dice = How loud the dice are
reduce-motion = Reduce motion
language = Language
system = System
pieces = Pieces
staunton = Staunton
studio = Studio
board = Board
wood = Wood
stone = Stone
view = View
at-the-table = At the table
flat = Flat
settings-between-turns-the-board = Between turns, the board
stays-put = Stays put
turns-round = Turns round
settings-king-can-captured = If a king can be captured
settings-warn-me-before = Warn me before I risk mine
settings-give-odds-warning = Give the odds in that warning
settings-drag-bare-table = Drag the bare table to look around.
settings-speed-cards-bridge = Speed of the cards at bridge
slow = Slow
steady = Steady
fast = Fast
settings-order-of-the-suits = Order of the suits
trumps-first = Trumps first
by-colour = By colour
settings-cards-with-large-indices = Cards with large indices
settings-pack-four-colours = A pack of four colours
settings-a-compact-bidding-box = A compact bidding box
settings-forced-card-plays = A forced card plays itself
dice-made-of = Dice made of
settings-speed-of-a-throw = Speed of a throw

## styles

full = Full
quick = Quick
instant = Instant
ivory = Ivory
ebony = Ebony
marble = Marble
brass = Brass
resin = Resin

## thinking

thinking-hint-advice = Hint: { $advice }.

## banner

banner-back-to-the-game = Back to the game
banner-play-on-from-here = Play on from here
agree = Agree
banner-by-reason = By { $reason }.
banner-player-offers-a-draw = { $player } offers a draw
banner-all-once-secret = All at once, in secret
paused = Paused
banner-game-waits = The game waits for you.
banner-step-arrows-under-moves = Step with the arrows under the moves. If you play on from here, the old game is kept too.
looking-back = Looking back
banner-step-arrows-under = Step with the arrows under the moves. In this game, moves cannot be undone.
banner-pack-being-shuffled = The pack is being shuffled.
banner-cards-are-being-dealt = Cards are being dealt.
banner-shake-let-go = Shake, and let go to throw.
rolling = Rolling…
banner-secrets-about-hidden = Your secrets are about to be hidden.
hand-over-heading = Only { $player } may look
reveal-heading = Both players are done
reveal-prompt = Nothing secret is showing. Call your opponent back, and watch together.
reveal-button = We are both looking
banner-curtain-about-fall = The curtain is about to fall.
the-table-turns = The table turns.
banner-let-only-see = Let only { $actor } see the screen, then raise the curtain.
banner-the-computer-is-thinking = The computer is thinking…
phones = phones
phone = phone
banner-over-to-on-their = Over to { $list }, on their { $phones }.
banner-actor-do-you-agree = { $actor }, do you agree?
stop = Stop
banner-autoplay = Autoplay
banner-variation-lead-words = Variation: { $lead } { $words }
banner-press-leave-variation = Press ↑ to leave this variation.
banner-press-another-way = Press ↓ for another way to play.
banner-the-record-ends-here = The record ends here.
banner-step-click-list = Step with ← and →, or click in the list.
banner-step-triggers-choose = Step with the triggers, or choose from the list.

## curtain

curtain-i-am-raise = I am { $name }: raise the curtain

## device

choose = choose
move-to = move to

## dialogs

keys-and-buttons = Keys and buttons
other-settings = Other settings

## ending

ending-by-reason = by { $reason }
rematch = Rematch
another-rubber = Another rubber
review = Review
other-games = Other games
you-win = You win

## lesson

well-done = Well done
lesson-step-step-steps = Step { $step } of { $steps }{ $situation }
play-this-game = Play this game
once-more = Once more
next-lesson = Next lesson

## listing

listing-earlier-in-the-list = Earlier in the list
further-down = Further down

## more

this-game = This game
resign = Resign?
more-gives-up-loses = { $player } gives up, and loses the game.
give-up = Give up
a-draw = A draw?
more-game-drawn = The game may be drawn by { $reason }.
claim-it = Claim it
more-offers-end-game = { $player } offers to end the game as a draw.
offer-it = Offer it
more-copy-the-secrets-too = Copy the secrets too?
more-game-not-over = This game is not over. The copy shows every hand and every secret to whoever pastes it.
copy-it-anyway = Copy it anyway
save-secrets-title = Save the secrets too?
save-secrets-warning = This game is not over. The file shows every hand and every secret to whoever opens it.
save-anyway = Save it anyway
seats-and-phones = Seats and phones
keep-a-copy = Keep a copy
more-game-saved-after = The game is saved after every move, and waits for you under Past games.
more-save-as-name = Save as { $name }…
more-copy-name = Copy { $name }
save-as = Save as…
more-back-to-the-menu = Back to the menu

## overlay

ok = OK
arrows = Arrows
overlay-move = move
enter = Enter
overlay-choose = choose
shift-arrows = Shift+arrows
d-pad = D-pad
next = next
autoplay = autoplay
overlay-go-on = go on
overlay-put-back = put back
overlay-hint = hint
overlay-undo = undo
overlay-more = more
back = back

## side-panel

side-panel-game = ‹ Game
all-games = All games
game = Game ›
side-panel-this-evening-score = This evening: { $score }

## rail

claim-the-draw = Claim the draw
offer-a-draw = Offer a draw
rail-resign = Resign
table-view = Table view
rail-fold-the-side-panel = Fold the side panel
rail-open-the-side-panel = Open the side panel
rail-more = More…

## rule-book

rule-book-sixteen-they-stand = The sixteen, as they stand at the start
rule-book-our-ruling-ruling = Our ruling: { $ruling }

## seats

seats-every-phone-is-here = Every phone is here
seats-no-phone-list = No phone: { $list }
the-seats = The seats
seats-a-link-for-watchers = A link for watchers
seats-title-player = { $title } player
seats-scan-it-or-type = Scan it, or type
away-for-now = Away for now
has-joined = Has joined
seats-freeing-seat-makes = Freeing the seat makes a new code, and shuts this phone out.
free-the-seat = Free the seat
seats-whoever-scans-sees = Whoever scans this sees what the whole room sees, and cannot play.
seats-phone-cannot-get = If a phone cannot get through
seats-must-same-network = It must be on the same network as this computer: not on mobile data or a guest Wi-Fi. A firewall here must let Diversions in. Or the address may be the wrong one:
look-again = Look again

## steps

first = First
steps-back = Back
steps-next = Next
last = Last

## typing

typing-shift = Shift
delete = Delete

## crash

crash-a-report-is-in = A report is in
crash-no-report-could = No report could be written to
crash-diversions-has-stopped-error = Diversions has stopped: { $error }

## launch

launch-there-no-display = there is no display to open a window on. Start it from a desktop; the commands that need no window, such as `list` and `trace`, work here.
launch-no-graphics-driver = no graphics driver was found. Diversions needs Vulkan, Metal or DirectX 12; on Linux, install your card's Vulkan driver, or mesa-vulkan-drivers.
launch-graphics-card-stopped = the graphics card stopped answering, as it does when its driver is reset or updated. Start Diversions again, and Continue brings your game back.
launch-graphics-card-ran = the graphics card ran out of memory. Try a lower quality in Settings.
launch-graphics-driver-refused = the graphics driver refused to draw: { $value }
launch-graphics-driver-failed = the graphics driver failed, for the reason given above
launch-program-met-fault = the program met a fault of its own, and had to close. Your game was saved after its last action, and Continue brings it back. { $value }
launch-cannot-write-value = cannot write { $value }: { $other_value }
