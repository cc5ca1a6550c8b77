//! Explains tokens that are not C: pasted typography, open quotes and open comments.

use ranklab_trace::{Text, Value, text};

use crate::context::{Context, Reported};
use crate::lex::{Token, TokenKind};

#[cold]
pub fn report(context: &mut Context, token: Token) -> Reported {
    let spelling = context.text(token.symbol);
    let text = match token.kind {
        TokenKind::OpenComment => text!("cc-open-comment"),
        TokenKind::OpenQuote => {
            let closing = spelling.chars().find(|c| matches!(c, '“' | '”' | '‘' | '’' | '＂'));
            let quote = spelling.chars().find(|c| matches!(c, '"' | '\'')).unwrap_or('"');
            closing.map_or_else(|| text!("cc-open-quote", quote = Value::code(quote)), explain)
        }
        _ => explain(spelling.chars().next().unwrap_or_default()),
    };
    context.error(token.span, text)
}

fn explain(character: char) -> Text {
    let code = Value::plain(format!("U+{:04X}", u32::from(character)));
    let lookalike = |kind, plain: &str| {
        let (kind, character, plain) = (Value::variant(kind), Value::code(character), Value::code(plain));
        text!("cc-lookalike", kind = kind, character = character, code = code.clone(), plain = plain)
    };
    let space = |kind| text!("cc-odd-space", kind = Value::variant(kind), code = code.clone());
    match character {
        '“' | '”' | '„' | '‟' | '″' | '«' | '»' => lookalike("quote", "\""),
        '‘' | '’' | '‚' | '′' | '´' => lookalike("quote", "'"),
        '‐'..='―' | '−' => lookalike("dash", "-"),
        '\u{ff01}'..='\u{ff5e}' => {
            lookalike("wide", char::from((u32::from(character) - 0xfee0) as u8).encode_utf8(&mut [0; 4]))
        }
        '。' => lookalike("wide", "."),
        '、' => lookalike("wide", ","),
        '【' => lookalike("wide", "["),
        '】' => lookalike("wide", "]"),
        '《' | '〈' => lookalike("wide", "<"),
        '》' | '〉' => lookalike("wide", ">"),
        '×' | '∗' | '⋅' => lookalike("symbol", "*"),
        '÷' | '∕' | '⁄' => lookalike("symbol", "/"),
        '≤' => lookalike("symbol", "<="),
        '≥' => lookalike("symbol", ">="),
        '≠' => lookalike("symbol", "!="),
        '→' => lookalike("symbol", "->"),
        '…' => lookalike("symbol", "..."),
        '∼' | '˜' => lookalike("symbol", "~"),
        '\u{a0}' | '\u{202f}' | '\u{2007}' => space("no-break"),
        '\u{3000}' => space("wide"),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => text!("cc-invisible", code = code),
        char::REPLACEMENT_CHARACTER => text!("cc-not-utf8"),
        _ if character.is_whitespace() => space("other"),
        _ if character.is_control() => text!("cc-invisible", code = code),
        _ => text!("cc-stray", character = Value::code(character)),
    }
}
