//! A file as tidy text.
