use super::{prelude::*, widgets::columns};
use crate::app::{
    art::{board::BoardStyle, pieces::PieceSet},
    session::{CardSpeed, Finish, Quality, Speed, SuitOrder, Viewpoint},
};

pub(super) const WIDTH: f32 = 1000.0;

pub(super) fn show(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = settings.clone();
    ui.spacing_mut().item_spacing = [22.0, 4.0].into();
    columns(ui, |[left, middle, right]| {
        window(left, &mut edited);
        chess(middle, &mut edited);
        dice(right, &mut edited);
        bridge(right, &mut edited);
    });
    settings.set_if_neq(edited);
}

/// A row of choices under its heading.
fn setting<T: Copy + PartialEq>(ui: &mut Ui, name: Message, now: &mut T, all: &[(T, impl ToText)]) {
    caption(ui, name);
    choice_row(ui, now, all);
}

fn window(ui: &mut Ui, settings: &mut Settings) {
    language(ui, settings);
    let modes = [(false, say!("settings-windowed")), (true, say!("control-full-screen"))];
    setting(ui, say!("settings-window"), &mut settings.is_full_screen, &modes);
    let scales = [
        (85, say!("settings-text-small")),
        (100, say!("settings-text-usual")),
        (112, say!("settings-text-large")),
        (Settings::SOFA, say!("settings-text-sofa")),
    ];
    setting(ui, say!("settings-text-size"), &mut settings.scale, &scales);
    let qualities = [
        (None, say!("settings-graphics-auto")),
        (Some(Quality::Low), say!("settings-graphics-low")),
        (Some(Quality::Medium), say!("settings-graphics-medium")),
        (Some(Quality::High), say!("settings-graphics-high")),
    ];
    setting(ui, say!("settings-graphics"), &mut settings.quality, &qualities);
    let volumes = [0_u8, 25, 50, 75, 100].map(|volume| match volume {
        0 => (volume, say!("settings-volume-off").into()),
        _ => (volume, Text::percent(volume.into(), 0)),
    });
    setting(ui, say!("settings-volume"), &mut settings.volume, &volumes);
    setting(ui, say!("settings-dice-volume"), &mut settings.dice_volume, &volumes);
    ui.checkbox(&mut settings.reduces_motion, ui.tr(say!("settings-reduce-motion")));
}

fn language(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("settings-language"));
    let named =
        Language::all().map(|language| (Some(language.tag()), language.own_name().to_text()));
    let choices =
        Vec::from_iter([(None, say!("settings-language-system").into())].into_iter().chain(named));
    let mut chosen =
        settings.language.as_deref().map(|tag| Language::best_for(tag).unwrap_or_default().tag());
    for row in choices.chunks(3) {
        if choice_row(ui, &mut chosen, row) {
            settings.language = chosen.map(String::from);
        }
    }
}

fn chess(ui: &mut Ui, settings: &mut Settings) {
    let sets = [
        (PieceSet::Staunton, say!("settings-pieces-staunton")),
        (PieceSet::Studio, say!("settings-pieces-studio")),
    ];
    setting(ui, say!("settings-pieces"), &mut settings.piece_set, &sets);
    let boards = [
        (BoardStyle::Wood, say!("settings-board-wood")),
        (BoardStyle::Stone, say!("settings-board-stone")),
    ];
    setting(ui, say!("settings-board"), &mut settings.board, &boards);
    let views = [(false, say!("settings-view-table")), (true, say!("settings-view-flat"))];
    setting(ui, say!("settings-view"), &mut settings.is_flat, &views);
    let viewpoints = [
        (Viewpoint::Fixed, say!("settings-viewpoint-fixed")),
        (Viewpoint::FollowsPlayer, say!("settings-viewpoint-follows")),
    ];
    setting(ui, say!("settings-viewpoint"), &mut settings.viewpoint, &viewpoints);
    caption(ui, say!("settings-king-capture"));
    ui.checkbox(&mut settings.warns_of_peril, ui.tr(say!("settings-king-warning")));
    ui.checkbox(&mut settings.hints_at_odds, ui.tr(say!("settings-king-odds")));
    ui.checkbox(&mut settings.shows_commentary, ui.tr(say!("settings-commentary")));
    aside_label(ui, say!("settings-camera-note"));
}

fn bridge(ui: &mut Ui, settings: &mut Settings) {
    let speeds = [
        (CardSpeed::Slow, say!("settings-cards-slow")),
        (CardSpeed::Usual, say!("settings-cards-steady")),
        (CardSpeed::Fast, say!("settings-cards-fast")),
    ];
    setting(ui, say!("settings-card-speed"), &mut settings.card_speed, &speeds);
    let orders = [
        (SuitOrder::TrumpsFirst, say!("settings-suits-trumps-first").to_text()),
        (SuitOrder::Alternating, say!("settings-suits-by-colour").to_text()),
        (SuitOrder::ByRank, "♠♥♦♣".to_text()),
    ];
    setting(ui, say!("settings-suit-order"), &mut settings.suit_order, &orders);
    ui.checkbox(&mut settings.has_large_indices, ui.tr(say!("settings-large-indices")));
    ui.checkbox(&mut settings.has_four_colours, ui.tr(say!("settings-four-colours")));
    ui.checkbox(&mut settings.has_compact_bidding, ui.tr(say!("settings-compact-bidding")));
    ui.checkbox(&mut settings.plays_forced_cards, ui.tr(say!("settings-play-forced-cards")));
}

pub fn dice(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("settings-dice-material"));
    for row in Finish::all().chunks(4) {
        choice_row(ui, &mut settings.finish, row);
    }
    setting(ui, say!("settings-throw-speed"), &mut settings.speed, &Speed::all());
}
