## hosting

hosting-bid-bid = bid { $bid }
hosting-pass-the-card = pass the { $card }
hosting-play-the-card = play the { $card }
hosting-swap-pile-other = swap this pile for the other
keep-this-pile = keep this pile

## auction

auction-call-call = Call { $call }

## banner

turn-it-down = Turn it down
next-hand = Next hand
keep = Keep
swap = Swap
banner-show-the-last-trick = Show the last trick
claim = Claim…
the-pool = The pool
banner-player-deals = { $player } deals
banner-the-cards-change-hands = The cards change hands
banner-the-hand-is-over = The hand is over
banner-player-claims-share = { $player } claims { $share }
banner-player-verb-dummy = { $player } to { $verb }, as dummy
banner-player-to-verb = { $player } to { $verb }
banner-passed-cards-shuffled = The passed cards are shuffled and dealt back.
banner-everyone-takes-up = Everyone takes up what they were passed.
banner-any-figure-score = <Point at> any figure on the score sheet to see what it is for.
banner-there-only-one = There is only one card to play.
banner-play-partner-declarer = You play for your partner, the declarer. { $ruled }
banner-player-takes-the-trick = { $player } takes the trick
the-twins-tie = The twins tie
banner-contract-by-player-progress = { $contract } by { $player }. { $progress }.

## claim

claim-claim = Claim
claim-last-side-takes = Of the last { $tricks }, your side takes:
tricks = Tricks
concede = Concede
claim-other-side-gets = The other side gets all the rest, and the hand is scored.
claim-them = Claim them
claim-cards-shown-other = Your cards are shown. If the other side does not agree, play goes on.
claim-that-makes-in-all = That makes { $more } in all. { $terms }
play-on = Play on

## conventions

openings = Openings
points-five-cards = 12–21 points, five cards
points-three-cards = 12–21 points, three cards
conventions-balanced = 15–17, balanced
conventions-nt = 2NT
balanced = 20–21, balanced
conventions-more-answer = 22 or more; the answer is 2♦
weak-six-cards = weak: 8–11, six cards
of-a-suit = 3 of a suit
seven-cards = 7–11, seven cards
over-the-opponents = Over the opponents
a-suit = A suit
conventions-five-cards-jump = five cards and 8–17; a jump is weak
nt = 1NT
conventions-with-their-suit-stopped = 15–18, with their suit stopped
double = Double
conventions-takeout-negative-after = takeout, or negative after our opening
their-suit = Their suit
conventions-good-raise-partners = a good raise of partner's major
answers = Answers
a-raise = A raise
or-for-game = 6–10, 11–12, or 13–17 for game
a-new-suit = A new suit
conventions-forcing-two-level = forcing: 6, or 11 at the two level
no-trump = No-trump
conventions-or = 6–10, 11–12 or 13–17
stayman = Stayman
conventions-lowest-clubs-over = the lowest clubs over no-trump
transfers = Transfers
for-and-for = ♦ for ♥, and ♥ for ♠
slams = Slams
conventions-cue-bids-aces = cue bids of aces; 4NT is Blackwood
leads-and-signals = Leads and signals
honours = Honours
conventions-top-those-touch = the top of those that touch
spot-cards = Spot cards
conventions-fourth-best-top = fourth best; the top of nothing
our-lead = Our lead
conventions-a-high-card-encourages = a high card encourages
their-lead = Their lead
conventions-high-then-low = high and then low is an even number
discards = Discards
conventions-high-card-asks = a high card asks for the suit
conventions-takes-calls-mean = It takes your calls to mean the same. An ace is 4 points, a king 3, a queen 2 and a jack 1.
close = Close
the-computers-conventions = The computer's conventions

## plates

tied = Tied
the-other-pile = The other pile
the-next-hand = The next hand
passed = passed

## postmortem

postmortem-what-could-be-made = What could be made
the-play = The play
postmortem-all-cards-open = This is with all cards open. At the table, nobody can see so much.
postmortem-going-over-the-hand = Going over the hand
working-it-out = Working it out…
postmortem-deal-too-hard = This deal is too hard to work out in half a minute.
postmortem-side-contract-by-player = { $side }: { $contract } by { $player }
postmortem-side-nothing = { $side }: nothing
postmortem-best-play-gives = The best play in { $contract } gives { $possible }. { $player } took { $taken }.
postmortem-trick-cost-was = Trick { $trick }: { $player }'s { $card } cost { $tricks }; { $better } was better.
postmortem-no-card-cost = No card cost a trick.
postmortem-and-cards-more = And { $cards } more.

## result

result-for-names = For { $names }
below-the-line = , below the line
result-player-sits-out = {" "}{ $player } sits out.
result-next-one-against = Next: { $one }, against { $other }.{ $rest }

## sheet

out = out
sheet-hand-hand-reason = Hand { $hand }: { $reason }.

## side-panel

side-panel-go-over-the-hand = Go over the hand
score = Score
auction = Auction
hands = Hands
piles = Piles
side-panel-tricks-ours-won = Tricks: { $ours } won, { $theirs } lost
side-panel-contract-by-player = { $contract } by { $player }
side-panel-hold-points-high = You hold { $points } points in high cards
side-panel-hand-number = Hand { $number }
side-panel-pile-next-hand = Your pile for the next hand:
side-panel-these-were-first = These were in the first hand, so they are not in this one:
side-panel-once-chosen-other = Once you have chosen, your other pile is listed here. In the second hand, so are the cards of the first.

## table

we = We
make = make
beat = beat
table-need = { $side } have { $tricks }, and need { $needed } to { $aim } it
