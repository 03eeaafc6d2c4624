use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::widgets::{aside, caption, choice_row};
use crate::app::session::{
    BoardStyle, CardSpeed, Finish, PieceSet, Quality, Settings, Speed, SuitOrder, Viewpoint,
};

pub(super) const WIDTH: f32 = 1000.0;

const VOLUMES: [(u8, &str); 5] = [(0, "Off"), (25, "25%"), (50, "50%"), (75, "75%"), (100, "100%")];

pub(super) fn show(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = settings.clone();
    ui.spacing_mut().item_spacing = [22.0, 4.0].into();
    ui.columns_const(|[left, middle, right]| {
        window(left, &mut edited);
        chess(middle, &mut edited);
        dice(right, &mut edited);
        bridge(right, &mut edited);
    });
    settings.set_if_neq(edited);
}

fn window(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, "Window");
    choice_row(ui, &mut settings.is_full_screen, &[(false, "Windowed"), (true, "Full screen")]);
    caption(ui, "Size of the text");
    choice_row(
        ui,
        &mut settings.scale,
        &[(85, "Small"), (100, "Usual"), (112, "Large"), (Settings::SOFA, "Sofa")],
    );
    caption(ui, "Graphics");
    let qualities = [
        (None, "Auto"),
        (Some(Quality::Low), "Low"),
        (Some(Quality::Medium), "Medium"),
        (Some(Quality::High), "High"),
    ];
    choice_row(ui, &mut settings.quality, &qualities);
    caption(ui, "Volume");
    choice_row(ui, &mut settings.volume, &VOLUMES);
    caption(ui, "How loud the dice are");
    choice_row(ui, &mut settings.dice_volume, &VOLUMES);
    ui.checkbox(&mut settings.reduces_motion, "Reduce motion");
}

fn chess(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, "Pieces");
    choice_row(
        ui,
        &mut settings.piece_set,
        &[(PieceSet::Staunton, "Staunton"), (PieceSet::Studio, "Studio")],
    );
    caption(ui, "Board");
    choice_row(
        ui,
        &mut settings.board,
        &[(BoardStyle::Wood, "Wood"), (BoardStyle::Stone, "Stone")],
    );
    caption(ui, "View");
    choice_row(ui, &mut settings.is_flat, &[(false, "At the table"), (true, "Flat")]);
    caption(ui, "Between turns, the board");
    choice_row(
        ui,
        &mut settings.viewpoint,
        &[(Viewpoint::Fixed, "Stays put"), (Viewpoint::FollowsPlayer, "Turns round")],
    );
    caption(ui, "If a king can be captured");
    ui.checkbox(&mut settings.warns_of_peril, "Warn me before I risk mine");
    ui.checkbox(&mut settings.hints_at_odds, "Give the odds in that warning");
    ui.label(aside("Drag the bare table to look around."));
}

fn bridge(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, "Speed of the cards at bridge");
    choice_row(
        ui,
        &mut settings.card_speed,
        &[(CardSpeed::Slow, "Slow"), (CardSpeed::Usual, "Steady"), (CardSpeed::Fast, "Fast")],
    );
    caption(ui, "Order of the suits");
    let orders = [
        (SuitOrder::TrumpsFirst, "Trumps first"),
        (SuitOrder::Alternating, "By colour"),
        (SuitOrder::ByRank, "♠♥♦♣"),
    ];
    choice_row(ui, &mut settings.suit_order, &orders);
    ui.checkbox(&mut settings.has_large_indices, "Cards with large indices");
    ui.checkbox(&mut settings.has_four_colours, "A pack of four colours");
    ui.checkbox(&mut settings.has_compact_bidding, "A compact bidding box");
    ui.checkbox(&mut settings.plays_forced_cards, "A forced card plays itself");
}

fn dice(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, "Dice made of");
    Finish::ALL.chunks(3).for_each(|row| _ = choice_row(ui, &mut settings.finish, row));
    caption(ui, "Speed of a throw");
    choice_row(ui, &mut settings.speed, &Speed::ALL);
}

pub fn show_dice(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = settings.clone();
    dice(ui, &mut edited);
    settings.set_if_neq(edited);
}
