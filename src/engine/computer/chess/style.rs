//! Ways of playing. Among actions that are nearly as good as the best, a style has its favourites.

use std::sync::atomic::AtomicBool;

use super::{AnalysisRequest, Computer, Decision, Limits, Situation};
use crate::engine::{
    chess::{Action, Choices, Position, Role, Ruleset, Zone, distance},
    game::{Game, Style},
};

/// The most that it gives up for a favourite, in centipawns.
const BONUS: i32 = 45;
/// Of a limit on time, the share that goes to the favourites.
const TIME_SHARE: f32 = 0.3;

impl Computer {
    /// As [`Self::decide`], and then a second search of the style's favourites alone.
    pub fn decide_in_style(
        &mut self,
        situation: &Situation,
        style: Style,
        stop: &AtomicBool,
    ) -> Decision {
        let (rules, position) = (self.rules.clone(), &situation.view.position);
        let mut choices = Choices::default();
        rules.list(position, &mut choices);
        choices.actions.retain(|&action| likes(style, &rules, position, action));
        if choices.is_empty() || rules.setup.is_simultaneous {
            return self.decide(situation, stop);
        }
        let limits = self.limits;
        let time = |share| limits.time.map(|time| time.mul_f32(share));
        self.limits.time = time(1.0 - TIME_SHARE);
        let mut best = self.decide(situation, stop);
        if matches!(best.actions[..], [one] if best.depth > 0 && !choices.actions.contains(&one)) {
            // To the same depth, so that the scores are comparable.
            self.limits = Limits { depth: best.depth, time: time(TIME_SHARE), ..limits };
            let liked = self.analyse(situation, AnalysisRequest::best_of(choices.actions), stop);
            let is_near = liked.depth == best.depth && liked.score + BONUS >= best.score;
            // A slower win is near to a quick one, and might be put off for ever.
            if is_near && best.winning_chance() < 0.99 {
                best = liked;
            }
        }
        self.limits = limits;
        best
    }
}

fn likes(style: Style, rules: &Ruleset, position: &Position, action: Action) -> bool {
    let (Some(step), us) = (action.endpoints(), position.turn) else { return false };
    let after = || rules.applied(position, action).position;
    match style {
        Style::Greedy => rules.is_capture(position, action),
        Style::Bold => {
            let closes_in = |king| distance(step.to, king) < distance(step.from, king).min(4);
            position.board.kings(!us).into_iter().any(closes_in)
                || rules.is_threatened(&after(), !us)
        }
        Style::Bluffer => {
            let Position { board, cards, .. } = after();
            let Some(piece) = board.piece_at(step.to).filter(|it| it.side == us) else {
                return false;
            };
            let prizes = board.role(Role::King) | board.role(Role::Queen) | board.role(Role::Rook);
            let targets = rules.setup.movement.targets(&board, us, piece.role, step.to);
            !(targets & prizes).is_empty()
                && !cards[Zone::Hand(us)].faces().any(|face| rules.setup.names(face, piece))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        chess::testing::TestGame,
        computer::Experience,
        game::{Level, Playout, Purpose, Seed},
    };

    /// How often it plays one of the style's favourites, without the style and with it.
    fn favourites(variant: &str, style: Style) -> [usize; 2] {
        let (rules, stop) = (TestGame::new(variant).rules().clone(), AtomicBool::new(false));
        let limits = Level::of_skill(6).unwrap().limits();
        let mut computer = Computer::new(rules.clone(), limits, &Experience::default());
        let mut counts = [0; 2];
        for seed in (0..4).map(Seed) {
            let (mut game, mut rng) = (Playout::new(&*rules), seed.stream(Purpose::Player, 0));
            while game.outcome.is_none() && game.position.round < 24 {
                let situation = Situation::at(&game.position, seed.for_player());
                let is_liked = |&action: &Action| likes(style, &rules, &game.position, action);
                if !game.choices.is_chance() && game.choices.actions.iter().any(is_liked) {
                    let plain = computer.decide(&situation, &stop);
                    let styled = computer.decide_in_style(&situation, style, &stop);
                    assert!(styled.score + BONUS >= plain.score);
                    counts[0] += usize::from(is_liked(&plain.actions[0]));
                    counts[1] += usize::from(is_liked(&styled.actions[0]));
                    game.play(plain.actions[0]);
                } else if game.choices.is_chance() || game.position.round < 3 {
                    game.play(game.choices.sample(&mut rng).unwrap());
                } else {
                    game.play(computer.decide(&situation, &stop).actions[0]);
                }
            }
        }
        counts
    }

    #[test]
    fn each_style_plays_its_favourites_more_often() {
        for (variant, style) in
            [("chess", Style::Bold), ("chess", Style::Greedy), ("cards-hand", Style::Bluffer)]
        {
            let [plain, styled] = favourites(variant, style);
            assert!(styled >= plain + 5, "{style:?}: {plain} without, {styled} with");
        }
    }
}
