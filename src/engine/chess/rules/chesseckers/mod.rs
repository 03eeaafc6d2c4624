//! Chess and checkers at once: the options, the wording and the verdict.

mod checkers;
mod contests;
mod evaluation;
mod moves;
#[cfg(test)]
mod tests;
mod turn_start;

pub use checkers::any_step;
use contests::{Contest::*, Scores};

use super::prelude::*;

const HUFF: Word = Word::new("huff");

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chesseckers {
    /// Whether a jump must be made, in place of huffing.
    must_jump: bool,
    /// Whether everything stays on the board when the chess game ends.
    full_board: bool,
    /// Whether a threat to jump the king is check.
    jump_checks: bool,
    #[serde(skip)]
    scores: Scores,
    /// The squares of the pieces that have just failed to jump.
    #[serde(skip)]
    huffable: [Cell; 8],
    #[serde(skip)]
    has_huffed: Cell,
    #[serde(skip)]
    features: evaluation::CheckerFeatures,
}

impl Rule for Chesseckers {
    fn set_up(&mut self, setup: &mut Setup) {
        self.scores = Scores::new(setup);
        setup.kings_win_alone = true;
        self.features = evaluation::CheckerFeatures::new(setup);
        (self.huffable, self.has_huffed) = (setup.cells.several(), setup.cells.one());
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_checkers);
        hooks.offer(Self::offer_checker_moves);
        hooks.forbid_among(Self::legality_mask, Self::forbid_wrong_game);
        if self.must_jump {
            hooks.restrict(Self::force_jump, || say!("chesseckers-refusal-must-jump"));
        }
        hooks.resolve(Self::hop_or_huff).begin_turn(Self::judge_both_games);
        hooks.judge(Self::judge_by_points);
        hooks.suspend(Self::suspends_check);
        if self.jump_checks {
            hooks.threat(Self::threatens_jump).needs_full_check(Self::needs_full_check);
        }
    }

    fn settle(&self, position: &Position, outcome: Outcome) -> Outcome {
        let by_points = self.scores.outcome(position);
        if outcome.winner.is_none() && by_points.winner.is_some() { by_points } else { outcome }
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        (eval_hints.disables_null_move, eval_hints.minds_square_colours) = (true, true);
        eval_hints.effort = eval_hints.effort.map(|effort| effort * 2);
    }
}

impl Combine for Chesseckers {
    fn decides(&self) -> &'static [Question] {
        &[Question::Victory, Question::LosingEverything]
    }

    fn reconciles(&self) -> &'static [[&'static str; 2]] {
        &[["Checkmate", "Chesseckers"]]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Checkmate"]]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Chesseckers {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let Self { must_jump, jump_checks, full_board, .. } = *self;
        vec![
            OptionSpec::flag("must_jump", say!("chesseckers-option-must-jump"), must_jump),
            OptionSpec::flag("jump_checks", say!("chesseckers-option-jump-checks"), jump_checks),
            OptionSpec::flag("full_board", say!("chesseckers-option-full-board"), full_board)
                .advanced(),
        ]
    }

    fn goal(&self, setup: &Setup) -> Option<Goal> {
        if setup.starts_racked {
            let sentence = |_: &str| say!("goal-chess-and-checkers-from-rack").into();
            return Some(Goal::new(&contests::WINS_FROM_RACK, None, sentence));
        }
        Some(Goal::new(&contests::WINS, None, |_| say!("goal-chess-and-checkers").into()))
    }

    fn status(&self, view: &View, outcome: Option<Outcome>) -> Vec<Status> {
        self.scores.status(&view.position, outcome)
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let position = &view.position;
        let prompt = if position.memory.is_set(self.has_huffed) {
            say!("chesseckers-prompt-after-huff")
        } else if rules.in_check(position, position.turn) {
            say!("chesseckers-prompt-check")
        } else if self.peril(rules, position, position.turn).is_some() {
            say!("chesseckers-prompt-king-threatened")
        } else if choices.actions.iter().any(|action| matches!(action, Action::Name(HUFF, _))) {
            say!("chesseckers-prompt-huff")
        } else if !self.scores.is_open(position, Checkers) {
            say!("chesseckers-prompt-chess-only")
        } else if !self.scores.is_open(position, Chess) && !self.full_board {
            say!("chesseckers-prompt-checkers-only")
        } else {
            say!("chesseckers-prompt-move")
        };
        Some(prompt.into())
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<Text> {
        match action {
            Action::Name(HUFF, _) => Some(say!("chesseckers-button-huff").into()),
            Action::Hop(route) if route.is_jump() => Some(say!("chesseckers-button-jump").into()),
            Action::Hop(_) => Some(say!("chesseckers-button-step").into()),
            Action::Move(_) => Some(say!("chesseckers-button-chess-move").into()),
            _ => None,
        }
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        let Action::Name(HUFF, square) = change.action else { return None };
        (side == before.turn).then(|| vec![say!("move-list-huff", square).into()])
    }

    fn signs(&self, _: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        let threat = self.threat(&view.position, view.position.turn);
        threat.into_iter().flat_map(Route::hops).map(Sign::Threat).collect()
    }

    fn peril(&self, _: &Ruleset, position: &Position, side: Side) -> Option<Message> {
        self.threat(position, side).map(|_| say!("chesseckers-warning-king-jumped"))
    }

    fn prompt_while_holding(&self, actions: &[Action], is_mid_jump: bool) -> Option<Message> {
        actions.iter().any(|action| matches!(action, Action::Hop(_))).then_some(match is_mid_jump {
            true => say!("chesseckers-prompt-next-jump"),
            false => say!("chesseckers-prompt-targets"),
        })
    }

    fn preview_effect(
        &self,
        _: &Setup,
        _: &Change,
        effect: Effect,
        subject: &Text,
    ) -> Option<Text> {
        let Effect::Became { piece, into } = effect else { return None };
        (into.is_crowned && !piece.is_crowned).then(|| say!("chesseckers-preview-crowned", subject))
    }

    fn announce(&self, setup: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Became { piece, into } = effect else { return None };
        let words = say!("chesseckers-announce-crowned", piece = setup.name_of(piece.role));
        (into.is_crowned && !piece.is_crowned).then(|| Mood::Wonder.saying(words))
    }

    fn describe(&self, piece: Piece, has_fallen: bool) -> Option<Text> {
        (piece.is_crowned && !has_fallen).then(|| say!("chesseckers-tooltip-crowned").into())
    }

    fn advice(&self, _: &Setup) -> Option<Passage> {
        let advice = Passage::new(say!("chesseckers-advice-title"), say!("chesseckers-advice"));
        let caption = say!("chesseckers-advice-diagram");
        Some(advice.diagram("4k3/8/5n2/8/3p4/2R5/8/4K3", "c3e5 e5g7", caption))
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("chesseckers-title"), say!("chesseckers-rule"))
            .paragraph(match self.jump_checks {
                true => say!("chesseckers-rule-check-with-jumps"),
                false => say!("chesseckers-rule-check"),
            })
            .and(say!("chesseckers-rule-winning"))
            .paragraph(match self.full_board {
                true => say!("chesseckers-rule-after-chess-full-board"),
                false => say!("chesseckers-rule-after-chess"),
            })
            .paragraph(match self.must_jump {
                true => say!("chesseckers-rule-must-jump"),
                false => say!("chesseckers-rule-huff"),
            })
            .diagram("4k3/8/5n2/8/3p4/2R5/8/4K3", "c3e5 e5g7", say!("chesseckers-diagram"))
            .ruling_of(&[
                (!self.jump_checks, say!("chesseckers-ruling-jump-no-check")),
                (true, say!("chesseckers-ruling-king")),
            ])
            .ruling_if(!self.must_jump, say!("chesseckers-ruling-huff"))
            .ruling(say!("chesseckers-ruling-endings"))
    }
}

impl Chesseckers {
    fn threat(&self, position: &Position, side: Side) -> Option<Route> {
        let matters = self.scores.are_both_open(position);
        matters.then(|| checkers::jump_over_king(&position.board, side)).flatten()
    }

    fn threatens_jump(&self, _: &Ruleset, position: &Position, side: Side) -> bool {
        self.threat(position, side).is_some()
    }

    /// Any move may open the way for a jump.
    fn needs_full_check(&self, _: &Ruleset, position: &Position) -> bool {
        self.scores.are_both_open(position)
    }

    /// Jumping a king ends the chess game, though that is recorded only as the next turn begins.
    fn suspends_check(&self, rules: &Ruleset, position: &Position, mechanic: Mechanic) -> bool {
        let is_jumped = |side| position.board.kings(side).is_empty();
        mechanic == Mechanic::Check
            && (!self.scores.is_open(position, Chess)
                || (!rules.is_setting_out(position) && Side::ALL.into_iter().any(is_jumped)))
    }

    fn judge_by_points(&self, _: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let is_decided = |contest| !self.scores.is_open(standing.position, contest);
        (is_decided(Chess) && is_decided(Checkers)).then(|| self.scores.outcome(standing.position))
    }
}
