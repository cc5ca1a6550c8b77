//! Puts the shapes that `ranklab_view` works out into an SVG.
//!
//! Only what has changed since the last frame is written. Leptos would set every attribute of every shape again,
//! and the browser would then work out all their styles, which takes longer than a frame.

use leptos::prelude::*;
use ranklab_view::geometry::{Point, point};
use ranklab_view::ranks::{Form, Shape};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, SvgGraphicsElement};

use crate::ui::rank_class;

const SVG: &str = "http://www.w3.org/2000/svg";

/// A picture of this width and height, in which each layer is redrawn only when its own shapes change.
pub fn layered(
    class: &'static str,
    label: String,
    extent: Signal<(f64, f64)>,
    layers: Vec<Memo<Vec<Shape>>>,
) -> AnyView {
    let view_box = move || format!("0 0 {} {}", extent.get().0, extent.get().1);
    view! {
        <svg class=class role="img" aria-label=label width=move || extent.get().0 height=move || extent.get().1 viewBox=view_box>
            {layers.into_iter().map(layer).collect_view()}
        </svg>
    }
    .into_any()
}

pub fn layer(shapes: Memo<Vec<Shape>>) -> AnyView {
    let group = NodeRef::<leptos::svg::G>::new();
    // The effect's value is what is on show.
    Effect::new(move |shown: Option<Vec<(Shape, Element)>>| {
        let (mut shown, shapes) = (shown.unwrap_or_default(), shapes.read());
        let Some(group) = group.get() else { return shown };
        if shown.is_empty() {
            // Leptos hands a picture that takes another's place the same element, with all that is in it.
            group.set_text_content(None);
        }
        shown.drain(shapes.len().min(shown.len())..).for_each(|(_, element)| element.remove());
        for (index, shape) in shapes.iter().enumerate() {
            match shown.get_mut(index) {
                Some((old, _)) if old == shape => {}
                Some((old, element)) if tag(old) == tag(shape) => {
                    write(element, Some(&*old), shape);
                    old.clone_from(shape);
                }
                Some(slot) => {
                    let (_, replaced) = std::mem::replace(slot, create(shape));
                    _ = replaced.replace_with_with_node_1(&slot.1);
                }
                None => {
                    shown.push(create(shape));
                    _ = group.append_child(&shown[index].1);
                }
            }
        }
        shown
    });
    view! { <g node_ref=group /> }.into_any()
}

pub fn fixed_layer(shapes: Vec<Shape>) -> AnyView {
    layer(Memo::new(move |_| shapes.clone()))
}

/// Drawn slanting, since a rotated pattern is slow to paint.
pub fn waiting_hatch(id: &'static str) -> AnyView {
    view! {
        <pattern id=id width="8" height="8" patternUnits="userSpaceOnUse">
            <rect width="8" height="8" fill="var(--waiting)" />
            <path d="M-2 2 2-2M0 8 8 0M6 10l4-4" stroke="var(--waiting-hatch)" stroke-width="1.6" />
        </pattern>
    }
    .into_any()
}

/// Where the pointer is, in the units of the picture that it is over.
pub fn pointed_at(event: &MouseEvent) -> Option<Point> {
    let to_picture =
        event.target()?.dyn_into::<SvgGraphicsElement>().ok()?.get_screen_ctm()?.inverse().ok()?;
    let along = |pixels: i32, scale: f32, shift: f32| f64::from(pixels) * f64::from(scale) + f64::from(shift);
    Some(point(
        along(event.client_x(), to_picture.a(), to_picture.e()),
        along(event.client_y(), to_picture.d(), to_picture.f()),
    ))
}

fn tag(shape: &Shape) -> &'static str {
    match shape.form {
        Form::Box { .. } => "rect",
        Form::Text { .. } => "text",
        Form::Path(_) => "path",
    }
}

fn create(shape: &Shape) -> (Shape, Element) {
    let element = document().create_element_ns(Some(SVG), tag(shape)).expect("these are SVG's own names");
    write(&element, None, shape);
    (shape.clone(), element)
}

/// `old` is what the element shows now.
fn write(element: &Element, old: Option<&Shape>, shape: &Shape) {
    let set = |name: &str, value: &str| _ = element.set_attribute(name, value);
    let look = |shape: &Shape| (shape.class, shape.modifier, shape.rank.map_or("", rank_class));
    if old.map(look) != Some(look(shape)) {
        let (class, modifier, rank) = look(shape);
        set("class", &format!("{class} {modifier} {rank}"));
    }
    match shape.message {
        message if message == old.and_then(|old| old.message) => {}
        Some(message) => set("data-message", &message.to_string()),
        None => _ = element.remove_attribute("data-message"),
    }
    let set_numbers =
        |numbers: &[(&str, f64)]| numbers.iter().for_each(|(name, value)| set(name, &value.to_string()));
    match &shape.form {
        form if old.is_some_and(|old| old.form == *form) => {}
        Form::Box { area, radius } => {
            set_numbers(&[
                ("x", area.x),
                ("y", area.y),
                ("width", area.width),
                ("height", area.height),
                ("rx", *radius),
            ]);
        }
        Form::Text { at, text } => {
            set_numbers(&[("x", at.x), ("y", at.y)]);
            element.set_text_content(Some(text));
        }
        Form::Path(path) => set("d", path),
    }
}
