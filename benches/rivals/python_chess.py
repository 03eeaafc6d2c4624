"""The rival of `replay`. Usage: python_chess.py write FILE GAMES, or python_chess.py read FILE."""

import random
import sys
from pathlib import Path

import chess
import chess.pgn

PLIES = 80


def write(path: Path, games: int) -> None:
    rng = random.Random(1)
    with path.open("w") as file:
        for _ in range(games):
            board = chess.Board()
            while board.ply() < PLIES and not board.is_game_over():
                board.push(rng.choice(list(board.legal_moves)))
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)


def read(path: Path) -> None:
    """Prints the last board of each game, as `replay` does among other things."""
    with path.open() as file:
        while game := chess.pgn.read_game(file):
            print(game.end().board().board_fen())


if sys.argv[1] == "write":
    write(Path(sys.argv[2]), int(sys.argv[3]))
else:
    read(Path(sys.argv[2]))
