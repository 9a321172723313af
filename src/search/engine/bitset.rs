//! Sets of the numbers below 64, each as the bits of one `u64`.

/// The positions of the true items.
pub fn bitset_of(items: impl IntoIterator<Item = bool>) -> u64 {
    let mut set = 0;
    for (position, item) in items.into_iter().enumerate() {
        set |= u64::from(item) << position;
    }
    set
}

/// The numbers from this one up.
#[inline]
pub fn values_from(least: i64) -> u64 {
    shifted(u64::MAX, least.max(0))
}

/// The least and the greatest member of a set that is not empty.
#[inline]
pub fn ends(set: u64) -> (u64, u64) {
    (set.trailing_zeros().into(), set.ilog2().into())
}

/// The members of a set, least first.
#[inline]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}

/// Adds `gap` to each member of a set, and drops those that leave the word.
pub fn shifted(set: u64, gap: i64) -> u64 {
    match gap {
        0..64 => set << gap,
        -63..0 => set >> -gap,
        _ => 0,
    }
}
