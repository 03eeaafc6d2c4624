use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::widgets::{aside, caption, choice_row, columns};
use crate::{
    app::session::{
        BoardStyle, CardSpeed, Finish, PieceSet, Quality, Settings, Speed, SuitOrder, Viewpoint,
    },
    language::Language,
};

pub(super) const WIDTH: f32 = 1000.0;

fn volumes() -> [(u8, &'static str); 5] {
    [(0, say!("off")), (25, "25%"), (50, "50%"), (75, "75%"), (100, "100%")]
}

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

fn window(ui: &mut Ui, settings: &mut Settings) {
    language(ui, settings);
    caption(ui, say!("window"));
    choice_row(
        ui,
        &mut settings.is_full_screen,
        &[(false, say!("windowed")), (true, say!("full-screen"))],
    );
    caption(ui, say!("settings-size-of-the-text"));
    choice_row(
        ui,
        &mut settings.scale,
        &[
            (85, say!("small")),
            (100, say!("usual")),
            (112, say!("large")),
            (Settings::SOFA, say!("sofa")),
        ],
    );
    caption(ui, say!("graphics"));
    let qualities = [
        (None, say!("auto")),
        (Some(Quality::Low), say!("low")),
        (Some(Quality::Medium), say!("medium")),
        (Some(Quality::High), say!("high")),
    ];
    choice_row(ui, &mut settings.quality, &qualities);
    caption(ui, say!("volume"));
    choice_row(ui, &mut settings.volume, &volumes());
    caption(ui, say!("settings-how-loud-dice"));
    choice_row(ui, &mut settings.dice_volume, &volumes());
    ui.checkbox(&mut settings.reduces_motion, say!("reduce-motion"));
}

fn language(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("language"));
    let named = Language::all().map(|language| (Some(language.tag()), language.own_name()));
    let choices = Vec::from_iter([(None, say!("system"))].into_iter().chain(named));
    let mut chosen = settings.language.as_deref().map(|tag| Language::best_for(tag).tag());
    for row in choices.chunks(3) {
        if choice_row(ui, &mut chosen, row) {
            settings.language = chosen.map(String::from);
        }
    }
}

fn chess(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("pieces"));
    choice_row(
        ui,
        &mut settings.piece_set,
        &[(PieceSet::Staunton, say!("staunton")), (PieceSet::Studio, say!("studio"))],
    );
    caption(ui, say!("board"));
    choice_row(
        ui,
        &mut settings.board,
        &[(BoardStyle::Wood, say!("wood")), (BoardStyle::Stone, say!("stone"))],
    );
    caption(ui, say!("view"));
    choice_row(ui, &mut settings.is_flat, &[(false, say!("at-the-table")), (true, say!("flat"))]);
    caption(ui, say!("settings-between-turns-the-board"));
    choice_row(
        ui,
        &mut settings.viewpoint,
        &[(Viewpoint::Fixed, say!("stays-put")), (Viewpoint::FollowsPlayer, say!("turns-round"))],
    );
    caption(ui, say!("settings-king-can-captured"));
    ui.checkbox(&mut settings.warns_of_peril, say!("settings-warn-me-before"));
    ui.checkbox(&mut settings.hints_at_odds, say!("settings-give-odds-warning"));
    ui.label(aside(say!("settings-drag-bare-table")));
}

fn bridge(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("settings-speed-cards-bridge"));
    choice_row(
        ui,
        &mut settings.card_speed,
        &[
            (CardSpeed::Slow, say!("slow")),
            (CardSpeed::Usual, say!("steady")),
            (CardSpeed::Fast, say!("fast")),
        ],
    );
    caption(ui, say!("settings-order-of-the-suits"));
    let orders = [
        (SuitOrder::TrumpsFirst, say!("trumps-first")),
        (SuitOrder::Alternating, say!("by-colour")),
        (SuitOrder::ByRank, "♠♥♦♣"),
    ];
    choice_row(ui, &mut settings.suit_order, &orders);
    ui.checkbox(&mut settings.has_large_indices, say!("settings-cards-with-large-indices"));
    ui.checkbox(&mut settings.has_four_colours, say!("settings-pack-four-colours"));
    ui.checkbox(&mut settings.has_compact_bidding, say!("settings-a-compact-bidding-box"));
    ui.checkbox(&mut settings.plays_forced_cards, say!("settings-forced-card-plays"));
}

fn dice(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("dice-made-of"));
    Finish::all().chunks(3).for_each(|row| _ = choice_row(ui, &mut settings.finish, row));
    caption(ui, say!("settings-speed-of-a-throw"));
    choice_row(ui, &mut settings.speed, &Speed::all());
}

pub fn show_dice(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = settings.clone();
    dice(ui, &mut edited);
    settings.set_if_neq(edited);
}
