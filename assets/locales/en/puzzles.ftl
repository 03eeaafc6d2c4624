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
idea-threat = It takes nothing yet, but makes a threat that cannot be met.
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
