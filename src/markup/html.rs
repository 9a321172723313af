//! Markup as HTML.

use askama::filters::{Html, escape};

use super::{Block, Inline, Markup, TableCell, TableStyle, Tabular, Tag};
use crate::diagnostic::printable;

pub fn render(markup: &Markup) -> String {
    let paragraphs = markup.0.split(|block| matches!(block, Block::Gap));
    paragraphs
        .map(|blocks| element("section", blocks.iter().map(block)) + "\n")
        .collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Gap => String::new(),
        Block::Line(line) => element("p", [inline(line)]),
        Block::Prose { lead, text, .. } => element("p", [inline(lead), escaped(text)]),
        Block::List { lead, items } => element("p", [escaped(lead), escaped(&items.join(", "))]),
        Block::Definitions(entries) => {
            let entry = |(term, said): &(Inline, Inline)| {
                element("dt", [inline(term)]) + &element("dd", [inline(said)])
            };
            element("dl", entries.iter().map(entry))
        }
        Block::Indented(_, inner) => element("blockquote", [render(inner)]),
        Block::Table(tabular) => table(tabular),
        Block::Excerpt(..) => {
            let drawn = Markup::from(block.clone()).plain();
            element("pre", drawn.lines().map(|line| escaped(line) + "\n"))
        }
    }
}

fn table(Tabular { style, rows }: &Tabular) -> String {
    let mut html = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let is_headings = index == 0 && *style != TableStyle::Board;
        let name = if is_headings { "th" } else { "td" };
        let cell = |cell: &TableCell| match (cell, inline(&cell.inline())) {
            (TableCell::Mark(true), text) => format!(r#"<td class="shaded">{text}</td>"#),
            (_, text) => element(name, [text]),
        };
        html.push(element("tr", row.iter().map(cell)));
    }
    match style {
        TableStyle::Board => format!(r#"<table class="board">{}</table>"#, html.concat()),
        _ => element("table", html),
    }
}

fn inline(line: &Inline) -> String {
    let mut html = String::new();
    for fragment in &line.0 {
        let text = escaped(&fragment.text);
        html += &match class(fragment.tag) {
            Some(class) => format!(r#"<span class="{class}">{text}</span>"#),
            None => text,
        };
    }
    html
}

fn class(tag: Tag) -> Option<&'static str> {
    Some(match tag {
        Tag::Text => return None,
        Tag::Name => "name",
        Tag::Number => "number",
        Tag::Code => "code",
        Tag::Clue => "clue",
        Tag::Heading => "heading",
        Tag::Aside => "aside",
        Tag::Answer => "answer",
        Tag::Good => "good",
        Tag::Unsure => "unsure",
        Tag::Bad => "bad",
    })
}

fn element(name: &str, children: impl IntoIterator<Item = String>) -> String {
    format!("<{name}>{}</{name}>", String::from_iter(children))
}

fn escaped(text: &str) -> String {
    let Ok(escaped) = escape(printable(text), Html);
    escaped.0.to_string()
}
