//! The pieces that both views are made of.

use leptos::prelude::*;
use ranklab_view::diagram::Table;
use ranklab_view::ranks::Shape;

use crate::t;
use crate::views::ranks::element;
use crate::words::string;

/// Buttons of which one is pressed.
pub fn modes(labels: [String; 3], mode: RwSignal<usize>) -> AnyView {
    let button = |(index, label): (usize, String)| {
        let is_pressed = move || (mode.get() == index).to_string();
        view! { <button aria-pressed=is_pressed on:click=move |_| mode.set(index)>{label}</button> }
    };
    let buttons = labels.into_iter().enumerate().map(button).collect_view();
    view! { <div class="modes" role="group" aria-label=t!("layouts-show-as")>{buttons}</div> }.into_any()
}

/// Each layer is redrawn only when its own shapes change.
pub fn drawing(label: String, height: Signal<f64>, layers: Vec<Memo<Vec<Shape>>>) -> AnyView {
    let layer = |shapes: Memo<Vec<Shape>>| view! { <g>{move || shapes.get().into_iter().map(element).collect_view()}</g> };
    view! {
        <svg class="diagram" role="img" aria-label=label height=height>
            <pattern id="padding-hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
                <rect width="1.3" height="5" fill="var(--line-strong)" />
            </pattern>
            {layers.into_iter().map(layer).collect_view()}
        </svg>
    }
    .into_any()
}

pub fn tables(tables: Vec<Table>) -> AnyView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let first = cells.next();
        view! { <tr><th scope="row">{first}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    let table = |Table { caption, head, rows }| {
        let head = head.iter().map(|label| view! { <th scope="col">{string(label)}</th> }).collect_view();
        view! {
            <table>
                <caption>{string(&caption)}</caption>
                <thead><tr>{head}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    view! { <div class="tables">{tables.into_iter().map(table).collect_view()}</div> }.into_any()
}

pub fn absent(words: String) -> AnyView {
    view! { <p class="absent">{words}</p> }.into_any()
}
