//! Giving orders. [`battle`] carries them out.

mod battle;

use std::cmp::Ordering;

use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blitz {
    #[serde(skip)]
    has_pockets: bool,
}

impl Rule for Blitz {
    fn set_up(&mut self, setup: &mut Setup) {
        (setup.is_simultaneous, self.has_pockets) = (true, setup.has_pockets);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_support).forbid(Self::forbid_second_order);
        hooks.resolve(Self::record_order).after_move(battle::promote_after_missed_capture);
    }

    fn keeps_secrets(&self, rules: &Ruleset, position: &Position) -> bool {
        is_giving_orders(rules, position)
    }

    fn plans_first(&self, rules: &Ruleset, position: &Position) -> bool {
        is_giving_orders(rules, position) && position.turn == Side::White
    }
}

impl Combine for Blitz {
    fn decides(&self) -> &'static [Question] {
        &[Question::WhichPieceMoves, Question::HowManyMoves]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["KingCapture"]]
    }
}

impl Explain for Blitz {
    fn prompt(&self, rules: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        let prompt = match view.position.plans.of_side(view.position.turn).next() {
            None => say!("blitz-prompt-first-order"),
            Some(_) => say!("blitz-prompt-more-orders"),
        };
        is_giving_orders(rules, &view.position).then(|| prompt.into())
    }

    fn caption(&self, rules: &Ruleset, view: &View, action: Action) -> Option<Text> {
        let (position, us) = (&view.position, view.position.turn);
        match action {
            Action::DONE if is_giving_orders(rules, position) => {
                Some(match position.plans.of_side(us).count() {
                    0 => say!("blitz-button-no-orders").into(),
                    count => say!("blitz-button-send", count),
                })
            }
            Action::Support(step) => {
                let more = battle::strength(position.mover(step)?.role);
                let total = battle::total(position, us, step.to) + more;
                Some(say!("blitz-button-support", square = step.to, total))
            }
            _ => None,
        }
    }

    fn signs(&self, _: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        let Some(side) = view.seat else { return Vec::new() };
        let orders: Vec<_> = battle::orders(&view.position, side).collect();
        let totals = orders.iter().filter(|order| !order.is_support).map(|order| {
            Sign::Total(side, order.step.to, battle::total(&view.position, side, order.step.to))
        });
        orders.iter().map(|order| order.sign()).chain(totals).collect()
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        let is_setting_out = !self.has_pockets && !before.racked.is_empty();
        (change.action == Action::DONE && before.turn == Side::Black && !is_setting_out)
            .then(|| battle::notate_orders(before, change, side))
    }

    fn review(&self) -> Option<[Message; 2]> {
        Some([say!("blitz-review-title"), say!("blitz-review-legend")])
    }

    fn announce(&self, _: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Revealed(Sign::Contest(_, [white, black])) = effect else { return None };
        Some(Mood::Clash.saying(match white.cmp(&black) {
            Ordering::Greater => say!("blitz-announce-white-stronger"),
            Ordering::Less => say!("blitz-announce-black-stronger"),
            Ordering::Equal => say!("blitz-announce-tie"),
        }))
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("blitz-title"), say!("blitz-rule"))
            .diagram("4k3/8/2n5/8/8/5N2/3P4/4K3", "d2d4 f3d4 c6d4", say!("blitz-diagram"))
            .ruling(say!("blitz-ruling-legal-orders"))
            .ruling(say!("blitz-ruling-contest"))
            .ruling(say!("blitz-ruling-capture"))
            .ruling(say!("blitz-ruling-head-on"))
    }
}

fn is_giving_orders(rules: &Ruleset, position: &Position) -> bool {
    !rules.is_suspended(position, Mechanic::Play)
}

impl Blitz {
    fn offer_support(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if !is_giving_orders(rules, position) {
            return;
        }
        let (board, us) = (&position.board, position.turn);
        for to in position.plans.goals(us) {
            for role in Role::ALL {
                let steps = rules.setup.movement.steps_onto(board, to, us, role);
                choices.actions.extend(steps.map(Action::Support));
            }
        }
        choices.actions.push(Action::DONE);
    }

    fn forbid_second_order(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let plans = &position.plans;
        if let Action::Place(..) = action {
            let has_orders = plans.of_side(position.turn).next().is_some();
            return (has_orders && is_giving_orders(rules, position))
                .then_some(say!("blitz-refusal-place-and-order"));
        }
        let step = action.endpoints()?;
        if plans.of(position.mover(step)?.id).is_some() {
            Some(say!("blitz-refusal-second-order"))
        } else if action.as_move().is_some() && plans.goals(position.turn).has(step.to) {
            Some(say!("blitz-refusal-same-square"))
        } else {
            None
        }
    }

    fn record_order(&self, _: &Ruleset, change: &mut Change) {
        let (action, position) = (change.action, &mut change.position);
        if let Some(step) = action.endpoints()
            && let Some(piece) = position.mover(step)
        {
            let Move { to, promotion, spends_token, .. } = step;
            let plan = match action {
                Action::Support(_) => Plan::Support(to),
                _ => Plan::Go { to, promotion, spends_token },
            };
            position.plans.make(piece, plan);
            (change.ends_turn, change.counts_as_move) = (false, false);
        } else if action == Action::DONE
            || (matches!(action, Action::Place(..)) && change.ends_turn)
        {
            change.is_turn_used = true;
            if position.turn == Side::Black {
                battle::resolve_orders(change);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Side, testing::TestGame};

    const CENTRE: &str = "
        . . . . k . . .
        . . . . . . . .
        . . n . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . N . .
        . . . P . . . .
        . . . . K . . .";

    #[test]
    fn the_greater_total_gets_the_square() {
        let table = TestGame::drawn("blitz", CENTRE, "w").play("d2d4 support:f3d4");
        assert_eq!(table.signs(), "d2d4 support:f3d4 d4=4");
        let table = table.play("done c6d4 done");
        assert_eq!(table.board(), "4k3/8/2n5/8/3P4/5N2/8/4K3");
        assert_eq!(table.revealed(), "d2d4 support:f3d4 c6d4 d4=4:3");
        assert_eq!(table.move_list(), ["d2-d4", "(Nc6-d4)"]);
    }

    #[test]
    fn on_a_tie_neither_moves() {
        let table = TestGame::drawn("blitz", CENTRE, "w").play("f3d4 done c6d4 done");
        assert_eq!(table.board(), "4k3/8/2n5/8/8/5N2/3P4/4K3");
    }

    #[test]
    fn orders_show_nowhere_until_both_are_in() {
        let quiet = TestGame::drawn("blitz", CENTRE, "w").play("done");
        let busy = TestGame::drawn("blitz", CENTRE, "w").play("d2d4 support:f3d4 e1f1 done");
        for seat in [Some(Side::Black), None] {
            assert_eq!(quiet.view_of(seat), busy.view_of(seat));
        }
        assert_eq!(quiet.turns(), busy.turns());
        assert_eq!(quiet.choices(), busy.choices());
    }

    #[test]
    fn both_kings_in_one_round_is_a_draw() {
        let table =
            TestGame::from_fen("blitz", "R3k3/8/8/8/8/8/8/r3K3 w").play("a8e8 done a1e1 done");
        assert_eq!(table.result(), "draw by the capture of both kings");
    }

    #[test]
    fn fifty_rounds_without_progress_are_a_draw() {
        let after =
            |turns| TestGame::drawn("blitz", CENTRE, &format!("w - - {turns}")).play("done done");
        assert_eq!(
            [after(96).result(), after(98).result()],
            ["undecided", "draw by lack of progress"]
        );
    }

    #[test]
    fn every_capture_of_a_round_obeys_the_capture_rule() {
        let table = TestGame::from_fen("blitz+cannibal", "q3k2r/8/8/7B/N7/8/8/4K2R w");
        assert_eq!(table.play("done a8a4 h8h5 done").board(), "4k3/8/8/7b/n7/8/8/4K2R");
    }

    #[test]
    fn a_cannibal_pawn_whose_prey_has_fled_becomes_a_queen() {
        let table = TestGame::from_fen("blitz+cannibal", "1r2k3/P7/8/8/8/8/8/4K3 w");
        assert_eq!(table.play("a7b8 done b8b5 done").board(), "1Q2k3/8/8/1r6/8/8/8/4K3");
    }
}
