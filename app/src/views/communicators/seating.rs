//! The ranks moving from the parent into their new communicators. The table says the same in words.

use leptos::prelude::*;
use ranklab_trace::Value;
use ranklab_view::communicators::{Room, Seating};
use ranklab_view::geometry::{Point, Rect};

use super::{Shown, read};
use crate::t;
use crate::ui::{chip, use_size};

pub fn seating(shown: Memo<Option<Shown>>, is_done: Memo<bool>) -> AnyView {
    let frame = NodeRef::new();
    let size = use_size(frame);
    let seating = Memo::new(move |_| match size.get().0 {
        0.0 => Seating::default(),
        width => read(shown, |shown| Seating::new(&shown.split, width)),
    });
    let count = Memo::new(move |_| seating.read().seats.len());
    let room = |Room { colour, area }| {
        let title = match colour {
            Some(colour) => t!("comms-room", colour = Value::plain(colour)).into_any(),
            None => view! { <code>"MPI_COMM_NULL"</code> }.into_any(),
        };
        view! { <div class="comms-room new" class:nowhere=colour.is_none() style=placed(area)>{title}</div> }
    };
    // A rank's element lives on when the split changes, so that it glides to its new seat.
    let rank = move |old: usize| {
        let row = move || read(shown, |shown| shown.split.rows.get(old).copied());
        let seats = move || seating.read().seats.get(old).copied().unwrap_or_default();
        let badge = move || row().map(|row| chip(row.world_rank));
        let new = move || row().and_then(|row| row.result).filter(|_| is_done.get()).map(|(_, new)| new);
        view! {
            <div class="comms-seat left" style=move || seated(seats().0)>{badge} <span>{old}</span></div>
            <div class="comms-seat" style=move || seated(if is_done.get() { seats().1 } else { seats().0 })>
                {badge} <span>{new}</span>
            </div>
        }
    };
    view! {
        <div
            class="comms-seating"
            class:done=is_done
            aria-hidden="true"
            node_ref=frame
            style=move || format!("height: {}px; --seat: {}px", seating.read().height, seating.read().seat_size.0)
        >
            <div class="comms-room" style=move || placed(seating.read().parent)>
                <code>{move || read(shown, |shown| shown.parent.clone())}</code>
            </div>
            <div class="comms-legend" style=move || format!("top: {}px", seating.read().parent.bottom())>{t!("comms-legend")}</div>
            {move || seating.get().rooms.into_iter().map(room).collect_view()}
            {move || (0..count.get()).map(rank).collect_view()}
        </div>
    }
    .into_any()
}

fn placed(Rect { x, y, width, height }: Rect) -> String {
    format!("left: {x}px; top: {y}px; width: {width}px; height: {height}px")
}

fn seated(Point { x, y }: Point) -> String {
    format!("translate: {x}px {y}px")
}
