//! The card table.

mod cards;
pub mod layout;
mod poses;

use bevy::prelude::*;

use super::glide::Placing;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cards::print_pack, cards::model_cards, poses::lay_cards).chain().in_set(Placing),
    );
}
