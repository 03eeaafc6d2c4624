## competing

competing-cue-bid-good = A cue bid: a good raise of partner's suit, which says nothing of this one
competing-negative-double-which = A negative double, which shows what has not been bid of the majors
a-simple-raise = A simple raise
competing-sacrifice-which-should = A sacrifice, which should cost less than their game
competing-competes-since-there = Competes, since there are enough trumps

## conventions

conventions-the-answer-to-stayman = The answer to Stayman
conventions-denies-major-says = Denies a major, and says nothing of diamonds
conventions-completes-transfer-partner = Completes the transfer, as partner asked
conventions-enough-game-opposite-cue = Enough for game opposite the cue bid
nothing-to-spare = Nothing to spare
conventions-blackwood-which-asks = Blackwood, which asks for aces
conventions-not-enough-slam = Not enough for a slam
conventions-waits-hear-more = Waits to hear more, and says nothing of diamonds
a-balanced-hand = A balanced hand
conventions-real-suit-which = The real suit, which partner must answer
conventions-no-long-suit = No long suit to show
conventions-enough-game-opposite = Enough for game opposite the double
conventions-enough-game-their = Enough for game, with their suit stopped
conventions-jump-invites-game = A jump that invites game
conventions-best-suit-double = The best suit, as the double asked
conventions-no-suit-offer = No suit to offer, but theirs is stopped
nothing-better = Nothing better
conventions-leaves-double-penalties = Leaves the double in, for penalties
conventions-no-ace-all = No ace, or all four
one-ace = One ace
two-aces = Two aces
three-aces = Three aces
conventions-grand-slam-all = A grand slam, with all the aces
conventions-small-slam-most = A small slam, with at most one ace missing
conventions-two-aces-are-missing = Two aces are missing

## entering

entering-strongest-opening-which = The strongest opening, which says nothing of clubs
entering-very-strong-balanced = A very strong balanced hand
an-opening-bid = An opening bid
entering-weak-hand-long = A weak hand with a long suit, to crowd the opponents
entering-too-weak-to-open = Too weak to open
for-penalties = For penalties
entering-balanced-hand-can = A balanced hand that can stop their suit
entering-balances-rather-than = Balances, rather than let them play so low
an-overcall = An overcall
entering-weak-jump-long = A weak jump with a long suit, to crowd the opponents
entering-takeout-double-which = A takeout double, which asks for partner's best suit
entering-nothing-say-over = Nothing to say over their bid

## judgement

judgement-partner-had-last = Partner has had the last word
judgement-game-has-been-reached = Game has been reached
judgement-cue-bid-which = A cue bid, which shows this ace and invites a slam
a-grand-slam = A grand slam
a-small-slam = A small slam
a-safer-game = A safer game
judgement-enough-game-looks = Enough for game, and looks for the best one
enough-for-game = Enough for game
judgement-enough-game-want = Enough for game, for want of a better one
invites-game = Invites game
judgement-content-to-play-here = Content to play here
judgement-support-for-partners-suit = Support for partner's suit
another-suit = Another suit
a-long-suit = A long suit
judgement-no-fit-no = No fit, and no more to show
judgement-second-suit-no = A second suit, with no strength to spare
judgement-nothing-else-to-show = Nothing else to show
judgement-prefers-partners-longer-suit = Prefers partner's longer suit
judgement-nothing-more-to-say = Nothing more to say

## promise

promise-at-most-most-points = at most { $most } points
promise-least-or-more-points = { $least } or more points
promise-least-most-points = { $least }–{ $most } points
promise-least-or-more-suit = { $least } or more { $suit }
promise-at-most-most-suit = at most { $most } { $suit }

## responses

responses-raise-invites-game = A raise that invites game
responses-a-raise-to-game = A raise to game
responses-weak-raise-game = A weak raise to game, with many trumps
responses-new-suit-which = A new suit, which partner must answer
responses-modest-hand-no = A modest hand with no better bid
responses-enough-game-no = Enough for game, with no suit to show
responses-too-weak-to-answer = Too weak to answer
responses-transfer-which-asks = A transfer, which asks partner to bid the next suit up
responses-stayman-which-asks = Stayman, which asks for four hearts or spades

## situation

situation-outside-system-taken = Outside the system, and taken at face value

## carding

carding-ace-led-ace = An ace is led from ace-king, and against a suit from any holding.
carding-top-touching-honours = The top of touching honours, or of two cards.
carding-high-spot-card = A high spot card: the top of a short suit with no honour, or the fourth best of a strong one.
carding-low-lead-fourth = A low lead: the fourth best of a long suit, or the lowest of three with an honour.
carding-high-discard-asks = A high discard asks for this suit, if a lower one could have been spared.
carding-low-discard-shows = A low discard shows no interest in this suit.
carding-partners-lead-high = On partner's lead, a high card encourages, if a lower one could have been spared.
carding-partners-lead-low = On partner's lead, a low card discourages.
carding-their-lead-high = On their lead, a high card and then a lower shows an even number.
carding-their-lead-lowest = On their lead, the lowest card shows an odd number.
