use proptest::prelude::*;

use super::*;

#[test]
fn a_set_is_read_as_people_type_it() {
    for (text, written) in [
        ("3D6 + D20", "3d6+d20"),
        (" 3 d6 + 1d20 ", "3d6+d20"),
        ("1d20+-3", "d20-3"),
        ("1d20 - -3", "d20+3"),
        ("4d6d1", "4d6dl1"),
        ("4D6 KH 3", "4d6kh3"),
        ("2d20kl + 5", "2d20kl1+5"),
        ("4d6k3 − 1", "4d6kh3-1"),
        ("d100+4df-d4", "d%+4dF-d4"),
        ("3d6! + 3d6!>=5 + d6!6-1", "3d6!+3d6!>=5+d6!-1"),
        ("4d6kh3 r<=2 + 2d6 RO<3 + d8r", "4d6r<=2kh3+2d6ro<3+d8r1"),
        ("10d10!10>=8 + 5d6 ≥ 5 + 4dF=-1", "10d10>=8!+5d6>=5+4dF=-1"),
        ("(2d6 + 3) × 2 ÷ 3", "(2d6+3)*2/3"),
        ("1d2+d3+D66", "d2+d3+d66"),
        ("{1d8, 1d6}kh", "{d8,d6}kh1"),
        ("1d20+7; 2d6+4", "d20+7, 2d6+4"),
        ("6 x 4d6kh3", "6x4d6kh3"),
        ("8d6 [ Holy  Fire ]", "8d6[Holy Fire]"),
        ("/r 1d20+5 # Stealth, again\n", "d20+5 # Stealth, again"),
    ] {
        assert_eq!(text.parse::<Set>().unwrap().to_string(), written);
    }
}

#[test]
fn a_mistake_names_its_place() {
    let sign = || say!("dice-error-expected-sign").to_text();
    let too_many = || say!("dice-error-too-many-dice", most = Set::MOST);
    let deep = format!("{}d6", "(".repeat(100_000));
    for (text, place, fault) in [
        ("", 1, say!("dice-error-expected-term").into()),
        ("d6 +", 5, say!("dice-error-expected-term").into()),
        ("d6,", 4, say!("dice-error-expected-term").into()),
        ("d4+0d6", 4, say!("dice-error-zero-dice").into()),
        ("2d7", 3, say!("dice-error-unknown-die", sides = "7")),
        ("d6 d8", 4, sign()),
        ("10d6 d8", 6, sign()),
        ("4d6d", 4, sign()),
        ("2d6+3 1d4", 7, sign()),
        ("1 0d6", 3, sign()),
        ("d10 0", 5, sign()),
        ("20d6kh1 2", 9, sign()),
        ("d6[é]é", 6, sign()),
        ("(d6+2", 6, say!("dice-error-unclosed", bracket = ")")),
        ("d6[fire", 8, say!("dice-error-unclosed", bracket = "]")),
        ("3d6>=", 6, say!("dice-error-expected-number").into()),
        ("3d6!!", 5, say!("dice-error-twice").into()),
        ("2d20kh3", 5, say!("dice-error-none-kept", count = 2)),
        ("{d4,d6}dl2", 8, say!("dice-error-none-kept", count = 2)),
        ("2+d6r<=6", 3, say!("dice-error-endless").into()),
        ("d6!>0", 1, say!("dice-error-endless").into()),
        ("d6r<6!", 1, say!("dice-error-endless").into()),
        ("d%r<100", 1, say!("dice-error-nearly-endless").into()),
        ("d20/(d6-1)", 5, say!("dice-error-division-by-zero").into()),
        ("600d6+201d%", 7, too_many()),
        ("100x11d6", 5, too_many()),
        ("99999999999999999999999d6", 1, too_many()),
        ("900d2!", 1, say!("dice-error-too-many-explosions", most = 2000_usize)),
        ("101xd6", 1, say!("dice-error-number-of-rolls", most = MOST_ROLLS)),
        ("d%*d%*d%", 7, say!("dice-error-too-many-totals", most = 100_000_u64)),
        ("d6*1000000*1000000", 12, say!("dice-error-total-too-large").into()),
        (&deep, 11, say!("dice-error-too-deep", most = DEEPEST)),
        (
            "d6+9999999999999999999999",
            4,
            say!("dice-error-number-too-large", most = GREATEST_NUMBER),
        ),
    ] {
        assert_eq!(text.parse::<Set>(), Err(SetError { text: text.into(), place, fault }));
    }
}

#[test]
fn several_rolls_are_refused_where_one_is_needed() {
    for (text, place) in [("1d20+7, 2d6+4", 7), ("6x4d6kh3", 1)] {
        let fault = say!("dice-error-several-rolls").into();
        assert_eq!(Set::parse_one(text), Err(SetError { text: text.into(), place, fault }));
    }
    assert!(Set::parse_one("/r {d8,d6}kh # Either, or").is_ok());
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn whatever_is_accepted_fits_the_tray_and_is_written_back(
        text in r"(2x)?(-?[({]?[0-9]{0,3} ?([dD](2|4|6|10|66|%|F)(kh|d|k|!|ro?|>=|!<)?[0-3]?!?)?[)}]?(\[é\])?[-+*/,]){0,2}3d6"
    ) {
        if let Ok(set) = text.parse::<Set>() {
            prop_assert!(set.solids().len() <= Set::MOST);
            prop_assert_eq!(set.to_string().parse(), Ok(set));
        }
    }
}
