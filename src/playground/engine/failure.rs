//! Errors and warnings as the page shows them, with advice in terms of its buttons.

use puzzlec::{Advice, Diagnostic, Diagnostics, Markup};
use serde_json::{Value, json};

pub type Reply = Result<Value, Diagnostics>;

pub fn faults<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Value {
    let fault = |it: &Diagnostic| {
        // An assumption is in a file of its own, whose lines are not the editor's.
        let is_in_editor = it.file == crate::FILE_NAME;
        json!({
            "severity": it.severity,
            "message": it.message,
            "help": it.advice.and_then(words).or(it.help.as_deref()),
            "line": it.line.filter(|_| is_in_editor),
        })
    };
    diagnostics.into_iter().map(fault).collect()
}

pub fn html(mut markup: Markup) -> String {
    markup.reword(words);
    markup.html()
}

fn words(advice: Advice) -> Option<&'static str> {
    Some(match advice {
        Advice::AllowMoreWorlds | Advice::UseThreads => {
            "make the puzzle smaller, or save it and solve it with `puzzlec run` on the command \
             line, which can take on far more than a browser can"
        }
        Advice::CountSolutions => "the button below counts them",
        Advice::ReadTheData => "`puzzlec run --format json` on the command line has them",
        Advice::ReadTheClues => "look below at what each line was taken to mean",
        Advice::EasierGrid => "ask for an easier puzzle, or a larger one",
        Advice::HarderGrid => "ask for a harder puzzle, or a smaller one",
        Advice::SmallerGrid => "ask for a smaller puzzle",
        _ => return None,
    })
}
