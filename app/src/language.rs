//! The choice of language: the reader's own if they have made one, or else their browser's.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_catalogue::Language;

use crate::ui::{Icon, Menu, icon};
use crate::{storage, t, words};

const KEY: &str = "ranklab.language.v1";
/// On the root element. Without storage, the choice still holds until the page is closed.
const CHOSEN: &str = "data-language";

/// Notified when the words have changed.
#[derive(Clone, Copy)]
struct Switched(Trigger);

pub fn preferred() -> Language {
    let browser = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let chosen = document().document_element().and_then(|root| root.get_attribute(CHOSEN));
    let wishes: Vec<String> = chosen.or_else(|| storage::read(KEY)).into_iter().chain(browser).collect();
    Language::best_for(wishes.iter().map(String::as_str))
}

/// Makes `content` afresh whenever the language changes.
pub fn in_each_language(content: impl Fn() -> AnyView + Copy + Send + 'static) -> impl IntoView {
    let switched = Trigger::new();
    provide_context(Switched(switched));
    move || {
        switched.track();
        untrack(content)
    }
}

pub fn language_menu() -> AnyView {
    let Switched(switched) = expect_context();
    let (open, failed) = (RwSignal::new(false), RwSignal::new(false));
    let choose = move |language: Language| {
        spawn_local(async move {
            if words::load(language).await.is_some() {
                _ = document().document_element().map(|root| root.set_attribute(CHOSEN, language.tag));
                _ = storage::write(KEY, language.tag);
                switched.notify();
            } else {
                failed.try_set(true);
            }
        });
    };
    let option = move |language: Language| {
        let current = (language.tag == words::language()).to_string();
        view! {
            <button class="button quiet" lang=language.tag aria-pressed=current on:click=move |_| choose(language)>
                {language.name}
            </button>
        }
    };
    view! {
        <Menu face=icon(Icon::Language) label=t!("language-menu") open>
            <div class="languages">
                {Language::ALL.map(option)}
                <p>{t!("language-translated")}</p>
                {move || failed.get().then(|| view! { <p role="alert">{t!("language-unreachable")}</p> })}
            </div>
        </Menu>
    }
    .into_any()
}
