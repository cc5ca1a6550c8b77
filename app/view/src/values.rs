//! The values in a message, as short labels and in words.

use ranklab_trace::{Message, Sample, Text, Trace, Value, text};

/// One label per leading value, except that characters join into one string.
/// The flag says whether the message holds more.
pub fn labels(trace: &Trace, message: &Message) -> (Vec<String>, bool) {
    let samples = trace.preview(message);
    let more = message.count > samples.len() as u64 && !samples.is_empty();
    if let [Sample::Char(_), _, ..] = samples {
        let characters = samples.iter().map_while(|sample| match sample {
            Sample::Char(byte @ 1..) => Some(*byte),
            _ => None,
        });
        let bytes: Vec<u8> = characters.collect();
        let rest = if more && bytes.len() == samples.len() { "…" } else { "" };
        return (vec![format!("\"{}{rest}\"", bytes.escape_ascii())], false);
    }
    (samples.iter().map(label).collect(), more)
}

pub(crate) fn label(sample: &Sample) -> String {
    match *sample {
        Sample::Signed(number) => number.to_string(),
        Sample::Unsigned(number) => number.to_string(),
        Sample::Float(number) => real(number.into()),
        Sample::Double(number) => real(number),
        Sample::Char(byte) => format!("'{}'", byte.escape_ascii()),
        Sample::Uninitialized => "?".into(),
    }
}

/// About three significant digits.
fn real(number: f64) -> String {
    let size = number.abs();
    if size != 0.0 && !(0.01..1e6).contains(&size) {
        return format!("{number:.1e}");
    }
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&bound| size < bound).count();
    let digits = format!("{number:.decimals$}");
    if decimals == 0 { digits } else { digits.trim_end_matches('0').trim_end_matches('.').into() }
}

/// "3 ints", "the double 2.5", "an empty message".
pub fn contents(trace: &Trace, message: &Message) -> Text {
    let datatype = trace.name(message.datatype);
    let kind = match datatype {
        _ if message.bytes == 0 => return text!("app-contents-empty"),
        "MPI_BYTE" | "MPI_PACKED" => return text!("bytes", count = message.bytes),
        "MPI_INT" => "int",
        "MPI_LONG" => "long",
        "MPI_FLOAT" => "float",
        "MPI_DOUBLE" => "double",
        "MPI_CHAR" => "char",
        _ => return text!("app-contents-other", count = message.count, datatype = Value::code(datatype)),
    };
    match trace.preview(message) {
        [only] if message.count == 1 && *only != Sample::Uninitialized => {
            text!("app-contents-one", kind = Value::plain(kind), value = Value::code(label(only)))
        }
        _ => text!("app-contents-many", count = message.count, kind = Value::plain(kind)),
    }
}

/// Cuts a label to `most` characters, the last of them an ellipsis.
pub fn shorten(label: &str, most: usize) -> String {
    if label.chars().nth(most).is_none() {
        return label.into();
    }
    label.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}
