//! A number of worlds or solutions.

use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// Past this, a reader of JSON that holds numbers as doubles would round.
const LARGEST_JSON_NUMBER: u64 = 1 << 53;

/// A count, which may be of any size. In JSON, one beyond 2^53 is a decimal string.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count, if it fits in 64 bits. Any count can be displayed.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(count @ ..=LARGEST_JSON_NUMBER) => serializer.serialize_u64(count),
            _ => serializer.collect_str(self),
        }
    }
}
