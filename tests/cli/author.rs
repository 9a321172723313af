//! `audit` and `generate`.
