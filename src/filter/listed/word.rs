//! Whole numbers of any width, so that one loop serves narrow columns and wide ones.

/// A machine integer. Loops reckon in `i64` between these two conversions, and the compiler narrows them again.
pub trait Word: Copy + Default + Ord + Send + Sync {
    /// The low bits of `value`.
    fn wrap(value: i64) -> Self;

    fn widen(self) -> i64;

    #[inline(always)]
    fn index(self) -> usize {
        self.widen() as usize
    }
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn wrap(value: i64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn widen(self) -> i64 {
                self as i64
            }
        }
    )*};
}

words!(u8, u16, u32, u64, i16, i32, i64);
