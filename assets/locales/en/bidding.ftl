### What the computer's calls and cards mean, in its natural bidding system.

## The explanation of a call. $meaning is one of the bid-… messages, which have no full stop.

call-explanation = { $meaning }.
# $shown is a list of the shows-… messages.
call-explanation-with-hand = { $meaning }: { $shown }.
bid-outside-system = Outside the system, and taken at face value

## What a call shows. These are items of a list, and $suit is plural, as in "spades".

shows-points-at-most = at most { $most } points
shows-points-at-least = { $least } or more points
shows-points-range = { $least }–{ $most } points
shows-length-at-least = { $least } or more { $suit }
shows-length-at-most = at most { $most } { $suit }

## Openings

bid-opening = An opening bid
bid-balanced = A balanced hand
bid-strong-balanced = A very strong balanced hand
bid-strong-two-clubs = The strongest opening, which says nothing of clubs
bid-preempt = A weak hand with a long suit, to crowd the opponents
bid-pass-no-opening = Too weak to open

## Responses

bid-simple-raise = A simple raise
bid-limit-raise = A raise that invites game
bid-game-raise = A raise to game
bid-preemptive-raise = A weak raise to game, with many trumps
bid-new-suit-forcing = A new suit, which partner must answer
bid-one-no-trump-response = A modest hand with no better bid
bid-three-no-trump-response = Enough for game, with no suit to show
bid-pass-no-response = Too weak to answer

## Stayman and transfers

bid-stayman = Stayman, which asks for four hearts or spades
bid-stayman-major = The answer to Stayman
bid-stayman-denial = Denies a major, and says nothing of diamonds
bid-transfer = A transfer, which asks partner to bid the next suit up
bid-transfer-completed = Completes the transfer, as partner asked

## After the strong 2♣ opening

bid-waiting = Waits to hear more, and says nothing of diamonds
bid-strong-rebid-suit = The real suit, which partner must answer
bid-strong-rebid-no-trump = No long suit to show

## Competitive bidding. "They" are the opponents.

bid-overcall = An overcall
bid-no-trump-overcall = A balanced hand that can stop their suit
bid-weak-jump-overcall = A weak jump with a long suit, to crowd the opponents
bid-balancing = Balances, rather than let them play so low
bid-pass-no-overcall = Nothing to say over their bid
bid-competitive-raise = Competes, since there are enough trumps
bid-sacrifice = A sacrifice, which should cost less than their game
bid-cue-raise = A cue bid: a good raise of partner's suit, which says nothing of this one
bid-cue-raise-accepted = Enough for game opposite the cue bid
# The hand is a minimum for what it has shown.
bid-cue-raise-declined = Nothing to spare
bid-penalty-double = For penalties
bid-negative-double = A negative double, which shows what has not been bid of the majors
bid-takeout-double = A takeout double, which asks for partner's best suit

## Answers to a takeout double

bid-takeout-game = Enough for game opposite the double
bid-takeout-no-trump-game = Enough for game, with their suit stopped
bid-takeout-jump = A jump that invites game
bid-takeout-best-suit = The best suit, as the double asked
bid-takeout-no-trump = No suit to offer, but theirs is stopped
bid-takeout-short-suit = Nothing better
bid-penalty-pass = Leaves the double in, for penalties

## Part scores

bid-support = Support for partner's suit
bid-second-suit = Another suit
bid-second-suit-minimum = A second suit, with no strength to spare
bid-long-suit = A long suit
bid-preference = Prefers partner's longer suit
bid-no-fit = No fit, and no more to show
bid-forced-no-trump = Nothing else to show
bid-pass-content = Content to play here
bid-pass-after-sign-off = Partner has had the last word
bid-pass-nothing-more = Nothing more to say

## Games

bid-game-invitation = Invites game
bid-game = Enough for game
bid-choice-of-games = Enough for game, and looks for the best one
bid-game-last-resort = Enough for game, for want of a better one
bid-safer-game = A safer game
bid-pass-game-reached = Game has been reached

## Slams

bid-control = A cue bid, which shows this ace and invites a slam
bid-slam-declined = Not enough for a slam
bid-small-slam = A small slam
bid-grand-slam = A grand slam
bid-blackwood = Blackwood, which asks for aces
bid-blackwood-zero-or-four = No ace, or all four
bid-blackwood-one = One ace
bid-blackwood-two = Two aces
bid-blackwood-three = Three aces
bid-blackwood-grand-slam = A grand slam, with all the aces
bid-blackwood-small-slam = A small slam, with at most one ace missing
bid-blackwood-sign-off = Two aces are missing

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
