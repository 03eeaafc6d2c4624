//! What the banner says in a lesson or a puzzle, and the dialog while a puzzle is being found.

use super::{BannerButton, banner::Banner, prelude::*};
use crate::{
    app::session::{
        Challenge, Exercise, FollowPath, FollowedPath, KnownPlayers, Lesson, Occasion, PATH,
        PuzzleCommand, PuzzleSearch, ShowAnswer, Step, StrayedAt, today,
    },
    engine::matches::Refusal,
};

/// About so long does it take to find a puzzle, where they are rare.
const LIKELY_SECONDS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_search.in_set(Layer::Dialogs));
}

#[derive(SystemParam)]
pub struct Progress<'w> {
    strayed_at: Option<Res<'w, StrayedAt>>,
    path: Option<Res<'w, FollowedPath>>,
    players: Res<'w, KnownPlayers>,
}

impl Progress<'_> {
    /// On the path: the button that leads to what is next. It takes the place of a rematch, which
    /// would change the sides or the deal.
    pub(super) fn way_on(&self, is_after_game: bool) -> Option<(Message, FollowPath)> {
        let FollowedPath(index) = **self.path.as_ref()?;
        let words = match PATH[index].next_step(self.players.current()) {
            Some(Step::Lesson(_)) => say!("lesson-next"),
            Some(Step::Puzzles) if PATH[index].puzzles(self.players.current())[0] == 0 => {
                say!("path-to-puzzles")
            }
            Some(Step::Puzzles) => say!("puzzle-next"),
            Some(Step::Game) if is_after_game => say!("path-try-again"),
            Some(Step::Game) => say!("path-to-game"),
            None => say!("path-stage-done"),
        };
        Some((words, FollowPath(index, None)))
    }

    pub(super) fn reword(&self, banner: &mut Banner, current: &CurrentGame) {
        let Some((exercise, done)) = current.exercise() else { return };
        let emblem = banner.emblem.clone();
        match (exercise, current.is_exercise_over()) {
            (Exercise::Lesson(lesson), false) => self.teach(banner, lesson, done, current),
            (Exercise::Lesson(lesson), true) => {
                *banner = Banner { emblem, ..self.after_lesson(lesson) }
            }
            (Exercise::Puzzle(challenge), false) => self.ask(banner, challenge, done, current),
            (Exercise::Puzzle(challenge), true) => *banner = self.after_puzzle(challenge),
        }
    }

    fn has_strayed_at(&self, actions: usize) -> bool {
        self.strayed_at.as_ref().is_some_and(|at| at.0 == actions)
    }

    fn path_button(&self) -> Option<BannerButton> {
        self.way_on(false).map(|(words, command)| queueing(words, command))
    }

    fn teach(&self, banner: &mut Banner, lesson: &Lesson, done: usize, current: &CurrentGame) {
        let Some((text, begins)) = lesson.step_at(done) else { return };
        let (step, steps) = lesson.progress(done);
        banner.aside = Text::join(" · ", [&say!("lesson-progress", step, steps), &banner.aside]);
        // What the others do, the table explains as in any game.
        if current.is_at_screen(current.status.actor) {
            banner.prompt = text.into();
        }
        if self.has_strayed_at(begins) {
            banner.notice = Some((Refusal::OffScript.to_text(), theme::ALARM));
        }
    }

    fn after_lesson(&self, lesson: &'static Lesson) -> Banner {
        let start = |text: Message, lesson, game: fn(&'static Lesson) -> NewGame| {
            BannerButton::new(text, move |commands| commands.queue(game(lesson)))
        };
        let again = start(say!("lesson-repeat"), lesson, Lesson::game);
        let mut buttons = match self.path_button() {
            Some(on) => vec![on, again],
            None => {
                let next = lesson.next().map(|next| start(say!("lesson-next"), next, Lesson::game));
                let play = start(say!("lesson-play-game"), lesson, Lesson::real_game);
                [play, again].into_iter().chain(next).collect()
            }
        };
        buttons[0].is_main = true;
        let (headline, prompt) = (say!("lesson-well-done").into(), lesson.moral().into());
        Banner { headline, prompt, buttons, ..default() }
    }

    fn ask(&self, banner: &mut Banner, challenge: &Challenge, done: usize, current: &CurrentGame) {
        let (game, rating) = (challenge.game.variant.title(), challenge.puzzle.rating);
        let about = match challenge.occasion {
            Occasion::Practice => say!("puzzle-about", game, rating),
            Occasion::Daily(_) => say!("puzzle-about-daily", game),
            Occasion::TurningPoint(_) | Occasion::Revision => say!("puzzle-about-mistake", game),
        };
        banner.aside = Text::join(" · ", [&about, &banner.aside]);
        if !current.is_at_screen(current.status.actor) {
            return;
        }
        banner.prompt = match () {
            _ if challenge.is_shown => say!("puzzle-follow-answer").into(),
            _ if done == challenge.puzzle.actions.len() => challenge.question.clone(),
            _ => Text::join(" ", [&say!("puzzle-go-on").into(), &banner.prompt]),
        };
        if self.has_strayed_at(done) {
            banner.notice = Some((say!("puzzle-wrong").into(), theme::ALARM));
        }
        let give_up = BannerButton::plain(say!("puzzle-show-answer"), ShowAnswer);
        banner.buttons.extend((!challenge.is_shown).then_some(give_up));
    }

    fn after_puzzle(&self, challenge: &Challenge) -> Banner {
        let (profile, variant) = (self.players.current(), &challenge.game.variant);
        let (before, now) = (challenge.rating_before.round(), profile.puzzles.rating().round());
        let change = format!("{:+}", now - before).replace('-', "−");
        let aside = match (challenge.is_rated(), challenge.is_missed) {
            (true, _) => say!("puzzle-own-rating", rating = now as i32, change),
            (false, true) => say!("puzzle-comes-back").into(),
            (false, false) => Text::EMPTY,
        };
        let mut on = match &challenge.occasion {
            Occasion::TurningPoint(game) => {
                let back = PuzzleCommand::Return(game.clone(), challenge.puzzle.actions.len());
                queueing(say!("puzzle-back-to-review"), back)
            }
            Occasion::Revision if profile.due(today()).next().is_some() => {
                queueing(say!("puzzle-next"), PuzzleCommand::Revise)
            }
            Occasion::Revision => {
                BannerButton::new(say!("menu"), |commands| commands.set_state(Screen::Menu))
            }
            _ if let Some(on) = self.path_button() => on,
            _ => queueing(say!("puzzle-next"), PuzzleCommand::Next(variant.clone())),
        };
        on.is_main = true;
        let headline =
            if challenge.is_shown { say!("puzzle-shown") } else { say!("puzzle-solved") };
        let (emblem, prompt) = (Some(Picture::of_game(variant)), challenge.answer.clone());
        Banner { emblem, headline: headline.into(), aside, prompt, buttons: vec![on], notice: None }
    }
}

fn queueing(text: Message, command: impl Command<Out = ()> + Clone) -> BannerButton {
    BannerButton::new(text, move |commands| commands.queue(command.clone()))
}

/// Nobody knows which game will have a puzzle, so the bar shows how likely one was by now.
fn show_search(mut canvas: Canvas, search: If<Res<PuzzleSearch>>, mut commands: Commands) {
    let (games, game) = (search.games_played(), search.game.variant.title());
    let goes_on = modal(&canvas.context(), say!("puzzle-search-title"), 440.0, |ui| {
        if matches!(search.occasion, Occasion::Practice) {
            ui.label(ui.tr(say!("puzzle-search", game)));
            let likelihood = 1.0 - (-search.started.elapsed().as_secs_f32() / LIKELY_SECONDS).exp();
            ui.add(egui::ProgressBar::new(likelihood).corner_radius(4));
            aside_label(ui, say!("puzzle-search-progress", games));
        }
        button_row(ui, &[((), say!("puzzle-search-stop"))]).is_none()
    });
    if !goes_on {
        commands.remove_resource::<PuzzleSearch>();
    }
}
