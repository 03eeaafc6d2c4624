### What is written on and beside the bridge table.

## Buttons

# What a screen reader calls a button of the bidding box.
bridge-button-call = Call { $call }
# The call.
bridge-button-double = Double
bridge-button-show-last-trick = Show the last trick
# Puts the last trick face down again.
bridge-button-hide-last-trick = Turn it down
bridge-button-claim = Claim…
bridge-button-next-hand = Next hand
# Whether to play the pile of cards that one has seen, or the other.
bridge-button-keep-pile = Keep
bridge-button-swap-pile = Swap
bridge-button-postmortem = Go over the hand

## Labels on the table

bridge-label-computer = computer { $level }
# On tricks that nobody has won yet, because twin cards tied.
bridge-label-tied = Tied
bridge-label-other-pile = The other pile
bridge-label-next-hand = The next hand
# On a card that another player has passed to this one.
bridge-label-passed-card = passed

## A claim

claim-title = Claim
# $tricks is like "5 tricks".
claim-question = Of the last { $tricks }, your side takes:
claim-stepper-label = Tricks
claim-total = That makes { $total } in all.
claim-confirm = Claim them
claim-note = Your cards are shown. If the other side does not agree, play goes on.
claim-concede = Concede
claim-concede-note = The other side gets all the rest, and the hand is scored.

## The side panel

# Four narrow tabs.
bridge-panel-score = Score
bridge-panel-auction = Auction
bridge-panel-hands = Hands
bridge-panel-piles = Piles
bridge-panel-hand-number = Hand { $number }
bridge-panel-points = You hold { $points } points in high cards
bridge-panel-tricks = Tricks: { $won } won, { $lost } lost
bridge-panel-next-pile = Your pile for the next hand:
bridge-panel-earlier-cards = These were in the first hand, so they are not in this one:
bridge-panel-piles-empty = Once you have chosen, your other pile is listed here. In the second hand, so are the cards of the first.

## The score sheet, and the result of a hand

score-sheet-we = We
# In the place of a partner's name, for a player who sits this hand out.
score-sheet-sits-out = out
score-sheet-entry = Hand { $hand }: { $reason }.
hand-result-for = For { $players }
hand-result-below-line = { $reason }, below the line
hand-result-next-partners = Next: { $one }, against { $other }.
hand-result-sits-out = { $player } sits out.

## Going over a hand

postmortem-title = Going over the hand
postmortem-note = This is with all cards open. At the table, nobody can see so much.
postmortem-solving = Working it out…
postmortem-too-hard = This deal is too hard to work out in half a minute.
postmortem-makeable = What could be made
postmortem-side-makes = { $side }: { $contract } by { $player }
postmortem-side-makes-nothing = { $side }: nothing
# The play of the cards, after the auction.
postmortem-play = The play
# $possible is like "9 tricks", and $taken a bare number.
postmortem-best-play = The best play in { $contract } gives { $possible }. { $player } took { $taken }.
postmortem-mistake = Trick { $trick }: { $player }'s { $card } cost { $tricks }; { $better } was better.
postmortem-no-mistakes = No card cost a trick.
postmortem-more-mistakes = And { $cards } more.

## The convention card: each call or lead is followed by its meaning. Bare numbers are points.

convention-title = The computer's conventions
convention-note = It takes your calls to mean the same. An ace is 4 points, a king 3, a queen 2 and a jack 1.
convention-openings = Openings
convention-one-major-meaning = 12–21 points, five cards
convention-one-minor-meaning = 12–21 points, three cards
convention-one-no-trump = 1NT
convention-one-no-trump-meaning = 15–17, balanced
convention-two-no-trump = 2NT
convention-two-no-trump-meaning = 20–21, balanced
convention-two-clubs-meaning = 22 or more; the answer is 2♦
convention-weak-two-meaning = weak: 8–11, six cards
convention-preempt = 3 of a suit
convention-preempt-meaning = 7–11, seven cards
convention-overcalls = Over the opponents
convention-suit-overcall = A suit
convention-suit-overcall-meaning = five cards and 8–17; a jump is weak
convention-no-trump-overcall-meaning = 15–18, with their suit stopped
convention-double-meaning = takeout, or negative after our opening
convention-cue-bid = Their suit
convention-cue-bid-meaning = a good raise of partner's major
convention-responses = Answers
convention-raise = A raise
convention-raise-meaning = 6–10, 11–12, or 13–17 for game
convention-new-suit = A new suit
convention-new-suit-meaning = forcing: 6, or 11 at the two level
convention-no-trump = No-trump
convention-no-trump-meaning = 6–10, 11–12 or 13–17
convention-stayman = Stayman
convention-stayman-meaning = the lowest clubs over no-trump
convention-transfers = Transfers
convention-transfers-meaning = ♦ for ♥, and ♥ for ♠
convention-slams = Slams
convention-slams-meaning = cue bids of aces; 4NT is Blackwood
convention-leads-and-signals = Leads and signals
convention-honours = Honours
convention-honours-meaning = the top of those that touch
convention-spot-cards = Spot cards
convention-spot-cards-meaning = fourth best; the top of nothing
convention-our-lead = Our lead
convention-our-lead-meaning = a high card encourages
convention-their-lead = Their lead
convention-their-lead-meaning = high and then low is an even number
convention-discards = Discards
convention-discards-meaning = a high card asks for the suit
