//! Rows of cells in aligned columns.

use std::io::Write;

use ranklab_catalogue::Catalogue;
use ranklab_trace::Text;
use tabwriter::{Alignment, TabWriter};

/// `heads` names the columns, with `|` between them.
pub fn table(catalogue: &Catalogue, heads: &Text, rows: impl Iterator<Item = Vec<String>>) -> String {
    let heads = catalogue.string(heads).split('|').map(|head| head.trim().into()).collect();
    let mut writer = TabWriter::new(Vec::new()).alignment(Alignment::Right).minwidth(0);
    for row in std::iter::once(heads).chain(rows) {
        writeln!(writer, "{}\t", row.join("\t")).expect("memory takes any text");
    }
    let bytes = writer.into_inner().expect("memory takes any text");
    String::from_utf8_lossy(&bytes).lines().map(|line| format!("{}\n", line.trim_end())).collect()
}
