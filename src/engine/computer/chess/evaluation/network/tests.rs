use fearless_simd::Level;

use super::*;
use crate::engine::{
    chess::testing::TestGame,
    computer::{
        Experience,
        chess::{Situation, evaluation::Evaluation},
    },
    game::{Playout, Purpose, Seed},
    variants::Catalogue,
};

#[test]
fn a_score_depends_neither_on_the_last_position_nor_on_the_processor() {
    let mut corrected = 0;
    for id in ["chess", "crazyhouse", "horde", "corner", "rabid+obstacle", "cards-hand", "dice-d20"]
    {
        let rules = TestGame::new(id).rules().clone();
        let best = Evaluation::new(&rules, &Experience::default());
        let plain = Evaluation {
            simd_level: Level::baseline(),
            ..Evaluation::new(&rules, &Experience::default())
        };
        let (mut game, mut rng) = (Playout::new(&*rules), Seed(1).stream(Purpose::Player, 0));
        let mut accumulators = Accumulators::default();
        for _ in 0..120 {
            let Some(action) = game.choices.sample(&mut rng).filter(|_| game.outcome.is_none())
            else {
                break;
            };
            game.play(action);
            let situation = Situation::at(&game.position, Seed(0).for_player());
            let beliefs = rules.setup.has_chance().then(|| situation.beliefs(&rules));
            let (position, beliefs) = (&situation.view.position, beliefs.as_ref());
            let updated = best.evaluate(&rules, position, beliefs, &mut accumulators);
            let afresh = plain.evaluate(&rules, position, beliefs, &mut Accumulators::default());
            assert_eq!(updated.score, afresh.score, "{id}");
            corrected += usize::from(updated.score != updated.sum);
        }
    }
    assert!(corrected > 400, "{corrected}");
}

#[test]
fn it_serves_every_game_whose_rules_it_knows() {
    let is_served = |rules: &Ruleset| SHIPPED.for_game(rules).is_some();
    let catalogue = Catalogue::built_in();
    let left_out = catalogue.chess_games().filter(|game| !is_served(&game.ruleset(None).unwrap()));
    assert_eq!(left_out.map(|game| game.id).collect_vec(), ["nightriders", "blitz"]);
    assert!(is_served(TestGame::new("cards-hand: Hand(size: 6)").rules()));
}

#[test]
fn a_rule_of_chess_may_be_changed_and_leave_it_as_it_is() {
    let biases = |id| SHIPPED.for_game(TestGame::new(id).rules()).unwrap().heads[0].biases.0;
    assert_eq!(biases("chess"), biases("chess: MoveLimit(claim: 20, draw: 30)"));
    assert_ne!(biases("chess"), biases("cannibal"));
}
