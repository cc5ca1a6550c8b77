//! Dates: `struct tm` and its formats. Local time is UTC.

use ranklab_cc::bytecode::Scalar;

use super::cost::{HEAVY, TRIVIAL};
use super::{Entry, plain};
use crate::Vm;
use crate::run::Flow;

pub const FUNCTIONS: &[Entry] = &[
    plain("difftime", TRIVIAL, |vm| Ok((vm.word(0) as i64 as f64 - vm.word(1) as i64 as f64).to_bits())),
    plain("gmtime", HEAVY, into_own_struct),
    plain("localtime", HEAVY, into_own_struct),
    plain("gmtime_r", HEAVY, |vm| into_struct(vm, vm.word(1))),
    plain("localtime_r", HEAVY, |vm| into_struct(vm, vm.word(1))),
    plain("mktime", HEAVY, make_time),
    plain("timegm", HEAVY, make_time),
    plain("asctime", HEAVY, |vm| Date::read(vm, vm.word(0)).and_then(|date| as_line(vm, date))),
    plain("ctime", HEAVY, |vm| {
        vm.fetch(Scalar::I64, vm.word(0)).and_then(|time| as_line(vm, Date::at(time as i64)))
    }),
    plain("strftime", HEAVY, |vm| {
        let text = Date::read(vm, vm.word(3))?.format(&vm.text(2)?);
        vm.spend_on(16 * text.len() as u64);
        let fits = (text.len() as u64) < vm.word(1);
        if fits { vm.write_string(vm.word(0), &text).map(|()| text.len() as u64) } else { Ok(0) }
    }),
];

const DAY: i64 = 86_400;
const STRUCT_SIZE: usize = 56;
const WEEKDAYS: [&str; 7] = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The members of `struct tm`, with the year in full.
#[derive(Clone, Copy)]
struct Date {
    second: i64,
    minute: i64,
    hour: i64,
    day: i64,
    month: i64,
    year: i64,
    weekday: i64,
    day_of_year: i64,
}

impl Date {
    fn at(time: i64) -> Self {
        let (days, second) = (time.div_euclid(DAY), time.rem_euclid(DAY));
        let guess = 1971 + (days * 400).div_euclid(146_097);
        let year = (guess - 2..=guess).rfind(|year| days_before(*year, 0) <= days).unwrap_or(guess);
        let month = (0..12).rfind(|month| days_before(year, *month) <= days).unwrap_or(0);
        Self {
            second: second % 60,
            minute: second / 60 % 60,
            hour: second / 3600,
            day: days - days_before(year, month) + 1,
            month,
            year,
            weekday: (days + 4).rem_euclid(7),
            day_of_year: days - days_before(year, 0),
        }
    }

    /// Members may be out of range, and those that a caller need not set may be unset.
    fn read(vm: &mut Vm, address: u64) -> Flow<Self> {
        let bytes = vm.read(address, 32)?;
        let [second, minute, hour, day, month, year, weekday, day_of_year] =
            std::array::from_fn(|index| i32::from_le_bytes(bytes.as_chunks().0[index]).into());
        Ok(Self { second, minute, hour, day, month, year: year + 1900, weekday, day_of_year })
    }

    fn write(self, vm: &mut Vm, address: u64) -> Flow {
        let Self { second, minute, hour, day, month, year, weekday, day_of_year } = self;
        let members = [second, minute, hour, day, month, year - 1900, weekday, day_of_year, 0, 0, 0, 0];
        let mut bytes: Vec<u8> = members.iter().flat_map(|member| (*member as i32).to_le_bytes()).collect();
        bytes.extend(vm.constant_text("UTC")?.to_le_bytes());
        vm.write(address, &bytes)
    }

    fn time(self) -> i64 {
        let days =
            days_before(self.year + self.month.div_euclid(12), self.month.rem_euclid(12)) + self.day - 1;
        days * DAY + self.hour * 3600 + self.minute * 60 + self.second
    }

    fn format(self, format: &[u8]) -> Vec<u8> {
        let (mut text, mut rest) = (Vec::new(), format);
        while let [first, later @ ..] = rest {
            rest = later;
            if let (b'%', [letter, later @ ..]) = (first, later)
                && let Some(field) = self.field(*letter)
            {
                text.extend(field.bytes());
                rest = later;
            } else {
                text.push(*first);
            }
        }
        text
    }

    fn field(self, letter: u8) -> Option<String> {
        let name = |names: &[&str], index: i64, most: usize| {
            format!(
                "{:.most$}",
                usize::try_from(index).ok().and_then(|index| names.get(index)).unwrap_or(&"?")
            )
        };
        let two = |number: i64| format!("{number:02}");
        let made_of = |format: &str| String::from_utf8_lossy(&self.format(format.as_bytes())).into_owned();
        Some(match letter {
            b'a' => name(&WEEKDAYS, self.weekday, 3),
            b'A' => name(&WEEKDAYS, self.weekday, 9),
            b'b' | b'h' => name(&MONTHS, self.month, 3),
            b'B' => name(&MONTHS, self.month, 9),
            b'c' => made_of("%a %b %e %T %Y"),
            b'C' => two(self.year / 100),
            b'd' => two(self.day),
            b'D' | b'x' => made_of("%m/%d/%y"),
            b'e' => format!("{:2}", self.day),
            b'F' => made_of("%Y-%m-%d"),
            b'H' => two(self.hour),
            b'I' => two((self.hour + 11) % 12 + 1),
            b'j' => format!("{:03}", self.day_of_year + 1),
            b'm' => two(self.month + 1),
            b'M' => two(self.minute),
            b'n' => "\n".into(),
            b'p' => if self.hour < 12 { "AM" } else { "PM" }.into(),
            b'r' => made_of("%I:%M:%S %p"),
            b'R' => made_of("%H:%M"),
            b's' => self.time().to_string(),
            b'S' => two(self.second),
            b't' => "\t".into(),
            b'T' | b'X' => made_of("%H:%M:%S"),
            b'u' => ((self.weekday + 6) % 7 + 1).to_string(),
            b'U' => two((self.day_of_year + 7 - self.weekday) / 7),
            b'w' => self.weekday.to_string(),
            b'W' => two((self.day_of_year + 7 - (self.weekday + 6) % 7) / 7),
            b'y' => two(self.year.rem_euclid(100)),
            b'Y' => self.year.to_string(),
            b'z' => "+0000".into(),
            b'Z' => "UTC".into(),
            b'%' => "%".into(),
            _ => return None,
        })
    }
}

/// From 1 January 1970 to the first of a month, which counts from 0.
fn days_before(year: i64, month: i64) -> i64 {
    // Years that start in March have their leap day last.
    let (year, month) = if month < 2 { (year - 1, month + 10) } else { (year, month - 2) };
    365 * year + year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400) + (153 * month + 2) / 5
        - 719_468
}

fn into_own_struct(vm: &mut Vm) -> Flow<u64> {
    let address = vm.buffer("tm", &[0; STRUCT_SIZE])?;
    into_struct(vm, address)
}

fn into_struct(vm: &mut Vm, address: u64) -> Flow<u64> {
    Date::at(vm.fetch(Scalar::I64, vm.word(0))? as i64).write(vm, address).map(|()| address)
}

fn make_time(vm: &mut Vm) -> Flow<u64> {
    let time = Date::read(vm, vm.word(0))?.time();
    Date::at(time).write(vm, vm.word(0)).map(|()| time as u64)
}

fn as_line(vm: &mut Vm, date: Date) -> Flow<u64> {
    let address = vm.buffer("asctime", &[0; 80])?;
    vm.write_string(address, &date.format(b"%c\n")).map(|()| address)
}
