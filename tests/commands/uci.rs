//! The engine, as a client drives it.

use std::io::{BufRead, BufReader, Write};

use super::{diversions, finish};

fn answer(script: &str) -> String {
    let run = finish(&mut diversions(&["uci"]), &format!("{script}\n"));
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

fn best_moves(out: &str) -> Vec<&str> {
    out.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

/// The words after `key` in each line of `info` that has it.
fn after<'a>(out: &'a str, key: &str) -> Vec<Vec<&'a str>> {
    let rests = out.lines().filter_map(|line| line.split_once(&format!(" {key} ")));
    rests.map(|(_, rest)| rest.split(' ').collect()).collect()
}

#[test]
fn uci_plays_variants_and_names_what_it_refuses() {
    let out = answer(
        "uci\r\nsetoption name UCI_Variant value dice-d20\nsetoption name UCI_Variant value antichess\n\
         position startpos moves e2e4 d7d5\ngo depth 3\nposition startpos moves e2e5\ngo\n\
         setoption name UCI_Variant value chess\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n\
         go wtime 9000 btime 9000\nposition startpos\ngo infinite\nstop\nquit",
    );
    assert!(out.contains(" var rabid ") && !out.contains("var blitz"));
    for words in ["uciok", "has chance or secrets", "`e2e5`, is refused", "score mate 1"] {
        assert!(out.contains(words), "{words}: {out}");
    }
    for option in ["Hash", "MultiPV", "Move Overhead"] {
        assert!(out.contains(&format!("option name {option} type spin")), "{option}");
    }
    let answers = best_moves(&out);
    assert_eq!((&answers[..3], answers.len()), (&["e4d5", "0000", "a1a8"][..], 4));
}

#[test]
fn only_the_moves_that_are_asked_for_are_searched() {
    let mate_in_one = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    let out = answer(&format!("{mate_in_one}\ngo searchmoves e1d1 e1f1 depth 3"));
    assert!(["e1d1", "e1f1"].contains(&best_moves(&out)[0]), "{out}");
}

#[test]
fn each_depth_reports_as_many_different_lines_as_are_asked_for() {
    let out = answer("setoption name MultiPV value 3\nposition startpos\ngo depth 5");
    let lines = after(&out, "pv");
    let [first, second, third] = &lines[lines.len() - 3..] else { panic!("{out}") };
    assert_eq!((lines.len(), first[0]), (15, best_moves(&out)[0]), "{out}");
    assert!(first[0] != second[0] && second[0] != third[0] && first[0] != third[0], "{out}");
    assert!(first.len() >= 4, "{out}");
    let replayed = answer(&format!("position startpos moves {}", first.join(" ")));
    assert_eq!(replayed, "");
}

#[test]
fn a_forced_move_has_its_true_score() {
    let out = answer("position fen 7k/8/8/8/8/8/q5PP/r5RK b - - 0 1 moves a1g1\ngo depth 4");
    let score = after(&out, "score").pop().unwrap();
    assert_eq!(best_moves(&out), ["h1g1"]);
    assert!(score[0] == "mate" || score[1].parse::<i32>().unwrap() < -500, "{out}");
}

#[test]
fn play_goes_on_past_a_dead_position_and_a_fivefold_repetition() {
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ".repeat(5);
    for position in
        ["fen 8/8/4k3/8/8/4K3/8/8 w - - 0 1 moves e3e4", &format!("startpos moves {shuffle}")]
    {
        let out = answer(&format!("position {position}\ngo depth 2"));
        assert!(!out.contains("refused") && best_moves(&out)[0] != "0000", "{out}");
    }
}

#[test]
fn an_infinite_search_reports_before_it_is_stopped() {
    let mut engine = diversions(&["uci"]).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map_while(Result::ok);
    writeln!(input, "position startpos\ngo infinite").unwrap();
    let is_news = |line: &String| line.starts_with("info depth 4") || line.starts_with("bestmove");
    assert!(lines.find(is_news).unwrap().starts_with("info"));
    writeln!(input, "stop\nquit").unwrap();
    assert!(lines.last().unwrap().starts_with("bestmove") && engine.wait().unwrap().success());
}
