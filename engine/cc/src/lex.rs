//! Cuts text into preprocessing tokens. It never fails: what is not C becomes a token that is
//! reported only if it survives preprocessing.

use std::borrow::Cow;

use crate::source::Span;
use crate::symbol::{Symbol, Symbols, sym};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub symbol: Symbol,
    /// For a token from a macro's body, the use of the macro.
    pub span: Span,
    pub starts_line: bool,
    pub follows_space: bool,
    /// Names a macro that was being expanded when this was read, so it must stay as it is.
    pub frozen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    Character,
    String,
    Punctuator,
    /// A character that C has no use for.
    Stray,
    /// A quote and the rest of its line.
    OpenQuote,
    OpenComment,
    /// Follows a macro's expansion; `symbol` names the macro.
    MacroEnd,
    End,
}

impl Token {
    pub fn new(kind: TokenKind, symbol: Symbol, span: Span) -> Self {
        Self { kind, symbol, span, starts_line: false, follows_space: false, frozen: false }
    }

    pub fn is_name(self) -> bool {
        self.kind == TokenKind::Word && !self.symbol.is_keyword()
    }
}

/// The tokens of a text whose first byte has the number `base`. The last is an `End`.
pub fn lex(text: &str, base: u32, symbols: &mut Symbols) -> Vec<Token> {
    let (text, splices) = join_continued_lines(text);
    let original = |at: usize| {
        let before = splices.partition_point(|&(splice, _)| splice <= at);
        base + (at + before.checked_sub(1).map_or(0, |last| splices[last].1)) as u32
    };
    let bytes = text.as_bytes();
    let mut tokens = Vec::with_capacity(bytes.len() / 5 + 1);
    let (mut at, mut starts_line, mut follows_space) = (0, true, false);
    while at < bytes.len() {
        let blank = match bytes[at..] {
            [b'\n', ..] => {
                starts_line = true;
                Some(1)
            }
            // 0x1a is the end-of-file mark of old DOS editors.
            [b' ' | b'\t' | 0x0b | 0x0c | 0x1a, ..] => Some(1),
            [b'/', b'/', ..] => Some(line_length(&text[at..])),
            [b'/', b'*', ..] => text[at + 2..].find("*/").map(|length| length + 4),
            _ => None,
        };
        if let Some(length) = blank {
            at += length;
            follows_space = true;
            continue;
        }
        let rest = &text[at..];
        let (kind, length, symbol) = match punctuator(rest.as_bytes()) {
            Some((symbol, length)) => (TokenKind::Punctuator, length, symbol),
            None => {
                let (kind, length) = measure(rest);
                (kind, length, symbols.intern(&rest[..length]))
            }
        };
        let span = Span { start: original(at), end: original(at + length - 1) + 1 };
        tokens.push(Token { kind, symbol, span, starts_line, follows_space, frozen: false });
        (starts_line, follows_space) = (false, false);
        at = if kind == TokenKind::OpenComment { bytes.len() } else { at + length };
    }
    let span = tokens.last().map_or(Span { start: base, end: base }, |last| last.span.last_byte());
    tokens.push(Token { starts_line: true, ..Token::new(TokenKind::End, sym::EMPTY, span) });
    tokens
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// Removes each backslash that ends a line. Also gives, for each, its offset in the new text and the
/// number of bytes removed so far.
fn join_continued_lines(text: &str) -> (Cow<'_, str>, Vec<(usize, usize)>) {
    let (mut joined, mut splices, mut copied) = (String::new(), Vec::new(), 0);
    let is_misdecoded = !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER);
    for (at, _) in text.match_indices('\\') {
        let after = text[at + 1..].trim_start_matches([' ', '\t']);
        // In GBK and Shift JIS the second byte of a character can be that of a backslash.
        let is_trail_byte = is_misdecoded && text[..at].ends_with(|before: char| !before.is_ascii());
        if after.starts_with('\n') && !is_trail_byte {
            joined.push_str(&text[copied..at]);
            copied = text.len() - after.len() + 1;
            splices.push((joined.len(), copied - joined.len()));
        }
    }
    (if splices.is_empty() { text.into() } else { (joined + &text[copied..]).into() }, splices)
}

/// The kind and length of the token that starts the text, which is not a punctuator.
fn measure(text: &str) -> (TokenKind, usize) {
    let bytes = text.as_bytes();
    match bytes {
        [b'/', b'*', ..] => (TokenKind::OpenComment, 2),
        [b'0'..=b'9' | b'.', ..] => (TokenKind::Number, number_length(bytes)),
        [b'"' | b'\'', ..] => quoted(bytes, 0),
        [b'L' | b'u' | b'U', b'"' | b'\'', ..] => quoted(bytes, 1),
        [b'u', b'8', b'"', ..] => quoted(bytes, 2),
        _ => match word_length(text) {
            0 => (TokenKind::Stray, text.chars().next().map_or(1, char::len_utf8)),
            length => (TokenKind::Word, length),
        },
    }
}

fn word_length(text: &str) -> usize {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
    let plain = text.bytes().take_while(is_plain).count();
    if text.as_bytes().get(plain).is_none_or(u8::is_ascii) {
        return plain;
    }
    // Full-width letters and digits are left out so that they can be named as pasted by mistake.
    let is_letter = |c: char| c.is_alphanumeric() && !('\u{ff00}'..='\u{ff5e}').contains(&c);
    text.find(|c: char| !is_letter(c) && c != '_' && c != '$').unwrap_or(text.len())
}

fn number_length(bytes: &[u8]) -> usize {
    let continues = |pair: &[u8]| match *pair {
        [b'e' | b'E' | b'p' | b'P', b'+' | b'-'] => true,
        _ => pair[1].is_ascii_alphanumeric() || matches!(pair[1], b'.' | b'_'),
    };
    1 + bytes.windows(2).take_while(|pair| continues(pair)).count()
}

fn quoted(bytes: &[u8], prefix: usize) -> (TokenKind, usize) {
    let quote = bytes[prefix];
    let mut at = prefix + 1;
    loop {
        match bytes[at..] {
            [] | [b'\n', ..] => return (TokenKind::OpenQuote, at),
            [b'\\', next, ..] if next != b'\n' => at += 2,
            [byte, ..] if byte == quote => {
                return (if quote == b'"' { TokenKind::String } else { TokenKind::Character }, at + 1);
            }
            _ => at += 1,
        }
    }
}

fn punctuator(bytes: &[u8]) -> Option<(Symbol, usize)> {
    let or_assign = |plain, assign| if bytes.get(1) == Some(&b'=') { (assign, 2) } else { (plain, 1) };
    Some(match bytes {
        [b'(', ..] => (sym::OPEN_PAREN, 1),
        [b')', ..] => (sym::CLOSE_PAREN, 1),
        [b'[', ..] => (sym::OPEN_BRACKET, 1),
        [b']', ..] => (sym::CLOSE_BRACKET, 1),
        [b'{', ..] => (sym::OPEN_BRACE, 1),
        [b'}', ..] => (sym::CLOSE_BRACE, 1),
        [b',', ..] => (sym::COMMA, 1),
        [b';', ..] => (sym::SEMICOLON, 1),
        [b'~', ..] => (sym::TILDE, 1),
        [b'?', ..] => (sym::QUESTION, 1),
        [b'.', b'0'..=b'9', ..] | [b'/', b'*', ..] => return None,
        [b'.', b'.', b'.', ..] => (sym::ELLIPSIS, 3),
        [b'.', ..] => (sym::DOT, 1),
        [b'<', b':', ..] => (sym::OPEN_BRACKET, 2),
        [b':', b'>', ..] => (sym::CLOSE_BRACKET, 2),
        [b'<', b'%', ..] => (sym::OPEN_BRACE, 2),
        [b'%', b'>', ..] => (sym::CLOSE_BRACE, 2),
        [b'%', b':', b'%', b':', ..] => (sym::PASTE, 4),
        [b'%', b':', ..] => (sym::HASH, 2),
        [b':', ..] => (sym::COLON, 1),
        [b'#', b'#', ..] => (sym::PASTE, 2),
        [b'#', ..] => (sym::HASH, 1),
        [b'-', b'>', ..] => (sym::ARROW, 2),
        [b'+', b'+', ..] => (sym::INCREMENT, 2),
        [b'-', b'-', ..] => (sym::DECREMENT, 2),
        [b'&', b'&', ..] => (sym::AND, 2),
        [b'|', b'|', ..] => (sym::OR, 2),
        [b'<', b'<', b'=', ..] => (sym::SHIFT_LEFT_ASSIGN, 3),
        [b'>', b'>', b'=', ..] => (sym::SHIFT_RIGHT_ASSIGN, 3),
        [b'<', b'<', ..] => (sym::SHIFT_LEFT, 2),
        [b'>', b'>', ..] => (sym::SHIFT_RIGHT, 2),
        [b'<', ..] => or_assign(sym::LESS, sym::LESS_EQUAL),
        [b'>', ..] => or_assign(sym::GREATER, sym::GREATER_EQUAL),
        [b'=', ..] => or_assign(sym::ASSIGN, sym::EQUAL),
        [b'!', ..] => or_assign(sym::NOT, sym::NOT_EQUAL),
        [b'+', ..] => or_assign(sym::PLUS, sym::PLUS_ASSIGN),
        [b'-', ..] => or_assign(sym::MINUS, sym::MINUS_ASSIGN),
        [b'*', ..] => or_assign(sym::STAR, sym::STAR_ASSIGN),
        [b'/', ..] => or_assign(sym::SLASH, sym::SLASH_ASSIGN),
        [b'%', ..] => or_assign(sym::PERCENT, sym::PERCENT_ASSIGN),
        [b'&', ..] => or_assign(sym::AMPERSAND, sym::AMPERSAND_ASSIGN),
        [b'|', ..] => or_assign(sym::BAR, sym::BAR_ASSIGN),
        [b'^', ..] => or_assign(sym::CARET, sym::CARET_ASSIGN),
        _ => return None,
    })
}
