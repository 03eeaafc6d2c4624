//! Gives each die its model, and lights up the face that a throw has left on top.

use bevy::light::NotShadowCaster;

use super::{
    DiceOnShow, Pointable, TrayRoot,
    builder::AssetBuilder,
    dice_assets::{DiceAssets, Light},
    die_poses::pose_dice,
    glide::{Gliding, Placing, TargetPose},
};
use crate::{
    app::session::{DiceLook, Finish, Glow, prelude::*},
    drawings::dyes::Dye,
    engine::dice::{Toss, Verdict},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DiceOnShow>()
        .init_resource::<DiceAssets>()
        .add_systems(Update, (model_dice, pose_dice).chain().in_set(Placing))
        .add_systems(Update, lay_pools.in_set(Flow::Table).after(Gliding));
}

/// What the die's model was last built for, so that it is rebuilt only on a change.
#[derive(Component, Clone, Copy, PartialEq)]
struct DieAppearance {
    finish: Finish,
    dye: Option<Dye>,
    lit: Option<usize>,
    is_dim: bool,
    glow: Option<Glow>,
}

#[derive(Component)]
#[require(NotShadowCaster, Pickable::IGNORE)]
struct Overlay;

/// The shade where a die meets the felt, or its glow.
#[derive(Component)]
struct Pool {
    size: f32,
}

fn model_dice(
    dice: Query<(Entity, &PhysicalDie, Option<&DieAppearance>)>,
    tray: Single<Entity, With<TrayRoot>>,
    (look, throwing): (Res<DiceLook>, Res<Throwing>),
    mut assets: ResMut<DiceAssets>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    // With very many dice, no single face is highlighted.
    let is_read = dice.count() <= Toss::MOST_IN_HAND;
    let is_resting = throwing.is_resting();
    assets.keep_only(look.finish);
    for (entity, die, appearance) in &dice {
        let is_dim = matches!(die.verdict, Verdict::Dropped | Verdict::Failure) && is_resting;
        let lit = die.top.filter(|_| is_read && !is_dim && (die.is_held || is_resting));
        let (finish, dye, glow) =
            (look.finish, die.dye.or(look.dye), die.glow.filter(|_| lit.is_some()));
        let wanted = DieAppearance { finish, dye, lit, is_dim, glow };
        if appearance == Some(&wanted) {
            continue;
        }
        let sides = match lit {
            _ if is_dim => Light::Dim,
            Some(_) => Light::Aside,
            None => Light::Even,
        };
        let mut entity = commands.entity(entity);
        entity
            .despawn_children()
            .insert_if_new((TargetPose::default(), ChildOf(*tray), Pointable::Die))
            .insert((wanted, assets.body(die.solid, dye, is_dim, &mut builder)))
            .with_child((Overlay, assets.marks(die, dye, None, sides, &mut builder)));
        if lit.is_some() {
            entity.with_child((Overlay, assets.marks(die, dye, lit, Light::Lit, &mut builder)));
        }
        if is_read {
            let size = if glow.is_some() { 1.1 } else { 0.62 * die.solid.resting_height() + 0.22 };
            entity.with_child((Overlay, Pool { size }, assets.pool(glow, &mut builder)));
        }
    }
}

/// Lays each pool level on the felt, under its die. It shrinks as the die rises.
fn lay_pools(
    mut pools: Query<(&Pool, &ChildOf, &mut Transform)>,
    dice: Query<&Transform, Without<Pool>>,
) {
    for (pool, die, mut transform) in &mut pools {
        let Ok(die) = dice.get(die.parent()) else { continue };
        let nearness = (1.3 - 0.3 * die.translation.y / die.scale.y).clamp(0.0, 1.0);
        let back = die.rotation.inverse();
        transform.set_if_neq(Transform {
            translation: back * Vec3::Y * (0.02 - die.translation.y) / die.scale,
            rotation: back,
            scale: Vec3::splat(pool.size * nearness),
        });
    }
}
