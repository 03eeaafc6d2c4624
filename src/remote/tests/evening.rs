//! An evening as its guests' phones have it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use rand::seq::IndexedRandom;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Autosave, Guests, Host, Phone, every_game::redeal};
use crate::{
    director::Director,
    engine::{
        game::{GameRng, Purpose, Seed},
        matches::Viewer,
        storage::{Folders, Record},
        variants::{Catalogue, Rules, for_family},
    },
    remote::{EveningOptions, OpenedEvening, PhoneLayout, open_evening, testing::get},
};

fn open(game: &str, folders: Option<&Folders>) -> OpenedEvening {
    let options = EveningOptions {
        catalogue: &Catalogue::built_in(),
        folders,
        address: "127.0.0.1:0".parse().ok(),
        named_games: vec![game.into()],
        has_screen: false,
        is_afresh: false,
    };
    open_evening(options).unwrap()
}

/// Runs an evening while `play` does, which gets the door's link.
fn hosting<T>(game: &str, folders: &Folders, play: impl FnOnce(&str) -> T + Send) -> T
where
    T: Send,
{
    let OpenedEvening { guests, file, game, .. } = open(game, Some(folders));
    let (door, stop) = (guests.invitation_to_evening().unwrap().link, AtomicBool::new(false));
    let ((record, slot), host_thread) = (game.unzip(), thread::current());
    let place = file.map(|file| (folders.clone(), file));
    let autosave = Autosave::new(place, slot.unwrap_or_default().into(), drop);
    thread::scope(|scope| {
        let player = scope.spawn(|| {
            let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(&door)));
            stop.store(true, Relaxed);
            host_thread.unpark();
            played
        });
        Host { guests, autosave, experience: Arc::default(), stop: &stop }.run(record);
        player.join().unwrap().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// The command of the option with this label, anywhere in a snapshot.
pub fn labelled(snapshot: &Value, label: &str) -> Option<Value> {
    let own = (snapshot["label"] == label).then(|| snapshot["command"].clone());
    let inner = snapshot.as_array().into_iter().flatten();
    let inner = inner.chain(snapshot.as_object().into_iter().flat_map(|object| object.values()));
    own.filter(|command| !command.is_null())
        .or_else(|| inner.into_iter().find_map(|it| labelled(it, label)))
}

fn press(phone: &mut Phone, label: &str) {
    let command = labelled(phone.catch_up().now(), label).unwrap_or_else(|| panic!("no {label}"));
    phone.command(command).unwrap();
}

#[test]
fn guests_keep_their_links_their_seats_and_their_points_through_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    let (door, links) = hosting("chess", &folders, |door| {
        let links = ["Ann", "Ben", "Cy"].map(|name| Phone::knock(door, name).unwrap());
        let [mut ann, mut ben, mut cy] = links.each_ref().map(|link| Phone::join(link));
        press(&mut ann, "Begin");
        ben.act("resign");
        press(&mut cy, "Next game");
        cy.act("e2e4");
        (door.to_owned(), links)
    });
    hosting("chess", &folders, |same_door| {
        assert_eq!(same_door, door);
        let [mut ann, ben, _] = links.each_ref().map(|link| Phone::join(link));
        assert_eq!(ben.now()["overview"]["standings"][0]["points"], 10);
        assert_eq!(ben.now()["page"]["commentary"], "Cy moves the pawn to e4.");
        ann.act("e7e5");
    });
    let saved =
        folders.stored().into_iter().map(|game| std::fs::read_to_string(game.path).unwrap());
    let key = links[0].rsplit('/').next().unwrap();
    assert!(saved.into_iter().all(|text| !text.contains(key)));
}

#[test]
fn the_door_shows_no_game_and_can_be_closed_and_a_removed_guest_loses_the_link() {
    let home = tempfile::tempdir().unwrap();
    hosting("cards-hand", &Folders::within(home.path()), |door| {
        let links = ["Ann", "Ben"].map(|name| Phone::knock(door, name).unwrap());
        let mut ann = Phone::join(&links[0]);
        press(&mut ann, "Begin");
        let mut stranger = Phone::join(door);
        assert_eq!((&stranger.now()["board"], stranger.list("hand").len()), (&Value::Null, 0));
        assert!(stranger.say(r#"{"seq": 1, "evening": "end"}"#).is_err());
        assert_eq!(Phone::join(&Phone::knock(door, "Late").unwrap()).list("hand"), [""; 0]);

        ann.command(json!({ "evening": { "edit": [1, "remove"] } })).unwrap();
        assert!(get(&links[1], "").starts_with("HTTP/1.1 404"));
        ann.command(json!({ "evening": { "door": false } })).unwrap();
        assert!(
            Phone::knock(door, "Later").is_err_and(|why| why.starts_with("The door is closed"))
        );
    });
}

#[test]
fn a_team_mates_vote_puts_no_command_out_of_date_but_a_move_does() {
    let home = tempfile::tempdir().unwrap();
    hosting("chess", &Folders::within(home.path()), |door| {
        let join = |name| Phone::join(&Phone::knock(door, name).unwrap());
        let [mut ann, mut ben, mut cy] = ["Ann", "Ben", "Cy"].map(join);
        ["Two teams", "By vote", "Begin"].into_iter().for_each(|label| press(&mut ann, label));
        let vote = json!({ "seq": cy.catch_up().now()["seq"], "act": "e2e4" }).to_string();
        ann.act("e2e4");
        cy.socket.send(vote.as_str().into()).unwrap();
        ben.wait_until(|now| now["actions"] != json!([])).act("e7e5");
        assert!(cy.catch_up().say(&vote).is_err());
    });
}

/// An evening with no thread and no socket, so that every snapshot is seen.
struct Room<'a, G: PhoneLayout> {
    guests: Guests,
    director: Director<G>,
    /// By client.
    heard: Vec<Vec<Value>>,
    rng: &'a mut GameRng,
}

/// Two teams of two, or at bridge of four, and one guest who came late and looks on.
fn gather(id: &str, sharing: &str) -> (Guests, Record) {
    let mut guests = open(id, None).guests;
    let admit = |guests: &mut Guests, name| {
        guests.admit(&json!({ "seq": 0, "name": name }).to_string()).unwrap()
    };
    let players = if Catalogue::built_in().variant(id).unwrap().is_bridge() { 8 } else { 4 };
    (0..players).for_each(|number| _ = admit(&mut guests, format!("Guest {number}")));
    for label in ["Two teams", sharing, "Begin"] {
        guests.publish_between_games();
        let mut command = labelled(&guests.clients[0].snapshot(), label).unwrap();
        command["seq"] = 0.into();
        guests.clients[0].read(&command.to_string(), guests.evening.as_mut()).unwrap();
    }
    let record = guests.evening.as_mut().unwrap().take_next_game().unwrap().with_seed(Seed(7));
    admit(&mut guests, "Late".into());
    guests.begin(&record, false);
    (guests, record)
}

impl<G: PhoneLayout> Room<'_, G> {
    fn publish(&mut self) {
        while self.director.advance() || self.guests.advance(&mut self.director) {}
        self.guests.publish(&self.director);
        self.heard.resize(self.guests.clients.len(), Vec::new());
        for (heard, client) in self.heard.iter_mut().zip(&self.guests.clients) {
            heard.extend(Some(client.snapshot()).filter(|now| heard.last() != Some(now)));
        }
    }

    fn say(&mut self, client: usize, mut command: Value) {
        let Guests { clients, evening, .. } = &mut self.guests;
        command["seq"] = clients[client].seq.into();
        clients[client].obey(&command.to_string(), &mut self.director, evening.as_mut()).unwrap();
        self.publish();
    }

    fn actions(&self, client: usize) -> Vec<String> {
        serde_json::from_value(self.heard[client].last().unwrap()["actions"].clone()).unwrap()
    }

    /// Plays these actions, or else any. A vote begins with the last action that the hand allows.
    fn play(&mut self, mut script: Option<Vec<String>>, is_vote: bool) -> Vec<String> {
        self.publish();
        let (onlooker, mut played) = (self.heard.len() - 1, Vec::new());
        while played.len() < 10 {
            let guess =
                self.heard[onlooker].last().unwrap()["aside"]["guesses"][0]["command"].clone();
            guess.is_object().then(|| self.say(onlooker, guess));
            let Some(first) = (0..onlooker).find(|&client| !self.actions(client).is_empty()) else {
                break;
            };
            let any = self.actions(first).choose(self.rng).unwrap().clone();
            let action = script.as_mut().map_or(any, |script| script.remove(0));
            let able =
                Vec::from_iter((0..onlooker).filter(|&it| self.actions(it).contains(&action)));
            if is_vote {
                let other = self.actions(able[0]).pop();
                self.say(able[0], json!({ "act": other }));
            }
            for &client in &able[..if is_vote { 2 } else { 1 }] {
                self.say(client, json!({ "act": action }));
            }
            played.push(action);
        }
        played
    }
}

#[test]
fn nothing_that_a_team_or_the_audience_is_sent_changes_when_unseen_cards_are_redealt() {
    let games = [
        ("cards-hand", "In turn"),
        ("cards-hand", "By vote"),
        ("cards-hand", "By colours"),
        ("cards-twice", "By colours"),
        ("bridge", "By vote"),
    ];
    games.par_iter().for_each(|&(id, sharing)| {
        let rng = &mut Seed(1).stream(Purpose::Player, 0);
        let run = |chance: Vec<String>, script, rng: &mut GameRng| {
            let (guests, record) = gather(id, sharing);
            for_family!(Rules, record.rules.clone(), rules => {
                let director = Director::new(&rules, record.with_chance(chance), Arc::default(), Arc::new(|| {}));
                let mut room = Room { guests, director, heard: Vec::new(), rng };
                let script = room.play(script, sharing == "By vote");
                (script, room.heard, room.director.game().record().clone())
            })
        };
        let (script, heard, played) = run(Vec::new(), None, rng);
        let onlooker = heard.len() - 1;
        assert!(heard[onlooker].iter().any(|it| it["page"]["commentary"] != ""), "{id}");
        let seated = [(1, Viewer::Seat(1)), (onlooker, Viewer::Room)];
        for (client, viewer) in seated {
            let redealt = |_| for_family!(Rules, &played.rules, rules => redeal(rules, &played, viewer, rng));
            let chance = (0..3000).find_map(redealt).unwrap();
            let (_, again, other) = run(chance, Some(script.clone()), rng);
            assert_ne!(other.actions(), played.actions(), "{id}");
            assert!(again[client] == heard[client], "{id}, {sharing}: {viewer:?} was sent something else");
        }
    });
}
