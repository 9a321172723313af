//! Every statement reads back, through its `.puzzle` text, with the meaning that it came from.
