### The computer's characters. A name has at most 14 letters. Each greets, is pleased with a capture,
### wins and loses.

opponent-pip = Pip
opponent-pip-greeting = Ooh, can I have that one? And that one?
opponent-pip-capture = Mine! I shall put it with the others.
opponent-pip-win = I won? I won! Wait till I tell the rook.
opponent-pip-loss = Was that the end? I was still collecting.

opponent-tansy = Tansy
opponent-tansy-greeting = Pawns only go forward, and so do I.
opponent-tansy-capture = Out of my way!
opponent-tansy-win = Small, but straight at you.
opponent-tansy-loss = Perhaps I should have looked first.

opponent-odo = Odo
opponent-odo-greeting = One square at a time. No hurry.
opponent-odo-capture = Well, since you left it there.
opponent-odo-win = Slow and steady, as my mother said.
opponent-odo-loss = A good game. Back to my turnips.

opponent-wren = Wren
opponent-wren-greeting = I have a terrible plan. Or have I?
opponent-wren-capture = That one was not a bluff.
opponent-wren-win = And I had nothing at all!
opponent-wren-loss = You were supposed to be frightened.

opponent-hugo = Sir Hugo
opponent-hugo-greeting = To horse! Where do you keep your king?
opponent-hugo-capture = Unhorsed, and fairly!
opponent-hugo-win = A glorious charge! Shall we have another?
opponent-hugo-loss = I yield. But what a gallop it was!

opponent-anselm = Friar Anselm
opponent-anselm-greeting = I take only what is offered. Do offer.
opponent-anselm-capture = For the abbey roof. Bless you.
opponent-anselm-win = A most generous congregation.
opponent-anselm-loss = Gluttony. They did warn me.

opponent-isolde = Dame Isolde
opponent-isolde-greeting = Watch my left hand. No, the other.
opponent-isolde-capture = You were watching the wrong one.
opponent-isolde-win = A knight never comes by the straight road.
opponent-isolde-loss = You saw through me. How rare.

opponent-bastion = Old Bastion
opponent-bastion-greeting = I have stood four sieges. Begin.
opponent-bastion-capture = It came too near the wall.
opponent-bastion-win = Five sieges, then.
opponent-bastion-loss = So there was a crack. Well found.

opponent-clare = Abbess Clare
opponent-clare-greeting = I trust your king has said his prayers.
opponent-clare-capture = Let that be a lesson, my child.
opponent-clare-win = Go in peace, and guard your diagonals.
opponent-clare-loss = Humility is good for me, I am told.

opponent-greta = Warden Greta
opponent-greta-greeting = Whoever passes my gate pays the toll.
opponent-greta-capture = That is the toll.
opponent-greta-win = The accounts are in order.
opponent-greta-loss = All that treasure, and the back door open.

opponent-aldous = King Aldous
opponent-aldous-greeting = Half of ruling is looking as if you could.
opponent-aldous-capture = And that is the other half.
opponent-aldous-win = We are amused.
opponent-aldous-loss = We meant to abdicate anyway.

opponent-maud = Queen Maud
opponent-maud-greeting = Take your time. I shall not need much.
opponent-maud-capture = I saw that some while ago.
opponent-maud-win = Come again. You are nearer than you think.
opponent-maud-loss = The crown is yours. Wear it well.

## Choosing one

style-steady = Steady
style-bold = Bold
style-greedy = Greedy
style-bluffer = Bluffer
style-steady-detail = Simply plays the best move in sight.
style-bold-detail = Likes checks, and moves that close in on your king.
style-greedy-detail = Likes to capture whatever is going.
style-bluffer-detail = Likes to threaten, above all without the card to back it.
opponents-title = Opponents
opponents-choose = Choose an opponent…
opponents-match-me = Match me
opponents-matched = Match me: { $opponent }
opponents-match-me-detail = Before each game, your results in its family of games pick the opponent for an even match.
opponents-bridge-note = At bridge this sets how well the other side plays. The characters themselves play only chess.
opponents-play = Play { $game }
opponents-quote = { $name }: “{ $line }”
