use super::{naming, prelude::*};

/// Ruled and free rounds take turns.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rounds {
    ruled: Within<1, 20>,
    free: Within<1, 20>,
    first: First,
    /// Rounds since the pattern last began.
    #[serde(skip)]
    round: Cell,
    #[serde(skip)]
    was_playing: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum First {
    Ruled,
    Free,
}

impl Default for Rounds {
    fn default() -> Self {
        let [round, was_playing] = Default::default();
        Self { ruled: Within(4), free: Within(1), first: First::Ruled, round, was_playing }
    }
}

impl Rule for Rounds {
    fn set_up(&mut self, setup: &mut Setup) {
        [self.round, self.was_playing] = setup.cells.several();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.suspend(Self::suspends_in_free_turn).begin_turn(Self::count_round);
    }
}

impl Combine for Rounds {
    fn decides(&self) -> &'static [Question] {
        &[Question::WhenTurnsAreRuled]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[naming::PIECE_PICKERS]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Rounds {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let firsts = [
            (First::Ruled, say!("rounds-choice-ruled")),
            (First::Free, say!("rounds-choice-free")),
        ];
        vec![
            self.ruled.option_spec("ruled", say!("rounds-option-ruled")),
            self.free.option_spec("free", say!("rounds-option-free")),
            OptionSpec::choice("first", say!("rounds-option-first"), self.first, &firsts)
                .advanced(),
        ]
    }

    fn prompt(&self, _: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        naming::free_turn_prompt(choices).filter(|_| !self.current_run(&view.position).0)
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let (is_ruled, left) = self.current_run(&view.position);
        let label = match is_ruled {
            true => say!("rounds-status-free-again"),
            false => say!("rounds-status-ruled-again"),
        };
        let value = say!("rounds-status-when", count = left);
        vec![naming::turn_status(is_ruled), Status { label, value }]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let (ruled, free, equipment) = (self.ruled.0, self.free.0, naming::ruler(setup));
        let text = match self.first {
            First::Ruled => say!("rounds-rule-ruled-first", ruled, free, equipment),
            First::Free => say!("rounds-rule-free-first", ruled, free, equipment),
        };
        Passage::new(say!("rounds-title"), text)
    }
}

impl Rounds {
    /// Whether this round is ruled, and for how many rounds that holds, this one included.
    fn current_run(&self, position: &Position) -> (bool, u16) {
        let (round, is_ruled_first) =
            (u16::from(position.memory[self.round]), self.first == First::Ruled);
        let first = if is_ruled_first { self.ruled.0 } else { self.free.0 };
        match round < first {
            true => (is_ruled_first, first - round),
            false => (!is_ruled_first, self.ruled.0 + self.free.0 - round),
        }
    }

    fn suspends_in_free_turn(&self, _: &Ruleset, position: &Position, mechanic: Mechanic) -> bool {
        mechanic.is_ruling() && !self.current_run(position).0
    }

    /// Rounds spent on setting out do not count.
    fn count_round(&self, rules: &Ruleset, change: &mut Change) {
        let position = &mut change.position;
        if position.turn == rules.opener {
            let next = position.memory[self.round] + position.memory[self.was_playing];
            position.memory[self.round] = next % (self.ruled.0 + self.free.0) as u8;
            position.memory[self.was_playing] =
                (!rules.is_suspended(position, Mechanic::Play)).into();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    /// `r` or `f` for each of the first rounds, in which the knights go to and fro.
    fn pattern(variant: &str) -> String {
        let mut table = TestGame::new(variant);
        let mut round = |moves: &str| {
            let is_ruled = table.choices().is_chance();
            let turns = moves
                .split(' ')
                .map(|step| format!("{} {step} ", if is_ruled { "roll:J" } else { "" }));
            table = std::mem::replace(&mut table, TestGame::new("chess"))
                .play(&turns.collect::<String>());
            if is_ruled { 'r' } else { 'f' }
        };
        ["g1f3 g8f6", "f3g1 f6g8"].repeat(4).into_iter().map(&mut round).collect()
    }

    #[test]
    fn ruled_and_free_rounds_follow_their_pattern_with_any_dice() {
        assert_eq!(pattern("mixed-free-rounds+dice-d20"), "rrrrfrrr");
        assert_eq!(pattern("mixed-ruled-rounds+dice-d20"), "ffffrfff");
        assert_eq!(pattern("mixed-free-rounds+dice-d20: Rounds(ruled: 1, free: 2)"), "rffrffrf");
    }

    #[test]
    fn a_free_round_spends_no_card_and_says_when_it_ends() {
        let table = TestGame::new("mixed-free-rounds: Rounds(ruled: 1)")
            .deal("Pa Pb Pc Pd Pe Pf Pg Ph", "Pa Pb Pc Pd Pe Pf Pg Ph");
        assert_eq!(table.status(), "This turn: ruled; Free again: next round");
        let table = table.play("Pe:e2e4 card:J Pe:e7e5 card:J");
        assert_eq!(table.status(), "This turn: free; Ruled again: next round");
        assert_eq!(table.play("g1f3 b8c6").refusal("f1b5"), "Here it must be J:f1b5.");
    }

    #[test]
    fn the_reverse_form_comes_with_the_octahedra() {
        let table =
            TestGame::new("mixed-ruled-rounds: Rounds(free: 1)").play("e2e4 e7e5 roll:Nb,Pa");
        assert_eq!(table.actions(""), "a2a3 a2a4 b1a3 b1c3");
    }
}
