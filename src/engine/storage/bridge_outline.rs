//! The outline of a record of bridge: a step for each call and card, and one for each result.

use std::sync::Arc;

use crate::{
    engine::{
        bridge,
        bridge::{Action, Deal, Direction, Ruleset},
        game::{Named, Replay},
        storage::{CARD_OFFSET, Outline, Replayed, Row, START, Step, StepId, glyph_sign},
    },
    language::Text,
};

impl Outline {
    pub(super) fn add_bridge(&mut self, game: &Replayed, rules: &Arc<Ruleset>) {
        let (commentary, mut replay) = (&game.record.commentary, Replay::new(rules));
        let claim = game.closing_claim().map(|claim| claim.to_string());
        let (mut last, mut part, mut is_between_hands) = (START, None, false);
        for (index, text) in game.record.actions.iter().chain(&claim).enumerate() {
            let Ok(action) = replay.read(text) else { break };
            let change = rules.applied(&replay.position, action);
            let deal = replay.play(action).deal;
            if std::mem::take(&mut is_between_hands) {
                // A hand that was dealt with the one before has no cards to deal.
                let words = say!("bridge-label-next-hand").into();
                (last, part) = (self.add_whole(last, words), None);
            }
            if let Some(words) = words(action) {
                if part.replace(deal.step) != Some(deal.step) {
                    self.add_heading(deal.step);
                }
                if commentary.made_up_calls.as_ref().is_some_and(|calls| calls.start == index) {
                    self.rows.push(Row::Remark(say!("bridge-record-auction-missing").into()));
                }
                let lead = text!(deal.turn.name(), ":");
                last = self.push(Step { previous: last, lead, words, ..Step::default() });
                self.place(last, &deal);
            }
            let is_declared = matches!(action, Action::Claim(_) | Action::OtherTable(_));
            if is_declared && change.ends_hand {
                last = self.add_whole(last, Text::EMPTY);
            }
            self.steps[last].actions.push(text.clone());
            if let Some(annotation) = commentary.annotations.get(&(index + 1)) {
                let step = &mut self.steps[last];
                let (words, told) = (step.words.clone(), step.comments.len());
                step.annotate(annotation, sign_of);
                let remark = |comment| Row::Remark(text!(words, "  ", comment));
                self.rows.extend(step.comments[told..].iter().map(remark));
            }
            if change.ends_hand {
                if !is_declared {
                    last = self.add_whole(last, Text::EMPTY);
                }
                self.steps[last].words = result(&change.cleared.unwrap_or(change.position).deal);
                is_between_hands = true;
            }
        }
    }

    fn add_heading(&mut self, part: bridge::Step) {
        let heading = match part {
            bridge::Step::Deal | bridge::Step::ChoosePile => say!("bridge-heading-piles"),
            bridge::Step::Bid => say!("bridge-heading-auction"),
            bridge::Step::Give => say!("bridge-heading-cards-passed"),
            bridge::Step::Play | bridge::Step::OtherTable => say!("postmortem-play"),
        };
        self.rows.push(Row::Heading(heading.into()));
        if part == bridge::Step::Bid {
            let names = Direction::West.clockwise().map(|seat| seat.name().into());
            self.rows.push(Row::Names(names.into()));
        }
    }

    /// Calls stand under their seats, and cards in the order of play. Remarks follow their row.
    fn place(&mut self, id: StepId, deal: &Deal) {
        let (label, column) = match deal.step {
            bridge::Step::Bid => (Text::EMPTY, deal.turn.places_from(Direction::West)),
            bridge::Step::Play => (deal.turn.initial().into(), deal.trick().len()),
            _ => (deal.turn.initial().into(), deal.gifts_from(deal.turn).count() % 4),
        };
        match self.rows.iter_mut().rfind(|row| !matches!(row, Row::Remark(_))) {
            Some(Row::Columns { steps, .. }) if column > 0 && steps[column].is_none() => {
                steps[column] = Some(id)
            }
            _ => {
                let steps = (0..4).map(|own| (own == column).then_some(id)).collect();
                self.rows.push(Row::Columns { label, steps });
            }
        }
    }
}

/// Nothing, for what is no seat's own choice.
fn words(action: Action) -> Option<Text> {
    match action {
        Action::Deal(_) | Action::Claim(_) | Action::OtherTable(_) => None,
        Action::Keep => Some(say!("bridge-button-keep-pile").into()),
        Action::Swap => Some(say!("bridge-button-swap-pile").into()),
        Action::Call(call) => Some(call.short_label()),
        Action::Give(card) | Action::Play(card) => Some(card.label().into()),
    }
}

fn result(end: &Deal) -> Text {
    let Some(contract) = end.contract() else { return say!("hand-passed-out").into() };
    let tricks = say!("tricks-counted", count = end.tricks_won(contract.declarer));
    let (contract, declarer) = (contract.label(), contract.declarer.name());
    say!("hand-result", contract, declarer, tricks, ending = end.ending())
}

/// PBN has the signs for a call again for a card, and prints no others.
fn sign_of(glyph: u8) -> Option<&'static str> {
    match glyph {
        ..=6 => glyph_sign(glyph),
        7..=12 => glyph_sign(glyph - CARD_OFFSET),
        _ => None,
    }
}
