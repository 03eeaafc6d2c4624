//! Every screen is visited in each language, and all that is written on the way is looked at.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Robot,
    guards::{PaintedText, painted_texts},
};
use crate::{
    app::{
        session::{Settings, Stage, WindowLanguage, lessons},
        ui::{Dialog, OpenDialog, Panels},
    },
    engine::{game::Player::*, storage::Secrecy},
    language::{Language, Message},
};

#[derive(Resource, Clone, Default)]
struct Seen {
    texts: BTreeSet<String>,
    clipped: BTreeSet<String>,
    spaced_out: BTreeSet<String>,
    /// A dialog takes a frame or two to find its size, so only a text that stays cut counts.
    suspects: [BTreeSet<String>; 2],
}

fn note_texts(world: &mut World) {
    let texts = painted_texts(world);
    let words = |text: &PaintedText| text.shape.galley.text().to_owned();
    let cut: BTreeSet<_> = texts.iter().filter(|text| is_cut(text)).map(words).collect();
    let seen = &mut *world.resource_mut::<Seen>();
    seen.texts.extend(texts.iter().map(words));
    seen.spaced_out.extend(texts.iter().filter(|text| is_spaced_out(text)).map(words));
    seen.clipped.extend(&(&cut & &seen.suspects[0]) & &seen.suspects[1]);
    seen.suspects = [cut, seen.suspects[0].clone()];
}

fn is_cut(PaintedText { shape, clip, is_fixed }: &PaintedText) -> bool {
    let (ink, room) = (shape.galley.mesh_bounds.translate(shape.pos.to_vec2()), clip.expand(1.5));
    let is_too_wide = ink.left() < room.left() || ink.right() > room.right();
    let is_too_tall = *is_fixed && (ink.top() < room.top() || ink.bottom() > room.bottom());
    ink.is_positive() && (is_too_wide || is_too_tall)
}

/// In a justified layout, egui fills each line but the last by pulling its letters apart.
fn is_spaced_out(PaintedText { shape, .. }: &PaintedText) -> bool {
    shape.galley.job.justify && shape.galley.rows.len() > 1
}

fn tour(language: Language) -> Seen {
    let robot = &Robot::headless();
    robot.ask(move |world| {
        world.insert_resource(WindowLanguage(language));
        world.init_resource::<Seen>();
        let mut schedules = world.resource_mut::<Schedules>();
        schedules.add_systems(EguiPrimaryContextPass, note_texts.after(Panels));
    });
    visit_menus(robot, language);
    visit_tables(robot);
    robot.ask(|world| world.resource::<Seen>().clone())
}

fn visit_menus(robot: &Robot, language: Language) {
    let look_behind = |buttons: &[Message]| {
        for button in buttons {
            robot.click_button(language.message(*button));
            robot.settle();
        }
        robot.press_key("Escape");
        robot.settle();
    };
    robot.open_menu();
    for buttons in [
        &[say!("shelf-children"), say!("shelf-favourites"), say!("shelf-start")][..],
        &[say!("menu-options"), say!("mix-chance"), say!("options-heading")],
        &[say!("menu-terms")],
        &[say!("menu-read-rules")],
        &[
            say!("study-title"),
            say!("menu-lessons"),
            say!("opponents-title"),
            say!("opponents-match-me"),
        ],
        &[say!("puzzles-title")],
        &[say!("menu-past-games")],
        &[say!("menu-workshop"), say!("workshop-tab-moves")],
        &[say!("menu-laboratory"), say!("lab-tab-by-level"), say!("lab-tab-practise")],
        &[say!("settings"), say!("bindings-title")],
        &[say!("menu-dice-tray"), say!("numbered"), say!("odds"), say!("throws"), say!("look")],
    ] {
        look_behind(buttons);
    }
    robot.ask(|world| world.resource_mut::<Settings>().is_welcomed = false);
    robot.settle();
}

fn visit_tables(robot: &Robot) {
    let open = |dialogs: &[Dialog]| {
        for dialog in dialogs.iter().copied().map(Some).chain([None]) {
            robot.ask(move |world| world.resource_mut::<OpenDialog>().0 = dialog);
            robot.settle();
        }
    };
    for lesson in lessons() {
        robot.begin(lesson.game());
        robot.settle();
    }
    let deal = "card:J card:J ".repeat(2) + &"card:Pe card:Pf card:Qd card:Pa ".repeat(3);
    robot.set_up_with(
        Secrecy::Open,
        "cards-hand",
        "",
        &format!("{deal} Pe:e2e4 card:Qd Pf:f7f6 card:Pa Qd:d1h5 card:Pb Pa:a7a6 card:Pb"),
    );
    open(&[
        Dialog::Rules,
        Dialog::Discards,
        Dialog::More,
        Dialog::Draw,
        Dialog::Resign,
        Dialog::Seats,
    ]);
    robot.click_squares("a1 h5 e8");
    assert_eq!(robot.stage(), Stage::Over);
    robot.settle();

    robot.sit_down("bridge", &[Level1, Level1, Human, Level1], 3);
    robot.play_hand();
    open(&[Dialog::Rules, Dialog::Conventions, Dialog::Postmortem]);
}

#[test]
fn no_other_language_meets_english_or_is_clipped() {
    const ENGLISH: &str = "the of to and your you is with for in on it this play move white black \
        card cards game trick pass north south east west king queen rook pawn by wins level";
    for language in Language::all().skip(1) {
        let Seen { texts, clipped, .. } = tour(language);
        let is_english = |text: &&String| {
            let text = text.to_lowercase();
            let mut words = text.split(|letter: char| !letter.is_alphabetic());
            words.any(|word| ENGLISH.split(' ').any(|english| english == word))
        };
        assert!(texts.len() > 500, "{}", texts.len());
        assert_eq!(Vec::from_iter(texts.iter().filter(is_english)), Vec::<&String>::new());
        assert_eq!(clipped, BTreeSet::new());
    }
}

#[test]
fn no_panel_clips_a_stretched_language_or_spaces_it_out() {
    let Seen { texts, clipped, spaced_out, .. } = tour(Language::stretched());
    assert!(texts.contains("Seettiings"));
    assert_eq!(spaced_out, BTreeSet::new());
    assert_eq!(clipped, BTreeSet::new());
}
