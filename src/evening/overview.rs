//! The evening as the window and the phones both show it: the standings, the next game, and every
//! choice that the viewer may make.

use super::{
    Evening, GuestId, Request, Role,
    pairing::Sides,
    plan::{Format, Help, LENGTHS, Plan, Sharing},
    request::Edit,
    standings::Score,
};
use crate::{
    drawings::sprites::Sprite,
    engine::{
        game::{Player, Seat},
        storage::{Pace, Record},
        variants::Handicap,
    },
    language::{Message, Text, ToText},
};

const TEAMS: [Message; 2] = [say!("team-lions"), say!("team-eagles")];

#[derive(Default)]
pub struct Overview {
    pub headline: Text,
    /// Who plays, and how long there is left.
    pub prompt: Text,
    /// What the next game is about, or the best moments once the evening is over.
    pub notes: Vec<Text>,
    /// The leader first.
    pub standings: Vec<Row>,
    /// The games that may come next. A guest votes, and the screen chooses.
    pub proposals: Vec<Choice>,
    pub settings: Vec<Setting>,
    pub buttons: Vec<Choice>,
}

pub struct Row {
    pub guest: GuestId,
    pub name: Text,
    pub emblem: Sprite,
    pub points: u32,
    pub detail: Text,
    pub is_viewer: bool,
    pub settings: Vec<Setting>,
    pub buttons: Vec<Choice>,
}

/// One of its options is down.
pub struct Setting {
    pub title: Text,
    pub options: Vec<Choice>,
    /// Whether they are no and yes.
    pub is_switch: bool,
}

#[derive(Clone)]
pub struct Choice {
    pub label: Text,
    pub request: Request,
    pub picture: Option<Sprite>,
    /// Beside its label, and less important.
    pub note: Text,
    /// To be agreed to before it acts.
    pub confirmation: Option<Text>,
    pub is_down: bool,
    pub is_main: bool,
}

impl Choice {
    pub(super) fn new(label: impl ToText, request: Request) -> Self {
        let (picture, note, confirmation, is_down, is_main) = Default::default();
        Self { label: label.to_text(), request, picture, note, confirmation, is_down, is_main }
    }

    fn confirmed_by(self, question: impl ToText) -> Self {
        Self { confirmation: Some(question.to_text()), ..self }
    }
}

impl Setting {
    fn new<T: PartialEq>(
        title: Message,
        now: T,
        options: impl IntoIterator<Item = (T, impl ToText)>,
        request: impl Fn(T) -> Request,
    ) -> Self {
        let choice =
            |(value, label)| Choice { is_down: value == now, ..Choice::new(label, request(value)) };
        Self {
            title: title.into(),
            options: options.into_iter().map(choice).collect(),
            is_switch: false,
        }
    }

    fn switch(title: Message, now: bool, request: impl Fn(bool) -> Request) -> Self {
        let options = [(false, say!("setting-no")), (true, say!("setting-yes"))];
        Self { is_switch: true, ..Self::new(title, now, options, request) }
    }
}

impl Evening {
    pub fn overview(&self, role: Role) -> Overview {
        let standings = self.standings().into_iter().map(|(id, score)| self.row(role, id, score));
        let standings = standings.collect();
        if self.is_over {
            let headline = match &self.winners()[..] {
                [] => say!("evening-is-over").into(),
                all => say!("evening-winners", players = self.names(all), count = all.len()),
            };
            let prompt = say!("evening-games-played", count = self.rounds.len());
            return Overview {
                headline,
                prompt,
                notes: self.best_moments(),
                standings,
                ..Overview::default()
            };
        }
        let (headline, prompt, notes) = self.wording();
        Overview {
            headline,
            prompt,
            notes,
            standings,
            proposals: self.proposal_choices(role),
            settings: self.allowed(role, self.settings()),
            buttons: self.buttons(role),
        }
    }

    /// The game that is being played or comes next, before its first move.
    pub fn game_in_view(&self) -> Option<&Record> {
        let playing = self.round().filter(|_| self.is_playing());
        Some(&playing.map_or(self.next_game(), |round| self.game(&round.game))?.blank)
    }

    fn wording(&self) -> (Text, Text, Vec<Text>) {
        let time = match self.minutes_left() {
            0 => say!("evening-time-is-up").into(),
            minutes => say!("evening-minutes-left", minutes),
        };
        let playing = self.round().filter(|_| self.is_playing());
        let game = self.game_in_view();
        let sides =
            playing.map(|it| it.sides.clone()).or_else(|| self.next_sides(game?.terms.seats.len()));
        let Some((game, sides)) = game.zip(sides) else {
            return match self.present().next() {
                None => {
                    (say!("evening-title").into(), say!("evening-nobody-yet").into(), Vec::new())
                }
                Some(_) => (say!("evening-all-played").into(), time, Vec::new()),
            };
        };
        let (variant, title) = (&game.variant, game.variant.title());
        let headline = match playing {
            Some(_) => say!("evening-now", game = title),
            None => say!("evening-next", game = title),
        };
        let handicap =
            self.handicap(&sides).filter(|_| playing.is_none()).map(|Handicap { side, steps }| {
                say!("evening-handicap", players = self.side_name(&sides[side as Seat]), steps)
            });
        let prompt =
            Text::join(" ", [self.pairing(&sides).as_sentence(), handicap.to_text(), time]);
        (headline, prompt, vec![variant.description()])
    }

    /// Like "Ann against Ben", or at bridge "Ann and Cy against Ben and Di".
    fn pairing(&self, sides: &Sides) -> Text {
        let [first, second] = [0, 1].map(|side| {
            let seats = sides.iter().take(4).skip(side).step_by(2);
            self.side_name(&Vec::from_iter(seats.flatten().copied()))
        });
        say!("evening-pairing", first, second)
    }

    fn side_name(&self, side: &[GuestId]) -> Text {
        match side.len() {
            0 => say!("evening-the-computer").into(),
            1..=4 => self.names(side),
            _ => self.seat_name(side).into(),
        }
    }

    fn row(&self, role: Role, id: GuestId, score: Score) -> Row {
        let (guest, edit) = (&self.guests[id], |edit| Request::Edit(id, edit));
        let has_teams = self.plan.format == Format::Teams;
        let is_out = self.plan.format == Format::Knockout && !self.survivors().contains(&id);
        let details = [
            has_teams.then(|| TEAMS[guest.team].into()),
            (score.played > 0)
                .then(|| say!("standing-won", won = score.won, played = score.played)),
            (score.guessed > 0).then(|| say!("standing-guessed", points = score.guessed)),
            (guest.handicap > 0).then(|| say!("standing-helped", steps = guest.handicap)),
            is_out.then(|| say!("standing-out").into()),
            guest.wants_to_play.then(|| say!("standing-wants-to-play").into()),
            (!guest.has_phone).then(|| say!("standing-at-screen").into()),
            self.is_away(id).then(|| say!("standing-away").into()),
        ];
        let steps = (0..=Handicap::MOST_STEPS).map(|steps| (steps, say!("handicap-steps", steps)));
        let mut settings = vec![
            Setting::new(say!("handicap-title"), guest.handicap, steps, |it| {
                edit(Edit::Handicap(it))
            }),
            Setting::switch(say!("setting-plays-next"), guest.wants_to_play, |it| {
                edit(Edit::WantsToPlay(it))
            }),
            Setting::switch(say!("setting-chances"), guest.agrees_to_chances, |it| {
                edit(Edit::AgreesToChances(it))
            }),
        ];
        let teams = TEAMS.into_iter().enumerate();
        settings.extend(has_teams.then(|| {
            Setting::new(say!("setting-team"), guest.team, teams, |it| edit(Edit::Team(it)))
        }));
        let remove = Choice::new(say!("evening-remove"), edit(Edit::Remove))
            .confirmed_by(say!("evening-confirm-remove", player = guest.name));
        Row {
            guest: id,
            name: guest.name.to_text(),
            emblem: Sprite::emblem(guest.emblem),
            points: score.points,
            detail: Text::join(" · ", details),
            is_viewer: role == Role::Guest(id),
            settings: self.allowed(role, settings),
            buttons: Vec::from_iter(self.may_ask(role, &remove.request).then_some(remove)),
        }
    }

    fn proposal_choices(&self, role: Role) -> Vec<Choice> {
        let next = self.next_game().map(|game| game.id());
        let choice = |id: &String| {
            let game = self.game(id)?;
            let (request, is_down) = match role {
                Role::Guest(own) => {
                    (Request::Vote(id.clone()), self.guests[own].vote.as_ref() == Some(id))
                }
                Role::Screen => (Request::Choose(Some(id.clone())), next == Some(id)),
                Role::Watcher => return None,
            };
            let note =
                say!("evening-proposal-note", minutes = game.minutes, votes = self.votes_for(id));
            Some(Choice { note, is_down, ..Choice::new(game.blank.variant.title(), request) })
        };
        self.proposals.iter().filter_map(choice).collect()
    }

    fn settings(&self) -> Vec<Setting> {
        let (plan, pace, with) = (self.plan, self.plan.pace, Request::Plan);
        let games = self
            .live
            .games
            .iter()
            .map(|game| (Some(game.id().to_owned()), game.blank.variant.title()));
        let games = [(None, say!("setting-most-votes").into())].into_iter().chain(games);
        let lengths = LENGTHS.map(|minutes| (minutes, say!("minutes-short", minutes)));
        let levels =
            Player::ALL.into_iter().filter(|it| it.level().is_some()).map(|it| (it, it.name()));
        let sharing =
            Setting::new(say!("setting-sharing"), plan.sharing, Sharing::ALL, |sharing| {
                with(Plan { sharing, ..plan })
            });
        let mut settings = vec![
            Setting::new(say!("setting-next-game"), self.chosen.clone(), games, Request::Choose),
            Setting::new(say!("setting-format"), plan.format, Format::ALL, |format| {
                with(Plan { format, ..plan })
            }),
        ];
        settings.extend(plan.format.has_teams().then_some(sharing));
        settings.extend([
            Setting::new(say!("setting-length"), plan.minutes, lengths, |minutes| {
                with(Plan { minutes, ..plan })
            }),
            Setting::new(say!("setting-computer"), plan.computer, levels, |computer| {
                with(Plan { computer, ..plan })
            }),
            Setting::new(say!("setting-help"), plan.help, Help::ALL, |help| {
                with(Plan { help, ..plan })
            }),
            Setting::switch(
                say!("setting-moves-handicaps"),
                plan.moves_handicaps,
                |moves_handicaps| with(Plan { moves_handicaps, ..plan }),
            ),
            Setting::switch(say!("pace-throws-dice"), pace.throws_dice, |throws_dice| {
                with(Plan { pace: Pace { throws_dice, ..pace }, ..plan })
            }),
            Setting::switch(
                say!("pace-plays-forced-moves"),
                pace.plays_forced_moves,
                |plays_forced_moves| {
                    with(Plan { pace: Pace { plays_forced_moves, ..pace }, ..plan })
                },
            ),
            Setting::switch(say!("setting-door"), self.is_door_open, Request::Door),
        ]);
        settings
    }

    fn allowed(&self, role: Role, mut settings: Vec<Setting>) -> Vec<Setting> {
        settings.retain(|it| it.options.first().is_some_and(|it| self.may_ask(role, &it.request)));
        settings
    }

    /// The one press that leads on from a game that is over: the next game, or the end.
    pub fn way_on(&self, role: Role) -> Option<Choice> {
        self.buttons(role).into_iter().find(|button| button.is_main)
    }

    fn buttons(&self, role: Role) -> Vec<Choice> {
        let games = self.rounds.len();
        let end = Choice::new(say!("evening-end"), Request::End);
        let may_begin =
            self.next_game().is_some_and(|game| self.next_sides(game.seats()).is_some());
        let is_done =
            games > 0 && (self.minutes_left() == 0 || self.games_to_come() == 0 || !may_begin);
        let first = if self.is_playing() {
            let abandon = Choice::new(say!("evening-abandon"), Request::Abandon(games - 1));
            Some(abandon.confirmed_by(say!("evening-confirm-abandon")))
        } else {
            let label = if games == 0 { say!("evening-begin") } else { say!("evening-begin-next") };
            may_begin
                .then(|| Choice { is_main: !is_done, ..Choice::new(label, Request::Begin(games)) })
        };
        let end = match is_done && !self.is_playing() {
            true => Choice { is_main: true, ..end },
            false => end.confirmed_by(say!("evening-confirm-end")),
        };
        let buttons = (self.present().next().is_some().then_some(end)).into_iter().chain(first);
        buttons.filter(|button| self.may_ask(role, &button.request)).collect()
    }
}
