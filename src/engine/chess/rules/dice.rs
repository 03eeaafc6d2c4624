use std::sync::Arc;

use super::{naming, prelude::*};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dice {
    set: DiceSet,
    /// A second set, which is thrown together with the first.
    with: Option<DiceSet>,
    moves: Moves,
    jokers: Jokers,
    /// Each throw, and in how many ways it comes about.
    #[serde(skip)]
    throws: Arc<[(Roll, u32)]>,
}

/// How many of the pieces that came up move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Moves {
    #[default]
    One,
    Two,
    Every,
}

/// How many dice must show a joker for it to count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Jokers {
    #[default]
    One,
    Both,
}

impl Rule for Dice {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.dice = self.sets().flat_map(DiceSet::dice).collect();
        self.throws = Roll::all(&setup.dice).into();
        setup.has_multi_move_turns |= self.moves != Moves::One;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.chance(Self::offer_throws).resolve(Self::apply_roll);
        hooks.forbid_among(Self::legality_mask, Self::forbid_unrolled_piece);
        hooks.end_turn(Self::clear_roll).count(super::count_urgency);
        if self.moves != Moves::One {
            hooks.extend_turn(Self::use_next_die);
        }
    }
}

impl Combine for Dice {
    fn decides(&self) -> &'static [Question] {
        match self.moves {
            Moves::One => &[Question::WhichPieceMoves],
            _ => &[Question::WhichPieceMoves, Question::HowManyMoves],
        }
    }

    fn breaks(&self) -> &'static [Assumption] {
        match self.moves != Moves::One || self.needs_both_jokers() {
            true => &[Assumption::ChanceOnlyPicksThePiece],
            false => &[],
        }
    }

    fn join(&self, option: &str, values: &[&str]) -> Option<Vec<(&'static str, String)>> {
        let sets = values.iter().map(|value| ron::from_str(value).ok());
        let mut sets: Vec<DiceSet> = sets.collect::<Option<_>>().filter(|_| option == "set")?;
        sets.sort();
        let [first, second] = sets[..] else { return None };
        Some(vec![("set", format!("{first:?}")), ("with", format!("{second:?}"))])
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["KingCapture"]]
    }
}

impl Explain for Dice {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        use DiceSet::*;
        let sets =
            [(Icosahedron, "d20"), (Dodecahedra, "2d12"), (Octahedra, "2d8"), (Cubes, "3d6")];
        let mut others = vec![(None, say!("chess-dice-choice-no-second-set").to_text())];
        for (set, name) in sets.into_iter().filter(|&(set, _)| set != self.set) {
            others.push((Some(set), name.into()));
        }
        let jokers =
            [(Jokers::One, say!("chess-dice-choice-one")), (Jokers::Both, say!("suspension-both"))];
        let moves = [
            (Moves::One, say!("chess-dice-choice-one")),
            (Moves::Two, say!("chess-dice-choice-two")),
            (Moves::Every, say!("chess-dice-choice-every")),
        ];
        let second_set = self.sets().nth(1);
        let mut option_specs = vec![
            OptionSpec::choice("set", say!("dice"), self.set, &sets),
            OptionSpec::choice("with", say!("chess-dice-option-second-set"), second_set, &others)
                .advanced(),
            OptionSpec::choice("moves", say!("chess-dice-option-moves"), self.moves, &moves)
                .advanced(),
        ];
        if self.sets().eq([Dodecahedra]) {
            let label = say!("chess-dice-option-jokers");
            option_specs.push(OptionSpec::choice("jokers", label, self.jokers, &jokers));
        }
        option_specs
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let Some(roll) = view.position.roll else {
            choices.actions.first().filter(|action| matches!(action, Action::Roll(_)))?;
            return Some(say!("chess-dice-prompt-throw", count = rules.setup.dice.len()));
        };
        let uses = if self.moves == Moves::Every { naming::Uses::All } else { naming::Uses::One };
        let count = match self.moves {
            Moves::Two if choices.actions == [Action::Pass] => Message::EMPTY,
            Moves::Two if view.position.has_moved => say!("chess-prompt-second-of-two"),
            Moves::Two => say!("chess-prompt-first-of-two"),
            _ => Message::EMPTY,
        };
        let faces = Vec::from_iter(roll.faces());
        let prompt = naming::prompt(rules, &view.position, choices, &faces, uses);
        Some(Text::join(" ", [count.into(), prompt]))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let describe = |set| match set {
            DiceSet::Icosahedron => say!("chess-dice-set-icosahedron"),
            DiceSet::Octahedra => say!("chess-dice-set-octahedra"),
            DiceSet::Dodecahedra => say!("chess-dice-set-dodecahedra"),
            DiceSet::Cubes => say!("chess-dice-set-cubes"),
        };
        let dice = self
            .sets()
            .map(|set| describe(set).to_text())
            .reduce(|one, other| say!("chess-dice-set-pair", first = one, second = other));
        let has_jokers = !self.sets().eq([DiceSet::Octahedra]);
        let has_joker_order = has_jokers && self.moves != Moves::One;
        let moves = match self.moves {
            Moves::One => say!("chess-dice-rule-one-move"),
            Moves::Two => say!("chess-dice-rule-two-moves"),
            Moves::Every => say!("chess-dice-rule-every-move"),
        };
        let jokers = match has_jokers {
            false => Message::EMPTY,
            _ if self.needs_both_jokers() => say!("chess-dice-rule-two-jokers"),
            _ => say!("chess-dice-rule-joker"),
        };
        Passage::new(say!("chess-dice-title"), naming::individuals(setup))
            .and(say!("chess-dice-rule-throw", dice))
            .and(moves)
            .and(jokers)
            .and(say!("chess-dice-rule-lost-turn"))
            .ruling_if(self.sets().count() > 1, say!("chess-dice-ruling-two-sets"))
            .ruling_if(!setup.has_check, say!("chess-dice-ruling-no-check"))
            .ruling_if(self.sets().contains(&DiceSet::Cubes), say!("chess-dice-ruling-cubes"))
            .ruling_if(has_joker_order, say!("chess-dice-ruling-joker-order"))
    }
}

impl Dice {
    /// Only the dodecahedra can show two jokers.
    fn needs_both_jokers(&self) -> bool {
        self.jokers == Jokers::Both && self.sets().eq([DiceSet::Dodecahedra])
    }

    fn sets(&self) -> impl Iterator<Item = DiceSet> {
        [self.set].into_iter().chain(self.with.filter(|&other| other != self.set))
    }

    fn offer_throws(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if position.roll.is_some() || rules.is_suspended(position, Mechanic::Dice) {
            return;
        }
        self.throws.iter().for_each(|&(roll, ways)| choices.add_chance(Action::Roll(roll), ways));
    }

    fn apply_roll(&self, _: &Ruleset, change: &mut Change) {
        let Action::Roll(mut roll) = change.action else { return };
        change.roll(roll);
        if self.needs_both_jokers() && roll.faces().any(|face| face != Face::Joker) {
            roll.spend(Face::Joker);
            change.position.roll = Some(roll);
        }
    }

    fn legality_mask(&self, _: &Ruleset, position: &Position) -> Option<LegalityMask> {
        position.roll.map(|_| LegalityMask::ALL)
    }

    fn forbid_unrolled_piece(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        naming::is_unnamed(rules, position, action, Mechanic::Dice, position.roll?.faces())
            .then_some(match self.moves {
                Moves::One => say!("chess-dice-refusal-not-thrown"),
                _ => say!("chess-dice-refusal-not-thrown-or-used"),
            })
    }

    /// A piece uses its own face, or else a joker. A move that needs neither still uses a die.
    fn use_next_die(&self, rules: &Ruleset, change: &mut Change) {
        let Some(((piece, ..), mut roll)) = change.mover().zip(change.position.roll) else {
            return;
        };
        let cost = |&face: &Face| (!rules.setup.names(face, piece), face == Face::Joker);
        if let Some(face) = roll.faces().min_by_key(cost) {
            roll.spend(face);
        }
        change.position.roll = Some(roll);
        let can_go_on = || rules.allows_any(&change.position, |action| action.as_move().is_some());
        let spare =
            if self.moves == Moves::Two { rules.setup.dice.len().saturating_sub(2) } else { 0 };
        change.ends_turn = roll.faces().count() <= spare || !can_go_on();
    }

    fn clear_roll(&self, _: &Ruleset, change: &mut Change) {
        change.position.roll = None;
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_throw_comes_first_and_names_the_piece() {
        let table = TestGame::new("dice-d20");
        assert_eq!(table.refusal("e2e4"), "The throw comes first.");
        let table = table.play("roll:Pe");
        assert_eq!(table.actions(""), "e2e3 e2e4");
        assert_eq!(table.refusal("d2d4"), "That piece did not come up.");
    }

    #[test]
    fn a_promoted_pawn_still_answers_to_its_own_face() {
        let promoted = || {
            TestGame::from_fen("dice-d20", "8/P7/7k/8/8/8/8/K7 w")
                .play("roll:Pa a7a8n roll:Qd pass")
        };
        assert_eq!(promoted().play("roll:Pa").actions(""), "a8b6 a8c7");
        assert_eq!(promoted().play("roll:Nb").actions(""), "pass");
    }

    #[test]
    fn two_dice_give_a_choice() {
        let table = TestGame::new("dice-2d8").play("roll:Nb,Pe");
        assert_eq!(table.prompt(), "Move the blue knight or the gold pawn.");
        assert_eq!(table.play("e2e4").refusal("b1c3"), "The throw comes first.");
    }

    #[test]
    fn a_free_move_may_need_both_jokers() {
        let table = || TestGame::new("dice-2d12: Dice(jokers: Both)");
        assert_eq!(table().play("roll:J,Pe").actions(""), "e2e3 e2e4");
        assert_eq!(table().play("roll:J,J").choices().actions.len(), 20);
    }

    #[test]
    fn the_marseillais_way_lets_a_pawn_free_the_bishop_that_came_up_with_it() {
        let table = TestGame::new("dice-2d8-both").play("roll:Bf,Pe");
        assert_eq!(table.actions(""), "e2e3 e2e4");
        let table = table.play("e2e4");
        assert_eq!(table.actions(""), "f1a6 f1b5 f1c4 f1d3 f1e2");
        assert_eq!(table.play("f1c4").refusal("e7e5"), "The throw comes first.");
    }

    #[test]
    fn the_marseillais_turn_ends_when_the_rest_cannot_move() {
        let table = TestGame::new("dice-3d6-all").play("roll:Ra,Pe,Rh e2e4 roll:Pa,Qd,Rh");
        assert_eq!(table.actions(""), "a7a5 a7a6");
    }

    #[test]
    fn a_marseillais_joker_is_one_more_move_of_any_piece() {
        let table = TestGame::new("dice-2d12-both").play("roll:J,Pe");
        assert_eq!(table.prompt(), "Move the gold pawn, and any piece for the joker.");
        assert_eq!(
            table.play("e2e4 e4e5").board(),
            "rnbqkbnr/pppppppp/8/4P3/8/8/PPPP1PPP/RNBQKBNR"
        );
        assert_eq!(TestGame::new("dice-2d12-both").play("roll:J,Pe g1f3").actions(""), "e2e3 e2e4");
    }

    #[test]
    fn two_of_the_three_cubes_may_move() {
        let table = TestGame::new("dice-3d6-two").play("roll:Pa,Pe,Ph e2e4");
        assert_eq!(table.actions(""), "a2a3 a2a4 h2h3 h2h4");
        assert_eq!(table.play("a2a3").refusal("h2h3"), "The throw comes first.");
    }

    #[test]
    fn two_sets_are_thrown_together() {
        for mix in ["dice-d20+dice-2d8", "dice-2d8+dice-d20"] {
            assert_eq!(TestGame::new(mix).choices().actions.len(), 17 * 8 * 8);
            assert_eq!(
                TestGame::new(mix).play("roll:Pa,Nb,Ph").actions(""),
                "a2a3 a2a4 b1a3 b1c3 h2h3 h2h4"
            );
        }
    }

    #[test]
    fn a_pawn_cannot_take_its_own_side_en_passant() {
        let table = TestGame::new("dice-3d6-all").play("roll:Ra,Pe,Pf e2e4");
        assert_eq!(table.actions(""), "f2f3 f2f4");
    }
}
