//! Contacts between a die and a plane of the tray, from all of the die's corners.
//!
//! Parry looks at four corners of a face at most. A dodecahedron then rocks on its fifth, comes to
//! rest askew, and no longer moves the same way under each of its symmetries.

use rapier3d::{
    parry::{
        query::{
            ClosestPoints, Contact, ContactManifold, ContactManifoldsWorkspace,
            DefaultQueryDispatcher, NonlinearRigidMotion, PersistentQueryDispatcher,
            QueryDispatcher, ShapeCastHit, ShapeCastOptions, ShapeDistance, ShapeIntersection,
            TrackedContact, Unsupported, details::NormalConstraints,
        },
        shape::{HalfSpace, PackedFeatureId, RoundConvexPolyhedron},
    },
    prelude::{ContactData, ContactManifoldData, NarrowPhase, Pose, Shape, Vector},
};

use super::Solid;

type Manifold = ContactManifold<ContactManifoldData, ContactData>;

pub fn narrow_phase() -> NarrowPhase {
    NarrowPhase::with_query_dispatcher(EveryCorner.chain(DefaultQueryDispatcher))
}

struct EveryCorner;

/// Defines methods that leave their query to the next dispatcher of the chain.
macro_rules! pass_on {
    ($($query:ident($($argument:ty),*) -> $answer:ty;)*) => {
        $(fn $query(&self, $(_: $argument),*) -> Result<$answer, Unsupported> {
            Err(Unsupported)
        })*
    };
}

impl QueryDispatcher for EveryCorner {
    pass_on! {
        intersection_test(&Pose, &dyn Shape, &dyn Shape) -> ShapeIntersection;
        distance(&Pose, &dyn Shape, &dyn Shape) -> ShapeDistance;
        contact(&Pose, &dyn Shape, &dyn Shape, f32) -> Option<Contact>;
        closest_points(&Pose, &dyn Shape, &dyn Shape, f32) -> ClosestPoints;
        cast_shapes(&Pose, Vector, &dyn Shape, &dyn Shape, ShapeCastOptions) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(
            &NonlinearRigidMotion, &dyn Shape, &NonlinearRigidMotion, &dyn Shape, f32, f32, bool
        ) -> Option<ShapeCastHit>;
    }
}

impl PersistentQueryDispatcher<ContactManifoldData, ContactData> for EveryCorner {
    pass_on! {
        contact_manifold_convex_convex(
            &Pose, &dyn Shape, &dyn Shape, Option<&dyn NormalConstraints>,
            Option<&dyn NormalConstraints>, f32, &mut Manifold
        ) -> ();
    }

    fn contact_manifolds(
        &self,
        second_in_first: &Pose,
        first: &dyn Shape,
        second: &dyn Shape,
        prediction: f32,
        manifolds: &mut Vec<Manifold>,
        _: &mut Option<ContactManifoldsWorkspace>,
    ) -> Result<(), Unsupported> {
        let flipped = second.as_halfspace().is_some();
        let (plane, die) = if flipped { (second, first) } else { (first, second) };
        let pose = if flipped { second_in_first.inverse() } else { *second_in_first };
        let (plane, die) =
            plane.as_halfspace().zip(die.as_round_convex_polyhedron()).ok_or(Unsupported)?;
        manifolds.resize_with(1, Manifold::new);
        fill_manifold(plane, die, pose, prediction, flipped, &mut manifolds[0]);
        Ok(())
    }
}

/// `pose` places the die in the plane's frame.
fn fill_manifold(
    plane: &HalfSpace,
    die: &RoundConvexPolyhedron,
    pose: Pose,
    prediction: f32,
    flipped: bool,
    manifold: &mut Manifold,
) {
    let clearance = pose.translation.dot(plane.normal) - die.border_radius;
    // A plane has no bounds, so every die is held against every wall.
    if clearance > Solid::REACH + prediction {
        return manifold.points.clear();
    }
    let up_for_die = pose.rotation.inverse() * plane.normal;
    let earlier = std::mem::take(&mut manifold.points);
    for (index, &corner) in (0..).zip(die.inner_shape.points()) {
        let gap = clearance + corner.dot(up_for_die);
        if gap <= prediction {
            let on_die = corner - up_for_die * die.border_radius;
            let on_plane = pose * on_die - plane.normal * gap;
            let (face, corner) = (PackedFeatureId::face(0), PackedFeatureId::vertex(index));
            let contact = TrackedContact::flipped(on_plane, on_die, face, corner, gap, flipped);
            manifold.points.push(contact);
        }
    }
    (manifold.local_n1, manifold.local_n2) =
        if flipped { (-up_for_die, plane.normal) } else { (plane.normal, -up_for_die) };
    manifold.match_contacts(&earlier);
}
