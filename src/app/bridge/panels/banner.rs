//! Whose turn it is, and what to do now.

use bevy::prelude::*;

use crate::{
    app::{
        bridge::table::BridgeTable,
        session::{Control, Stage},
        ui::{BannerButton, Dialog, OpenDialog},
    },
    engine::bridge::{Action, Step},
};

pub(super) fn buttons(table: &BridgeTable) -> Vec<BannerButton> {
    match table.stage() {
        _ if table.state.shows_last_trick => {
            vec![BannerButton::main("Turn it down", Control::LastTrick)]
        }
        Stage::Review => vec![BannerButton::main("Next hand", Control::Proceed)],

        Stage::Choose if table.deal().step == Step::ChoosePile => vec![
            BannerButton::main("Keep", table.act(Action::Keep)),
            BannerButton::main("Swap", table.act(Action::Swap)),
        ],
        _ => {
            let claim =
                |commands: &mut Commands| commands.insert_resource(OpenDialog(Some(Dialog::Claim)));
            let last = table
                .has_last_trick()
                .then(|| BannerButton::plain("Show the last trick", Control::LastTrick));
            last.into_iter()
                .chain(table.may_claim().then(|| BannerButton::new("Claim…", claim)))
                .collect()
        }
    }
}

pub(super) fn heading(table: &BridgeTable) -> String {
    let deal = table.deal();
    let claim = table.game.proposal.and_then(|action| deal.claimed_by_actor(action));
    match table.stage() {
        _ if table.state.shows_last_trick => "The last trick".into(),
        Stage::Dealing if deal.are_gifts_delivered => "The pool".into(),
        Stage::Dealing => format!("{} deals", table.name_at(deal.dealer())),
        Stage::Gathering => who_takes(table, deal.takers.len() - 1),
        Stage::Passing => "The cards change hands".into(),
        Stage::Review => "The hand is over".into(),
        _ if let Some(tricks) = claim => {
            format!("{} claims {}", table.name_at(deal.actor()), deal.share_claimed(tricks))
        }
        _ if deal.dummy() == Some(deal.turn) => {
            format!("{} to {}, as dummy", table.name_at(deal.turn), deal.verb())
        }
        _ => format!("{} to {}", table.name_at(deal.turn), deal.verb()),
    }
}

pub(super) fn prompt(table: &BridgeTable) -> Option<String> {
    let (deal, ruled) = (table.deal(), || table.rules().prompt(&table.names(), table.position()));
    Some(match table.stage() {
        _ if table.state.shows_last_trick => who_takes(table, table.state.gathered - 1) + ".",
        Stage::Dealing if deal.are_gifts_delivered => {
            "The passed cards are shuffled and dealt back.".into()
        }
        Stage::Gathering => {
            table.remarks().into_iter().next().filter(|_| deal.tricks_lying() > 0)?
        }
        Stage::Passing => "Everyone takes up what they were passed.".into(),
        Stage::Review => "{Point at} any figure on the score sheet to see what it is for.".into(),
        Stage::Forced => "There is only one card to play.".into(),
        Stage::Choose if table.view().seat != Some(deal.actor()) && deal.turn == deal.actor() => {
            format!("You play for your partner, the declarer. {}", ruled())
        }
        Stage::Choose => ruled(),
        _ => return None,
    })
}

fn who_takes(table: &BridgeTable, trick: usize) -> String {
    match table.deal().takers.get(trick).copied().flatten() {
        Some(taker) => format!("{} takes the trick", table.name_at(taker)),
        None => "The twins tie".into(),
    }
}

pub(super) fn situation(table: &BridgeTable) -> Option<String> {
    let contract = table.deal().contract().filter(|_| !table.is_laid_open())?;
    Some(format!(
        "{} by {}. {}.",
        contract.label(),
        table.name_at(contract.declarer),
        table.progress()?
    ))
}
