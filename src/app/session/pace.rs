//! What the table does by itself, each after a pause in which the players can follow it.

use super::{
    live::{self, Host, LiveMatch},
    prelude::*,
    saving::Saver,
};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let is_running = in_state(Screen::Game).and_then(not(resource_exists::<Frozen>));
    app.init_resource::<Waited>()
        .add_systems(Update, skip_ahead::<G>.in_set(Flow::Begin).run_if(is_playing::<G>))
        .add_systems(Update, wait_then_go_on::<G>.in_set(Flow::Session).run_if(is_running))
        .add_observer(proceed::<G>.run_if(in_state(Screen::Game)));
}

/// While this exists, the table does nothing by itself.
#[derive(Resource)]
pub struct Frozen;

/// A stage of the family's own has been shown for long enough.
#[derive(Event, Deref)]
pub struct GoOn(pub Stage);

/// Seconds.
#[derive(Resource, Default)]
struct Waited(f32);

/// Longer than any pause, and than any deal.
const SECONDS_SKIPPED: f32 = 10.0;

/// The keys and buttons of every device.
#[derive(SystemParam)]
pub struct Presses<'w, 's> {
    keys: Option<Res<'w, ButtonInput<KeyCode>>>,
    mouse: Option<Res<'w, ButtonInput<MouseButton>>>,
    pads: Query<'w, 's, &'static Gamepad>,
}

impl Presses<'_, '_> {
    /// The mouse's other buttons turn the camera.
    pub fn any(&self) -> bool {
        self.keys.as_ref().is_some_and(|keys| keys.get_just_pressed().next().is_some())
            || self.mouse.as_ref().is_some_and(|mouse| mouse.just_pressed(MouseButton::Left))
            || self.pads.iter().any(|pad| pad.get_just_pressed().next().is_some())
    }
}

/// Any press ends what is only being watched. It runs before the press can have begun anything.
fn skip_ahead<G: TableGame>(
    mut both: ParamSet<(Table<G>, ResMut<Throwing>)>,
    presses: Presses,
    mut waited: ResMut<Waited>,
) {
    use Stage::*;
    match both.p0().stage() {
        _ if !presses.any() || both.p0().session.is_covered => {}
        Rolling => both.p1().skip(),
        Automatic | Computer | Dealing | Interlude => waited.0 += SECONDS_SKIPPED,
        _ => {}
    }
}

fn usual_pause(stage: Stage) -> Option<f32> {
    match stage {
        Stage::Dealing => Some(0.09),
        Stage::HandOver => Some(0.7),
        Stage::Computer | Stage::Automatic => Some(0.6),
        Stage::Lost => Some(1.8),
        Stage::Forced => Some(0.0),
        _ => None,
    }
}

fn wait_then_go_on<G: TableGame>(
    table: If<Table<G>>,
    (time, saver): (Res<Time>, Res<Saver>),
    moving: Query<(), With<InMotion>>,
    live: If<Res<LiveMatch<G>>>,
    mut waited: ResMut<Waited>,
    mut commands: Commands,
) {
    let stage = table.stage();
    let Some(pause) = G::pause(&table, stage).or(usual_pause(stage)) else { return waited.0 = 0.0 };
    commands.write_message(RequestRedraw);
    // It never runs ahead of the disk, so a crash costs one step at most.
    if saver.is_busy() {
        return;
    }
    if stage == Stage::Dealing || moving.is_empty() {
        waited.0 += time.delta_secs();
    }
    if waited.0 < pause || (stage == Stage::Computer && live.director.is_thinking()) {
        return;
    }
    let steps = if stage == Stage::Dealing { (waited.0 / pause) as usize } else { 1 };
    (0..steps).for_each(|_| commands.run_system_cached_with(go_on::<G>, stage));
    waited.0 = 0.0;
}

fn proceed<G: TableGame>(control: On<Control>, table: If<Table<G>>, mut commands: Commands) {
    use Stage::*;
    let stage = table.stage();
    let may_hurry = matches!(stage, Throw | TurnUp | Curtain | Reveal | Lost | Review | Interlude);
    if *control == Control::Proceed && may_hurry {
        commands.run_system_cached_with(go_on::<G>, stage);
    }
}

fn go_on<G: TableGame>(In(stage): In<Stage>, table: Table<G>, mut commands: Commands) {
    let seat = table.actor();
    let terms = &table.current.record.terms;
    let has_curtain = terms.secrecy == Secrecy::Curtain
        || (terms.secrecy == Secrecy::Solitaire && terms.has_phones());
    let mut change = |edit: fn(&mut Session, Seat)| {
        commands.queue(move |world: &mut World| edit(&mut world.resource_mut(), seat))
    };
    match stage {
        _ if stage != table.stage() => {}
        Stage::HandOver if !table.current.is_at_screen(seat) || !table.game.status.is_private => {
            change(|session, _| session.viewer = Viewer::Room)
        }
        Stage::HandOver if has_curtain => change(Session::lower_curtain_for),
        Stage::HandOver | Stage::Curtain => change(Session::hand_over_to),
        Stage::Dealing | Stage::Automatic | Stage::Computer => {
            commands.run_system_cached(advance::<G>)
        }
        Stage::TurnUp => commands.trigger(table.submit(MatchCommand::DrawCard)),
        Stage::Throw => commands.trigger(table.submit(MatchCommand::Throw(None))),
        Stage::Reveal => commands.run_system_cached(live::reveal::<G>),
        _ => commands.trigger(GoOn(stage)),
    }
}

fn advance<G: TableGame>(mut host: Host<G>) {
    host.live.bypass_change_detection().director.advance();
    host.catch_up();
}
