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

postmortem-note = This is with all cards open. At the table, nobody can see so much.
postmortem-too-hard = This deal is too hard to work out in half a minute.
postmortem-makeable = The tricks of each declarer
# The score if both sides bid as if they saw every card. $points is like "420 for North and South".
postmortem-par = Par is { $points } ({ $result }).
# The play of the cards, after the auction.
postmortem-play = The play
# $possible is like "9 tricks", and $taken a bare number.
postmortem-best-play = The best play in { $contract } gives { $possible }. { $player } took { $taken }.
postmortem-mistake = Trick { $trick }: { $player }'s { $card } cost { $tricks }; { $better } was better.
postmortem-no-mistakes = No card cost a trick.
postmortem-to-lead = Trick { $trick }: { $player } is to lead.
# $cards is like "West ♠4, North ♠2".
postmortem-to-follow = Trick { $trick }: { $cards }, and { $player } is to play.
# What that side ends with, after any of these cards.
postmortem-option = { $cards }: { $tricks }
postmortem-computers-result = Four computers: { $result }. The » marks each lead.
postmortem-button-again = Play it again

## The convention card: each call or lead is followed by its meaning. Bare numbers are points.

convention-title = The computer's conventions
convention-note = It takes your calls to mean the same. Change them in the menu, under Options and mixes.
convention-system = The computer bids the Standard American Yellow Card, with five-card majors, a strong 2♣, and a 1NT of { $least }–{ $most } points. It takes your calls to mean the same. An ace is 4 points, a king 3, a queen 2 and a jack 1. It plays these conventions.
convention-openings = Openings
convention-one-major-meaning = 12–21 points, five cards
convention-one-minor-meaning = 12–21 points, three cards
convention-one-no-trump = 1NT
convention-one-no-trump-meaning = { $least }–{ $most }, balanced
convention-two-no-trump = 2NT
convention-two-no-trump-meaning = 20–21, balanced
convention-two-clubs-meaning = 22 or more; the answer is 2♦
convention-preempt = 3 of a suit
convention-preempt-meaning = 5–11, seven cards
convention-overcalls = Over the opponents
convention-suit-overcall = A suit
convention-suit-overcall-meaning = five cards and 8–17; a jump is weak
convention-no-trump-overcall-meaning = 15–18, with their suit stopped
convention-double-meaning = takeout, through 4♦
convention-cue-bid = Their suit
convention-cue-bid-meaning = a good raise of partner
convention-responses = Answers
convention-raise = A raise
convention-raise-meaning = 6–10 or 11–12; weak to game
convention-new-suit = A new suit
convention-new-suit-meaning = forcing: 6, or 11 at the two level
convention-no-trump = No-trump
convention-no-trump-meaning = 6–10; 2NT to a minor is 13–15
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
## The conventions that can be switched off, each with its meaning

convention-list = Conventions
convention-option-no-trump = Fewest points for 1NT
convention-stayman = Stayman
convention-stayman-meaning = 2♣ over 1NT asks for a major
convention-transfers = Transfers
convention-transfers-meaning = 2♦ for ♥, 2♥ for ♠, 2♠ for a minor
convention-texas = Texas
convention-texas-meaning = 4♦ for 4♥, and 4♥ for 4♠
convention-weak-twos = Weak twos
convention-weak-twos-meaning = 5–11, six cards; 2NT asks
convention-jacoby = Jacoby 2NT
convention-jacoby-meaning = a strong raise of a major
convention-splinters = Splinters
convention-splinters-meaning = a double jump is short, with a fit
convention-fourth-suit = Fourth suit
convention-fourth-suit-meaning = artificial, and forces to game
convention-negative-doubles = Negative doubles
convention-negative-doubles-meaning = of overcalls, through 2♠
convention-jordan = Jordan 2NT
convention-jordan-meaning = a good raise over a double
convention-michaels = Michaels
convention-michaels-meaning = their suit shows two of ours
convention-unusual-no-trump = Unusual 2NT
convention-unusual-no-trump-meaning = the two lowest unbid suits
convention-gerber = Gerber
convention-gerber-meaning = 4♣ over no-trump asks for aces
convention-blackwood = Blackwood
convention-blackwood-meaning = 4NT asks for aces, 5NT for kings
convention-key-cards = Key cards
convention-key-cards-meaning = the trump king is a fifth ace; 3014
