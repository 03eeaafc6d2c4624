//! How the screen is divided between the table and the panels round it.

use bevy_egui::{EguiContext, egui::Rect};

use super::{Panels, prelude::*};

const BANNER_HEIGHT: f32 = 84.0;
const COMMENTARY_HEIGHT: f32 = 32.0;
const DOOR_WIDTH: f32 = 120.0;
const SIDE_PANEL_WIDTH: f32 = 280.0;
const RAIL_WIDTH: f32 = 66.0;
/// In a narrower screen the side panel is folded, unless the player opens it.
const MIN_WIDTH_FOR_PANEL: f32 = 1100.0;
/// A screen so many times as wide as it is high has room for the panel beside any table.
const ULTRAWIDE: f32 = 2.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arrangement>()
        .add_observer(fold_or_unfold.run_if(in_state(Screen::Game)))
        .add_systems(EguiPrimaryContextPass, arrange.in_set(Panels).before(Layer::Screen));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Arrangement {
    pub panel: Panel,
    has_commentary: bool,
    has_door: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Panel {
    #[default]
    Open,
    Folded,
    /// A side panel, and no rail of buttons.
    Tray,
}

pub struct Regions {
    pub banner: Rect,
    pub rail: Rect,
    pub side: Rect,
    /// It has no height where there is none.
    pub commentary: Rect,
    pub table: Rect,
    /// The strip of the table that is kept clear for an evening's code, or else of no width.
    pub door: Rect,
}

impl Regions {
    pub(super) fn of(screen: Rect, arrangement: Arrangement) -> Self {
        let from_right = |rect: Rect, width: f32| rect.split_left_right_at_x(rect.right() - width);
        let from_top = |rect: Rect| rect.split_top_bottom_at_y(rect.top() + BANNER_HEIGHT);
        if arrangement.panel == Panel::Tray {
            let (rest, side) = from_right(screen, SIDE_PANEL_WIDTH);
            let (banner, table) = from_top(rest);
            let [rail, commentary, door] = [Rect::NOTHING, Rect::ZERO, Rect::ZERO];
            return Self { banner, rail, side, commentary, table, door };
        }
        let (rest, rail) = from_right(screen, RAIL_WIDTH);
        let (banner, below) = from_top(rest);
        let width = if arrangement.panel == Panel::Open { SIDE_PANEL_WIDTH } else { 0.0 };
        let (table, side) = from_right(below, width);
        let height = if arrangement.has_commentary { COMMENTARY_HEIGHT } else { 0.0 };
        let (commentary, table) = table.split_top_bottom_at_y(table.top() + height);
        let door = table.with_max_x(if arrangement.has_door { DOOR_WIDTH } else { 0.0 });
        Self { banner, rail, side, commentary, table, door }
    }
}

/// Whether the side panel has what the player needs just now.
pub(super) fn is_panel_needed(current: &CurrentGame) -> bool {
    current.playback.is_some()
        || current.is_looking_back()
        || (current.status.result.is_some() && current.lesson.is_none() && !current.is_finishing())
}

fn arrange(
    mut context: Single<&mut EguiContext>,
    current: Option<Res<CurrentGame>>,
    (screen, settings, phones): (Res<State<Screen>>, Res<Settings>, Res<Phones>),
    mut arrangement: ResMut<Arrangement>,
) {
    let size = context.get_mut().viewport_rect().size();
    let is_told =
        |current: &Res<CurrentGame>| current.lesson.is_none() && current.playback.is_none();
    let has_commentary = settings.shows_commentary && current.as_ref().is_some_and(is_told);
    let has_door = phones.evening().is_some_and(|evening| evening.is_door_open())
        && current.as_ref().is_some_and(|current| current.is_of_evening);
    let is_open = current.is_none_or(|current| {
        let equipment = current.record.rules.equipment();
        let is_crowded =
            (equipment.has_dice || equipment.has_heraldic_cards) && size.x < ULTRAWIDE * size.y;
        let is_useful = current.lesson.is_none() && size.x >= MIN_WIDTH_FOR_PANEL && !is_crowded;
        is_panel_needed(&current) || settings.is_panel_open.unwrap_or(is_useful)
    });
    let panel = match screen.get() {
        Screen::Tray => Panel::Tray,
        _ if is_open => Panel::Open,
        _ => Panel::Folded,
    };
    arrangement.set_if_neq(Arrangement { panel, has_commentary, has_door });
}

fn fold_or_unfold(
    control: On<Control>,
    arrangement: Res<Arrangement>,
    current: Res<CurrentGame>,
    mut settings: ResMut<Settings>,
) {
    if *control == Control::SidePanel && !is_panel_needed(&current) {
        settings.is_panel_open = Some(arrangement.panel == Panel::Folded);
    }
}
