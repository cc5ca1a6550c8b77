//! Where each rank sits before a split and after it: one room for the parent, and below it one per colour.

use std::collections::BTreeMap;

use ranklab_trace::SplitRecord;

use crate::geometry::{Point, Rect, point, rect};

/// Seats are as wide as lets the parent fit on one line, within these bounds.
const SEAT_WIDTHS: (f64, f64) = (32.0, 48.0);
/// A seat holds a chip above its number.
const NUMBER_HEIGHT: f64 = 14.0;
const PADDING: f64 = 8.0;
const TITLE: f64 = 28.0;
const BETWEEN_ROOMS: f64 = 12.0;
const BELOW_PARENT: f64 = 34.0;
/// Room for a title such as `MPI_COMM_WORLD`, or such as "colour 12".
const LEAST_NAMED: f64 = 134.0;
const LEAST_COLOURED: f64 = 84.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seating {
    pub parent: Rect,
    /// By ascending colour; those who gave `MPI_UNDEFINED` come last.
    pub rooms: Vec<Room>,
    /// By old rank: the top left corner of its seat before, and after.
    pub seats: Vec<(Point, Point)>,
    pub seat_size: (f64, f64),
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub colour: Option<i32>,
    pub area: Rect,
}

impl Seating {
    pub fn new(split: &SplitRecord, width: f64) -> Self {
        let seat_width =
            ((width - 2.0 * PADDING) / split.rows.len() as f64).floor().clamp(SEAT_WIDTHS.0, SEAT_WIDTHS.1);
        let seat_height = seat_width + NUMBER_HEIGHT;
        let per_line = (((width - 2.0 * PADDING) / seat_width) as usize).max(1);
        let size = |count: usize, least: f64| {
            let (across, lines) = (count.min(per_line) as f64, count.div_ceil(per_line) as f64);
            ((2.0 * PADDING + across * seat_width).max(least), TITLE + lines * seat_height)
        };
        let seat = |room: Rect, place: usize| {
            let (across, down) = ((place % per_line) as f64, (place / per_line) as f64);
            point(room.x + PADDING + across * seat_width, room.y + TITLE + down * seat_height)
        };
        let (parent_width, parent_height) = size(split.rows.len(), LEAST_NAMED);
        let parent = rect(0.0, 0.0, parent_width, parent_height);
        let mut seats: Vec<_> =
            (0..split.rows.len()).map(|old| (seat(parent, old), Point::default())).collect();

        let mut by_colour: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (old, row) in split.rows.iter().enumerate() {
            by_colour.entry((row.color.is_none(), row.color)).or_default().push(old);
        }
        let mut rooms = Vec::new();
        let (mut next, mut height) = (point(0.0, parent.bottom() + BELOW_PARENT), parent.bottom());
        for ((is_left_out, colour), mut olds) in by_colour {
            let (room_width, room_height) =
                size(olds.len(), if is_left_out { LEAST_NAMED } else { LEAST_COLOURED });
            if next.x > 0.0 && next.x + room_width > width {
                next = point(0.0, height + BETWEEN_ROOMS);
            }
            let area = rect(next.x, next.y, room_width, room_height);
            olds.sort_by_key(|old| split.rows[*old].result.map(|(_, new)| new));
            for (place, old) in olds.into_iter().enumerate() {
                seats[old].1 = seat(area, place);
            }
            rooms.push(Room { colour, area });
            (next.x, height) = (area.right() + BETWEEN_ROOMS, height.max(area.bottom()));
        }
        Self { parent, rooms, seats, seat_size: (seat_width, seat_height), height }
    }
}
