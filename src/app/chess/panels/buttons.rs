//! The banner's buttons: whatever the player may do without the board.

use crate::{
    app::{
        chess::table::ChessTable,
        session::{Control, Stage},
        ui::BannerButton,
    },
    engine::chess::{Action, picking::Offer},
};

pub(super) fn of(table: &ChessTable) -> Vec<BannerButton> {
    let is_one_die = table.rules().setup.dice.len() == 1
        || matches!(table.choices().actions.first(), Some(Action::Pips(_)));
    let text = match table.stage() {
        Stage::Throw if is_one_die => "Throw the die",
        Stage::Throw => "Throw the dice",
        Stage::TurnUp => "Turn up a card",
        Stage::Lost => "Go on",
        Stage::Review => "Next round",

        Stage::Choose => return table.picker().offers().into_iter().map(button).collect(),
        _ => return Vec::new(),
    };
    vec![BannerButton::main(text, Control::Proceed)]
}

fn button(Offer { text, pick, is_main, is_down }: Offer) -> BannerButton {
    let mut button = BannerButton::plain(text, pick);
    (button.is_main, button.is_down) = (is_main, is_down);
    button
}
