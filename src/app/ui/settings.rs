use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    Translate,
    widgets::{aside_label, caption, choice_row, columns},
};
use crate::{
    app::{
        art::{board::BoardStyle, pieces::PieceSet},
        session::{CardSpeed, Finish, Quality, Settings, Speed, SuitOrder, Viewpoint},
    },
    language::{Language, Text, ToText},
};

pub(super) const WIDTH: f32 = 1000.0;

fn volumes() -> [(u8, Text); 5] {
    let label = |volume: u8| {
        if volume == 0 {
            say!("settings-volume-off").into()
        } else {
            Text::percent(volume.into(), 0)
        }
    };
    [0, 25, 50, 75, 100].map(|volume| (volume, label(volume)))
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
    caption(ui, say!("settings-window"));
    choice_row(
        ui,
        &mut settings.is_full_screen,
        &[(false, say!("settings-windowed")), (true, say!("control-full-screen"))],
    );
    caption(ui, say!("settings-text-size"));
    choice_row(
        ui,
        &mut settings.scale,
        &[
            (85, say!("settings-text-small")),
            (100, say!("settings-text-usual")),
            (112, say!("settings-text-large")),
            (Settings::SOFA, say!("settings-text-sofa")),
        ],
    );
    caption(ui, say!("settings-graphics"));
    let qualities = [
        (None, say!("settings-graphics-auto")),
        (Some(Quality::Low), say!("settings-graphics-low")),
        (Some(Quality::Medium), say!("settings-graphics-medium")),
        (Some(Quality::High), say!("settings-graphics-high")),
    ];
    choice_row(ui, &mut settings.quality, &qualities);
    caption(ui, say!("settings-volume"));
    choice_row(ui, &mut settings.volume, &volumes());
    caption(ui, say!("settings-dice-volume"));
    choice_row(ui, &mut settings.dice_volume, &volumes());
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
    caption(ui, say!("settings-pieces"));
    choice_row(
        ui,
        &mut settings.piece_set,
        &[
            (PieceSet::Staunton, say!("settings-pieces-staunton")),
            (PieceSet::Studio, say!("settings-pieces-studio")),
        ],
    );
    caption(ui, say!("settings-board"));
    choice_row(
        ui,
        &mut settings.board,
        &[
            (BoardStyle::Wood, say!("settings-board-wood")),
            (BoardStyle::Stone, say!("settings-board-stone")),
        ],
    );
    caption(ui, say!("settings-view"));
    choice_row(
        ui,
        &mut settings.is_flat,
        &[(false, say!("settings-view-table")), (true, say!("settings-view-flat"))],
    );
    caption(ui, say!("settings-viewpoint"));
    choice_row(
        ui,
        &mut settings.viewpoint,
        &[
            (Viewpoint::Fixed, say!("settings-viewpoint-fixed")),
            (Viewpoint::FollowsPlayer, say!("settings-viewpoint-follows")),
        ],
    );
    caption(ui, say!("settings-king-capture"));
    ui.checkbox(&mut settings.warns_of_peril, ui.tr(say!("settings-king-warning")));
    ui.checkbox(&mut settings.hints_at_odds, ui.tr(say!("settings-king-odds")));
    aside_label(ui, say!("settings-camera-note"));
}

fn bridge(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("settings-card-speed"));
    choice_row(
        ui,
        &mut settings.card_speed,
        &[
            (CardSpeed::Slow, say!("settings-cards-slow")),
            (CardSpeed::Usual, say!("settings-cards-steady")),
            (CardSpeed::Fast, say!("settings-cards-fast")),
        ],
    );
    caption(ui, say!("settings-suit-order"));
    let orders = [
        (SuitOrder::TrumpsFirst, say!("settings-suits-trumps-first").to_text()),
        (SuitOrder::Alternating, say!("settings-suits-by-colour").to_text()),
        (SuitOrder::ByRank, "♠♥♦♣".to_text()),
    ];
    choice_row(ui, &mut settings.suit_order, &orders);
    ui.checkbox(&mut settings.has_large_indices, ui.tr(say!("settings-large-indices")));
    ui.checkbox(&mut settings.has_four_colours, ui.tr(say!("settings-four-colours")));
    ui.checkbox(&mut settings.has_compact_bidding, ui.tr(say!("settings-compact-bidding")));
    ui.checkbox(&mut settings.plays_forced_cards, ui.tr(say!("settings-play-forced-cards")));
}

fn dice(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, say!("settings-dice-material"));
    Finish::all().chunks(3).for_each(|row| _ = choice_row(ui, &mut settings.finish, row));
    caption(ui, say!("settings-throw-speed"));
    choice_row(ui, &mut settings.speed, &Speed::all());
}

pub fn show_dice(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = settings.clone();
    dice(ui, &mut edited);
    settings.set_if_neq(edited);
}
