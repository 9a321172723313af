//! Traces and explanations of stories.
