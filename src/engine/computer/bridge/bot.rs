//! The computer in a seat at the card table.

use super::{
    claims::{grants_claim, plain_claim},
    decide,
};
use crate::engine::{
    bridge::{Action, Ruleset},
    computer::{Bot, Resources},
    game::Level,
    matches::Snapshot,
};

impl Bot for Ruleset {
    fn choose(snapshot: &Snapshot<Self>, level: Level, resources: Resources) -> Vec<Action> {
        let mut effort = level.effort();
        effort.time = effort.time.map(|time| time.min(resources.most_time));
        effort.threads = effort.threads.min(resources.most_threads);
        let mut view = snapshot.view.clone();
        // A person who is dummy may be playing for the declarer, and ask for a hint.
        view.seat = Some(view.position.deal.actor());
        Vec::from_iter(decide(&snapshot.rules, &view, effort, resources.seed, resources.stop))
    }

    fn proposal(snapshot: &Snapshot<Self>) -> Option<Action> {
        plain_claim(&snapshot.rules, &snapshot.view).filter(|_| snapshot.status.declined.is_none())
    }

    fn agrees(snapshot: &Snapshot<Self>, Resources { stop, .. }: Resources) -> bool {
        let claimed =
            snapshot.proposal.and_then(|it| snapshot.view.position.deal.claimed_by_actor(it));
        claimed.is_some_and(|tricks| grants_claim(&snapshot.rules, &snapshot.view, tricks, stop))
    }
}
