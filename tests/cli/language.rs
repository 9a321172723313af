//! What each form of the language means.
