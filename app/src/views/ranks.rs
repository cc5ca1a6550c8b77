//! The Ranks view: puts the shapes that `ranklab_view::ranks` works out into an SVG.

use leptos::prelude::*;
use ranklab_view::ranks::{self, Form, Layout, Shape};

use super::Stage;
use crate::t;
use crate::ui::{rank_class, use_size};
use crate::words::with_catalogue;

/// Fills its parent, which needs a height.
#[component]
pub fn RanksView(stage: Stage) -> impl IntoView {
    let frame = NodeRef::new();
    let size = use_size(frame);
    let layout = Memo::new(move |_| Layout::new(stage.rank_count(), size.get().0, size.get().1));
    let layer = move |draw: Draw, time: fn(Stage) -> u64| {
        let shapes = Memo::new(move |_| match stage.recording().filter(|_| size.get().0 > 0.0) {
            Some(recording) => {
                with_catalogue(|catalogue| draw(&recording, &layout.get(), time(stage), catalogue))
            }
            None => Vec::new(),
        });
        move || shapes.get().into_iter().map(element).collect_view()
    };
    let view_box = move || format!("0 0 {} {}", layout.get().frame.width, layout.get().frame.height);
    view! {
        <div class="ranks" class:grid=move || layout.get().is_grid node_ref=frame>
            <svg viewBox=view_box role="img" aria-label=t!("app-ranks-picture")>
                <pattern id="waiting-hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
                    <rect width="6" height="6" fill="var(--waiting)" />
                    <rect width="1.6" height="6" fill="var(--waiting-hatch)" />
                </pattern>
                <g>{layer(ranks::ranks, Stage::ranks_time)}</g>
                <g>{layer(ranks::traffic, |stage| stage.cursor.time())}</g>
            </svg>
        </div>
    }
}

type Draw = fn(&ranklab_view::Recording, &Layout, u64, &ranklab_catalogue::Catalogue) -> Vec<Shape>;

pub(super) fn element(shape: Shape) -> AnyView {
    let class = format!("{} {} {}", shape.class, shape.modifier, shape.rank.map_or("", rank_class));
    match shape.form {
        Form::Box { area, radius } => {
            view! { <rect class=class x=area.x y=area.y width=area.width height=area.height rx=radius /> }
                .into_any()
        }
        Form::Text { at, text } => view! { <text class=class x=at.x y=at.y>{text}</text> }.into_any(),
        Form::Path(path) => view! { <path class=class d=path /> }.into_any(),
    }
}
