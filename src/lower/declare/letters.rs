//! `letters SEND + MORE = MONEY`: each letter is a digit, and each word a number.

use crate::lower::advice::LetterMistake;
use crate::lower::builder::ClueSource;
use crate::lower::context::Lowering;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Keys, Scalar, Shape, Sort};
use crate::lower::ops;
use crate::lower::scope::Entity;
use crate::model::{ExprId, FactPiece, Model, Numbers, UnknownId};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name};
use crate::syntax::{Keyword, tokens};

const DIGITS: usize = 10;

/// Declares the new words of some facts and their letters, and adds the rules that they obey.
pub fn letters(cx: &mut Lowering, facts: &[Expr], statement: Span) -> Lowered<()> {
    let mut words = Vec::new();
    for fact in facts {
        find_words(fact, &mut words);
    }
    let known = cx.builder.model().cryptarithms.letters.len();

    let mut rules = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        if !cx.scopes.is_declared(word) {
            let rule = declare_word(cx, word, statement);
            rules.push(rule.inspect_err(|_| cx.scopes.poison_all(words[index..].iter().copied()))?);
        }
    }

    let model = cx.builder.model();
    let letters = model.cryptarithms.letters.iter();
    let digits: Vec<ExprId> = letters.map(|&letter| digit_of(model, letter)).collect();
    if digits.is_empty() {
        return Err(LetterMistake::NoWords(statement).into());
    }
    if digits.len() > known {
        rules.insert(0, cx.builder.graph().distinct(digits));
    }
    add_rules(cx, rules, statement);
    Ok(())
}

/// The names in capitals, from left to right, but for those that a generator binds.
fn find_words<'e>(expr: &'e Expr, words: &mut Vec<&'e Name>) {
    let before = words.len();
    match &expr.kind {
        ExprKind::Name(name) if is_word(&name.text) => words.push(name),
        _ => expr.children().iter().for_each(|it| find_words(it, words)),
    }

    if let ExprKind::Generator(_, binding) = &expr.kind {
        let bound = binding.binders.iter().flat_map(|binder| &binder.names);
        let is_bound = |word: &mut &Name| bound.clone().any(|name| name.text == word.text);
        words.extract_if(before.., is_bound).for_each(drop);
    }
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(char::is_uppercase)
}

/// The result is that the word does not start with 0, unless it is one letter.
fn declare_word(cx: &mut Lowering, word: &Name, statement: Span) -> Lowered<ExprId> {
    let mut digits = Vec::new();
    for letter in word.text.chars() {
        let letter = Name {
            text: letter.to_string(),
            ..*word
        };
        digits.push((ExprId::TRUE, digit(cx, &letter, statement)?));
    }
    let [(_, first), _, ..] = digits[..] else {
        return Ok(ExprId::TRUE);
    };

    let graph = cx.builder.graph();
    let number = ops::positional_value(graph, &digits).or_overflow(word.span)?;
    let is_zero = graph.equal(first, ExprId::ZERO);
    let rule = graph.not(is_zero);

    cx.declare_from(statement.start(), word, Entity::Word(number))?;
    Ok(rule)
}

/// The digit of a letter, which is declared if it is new.
fn digit(cx: &mut Lowering, letter: &Name, statement: Span) -> Lowered<ExprId> {
    let model = cx.builder.model();
    let known = &model.cryptarithms.letters;
    if let Some(&found) = known
        .iter()
        .find(|&&it| model.unknowns[it].name == letter.text)
    {
        return Ok(digit_of(model, found));
    }
    if known.len() == DIGITS {
        return Err(LetterMistake::TooMany(letter.clone()).into());
    }
    if let [taken, ..] = cx.scopes.lookup_anywhere(letter) {
        return Err(LetterMistake::Taken(letter.clone(), taken.span).into());
    }

    let digits = Keys {
        sort: Sort::Number,
        raws: Numbers::indexes(DIGITS),
    };
    let id = cx.builder.add_letter(letter, &digits)?;
    let digit = digit_of(cx.builder.model(), id);
    let shape = Shape::from(Scalar::new(Sort::Number, digit));
    cx.declare_from(statement.start(), letter, Entity::Unknown(id, shape))?;
    Ok(digit)
}

fn digit_of(model: &Model, letter: UnknownId) -> ExprId {
    model.unknowns[letter].elements[0].value
}

/// The rules belong to the word `letters`, and stay even if the clue is left out.
fn add_rules(cx: &mut Lowering, mut rules: Vec<ExprId>, statement: Span) {
    let start = statement.start();
    let span = Span::new(start, start + Keyword::Letters.spelling().len());
    rules.retain(|&rule| rule != ExprId::TRUE);
    if rules.is_empty() {
        return;
    }

    let source = ClueSource {
        span,
        number: None,
        is_declaration: true,
    };
    let facts: Vec<(ExprId, Span)> = rules.into_iter().map(|rule| (rule, span)).collect();
    cx.builder.add_facts(source, &facts, Vec::new());
}

/// Keeps a fact's text, cut at its words, so that a solution can show it with its digits put in.
pub fn keep_cryptarithm(cx: &mut Lowering, fact: &Expr) {
    let mut words = Vec::new();
    find_words(fact, &mut words);

    let model = cx.builder.model();
    let number_of = |word: &Name| match cx.scopes.lookup(word).pop()?.entity {
        Entity::Word(number) => Some(number),
        Entity::Unknown(id, _) if model.cryptarithms.letters.contains(&id) => {
            Some(digit_of(model, id))
        }
        _ => None,
    };
    let text_between = |start, end| {
        let text = &cx.input.source[Span::new(start, end)];
        FactPiece::Text(on_one_line(text))
    };

    let mut pieces = Vec::new();
    let mut done = fact.span.start();
    for word in words {
        if let Some(number) = number_of(word) {
            pieces.extend([
                text_between(done, word.span.start()),
                FactPiece::Word(number),
            ]);
            done = word.span.end();
        }
    }
    pieces.push(text_between(done, fact.span.end()));
    cx.builder.add_cryptarithm(pieces);
}

/// Text without its comments, and with one space for each gap.
fn on_one_line(text: &str) -> String {
    let mut line = String::new();
    let mut end = 0;
    for token in tokens(text)
        .iter()
        .filter(|it| !it.is_comment() && !it.is_newline())
    {
        if token.span.start() > end {
            line.push(' ');
        }
        line += token.text;
        end = token.span.end();
    }
    if end < text.len() {
        line.push(' ');
    }
    line
}
