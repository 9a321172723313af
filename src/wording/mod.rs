//! A model's clues as English, and as `.puzzle` text.
