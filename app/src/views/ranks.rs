//! The Ranks view: puts the shapes that `ranklab_view::ranks` works out into an SVG.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use ranklab_trace::Query;
use ranklab_view::ranks::{self, Layout, Shape};

use super::inside::opened_message;
use super::{Answer, Stage, shapes, use_reply};
use crate::t;
use crate::ui::use_size;
use crate::words::with_catalogue;

/// Fills its parent, which needs a height.
#[component]
pub fn RanksView(stage: Stage) -> impl IntoView {
    let frame = NodeRef::new();
    let size = use_size(frame);
    let layout = Memo::new(move |_| Layout::new(stage.rank_count(), size.get().0, size.get().1));
    let inside = use_reply(stage, move || {
        let has_cards = size.get().0 > 0.0 && !layout.get().is_grid;
        has_cards.then(|| Query::Moment {
            time: stage.cursor.time(),
            since: None,
            ranks: 0..stage.rank_count(),
        })
    });
    let layer = move |draw: Draw| {
        let shapes = Memo::new(move |_| match stage.recording().filter(|_| size.get().0 > 0.0) {
            Some(recording) => with_catalogue(|catalogue| draw(&recording, &layout.get(), catalogue)),
            None => Vec::new(),
        });
        shapes::layer(shapes)
    };
    let cards = layer(Box::new(move |recording, layout, catalogue| {
        let answer = inside.get().filter(|_| !inside.is_late());
        ranks::ranks(
            recording,
            layout,
            stage.ranks_time(),
            answer.as_deref().and_then(Answer::snapshot),
            catalogue,
        )
    }));
    let traffic = layer(Box::new(move |recording, layout, catalogue| {
        ranks::traffic(recording, layout, stage.cursor.time(), catalogue)
    }));
    let opened = RwSignal::new(None);
    // On the press, since a parcel in flight is gone by the release.
    let open = move |event: PointerEvent| {
        let target = event_target::<web_sys::Element>(&event);
        let named = target.get_attribute("data-message").and_then(|id| id.parse().ok());
        let nearest = || {
            let recording = stage.recording().filter(|_| target.class_list().contains("grip"))?;
            ranks::message_near(&recording, &layout.get(), stage.cursor.time(), shapes::pointed_at(&event)?)
        };
        opened.set(named.or_else(nearest).inspect(|_| stage.cursor.pause()));
    };
    let view_box = move || format!("0 0 {} {}", layout.get().frame.width, layout.get().frame.height);
    view! {
        <div class="ranks" class:grid=move || layout.get().is_grid node_ref=frame>
            <svg viewBox=view_box role="img" aria-label=t!("app-ranks-picture") on:pointerdown=open>
                {shapes::waiting_hatch("waiting-hatch")}
                {cards}
                {traffic}
            </svg>
            {opened_message(stage, opened)}
        </div>
    }
}

type Draw =
    Box<dyn Fn(&ranklab_view::Recording, &Layout, &ranklab_catalogue::Catalogue) -> Vec<Shape> + Send + Sync>;
