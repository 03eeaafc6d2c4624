## double-decker

double-decker-play-these-cards = Play these cards first, or swap them for your other pile, unseen?
double-decker-twins-tied-whoever = Twins have tied. Whoever wins the next trick takes { $lying }.
two-piles-each = Two piles each
double-decker-two-packs-shuffled = Two packs are shuffled together, and everyone gets two piles of thirteen. Look at one, then keep it, or lay it aside for the other, unseen. After that you may look at both. The chosen piles are bid and played, and then the others.
double-decker-dealer-moves-each = The dealer moves on with each of the two hands, and a first hand that is passed out is put away unplayed.
double-decker-rubber-ends-first = If the rubber ends on a first hand and you play on, the piles left over open the next.
double-decker-pile-follows-player = A pile follows its player to the new seat.
double-decker-whoever-comes-takes = Whoever comes in takes the pile of the player who goes out.
twins = Twins
double-decker-two-highest-cards = If the two highest cards of a trick are twins, it stays on the table, and the same player leads again. Whoever wins the next trick takes all that lie there.
double-decker-thirteenth-trick-twin = On the thirteenth trick the twin that was played first wins. Twins count once for honours.
double-decker-wrights-advice-double = Wright's advice on Double Decker
double-decker-first-hand-guesswork = The first hand is guesswork, so watch it closely: whoever remembers its cards knows which are in the second.

## kwai

kwai-highest-total-own = Have the highest total of your own when anybody wins a second game.
kwai-everybody-deals-in-turn = Everybody deals in turn
five-players = Five players
kwai-one-five-sits = One of the five sits out each hand, and fifteen hands bring every pairing with every sitter.
kwai-fourth-hand-pairs = The fourth hand has the pairs of the first.
kwai-new-partners-score = New partners, and a score each
kwai-partners-change-after = Partners change after every hand. { $rotation } Each player has their own score, part score, games and vulnerability, so partners may want different things.
kwai-each-player-deals = Each player deals once in five hands, and then the order of sitting out turns by one.
kwai-partners-get-equal = Partners get equal points for a hand, but honours go only to the holder, and the bonus for the rubber only to a player who has won a second game. A failed contract costs the vulnerable penalty if either partner is vulnerable, and each defender scores it.
kwai-slams-doubled-overtricks = Slams and doubled overtricks use that same vulnerability.
kwai-game-wipes-part = A game wipes the part scores of whoever won it, and of that hand's two opponents.
kwai-second-game-ends = A second game ends the rubber for everyone. It is worth 700 if neither of that hand's opponents is vulnerable, and otherwise 500.
kwai-wrights-advice-on-kwai = Wright's advice on Kwai
kwai-sabotage-tempting-when = Sabotage is tempting when your partner is vulnerable and you are not. One down is enough, since more invites a double, which costs you both. Bid honestly until you know who will declare: defenders always want the same thing.
kwai-game-would-win = A game would win { $ahead } the rubber's bonus, and leave partner { $behind } with none.
kwai-needs-game-but = { $ahead } needs { $own } for a game, but partner { $behind } needs { $theirs }.

## rubber

rubber-highest-total-when = Have the highest total when one side has won two games.
hands-at-most = Hands at most
rubber-games-and-the-rubber = Games and the rubber
rubber-contract-made-scores = A contract that is made scores below the line for each trick that was bid: 20 in ♣ or ♦, 30 in ♥ or ♠, and in no-trump 40 for the first and 30 for the others. A double doubles that, and a redouble doubles it again. A hundred points there, from one hand or several, make a game, and both sides start afresh. A side with a game is vulnerable. Its second game ends the rubber, and is worth 700, or 500 if the opponents are vulnerable too.
above-the-line = Above the line
rubber-all-other-points = All other points count only toward the total. An extra trick scores as a bid one does; doubled it is worth 100, or 200 when vulnerable. Making a doubled contract earns 50. A slam of twelve tricks, bid and made, earns 500, or 750 when vulnerable, and one of thirteen twice that. Four of the five top trumps in one hand earn 100; all five, or the four aces in no-trump, earn 150.
rubber-each-trick-which = For each trick by which a contract fails, the defenders score 50, or 100 if the declarer is vulnerable. Doubled, they score 100, 200, 200 and then 300 a trick, or 200 and then 300 if the declarer is vulnerable. A redouble doubles all that a double earns.
rubber-rubber-called-off = A rubber is called off after { $hands } hands. A game is then worth 300 and a part score 100, unless everyone has one.
rubber-rubber-against-vulnerable = The rubber, against vulnerable opponents
rubber-rubber-against-opponents = The rubber, against opponents with no game
rubber-game-unfinished-rubber = A game in an unfinished rubber
rubber-part-score-unfinished = A part score in an unfinished game

## suspension

right = Right
suspension-both = Both
by-turns = By turns
partner = Partner
pool = Pool
cards-to-pass = Cards to pass
suspension-which-way-they-go = Which way they go
a-card = a card
another-card = another card
suspension-choose-card-pass = Choose { $card } to pass { $way }{ $name }.
suspension-player-passed-list = { $player } passed { $list } to { $map_or }.
the-middle = the middle
suspension-hand-pass = In this hand the pass is { $whither }.
one-card = one card
two-cards = two cards
suspension-player-right = to the player on the right
suspension-right-left = to the right and { $cards } to the left
suspension-right-next-hand = to the right; on the next hand to the left, then to partner, and round again
to-their-partner = to their partner
suspension-into-middle-these = into the middle. These are shuffled and dealt back
suspension-after-auction-everyone = After the auction everyone passes { $cards }, face down and all at once, { $way }. Then play is as usual.
the-pass = The pass
suspension-honours-count-held = Honours count as held after the pass.
suspension-hand-passed-out = A hand that is passed out counts as a hand.
into-the-middle = into the middle
to-the-left = to the left
to-partner = to partner
to-the-right = to the right

## ruleset

ruleset-hands = hands
ruleset-hand-hand = hand { $hand }
