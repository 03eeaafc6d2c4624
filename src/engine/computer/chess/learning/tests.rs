use std::fs;

use super::{
    super::evaluation::{
        terms::{GUESSES, SLOTS, TABLES, Term},
        winning_chance,
    },
    samples::Sample,
    *,
};
use crate::{
    engine::{
        chess::{Role, testing::TestGame},
        variants::Catalogue,
    },
    language::ToText,
};

fn weights(id: &str, experience: &Experience) -> Weights {
    Evaluation::new(TestGame::new(id).rules(), experience).weights
}

fn changing_queens(percent: i16, rules: Vec<String>) -> Adjustment {
    let changes =
        Changes::from([("Material".into(), [vec![(0, 0); 4], vec![(percent, percent)]].concat())]);
    Adjustment {
        game: String::new(),
        rules,
        is_reversed: false,
        edition: 0,
        changes: vec![changes],
    }
}

fn queen(id: &str, experience: &Experience) -> i32 {
    let feature = Term::Material.at(Role::Queen as usize);
    let [own, usual] = [experience, &Experience::NONE].map(|it| weights(id, it).0[0][feature][0]);
    (100.0 * own as f32 / usual as f32).round() as i32
}

#[test]
fn a_mix_starts_from_its_parts() {
    let general = vec![
        changing_queens(-50, vec!["Rabid".into()]),
        changing_queens(10, vec!["Obstacle".into()]),
    ];
    let experience = Experience { general, ..Experience::NONE };
    let percents =
        ["chess", "rabid", "rabid+obstacle", "rabid+suicide"].map(|id| queen(id, &experience));
    assert_eq!(percents, [100, 50, 80, 100]);
}

#[test]
fn what_a_player_has_let_it_practise_holds_for_that_game_alone() {
    let practised = vec![changing_queens(-50, TestGame::new("kamikaze").rules().traits())];
    let experience = Experience { practised, ..Experience::NONE };
    let percents =
        ["kamikaze", "kamikaze-reprieve", "kamikaze+obstacle"].map(|id| queen(id, &experience));
    assert_eq!(percents, [50, 100, 100]);
}

#[test]
fn all_that_ships_is_about_its_own_game_and_names_real_features() {
    assert!(GUESSES.values().all(|slots| slots.len() <= SLOTS));
    for adjustment in Experience::default().general {
        let rules = Catalogue::built_in().variant(&adjustment.game).unwrap().ruleset(None).unwrap();
        assert!(
            Experience::default().about(&rules).concat().contains(&&adjustment),
            "{}",
            adjustment.game
        );
        let is_known = |name: &String| {
            GUESSES.keys().any(|term| format!("{term:?}") == *name)
                || TABLES.contains(&name.as_str())
                || rules.setup.features.guesses.iter().any(|(own, _)| own == name)
        };
        assert!(
            adjustment.changes.iter().flat_map(Changes::keys).all(is_known),
            "{}",
            adjustment.game
        );
    }
}

#[test]
fn the_fit_finds_a_weight_that_the_samples_were_made_with() {
    let (start, feature) = (weights("chess", &Experience::NONE), Term::Material.at(0));
    let sample = |index: i32| {
        let pawns = (index % 7 - 3) as f32;
        let label = winning_chance(150.0 * pawns);
        let sample = Sample {
            score: 80.0 * pawns,
            counts: vec![(feature as u16, pawns)],
            shares: [1.0, 0.0],
            king_capture: Default::default(),
        };
        self_play::Labelled { sample, forecast: label, result: label }
    };
    let fitted = fitting::fit(&start, &Vec::from_iter((0..7000).map(sample)), true, 0.5);
    assert!(
        fitted.0.iter().all(|side| (147..=150).contains(&side[feature][0])),
        "{:?}",
        fitted.0[0][feature]
    );
}

#[test]
fn practice_unlearns_a_wrong_belief_and_the_file_keeps_that() {
    let rules = TestGame::new("chess").rules().clone();
    let worthless = Changes::from([("Material".into(), vec![(-90, -90); 5])]);
    let wrong = Adjustment { changes: vec![worthless], ..changing_queens(-50, Vec::new()) };
    let experience = Experience { general: vec![wrong], ..Experience::NONE };
    let practice = Practice {
        game: "chess".into(),
        rules,
        experience: experience.clone().into(),
        length: Length::Games(100),
        seed: Seed(1),
    };
    let progress = PracticeProgress::default();
    let learnt = practice
        .run(&progress)
        .unwrap_or_else(|| panic!("{}", progress.report().wording().english()));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/experience.ron");
    let keep = || experience.keep(&path, &practice.rules, learnt.clone());
    keep().unwrap();
    // As a second run that began at the same time would.
    assert!(matches!(keep(), Err(KeepError::Overtaken)));
    let practised = Experience::load(&path).unwrap().practised;
    assert_eq!(practised.len(), 1);
    let pawn = |experience: &Experience| weights("chess", experience).0[0][Term::Material.at(0)][0];
    let [before, after] =
        [experience.clone(), Experience { practised, ..experience }].map(|it| pawn(&it));
    assert!(after > 2 * before, "{before} and {after}");
}

#[test]
fn a_match_is_won_only_by_more_than_luck() {
    let is_won = |results| Report { results, ..Report::default() }.is_won();
    assert_eq!(
        [[0, 0, 0], [48, 10, 52], [40, 10, 60], [60, 0, 40]].map(is_won),
        [false, false, true, false]
    );
}

#[test]
fn the_sample_of_each_version_opens_whole() {
    for (version, edition) in [(1, 0), (2, 1)] {
        let experience =
            Experience::load(format!("tests/samples/experience-{version}.ron").as_ref()).unwrap();
        assert_eq!(experience.practised[0].edition, edition);
        assert_eq!(
            queen(
                "cannibal+obstacle",
                &Experience { practised: experience.practised, ..Experience::NONE }
            ),
            120
        );
    }
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("experience.ron");
    for (text, cause) in
        [("(version: 9, more: 1)", "newer"), ("(version: 1, adjustments: [", "experience.ron")]
    {
        fs::write(&path, text).unwrap();
        let (rules, learnt) =
            (TestGame::new("chess").rules().clone(), changing_queens(-50, Vec::new()));
        let error = Experience::NONE.keep(&path, &rules, learnt).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_practice_is_not_added_to_what_a_later_edition_has_learnt() {
    let traits = Catalogue::built_in().variant("hill").unwrap().ruleset(None).unwrap().traits();
    let shipped = Adjustment { edition: 1, ..changing_queens(-50, vec!["Hill".into()]) };
    let queen_after = |edition| {
        let practice = Adjustment { edition, ..changing_queens(-50, traits.clone()) };
        queen(
            "hill",
            &Experience {
                general: vec![shipped.clone()],
                practised: vec![practice],
                network: None,
            },
        )
    };
    assert_eq!([0, 1].map(queen_after), [50, 25]);
}

#[test]
fn nor_is_it_added_to_the_network() {
    let (rules, shipped) = (TestGame::new("hill").rules().clone(), Experience::default());
    let has_network = |edition| {
        let practised = vec![Adjustment { edition, ..changing_queens(-50, rules.traits()) }];
        Experience { practised, ..shipped.clone() }.network_for(&rules).is_some()
    };
    assert_eq!([0, 1, shipped.edition()].map(has_network), [false, false, true]);
}
