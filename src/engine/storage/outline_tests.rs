use super::{Format, Headline, Replayed, outline::*, testing};
use crate::{
    engine::variants::Catalogue,
    language::{Text, ToText},
};

fn read(text: &str) -> Replayed {
    Format::guess(text).read(text.as_bytes(), &Catalogue::built_in()).next().unwrap().unwrap()
}

/// A line for each row.
fn printed(text: &str) -> Vec<String> {
    let Outline { steps, rows } = Outline::of(&read(text));
    let words =
        |step: Option<&StepId>| step.map_or("-".into(), |&step| steps[step].words.english());
    let print = |row: &Row| match row {
        Row::Heading(text) | Row::Remark(text) => text.english(),
        Row::Names(names) => Text::join(" ", names).english(),
        Row::Columns { label, steps } => {
            steps.iter().fold(label.english(), |row, step| row + " " + &words(step.as_ref()))
        }
        Row::Whole(step) => words(Some(step)),
        Row::Variation { depth, steps } => {
            steps.iter().fold(">".repeat(*depth), |row, step| row + " " + &words(Some(step)))
        }
    };
    rows.iter().map(print).collect()
}

#[test]
fn comments_and_variations_follow_their_moves() {
    let game = "[Result \"0-1\"]\n{A trap} 1. f3? {[%clk 0:03:00]} e5 2. g4?? {Fatal} (2. e4 Bc5 (2... d5) 3. Nc3) Qh4# $19";
    let rows = [
        "A trap",
        "1 f3? e5",
        "2 g4?? -",
        "Fatal",
        "> e4 Bc5",
        ">> d5",
        "> Nc3",
        "2 - Qh4# −+",
        "0–1: Black wins",
        "By checkmate.",
    ];
    assert_eq!(printed(game), rows);
}

#[test]
fn a_variation_may_part_in_the_middle_of_a_turn() {
    let outline = Outline::of(&read("[Variant \"dice-d20\"]\n1. roll:Pe e4 (1. e3) roll:Pd d5 *"));
    let variation = outline.alternative(START).unwrap();
    assert_eq!(outline.actions_to(variation), ["roll:Pe", "e2e3"]);
    assert_eq!(outline.steps[variation].faces.len(), 1);
}

#[test]
fn a_hand_of_bridge_shows_its_alerts_and_ends_in_its_claim() {
    let board = "[Dealer \"S\"]\n[Deal \"S:AKQJ.AKQ.AKQ.KQJ T98.JT9.JT9.A432 765.876.876.T987 432.5432.5432.65\"]\n\
                 [Declarer \"S\"]\n[Contract \"3NT\"]\n[Result \"12\"]\n[Auction \"S\"]\n3NT =1= AP\n[Note \"1:Stops \\\\S\"]\n\
                 [Play \"W\"]\nST S5 S2 SA\n*\n";
    let rows = [
        "The auction",
        "West North East South",
        " - - - 3NT",
        "3NT  Stops ♠",
        " Pass Pass Pass -",
        "The play",
        "W ♠10 ♠5 ♠2 ♠A",
        "3NT by South: 12 tricks, claimed",
    ];
    assert_eq!(printed(board), rows);
    assert_eq!(Headline::of(&read(board)).result.unwrap(), "3NT by S, 12 tricks");
}

#[test]
fn the_main_line_of_every_game_has_all_its_actions() {
    for variant in Catalogue::built_in().games() {
        let game = testing::random_game(&variant.id).replayed().unwrap();
        let outline = Outline::of(&game);
        assert_eq!(
            outline.actions_to(outline.end_of_line(START)),
            game.record.actions,
            "{}",
            variant.id
        );
        let is_shown = |step| outline.rows.iter().any(|row| row.shows(step));
        assert!((1..outline.steps.len()).all(is_shown), "{}", variant.id);
    }
}
