### What the phone's page says by itself.

## page

page-your-cards = Your cards
page-auction = Auction
page-bidding-box = Bidding box
page-last-trick = Last trick
page-board = Board
page-flick-to-throw = Flick up to throw
page-link-down = The table cannot be reached. Trying again…
page-seat-freed = This seat has been freed. Scan a new code to play again.
page-yes = Yes
page-no = No
page-your-name = Your name
page-sit-down = Sit down
page-ask-name = What shall we call you?
page-not-now = Not now
page-read-rules = Read the rules
page-claim = Claim or concede
page-change-name = Change my name
page-score-sheet = The score sheet
page-moves = The moves
page-close = Close
page-play-on = Play on
page-rules = The rules
page-rules-unreachable = The table cannot be reached.
page-how-to-win = How to win
page-level = Level
page-your-turn = Your turn
page-players = Players
page-more = Rules, moves and more
page-finding-table = Finding the table…
page-you = you
page-your-emblem = Your emblem
page-join = Join
page-evening = The evening
page-vote = Vote for the next game
page-standings = Standings
page-host-settings = For the host
page-your-guess = Your guess
page-chances = Winning chances
page-removed = You are no longer in this evening. Scan the code to join again.
page-come-back = Go on as
