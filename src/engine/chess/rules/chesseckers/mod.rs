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
            hooks.narrow(Self::force_jump, "A checker that can jump must.");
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
            OptionSpec::flag("must_jump", "Jumps are compulsory, with no huffing", self.must_jump),
            OptionSpec::flag("jump_checks", "A threatened jump is check", self.jump_checks),
            OptionSpec::flag("full_board", "Every piece plays on after chess", self.full_board)
                .advanced(),
        ]
    }

    fn goal(&self) -> Option<&'static str> {
        Some("A point for mating or jumping the king, and one for clearing the dark squares.")
    }

    fn status(&self, view: &View, outcome: Option<Outcome>) -> Vec<Status> {
        self.scores.status(&view.position, outcome)
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        let position = &view.position;
        let prompt = if position.memory.is_set(self.has_huffed) {
            "After a huff you must make a checker move."
        } else if rules.in_check(position, position.turn) {
            "Check! You must answer it with a chess move."
        } else if self.peril(rules, position, position.turn).is_some() {
            "Careful: a checker threatens to jump your king, which would lose the chess game."
        } else if choices.actions.iter().any(|action| matches!(action, Action::Name(HUFF, _))) {
            "A jump was missed! {Click} a lit enemy to huff it, or just move."
        } else if !self.scores.is_open(position, Checkers) {
            "The checker game is over. Make a chess move."
        } else if !self.scores.is_open(position, Chess) && !self.full_board {
            "The chess game is over. Make a checker move."
        } else {
            "Make a chess move, or move a piece on a dark square as a checker."
        };
        Some(prompt.into())
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<String> {
        match action {
            Action::Name(HUFF, _) => Some("Huff it off the board, then make a checker move".into()),
            Action::Hop(route) if route.is_jump() => Some("Checker jump".into()),
            Action::Hop(_) => Some("Checker step".into()),
            Action::Move(_) => Some("Chess move".into()),
            _ => None,
        }
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<String>> {
        let Action::Name(HUFF, square) = change.action else { return None };
        (side == before.turn).then(|| vec![format!("huff {square}")])
    }

    fn signs(&self, _: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        let threat = self.threat(&view.position, view.position.turn);
        threat.into_iter().flat_map(Route::hops).map(Sign::Threat).collect()
    }

    fn peril(&self, _: &Ruleset, position: &Position, side: Side) -> Option<&'static str> {
        self.threat(position, side)
            .map(|_| "A checker could then jump your king, and win the chess game.")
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
                true => "The jump goes on: {click} the next ring.",
                false => "An amber ring is a checker move, and a green dot a chess move.",
            },
        )
    }

    fn foretell(&self, _: &Change, effect: Effect) -> Option<String> {
        let Effect::Became { piece, into } = effect else { return None };
        (into.is_crowned && !piece.is_crowned).then(|| "is crowned".into())
    }

    fn announce(&self, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Became { piece, into } = effect else { return None };
        let words = format!("The {} is crowned", piece.role.name());
        (into.is_crowned && !piece.is_crowned).then(|| Mood::Wonder.saying(words))
    }

    fn describe(&self, piece: Piece, has_fallen: bool) -> Option<String> {
        (piece.is_crowned && !has_fallen).then(|| "a crowned checker".into())
    }

    fn advice(&self, _: &Setup) -> Option<Passage> {
        let advice = Passage::new(
            "Wright's advice on Chesseckers",
            "Early on, checker moves open files; later they attack. A trade that is poor as \
             chess may set up a long jump. Rooks and knights gain most, and the bishop of the \
             light squares nothing. In the ending it is a burden to keep a piece on a dark \
             square.",
        );
        Some(advice.diagram(
            "4k3/8/5n2/8/3p4/2R5/8/4K3",
            "c3e5 e5g7",
            "As a checker, the rook takes two pieces in one turn.",
        ))
    }

    fn passage(&self, _: &Setup) -> Passage {
        let check = if self.jump_checks {
            "A chess attack is check, and so is a threatened jump. Either"
        } else {
            "Only a chess attack is check, and it"
        };
        Passage::new(
            "Two games at once",
            format!("Chess and checkers are played with one set, for a point each. On your turn, make a \
             chess move or a checker move. Any piece on a dark square is also a checker: it steps \
             diagonally forward, or jumps an enemy next to it, and goes on jumping while it can. \
             Reaching the far rank by a checker move crowns it, and it may then go backward too. A \
             pawn that arrives so is not promoted.\n\n\
             {check} must be answered by a chess move. You lose the \
             chess game if you are mated, or your king is jumped. You win the checker game if, as \
             your turn begins, you are not in check and the opponent has nothing on a dark square. \
             Then only chess moves remain.\n\n\
             If the chess game ends first,"),
        )
        .and_if(
            !self.full_board,
            "all pieces on light squares leave the board, and so do uncrowned ones on their far \
             rank. Only checker moves remain, and a player with none loses that game.",
        )
        .and_if(
            self.full_board,
            "both kinds of move go on, without check, until the checker game ends. A player with \
             no move at all loses it.",
        )
        .paragraph(match self.must_jump {
            true => "You may not step as a checker while you could jump.",
            false => {
                "If you step as a checker when you could have jumped, the opponent may huff: \
                 remove a piece that could have jumped, and then make a checker move."
            }
        })
        .diagram(
            "4k3/8/5n2/8/3p4/2R5/8/4K3",
            "c3e5 e5g7",
            "As a checker, the rook jumps the pawn and then the knight.",
        )
        .ruling_of(&[
            (!self.jump_checks, "A threatened jump is not check."),
            (true, "A move may leave your king in check only if it jumps the other king. Chess is drawn \
                    if you have no move of either kind."),
        ])
        .ruling_if(
            !self.must_jump,
            "You may huff only if a checker move can follow, not while in check, and never a king \
             while the chess game lasts. A piece that stepped is huffed on its new square.",
        )
        .ruling(
            "The checker game is won without announcing it. A draw by repetition or count halves \
             only the games that are still undecided.",
        )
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
