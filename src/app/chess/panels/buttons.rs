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
        Stage::Throw if is_one_die => say!("throw-the-die"),
        Stage::Throw => say!("throw-the-dice"),
        Stage::TurnUp => say!("buttons-turn-up-a-card"),
        Stage::Lost => say!("go-on"),
        Stage::Review => say!("next-round"),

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
