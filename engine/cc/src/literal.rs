//! The values of number, character and string tokens.

use ranklab_trace::{Value, text};

use crate::context::{Context, Result};
use crate::lex::Token;
use crate::types::{Float, Integer};

#[derive(Clone, Copy)]
pub struct Number {
    pub value: NumberValue,
    pub imaginary: bool,
}

#[derive(Clone, Copy)]
pub enum NumberValue {
    Integer(u64, Integer),
    Float(f64, Float),
}

pub fn number(context: &mut Context, token: Token) -> Result<Number> {
    let mut spelling = context.text(token.symbol).to_ascii_lowercase();
    let imaginary =
        spelling.rfind(['i', 'j']).filter(|at| at + 4 >= spelling.len()).map(|at| spelling.remove(at));
    let is_hex = spelling.starts_with("0x");
    let value = if spelling.contains(['.', if is_hex { 'p' } else { 'e' }]) {
        float(&spelling, is_hex)
    } else {
        integer(&spelling).map(|(value, ty, fits)| {
            if !fits {
                context.warn(token.span, text!("cc-number-too-large", number = context.code(token.symbol)));
            }
            NumberValue::Integer(value, ty)
        })
    };
    let Some(value) = value else {
        let octal = spelling.starts_with('0') && spelling.bytes().all(|byte| byte.is_ascii_digit());
        let text = text!("cc-bad-number", number = context.code(token.symbol), octal = octal);
        return Err(context.error(token.span, text));
    };
    Ok(Number { value, imaginary: imaginary.is_some() })
}

fn integer(spelling: &str) -> Option<(u64, Integer, bool)> {
    let digits = spelling.trim_end_matches(['u', 'l']);
    let (unsigned, longs) = match &spelling[digits.len()..] {
        suffix @ ("" | "l" | "ll") => (false, suffix.len()),
        suffix @ ("u" | "ul" | "lu" | "ull" | "llu") => (true, suffix.len() - 1),
        _ => return None,
    };
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x', _, ..] => (16, &digits[2..]),
        [b'0', b'b', _, ..] => (2, &digits[2..]),
        [b'0', ..] => (8, digits),
        _ => (10, digits),
    };
    let (mut value, mut fits) = (0u64, true);
    for digit in digits.chars() {
        let wide = u128::from(value) * u128::from(radix) + u128::from(digit.to_digit(radix)?);
        fits &= wide <= u128::from(u64::MAX);
        value = wide as u64;
    }
    use Integer::*;
    let ty = [Int, UInt, Long, ULong, LongLong, ULongLong][2 * longs..]
        .iter()
        .filter(|ty| if ty.is_signed() { !unsigned } else { unsigned || radix != 10 })
        .find(|ty| value <= u64::MAX >> (64 - ty.bits() + u32::from(ty.is_signed())));
    Some((value, ty.copied().unwrap_or(ULong), fits))
}

fn float(spelling: &str, is_hex: bool) -> Option<NumberValue> {
    let (digits, ty) = match spelling.split_at(spelling.len() - 1) {
        (digits, "f") => (digits, Float::Single),
        (digits, "l") => (digits, Float::Extended),
        (digits, "d") => (digits, Float::Double),
        _ => (spelling, Float::Double),
    };
    let value = match ty {
        _ if is_hex => ty.round(hex_float(&digits[2..])?),
        Float::Single => digits.parse::<f32>().ok()?.into(),
        _ => digits.parse().ok()?,
    };
    Some(NumberValue::Float(value, ty))
}

fn hex_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    let mut mantissa = 0u64;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        if mantissa >> 60 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            mantissa |= u64::from(digit != 0);
            exponent += 4;
        }
    }
    // Two steps, since one power of two may be out of range where the product is not.
    let exponent = exponent.clamp(-2000, 2000);
    let power = |exponent: i64| f64::from_bits(((exponent + 1023) as u64) << 52);
    Some(mantissa as f64 * power(exponent / 2) * power(exponent - exponent / 2))
}

/// The value and type of a character constant.
pub fn character(context: &mut Context, token: Token) -> Result<(i64, Integer)> {
    let element = element_type(context.text(token.symbol));
    let mut units = Vec::new();
    decode(context, token, element, &mut units)?;
    match (&units[..], element) {
        ([], _) => Err(context.error(token.span, text!("cc-empty-character"))),
        ([unit], Integer::Char) => Ok((element.wrap(i64::from(*unit)), Integer::Int)),
        (_, Integer::Char) => {
            context.warn(token.span, text!("cc-long-character", constant = context.code(token.symbol)));
            let value = units.iter().fold(0, |value, unit| value << 8 | unit & 0xff);
            Ok((i64::from(value as i32), Integer::Int))
        }
        ([.., unit], _) => Ok((element.wrap(i64::from(*unit)), element)),
    }
}

/// The bytes of adjacent string literals, with the final zero, and the type of their elements.
pub fn string(context: &mut Context, tokens: &[Token]) -> Result<(Vec<u8>, Integer)> {
    let mut elements = tokens.iter().map(|token| element_type(context.text(token.symbol)));
    let element = elements.find(|ty| *ty != Integer::Char).unwrap_or(Integer::Char);
    let mut units = Vec::new();
    for token in tokens {
        decode(context, *token, element, &mut units)?;
    }
    units.push(0);
    let width = element.bits() as usize / 8;
    Ok((units.iter().flat_map(|unit| unit.to_le_bytes().into_iter().take(width)).collect(), element))
}

/// What string literals say, for a message or a name.
pub fn string_text(context: &mut Context, tokens: &[Token]) -> Result<String> {
    let (bytes, _) = string(context, tokens)?;
    Ok(String::from_utf8_lossy(&bytes).replace('\0', ""))
}

fn element_type(spelling: &str) -> Integer {
    match spelling.as_bytes() {
        [b'L', ..] => Integer::Int,
        [b'U', ..] => Integer::UInt,
        [b'u', b'"' | b'\'', ..] => Integer::UShort,
        _ => Integer::Char,
    }
}

fn decode(context: &mut Context, token: Token, element: Integer, units: &mut Vec<u32>) -> Result<()> {
    let spelling = context.text(token.symbol).to_owned();
    let start = spelling.find(['"', '\'']).map_or(0, |quote| quote + 1);
    let mut characters = spelling.get(start..spelling.len() - 1).unwrap_or_default().chars().peekable();
    while let Some(mut character) = characters.next() {
        if character == '\\' {
            let escape = characters.peek().copied().unwrap_or('\\');
            let (radix, most) = match escape {
                '0'..='7' => (8, 3),
                'x' => (16, usize::MAX),
                'u' => (16, 4),
                'U' => (16, 8),
                _ => (16, 0),
            };
            characters.next_if(|_| radix != 8);
            let (mut value, mut count) = (0u32, 0);
            while let Some(digit) = characters.next_if(|digit| count < most && digit.is_digit(radix)) {
                value = value.wrapping_mul(radix) | digit.to_digit(radix).unwrap_or(0);
                count += 1;
            }
            let written = || Value::code(format!("\\{escape}"));
            character = match (escape, char::from_u32(value)) {
                ('0'..='7' | 'x', _) if count > 0 => {
                    units.push(value);
                    continue;
                }
                ('u' | 'U', Some(named)) if count == most => named,
                ('x' | 'u' | 'U', _) => {
                    return Err(context.error(token.span, text!("cc-bad-escape", escape = written())));
                }
                _ => simple_escape(escape).unwrap_or_else(|| {
                    context.warn(token.span, text!("cc-unknown-escape", escape = written()));
                    escape
                }),
            };
        }
        match element {
            Integer::Char => units.extend(character.encode_utf8(&mut [0; 4]).bytes().map(u32::from)),
            Integer::UShort => {
                units.extend(character.encode_utf16(&mut [0; 2]).iter().map(|u| u32::from(*u)))
            }
            _ => units.push(character.into()),
        }
    }
    Ok(())
}

fn simple_escape(letter: char) -> Option<char> {
    Some(match letter {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'a' => '\x07',
        'b' => '\x08',
        'f' => '\x0c',
        'v' => '\x0b',
        'e' | 'E' => '\x1b',
        '\\' | '\'' | '"' | '?' | '%' | '(' | '[' | '{' | char::REPLACEMENT_CHARACTER => letter,
        _ => return None,
    })
}
