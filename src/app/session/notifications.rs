use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notifications>().add_observer(dismiss);
}

/// News that has nothing to do with a move, and stays until it is dismissed.
#[derive(Resource, Default, Deref)]
pub struct Notifications(Vec<(Topic, Text)>);

/// Each has its latest news only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Autosave,
    Settings,
    Variants,
    /// What the player has asked to open, save or copy.
    Files,
    NewGamepad,
    SeatClaim,
    Phones,
    Evening,
    Practice,
    Players,
    Puzzles,
}

impl Notifications {
    pub fn post(&mut self, topic: Topic, text: impl ToText) {
        self.withdraw(topic);
        self.0.push((topic, text.to_text()));
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.0.retain(|(other, _)| *other != topic);
    }
}

fn dismiss(control: On<Control>, mut notifications: ResMut<Notifications>) {
    if *control == Control::Cancel {
        notifications.0.clear();
    }
}
