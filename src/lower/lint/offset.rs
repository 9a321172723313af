//! `Ann is 2 after Bob`, which looks like an offset and is a chain.

use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::operand::{Operand, Sort};
use crate::source::Span;
use crate::syntax::Operator::{After, Before, Is, LeftOf, RightOf};
use crate::syntax::tree::Link;

/// `values` are the operands of a chain, before any number among them is taken for a member.
pub fn offset_as_chain(advisor: &Advisor, values: &[Operand], links: &[Link]) -> Option<Problem> {
    let mut pieces = values.windows(3).zip(links.windows(2));
    let (values, links) = pieces.find(|(values, links)| {
        links[0].operator == Is
            && values[1].sort() == Some(Sort::Number)
            && matches!(links[1].operator, Before | After | LeftOf | RightOf)
    })?;

    let [left, amount, right] = [0, 1, 2].map(|index| advisor.quote(values[index].span));
    let word = links[1].operator.text();
    let unit = if amount == "1" { "place" } else { "places" };
    let chain = format!("{left} is {amount} and {left} {word} {right}");
    let message = format!("this is read as `{chain}`");
    let help = format!(
        "for how far apart they are, name a unit, as in `{amount} {unit} {word}`; if you do mean \
         both, write the `and`"
    );

    let amount = links[0].right.span;
    let warning = Problem::new(Code::OffsetAsChain, message)
        .label(amount, "read as a member, not as a distance")
        .help(help);
    // A sum would need brackets too.
    if links[0].right.children().len() > 1 {
        return Some(warning);
    }
    Some(warning.fix(Span::at(amount.end()), format!(" {unit}")))
}
