//! A puzzle that is being tried, and what that does to the player's record.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{
    Exercise, KnownPlayers,
    players::{change_profile, today},
    prelude::*,
};
use crate::engine::{players::Profile, puzzles::Puzzle};

/// The button that gives up lies where the one that sets a puzzle did, under a second click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_answer);
}

#[derive(Clone)]
pub struct Challenge {
    /// Before its first action.
    pub game: Arc<Record>,
    pub puzzle: Arc<Puzzle>,
    pub occasion: Occasion,
    /// Both are worded once, since that replays the game.
    pub question: Text,
    pub answer: Text,
    /// The player's rating at puzzles when it was set.
    pub rating_before: f64,
    set_at: Duration,
    pub is_missed: bool,
    pub is_shown: bool,
}

#[derive(Clone)]
pub enum Occasion {
    Practice,
    Daily(Date),
    /// From the review of this game.
    TurningPoint(Arc<Record>),
    /// One that was missed on an earlier day.
    Revision,
}

/// The solver gives up, and the table points out the moves.
#[derive(Event, Clone)]
pub struct ShowAnswer;

impl Challenge {
    pub fn begin(world: &mut World, game: &Record, puzzle: Puzzle, occasion: Occasion) {
        let mut game = game.afresh(Seed(0)).with_players(Player::Random);
        let Some(solver) = game.terms.seats.get_mut(puzzle.seat) else { return };
        solver.player = Player::Human;
        let (lead_in, rules) = (puzzle.actions.len(), &game.rules);
        let challenge = Self {
            question: puzzle.question(rules),
            answer: puzzle.answer(rules),
            rating_before: world.resource::<KnownPlayers>().current().puzzles.rating(),
            set_at: world.resource::<Time<Virtual>>().elapsed(),
            game: game.into(),
            puzzle: puzzle.into(),
            occasion,
            is_missed: false,
            is_shown: false,
        };
        challenge.game_after(lead_in).apply(world);
    }

    pub fn is_rated(&self) -> bool {
        matches!(self.occasion, Occasion::Practice | Occasion::Daily(_))
    }

    pub fn script(&self) -> impl Iterator<Item = &String> {
        self.puzzle.actions.iter().chain(&self.puzzle.solution)
    }

    pub(super) fn game_after(self, actions: usize) -> NewGame {
        let record = Record::clone(&self.game).with_actions(self.script().take(actions));
        NewGame { lesson: Some(Exercise::Puzzle(self)), ..NewGame::unsaved(record) }
    }

    /// The table after another answer that is as good.
    pub(super) fn solved_by(&self, action: &String) -> Option<NewGame> {
        let solution = vec![self.puzzle.also.iter().find(|&own| own == action)?.clone()];
        let puzzle = Arc::new(Puzzle { solution, ..Puzzle::clone(&self.puzzle) });
        Some(Self { puzzle, ..self.clone() }.game_after(usize::MAX))
    }

    /// The first miss counts at once, so that leaving does not undo it.
    pub(super) fn missed(self, commands: &mut Commands) -> Self {
        let (is_rated, game, puzzle) = (self.is_rated(), self.game.clone(), self.puzzle.clone());
        let note = move |profile: &mut Profile| match is_rated {
            true => profile.note_try(&game.variant.id, &puzzle, false),
            false => profile.note_miss(&game, &puzzle, today()),
        };
        if !self.is_missed {
            commands.queue(|world: &mut World| change_profile(world, note));
        }
        Self { is_missed: true, ..self }
    }

    pub(super) fn note_end(&self, profile: &mut Profile) {
        let id = &self.game.variant.id;
        if self.is_rated() {
            profile.note_try(id, &self.puzzle, !self.is_missed);
            profile.note_finished(id);
        } else if !self.is_missed {
            profile.note_recall(&self.game, &self.puzzle, today());
        }
        if let Occasion::Daily(date) = self.occasion {
            profile.note_daily_puzzle(date);
        }
    }
}

fn show_answer(
    _: On<ShowAnswer>,
    current: If<Res<CurrentGame>>,
    time: Res<Time<Virtual>>,
    mut commands: Commands,
) {
    if let Some((Exercise::Puzzle(challenge), done)) = current.exercise()
        && time.elapsed() > challenge.set_at + DOUBLE_CLICK
    {
        let shown = Challenge { is_shown: true, ..challenge.clone().missed(&mut commands) };
        commands.queue(shown.game_after(done));
    }
}
