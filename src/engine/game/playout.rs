use super::{Choices, Game, Outcome, Standing};

/// A game played by direct calls to its rules, with no entities.
pub struct Playout<'a, G: Game> {
    game: &'a G,
    history: Vec<u64>,
    pub position: G::Position,
    /// Empty once the game is over.
    pub choices: Choices<G::Action>,
    pub outcome: Option<Outcome<G::Seat>>,
}

impl<'a, G: Game> Playout<'a, G> {
    pub fn new(game: &'a G) -> Self {
        let (position, choices) = (game.start(), Choices::default());
        let mut playout = Self { game, history: Vec::new(), position, choices, outcome: None };
        playout.refresh();
        playout
    }

    /// Plays one of the listed actions.
    pub fn play(&mut self, action: G::Action) {
        self.position = self.game.after(&self.position, action);
        self.refresh();
    }

    /// The keys of the positions so far.
    pub fn history(&self) -> &[u64] {
        &self.history
    }

    fn refresh(&mut self) {
        self.game.list(&self.position, &mut self.choices);
        let standing = Standing { position: &self.position, choices: &self.choices };
        self.history.push(self.game.key(&standing));
        let drawn = || self.game.adjudicate(&standing, &self.history)?.forced();
        let outcome = self.game.judge(&standing).or_else(drawn);
        self.outcome = outcome.map(|outcome| self.game.settle(&self.position, outcome));
        if self.outcome.is_some() {
            self.choices.clear();
        }
    }
}
