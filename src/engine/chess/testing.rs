//! Lets a test set up a position, play on and ask questions, all in notation.

use std::sync::Arc;

use super::{Action, Badge, Face, Position, Ruleset, Sign, View, Zone};
use crate::engine::{
    game::{Named, Outcome, Seed},
    matches::{LiveGame, Referee},
    variants::Catalogue,
};

pub struct TestGame(Referee);

impl TestGame {
    /// `variant` is ids, and after a colon any rules to add: `cards-hand: Hand(size: 6)`.
    pub fn new(variant: &str) -> Self {
        Self::start(variant, None)
    }

    pub fn from_fen(variant: &str, fen: &str) -> Self {
        Self::start(variant, Some(fen))
    }

    /// A board drawn in text, with dots for empty squares, followed by the rest of a FEN.
    pub fn drawn(variant: &str, drawing: &str, rest: &str) -> Self {
        let rank = |line: &str| line.replace(' ', "").replace('.', "1");
        let ranks: Vec<_> = drawing.trim().lines().map(rank).collect();
        Self::from_fen(variant, &format!("{} {rest}", ranks.join("/")))
    }

    fn start(variant: &str, fen: Option<&str>) -> Self {
        let (base, rules) = variant.split_once(':').unwrap_or((variant, ""));
        let entry = format!(r#"(id: "custom", base: "{base}", rules: [{rules}])"#);
        let catalogue = Catalogue::built_in().with(&format!("(version: 1, variants: [{entry}])"));
        let rules = catalogue.unwrap().variant("custom").unwrap().ruleset(fen).unwrap();
        Self(Referee::new(Arc::new(rules), Seed(0)))
    }

    #[track_caller]
    pub fn play(mut self, actions: &str) -> Self {
        for action in actions.split_whitespace() {
            if let Err(reason) = self.0.act(action.parse().unwrap()) {
                panic!("{action} was refused: {reason}");
            }
        }
        self
    }

    #[track_caller]
    pub fn deal(self, white: &str, black: &str) -> Self {
        let pairs = white.split(' ').zip(black.split(' '));
        self.play(
            &pairs.map(|(white, black)| format!("card:{white} card:{black} ")).collect::<String>(),
        )
    }

    pub fn game(&self) -> &LiveGame {
        self.0.game()
    }

    pub fn rules(&self) -> &Ruleset {
        self.game().rules()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// As the player to act sees it.
    pub fn view(&self) -> View {
        self.game().view(Some(self.position().actor()))
    }

    pub fn board(&self) -> String {
        self.position().board.to_string()
    }

    /// The pieces on a square by their arrival, with the turns left of the sick: `p3 N`.
    pub fn crowd(&self, square: &str) -> String {
        let pieces: Vec<_> = self.position().board.pieces_at(square.parse().unwrap()).collect();
        let word = |piece: &super::Piece| {
            let letter = piece.role.to_string();
            let letter =
                if piece.side == super::Side::White { letter.to_uppercase() } else { letter };
            if piece.is_sick() { format!("{letter}{}", piece.sickness) } else { letter }
        };
        pieces.iter().rev().map(word).collect::<Vec<_>>().join(" ")
    }

    pub fn cards(&self, place: Zone) -> String {
        let faces: Vec<Face> = self.position().cards[place].iter().collect();
        faces.iter().map(Face::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The legal actions that begin so, sorted.
    pub fn actions(&self, prefix: &str) -> String {
        let all = self.game().choices().actions.iter().map(Action::to_string);
        let mut actions: Vec<_> = all.filter(|text| text.starts_with(prefix)).collect();
        actions.sort();
        actions.join(" ")
    }

    #[track_caller]
    pub fn refusal(&self, action: &str) -> String {
        self.game().check(action.parse().unwrap()).expect_err("the action is legal")
    }

    pub fn prompt(&self) -> String {
        self.rules().prompt(&self.view(), self.game().choices())
    }

    /// The moves and squares that signs point to.
    pub fn signs(&self) -> String {
        spell(self.rules().signs(&self.view(), self.game().choices()))
    }

    /// The signs that the last action revealed.
    pub fn revealed(&self) -> String {
        spell(self.game().revealed().to_vec())
    }

    pub fn badges(&self, square: &str) -> Vec<Badge> {
        let piece = self.position().board.piece_at(square.parse().unwrap()).unwrap();
        self.rules().badges(&self.view(), piece)
    }

    pub fn status(&self) -> String {
        let lines = self.rules().status(&self.view(), self.game().outcome()).into_iter();
        lines.map(|line| format!("{}: {}", line.label, line.value)).collect::<Vec<_>>().join("; ")
    }

    pub fn san(&self, action: &str) -> String {
        let (before, choices) = (self.position(), self.game().choices());
        let change = self.rules().applied(before, action.parse().unwrap());
        self.rules().notate(before, choices, &change, before.turn).join(" ")
    }

    /// Each turn's faces and moves.
    pub fn move_list(&self) -> Vec<String> {
        let turns = self.game().turns().iter().map(|turn| {
            let faces = turn.faces.iter().map(ToString::to_string);
            let lost = turn.is_lost.then(|| "lost".to_owned());
            faces.chain(turn.moves.clone()).chain(lost).collect::<Vec<_>>().join(" ")
        });
        turns.collect()
    }

    /// "White by checkmate", "draw by stalemate" or "undecided".
    pub fn result(&self) -> String {
        self.game().outcome().map_or("undecided".into(), |Outcome { winner, reason }| {
            format!("{} by {reason}", winner.map_or("draw", Named::name))
        })
    }
}

fn spell(signs: Vec<Sign>) -> String {
    let word = |sign| match sign {
        Sign::Threat(step) | Sign::Opening(step) | Sign::Order(_, step) => step.to_string(),
        Sign::Support(_, step) => format!("support:{step}"),
        Sign::Promotion(square) => square.to_string(),
        Sign::Total(_, square, total) => format!("{square}={total}"),
        Sign::Contest([square, _], [white, black]) => format!("{square}={white}:{black}"),
        Sign::Screen => "screen".into(),
    };
    signs.into_iter().map(word).collect::<Vec<_>>().join(" ")
}
