//! Tweens an entity's transform to its target pose.

use std::f32::consts::PI;

use crate::app::session::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Placing, Gliding).chain().in_set(Flow::Table))
        .add_systems(Update, (start_glides, glide).chain().in_set(Gliding));
}

/// The systems that set target poses.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placing;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gliding;

/// Where a thing belongs, and how it gets there. Its first pose is taken at once.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct TargetPose {
    pub at: Transform,
    pub seconds: f32,
    /// How high it is lifted on a long way.
    pub arc: f32,
    /// Seconds before it sets off on a long way.
    pub delay: f32,
}

impl TargetPose {
    pub fn new(at: Transform, seconds: f32, arc: f32) -> Self {
        Self { at, seconds, arc, delay: 0.0 }
    }

    pub fn instant(at: Transform) -> Self {
        Self::new(at, 0.0, 0.0)
    }
}

#[derive(Component)]
#[require(InMotion)]
pub struct Glide {
    from: Transform,
    to: TargetPose,
    /// Negative during the delay.
    elapsed: f32,
}

fn start_glides(
    mut entities: Query<(Entity, Ref<TargetPose>, &mut Transform), Changed<TargetPose>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for (entity, target_pose, mut transform) in &mut entities {
        if target_pose.is_added() || settings.reduces_motion || target_pose.seconds == 0.0 {
            *transform = target_pose.at;
            commands.entity(entity).remove::<(Glide, InMotion)>();
        } else if *transform != target_pose.at {
            // A short move is quick and flat, and only a long one gets the full arc.
            let TargetPose { at, seconds, arc, delay } = *target_pose;
            let way = (transform.translation.xz().distance(at.translation.xz()) / 1.5).min(1.0);
            let to = TargetPose::new(at, seconds * (0.4 + 0.6 * way), arc * way * way);
            let delay = if way == 1.0 { delay } else { 0.0 };
            commands.entity(entity).insert(Glide { from: *transform, to, elapsed: -delay });
        }
    }
}

fn glide(
    mut entities: Query<(Entity, &mut Glide, &mut Transform)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, mut glide, mut transform) in &mut entities {
        redraw.write(RequestRedraw);
        glide.elapsed += time.delta_secs();
        let Glide { from, to: TargetPose { at, seconds, arc, .. }, elapsed } = *glide;
        if elapsed >= seconds {
            *transform = at;
            commands.entity(entity).remove::<(Glide, InMotion)>();
            continue;
        }
        let part = EaseFunction::SmoothStep.sample_clamped(elapsed / seconds);
        *transform = Transform {
            translation: from.translation.lerp(at.translation, part)
                + Vec3::Y * arc * (part * PI).sin().max(0.0).sqrt(),
            rotation: from.rotation.slerp(at.rotation, part),
            scale: from.scale.lerp(at.scale, part),
        };
    }
}
