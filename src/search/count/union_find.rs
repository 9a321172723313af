//! Disjoint sets of the numbers from 0, each with its least member as its root.

pub struct UnionFind {
    parents: Vec<usize>,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self {
            parents: (0..count).collect(),
        }
    }

    #[inline]
    pub fn union(&mut self, one: usize, other: usize) {
        let one = self.find(one);
        let other = self.find(other);
        self.parents[one.max(other)] = one.min(other);
    }

    /// The root of a member's set. It halves the path on the way.
    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            let grandparent = self.parents[self.parents[member]];
            self.parents[member] = grandparent;
            member = grandparent;
        }
        member
    }
}
