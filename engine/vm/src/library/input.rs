//! A cursor over text that is being read, and the syntax of numbers that `strtod` and `scanf` share.

use ranklab_cc::bytecode::Scalar;

pub struct Input<'a> {
    /// From `ungetc`; it comes before the bytes.
    pushed: Option<u8>,
    bytes: &'a [u8],
    pub position: usize,
    /// A field width: nothing is seen from this position on.
    pub limit: usize,
    /// Whether anything past the last byte was asked for.
    pub met_end: bool,
}

/// A whole number as written, before it is fitted to a type.
#[derive(Clone, Copy)]
pub struct Integer {
    negative: bool,
    /// `None` if it needs more than 64 bits.
    magnitude: Option<u64>,
}

impl Integer {
    /// The value, or as the error the nearest that fits.
    pub fn fit(self, signed: bool) -> Result<u64, u64> {
        let most = if signed { i64::MAX as u64 + u64::from(self.negative) } else { u64::MAX };
        let magnitude = self.magnitude.filter(|magnitude| *magnitude <= most).ok_or(most)?;
        Ok(if self.negative { magnitude.wrapping_neg() } else { magnitude })
    }
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl<'a> Input<'a> {
    pub fn new(pushed: Option<u8>, bytes: &'a [u8]) -> Self {
        Self { pushed, bytes, position: 0, limit: usize::MAX, met_end: false }
    }

    pub fn peek(&mut self) -> Option<u8> {
        if self.position >= self.limit {
            return None;
        }
        let index = self.position.checked_sub(self.pushed.is_some().into());
        let byte = index.map_or(self.pushed, |index| self.bytes.get(index).copied());
        self.met_end |= byte.is_none();
        byte
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        self.peek().filter(|byte| wanted(*byte)).inspect(|_| self.position += 1)
    }

    pub fn eat(&mut self, wanted: u8) -> bool {
        self.next_if(|byte| byte == wanted).is_some()
    }

    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> Vec<u8> {
        std::iter::from_fn(|| self.next_if(&wanted)).collect()
    }

    /// Returns the new position.
    pub fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) -> usize {
        while self.next_if(&wanted).is_some() {}
        self.position
    }

    /// Up to `most` bytes, ending after the first `delimiter`.
    pub fn take_until(&mut self, delimiter: Option<u8>, most: u64) -> Vec<u8> {
        self.limit = self.position.saturating_add(most.try_into().unwrap_or(usize::MAX));
        let mut bytes = self.take_while(|byte| Some(byte) != delimiter);
        bytes.extend(self.next_if(|_| true));
        self.limit = usize::MAX;
        bytes
    }

    /// With base 0, a prefix decides it.
    pub fn integer(&mut self, base: u32) -> Option<Integer> {
        let negative = self.sign();
        let base = match base {
            0 | 16 if self.hexadecimal_prefix(|byte| byte.is_ascii_hexdigit()) => 16,
            0 if self.peek() == Some(b'0') => 8,
            0 => 10,
            base => base,
        };
        let digits = self.take_while(|byte| char::from(byte).is_digit(base));
        let magnitude = digits.iter().try_fold(0u64, |value, digit| {
            value.checked_mul(base.into())?.checked_add(char::from(*digit).to_digit(base)?.into())
        });
        (!digits.is_empty()).then_some(Integer { negative, magnitude })
    }

    /// The value, rounded to the type, and whether it was out of the type's range.
    pub fn real(&mut self, ty: Scalar) -> Option<(f64, bool)> {
        let sign = if self.sign() { -1.0 } else { 1.0 };
        if self.word("inf") {
            self.word("inity");
            return Some((f64::INFINITY.copysign(sign), false));
        } else if self.word("nan") {
            return Some((f64::NAN.copysign(sign), false));
        }
        let hexadecimal = self.hexadecimal_prefix(|byte| byte.is_ascii_hexdigit() || byte == b'.');
        let is_digit = |byte: u8| char::from(byte).is_digit(if hexadecimal { 16 } else { 10 });
        let mut digits = self.take_while(is_digit);
        let fraction = if self.eat(b'.') { self.take_while(is_digit) } else { Vec::new() };
        digits.extend(&fraction);
        let digits = String::from_utf8(digits).ok().filter(|digits| !digits.is_empty())?;
        let exponent = self.exponent(if hexadecimal { "p" } else { "e" });
        let value = if hexadecimal {
            let value = from_hexadecimal(&digits, exponent - 4 * fraction.len() as i64);
            if ty == Scalar::F32 { f64::from(value as f32) } else { value }
        } else {
            let text = format!("{digits}e{}", exponent - fraction.len() as i64);
            if ty == Scalar::F32 { text.parse::<f32>().ok()?.into() } else { text.parse().ok()? }
        };
        let normal = if ty == Scalar::F32 { (value as f32).is_normal() } else { value.is_normal() };
        Some((value.copysign(sign), !normal && digits.bytes().any(|digit| digit != b'0')))
    }

    fn sign(&mut self) -> bool {
        self.next_if(|byte| matches!(byte, b'+' | b'-')) == Some(b'-')
    }

    /// Takes all of the word, in any case, or nothing.
    fn word(&mut self, word: &str) -> bool {
        let start = self.position;
        let found =
            word.bytes().all(|letter| self.next_if(|byte| byte.eq_ignore_ascii_case(&letter)).is_some());
        self.position = if found { self.position } else { start };
        found
    }

    fn hexadecimal_prefix(&mut self, may_follow: fn(u8) -> bool) -> bool {
        let start = self.position;
        let found = self.word("0x") && self.peek().is_some_and(may_follow);
        self.position = if found { self.position } else { start };
        found
    }

    fn exponent(&mut self, letter: &str) -> i64 {
        let start = self.position;
        let exponent = self.word(letter).then(|| self.integer(10)).flatten();
        self.position = if exponent.is_some() { self.position } else { start };
        exponent.map_or(0, |exponent| {
            (exponent.fit(true).unwrap_or_else(|nearest| nearest) as i64).clamp(-1 << 40, 1 << 40)
        })
    }
}

fn from_hexadecimal(digits: &str, exponent: i64) -> f64 {
    let digits = digits.trim_start_matches('0');
    let (high, low) = digits.split_at(digits.len().min(16));
    // Whether anything is left over decides a tie in rounding.
    let bits = u64::from_str_radix(high, 16).unwrap_or(0) | u64::from(low.bytes().any(|digit| digit != b'0'));
    libm::scalbn(bits as f64, (exponent + 4 * low.len() as i64).clamp(-9999, 9999) as i32)
}
