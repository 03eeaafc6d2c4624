//! Valid input for each parser, which the fuzzer mutates.

use super::{CATALOGUE, Parser};
use crate::engine::storage::{Format, Record, testing::random_game};

const FENS: [&str; 3] = [
    "r3k2r/pp1n1ppp/8/2pP4/8/5N2/PPP2PPP/R3K2R w KQkq c6 0 9",
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 3 1",
    "8/1P6/8/7k/7p/8/8/K7 w",
];
const DEAL: &str = "N None N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
const ANNOTATED_PGN: &str = "[White \"A \\\"B\\\"\"]\n\n1. e4! {best} e5 $2 (1... c5 (1... d5)) \
    2. ♘f3 ; so\n2…Nb8-c6 3. Bb5 a6 4. B×c6 dc 5. 0–0 -- ½–½\n";
const ANNOTATED_PBN: &str = "% PBN 2.1\n[Board \"3\"]\n[Dealer \"N\"]\n[Vulnerable \"?\"]\n\
    [Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]\n{so}\n\
    [Auction \"N\"]\n1S =1= X XX AP\n[Note \"1:long\"]\n[Play \"E\"]\nHA DA CA S2\n*\n";
const BROADCAST: &str = "vg|Cup,Final,I,1,1,Us,0,Them,0|rs|1SN+6,4SNx+3|pn|a,b,c,d,e,f,g,h|pg||\n\
    qx|o1|md|3SHD23456789TJQKAC,SHDC23456789TJQKA,S23456789TJQKAHDC,|sv|o|mb|1S!|an|long|mb|ppp|\
    pc|HA|nt|so|mc|13|\nqx|c1|mb|1S|pg||\n";

impl Parser {
    pub(super) fn samples(self) -> Vec<String> {
        let games = || CATALOGUE.games().map(|variant| short_game(&variant.id));
        let written = |format: Format| {
            games().filter_map(move |game| format.write(&game.replayed().ok()?, true).ok())
        };
        match self {
            Self::Start => CATALOGUE
                .games()
                .zip(FENS.iter().cycle())
                .map(|(game, fen)| {
                    format!("{}\n{}", game.id, if game.is_bridge() { DEAL } else { fen })
                })
                .collect(),
            Self::Actions => games()
                .map(|game| format!("{}\n{}", game.variant.id, game.actions.join(" ")))
                .collect(),
            Self::Pgn => written(Format::Pgn).chain([ANNOTATED_PGN.into()]).collect(),
            Self::Pbn => written(Format::Pbn).chain([ANNOTATED_PBN.into()]).collect(),
            Self::Lin => written(Format::Lin).chain([BROADCAST.into()]).collect(),
            Self::Saved => written(Format::Saved)
                .chain([include_str!("../../../tests/samples/game-v1.ron").into()])
                .chain([include_str!("../../../tests/samples/game-v2.ron").into()])
                .collect(),
            Self::Dice => ["d20", "3d6+2d8", "2D12, 100d6"].map(String::from).into(),
            Self::Variants => include_str!("../../../variants.ron")
                .split("\n        (\n")
                .filter_map(|entry| entry.split_once("\n        ),"))
                .map(|(entry, _)| format!("(version: 1, variants: [({entry})])"))
                .chain([include_str!("../../../tests/samples/variants-v1.ron").into()])
                .collect(),
        }
    }
}

fn short_game(id: &str) -> Record {
    let mut game = random_game(id);
    game.actions.truncate(if game.variant.is_bridge() { 200 } else { 50 });
    game
}
