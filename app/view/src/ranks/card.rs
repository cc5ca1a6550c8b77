//! One rank's card: its call, its state, and the buffers it last sent from or received into.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{MessageId, Origin, Purpose, Rank, RankState, Time, Value, text};

use super::cells::Cells;
use super::{CHARACTER, SMALL_CHARACTER, Shape, width_of};
use crate::caption::first_line;
use crate::geometry::{Rect, point};
use crate::moment::State;
use crate::values::shorten;
use crate::{Recording, words};

const ROWS: usize = 2;
const PADDING: f64 = 10.0;
/// From this width on, the state stands beside the call instead of under it.
const WIDE: f64 = 200.0;
/// How many recent sends, and as many receives, are searched for buffers to show.
const RECENT: usize = 4;

struct Row {
    name: String,
    message: MessageId,
    touched: Time,
    is_receive: bool,
}

pub fn draw(
    recording: &Recording,
    rank: Rank,
    area: Rect,
    time: Time,
    inside: Option<(&RankState, &[Origin])>,
    catalogue: &Catalogue,
    shapes: &mut Vec<Shape>,
) {
    let moment = recording.moment(rank, time);
    let state = match moment.waits_for {
        Some(other) if moment.state == State::Waiting => {
            text!("app-state-waiting-for", rank = Value::plain(other))
        }
        _ => moment.state.text(),
    };
    let state = words(catalogue, &state);
    let wide = area.width >= WIDE;
    let chip = Rect::around(point(area.x + PADDING + 10.0, area.y + 21.0), 20.0, 20.0);
    shapes.push(Shape::boxed("card", area, 10.0).modified(moment.state.name()));
    shapes.push(Shape::boxed("badge", chip, 10.0).of(rank));
    shapes.push(Shape::text("badge-number", chip.centre(), rank));

    let (left, right) = (chip.right() + 7.0, area.right() - PADDING);
    let room = right - left - if wide { width_of(&state, SMALL_CHARACTER) + 6.0 } else { 0.0 };
    let title = fit_function(moment.function.unwrap_or_default(), (room / CHARACTER) as usize);
    let middle = chip.centre().y;
    let (title_y, state) = if wide {
        (middle, Shape::text("state end", point(right, middle), state))
    } else {
        (
            middle - 4.0,
            Shape::text("state", point(left, middle + if title.is_empty() { 0.0 } else { 11.0 }), state),
        )
    };
    shapes.push(Shape::text("function", point(left, title_y), title));
    shapes.push(state.modified(moment.state.name()));

    let rows: Vec<(String, Cells)> = match inside {
        Some((state, origins)) => {
            let row = |buffer: &ranklab_trace::BufferState| {
                (buffer.name.trim_start_matches('&').into(), Cells::of_buffer(buffer, rank, origins))
            };
            super::inside::buffers(recording, state, time, ROWS).into_iter().map(row).collect()
        }
        None => {
            let row = |row: Row| {
                let filled = !row.is_receive || recording.landed[row.message as usize] <= time;
                (row.name, Cells::of_message(recording, row.message, filled))
            };
            rows(recording, rank, time, catalogue).into_iter().map(row).collect()
        }
    };
    let row_count = rows.len();
    let left = area.x + PADDING + 3.0;
    let longest_name = if wide { 9 } else { ((area.width - 80.0) / CHARACTER).min(7.0) as usize };
    let name_length = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0).min(longest_name);
    let cells_left = left + name_length as f64 * CHARACTER + if wide { 12.0 } else { 6.0 };
    let row_y = |index: usize| area.y + 58.0 + 30.0 * index as f64;
    for (index, (name, cells)) in rows.into_iter().enumerate() {
        shapes.push(Shape::text("name", point(left, row_y(index)), shorten(&name, longest_name)));
        if let Some(cells) = cells.fit(right - cells_left) {
            cells.draw(point(cells_left, row_y(index)), shapes);
        }
    }
    if let Some(line) = last_printed(recording, rank, time).filter(|_| row_count < ROWS) {
        let line = shorten(&format!("› {line}"), ((right - left) / CHARACTER) as usize);
        shapes.push(Shape::text("name", point(left, row_y(row_count)), line));
    }
}

fn fit_function(name: &str, most: usize) -> String {
    shorten(if name.len() > most { name.trim_start_matches("MPI_") } else { name }, most)
}

/// The buffers touched last, in an order that stays put from step to step.
fn rows(recording: &Recording, rank: Rank, time: Time, catalogue: &Catalogue) -> Vec<Row> {
    let trace = recording.trace();
    let recent = |ids: &[MessageId]| ids[ids.len().saturating_sub(RECENT)..].to_vec();
    let sends = recent(recording.sends_begun(rank, time)).into_iter().map(|id| (id, false));
    let receives = recent(recording.receives_begun(rank, time)).into_iter().map(|id| (id, true));
    let row = |(id, is_receive): (MessageId, bool)| {
        let message = &trace.messages[id as usize];
        let end = if is_receive { message.receive? } else { message.send };
        // One message of a collective is only a part of the call's buffer, or a partial result.
        let whole = !matches!(message.purpose, Purpose::Collective { .. });
        let name = match end.buffer.filter(|_| whole) {
            Some(name) => trace.name(name).trim_start_matches('&').into(),
            None if is_receive => words(catalogue, &text!("app-row-received")),
            None => words(catalogue, &text!("app-row-sent")),
        };
        let landed = Some(recording.landed[id as usize]).filter(|&landed| is_receive && landed <= time);
        let touched = landed.unwrap_or(end.started);
        (!message.preview.is_empty()).then_some(Row { name, message: id, touched, is_receive })
    };
    let mut candidates: Vec<Row> = sends.chain(receives).filter_map(row).collect();
    let mut rows: Vec<Row> = Vec::new();
    while rows.len() < ROWS
        && let Some(latest) = (0..candidates.len()).max_by_key(|&index| candidates[index].touched)
    {
        let row = candidates.swap_remove(latest);
        candidates.retain(|other| other.name != row.name);
        rows.push(row);
    }
    if let [first, second] = &rows[..]
        && (first.is_receive, &first.name) > (second.is_receive, &second.name)
    {
        rows.reverse();
    }
    rows
}

fn last_printed(recording: &Recording, rank: Rank, time: Time) -> Option<String> {
    let chunk = |&id: &u32| &recording.run.output[id as usize];
    let prints = &recording.ranks[rank as usize].prints;
    let printed = prints[..prints.partition_point(|id| chunk(id).time <= time)].last()?;
    Some(first_line(&chunk(printed).bytes))
}
