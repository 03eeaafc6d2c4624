use proptest::prelude::*;

use super::{Catalogue, RuleName, Variant};
use crate::{
    engine::{
        chess::{Ruleset, Zone},
        game::Game,
        text::decode_lines,
    },
    language::ToText,
};

const SAMPLE: &str = include_str!("../../../tests/samples/variants-v1.ron");

/// The entries begin on line 2.
fn load(entries: &str) -> Result<Catalogue, String> {
    let text = format!("(version: 1, variants: [\n{entries}\n])");
    Catalogue::built_in().with(&text).map_err(|fault| fault.to_string())
}

fn ruleset(catalogue: &Catalogue, id: &str) -> Ruleset {
    catalogue.variant(id).unwrap().ruleset(None).unwrap()
}

fn rules_of(catalogue: &Catalogue, id: &str) -> String {
    format!("{:?}", catalogue.variant(id).unwrap().rules)
}

#[test]
fn each_fault_gets_its_line_column_and_cause() {
    for (entries, fault) in [
        (
            r#"(id: "a", bsae: "chess")"#,
            "line 2, column 11: there is no field `bsae`; the nearest is `base`",
        ),
        (
            r#"(id: "a", base: "ches")"#,
            "line 2, column 17: there is no variant `ches`; the nearest is `chess`",
        ),
        (
            r#"(id: "a", rules: [canibal])"#,
            "line 2, column 19: there is no rule `canibal`; the nearest is `Cannibal`",
        ),
        (
            r#"(id: "a", without: [/* é */ Castle])"#,
            "line 2, column 29: there is no rule `Castle`; the nearest is `Castling`",
        ),
        (
            r#"(id: "a", rules: ["Cannibal"])"#,
            "line 2, column 19: expected a rule's name without quotes",
        ),
        (
            r#"(id: "a", rules: [Hand(sise: 8)])"#,
            "line 2, column 24: in Hand(sise: …), there is no option `sise`; the nearest is `size`",
        ),
        (
            r#"(id: "a", rules: [Hand(size: 40)])"#,
            "line 2, column 24: in Hand(size: …), 40 is out of range: it goes from 6 to 16, \
                 so the nearest is 16",
        ),
        (
            r#"(id: "a", rules: [Hand(size: 7, size: 8)])"#,
            "line 2, column 33: in Hand(size: …), the option `size` is given twice",
        ),
        (
            r#"(id: "a", rules: [Dice(set: Cube)])"#,
            "line 2, column 24: in Dice(set: …), there is no choice `Cube`; the nearest is `Cubes`",
        ),
        (
            r#"(id: "a", rules: [Cannibal, Cannibal])"#,
            "line 2, column 29: this variant names the rule `Cannibal` twice",
        ),
        (r#"(id: "a b")"#, "line 2, column 6: `a b` cannot be an id"),
        (r#"(id: “a”)"#, "line 2, column 6: “ is a typographic quote"),
        (r#"(id: "a")"#, "line 2, column 6: in `a`, there is no start position"),
        (
            r#"(id: "a", base: "chess", without: [Hand])"#,
            "line 2, column 36: the base has no rule `Hand`",
        ),
        (
            r#"(id: "a", base: "chess", rules: [Dice])"#,
            "line 2, column 6: in `a`, the rule Dice needs the rule KingCapture",
        ),
        (
            r#"(id: "a", base: "heraldic", without: [KingCapture])"#,
            "line 2, column 6: in `a`, no rule says how the game is won",
        ),
        (
            "(id: \"a\", base: \"chess\"),\n(id: \"a\")",
            "line 3, column 6: the id `a` is already used on line 2",
        ),
        (
            "(id: \"a\", base: \"b\"),\n(id: \"b\", base: \"a\")",
            "line 3, column 17: inheritance runs in a loop: a → b → a",
        ),
        (r#"(id: "a", base: "a")"#, "line 2, column 17: inheritance runs in a loop: a → a"),
    ] {
        let message = load(entries).unwrap_err();
        assert!(message.starts_with(fault), "{entries}\n{message}");
    }
}

#[test]
fn a_start_that_cannot_be_played_is_refused_with_the_cause() {
    for (start, cause) in [
        ("8/8/8 w", "the board has 3 ranks, not 8"),
        ("8/8/8/8/8/8/8/KQ6 w", "Black has no king"),
        ("k6k/8/8/8/8/8/8/KQ6 w", "Black has 2 kings"),
        ("k6P/8/8/8/8/8/8/K7 w", "White's pawn on h8 would have been promoted"),
        ("k7/8/8/8/8/8/8/RK6 w", "Black is in check, but it is White's move"),
        ("k7/8/1Q6/8/8/8/8/K7 b", "the game is already over, by stalemate"),
    ] {
        let message = load(&format!(r#"(id: "a", base: "chess", start: "{start}")"#)).unwrap_err();
        assert_eq!(
            message,
            format!("line 2, column 33: the start position cannot be played: {cause}")
        );
    }
}

#[test]
fn a_newer_file_is_refused_as_newer_whatever_else_it_holds() {
    let fault = Catalogue::built_in().with("(novelty: 3, version: 3, variants: [])").unwrap_err();
    assert!(fault.cause.english().starts_with("version 3 needs a newer Diversions"), "{fault}");
}

#[test]
fn inheritance_has_a_limit() {
    let chain = |length| {
        let link = |n| format!("(id: \"v{n}\", base: \"v{}\"),", n + 1);
        load(&format!(
            "{}(id: \"v{length}\", base: \"chess\")",
            (0..length).map(link).collect::<String>()
        ))
    };
    assert!(chain(60).is_ok());
    assert!(chain(5000).unwrap_err().contains("64 others at most"));
}

#[test]
fn an_heir_changes_only_the_options_that_it_names() {
    let catalogue = load(
        r#"(id: "b", base: "a", rules: [Pack(packs: 2)]),
           (id: "a", base: "cards-draw", rules: [Pack(jokers: false)])"#,
    );
    assert_eq!(ruleset(&catalogue.unwrap(), "b").setup.cards[Zone::Pile].len(), 128);
}

#[test]
fn a_mix_is_the_same_in_either_order() {
    let catalogue = Catalogue::built_in();
    let mix = rules_of(&catalogue, "cannibal+dice-d20");
    assert_eq!(mix, rules_of(&catalogue, "dice-d20 + chess + cannibal"));
    assert!(
        mix.contains("Cannibal") && mix.contains("Dice") && !mix.contains("Checkmate"),
        "{mix}"
    );
}

#[test]
fn a_clash_names_both_rules() {
    let clash = |ids| Catalogue::built_in().variant(ids).unwrap_err().to_string();
    assert_eq!(
        clash("dice-d20+cards-hand"),
        "Hand of `cards-hand` and Dice of `dice-d20` clash: both decide which piece may move"
    );
    assert_eq!(
        clash("dice-d20+dice-3d6+dice-2d8"),
        "Dice(set: Icosahedron) of `dice-d20` and Dice(set: Octahedra) of `dice-2d8` clash: \
             both decide the option `set`"
    );
}

#[test]
fn a_default_gives_way_though_a_mix_could_have_both() {
    let catalogue = Catalogue::built_in();
    assert_eq!(ruleset(&catalogue, "dice-release+dice-d20").setup.dice.len(), 1);
    assert_eq!(ruleset(&catalogue, "dice-release+dice-d20+dice-3d6").setup.dice.len(), 4);
    assert!(!ruleset(&catalogue, "dice-combat+mixed-free-rounds").setup.has_cards());
    assert!(ruleset(&catalogue, "cards-combat+mixed-orders").setup.dice.is_empty());
}

#[test]
fn a_default_that_clashes_is_named_if_nothing_takes_its_place() {
    assert_eq!(
        Catalogue::built_in().variant("blitz+mixed-orders").unwrap_err().to_string(),
        "Blitz of `blitz` and Dice of `dice-2d8` clash: both decide which piece may move"
    );
}

#[test]
fn a_players_variant_may_replace_a_built_in_one_without_changing_its_heirs() {
    let catalogue = load(r#"(id: "chess", base: "chess", without: [Castling])"#).unwrap();
    assert!(!rules_of(&catalogue, "chess").contains("Castling"));
    assert!(rules_of(&catalogue, "cannibal").contains("Castling"));
    assert_eq!(catalogue.games().filter(|game| game.id == "chess").count(), 1);
}

#[test]
fn the_sample_of_version_1_opens_whole_however_it_was_saved() {
    let utf16 =
        [0xfeff].into_iter().chain(SAMPLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let windows = encoding_rs::WINDOWS_1252.encode(&SAMPLE.replace('\n', "\r\n")).0.into_owned();
    let marked = format!("\u{feff}{SAMPLE}// the end").into_bytes();
    for bytes in [SAMPLE.into(), SAMPLE.replace('\n', "\r").into(), utf16, windows, marked] {
        let catalogue = Catalogue::built_in().with(&decode_lines(&bytes)).unwrap();
        let banquet = catalogue.variant("banquet").unwrap();
        assert_eq!(banquet.name, "Zoë's Banquet");
        assert_eq!(banquet.summary, "Cannibals with long hands, and no jokers.");
        assert_eq!(banquet.inventors, ["Erik Olin Wright", "Modest Solans Mur", "The family"]);
        assert_eq!(ruleset(&catalogue, "banquet").setup.cards[Zone::Pile].len(), 128);
        assert!(rules_of(&catalogue, "banquet").contains("size: Within(12)"));
        assert!(
            rules_of(&catalogue, "twin-jokers")
                .contains("set: Dodecahedra, with: None, moves: Every, jokers: Both")
        );
        assert_eq!(
            ruleset(&catalogue, "pawn-race").start().board.to_string(),
            "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3"
        );
        assert_eq!(catalogue.variant("pawn-race").unwrap().heading.unwrap(), "Endings");
        assert_eq!(catalogue.variant("twin-jokers").unwrap().variation_of.unwrap(), "dice-2d12");
        assert!(catalogue.games().all(|game| game.id != "brisk"));
        assert!(catalogue.variant("small-crowds").unwrap().is_extra);
        let dice = |id| ruleset(&catalogue, id).setup.dice.len();
        assert_eq!([dice("fits-and-starts"), dice("fits-and-starts+cards-draw")], [3, 0]);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_damaged_file_is_read_or_faulted_at_a_place_in_it(
        at in 0..SAMPLE.len(),
        cut in 0..12_usize,
        put in r#"[(),:"\[\]/*é+ 0-9A-Za-z\n]{0,3}"#,
    ) {
        let (start, end) = (SAMPLE.floor_char_boundary(at), SAMPLE.ceil_char_boundary(at + cut));
        let text = [&SAMPLE[..start], &put, &SAMPLE[end..]].concat();
        if let Err(fault) = Catalogue::built_in().with(&text) {
            prop_assert!((1..=text.lines().count() + 1).contains(&fault.at.line), "{fault}");
        }
    }
}

#[test]
fn every_option_of_every_rule_has_a_control() {
    let catalogue = Catalogue::built_in();
    let without_check = catalogue.variant("cards-hand+battler").unwrap();
    let without_check = without_check.with_handicap("white:1".parse().ok()).unwrap();
    let specs_of = |game: Variant| game.option_specs(&game.compile(None).unwrap());
    let specs: Vec<_> = catalogue.games().chain([without_check]).flat_map(specs_of).collect();
    let options =
        RuleName::all().flat_map(|rule| rule.options().into_iter().map(move |it| (rule, it)));
    let has_control = |(rule, option): &(RuleName, String)| {
        specs.iter().any(|(own, spec)| own == rule && spec.option == option)
    };
    let bare: Vec<_> =
        options.filter(|it| !has_control(it)).map(|(rule, it)| (rule.as_str(), it)).collect();
    assert_eq!(bare, []);
}
