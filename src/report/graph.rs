//! A story's Kripke model as a graph, for Graphviz.

use crate::diagnostic::printable;
use crate::explain::story::{KripkeDiagram, Narrative};
use crate::prose::joined;
use crate::source::Source;

/// Okabe and Ito's colours, which most people with colour blindness can tell apart.
const COLORS: [&str; 6] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
];
const KEY: &str = "An agent cannot tell apart the worlds along a path that bears its name.";
const FALLEN: &str = r#"style="rounded,dashed", color=gray50, fontcolor=gray40"#;

/// A node for each world, and a chain of edges through each class that an agent cannot tell apart.
/// None if the worlds are too many to draw.
pub fn dot(source: &Source, title: Option<&str>, story: &Narrative) -> Option<String> {
    let diagram = story.diagram.as_ref()?;
    let caption = quoted(&[title.unwrap_or(""), KEY]);
    let mut statements = vec![
        format!("graph [label={caption}, labelloc=t, layout=neato, overlap=false, sep=\"+18\"]"),
        "node [shape=box, style=rounded]".to_owned(),
        "edge [fontsize=10, len=1.5]".to_owned(),
    ];
    for world in 0..diagram.worlds.len() {
        statements.push(node(source, story, diagram, world));
    }
    statements.extend(edges(diagram)?);
    let statements = statements.join(";\n  ");
    Some(format!("graph worlds {{\n  {statements};\n}}\n"))
}

fn node(source: &Source, story: &Narrative, diagram: &KripkeDiagram, world: usize) -> String {
    let label = diagram.worlds[world].as_str();
    if let Some(line) = diagram.fall_of(world) {
        let place = story.lines[line].place(source).to_lowercase();
        let label = quoted(&[label, &format!("falls at {place}")]);
        return format!("w{world} [label={label}, {FALLEN}]");
    }
    let end = diagram.frames.last();
    let is_solution = end.is_some_and(|end| end.actual.contains(&world));
    let emphasis = if is_solution { ", penwidth=3" } else { "" };
    format!("w{world} [label={}{emphasis}]", quoted(&[label]))
}

fn edges(diagram: &KripkeDiagram) -> Option<Vec<String>> {
    // The last frame in which all the worlds stand shows all that was seen before any of them fell.
    let mut frames = diagram.frames.iter();
    let whole = frames.rfind(|frame| frame.standing.len() == diagram.worlds.len())?;

    let mut edges = Vec::new();
    for (agent, classes) in whole.classes.iter().enumerate() {
        let name = quoted(&[&diagram.agents[agent]]);
        let color = COLORS[agent % COLORS.len()];
        let look = format!("[label={name}, color=\"{color}\", fontcolor=\"{color}\"]");
        for pair in classes.iter().flat_map(|class| class.windows(2)) {
            edges.push(format!("w{} -- w{} {look}", pair[0], pair[1]));
        }
    }
    Some(edges)
}

/// Lines of text as a label, in which Graphviz would otherwise read escapes and HTML entities.
fn quoted(lines: &[&str]) -> String {
    let escaped = |line: &&str| {
        printable(line)
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    format!("\"{}\"", joined(lines.iter().map(escaped), "\\n"))
}
