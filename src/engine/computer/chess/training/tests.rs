use super::*;
use crate::engine::{
    chess::{Position, Role, Side, testing::TestGame},
    computer::chess::{
        evaluation::{SCALE, network::Header, winning_chance},
        observer::Finding,
        transpositions::Bound,
    },
    game::{Playout, Purpose},
};

/// Of random games, while neither side is far ahead.
fn positions(rules: &Ruleset, seeds: std::ops::Range<u64>) -> Vec<Position> {
    let of_game = |seed| {
        let (mut game, mut rng) = (Playout::new(rules), Seed(seed).stream(Purpose::Player, 0));
        (0..16).map_while(move |_| {
            game.play(game.choices.sample(&mut rng).filter(|_| game.outcome.is_none())?);
            Some(game.position)
        })
    };
    seeds.flat_map(of_game).collect()
}

/// A truth that the weighted sum lacks: a knight that has left its first rank is worth a pawn more.
fn bonus(position: &Position) -> i32 {
    let developed = |side: Side| {
        let knights = position.board.squares_of(side, Role::Knight).into_iter();
        knights.filter(|at| at.rank().relative_to(side) as u8 > 0).count() as i32
    };
    100 * (developed(position.turn) - developed(!position.turn))
}

#[test]
fn the_fit_finds_what_the_sum_lacks_and_the_search_gets_the_same_scores() {
    let rules = TestGame::new("hill").rules().clone();
    let vocabulary = Vocabulary::new(&[TestGame::new("chess").rules().clone(), rules.clone()]);
    let (tables, rows) =
        (Evaluation::new(&rules, &Experience::NONE), count_rows(&rules, &vocabulary.features));
    let score = |evaluation: &Evaluation, position: &Position| {
        let score = evaluation.evaluate(&rules, position, None, &mut Default::default()).score;
        if position.turn == Side::White { score } else { -score }
    };
    let sample = |position: &Position| {
        let (chance, mut bytes) =
            (winning_chance((score(&tables, position) + bonus(position)) as f32), Vec::new());
        let finding = Finding { chance, bound: Bound::Exact, depth: 0 };
        sample::RawSample::new(&rules, &tables, position, None).write(&mut bytes, finding);
        Sample::read(&bytes.as_chunks().0[0], 1, &rows)
    };
    let turns = positions(&rules, 0..300).iter().map(sample).collect();
    let settings = Settings {
        epochs: 12.0,
        rate: 0.01,
        input_prior: 0.1,
        head_prior: 0.1,
        ..Settings::default()
    };
    let (parameters, model) =
        fitting::fit(&vocabulary, &Samples { turns, nodes: Vec::new() }, &settings);

    let fresh = positions(&rules, 300..320);
    let error =
        fitting::relative_error(&model, fresh.iter().map(sample).collect::<Vec<_>>().iter());
    assert!(error < 0.1, "{error}");
    let network = Network::read(&parameters.to_file(&model, &vocabulary).unwrap()).map(Arc::new);
    let corrected = Evaluation::new(&rules, &Experience { network, ..Experience::NONE });
    for position in &fresh {
        let sample = sample(position);
        let in_floats = fearless_simd::dispatch!(fearless_simd::Level::new(), simd => model.forward(simd, &sample, false).log_odds);
        let in_integers = score(&corrected, position);
        assert!((SCALE * in_floats - in_integers as f32).abs() < 8.0, "{in_floats} {in_integers}");
    }
}

#[test]
fn a_recorded_game_has_turns_and_nodes() {
    let rules = TestGame::new("three-check").rules().clone();
    let evaluation = Evaluation::new(&rules, &Experience::default()).into();
    let (records, rows) =
        (recording::record_game(&rules, &evaluation, Seed(1)), count_rows(&rules, &[]));
    let (records, rest) = records.as_chunks();
    let samples = Vec::from_iter(records.iter().map(|record| Sample::read(record, 0, &rows)));
    for kind in [None, Some(false), Some(true)] {
        assert!(samples.iter().any(|sample| sample.has_reached == kind), "{kind:?}");
    }
    assert!(
        rest.is_empty() && samples.iter().all(|it| (it.depth == 0) == it.has_reached.is_none())
    );
}

#[test]
fn the_shipped_network_knows_of_the_games_that_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    let training = Training::new(&Catalogue::built_in(), folder.path(), Path::new("")).unwrap();
    let file = fs::read("assets/network.bin").unwrap();
    let header: Header =
        serde_json::from_slice(file.split(|&byte| byte == b'\n').next().unwrap()).unwrap();
    assert_eq!(
        (header.rules, header.features),
        (training.vocabulary.rules, training.vocabulary.features)
    );
}
