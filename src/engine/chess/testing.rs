//! Lets a test set up a position, play on and ask questions, all in notation.

use std::sync::Arc;

use super::{
    Action, Badge, Choices, Face, Outcome, Position, Ruleset, Side, Sign, Standing, Turn, View,
    Zone,
};
use crate::{
    engine::{
        computer::chess::Situation,
        game::{DeviceWords, Illegal, Seed, fill_placeholders},
        matches::{Family, Referee},
        variants::Catalogue,
    },
    language::{Language, Text, ToText},
};

pub struct TestGame(Referee<Ruleset>);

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
        let variant = catalogue.unwrap().variant("custom").unwrap();
        Self(Referee::of(&Arc::new(variant.ruleset(fen).unwrap()), &variant))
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

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.0.state().rules
    }

    pub fn position(&self) -> &Position {
        &self.0.state().position
    }

    /// Empty once the game is over.
    pub fn choices(&self) -> Choices {
        self.0.choices().cloned().unwrap_or_default()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.state().outcome()
    }

    pub fn claim(&self) -> Option<&'static str> {
        self.0.draw_claim().map(|reason| reason.as_str())
    }

    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        self.rules()
            .check(&Standing { position: self.position(), choices: &self.choices() }, action)
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.0.actors_snapshot().log.turns
    }

    pub fn view_of(&self, seat: Option<Side>) -> View {
        View::new(self.position(), seat)
    }

    /// As the player to act sees it.
    pub fn view(&self) -> View {
        self.view_of(Some(self.position().actor()))
    }

    pub fn situation(&self) -> Situation {
        Situation::of(&self.0.actors_snapshot(), Seed(0).for_player())
    }

    pub fn board(&self) -> String {
        self.position().board.to_string()
    }

    /// The pieces on a square by their arrival, with the turns left of the sick: `p3 N`.
    pub fn crowd(&self, square: &str) -> String {
        let pieces: Vec<_> = self.position().board.pieces_at(square.parse().unwrap()).collect();
        let word = |piece: &super::Piece| {
            let letter = piece.symbol().to_string();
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
        let all = self.choices().actions.into_iter().map(|action| action.to_string());
        let mut actions: Vec<_> = all.filter(|text| text.starts_with(prefix)).collect();
        actions.sort();
        actions.join(" ")
    }

    #[track_caller]
    pub fn refusal(&self, action: &str) -> String {
        self.check(action.parse().unwrap()).expect_err("the action is legal").0.english()
    }

    pub fn prompt(&self) -> String {
        fill_placeholders(
            &self.rules().prompt(&self.view(), &self.choices()).english(),
            &DeviceWords::mouse(Language::ENGLISH),
        )
    }

    /// The moves and squares that signs point to.
    pub fn signs(&self) -> String {
        spell(self.rules().signs(&self.view(), &self.choices()))
    }

    /// The signs that the last action revealed.
    pub fn revealed(&self) -> String {
        spell(self.0.actors_snapshot().log.revealed)
    }

    pub fn badges(&self, square: &str) -> Vec<Badge> {
        let piece = self.position().board.piece_at(square.parse().unwrap()).unwrap();
        self.rules().badges(&self.view(), piece)
    }

    pub fn status(&self) -> String {
        let lines = self.rules().status(&self.view(), self.outcome()).into_iter();
        lines
            .map(|line| format!("{}: {}", line.label.english(), line.value.english()))
            .collect::<Vec<_>>()
            .join("; ")
    }

    pub fn san(&self, action: &str) -> String {
        let (before, choices) = (self.position(), &self.choices());
        let change = self.rules().applied(before, action.parse().unwrap());
        Text::join(" ", self.rules().notate(before, choices, &change, before.turn)).english()
    }

    /// Each turn's faces and moves.
    pub fn move_list(&self) -> Vec<String> {
        let turns = self.turns().into_iter().map(|turn| {
            let faces = turn.faces.iter().map(ToString::to_string);
            let lost = turn.is_lost.then(|| "lost".to_owned());
            faces
                .chain(turn.moves.iter().map(ToText::english))
                .chain(lost)
                .collect::<Vec<_>>()
                .join(" ")
        });
        turns.collect()
    }

    /// "White by checkmate", "draw by stalemate" or "undecided".
    pub fn result(&self) -> String {
        self.outcome().map_or("undecided".into(), |Outcome { winner, reason }| {
            format!("{} by {}", winner.map_or("draw", super::Spelled::as_str), reason.as_str())
        })
    }
}

fn spell(signs: Vec<Sign>) -> String {
    let word = |sign| match sign {
        Sign::Threat(step) | Sign::Opening(step) | Sign::Hop(step) | Sign::Order(_, step) => {
            step.to_string()
        }
        Sign::Support(_, step) => format!("support:{step}"),
        Sign::Promotion(square) | Sign::Goal(square) => square.to_string(),
        Sign::Total(_, square, total) => format!("{square}={total}"),
        Sign::Contest([square, _], [white, black]) => format!("{square}={white}:{black}"),
        Sign::Screen => "screen".into(),
    };
    signs.into_iter().map(word).collect::<Vec<_>>().join(" ")
}
