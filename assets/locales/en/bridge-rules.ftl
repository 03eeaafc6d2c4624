### The variants of bridge: their options, prompts and pages of the rule book.

## The length of a game

# The unit in which it is measured.
bridge-length-unit = hands
bridge-progress = hand { $number }

## Rubber scoring

rubber-goal = Have the highest total when one side has won two games.
rubber-option-hands = Hands at most
rubber-below-line-title = Games and the rubber
rubber-below-line-text = A contract that is made scores below the line for each trick that was bid: 20 in ♣ or ♦, 30 in ♥ or ♠, and in no-trump 40 for the first and 30 for the others. A double doubles that, and a redouble doubles it again. A hundred points there, from one hand or several, make a game, and both sides start afresh. A side with a game is vulnerable. Its second game ends the rubber, and is worth 700, or 500 if the opponents are vulnerable too.
rubber-above-line-title = Above the line
rubber-above-line-bonuses = All other points count only toward the total. An extra trick scores as a bid one does; doubled it is worth 100, or 200 when vulnerable. Making a doubled contract earns 50. A slam of twelve tricks, bid and made, earns 500, or 750 when vulnerable, and one of thirteen twice that. Four of the five top trumps in one hand earn 100; all five, or the four aces in no-trump, earn 150.
rubber-above-line-penalties = For each trick by which a contract fails, the defenders score 50, or 100 if the declarer is vulnerable. Doubled, they score 100, 200, 200 and then 300 a trick, or 200 and then 300 if the declarer is vulnerable. A redouble doubles all that a double earns.
rubber-ruling-unfinished = A rubber is called off after { $hands } hands. A game is then worth 300 and a part score 100, unless everyone has one.

## What a bonus on the score sheet is for

score-slow-rubber = The rubber, against vulnerable opponents
score-fast-rubber = The rubber, against opponents with no game
score-unfinished-game = A game in an unfinished rubber
score-unfinished-part-score = A part score in an unfinished game
## Chicago

score-rules-tricks = A contract that is made scores for each trick that was bid: 20 in ♣ or ♦, 30 in ♥ or ♠, and in no-trump 40 for the first and 30 for the others. A double doubles that, and a redouble doubles it again.
chicago-goal = Have the highest total after four deals.
chicago-title = Four deals
chicago-text = Each player deals once. In the first deal nobody is vulnerable, in the second and third the dealer's side is, and in the last both are.
chicago-bonuses = Those points go below the line. A hundred there, from one hand or several, make a game, and both sides start afresh. A game earns 300 at once, or 500 when vulnerable. A part score that is made in the last deal earns 100.
chicago-ruling-passed-out = A deal that is passed out counts as one of them, and is not dealt again.
chicago-ruling-own-game = When partners change, each keeps their own part score, and the bonus goes only to a player who completes a game.
chicago-ruling-five = Five players play five deals, so that each sits out once. The dealer's side is vulnerable in the middle three.

## Duplicate, in which each deal is a board, and a match against another table

duplicate-goal = Have the highest total after the last board.
duplicate-option-boards = Boards
duplicate-option-other-table = Against another table
duplicate-title = Duplicate scoring
duplicate-text = { $boards ->
        [one] One deal is played, which is called a board.
       *[other] { $boards } deals are played, which are called boards.
    } Each is scored by itself, and its number says who is vulnerable: nobody, North and South, East and West, and both, and then round again from one further on.
duplicate-bonuses = If that comes to 100 it is a game, which earns 300 more, or 500 when vulnerable. Any less earns 50. An extra trick scores as a bid one does; doubled it is worth 100, or 200 when vulnerable. Making a doubled contract earns 50. A slam of twelve tricks, bid and made, earns 500, or 750 when vulnerable, and one of thirteen twice that. Honours do not count.
match-goal = Win more IMPs, by doing better than the computers that hold your cards at the other table.
match-option-level = The other table's level
match-title = The other table
match-text = After each board, four computers bid and play the same cards. The side that scored more here than its seats did there wins the difference in international match points, or IMPs: 1 for 20 points, 2 for 50, 3 for 90, 6 for 220, 10 for 430, 13 for 750, and at most 24. So good cards alone win nothing.
match-ruling-same-cards = The other table plays by the same rules, from the cards as you bid them. Where cards are passed, it passes its own choice.
match-ruling-piles = It plays the piles that were chosen here, and remembers nothing of the first in the second. A first hand that is passed out here is put away at both tables.

## Double Decker, with two packs. Twins are the two copies of a card. Wright invented the game.

double-decker-prompt-pile = Play these cards first, or swap them for your other pile, unseen?
# $tricks is a number, 2 or more.
double-decker-remark-tie = Twins have tied. Whoever wins the next trick takes { $tricks }.
double-decker-piles-title = Two piles each
double-decker-piles-text = Two packs are shuffled together, and everyone gets two piles of thirteen. Look at one, then keep it, or lay it aside for the other, unseen. After that you may look at both. The chosen piles are bid and played, and then the others.
double-decker-ruling-dealer = The dealer moves on with each of the two hands, and a first hand that is passed out is put away unplayed.
double-decker-ruling-leftover-piles = If the rubber ends on a first hand and you play on, the piles left over open the next.
double-decker-ruling-new-seat = A pile follows its player to the new seat.
double-decker-ruling-fifth-player = Whoever comes in takes the pile of the player who goes out.
double-decker-twins-title = Twins
double-decker-twins-text = If the two highest cards of a trick are twins, it stays on the table, and the same player leads again. Whoever wins the next trick takes all that lie there.
double-decker-ruling-last-trick = On the thirteenth trick the twin that was played first wins. Twins count once for honours.
double-decker-advice-title = Wright's advice on Double Decker
double-decker-advice-text = The first hand is guesswork, so watch it closely: whoever remembers its cards knows which are in the second.

## Kwai, in which partners change after every hand

kwai-goal = Have the highest total of your own when anybody wins a second game.
kwai-goal-set-hands = Have the highest total of your own after the last hand.
kwai-you-are = You are { $player }, with { $partner } for now.
kwai-partners-change = Partners change every hand.
kwai-ruling-set-hands = Vulnerability goes with the seat. Partners get equal points for a hand, except for any honours, which go to the holder.
kwai-option-five-players = Five players
kwai-option-deal-in-turn = Everybody deals in turn
kwai-remark-games-differ = A game would win { $player } the rubber's bonus, and leave partner { $partner } with none.
kwai-remark-part-scores-differ = { $player } needs { $points } for a game, but partner { $partner } needs { $partner_points }.
kwai-partners-title = New partners, and a score each
# $rotation is one of the next two sentences.
kwai-partners-text = Partners change after every hand. { $rotation } Each player has their own score, part score, games and vulnerability, so partners may want different things.
kwai-rotation-of-four = The fourth hand has the pairs of the first.
kwai-rotation-of-five = One of the five sits out each hand, and fifteen hands bring every pairing with every sitter.
kwai-dealing-in-turn = Each player deals once in five hands, and then the order of sitting out turns by one.
kwai-scoring-text = Partners get equal points for a hand, but honours go only to the holder, and the bonus for the rubber only to a player who has won a second game. A failed contract costs the vulnerable penalty if either partner is vulnerable, and each defender scores it.
kwai-ruling-vulnerability = Slams and doubled overtricks use that same vulnerability.
kwai-ruling-part-scores = A game wipes the part scores of whoever won it, and of that hand's two opponents.
kwai-ruling-rubber-bonus = A second game ends the rubber for everyone. It is worth 700 if neither of that hand's opponents is vulnerable, and otherwise 500.
kwai-advice-title = Wright's advice on Kwai
kwai-advice-text = Sabotage is tempting when your partner is vulnerable and you are not. One down is enough, since more invites a double, which costs you both. Bid honestly until you know who will declare: defenders always want the same thing.

## Suspension, in which cards are passed after the auction: its options

suspension-option-cards = Cards to pass
suspension-option-direction = Which way they go
suspension-direction-right = Right
# To the right and to the left.
suspension-direction-both = Both
suspension-direction-rotating = By turns
suspension-direction-partner = Partner
suspension-direction-pool = Pool

## Suspension in play. $player is who gets the card.

suspension-prompt-first-card = { $direction ->
       *[right] Choose a card to pass to the right, { $player }.
        [left] Choose a card to pass to the left, { $player }.
        [partner] Choose a card to pass to partner, { $player }.
        [pool] Choose a card to pass into the middle.
    }
suspension-prompt-next-card = { $direction ->
       *[right] Choose another card to pass to the right, { $player }.
        [left] Choose another card to pass to the left, { $player }.
        [partner] Choose another card to pass to partner, { $player }.
        [pool] Choose another card to pass into the middle.
    }
suspension-remark-direction = { $direction ->
       *[right] In this hand the pass is to the right.
        [left] In this hand the pass is to the left.
        [partner] In this hand the pass is to partner.
    }

## What was passed. $cards is like "♠A ♥2".

suspension-remark-passed = { $player } passed { $cards } to { $recipient }.
suspension-remark-passed-to-pool = { $player } passed { $cards } to the middle.

## Suspension in the rule book

suspension-pass-title = The pass
# $cards is the next message.
suspension-pass-text = { $direction ->
       *[right] After the auction everyone passes { $cards }, face down and all at once, to the player on the right. Then play is as usual.
        [both] After the auction everyone passes { $cards }, face down and all at once, to the right and { $cards } to the left. Then play is as usual.
        [rotating] After the auction everyone passes { $cards }, face down and all at once, to the right; on the next hand to the left, then to partner, and round again. Then play is as usual.
        [partner] After the auction everyone passes { $cards }, face down and all at once, to their partner. Then play is as usual.
        [pool] After the auction everyone passes { $cards }, face down and all at once, into the middle. These are shuffled and dealt back. Then play is as usual.
    }
suspension-pass-size = { $count ->
        [one] one card
       *[other] two cards
    }
suspension-ruling-honours = Honours count as held after the pass.
suspension-ruling-passed-out = A hand that is passed out counts as a hand.

## Chess with cards and dice

# What decides this turn's move, as opposed to "the dice".
a-card = a card
# A choice in the option for jokers on the dice.
suspension-both = Both
