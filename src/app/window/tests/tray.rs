//! The dice tray, by pointer, pad and phone.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{pad::Hand, robot::Robot};
use crate::{
    app::{
        scene::{Arranged, Pointable, TrayRoot},
        session::{Control, DiceLook, Phones, PhysicalDie, Settings, Throwing},
        tray::{DiceTray, Film, OpenTray, PastThrows},
    },
    drawings::dyes::Dye,
    engine::dice::{Thrower, Verdict},
    language::ToText,
    presenter::dice::Reading,
    remote::testing::Phone,
};

impl Robot {
    fn in_tray(set: &'static str) -> Self {
        let robot = Self::headless();
        robot.open_menu();
        robot.click_button("Dice tray");
        robot.ask(move |world| OpenTray::new(set.parse().unwrap(), true).unwrap().apply(world));
        robot.settle();
        robot
    }

    fn await_throws(&self, count: usize) {
        self.wait_for("a throw", move |world| {
            (world.resource::<PastThrows>().latest_first().count() == count).then_some(())
        });
        self.settle();
    }

    /// In their order.
    fn dice(&self) -> Vec<PhysicalDie> {
        self.ask(|world| {
            let mut dice = Vec::from_iter(world.query::<&PhysicalDie>().iter(world).cloned());
            dice.sort_by_key(|die| die.index);
            dice
        })
    }

    fn last_total(&self) -> i64 {
        self.ask(|world| {
            match &world.resource::<PastThrows>().latest_first().next().unwrap().result {
                Some((_, Reading::Sums(sums, _))) => sums[0].total,
                _ => panic!("there is no total"),
            }
        })
    }

    fn invite_two(&self) -> [Phone; 2] {
        self.click_button("From a phone…");
        let link = self.wait_for("the link", |world| {
            let phones = world.resource_mut::<Phones>().into_inner();
            Some(phones.guests.as_mut()?.invitation_to_throw().link)
        });
        self.meanwhile(|| [Phone::join(&link), Phone::join(&link)])
    }
}

#[test]
fn dice_are_flung_and_held_in_the_tray() {
    let robot = &Robot::headless();
    let wait_for_throw = |count| {
        robot.wait_for("a throw", move |world| {
            (world.get_resource::<DiceTray>()?.throws == count).then_some(())
        })
    };
    robot.set_up("chess", "", "");
    robot.click_button("Menu");
    robot.click_button("Dice tray");
    robot.settle();
    robot.point_at(&[Vec3::X * 4.0], |target| {
        matches!(target.pointable, Pointable::Tray | Pointable::Die)
    });
    robot.hold_button(true);
    robot.move_over(Vec3::NEG_X);
    assert!(robot.ask(|world| world.resource::<Throwing>().hand.is_some()));
    robot.hold_button(false);
    wait_for_throw(1);
    robot.settle();

    let (die, top, place) = robot.ask(|world| {
        let mut dice =
            world.query_filtered::<(Entity, &PhysicalDie, &GlobalTransform), Without<TrayRoot>>();
        let nearest = dice
            .iter(world)
            .max_by(|a, b| a.2.translation().z.total_cmp(&b.2.translation().z))
            .unwrap();
        (nearest.0, nearest.1.top, nearest.2.translation())
    });
    robot.point_at(&[place], |target| target.entity == die);
    robot.click();
    robot.settle();
    assert_eq!(
        robot.ask(move |world| world.get::<GlobalTransform>(die).unwrap().translation()),
        place
    );
    robot.click_button("Throw");
    wait_for_throw(2);
    robot.settle();
    let counted = robot.ask(|world| {
        world.resource::<DiceTray>().faces.as_ref().unwrap().counts.iter().sum::<u64>()
    });
    assert_eq!(
        (counted, robot.ask(move |world| world.get::<PhysicalDie>(die).unwrap().top)),
        (8 + 7, top)
    );
}

#[test]
fn the_tray_keeps_its_set_and_its_throws_over_a_visit_to_the_menu() {
    let robot = &Robot::headless();
    robot.set_up("chess", "", "");
    robot.ask(|world| {
        world.resource_mut::<Settings>().named_dice.insert("Strength".into(), "4d6kh3".into())
    });
    robot.click_buttons(&["Menu", "Dice tray", "Strength", "d4 +", "Throw"]);
    robot.wait_for("a throw", |world| (world.resource::<DiceTray>().throws == 1).then_some(()));
    let dropped = |world: &mut World| {
        world
            .query::<&PhysicalDie>()
            .iter(world)
            .filter(|die| die.verdict == Verdict::Dropped)
            .count()
    };
    assert_eq!(robot.ask(dropped), 1);
    robot.ask(|world| world.trigger(Control::Cancel));
    robot.click_buttons(&["Dice tray", "Throw"]);
    let sets = robot.wait_for("another throw", |world| {
        let sets =
            world.resource::<PastThrows>().latest_first().map(|throw| throw.title().english());
        Some(Vec::from_iter(sets)).filter(|sets| sets.len() == 2)
    });
    assert_eq!(sets, ["4d6kh3+d4"; 2]);
}

#[test]
fn dice_that_explode_or_go_again_lie_in_the_tray_as_they_are_counted() {
    for thrower in ["Hand", "Cup", "Tower"] {
        let robot = &Robot::in_tray("6d4r1!>=4");
        robot.click_buttons(&["Look", thrower]);
        let mut added = 0;
        for throws in 1..=20 {
            robot.click_button("Throw");
            robot.await_throws(throws);
            let values = Vec::from_iter(robot.dice().iter().map(|die| die.top.unwrap() as i64 + 1));
            assert!(!values.contains(&1) && robot.last_total() == values.iter().sum::<i64>());
            assert_eq!(values.len(), 6 + values.iter().filter(|&&value| value == 4).count());
            // The throw after an explosion must begin with six again.
            if std::mem::replace(&mut added, values.len() - 6) > 0 {
                break;
            }
        }
        let used = robot.ask(|world| world.resource::<Throwing>().thrower);
        assert_eq!(format!("{used:?}"), thrower);
    }
}

#[test]
fn successes_light_up_and_a_natural_is_told() {
    let robot = &Robot::in_tray("8d10>=6");
    robot.click_button("Throw");
    robot.await_throws(1);
    assert!(robot.dice().iter().all(|die| die.glow.is_some() == (die.top >= Some(5))));
    robot.ask(|world| OpenTray::new("2d20r<19kh".parse().unwrap(), true).unwrap().apply(world));
    robot.ask(|world| world.resource_mut::<Settings>().reduces_motion = true);
    for throws in 2..20 {
        robot.click_button("Throw");
        robot.await_throws(throws);
        if robot.last_total() == 20 {
            break;
        }
    }
    robot.read_label("Natural 20!");
}

#[test]
fn a_large_throw_is_sorted_into_rows_by_face() {
    let robot = &Robot::in_tray("40d6");
    robot.click_button("Throw");
    robot.await_throws(1);
    let dice = robot.wait_for("the rows", |world| {
        let mut dice = world.query::<(&PhysicalDie, &Arranged)>();
        let dice = Vec::from_iter(dice.iter(world).map(|(die, at)| (die.top.unwrap(), at.spot)));
        (dice.len() == 40).then_some(dice)
    });
    // A higher face is in a lower row, or in a block further to the right.
    let is_before = |one: Vec3, other: Vec3| one.x < other.x || one.z > 0.0 && other.z < 0.0;
    assert!(
        dice.iter()
            .all(|one| dice.iter().all(|other| one.0 >= other.0 || is_before(one.1, other.1)))
    );
    let (face, _) = dice[0];
    robot.read_label(&format!(
        "{} × {}",
        face + 1,
        dice.iter().filter(|die| die.0 == face).count()
    ));
}

#[test]
fn the_film_changes_nothing_that_is_kept_and_gives_the_dice_back() {
    let robot = &Robot::in_tray("4d6kh3");
    let before =
        robot.ask(|world| (world.resource::<Settings>().clone(), *world.resource::<DiceLook>()));
    robot.click_button("Keep throwing");
    robot.wait_for("the tower", |world| {
        (world.resource::<Throwing>().thrower == Thrower::Tower).then_some(())
    });
    robot.press_key("Escape");
    robot.settle();
    assert_eq!(
        robot.ask(|world| (world.resource::<Settings>().clone(), *world.resource::<DiceLook>())),
        before
    );
    assert!(robot.ask(|world| !world.contains_resource::<Film>()
        && world.resource::<PastThrows>().latest_first().count() == 0));
    assert_eq!(robot.dice().len(), 4);
}

fn roll(dice: &str, is_secret: bool) -> Value {
    json!({ "roll": { "dice": dice, "name": "Ann", "dye": "Teal", "is_secret": is_secret } })
}

#[test]
fn a_guest_throws_their_own_roll_in_their_own_colour() {
    let robot = &Robot::in_tray("3d6");
    let [mut ann, mut ben] = robot.invite_two();
    robot.meanwhile(|| ann.command(roll("2d8+1 # Axe", false)).unwrap());
    robot.await_throws(1);
    assert!(robot.dice().iter().map(|die| die.dye).eq([Some(Dye::Teal); 2]));
    robot.read("Ann: 2d8+1 # Axe");
    let told = robot.meanwhile(|| ben.catch_up().now()["page"]["table"]["throws"][0].clone());
    assert_eq!(told["title"], "Ann: 2d8+1 # Axe");
    assert_eq!(told["sums"][0]["total"], robot.last_total().to_string());
    robot.click_button("Throw");
    robot.await_throws(2);
    assert_eq!(robot.dice().len(), 3, "the window has its own dice back");
}

#[test]
fn a_secret_throw_reaches_nobody_else() {
    let robot = &Robot::in_tray("d4");
    let [mut master, mut ben] = robot.invite_two();
    robot.meanwhile(|| master.command(roll("d20+777000", true)).unwrap());
    robot.read_label("Ann threw in secret.");
    robot.click_button("In secret");
    robot.ask(|world| OpenTray::new("d20+777000".parse().unwrap(), true).unwrap().apply(world));
    robot.click_button("Throw");
    robot.await_throws(2);
    robot.read(&robot.last_total().to_string());
    robot.click_button("In secret");
    let heard =
        |phone: &mut Phone| json!(robot.meanwhile(|| phone.catch_up().heard.clone())).to_string();
    assert!(heard(&mut master).contains("7770"));
    let heard = heard(&mut ben);
    assert!(heard.contains("The table threw in secret.") && !heard.contains("7770"), "{heard}");
}

#[test]
fn a_pad_reaches_all_of_the_tray_on_a_handheld_screen() {
    let robot = &Robot::in_tray("2d6");
    robot.fit_handheld();
    let hand = Hand::plug_in(robot);
    for button in ["Throw", "Odds", "Throws", "Look", "Glass", "Teal", "Sand", "Dice"] {
        hand.choose_button(button);
        robot.check_all_is_within_reach();
    }
    assert_eq!(robot.ask(|world| world.resource::<Settings>().dye), Some(Dye::Teal));
}
