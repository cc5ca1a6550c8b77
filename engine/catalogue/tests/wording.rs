use std::fs;
use std::path::Path;

use ranklab_catalogue::{Catalogue, Piece, format_number, format_size, format_time};
use ranklab_trace::{Value, text};

fn listed(value: Value) -> String {
    Catalogue::english().string(&text!("line", line = value)).replacen("line ", "", 1)
}

#[test]
fn ranks_are_listed_in_ranges() {
    assert_eq!(listed(Value::rank(2)), "rank 2");
    assert_eq!(listed(Value::Ranks(vec![0, 1, 2])), "ranks 0, 1 and 2");
    assert_eq!(listed(Value::Ranks(vec![0, 1, 2, 3, 7])), "ranks 0 to 3 and 7");
    assert_eq!(listed(Value::Ranks((0..64).step_by(2).collect())), "ranks 0, 2, 4, 6, 8, 10 and 26 more");
}

#[test]
fn a_users_text_is_never_markup() {
    let sly = "`x` { $line } \u{e000}\u{e001}";
    let phrase = Catalogue::english().phrase(&text!("line", line = Value::plain(sly)));
    assert_eq!(phrase.pieces, [Piece::Plain(format!("line {sly}"))]);
}

#[test]
fn amounts_read_well() {
    assert_eq!([9999, 65535, -1234567].map(format_number), ["9999", "65,535", "-1,234,567"]);
    assert_eq!(listed(Value::Number(i64::MAX)), "9,223,372,036,854,775,807");
    assert_eq!([0, 4_150_000, 100_000_000].map(format_time), ["0 ns", "4.15 µs", "100 µs"]);
    assert_eq!([0, 1000, 65536].map(format_size), ["0 B", "1000 B", "64 KiB"]);
}

fn sources(folder: &Path, extension: &str, texts: &mut Vec<String>) {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("node_modules") {
            sources(&path, extension, texts);
        } else if path.extension().is_some_and(|found| found == extension) {
            texts.push(fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn every_key_in_the_source_is_in_the_catalogue() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut texts = Vec::new();
    for folder in ["engine", "app", "lessons"] {
        sources(&root.join(folder), "rs", &mut texts);
    }
    let code = texts.iter().flat_map(|text| text.lines()).filter(|line| !line.trim_start().starts_with("//"));
    let code: String = code.map(str::trim).collect();
    let catalogue = Catalogue::english();
    let mut keys = Vec::new();
    for (start, _) in code.match_indices(concat!("!(", "\"")) {
        let name = code[..start].rsplit(|c: char| !c.is_alphanumeric() && c != '_').next();
        if matches!(name, Some("text" | "t")) {
            keys.extend(code[start + 3..].split('"').next());
        }
    }
    assert!(keys.contains(&"list-more"), "the scan finds keys");
    keys.retain(|key| !catalogue.has(key));
    assert_eq!(keys, [""; 0]);
}
