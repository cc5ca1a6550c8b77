//! Numbers, times and sizes as people read them.

use ranklab_trace::{MICROSECOND, MILLISECOND, NANOSECOND, SECOND, Time};

/// `65,535`. Four digits stay together, as they do in tags and years.
pub fn format_number(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `4.15 µs`: three or four significant digits in the unit that fits.
pub fn format_time(time: Time) -> String {
    scaled(time, &[(SECOND, "s"), (MILLISECOND, "ms"), (MICROSECOND, "µs"), (NANOSECOND, "ns")])
}

/// `64 KiB`.
pub fn format_size(bytes: u64) -> String {
    scaled(bytes, &[(1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB"), (1, "B")])
}

fn scaled(amount: u64, units: &[(u64, &str)]) -> String {
    let (unit, name) = units.iter().find(|(unit, _)| amount >= *unit).unwrap_or(&units[units.len() - 1]);
    let value = amount as f64 / *unit as f64;
    let decimals = if value < 100.0 { 2 } else { 1 };
    let digits = format!("{value:.decimals$}");
    format!("{} {name}", digits.trim_end_matches('0').trim_end_matches('.'))
}
