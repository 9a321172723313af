//! The command line: arguments, files, clocks and exit statuses.
