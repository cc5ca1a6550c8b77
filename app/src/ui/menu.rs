//! A button that opens a panel under it. Escape, or a press anywhere else, closes it.

use leptos::ev;
use leptos::html::{Button, Div};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

#[component]
pub fn Menu(
    /// What the button shows.
    face: AnyView,
    /// Its name, if its face has no words.
    #[prop(optional)]
    label: Option<String>,
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let (menu, button) = (NodeRef::<Div>::new(), NodeRef::<Button>::new());
    let close_if_outside = move |target: Option<web_sys::EventTarget>| {
        let target = target.and_then(|target| target.dyn_into::<web_sys::Node>().ok());
        if open.get_untracked() && menu.get_untracked().is_some_and(|menu| !menu.contains(target.as_ref())) {
            open.set(false);
        }
    };
    let listeners = [
        window_event_listener(ev::click, move |event| close_if_outside(event.target())),
        window_event_listener(ev::focusin, move |event| close_if_outside(event.target())),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let escape = move |event: ev::KeyboardEvent| {
        if let Some(button) = button.get_untracked().filter(|_| event.key() == "Escape") {
            _ = button.focus();
            open.set(false);
        }
    };
    let title = label.clone();
    view! {
        <div class="menu" node_ref=menu on:keydown=escape>
            <button
                class="button quiet"
                node_ref=button
                aria-label=label
                title=title
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.set(!open.get())
            >
                {face}
            </button>
            {move || open.get().then(|| view! { <div class="menu-body scrolls">{children()}</div> })}
        </div>
    }
}
