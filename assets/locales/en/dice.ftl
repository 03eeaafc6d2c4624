## banner

press-to-stop = Press <cancel> to stop
banner-press-pour-them = Press <proceed> to pour them in.
banner-die-landed-askew = A die landed askew, and is thrown again.
banner-every-die-held = Every die is held. <Click> one to give it back.
banner-press-throw-die = Press <proceed> to throw<drag:, or drag the dice, shake them and let go>. <Click> a die to hold it.
throw = Throw
held = Held
banner-kind-dropped = { $kind }, dropped

## chart

chart-fair-dice-seldom = Fair dice seldom stray this far.
chart-these-dice-look-fair = These dice look fair.
chart-line-what-fair = The line is what fair dice would show on average. They stray at least this far from it in { $percent }% of such runs (χ² = { $value } on { $degrees_of_freedom } degrees of freedom).
chart-too-few-throws = Too few throws to judge the dice.

## opening

opening-there-no-dice = there are no dice in `{ $value }` to throw; write some, like d20+{ $value }

## phones

phones-throw-from-a-phone = Throw from a phone
phones-whoever-scans-can = Whoever scans this can throw with a flick.

## set-editor

dice-like-d6kh3 = Dice, like 4d6kh3+2
your-sets = Your sets
set-editor-forget-name = Forget { $name }
set-editor-name-set = A name for this set
set-editor-keep = Keep
heraldic = Heraldic
numbered = Numbered
set-editor-only-plain-handfuls = Only plain handfuls of d6, d8, d12 and d20 can bear Solans's pieces.

## side-panel

dice = Dice
odds = Odds
throws = Throws
look = Look
side-panel-pieces-make-no = Pieces make no total. Choose numbered dice to see their odds.
side-panel-working-out-the-odds = Working out the odds…
slow-replay = Slow replay
close-up = Close-up
keep-throwing = Keep throwing
from-a-phone = From a phone…
start-afresh = Start afresh
menu = Menu
side-panel-how-likely-least = How likely is at least
odds-with-held-dice = For the next throw, with the held dice as they lie.
at-least = At least
side-panel-average = From { $least } to { $greatest }, and { $mean } on average.
side-panel-press-chart-ask = Press on the chart to ask about another total.
side-panel-throws-of-this-set = Throws of this set: { $throws }
totals = Totals
faces = Faces
the-last-throws = The last throws

## notation

notation-character-place-text = at character { $place } of `{ $text }`: { $fault }
notation-dice-number-must = dice or a number must come here, like d20, 3d6 or 5
notation-only-can-follow = only + or - can follow here, or after dice kh, kl, dh or dl
dice-several-rolls = this begins a second roll, and only one can be made at a time; join dice by + to add them up
notation-there-no-d = there is no d{ $value }; the dice are d4, d6, d8, d10, d12, d20, d% and dF
notation-throws-no-dice = that throws no dice; the least is 1
notation-dice-must-left = of { $value } dice, from 1 to { $value } must be left to count
notation-tray-holds-dice = the tray holds { $most } dice at most
notation-number-most = a number may be { $greatest_number } at most
alone = {" "}alone
