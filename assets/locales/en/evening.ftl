### An evening of several games, in the window and on the phones.

## Joining

evening-title = An evening of games
evening-nobody-yet = Nobody is here yet. Scan the code to join.
evening-say-who-you-are = Say who you are, and choose your emblem.
evening-door-is-closed = The door is closed. Ask the host to open it.
evening-is-full = The evening is full. It has room for { $most } guests.
evening-name-needed = Give a name, so that the others know you.
evening-remove = Remove from the evening
evening-confirm-remove = Remove { $player }? Their link stops working, and their points go.
evening-not-yours-to-say = That is for the host to decide.

## The next game

evening-now = Now: { $game }
evening-next = Next: { $game }
evening-pairing = { $first } against { $second }
evening-the-computer = the computer
evening-handicap = { $steps ->
        [one] The handicap helps { $players } by one step.
       *[other] The handicap helps { $players } by { $steps } steps.
    }
evening-minutes-left = { $minutes ->
        [one] One minute is left.
       *[other] { $minutes } minutes are left.
    }
evening-time-is-up = The time is up.
evening-all-played = Every game has been played
evening-nobody-to-play = There is nobody left to play.
evening-proposal-note = { $votes ->
        [0] { $minutes } min
        [one] { $minutes } min · 1 vote
       *[other] { $minutes } min · { $votes } votes
    }
evening-begin = Begin
evening-begin-next = Next game
evening-abandon = Stop this game
evening-confirm-abandon = Stop this game? It will not count.
evening-end = End the evening
evening-confirm-end = End the evening now, and name its winners?
evening-ask-to-play = Play next

## The host's settings, and those of each guest

setting-no = No
setting-yes = Yes
setting-next-game = Next game
setting-most-votes = The most votes
setting-format = Who plays
format-winner-stays = Winner stays on
format-round-robin = Everybody plays everybody
format-knockout = A knockout
format-teams = Two teams
format-against-computer = All against the computer
setting-sharing = A team moves
sharing-in-turn = In turn
sharing-by-vote = By vote
sharing-by-colours = By colours
setting-length = Length
setting-computer = In empty seats
setting-help = Hints and take-backs
help-nobody = For nobody
help-weaker = For the weaker
help-everybody = For everybody
setting-moves-handicaps = Each win moves the handicap
setting-door = The door is open
setting-plays-next = Plays next
setting-chances = Agrees to show the chances
setting-team = Team, from the next game
team-lions = Lions
team-eagles = Eagles
pace-throws-dice = Dice throw themselves
pace-plays-forced-moves = Forced moves play themselves

## The standings. These go under a guest's name.

standing-won = won { $won } of { $played }
standing-guessed = { $points } for guesses
standing-helped = handicap { $steps }
standing-out = knocked out
standing-wants-to-play = asks to play
standing-at-screen = at the screen
standing-away = phone away

## The end of the evening. $count is the number of $players.

evening-is-over = The evening is over
evening-winners = { $count ->
        [one] { $players } wins the evening
       *[other] { $players } win the evening
    }
evening-games-played = { $count ->
        [one] After one game.
       *[other] After { $count } games.
    }
moment-nerve = { $turns ->
        [one] In { $game }, { $players } left a king attacked, and got away with it.
       *[other] In { $game }, { $players } left a king attacked for { $turns } turns, and got away with it.
    }
moment-comeback = In { $game }, { $players } came back from { $pawns } pawns behind.
moment-quick-win = The quickest win went to { $players }, at move { $rounds } of { $game }.
moment-big-hand = In { $game }, { $players } scored { $points } in one hand.
moment-loudest = { $cheers ->
        [one] The room was loudest at { $game }, with one reaction.
       *[other] The room was loudest at { $game }, with { $cheers } reactions.
    }
moment-best-guesser = { $count ->
        [one] { $players } was the best guesser.
       *[other] { $players } were the best guessers.
    }

## Teams

team-whose-move = The move is for { $players }.
team-is-voting = The team is voting.
team-votes-at-screen = { $player } votes here, by making a move.
team-cast-your-vote = Your move is your vote.
team-you-have-voted = You have voted, and may change your vote.
team-votes = { $voted } of { $members } have voted: { $tally }.
team-your-colours = Your colours: { $colours }.
refusal-team-mates-move = This move is for a team-mate.
refusal-team-mates-colour = A team-mate plays that colour.

## The audience

poll-who-wins = Who will win?
poll-which-move = What will { $player } play? <Click> a piece, and then its square.
poll-which-colour = Which colour will come up for { $player }?
poll-bluff-or-not = { $player } attacks the king. Bluff or not?
poll-bluff = A bluff
poll-has-card = Has the card
poll-will-make = Will { $player } make { $contract }?
poll-made = It makes
poll-down = It goes down
poll-which-suit = Which suit will be led next?
guess-verdict = { $points ->
        [0] Not that time. Your guesses have scored { $total }.
       *[other] Right, for { $points }! Your guesses have scored { $total }.
    }
guess-total = { $total ->
        [0] Right guesses earn points in the standings.
       *[other] Your guesses have scored { $total }.
    }
evening-only-audience = That is for those who are not playing.
evening-too-late-to-guess = It is too late to guess that.
evening-nothing-to-guess = There is no move to guess just now.
evening-guess-piece-first = Begin with a piece of the side that is to play.
evening-too-many-reactions = One reaction every two seconds.
reaction-bravo = Bravo
reaction-laugh = Laugh
reaction-gasp = Gasp
reaction-love = Love it

## In the window

menu-evening = An evening with friends…
evening-standings = Standings
evening-guests-and-standings = Guests and standings
evening-proposals = Vote on your phone, or choose here
evening-closed = The door is closed.
evening-no-phone = Somebody without a phone
evening-guest-name = Their name
evening-add = Add
evening-return = Back to the game
evening-another = Another evening
evening-leave = Leave for now
evening-network-help = No connection?
evening-not-saved = The evening cannot be saved: { $cause }
handicap-helps = { $steps ->
        [one] Helps { $side }, one step
       *[other] Helps { $side }, { $steps } steps
    }
help-one-side = Only for { $side }
pace-heading = Pace
settings-commentary = Commentary above the table
ending-turning-point = The turning point
ending-skip = Press anything to skip it.
