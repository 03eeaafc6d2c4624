use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use jiff::{ToSpan, civil::date};
use rand::RngExt;

use super::*;
use crate::engine::{
    computer::{Progress, Trial},
    game::{Player, Player::*, Purpose, Seat, Seed},
    puzzles::{Idea, Puzzle},
    storage::{Persona, Record, Terms},
    variants::Catalogue,
};

const SAMPLE: &str = include_str!("../../../tests/samples/players-v1.ron");

fn game(id: &str, seats: &[(&str, Player)]) -> Record {
    let mut terms = Terms::of(&Vec::from_iter(seats.iter().map(|seat| seat.1)));
    terms.seats.iter_mut().zip(seats).for_each(|(seat, own)| seat.name = own.0.into());
    Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap().with_terms(terms)
}

fn played<'a>(id: impl ToString, record: &'a Record, winners: &'a [Seat]) -> PlayedGame<'a> {
    PlayedGame { id: id.to_string(), record, winners, guests: None }
}

fn standing(players: &Players, name: &str, family: &str) -> Standing {
    players.all()[players.find(name).unwrap()].families[family]
}

fn mate_in_one() -> Puzzle {
    let words = |text: &str| text.split(' ').map(String::from).collect();
    let (actions, solution) = (words("f2f3 e7e5 g2g4"), words("d8h4"));
    let odds = vec![("d8h4".into(), 100), ("d7d5".into(), 64)];
    Puzzle {
        actions,
        solution,
        also: vec![],
        seat: 1,
        rating: 700,
        idea: Idea::MatingSacrifice,
        odds,
    }
}

#[test]
fn a_game_counts_once_in_its_family_for_each_who_has_a_name() {
    let (mut players, record) =
        (Players::default(), game("monster-white", &[("Ann", Human), ("Ben", Phone)]));
    players.note_game(&played(1, &record, &[0]));
    players.note_game(&played(1, &record, &[1]));
    players.note_game(&played(2, &game("cannibal+hill", &[(" ANN", Human), ("", Human)]), &[]));
    let [ann, ben] = ["ann", "Ben"].map(|name| standing(&players, name, "Wright's chess"));
    assert_eq!(
        [(ann.wins, ann.draws, ann.losses), (ben.wins, ben.draws, ben.losses)],
        [(1, 1, 0), (0, 0, 1)]
    );
    assert!(
        ann.rating() > Standing::default().rating() && ben.rating() < Standing::default().rating()
    );
    assert!(players.names().eq(["Ann", "Ben"]));
}

#[test]
fn each_guest_of_a_team_gets_the_result_and_keeps_their_rating() {
    let (mut players, record) =
        (Players::default(), game("chess", &[("Ann & Co.", Phone), ("", Level3)]));
    let guests = Some(vec![vec!["Ann".into(), "Ben".into()], vec![]]);
    players.note_game(&PlayedGame { guests, ..played(1, &record, &[0]) });
    assert!(players.names().eq(["Ann", "Ben"]));
    let ben = standing(&players, "Ben", "The classics");
    assert_eq!((ben.wins, ben.rating()), (1, Standing::default().rating()));
}

#[test]
fn the_first_name_that_is_typed_keeps_what_was_done_without_one() {
    let mut players = Players::default();
    for (id, name) in ["", "Ann", "", "Ben"].into_iter().enumerate() {
        players.note_game(&played(id, &game("chess", &[(name, Human), ("", Level1)]), &[0]));
    }
    assert!(players.names().eq(["Ben", "Ann"]) && players.all().len() == 2);
    assert_eq!(standing(&players, "Ann", "The classics").wins, 3);
}

#[test]
fn a_player_is_renamed_unless_the_name_is_taken_and_the_last_can_be_deleted() {
    let mut players = Players::default();
    players.rename("", "Ann");
    players.switch_to("Ben");
    ["ann", " ", "BEN"].into_iter().for_each(|name| players.rename("Ben", name));
    assert!(players.names().eq(["BEN", "Ann"]));
    ["ben", "Ann"].into_iter().for_each(|name| players.delete(name));
    assert_eq!(players, Players::default());
}

/// The share of games 11 to 60 that is won by a player as strong as this skill, which may lie
/// between two. The computer's skills are truly `step` Elo apart.
fn matched_share(skill: f64, step: f64, seed: u64) -> f64 {
    let (mut players, mut rng) = (Players::default(), Seed(seed).stream(Purpose::Player, 0));
    let (mut record, mut wins) = (game("chess", &[("", Human), ("", Level1)]), 0);
    record.terms.seats[1].persona = Persona::Matched;
    for number in 1..=60 {
        players.match_opponents(&mut record);
        let rival = f64::from(record.terms.seats[1].player.level().unwrap().skill());
        let has_won = rng.random_bool(1.0 / (1.0 + 10_f64.powf(step * (rival - skill) / 400.0)));
        players.note_game(&played(number, &record, &[usize::from(!has_won)]));
        wins += u32::from(has_won && number > 10);
    }
    f64::from(wins) / 50.0
}

#[test]
fn a_player_of_fixed_skill_wins_four_to_six_in_ten_after_their_first_ten() {
    const RUNS: u64 = 20;
    for step in [280.0, 190.0, 100.0, 40.0] {
        for skill in [1.5, 3.0, 4.5, 6.4, 9.0, 11.5] {
            let shares = Vec::from_iter((0..RUNS).map(|seed| matched_share(skill, step, seed)));
            let mean = shares.iter().sum::<f64>() / RUNS as f64;
            let within = shares.iter().filter(|share| (0.4..=0.6).contains(*share)).count();
            assert!((0.4..=0.6).contains(&mean) && within >= 17, "{step} {skill}: {shares:?}");
        }
    }
}

/// The wins, draws and losses in games 11 to 60 of a player for whom the computer stands in. The
/// sides take turns, and at bridge the partner is as good.
fn matched_results(id: &str, own: Player) -> [u32; 3] {
    let (mut players, mut results) = (Players::default(), [0; 3]);
    let seats = if Catalogue::built_in().variant(id).unwrap().is_bridge() { 4 } else { 2 };
    for number in 1..=60 {
        let (mut record, seat) = (game(id, &vec![("", own); seats]), number as Seat % 2);
        record.terms.seats[seat].player = Human;
        let rivals = record.terms.seats.iter_mut().skip(1 - seat).step_by(2);
        rivals.for_each(|rival| rival.persona = Persona::Matched);
        players.match_opponents(&mut record);
        let stand_in = |it: &Occupant| if it.player.is_person() { own } else { it.player };
        let (trial, progress) = (
            Trial {
                rules: record.rules.clone(),
                players: record.terms.seats.iter().map(stand_in).collect(),
                games: 1,
                seed: Seed(number),
                move_time: Some(Duration::from_millis(100)),
                experience: Default::default(),
            },
            Progress::default(),
        );
        trial.run(&progress, || {});
        let wins = progress.findings().wins;
        let winners = Vec::from_iter((0..seats).filter(|&seat| wins[seat] > 0));
        players.note_game(&played(number, &record, &winners));
        let outcome =
            if winners.contains(&seat) { 0 } else { 1 + usize::from(!winners.is_empty()) };
        results[outcome] += u32::from(number > 10);
    }
    results
}

#[test]
#[ignore = "it takes minutes; `scripts/endure` runs it"]
fn the_computer_in_a_players_place_is_given_even_games() {
    let games = ["chess", "cannibal", "dice-2d12", "cards-hand", "chicago"];
    let cases = games.into_iter().flat_map(|id| [Level1, Skill4, Level2].map(|own| (id, own)));
    let shares = Vec::from_iter(cases.map(|(id, own)| {
        let [wins, draws, losses] = matched_results(id, own);
        println!("{id}, {own:?}: +{wins} ={draws} -{losses}");
        f64::from(wins) / f64::from(wins + losses)
    }));
    assert!(shares.iter().all(|share| (0.4..=0.6).contains(share)), "{shares:?}");
}

#[test]
fn only_the_first_try_at_a_puzzle_is_rated() {
    let (mut profile, puzzle) = (Profile::default(), mate_in_one());
    [false, true].into_iter().for_each(|is_solved| profile.note_try("chess", &puzzle, is_solved));
    assert_eq!((profile.puzzles.wins, profile.puzzles.losses), (0, 1));
    assert!(
        (700.0..800.0).contains(&profile.puzzles.rating()) && profile.has_tried("chess", &puzzle)
    );
}

#[test]
fn no_run_of_losses_takes_a_rating_below_300() {
    let (mut players, record) = (Players::default(), game("chess", &[("", Human), ("", Skill1)]));
    (0..20).for_each(|id| players.note_game(&played(id, &record, &[1])));
    assert_eq!(standing(&players, "", "The classics").rating(), 300.0);
}

#[test]
fn a_streak_lasts_while_no_day_is_left_out() {
    let (mut profile, day) = (Profile::default(), |day| date(2028, 2, 27) + i32::days(day));
    [0, 1, 1, 2, 3].into_iter().for_each(|number| profile.note_daily_puzzle(day(number)));
    assert_eq!([3, 4, 5].map(|number| profile.streak(day(number))), [4, 4, 0]);
}

#[test]
fn a_missed_turning_point_comes_back_until_it_is_found_three_times() {
    let (mut profile, puzzle) = (Profile::default(), mate_in_one());
    let (record, day) =
        (game("chess", &[("", Human); 2]), |day| date(2027, 12, 30) + i32::days(day));
    profile.note_miss(&record, &puzzle, day(0));
    let mut asked = Vec::new();
    for today in 0..40 {
        asked.extend(profile.due(day(today)).map(|_| today));
        match today {
            4 => profile.note_miss(&record, &puzzle, day(today)),
            _ => profile.note_recall(&record, &puzzle, day(today)),
        }
    }
    assert_eq!(asked, [1, 4, 5, 8, 15]);
}

fn opened(text: &str) -> (tempfile::TempDir, Result<PlayersFile, String>) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("players.ron"), text).unwrap();
    let file = PlayersFile::open(home.path().join("players.ron"));
    (home, file.map_err(|cause| cause.to_string()))
}

#[test]
fn the_sample_opens_whole() {
    let file = opened(SAMPLE).1.unwrap();
    assert!(
        file::write(file.players()).lines().eq(SAMPLE.lines()),
        "{}",
        file::write(file.players())
    );
    let zoe = file.players().current();
    assert!(
        zoe.name == "Zoë" && zoe.has_won("chess", None) && zoe.flashcards()[0].game().is_some()
    );
}

#[test]
fn two_programs_keep_each_others_changes() {
    let (home, one) = opened(SAMPLE);
    let open = || PlayersFile::open(home.path().join("players.ron")).unwrap();
    let mut other = open();
    one.unwrap().update(|players| players.switch_to("Cy")).unwrap();
    other.update(|players| players.switch_to("Di")).unwrap();
    assert!(open().players().names().eq(["Di", "Cy", "Zoë", "Ben"]));
}

#[test]
#[ignore = "the next test runs it, and kills it"]
fn finish_puzzles_for_ever() {
    let Some(path) = env::var_os("PLAYERS_FILE") else { return };
    let mut file = PlayersFile::open(path.into()).unwrap();
    loop {
        file.update(|players| players.current_mut().note_finished("chess")).unwrap();
        println!("\nfinished {}", file.players().current().puzzles_finished("chess"));
    }
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_done() {
    let (home, mut rng) = (opened(SAMPLE).0, Seed(1).stream(Purpose::Player, 0));
    let path = home.path().join("players.ron");
    for _ in 0..30 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["finish_puzzles_for_ever", "--ignored", "--nocapture"]);
        let mut child = command.env("PLAYERS_FILE", &path).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut told = lines.filter_map(|line| line.strip_prefix("finished ")?.parse().ok());
        let first: usize = told.next().unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let kept = PlayersFile::open(path.clone()).unwrap();
        assert!(kept.players().current().puzzles_finished("chess") >= told.last().unwrap_or(first));
        assert!(kept.players().names().eq(["Zoë", "Ben"]));
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    assert!(opened("(version: 2)").1.err().unwrap().contains("needs a newer Diversions"));
    let (home, file) = opened(SAMPLE);
    let (path, mut file) = (home.path().join("players.ron"), file.unwrap());
    fs::write(&path, "(version: 1, players: [").unwrap();
    assert!(
        file.update(|players| players.switch_to("Cy")).unwrap_err().to_string().contains("damaged")
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "(version: 1, players: [");
    fs::remove_file(&path).unwrap();
    file.update(|_| {}).unwrap();
    assert!(PlayersFile::open(path).unwrap().players().names().eq(["Cy", "Zoë", "Ben"]));
}

#[test]
fn an_edited_file_with_nobody_or_an_impossible_rating_still_works() {
    assert_eq!(
        *opened("(version: 1, players: [], counted: [])").1.unwrap().players(),
        Players::default()
    );
    let file = opened(&SAMPLE.replace("form: 0.0", "form: NaN")).1.unwrap();
    let zoe = standing(file.players(), "Zoë", "The classics");
    assert_eq!((zoe.wins, zoe.rating()), (1, Standing::default().rating()));
}
