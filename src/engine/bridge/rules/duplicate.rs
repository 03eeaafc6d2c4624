use super::prelude::*;
use crate::{
    engine::game::{Level, Named, Reason},
    language::Message,
};

/// Each board is scored by itself, and may be compared with its result at another table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Duplicate {
    boards: Within<1, 32>,
    /// Whether four computers play the same cards, and the difference counts in IMPs.
    other_table: bool,
    /// Theirs. The fifth would keep everybody waiting.
    level: Within<1, 4>,
}

impl Default for Duplicate {
    fn default() -> Self {
        Self { boards: Within(4), other_table: false, level: Within(3) }
    }
}

impl Rule for Duplicate {
    fn set_up(&self, setup: &mut Setup) {
        let level = Level::new(self.level.0 as u8).filter(|_| self.other_table);
        setup.scoring = level.map_or(Scoring::Duplicate, Scoring::Imps);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.on(Book, Self::add_up).on(NextHand, Self::set_vulnerability);
        if !self.other_table {
            hooks.on(Score, Self::score_board);
            return;
        }
        hooks.on(Resolve, Self::wait_for_other_table).on(Prompt, Self::ask_other_table);
        hooks.offer(Self::offer_result).on(Score, Self::compare_tables);
    }

    fn keeps_score(&self) -> bool {
        true
    }

    fn goal(&self, _: &Setup) -> Option<Message> {
        Some(if self.other_table { say!("match-goal") } else { say!("duplicate-goal") })
    }

    fn option_specs(&self) -> Vec<OptionSpec> {
        let table =
            OptionSpec::flag("other_table", say!("duplicate-option-other-table"), self.other_table);
        let mut all = vec![
            self.boards.option_spec("boards", say!("duplicate-option-boards")),
            table.advanced(),
        ];
        all.extend(
            self.other_table.then(|| self.level.option_spec("level", say!("match-option-level"))),
        );
        all
    }

    fn passages(&self, setup: &Setup) -> Vec<Passage> {
        let boards =
            Passage::new(say!("duplicate-title"), say!("duplicate-text", boards = self.boards.0))
                .paragraph(say!("score-rules-tricks"))
                .paragraph(say!("duplicate-bonuses"))
                .paragraph(say!("rubber-above-line-penalties"));
        let other_table = Passage::new(say!("match-title"), say!("match-text"))
            .ruling(say!("match-ruling-same-cards"))
            .ruling_if(setup.packs > 1, say!("match-ruling-piles"));
        [boards].into_iter().chain(self.other_table.then_some(other_table)).collect()
    }
}

impl Duplicate {
    fn score_board(&self, _: &Setup, change: &mut Change) {
        let Position { rubber, deal } = &change.position;
        let Some(contract @ Contract { declarer, .. }) = deal.contract() else { return };
        let entries =
            contract.duplicate_entries(deal.tricks_won(declarer), rubber.is_vulnerable(declarer));
        change.entries.extend(entries.into_iter().map(|entry| entry.earned(rubber, declarer)));
    }

    fn add_up(&self, _: &Setup, change: &mut Change) {
        let rubber = &mut change.position.rubber;
        rubber.hands_over += 1;
        rubber.end = (rubber.hands_over >= self.boards.0).then_some(Reason::LastHand);
        change.add_up();
    }

    fn set_vulnerability(&self, _: &Setup, change: &mut Change) {
        let rubber = &mut change.position.rubber;
        rubber.vulnerable = Some(Start::vulnerable_on_board(rubber.hand));
    }

    fn wait_for_other_table(&self, _: &Setup, change: &mut Change) {
        let deal = &mut change.position.deal;
        match change.action {
            Some(Action::OtherTable(result)) => {
                (deal.other_table, change.ends_hand) = (Some(result), true);
                return;
            }
            Some(Action::Call(_)) => deal.board = Some(deal.hands),
            _ => {}
        }
        // A first hand that is passed out must stay unseen, since it tells of the second.
        change.ends_hand &= deal.contract().is_none() && deal.spares != Hands::default();
    }

    fn ask_other_table(&self, _: &Setup, change: &mut Change) {
        let deal = &mut change.position.deal;
        if deal.is_played_out() {
            deal.step = Step::OtherTable;
        }
    }

    /// Any result is allowed, and this one stands for them all.
    fn offer_result(&self, position: &Position, choices: &mut Choices) {
        if position.deal.step == Step::OtherTable && position.rubber.end.is_none() {
            choices.actions.push(Action::OtherTable(BoardResult(None)));
        }
    }

    fn compare_tables(&self, _: &Setup, change: &mut Change) {
        let Position { rubber, deal } = &change.position;
        let Some(theirs) = deal.other_table else { return };
        let [here, there] = [deal.result(), theirs].map(|result| result.duplicate_score(rubber));
        let swing = imps(here - there);
        let (side, sign) = if swing < 0 { (Direction::East, -1) } else { (Direction::North, 1) };
        let result = theirs.wording(|seat| seat.name().into());
        let (here, there) = (sign * here, sign * there);
        let entry = Entry::new(
            Credit::Bonus,
            swing.unsigned_abs(),
            say!("score-swing", here, there, result),
        );
        change.entries.push(entry.for_side(rubber, side));
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{
        bridge::{
            Direction, Step, View,
            testing::{ONE_SUIT_EACH, TestGame},
        },
        game::Reason,
    };

    #[test]
    fn a_board_has_no_honours_and_pays_for_its_own_game() {
        let table = TestGame::new("club-board", "N").play_hand("4S");
        assert_eq!(table.totals(), [510, 0, 510, 0]);
        assert_eq!(table.position.rubber.end, Some(Reason::LastHand));
        assert_eq!(table.rules.sequel(&table.position).to_string(), "E NS 2");
    }

    #[test]
    fn a_match_scores_the_difference_between_the_tables() {
        let start = format!("N None 1 {ONE_SUIT_EACH}");
        let table = || TestGame::new("imp-match", &start).play("4S pass pass pass");
        assert!(table().check("other:pass").is_err());
        assert_eq!(View::new(&table().position, Some(Direction::East)).position.deal.board, None);
        for (other, totals) in [("7S:N:13", [0, 14]), ("4Hx:E:7", [0, 0]), ("pass", [11, 0])] {
            let table = table().play("claim:13");
            assert_eq!(table.position.deal.step, Step::OtherTable);
            assert_eq!(table.play(&format!("other:{other}")).totals()[..2], totals, "{other}");
        }
    }
}
