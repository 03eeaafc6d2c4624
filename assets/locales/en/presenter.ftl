### What a game tells its players, in the window and on the phones.

## Headlines: whose turn it is, or what is happening. They have no full stop.

headline-your-turn = { $task ->
       *[play] Your turn to play
        [answer] Your turn to answer
        [choose] Your turn to choose
        [call] Your turn to call
        [pass] Your turn to pass a card
        [lead] Your turn to lead
    }
headline-player-in-turn = { $task ->
       *[play] { $player } to play
        [answer] { $player } to answer
        [choose] { $player } to choose
        [call] { $player } to call
        [pass] { $player } to pass a card
        [lead] { $player } to lead
    }
headline-dummy-in-turn = { $task ->
       *[play] { $player } to play, as dummy
        [lead] { $player } to lead, as dummy
    }
headline-draw-offered = { $player } offers a draw
headline-undo-asked = { $player } asks to take a move back
headline-claim = { $player } claims { $tricks }
headline-all-at-once = All at once, in secret
headline-last-trick = The last trick
headline-pool = The pool
headline-cards-passed = The cards change hands
headline-hand-over = The hand is over
headline-other-table = The other table is playing
player-deals = { $player } deals
player-takes-trick = { $player } takes the trick
twins-tie = The twins tie

## Prompts: what to do now.

prompt-paused = The game waits for you.
prompt-ended-by = By { $reason }.
prompt-secrets-to-be-hidden = Your secrets are about to be hidden.
prompt-shuffling = The pack is being shuffled.
prompt-dealing = Cards are being dealt.
prompt-curtain-to-fall = The curtain is about to fall.
prompt-table-turns = The table turns.
prompt-raise-curtain = Let only { $player } see the screen, then raise the curtain.
prompt-computer-thinking = The computer is thinking…
prompt-watching = You are watching.
prompt-waiting-for = Waiting for { $players }.
prompt-over-to-phones = { $count ->
        [one] Over to { $players }, on their phone.
       *[other] Over to { $players }, on their phones.
    }
prompt-do-you-agree = Do you agree?
prompt-does-player-agree = { $player }, do you agree?
prompt-pool-dealt-back = The passed cards are shuffled and dealt back.
prompt-take-up-passed = Everyone takes up what they were passed.
prompt-score-sheet = <Point at> any figure on the score sheet to see what it is for.
prompt-only-card = There is only one card to play.
prompt-play-for-partner = You play for your partner, the declarer.

## Facts: how the game stands. Most are a label, which a value follows.

fact-pocket = { $side }'s pocket
fact-pocket-empty = empty
fact-vulnerable = Vulnerable
fact-nobody = nobody
fact-everybody = everybody
fact-your-partner = Your partner
fact-partners = Partners
fact-sits-out = Sits out
fact-next-pile = Your pile for the next hand
fact-first-hand = In the first hand, so not in this one
fact-score = { $games ->
        [0] { $total } in all, { $part_score } below the line
        [one] { $total } in all, { $part_score } below the line, one game won
       *[other] { $total } in all, { $part_score } below the line, { $games } games won
    }
contract-by-declarer = { $contract } by { $declarer }
fact-tricks-to-make = { $won ->
        [one] { $side } have { $won } trick, and need { $needed } to make it.
       *[other] { $side } have { $won } tricks, and need { $needed } to make it.
    }
fact-tricks-to-beat = { $won ->
        [one] { $side } have { $won } trick, and need { $needed } to beat it.
       *[other] { $side } have { $won } tricks, and need { $needed } to beat it.
    }
points-for-players = { $points } for { $players }

## Events: what has just happened.

event-side-played = { $side }: { $moves }.
event-piece-captured = { $side }'s { $piece } is captured on { $square }.
event-contest = A contest on { $square }: White has { $white }, and Black { $black }.
event-could-not-move = { $side } could not move, and lost the turn.
event-had-no-card = { $side } had no card to play, and lost the turn.
event-lost-turn-because = { $side }: { $reason }
event-draw-declined = { $player } does not agree to a draw.
event-claim-declined = { $player } does not agree to the claim.
event-undo-declined = { $player } does not agree to take the move back.
event-no-score = Nobody scores.

## Buttons, and the questions that come before a move.

button-turn-up-card = Turn up a card
button-take-move-back = Take the move back
button-swap-card = Swap it
button-discard-card = Discard it
button-bid = Bid { $bid }
button-call = Say “{ $call }”
button-pass-card = Pass the { $card }
button-play-card = Play the { $card }
question-king-in-danger = Your king is in danger
question-spend-joker = Spend a joker?
question-promotion = Promote the pawn
question-which-way = In which way?
question-how-it-goes = Say how it goes to { $square }.
question-swap-card = Swap the card of { $piece }?
question-discard-card = Discard the card of { $piece }?

## Why a touch or a click does nothing.

refusal-not-your-turn = It is not your turn.
refusal-game-stands-still = The game stands still. Press the gold button to play on.
refusal-throw-first = Throw first: the dice say which piece may move.
refusal-turn-up-first = Turn up a card first: it says which piece may move.
refusal-raise-curtain-first = Raise the curtain first, when only { $side } can see.
refusal-round-under-review = This is how the round went. Press Next round to play on.
refusal-answer-first = Answer the offer first.
refusal-played-from-phone = { $side } is played from a phone.
refusal-played-by-computer = The computer is playing { $side }.
refusal-turn-of-player = It is { $player }'s turn.
refusal-card-from-dummy = The next card comes from dummy.
refusal-card-from-player = The next card comes from { $player }'s hand.

## Hints.

hint-decline = Hint: let this chance go.
hint-suggested-layout = Hint: take the suggested layout.
hint-orders = Hint: give the orders that the violet arrows show.
hint-discard = Hint: discard the card of { $piece }.
hint-swap-card = Hint: swap the card of { $piece }.
hint-place = Hint: put { SOUND($piece, "a", "an") } { $piece } on { $to }.
hint-move = Hint: move the { $piece } from { $from } to { $to }.
hint-move-as-checker = Hint: move the { $piece } from { $from } to { $to } as a checker.
hint-move-with-token = Hint: move the { $piece } from { $from } to { $to }, and spend a token.
hint-choose = Hint: choose “{ $button }”.
hint-choose-on-square = Hint: choose “{ $button }” on { $square }.
hint-bid = Hint: bid { $bid }.
hint-call = Hint: say “{ $call }”.
hint-pass-card = Hint: pass the { $card }.
hint-play-card = Hint: play the { $card }.
hint-swap-pile = Hint: swap this pile for the other.
hint-keep-pile = Hint: keep this pile.

## The pace, and the end of a game

prompt-only-move = There is only one move, and it plays itself.
fact-last-hand = { $side }'s last hand
headline-last-move = The last move
