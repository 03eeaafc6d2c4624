### What the commands say. A line that follows "diversions:" has no capital and no full stop.

cli-position-unplayable = the position cannot be played: { $cause }
cli-output-unwritable = cannot write the output: { $cause }
cli-games-unreadable = some games cannot be read
cli-learn-only-chess = the computer can practise only chess games
cli-learn-no-home = there is no home folder in which to keep what it learns
cli-learn-no-gain = That is no clear gain, so it plays as before.
cli-learn-kept = What it has learnt is kept in { $path }.
cli-host-no-screen = there is no screen here: name `phone` in the place of `human`
cli-host-resumed = going on where this game stood; --afresh would start from the file again
cli-host-no-home = the game cannot be saved, since there is no home folder
cli-host-saved = the game is saved as { $path }
cli-host-unsaved = the game cannot be saved: { $cause }. Trying again until it is
cli-scan-or-type = { $seat }: scan this, or type { $address }
cli-simulate-no-human = a simulated game has no seat for a human
cli-wrong-player-count = this game has { $seats } seats, but --players names { $named }
cli-no-such-game = { $path } has no game { $number }
cli-would-lose-games = { $path } is left as it is, because it would lose some of its games; write to another file
cli-would-lose-text = { $path } is left as it is, because it would lose some of its text; write to another file
cli-kept-for-faulty-games = { $path } is left as it is, because some games cannot be read; write to a new file
cli-kept-for-failed-trace = { $path } is left as it is, because the trace failed
cli-kept-for-empty-trace = { $path } is left as it is, because nothing was played
cli-text-left-out = text that no game keeps is left out, such as a title or a tag that was repeated
cli-experience-unreadable = the computer plays without what it has practised: { $cause }
cli-input-unreadable = cannot read the actions: { $cause }
cli-no-window = this build has no window; see --help for its commands
cli-sound = { $id } is sound
cli-sound-and-replaces = { $id } is sound, and replaces the game with that id

## The progress bar. $count is like "3/10".

cli-progress = { $count } { $unit }, { $time } left
cli-unit-games = games
cli-unit-throws = throws
cli-unit-percent = percent

## The table of `simulate`

cli-simulate-heading = { $games } games with seed { $seed }, of { $actions } actions on average
cli-simulate-wins = { $seat } wins
cli-simulate-drawn = drawn
cli-simulate-unfinished = unfinished
cli-simulate-ended-by = ended by { $reason }
cli-simulate-confidence = with 95% confidence: { $intervals }
# $unit is "rounds" or "hands".
cli-simulate-length = { $length } { $unit } on average
# $paces lists each seat's time, like "White 1.5 ms", joined by the next message.
cli-simulate-paces = a choice took { $paces }
cli-simulate-and = { $others }, and { $last }

## The report of `throw`. $test is like "p = 0.5000", or is the next message.

cli-throw-too-few = too few throws to test
cli-throw-heading = { $throws } throws with seed { $seed }
cli-throw-independence = independence, worst pair: { $test }
cli-throw-cocked = cocked { $cocked } (greatest lean { $lean }°), escaped { $escaped }
cli-throw-rethrown = thrown again in { $rethrown } ({ $share })
cli-throw-at-rest = at rest after { $mean } s on average, { $longest } s at worst
cli-throw-simulated = simulated in { $time } ms on average
cli-throw-totals = totals against their odds: { $test }

## The table of `odds`. Its headings have room for 8, 10 and 10 letters.

cli-odds-total = total
cli-odds-exactly = exactly
cli-odds-at-least = at least
cli-odds-mean = mean { $mean }

## The page that `book` prints, in Markdown

cli-book-title = The rule book
cli-book-preface =
    This is the text that the game shows, printed by `diversions book`. Where an inventor left a point
    open, *our ruling* settles it. In diagrams, White's pieces are in capitals.
cli-book-as-in = As in { $game }: { $passages }.
cli-book-ruling = *Our ruling:* { $ruling }
