//! The site's icons, each one path on a grid of 16.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Arrow,
    Back,
    Check,
    Chevron,
    Close,
    Download,
    First,
    Fit,
    Forward,
    Language,
    Last,
    Minus,
    More,
    Pause,
    Play,
    Plus,
    Theme,
}

/// Decorative: the control around it carries the name.
pub fn icon(icon: Icon) -> AnyView {
    let (class, path) = match icon {
        Icon::Arrow => ("icon", "M3 8h10M9.5 4.5 13 8l-3.5 3.5"),
        Icon::Back => ("icon", "M10 3.5 5.5 8l4.5 4.5"),
        Icon::Check => ("icon", "M3 8.5 6.5 12 13 4.5"),
        Icon::Chevron => ("icon", "M5 6.5l3 3 3-3"),
        Icon::Close => ("icon", "M4.5 4.5l7 7m0-7-7 7"),
        Icon::Download => ("icon", "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10"),
        Icon::First => ("icon solid", "M3.5 3.5v9M12.5 4v8L6.5 8z"),
        Icon::Fit => ("icon", "M2 4v8M14 4v8M4.5 8h7M6 6.5 4.5 8 6 9.5m4-3L11.5 8 10 9.5"),
        Icon::Forward => ("icon", "M6 3.5 10.5 8 6 12.5"),
        Icon::Language => (
            "icon language-face",
            "M1 3.3h8M5 1.3v2M7.4 3.3C6.8 6.4 4.6 9 1.3 10.3M2.9 5.4C3.7 7.3 5.2 8.9 7.2 9.8M8.5 14.7l3.2-7.7 3.2 7.7M9.6 12.3h4.2",
        ),
        Icon::Last => ("icon solid", "M12.5 3.5v9M3.5 4v8l6-4z"),
        Icon::Minus => ("icon", "M4 8h8"),
        Icon::More => {
            ("icon solid", "M3 7.5a.5.5 0 1 0 .01 0M8 7.5a.5.5 0 1 0 .01 0M13 7.5a.5.5 0 1 0 .01 0")
        }
        Icon::Pause => ("icon solid", "M4.5 3.5H6v9H4.5zM10 3.5h1.5v9H10z"),
        Icon::Play => ("icon solid", "M4.5 3.5v9l8-4.5z"),
        Icon::Plus => ("icon", "M4 8h8M8 4v8"),
        Icon::Theme => ("icon", "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M6.7 2.5v11M5.4 3v10M4.1 4v8M3 5.5v5"),
    };
    view! { <svg class=class viewBox="0 0 16 16" aria-hidden="true"><path d=path /></svg> }.into_any()
}

/// A button that shows only an icon; `label` is its name and its tooltip.
pub fn icon_button(class: &'static str, picture: Icon, label: String, act: impl Fn() + 'static) -> AnyView {
    boxed_icon_button(class, picture, label, Box::new(act))
}

/// Not generic, so that the view is compiled once.
fn boxed_icon_button(class: &'static str, picture: Icon, label: String, act: Box<dyn Fn()>) -> AnyView {
    let title = label.clone();
    view! { <button type="button" class=class aria-label=label title=title on:click=move |_| act()>{icon(picture)}</button> }
        .into_any()
}
