//! Gives each die its model, and lights up the face that a throw has left on top.

use bevy::{light::NotShadowCaster, platform::collections::HashMap, prelude::*};

use super::{
    DiceOnShow, Pointable, Surface, TrayRoot,
    builder::{AssetBuilder, polished},
    die_poses::pose_dice,
    glide::{Placing, TargetPose},
};
use crate::{
    app::{
        art::{
            die,
            die_faces::{Faces, atlas},
            grain::{marble, painted},
        },
        session::{Finish, PhysicalDie, Settings, Throwing},
    },
    engine::dice::Solid,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DiceOnShow>()
        .add_systems(Startup, make_dice)
        .add_systems(Update, (model_dice, pose_dice).chain().in_set(Placing));
}

#[derive(Resource)]
struct DiceAssets {
    solids: [Model; Solid::ALL.len()],
    finishes: [Handle<Surface>; Finish::ALL.len()],
    // These are made when first needed.
    atlases: HashMap<(Solid, Faces), Handle<Image>>,
    inlays: HashMap<(Solid, Faces, Finish, Light), Handle<Surface>>,
}

struct Model {
    body: Handle<Mesh>,
    panels: Handle<Mesh>,
    each_panel: Vec<Handle<Mesh>>,
}

/// From a seat, the face on top is not the one that is best seen, so the others are dimmed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Light {
    Even,
    Dimmed,
    Lit,
}

/// What the die's model shows.
#[derive(Component, Clone, Copy, PartialEq)]
struct Modelled {
    finish: Finish,
    lit: Option<usize>,
}

fn make_dice(mut builder: AssetBuilder, mut commands: Commands) {
    let solids = Solid::ALL.map(|solid| Model {
        body: builder.meshes.add(die::body(solid)),
        panels: builder.meshes.add(die::panels(solid)),
        each_panel: (0..solid.sides())
            .map(|face| builder.meshes.add(die::panel(solid, face)))
            .collect(),
    });
    let finishes = Finish::ALL.map(|(finish, _)| match finish {
        Finish::Ivory => builder.surface(polished(Color::srgb(0.95, 0.9, 0.78), 0.25)),
        Finish::Ebony => builder.surface(polished(Color::srgb(0.12, 0.11, 0.11), 0.25)),
        Finish::Marble => builder.painted(painted(256, marble), polished(Color::WHITE, 0.18)),
        Finish::Brass => builder.surface(StandardMaterial {
            metallic: 0.85,
            ..polished(Color::srgb(1.0, 0.84, 0.52), 0.42)
        }),
    });
    commands.insert_resource(DiceAssets {
        solids,
        finishes,
        atlases: default(),
        inlays: default(),
    });
}

fn model_dice(
    dice: Query<(Entity, &PhysicalDie, Option<&Modelled>)>,
    tray: Single<Entity, With<TrayRoot>>,
    settings: Res<Settings>,
    throwing: Res<Throwing>,
    mut assets: ResMut<DiceAssets>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    for (entity, die, modelled) in &dice {
        let wanted @ Modelled { finish, lit } = Modelled {
            finish: settings.finish,
            lit: die.top.filter(|_| die.is_held || throwing.is_resting()),
        };
        if modelled == Some(&wanted) {
            continue;
        }
        let inlay = |light| {
            (
                MeshMaterial3d(assets.inlay(die, finish, light, &mut builder)),
                NotShadowCaster,
                Pickable::IGNORE,
            )
        };
        let [even, dimmed, top] = [Light::Even, Light::Dimmed, Light::Lit].map(inlay);
        let all = if lit.is_some() { dimmed } else { even };
        let (model, body) =
            (&assets.solids[die.solid as usize], assets.finishes[finish as usize].clone());

        let mut entity = commands.entity(entity);
        entity.despawn_children().insert_if_new((
            TargetPose::default(),
            ChildOf(*tray),
            Pointable::Die,
        ));
        entity
            .insert((wanted, Mesh3d(model.body.clone()), MeshMaterial3d(body)))
            .with_child((Mesh3d(model.panels.clone()), all));
        if let Some(face) = lit {
            entity.with_child((Mesh3d(model.each_panel[face].clone()), top));
        }
    }
}

impl DiceAssets {
    fn inlay(
        &mut self,
        die: &PhysicalDie,
        finish: Finish,
        light: Light,
        builder: &mut AssetBuilder,
    ) -> Handle<Surface> {
        let make = || {
            let draw = || builder.texture(atlas(die.solid, &die.faces));
            let picture = Some(
                self.atlases.entry((die.solid, die.faces.clone())).or_insert_with(draw).clone(),
            );
            let look =
                if die.faces == Faces::Numbered { paint(finish, light) } else { enamel(light) };
            builder.surface(StandardMaterial {
                base_color_texture: picture.clone(),
                emissive_texture: picture,
                ..look
            })
        };
        self.inlays
            .entry((die.solid, die.faces.clone(), finish, light))
            .or_insert_with(make)
            .clone()
    }
}

fn enamel(light: Light) -> StandardMaterial {
    let (brightness, glow) = match light {
        Light::Even => (1.0, 0.0),
        Light::Dimmed => (0.36, 0.0),
        Light::Lit => (1.0, 0.3),
    };
    StandardMaterial {
        emissive: LinearRgba::gray(glow),
        reflectance: 0.3,
        ..polished(Srgba::gray(brightness).into(), 0.3)
    }
}

/// Numbers are painted in whatever stands out from the die.
fn paint(finish: Finish, light: Light) -> StandardMaterial {
    let ink = match finish {
        Finish::Ivory | Finish::Brass => Color::srgb(0.1, 0.04, 0.03),
        Finish::Ebony | Finish::Marble => Color::srgb(1.0, 0.9, 0.62),
    };
    let ink = ink.with_alpha(if light == Light::Dimmed { 0.3 } else { 1.0 });
    StandardMaterial { alpha_mode: AlphaMode::Blend, reflectance: 0.1, ..polished(ink, 0.7) }
}
