use rand::{RngExt, seq::SliceRandom};

use super::{case::Kind, *};
use crate::{
    engine::{
        bridge::{Auction, Cards, Conventions, Direction, Hands, Step, read_hands},
        game::{Game, Level, Purpose, Seed, Within},
        variants::Catalogue,
    },
    language::ToText,
};

fn bridge(conventions: Conventions) -> Ruleset {
    let mut rules = Catalogue::built_in().variant("bridge").unwrap().bridge(None).unwrap();
    rules.setup.conventions = conventions;
    rules
}

/// North is to call after these calls, with this hand.
fn position(rules: &Ruleset, hand: &str, calls: &str) -> Position {
    let (mut position, calls) = (rules.start(), Vec::from_iter(calls.split_whitespace()));
    let deal = &mut position.deal;
    deal.auction = Auction::new(Direction::North.after(4 - calls.len() % 4));
    calls.iter().for_each(|call| deal.auction.push(call.parse().unwrap()));
    deal.hands = read_hands(&format!("N:{hand} ... ... ...")).unwrap();
    assert_eq!(deal.hands[Direction::North].len(), 13, "{hand}");
    for (index, card) in (Cards::packs(1) - deal.hands[Direction::North]).iter().enumerate() {
        deal.hands[Direction::East.after(index % 3)].add_card(card);
    }
    (deal.stock, deal.step, deal.turn) = (Cards::NONE, Step::Bid, Direction::North);
    position
}

/// With so many simulated deals.
fn call_of(rules: &Ruleset, position: &Position, deals: usize) -> Call {
    let view = View::new(position, Some(position.deal.turn));
    choose(rules, &view, deals, &mut Seed(0).stream(Purpose::Player, 0))
}

/// Each row has a hand, the calls so far, and the call.
fn check(conventions: Conventions, level: u8, rows: &[(&str, &str, &str)]) {
    let (rules, deals) = (bridge(conventions), Level::new(level).unwrap().effort().auctions);
    let wrong = rows.iter().filter_map(|&(hand, calls, wanted)| {
        let call = call_of(&rules, &position(&rules, hand, calls), deals).to_string();
        (call != wanted).then(|| format!("{hand} after {calls}: {call}, not {wanted}"))
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
}

#[test]
fn it_does_not_embarrass_its_partner() {
    for level in [2, 3] {
        let rows = [
            ("J64.J84.KJT953.T", "1N P", "2S"),
            ("KQ7.A94.KJ32.QJ5", "1N P 4D P", "4H"),
            ("KQ7.A94.KJ32.QJ5", "1N P 4C P", "4H"),
            ("AQJ72.K94.K32.85", "1S P 4C P", "4S"),
            ("AQJ72.K94.K32.85", "1S P 2N P", "4S"),
            ("AK5.AQ653.A7.852", "3C P", "3H"),
            (".J75.9863.AKQJ74", "", "1C"),
            (".J75.9863.AKQJ74", "1S P P", "2C"),
            ("K5.AJ83.Q74.QJ62", "1C P 1S P", "1N"),
        ];
        check(Conventions::default(), level, &rows);
    }
}

#[test]
fn it_plays_the_yellow_card() {
    let rows = [
        // Openings.
        ("AKQ.AKJ4.KQ3.KJ2", "", "3N"),
        ("KQJ9742.4.862.53", "", "3S"),
        ("84.KQT963.J52.73", "", "2H"),
        ("KQ7.A94.J632.QJ5", "", "1D"),
        // After no-trump.
        ("KQ9742.A4.J62.53", "1N P", "4H"),
        ("84.952.KQJ963.Q3", "1N P", "3D"),
        ("AQ7.K94.KQ32.Q85", "1N P", "4N"),
        ("KQ72.AQ94.K3.K85", "1N P 2H P", "3S"),
        ("J64.J84.KJT953.T", "1N P 2S P 3C P", "3D"),
        ("KQ72.AQ94.K3.J85", "1N P 2C P 2H P 3N P", "4S"),
        ("J9843.63.Q76.T92", "2N P", "3H"),
        ("AJ84.K3.Q762.Q92", "1N 2H", "3H"),
        // After one of a suit.
        ("KJ84.A3.KQ62.J92", "1S P", "2N"),
        ("KJ84.AJ32.Q762.9", "1S P", "4C"),
        ("KJ842.3.Q762.932", "1S P", "4S"),
        ("AKQ84.A3.KJ6.932", "1D P", "2S"),
        ("KJ4.AJ3.KQ62.932", "1C P", "2N"),
        ("AQJ72.K94.K832.5", "1S P 2N P", "3C"),
        ("A5.AKJ3.74.AQJ62", "1C P 1S P", "2H"),
        ("AQ5.KJ3.K74.AQ62", "1C P 1H P", "2N"),
        ("A53.KQJ83.K74.62", "1D P 1H P 1S P", "2C"),
        // After two of a suit.
        ("KQ843.K3.762.932", "2C P", "2S"),
        ("K4.KQJ963.852.73", "2H P 2N P", "3S"),
        // In competition.
        ("KQ842.AJ963.5.73", "1D", "2D"),
        ("8.53.KQ842.AQ963", "1S", "2N"),
        ("8.J3.Q9842.K9632", "1H 2H P", "2N"),
        ("KJ84.A3.Q762.J92", "1S X", "2N"),
        ("K4.AJ32.Q762.J92", "1S X", "redouble"),
        ("K84.AQ63.74.K872", "1D 1S P", "2D"),
        // Slams.
        ("AQJ72.K94.K32.85", "1S P 3S P 4S P 4N P", "5D"),
        ("AQJ72.K94.K32.85", "1S P 4N P 5D P 5N P", "6H"),
        ("AQJ72.K94.K32.85", "1S P 5N P", "7S"),
    ];
    check(Conventions::default(), 2, &rows);
}

#[test]
fn the_card_changes_what_is_bid() {
    let usual = Conventions::default();
    let key_cards = [("KQJ72.A94.Q32.85", "1S P 4N P", "5S")];
    check(Conventions { key_cards: true, ..usual }, 2, &key_cards);
    let weak = [("KQ7.A94.J632.QJ5", "", "1N"), ("KQ7.A94.KJ32.QJ5", "1D P 1S P", "1N")];
    check(Conventions { no_trump: Within(12), ..usual }, 2, &weak);
    let natural = [("J9843.63.Q76.T92", "1N P", "2S"), ("KQ7.A94.KJ32.QJ5", "1N P 2H P", "pass")];
    check(Conventions { transfers: false, ..usual }, 2, &natural);
}

#[test]
fn a_convention_is_explained_by_its_one_meaning() {
    let rules = bridge(Conventions::default());
    let position = position(&rules, "J64.J84.KJT953.T", "1N P");
    assert_eq!(
        explain(&rules.setup, &position, "2D".parse().unwrap()).english(),
        "A transfer, which asks partner to bid the next suit up: 5 or more hearts."
    );
}

/// What is wrong with a call, given all that was said of it and of partner's.
fn fault(
    situation: &Situation,
    hand: &Hand,
    call: Call,
    may_stretch: bool,
) -> Option<&'static str> {
    let meanings = situation.meanings_with(call);
    let (kind, partners) = (meanings.kind(call)?, situation.partner().kind);
    let is_true = |case: &case::Case| {
        let is_stretched = may_stretch && !kind.is_artificial();
        case.constraints.allow(hand) || (is_stretched && case.constraints.misfit(hand).is_slight())
    };
    let ours = situation.our_contract().map(|ours| ours.bid).filter(|&ours| ours.level < 7);
    let is_left_in = ours.is_some_and(|ours| match partners {
        Kind::Artificial(case::Convention::Answer(_, strain)) => ours.strain != strain,
        Kind::Artificial(_) => true,
        _ => (partners.is_forcing() || situation.is_game_forced()) && !situation.makes_game(ours),
    });
    if call == Call::Pass && is_left_in {
        Some("passes a forcing call")
    } else {
        (!situation.meanings().cases_of(call).any(is_true))
            .then_some("is denied by its explanation")
    }
}

/// Returns the faults in one random auction. With `is_wild`, East and South often call at random.
fn faults_in_auction(rules: &Ruleset, seed: u64, deals: usize, is_wild: bool) -> Vec<String> {
    let (mut rng, mut position) = (Seed(seed).stream(Purpose::Chance, 0), rules.start());
    let mut pack = Vec::from_iter(Cards::packs(1).iter());
    pack.shuffle(&mut rng);
    let hands =
        Hands::from_fn(|seat| pack.iter().copied().skip(seat as usize).step_by(4).collect());
    (position.deal.hands, position.deal.stock) = (hands, Cards::NONE);
    for seat in Direction::ALL {
        position.rubber.account_mut(seat).games = (seed >> (seat as u8 % 2)) as u8 & 1;
        position.rubber.account_mut(seat).part_score = if seed.is_multiple_of(7) { 40 } else { 0 };
    }
    let mut faults = Vec::new();
    while !position.deal.auction.is_over() {
        let auction = position.deal.auction.clone();
        position.deal.turn = auction.turn();
        let is_person = [Direction::East, Direction::South].contains(&auction.turn());
        if is_wild && is_person && rng.random_bool(0.4) {
            let calls = Vec::from_iter(Call::all().filter(|&call| auction.allows(call)).take(14));
            position.deal.auction.push(calls[rng.random_range(0..calls.len())]);
            continue;
        }
        let (call, cards) = (call_of(rules, &position, deals), hands[auction.turn()]);
        assert!(auction.allows(call));
        let situation = Situation::of(rules.setup.conventions, &position, |_, _, _| {});
        if let Some(fault) = fault(&situation, &Hand::new(cards), call, deals > 0) {
            let calls = Vec::from_iter(auction.calls().map(|(_, call)| call.to_string())).join(" ");
            faults.push(format!("after {calls}, {call} with {cards:?} {fault}"));
        }
        position.deal.auction.push(call);
    }
    faults
}

/// `scripts/endure` sets `BRIDGE_AUCTIONS`. With few deals, a simulation strays from the system more.
#[test]
fn no_call_belies_its_explanation_and_no_force_is_passed() {
    let count: u64 = std::env::var("BRIDGE_AUCTIONS").map_or(500, |count| count.parse().unwrap());
    let usual = bridge(Conventions::default());
    let bare = "(no_trump: 12, stayman: false, transfers: false, texas: false, weak_twos: false, \
        jacoby: false, splinters: false, fourth_suit: false, negative_doubles: false, jordan: false, \
        michaels: false, unusual_no_trump: false, gerber: false, key_cards: true)";
    let bare = bridge(ron::from_str(bare).unwrap());
    let trials = [
        (&usual, count, 0, false),
        (&usual, count, 0, true),
        (&bare, count, 0, true),
        (&usual, count / 10, 4, false),
    ];
    let faults = trials.into_iter().flat_map(|(rules, count, deals, is_wild)| {
        (0..count).flat_map(move |seed| faults_in_auction(rules, seed, deals, is_wild))
    });
    let faults = Vec::from_iter(faults.take(20));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
