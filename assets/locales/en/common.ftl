### What the window, the phones and the commands share. See "Languages" in docs/architecture.md.

## The language itself

# Its own name for itself.
language-name = English
decimal-separator = .
# A noun that no catalogue has, such as a player's name for a piece, is feminine if it ends so.
feminine-ending = -
percentage = { $number }%
quoted = “{ $words }”
# $others is one item, or several with commas between them.
list-with-and = { $others } and { $last }
list-with-or = { $others } or { $last }

## Things that are counted

tricks-counted = { $count } { $count ->
        [one] trick
       *[other] tricks
    }
overtricks-counted = { $count } { $count ->
        [one] overtrick
       *[other] overtricks
    }
cards-counted = { $count } { $count ->
        [one] card
       *[other] cards
    }
games-counted = { $count } { $count ->
        [one] game
       *[other] games
    }

## Single words

close = Close
joker = joker
north-initial = N
east-initial = E
south-initial = S
west-initial = W

## What fills the gaps <click> and <point at> of a prompt, for each device. Each is an order, which its
## object follows.

gap-click-mouse = click
gap-point-mouse = point at
gap-click-cursor = choose
gap-point-cursor = move to
gap-click-phone = tap
# What fills <proceed> and <cancel> on a phone.
gap-proceed-phone = the gold button
gap-cancel-phone = “Put back”

## Who can take a seat

occupant-person = Person
occupant-phone = Person with a phone
occupant-random = Computer: random
occupant-skill-1 = Computer 1: first game
occupant-skill-2 = Computer 2: beginner
occupant-skill-3 = Computer 3: learner
occupant-skill-4 = Computer 4: improving
occupant-skill-5 = Computer 5: steady
occupant-skill-6 = Computer 6: casual
occupant-skill-7 = Computer 7: keen
occupant-skill-8 = Computer 8: club
occupant-skill-9 = Computer 9: seasoned
occupant-skill-10 = Computer 10: strong
occupant-skill-11 = Computer 11: expert
occupant-skill-12 = Computer 12: its best

## The result of a game

outcome-one-winner = { $winner } wins
outcome-several-winners = { $winners } win
outcome-draw = A draw

## Why a player's command is refused

refused-no-such-seat = The game has no such seat.
refused-paused = The game is paused.
refused-out-of-turn = It is another player's turn.
refused-unexpected = That is not what the game is waiting for.
refused-dice-rolling = The dice must land first.
refused-no-undo = In this game, moves cannot be undone.
refused-no-such-move = There is no such move to go to.
refused-no-draw = There is no draw to be had.
refused-off-lesson = That is a fair move, but not the one for this lesson. Try again.
