//! One side moves twice a turn.

mod appraising;

use super::{castling::is_castling, prelude::*};
use crate::engine::chess::movement::ahead;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monster {
    side: Colour,
    #[serde(skip)]
    has_moved_once: Cell,
    #[serde(skip)]
    men: Feature,
    #[serde(skip)]
    room: Feature,
    #[serde(skip)]
    prey: Feature,
    #[serde(skip)]
    loose_prey: Feature,
    #[serde(skip)]
    escorts: Feature,
    #[serde(skip)]
    free_pawns: Feature,
    #[serde(skip)]
    siege: Feature,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Colour {
    White,
    #[default]
    Black,
}

impl Rule for Monster {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.has_moved_once, setup.has_long_turns) = (setup.cells.one(), true);
        setup.has_heroic_kings = true;
        self.men = setup.features.add("MonsterMen", 250);
        self.room = setup.features.add("MonsterRoom", 22);
        self.prey = setup.features.add("MonsterPrey", 50);
        self.loose_prey = setup.features.add("MonsterLoosePrey", 50);
        self.escorts = setup.features.add("MonsterEscorts", 20);
        self.free_pawns = setup.features.add("MonsterFreePawns", 10);
        self.siege = setup.features.add("MonsterSiege", 20);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_reach).force(Self::stalk);
        hooks.prolong(Self::move_again).end_turn(Self::forget_move);
        hooks.threat(Self::reaches_king).needs_full_check(Self::looks_ahead);
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::HowManyMoves]
    }

    fn upsets(&self) -> &'static [Assumption] {
        &[Assumption::ChanceOnlyPicksThePiece]
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        let position = &view.position;
        let prompt =
            match (position.turn == self.side(), position.memory.is_set(self.has_moved_once)) {
                // Cards, dice, racks and calls have more to say.
                _ if rules.setup.has_chance() || rules.is_setting_out(position) => return None,
                _ if position.asks_opponent || rules.is_waived(position, Routine::Play) => {
                    return None;
                }
                (true, false) if !rules.setup.has_check => say!("marseillais-move-of"),
                (true, false) => say!("monster-move-king-need"),
                (true, true) => say!("marseillais-move-same-piece"),
                _ if rules.setup.has_check && self.signs(rules, view, choices).len() == 2 => {
                    say!("monster-check-monster-threatens")
                }
                _ => return None,
            };
        Some(prompt.into())
    }

    fn signs(&self, rules: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        let is_threatened =
            view.position.turn != self.side() && rules.in_check(&view.position, !self.side());
        let path = is_threatened.then(|| self.path_to_king(rules, &view.position)).flatten();
        path.into_iter().flatten().map(Sign::Threat).collect()
    }

    fn appraise(&self, appraisal: &mut Appraisal) {
        appraisal.distrusts_passing = true;
        appraisal.head_start = 2100;
        (appraisal.odd_side, appraisal.raids[self.side() as usize]) = (Some(self.side()), true);
        appraisal.effort[self.side() as usize] *= 3;
        appraisal.effort[!self.side() as usize] *= 2;
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            OptionSpec::choice(
                "side",
                say!("the-monster-is"),
                self.side,
                &[(Colour::White, say!("white")), (Colour::Black, say!("black"))],
            )
            .advanced(),
        ]
    }

    fn advice(&self, _: &Setup) -> Option<Passage> {
        let advice = Passage::new(
            say!("monster-wrights-advice-on-monster"),
            say!("monster-monster-wants-queen"),
        );
        Some(advice.diagram("8/8/8/4k3/2p1p3/4N3/8/4K3", "", say!("monster-knight-stands-way")))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text = say!("monster-monster-makes-two", side = self.side().name());
        let (caption, both_moves) = match setup.has_check {
            true => {
                (say!("monster-black-monsters-king-gives"), say!("monster-both-moves-must-made"))
            }
            false => (say!("monster-black-monsters-king"), say!("monster-both-moves-must")),
        };
        let mut passage = Passage::new(say!("the-monster"), text)
            .and_if(setup.has_check, say!("monster-king-stand-attacked"));
        if setup.do_kings_capture() {
            passage = passage.and_if(setup.has_check, say!("monster-king-gives-check")).diagram(
                "8/8/8/8/8/4k3/8/R3K3",
                "e3e2 e2e1",
                caption,
            );
        }
        passage
            .ruling_if(!setup.starts_racked, say!("monster-monster-starts-king"))
            .ruling(both_moves)
            .ruling_if(setup.has_en_passant, say!("monster-monster-pawn-takes"))
    }
}

impl Monster {
    fn side(&self) -> Side {
        Side::ALL[self.side as usize]
    }

    fn move_again(&self, _: &Ruleset, change: &mut Change) {
        let has_moved = change.mover().is_some();
        let Position { turn, memory, .. } = &mut change.position;
        if has_moved && *turn == self.side() && !memory.is_set(self.has_moved_once) {
            (memory[self.has_moved_once], change.ends_turn) = (1, false);
        }
    }

    fn forget_move(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory.take(self.has_moved_once);
    }

    /// A first move needs a second, and the other king is attacked from further than lines show.
    fn looks_ahead(&self, rules: &Ruleset, position: &Position) -> bool {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let kings = board.squares_of(us, Role::King);
        if us != self.side() {
            let zone =
                kings.into_iter().flat_map(|king| movement.gait(us, Role::King).quiet.leaps(king));
            let mut zone = ((zone.collect::<BitBoard>() - board.side(us)) | kings).into_iter();
            return zone.any(|square| self.might_reach(rules, board, square, BitBoard::EMPTY));
        }
        if position.memory.is_set(self.has_moved_once) {
            return false;
        }
        // One move can use up one pawn's step and block another's, and no more.
        let pinned = kings.into_iter().flat_map(|king| movement.shields(board, king, !us));
        let pawns = board.squares_of(us, Role::Pawn) - pinned.collect();
        let steps = pawns
            .into_iter()
            .filter_map(|from| ahead(from, us, 1))
            .filter(|&to| !board.occupied().has(to));
        !rules.holds(Assumption::PawnStepsStayOpen) || steps.count() < 3
    }

    fn reaches_king(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        let (board, mut kings) =
            (&position.board, position.board.squares_of(side, Role::King).into_iter());
        side != self.side()
            && kings.any(|king| self.might_reach(rules, board, king, board.blockers()))
            && self.path_to_king(rules, position).is_some()
    }

    /// False only if no two moves can capture on `goal`, which is far quicker to tell than which can.
    fn might_reach(
        &self,
        rules: &Ruleset,
        board: &Board,
        goal: Square,
        blockers: BitBoard,
    ) -> bool {
        let (monster, movement) = (self.side(), &rules.setup.movement);
        let posts = |role| movement.gait(monster, role).capture.onto(goal, BitBoard::EMPTY);
        let any_post =
            || Role::ALL.into_iter().fold(BitBoard::EMPTY, |all, role| all | posts(role));
        let may_reach = |role| {
            // Where a piece might change its kind on arriving.
            let changes = match rules.holds(Assumption::PiecesKeepTheirKind) {
                true if role == Role::Pawn => movement.promotion_squares[monster as usize],
                true => BitBoard::EMPTY,
                false => BitBoard::FULL,
            };
            board.squares_of(monster, role).into_iter().any(|from| {
                let captures = movement.gait(monster, role).capture.from(from, blockers);
                let first = movement.quiet_reach(monster, role, from, blockers)
                    | captures
                    | from.bitboard();
                !first.is_disjoint(posts(role))
                    || (!first.is_disjoint(changes) && !(first & changes).is_disjoint(any_post()))
            })
        };
        Role::ALL.into_iter().any(may_reach)
    }

    /// Two moves that would capture the other king, whatever they cost the Monster's own.
    fn path_to_king(&self, rules: &Ruleset, position: &Position) -> Option<[Move; 2]> {
        let (monster, movement) = (self.side(), &rules.setup.movement);
        let position = Position { turn: monster, asks_opponent: false, ..*position };
        let king = position.board.squares_of(!monster, Role::King).next_square()?;
        rules.offered(&position).actions.into_iter().find_map(|action| {
            let first = action
                .as_move()
                .filter(|step| step.to != king && !is_castling(rules, &position, *step))?;
            let board = rules.resolved(&position, action).position.board;
            let from = Role::ALL
                .into_iter()
                .flat_map(|role| movement.checkers(&board, king, monster, role))
                .next()?;
            Some([first, Move::new(from, king)])
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_king_may_capture_a_guarded_piece_and_step_away() {
        let table = TestGame::from_fen("monster", "4k3/4Q3/3P4/8/8/8/8/K7 b").play("e8e7");
        assert!(table.prompt().starts_with("Move 2 of 2"));
        assert_eq!(table.play("e7d6").board(), "8/8/3k4/8/8/8/8/K7");
    }

    #[test]
    fn a_check_in_two_moves_is_drawn_as_its_path() {
        let table = TestGame::from_fen("monster", "8/8/8/8/8/2k5/8/K6R w");
        assert_eq!(table.signs(), "c3b2 b2a1");
        assert_eq!(table.result(), "Black by checkmate");
    }
}
