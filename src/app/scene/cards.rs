//! Cards as entities, and their models, for any pack. A card that the viewer may not know has no face.

use std::hash::Hash;

use bevy::platform::collections::HashMap;

use super::{AssetBuilder, Pointable, Surface, TargetPose, matte, mesh_bundle};
use crate::app::{
    art::{card, relief::Relief, svg::Pixmap},
    session::prelude::*,
};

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
            let card = TableCard { face, place, order };
            if let Some(old) = partner {
                *cards[old].0 = ListIndex(index);
                cards[old].1.set_if_neq(card);
            } else {
                self.commands.spawn((card, ListIndex(index)));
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

/// The meshes and surfaces of a pack.
#[derive(Resource)]
pub struct CardAssets<Face: Key> {
    face_mesh: Handle<Mesh>,
    back_mesh: Handle<Mesh>,
    back: Handle<Surface>,
    /// As it is, and dimmed.
    faces: HashMap<Face, [Handle<Surface>; 2]>,
}

impl<Face: Key + Hash> CardAssets<Face> {
    /// Keeps the back of the `old` pack, which the cards on the table bear.
    pub fn new(
        builder: &mut AssetBuilder,
        old: Option<&Self>,
        pictures: impl Iterator<Item = (Face, Pixmap)>,
        brightness: [f32; 2],
    ) -> Self {
        let linen = builder.embossed(Relief::LINEN, matte(Color::WHITE));
        // Part of a face's light is its own, so that it reads at any tilt.
        let paper = |brightness: f32| StandardMaterial {
            emissive: Srgba::gray(brightness * 0.62).into(),
            base_color: Srgba::gray(brightness * 0.8).into(),
            ..linen.clone()
        };
        let print = |(face, picture)| {
            let picture = builder.texture(picture);
            (face, brightness.map(|brightness| builder.glowing(&picture, paper(brightness))))
        };
        Self {
            faces: pictures.map(print).collect(),
            face_mesh: builder.meshes.add(card::face_mesh()),
            back_mesh: builder.meshes.add(card::back_mesh()),
            back: match old {
                Some(old) => old.back.clone(),
                None => builder.painted(card::back(), linen),
            },
        }
    }

    /// A card whose face is hidden has a back on both sides, so no angle or animation shows it.
    pub fn front(&self, face: Option<Face>, is_dimmed: bool) -> MeshMaterial3d<Surface> {
        let surface = face.map_or(&self.back, |face| &self.faces[&face][usize::from(is_dimmed)]);
        MeshMaterial3d(surface.clone())
    }
}

/// Gives each new card its model. Its only child is its front.
pub fn model_cards<Face: Key, Place: Key>(
    assets: If<Res<CardAssets<Face>>>,
    cards: Query<Entity, Added<TableCard<Face, Place>>>,
    mut commands: Commands,
) {
    for card in &cards {
        let back = mesh_bundle(&assets.back_mesh, &assets.back);
        let front = children![mesh_bundle(&assets.face_mesh, &assets.back)];
        commands.entity(card).insert((Pointable::Card, TargetPose::default(), back, front));
    }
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
