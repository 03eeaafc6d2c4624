### Bridge: its cards, calls and seats, and what every variant says in play.

## Suits. They are used inside sentences.

suit-clubs = clubs
suit-diamonds = diamonds
suit-hearts = hearts
suit-spades = spades

## Cards. A rank may have a .gender, for AGREE.

card-rank-two = two
card-rank-three = three
card-rank-four = four
card-rank-five = five
card-rank-six = six
card-rank-seven = seven
card-rank-eight = eight
card-rank-nine = nine
card-rank-ten = ten
card-rank-jack = jack
card-rank-queen = queen
card-rank-king = king
card-rank-ace = ace
card-full-name = { $rank } of { $suit }

## The chess pieces of the same names

queen = queen
king = king

## Calls and contracts

call-pass = Pass
call-redouble = Redouble
strain-no-trump = no-trump
# Follows the level, as in "3NT".
strain-no-trump-short = NT
# $bid is like "4♠".
contract-doubled = { $bid } doubled
contract-redoubled = { $bid } redoubled

## Seats

seat-north = North
seat-east = East
seat-south = South
seat-west = West

## The names of players who change seats. Each is a colour.

bridge-player-amber = Amber
bridge-player-jade = Jade
bridge-player-ruby = Ruby
bridge-player-slate = Slate
bridge-player-violet = Violet

## What a player is in this hand. These are items of a list, as in "South, declarer, vulnerable".

bridge-role-declarer = declarer
bridge-role-dummy = dummy
bridge-role-dealer = dealer
bridge-vulnerable = vulnerable
bridge-not-vulnerable = not vulnerable

## Prompts. $source says whose cards are to be played.

bridge-prompt-call = Bid, or pass. <Point at> a call to see what it means.
bridge-prompt-lead = { $source ->
       *[hand] Lead any card.
        [dummy] Lead any card from dummy.
    }
bridge-prompt-void = { $source ->
       *[hand] No { $suit } are left: play any card.
        [dummy] No { $suit } are left: play any card from dummy.
    }
bridge-prompt-follow-suit = { $source ->
       *[hand] Follow suit: play one of the { $suit }.
        [dummy] Follow suit: play one of the { $suit } from dummy.
    }

## Why a call or a card is refused. $card is like "ace of spades".

bridge-refusal-insufficient-bid = A bid must be higher than the last one.
bridge-refusal-double = Only an opponent's bid can be doubled, and only once.
bridge-refusal-redouble = Only your own side's doubled bid can be redoubled.
bridge-refusal-rubber-over = The rubber is over.
bridge-refusal-card-not-in-pack = The { $card } is not in the pack.
bridge-refusal-revoke = { $player } must follow suit, and still has { $suit }.
bridge-refusal-card-not-held = { $player } does not hold the { $card }.
bridge-refusal-impossible-claim = The declarer can only end with { $least } to { $most } tricks.
bridge-refusal-during-deal = The cards are still being dealt.
bridge-refusal-other-table = The other table is still playing this board.
bridge-refusal-during-pile-choice = { $player } must first keep this pile or swap it.
bridge-refusal-during-auction = The auction comes first, and it is { $player }'s call.
bridge-refusal-during-pass = { $player } must first pass a card on.
bridge-refusal-during-play = The auction is over, and a card from { $player } is next.

## What is claimed, as in "South claims the last trick"

claimed-last-trick = the last trick
claimed-all-tricks = all the last { $count } tricks
# $remaining is like "5 tricks".
claimed-some-tricks = { $count } of the last { $remaining }

## The state or result of a hand. $tricks is like "9 tricks".

hand-passed-out = All four passed
hand-tally = { $ending ->
       *[played] { $contract } by { $declarer }: { $tricks }, needing { $needed }
        [claimed] { $contract } by { $declarer }: { $tricks } claimed, needing { $needed }
    }
hand-result = { $ending ->
       *[played] { $contract } by { $declarer }: { $tricks }
        [claimed] { $contract } by { $declarer }: { $tricks }, claimed
    }

## The record of a hand

bridge-heading-piles = The piles
bridge-heading-auction = The auction
bridge-heading-cards-passed = Cards passed
bridge-record-auction-missing = The file gives only the contract from here.

## What a figure on the score sheet is for. $vulnerability is "vulnerable" or "not vulnerable".

score-contract-made = { $contract } bid and made
# $tricks is like "2 tricks".
score-undertricks = { $contract } defeated by { $tricks }, { $vulnerability }
# Like "2 overtricks at 30".
score-overtricks = { $overtricks } at { $points_each }
score-small-slam = Small slam, { $vulnerability }
score-grand-slam = Grand slam, { $vulnerability }
score-doubled-bonus = Making it in spite of the double
score-game = A game, { $vulnerability }
score-part-score = A part score
score-last-part-score = A part score in the last deal
# Both scores are of the side that gets the IMPs. $result is like "4♠ by North: 9 tricks".
score-swing = { $here } here, against { $there } at the other table ({ $result })
imps-counted = { $count ->
        [one] { $count } IMP
       *[other] { $count } IMPs
    }
score-honours-aces = Honours: all four aces in one hand
score-honours-four = Honours: four of the five top { $suit } in one hand
score-honours-five = Honours: all five top { $suit } in one hand

## The rule book

bridge-rules-auction = Partners sit opposite each other, and everyone is dealt thirteen cards. Beginning with the dealer, each in turn passes or bids. A bid such as 2♥ undertakes to win six tricks and that many more, with that suit as trumps, or with none (NT). It must be higher than the last: in number, or else in the order ♣ ♦ ♥ ♠ NT. An opponent's bid may be doubled, and a double redoubled, to raise the stakes. After three passes the last bid is the contract. If all four pass at once, the hand is over.
bridge-rules-play = Of the side with the contract, whoever first named its suit is the declarer. The player on the declarer's left leads a card. The declarer's partner is dummy: those cards are then laid face up, and the declarer plays them too. Everyone must follow suit if they can. The highest trump wins the trick, or else the highest card of the suit led, and the winner leads to the next. The deal moves on by one seat after every hand.
bridge-rules-claims = Once the outcome is plain, a player may show their cards and claim some or all of the tricks that are left. If the opponents agree, the hand is scored at once. If not, play goes on.
