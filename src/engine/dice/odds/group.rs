//! The odds of a group, whose members may all differ.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Odds;
use crate::engine::dice::{expression::Operator, pool::Selection};

pub fn odds(members: &[Odds], selection: Selection) -> Odds {
    let (kept, is_highest) = selection.kept(members.len());
    if kept == members.len() {
        let scores = members.iter().map(|member| member.map(|total| selection.score(total)));
        return scores.fold(Odds::certain(0), |sum, next| sum.join(Operator::Plus, &next));
    }
    let cuts = members.iter().flat_map(|member| &member.chances).map(|it| it.0).unique();
    cuts.flat_map(|cut| with_cut(members, selection, (kept, is_highest), cut)).collect()
}

/// The totals in which `cut` is the worst that is kept.
fn with_cut(
    members: &[Odds],
    selection: Selection,
    (kept, is_highest): (usize, bool),
    cut: i64,
) -> Vec<(i64, f64)> {
    let beats = |total: i64| total != cut && (total > cut) == is_highest;
    // The sum of those that beat the cut, by their number and that of those on it.
    let mut ways = BTreeMap::from([((0, 0), Odds::certain(0))]);
    for member in members {
        let better = member.chances.iter().filter(|it| kept > 1 && beats(it.0));
        let better = Odds::from_iter(better.map(|&(total, it)| (selection.score(total), it)));
        let [on, below] = [true, false].map(|is_on| {
            let chance = member.chance_of(|total| !beats(total) && (total == cut) == is_on);
            Odds::from_iter((chance > 0.0).then_some((0, chance)))
        });
        for ((above, level), sum) in std::mem::take(&mut ways) {
            let steps = [
                ((above + 1, level), &better),
                ((above, level + 1), &on),
                ((above, level), &below),
            ];
            for ((above, level), step) in steps {
                if above < kept && !step.chances.is_empty() {
                    let known = ways.entry((above, usize::min(level, kept - above))).or_default();
                    let more = sum.join(Operator::Plus, step).chances;
                    *known = known.chances.iter().copied().chain(more).collect();
                }
            }
        }
    }
    let whole = ways.into_iter().filter(|&((above, level), _)| above + level == kept);
    let on_cut = |level: usize| level as i64 * selection.score(cut);
    whole.flat_map(|((_, level), sum)| sum.map(|total| total + on_cut(level)).chances).collect()
}
