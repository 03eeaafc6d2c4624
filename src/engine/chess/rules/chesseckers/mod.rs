//! Chess and checkers at once: the options, the wording and the verdict.

mod appraising;
mod checkers;
mod contests;
mod moves;
mod stocktaking;
#[cfg(test)]
mod tests;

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
    idlers: [Cell; 8],
    #[serde(skip)]
    has_huffed: Cell,
    #[serde(skip)]
    features: appraising::CheckerFeatures,
}

impl Rule for Chesseckers {
    fn set_up(&mut self, setup: &mut Setup) {
        self.scores = Scores::new(setup);
        setup.has_heroic_kings = true;
        self.features = appraising::CheckerFeatures::new(setup);
        (self.idlers, self.has_huffed) = (setup.cells.several(), setup.cells.one());
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_checkers);
        hooks
            .offer(Self::offer_checker_moves)
            .forbid_among(Self::one_game_only, Self::forbid_wrong_game);
        if self.must_jump {
            hooks.narrow(Self::force_jump, || say!("chesseckers-checker-can-jump"));
        }
        hooks.resolve(Self::hop_or_huff).begin_turn(Self::take_stock).judge(Self::add_up);
        hooks.waive(Self::ends_check);
        if self.jump_checks {
            hooks.threat(Self::threatens_jump).needs_full_check(Self::minds_jumps);
        }
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::Victory, Question::LosingEverything]
    }

    fn reconciles(&self) -> &'static [[&'static str; 2]] {
        &[["Checkmate", "Chesseckers"]]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Checkmate"]]
    }

    fn settle(&self, position: &Position, outcome: Outcome) -> Outcome {
        let by_points = self.scores.outcome(position);
        if outcome.winner.is_none() && by_points.winner.is_some() { by_points } else { outcome }
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            OptionSpec::flag("must_jump", say!("chesseckers-jumps-compulsory-no"), self.must_jump),
            OptionSpec::flag(
                "jump_checks",
                say!("chesseckers-threatened-jump-check"),
                self.jump_checks,
            ),
            OptionSpec::flag("full_board", say!("chesseckers-every-piece-plays"), self.full_board)
                .advanced(),
        ]
    }

    fn goal(&self, _: &Setup) -> Option<Goal> {
        Some(Goal::new(&contests::WINS, None, |_| say!("goal-chess-and-checkers").into()))
    }

    fn status(&self, view: &View, outcome: Option<Outcome>) -> Vec<Status> {
        self.scores.status(&view.position, outcome)
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        let position = &view.position;
        let prompt = if position.memory.is_set(self.has_huffed) {
            say!("chesseckers-after-huff-must")
        } else if rules.in_check(position, position.turn) {
            say!("chesseckers-check-must-answer")
        } else if self.peril(rules, position, position.turn).is_some() {
            say!("chesseckers-careful-checker-threatens")
        } else if choices.actions.iter().any(|action| matches!(action, Action::Name(HUFF, _))) {
            say!("chesseckers-jump-was-missed")
        } else if !self.scores.is_open(position, Checkers) {
            say!("chesseckers-checker-game-over")
        } else if !self.scores.is_open(position, Chess) && !self.full_board {
            say!("chesseckers-chess-game-over")
        } else {
            say!("chesseckers-make-chess-move")
        };
        Some(prompt.into())
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<String> {
        match action {
            Action::Name(HUFF, _) => Some(say!("chesseckers-huff-off-board").into()),
            Action::Hop(route) if route.is_jump() => Some(say!("checker-jump").into()),
            Action::Hop(_) => Some(say!("checker-step").into()),
            Action::Move(_) => Some(say!("chess-move").into()),
            _ => None,
        }
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<String>> {
        let Action::Name(HUFF, square) = change.action else { return None };
        (side == before.turn).then(|| vec![format!("{} {square}", english!("huff"))])
    }

    fn signs(&self, _: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        let threat = self.threat(&view.position, view.position.turn);
        threat.into_iter().flat_map(Route::hops).map(Sign::Threat).collect()
    }

    fn peril(&self, _: &Ruleset, position: &Position, side: Side) -> Option<&'static str> {
        self.threat(position, side).map(|_| say!("chesseckers-checker-could-then"))
    }

    fn appraise(&self, appraisal: &mut Appraisal) {
        appraisal.distrusts_passing = true;
        appraisal.effort = appraisal.effort.map(|effort| effort * 2);
    }

    fn upsets(&self) -> &'static [Assumption] {
        &[Assumption::PawnStepsStayOpen]
    }

    fn prompt_while_holding(&self, actions: &[Action], is_under_way: bool) -> Option<&'static str> {
        actions.iter().any(|action| matches!(action, Action::Hop(_))).then_some(
            match is_under_way {
                true => say!("chesseckers-jump-goes-next"),
                false => say!("chesseckers-amber-ring-checker"),
            },
        )
    }

    fn foretell(&self, _: &Change, effect: Effect) -> Option<String> {
        let Effect::Became { piece, into } = effect else { return None };
        (into.is_crowned && !piece.is_crowned).then(|| say!("is-crowned").into())
    }

    fn announce(&self, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Became { piece, into } = effect else { return None };
        let words = say!("chesseckers-the-piece-is-crowned", piece = piece.role.name());
        (into.is_crowned && !piece.is_crowned).then(|| Mood::Wonder.saying(words))
    }

    fn describe(&self, piece: Piece, has_fallen: bool) -> Option<String> {
        (piece.is_crowned && !has_fallen).then(|| say!("a-crowned-checker").into())
    }

    fn advice(&self, _: &Setup) -> Option<Passage> {
        let advice = Passage::new(
            say!("chesseckers-wrights-advice-on-chesseckers"),
            say!("chesseckers-early-checker-moves"),
        );
        Some(advice.diagram(
            "4k3/8/5n2/8/3p4/2R5/8/4K3",
            "c3e5 e5g7",
            say!("chesseckers-checker-rook-takes"),
        ))
    }

    fn passage(&self, _: &Setup) -> Passage {
        let check = if self.jump_checks {
            say!("chesseckers-chess-attack-check")
        } else {
            say!("chesseckers-only-chess-attack")
        };
        Passage::new(
            say!("chesseckers-two-games-at-once"),
            say!("chesseckers-chess-checkers-played", check),
        )
        .and_if(!self.full_board, say!("chesseckers-all-pieces-light"))
        .and_if(self.full_board, say!("chesseckers-both-kinds-move"))
        .paragraph(match self.must_jump {
            true => say!("chesseckers-not-step-checker"),
            false => {
                say!("chesseckers-step-checker-when")
            }
        })
        .diagram("4k3/8/5n2/8/3p4/2R5/8/4K3", "c3e5 e5g7", say!("chesseckers-checker-rook-jumps"))
        .ruling_of(&[
            (!self.jump_checks, say!("chesseckers-threatened-jump-not")),
            (true, say!("chesseckers-move-leave-king")),
        ])
        .ruling_if(!self.must_jump, say!("chesseckers-huff-only-checker"))
        .ruling(say!("chesseckers-checker-game-won"))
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
    fn minds_jumps(&self, _: &Ruleset, position: &Position) -> bool {
        self.scores.are_both_open(position)
    }

    /// A move that jumps the other king has ended the chess game, though nobody has said so yet.
    fn ends_check(&self, rules: &Ruleset, position: &Position, routine: Routine) -> bool {
        let is_jumped = |side| position.board.squares_of(side, Role::King).is_empty();
        routine == Routine::Check
            && (!self.scores.is_open(position, Chess)
                || (!rules.is_setting_out(position) && Side::ALL.into_iter().any(is_jumped)))
    }

    fn add_up(&self, _: &Ruleset, &Standing { position, .. }: &Standing) -> Option<Outcome> {
        let is_over =
            !self.scores.is_open(position, Chess) && !self.scores.is_open(position, Checkers);
        is_over.then(|| self.scores.outcome(position))
    }
}
