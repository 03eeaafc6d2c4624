//! Every way in which a game can end.

use serde::{Serialize, Serializer};

use crate::language::{Message, Text, ToText};

macro_rules! reasons {
    ($($name:ident: $spelling:literal, $message:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Reason {
            $($name),+
        }

        impl Reason {
            /// As files and the commands' JSON spell it, whatever the catalogues say.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$name => $spelling),+
                }
            }

            /// Completes "White wins by …" or "Drawn by …".
            pub fn message(self) -> Message {
                match self {
                    $(Self::$name => $message),+
                }
            }
        }
    };
}

reasons! {
    Checkmate: "checkmate", say!("reason-checkmate");
    Stalemate: "stalemate", say!("reason-stalemate");
    Resignation: "resignation", say!("reason-resignation");
    Agreement: "agreement", say!("reason-agreement");
    Time: "time", say!("reason-time");
    Decision: "decision", say!("reason-decision");
    Repetition: "repetition", say!("reason-repetition");
    NoProgress: "lack of progress", say!("reason-no-progress");
    NoMove: "having no move", say!("reason-no-move");
    TooFewToMate: "too few pieces to give mate", say!("reason-too-few-to-mate");
    TooFewToWin: "too few pieces to win", say!("reason-too-few-to-win");
    TooFewToCheck: "too few pieces to give check", say!("reason-too-few-to-check");
    KingCaptured: "capturing the king", say!("reason-king-captured");
    BothKingsCaptured: "the capture of both kings", say!("reason-both-kings-captured");
    Deadlock: "deadlock: neither side has a move", say!("reason-deadlock");
    KingBlownUp: "blowing up the king", say!("reason-king-blown-up");
    BothKingsBlownUp: "blowing up both kings", say!("reason-both-kings-blown-up");
    HillReached: "reaching the hill", say!("reason-hill-reached");
    HillReachedByBoth: "both kings reaching the hill", say!("reason-hill-reached-by-both");
    LastCheck: "giving the last check", say!("reason-last-check");
    LastCheckByBoth: "both giving their last check", say!("reason-last-check-by-both");
    RaceWon: "winning the race", say!("reason-race-won");
    DeadHeat: "a dead heat", say!("reason-dead-heat");
    HordeDestroyed: "destroying the horde", say!("reason-horde-destroyed");
    RevolutionPutDown: "putting down the revolution", say!("reason-revolution-put-down");
    AllPiecesLost: "losing every piece", say!("reason-all-pieces-lost");
    NoRoomForKing: "leaving the king nowhere to stand", say!("reason-no-room-for-king");
    ThreeVoidLayouts: "setting out three times with both kings attacked", say!("reason-three-void-layouts");
    BothGamesWon: "winning both games", say!("reason-both-games-won");
    ChessGameWon: "winning at chess, with checkers drawn", say!("reason-chess-game-won");
    CheckersGameWon: "winning at checkers, with chess drawn", say!("reason-checkers-game-won");
    OneGameEach: "one game each", say!("reason-one-game-each");
    BothGamesDrawn: "halving both games", say!("reason-both-games-drawn");
    SecondGame: "a second game", say!("reason-second-game");
    LastHand: "the score after the last hand", say!("reason-last-hand");
    HandLimit: "the limit on hands", say!("reason-hand-limit");
}

impl ToText for Reason {
    fn to_text(&self) -> Text {
        self.message().into()
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
