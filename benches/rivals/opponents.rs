//! Matches on one thread, against Fairy-Stockfish and against another build of this program.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    process::Command,
};

use super::{
    duel::{Contender, Opening, play_pair},
    perft::SHARED,
    process::{Conversation, diversions, fairy_stockfish},
    series::{self, setting},
    strength::or_else,
};

const OPENINGS: [&str; 10] = [
    "e2e4 e7e5 g1f3 b8c6",
    "e2e4 c7c5 g1f3 d7d6",
    "e2e4 e7e6 d2d4 d7d5",
    "e2e4 c7c6 d2d4 d7d5",
    "d2d4 d7d5 c2c4 e7e6",
    "d2d4 d7d5 c2c4 c7c6",
    "d2d4 g8f6 c2c4 g7g6",
    "d2d4 g8f6 c2c4 e7e6",
    "c2c4 e7e5 b1c3 g8f6",
    "g1f3 d7d5 g2g3 g8f6",
];
/// The classics, Wright's games, and mixes that nothing was fitted to.
const GAMES: [&str; 26] = [
    "chess",
    "chess960",
    "atomic",
    "hill",
    "three-check",
    "racing-kings",
    "horde",
    "crazyhouse",
    "marseillais",
    "cannibal",
    "monster",
    "kamikaze",
    "revolution",
    "rabid",
    "obstacle",
    "blitz",
    "all-knight",
    "revelation",
    "go",
    "corner",
    "suicide",
    "chesseckers",
    "cannibal+obstacle",
    "kamikaze+all-knight",
    "rabid+corner",
    "monster+cannibal",
];

/// One value for each contender, from `A,B` or from `A` for both.
fn for_each(text: &str) -> [&str; 2] {
    text.split_once(',').map_or([text; 2], Into::into)
}

/// The terms of each contender's `go`.
fn limits(millis: u64) -> [String; 2] {
    match setting::<String>("NODES") {
        // With a time too, a program keeps its table between moves, as it does on a clock.
        Some(nodes) => for_each(&nodes).map(|nodes| format!("nodes {nodes} movetime 3600000")),
        None => [millis; 2].map(|millis| format!("movetime {millis}")),
    }
}

fn uci(mut command: Command, variant: &str, limits: String) -> Contender {
    command.arg("uci");
    let options =
        format!("setoption name Hash value 16\nsetoption name UCI_Variant value {variant}");
    Contender::Uci { command, options, limits }
}

/// Tells one build from another, so that a match is not resumed with a new one.
fn checksum(program: &Command) -> String {
    let mut hasher = DefaultHasher::new();
    fs::read(program.get_program()).expect("the program is named by its path").hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// With no `elo`, it plays at full strength.
pub fn fairy(games: u32, variants: &[String], elo: Option<u32>) {
    // The rival does not shuffle.
    let shared = SHARED.map(|(ours, _)| ours).into_iter().filter(|&id| id != "chess960");
    let usual: Vec<_> = shared.filter(|&id| elo.is_none() || id == "chess").collect();
    let limits = limits(setting("MOVE_TIME").unwrap_or(100));
    let weakening = elo.map_or_else(String::new, |elo| {
        format!("\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {elo}")
    });
    let terms =
        format!("{} against Fairy-Stockfish, {elo:?}, {limits:?}", checksum(&diversions("")));
    series::run(&terms, &or_else(variants, &usual), games, |id, seed| {
        let name = SHARED.iter().find(|(ours, _)| *ours == id).map_or(id, |(_, theirs)| theirs);
        let options = format!("setoption name UCI_Variant value {name}{weakening}");
        let opening = match id {
            "chess" => Opening { actions: OPENINGS[seed as usize % OPENINGS.len()], random: 0 },
            _ => Opening { actions: "", random: 2 },
        };
        let [ours, limits] = limits.clone();
        let rival = Contender::Uci { command: fairy_stockfish(), options, limits };
        play_pair(id, seed, opening, [uci(diversions(""), id, ours), rival])
    });
}

/// The program that `OTHER` names, or else this build, at home in `OTHER_HOME` if that is set.
fn other(arguments: &str) -> Command {
    let mut command = env::var_os("OTHER").map_or_else(|| diversions(""), Command::new);
    command.args(arguments.split_whitespace());
    command.envs(env::var_os("OTHER_HOME").map(|home| ("DIVERSIONS_HOME", home)));
    command
}

/// Among `words` may be the players, such as `level3` or `skill6,skill5`. Otherwise both play at
/// level 5, by UCI where that can carry the game.
pub fn other_build(games: u32, words: &[String]) {
    let is_player = |word: &String| word.starts_with("level") || word.starts_with("skill");
    let (players, ids): (Vec<_>, Vec<_>) = words.iter().cloned().partition(is_player);
    let millis = setting("MOVE_TIME").unwrap_or(10);
    let (limits, ids) = (limits(millis), or_else(&ids, &GAMES));
    let open_games: Vec<_> = ids.iter().filter(|id| is_open(id)).collect();
    let builds = [diversions(""), other("")].map(|program| checksum(&program));
    let home = env::var_os("OTHER_HOME");
    let terms = format!("{builds:?}, {home:?}, {players:?}, {millis} ms, {limits:?}");
    series::run(&terms, &ids, games, |id, seed| {
        let is_open = open_games.iter().any(|open| *open == id);
        let contenders = if is_open && players.is_empty() {
            let [ours, theirs] = limits.clone();
            [uci(diversions(""), id, ours), uci(other(""), id, theirs)]
        } else {
            let [ours, theirs] =
                for_each(players.first().map_or("level5", |it| it)).map(|player| {
                    let strength = player.replace("level", "level ").replace("skill", "skill ");
                    format!(
                        "advise {id} --seed {seed} --{strength} --threads 1 --move-time {millis}"
                    )
                });
            [diversions(&ours), other(&theirs)].map(Contender::Adviser)
        };
        // On an empty board, a king put down at random is lost at once.
        let random = if is_open && !id.starts_with("go") { 2 } else { 0 };
        play_pair(id, seed, Opening { actions: "", random }, contenders)
    });
}

/// Whether UCI can carry it: it has no chance, no secrets, and no lot to draw.
fn is_open(id: &str) -> bool {
    let offered = Conversation::new(diversions("uci")).ask("uci", "option name UCI_Variant");
    let start = Conversation::new(diversions(&format!("trace {id}"))).ask("", "{");
    id.split('+').all(|part| offered.split(" var ").any(|open| open == part))
        && !start.contains(r#""to_act":"chance""#)
}
