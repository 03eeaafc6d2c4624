### What the computer's calls and cards mean, in its natural bidding system.

## The explanation of a call. $meaning is one of the bid-… messages, which have no full stop.

call-explanation = { $meaning }.
# $shown is a list of the shows-… messages.
call-explanation-with-hand = { $meaning }: { $shown }.
# Two explanations, each a whole sentence.
call-explanation-or = { $one } Or: { $other }
call-forces = Forcing.
call-forces-to-game = Forcing to game.
bid-outside-system = Outside the system, and taken at face value

## What a call shows. These are items of a list, and $suit is plural, as in "spades".

shows-points-at-most = at most { $most } points
shows-points-at-least = { $least } or more points
shows-points-range = { $least }–{ $most } points
shows-points-exactly = { $least } points
# $points is one of the four above.
shows-points-with-shape = { $points } with distribution
shows-length-exactly = { $least } { $suit }
shows-length-at-least = { $least } or more { $suit }
shows-length-at-most = at most { $most } { $suit }

## Openings

bid-opening = An opening bid
bid-balanced = A balanced hand
bid-strong-balanced = A very strong balanced hand
bid-strong-two-clubs = The strongest opening, which says nothing of clubs
bid-preempt = A weak hand with a long suit, to crowd the opponents
bid-pass-no-opening = Too weak to open
bid-feature-ask = Asks for an ace or a king outside the long suit
bid-feature = A good hand, with the ace or king of this suit
bid-no-feature = A good hand, with no ace or king outside

## Responses

bid-simple-raise = A simple raise
bid-limit-raise = A raise that invites game
bid-game-raise = A raise to game
bid-preemptive-raise = A weak raise with many trumps, to crowd the opponents
bid-jacoby = Jacoby 2NT, a strong raise that asks for a short suit
bid-splinter = A splinter: a strong raise, with a singleton or void in this suit
bid-jordan = Jordan 2NT, a good raise over their double
bid-redouble = The hand is ours
bid-new-suit = A new suit
bid-jump-shift = A strong jump in a new suit
bid-one-no-trump-response = A modest hand with no better bid
bid-pass-no-response = Too weak to answer
## Rebids

bid-minimum = Nothing to spare
bid-extra-values = More than a minimum, with no short suit
bid-maximum = A very good hand, with no short suit
bid-shortness = A singleton or void in this suit
bid-reverse = A reverse: a strong hand, with a longer first suit
bid-fourth-suit = The fourth suit, which asks for more and says nothing of this one

## Stayman and transfers

bid-stayman = Stayman, which asks for four hearts or spades
bid-stayman-major = The answer to Stayman
bid-stayman-denial = Denies a major, and says nothing of diamonds
bid-transfer = A transfer, which asks partner to bid the next suit up
bid-transfer-completed = Completes the transfer, as partner asked
bid-texas = A Texas transfer, which asks for game in the next suit up
bid-super-accept = Completes the transfer with a jump, and the best of hands
bid-minor-relay = Asks for 3♣, to stop in a long minor
bid-relay-completed = As partner asked, who will pass or bid 3♦
bid-no-trump-invitation = A long minor, which invites 3NT
bid-slam-interest = A long suit, and hopes of a slam

## After the strong 2♣ opening

bid-waiting = Waits to hear more, and says nothing of diamonds
bid-positive = A good suit, and some values
bid-strong-rebid-suit = The real suit
bid-strong-rebid-no-trump = No long suit to show

## Competitive bidding. "They" are the opponents.

bid-overcall = An overcall
bid-no-trump-overcall = A balanced hand that can stop their suit
bid-weak-jump-overcall = A weak jump with a long suit, to crowd the opponents
bid-balancing = Balances, rather than let them play so low
bid-pass-no-overcall = Nothing to say over their bid
bid-michaels = Michaels: five cards in each major, or in the other major and a minor
bid-unusual-no-trump = The unusual no-trump, for the two lowest suits that have not been bid
bid-minor-ask = Asks for partner's minor
bid-competes = Competes for the contract
bid-cue = A cue bid, which shows strength and says nothing of this suit
bid-sacrifice = A sacrifice, which should cost less than their game
bid-cue-raise = A cue bid: a good raise of partner's suit, which says nothing of this one
bid-penalty-double = For penalties
bid-negative-double = A negative double, for the suits that have not been bid
bid-strong-double = Any hand that is too strong to overcall
bid-takeout-double = A takeout double, which asks for partner's best suit

## Answers to a takeout double

bid-takeout-jump = A jump that invites game
bid-takeout-best-suit = The best suit, as the double asked
bid-takeout-no-trump = No suit to offer, but theirs is stopped
bid-penalty-pass = Leaves the double in, for penalties

## Part scores

bid-support = Support for partner's suit
bid-second-suit = Another suit
bid-long-suit = A long suit
bid-preference = Prefers partner's longer suit
bid-no-fit = No fit, and no more to show
bid-to-play = To play
bid-nothing-better = For want of a better call
bid-pass-content = Content to play here
bid-pass-after-sign-off = Partner has had the last word
bid-pass-nothing-more = Nothing more to say

## Games

bid-game-invitation = Invites game
bid-game-try = Invites game, and asks for help in this suit
bid-game = Game
bid-choice-of-games = Enough for game, and looks for the best one
bid-pass-game-reached = Game has been reached

## Slams

bid-control = A cue bid, which shows this ace and invites a slam
bid-slam-declined = Not enough for a slam
bid-small-slam = A small slam
bid-grand-slam = A grand slam
bid-blackwood = Blackwood, which asks for aces
bid-gerber = Gerber, which asks for aces
bid-aces-zero-or-four = No ace, or all four
bid-aces-one = One ace
bid-aces-two = Two aces
bid-aces-three = Three aces
bid-key-card-ask = Key-card Blackwood, which asks for the aces and the king of trumps
bid-key-cards-zero-or-three = No key card, or three
bid-key-cards-one-or-four = One key card, or four
bid-key-cards-two = Two key cards or five, without the queen of trumps
bid-key-cards-two-with-queen = Two key cards or five, with the queen of trumps
bid-king-ask = Asks for kings, with no ace missing
bid-kings-zero-or-four = No king, or all four
bid-kings-one = One king
bid-kings-two = Two kings
bid-kings-three = Three kings
bid-blackwood-small-slam = A small slam, since at most one of those cards is missing
bid-blackwood-sign-off = Too many of those cards are missing
bid-quantitative = Invites 6NT, and does not ask for aces
bid-grand-slam-force = Asks for seven with two of the three top trumps
bid-top-trumps = Two of the three top trumps
bid-no-top-trumps = At most one of the three top trumps

## A defender's leads

lead-ace = An ace is led from ace-king, and against a suit from any holding.
lead-honour = The top of touching honours, or of two cards.
lead-high-spot-card = A high spot card: the top of a short suit with no honour, or the fourth best of a strong one.
lead-low-card = A low lead: the fourth best of a long suit, or the lowest of three with an honour.

## A defender's signals

signal-discard-high = A high discard asks for this suit, if a lower one could have been spared.
signal-discard-low = A low discard shows no interest in this suit.
signal-attitude-high = On partner's lead, a high card encourages, if a lower one could have been spared.
signal-attitude-low = On partner's lead, a low card discourages.
signal-count-even = On their lead, a high card and then a lower shows an even number.
signal-count-odd = On their lead, the lowest card shows an odd number.
