//! Each step is checked as a reader would check it.
