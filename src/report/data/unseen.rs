//! What a result keeps so that it can be shown, and that is no part of its data.

use std::fmt;

/// A field that comparisons and debugging output pass over.
#[derive(Clone, Default)]
pub struct Unseen<T>(pub T);

impl<T> PartialEq for Unseen<T> {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl<T> Eq for Unseen<T> {}

impl<T> fmt::Debug for Unseen<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
