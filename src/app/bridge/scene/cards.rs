//! Prints the pack.

use crate::{
    app::{
        art::svg,
        bridge::prelude::*,
        scene::{AssetBuilder, CardAssets},
    },
    drawings::playing_card::{self, Design},
};

/// When it is first needed, and again when its design is changed.
pub(super) fn print_cards(
    settings: Res<Settings>,
    mut printed: Local<Option<Design>>,
    old: Option<Res<CardAssets<Card>>>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    let has_large_indices = settings.has_large_indices || settings.scale >= Settings::SOFA;
    let design = Design { has_four_colours: settings.has_four_colours, has_large_indices };
    if printed.replace(design) != Some(design) {
        let print = |card| (card, svg::render(&playing_card::face(card, design), 256));
        let faces = Cards::packs(1).iter().map(print);
        commands.insert_resource(CardAssets::new(
            &mut builder,
            old.as_deref(),
            faces,
            [1.08, 0.72],
        ));
    }
}
