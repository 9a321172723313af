//! A diagnostic as a person reads it on a terminal.

use std::fmt;

use anstyle::{AnsiColor, Style};
use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};

use super::excerpt::{Excerpt, near};
use super::{Fix, Problem, printable};
use crate::source::{Source, Span};

const MOST_MENDED_LINES: usize = 8;

impl Problem {
    /// The message, the lines at fault, the help and the mended line. It is in colour, which the caller may strip.
    pub fn render(&self, source: &Source) -> String {
        let style = |hue: AnsiColor| hue.on_default().bold();
        let (severity, hue) = if self.is_error() {
            ("error", AnsiColor::Red)
        } else {
            ("warning", AnsiColor::Yellow)
        };
        let mut text = section(
            &format!("{severity}[{}]:", self.code.name()),
            style(hue),
            &self.message,
        );
        // miette keeps to file order, but the fault should come before a declaration far above it.
        let line = self.span().map_or(0, |span| source.line(span));
        let (here, above): (Vec<_>, Vec<_>) = self
            .labels
            .iter()
            .cloned()
            .partition(|label| source.line(label.span) + 1 >= line);
        text += &snippets(&Excerpt::new(source, &here));
        text += &snippets(&Excerpt::new(source, &above));
        if let Some(help) = &self.help {
            text += &section("  help:", style(AnsiColor::Cyan), &help.to_string());
        }
        if let Some(fix) = &self.fix {
            text += &section("   try:", style(AnsiColor::Green), &mended(source, fix));
        }
        text
    }
}

/// Lines of text beside a heading, or nothing if there are none.
fn section(heading: &str, style: Style, body: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        // A message may quote a name of any length.
        let line = shortened(
            line,
            (0..=LONGEST_SENTENCE).step_by(100).chain([line.len()]),
        );
        match index {
            0 => format!("{style}{heading}{style:#} {}\n", printable(&line)),
            _ => format!(
                "{:width$} {}\n",
                "",
                printable(&line),
                width = heading.len()
            ),
        }
    };
    body.lines().enumerate().map(line).collect()
}

const LONGEST_SENTENCE: usize = 600;

/// The lines that a fix touches, as they would be after it.
fn mended(source: &Source, fix: &Fix) -> String {
    let (start, end) = (fix.span.start(), fix.span.end());
    let before = source[Span::new(source.line_span(start).start(), start)].trim_start();
    let after = source[Span::new(end, source.line_span(end).end().max(end))].trim_end();
    let (before, after) = (shortened(before, [before.len()]), shortened(after, [0]));
    let text = format!("{before}{}{after}", fix.replacement);
    let mut lines: Vec<&str> = text
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty())
        .collect();
    if lines.len() > MOST_MENDED_LINES {
        lines.truncate(MOST_MENDED_LINES);
        lines.push("…");
    }
    lines.join("\n")
}

/// A line, with `…` for whatever is far from all the marks.
fn shortened(line: &str, marks: impl IntoIterator<Item = usize>) -> String {
    let stretches = near(line, marks);
    let gap = |wanted: bool| if wanted { "…" } else { "" };
    let shown: Vec<&str> = stretches
        .iter()
        .map(|stretch| &line[stretch.clone()])
        .collect();
    let (first, last) = (&stretches[0], &stretches[stretches.len() - 1]);
    format!(
        "{}{}{}",
        gap(first.start > 0),
        shown.join("…"),
        gap(last.end < line.len())
    )
}

fn snippets(excerpt: &Excerpt) -> String {
    let mut drawn = String::new();
    // Only a bad label fails, and the message is worth showing without it.
    let _ = GraphicalReportHandler::new_themed(GraphicalTheme::unicode())
        .render_report(&mut drawn, excerpt);
    // The first line is for a message, which is empty.
    drawn
        .split_once('\n')
        .map_or_else(String::new, |(_, snippets)| snippets.to_owned())
}

impl miette::Diagnostic for Excerpt<'_> {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(Excerpt::labels(self)))
    }
}

impl std::error::Error for Excerpt<'_> {}

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;
    use crate::diagnostic::Code;

    fn error() -> Problem {
        Problem::new(Code::UnknownName, "what is wrong")
    }

    fn find(text: &str, part: &str) -> Span {
        let start = text.find(part).unwrap();
        Span::new(start, start + part.len())
    }

    fn shown(text: &str, diagnostic: &Problem) -> String {
        strip_str(&diagnostic.render(&Source::new("a.puzzle", text))).to_string()
    }

    #[test]
    fn shows_both_labels_the_help_and_the_mended_line() {
        let text = "domain color: green\r\n\r\n\tZoë is gren # \u{1B}[2J\r\n";
        let error = error()
            .label(find(text, "gren"), "this")
            .label(find(text, "green"), "that");
        insta::assert_snapshot!(shown(text, &error.help("mend it").fix(find(text, "gren"), "green")), @r"
        error[unknown-name]: what is wrong
           ╭─[a.puzzle:3:9]
         3 │  Zoë is gren # ␛[2J
           ·         ──┬─
           ·           ╰── this
           ╰────
           ╭─[a.puzzle:1:15]
         1 │ domain color: green
           ·               ──┬──
           ·                 ╰── that
           ╰────
          help: mend it
           try: Zoë is green # ␛[2J
        ");
    }

    #[test]
    fn a_label_at_the_end_of_the_file_is_drawn() {
        for text in ["x +", "x +\n", ""] {
            assert!(
                shown(text, &error().label(Span::at(text.len()), "just here"))
                    .contains("just here"),
                "{text:?}"
            );
        }
    }

    #[test]
    fn a_long_line_is_cut_down_and_keeps_its_column() {
        let text = format!("{0}gren{0}", "é + ".repeat(50_000));
        let shown = shown(
            &text,
            &error()
                .label(find(&text, "gren"), "this")
                .fix(find(&text, "gren"), "green"),
        );
        assert!(
            shown.contains("a.puzzle:1:200001") && shown.contains("+ greené") && shown.len() < 1000,
            "{shown}"
        );
    }

    #[test]
    fn labels_in_two_parts_are_drawn_apart() {
        let mut source = Source::new("a.puzzle", "unknown x in 1..3");
        let added = source.append("--assume", "x = y");
        let shown = error()
            .label(added, "this")
            .label(Span::new(8, 9), "that")
            .render(&source);
        assert!(
            shown.contains("a.puzzle:1:9") && shown.contains("--assume:1:1"),
            "{shown}"
        );
    }

    #[test]
    fn any_two_labels_can_be_drawn() {
        let text = "é\r\n\n(a,\r\u{7}\t漢\n\n\n\n\nb)\n";
        let offsets: Vec<usize> = (0..=text.len())
            .filter(|&at| text.is_char_boundary(at))
            .collect();
        let mut random = fastrand::Rng::with_seed(1);
        let mut span = || {
            Span::at(*random.choice(&offsets).unwrap())
                .to(Span::at(*random.choice(&offsets).unwrap()))
        };
        for _ in 0..2000 {
            let shown = shown(
                text,
                &error()
                    .label(span(), "this")
                    .label(span(), "that")
                    .fix(span(), "new"),
            );
            assert!(
                !shown.contains(|c: char| c.is_control() && c != '\n'),
                "{shown}"
            );
            assert!(shown.contains("this") && shown.contains("that"), "{shown}");
        }
    }
}
