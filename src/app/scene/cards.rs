//! Cards as entities, for any pack. A card that the viewer may not know has no face at all.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{AssetBuilder, Surface, matte};
use crate::app::{art::svg::Pixmap, session::InGame};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame)]
pub struct TableCard<Face: Key, Place: Key> {
    pub face: Option<Face>,
    pub place: Place,
    /// How many cards there come before it.
    pub order: usize,
}

/// Where it stood when the cards were last listed.
#[derive(Component)]
pub struct ListIndex(usize);

type CardEntry<Face, Place> = (Option<Face>, Place);

type Matcher<F, P> = fn(CardEntry<F, P>, CardEntry<F, P>) -> bool;

pub trait Key: Copy + Eq + Send + Sync + 'static {}
impl<T: Copy + Eq + Send + Sync + 'static> Key for T {}

#[derive(SystemParam)]
pub struct TableCards<'w, 's, Face: Key, Place: Key> {
    cards: Query<'w, 's, (&'static mut ListIndex, &'static mut TableCard<Face, Place>)>,
    commands: Commands<'w, 's>,
}

impl<Face: Key, Place: Key> TableCards<'_, '_, Face, Place> {
    /// Updates the entities to match `wanted`, which lists each place from the bottom up.
    pub fn follow(&mut self, wanted: &[CardEntry<Face, Place>]) {
        let mut cards: Vec<_> = self.cards.iter_mut().collect();
        cards.sort_by_key(|(index, _)| index.0);
        let old: Vec<_> = cards.iter().map(|(_, card)| (card.face, card.place)).collect();
        for (index, partner) in pair(&old, wanted).into_iter().enumerate() {
            let (face, place) = wanted[index];
            let order = wanted[..index].iter().filter(|other| other.1 == place).count();
            match partner {
                Some(old) => {
                    *cards[old].0 = ListIndex(index);
                    cards[old].1.set_if_neq(TableCard { face, place, order });
                }
                None => {
                    _ = self.commands.spawn((TableCard { face, place, order }, ListIndex(index)))
                }
            }
        }
    }
}

/// Which old card each new one is. A card that is turned up or down stays where it is, or its
/// flight to another hand would tell that both hold the same.
fn pair<F: Key, P: Key>(old: &[CardEntry<F, P>], new: &[CardEntry<F, P>]) -> Vec<Option<usize>> {
    let matchers: [Matcher<F, P>; 4] = [
        |old, new| old == new,
        |old, new| old.1 == new.1 && old.0.and(new.0).is_none(),
        |old, new| old.0.is_some() && old.0 == new.0,
        |_, _| true,
    ];
    let (mut free, mut partners) = (Vec::from_iter(0..old.len()), vec![None; new.len()]);
    for is_alike in matchers {
        for (&card, partner) in new.iter().zip(&mut partners).filter(|(_, it)| it.is_none()) {
            let found = free.iter().position(|&index| is_alike(old[index], card));
            *partner = found.map(|found| free.remove(found));
        }
    }
    partners
}

/// A face as it is, and dimmed. Part of its light is its own, so that it reads at any tilt.
pub fn printed(
    builder: &mut AssetBuilder,
    picture: Pixmap,
    brightness: [f32; 2],
) -> [Handle<Surface>; 2] {
    let picture = Some(builder.texture(picture));
    brightness.map(|brightness: f32| {
        let emissive = LinearRgba::from(Srgba::gray(brightness * 0.62));
        let paper = matte(Srgba::gray(brightness * 0.8).into());
        builder.surface(StandardMaterial {
            base_color_texture: picture.clone(),
            emissive_texture: picture.clone(),
            emissive,
            ..paper
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_of_the_pile_is_drawn_and_the_card_that_is_played_leaves_the_hand() {
        let old = [(None, "pile"), (None, "pile"), (Some('a'), "hand"), (Some('b'), "hand")];
        let new = [(None, "pile"), (Some('b'), "hand"), (Some('c'), "hand"), (Some('a'), "out")];
        assert_eq!(pair(&old, &new), [0, 3, 1, 2].map(Some));
    }

    #[test]
    fn no_card_flies_between_hands_when_the_viewer_changes() {
        let (old, new) = ([(Some('a'), 0), (None, 1)], [(None, 0), (Some('a'), 1)]);
        assert_eq!(pair(&old, &new), [0, 1].map(Some));
    }
}
