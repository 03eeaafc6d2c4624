use bevy::prelude::*;

use super::Intent;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notifications>().add_observer(dismiss);
}

/// News that has nothing to do with a move, and stays until it is dismissed.
#[derive(Resource, Default)]
pub struct Notifications(pub Vec<String>);

impl Notifications {
    pub fn post(&mut self, text: String) {
        self.withdraw(&text);
        self.0.push(text);
        self.0.drain(..self.0.len().saturating_sub(3));
    }

    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|other| other != text);
    }
}

fn dismiss(intent: On<Intent>, mut notifications: ResMut<Notifications>) {
    if *intent == Intent::Dismiss {
        notifications.0.clear();
    }
}
