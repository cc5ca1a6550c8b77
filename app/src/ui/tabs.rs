//! A bar of tabs over one panel. To add a view to a pane, add a [`Tab`] to its list.

use std::sync::Arc;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[derive(Clone)]
pub struct Tab {
    /// Unique on the page.
    id: &'static str,
    /// With none, the tab is not offered.
    label: Signal<Option<String>>,
    content: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

impl Tab {
    /// Its content exists only while it is selected.
    pub fn new(
        id: &'static str,
        label: impl Fn() -> Option<String> + Send + Sync + 'static,
        content: impl Fn() -> AnyView + Send + Sync + 'static,
    ) -> Self {
        Self { id, label: Signal::derive(label), content: Arc::new(content) }
    }
}

/// A lone tab is a plain heading.
#[component]
pub fn Tabs(tabs: Vec<Tab>, selected: RwSignal<&'static str>) -> impl IntoView {
    let is_lone = tabs.len() == 1;
    let tabs = StoredValue::new(tabs);
    let offered = move || tabs.get_value().into_iter().filter(|tab| tab.label.get().is_some());
    let current = Memo::new(move |_| {
        offered().find(|tab| tab.id == selected.get()).or(offered().next()).map_or("", |tab| tab.id)
    });
    let arrow_keys = move |event: KeyboardEvent| {
        let ids: Vec<&str> = offered().map(|tab| tab.id).collect();
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => ids.len() - 1,
            _ => return,
        };
        let next = ids[(ids.iter().position(|&id| id == current.get()).unwrap_or(0) + step) % ids.len()];
        event.prevent_default();
        selected.set(next);
        if let Some(button) = document().get_element_by_id(&format!("tab-{next}")) {
            _ = button.unchecked_into::<HtmlElement>().focus();
        }
    };
    let button = move |Tab { id, label, .. }| {
        view! {
            <button
                role="tab"
                id=format!("tab-{id}")
                hidden=move || label.get().is_none()
                aria-selected=move || (current.get() == id).to_string()
                tabindex=move || if current.get() == id { 0 } else { -1 }
                on:click=move |_| selected.set(id)
            >
                {label}
            </button>
        }
    };
    let heading = if is_lone {
        view! { <h2>{tabs.read_value()[0].label}</h2> }.into_any()
    } else {
        let buttons = tabs.get_value().into_iter().map(button).collect_view();
        view! { <div class="tabs" role="tablist" on:keydown=arrow_keys>{buttons}</div> }.into_any()
    };
    let content = move || {
        let tab = tabs.get_value().into_iter().find(|tab| tab.id == current.get())?;
        Some(untrack(|| (tab.content)()))
    };
    view! {
        <div class="bar">{heading}</div>
        <div
            class="tab-panel"
            role=(!is_lone).then_some("tabpanel")
            aria-labelledby=move || (!is_lone).then(|| format!("tab-{}", current.get()))
        >
            {content}
        </div>
    }
}
