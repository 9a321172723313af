//! Whole numbers of any width, so that one loop serves narrow columns and wide ones.

/// A machine integer: one lane of a vector instruction. Loops reckon in `i64` between these two
/// conversions, and the compiler narrows them again.
pub trait Lane: bytemuck::Pod + Default + Ord + Send + Sync {
    /// The low bits of `value`.
    fn wrap(value: i64) -> Self;

    fn widen(self) -> i64;

    #[inline(always)]
    fn index(self) -> usize {
        self.widen() as usize
    }
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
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

lanes!(u8, u16, u32, u64, i16, i32, i64);
