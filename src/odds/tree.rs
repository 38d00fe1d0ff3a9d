//! The hit-or-miss tree of three dice.

use crate::rules::Face;

/// A path from the root to a leaf: for each die, whether it shows the chosen face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreePath(pub [bool; 3]);

impl TreePath {
    pub const COUNT: usize = 8;
    /// The only path that loses.
    pub const ALL_MISSES: Self = Self([false; 3]);

    /// The path to the leaf at `index`. At every node the hit branch comes first.
    pub fn from_index(index: usize) -> Self {
        Self([4, 2, 1].map(|mask| index & mask == 0))
    }

    /// The number of one die's faces that take the branch.
    pub fn count_branch_faces(is_hit: bool) -> usize {
        if is_hit { 1 } else { Face::ALL.len() - 1 }
    }

    /// The number of rolls that follow this path.
    pub fn outcome_count(self) -> usize {
        self.0.into_iter().map(Self::count_branch_faces).product()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::MatchCounts;

    #[test]
    fn the_tree_agrees_with_enumeration() {
        let mut counts = MatchCounts::default();
        for path in (0..TreePath::COUNT).map(TreePath::from_index) {
            counts.0[path.0.into_iter().filter(|&is_hit| is_hit).count()] += path.outcome_count() as u64;
        }
        assert_eq!(counts, MatchCounts::exact());
        assert_eq!(TreePath::from_index(TreePath::COUNT - 1), TreePath::ALL_MISSES);
    }
}
