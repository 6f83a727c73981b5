//! Folds repeats, of one move and of a cycle of moves, without losing any.

/// The longest cycle worth telling as one.
pub const LONGEST_CYCLE: usize = 12;

/// `length` moves from `start` on, made `times` times running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: usize,
    pub length: usize,
    pub times: usize,
}

impl Run {
    pub fn single(start: usize) -> Self {
        Self { start, length: 1, times: 1 }
    }

    pub fn end(self) -> usize {
        self.start + self.length * self.times
    }
}

/// Cuts the moves into runs. A cycle's length is a multiple of `period`: a boat must come back
/// before it can make the same crossing again.
pub fn fold<M: Eq>(moves: &[M], period: usize) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut start = 0;
    while start < moves.len() {
        let rest = &moves[start..];
        let mut furthest = Run::single(start);
        for length in (period..=LONGEST_CYCLE.min(rest.len())).step_by(period) {
            let times =
                rest.chunks_exact(length).take_while(|&cycle| *cycle == rest[..length]).count();
            let run = Run { start, length, times };
            if times > 1 && run.end() > furthest.end() {
                furthest = run;
            }
        }
        runs.push(furthest);
        start = furthest.end();
    }
    runs
}

/// The places of the moves in each run's first cycle. A tale tells those, and folds the others.
pub fn first_cycles<M: Eq>(moves: &[M], period: usize) -> impl Iterator<Item = usize> {
    fold(moves, period).into_iter().flat_map(|run| run.start..run.start + run.length)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn folded(moves: &str, period: usize) -> String {
        let show = |run: &Run| format!("{}x{}", &moves[run.start..][..run.length], run.times);
        fold(moves.as_bytes(), period).iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_shortest_cycle_that_reaches_furthest_wins() {
        assert_eq!(folded("AAAABABABAC", 1), "Ax4 BAx3 Cx1");
        assert_eq!(folded("AAAAA", 2), "AAx2 Ax1");
        assert_eq!(folded("", 1), "");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn the_moves_can_be_rebuilt(moves in prop::collection::vec(0..3_u8, 0..80), period in 1..3_usize) {
            let unfold = |run: Run| moves[run.start..][..run.length].repeat(run.times);
            prop_assert_eq!(&fold(&moves, period).into_iter().flat_map(unfold).collect::<Vec<_>>(), &moves);
        }
    }
}
