//! Pieces of the players' own invention.

use super::prelude::*;
use crate::{engine::game::OptionValue, language::Explanation};

const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// Each is as in chess unless it is given.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Moves {
    king: Betza,
    queen: Betza,
    rook: Betza,
    bishop: Betza,
    knight: Betza,
    king_name: PieceName,
    queen_name: PieceName,
    rook_name: PieceName,
    bishop_name: PieceName,
    knight_name: PieceName,
}

/// It is empty for a piece that keeps its usual name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PieceName(String);

impl PieceName {
    pub const LONGEST: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for PieceName {
    type Error = Explanation;

    fn try_from(text: String) -> Result<Self, Explanation> {
        // A prompt keeps these brackets for gaps such as `<click>`.
        let is_unfit = |symbol: char| symbol.is_control() || matches!(symbol, '<' | '>');
        match text.split_whitespace().join(" ") {
            name if name.chars().count() > Self::LONGEST || name.contains(is_unfit) => {
                Err(Explanation(say!("invented-name-unfit", most = Self::LONGEST)))
            }
            name => Ok(Self(name)),
        }
    }
}

impl Default for Moves {
    fn default() -> Self {
        let moves = ["K", "Q", "R", "B", "N"].map(|usual| usual.parse().unwrap_or_default());
        Self::new(moves, Default::default())
    }
}

impl Moves {
    /// Both are in the order of `ROLES`.
    fn new(moves: [Betza; 5], names: [PieceName; 5]) -> Self {
        let [king, queen, rook, bishop, knight] = moves;
        let [king_name, queen_name, rook_name, bishop_name, knight_name] = names;
        Self {
            king,
            queen,
            rook,
            bishop,
            knight,
            king_name,
            queen_name,
            rook_name,
            bishop_name,
            knight_name,
        }
    }

    pub fn of(&self, role: Role) -> (Betza, PieceName) {
        match role {
            Role::King => (self.king, self.king_name.clone()),
            Role::Queen => (self.queen, self.queen_name.clone()),
            Role::Rook => (self.rook, self.rook_name.clone()),
            Role::Bishop => (self.bishop, self.bishop_name.clone()),
            Role::Knight => (self.knight, self.knight_name.clone()),
            Role::Pawn => Default::default(),
        }
    }

    pub fn with(&self, role: Role, piece: (Betza, PieceName)) -> Self {
        let all = ROLES.map(|own| if own == role { piece.clone() } else { self.of(own) });
        Self::new(all.each_ref().map(|&(betza, _)| betza), all.map(|(_, name)| name))
    }

    /// As a variants file writes them between the brackets.
    pub fn options(&self) -> String {
        let moves = self.changed().map(|(role, betza)| format!("{}: \"{betza}\"", role.as_str()));
        let names = self.named().map(|(role, name)| {
            format!("{}_name: {}", role.as_str(), ron::to_string(&name.0).unwrap_or_default())
        });
        moves.chain(names).join(", ")
    }

    fn changed(&self) -> impl Iterator<Item = (Role, Betza)> {
        let (usual, all) = (Self::default(), ROLES.map(|role| (role, self.of(role).0)));
        all.into_iter().filter(move |&(role, betza)| betza != usual.of(role).0)
    }

    fn named(&self) -> impl Iterator<Item = (Role, PieceName)> {
        let all = ROLES.map(|role| (role, self.of(role).1));
        all.into_iter().filter(|(_, name)| !name.0.is_empty())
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
        for (role, name) in self.named() {
            setup.piece_names[role as usize] = name.0.into();
        }
    }
}

impl Combine for Moves {}

impl Explain for Moves {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let spec = |role: Role| OptionSpec {
            option: role.as_str(),
            label: role.name(),
            note: Default::default(),
            current: OptionValue::Text(self.of(role).0.to_string()),
            is_advanced: true,
        };
        let name = |(role, option): (Role, _)| OptionSpec {
            option,
            current: OptionValue::Text(self.of(role).1.0),
            ..spec(role)
        };
        let names = ["king_name", "queen_name", "rook_name", "bishop_name", "knight_name"];
        ROLES.map(spec).into_iter().chain(ROLES.into_iter().zip(names).map(name)).collect()
    }

    fn describe(&self, piece: Piece, has_fallen: bool) -> Option<Text> {
        let (_, betza) = self.changed().find(|&(role, _)| role == piece.role && !has_fallen)?;
        Some(say!("invented-moves-tooltip", description = betza.wording()))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let mut passage = Passage::new(say!("invented-moves-title"), say!("invented-moves-rule"));
        for (role, PieceName(piece)) in self.named() {
            passage =
                passage.paragraph(say!("invented-moves-rule-name", piece, kind = role.name()));
        }
        for (role, notation) in self.changed() {
            let (piece, description) = (setup.name_of(role), notation.wording());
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
    use crate::{
        engine::{
            chess::testing::TestGame,
            game::{Playout, Purpose, Seed},
            variants::Catalogue,
        },
        language::{Language, ToText},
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

    #[test]
    fn a_named_piece_goes_by_its_name_and_plays_as_before() {
        let game = |name| TestGame::new(&format!(r#"cannibal: Moves(queen: "QN", {name})"#));
        let named = game(r#"queen_name: " Amazona ""#);
        assert_eq!(named.rules().traits(), game("").rules().traits());
        assert_eq!(named.refusal("d1e4"), "An Amazona cannot go from d1 to e4.");
        let book = Vec::from_iter(named.rules().passages().map(|it| text!(it.heading, it.text)));
        let (book, spanish) = (Text::join(" ", book), Language::best_for("es").unwrap());
        for words in ["The Amazona's move", "The Amazona (QN) goes", "the place of the queen"] {
            assert!(book.english().contains(words), "{words}");
        }
        assert!(spanish.format(&book).contains("La Amazona ocupa el lugar de la dama"));
        let named = named.play("e2e4 d7d5 e4d5");
        let change = named.rules().applied(named.position(), "d8d5".parse().unwrap());
        let said =
            change.effects().iter().find_map(|&it| named.rules().announce(it, change.effects()));
        assert_eq!(said.unwrap().words, "The Amazona becomes a pawn");
        for unfit in ["<click>", "Abcdefghijklmnopqrstuvwxy", "a\u{7}"] {
            assert!(PieceName::try_from(unfit.to_owned()).is_err(), "{unfit}");
        }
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
