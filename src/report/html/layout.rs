//! Giving each world of a picture a slot in a lattice, so that labels never overlap and linked worlds lie close.

use crate::explain::story::Frame;

/// A column and a row.
pub type Slot = (usize, usize);

/// The most columns, and the most slots for each world, in a table of what two agents have seen.
const TABLE_COLUMNS: usize = 12;
const TABLE_SPARSENESS: usize = 6;
const PASSES: usize = 30;

/// `frame` has every world standing. A slot is `aspect` times as wide as it is tall.
pub fn arrange(frame: &Frame, count: usize, aspect: f64) -> Vec<Slot> {
    as_table(frame, count).unwrap_or_else(|| by_closeness(frame, count, aspect))
}

/// A row for each thing that one agent can see and a column for each that the other can, as Cheryl's dates are drawn.
fn as_table(frame: &Frame, count: usize) -> Option<Vec<Slot>> {
    let [rows, columns] = &frame.classes[..] else {
        return None;
    };
    let mut slots = vec![(0, 0); count];
    for (row, class) in rows.iter().enumerate() {
        class.iter().for_each(|&world| slots[world].1 = row);
    }
    for (column, class) in columns.iter().enumerate() {
        class.iter().for_each(|&world| slots[world].0 = column);
    }
    let is_shared = |(world, slot)| slots[..world].contains(slot);
    let fits =
        columns.len() <= TABLE_COLUMNS && rows.len() * columns.len() <= TABLE_SPARSENESS * count;
    (fits && !slots.iter().enumerate().any(is_shared)).then_some(slots)
}

/// Starts in order, and moves or swaps worlds for as long as that shortens the links.
fn by_closeness(frame: &Frame, count: usize, aspect: f64) -> Vec<Slot> {
    let mut neighbours = vec![Vec::new(); count];
    for class in frame
        .classes
        .iter()
        .filter(|classes| classes.len() > 1)
        .flatten()
    {
        class.iter().for_each(|&world| {
            neighbours[world].extend(class.iter().filter(|&&other| other != world).take(16))
        });
    }
    let columns = ((count as f64 * 1.6 / aspect).sqrt().ceil() as usize).clamp(1, count.max(1));
    let mut places: Vec<usize> = (0..count).collect();
    let mut occupants: Vec<Option<usize>> = (0..count.next_multiple_of(columns))
        .map(|place| (place < count).then_some(place))
        .collect();
    let length = |a: usize, b: usize| {
        (a % columns).abs_diff(b % columns).pow(2) + (a / columns).abs_diff(b / columns).pow(2)
    };
    for _ in 0..PASSES {
        let mut moved = false;
        for (world, to) in (0..count)
            .flat_map(|world| (0..count.next_multiple_of(columns)).map(move |to| (world, to)))
        {
            let (from, other) = (places[world], occupants[to]);
            let cost = |mover: usize, at: usize| -> usize {
                let staying = neighbours[mover]
                    .iter()
                    .filter(|&&next: &&usize| next != world && Some(next) != other);
                staying.map(|&next| length(at, places[next])).sum()
            };
            let total =
                |own, others| cost(world, own) + other.map_or(0, |other| cost(other, others));
            if total(to, from) < total(from, to) {
                occupants.swap(from, to);
                places[world] = to;
                other.into_iter().for_each(|other| places[other] = from);
                moved = true;
            }
        }
        if !moved {
            break;
        }
    }
    places
        .into_iter()
        .map(|place| (place % columns, place / columns))
        .collect()
}
