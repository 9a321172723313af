//! The worlds of a story as a picture, linked by who cannot tell them apart.

use std::collections::BTreeMap;

use askama::Template;
use askama::filters::HtmlSafe;
use unicode_width::UnicodeWidthStr;

use super::layout::arrange;
use super::logic_grid::clipped;
use super::timing::During;
use crate::explain::story::KripkeModel;

const LETTER: usize = 8;
const LONGEST_LABEL: usize = 40;
const WORLD_HEIGHT: usize = 28;
const GAP: usize = 36;
/// The styles of line that the style sheet has.
const PENS: usize = 6;

#[derive(Template)]
#[template(path = "worlds.html", config = "src/report/html/askama.toml")]
pub struct Worlds<'a> {
    picture: &'a KripkeModel,
    width: usize,
    height: usize,
    world_width: usize,
    worlds: Vec<World>,
    links: Vec<Link>,
    /// The agents that have seen nothing to tell the worlds apart, whose links would say no more than that.
    blind: Vec<(usize, During)>,
}

impl HtmlSafe for Worlds<'_> {}

struct World {
    label: String,
    centre: (usize, usize),
    standing: During,
    /// From when the reader knows that it is not the actual world, though it still stands.
    unreal: Option<During>,
}

struct Link {
    agent: usize,
    path: String,
    during: During,
}

impl<'a> Worlds<'a> {
    /// `start` is the page's frame in which no line has run yet.
    pub fn new(picture: &'a KripkeModel, start: usize) -> Self {
        let labels: Vec<String> = picture
            .worlds
            .iter()
            .map(|label| clipped(label, LONGEST_LABEL))
            .collect();
        let world_width = LETTER * labels.iter().map(|label| label.width()).max().unwrap_or(0) + 16;
        let (across, down) = (
            world_width + GAP.max(world_width / 2) * 2 / 3,
            WORLD_HEIGHT + GAP.max(world_width / 3),
        );
        let whole = picture
            .frames
            .iter()
            .take_while(|frame| frame.standing.len() == labels.len())
            .last();
        let slots = arrange(
            whole.unwrap_or(&picture.frames[0]),
            labels.len(),
            across as f64 / down as f64,
        );
        let centres: Vec<_> = slots
            .iter()
            .map(|&(column, row)| (column * across + across / 2, row * down + down / 2))
            .collect();
        let world = |(world, label)| {
            let fall = picture.fall_of(world).map(|line| start + line + 1);
            let doubted = picture
                .frames
                .iter()
                .find(|frame| !frame.actual.contains(&world))
                .map(|frame| start + frame.lines_run);
            let unreal = doubted
                .filter(|&from| Some(from) != fall)
                .map(|from| During::since(from).until(fall));
            World {
                label,
                centre: centres[world],
                standing: During::since(0).until(fall),
                unreal,
            }
        };
        let (mut links, mut blind) = (Spans::default(), Spans::default());
        for frame in &picture.frames {
            let is_blind =
                |agent: &usize| frame.classes[*agent].len() == 1 && frame.standing.len() > 3;
            let (unseeing, seeing): (Vec<usize>, Vec<usize>) =
                (0..picture.agents.len()).partition(is_blind);
            let pairs = seeing.into_iter().flat_map(|agent| {
                frame.classes[agent]
                    .iter()
                    .flat_map(|class| shortest_links(class, &centres))
                    .map(move |pair| (agent, pair))
            });
            links.show(pairs, start + frame.lines_run);
            blind.show(unseeing, start + frame.lines_run);
        }
        let link = |((agent, (from, to)), during)| Link {
            agent,
            path: curve(from, to, agent, picture.agents.len(), (across, down)),
            during,
        };
        Self {
            picture,
            width: centres.iter().map(|centre| centre.0).max().unwrap_or(0) + across / 2,
            height: centres.iter().map(|centre| centre.1).max().unwrap_or(0) + down / 2,
            world_width,
            worlds: labels.into_iter().enumerate().map(world).collect(),
            links: links.finish().map(link).collect(),
            blind: blind.finish().collect(),
        }
    }

    fn has_unreal(&self) -> bool {
        self.worlds.iter().any(|world| world.unreal.is_some())
    }
}

type Point = (usize, usize);

/// The shortest lines that join up a class.
fn shortest_links(class: &[usize], centres: &[Point]) -> Vec<(Point, Point)> {
    let length = |a: Point, b: Point| a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2);
    // Each world that is not joined yet, and the nearest that is.
    let mut apart: Vec<(Point, Point)> = class[1..]
        .iter()
        .map(|&world| (centres[world], centres[class[0]]))
        .collect();
    let mut links = Vec::new();
    while let Some(next) = (0..apart.len()).min_by_key(|&at| length(apart[at].0, apart[at].1)) {
        let (joined, to) = apart.swap_remove(next);
        links.push((joined.min(to), joined.max(to)));
        apart
            .iter_mut()
            .filter(|(world, nearest)| length(*world, joined) < length(*world, *nearest))
            .for_each(|pair| pair.1 = joined);
    }
    links
}

/// A line that bows, to keep clear of the worlds that it passes and of other agents' lines.
fn curve(from: Point, to: Point, agent: usize, agents: usize, (across, down): Point) -> String {
    let (dx, dy) = (to.0 as f64 - from.0 as f64, to.1 as f64 - from.1 as f64);
    let clearance = match (from.0.abs_diff(to.0) / across, from.1.abs_diff(to.1) / down) {
        (0, 2..) => across,
        (2.., _) | (_, 2..) => down,
        _ => 0,
    };
    let lane = (agent % PENS) as f64 - (agents.min(PENS) - 1) as f64 / 2.0;
    let bow = (clearance as f64 * 0.85 + lane * 9.0) / dx.hypot(dy);
    let (x, y) = (
        from.0 as f64 + dx / 2.0 + dy * bow,
        from.1 as f64 + dy / 2.0 - dx * bow,
    );
    format!("M{} {}Q{x:.0} {y:.0} {} {}", from.0, from.1, to.0, to.1)
}

/// Turns what is shown in each frame into the runs of frames for which each thing is.
struct Spans<T> {
    shown: BTreeMap<T, usize>,
    ended: Vec<(T, During)>,
}

impl<T> Default for Spans<T> {
    fn default() -> Self {
        Self {
            shown: BTreeMap::new(),
            ended: Vec::new(),
        }
    }
}

impl<T: Ord> Spans<T> {
    fn show(&mut self, things: impl IntoIterator<Item = T>, frame: usize) {
        let mut before = std::mem::take(&mut self.shown);
        self.shown.extend(
            things
                .into_iter()
                .map(|thing| before.remove_entry(&thing).unwrap_or((thing, frame))),
        );
        self.ended.extend(
            before
                .into_iter()
                .map(|(thing, from)| (thing, During::since(from).until(Some(frame)))),
        );
    }

    fn finish(self) -> impl Iterator<Item = (T, During)> {
        self.ended.into_iter().chain(
            self.shown
                .into_iter()
                .map(|(thing, from)| (thing, During::since(from))),
        )
    }
}
