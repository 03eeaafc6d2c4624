//! The command line, as a script sees it.

mod files;
mod host;
mod languages;
mod uci;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
    thread,
};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn diversions(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_diversions"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(line: &str) -> Run {
    finish(&mut diversions(&line.split(' ').collect::<Vec<_>>()), "")
}

fn json_of(line: &str) -> Value {
    serde_json::from_str(&run(line).out).unwrap()
}

#[test]
fn trace_agrees_with_the_recorded_games() {
    for game in include_str!("../cases/games.jsonl").lines() {
        let game: Value = serde_json::from_str(game).unwrap();
        let actions: Vec<_> =
            game["actions"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let (variant, states) =
            (game["variant"].as_str().unwrap(), game["states"].as_array().unwrap());
        let traced = finish(&mut diversions(&["trace", variant]), &actions.join("\r\n")).out;
        assert_eq!(traced.lines().count(), states.len(), "{variant}");
        for (step, (line, wanted)) in traced.lines().zip(states).enumerate() {
            let mut state: Value = serde_json::from_str(line).unwrap();
            state["actions"].as_array_mut().unwrap().sort_by(|a, b| a.as_str().cmp(&b.as_str()));
            for (key, wanted) in wanted.as_object().unwrap() {
                let Some(odds) = wanted.as_object() else {
                    assert_eq!(&state[key], wanted, "{variant}, step {step}");
                    continue;
                };
                for (action, odds) in odds {
                    assert!(
                        (state[key][action].as_f64().unwrap() - odds.as_f64().unwrap()).abs()
                            < 1e-6
                    );
                }
            }
        }
    }
}

#[test]
fn an_illegal_action_ends_a_trace_with_its_name_and_the_reason() {
    let run = finish(&mut diversions(&["trace", "dice-d20"]), "\u{feff}roll:Pe d2d4 e2e4");
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert_eq!(run.err, "diversions: action 2, `d2d4`, is refused: That piece did not come up.\n");
}

#[test]
fn perft_gives_the_known_counts() {
    for case in include_str!("../cases/perft.txt").lines().filter(|line| !line.starts_with('#')) {
        let [variant, depth, count, fen] = case.split("; ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        assert_eq!(
            finish(&mut diversions(&["perft", variant, depth, "--fen", fen]), "").out.trim(),
            count,
            "{case}"
        );
    }
    let divided = run("perft chess 2 --divide").out;
    assert!(divided.contains("e2e4: 20\n") && divided.ends_with("\n400\n"), "{divided}");
}

#[test]
fn every_listed_game_has_three_columns_and_a_rule_book() {
    let list = run("list").out;
    assert!(list.starts_with("chess\tChess\t"));
    for line in list.lines() {
        let [id, name, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let book = run(&format!("rules {id}")).out;
        assert!(book.starts_with(name) && book.contains("How to win"), "{book}");
    }
}

#[test]
fn a_players_file_serves_any_command() {
    let sample = "--variants tests/samples/variants-v1.ron";
    assert!(run(&format!("list {sample}")).out.contains("banquet\tZoë's Banquet\t"));
    assert!(run(&format!("{sample} rules banquet")).out.contains("holds 12 cards"));
    assert_eq!(run("check variants.ron").status, 0);
}

#[test]
fn a_faulty_file_is_refused_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my games.ron");
    let check = |text: &str| {
        fs::write(&path, text).unwrap();
        let run = finish(diversions(&["check"]).arg(&path), "");
        assert_eq!(run.status, 1);
        run.err
    };
    let fault = check(
        "(version: 1, variants: [\r\n  (id: \"x\", base: \"chess\", rules: [Canibal]),\r\n])",
    );
    assert!(fault.ends_with("my games.ron: line 2, column 36: there is no rule `Canibal`; the nearest is `Cannibal`\n"), "{fault}");
    assert!(check("").contains("the file is empty"));
    assert!(check(&" ".repeat(2 << 20)).contains("larger than 1 MB"));
    assert!(
        check(&format!("(version: 1, variants: [(id: {}", "[".repeat(50_000))).contains("line 1")
    );
}

#[test]
fn a_seed_repeats_a_simulation() {
    let simulate = |seed| {
        json_of(&format!(
            "simulate cards-hand --games 40 --players random,random --json --seed {seed}"
        ))
    };
    let report = simulate(1);
    let ended: u64 = [&report["wins"][0], &report["wins"][1], &report["draws"]]
        .map(|count| count.as_u64().unwrap())
        .iter()
        .sum();
    assert_eq!((&report["games"], ended), (&json!(40), 40));
    assert_eq!(report, simulate(1));
    assert_ne!(report["mean_actions"], simulate(2)["mean_actions"]);
}

#[test]
fn a_level_is_one_of_the_skills() {
    let games =
        |players| json_of(&format!("simulate chess --games 2 --players {players} --json --seed 1"));
    assert_eq!(games("level1,skill4"), games("skill2,skill4"));
    assert_ne!(games("skill1,skill4"), games("skill2,skill4"));
}

#[test]
fn a_seed_repeats_the_levels_and_a_higher_one_wins() {
    let simulate =
        || json_of("simulate cannibal --games 4 --players level1,level3 --json --seed 1");
    let report = simulate();
    assert_eq!((&report["wins"], &report), (&json!([0, 4]), &simulate()));
}

#[test]
fn throw_counts_every_face_of_every_die() {
    let report = json_of("throw 2D6+d20 --count 200 --seed 1 --json");
    let counts: Vec<Vec<u64>> = serde_json::from_value(report["counts"].clone()).unwrap();
    assert_eq!(
        counts.iter().map(|die| (die.len(), die.iter().sum())).collect::<Vec<_>>(),
        [(6, 200), (6, 200), (20, 200)]
    );
    assert_eq!((&report["cocked"], &report["escaped"]), (&json!(0), &json!(0)));
    assert!(
        report["mean_seconds"].as_f64().unwrap() < 2.5
            && report["max_seconds"].as_f64().unwrap() < 5.0
    );
}

#[test]
fn refused_input_is_status_1_and_a_wrong_call_2() {
    for (line, status, cause) in [
        ("rules canibal", 1, "the nearest is `cannibal`"),
        ("rules cards-hand+dice-d20", 1, "clash"),
        ("perft chess 1 --fen 8/8", 1, "2 ranks"),
        ("check nowhere.ron", 1, "cannot read nowhere.ron"),
        ("throw d7 --count 1", 1, "no d7"),
        ("perft chess", 2, "DEPTH"),
        ("simulate chess --games 0", 2, "--games"),
        ("simulate chess --games 1 --players random", 2, "2 seats"),
        ("simulate chess --games 1 --players human,random", 2, "human"),
    ] {
        let run = run(line);
        assert!(
            run.status == status && run.err.contains(cause) && run.out.is_empty(),
            "{line}: {}",
            run.err
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = diversions(&["trace", "chess"]).spawn().unwrap();
    drop(child.stdout.take());
    // It may already have stopped reading.
    let _ = child.stdin.take().unwrap().write_all(b"e2e4 e7e5\n");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(all(feature = "gui", target_os = "linux"))]
mod drawing {
    use super::*;

    #[test]
    fn a_missing_display_is_named() {
        let mut command = diversions(&["play", "chess"]);
        let run = finish(
            command
                .env_remove("DISPLAY")
                .env_remove("WAYLAND_DISPLAY")
                .env_remove("WAYLAND_SOCKET"),
            "",
        );
        assert!(
            run.status == 1
                && run.err.contains("there is no display")
                && !run.err.contains("panicked"),
            "{}",
            run.err
        );
    }

    #[test]
    fn a_missing_driver_is_named() {
        let run = finish(
            diversions(&[])
                .envs([("VK_ICD_FILENAMES", "/dev/null"), ("VK_DRIVER_FILES", "/dev/null")]),
            "",
        );
        assert!(
            run.status == 1
                && run.err.contains("no graphics driver")
                && !run.err.contains("panicked"),
            "{}",
            run.err
        );
    }

    #[test]
    fn a_screenshot_shows_the_board_at_the_size_asked_for() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table.png");
        let arguments =
            ["screenshot", "dice-d20", "--actions", "roll:Pe e2e4", "--size", "640x400", "--out"];
        assert_eq!(finish(diversions(&arguments).arg(&path), "").status, 0);
        let picture = resvg::tiny_skia::Pixmap::load_png(&path).unwrap();
        assert_eq!((picture.width(), picture.height()), (640, 400));
        let is_maple = |pixel: &&resvg::tiny_skia::PremultipliedColorU8| {
            pixel.red() > 170 && (90..160).contains(&pixel.blue())
        };
        assert!(picture.pixels().iter().filter(is_maple).count() > 640 * 400 / 25);
    }
}

#[test]
fn a_traced_game_is_saved_converted_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let within =
        |arguments: &[&str], input| finish(diversions(arguments).current_dir(folder.path()), input);
    let deal = "E NS 2 N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 -";
    for (start, actions, other) in [
        (&["kamikaze-reprieve"][..], "e2e4 d7d5 e4d5!", "game.pgn"),
        (
            &["suspension", "--fen", deal],
            "1N pass pass pass give:CA give:DA give:HA give:SA DK",
            "game.pbn",
        ),
    ] {
        let traced = within(&[&["trace", "--save", "game.ron"], start].concat(), actions).out;
        let last: Value = serde_json::from_str(traced.lines().last().unwrap()).unwrap();
        assert_eq!(within(&["convert", "game.ron", other], "").status, 0);
        for file in ["game.ron", other] {
            let replayed: Value = serde_json::from_str(&within(&["replay", file], "").out).unwrap();
            assert_eq!(
                (&replayed["actions"], &replayed["plies"]),
                (&last["actions"], &json!(actions.split(' ').count()))
            );
        }
    }
    let refused = within(&["convert", "game.pgn", "game.pbn"], "");
    assert!(refused.status == 1 && refused.err.contains("PBN cannot hold chess"));
    assert_eq!(within(&["replay", "game.pbn"], "").status, 0);
}

#[test]
fn the_computer_advises_on_each_line() {
    let deal = "N None N:AKQJ2.T98.A65.43 T98.765.432.AKQJ 765.432.KQJ.T982 -";
    let run = finish(
        &mut diversions(&["advise", "bridge", "--fen", deal, "--level", "1"]),
        "\n1S pass\n",
    );
    assert_eq!(run.out, "1S\n2S\n");
}

#[test]
fn a_deal_is_solved_and_a_wrong_one_is_refused() {
    let deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -";
    let run = finish(&mut diversions(&["solve", deal, "--vulnerable", "NS"]), "");
    let solved: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((&solved["par"], &solved["tricks"]["E"]["H"]), (&2210.into(), &13.into()));
    let run = finish(&mut diversions(&["solve", "N:A2... K... Q... J..."]), "");
    assert!(run.status == 1 && run.err.contains("North has 2 cards"), "{}", run.err);
}

#[test]
fn learning_keeps_a_file_just_when_it_says_so() {
    let home = tempfile::tempdir().unwrap();
    let learn = |variant, minutes| {
        let mut command = diversions(&["learn", variant, "--minutes", minutes]);
        finish(command.env("DIVERSIONS_HOME", home.path()), "")
    };
    let (run, file) = (learn("kamikaze+corner", "0.02"), home.path().join("experience.ron"));
    assert_eq!((run.status, run.out.contains("is kept in")), (0, file.exists()), "{}", run.err);
    assert!(learn("bridge", "1").err.contains("only chess games"));
    assert_eq!(learn("chess", "0").status, 2);

    fs::write(&file, "(version: 7)").unwrap();
    assert!(learn("chess", "1").err.contains("newer"));
    assert_eq!(fs::read_to_string(file).unwrap(), "(version: 7)");
}

#[test]
fn the_manual_has_the_rules_that_the_game_shows() {
    let is_current = run("book").out.lines().eq(include_str!("../../docs/rules.md").lines());
    assert!(is_current, "run `diversions book > docs/rules.md`");
}

#[test]
fn a_file_past_a_limit_is_refused_by_that_limit() {
    let home = tempfile::tempdir().unwrap();
    let nested = |start: &str, open: &str| format!("{start}{}", open.repeat(100_000));
    for (command, name, text, cause) in [
        ("check", "a.ron", " ".repeat((1 << 20) + 1), "larger than 1 MB"),
        (
            "check",
            "b.ron",
            nested("(version: 1, variants: [(id: \"a\", rules: [Hand(size: ", "["),
            "64 deep",
        ),
        ("replay", "c.ron", " ".repeat((16 << 20) + 1), "larger than 16 MB"),
        ("replay", "d.ron", nested("(version: 1, variant: ", "["), "64 deep"),
        ("replay", "e.pgn", nested("1. e4 ", "("), "64 deep"),
        ("replay", "f.pgn", format!("1. e4 {{{}}}", "so\n".repeat(6 << 20)), "16 MB"),
        ("replay", "g.pgn", "Nf3 Nf6 Ng1 Ng8\n".repeat(130_000), "500000 words"),
        (
            "replay",
            "i.pbn",
            format!("[Auction \"N\"]\n{}", "Pass\n".repeat(510_000)),
            "500000 words",
        ),
        (
            "replay",
            "j.pgn",
            format!("[A \"{}{}", "\\".repeat(1 << 20), " ".repeat(1 << 20)),
            "does not end",
        ),
        ("replay", "k.pbn", format!("[Deal \"{}", "x".repeat(17 << 20)), "16 MB"),
    ] {
        let path = home.path().join(name);
        fs::write(&path, text).unwrap();
        let Run { status, err, .. } = finish(diversions(&[command]).arg(path), "");
        assert!(status == 1 && err.contains(cause), "{name}: {err}");
    }
}

#[test]
fn a_handicap_is_taken_wherever_chess_is_started_and_a_wrong_one_is_refused() {
    let start = json_of("trace chess --handicap black:1");
    assert_eq!(start["board"], "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR");
    assert_eq!(run("perft chess 1 --handicap black:5").out.trim(), "16");
    for (line, cause) in [
        ("trace chess --handicap white:6", "from 1 to 5"),
        ("simulate chess --handicap green:1", "white or black"),
        ("trace bridge --handicap white:1", "chess"),
    ] {
        let Run { status, err, .. } = run(line);
        assert!(status != 0 && err.contains(cause), "{line}: {err}");
    }
}

#[test]
fn puzzles_follow_from_their_seed_and_can_be_traced() {
    let found = run("puzzles bridge --count 2 --seed 1");
    assert_eq!((found.status, found.out.lines().count()), (0, 2));
    assert_eq!(found.out, run("puzzles bridge --count 2 --seed 1").out);
    for line in found.out.lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let actions = ["actions", "solution"].into_iter().flat_map(|key| puzzle[key].as_array());
        let actions = Vec::from_iter(actions.flatten().filter_map(Value::as_str)).join(" ");
        assert_eq!(finish(&mut diversions(&["trace", "bridge"]), &actions).status, 0);
    }
}
