//! `--language` changes rule books and messages, and nothing that a program reads.

use std::{collections::BTreeMap, fs};

use serde_json::Value;

use super::{diversions, finish, run};

#[test]
fn every_file_and_all_json_are_the_same_in_each_language() {
    let read = |line| serde_json::from_str::<Value>(line).unwrap();
    let recorded = include_str!("../cases/games.jsonl").lines().map(read).map(|game| {
        let actions = game["actions"].as_array().unwrap().iter().filter_map(Value::as_str);
        (game["variant"].as_str().unwrap().to_owned(), Vec::from_iter(actions).join(" "))
    });
    let mut games = Vec::from_iter(BTreeMap::from_iter(recorded));
    let deal = "N None N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
    games.push((format!("bridge|--fen|{deal}"), "1N double 3N pass pass pass HA".into()));

    let (folder, mut written) = (tempfile::tempdir().unwrap(), BTreeMap::new());
    for (number, (game, actions)) in games.iter().enumerate() {
        for ending in ["ron", "pgn", "pbn", "lin"] {
            let [english, spanish] = ["en", "es"].map(|language| {
                let path = folder.path().join(format!("{number}-{language}.{ending}"));
                let mut trace = diversions(&["trace", "--language", language, "--save"]);
                let traced = finish(trace.arg(&path).args(game.split('|')), actions);
                let replayed =
                    finish(diversions(&["replay", "--language", language]).arg(&path), "");
                (traced.out, fs::read(path).ok(), replayed.out)
            });
            assert!(english == spanish, "{game}, as {ending}");
            *written.entry(ending).or_insert(0) += usize::from(english.1.is_some());
        }
    }
    assert!(written.values().all(|&files| files > 0), "{written:?}");
}

#[test]
fn rule_books_and_errors_follow_the_language() {
    assert!(run("rules cannibal --language es").out.starts_with("Caníbal\n"));
    let refused = finish(&mut diversions(&["--language", "es", "trace", "chess"]), "e2e5");
    assert!(refused.err.contains("peón") && refused.status == 1, "{}", refused.err);
    let unknown = run("list --language xx");
    assert!(unknown.err.contains("the languages are en, es") && unknown.status == 2);
}

#[test]
fn tables_follow_the_language() {
    let begins = |line: &str, english: &str, spanish: &str| {
        for (flag, start) in [("", english), (" --language es", spanish)] {
            let out = run(&format!("{line}{flag}")).out.replace('\u{a0}', " ");
            assert!(out.starts_with(start), "{out}");
        }
    };
    begins(
        "odds d4",
        "   total    exactly   at least\n       1   25.0000%  100.0000%\n",
        "   total     exacto   al menos\n       1  25,0000 % 100,0000 %\n",
    );
    begins(
        "throw d6 --count 2 --seed 1",
        "2 throws with seed 1\nd6  too few throws to test  [",
        "2 tiradas con la semilla 1\nd6  faltan tiradas para la prueba  [",
    );
    begins(
        "simulate chess --games 2 --seed 1",
        "2 games with seed 1, of ",
        "2 partidas con la semilla 1, de ",
    );
    begins("book", "# The rule book\n", "# El reglamento\n");
}

#[test]
fn the_json_of_tables_is_the_same_in_each_language() {
    for line in ["odds 2d6 --json", "simulate chess --games 2 --seed 1 --json"] {
        assert_eq!(run(line).out, run(&format!("{line} --language es")).out);
    }
}
