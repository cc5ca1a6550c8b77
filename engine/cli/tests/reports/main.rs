//! For every kind of finding, a short program that makes the mistake, and beside it the whole report.
//! After a change of wording, `INSTA_UPDATE=always cargo test -p ranklab --test reports` rewrites them.

use std::fs;
use std::path::Path;
use std::process::Command;

use ranklab_trace::{Kind, Severity};

#[test]
fn every_kind_of_finding_has_its_report() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reports");
    for kind in Kind::ALL {
        let file = format!("{}.c", kind.name());
        let source = fs::read_to_string(folder.join(&file)).unwrap();
        let ranks = source.lines().next().unwrap().rsplit(' ').next().unwrap();
        let mut ranklab = Command::new(env!("CARGO_BIN_EXE_ranklab"));
        let output = ranklab.current_dir(&folder).args(["check", "-n", ranks, &file]).output().unwrap();
        let report = String::from_utf8(output.stderr).unwrap();
        assert!(report.lines().next().unwrap().contains(&format!("[{}]", kind.name())), "{report}");
        assert_eq!(output.status.success(), kind.usual_severity() != Severity::Error, "{report}");
        insta::with_settings!({snapshot_path => ".", prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(kind.name(), report);
        });
    }
}
