//! An error or a warning: its message, the lines at fault, the help and the mended line.

use std::sync::Arc;

use crate::diagnostic::{Fix, Help, Label, Problem};
use crate::markup::{Block, Inline, Markup, Tag, shortened};
use crate::source::{Source, Span};

const HELP: &str = "  help:";
const MOST_MENDED_LINES: usize = 8;
/// The bytes after which a line of a message is cut short. It may quote a name of any length.
const LONGEST_SENTENCE: usize = 600;

pub fn diagnostic(problem: &Problem, source: &Arc<Source>) -> Markup {
    let (tag, severity) = if problem.is_error() {
        (Tag::Bad, "error")
    } else {
        (Tag::Unsure, "warning")
    };
    let heading = format!("{severity}[{}]:", problem.code.name());
    let mut markup = section(tag, &heading, problem.message.lines());

    // An excerpt keeps to file order, but the fault should come before a declaration far above it.
    let fault_line = problem.span().map_or(0, |span| source.line(span));
    let is_near = |label: &Label| source.line(label.span) + 1 >= fault_line;
    let (near, far_above): (Vec<_>, Vec<_>) = problem.labels.iter().cloned().partition(is_near);
    for labels in [near, far_above] {
        if !labels.is_empty() {
            markup.push(Block::Excerpt(source.clone(), labels));
        }
    }

    match &problem.help {
        Some(Help::Text(help)) => markup.push(section(Tag::Answer, HELP, help.lines())),
        Some(Help::Advice(advice)) => {
            let heading = Inline::new(Tag::Answer, HELP).text(" ");
            markup.push(heading.advice(Tag::Text, *advice));
        }
        None => {}
    }
    if let Some(fix) = &problem.fix {
        let lines = mended_lines(source, fix);
        markup.push(section(
            Tag::Good,
            "   try:",
            lines.iter().map(String::as_str),
        ));
    }
    markup
}

/// Lines of text beside a heading, or nothing if there are none.
fn section<'a>(tag: Tag, heading: &str, lines: impl Iterator<Item = &'a str>) -> Markup {
    let mut lines = lines.map(|line| {
        let start = (0..=LONGEST_SENTENCE).step_by(100);
        Inline::from(shortened(line, start.chain([line.len()])))
    });
    let Some(first) = lines.next() else {
        return Markup::default();
    };
    let first = Inline::new(tag, heading).text(" ").then(first);
    Markup::from(first).then(Markup::from_iter(lines).indented(heading.len() + 1))
}

/// The lines that a fix touches, as they would be after it.
fn mended_lines(source: &Source, fix: &Fix) -> Vec<String> {
    let start = fix.span.start();
    let end = fix.span.end();
    let before = source[Span::new(source.line_span(start).start(), start)].trim_start();
    let after = source[Span::new(end, source.line_span(end).end().max(end))].trim_end();
    let mended = shortened(before, [before.len()]) + &fix.replacement + &shortened(after, [0]);

    let lines = mended
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty());
    let mut lines: Vec<String> = lines.map(str::to_owned).collect();
    if lines.len() > MOST_MENDED_LINES {
        lines.truncate(MOST_MENDED_LINES);
        lines.push("…".to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Code;

    fn error() -> Problem {
        Problem::new(Code::UnknownName, "what is wrong")
    }

    fn find(text: &str, part: &str) -> Span {
        let start = text.find(part).unwrap();
        Span::new(start, start + part.len())
    }

    fn shown(text: &str, problem: &Problem) -> String {
        diagnostic(problem, &Source::new("a.puzzle", text).into()).plain()
    }

    #[test]
    fn shows_both_labels_the_help_and_the_mended_line() {
        let text = "domain color: green\r\n\r\n\tZoë is gren # \u{1B}[2J\r\n";
        let error = error()
            .label(find(text, "gren"), "this")
            .label(find(text, "green"), "that")
            .help("mend it")
            .fix(find(text, "gren"), "green");
        insta::assert_snapshot!(shown(text, &error), @r"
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
            let error = error().label(Span::at(text.len()), "just here");
            assert!(shown(text, &error).contains("just here"), "{text:?}");
        }
    }

    #[test]
    fn a_long_line_is_cut_down_and_keeps_its_column() {
        let text = format!("{0}gren{0}", "é + ".repeat(50_000));
        let slip = find(&text, "gren");
        let shown = shown(&text, &error().label(slip, "this").fix(slip, "green"));
        assert!(shown.contains("a.puzzle:1:200001"), "{shown}");
        assert!(shown.contains("+ greené") && shown.len() < 1000, "{shown}");
    }

    #[test]
    fn labels_in_two_parts_are_drawn_apart() {
        let mut source = Source::new("a.puzzle", "unknown x in 1..3");
        let added = source.append("added", "x = y");
        let error = error().label(added, "this").label(Span::new(8, 9), "that");
        let shown = diagnostic(&error, &source.into()).plain();
        assert!(shown.contains("a.puzzle:1:9"), "{shown}");
        assert!(shown.contains("added:1:1"), "{shown}");
    }

    #[test]
    fn any_two_labels_can_be_drawn() {
        let text = "é\r\n\n(a,\r\u{7}\t漢\n\n\n\n\nb)\n";
        let offsets = Vec::from_iter((0..=text.len()).filter(|&at| text.is_char_boundary(at)));
        let mut random = fastrand::Rng::with_seed(1);
        let mut point = || Span::at(*random.choice(&offsets).unwrap());
        let mut span = || point().to(point());
        for _ in 0..2000 {
            let error = error().label(span(), "this").label(span(), "that");
            let shown = shown(text, &error.fix(span(), "new"));
            assert!(
                !shown.contains(|c: char| c.is_control() && c != '\n'),
                "{shown}"
            );
            assert!(shown.contains("this") && shown.contains("that"), "{shown}");
        }
    }
}
