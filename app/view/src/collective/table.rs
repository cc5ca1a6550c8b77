//! The Collectives view in words.

use ranklab_catalogue::{format_size, format_time};
use ranklab_trace::{Time, text};

use super::Story;
use super::blocks::Placed;
use super::names::{Naming, letter, spellings};
use super::story::Row;
use crate::diagram::Table;

const MOST_MESSAGES: usize = 256;
/// A sum with more terms is written with an ellipsis.
const MOST_TERMS: usize = 16;

/// Each rank's blocks, with what it holds at `time`, and then the messages.
pub fn tables(story: &Story, time: Time) -> Vec<Table> {
    let moment = |time: Option<Time>| time.map(format_time).unwrap_or_default();
    let rank = |row: &Row| {
        let blocks =
            [&row.before[..], row.shown_at(time), &row.after[..]].map(|blocks| listed(story, blocks));
        let name = format!("{} ({})", row.rank, letter(row.rank));
        let blocks = blocks.into_iter().filter(|_| story.has_blocks());
        [name].into_iter().chain(blocks).chain([row.called, row.done].map(moment)).collect()
    };
    let mut head = vec![text!("layouts-column-rank")];
    if story.has_blocks() {
        head.extend([text!("layouts-before"), text!("layouts-column-now"), text!("layouts-after")]);
    }
    head.extend([text!("layouts-called"), text!("layouts-done")]);
    let ranks =
        Table { caption: text!("layouts-table-blocks"), head, rows: story.rows.iter().map(rank).collect() };

    let mut arrows: Vec<_> = story.arrows.iter().collect();
    arrows.sort_by_key(|(_, arrow)| (arrow.round, arrow.from, arrow.to));
    let messages = arrows.into_iter().take(MOST_MESSAGES).map(|(&id, arrow)| {
        let [from, to] = [arrow.from, arrow.to].map(|row| story.rows[row].rank.to_string());
        let cargo = story.cargo(id).map(|(_, cargo)| listed(story, cargo)).unwrap_or_default();
        let arrives = moment(arrow.flight.map(|flight| flight.1));
        vec![(arrow.round + 1).to_string(), from, to, format_size(arrow.bytes), arrives, cargo]
    });
    let rows: Vec<_> = messages.collect();
    let is_whole = rows.len() == story.messages;
    let messages = Table {
        caption: text!(
            "layouts-table-messages",
            whole = is_whole,
            shown = rows.len(),
            count = story.messages
        ),
        head: vec![
            text!("layouts-column-round"),
            text!("layouts-column-from"),
            text!("layouts-column-to"),
            text!("layouts-column-size"),
            text!("layouts-column-arrives"),
            text!("layouts-column-brings"),
        ],
        rows,
    };
    vec![ranks, messages]
}

/// `A0 = 10 11; B0 = 20 21`.
fn listed(story: &Story, blocks: &[Placed]) -> String {
    let name = |Placed { block, .. }: &Placed| {
        let terms = spellings(block, Naming::Terms, &story.operation);
        let terms = terms.into_iter().nth(usize::from(block.terms.len() > MOST_TERMS));
        let values = spellings(block, Naming::Values, &story.operation).into_iter().next();
        terms.into_iter().chain(values).collect::<Vec<_>>().join(" = ")
    };
    blocks.iter().map(name).collect::<Vec<_>>().join("; ")
}
