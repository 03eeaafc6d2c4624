//! Picks the next puzzle: a shipped one if the player has any left, or else one that is found now.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Instant,
};

use super::{
    BackgroundTask, Challenge, FinishedGame, KnownPlayers, Learnt, Occasion, Waker, prelude::*,
    today,
};
use crate::engine::{
    chess::Ruleset,
    computer::Experience,
    puzzles::{self, Finder, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_found.in_set(Flow::Session)).add_observer(retry_turning_point);
}

#[derive(Clone)]
pub enum PuzzleCommand {
    /// The one nearest to the player's rating.
    Next(Variant),
    Easiest(Variant),
    Daily,
    /// A missed turning point that is due.
    Revise,
    /// To the review of a game, after so many actions.
    Return(Arc<Record>, usize),
}

/// Sets the mistake that followed so many actions of the game under review.
#[derive(Event)]
pub struct RetryTurningPoint(pub usize);

/// It stops when it is removed.
#[derive(Resource)]
pub struct PuzzleSearch {
    pub game: Record,
    pub occasion: Occasion,
    pub started: Instant,
    games_played: Arc<AtomicU64>,
    task: BackgroundTask<Option<Puzzle>>,
}

impl PuzzleSearch {
    pub fn games_played(&self) -> u64 {
        self.games_played.load(Relaxed)
    }

    /// `find` is given what to call after each game.
    fn begin(
        world: &mut World,
        (game, occasion): (Record, Occasion),
        find: impl FnOnce(&Experience, &AtomicBool, &dyn Fn(u64)) -> Option<Puzzle> + Send + 'static,
    ) {
        let (experience, games_played) =
            (world.resource::<Learnt>().0.clone(), Arc::<AtomicU64>::default());
        let (wake, count) = (world.resource::<Waker>().0.clone(), games_played.clone());
        let wake_at_end = wake.clone();
        let tell = move |games| {
            count.store(games, Relaxed);
            wake();
        };
        let work = move |stop: &_| find(&experience, stop, &tell);
        let task = BackgroundTask::begin_and_wake(work, move || wake_at_end());
        world.insert_resource(Self { game, occasion, started: Instant::now(), games_played, task });
        world.write_message(RequestRedraw);
    }
}

impl Command for PuzzleCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        if self.run(world).is_none() {
            world.resource_mut::<Notifications>().post(Topic::Puzzles, say!("puzzle-none"));
        }
    }
}

impl PuzzleCommand {
    fn run(self, world: &mut World) -> Option<()> {
        let profile = world.resource::<KnownPlayers>().current();
        let (rating, date) = (profile.puzzles.rating(), today());
        match self {
            Self::Next(variant) => practise(world, variant, rating)?,
            Self::Easiest(variant) => practise(world, variant, 0.0)?,
            Self::Daily => {
                let (variant, puzzle) = puzzles::daily(date)?;
                Challenge::begin(
                    world,
                    &Record::new(variant, None).ok()?,
                    puzzle,
                    Occasion::Daily(date),
                );
            }
            Self::Revise => {
                let (game, puzzle) =
                    profile.due(date).find_map(|it| Some((it.game()?, it.puzzle.clone())))?;
                Challenge::begin(world, &game, puzzle, Occasion::Revision);
            }
            Self::Return(game, at) => {
                let mut reading = NewGame::reading(Record::clone(&game).replayed().ok()?);
                reading.playback.as_mut()?.is_reviewed = true;
                reading.set_out(world);
                world.trigger(HistoryCommand::Look(Look::At(at)));
            }
        }
        Some(())
    }
}

fn practise(world: &mut World, variant: Variant, rating: f64) -> Option<()> {
    let game = Record::new(variant.with_handicap(None).ok()?, None).ok()?;
    let profile = world.resource::<KnownPlayers>().current();
    let untried = puzzles::shipped(&game.variant).into_iter();
    let untried = untried.filter(|puzzle| !profile.has_tried(&game.variant.id, puzzle));
    if let Some(puzzle) =
        untried.min_by_key(|puzzle| (f64::from(puzzle.rating) - rating).abs() as u32)
    {
        Challenge::begin(world, &game, puzzle, Occasion::Practice);
        return Some(());
    }
    let rules = game.rules.clone();
    PuzzleSearch::begin(world, (game, Occasion::Practice), move |experience, stop, tell| {
        let mut first = None;
        Finder { rules: &rules, experience, seed: Seed::or_random(None), stop }.run(|found| {
            tell(found.games);
            first = found.puzzle;
            if first.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        first
    });
    Some(())
}

fn retry_turning_point(
    request: On<RetryTurningPoint>,
    game: If<FinishedGame<Ruleset>>,
    mut commands: Commands,
) {
    let Some((mut finished, record)) = game.get().zip(game.record()) else { return };
    finished.actions.truncate(request.0 + 1);
    let setting = (record.clone(), Occasion::TurningPoint(record.into()));
    commands.queue(move |world: &mut World| {
        PuzzleSearch::begin(world, setting, move |experience, stop, _| {
            puzzles::turning_point(&finished.rules, &finished.actions, experience, stop)
        })
    });
}

fn begin_found(search: If<Res<PuzzleSearch>>, mut commands: Commands) {
    let Some(found) = search.task.result().cloned() else { return };
    let (game, occasion) = (search.game.clone(), search.occasion.clone());
    commands.remove_resource::<PuzzleSearch>();
    commands.queue(move |world: &mut World| match found {
        Some(puzzle) => Challenge::begin(world, &game, puzzle, occasion),
        None => world.resource_mut::<Notifications>().post(Topic::Puzzles, say!("puzzle-none")),
    });
}
