//! Sets of worlds held as formulas instead of lists.
