//! The dice and the tray as rigid bodies, at a fixed step.

use std::sync::LazyLock;

use rapier3d::{na::Unit, prelude::*};

use super::{Solid, Tray, toss::Release};

/// Seconds between two steps, and so between two frames of a recording.
pub const STEP: f32 = 1.0 / 120.0;

const GRAVITY: f32 = 70.0;
/// Two surfaces grip by the product of their frictions. A die's is so small that dice slide on each
/// other, and whatever should hold one has a friction as much greater.
const DIE_FRICTION: f32 = 0.001;
const WALLS: Group = Group::GROUP_1;
const DEVICE: Group = Group::GROUP_2;
const OTHERS: Group = Group::GROUP_3;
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

/// A part of a cup or a tower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub pose: Pose,
    pub half_size: Vector,
}

pub struct Physics {
    world: PhysicsWorld,
    felt: ColliderHandle,
    /// A cup or a tower.
    device: Option<RigidBodyHandle>,
    /// Each from when it is first let go.
    dice: Vec<Option<(RigidBodyHandle, ColliderHandle)>>,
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
        let felt = plane(Vector::Y).friction(0.27 / DIE_FRICTION);
        let felt = world.insert_collider(felt.restitution(0.5), None);
        // A die leans only where something can hold it up. Polished walls, and polished dice, cannot.
        for (on, inward) in tray.walls() {
            let wall = plane(inward).translation(on).friction(0.0).restitution(0.9);
            world.insert_collider(wall.collision_groups(groups(WALLS, Group::ALL)), None);
        }
        Self { world, felt, device: None, dice: Vec::new() }
    }

    /// Each slab comes with its grip. A device that has a pose can be moved.
    pub fn add_device(&mut self, slabs: impl Iterator<Item = (Slab, f32)>, pose: Option<Pose>) {
        let moving = |pose| RigidBodyBuilder::kinematic_position_based().pose(pose);
        let body = self.world.insert_body(pose.map_or_else(RigidBodyBuilder::fixed, moving));
        for (Slab { pose, half_size: half }, grip) in slabs {
            let slab = ColliderBuilder::cuboid(half.x, half.y, half.z).position(pose);
            let slab = slab.friction(grip / DIE_FRICTION).restitution(0.1);
            self.world.insert_collider(slab.collision_groups(groups(DEVICE, OTHERS)), Some(body));
        }
        self.device = Some(body);
    }

    pub fn move_device(&mut self, to: Pose) {
        self.device
            .into_iter()
            .for_each(|it| self.world.bodies[it].set_next_kinematic_position(to));
    }

    pub fn remove_device(&mut self) {
        self.device.take().into_iter().for_each(|device| _ = self.world.remove_body(device));
    }

    /// One that `may_sleep` costs nothing while it lies still.
    pub fn release(&mut self, die: usize, solid: Solid, may_sleep: bool, release: &Release) {
        self.dice.resize(self.dice.len().max(die + 1), None);
        let (body, _) = *self.dice[die].get_or_insert_with(|| {
            let body = RigidBodyBuilder::dynamic().can_sleep(may_sleep);
            let shape = ColliderBuilder::new(SHAPES[solid as usize].clone()).mass(1.0);
            let shape = shape.friction_combine_rule(CoefficientCombineRule::Multiply);
            self.world.insert(body.angular_damping(0.6).linear_damping(0.1), shape.restitution(0.5))
        });
        let body = &mut self.world.bodies[body];
        body.activation_mut().time_until_sleep = 0.1;
        body.set_position(release.pose, true);
        body.set_linvel(release.velocity, true);
        body.set_angvel(release.spin, true);
        self.set_grip(die, true);
    }

    /// Whether it meets the tray's walls, which go up without end, or comes from beyond them.
    pub fn set_within_walls(&mut self, die: usize, is_within: bool) {
        let met = if is_within { Group::ALL } else { Group::ALL - WALLS };
        let (_, collider) = self.handles(die);
        self.world.colliders[collider].set_collision_groups(groups(OTHERS, met));
    }

    pub fn set_grip(&mut self, die: usize, grips: bool) {
        let (_, collider) = self.handles(die);
        self.world.colliders[collider].set_friction(if grips { DIE_FRICTION } else { 0.0 });
    }

    /// Nothing can then knock it to another face.
    pub fn fix(&mut self, die: usize) {
        let (body, _) = self.handles(die);
        self.world.bodies[body].set_body_type(RigidBodyType::Fixed, false);
    }

    fn handles(&self, die: usize) -> (RigidBodyHandle, ColliderHandle) {
        self.dice[die].expect("it has been let go")
    }

    fn body(&self, die: usize) -> &RigidBody {
        &self.world.bodies[self.handles(die).0]
    }

    pub fn step(&mut self) {
        self.world.step();
    }

    pub fn pose(&self, die: usize) -> Pose {
        *self.body(die).position()
    }

    /// Its linear or angular speed, as a multiple of the threshold below which a die is at rest.
    pub fn relative_speed(&self, die: usize) -> f32 {
        let body = self.body(die);
        f32::max(body.linvel().length() / 0.04, body.angvel().length() / 0.08)
    }

    /// The audible impacts of the last step.
    pub fn impacts(&self, time: f32) -> impl Iterator<Item = Impact> {
        let is_die = |&part: &ColliderHandle| {
            self.world.colliders[part].collision_groups().memberships == OTHERS
        };
        self.world.contact_pairs().filter_map(move |pair| {
            let (force, parts) = (pair.total_impulse_magnitude(), [pair.collider1, pair.collider2]);
            let surface = || match parts {
                _ if parts.contains(&self.felt) => Surface::Felt,
                _ if parts.iter().all(is_die) => Surface::Die,
                _ => Surface::Wall,
            };
            (force > AUDIBLE).then(|| Impact { time, surface: surface(), force })
        })
    }
}

fn groups(own: Group, met: Group) -> InteractionGroups {
    InteractionGroups::new(own, met, InteractionTestMode::And)
}

static SHAPES: LazyLock<[SharedShape; Solid::ALL.len()]> = LazyLock::new(|| {
    let shape = |solid: Solid| SharedShape::round_convex_hull(&solid.corners(), Solid::ROUNDING);
    Solid::ALL.map(|solid| shape(solid).expect("a solid has a hull"))
});
