## auction

doubled = {" "}doubled
redoubled = {" "}redoubled
auction-bid-must-higher = A bid must be higher than the last one.
auction-only-opponents-bid = Only an opponent's bid can be doubled, and only once.
auction-only-own-sides = Only your own side's doubled bid can be redoubled.

## basics

from-dummy = {" "}from dummy
basics-bid-pass-call = Bid, or pass. <Point at> a call to see what it means.
basics-lead-any-card-hand = Lead any card{ $hand }.
basics-no-left-play = No { $suit } are left: play any card{ $hand }.
basics-follow-suit-play = Follow suit: play one of the { $suit }{ $hand }.
the-auction = The auction
basics-partners-sit-opposite = Partners sit opposite each other, and everyone is dealt thirteen cards. Beginning with the dealer, each in turn passes or bids. A bid such as 2♥ undertakes to win six tricks and that many more, with that suit as trumps, or with none (NT). It must be higher than the last: in number, or else in the order ♣ ♦ ♥ ♠ NT. An opponent's bid may be doubled, and a double redoubled, to raise the stakes. After three passes the last bid is the contract. If all four pass at once, the hand is over.
basics-side-contract-whoever = Of the side with the contract, whoever first named its suit is the declarer. The player on the declarer's left leads a card. The declarer's partner is dummy: those cards are then laid face up, and the declarer plays them too. Everyone must follow suit if they can. The highest trump wins the trick, or else the highest card of the suit led, and the winner leads to the next. The deal moves on by one seat after every hand.
basics-once-outcome-plain = Once the outcome is plain, a player may show their cards and claim some or all of the tricks that are left. If the opponents agree, the hand is scored at once. If not, play goes on.

## call

call-no-trump = no-trump
call-nt = NT
pass = Pass
redouble = Redouble

## card

clubs = clubs
diamonds = diamonds
hearts = hearts
spades = spades
card-two = two
card-three = three
card-four = four
card-five = five
six = six
seven = seven
eight = eight
nine = nine
ten = ten
jack = jack
queen = queen
king = king
ace = ace
card-rank-of-suit = { $rank } of { $suit }

## direction

north = North
east = East
south = South
west = West

## outline

outline-file-gives-only = The file gives only the contract from here.
the-piles = The piles
cards-passed = Cards passed
all-four-passed = All four passed
claimed = , claimed
outline-contract-declarer-tricks = { $contract } by { $declarer }: { $tricks }{ $how }

## refusal

refusal-the-rubber-is-over = The rubber is over.
refusal-not-pack = The { $card } is not in the pack.
refusal-must-follow-suit = { $name } must follow suit, and still has { $suit }.
refusal-does-not-hold-the = { $name } does not hold the { $card }.
refusal-declarer-can-only = The declarer can only end with { $least } to { $most } tricks.
refusal-cards-still-being = The cards are still being dealt.
refusal-must-first-keep = { $name } must first keep this pile or swap it.
refusal-auction-comes-first = The auction comes first, and it is { $name }'s call.
refusal-must-first-pass = { $name } must first pass a card on.
refusal-auction-over-card = The auction is over, and a card from { $name } is next.

## rule

amber = Amber
jade = Jade
ruby = Ruby
slate = Slate
violet = Violet

## scoring

vulnerable = vulnerable
not-vulnerable = not vulnerable
scoring-label-defeated-tricks = { $label } defeated by { $tricks }, { $risk }
scoring-label-bid-and-made = { $label } bid and made
scoring-tricks-at-each = { $tricks } at { $each }
scoring-grand-slam-risk = Grand slam, { $risk }
scoring-small-slam-risk = Small slam, { $risk }
scoring-making-spite-double = Making it in spite of the double
all-four-aces = all four aces
scoring-four-five-top = four of the five top { $suit }
scoring-all-five-top-suit = all five top { $suit }
scoring-honours-in-one-hand = Honours: { $what } in one hand

## wording

call = call
pass-a-card = pass a card
lead = lead
wording-the-last-trick = the last trick
wording-all-the-last-tricks = all the last { $more } tricks
wording-more-last-tricks = { $more } of the last { $tricks }
wording-it-is-s-turn = It is { $name }'s turn.
wording-next-card-comes-dummy = The next card comes from dummy.
wording-next-card-comes = The next card comes from { $name }'s hand.
declarer = declarer
dummy = dummy
dealer = dealer
wording-contract-player-tricks = { $contract } by { $player }: { $tricks }{ $remark }, needing { $other_tricks }
wording-claimed = {" "}claimed
