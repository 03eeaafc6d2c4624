use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::{beliefs::Faces, *};
use crate::{
    engine::{
        chess::{Role, Side, Zone, testing::TestGame},
        computer::{Progress, Resources, Trial},
        game::{Level, MatchResult, Player},
        matches::Finished,
        variants::{Catalogue, Rules},
    },
    language::ToText,
};

fn decide(table: &TestGame, level: u8, seed: u64) -> Decision {
    let mut computer = Computer::new(
        table.rules().clone(),
        Level::new(level).unwrap().limits(),
        &Experience::default(),
    );
    computer.decide(
        &Situation { seed: Seed(seed).for_player(), ..table.situation() },
        &AtomicBool::new(false),
    )
}

fn choice(table: &TestGame, level: u8, seed: u64) -> String {
    decide(table, level, seed).actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn it_finds_what_each_game_is_about() {
    for (variant, fen, actions, best) in [
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", "", "a1a8"),
        ("chess", "2r3k1/5ppp/8/3N4/8/8/5PPP/6K1 w", "", "d5e7"),
        ("cannibal", "4k3/8/2q5/1P6/8/8/8/2R1K3 w", "", "b5c6"),
        ("kamikaze", "4k3/8/8/3q4/4P3/8/P7/R3K3 w", "", "e4d5"),
        ("suicide", "8/8/8/8/8/r7/8/B7 w", "", "a1c3"),
        ("chesseckers", "8/7p/8/4k3/3R4/8/P7/5K2 w", "", "d4xf6"),
        ("dice-d20", "7k/8/8/3q4/8/8/8/K2R3R w", "roll:J", "h1h8"),
        ("revolution", "8/8/8/p7/8/7R/3Q4/K7 b", "a5a4", "spy:d2"),
    ] {
        assert_eq!(
            choice(&TestGame::from_fen(variant, fen).play(actions), 3, 1),
            best,
            "{variant}"
        );
    }
}

#[test]
fn the_monster_plans_both_its_moves() {
    let table = TestGame::from_fen("monster", "8/8/8/4k3/8/8/8/K6N b");
    let table = (0..2).fold(table, |table, _| {
        let action = choice(&table, 3, 1);
        table.play(&action)
    });
    assert_eq!(table.result(), "Black by checkmate");
}

fn at_depth(table: &TestGame, depth: u8, only: &str) -> Decision {
    let limits = Limits { depth, nodes: 1_000_000, ..Limits::NONE };
    let mut computer = Computer::new(table.rules().clone(), limits, &Experience::default());
    let actions = only.parse().map_or(table.choices().actions, |action| vec![action]);
    computer.analyse(
        &table.situation(),
        AnalysisRequest { actions, lines: 1, report: None },
        &AtomicBool::new(false),
    )
}

#[test]
fn a_forcing_turn_is_seen_beyond_the_last_depth() {
    for (variant, fen, blunder) in [
        // A pawn moves, and the unguarded queen is named as the spy.
        ("revolution", "pppppppp/ppp1pppp/8/8/3p4/8/8/RNBQKBNR w", "d1d4"),
        // The Monster's king steps, and then takes the queen.
        ("monster", "8/3pp3/4k3/8/8/8/PP6/K2Q4 w", "d1g4"),
    ] {
        let table = TestGame::from_fen(variant, fen);
        let [best, worst] = ["", blunder].map(|only| at_depth(&table, 1, only));
        assert!(best.score > worst.score + 150, "{variant}: {best:?} {worst:?}");
    }
}

#[test]
fn it_does_not_put_its_king_where_a_placement_would_mate() {
    let table = TestGame::new("go");
    assert!(at_depth(&table, 1, "K@e4").score < -MIN_WIN_SCORE);
    assert!((0..4).all(|seed| !choice(&table, 3, seed).starts_with('K')));
}

#[test]
fn a_capture_is_valued_by_what_the_rules_make_of_it() {
    let queen_takes_pawn = |id| {
        let table = TestGame::new(id);
        let trade = Evaluation::new(table.rules(), &Experience::default()).exchanges.of(
            Side::White,
            Role::Queen,
            Role::Pawn,
        );
        (trade.gain > 0, trade.survivor)
    };
    let wanted = [(true, Some(Role::Queen)), (false, Some(Role::Pawn)), (false, None)];
    assert_eq!(["chess", "cannibal", "kamikaze"].map(queen_takes_pawn), wanted);
}

#[test]
fn the_monster_does_not_think_itself_lost_at_the_start() {
    for id in ["monster", "monster-white"] {
        let chance = decide(&TestGame::new(id), 3, 1).winning_chance();
        assert!((0.1..0.9).contains(&chance), "{id}: {chance}");
    }
}

#[test]
fn the_odds_of_a_piece_are_those_of_the_dice() {
    let table = TestGame::new("dice-2d12");
    let beliefs = Beliefs::new(table.rules(), &table.view(), &Tells::default());
    let turn_odds = beliefs.turn_odds(table.rules(), table.position(), Side::White);
    let odds = turn_odds.odds_with_joker(Faces::of("Nb".parse().unwrap()));
    assert!((odds - (1.0 - 7.0 / 12.0 * 8.0 / 12.0)).abs() < 1e-5, "{odds}");
}

#[test]
fn its_layouts_are_many_and_suit_its_hand() {
    let table = TestGame::new("revelation");
    let layouts: std::collections::BTreeSet<_> =
        (0..16).map(|seed| choice(&table, 3, seed)).collect();
    assert_eq!(layouts.len(), 16);
    let with_hand = |hand| {
        choice(&TestGame::new("cards-deploy-secret").deal(hand, "Pa Pa Pa Pa Pb Pb Pb Pb"), 3, 1)
    };
    assert_ne!(with_hand("Qd Qd Ra Ra Bc Bc Nb Nb"), with_hand("Pe Pe Pf Pf Pg Pg Ph Ph"));
}

#[test]
fn in_blitz_it_mostly_goes_for_a_king_that_was_left_attacked() {
    let table = TestGame::from_fen("blitz", "r1bqk2r/ppp2ppp/8/8/8/8/PPP2PPP/2BQR1K1 w");
    let attacks = (0..12).filter(|&seed| choice(&table, 3, seed).contains("e1e8")).count();
    assert!(attacks >= 6, "{attacks}");
}

fn review(id: &str, fen: &str, actions: &str, winner: Side) -> Review {
    let game = Finished {
        rules: TestGame::from_fen(id, fen).rules().clone(),
        actions: actions.split(' ').map(|action| action.parse().unwrap()).collect(),
        result: MatchResult {
            winners: vec![winner as usize],
            reason: crate::engine::game::Reason::Checkmate,
        },
    };
    Review::of(
        &game,
        Resources::new(&Experience::default(), Seed(0).for_player(), &AtomicBool::new(false)),
        |_| {},
    )
}

#[test]
fn a_review_finds_the_move_that_lost() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    let review = review("chess", start, "e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7", Side::White);
    let worst =
        review.mistakes.iter().max_by(|one, other| one.loss.total_cmp(&other.loss)).unwrap();
    assert_eq!(
        (worst.at, worst.side, &*worst.words[0].english(), review.luck),
        (5, Side::Black, "Nf6", None)
    );
    assert!(review.chances[0].1 < 0.7 && review.chances[6].1 > 0.99, "{review:?}");
}

#[test]
fn a_review_tells_a_lucky_throw_from_a_blunder() {
    let fen = "r6k/7p/8/8/8/8/7P/K6R w";
    let [forced, chosen] = ["Ph", "J"].map(|face| {
        review("dice-d20", fen, &format!("roll:{face} h2h3 roll:Ra a8a1"), Side::Black)
    });
    assert!(forced.given_away[0] < 0.05 && forced.luck.unwrap() < -0.4, "{forced:?}");
    assert!(chosen.given_away[0] > 0.08 && chosen.luck > forced.luck, "{chosen:?}");
}

#[test]
fn the_worth_of_a_queen_follows_from_the_rules() {
    let queen_in_pawns = |variant| {
        let table = TestGame::new(variant);
        let worth = |square: &str| {
            let piece = table.position().board.piece_at(square.parse().unwrap()).unwrap();
            f64::from(Evaluation::new(table.rules(), &Experience::default()).piece_value(piece))
        };
        (worth("d1"), worth("d1") / worth("e2"))
    };
    let usual = queen_in_pawns("chess").1;
    for variant in ["kamikaze", "cannibal", "all-knight"] {
        assert!(queen_in_pawns(variant).1 < 0.6 * usual, "{variant}");
    }
    assert!(queen_in_pawns("suicide").0 < 0.0);
}

#[test]
fn it_does_not_peek_at_a_hand_and_so_not_at_the_pile() {
    let against = |black| {
        let table = TestGame::from_fen("cards-release", "r3k3/8/8/8/8/8/4P2P/K6R w");
        let table = table.deal("Ph Ke Rh Pe Qd Bc Bf Nb", black);
        assert_ne!(table.cards(Zone::Hand(Side::Black)), "");
        (1..=3)
            .flat_map(|level| (0..4).map(move |seed| (level, seed)))
            .map(|(level, seed)| decide(&table, level, seed))
            .collect::<Vec<_>>()
    };
    assert_eq!(against("Ra J J J Pa Pb Pc Pd"), against("Ng Pf Pg Ke Pa Pb Pc Pd"));
}

#[test]
fn nor_at_orders_or_a_layout() {
    for (variant, one, other) in [
        ("blitz", "e2e4 d2d4 done", "g1f3 done"),
        ("revelation", "K@a1 R@b4 done", "R@h2 K@g4 done"),
    ] {
        let fen = if variant == "blitz" {
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"
        } else {
            "r3k3/8/8/8/8/8/8/R3K3 w"
        };
        let answers = |actions| {
            let table = TestGame::from_fen(variant, fen).play(actions);
            (0..4).map(|seed| choice(&table, 3, seed)).collect::<Vec<_>>()
        };
        assert_eq!(answers(one), answers(other), "{variant}");
    }
}

#[test]
fn it_bluffs_only_when_the_card_to_call_it_is_unlikely() {
    // The rook on a8 attacks the king, and the white rook can take the knight instead of fleeing.
    let with_hand = |hand| {
        let table =
            TestGame::from_fen("cards-hand: Pack(jokers: false)", "r5k1/8/8/7n/8/8/8/K6R w");
        choice(&table.deal(hand, "Pa Pa Pa Pa Pb Pb Pb Pb"), 4, 1)
    };
    assert_eq!(with_hand("Ra Ra Ra Ra Rh Ke Pc Pc"), "Rh:h1h5");
    assert!(with_hand("Pd Pd Pd Pd Rh Ke Pc Pc").starts_with("Ke:a1b"));
}

#[test]
fn its_orders_vary_and_include_support() {
    let table =
        TestGame::from_fen("blitz", "r1bqk2r/ppp2ppp/2n2n2/3pp3/3PP3/2N2N2/PPP2PPP/R1BQK2R w");
    let sets: std::collections::BTreeSet<_> = (0..12).map(|seed| choice(&table, 3, seed)).collect();
    assert!(sets.len() >= 8 && sets.iter().any(|orders| orders.contains("support")), "{sets:?}");
}

#[test]
fn with_dice_several_threads_find_what_one_does() {
    let table =
        TestGame::from_fen("dice-d20", "r3k3/1p3p2/2n5/4p3/3P4/2N2N2/5PP1/R3K3 w").play("roll:J");
    let [alone, together] = [1, 4].map(|threads| {
        let limits = Limits { depth: 3, threads, ..Limits::NONE };
        Computer::new(table.rules().clone(), limits, &Experience::default())
            .decide(&table.situation(), &AtomicBool::new(false))
    });
    assert!(together.nodes > alone.nodes && together.depth == 3);
    assert!((alone.score - together.score).abs() <= 5, "{alone:?} {together:?}");
}

#[test]
fn a_stopped_search_still_answers() {
    let table = TestGame::new("chess");
    let mut computer =
        Computer::new(table.rules().clone(), Level::BEST.limits(), &Experience::default());
    let decision = computer.decide(&table.situation(), &AtomicBool::new(true));
    assert!(decision.nodes < 1000 && table.check(decision.actions[0]).is_ok());
}

#[test]
fn a_search_ends_however_great_the_lead() {
    let board = "kn6/nn6/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK";
    for turn in ["w", "b"] {
        let table = TestGame::from_fen("chess", &format!("{board} {turn}"));
        let limits = Limits { depth: 1, nodes: 1_000_000, ..Limits::NONE };
        let mut computer = Computer::new(table.rules().clone(), limits, &Experience::default());
        let decision = computer.decide(&table.situation(), &AtomicBool::new(false));
        assert!(decision.depth == 1 && decision.score.abs() < WIN_SCORE, "{decision:?}");
    }
}

/// A trial checks that every action is legal.
#[test]
fn it_plays_every_variant_and_many_mixes_to_the_end() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> = catalogue.chess_games().map(|game| game.id).collect();
    let mixes = (0..150).map(|n| {
        [7 * n, 11 * n + n / 9, 23 * n + 5].map(|index| &*ids[index % ids.len()]).join("+")
    });
    let variants: Vec<_> =
        ids.iter().cloned().chain(mixes).filter_map(|id| catalogue.variant(&id).ok()).collect();
    assert!(variants.len() > ids.len() + 40);
    variants.par_iter().for_each(|variant| {
        let (rules, progress) = (Arc::new(variant.ruleset(None).unwrap()), Progress::default());
        Trial {
            rules: Rules::Chess(rules),
            players: vec![Player::Level1, Player::Level2],
            games: 1,
            seed: Seed(1),
            move_time: None,
            experience: Default::default(),
        }
        .run(&progress, || {});
        assert_eq!(
            (progress.findings().games, progress.findings().unfinished),
            (1, 0),
            "{}",
            variant.id
        );
    });
}

#[test]
fn a_mix_that_is_won_by_force_at_once_is_found_out() {
    let winner = |id: &str| {
        quick_winner(&Catalogue::built_in().variant(id).unwrap().ruleset(None).unwrap().into())
    };
    assert_eq!(winner("all-knight+monster-white"), Some(Side::White));
    for game in Catalogue::built_in().chess_games() {
        assert_eq!(winner(&game.id), None, "{}", game.id);
    }
}
