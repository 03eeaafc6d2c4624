### The dialog for one who plays alone.

study-title = Learn and practise
study-done = done
lessons-basics = If you have never played
welcome-path = Start from nothing
welcome-path-detail = How each piece moves, and then a path through both books.

## The path

path-title = The path
path-introduction = Each stage is a lesson, a few puzzles and a game to win. Take them in any order. Done: { $done } of { $stages }.
path-part-chess = Ordinary chess
path-part-solans = Solans's heraldic chess
path-pieces = How the pieces move
path-pieces-summary = For somebody who has never played. At the end, your whole army meets a king and his pawns.
path-tricks = Taking tricks
path-tricks-summary = For somebody who has never played cards. At the end, the bidding is done for you: take nine tricks.
path-stage = Stage { $number }
path-stage-title = Stage { $number }: { $title }
path-lesson = Lesson: { $title }
path-puzzles = Puzzles: { $done } of { $count }
path-win = Win against the computer
path-win-against = Win a game against { $opponent }
path-begin = Begin
path-continue = Go on
path-to-puzzles = On to the puzzles
path-to-game = On to the game
path-try-again = Try again
path-stage-done = Stage done!

## The players

players-tab = Player: { $player }
players-introduction = Whoever plays under a name is remembered, at an evening too. All of it stays on this computer.
players-who = Who is playing?
players-add = Add a player…
players-add-hint = The new player's name
players-rename = Rename
players-rename-hint = New name
players-keep-name = Keep this name
players-name-missing = Type a name.
players-name-taken = Another player has that name.
players-delete = Delete
players-delete-warning = This player's ratings and progress will be lost. Their saved games stay.
players-delete-for-good = Delete for good
players-cancel = Cancel
players-progress = Stages of the path: { $done } of { $stages }. Lessons: { $lessons }.
players-no-record = Ratings appear here after a game or a puzzle.
players-rating = Rating
players-won = Won
players-drawn = Drawn
players-lost = Lost
players-provisional = A rating with ? is still a guess, and moves quickly.
players-unreadable = Nobody's progress will be kept until this is mended: { $cause }
players-not-saved = the players' progress cannot be saved: { $cause }
