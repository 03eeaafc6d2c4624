//! How the screen is divided between the table and the panels round it.

use bevy_egui::{EguiContext, egui::Rect};

use super::{Panels, prelude::*};

const BANNER_HEIGHT: f32 = 84.0;
const SIDE_PANEL_WIDTH: f32 = 280.0;
const RAIL_WIDTH: f32 = 48.0;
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
pub(super) enum Arrangement {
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
    pub table: Rect,
}

impl Regions {
    pub(super) fn of(screen: Rect, arrangement: Arrangement) -> Self {
        let from_right = |rect: Rect, width: f32| rect.split_left_right_at_x(rect.right() - width);
        let from_top = |rect: Rect| rect.split_top_bottom_at_y(rect.top() + BANNER_HEIGHT);
        if arrangement == Arrangement::Tray {
            let (rest, side) = from_right(screen, SIDE_PANEL_WIDTH);
            let (banner, table) = from_top(rest);
            return Self { banner, rail: Rect::NOTHING, side, table };
        }
        let (rest, rail) = from_right(screen, RAIL_WIDTH);
        let (banner, below) = from_top(rest);
        let width = if arrangement == Arrangement::Open { SIDE_PANEL_WIDTH } else { 0.0 };
        let (table, side) = from_right(below, width);
        Self { banner, rail, side, table }
    }
}

/// Whether the side panel has what the player needs just now.
pub(super) fn is_panel_needed(current: &CurrentGame) -> bool {
    current.playback.is_some()
        || current.is_looking_back()
        || (current.status.result.is_some() && current.lesson.is_none())
}

fn arrange(
    mut context: Single<&mut EguiContext>,
    current: Option<Res<CurrentGame>>,
    (screen, settings): (Res<State<Screen>>, Res<Settings>),
    mut arrangement: ResMut<Arrangement>,
) {
    let size = context.get_mut().viewport_rect().size();
    let is_open = current.is_none_or(|current| {
        let equipment = current.record.rules.equipment();
        let is_crowded =
            (equipment.has_dice || equipment.has_heraldic_cards) && size.x < ULTRAWIDE * size.y;
        let is_useful = current.lesson.is_none() && size.x >= MIN_WIDTH_FOR_PANEL && !is_crowded;
        is_panel_needed(&current) || settings.is_panel_open.unwrap_or(is_useful)
    });
    arrangement.set_if_neq(match screen.get() {
        Screen::Tray => Arrangement::Tray,
        _ if is_open => Arrangement::Open,
        _ => Arrangement::Folded,
    });
}

fn fold_or_unfold(
    control: On<Control>,
    arrangement: Res<Arrangement>,
    current: Res<CurrentGame>,
    mut settings: ResMut<Settings>,
) {
    if *control == Control::SidePanel && !is_panel_needed(&current) {
        settings.is_panel_open = Some(*arrangement == Arrangement::Folded);
    }
}
