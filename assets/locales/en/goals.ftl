## How to win: a sentence for each way. $side is White or Black if only that side can win so.

goal-checkmate =
    { $side ->
        [White] White wins by checkmating the black king.
        [Black] Black wins by checkmating the white king.
       *[both] Checkmate the other king.
    }
goal-capture-king =
    { $side ->
        [White] White wins by capturing the black king.
        [Black] Black wins by capturing the white king.
       *[both] Capture the other king.
    } There is no check, so a king may be left attacked as a bluff.
goal-capture-king-at-once =
    { $side ->
        [White] White wins by capturing the black king.
        [Black] Black wins by capturing the white king.
       *[both] Capture the other king.
    } There is no check, and both sides move at once.
goal-blow-up-king =
    { $side ->
        [White] White also wins by blowing up the black king.
        [Black] Black also wins by blowing up the white king.
       *[both] You also win by blowing up the other king.
    }
goal-count-checks =
    { $side ->
        [White] White also wins by attacking the black king
        [Black] Black also wins by attacking the white king
       *[both] You also win by attacking the other king
    } { $count ->
        [1] once.
        [3] three times.
       *[other] { $count } times.
    }
goal-hill =
    { $side ->
        [White] White also wins by bringing the king to one of the four middle squares.
        [Black] Black also wins by bringing the king to one of the four middle squares.
       *[both] You also win by bringing your king to one of the four middle squares.
    }
goal-no-room-for-king =
    { $side ->
        [White] White also wins if the black king has nowhere safe to be put down.
        [Black] Black also wins if the white king has nowhere safe to be put down.
       *[both] You also win if the other king has nowhere safe to be put down.
    }
goal-race = Be the first to bring your king to the eighth rank.
goal-race-too = You also win by being the first to bring your king to the eighth rank.
goal-destroy-horde = Black wins by taking everything.
goal-put-down-revolution = White wins by taking everything, or by any draw.
goal-lose-everything = Lose every piece, or be left with no move. The king is just a piece.
goal-chess-and-checkers = A point for mating or jumping the king, and one for clearing the dark squares.
goal-chess-and-checkers-from-rack = A point for mating or jumping the king, and one for clearing the dark squares. A mate while the pieces are being set out wins at once.
