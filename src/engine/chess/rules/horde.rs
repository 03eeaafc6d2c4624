use super::prelude::*;

const HORDE: Side = Side::White;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Horde {
    /// Pawns that can move, and enemy rooks and queens that have got behind them all. Then pawns
    /// that no pawn guards, how uneven the files are, and how near the thinnest is to a breakthrough.
    #[serde(skip)]
    features: [Feature; 5],
}

impl Rule for Horde {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.pawn_runs[HORDE as usize][0] = 2;
        setup.kingless = Some(HORDE);
        self.features = setup.features.several([
            ("HordeOnTheMove", 4),
            ("BehindTheHorde", 180),
            ("HordeUnguarded", -6),
            ("HordeUneven", -5),
            ("HordeThinFile", -25),
        ]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.after_move(Self::clear_first_rank_en_passant).judge(Self::win_if_wiped_out);
        hooks.count(Self::count_features);
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        (eval_hints.asymmetric_side, eval_hints.head_start) = (Some(HORDE), 300);
    }
}

impl Combine for Horde {
    fn decides(&self) -> &'static [Question] {
        &[Question::LosingEverything, Question::SettingOut]
    }

    fn reconciles(&self) -> &'static [[&'static str; 2]] {
        &[["Shuffle", "Horde"]]
    }
}

impl Explain for Horde {
    fn goal(&self, _: &Setup) -> Option<Goal> {
        let sentence = say!("goal-destroy-horde");
        Some(Goal::new(&[Reason::HordeDestroyed], Some(!HORDE), |_| sentence.into()))
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let remaining = view.position.board.side(HORDE).len();
        vec![Status::new(say!("horde-status-remaining"), remaining.to_text())]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("horde-title"), say!("horde-rule"))
            .and_if(setup.has_en_passant, say!("horde-rule-en-passant"))
            .diagram("4k3/8/8/8/8/2PP4/1P1P4/1PPPP3", "e1e3", say!("horde-diagram"))
    }
}

impl Horde {
    fn clear_first_rank_en_passant(&self, _: &Ruleset, change: &mut Change) {
        change.position.en_passant -= Rank::Second.relative_to(HORDE).bitboard();
    }

    fn win_if_wiped_out(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let has_king = !standing.position.board.kings(!HORDE).is_empty();
        (has_king && super::is_wiped_out(rules, standing.position, HORDE))
            .then(|| Outcome::win(!HORDE, Reason::HordeDestroyed))
    }

    fn count_features(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let (board, pawns) = (&position.board, position.board.squares_of(HORDE, Role::Pawn));
        counts.add(HORDE, self.features[0], (BitBoard(pawns.0 << 8) - board.occupied()).len());
        let heavy = board.squares_of(!HORDE, Role::Rook) | board.squares_of(!HORDE, Role::Queen);
        let is_behind =
            |at: &Square| pawns.next_square().is_some_and(|last| at.rank() <= last.rank());
        counts.add(!HORDE, self.features[1], heavy.into_iter().filter(is_behind).count() as u32);

        let unguarded = pawns - rules.setup.movement.pawn_attacks(HORDE, pawns);
        counts.add(HORDE, self.features[2], (unguarded - back_rank(HORDE)).len());
        let files = File::ALL.map(|file| (pawns & file.bitboard()).len());
        let unevenness = files.iter().tuple_windows().map(|(one, next)| one.abs_diff(*next)).sum();
        counts.add(HORDE, self.features[3], unevenness);
        let thinnest = files.into_iter().min().unwrap_or_default();
        counts.add(HORDE, self.features[4], 3_u32.saturating_sub(thinnest) * heavy.len().min(2));
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_run_from_the_first_rank_cannot_be_taken_en_passant() {
        let table = TestGame::from_fen("horde", "k7/8/8/8/8/3p4/8/4P3 w").play("e1e3");
        assert_eq!(table.actions("d3"), "d3d2");
    }

    #[test]
    fn black_wins_by_taking_everything_and_stalemate_is_a_draw() {
        assert_eq!(
            TestGame::from_fen("horde", "8/8/8/8/8/k7/P7/8 b").play("a3a2").result(),
            "Black by destroying the horde"
        );
        assert_eq!(
            TestGame::from_fen("horde", "8/8/8/8/8/k7/P7/8 w").result(),
            "draw by stalemate"
        );
    }
}
