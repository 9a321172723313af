//! Money and times as books print them.

use std::ops::Range;

use super::{ErrorSite, Mend, spelt_otherwise};
use crate::amount::{Measure, Unit};
use crate::diagnostic::Code;
use crate::syntax::as_amount;

/// `7 p.m.`, `9.30am`, `$.50`, `5€` or `1 hour 30 minutes`
pub fn spelt_another_way(site: &ErrorSite) -> Vec<Mend> {
    let runs = site.runs_near_fault().into_iter();
    runs.filter_map(|run| respell(site, run)).collect()
}

fn respell(site: &ErrorSite, run: Range<usize>) -> Option<Mend> {
    let continues_number = site.follows(run.start, "NUMBER .|:|,?");
    let is_call = site.is(run.end, "(");
    if is_call || (continues_number && site.touches_previous(run.start)) {
        return None;
    }

    let theirs = site.text(run.clone());
    let ours = match site.fit(run.start, "NUMBER WORD and? NUMBER min|mins|minute|minutes") {
        Some(both) if both == run && !site.fits(run.start + 1, "minute|minutes") => {
            total_time(site, run.clone())?
        }
        _ => our_spelling(theirs).filter(|ours| ours != theirs)?,
    };
    let span = site.span_of(run);
    let problem = spelt_otherwise(Code::BadAmount, theirs, &ours, span);
    Some(Mend::new(problem, span, ours))
}

/// `1 hour 30 minutes` as one length of time.
fn total_time(site: &ErrorSite, run: Range<usize>) -> Option<String> {
    let minutes = |start: usize| {
        let length = as_amount(&our_spelling(site.text(start..start + 2))?)?;
        let is_whole_length = length.unit == Unit::Duration && length.value.is_integer();
        is_whole_length.then(|| length.value.to_integer())
    };
    let total = minutes(run.start)?.checked_add(minutes(run.end - 2)?)?;
    Some(Measure::new(total, Unit::Duration).to_string())
}

fn our_spelling(theirs: &str) -> Option<String> {
    let is_figure = |character: char| character.is_ascii_digit() || ".:,".contains(character);
    let (sign, rest) = theirs.split_at(theirs.find(is_figure)?);
    let (figures, word) = rest.split_at(rest.find(|it| !is_figure(it)).unwrap_or(rest.len()));
    let zero = if figures.starts_with('.') { "0" } else { "" };

    let word = word.to_lowercase().replace(['.', ' '], "");
    let ours = match (sign.trim(), word.as_str()) {
        (sign, "") => format!("{sign}{zero}{figures}"),
        ("", "am" | "pm") => format!("{} {word}", figures.replace('.', ":")),
        ("", "min" | "mins" | "minute" | "minutes") => format!("{figures} minutes"),
        ("", "hr" | "hour") => format!("{figures} hour"),
        ("", "hrs" | "hours") => format!("{figures} hours"),
        ("" | "$", "dollar" | "dollars") => format!("${figures}"),
        ("" | "€", "euro" | "euros") => format!("€{figures}"),
        // Where the sign comes last, `1.250` and `1,250` may each mean the other.
        ("", _)
            if figures
                .split(['.', ','])
                .skip(1)
                .any(|part| part.len() == 3) =>
        {
            return None;
        }
        ("", sign) if sign != "¢" => format!("{sign}{}", figures.replace(',', ".")),
        _ => return None,
    };
    as_amount(&ours).map(|_| ours)
}
