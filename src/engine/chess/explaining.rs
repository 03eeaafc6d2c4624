//! Gathers what a variant's rules have to say to the players.

use std::sync::Arc;

use super::{
    Action, Announcement, AnyRule, Badge, Change, Choices, Effect, Goal, ListedMove, Outcome,
    Piece, Position, Question, Role, Ruleset, Side, Sign, Status, Token, View, san::san,
};
use crate::{
    engine::game::{Equipment, Game, GameRng, OptionSpec, Passage, Player},
    language::{Message, Text, ToText},
};

impl Ruleset {
    /// The rule book, with what is special about the variant first.
    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        let advice = self.rules.iter().rev().filter_map(|rule| rule.advice(&self.setup));
        let with_moves = move |(index, rule): (usize, &Arc<dyn AnyRule>)| {
            let is_its_own = move |&role: &Role| self.altered_by[role as usize] == Some(index);
            let passage = |role| {
                self.setup
                    .movement
                    .move_pattern(Side::White, role)
                    .passage(role, self.setup.name_of(role))
            };
            let moves = Role::ALL.into_iter().filter(is_its_own).map(passage);
            [rule.passage(&self.setup)].into_iter().chain(moves)
        };
        self.rules.iter().enumerate().rev().flat_map(with_moves).chain(advice)
    }

    /// The options of each of the variant's rules, in order.
    pub fn option_specs(&self) -> impl Iterator<Item = Vec<OptionSpec>> {
        self.rules[1..].iter().map(|rule| rule.option_specs(&self.setup))
    }

    pub fn usual_players(&self) -> Vec<Player> {
        vec![Player::Human; Side::NUM]
    }

    pub fn equipment(&self) -> Equipment {
        Equipment {
            has_board: true,
            is_heraldic: self.setup.is_heraldic(),
            has_heraldic_cards: self.setup.has_cards(),
            has_dice: self.setup.dice_count() > 0,
            has_hands: self.setup.has_hands,
            has_secrets: self.has_secrets(&self.start()),
            unit: say!("chess-progress-unit"),
        }
    }

    /// How far a game has come.
    pub fn progress(&self, position: &Position) -> Text {
        say!("chess-progress-move", number = position.round)
    }

    /// Every way to win. Of the rules that decide the victory, only the last counts.
    pub(super) fn goals(&self) -> Vec<Goal> {
        let (deciding, others): (Vec<_>, Vec<_>) =
            self.rules.iter().partition(|rule| rule.decides().contains(&Question::Victory));
        deciding.last().into_iter().chain(&others).filter_map(|it| it.goal(&self.setup)).collect()
    }

    /// How to win, in a sentence for each way.
    pub fn goal(&self) -> Text {
        Text::join(" ", self.goals().into_iter().map(|goal| goal.sentence))
    }

    pub fn prompt(&self, view: &View, choices: &Choices) -> Text {
        self.last_answer(|rule| rule.prompt(self, view, choices))
            .unwrap_or_else(|| say!("chess-prompt-move").into())
    }

    pub fn prompt_while_holding(&self, actions: &[Action], is_mid_jump: bool) -> Option<Message> {
        self.last_answer(|rule| rule.prompt_while_holding(actions, is_mid_jump))
    }

    pub fn review(&self) -> Option<[Message; 2]> {
        self.last_answer(|rule| rule.review())
    }

    pub fn preview_effect(&self, change: &Change, effect: Effect, subject: &Text) -> Option<Text> {
        self.last_answer(|rule| rule.preview_effect(&self.setup, change, effect, subject))
    }

    pub fn announce(&self, effect: Effect, all: &[Effect]) -> Option<Announcement> {
        self.last_answer(|rule| rule.announce(&self.setup, effect, all))
    }

    pub fn describe_piece(&self, piece: Piece, has_fallen: bool) -> Option<Text> {
        let has_altered_move = self.has_altered_move(piece.role) && !has_fallen;
        let altered = || has_altered_move.then(|| say!("chess-altered-move-tooltip").into());
        self.last_answer(|rule| rule.describe(piece, has_fallen)).or_else(altered)
    }

    pub fn caption(&self, view: &View, action: Action) -> Option<Text> {
        self.last_answer(|rule| rule.caption(self, view, action))
    }

    /// What a side did in `change`, which was one of `choices`, for the move list.
    pub fn notate(
        &self,
        before: &Position,
        choices: &Choices,
        change: &Change,
        side: Side,
    ) -> Vec<ListedMove> {
        self.last_answer(|rule| rule.notate(before, change, side)).unwrap_or_else(|| {
            let notation = san(before, choices, change).filter(|_| side == before.turn);
            Vec::from_iter(notation.map(Into::into))
        })
    }

    /// One of the `choices`, as the move list would write it.
    pub fn spell(&self, position: &Position, choices: &Choices, action: Action) -> Text {
        match self.notate(position, choices, &self.applied(position, action), position.actor()) {
            words if words.is_empty() => action.to_text(),
            words => Text::join(" ", words),
        }
    }

    pub fn signs(&self, view: &View, choices: &Choices) -> Vec<Sign> {
        self.rules.iter().flat_map(|rule| rule.signs(self, view, choices)).collect()
    }

    pub fn tokens(&self, view: &View, side: Side) -> Vec<Token> {
        self.rules.iter().filter_map(|rule| rule.token(self, view, side)).collect()
    }

    pub fn badges(&self, view: &View, piece: Piece) -> Vec<Badge> {
        self.rules.iter().filter_map(|rule| rule.badge(self, view, piece)).collect()
    }

    pub fn status(&self, view: &View, outcome: Option<Outcome>) -> Vec<Status> {
        self.rules.iter().flat_map(|rule| rule.status(view, outcome)).collect()
    }

    pub fn peril(&self, position: &Position, side: Side) -> Option<Message> {
        self.last_answer(|rule| rule.peril(self, position, side))
    }

    pub fn has_secrets(&self, position: &Position) -> bool {
        self.rules.iter().any(|rule| rule.keeps_secrets(self, position))
    }

    pub fn plans_first(&self, position: &Position) -> bool {
        self.rules.iter().any(|rule| rule.plans_first(self, position))
    }

    pub fn suggestion(&self, view: &View, rng: &mut GameRng) -> Vec<Action> {
        self.rules.iter().flat_map(|rule| rule.suggest(self, view, rng)).collect()
    }

    fn last_answer<T>(&self, ask: impl Fn(&dyn AnyRule) -> Option<T>) -> Option<T> {
        self.rules.iter().rev().find_map(|rule| ask(&**rule))
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        engine::chess::testing::TestGame,
        language::{Text, ToText},
    };

    fn announced(id: &str, before: &str, action: &str) -> String {
        let game = TestGame::new(id).play(before);
        let change = game.rules().applied(game.position(), action.parse().unwrap());
        let announce = |&effect| game.rules().announce(effect, change.effects());
        let words: Vec<_> =
            change.effects().iter().filter_map(announce).map(|it| it.words).collect();
        Text::join("; ", words).english()
    }

    #[test]
    fn each_special_rule_is_named_once_as_it_strikes() {
        for (id, before, action, words) in [
            ("chess", "e2e4 d7d5", "e4d5", ""),
            ("cannibal", "e2e4 d7d5", "e4d5", ""),
            ("cannibal", "e2e4 d7d5 e4d5", "d8d5", "The queen becomes a pawn"),
            ("kamikaze", "e2e4 d7d5", "e4d5", "The pawn goes with its victim"),
            ("obstacle", "e2e4 d7d5", "e4d5", "The pawn turns to stone"),
            ("rabid", "e2e4 d7d5", "e4d5", "Black's pawn is bitten"),
            ("rabid", "e2e4 d7d5 e4d5", "d8d5", "White's pawn is bitten; Black's pawn is cured"),
            ("revolution", "b1c3 e7e5", "spy:a1", "The rook was a spy"),
            ("blitz", "e2e4 done e7e6 done e4e5 done e6e5", "done", "A tie: neither moves"),
        ] {
            assert_eq!(announced(id, before, action), words, "{id}");
        }
    }
}
