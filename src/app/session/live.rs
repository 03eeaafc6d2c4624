//! The match itself. Only the session can reach it, and all else is given [`Shown`].

use std::sync::Arc;

use super::{Arrival, Learnt, Waker, ending::EndingScene, exercise::Strayed, prelude::*};
use crate::{
    director::{Director, Update},
    engine::matches::{Finished, LookBack, MatchStatus, OfferKind, Refusal},
    evening::Role,
};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_message::<Happened<G>>()
        .add_observer(submit::<G>)
        .add_observer(play_only_choice::<G>)
        .add_observer(rematch::<G>)
        .add_observer(replay.run_if(is_playing::<G>))
        .add_observer(clear_away::<G>)
        .add_systems(Update, follow_viewer::<G>.after(Flow::Session).before(Flow::Keeping));
}

#[derive(Resource)]
pub(super) struct LiveMatch<G: TableGame> {
    pub director: Director<G>,
    /// What the table shows instead, while the players look back.
    pub earlier: Option<LookBack<G>>,
}

#[derive(Event)]
pub struct Submit<G: TableGame> {
    pub seat: Seat,
    pub command: MatchCommand<G::Action>,
}

/// Plays the actor's action if there is just one, without showing their hand.
#[derive(Event)]
pub struct PlayOnlyChoice;

/// With colours swapped, or the next rubber.
#[derive(Event, Clone)]
pub struct Rematch;

/// A new game of the same people, from this start.
#[derive(Event)]
pub(super) struct Replay(pub String);

/// Something that everybody has seen happen.
#[derive(Message)]
pub struct Happened<G: TableGame>(pub G::Effect);

/// The match once it is over, or the record that is being read. Neither has secrets any more.
#[derive(SystemParam)]
pub struct FinishedGame<'w, G: TableGame> {
    live: Res<'w, LiveMatch<G>>,
    current: Res<'w, CurrentGame>,
}

impl<G: TableGame> FinishedGame<'_, G> {
    pub fn get(&self) -> Option<Finished<G>> {
        let game = self.live.director.game();
        match &self.current.playback {
            Some(playback) => Some(Finished::recorded(game.rules(), (*playback.record).clone())),
            None => game.finished(),
        }
    }

    pub fn record(&self) -> Option<Record> {
        let read = self.current.playback.as_ref().map(|playback| Record::clone(&playback.record));
        read.or_else(|| self.live.director.game().finished_record())
    }

    /// After how many actions the table stands, while the players review the game. A variation is
    /// no part of it.
    pub fn looked_at(&self) -> Option<usize> {
        let LiveMatch { director, earlier } = &*self.live;
        match &self.current.playback {
            Some(playback) => (playback.is_reviewed && playback.step().fork.is_none())
                .then(|| director.game().actions_played()),
            None => director.game().result().and(earlier.as_ref()).map(LookBack::actions),
        }
    }

    /// It changes whenever the game does.
    pub fn revision(&self) -> u64 {
        if self.current.playback.is_some() { 0 } else { self.live.director.revision() }
    }
}

/// The match, with all that must be kept in step with it.
#[derive(SystemParam)]
pub(super) struct Host<'w, 's, G: TableGame> {
    pub live: ResMut<'w, LiveMatch<G>>,
    pub current: ResMut<'w, CurrentGame>,
    pub session: ResMut<'w, Session>,
    pub shown: ResMut<'w, Shown<G>>,
    pub state: ResMut<'w, <G as TableGame>::State>,
    pub phones: ResMut<'w, Phones>,
    pub commands: Commands<'w, 's>,
}

impl<G: TableGame> Host<'_, '_, G> {
    pub fn submit(&mut self, seat: Seat, command: MatchCommand<G::Action>) -> Result<(), Refusal> {
        let unwatched = self
            .is_anybody_looking_away()
            .then(|| self.live.director.game().snapshot(Viewer::Room));
        match self.phones.evening_mut().filter(|_| self.current.is_of_evening) {
            Some(evening) => {
                evening.submit((Role::Screen, seat), command, &mut self.live.director)?
            }
            None => self.live.director.submit(seat, command)?,
        }
        let updates = self.live.director.take_updates();
        let is_play = |it: &Update<_>| matches!(it, Update::Command(MatchCommand::Act(_)));
        match unwatched.filter(|it| updates.iter().any(is_play) && self.has_revealed_since(it)) {
            Some(before) => self.postpone_reveal(before),
            None => self.show(updates),
        }
        Ok(())
    }

    /// With what the director has done for a phone, a clock or the computer.
    pub fn catch_up(&mut self) {
        let updates = self.live.bypass_change_detection().director.take_updates();
        let is_aside = |update: &Update<_>| {
            matches!(update, Update::Aside | Update::RematchAsked | Update::ReplayAsked(_))
        };
        // It brings the table back to the present.
        if !updates.iter().all(is_aside) && self.live.earlier.take().is_some() {
            self.jump(Arrival::Jump, false);
        }
        self.show(updates);
    }

    fn show(&mut self, updates: Vec<Update<G::Action>>) {
        for update in updates {
            self.live.set_changed();
            self.current.record.terms = self.live.director.record().terms.clone();
            match update {
                // Whoever is in turn goes on choosing or thinking.
                Update::Aside => _ = self.refresh(true),
                Update::Command(command) if self.is_jump(&command) => {
                    self.jump(Arrival::Jump, false)
                }
                Update::Command(command) => self.show_result_of(&command),
                Update::FlagFell => {
                    self.jump(Arrival::Jump, false);
                    self.end();
                }
                Update::RematchAsked => self.commands.trigger(Rematch),
                Update::ReplayAsked(start) => self.commands.trigger(Replay(start)),
            }
        }
    }

    /// Whether it has led to a position that does not follow from the one on the table.
    fn is_jump(&self, command: &MatchCommand<G::Action>) -> bool {
        use MatchCommand::*;
        match command {
            Answer(true) => self.shown.status.offer_kind == OfferKind::Undo,
            _ => matches!(command, Undo | AskToUndo | Redo | Reseat(_)),
        }
    }

    fn is_anybody_looking_away(&self) -> bool {
        let terms = &self.current.record.terms;
        terms.secrecy == Secrecy::Curtain
            && terms.people_at_screen().count() > 1
            && self.session.viewer != Viewer::Room
    }

    fn has_revealed_since(&self, before: &Snapshot<G>) -> bool {
        let now = self.live.director.game().snapshot_since(Viewer::Room, before.effects_seen);
        G::is_reveal(before, &now)
    }

    /// The match has gone on and is saved, but the table waits as the room last knew it.
    fn postpone_reveal(&mut self, before: Snapshot<G>) {
        self.session.hide_secrets(&self.current.record.terms);
        (self.session.notice, self.session.is_reveal_pending) = (None, true);
        *self.state = G::state_for(&before, Arrival::Jump);
        self.shown.snapshot = before;
        self.commands.write_message(RequestRedraw);
    }

    fn show_result_of(&mut self, command: &MatchCommand<G::Action>) {
        let before = self.refresh(true);
        G::follow(&mut self.state, &mut self.session, command, &before, &self.shown);
        if before.status.result.is_none() && self.shown.status.result.is_some() {
            self.end();
        }
    }

    fn end(&mut self) {
        (self.session.notice, self.session.is_curtain_down) = (None, false);
        self.current.ending = Some(EndingScene::LastMove);
    }

    /// To a position that play has not just led to. What the last viewer saw is hidden again.
    pub fn jump(&mut self, arrival: Arrival, shows_effects: bool) {
        self.session.hide_secrets(&self.current.record.terms);
        (self.session.notice, self.current.ending) = (None, None);
        self.refresh(shows_effects);
        *self.state = G::state_for(&self.shown, arrival);
    }

    /// Takes a new snapshot, and returns the old one.
    pub fn refresh(&mut self, shows_effects: bool) -> Snapshot<G> {
        if self.session.is_reveal_pending {
            self.session.is_reveal_pending = false;
        }
        let seen = if shows_effects { self.shown.effects_seen } else { usize::MAX };
        let (game, earlier) = (self.live.director.game(), &self.live.earlier);
        let viewer = self.session.viewer;
        let snapshot_for = |viewer, seen| match earlier {
            Some(earlier) => earlier.snapshot(viewer, seen),
            None => game.snapshot_since(viewer, seen),
        };
        let (snapshot, room) = (snapshot_for(viewer, seen), snapshot_for(Viewer::Room, usize::MAX));
        self.current.commentary = G::commentary(&room, &self.current.record);
        self.current.are_hands_on_phones &= game.terms().people_at_screen().next().is_none();
        self.current.status = MatchStatus { clocks: game.clocks(), ..snapshot.status.clone() };
        self.current.deciding = game.deciding();
        self.shown.whole_log = earlier.as_ref().map(|_| game.snapshot(viewer).log);
        if let Some(action) = game.scripted_action() {
            self.shown.advice = vec![action];
        }
        // A result of the evening stands.
        let is_free = !self.current.is_of_evening;
        self.current.may_branch = earlier.as_ref().map(|earlier| earlier.may_branch() && is_free);
        for effect in &snapshot.effects {
            self.commands.write_message(Happened::<G>(effect.clone()));
        }
        self.commands.write_message(RequestRedraw);
        std::mem::replace(&mut self.shown.snapshot, snapshot)
    }
}

/// `rules` are the record's own.
pub(super) fn set_out<G: TableGame>(
    world: &mut World,
    rules: &Arc<G>,
    record: Record,
    is_still: bool,
) {
    let experience = world.resource::<Learnt>().0.clone();
    let mut director =
        Director::new(rules, record, experience, world.resource::<Waker>().0.clone());
    if let Some(exercise) = &world.resource::<CurrentGame>().lesson {
        director = director.with_script(exercise.script());
    }
    let game = director.game();
    let snapshot = game.snapshot(world.resource::<Session>().viewer);
    let mut current = world.resource_mut::<CurrentGame>();
    (current.status, current.deciding) = (snapshot.status.clone(), game.deciding());
    current.commentary = G::commentary(&game.snapshot(Viewer::Room), &current.record);
    current.are_hands_on_phones &= game.terms().people_at_screen().next().is_none();
    let advice = Vec::from_iter(game.scripted_action());
    world.insert_resource(G::state_for(
        &snapshot,
        if is_still { Arrival::Jump } else { Arrival::Start },
    ));
    world.insert_resource(Shown { snapshot, advice, whole_log: None });
    world.insert_resource(LiveMatch { director, earlier: None });
    while is_still && world.run_system_cached(skip_ahead::<G>).unwrap_or_default() {}
}

/// Returns whether there may be more to skip.
fn skip_ahead<G: TableGame>(mut both: ParamSet<(Table<G>, Host<G>)>) -> bool {
    let (stage, actor) = (both.p0().stage(), both.p0().actor());
    let mut host = both.p1();
    match stage {
        Stage::Dealing => return host.submit(actor, MatchCommand::DrawCard).is_ok(),
        Stage::HandOver => host.session.hand_over_to(actor),
        _ => return false,
    }
    host.refresh(false);
    false
}

fn submit<G: TableGame>(request: On<Submit<G>>, mut host: If<Host<G>>) {
    let Submit { seat, command } = request.event();
    match host.submit(*seat, command.clone()) {
        Ok(()) => {}
        Err(Refusal::OffScript) => host.commands.trigger(Strayed(match command {
            MatchCommand::Act(action) => Some(action.to_string()),
            _ => None,
        })),
        Err(refusal) => {
            host.session.notice = Some(Notice::Refusal(refusal.to_text()));
            host.commands.write_message(Cue::from(Sound::Refusal));
        }
    }
}

fn play_only_choice<G: TableGame>(
    _: On<PlayOnlyChoice>,
    live: If<Res<LiveMatch<G>>>,
    table: If<Table<G>>,
    mut commands: Commands,
) {
    if let [only] = live.director.game().snapshot(Viewer::Seat(table.actor())).choices.actions[..] {
        commands.trigger(table.act(only));
    }
}

pub(super) fn reveal<G: TableGame>(mut host: Host<G>) {
    host.show_result_of(&MatchCommand::Resume);
}

fn follow_viewer<G: TableGame>(mut host: If<Host<G>>) {
    // A phone is told of its turn in this frame, and its guest then looks up.
    let (status, terms) = (&host.current.status, &host.current.record.terms);
    let is_guest_called = terms.has_phone(status.actor)
        && !matches!(status.awaiting, Awaiting::Deal | Awaiting::Report);
    if is_guest_called && status.has_secrets && host.session.viewer != Viewer::Room {
        host.session.viewer = Viewer::Room;
    }
    if host.shown.viewer != host.session.viewer {
        host.refresh(true);
    }
}

fn rematch<G: TableGame>(
    _: On<Rematch>,
    live: If<Res<LiveMatch<G>>>,
    current: If<Res<CurrentGame>>,
    mut commands: Commands,
) {
    let is_swapped = G::SWAPS_SEATS && !current.is_swapped;
    commands.queue(NewGame { is_swapped, ..NewGame::saved(live.director.game().rematch()) });
}

fn replay(start: On<Replay>, current: Res<CurrentGame>, mut commands: Commands) {
    let Ok(mut again) = current.record.starting_from(start.0.clone()) else { return };
    // A file's players are not here.
    if current.playback.is_some() {
        again.terms = Terms::of(&again.rules.usual_players());
    }
    commands.queue(NewGame::saved(again.seeded()));
}

fn clear_away<G: TableGame>(_: On<ClearTable>, mut commands: Commands) {
    commands.remove_resource::<LiveMatch<G>>();
    commands.remove_resource::<Shown<G>>();
    commands.remove_resource::<G::State>();
}

/// Tests are told what no screen is.
#[cfg(test)]
pub mod testing {
    use super::*;
    use crate::engine::{bridge, chess, matches::Match};

    pub fn truth<G: TableGame>(world: &World) -> Option<&Match<G>> {
        world.get_resource::<LiveMatch<G>>().map(|live| live.director.game())
    }

    pub fn is_thinking<G: TableGame>(world: &World) -> bool {
        world.get_resource::<LiveMatch<G>>().is_some_and(|live| live.director.is_thinking())
    }

    /// Those that lead to what is on the table.
    pub fn written_actions(world: &World) -> Vec<String> {
        fn of<G: TableGame>(world: &World) -> Option<Vec<String>> {
            let LiveMatch { director, earlier } = world.get_resource::<LiveMatch<G>>()?;
            Some(earlier.as_ref().map_or(director.game(), LookBack::game).record().actions().into())
        }
        of::<chess::Ruleset>(world).or_else(|| of::<bridge::Ruleset>(world)).unwrap_or_default()
    }

    /// For whoever is to act, and for chance too.
    pub fn force(world: &mut World, text: &str) {
        fn of<G: TableGame>(In(text): In<String>, mut host: Host<G>) {
            host.live.director.force(&text);
            host.jump(Arrival::Jump, true);
        }
        let chess = world.run_system_cached_with(of::<chess::Ruleset>, text.into());
        chess
            .or_else(|_| world.run_system_cached_with(of::<bridge::Ruleset>, text.into()))
            .unwrap();
    }
}
