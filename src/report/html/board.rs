//! An array of two dimensions as a board: with a sudoku's boxes, a nonogram's runs, or the numbers
//! that are printed on its cells.

use askama::Template;
use askama::filters::HtmlSafe;

use super::cell::AnswerCell;
use super::marks::Marks;
use super::names::widest;
use crate::model::{Element, ExprId, Model, Node, Pattern, Unknown, flood_fill};
use crate::prose::joined;
use crate::report::text::is_board_of_marks;

#[derive(Template)]
#[template(path = "board.html", config = "src/report/html/askama.toml")]
pub struct BoardPicture {
    caption: String,
    columns: Vec<BoardLine>,
    rows: Vec<(BoardLine, Vec<Square>)>,
    /// Its cells hold no more than a few digits, and so can be square.
    is_square: bool,
}

impl HtmlSafe for BoardPicture {}

/// A row or a column.
struct BoardLine {
    key: String,
    /// The lengths of its runs of true cells, if a clue gives them.
    runs: Option<Vec<usize>>,
}

struct Square {
    cell: AnswerCell,
    /// Whether a box ends to its right, and under it.
    wall_right: bool,
    wall_below: bool,
}

impl BoardPicture {
    /// The layers of an array with more dimensions stand one under another.
    pub fn new(marks: &Marks, array: &Unknown, printed: Option<&[Vec<String>]>) -> Self {
        let model = marks.model;
        let (keys, outer) = array.dimensions.split_last().expect("it is an array");
        let (width, size) = (keys.len(), array.elements.len());
        let boxes = boxes(marks, array, width);
        let square = |index: usize| {
            let var = array.elements[index].var;
            let printed = printed.map(|rows| rows[index / width][index % width].clone());
            let is_wall = |other: usize| other < size && boxes[other] != boxes[index];
            Square {
                cell: if is_board_of_marks(array) {
                    AnswerCell::shading(marks, var, printed.unwrap_or_default())
                } else {
                    AnswerCell::of(marks, var)
                },
                wall_right: !(index + 1).is_multiple_of(width) && is_wall(index + 1),
                wall_below: is_wall(index + width),
            }
        };
        let row = |first: usize| {
            let line = BoardLine {
                key: joined(&array.keys(first)[..outer.len()], ", "),
                runs: runs(model, array.elements[first..first + width].iter()),
            };
            (line, (first..first + width).map(square).collect::<Vec<_>>())
        };
        let column = |first: usize| BoardLine {
            key: keys[first].to_string(),
            runs: runs(model, array.elements[first..].iter().step_by(width)),
        };

        let rows: Vec<_> = (0..size).step_by(width).map(row).collect();
        let squares = rows.iter().flat_map(|(_, squares)| squares);
        let keys = keys.iter().map(|key| key.to_string());
        let texts = squares.flat_map(|it| it.cell.texts()).cloned().chain(keys);
        let mut caption = array.name.replace('_', " ");
        if is_board_of_marks(array) {
            caption += " (shaded is true)";
        }
        Self {
            caption,
            columns: (0..width).map(column).collect(),
            is_square: widest(texts) <= widest(["999"]),
            rows,
        }
    }
}

/// For each cell, its box: a piece of the board whose cells all differ, and which is no row or
/// column.
fn boxes(marks: &Marks, array: &Unknown, width: usize) -> Vec<Option<usize>> {
    let size = array.elements.len();
    let mut boxes = vec![None; size];
    for (number, unit) in marks.units.iter().enumerate() {
        let is_inside: Vec<bool> = array
            .elements
            .iter()
            .map(|it| unit.contains(&it.var))
            .collect();
        let cells: Vec<usize> = (0..size).filter(|&cell| is_inside[cell]).collect();
        let Some(&first) = cells.first() else {
            continue;
        };

        let is_line = cells.iter().all(|cell| cell / width == first / width)
            || cells.iter().all(|cell| cell % width == first % width);
        let is_one_piece = flood_fill(first, width, size, |cell| is_inside[cell]) == is_inside;
        if !is_line && is_one_piece && cells.iter().all(|&cell| boxes[cell].is_none()) {
            for cell in cells {
                boxes[cell] = Some(number);
            }
        }
    }
    boxes
}

fn runs<'a>(model: &Model, line: impl Iterator<Item = &'a Element>) -> Option<Vec<usize>> {
    let line: Vec<ExprId> = line.map(|element| element.value).collect();
    model
        .facts
        .iter()
        .find_map(|fact| match &model.graph[fact.expr] {
            Node::Pattern(pattern, cells)
                if let Pattern::Runs(lengths) = &**pattern
                    && cells[..] == line[..] =>
            {
                Some(lengths.to_vec())
            }
            _ => None,
        })
}
