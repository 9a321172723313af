//! A story's Kripke model as a diagram: its worlds, linked by who cannot tell them apart.

use askama::Template;
use askama::filters::HtmlSafe;
use unicode_width::UnicodeWidthStr;

use super::clipped;
use super::frames::{Appearances, During};
use super::lattice::{LatticePoint, arrange};
use crate::explain::story::KripkeDiagram;

/// Roughly the width of a letter, in the drawing's units.
const LETTER: usize = 8;
const LONGEST_LABEL: usize = 40;
const WORLD_HEIGHT: usize = 28;
const GAP: usize = 36;
/// The styles of line that the style sheet has.
const PENS: usize = 6;
/// Between so few worlds, even an agent that has seen nothing is given its links.
const FEW_WORLDS: usize = 3;

#[derive(Template)]
#[template(path = "kripke.html", config = "src/report/html/askama.toml")]
pub struct KripkePicture<'a> {
    diagram: &'a KripkeDiagram,
    width: usize,
    height: usize,
    world_width: usize,
    worlds: Vec<DrawnWorld>,
    links: Vec<DrawnLink>,
    /// The agents that have seen nothing to tell the worlds apart, whose links would say no more
    /// than that.
    blind: Vec<(usize, During)>,
}

impl HtmlSafe for KripkePicture<'_> {}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    x: usize,
    y: usize,
}

struct DrawnWorld {
    label: String,
    centre: Point,
    standing: During,
    /// From when the reader knows that it is not the actual world, though it still stands.
    unreal: Option<During>,
}

struct DrawnLink {
    agent: usize,
    path: String,
    during: During,
}

impl<'a> KripkePicture<'a> {
    /// `start` is the page's frame in which no line has run yet.
    pub fn new(diagram: &'a KripkeDiagram, start: usize) -> Self {
        let clip = |label: &String| clipped(label, LONGEST_LABEL);
        let labels: Vec<String> = diagram.worlds.iter().map(clip).collect();
        let widest = labels.iter().map(|label| label.width()).max();
        let world_width = LETTER * (widest.unwrap_or(0) + 2);
        let pitch = Point {
            x: world_width + GAP.max(world_width / 2) * 2 / 3,
            y: WORLD_HEIGHT + GAP.max(world_width / 3),
        };
        let centres = centres(diagram, pitch);

        let draw = |(world, label)| DrawnWorld::new(diagram, world, label, centres[world], start);
        let mut drawing = Self {
            diagram,
            width: centres.iter().map(|at| at.x).max().unwrap_or(0) + pitch.x / 2,
            height: centres.iter().map(|at| at.y).max().unwrap_or(0) + pitch.y / 2,
            world_width,
            worlds: labels.into_iter().enumerate().map(draw).collect(),
            links: Vec::new(),
            blind: Vec::new(),
        };
        drawing.link(&centres, pitch, start);
        drawing
    }

    fn link(&mut self, centres: &[Point], pitch: Point, start: usize) {
        let mut links = Appearances::new();
        let mut blind = Appearances::new();
        for frame in &self.diagram.frames {
            let mut links_now = Vec::new();
            let mut blind_now = Vec::new();
            for (agent, classes) in frame.classes.iter().enumerate() {
                if classes.len() == 1 && frame.standing.len() > FEW_WORLDS {
                    blind_now.push(agent);
                    continue;
                }
                let edges = classes.iter().flat_map(|it| spanning_tree(it, centres));
                links_now.extend(edges.map(|(from, to)| (agent, from, to)));
            }
            links.show(links_now, start + frame.lines_run);
            blind.show(blind_now, start + frame.lines_run);
        }

        let pens = self.diagram.agents.len().min(PENS);
        for ((agent, from, to), during) in links.finish() {
            let lane = (agent % PENS) as f64 - (pens - 1) as f64 / 2.0;
            let path = curve(from, to, lane, pitch);
            self.links.push(DrawnLink {
                agent,
                path,
                during,
            });
        }
        self.blind = blind.finish();
    }

    fn has_unreal(&self) -> bool {
        self.worlds.iter().any(|world| world.unreal.is_some())
    }
}

impl DrawnWorld {
    fn new(
        diagram: &KripkeDiagram,
        world: usize,
        label: String,
        centre: Point,
        start: usize,
    ) -> Self {
        let fall = diagram.fall_of(world).map(|line| start + line + 1);
        let mut frames = diagram.frames.iter();
        let denial = frames.find(|frame| !frame.actual.contains(&world));
        let denied = denial.map(|frame| start + frame.lines_run);
        Self {
            label,
            centre,
            standing: During::since(0).until(fall),
            unreal: denied
                .filter(|_| denied != fall)
                .map(|since| During::since(since).until(fall)),
        }
    }
}

/// `pitch` is the room that each world has.
fn centres(diagram: &KripkeDiagram, pitch: Point) -> Vec<Point> {
    let count = diagram.worlds.len();
    let aspect = pitch.x as f64 / pitch.y as f64;
    let frames = diagram.frames.iter();
    let whole = frames.take_while(|frame| frame.standing.len() == count);
    let frame = whole.last().unwrap_or(&diagram.frames[0]);
    let centre = |at: LatticePoint| Point {
        x: at.column * pitch.x + pitch.x / 2,
        y: at.row * pitch.y + pitch.y / 2,
    };
    arrange(frame, count, aspect)
        .into_iter()
        .map(centre)
        .collect()
}

/// The shortest lines that join up a class, by Prim's algorithm.
fn spanning_tree(class: &[usize], centres: &[Point]) -> Vec<(Point, Point)> {
    let length = |a: Point, b: Point| a.x.abs_diff(b.x).pow(2) + a.y.abs_diff(b.y).pow(2);
    // Each world that is not joined yet, and the nearest that is.
    let to_first = |&world: &usize| (centres[world], centres[class[0]]);
    let mut apart: Vec<(Point, Point)> = class[1..].iter().map(to_first).collect();
    let mut edges = Vec::new();
    while let Some(next) = (0..apart.len()).min_by_key(|&at| length(apart[at].0, apart[at].1)) {
        let (joined, to) = apart.swap_remove(next);
        edges.push((joined.min(to), joined.max(to)));
        for (world, nearest) in &mut apart {
            if length(*world, joined) < length(*world, *nearest) {
                *nearest = joined;
            }
        }
    }
    edges
}

/// A line that bows, to keep clear of the worlds that it passes and of the lines in other lanes.
fn curve(from: Point, to: Point, lane: f64, pitch: Point) -> String {
    let columns = from.x.abs_diff(to.x) / pitch.x;
    let rows = from.y.abs_diff(to.y) / pitch.y;
    let clearance = match (columns, rows) {
        (0, 2..) => pitch.x,
        (2.., _) | (_, 2..) => pitch.y,
        _ => 0,
    };
    let dx = to.x as f64 - from.x as f64;
    let dy = to.y as f64 - from.y as f64;
    let bow = (clearance as f64 * 0.85 + lane * 9.0) / dx.hypot(dy);
    let x = from.x as f64 + dx / 2.0 + dy * bow;
    let y = from.y as f64 + dy / 2.0 - dx * bow;
    format!("M{} {}Q{x:.0} {y:.0} {} {}", from.x, from.y, to.x, to.y)
}
