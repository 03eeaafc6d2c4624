//! Gives each die its model, and lights up the face that a throw has left on top.

use bevy::{light::NotShadowCaster, platform::collections::HashMap};

use super::{
    DiceOnShow, Pointable, Surface, TrayRoot,
    builder::{AssetBuilder, polished},
    die_poses::pose_dice,
    glide::{Placing, TargetPose},
    mesh_bundle,
};
use crate::{
    app::{
        art::{
            die,
            die_faces::{Faces, Inks, atlas, colour},
            grain::{marble, painted},
        },
        session::{Finish, prelude::*},
    },
    engine::dice::{Die, Marks, Solid, Toss},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DiceOnShow>()
        .add_systems(Startup, create_dice_assets)
        .add_systems(Update, (model_dice, pose_dice).chain().in_set(Placing));
}

#[derive(Resource)]
struct DiceAssets {
    solids: [DieMeshes; Solid::ALL.len()],
    marble: Handle<Image>,
    // These are made when first needed.
    bodies: HashMap<(Die, Finish, bool), Handle<Surface>>,
    atlases: HashMap<(Solid, Faces, Option<Finish>), Handle<Image>>,
    inlays: HashMap<(Solid, Faces, Finish, FaceHighlight), Handle<Surface>>,
}

struct DieMeshes {
    body: Handle<Mesh>,
    panels: Handle<Mesh>,
    each_panel: Vec<Handle<Mesh>>,
}

/// From a seat, the face on top is not the one that is best seen, so the others are dimmed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum FaceHighlight {
    Even,
    Dimmed,
    Lit,
    /// Of a die that does not count.
    Dropped,
}

/// What the die's model was last built for, so that it is rebuilt only on a change.
#[derive(Component, Clone, Copy, PartialEq)]
struct DieAppearance {
    finish: Finish,
    lit: Option<usize>,
    is_dropped: bool,
}

#[derive(Component)]
#[require(NotShadowCaster, Pickable::IGNORE)]
struct Inlay;

fn create_dice_assets(mut builder: AssetBuilder, mut commands: Commands) {
    let mut add = |mesh| builder.meshes.add(mesh);
    let solids = Solid::ALL.map(|solid| DieMeshes {
        body: add(die::body(solid)),
        panels: add(die::panels(solid)),
        each_panel: (0..solid.sides()).map(|face| add(die::panel(solid, face))).collect(),
    });
    let marble = builder.texture(painted(256, marble));
    let (bodies, atlases, inlays) = default();
    commands.insert_resource(DiceAssets { solids, marble, bodies, atlases, inlays });
}

fn model_dice(
    dice: Query<(Entity, &PhysicalDie, Option<&DieAppearance>)>,
    tray: Single<Entity, With<TrayRoot>>,
    settings: Res<Settings>,
    throwing: Res<Throwing>,
    mut assets: ResMut<DiceAssets>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    // With very many dice, no single face is highlighted.
    let is_read = dice.count() <= Toss::MOST_IN_HAND;
    let is_resting = throwing.is_resting();
    for (entity, die, appearance) in &dice {
        let is_dropped = die.is_dropped && is_resting;
        let lit = die.top.filter(|_| is_read && !is_dropped && (die.is_held || is_resting));
        let wanted = DieAppearance { finish: settings.finish, lit, is_dropped };
        if appearance == Some(&wanted) {
            continue;
        }
        let sides = match lit {
            _ if is_dropped => FaceHighlight::Dropped,
            Some(_) => FaceHighlight::Dimmed,
            None => FaceHighlight::Even,
        };
        let [all, top] = [sides, FaceHighlight::Lit]
            .map(|light| assets.inlay(die, wanted.finish, light, &mut builder));
        let body = assets.body(die, wanted, &mut builder);
        let meshes = &assets.solids[die.solid as usize];

        let mut entity = commands.entity(entity);
        entity
            .despawn_children()
            .insert_if_new((TargetPose::default(), ChildOf(*tray), Pointable::Die))
            .insert((wanted, mesh_bundle(&meshes.body, &body)))
            .with_child((Inlay, mesh_bundle(&meshes.panels, &all)));
        if let Some(face) = lit {
            entity.with_child((Inlay, mesh_bundle(&meshes.each_panel[face], &top)));
        }
    }
}

fn marked(die: &PhysicalDie) -> Die {
    let marks = if let Faces::Numbered(marks) = die.faces { marks } else { Marks::Plain };
    Die { solid: die.solid, marks }
}

impl DiceAssets {
    fn body(
        &mut self,
        die: &PhysicalDie,
        look: DieAppearance,
        builder: &mut AssetBuilder,
    ) -> Handle<Surface> {
        let make = || {
            let mut material = match look.finish {
                Finish::Ivory => polished(Color::srgb(0.95, 0.9, 0.78), 0.25),
                Finish::Ebony => polished(Color::srgb(0.12, 0.11, 0.11), 0.25),
                Finish::Marble => StandardMaterial {
                    base_color_texture: Some(self.marble.clone()),
                    ..polished(Color::WHITE, 0.18)
                },
                Finish::Brass => StandardMaterial {
                    metallic: 0.85,
                    ..polished(Color::srgb(1.0, 0.84, 0.52), 0.42)
                },
                Finish::Resin => resin(colour(marked(die))),
            };
            if look.is_dropped {
                material.base_color = material.base_color.mix(&Color::srgb(0.1, 0.09, 0.09), 0.5);
                material.emissive = LinearRgba::BLACK;
            }
            builder.surface(material)
        };
        self.bodies.entry((marked(die), look.finish, look.is_dropped)).or_insert_with(make).clone()
    }

    fn inlay(
        &mut self,
        die: &PhysicalDie,
        finish: Finish,
        light: FaceHighlight,
        builder: &mut AssetBuilder,
    ) -> Handle<Surface> {
        let make = || {
            let inks = inks(marked(die), finish);
            let is_numbered = matches!(die.faces, Faces::Numbered(_));
            let draw = || builder.texture(atlas(die.solid, &die.faces, inks));
            let key = (die.solid, die.faces.clone(), is_numbered.then_some(finish));
            let picture = self.atlases.entry(key).or_insert_with(draw);
            let is_bare = is_numbered && inks.ground.is_none();
            builder.glowing(picture, if is_bare { paint(light) } else { enamel(light) })
        };
        let key = (die.solid, die.faces.clone(), finish, light);
        self.inlays.entry(key).or_insert_with(make).clone()
    }
}

fn enamel(light: FaceHighlight) -> StandardMaterial {
    let (brightness, glow) = match light {
        FaceHighlight::Even => (1.0, 0.0),
        FaceHighlight::Dimmed => (0.62, 0.14),
        FaceHighlight::Dropped => (0.4, 0.03),
        FaceHighlight::Lit => (1.0, 0.3),
    };
    StandardMaterial {
        emissive: LinearRgba::gray(glow),
        reflectance: 0.3,
        ..polished(Srgba::gray(brightness).into(), 0.3)
    }
}

/// No ink can be read on veins or on a mirror, so those dice have enamel behind their numbers.
fn inks(die: Die, finish: Finish) -> Inks {
    let own = colour(die);
    match finish {
        Finish::Ivory => Inks { figures: own.mix(&Srgba::BLACK, 0.35), ground: None },
        Finish::Ebony => Inks { figures: own.mix(&Srgba::WHITE, 0.6), ground: None },
        Finish::Resin => Inks { figures: Srgba::WHITE, ground: None },
        Finish::Marble | Finish::Brass => Inks { figures: Srgba::WHITE, ground: Some(own) },
    }
}

fn paint(light: FaceHighlight) -> StandardMaterial {
    let is_faint = matches!(light, FaceHighlight::Dimmed | FaceHighlight::Dropped);
    let ink = Color::WHITE.with_alpha(if is_faint { 0.3 } else { 1.0 });
    StandardMaterial {
        alpha_mode: AlphaMode::Blend,
        reflectance: 0.1,
        emissive: LinearRgba::gray(if light == FaceHighlight::Lit { 0.2 } else { 0.0 }),
        // Sorts it after a translucent body, whose centre it shares.
        depth_bias: 0.3,
        ..polished(ink, 0.7)
    }
}

/// It glows a little, as light that is caught inside does.
fn resin(colour: Srgba) -> StandardMaterial {
    StandardMaterial {
        alpha_mode: AlphaMode::Blend,
        emissive: LinearRgba::from(colour) * 0.35,
        reflectance: 0.7,
        ..polished(colour.mix(&Srgba::WHITE, 0.12).with_alpha(0.62).into(), 0.12)
    }
}
