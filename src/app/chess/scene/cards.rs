//! Prints the heraldic cards, and shows each face to whoever may see it.

use super::card_poses::lay_cards;
use crate::{
    app::{
        art::card,
        chess::prelude::*,
        scene::{CardAssets, model_cards},
        session::WindowLanguage,
    },
    engine::chess::HeldCard,
};

pub(super) fn plugin(app: &mut App) {
    let print = print_cards.run_if(any_with_component::<HeraldicCard>);
    let systems = (print, model_cards::<Face, Zone>, lay_cards, show_faces);
    app.add_systems(Update, systems.chain().in_set(Placing));
}

/// When they are first needed, and again in each new language.
fn print_cards(
    language: Res<WindowLanguage>,
    mut printed_in: Local<Option<Language>>,
    old: Option<Res<CardAssets<Face>>>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    if printed_in.replace(language.0) != Some(language.0) {
        let faces = Face::all().map(|face| (face, card::face(face, language.0)));
        commands.insert_resource(CardAssets::new(&mut builder, old.as_deref(), faces, [1.0, 0.66]));
    }
}

/// A card in a hand is dimmed if it cannot be played.
fn show_faces(
    table: If<ChessTable>,
    assets: If<Res<CardAssets<Face>>>,
    cards: Query<(&HeraldicCard, &Children)>,
    mut fronts: Query<&mut MeshMaterial3d<Surface>>,
) {
    let (rules, position, actions) =
        (table.rules(), table.position(), table.picker().options.actions);
    // When no card is asked for, only those of pieces that are gone are dead.
    let needs_card = actions.iter().any(|action| action.card().is_some())
        && actions.iter().all(|action| !matches!(action, Action::Move(_)));
    let is_dead = |(owner, card): (Side, HeldCard)| {
        if needs_card && owner == position.turn {
            return actions.iter().all(|action| action.card() != Some(card));
        }
        let mut pieces = position.board.pieces_of(owner);
        !rules.is_setting_out(position) && pieces.all(|(_, it)| !rules.setup.names(card.face, it))
    };
    for (card, children) in &cards {
        if let Ok(mut front) = fronts.get_mut(children[0]) {
            front.set_if_neq(assets.front(card.face, card.held().is_some_and(is_dead)));
        }
    }
}
