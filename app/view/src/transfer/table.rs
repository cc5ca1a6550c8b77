//! The Derived types view in words.

use ranklab_trace::{Layout, MapEntry, Transfer, text};

use super::grid::{address, length};
use crate::diagram::Table;
use crate::values::label;

const MOST_ROWS: usize = 256;

/// The two datatypes, and then their type maps side by side.
pub fn tables(transfer: &Transfer) -> Vec<Table> {
    let ends = || [&transfer.send].into_iter().chain(&transfer.receive);
    let bounds = |layout: &Layout| {
        let numbers = [
            layout.extent,
            layout.lb,
            layout.lb.saturating_add(layout.extent),
            layout.true_lb,
            layout.true_extent,
        ];
        let names = [
            layout.rank.to_string(),
            layout.buffer.clone(),
            layout.count.to_string(),
            layout.datatype.clone(),
        ];
        names
            .into_iter()
            .chain([layout.size.to_string()])
            .chain(numbers.map(|number| number.to_string()))
            .collect()
    };
    let row = |(index, value): (usize, _)| {
        let place = |layout: &Layout| match layout.entries.get(index) {
            Some(entry) => [entry.datatype.clone(), entry.offset.to_string(), name(layout, entry)],
            None => Default::default(),
        };
        [(index + 1).to_string(), label(value)].into_iter().chain(ends().flat_map(place)).collect()
    };
    let rows: Vec<_> = transfer.wire.iter().enumerate().take(MOST_ROWS).map(row).collect();
    let mut head = vec![text!("layouts-column-number"), text!("layouts-column-value")];
    head.extend([
        text!("layouts-column-sent-as"),
        text!("layouts-column-displacement"),
        text!("layouts-column-from"),
    ]);
    if transfer.receive.is_some() {
        head.extend([
            text!("layouts-column-received-as"),
            text!("layouts-column-displacement"),
            text!("layouts-column-into"),
        ]);
    }
    let types = Table {
        caption: text!("layouts-table-types"),
        head: vec![
            text!("layouts-column-rank"),
            text!("layouts-column-buffer"),
            text!("layouts-count"),
            text!("layouts-column-datatype"),
            text!("layouts-column-size"),
            text!("layouts-column-extent"),
            text!("layouts-column-lb"),
            text!("layouts-column-ub"),
            text!("layouts-column-true-lb"),
            text!("layouts-column-true-extent"),
        ],
        rows: ends().map(bounds).collect(),
    };
    let is_whole = rows.len() as u64 == transfer.scalars;
    let caption = text!("layouts-table-map", whole = is_whole, shown = rows.len(), count = transfer.scalars);
    vec![types, Table { caption, head, rows }]
}

/// What C calls the place of an entry, such as `a[1][2]` or `p[0].mass`; nothing if it is outside the object.
fn name(layout: &Layout, entry: &MapEntry) -> String {
    let address = address(layout, entry.offset);
    let object = layout.object.as_ref().filter(|object| (0..length(object)).contains(&address));
    let Some(object) = object else { return String::new() };
    let indices = indices(&object.dimensions, address / object.element_size as i64);
    let indices: String = indices.iter().map(|index| format!("[{index}]")).collect();
    let scalar =
        object.scalars.iter().find(|scalar| scalar.offset as i64 == address && !scalar.member.is_empty());
    let member = scalar.map_or(String::new(), |scalar| format!(".{}", scalar.member));
    format!("{}{indices}{member}", object.name)
}

/// Of the element that has this number when counted row by row.
pub fn indices(dimensions: &[u64], mut number: i64) -> Vec<i64> {
    let mut indices = vec![0; dimensions.len()];
    for (at, &length) in dimensions.iter().enumerate().rev() {
        let length = length.max(1) as i64;
        indices[at] = if at == 0 { number } else { number.rem_euclid(length) };
        number = number.div_euclid(length);
    }
    indices
}
