## errors

errors-no-card-write = `{ $text }` is no card: write it like SA or HT
errors-no-call-write = `{ $text }` is no call: write 1C to 7N, pass, double or redouble
errors-no-seat-write = `{ $text }` is no seat: write N, E, S or W
errors-no-action-bridge = this is no action of bridge; write it like card:SA, 1C, pass, SA or give:SA
errors-text-is-no-contract = { $text } is no contract
errors-does-not-say = `{ $text }` does not say who is vulnerable: write None, NS, EW or All
errors-only-number-hand = only the number of the hand, from 1, may stand before the deal
errors-deal-begins-seat = a deal begins with a seat and a colon, like N:
errors-deal-four-hands = a deal has four hands, and this one has { $value }
errors-hands-both-unknown = the hands of both { $name } and { $other_name } are unknown
errors-in-name-hand-value = in { $name }'s hand, { $value }
errors-there-suits-not = there are { $value } suits, not four with dots between
errors-among-no-card = `{ $text }` among the { $name } is no card
errors-written-three-times = the { $name } ({ $value }) is written three times
errors-dealt-too-often = the { $name } ({ $value }) is dealt too often: to { $list }
errors-seat-size-cards = { $seat } has { $size } cards{ $clue }
errors-and-nobody-has-the = , and nobody has the { $other_card } ({ $card })
errors-it-has-no-deal = it has no Deal
errors-dealer-but-after = the dealer is { $dealer }, but after its dashes the auction begins with { $caller }
board-wrong-declarer = its Declarer is { $stated }, but the auction makes { $declarer } the declarer
errors-hand-already-over = the hand is already over
errors-dash-stands-only = a dash stands only before the dealer; write Pass for a pass
errors-auction-cannot-lead = the auction cannot lead to its Contract and Declarer
errors-call-number-text = call { $number }, { $text }, is refused: { $cause }
errors-text-is-refused-cause = { $text } is refused: { $cause }
errors-in-trick-is-refused = in trick { $trick }, { $text } is refused: { $cause }
errors-game-already-over = the game is already over, by { $value }
errors-ambiguous-could = it is ambiguous: it could be { $list }
errors-no-can-do = no { $piece } of { $name }'s can do that
piece = piece
errors-cannot-read-move = it cannot be read as a move
errors-castling-not-allowed = castling is not allowed here
errors-move-number-text = move { $number } { $text } is refused: { $cause }
errors-language-ambiguous-one = its language is ambiguous: one move is { $moves } in { $languages } and { $other_moves } in { $other_languages }. Write the pieces as K, Q, R, B and N, and pawns with no letter
errors-more-than-words = it has more than { $most_tokens } words, the limit for one game, so the file is read no further
errors-longer-than-mb = it is longer than 16 MB, the limit for one game, so the file is read no further
errors-comment-opened-never = a comment is opened with {"{"} and never closed
errors-tag-does-not = the tag { $value } does not end in "] on its line
file-tags-contradict = it has two { $tag } tags that differ; delete the wrong one
errors-variation-opened-never = a variation is opened with ( and never closed
errors-variations-nested-more = its variations are nested more than { $deepest } deep
errors-marks-irregularity-which = { $text } marks an irregularity, which cannot be played here
errors-no-key-lin = { $text } is no key of LIN
errors-hand-does-not = the hand { $text } does not begin with a suit
errors-game-number-players-cause = game { $number }{ $players }: { $cause }
errors-board-name-cause = board { $name }: { $cause }
errors-path-holds-no-game = { $path } holds no game
file-the-link = the link
errors-left-because = { $path } is left as it is, because { $cause }
errors-cannot-write-path-cause = cannot write { $path }: { $cause }
errors-variant-not-one = the variant { $text } is not one that Diversions plays
errors-the-tag-is-damaged = the tag { $rules } is damaged: { $value }
errors-its-variant-is-faulty = its variant is faulty: { $value }
errors-position-cannot-played = the position cannot be played: { $value }
errors-game-actions-most = a game may have { $most_actions } actions at most
errors-variation-move-refused = a variation has a move that is refused: { $value }
errors-seats-players-game = it seats { $found } players, in a game for { $wanted }
errors-clock-shows-time = a clock shows a time that cannot be
errors-variation-depth-no = a variation at depth { $value } has no line to leave
errors-pgn-cannot-hold-bridge = PGN cannot hold bridge
errors-pgn-cannot-hold = PGN cannot hold bridge; write it to a .pbn file
errors-file-bridge-cannot = a file of bridge cannot hold chess
errors-cannot-hold-chess = { $value } cannot hold chess; write it to a .pgn file
errors-lin-holds-only = LIN holds only plain bridge; write this game to a .pbn file
errors-lin-cannot-make = LIN cannot make one partner vulnerable alone
errors-no-hand-been = no hand has been dealt yet
errors-saved-game-holds = a saved game holds one game, and here are more; pick one with --game
errors-would-larger-than = it would be larger than { $most_megabytes } MB, the limit for a saved game

## atomic

atomic-it-is-read-only = it is read-only

## headline

headline-board-number = Board { $number }
headline-round-number = Round { $number }
headline-score-side-wins = { $score }: { $side } wins
headline-score-a-draw = { $score }: a draw
passed-out = Passed out
headline-by-seat = {" "}by { $seat }

## record

record-the-computer-place = The computer ({ $place })

## text

text-cannot-read-path-cause = cannot read { $path }: { $cause }
text-it-cannot-be-read = it cannot be read: { $value }
text-larger-than-mb = it is larger than { $value } MB, the limit for such a file
text-there-no-version = there is no version 0; the nearest is 1
text-version-needs-newer = version { $version } needs a newer Diversions; this one reads version { $newest }
text-damaged-line-column = it is damaged at line { $line }, column { $col }: { $complaint }
text-nested-more-than = it is nested more than { $deepest } deep
text-expected-text-straight = expected text in straight double quotes
text-expected-name-without = expected a name, without quotes
expected-an-opening = expected an opening `(`
text-expected-comma-closing = expected a comma or a closing `)`
text-typographic-quote-use = { $quote } is a typographic quote; use a straight "

## catalogue

catalogue-id-already-used = the id `{ $value }` is already used on line { $line }
variant = variant
catalogue-variant-inherit-others = a variant may inherit from { $most_ancestors } others at most
catalogue-inheritance-runs-loop = inheritance runs in a loop: { $list }
catalogue-base-no-rule = the base has no rule `{ $value }` to go without
catalogue-in-value-error = in `{ $value }`, { $error }
catalogue-start-position-cannot = the start position cannot be played: { $cause }
catalogue-game-already-over = the game is already over, by { $reason }

## combine

combine-and-clash-both-decide = { $value } and { $other_value } clash: both decide { $third_value }
combine-rule-needs-rule = the rule { $value } needs the rule { $other_value }
combine-no-rule-says = no rule says how the game is won; add Checkmate, KingCapture or Rubber, or give a `base`
combine-there-no-start = there is no start position; give a `start` or a `base`
of-it = {" "}of `it`
combine-this-game = this game
combine-larger-than-mb = it is larger than { $most_megabytes } MB, the limit for variants
combine-another-game-there = another game there has the id `{ $value }`; change one of the two
combine-there-already-comments = `{ $value }` is there already, with comments that would be lost; choose another name
combine-the-start = the start
combine-where-the-pieces-stand = where the pieces stand
combine-the-option-option = the option `{ $option }`
combine-part-of-value = { $part } of `{ $value }`

## entry

option = option
entry-file-empty-should = the file is empty; it should read (version: { $version }, variants: [ … ])
entry-cannot-id-use = `{ $text }` cannot be an id: use letters, digits and hyphens
entry-variant-names-rule = this variant names the rule `{ $name }` twice
entry-expected-rules-name = expected a rule's name without quotes, like Cannibal or Hand(size: 8)
rule = rule
entry-in-name-option-cause = in { $name }({ $option }: …), { $cause }
options-like-size = options, like (size: 8)

## family

family-whether-game-chess = whether the game is chess or bridge

## fault

fault-line-line-column = line { $line }, column { $col }: { $cause }
fault-there-no-nearest = there is no { $thing } { $found }; the nearest is `{ $nearest }`
fault-there-no-nor = there is no { $thing } { $found }, nor any other
choice = choice
fault-field-name-missing = the { $field } `{ $name }` is missing
fault-the-is-given-twice = the { $field } `{ $name }` is given twice

## variants

variants-is-no-chess-game = `{ $value }` is no chess game
variants-is-no-bridge-game = `{ $value }` is no bridge game
variants-invented-by-list = Invented by { $list }.

## source

field = field

## What a format leaves out

omitted-by-format = { $format } has no place for these, so they are left out: { $parts }
omitted-tag = the tag { $tag }
omitted-glyphs = marks such as ! and ?
omitted-clocks = the clocks
omitted-undone = what was taken back
omitted-secret-choices = secret choices that wait for another player's
omitted-rubber-score = the running score of the rubber
omitted-ending = how the rubber ended
