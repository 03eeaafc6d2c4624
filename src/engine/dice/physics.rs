//! The dice and the tray as rigid bodies, at a fixed step.

use std::sync::LazyLock;

use rapier3d::{na::Unit, prelude::*};

use super::{Solid, Tray, toss::Release};

/// Seconds between two steps, and so between two frames of a recording.
pub const STEP: f32 = 1.0 / 120.0;

const GRAVITY: f32 = 70.0;
/// A smaller impulse is only the die's weight, or too soft to hear.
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
    pub fn new(tray: Tray) -> Self {
        let mut world = PhysicsWorld::new();
        world.narrow_phase = super::contacts::narrow_phase();
        world.gravity = Vector::NEG_Y * GRAVITY;
        world.integration_parameters.dt = STEP;
        // Speculative contacts keep a fast die from sinking into a wall.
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
            let wall = plane(inward).translation(on).friction(0.0).restitution(0.9);
            world.insert_collider(wall, None);
        }
        Self { world, felt, dice: Vec::new() }
    }

    /// One that `may_sleep` costs nothing while it lies still.
    pub fn add(&mut self, solid: Solid, may_sleep: bool) {
        let body = RigidBodyBuilder::dynamic().can_sleep(may_sleep);
        let body = body.angular_damping(0.6).linear_damping(0.1);
        let shape = ColliderBuilder::new(SHAPES[solid as usize].clone());
        let (die, _) = self.world.insert(body, shape.mass(1.0).friction(0.0).restitution(0.5));
        self.world.bodies[die].activation_mut().time_until_sleep = 0.1;
        self.dice.push(die);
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

    pub fn pose(&self, die: usize) -> Pose {
        *self.world.bodies[self.dice[die]].position()
    }

    /// Its linear or angular speed, as a multiple of the threshold below which a die is at rest.
    pub fn relative_speed(&self, die: usize) -> f32 {
        let body = &self.world.bodies[self.dice[die]];
        f32::max(body.linvel().length() / 0.04, body.angvel().length() / 0.08)
    }

    /// The audible impacts of the last step.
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

static SHAPES: LazyLock<[SharedShape; Solid::ALL.len()]> = LazyLock::new(|| {
    let shape = |solid: Solid| SharedShape::round_convex_hull(&solid.corners(), Solid::ROUNDING);
    Solid::ALL.map(|solid| shape(solid).expect("a solid has a hull"))
});
