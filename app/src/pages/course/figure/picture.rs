//! One compared run as SVG. What lies after the cursor is veiled.

use leptos::html::Div;
use leptos::prelude::*;
use ranklab_trace::Value;
use ranklab_view::comparison::{Drawing, Label, Tone};
use ranklab_view::geometry::{Point, Rect};
use ranklab_view::moment::State;

use super::comparison::{ShownSignal, read};
use crate::t;
use crate::ui::{rank_class, use_size};
use crate::views::{Cursor, fixed_layer, waiting_hatch};
use crate::words::with_catalogue;

/// Put once on a page that has pictures.
pub fn hatching() -> AnyView {
    view! { <svg class="visually-hidden" aria-hidden="true">{waiting_hatch("compared-hatch")}</svg> }
        .into_any()
}

pub fn picture(shown: ShownSignal, row: usize, cursor: Cursor, name: &str) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let size = use_size(frame);
    let width = Memo::new(move |_| size.get().0);
    let drawing = Memo::new(move |_| {
        let width = Some(width.get()).filter(|width| *width > 0.0)?;
        read(shown, |shown| with_catalogue(|words| Drawing::new(&shown.runs[row], &shown.axis, width, words)))
    });
    let x_at = move |share: f64| {
        drawing.with(|drawing| drawing.as_ref()?.lanes.first().map(|lane| lane.x + share * lane.width))
    };
    let veil = move || {
        let time = cursor.time();
        let share = read(shown, |shown| (time < shown.axis.end()).then(|| shown.axis.share(time)))??;
        Some(format!("display: block; left: {:.1}px", x_at(share)?))
    };
    let label = t!("course-picture", name = Value::plain(name));
    let svg = move || drawing.get().map(|drawing| draw(&drawing, label.clone()));
    view! { <div class="compared-picture" node_ref=frame>{svg} <div class="compared-veil" style=veil></div></div> }.into_any()
}

fn draw(drawing: &Drawing, name: String) -> AnyView {
    let lane = |(rank, lane): (u32, &Rect)| {
        let y = lane.centre().y;
        view! {
            <g class=format!("lane {}", rank_class(rank))>
                <path d=format!("M{} {y}H{}", lane.x, lane.right()) />
                <circle cx="10" cy=y r="9.5" />
                <text x="10" y=y>{rank}</text>
            </g>
        }
    };
    let mark = |class: &'static str, at: &Point, shape: &str| {
        view! { <path class=class d=format!("M{:.1} {:.1}{shape}", at.x, at.y) /> }
    };
    view! {
        <svg width=drawing.width height=drawing.height role="img" aria-label=name>
            {(0..).zip(&drawing.lanes).map(lane).collect_view()}
            {fixed_layer(drawing.bar_paths())}
            {drawing.folds.iter().map(zigzag).collect_view()}
            {fixed_layer(drawing.arrow_paths())}
            {drawing.returns.map(|at| mark("returns", &at, "m0-4 4-8h-8z"))}
            {drawing.failures.iter().map(|at| mark("failure", at, "m-9.5 0a9.5 9.5 0 1 0 0-.01zm6-3.5 7 7m0-7-7 7")).collect_view()}
            {drawing.labels.iter().map(label).collect_view()}
        </svg>
    }
    .into_any()
}

fn label(Label { area, text, tone }: &Label) -> AnyView {
    let class = match tone {
        Tone::On(activity) => format!("on-{}", State::from(*activity).name()),
        Tone::Rank(rank) => format!("of-rank {}", rank_class(*rank)),
        Tone::Strong => "strong".into(),
    };
    view! { <text class=class x=area.x y=area.centre().y>{text.clone()}</text> }.into_any()
}

/// The usual sign for a break in an axis.
fn zigzag(area: &Rect) -> AnyView {
    let path = format!("M{:.1} {}{}", area.centre().x - 2.0, area.y - 1.0, "l4 6-4 6".repeat(2));
    view! { <path class="fold-edge" d=path.clone() /> <path class="fold" d=path /> }.into_any()
}
