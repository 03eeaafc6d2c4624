//! Helps the weaker player. The rule is ours, and neither inventor's.

use std::cmp::Reverse;

use super::{naming::has_top_card, prelude::*};

const AGAIN: Action = Action::Say(Word::new("again"));
/// By step, the share of its army that the stronger side gives up. Chess has 39 parts.
const PARTS_GIVEN_UP: [u32; 5] = [5, 12, 19, 25, 32];
/// The same where cards or dice give help of their own.
const PARTS_GIVEN_UP_WITH_CHANCE: [u32; 5] = [3, 8, 14, 21, 28];
const PARTS: u32 = 39;
const RETHROWS_A_STEP: u8 = 3;
const MOST_CARDS: u8 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handicap {
    helps: Helped,
    steps: Within<1, 5>,
    /// Whether the pieces are still to be given up.
    #[serde(skip)]
    is_due: Cell,
    #[serde(skip)]
    rethrows_used: Cell,
    /// In this turn.
    #[serde(skip)]
    has_rethrown: Cell,
    #[serde(skip)]
    rethrows: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Helped {
    White,
    Black,
}

impl Default for Handicap {
    fn default() -> Self {
        let [is_due, rethrows_used, has_rethrown] = Default::default();
        let (helps, steps) = (Helped::White, Within(1));
        Self { helps, steps, is_due, rethrows_used, has_rethrown, rethrows: 0 }
    }
}

impl Rule for Handicap {
    fn set_up(&mut self, setup: &mut Setup) {
        let (weaker, steps) = (self.weaker() as usize, self.steps.0 as u8);
        [self.is_due, self.rethrows_used, self.has_rethrown] = setup.cells.several();
        setup.thins_army = true;
        if !setup.dice.is_empty() || has_top_card(setup) {
            self.rethrows = RETHROWS_A_STEP * steps;
        }
        if setup.has_hands {
            setup.extra_cards[weaker] = steps.min(MOST_CARDS - setup.cards.owed[weaker]);
            setup.cards.owed[weaker] += setup.extra_cards[weaker];
        }
    }

    fn arrange(&self, start: &mut Position) {
        start.memory[self.is_due] = 1;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.begin_turn(Self::give_up_pieces).after_move(Self::give_up_pieces);
        if self.rethrows > 0 {
            hooks.side_actions(Self::offer_rethrow).resolve(Self::rethrow).end_turn(Self::reopen);
        }
    }
}

impl Combine for Handicap {}

impl Explain for Handicap {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let sides = [(Helped::White, Side::White.name()), (Helped::Black, Side::Black.name())];
        vec![
            OptionSpec::choice("helps", say!("handicap-option-side"), self.helps, &sides)
                .advanced(),
            self.steps.option_spec("steps", say!("handicap-option-steps")).advanced(),
        ]
    }

    fn caption(&self, rules: &Ruleset, _: &View, action: Action) -> Option<Text> {
        (action == AGAIN).then(|| match rules.setup.dice.is_empty() {
            true => say!("handicap-button-another-card").into(),
            false => say!("handicap-button-throw-again").into(),
        })
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let value = say!("handicap-status", side = self.weaker().name(), steps = self.steps.0);
        let left = self.rethrows - view.position.memory[self.rethrows_used];
        let rethrows = Status { label: say!("handicap-status-rethrows"), value: left.to_text() };
        let steps = Status { label: say!("handicap-title"), value };
        [steps].into_iter().chain((self.rethrows > 0).then_some(rethrows)).collect()
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let (side, steps, parts) = (self.weaker().name(), self.steps.0, self.parts(setup));
        let (cards, count) = (setup.extra_cards[self.weaker() as usize], self.rethrows);
        let giver = self.giver(setup).name();
        Passage::new(say!("handicap-title"), say!("handicap-rule", side, steps))
            .and_if(cards > 0, say!("handicap-rule-cards", side, cards))
            .and_if(count > 0 && !setup.dice.is_empty(), say!("handicap-rule-dice", side, count))
            .and_if(count > 0 && setup.dice.is_empty(), say!("handicap-rule-top-card", side, count))
            .and_if(parts > 0, say!("handicap-rule-pieces", side = giver, parts))
            .ruling(say!("handicap-ruling-ours"))
    }
}

impl Handicap {
    fn weaker(&self) -> Side {
        Side::index(self.helps as usize)
    }

    /// The side that plays with fewer pieces.
    fn giver(&self, setup: &Setup) -> Side {
        if setup.wins_by_losing_all { self.weaker() } else { !self.weaker() }
    }

    fn parts(&self, setup: &Setup) -> u32 {
        let parts = if setup.has_chance() { PARTS_GIVEN_UP_WITH_CHANCE } else { PARTS_GIVEN_UP };
        parts[usize::from(self.steps.0) - 1]
    }

    /// The most valuable that fit, and from the queen's side first. It waits for any lot that
    /// shuffles the army.
    fn give_up_pieces(&self, rules: &Ruleset, change: &mut Change) {
        let side = self.giver(&rules.setup);
        let position = &mut change.position;
        if !position.memory.is_set(self.is_due) || rules.is_lot_due(position) {
            return;
        }
        position.memory.take(self.is_due);
        let on_board = position.board.pieces_of(side).map(|(_, piece)| piece);
        let mut army = Vec::from_iter(on_board.chain(rules.rack(position, side)));
        army.sort_by_key(|piece| (Reverse(usual_value(piece.role)), piece.id.home().file()));
        let whole: u32 = army.iter().map(|piece| usual_value(piece.role)).sum();
        let mut left = (whole * self.parts(&rules.setup)).div_ceil(PARTS);
        for piece in army.into_iter().filter(|piece| piece.role != Role::King) {
            let (position, mut without) = (&change.position, change.position);
            without.racked -= piece.id.home().bitboard();
            if let Some((square, _)) = without.board.take(piece.id) {
                without.castling -= square.bitboard();
            }
            let exposes_king =
                |side| rules.is_threatened(&without, side) && !rules.is_threatened(position, side);
            if usual_value(piece.role) <= left && !Side::ALL.into_iter().any(exposes_king) {
                (change.position, left) = (without, left - usual_value(piece.role));
                change.show(Effect::GivenUp(piece));
            }
        }
    }

    fn offer_rethrow(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        let Position { memory, roll, cards, .. } = position;
        if position.turn == self.weaker()
            && (roll.is_some() || !cards[Zone::TurnedUp].is_empty())
            && !(position.has_moved || position.asks_opponent || memory.is_set(self.has_rethrown))
            && memory[self.rethrows_used] < self.rethrows
        {
            choices.actions.push(AGAIN);
        }
    }

    fn rethrow(&self, _: &Ruleset, change: &mut Change) {
        if change.action != AGAIN {
            return;
        }
        let card = change.position.cards[Zone::TurnedUp].faces().next();
        card.into_iter().for_each(|face| change.move_card(face, Zone::TurnedUp, Zone::Discards));
        change.position.memory[self.rethrows_used] += 1;
        change.position.memory[self.has_rethrown] = 1;
        (change.position.roll, change.ends_turn) = (None, false);
    }

    fn reopen(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory.take(self.has_rethrown);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Side, Zone, testing::TestGame};

    fn helping(id: &str, side: &str, steps: u8) -> TestGame {
        TestGame::new(&format!("{id}: Handicap(helps: {side}, steps: {steps})"))
    }

    #[test]
    fn in_chess_the_stronger_side_gives_up_more_with_each_step() {
        let back_rank = |steps| helping("chess", "White", steps).board().replace("/pppppppp", " ");
        let ranks =
            [1, 2, 3, 4, 5].map(|steps| back_rank(steps).split(' ').next().unwrap().to_owned());
        assert_eq!(
            ranks,
            ["1nbqkbnr", "r1b1kbnr", "1nb1kbn1", "4kbn1", "4k3/1ppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"]
        );
    }

    #[test]
    fn where_pieces_are_a_burden_the_weaker_side_has_fewer() {
        assert!(helping("suicide", "White", 1).board().ends_with("/1NBQKBNR"));
    }

    #[test]
    fn a_shuffled_army_is_thinned_once_it_stands() {
        let board = helping("chess960", "Black", 2).play("start:0").board();
        assert_eq!(board, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BB2NRKR");
    }

    #[test]
    fn the_weaker_side_throws_again_once_in_a_turn_and_three_times_a_step() {
        let mut game = helping("dice-d20", "White", 1);
        for _ in 0..3 {
            game = game.play("roll:Qd");
            assert_eq!(game.actions(""), "again pass");
            game = game.play("again roll:Qd");
            assert_eq!(game.actions(""), "pass");
            game = game.play("pass roll:Qd");
            assert_eq!(game.actions(""), "pass");
            game = game.play("pass");
        }
        assert_eq!(game.play("roll:Qd").actions(""), "pass");
    }

    #[test]
    fn a_card_that_is_turned_up_again_replaces_the_first() {
        let game = helping("cards-draw", "White", 1).play("card:Qd again card:Pe");
        assert_eq!([game.actions(""), game.cards(Zone::Discards)], ["e2e3 e2e4", "Qd"]);
    }

    #[test]
    fn the_weaker_side_holds_a_card_more_for_each_step() {
        let owed = |id| helping(id, "Black", 3).position().cards.owed[Side::Black as usize];
        assert_eq!(owed("cards-hand"), 11);
    }
}
