### The dice tray. Words in <angle brackets> are replaced to suit the player's device.

## Prompts

tray-prompt-throw = Press <proceed> to throw<drag:, or drag the dice, shake them and let go>. <Click> a die to hold it.
tray-prompt-pour = Press <proceed> to pour them in.
tray-prompt-stop = Press <cancel> to stop
tray-prompt-cocked-die = A die landed askew, and is thrown again.
tray-prompt-all-held = Every die is held. <Click> one to give it back.

## Tags on dice

# The die is kept out of the next throw.
held = Held
# The die does not count toward the total. $kind is like "d6".
tray-tag-dropped = { $kind }, dropped

## Buttons

throw = Throw
tray-button-slow-replay = Slow replay
close-up = Close-up
tray-button-keep-throwing = Keep throwing
from-a-phone = From a phone…
tray-button-reset = Start afresh
menu = Menu

## Tabs

dice = Dice
odds = Odds
throws = Throws
# A noun: the appearance of the dice.
look = Look

## Choosing a set of dice

tray-notation-hint = Dice, like 4d6kh3+2
tray-saved-sets-title = Your sets
tray-set-name-hint = A name for this set
tray-set-save = Keep
tray-set-delete = Forget { $name }
# The faces show chess pieces.
heraldic = Heraldic
numbered = Numbered
tray-heraldic-unavailable = Only plain handfuls of d6, d8, d12 and d20 can bear Solans's pieces.

## The odds of a set

tray-odds-title = How likely is at least
# Labels a total that the player chooses.
tray-odds-threshold = At least
tray-odds-range = From { $least } to { $greatest }, and { $mean } on average.
tray-odds-chart-hint = Press on the chart to ask about another total.
tray-odds-with-held-dice = For the next throw, with the held dice as they lie.
tray-odds-pending = Working out the odds…
tray-odds-unavailable = Pieces make no total. Choose numbered dice to see their odds.

## The throws so far, and the chi-squared test of fairness

tray-throws-count = Throws of this set: { $throws }
tray-recent-throws-title = The last throws
totals = Totals
faces = Faces
tray-fairness-passed = These dice look fair.
tray-fairness-failed = Fair dice seldom stray this far.
tray-fairness-unknown = Too few throws to judge the dice.
tray-fairness-explanation = The line is what fair dice would show on average. They stray at least this far from it in { $percent }% of such runs (χ² = { $chi_squared } on { $degrees_of_freedom } degrees of freedom).

## Throwing from a phone

tray-phone-title = Throw from a phone
# "This" is a QR code.
tray-phone-text = Whoever scans this can throw with a flick.

## Errors in dice notation. They have no capital and no full stop.

dice-error-only-a-number = there are no dice in `{ $number }` to throw; write some, like d20+{ $number }
# $fault is one of the messages below.
dice-error-at = at character { $column } of `{ $text }`: { $fault }
dice-error-expected-term = dice or a number must come here, like d20, 3d6 or 5
dice-error-expected-sign = only + or - can follow here, or after dice kh, kl, dh or dl
dice-error-several-rolls = this begins a second roll, and only one can be made at a time; join dice by + to add them up
dice-error-unknown-die = there is no d{ $sides }; the dice are d4, d6, d8, d10, d12, d20, d% and dF
dice-error-missing-sides = there is no d alone; the dice are d4, d6, d8, d10, d12, d20, d% and dF
dice-error-zero-dice = that throws no dice; the least is 1
dice-error-none-kept = of { $count } dice, from 1 to { $count } must be left to count
dice-error-too-many-dice = the tray holds { $most } dice at most
dice-error-number-too-large = a number may be { $most } at most
