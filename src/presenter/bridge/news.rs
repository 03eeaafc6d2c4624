//! How a rubber stands, and what has just happened in it.

use super::{BridgeSituation, written};
use crate::{
    engine::{
        bridge::{Account, Cards, Direction, Entry, Hands, Scoring, Step, TRICKS},
        game::{Event, EventKind},
        matches::bridge::Scored,
    },
    language::{Text, ToText},
    presenter::{Fact, FactKind},
};

pub(super) fn facts(situation: &BridgeSituation) -> Vec<Fact> {
    let remarks = situation.game.rules.remarks(&situation.names(), situation.position());
    let mut facts = Vec::from_iter(aim(situation));
    facts.extend(seating(situation));
    facts.extend(introduction(situation));
    facts.extend(remarks.into_iter().map(|remark| FactKind::Remark.stating(remark)));
    facts.extend(seen_cards(situation));
    facts.extend(scores(situation));
    facts
}

/// The contract, and the tricks of the nearest side against those that it needs.
fn aim(situation: &BridgeSituation) -> Option<Fact> {
    let (deal, near) = (situation.deal(), situation.facing());
    let contract =
        deal.contract().filter(|_| situation.picks.last_hand(situation.game).is_none())?;
    let side = match situation.is_own(situation.nearest) {
        true => say!("score-sheet-we").into(),
        false => Text::all_of(near.side().map(|seat| situation.name_at(seat))),
    };
    let (won, needed) = (deal.tricks_won(near), contract.bid.tricks());
    let progress = match contract.declarer.is_with(near) {
        true => say!("fact-tricks-to-make", side, won, needed),
        false => say!("fact-tricks-to-beat", side, won, needed = TRICKS as u8 + 1 - needed),
    };
    let declarer = situation.name_at(contract.declarer);
    let label = say!("contract-by-declarer", contract = contract.label(), declarer);
    Some(FactKind::Aim.stating(Text::join(" ", [label.as_sentence(), progress])))
}

/// Where partners change, the first auction says who the viewer is and how one wins.
fn introduction(situation: &BridgeSituation) -> Option<Fact> {
    let (rules, rubber) = (&situation.game.rules, &situation.position().rubber);
    let is_first = situation.game.log.sheet.is_empty() && situation.deal().contract().is_none();
    let own = situation.view().seat.filter(|_| rules.setup.changes_partners && is_first);
    let you = own.map(|seat| {
        let (player, partner) = (situation.name_at(seat), situation.name_at(seat.partner()));
        say!("kwai-you-are", player, partner)
    });
    let sentences = [you.to_text(), say!("kwai-partners-change").into(), rules.goal().into()];
    let is_wanted = rules.setup.changes_partners && is_first && rubber.end.is_none();
    is_wanted.then(|| FactKind::Aim.stating(Text::join(" ", sentences)))
}

fn seating(situation: &BridgeSituation) -> Vec<Fact> {
    let (rubber, names) = (&situation.position().rubber, situation.names());
    let named = |players: Vec<usize>| Text::all_of(players.iter().map(|&player| &names[player]));
    let vulnerable =
        match Vec::from_iter((0..names.len()).filter(|&it| rubber.is_player_vulnerable(it))) {
            players if players.is_empty() => say!("fact-nobody").into(),
            players if players.len() == names.len() => say!("fact-everybody").into(),
            players => named(players),
        };
    let mut facts = vec![FactKind::Seating.labelled(say!("fact-vulnerable"), vulnerable)];
    if situation.game.rules.setup.changes_partners {
        let pair = |seat: Direction| named(seat.side().map(|it| rubber.seating[it]).into());
        facts.push(match situation.game.viewer.seat().and_then(|player| rubber.seat_of(player)) {
            Some(own) => FactKind::Seating
                .labelled(say!("fact-your-partner"), situation.name_at(own.partner())),
            None => {
                let pairs = Text::join("; ", [Direction::North, Direction::East].map(pair));
                FactKind::Seating.labelled(say!("fact-partners"), pairs)
            }
        });
    }
    let out = (0..names.len()).filter(|&player| rubber.seat_of(player).is_none());
    facts.extend(
        out.map(|player| FactKind::Seating.labelled(say!("fact-sits-out"), &names[player])),
    );
    facts
}

/// What the viewer has seen of the other hand of two that were dealt together.
fn seen_cards(situation: &BridgeSituation) -> Option<Fact> {
    let all = |piles: Hands| piles.0.into_iter().fold(Cards::NONE, |all, pile| all + pile);
    let deal = situation.deal();
    let piles = [(say!("fact-next-pile"), deal.spares), (say!("fact-first-hand"), deal.earlier)];
    let (label, pile) = piles.into_iter().find(|&(_, pile)| !all(pile).is_empty())?;
    Some(FactKind::SeenCards.labelled(label, Text::join("  ", written(all(pile)))))
}

/// One for each side, or for each player where partners change.
fn scores(situation: &BridgeSituation) -> Vec<Fact> {
    let (accounts, names) = (&situation.position().rubber.accounts, situation.names());
    let stride = if situation.game.rules.setup.changes_partners { names.len() } else { 2 };
    let score = |player: usize| {
        let account = accounts[player];
        let Account { total, part_score, games } = account;
        let value = match situation.game.rules.setup.scoring {
            Scoring::Rubber => say!("fact-score", total, part_score, games),
            Scoring::Chicago => say!("fact-score", total, part_score, games = 0),
            scoring => scoring.worth(total),
        };
        FactKind::Score.labelled(Text::all_of(names[player..].iter().step_by(stride)), value)
    };
    (0..stride).map(score).collect()
}

pub(super) fn events(situation: &BridgeSituation) -> Vec<Event> {
    let deal = situation.deal();
    match situation.just_scored() {
        Some(scored) => {
            let names = situation.names();
            let tally = scored.hand.position.tally(&names);
            [tally.as_sentence(), gains(scored, &names)]
                .map(|it| EventKind::Score.saying(it))
                .into()
        }
        None if deal.takers.is_empty() => Vec::new(),
        None => vec![EventKind::Move.saying(situation.who_took_last_trick().as_sentence())],
    }
}

impl<'a> BridgeSituation<'a> {
    /// The last hand, until the viewer has called in the next, or for an onlooker until all have.
    pub fn just_scored(&self) -> Option<&'a Scored> {
        let (game, deal) = (self.game, &self.game.view.position.deal);
        let has_called = match game.view.seat {
            Some(own) => deal.auction.calls().any(|(caller, _)| caller == own),
            None => deal.auction.calls().count() >= 4,
        };
        let is_early =
            !has_called && matches!(deal.step, Step::Deal | Step::ChoosePile | Step::Bid);
        game.log.sheet.last().filter(|_| is_early || game.log.last_hand.is_some())
    }
}

/// Like "120 for North and South."
fn gains(scored: &Scored, names: &[Text]) -> Text {
    if scored.hand.position.deal.other_table.is_some()
        && let [Entry { players, points: count, reason, .. }] = &scored.entries[..]
    {
        let players = Text::all_of(players.iter().map(|&player| &names[player]));
        let gain =
            say!("points-for-players", points = say!("imps-counted", count = *count), players);
        return Text::join(" ", [gain.as_sentence(), reason.clone().as_sentence()]);
    }
    let sides = scored.entries.chunk_by(|a, b| a.players == b.players).map(|entries| {
        let points: u32 = entries.iter().map(|entry| entry.points).sum();
        let players = Text::all_of(entries[0].players.iter().map(|&player| &names[player]));
        say!("points-for-players", points, players)
    });
    match Text::join("; ", sides) {
        gains if gains.is_empty() => say!("event-no-score").into(),
        gains => gains.as_sentence(),
    }
}
