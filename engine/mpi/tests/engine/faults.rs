//! The common mistakes in `tests/faults`: each is found on its line, and its mended form is clean.

use std::fs;

use ranklab_trace::{Finding, Job, Severity};
use serde_json::Value;

use crate::{all_words, check, samples, sorted_lines};

fn serious(job: &Job) -> (String, Vec<Finding>) {
    let (run, search) = check(job);
    let stdout = run.stdout();
    (
        stdout,
        run.findings
            .into_iter()
            .chain(search.findings)
            .filter(|finding| finding.severity > Severity::Note)
            .collect(),
    )
}

#[test]
fn each_mistake_is_found_and_each_fix_is_clean() {
    let mut complaints = Vec::new();
    let cases: Vec<_> = fs::read_dir(samples("faults")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(cases.len() >= 25);
    for folder in cases {
        let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
        let case: Value = serde_json::from_str(&read("case.json")).unwrap();
        let ranks = case["ranks"].as_u64().unwrap() as u32;
        let accepts = |field: &str, value: Value| case[field].as_array().unwrap().contains(&value);

        let (_, findings) = serious(&Job::new(&read("bad.c"), ranks));
        let is_right = |first: &Finding| {
            accepts("kinds", first.kind.name().into())
                && first.labels.iter().any(|label| accepts("lines", label.place.line.into()))
        };
        let words = all_words(&findings);
        if !findings.first().is_some_and(is_right) {
            complaints.push(format!("{folder:?}/bad.c: {words:?}"));
        }
        let (stdout, findings) = serious(&Job::new(&read("fixed.c"), ranks));
        if !findings.is_empty() || sorted_lines(&stdout) != sorted_lines(&read("fixed.out")) {
            complaints.push(format!("{folder:?}/fixed.c: {:?} {stdout:?}", all_words(&findings)));
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
