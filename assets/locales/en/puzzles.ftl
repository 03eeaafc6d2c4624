### Puzzles that the computer finds.

## What a puzzle was about, said once it is solved

idea-mate = The king has nowhere to go: it is a forced mate.
idea-mating-sacrifice = A sacrifice opens the way to mate.
idea-win-at-once = It wins on the spot. Always look for that first.
idea-forced-win = Whatever the other side tries, it is too late to stop the win.
idea-loose-piece = A piece was left unguarded, and there to be taken.
idea-defence = Your king was in danger, and only this answer keeps your chances.
idea-sacrifice = A sacrifice: give something up now, and get more for it.
idea-fork = A fork: one piece attacks two, and only one can be saved.
idea-discovery = A discovered attack: one piece steps aside, and another aims at the king.
idea-promotion = It is all about a pawn, which becomes a greater piece.
idea-king-hunt = Aim at the king, and the other side needs luck to save him.
idea-check = The check must be answered, and that gives you the time you need.
idea-capture = This capture comes out in your favour.
idea-threat = It takes nothing yet, but makes a threat that is hard to meet.
idea-rescue = That piece was under attack, and this is its best square.
idea-quiet = No capture and no check: the piece simply belongs there.
idea-giveaway = Captures are compulsory, so you choose what the other side must take.
idea-ambush = Knowing their orders, you know who will be where.
idea-ruff = A ruff: with none of the suit, a trump takes the trick.
idea-discard = The right discard keeps the cards that you will need.
idea-finesse = Play just high enough, and keep the higher card for later.
idea-duck = Play low, and keep your high card for a better moment.
idea-rise = Play high now: this trick cannot wait.
idea-keep = This trick is not yours to take, so keep the card that may take a later one.
idea-trump-lead = Lead a trump, while the lead is yours.
idea-lead = The order of the suits decides it, and this one comes first.

## The command

cli-unit-puzzles = puzzles
cli-puzzles-exhausted = this game seems to have no more puzzles; { $found } found

## At the table

puzzle-about = { $game }: a puzzle rated { $rating }
puzzle-about-daily = { $game }: today's puzzle
puzzle-about-mistake = { $game }: a turning point
puzzle-ask-move = Find the best move.
puzzle-ask-odds = Which move gives you the best odds?
puzzle-ask-order = The arrows show all that White has ordered. Find your best single order.
puzzle-ask-declarer = { $count ->
        [one] You need one more trick for { $contract }.
       *[other] You need { $count } more tricks for { $contract }.
    } Which card gives the best odds?
puzzle-ask-defender = { $count ->
        [one] You need one more trick to beat { $contract }.
       *[other] You need { $count } more tricks to beat { $contract }.
    } Which card gives the best odds?
puzzle-hidden-cards = Still hidden: { $cards }.
puzzle-void = { $seat } has no { $suits }.
puzzle-go-on = Right! Go on.
puzzle-wrong = There is something better. Try again.
puzzle-show-answer = Show me
puzzle-follow-answer = The answer is marked on the table. Play it.
puzzle-solved = Solved!
puzzle-shown = That is the answer
puzzle-odds = Your chances: { $odds }
puzzle-own-rating = Your puzzle rating: { $rating } ({ $change })
puzzle-comes-back = It comes back tomorrow, under Puzzles
puzzle-next = Next puzzle
puzzle-back-to-review = Back to the review
puzzle-none = No puzzle could be found here.
puzzle-search-title = Setting a puzzle
puzzle-search = The computer is playing { $game } against itself, until only one move will do.
puzzle-search-progress = Games so far: { $games }
puzzle-search-stop = Stop
review-retry = Try

## In the menu

puzzles-title = Puzzles
puzzles-daily = Today's puzzle
puzzles-daily-note = { $game }. Everybody gets the same one.
puzzles-daily-streak = { $game }. You have done { $days } days in a row.
puzzles-solve = Solve it
puzzles-deal = Today's deal
puzzles-deal-note = One board of bridge, with the same cards for everybody.
puzzles-play-deal = Play it
puzzles-mistakes = Your own mistakes
puzzles-mistakes-none = Try a turning point in a game's review. If you miss it, it comes back here.
puzzles-mistakes-later = None today. They come back on later days.
puzzles-mistakes-due = { $count ->
        [one] One turning point is waiting for you.
       *[other] { $count } turning points are waiting for you.
    }
puzzles-revise = Try again
puzzles-any-game = Puzzles without end, in any game
puzzles-in = Puzzles in { $game }
puzzles-mix-note = That is the game which is chosen in the menu. It may be a mix, or one of your own.
