//! The dice and the tray as rigid bodies, at a fixed step.

use std::sync::LazyLock;

use rapier3d::{na::Unit, prelude::*};

use super::{Solid, Tray, toss::Release};

/// Seconds between two steps, and so between two frames of a recording.
pub const STEP: f32 = 1.0 / 120.0;

const GRAVITY: f32 = 70.0;
/// A blow that changes a die's speed by less is only its weight, or too soft to hear.
const AUDIBLE: f32 = 2.5 * GRAVITY * STEP;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Felt,
    Wall,
    Die,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// Seconds into the throw.
    pub time: f32,
    pub surface: Surface,
    /// The change in the die's speed, in squares a second.
    pub force: f32,
}

pub struct Physics {
    world: PhysicsWorld,
    felt: ColliderHandle,
    dice: Vec<RigidBodyHandle>,
}

impl Physics {
    pub fn new(tray: Tray, solids: &[Solid]) -> Self {
        let mut world = PhysicsWorld::new();
        world.narrow_phase = super::contacts::narrow_phase();
        world.gravity = Vector::NEG_Y * GRAVITY;
        world.integration_parameters.dt = STEP;
        // Sees contacts coming, so that a flung die does not sink into a wall.
        world.integration_parameters.normalized_prediction_distance = 0.1;
        // Rapier's cheaper friction holds up leaning dice, and its recycled contacts are stale.
        world.integration_parameters.contact_recycling = false;
        world.integration_parameters.friction_model = FrictionModel::Coulomb;

        let plane = |normal| ColliderBuilder::halfspace(Unit::new_unchecked(normal));
        let felt =
            plane(Vector::Y).friction(0.27).friction_combine_rule(CoefficientCombineRule::Max);
        let felt = world.insert_collider(felt.restitution(0.5), None);
        // A die leans only where something can hold it up. Polished walls, and polished dice, cannot.
        for (on, inward) in tray.walls() {
            world.insert_collider(
                plane(inward).translation(on).friction(0.0).restitution(0.9),
                None,
            );
        }
        let die = |&solid: &Solid| {
            let body = RigidBodyBuilder::dynamic()
                .can_sleep(false)
                .angular_damping(0.6)
                .linear_damping(0.1);
            let shape = ColliderBuilder::new(SHAPES[solid as usize].clone());
            world.insert(body, shape.mass(1.0).friction(0.0).restitution(0.5)).0
        };
        let dice = solids.iter().map(die).collect();
        Self { world, felt, dice }
    }

    pub fn release(&mut self, die: usize, release: &Release) {
        let body = &mut self.world.bodies[self.dice[die]];
        body.set_position(release.pose, true);
        body.set_linvel(release.velocity, true);
        body.set_angvel(release.spin, true);
    }

    pub fn step(&mut self) {
        self.world.step();
    }

    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.dice.iter().map(|&die| *self.world.bodies[die].position())
    }

    pub fn is_still(&self, die: usize) -> bool {
        let body = &self.world.bodies[self.dice[die]];
        body.linvel().length() < 0.04 && body.angvel().length() < 0.08
    }

    /// The blows of the last step.
    pub fn impacts(&self, time: f32) -> impl Iterator<Item = Impact> {
        self.world.contact_pairs().filter_map(move |pair| {
            let (force, parts) = (pair.total_impulse_magnitude(), [pair.collider1, pair.collider2]);
            let surface = || match parts {
                _ if parts.contains(&self.felt) => Surface::Felt,
                _ if parts.iter().all(|&part| self.world.colliders[part].parent().is_some()) => {
                    Surface::Die
                }
                _ => Surface::Wall,
            };
            (force > AUDIBLE).then(|| Impact { time, surface: surface(), force })
        })
    }
}

static SHAPES: LazyLock<[SharedShape; 4]> = LazyLock::new(|| {
    let shape = |solid: Solid| SharedShape::round_convex_hull(&solid.corners(), Solid::ROUNDING);
    Solid::ALL.map(|solid| shape(solid).expect("a regular solid has a hull"))
});
