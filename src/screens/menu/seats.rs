//! Who plays each side, and how they keep their secrets.

use bevy_egui::egui::{self, Ui};

use super::choice::{Choice, Menu};
use crate::{
    chess::{Named, Side},
    computer::Player,
    game::Game,
    screens::widgets::choice_row,
    session::Secrecy,
};

pub(super) fn show(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    for side in Side::ALL {
        player_box(
            ui,
            &format!("{} seat", side.name()),
            side,
            &mut choice.players[side as usize],
            &Player::ALL,
        );
    }
    let Ok(game) = &menu.game else { return };
    if game.rules.has_secrets(&game.rules.start()) && choice.players == [Player::Human; Side::NUM] {
        let mut ways = vec![
            (Secrecy::Curtain, "Curtain"),
            (Secrecy::Open, "Open hands"),
            (Secrecy::Solitaire, "Solitaire"),
        ];
        ways.retain(|&(way, _)| game.rules.setup.has_hands || way != Secrecy::Open);
        if ways.iter().all(|&(way, _)| way != choice.secrecy) {
            choice.secrecy = Secrecy::Curtain;
        }
        choice_row(ui, &mut choice.secrecy, &ways);
    }
}

/// `name` is what a screen reader calls it.
pub(super) fn player_box(
    ui: &mut Ui,
    name: &str,
    side: Side,
    player: &mut Player,
    players: &[Player],
) {
    ui.horizontal(|ui| {
        ui.add_sized([48.0, 30.0], egui::Label::new(side.name()));
        let list = egui::ComboBox::from_id_salt(name).width(ui.available_width()).height(400.0);
        let list = list.selected_text(player.name()).show_ui(ui, |ui| {
            players.iter().for_each(|&other| _ = ui.selectable_value(player, other, other.name()));
        });
        list.response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, name));
    });
}
