### The dice tray. Words in <angle brackets> are replaced to suit the player's device.

## Prompts

tray-prompt-pour = Press <proceed> to pour them in.
tray-prompt-stop = Press <cancel> to stop
tray-prompt-cocked-die = A die landed askew, and is thrown again.
tray-prompt-all-held = Every die is held. <Click> one to give it back.
tray-prompt-throw = Press <proceed> to throw<drag:, or drag the dice, shake them and let go>.
tray-prompt-hold = <Click> a die to hold it.
tray-prompt-own-dice = Press <proceed> to throw your own dice.

## Tags on dice

# The die is kept out of the next throw.
held = Held
tray-tag-again = Again
tray-tag-explodes = Explodes!
tray-natural-twenty = Natural 20!
tray-natural-one = Natural 1
tray-highest-total = The highest total!
# Before a row of dice that show the same face.
tray-row = { $face } × { $count }
tray-film-totals = { $count } totals, and the curve of their odds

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

# Labels a total that the player chooses.
tray-odds-threshold = At least
tray-odds-range = From { $least } to { $greatest }, and { $mean } on average.
tray-odds-chart-hint = Press on the chart to ask about another total.
tray-odds-with-held-dice = For the next throw, with the held dice as they lie.
tray-odds-pending = Working out the odds…
tray-odds-unavailable = Pieces make no total. Choose numbered dice to see their odds.
# $roll is like "2d6+3".
tray-odds-title = { $roll } makes at least
tray-odds-mean = { $mean } on average, with no upper limit to the dice.
tray-odds-compare = Compare with, like d12
tray-odds-rival = { $roll } makes at least { $total } in { $chance }, and { $mean } on average. It is the higher in { $higher } and the lower in { $lower }.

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
tray-phone-text = Whoever scans this can throw with a flick, and keep rolls and a colour of their own.
tray-phone-in-the-tray = In the tray: { $set }
tray-type-a-roll = The table's dice are secret. Type a roll of your own.
tray-thrower-table = The table
tray-thrower-guest = A guest
tray-thrown-in-secret = { $name } threw in secret.
tray-in-secret = In secret
tray-in-secret-tip = The phones are told only that you have thrown.
tray-secret-too-large = A secret throw has { $most } dice at most, and few explosions.

## The look of the tray

tray-thrown-from = Thrown from
tray-from-hand = Hand
tray-from-cup = Cup
tray-from-tower = Tower
tray-dye = Colour
tray-felt = Felt
felt-wine = Wine
felt-moss = Moss
felt-midnight = Midnight
felt-charcoal = Charcoal
felt-sand = Sand

## The colours of dice. Each has the labels that call for it, as in 8d6[fire], with spaces between.

dye-by-shape = A colour for each shape
dye-red = Red
dye-red-labels = fire blood crimson
dye-blue = Blue
dye-blue-labels = cold ice water
dye-green = Green
dye-green-labels = poison acid healing
dye-amber = Amber
dye-amber-labels = radiant holy yellow orange gold
dye-violet = Violet
dye-violet-labels = psychic arcane purple
dye-teal = Teal
dye-teal-labels = lightning thunder
dye-rose = Rose
dye-rose-labels = force pink
dye-slate = Slate
dye-slate-labels = necrotic shadow black grey gray

## Errors in dice notation. They have no capital and no full stop.

dice-error-only-a-number = there are no dice in `{ $number }` to throw; write some, like d20+{ $number }
# $fault is one of the messages below.
dice-error-at = at character { $column } of `{ $text }`: { $fault }
dice-error-expected-term = dice or a number must come here, like d20, 3d6 or 5
dice-error-zero-dice = that throws no dice; the least is 1
dice-error-too-many-dice = the tray holds { $most } dice at most
dice-error-number-too-large = a number may be { $most } at most
dice-error-expected-sign = this cannot follow here; join dice and numbers by +, -, * or /
dice-error-expected-number = a number must come here, as in 10d10>=8
dice-error-unclosed = { $bracket } is missing here
dice-error-twice = dice can explode, be thrown again, be chosen among and be tested only in one way each
dice-error-unknown-die = there is no d{ $sides }; the dice are d2, d3, d4, d6, d8, d10, d12, d20, d66, d% and dF
dice-error-missing-sides = there is no d alone; the dice are d2, d3, d4, d6, d8, d10, d12, d20, d66, d% and dF
dice-error-none-kept = of { $count }, from 1 to { $count } must be left to count
dice-error-several-rolls = this makes several rolls, and only one total can be taken here; join dice by + to add them up
dice-error-number-of-rolls = from 1 to { $most } rolls can be made at once
dice-error-label-length = a label has from 1 to { $most } characters
dice-error-remark-length = a remark may have { $most } characters at most
dice-error-endless = this roll could never end, since every face calls for another throw
dice-error-nearly-endless = this roll would go on too long; a die may go again 19 times in 20 at most
dice-error-division-by-zero = this could divide by zero
dice-error-too-deep = brackets may be { $most } deep at most
dice-error-too-many-explosions = with its explosions, this could need more than { $most } dice
dice-error-too-many-ranked-dice = exploding dice can be kept or dropped only where there could be no more than { $most }
dice-error-total-too-large = a total may be a million million at most
dice-error-too-many-totals = this could have more than { $most } different totals
dice-error-too-many-pairs = this multiplies or divides more than { $most } pairs of totals
dice-error-too-many-ranked-totals = this group chooses among more than { $most } different totals
dice-error-too-many-members = a group that keeps several totals may have { $most } at most
dice-error-too-many-for-thrower = a cup or a tower takes { $most } dice at most
