### What the phone's page says by itself.

## page

page-your-cards = Your cards
page-auction = Auction
page-bidding-box = Bidding box
page-last-trick = Last trick
page-board = Board
page-rack = Rack
page-flick-up-to-throw = Flick up to throw
page-the-table-cannot-be-retry = The table cannot be reached. Trying again…
page-this-seat-has-been = This seat has been freed. Scan a new code to play again.
page-yes = Yes
page-no = No
page-your-name = Your name
page-sit-down = Sit down
page-what-shall-we-call = What shall we call you?
page-not-now = Not now
page-read-the-rules = Read the rules
page-claim-or-concede = Claim or concede
page-change-my-name = Change my name
page-the-score-sheet = The score sheet
page-the-moves = The moves
page-the-auction = The auction
page-close = Close
page-play-on = Play on
page-the-rules = The rules
page-the-table-cannot-be = The table cannot be reached.
page-how-to-win = How to win
page-level = Level
page-our-ruling = Our ruling
page-your-turn = Your turn
page-players = Players
page-rules-moves-and-more = Rules, moves and more
page-finding-the-table = Finding the table…
page-you = you
