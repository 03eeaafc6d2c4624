use cozy_chess::get_king_moves;

use super::prelude::*;

const BLAST: Word = Word::new("blast");

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Atomic {
    /// For each side, whether its king has been blown up.
    #[serde(skip)]
    has_exploded: [Cell; Side::NUM],
    /// Enemies that one could capture next to their king, and one's own pieces next to one's own.
    /// Then, for a threat to catch a queen in a blast, and two pieces at once.
    #[serde(skip)]
    features: [Feature; 4],
}

impl Rule for Atomic {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.remove_captures(Role::King);
        self.has_exploded = setup.cells.several();
        self.features = setup.features.several([
            ("FusesLit", 260),
            ("PowderByTheKing", -22),
            ("FuseToTheQueen", 60),
            ("FuseToTwo", 30),
        ]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.forbid_among(Self::legality_mask, Self::forbid_own_blast);
        hooks.suspend(Self::suspends_check);
        hooks.capture(Self::explode).after_move(Self::record_exploded_kings);
        hooks.judge(Self::win_if_king_exploded).adjudicate(Self::draw_if_dead);
        hooks.count(Self::count_king_danger).force(Self::blast_captures);
    }

    fn has_insufficient_material(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        let board = &position.board;
        let [own, others] = [side, !side].map(|side| board.side(side) - board.role(Role::King));
        let are_only = |pieces: BitBoard, role| pieces.is_subset(board.role(role));
        let is_usual = || {
            Role::ALL.into_iter().all(|role| !rules.has_altered_move(role))
                && rules.hooks.capture.len() == 1
        };
        let never_meet = |shade| own.is_subset(shade) && others.is_disjoint(shade);
        let is_harmless = match own.len() {
            0 => true,
            _ if !others.is_empty() => {
                are_only(own | others, Role::Bishop)
                    && [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES].into_iter().any(never_meet)
                    && is_usual()
            }
            1 => own.is_disjoint(board.role(Role::Queen) | board.role(Role::Pawn)) && is_usual(),
            2 => are_only(own, Role::Knight) && is_usual(),
            _ => false,
        };
        is_harmless
            && rules.setup.are_bare_kings_drawn()
            && position.racked.is_empty()
            && (own.is_empty() || !rules.setup.counts_checks)
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.scale([130, 62, 66, 70, 75, 100]);
    }
}

impl Combine for Atomic {
    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::CapturesAreLocal, Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Atomic {
    fn goal(&self, setup: &Setup) -> Option<Goal> {
        let sentence = |side: &str| say!("goal-blow-up-king", side);
        let goal = Goal::new(&[Reason::KingBlownUp], setup.kingless, sentence);
        (!setup.has_non_royal_kings).then_some(goal)
    }

    fn preview_effect(
        &self,
        _: &Setup,
        change: &Change,
        effect: Effect,
        subject: &Text,
    ) -> Option<Text> {
        let Effect::Captured { piece, .. } = effect else { return None };
        (change.captures.first()?.victim.id != piece.id)
            .then(|| say!("atomic-preview-blown-up", subject))
    }

    fn announce(&self, _: &Setup, effect: Effect, all: &[Effect]) -> Option<Announcement> {
        let Effect::Signal { word: BLAST, .. } = effect else { return None };
        let fallen = all.iter().filter(|effect| matches!(effect, Effect::Captured { .. })).count();
        Some(Mood::Blast.saying(match fallen {
            0 | 1 => say!("atomic-announce-blast").into(),
            count => say!("atomic-announce-losses", count),
        }))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("atomic-title"), say!("atomic-rule-blast"))
            .and_if(!setup.has_non_royal_kings, say!("atomic-rule-win"))
            .and_if(setup.has_check, say!("atomic-rule-check"))
            .and_if(setup.are_bare_kings_drawn(), say!("atomic-rule-draw"))
            .diagram("r1bqkb1r/pppppppp/8/6N1/8/8/8/4K3", "g5f7", say!("atomic-diagram"))
    }
}

impl Atomic {
    fn own_kings(rules: &Ruleset, position: &Position) -> BitBoard {
        let kings = position.board.kings(position.turn);
        if rules.setup.has_non_royal_kings { BitBoard::EMPTY } else { kings }
    }

    fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        let near = around(Self::own_kings(rules, position));
        let victims = near & (position.board.side(!position.turn) | position.en_passant);
        // A checker's jump lands on an empty square, but the mask always selects jumps.
        (!near.is_empty()).then_some(LegalityMask::moves(BitBoard::EMPTY, victims))
    }

    fn forbid_own_blast(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.endpoints().filter(|_| rules.is_capture(position, action))?;
        let kings = Self::own_kings(rules, position);
        (around(kings).has(step.to) || kings.has(step.from))
            .then_some(say!("atomic-refusal-own-king"))
    }

    fn suspends_check(&self, _: &Ruleset, position: &Position, mechanic: Mechanic) -> bool {
        let [white, black] = Side::ALL.map(|side| position.board.kings(side));
        mechanic == Mechanic::Check
            && (!around(white).is_disjoint(black)
                || self.has_exploded.iter().any(|&cell| position.memory.is_set(cell)))
    }

    fn explode(&self, _: &Ruleset, change: &mut Change) {
        let mut captures = change.captures.clone();
        captures.dedup_by_key(|capture| capture.by.id);
        let has_moved =
            |capture: &PendingCapture| change.movers().any(|(piece, ..)| piece.id == capture.by.id);
        captures.retain(|capture| has_moved(capture));
        for capture @ PendingCapture { by, has_token, .. } in captures {
            let board = &change.position.board;
            let Some((centre, captor)) = board.find(by.id) else { continue };
            let neighbours = board.pieces_on(get_king_moves(centre));
            let bystanders = neighbours.filter(|(_, piece)| piece.role != Role::Pawn);
            for (at, victim) in bystanders.chain((!has_token).then_some((centre, captor))) {
                if change.captures.iter().all(|other| other.victim.id != victim.id) {
                    change.captures.push(PendingCapture { victim, at, ..capture });
                }
            }
            change.show(Effect::Signal { word: BLAST, at: centre, number: 0 });
        }
    }

    fn record_exploded_kings(&self, rules: &Ruleset, change: &mut Change) {
        for &PendingCapture { victim, is_fatal, .. } in &change.captures {
            if is_fatal && rules.setup.is_royal(victim) {
                change.position.memory[self.has_exploded[victim.side as usize]] = 1;
            }
        }
    }

    fn win_if_king_exploded(&self, _: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let memory = &standing.position.memory;
        let has_won = Side::ALL.map(|side| memory.is_set(self.has_exploded[!side as usize]));
        super::outcome_of_goal(has_won, Reason::KingBlownUp, Reason::BothKingsBlownUp)
    }

    fn draw_if_dead(&self, rules: &Ruleset, standing: &Standing, _: &[u64]) -> Option<Draw> {
        let cannot_win = |side| self.has_insufficient_material(rules, standing.position, side);
        Side::ALL.into_iter().all(cannot_win).then_some(Draw::Forced(Reason::TooFewToWin))
    }

    fn count_king_danger(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let board = &position.board;
        for side in Side::ALL {
            let neighbours = around(board.kings(side)) & board.side(side);
            let covered = rules.setup.movement.covered(board, !side, board.blockers());
            let targets = covered & board.side(side);
            counts.add(!side, self.features[0], (targets & neighbours).len());
            counts.add(side, self.features[1], neighbours.len());
            let queens = board.squares_of(side, Role::Queen);
            let reaches_queen = !targets.is_disjoint(around(queens));
            counts.add(!side, self.features[2], reaches_queen.into());
            let pieces = board.side(side) - board.role(Role::Pawn);
            let takes_two = |at: Square| ((get_king_moves(at) | at.bitboard()) & pieces).len() > 1;
            counts.add(!side, self.features[3], targets.into_iter().any(takes_two).into());
            counts.urgency[!side as usize] += 1;
        }
    }

    /// A capture's value depends on the neighbouring pieces, which static exchange evaluation
    /// misses.
    fn blast_captures(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, us) = (&position.board, position.turn);
        let victims = around(board.side(!us) - board.role(Role::Pawn)) & board.side(!us);
        for role in Role::ALL {
            let captures = rules.setup.movement.captures(us, role);
            for from in board.squares_of(us, role) {
                let targets = captures.from(from, board.blockers()) & victims;
                actions.extend(targets.into_iter().map(|to| Action::Move(Move::new(from, to))));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_blast_takes_all_but_the_pawns_around_it() {
        let table = TestGame::new("atomic").play("g1f3 a7a6 f3g5 a6a5 g5h7");
        assert_eq!(table.board(), "rnbqkb2/1pppppp1/8/p7/8/8/PPPPPPPP/RNBQKB1R");
    }

    #[test]
    fn blowing_up_the_king_wins_even_from_check() {
        let table = TestGame::from_fen("atomic", "3rk3/8/8/8/8/8/8/3RK2r w");
        assert_eq!(table.play("d1d8").result(), "White by blowing up the king");
    }

    #[test]
    fn a_king_neither_captures_nor_may_be_caught_in_its_own_sides_blast() {
        let table = TestGame::from_fen("atomic", "7k/8/8/8/8/8/R2n4/4K3 w");
        assert_eq!(table.refusal("e1d2"), "A king cannot capture in this game.");
        assert_eq!(table.refusal("a2d2"), "The blast would take your own king.");
    }

    #[test]
    fn kings_that_touch_are_not_in_check() {
        let table = TestGame::from_fen("atomic", "4r3/8/8/8/8/3k4/4K3/7Q w");
        assert_eq!(table.actions("e2"), "e2d1 e2d2 e2e3 e2f1 e2f2 e2f3");
        assert!(table.actions("h1").contains("h1h2"));
    }
}
