//! The computer goes over a game as soon as the players look back on it, or ask while reading it.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use super::table::ChessState;
use crate::{
    app::session::{BackgroundTask, FinishedGame, Learnt, prelude::*},
    engine::{
        chess::Ruleset,
        computer::{
            Resources,
            chess::{Mistake, Review},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (begin, follow).chain().in_set(Flow::Keeping).run_if(is_playing::<Ruleset>);
    app.add_systems(Update, systems).add_observer(clear::<Reviewing>);
}

#[derive(Resource)]
struct Reviewing {
    task: BackgroundTask<Arc<Review>>,
    percent: Arc<AtomicU32>,
    revision: u64,
}

/// What the table shows of it.
#[derive(Clone, Default)]
pub struct ReviewState {
    pub percent: u32,
    pub review: Option<Arc<Review>>,
    /// After how many actions the table stands.
    pub at: usize,
    /// Whether the table may be given over to a turning point. Guests would lose their game.
    pub may_retry: bool,
}

impl ReviewState {
    /// The one that is about to be made.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.review.as_ref()?.mistakes.iter().find(|mistake| mistake.at == self.at)
    }
}

fn begin(
    game: FinishedGame<Ruleset>,
    reviewing: Option<Res<Reviewing>>,
    (learnt, current): (Res<Learnt>, Res<CurrentGame>),
    mut commands: Commands,
) {
    if game.looked_at().is_none()
        || current.is_replaying()
        || reviewing.is_some_and(|it| it.revision == game.revision())
    {
        return;
    }
    let Some(finished) = game.get() else { return };
    let (experience, percent) = (learnt.0.clone(), Arc::<AtomicU32>::default());
    let its_percent = percent.clone();
    let breaks_off = current.playback.as_ref().is_some_and(|it| it.headline.result.is_none());
    let task = BackgroundTask::begin(move |stop| {
        let resources = Resources::new(&experience, Seed(0).for_player(), stop);
        let tick = |done: f32| its_percent.store((100.0 * done) as u32, Relaxed);
        let mut review = Review::of(&finished, resources, tick);
        // Such a record has no result to plot.
        if breaks_off && review.chances.len() > 1 {
            review.chances.pop();
        }
        Arc::new(review)
    });
    commands.insert_resource(Reviewing { task, percent, revision: game.revision() });
}

fn follow(
    game: FinishedGame<Ruleset>,
    (reviewing, current): (If<Res<Reviewing>>, Res<CurrentGame>),
    mut state: ResMut<ChessState>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(at) = game.looked_at() else {
        if state.review.is_some() {
            state.review = None;
        }
        return;
    };
    let review = reviewing.task.result().cloned();
    if review.is_none() {
        redraw.write(RequestRedraw);
    }
    // Each step through the game makes the state anew.
    if state.review.as_ref().is_none_or(|shown| shown.review.is_none()) {
        let may_retry = !current.is_of_evening && !current.record.terms.has_phones();
        let percent = reviewing.percent.load(Relaxed);
        state.review = Some(ReviewState { percent, review, at, may_retry });
    }
}
