//! The graph of a story's worlds, for Graphviz.

use crate::explain::story::{KripkeModel, Narrative};
use crate::report::style::printable;
use crate::source::Source;

/// Okabe and Ito's colours, which most people with colour blindness can tell apart.
const COLORS: [&str; 6] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
];
const KEY: &str = "An agent cannot tell apart the worlds along a path that bears its name.";

/// A node for each world, and a chain of edges through each class that an agent cannot tell apart. None if the worlds
/// are too many to draw.
pub fn dot(source: &Source, title: Option<&str>, story: &Narrative) -> Option<String> {
    let picture = story.picture.as_ref()?;
    let mut statements = vec![
        format!(
            "graph [label={}, labelloc=t, layout=neato, overlap=false, sep=\"+18\"]",
            quoted(&[title.unwrap_or(""), KEY])
        ),
        "node [shape=box, style=rounded]".to_owned(),
        "edge [fontsize=10, len=1.5]".to_owned(),
    ];
    statements.extend(nodes(source, story, picture));
    // The last frame in which all the worlds stand shows all that was seen before any of them fell.
    let whole = picture
        .frames
        .iter()
        .rfind(|frame| frame.standing.len() == picture.worlds.len())?;
    for ((agent, classes), color) in picture
        .agents
        .iter()
        .zip(&whole.classes)
        .zip(COLORS.iter().cycle())
    {
        let look = format!(
            "[label={}, color=\"{color}\", fontcolor=\"{color}\"]",
            quoted(&[agent])
        );
        let links = classes.iter().flat_map(|class| class.windows(2));
        statements.extend(links.map(|pair| format!("w{} -- w{} {look}", pair[0], pair[1])));
    }
    Some(format!(
        "graph worlds {{\n  {};\n}}\n",
        statements.join(";\n  ")
    ))
}

fn nodes(source: &Source, story: &Narrative, picture: &KripkeModel) -> Vec<String> {
    let is_solution = |world| {
        picture
            .frames
            .last()
            .is_some_and(|end| end.actual.contains(&world))
    };
    let node = |(world, label): (usize, &String)| match picture.fall_of(world) {
        Some(line) => {
            let label = quoted(&[
                label,
                &format!(
                    "falls at {}",
                    story.lines[line].place(source).to_lowercase()
                ),
            ]);
            format!(
                "w{world} [label={label}, style=\"rounded,dashed\", color=gray50, fontcolor=gray40]"
            )
        }
        None if is_solution(world) => format!("w{world} [label={}, penwidth=3]", quoted(&[label])),
        None => format!("w{world} [label={}]", quoted(&[label])),
    };
    picture.worlds.iter().enumerate().map(node).collect()
}

/// Lines of text as a label, in which Graphviz would otherwise read escapes and HTML entities.
fn quoted(lines: &[&str]) -> String {
    let escaped = |line: &&str| {
        printable(line)
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    format!(
        "\"{}\"",
        lines.iter().map(escaped).collect::<Vec<_>>().join("\\n")
    )
}
