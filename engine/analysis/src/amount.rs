//! Numbers as people write them: with a decimal point or comma, grouped digits and perhaps a unit.

use ranklab_trace::{MICROSECOND, MILLISECOND, NANOSECOND, SECOND, Time};

/// What may stand between groups of three digits, besides a point or a comma.
const SPACERS: [char; 7] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// So many picoseconds.
    Time(Time),
    /// So many bytes.
    Size(u64),
}

impl Unit {
    /// As in MPI's benchmarks, a kilobyte has 1024 bytes.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_lowercase().replace(['µ', 'μ'], "u");
        Some(match word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&word) {
            "ns" | "nsec" | "nanosecond" => Self::Time(NANOSECOND),
            "us" | "usec" | "microsec" | "microsecond" => Self::Time(MICROSECOND),
            "ms" | "msec" | "millisec" | "millisecond" => Self::Time(MILLISECOND),
            "s" | "sec" | "second" => Self::Time(SECOND),
            "b" | "byte" => Self::Size(1),
            "k" | "kb" | "kib" | "kbyte" | "kilobyte" => Self::Size(1 << 10),
            "m" | "mb" | "mib" | "mbyte" | "megabyte" => Self::Size(1 << 20),
            "g" | "gb" | "gib" | "gbyte" | "gigabyte" => Self::Size(1 << 30),
            _ => return None,
        })
    }

    pub fn time(self) -> Option<Time> {
        if let Self::Time(time) = self { Some(time) } else { None }
    }

    pub fn size(self) -> Option<u64> {
        if let Self::Size(bytes) = self { Some(bytes) } else { None }
    }
}

/// A number whose value may depend on the decimal mark: `1,024` is 1024 or a little over 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    /// Digits, points and commas.
    digits: String,
    exponent: Option<i16>,
    is_negative: bool,
    pub unit: Option<Unit>,
}

impl Amount {
    pub fn parse(written: &str) -> Option<Self> {
        let written = written.trim().trim_start_matches('\'');
        if plain_value(written).is_some() {
            return Some(Self { digits: written.into(), exponent: None, is_negative: false, unit: None });
        }
        let is_negative = written.starts_with(['-', '−']);
        let written = written.strip_prefix(['-', '−', '+']).unwrap_or(written);
        let (mantissa, rest) = written.split_at(written.find(char::is_alphabetic).unwrap_or(written.len()));
        let (exponent, unit) = match rest.strip_prefix(['e', 'E']) {
            Some(rest) => {
                let (power, unit) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
                (Some(power.trim_end().parse().ok()?), unit)
            }
            None => (None, rest),
        };
        let groups: Vec<&str> = mantissa.trim_end().split(SPACERS).collect();
        let is_grouped = |group: &&str| group.split(['.', ',']).next().is_some_and(|head| head.len() == 3);
        let is_spaced_well = groups.len() == 1
            || groups[0].len() <= 3 && !groups[0].contains(['.', ',']) && groups[1..].iter().all(is_grouped);
        let digits = groups.concat();
        let is_plain = digits.chars().all(|digit| matches!(digit, '0'..='9' | '.' | ','));
        let unit = if unit.is_empty() { None } else { Some(Unit::named(unit)?) };
        let amount = Self { digits, exponent, is_negative, unit };
        (is_plain && is_spaced_well && amount.value('.').is_some()).then_some(amount)
    }

    /// The decimal mark, if this number alone settles it.
    pub fn mark(&self) -> Option<char> {
        let at = self.digits.rfind(['.', ','])?;
        let (before, last, after) = (&self.digits[..at], self.digits.as_bytes()[at], &self.digits[at + 1..]);
        let (last, other) = if last == b'.' { ('.', ',') } else { (',', '.') };
        let could_group = after.len() == 3
            && (1..=3).contains(&before.len())
            && !before.starts_with('0')
            && self.exponent.is_none();
        if before.contains(last) { Some(other) } else { (!could_group).then_some(last) }
    }

    pub fn has_doubtful_comma(&self) -> bool {
        self.digits.contains(',') && self.mark().is_none()
    }

    /// `mark` decides only where the number itself does not.
    pub fn value(&self, mark: char) -> Option<f64> {
        let mark = self.mark().unwrap_or(mark);
        if let Some(value) = plain_value(&self.digits).filter(|_| mark == '.' && self.exponent.is_none()) {
            return Some(if self.is_negative { -value } else { value });
        }
        let (whole, fraction) = self.digits.split_once(mark).unwrap_or((&self.digits, ""));
        let groups: Vec<&str> = whole.split(['.', ',']).collect();
        let is_grouped_well = groups.len() == 1 || groups.last().is_some_and(|last| last.len() == 3);
        let value: f64 =
            format!("{}.{fraction}e{}", groups.concat(), self.exponent.unwrap_or(0)).parse().ok()?;
        (is_grouped_well && value.is_finite()).then_some(if self.is_negative { -value } else { value })
    }

    /// In picoseconds. `usual` is the unit if it names none.
    pub fn time(&self, mark: char, usual: Time) -> Option<f64> {
        Some(self.value(mark)? * self.unit.map_or(Some(usual), Unit::time)? as f64)
    }

    /// In bytes, which may come out as a fraction.
    pub fn size(&self, mark: char, usual: u64) -> Option<f64> {
        Some(self.value(mark)? * self.unit.map_or(Some(usual), Unit::size)? as f64)
    }
}

/// The short way for digits with perhaps a point, of which a table may have a hundred thousand.
fn plain_value(written: &str) -> Option<f64> {
    let is_plain = written.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_plain.then(|| written.parse().ok()).flatten().filter(|value: &f64| value.is_finite())
}
