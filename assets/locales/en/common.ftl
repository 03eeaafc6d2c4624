### See "Languages" in docs/architecture.md.

## words

tricks-counted = { $count } { $count ->
        [one] trick
       *[other] tricks
    }
cards-counted = { $count } { $count ->
        [one] card
       *[other] cards
    }
games-counted = { $count } { $count ->
        [one] game
       *[other] games
    }
overtricks-counted = { $count } { $count ->
        [one] overtrick
       *[other] overtricks
    }
and = and
or = or

## level

person = Person
level-person-with-a-phone = Person with a phone
computer-random = Computer: random
computer-beginner = Computer 1: beginner
computer-casual = Computer 2: casual
computer-club = Computer 3: club
computer-strong = Computer 4: strong
computer-its-best = Computer 5: its best

## device

click = click
point-at = point at

## option-spec

option-spec-out-range-goes = { $number } is out of range: it goes from { $least } to { $most }, so the nearest is { $nearest }

## replay

replay-action-number-text = action { $number }, { $text }, is refused: { $reason }

## command

command-game-no-such = The game has no such seat.
command-the-game-is-paused = The game is paused.
command-another-players-turn = It is another player's turn.
command-not-what-game = That is not what the game is waiting for.
command-dice-must-land = The dice must land first.
command-game-moves-cannot = In this game, moves cannot be undone.
command-there-no-such = There is no such move to go to.
command-there-no-draw = There is no draw to be had.
command-fair-move-but = That is a fair move, but not the one for this lesson. Try again.

## family

family-winner-wins = { $winner } wins
family-list-win = { $list } win
family-a-draw = A draw

## heraldry

joker = joker

## common

language-name = English
