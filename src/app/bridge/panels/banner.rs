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
            vec![BannerButton::main(say!("turn-it-down"), Control::LastTrick)]
        }
        Stage::Review => vec![BannerButton::main(say!("next-hand"), Control::Proceed)],

        Stage::Choose if table.deal().step == Step::ChoosePile => vec![
            BannerButton::main(say!("keep"), table.act(Action::Keep)),
            BannerButton::main(say!("swap"), table.act(Action::Swap)),
        ],
        _ => {
            let claim =
                |commands: &mut Commands| commands.insert_resource(OpenDialog(Some(Dialog::Claim)));
            let last = table.has_last_trick().then(|| {
                BannerButton::plain(say!("banner-show-the-last-trick"), Control::LastTrick)
            });
            last.into_iter()
                .chain(table.may_claim().then(|| BannerButton::new(say!("claim"), claim)))
                .collect()
        }
    }
}

pub(super) fn heading(table: &BridgeTable) -> String {
    let deal = table.deal();
    let claim = table.game.proposal.and_then(|action| deal.claimed_by_actor(action));
    match table.stage() {
        _ if table.state.shows_last_trick => say!("the-last-trick").into(),
        Stage::Dealing if deal.are_gifts_delivered => say!("the-pool").into(),
        Stage::Dealing => say!("banner-player-deals", player = table.name_at(deal.dealer())),
        Stage::Gathering => who_takes(table, deal.takers.len() - 1),
        Stage::Passing => say!("banner-the-cards-change-hands").into(),
        Stage::Review => say!("banner-the-hand-is-over").into(),
        _ if let Some(tricks) = claim => {
            say!(
                "banner-player-claims-share",
                player = table.name_at(deal.actor()),
                share = deal.share_claimed(tricks)
            )
        }
        _ if deal.dummy() == Some(deal.turn) => {
            say!("banner-player-verb-dummy", player = table.name_at(deal.turn), verb = deal.verb())
        }
        _ => say!("banner-player-to-verb", player = table.name_at(deal.turn), verb = deal.verb()),
    }
}

pub(super) fn prompt(table: &BridgeTable) -> Option<String> {
    let (deal, ruled) = (table.deal(), || table.rules().prompt(&table.names(), table.position()));
    Some(match table.stage() {
        _ if table.state.shows_last_trick => who_takes(table, table.state.gathered - 1) + ".",
        Stage::Dealing if deal.are_gifts_delivered => say!("banner-passed-cards-shuffled").into(),
        Stage::Gathering => {
            table.remarks().into_iter().next().filter(|_| deal.tricks_lying() > 0)?
        }
        Stage::Passing => say!("banner-everyone-takes-up").into(),
        Stage::Review => say!("banner-any-figure-score").into(),
        Stage::Forced => say!("banner-there-only-one").into(),
        Stage::Choose if table.view().seat != Some(deal.actor()) && deal.turn == deal.actor() => {
            say!("banner-play-partner-declarer", ruled = ruled())
        }
        Stage::Choose => ruled(),
        _ => return None,
    })
}

fn who_takes(table: &BridgeTable, trick: usize) -> String {
    match table.deal().takers.get(trick).copied().flatten() {
        Some(taker) => say!("banner-player-takes-the-trick", player = table.name_at(taker)),
        None => say!("the-twins-tie").into(),
    }
}

pub(super) fn situation(table: &BridgeTable) -> Option<String> {
    let contract = table.deal().contract().filter(|_| !table.is_laid_open())?;
    Some(say!(
        "banner-contract-by-player-progress",
        contract = contract.label(),
        player = table.name_at(contract.declarer),
        progress = table.progress()?
    ))
}
