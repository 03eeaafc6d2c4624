//! What the computer has learnt, with what it has practised on this machine.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Notifications, Topic, UserDirs};
use crate::engine::computer::Experience;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Learnt>().add_systems(Startup, load);
}

#[derive(Resource, Default, Deref)]
pub struct Learnt(pub Arc<Experience>);

fn load(
    dirs: If<Res<UserDirs>>,
    mut learnt: ResMut<Learnt>,
    mut notifications: ResMut<Notifications>,
) {
    match Experience::load(&dirs.experience()) {
        Ok(experience) => learnt.0 = experience.into(),
        Err(cause) => {
            notifications.post(Topic::Practice, say!("learnt-computer-plays-without", cause))
        }
    }
}
