//! Which page the address names. Routes live in the hash, so any static host serves them.

use leptos::ev;
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Playground,
    Course(Option<String>),
    Labs(Option<String>),
    Reference(Option<String>),
    NotFound,
}

impl Route {
    fn current() -> Self {
        let hash = location().hash().unwrap_or_default();
        let parts: Vec<&str> =
            hash.trim_start_matches('#').split('/').filter(|part| !part.is_empty()).collect();
        match parts[..] {
            [] => Self::Home,
            ["playground"] => Self::Playground,
            ["course"] => Self::Course(None),
            ["course", name] => Self::Course(Some(name.into())),
            ["labs"] => Self::Labs(None),
            ["labs", name] => Self::Labs(Some(name.into())),
            ["reference"] => Self::Reference(None),
            ["reference", name] => Self::Reference(Some(name.into())),
            _ => Self::NotFound,
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home | Self::NotFound => "#/".into(),
            Self::Playground => "#/playground".into(),
            Self::Course(None) => "#/course".into(),
            Self::Course(Some(name)) => format!("#/course/{name}"),
            Self::Labs(None) => "#/labs".into(),
            Self::Labs(Some(name)) => format!("#/labs/{name}"),
            Self::Reference(None) => "#/reference".into(),
            Self::Reference(Some(name)) => format!("#/reference/{name}"),
        }
    }

    pub fn go(&self) {
        _ = location().set_hash(&self.href());
    }
}

pub(crate) fn use_route() -> Memo<Route> {
    let changed = Trigger::new();
    let listener = window_event_listener(ev::hashchange, move |_| changed.notify());
    on_cleanup(move || listener.remove());
    Memo::new(move |_| {
        changed.track();
        Route::current()
    })
}
