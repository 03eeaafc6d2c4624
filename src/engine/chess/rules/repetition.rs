use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Repetition {
    claim: Within<2, 20>,
    draw: Within<2, 20>,
}

impl Default for Repetition {
    fn default() -> Self {
        Self { claim: Within(3), draw: Within(5) }
    }
}

impl Rule for Repetition {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.adjudicate(Self::count_repeats);
    }
}

impl Combine for Repetition {}

impl Explain for Repetition {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            self.claim.option_spec("claim", say!("repetition-option-claim")).advanced(),
            self.draw.option_spec("draw", say!("repetition-option-draw")).advanced(),
        ]
    }

    fn passage(&self, _: &Setup) -> Passage {
        let (claim, draw) = (self.claim.0, self.draw.0);
        Passage::new(say!("repetition-title"), say!("repetition-rule", count = draw))
            .and_if(claim < draw, say!("repetition-rule-claim", count = claim))
    }
}

impl Repetition {
    fn count_repeats(&self, _: &Ruleset, _: &Standing, history: &[u64]) -> Option<Draw> {
        let now = history.last()?;
        let times = history.iter().filter(|&key| key == now).count();
        Draw::by_count(times, self.claim.0.into(), self.draw.0.into(), Reason::Repetition)
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    const THERE_AND_BACK: &str = "g1f3 g8f6 f3g1 f6g8 ";

    #[test]
    fn three_times_may_be_claimed_and_five_times_draws() {
        let after = |rounds| TestGame::new("chess").play(&THERE_AND_BACK.repeat(rounds));
        assert_eq!(after(1).claim(), None);
        assert_eq!(after(2).claim(), Some("repetition"));
        assert_eq!(after(3).result(), "undecided");
        assert_eq!(after(4).result(), "draw by repetition");
    }

    #[test]
    fn a_double_step_that_cannot_be_taken_makes_no_new_position() {
        let table = TestGame::new("chess").play("e2e4 e7e5").play(&THERE_AND_BACK.repeat(2));
        assert_eq!(table.claim(), Some("repetition"));
    }

    #[test]
    fn a_double_step_that_can_be_taken_does() {
        let table =
            TestGame::new("chess").play("e2e4 a7a6 e4e5 d7d5").play(&THERE_AND_BACK.repeat(2));
        assert_eq!(table.claim(), None);
    }

    #[test]
    fn knights_that_change_places_repeat_the_position() {
        let swap = "g1f3 g8f6 b1c3 f6g8 f3d4 g8f6 c3e4 f6g8 d4b5 g8f6 e4g5 f6g8 b5a3 g8f6 g5h3 f6g8 \
                    a3c4 g8f6 h3f4 f6g8 c4e5 g8f6 f4d5 f6g8 e5f3 g8f6 d5c3 f6g8 f3g1 g8f6 c3b1 f6g8";
        assert_eq!(
            TestGame::new("chess").play(THERE_AND_BACK).play(swap).claim(),
            Some("repetition")
        );
    }

    #[test]
    fn the_count_is_an_option() {
        let table = TestGame::new("chess: Repetition(draw: 2)").play(THERE_AND_BACK);
        assert_eq!(table.result(), "draw by repetition");
    }
}
