//! Clicking and pointing at the cards.

use super::{
    prelude::*,
    scene::{CardPlace, PlayingCard},
};
use crate::{
    app::{
        input::{InputStep, Pointing, Site, Sites},
        session::Perform,
    },
    engine::bridge::Deal,
    presenter::{Intent, bridge::Pick},
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (list_legal_cards.in_set(InputStep::Sites), handle_cards.in_set(InputStep::Picking));
    app.add_systems(Update, systems.run_if(is_playing::<Ruleset>));
}

fn list_legal_cards(
    table: BridgeTable,
    cards: Query<(Entity, &GlobalTransform, &PlayingCard)>,
    mut sites: ResMut<Sites>,
) {
    for (entity, at, _) in cards.iter().filter(|(.., card)| is_legal(&table, card)) {
        sites.push(Site { is_likely: true, ..Site::of_card(entity, at) });
    }
}

pub fn is_legal(table: &BridgeTable, card: &PlayingCard) -> bool {
    card.place == CardPlace::Hand(table.deal().turn)
        && table.options().iter().filter_map(|action| action.card()).any(|it| Some(it) == card.face)
}

fn handle_cards(
    pointing: Res<Pointing>,
    table: BridgeTable,
    cards: Query<&PlayingCard>,
    mut commands: Commands,
) {
    let pressed = pointing.press.filter(|press| press.is_new).and_then(|press| press.target);
    let Some(card) = pressed.and_then(|target| cards.get(target.entity).ok()) else { return };
    let (&Deal { step, turn, .. }, is_asked) = (table.deal(), !table.options().is_empty());
    match (card.place, card.face) {
        (CardPlace::Spare(owner), _) if is_asked && (step, turn) == (Step::ChoosePile, owner) => {
            commands.trigger(table.act(Action::Swap))
        }
        (CardPlace::Hand(owner), Some(card)) => {
            commands.trigger(Perform::<Ruleset>(Intent::Pick(Pick::Card(owner, card))))
        }
        (CardPlace::Played { trick, .. }, _) if trick < table.state.gathered => {
            commands.trigger(Control::LastTrick)
        }
        _ => {}
    }
}
