//! Where a bad statement starts and ends. This follows the grammar's rules for line ends, but on
//! bare tokens, and it gives way to any line that clearly starts a new statement.

use super::bad_statement::BadStatement;
use crate::source::{Source, Span};
use crate::syntax::grammar::{self, Rule};
use crate::syntax::tree::{Statement, StatementKind};
use crate::syntax::{Keyword, Token, TokenKind, tokens};

/// The longest statement that we try to mend, in bytes.
const LONGEST: usize = 32 << 10;

/// The statement at the start of `rest`, without what ends it. None if it is too long.
pub fn statement(source: &Source, rest: Span) -> Option<Span> {
    let window = window(source, rest);
    let tokens = code_tokens(source, window);
    let lines: Vec<&[Token]> = tokens.split(Token::is_newline).collect();

    let end = find_end(source, &lines, BracketGuess::ClosedLater)
        .or_else(|| find_end(source, &lines, BracketGuess::NeverClosed))?;
    let is_cut_short = window != rest && end.line + 1 == lines.len();
    (!is_cut_short).then(|| Span::new(rest.start(), end.offset))
}

/// Whether a bad statement is more items for the declaration before it, which ended in a comma.
pub fn continues(previous: &Statement, bad: &BadStatement) -> bool {
    let could_be_items = match previous.kind {
        StatementKind::Domain { .. } => !bad.is_declared(0),
        StatementKind::Table { .. } | StatementKind::Grid { .. } => true,
        _ => false,
    };
    if !could_be_items || previous.span.to(bad.span).range().len() > LONGEST {
        return false;
    }

    let gap = Span::new(previous.span.end().min(bad.span.start()), bad.span.start());
    let follows_comma = match code_tokens(bad.source, gap)[..] {
        [comma, line_end] => comma.is(",") && line_end.is_newline(),
        _ => false,
    };

    let is_worded_relation = |at| bad.is_kind(at, TokenKind::Keyword) && bad.is_relation(at);
    let is_own_statement = (1..bad.len()).any(is_worded_relation)
        || bad.has(&["sees"])
        || starts_statement(&code_tokens(bad.source, bad.span));
    follows_comma && !is_own_statement
}

/// What is supposed of the brackets that are open at the end of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BracketGuess {
    ClosedLater,
    NeverClosed,
}

struct StatementEnd {
    /// The index of the statement's last line.
    line: usize,
    offset: usize,
}

/// Where the statement on the first of some lines ends, unless the guess turns out wrong.
fn find_end(source: &Source, lines: &[&[Token]], guess: BracketGuess) -> Option<StatementEnd> {
    let first = without_clue_number(lines[0]).first()?;
    let mut scanner = EndScanner {
        source,
        guess,
        is_header: first.keyword().is_some_and(Keyword::opens_block),
        open_brackets: Vec::new(),
        last: None,
    };

    for (line, tokens) in lines.iter().enumerate() {
        let end_at = |token: Token| {
            let offset = token.span.end();
            StatementEnd { line, offset }
        };

        let mut is_ended = false;
        for (index, &token) in tokens.iter().enumerate() {
            is_ended = scanner.is_ended_by(token);
            if is_ended {
                break;
            }
            if scanner.opens_block(tokens, index) {
                return Some(end_at(token));
            }
            scanner.advance(token);
        }

        let last = scanner.last?;
        let goes_on_to = |next: &&[Token]| scanner.goes_on(last, next);
        if is_ended || !lines.get(line + 1).is_some_and(goes_on_to) {
            return scanner.fits_guess().then(|| end_at(last));
        }
    }
    None
}

struct EndScanner<'a> {
    source: &'a Source,
    guess: BracketGuess,
    /// Whether the statement is the start of a block.
    is_header: bool,
    open_brackets: Vec<Token<'a>>,
    last: Option<Token<'a>>,
}

impl<'a> EndScanner<'a> {
    fn advance(&mut self, token: Token<'a>) {
        if token.opens_bracket() {
            self.open_brackets.push(token);
        } else if token.closes_bracket() {
            self.open_brackets.pop();
        }
        self.last = Some(token);
    }

    fn fits_guess(&self) -> bool {
        self.open_brackets.is_empty() || self.guess == BracketGuess::NeverClosed
    }

    /// Whether a token is a `;` after the statement, or the `}` of a block round it.
    fn is_ended_by(&self, token: Token) -> bool {
        let is_in_set = || self.open_brackets.iter().any(|open| open.is("{"));
        let parts_rows = self.guess == BracketGuess::ClosedLater
            && self.open_brackets.last().is_some_and(|open| open.is("["));
        self.last.is_some() && ((token.is(";") && !parts_rows) || (token.is("}") && !is_in_set()))
    }

    /// Whether a token of a line is the `{` of a block, or a `:` that stands for one.
    fn opens_block(&self, line: &[Token], index: usize) -> bool {
        let ends_line = index + 1 == line.len();
        if line[index].is(":") {
            return self.is_header && (ends_line || is_whole_header(&line[..index]));
        }

        let wants_operand = |last: Token| last.opens_bracket() || (runs_on(&last) && !last.is(":"));
        let is_brace = line[index].is("{") && !self.last.is_some_and(wants_operand);
        is_brace && (self.is_header || (ends_line && self.open_brackets.is_empty()))
    }

    /// Whether the statement goes on from a line that ends with `last` to the next.
    fn goes_on(&self, last: Token, next: &[Token]) -> bool {
        let in_brackets = !self.open_brackets.is_empty();
        match next {
            _ if starts_statement(next) => false,
            _ if in_brackets && self.guess == BracketGuess::ClosedLater => true,
            [] => false,
            [first, ..] if first.is_any(&["else", "then"]) => true,
            [first, ..] if first.is("{") && self.is_header => true,
            _ if last.is(",") => !self.stands_alone(next) || next.iter().all(fits_list_of_names),
            _ => runs_on(&last) || (in_brackets && !self.stands_alone(next)),
        }
    }

    fn stands_alone(&self, line: &[Token]) -> bool {
        let span = line[0].span.to(line[line.len() - 1].span);
        line[0].is("}") || grammar::matches(Rule::whole_statements, &self.source[span])
    }
}

/// Whether a header has all that it needs, unlike the `for p` of `for p: person`.
fn is_whole_header(header: &[Token]) -> bool {
    let completes = |token: &Token| token.is_any(&["in", "repeat", "together"]);
    header.iter().any(completes)
}

fn fits_list_of_names(token: &Token) -> bool {
    token.kind != TokenKind::Keyword && !token.is_any(&[":", "<", ">", "<=", ">=", "!="])
}

/// Whether a line starts with a clue number, or with the words of a declaration or the like.
fn starts_statement(line: &[Token]) -> bool {
    if without_clue_number(line).len() < line.len() {
        return true;
    }
    let [first, second, rest @ ..] = line else {
        return false;
    };

    let is_word = second.kind == TokenKind::Word;
    let third_is = |text| rest.first().is_some_and(|third| third.is(text));
    match first.keyword() {
        Some(Keyword::Row | Keyword::Circle | Keyword::Cycle | Keyword::Describe) => {
            is_word && third_is(":")
        }
        Some(Keyword::Each) => is_word && third_is("has"),
        Some(Keyword::Match) => is_word,
        Some(keyword) => keyword.only_opens_statement() && !second.is(","),
        None => false,
    }
}

/// Whether a statement goes on past a line that ends with this token.
pub fn runs_on(token: &Token) -> bool {
    // A word that is not reserved may be a name.
    (token.operator().is_some() && token.kind != TokenKind::Word)
        || token.is_any(&[",", ":", "then", "else", "where", "given", "sees", "&", "|"])
}

/// The tokens after a clue number, if they start with one.
pub fn without_clue_number<'a, 't>(tokens: &'a [Token<'t>]) -> &'a [Token<'t>] {
    let [digits, mark, next, ..] = tokens else {
        return tokens;
    };
    let is_number = digits.kind == TokenKind::Digits && mark.is_any(&[".", ")"]);
    if is_number && digits.touches(mark) && !mark.touches(next) {
        &tokens[2..]
    } else {
        tokens
    }
}

/// The start of a span, as far as a statement that we try to mend could reach.
pub fn window(source: &Source, span: Span) -> Span {
    let length = source[span].floor_char_boundary(LONGEST);
    Span::new(span.start(), span.start() + length)
}

/// The tokens of a span, without comments. A line that is only a comment leaves no line end either.
pub fn code_tokens(source: &Source, span: Span) -> Vec<Token<'_>> {
    let mut code: Vec<Token> = Vec::new();
    for mut token in tokens(&source[span]) {
        if token.is_comment() {
            code.pop_if(|last| last.is_newline());
        } else {
            let start = span.start() + token.span.start();
            token.span = Span::new(start, start + token.text.len());
            code.push(token);
        }
    }
    code
}

/// The first token of some text, past any comments and line ends, or else its start.
pub fn first_token(source: &Source, span: Span) -> Span {
    let tokens = code_tokens(source, window(source, span));
    match tokens.iter().find(|token| !token.is_newline()) {
        Some(token) => token.span,
        None => Span::at(span.start()),
    }
}
