### Why a file, a deal or a variant cannot be read or written, and how a recorded game is described. A fault
### is a clause with no capital and no full stop, since it is often the $cause of another message.

## Any file

file-cannot-open = cannot read { $path }: { $cause }
file-unreadable = it cannot be read: { $cause }
file-cannot-write = cannot write { $path }: { $cause }
file-read-only = it is read-only
file-not-overwritten = { $path } is left as it is, because { $cause }
file-too-large = it is larger than { $megabytes } MB, the limit for such a file
file-has-no-game = { $path } holds no game
file-version-zero = there is no version 0; the nearest is 1
file-version-too-new = version { $version } needs a newer Diversions; this one reads version { $newest }
# Stands for the file's name when a game is read from a web address.
file-the-link = the link

## The syntax of RON, in which settings, saved games and variants are written

ron-damaged = it is damaged at line { $line }, column { $column }: { $cause }
ron-too-deep = it is nested more than { $limit } deep
ron-expected-string = expected text in straight double quotes
ron-expected-name = expected a name, without quotes
ron-expected-opening = expected an opening `(`
ron-expected-closing = expected a comma or a closing `)`
ron-typographic-quote = { $quote } is a typographic quote; use a straight "

## The syntax of PGN, PBN and LIN

syntax-too-many-words = it has more than { $limit } words, the limit for one game, so the file is read no further
syntax-too-long = it is longer than 16 MB, the limit for one game, so the file is read no further
syntax-unclosed-comment = a comment is opened with {"{"} and never closed
syntax-unclosed-tag = the tag { $tag } does not end in "] on its line
syntax-contradictory-tags = it has two { $tag } tags that differ; delete the wrong one
syntax-unclosed-variation = a variation is opened with ( and never closed
syntax-too-deep = its variations are nested more than { $limit } deep
syntax-irregularity = { $text } marks an irregularity, which cannot be played here
syntax-unknown-lin-key = { $text } is no key of LIN
syntax-hand-without-suit = the hand { $text } does not begin with a suit

## A recorded game

# $players is empty, or a space and the names in brackets.
record-fault-in-game = game { $number }{ $players }: { $cause }
# A board is one deal of bridge.
record-fault-in-board = board { $board }: { $cause }
record-unknown-variant = the variant { $variant } is not one that Diversions plays
record-damaged-tag = the tag { $tag } is damaged: { $cause }
record-faulty-variant = its variant is faulty: { $cause }
record-unplayable-position = the position cannot be played: { $cause }
record-too-many-actions = a game may have { $limit } actions at most
record-action-refused = action { $number }, { $action }, is refused: { $cause }
record-variation-refused = a variation has a move that is refused: { $cause }
record-wrong-player-count = it seats { $found } players, in a game for { $wanted }
record-impossible-clock = a clock shows a time that cannot be
record-stray-variation = a variation at depth { $depth } has no line to leave

## A move in PGN. "It" is the move.

pgn-move-refused = move { $number } { $written } is refused: { $cause }
pgn-game-over = the game is already over, by { $reason }
pgn-ambiguous-move = it is ambiguous: it could be { $moves }
pgn-impossible-move = no { $piece } of { $side }'s can do that
# The $piece of the message above, when its kind is not known.
pgn-any-piece = piece
pgn-unreadable-move = it cannot be read as a move
pgn-no-castling = castling is not allowed here
pgn-ambiguous-language = its language is ambiguous: one move is { $moves } in { $languages } and { $other_moves } in { $other_languages }. Write the pieces as K, Q, R, B and N, and pawns with no letter

## Languages whose piece letters a PGN file may use, as they are written within a sentence

pgn-language-english = English
pgn-language-dutch = Dutch
pgn-language-french = French
pgn-language-german = German
pgn-language-spanish-or-italian = Spanish or Italian

## The notation of bridge. The examples stay as they are.

bridge-notation-bad-card = `{ $text }` is no card: write it like SA or HT
bridge-notation-bad-call = `{ $text }` is no call: write 1C to 7N, pass, double or redouble
bridge-notation-bad-seat = `{ $text }` is no seat: write N, E, S or W
bridge-notation-bad-action = this is no action of bridge; write it like card:SA, 1C, pass, SA or give:SA
bridge-notation-bad-contract = { $text } is no contract
bridge-notation-bad-vulnerability = `{ $text }` does not say who is vulnerable: write None, NS, EW or All
bridge-notation-bad-hand-number = only the number of the hand, from 1, may stand before the deal
bridge-notation-no-first-seat = a deal begins with a seat and a colon, like N:
bridge-notation-hand-count = a deal has four hands, and this one has { $count }
bridge-notation-two-unknown-hands = the hands of both { $seat } and { $other_seat } are unknown
bridge-notation-fault-in-hand = in { $seat }'s hand, { $cause }
bridge-notation-suit-count = there are { $count } suits, not four with dots between
bridge-notation-bad-rank = `{ $text }` among the { $suit } is no card
bridge-notation-card-thrice = the { $card } ({ $notation }) is written three times
bridge-notation-card-dealt-too-often = the { $card } ({ $notation }) is dealt too often: to { $seats }
bridge-notation-hand-size = { $seat } has { $count } cards
bridge-notation-missing-card = { $seat } has { $count } cards, and nobody has the { $card } ({ $notation })

## A board in PBN or LIN. Deal, Declarer, Contract and Pass are words of the format, and stay in English.

pbn-no-deal = it has no Deal
pbn-wrong-dealer = the dealer is { $dealer }, but after its dashes the auction begins with { $caller }
pbn-wrong-declarer = its Declarer is { $stated }, but the auction makes { $declarer } the declarer
pbn-hand-over = the hand is already over
pbn-misplaced-dash = a dash stands only before the dealer; write Pass for a pass
pbn-impossible-contract = the auction cannot lead to its Contract and Declarer
pbn-call-refused = call { $number }, { $call }, is refused: { $cause }
pbn-action-refused = { $action } is refused: { $cause }
pbn-card-refused = in trick { $trick }, { $card } is refused: { $cause }

## What a format cannot hold

format-bridge-in-pgn = PGN cannot hold bridge
format-bridge-to-pgn = PGN cannot hold bridge; write it to a .pbn file
format-chess-in-bridge-file = a file of bridge cannot hold chess
format-chess-to-bridge-file = { $format } cannot hold chess; write it to a .pgn file
format-variant-to-lin = LIN holds only plain bridge; write this game to a .pbn file
format-vulnerable-alone = LIN cannot make one partner vulnerable alone
format-nothing-dealt = no hand has been dealt yet
format-several-games = a saved game holds one game, and here are more; pick one with --game
format-too-large = it would be larger than { $megabytes } MB, the limit for a saved game
# $parts is a list of the messages that follow.
omitted-by-format = { $format } has no place for these, so they are left out: { $parts }
omitted-tag = the tag { $tag }
omitted-glyphs = marks such as ! and ?
omitted-clocks = the clocks
omitted-undone = what was taken back
omitted-secret-choices = secret choices that wait for another player's
omitted-rubber-score = the running score of the rubber
omitted-ending = how the rubber ended

## A recorded game in a list

# One deal of bridge.
summary-board = Board { $number }
summary-round = Round { $number }
# $score is like 1–0.
summary-win = { $score }: { $side } wins
summary-draw = { $score }: a draw
summary-passed-out = Passed out
summary-computer-player = The computer ({ $seat })

## A variants file. Words in `backticks`, and the names of rules, stay as they are.

variant-fault-at = line { $line }, column { $column }: { $cause }
variant-fault-in-entry = in `{ $id }`, { $cause }
variant-fault-in-game = in this game, { $cause }
variant-fault-in-option = in { $rule }({ $option }: …), { $cause }
variant-file-empty = the file is empty; it should read (version: { $version }, variants: [ … ])
variant-file-too-large = it is larger than { $megabytes } MB, the limit for variants
variant-bad-id = `{ $id }` cannot be an id: use letters, digits and hyphens
variant-duplicate-id = the id `{ $id }` is already used on line { $line }
variant-id-taken = another game there has the id `{ $id }`; change one of the two
variant-too-many-practices = it has more than { $limit } entries of practice
variant-would-lose-comments = `{ $id }` is there already, with comments that would be lost; choose another name
variant-too-many-ancestors = a variant may inherit from { $limit } others at most
variant-inheritance-loop = inheritance runs in a loop: { $ids }
variant-expected-rule = expected a rule's name without quotes, like Cannibal or Hand(size: 8)
variant-duplicate-rule = this variant names the rule `{ $rule }` twice
variant-without-absent-rule = the base has no rule `{ $rule }` to go without
variant-rule-needs-another = the rule { $rule } needs the rule { $needed }
variant-no-way-to-win = no rule says how the game is won; add Checkmate, KingCapture or Rubber, or give a `base`
variant-no-start = there is no start position; give a `start` or a `base`
variant-unplayable-start = the start position cannot be played: { $cause }
variant-over-at-start = the game is already over, by { $reason }
variant-not-chess = `{ $id }` is no chess game
variant-not-bridge = `{ $id }` is no bridge game
variant-out-of-range = { $number } is out of range: it goes from { $least } to { $most }, so the nearest is { $nearest }

## A name that is unknown, missing or repeated. $kind is one of the nouns at the end.

name-unknown = there is no { $kind } { $name }; the nearest is `{ $nearest }`
name-unknown-none-exist = there is no { $kind } { $name }, nor any other
name-missing = the { $kind } `{ $name }` is missing
name-repeated = the { $kind } `{ $name }` is given twice
name-kind-variant = variant
name-kind-rule = rule
name-kind-option = option
name-kind-field = field
# One of the values that an option may have.
name-kind-choice = choice

## Two parts of a mix that clash

clash-between = { $one } and { $other } clash: both decide { $question }
# These two are a $one or an $other. $part is a rule or an option.
clash-part-of-game = { $part } of `{ $game }`
clash-start-of-game = the start of `{ $game }`
# These three are a $question.
clash-question-start = where the pieces stand
clash-question-option = the option `{ $option }`
clash-question-family = whether the game is chess or bridge
clash-question-scoring = how the hands are scored
