//! The banner's buttons: whatever the player may do without the board.

use crate::{
    app::{
        chess::{
            choosing::{Arm, Pick},
            drafting::suggestion,
            options::tokens,
            table::ChessTable,
        },
        session::{Control, Rematch, Stage},
        ui::BannerButton,
    },
    engine::{chess::Action, matches::MatchCommand},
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
        Stage::Over => return vec![BannerButton::main("Rematch", Rematch)],
        Stage::Choose => return choices(table),
        _ => return Vec::new(),
    };
    vec![BannerButton::main(text, Control::Proceed)]
}

fn choices(table: &ChessTable) -> Vec<BannerButton> {
    let (actions, mut buttons) = (table.options().actions, Vec::new());
    let has_board_work =
        actions.iter().any(|action| action.course().is_some() || action.card().is_some());
    for &action in actions.iter().filter(|action| matches!(action, Action::Say(_))) {
        let text =
            table.rules().caption(table.view(), action).unwrap_or_else(|| action.to_string());
        let mut button = BannerButton::plain(text, Pick::Action(action));
        button.is_main = action == Action::DONE || !has_board_work;
        buttons.push(button);
    }
    if actions.contains(&Action::Pass) {
        buttons.push(BannerButton::plain("Not now", Pick::Action(Action::Pass)));
    } else if has_board_work && !table.position().asks_opponent {
        for token in tokens(&table.game) {
            let text =
                token.left.map_or(token.label.into(), |left| format!("{} ({left})", token.label));
            let mut button = BannerButton::plain(text, Arm(token.word));
            button.is_down = table.state.armed.contains(&token.word);
            buttons.push(button);
        }
    }
    let plans = suggestion(table);
    let offers = [
        (!plans.is_empty(), "Suggest a layout", MatchCommand::Redraft(plans)),
        (!table.game.draft.is_empty(), "Start over", MatchCommand::Redraft(Vec::new())),
        (table.game.status.may_take_back, "Take it back", MatchCommand::TakeBack),
    ];
    for (_, text, command) in offers.into_iter().filter(|offer| offer.0) {
        buttons.push(BannerButton::plain(text, table.submit(command)));
    }
    buttons
}
