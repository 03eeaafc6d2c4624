//! A lesson or a puzzle on the table. Both follow a script, and any other move is taken back.

use super::{Challenge, Lesson, players::change_profile, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_exists_and_changed::<CurrentGame>.and_then(in_state(Screen::Game));
    app.add_observer(take_back_stray_try)
        .add_observer(clear::<StrayedAt>)
        .add_observer(clear::<Completed>)
        .add_systems(Update, note_completion.in_set(Flow::Keeping).run_if(has_changed));
}

#[derive(Clone)]
pub enum Exercise {
    Lesson(&'static Lesson),
    Puzzle(Challenge),
}

/// The learner has done this, which the script does not have.
#[derive(Event)]
pub(super) struct Strayed(pub Option<String>);

/// After how many actions of the script the learner's try was taken back.
#[derive(Resource)]
pub struct StrayedAt(pub usize);

/// The exercise on the table has been counted.
#[derive(Resource)]
struct Completed;

impl Exercise {
    pub fn script(&self) -> Vec<String> {
        match self {
            Self::Lesson(lesson) => lesson.script().map(String::from).collect(),
            Self::Puzzle(challenge) => challenge.script().cloned().collect(),
        }
    }

    pub fn is_over_after(&self, actions: usize) -> bool {
        match self {
            Self::Lesson(lesson) => lesson.step_at(actions).is_none(),
            Self::Puzzle(challenge) => actions >= challenge.script().count(),
        }
    }

    /// Whether the table points out the next move.
    pub fn shows_moves(&self) -> bool {
        match self {
            Self::Lesson(lesson) => !lesson.is_puzzle,
            Self::Puzzle(challenge) => challenge.is_shown,
        }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let Self::Puzzle(challenge) = self { Some(challenge) } else { None }
    }
}

impl CurrentGame {
    /// With how many actions of its script are done.
    pub fn exercise(&self) -> Option<(&Exercise, usize)> {
        self.lesson.as_ref().zip(self.status.script_position)
    }

    pub fn is_exercise_over(&self) -> bool {
        self.exercise().is_some_and(|(exercise, done)| exercise.is_over_after(done))
    }
}

/// A lesson goes back to where its step began.
fn take_back_stray_try(stray: On<Strayed>, current: Res<CurrentGame>, mut commands: Commands) {
    let Some((exercise, done)) = current.exercise() else { return };
    let (game, begins) = match exercise {
        Exercise::Lesson(lesson) => {
            let Some((_, begins)) = lesson.step_at(done) else { return };
            (lesson.game_after(begins), begins)
        }
        Exercise::Puzzle(challenge) => {
            if let Some(solved) = stray.0.as_ref().and_then(|action| challenge.solved_by(action)) {
                return commands.queue(|world: &mut World| solved.set_out(world));
            }
            (challenge.clone().missed(&mut commands).game_after(done), done)
        }
    };
    commands.write_message(Cue::from(Sound::Refusal));
    commands.queue(move |world: &mut World| {
        game.set_out(world);
        world.insert_resource(StrayedAt(begins));
    });
}

fn note_completion(
    current: Res<CurrentGame>,
    completed: Option<Res<Completed>>,
    mut commands: Commands,
) {
    let is_new = completed.is_none() && current.is_exercise_over();
    let Some(exercise) = current.lesson.clone().filter(|_| is_new) else { return };
    commands.insert_resource(Completed);
    if current.status.result.is_none() {
        commands.write_message(Cue::from(Sound::End));
    }
    commands.queue(move |world: &mut World| {
        change_profile(world, |profile| match exercise {
            Exercise::Lesson(lesson) => _ = profile.lessons.insert(lesson.id().into()),
            Exercise::Puzzle(challenge) => challenge.note_end(profile),
        })
    });
}
