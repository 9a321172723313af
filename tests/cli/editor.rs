//! `fmt`, `lsp`, `run --watch` and `completions`.
