//! In every frame of every scene, what is drawn and what is written is held against the truth.
//! These know the rules of sight by themselves.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};
use itertools::Itertools;

use super::{Robot, player::faces_showing, truth};
use crate::{
    app::{
        bridge::{CardPlace, PlayingCard},
        chess::scene::{PieceEntity, layout},
        session::{CurrentGame, Flow, Notice, Session},
        ui::Panels,
    },
    engine::{
        bridge::{self, Direction},
        chess::{self, Face, Side, Zone},
        game::Player,
        matches::{Match, Viewer},
        storage::Secrecy,
    },
    language::ToText,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Labels>()
        .add_systems(Update, (guard_chess, guard_bridge).after(Flow::Table))
        .add_systems(
            EguiPrimaryContextPass,
            (guard_text, guard_labels, guard_type_size).after(Panels),
        );
}

/// Whether what this seat holds must be kept from the screen.
fn is_secret(world: &World, seat: usize) -> bool {
    let terms = &world.resource::<CurrentGame>().record.terms;
    let is_open = terms.secrecy == Secrecy::Open && terms.is_person(seat);
    let is_open = is_open || are_chess_hands_turned_up(world);
    world.resource::<Session>().viewer != Viewer::Seat(seat) && terms.has_people() && !is_open
}

fn are_chess_hands_turned_up(world: &World) -> bool {
    let is_over =
        |game: &Match<chess::Ruleset>| game.snapshot(Viewer::Room).status.result.is_some();
    truth(world).is_some_and(is_over)
}

fn guard_chess(world: &mut World) {
    let Some(&position) = truth::<chess::Ruleset>(world).map(Match::position) else { return };
    for (side, showing) in Side::ALL.into_iter().zip(faces_showing(world)) {
        assert!(showing == 0 || !is_secret(world, side as usize), "{side:?}'s hand is showing");
    }
    let mut pieces = world.query::<(&PieceEntity, &Transform, &Visibility)>();
    for (&PieceEntity(piece), at, visibility) in pieces.iter(world) {
        let is_planned =
            position.racked.has(piece.id.home()) && position.plans.of(piece.id).is_some();
        let is_showing =
            visibility != Visibility::Hidden && layout::square_at(at.translation).is_some();
        let is_own = world.resource::<Session>().viewer == Viewer::Seat(piece.side as usize);
        assert!(!(is_planned && is_showing) || is_own, "a layout is showing");
    }
}

/// The hands of the deal in play that must not show.
fn hidden_hands(world: &World) -> Vec<Direction> {
    let Some(game) = truth::<bridge::Ruleset>(world) else { return Vec::new() };
    let (bridge::Position { rubber, deal }, room) = (game.position(), game.snapshot(Viewer::Room));
    let is_hidden = |&seat: &Direction| {
        let [own, partner] = seat.side().map(|seat| is_secret(world, rubber.seating[seat]));
        let is_declared_for = deal.dummy() == Some(seat.partner()) && !partner;
        let is_claimed = room.proposal.is_some() && seat == deal.actor();
        own && !is_declared_for && !is_claimed && deal.dummy() != Some(seat)
    };
    let is_over = room.log.last_hand.is_some() || world.resource::<CurrentGame>().is_looking_back();
    Direction::ALL.into_iter().filter(|seat| !is_over && is_hidden(seat)).collect()
}

fn guard_bridge(world: &mut World) {
    let hidden = hidden_hands(world);
    for card in world.query::<&PlayingCard>().iter(world) {
        let may_show = match card.place {
            CardPlace::Hand(seat) | CardPlace::Received(seat) => !hidden.contains(&seat),
            place => matches!(place, CardPlace::Played { .. }),
        };
        assert!(may_show || card.face.is_none(), "{card:?} is showing");
    }
}

/// The words for all that is hidden, and is nowhere in the open as well.
fn secret_words(world: &World) -> Vec<String> {
    let mut words = Vec::new();
    if let Some(game) = truth::<bridge::Ruleset>(world) {
        let (deal, hidden) = (&game.position().deal, hidden_hands(world));
        let is_seen = |card| {
            let is_shown = |seat: &Direction| !hidden.contains(seat) && deal.hands[*seat].has(card);
            Direction::ALL.iter().any(is_shown) || deal.played.iter().any(|it| it.1 == card)
        };
        let cards = hidden.iter().flat_map(|&seat| deal.hands[seat].iter());
        let is_passed = |card| deal.gifts.iter().any(|gift| gift.card == card);
        let is_other_pile = game.rules().setup.packs > 1;
        words.extend(
            cards
                .filter(|&it| !is_seen(it) && !is_passed(it) && !is_other_pile)
                .map(|it| it.name().english()),
        );
    }
    if let Some(game) = truth::<chess::Ruleset>(world) {
        let position = game.position();
        for side in Side::ALL.into_iter().filter(|&side| is_secret(world, side as usize)) {
            let is_seen = |&face: &Face| position.cards[Zone::Hand(!side)].has(face);
            let cards = position.cards[Zone::Hand(side)].faces().filter(|face| !is_seen(face));
            words.extend(cards.map(|face| {
                format!("card of {}", face.name(game.rules().setup.is_plain).english())
            }));
            let goals = position.plans.goals(side) - position.plans.goals(!side);
            words.extend(goals.into_iter().map(|square| format!(" to {square}")));
        }
    }
    words
}

fn guard_text(world: &mut World) {
    if world.get_resource::<CurrentGame>().is_none_or(|current| current.lesson.is_some()) {
        return;
    }
    let secrets = secret_words(world);
    let text = String::from_iter(painted_texts(world).iter().map(|it| it.shape.galley.text()));
    assert!(secrets.iter().all(|secret| !text.contains(secret)), "a secret is written: {text}");
}

/// The words that lay over the table in the last frame.
#[derive(Resource, Default)]
struct Labels(Vec<String>);

impl Robot {
    /// Waits until a label over the table holds this text.
    #[track_caller]
    pub fn read_label(&self, text: &str) {
        let wanted = text.to_owned();
        self.wait_for(text, move |world| {
            world.resource::<Labels>().0.iter().any(|label| label.contains(&wanted)).then_some(())
        });
    }
}

fn guard_labels(mut context: Single<&mut EguiContext>, mut kept: ResMut<Labels>) {
    let labels: Vec<_> = context.get_mut().graphics(|graphics| {
        let painted = graphics.get(egui::LayerId::background()).into_iter();
        let label = |painted: &egui::epaint::ClippedShape| match &painted.shape {
            egui::Shape::Text(it) => Some((it.visual_bounding_rect(), it.galley.text().to_owned())),
            _ => None,
        };
        painted.flat_map(|list| list.all_entries()).filter_map(label).collect()
    });
    for [(one, words), (other, more)] in labels.iter().array_combinations() {
        assert!(!one.shrink(1.0).intersects(other.shrink(1.0)), "{more:?} covers {words:?}");
    }
    kept.0 = labels.into_iter().map(|(_, words)| words).collect();
}

/// At the Sofa size on a 1080p screen, a point is 1.875 pixels, and 26 pixels can be read.
fn guard_type_size(world: &mut World) {
    for text in painted_texts(world) {
        let job = &text.shape.galley.job;
        let is_legible =
            |section: &egui::text::LayoutSection| 1.875 * section.format.font_id.size >= 26.0;
        assert!(
            job.text.is_empty() || job.sections.iter().all(is_legible),
            "{:?} is too small",
            job.text
        );
    }
}

pub struct PaintedText {
    pub shape: egui::epaint::TextShape,
    pub clip: egui::Rect,
    /// Whether it is clipped by its panel's own edge, and not by that of a list that scrolls.
    pub is_fixed: bool,
}

/// All that the panels have written in this frame.
pub fn painted_texts(world: &mut World) -> Vec<PaintedText> {
    let context = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
    let mut layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    layers.push(egui::LayerId::background());
    let mut texts = Vec::new();
    for layer in layers {
        let area = context.memory(|memory| memory.area_rect(layer.id));
        context.graphics(|graphics| {
            for painted in graphics.get(layer).into_iter().flat_map(|it| it.all_entries()) {
                if let egui::Shape::Text(shape) = &painted.shape {
                    let clip = painted.clip_rect;
                    let is_fixed = area.is_some_and(|area| clip.expand(1.0).contains_rect(area));
                    texts.push(PaintedText { shape: shape.clone(), clip, is_fixed });
                }
            }
        });
    }
    texts
}

#[test]
#[should_panic = "a secret is written"]
fn a_notice_that_names_a_hidden_card_is_caught() {
    let robot = &Robot::headless();
    robot.sit_down("bridge", &[Player::Human; 4], 1);
    robot.raise_card_curtain();
    robot.ask(|world| {
        let leak = secret_words(world).remove(0);
        world.resource_mut::<Session>().notice = Some(Notice::Hint(leak.into()));
    });
    robot.settle();
}
