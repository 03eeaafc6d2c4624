//! Pieces of the players' own invention.

use super::prelude::*;
use crate::engine::game::OptionValue;

/// Each is as in chess unless it is given.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Moves {
    king: Betza,
    queen: Betza,
    rook: Betza,
    bishop: Betza,
    knight: Betza,
}

impl Default for Moves {
    fn default() -> Self {
        let [king, queen, rook, bishop, knight] =
            ["K", "Q", "R", "B", "N"].map(|usual| usual.parse().unwrap_or_default());
        Self { king, queen, rook, bishop, knight }
    }
}

impl Moves {
    pub fn of(&self, role: Role) -> Betza {
        let found = self.all().into_iter().find(|&(own, _)| own == role);
        found.map(|(_, betza)| betza).unwrap_or_default()
    }

    pub fn with(&self, role: Role, betza: Betza) -> Self {
        let [king, queen, rook, bishop, knight] =
            self.all().map(|(own, old)| if own == role { betza } else { old });
        Self { king, queen, rook, bishop, knight }
    }

    /// As a variants file writes them between the brackets.
    pub fn options(&self) -> String {
        self.changed().map(|(role, betza)| format!("{}: \"{betza}\"", role.as_str())).join(", ")
    }

    fn all(&self) -> [(Role, Betza); 5] {
        use Role::*;
        let Self { king, queen, rook, bishop, knight } = *self;
        [(King, king), (Queen, queen), (Rook, rook), (Bishop, bishop), (Knight, knight)]
    }

    fn changed(&self) -> impl Iterator<Item = (Role, Betza)> {
        let usual = Self::default().all();
        self.all().into_iter().filter(move |own| !usual.contains(own))
    }
}

impl Rule for Moves {
    fn set_up(&mut self, setup: &mut Setup) {
        for (role, betza) in self.changed() {
            for side in Side::ALL {
                setup.movement.set_move_pattern(side, role, betza.move_pattern(side));
            }
            // Two squares sideways may be a move of its own.
            setup.castles_onto_rook |= role == Role::King;
        }
    }
}

impl Combine for Moves {}

impl Explain for Moves {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let spec = |(role, betza): (Role, Betza)| OptionSpec {
            option: role.as_str(),
            label: role.name(),
            current: OptionValue::Move(betza.to_string()),
            is_advanced: true,
        };
        self.all().map(spec).into()
    }

    fn describe(&self, piece: Piece, has_fallen: bool) -> Option<Text> {
        let (_, betza) = self.changed().find(|&(role, _)| role == piece.role && !has_fallen)?;
        Some(say!("invented-moves-tooltip", description = betza.wording()))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let mut passage = Passage::new(say!("invented-moves-title"), say!("invented-moves-rule"));
        for (role, notation) in self.changed() {
            let (piece, description) = (role.name(), notation.wording());
            passage =
                passage.paragraph(say!("invented-moves-rule-piece", piece, notation, description));
        }
        let alters_castling =
            setup.has_castling && self.changed().any(|(role, _)| role == Role::King);
        passage.ruling_if(alters_castling, say!("invented-moves-ruling-castling"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::engine::{
        chess::testing::TestGame,
        game::{Playout, Purpose, Seed},
        variants::Catalogue,
    };

    #[test]
    fn a_nightrider_pins_along_its_own_line() {
        let table = TestGame::from_fen("nightriders", "k7/8/8/2n5/8/3R4/8/4K3 w");
        assert_eq!(table.actions("d3"), "");
        assert_eq!(table.refusal("d3d4"), "That would put your own king in check.");
    }

    #[test]
    fn a_king_that_leaps_two_squares_castles_onto_its_rook() {
        let table =
            || TestGame::from_fen(r#"chess: Moves(king: "KD")"#, "k7/p7/8/8/8/8/8/4K2R w K");
        assert_eq!(table().play("e1g1").board(), "k7/p7/8/8/8/8/8/6KR");
        assert_eq!(table().play("e1h1").board(), "k7/p7/8/8/8/8/8/5RK1");
    }

    /// One capital of the notation with its marks, for a generator that shares no code with ours.
    #[derive(Clone, Debug)]
    struct Term {
        purpose: &'static str,
        way: &'static str,
        leap: (char, i8, i8),
        most: i8,
    }

    impl Term {
        fn text(&self) -> String {
            format!("{}{}{}{}", self.purpose, self.way, self.leap.0, self.most)
        }

        fn reaches(&self, board: &[Option<(Side, Role)>; 64], from: Square, to: Square) -> bool {
            let Some((side, _)) = board[from as usize] else { return false };
            let (files, ranks) =
                (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
            let forward = if side == Side::White { ranks } else { -ranks };
            let is_right_way = match self.way {
                "f" => forward > 0,
                "b" => forward < 0,
                "s" => forward == 0,
                "v" => forward != 0,
                _ => true,
            };
            let is_free = |steps: i8| {
                let sides = (files.abs().max(ranks.abs()), files.abs().min(ranks.abs()));
                let crossed = |step| from.offset(files / steps * step, ranks / steps * step);
                sides == (self.leap.1 * steps, self.leap.2 * steps)
                    && (1..steps).all(|step| board[crossed(step) as usize].is_none())
            };
            let suits = match board[to as usize] {
                None => self.purpose != "c",
                Some((other, _)) => other != side && self.purpose != "m",
            };
            is_right_way && suits && (1..=self.most).any(is_free)
        }
    }

    fn term() -> impl Strategy<Value = Term> {
        let leaps = [
            ('W', 1, 0),
            ('F', 1, 1),
            ('D', 2, 0),
            ('N', 2, 1),
            ('A', 2, 2),
            ('H', 3, 0),
            ('C', 3, 1),
            ('Z', 3, 2),
            ('G', 3, 3),
        ];
        (0..3_usize, 0..10_usize, 0..11_usize, 0..6_usize).prop_map(
            move |(purpose, way, leap, most)| {
                let leap = leaps[leap % leaps.len()];
                let ways = if leap.2 == 0 { 4 } else { 2 * usize::from(leap.1 == leap.2) };
                let way = ["f", "b", "s", "v"][..ways].get(way).copied().unwrap_or("");
                Term { purpose: ["", "m", "c"][purpose], way, leap, most: [1, 1, 2, 3, 7, 7][most] }
            },
        )
    }

    /// For the knight and up.
    fn slow_moves(terms: &[Vec<Term>], position: &Position) -> BTreeSet<String> {
        let (board, us) = (
            Square::ALL.map(|at| position.board.piece_at(at).map(|piece| (piece.side, piece.role))),
            position.turn,
        );
        let goes = |board: &[Option<(Side, Role)>; 64], side, from: Square, to| {
            board[from as usize].is_some_and(|(own, role)| {
                own == side
                    && terms[role as usize - 1].iter().any(|term| term.reaches(board, from, to))
            })
        };
        let is_legal = |&(from, to): &(Square, Square)| {
            let mut after = board;
            after[to as usize] = after[from as usize].take();
            let king = Square::ALL
                .into_iter()
                .find(|&at| after[at as usize] == Some((us, Role::King)))
                .unwrap();
            !Square::ALL.into_iter().any(|enemy| goes(&after, !us, enemy, king))
        };
        let pairs =
            position.board.side(us).into_iter().flat_map(|from| Square::ALL.map(|to| (from, to)));
        pairs
            .filter(|&(from, to)| goes(&board, us, from, to))
            .filter(is_legal)
            .map(|(from, to)| format!("{from}{to}"))
            .collect()
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_moves_agree_with_a_plain_generator(terms in prop::collection::vec(prop::collection::vec(term(), 1..4), 5), seed: u64) {
            let texts: Vec<String> = terms.iter().map(|terms| terms.iter().map(Term::text).collect()).collect();
            for text in &texts {
                let betza: Betza = text.parse().unwrap();
                prop_assert_eq!(betza.to_string().parse(), Ok(betza));
            }
            let options = Role::ALL[1..].iter().zip(&texts).map(|(role, text)| format!("{}: {text:?},", role.as_str()));
            let file = format!(
                r#"(version: 1, variants: [(id: "it", start: "rnb1kqnr/4b3/8/8/8/8/3B4/RNQK1BNR w", rules: [Checkmate, Moves({})])])"#,
                String::from_iter(options)
            );
            // Some of them give check at the start.
            let catalogue = Catalogue::default().with(&file).ok();
            prop_assume!(catalogue.is_some());
            let rules = catalogue.unwrap().variant("it").unwrap().ruleset(None).unwrap();
            let (mut game, mut rng) = (Playout::new(&rules), Seed(seed).stream(Purpose::Player, 0));
            for _ in 0..30 {
                let ours = BTreeSet::from_iter(game.choices.actions.iter().map(Action::to_string));
                prop_assert_eq!(ours, slow_moves(&terms, &game.position), "{:?} in {}", texts, game.position.fen());
                let Some(action) = game.choices.sample(&mut rng) else { break };
                game.play(action);
            }
        }
    }
}
