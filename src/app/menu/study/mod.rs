//! The dialog for one who plays alone: the path, puzzles, lessons, opponents, and their record.

mod lessons;
mod opponents;
mod path;
mod players;
mod puzzles;

use bevy_egui::egui::Response;

use super::Menu;
use crate::app::{
    session::{FollowedPath, KnownPlayers, next_chapter},
    ui::prelude::*,
};

const WIDTH: f32 = 1040.0;
/// The same for each tab, so that the tabs stay where they are.
const PAGE_HEIGHT: f32 = 500.0;

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<KnownPlayers>.or_else(resource_changed::<Menu>);
    app.init_resource::<Study>()
        .add_systems(OnEnter(Screen::Menu), return_to_path)
        .add_systems(OnExit(Screen::Menu), |mut study: ResMut<Study>| study.tab = None)
        .add_systems(Update, opponents::match_menu.in_set(Flow::Keeping).run_if(has_news));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Path,
    Puzzles,
    Lessons,
    Opponents,
    Players,
}

#[derive(Resource, Default)]
pub(super) struct Study {
    /// None while it is closed.
    tab: Option<Tab>,
    /// The one that is looked at, where that is not simply the next.
    chapter: Option<usize>,
    edit: Option<players::Edit>,
}

/// A command.
pub(super) fn open(tab: Tab) -> impl FnOnce(&mut World) {
    move |world| world.insert_resource(Study { tab: Some(tab), ..default() })
}

fn return_to_path(path: If<Res<FollowedPath>>, players: Res<KnownPlayers>, mut commands: Commands) {
    let chapter = next_chapter(players.current(), path.0.0);
    commands.remove_resource::<FollowedPath>();
    commands.insert_resource(Study { tab: Some(Tab::Path), chapter, edit: None });
}

pub(super) fn show(
    mut canvas: Canvas,
    mut study: ResMut<Study>,
    (mut menu, players): (ResMut<Menu>, Res<KnownPlayers>),
    mut commands: Commands,
) {
    let Some(mut tab) = study.tab else { return };
    let tabs = [
        (Tab::Path, say!("path-title").into()),
        (Tab::Puzzles, say!("puzzles-title").into()),
        (Tab::Lessons, say!("menu-lessons").into()),
        (Tab::Opponents, say!("opponents-title").into()),
        (Tab::Players, say!("players-tab", player = players.current().title())),
    ];
    let (profile, commands) = (players.current(), &mut commands);
    let stays_open = modal(&canvas.context(), say!("study-title"), WIDTH, |ui| {
        choice_row(ui, &mut tab, &tabs);
        ui.vertical(|ui| {
            ui.set_min_height(PAGE_HEIGHT);
            match tab {
                Tab::Path => path::show(ui, &mut canvas, profile, &mut study.chapter, commands),
                Tab::Puzzles => puzzles::show(ui, &mut canvas, &menu, profile, commands),
                Tab::Lessons => lessons::show(ui, &menu, profile, commands),
                Tab::Opponents => opponents::show(ui, &mut canvas, &mut menu, &players, commands),
                Tab::Players => players::show(ui, &players, &mut study.edit, commands),
            }
        });
        !close_button(ui)
    });
    study.tab = stays_open.then_some(tab);
}

/// The fonts have no such sign.
fn paint_tick(painter: &Painter, centre: Pos2) {
    painter.circle_filled(centre, 8.0, theme::GILT);
    let corners = [vec2(-4.2, 0.2), vec2(-1.2, 3.4), vec2(4.2, -3.4)];
    painter.line(corners.map(|corner| centre + corner).into(), Stroke::new(2.0, theme::SUNKEN));
}

/// With a tick on its corner once it is done, which a screen reader is told too.
fn ticked_button(ui: &mut Ui, text: impl ToText, is_done: bool, size: egui::Vec2) -> Response {
    let response = ui.add(egui::Button::new(ui.tr(&text)).min_size(size));
    if is_done {
        paint_tick(ui.painter(), response.rect.right_top() + vec2(-6.0, 7.0));
        let done = ui.tr(say!("study-done"));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(done));
    }
    response
}
