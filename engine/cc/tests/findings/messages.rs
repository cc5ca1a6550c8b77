//! The full wording and place of every message, for the programs in `cases`.
//!
//! In those files `=== title` starts a program, `--- name` starts one of its files, and `-D NAME=VALUE`
//! right after the title defines a macro.

use std::fmt::Write;

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Finding, SourceFile};

use crate::{compile_with, file};

pub const CASES: [(&str, &str); 5] = [
    ("source", include_str!("cases/source.txt")),
    ("syntax", include_str!("cases/syntax.txt")),
    ("declarations", include_str!("cases/declarations.txt")),
    ("expressions", include_str!("cases/expressions.txt")),
    ("remarks", include_str!("cases/remarks.txt")),
];

pub struct Case {
    pub title: String,
    pub sources: Vec<SourceFile>,
    defines: Vec<(String, String)>,
}

pub fn cases(text: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    for line in text.lines() {
        if let Some(title) = line.strip_prefix("=== ") {
            cases.push(Case { title: title.into(), sources: Vec::new(), defines: Vec::new() });
            continue;
        }
        let case = cases.last_mut().expect("a file starts with a title");
        if let Some(name) = line.strip_prefix("--- ") {
            case.sources.push(file(name, ""));
        } else if let Some((name, value)) = line.strip_prefix("-D ").and_then(|define| define.split_once('='))
        {
            case.defines.push((name.into(), value.into()));
        } else if let Some(source) = case.sources.last_mut() {
            writeln!(source.text, "{line}").unwrap();
        } else {
            case.sources.push(file("main.c", &format!("{line}\n")));
        }
    }
    cases
}

/// Each place is shown as its line, with the marked part between ⟦ and ⟧.
fn render(finding: &Finding, sources: &[SourceFile], catalogue: &Catalogue) -> String {
    let mut report = format!(
        "{:?} {}: {}\n",
        finding.severity,
        finding.kind.name(),
        catalogue.wording(finding).paragraph()
    );
    for label in &finding.labels {
        let (place, source) = (label.place, &sources[label.place.file as usize]);
        let mut line: Vec<char> = source.text.lines().nth(place.line as usize - 1).unwrap().chars().collect();
        line.insert((place.column + place.length) as usize - 1, '⟧');
        line.insert(place.column as usize - 1, '⟦');
        let words =
            label.text.as_ref().map_or(String::new(), |text| format!("  ← {}", catalogue.string(text)));
        writeln!(report, "  {}:{}  {}{words}", source.name, place.line, String::from_iter(line).trim())
            .unwrap();
    }
    report
}

#[test]
fn mistakes_are_explained_on_their_lines() {
    let catalogue = Catalogue::english();
    for (name, text) in CASES {
        let mut report = String::new();
        for Case { title, sources, defines } in cases(text) {
            let findings = compile_with(&sources, &defines).findings;
            assert!(!findings.is_empty(), "nothing is said about: {title}");
            writeln!(report, "=== {title}").unwrap();
            report.extend(findings.iter().map(|finding| render(finding, &sources, &catalogue)));
        }
        insta::assert_snapshot!(name, report);
    }
}

#[test]
fn deliberate_code_gets_no_finding() {
    for Case { title, sources, defines } in cases(include_str!("cases/correct.txt")) {
        let findings = compile_with(&sources, &defines).findings;
        let report: String =
            findings.iter().map(|finding| render(finding, &sources, &Catalogue::english())).collect();
        assert_eq!(report, "", "{title}");
    }
}
