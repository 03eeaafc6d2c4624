//! Lets a test set up a position, play on and ask questions, all in notation.

use std::sync::Arc;

use super::{Action, Named, Position, Ruleset, Sign, View, san};
use crate::{
    game::{Luck, Outcome},
    play::{LiveGame, Referee},
    variants::Catalogue,
};

pub struct Table(Referee);

impl Table {
    pub fn new(variant: &str) -> Self {
        Self::start(&Catalogue::built_in(), variant, None)
    }

    pub fn from_fen(variant: &str, fen: &str) -> Self {
        Self::start(&Catalogue::built_in(), variant, Some(fen))
    }

    /// A board drawn in text, with dots for empty squares, followed by the rest of a FEN.
    pub fn drawn(variant: &str, drawing: &str, rest: &str) -> Self {
        let rank = |line: &str| line.replace(' ', "").replace('.', "1");
        let ranks: Vec<_> = drawing.trim().lines().map(rank).collect();
        Self::from_fen(variant, &format!("{} {rest}", ranks.join("/")))
    }

    /// A variant made for the occasion from a base and a list of rules.
    pub fn custom(base: &str, rules: &str) -> Self {
        let entry = format!(r#"(id: "custom", base: "{base}", rules: [{rules}])"#);
        let catalogue = Catalogue::built_in().with(&format!("(version: 1, variants: [{entry}])"));
        Self::start(&catalogue.unwrap(), "custom", None)
    }

    fn start(catalogue: &Catalogue, variant: &str, fen: Option<&str>) -> Self {
        let rules = catalogue.variant(variant).unwrap().ruleset(fen).unwrap();
        Self(Referee::new(Arc::new(rules), Luck(0)))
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

    pub fn game(&self) -> &LiveGame {
        self.0.game()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn board(&self) -> String {
        self.position().board.to_string()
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
        let view = View::new(self.position(), Some(self.position().turn));
        self.rules().prompt(&view, self.game().choices())
    }

    /// The moves and squares that signs point to.
    pub fn signs(&self) -> String {
        let signs = self.rules().signs(&View::new(self.position(), None), self.game().choices());
        let word = |sign: &Sign| match sign {
            Sign::Threat(step) | Sign::Opening(step) => step.to_string(),
            Sign::Promotion(square) => square.to_string(),
        };
        signs.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    pub fn san(&self, action: &str) -> String {
        let change = self.rules().applied(self.position(), action.parse().unwrap());
        san(self.position(), self.game().choices(), &change).unwrap()
    }

    /// "White by checkmate", "draw by stalemate" or "undecided".
    pub fn result(&self) -> String {
        self.game().outcome().map_or("undecided".into(), |Outcome { winner, reason }| {
            format!("{} by {reason}", winner.map_or("draw", Named::name))
        })
    }

    fn rules(&self) -> &Ruleset {
        self.game().rules()
    }
}
