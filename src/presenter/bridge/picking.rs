//! What comes of a touch or a click on a card or a call.

use super::BridgeSituation;
use crate::{
    engine::{
        bridge::{Action, Call, Card, Direction, Ruleset, Step, View},
        matches::Snapshot,
    },
    language::Text,
    presenter::Stage,
};

#[derive(Clone, Default, PartialEq)]
pub struct Picks {
    /// An action that waits for a second touch.
    pub raised: Option<Action>,
    pub shows_last_trick: bool,
    /// The rules go on to the next hand at once, but the table lingers on the last.
    pub shows_last_hand: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// With the hand that it lies in.
    Card(Direction, Card),
    Call(Call),
    /// Plays what has been raised.
    Confirm,
    Nothing,
}

impl Picks {
    pub fn last_hand<'a>(&self, game: &'a Snapshot<Ruleset>) -> Option<&'a View> {
        game.log.last_hand.as_ref().filter(|_| self.shows_last_hand)
    }

    /// The hand that the viewer is looking at.
    pub fn view<'a>(&self, game: &'a Snapshot<Ruleset>) -> &'a View {
        self.last_hand(game).unwrap_or(&game.view)
    }
}

pub(super) fn reply(
    situation: &BridgeSituation,
    picks: &mut Picks,
    pick: Pick,
) -> Result<Option<Action>, Text> {
    let (game, deal, was_raised) = (situation.game, situation.deal(), picks.raised.take());
    let action = match pick {
        Pick::Nothing => return Ok(None),
        _ if !matches!(situation.stage, Stage::Choose | Stage::Forced) => {
            return match situation.stage {
                _ if situation.is_on_phone() => Err(say!("refusal-not-your-turn").into()),
                Stage::Computer | Stage::Elsewhere => Err(out_of_turn(situation)),
                _ => Ok(None),
            };
        }
        Pick::Confirm => return Ok(was_raised),
        Pick::Card(owner, _) if owner != deal.turn => return Err(out_of_turn(situation)),
        Pick::Card(_, card) if deal.step == Step::Give => Action::Give(card),
        Pick::Card(_, card) => Action::Play(card),
        Pick::Call(call) => Action::Call(call),
    };
    if !game.choices.actions.contains(&action) {
        return Err(game.rules.refusal(situation.position(), action, situation.name_at(deal.turn)));
    }
    let is_settled = !situation.is_on_phone() || was_raised == Some(action);
    picks.raised = Some(action).filter(|_| !is_settled);
    Ok(Some(action).filter(|_| is_settled))
}

/// Why a card from any other hand cannot be played.
fn out_of_turn(situation: &BridgeSituation) -> Text {
    let deal = situation.deal();
    match situation.name_at(deal.turn) {
        player if deal.step != Step::Play => say!("refusal-turn-of-player", player),
        _ if deal.dummy() == Some(deal.turn) => say!("refusal-card-from-dummy").into(),
        player => say!("refusal-card-from-player", player),
    }
}
