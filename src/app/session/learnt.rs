//! What the computer has learnt, with what it has practised on this machine.

use std::sync::Arc;

use super::prelude::*;
use crate::engine::computer::Experience;

pub(super) fn plugin(app: &mut App) {
    // At once, since a game may be set out before the first frame.
    app.init_resource::<Learnt>();
    if app.world().contains_resource::<UserDirs>() {
        app.world_mut().run_system_cached(load).expect("the notifications come first");
    }
}

#[derive(Resource, Default, Deref)]
pub struct Learnt(pub Arc<Experience>);

fn load(dirs: Res<UserDirs>, mut learnt: ResMut<Learnt>, mut notifications: ResMut<Notifications>) {
    match Experience::load(&dirs.experience()) {
        Ok(experience) => learnt.0 = experience.into(),
        Err(cause) => {
            notifications.post(Topic::Practice, say!("notice-experience-unreadable", cause))
        }
    }
}
