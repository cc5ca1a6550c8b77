//! The labs on all-to-all exchange: on a torus, with its planner, and on a tree of switches.

mod follow;
mod planner;
mod results;
mod scene;
pub mod torus;
pub mod tree;

use leptos::prelude::*;
use ranklab_trace::{Text, Value};
use ranklab_view::exchange::nearest_shapes;

use super::fields::{bound, choice_field, list_field};
use crate::t;
use crate::ui::{modes, say};
use crate::words::string;

/// The picture under its `bar` of controls, and the other panels beside it.
fn layout(bar: AnyView, picture: AnyView, panels: Vec<AnyView>) -> AnyView {
    view! {
        <div class="lab exchange">
            <div class="panel exchange-main"><div class="exchange-controls">{bar}</div> {picture}</div>
            <div class="exchange-side">{panels}</div>
        </div>
    }
    .into_any()
}

/// The four side panels. With a `first`, they take turns.
fn side_panels(first: Option<usize>, panels: [AnyView; 4]) -> AnyView {
    let Some(shown) = first.map(RwSignal::new) else { return panels.into_any() };
    let names =
        [t!("exchange-costs"), t!("exchange-panel-chart"), t!("exchange-follow"), t!("exchange-panel-proof")];
    let turn =
        |(index, panel): (usize, AnyView)| view! { <div hidden=move || shown.get() != index>{panel}</div> };
    // The first panel has it too.
    let notice =
        view! { <p class="exchange-notice" hidden=move || shown.get() == 0>{t!("net-reconstruction")}</p> };
    (modes(names, shown), panels.into_iter().enumerate().map(turn).collect_view(), notice).into_any()
}

fn panel(title: String, content: AnyView) -> AnyView {
    view! {
        <section class="panel">
            <div class="bar"><h2>{title}</h2></div>
            <div class="exchange-body">{content}</div>
        </section>
    }
    .into_any()
}

/// The last shape that could be read, so that the picture stays while another is being typed, and what is
/// wrong with the one in the field.
fn use_shape<T: Clone + PartialEq + Send + Sync + 'static>(
    typed: RwSignal<String>,
    first: T,
    parse: fn(&str) -> Result<T, Text>,
) -> (Memo<T>, Signal<Option<Text>>) {
    let shape = Memo::new(move |last: Option<&T>| {
        parse(&typed.read()).unwrap_or_else(|_| last.unwrap_or(&first).clone())
    });
    (shape, Signal::derive(move || parse(&typed.read()).err()))
}

/// A list of examples, and a field in which any shape can be typed.
fn shape_fields(label: String, examples: Vec<(Text, &'static str)>, typed: RwSignal<String>) -> AnyView {
    let (mut titles, shapes): (Vec<_>, Vec<_>) =
        examples.into_iter().map(|(title, shape)| (string(&title), shape)).unzip();
    titles.push(t!("exchange-other-shape"));
    let known = shapes.clone();
    let chosen = bound(
        move || known.iter().position(|shape| *shape == typed.read().trim()).unwrap_or(known.len()),
        move |index: usize| _ = shapes.get(index).map(|shape| typed.set((*shape).into())),
    );
    let text = bound(move || typed.get(), move |text| typed.set(text));
    (choice_field(label, titles, chosen), list_field(t!("exchange-shape"), Signal::default(), text))
        .into_any()
}

fn complaint(problem: Signal<Option<Text>>) -> AnyView {
    view! { <p class="lab-refusal" role="status">{move || problem.get().map(|why| say(&why))}</p> }.into_any()
}

/// In place of the picture: why there is none, and the nearest shapes that have one.
fn no_picture(why: &Text, typed: RwSignal<String>) -> AnyView {
    let offer = |shape: String| {
        let words = t!("exchange-try-shape", shape = Value::plain(&shape));
        view! { <button class="button" on:click=move |_| typed.set(shape.clone())>{words}</button> }
    };
    view! {
        <div class="exchange-absent" role="status">
            <p>{say(why)}</p>
            <div class="lab-presets">{nearest_shapes(why).into_iter().map(offer).collect_view()}</div>
        </div>
    }
    .into_any()
}
