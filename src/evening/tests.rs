use std::sync::Arc;

use itertools::Itertools;

use super::{
    plan::{Format, Help, Sharing},
    request::Edit,
    *,
};
use crate::{
    director::Director,
    drawings::reactions::Reaction,
    engine::{
        chess::Ruleset,
        game::Player,
        matches::{MatchCommand, Refusal, Viewer},
    },
    language::ToText,
    presenter::{PollId, PollKind},
};

const NAMES: [&str; 6] = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"];
const ANN: Role = Role::Guest(0);

/// The first guest organises it.
fn evening(games: &[&str], guests: usize, format: Format, sharing: Sharing) -> Evening {
    let evening = Evening::new(games.iter().map(|&id| id.into()).collect());
    let mut evening = evening.opened(&Catalogue::built_in(), false).unwrap();
    NAMES[..guests].iter().for_each(|name| _ = evening.join(name, None, true).unwrap());
    evening.obey(ANN, Request::Plan(Plan { format, sharing, ..Plan::default() })).unwrap();
    evening
}

struct Table {
    evening: Evening,
    director: Director<Ruleset>,
}

impl Table {
    fn begin(mut evening: Evening) -> Self {
        evening.obey(ANN, Request::Begin(evening.rounds.len())).unwrap();
        let record = evening.take_next_game().unwrap();
        let rules = record.rules.chess().unwrap().clone();
        let director = Director::new(&rules, record, Arc::default(), Arc::new(|| {}));
        evening.follow_anew();
        let mut table = Self { evening, director };
        table.follow();
        table
    }

    fn of_teams(game: &str, guests: usize, sharing: Sharing) -> Self {
        Self::begin(evening(&[game], guests, Format::Teams, sharing))
    }

    fn follow(&mut self) {
        while self.evening.follow(&mut self.director) {}
    }

    fn submit(
        &mut self,
        id: GuestId,
        command: MatchCommand<crate::engine::chess::Action>,
    ) -> Result<(), Refusal> {
        let seat = self.evening.part_of(id).seat.unwrap();
        self.evening.submit((Role::Guest(id), seat), command, &mut self.director)?;
        self.follow();
        Ok(())
    }

    fn act(&mut self, id: GuestId, action: &str) -> Result<(), Refusal> {
        self.submit(id, MatchCommand::Act(action.parse().unwrap()))
    }

    fn force(&mut self, actions: &str) {
        for action in actions.split(' ') {
            self.director.force(action);
            self.follow();
        }
    }

    fn played(&self) -> String {
        self.director.game().record().actions().join(" ")
    }

    fn players(&self) -> String {
        self.director.record().terms.seats.iter().map(|seat| &seat.name).join(" v ")
    }
}

/// Plays so many games, of which the guest who came later loses each. Returns who played them.
fn play_out(mut evening: Evening, games: usize) -> (Vec<String>, Evening) {
    let mut pairings = Vec::new();
    for _ in 0..games {
        let mut table = Table::begin(evening);
        let loser = *table.evening.rounds.last().unwrap().sides.iter().flatten().max().unwrap();
        table.submit(loser, MatchCommand::Resign).unwrap();
        pairings.push(table.players());
        evening = table.evening;
    }
    (pairings, evening)
}

fn of_chess(guests: usize, format: Format) -> Evening {
    evening(&["chess"], guests, format, Sharing::InTurn)
}

fn points(evening: &Evening) -> String {
    let rows = evening.overview(Role::Watcher).standings;
    rows.iter().map(|row| format!("{} {}", row.name.english(), row.points)).join(", ")
}

#[test]
fn the_winner_stays_on_and_whoever_asks_plays_next() {
    let (pairings, mut evening) = play_out(of_chess(4, Format::WinnerStays), 2);
    assert_eq!(pairings, ["Ann v Ben", "Cy v Ann"]);
    evening.obey(Role::Guest(1), Request::Edit(1, Edit::WantsToPlay(true))).unwrap();
    let (pairings, evening) = play_out(evening, 2);
    assert_eq!(pairings, ["Ben v Ann", "Di v Ann"]);
    assert_eq!(points(&evening), "Ann 40, Ben 6, Cy 3, Di 3");
}

#[test]
fn everybody_plays_everybody_once_and_then_the_way_on_is_the_end() {
    let (pairings, evening) = play_out(of_chess(5, Format::RoundRobin), 10);
    assert!(pairings.iter().map(|it| it.split(" v ").sorted().join(" ")).all_unique());
    assert_eq!(evening.way_on(ANN).unwrap().request, Request::End);
}

#[test]
fn a_knockout_of_five_takes_four_games_and_its_champion_wins_the_evening() {
    let (pairings, mut evening) = play_out(of_chess(5, Format::Knockout), 4);
    assert_eq!(pairings[..2], ["Ann v Ben", "Cy v Di"]);
    assert!(evening.obey(ANN, Request::Begin(4)).is_err());
    evening.obey(ANN, Request::End).unwrap();
    assert_eq!(evening.overview(ANN).headline, "Ann wins the evening");
}

#[test]
fn at_bridge_partners_go_round_and_a_team_never_shares_both_hands() {
    let mut evening = evening(&["bridge"], 4, Format::WinnerStays, Sharing::InTurn);
    let mut partners_of_ann = Vec::new();
    for number in 0..3 {
        evening.obey(ANN, Request::Begin(number)).unwrap();
        let round = evening.rounds.last_mut().unwrap();
        partners_of_ann.extend(round.sides[round.seat_of(0).unwrap() ^ 2].clone());
        round.winners = Some(vec![0, 2]);
    }
    assert_eq!(Vec::from_iter(partners_of_ann.into_iter().sorted()), [1, 2, 3]);

    let teams = self::evening(&["bridge"], 5, Format::Teams, Sharing::InTurn);
    assert_eq!(teams.next_sides(4).unwrap(), [vec![0, 4], vec![1], vec![2], vec![3]]);
}

#[test]
fn proposals_suit_the_number_and_the_time_and_the_votes_decide() {
    let mut evening = evening(&[], 6, Format::RoundRobin, Sharing::InTurn);
    let proposed = |evening: &Evening| {
        let games = evening.proposals.iter().map(|id| evening.game(id).unwrap());
        Vec::from_iter(games.map(|game| (game.seats(), game.minutes)))
    };
    // Fifteen games are to fit into an hour.
    assert!(proposed(&evening).iter().all(|&(seats, minutes)| seats == 2 && minutes <= 10));
    let last = evening.proposals[2].clone();
    evening.obey(Role::Guest(3), Request::Vote(last.clone())).unwrap();
    assert_eq!(evening.next_game().unwrap().id(), last);
    evening.obey(ANN, Request::Choose(Some("bridge".into()))).unwrap();
    assert_eq!(evening.next_game().unwrap().id(), "bridge");
    assert!(evening.obey(Role::Guest(3), Request::Vote("no such game".into())).is_err());
}

#[test]
fn only_the_organiser_keeps_the_door_and_the_guests_are_limited() {
    let mut evening = of_chess(2, Format::WinnerStays);
    for request in
        [Request::Door(false), Request::Edit(0, Edit::Remove), Request::End, Request::Begin(0)]
    {
        assert!(evening.obey(Role::Guest(1), request.clone()).is_err());
        assert!(evening.obey(Role::Watcher, request).is_err());
    }
    assert!(evening.obey(ANN, Request::Edit(9, Edit::Remove)).is_err());
    assert!(evening.join(" \n", None, true).is_err());
    let second = evening.join("Ann", None, true).unwrap();
    assert_eq!(evening.name(second), "Ann 2");
    evening.obey(ANN, Request::Door(false)).unwrap();
    assert_eq!(
        evening.join("Late", None, true).unwrap_err(),
        "The door is closed. Ask the host to open it."
    );
    evening.obey(ANN, Request::Door(true)).unwrap();
    let joined = (0..60).filter(|_| evening.join("Guest", None, true).is_ok()).count();
    assert_eq!(3 + joined, guests::MOST_GUESTS);
}

#[test]
fn a_second_press_begins_no_second_game() {
    let mut table = Table::begin(of_chess(2, Format::WinnerStays));
    table.submit(1, MatchCommand::Resign).unwrap();
    assert!(table.evening.obey(ANN, Request::Begin(0)).is_err());
    table.evening.obey(Role::Guest(1), Request::Begin(1)).unwrap();
    assert!(table.evening.obey(ANN, Request::Begin(1)).is_err());
}

#[test]
fn nobody_has_a_seat_between_the_beginning_of_a_round_and_its_game() {
    let mut table = Table::of_teams("cards-hand", 4, Sharing::InTurn);
    for request in [Request::Abandon(0), Request::Begin(0)] {
        table.evening.obey(ANN, request).unwrap();
    }
    let seats = |evening: &Evening| [0, 1].map(|id| evening.part_of(id).seat);
    assert_eq!(seats(&table.evening), [None; 2]);
    table.evening.take_next_game().unwrap();
    assert_eq!(seats(&table.evening), [None; 2]);
    table.evening.follow_anew();
    assert_eq!(seats(&table.evening), [Some(0), Some(1)]);
}

#[test]
fn a_team_in_turn_moves_one_after_another_and_skips_who_is_away() {
    let mut table = Table::of_teams("chess", 5, Sharing::InTurn);
    assert_eq!(table.players(), "Ann & Co. v Ben & Co.");
    assert_eq!(table.act(2, "e2e4"), Err(Refusal::TeamMatesMove));
    for (id, action) in [(0, "e2e4"), (1, "e7e5"), (2, "g1f3"), (3, "b8c6")] {
        table.act(id, action).unwrap();
    }
    assert_eq!(table.evening.aside(Role::Watcher).prompt, "The move is for Ed.");
    table.evening.set_connected(4, false);
    table.evening.pass_time(9.0);
    table.follow();
    assert_eq!(table.act(0, "f1b5"), Err(Refusal::TeamMatesMove));
    table.evening.pass_time(1.0);
    table.follow();
    table.act(0, "f1b5").unwrap();
}

#[test]
fn the_most_chosen_move_is_played_when_all_have_voted_or_the_time_is_up() {
    let mut table = Table::of_teams("chess", 6, Sharing::ByVote);
    table.act(0, "d2d4").unwrap();
    table.act(2, "a2a3").unwrap();
    table.act(2, "e2e4").unwrap();
    assert!(table.act(4, "e2e5").is_err());
    let arrows = |table: &Table, role| table.evening.aside(role).arrows.len();
    let viewers = [Role::Guest(4), Role::Guest(1), Role::Watcher, Role::Screen];
    assert_eq!(viewers.map(|role| arrows(&table, role)), [2, 0, 0, 0]);
    table.act(4, "e2e4").unwrap();
    assert_eq!((table.played(), arrows(&table, ANN)), ("e2e4".into(), 0));

    table.act(3, "c7c5").unwrap();
    table.act(1, "e7e5").unwrap();
    table.evening.pass_time(19.0);
    table.follow();
    assert_eq!(table.evening.until_due().unwrap().as_secs(), 1);
    table.evening.pass_time(1.0);
    table.follow();
    assert_eq!(table.played(), "e2e4 c7c5");
}

#[test]
fn whoever_has_the_colour_that_comes_up_plays_it() {
    let mut table = Table::of_teams("dice-2d8", 4, Sharing::ByColours);
    assert_eq!(table.evening.aside(ANN).note, "Your colours: red, green, gold and teal.");
    table.force("roll:Qd,Pb");
    assert_eq!(table.act(0, "b2b4"), Err(Refusal::TeamMatesMove));
    table.act(2, "b2b4").unwrap();
    table.force("roll:Ng,Pd");
    assert_eq!(table.act(1, "d7d5"), Err(Refusal::TeamMatesColour));
    table.act(1, "g8f6").unwrap();
}

#[test]
fn a_seat_is_at_the_screen_while_it_waits_for_somebody_without_a_phone() {
    let mut evening = of_chess(2, Format::Teams);
    evening.join("Cy", None, false).unwrap();
    let mut table = Table::begin(evening);
    let white = |table: &Table| table.director.record().terms.seats[0].player;
    assert_eq!(white(&table), Player::Phone);
    table.act(0, "e2e4").unwrap();
    assert_eq!(white(&table), Player::Human);
}

#[test]
fn a_late_guest_and_one_who_changes_teams_see_no_new_hand() {
    let mut table = Table::of_teams("cards-hand", 4, Sharing::InTurn);
    let late = table.evening.join("Ed", None, true).unwrap();
    table.evening.obey(Role::Guest(2), Request::Edit(2, Edit::Team(1))).unwrap();
    table.follow();
    assert_eq!([late, 2].map(|id| table.evening.part_of(id).seat), [None, Some(0)]);
}

#[test]
fn the_computer_takes_over_from_a_guest_who_is_removed() {
    let mut table = Table::begin(of_chess(2, Format::WinnerStays));
    table.evening.obey(ANN, Request::Edit(1, Edit::Remove)).unwrap();
    table.follow();
    assert_eq!(table.director.record().terms.players(), [Player::Phone, Player::Level2]);
}

#[test]
fn guesses_earn_points_in_the_standings_and_players_may_not_guess() {
    let mut table = Table::begin(evening(&["dice-d20"], 4, Format::WinnerStays, Sharing::InTurn));
    let guess = |table: &mut Table, id, kind, number, guess: &str| {
        table.evening.obey(Role::Guest(id), Request::Guess(PollId { kind, number }, guess.into()))
    };
    assert!(guess(&mut table, 0, PollKind::Winner, 0, "0").is_err());
    guess(&mut table, 2, PollKind::Winner, 0, "0").unwrap();
    guess(&mut table, 3, PollKind::Winner, 0, "1").unwrap();
    guess(&mut table, 2, PollKind::Throw, 0, "e").unwrap();
    table.force("roll:Pe");
    assert!(guess(&mut table, 3, PollKind::Throw, 0, "e").is_err());
    for (id, square) in [(2, "e2"), (2, "e4"), (3, "e2"), (3, "e3")] {
        table.evening.guess_by_touch(id, &format!("square {square}"), &table.director).unwrap();
    }
    table.act(0, "e2e4").unwrap();
    assert_eq!(
        table.evening.aside(Role::Guest(2)).note,
        "Right, for 3! Your guesses have scored 4."
    );
    table.submit(1, MatchCommand::Resign).unwrap();
    assert_eq!(points(&table.evening), "Ann 10, Cy 5, Ben 3, Di 1");
}

#[test]
fn a_bluff_is_called_and_becomes_a_moment_of_the_evening() {
    let mut table = Table::begin(evening(&["cards-hand"], 3, Format::WinnerStays, Sharing::InTurn));
    let hands = ["Pe", "Qd", "Pa", "Pa", "Pa", "Pa", "Pb", "Pb"]
        .into_iter()
        .zip(["Pf", "Ph", "Ph", "Ph", "Ph", "Pc", "Pc", "Pc"]);
    table.force(&hands.map(|(white, black)| format!("card:{white} card:{black}")).join(" "));
    table.force("Pe:e2e4 card:Pb Pf:f7f6 card:Pc Qd:d1h5 card:Pb");
    let aside = table.evening.aside(Role::Guest(2));
    assert_eq!(aside.prompt, "Ann attacks the king. Bluff or not?");
    table.evening.obey(Role::Guest(2), aside.guesses.unwrap()[0].request.clone()).unwrap();
    table.force("Ph:h7h6 card:Pd Pa:a2a3 card:Pd");
    assert_eq!(
        table.evening.aside(Role::Guest(2)).note,
        "Right, for 2! Your guesses have scored 2."
    );

    table.submit(0, MatchCommand::Resign).unwrap();
    let room = table.director.game().snapshot(Viewer::Room);
    assert!(!room.view.hides_a_hand());
    table.evening.obey(ANN, Request::End).unwrap();
    let moments = table.evening.overview(Role::Watcher).notes;
    assert!(moments[0].english().ends_with("Ben left a king attacked, and got away with it."));
    assert_eq!(moments[1], "Cy was the best guesser.");
}

#[test]
fn reactions_come_at_a_limited_rate() {
    let mut table = Table::begin(of_chess(3, Format::WinnerStays));
    let mut react = |seconds| {
        table.evening.pass_time(seconds);
        table.evening.obey(Role::Guest(2), Request::React(Reaction::Gasp)).is_ok()
    };
    assert_eq!([0.0, 1.0, 1.0, 0.1].map(&mut react), [true, false, true, false]);
}

#[test]
fn each_win_moves_the_handicap_and_only_the_helped_side_takes_moves_back() {
    let mut evening = of_chess(2, Format::WinnerStays);
    let plan = Plan { moves_handicaps: true, help: Help::Weaker, ..evening.plan };
    evening.obey(ANN, Request::Plan(plan)).unwrap();
    let mut table = Table::begin(play_out(evening, 2).1);
    assert_eq!(table.players(), "Ben v Ann");
    assert_eq!(table.director.record().variant.handicap(), "white:2".parse().ok());
    table.act(1, "e2e4").unwrap();
    table.act(0, "e7e5").unwrap();
    assert_eq!(table.submit(0, MatchCommand::AskToUndo), Err(Refusal::UndoIsOff));
    table.submit(1, MatchCommand::AskToUndo).unwrap();
    assert_eq!(table.played(), "");
    table.submit(0, MatchCommand::Resign).unwrap();
    assert_eq!(table.evening.guests[1].handicap, 1);
}

#[test]
fn the_winning_chances_are_shown_only_while_all_who_play_agree() {
    let mut table = Table::begin(of_chess(3, Format::WinnerStays));
    let mut agree = |role, id| {
        let _ = table.evening.obey(role, Request::Edit(id, Edit::AgreesToChances(true)));
        table.follow();
        table.evening.aside(Role::Watcher).winning_chance.is_some()
    };
    assert_eq!([agree(ANN, 0), agree(ANN, 1), agree(Role::Guest(1), 1)], [false, false, true]);
}
