//! What the program is given: arguments, `-D` values, standard input and files.

use leptos::prelude::*;
use ranklab_catalogue::format_size;
use ranklab_trace::{Value, text};
use ranklab_view::draft::Draft;

use super::Session;
use super::desk::Desk;
use super::opening::FILE_INPUT;
use crate::t;
use crate::ui::{Icon, icon, icon_button};

#[component]
pub fn Input(session: Session) -> impl IntoView {
    let desk = session.desk;
    let files = Memo::new(move |_| {
        desk.with(|draft| {
            draft.files.iter().map(|file| (file.name.clone(), file.bytes.len() as u64)).collect::<Vec<_>>()
        })
    });
    let file = move |(index, (name, size)): (usize, (String, u64))| {
        let removed = text!("app-file-closed", name = Value::code(&name));
        let remove =
            move || desk.edit_with_way_back(removed.clone(), |draft| drop(draft.files.remove(index)));
        view! {
            <span class="input-file">
                {t!("app-file-and-size", name = Value::plain(&name), size = Value::plain(format_size(size)))}
                {icon_button("button quiet small", Icon::Close, t!("app-file-close", name = Value::plain(&name)), remove)}
            </span>
        }
    };
    let choose_files = move |_| {
        if let Some(input) = document().get_element_by_id(FILE_INPUT) {
            wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(input).click();
        }
    };
    let stdin = Memo::new(move |_| desk.with(|draft| draft.stdin.clone()));
    view! {
        <div class="input scrolls">
            {line(desk, t!("app-arguments"), t!("app-arguments-hint"), |draft| &draft.arguments, |draft| &mut draft.arguments)}
            {line(desk, t!("app-defines"), t!("app-defines-hint"), |draft| &draft.defines, |draft| &mut draft.defines)}
            <label>
                <span>{t!("app-stdin")}</span>
                <textarea
                    class="field"
                    rows="2"
                    spellcheck="false"
                    placeholder=t!("app-stdin-hint")
                    prop:value=stdin
                    on:input=move |event| desk.edit(|draft| draft.stdin = event_target_value(&event))
                />
            </label>
            <span>{t!("app-input-files")}</span>
            <div class="input-files">
                {move || files.get().into_iter().enumerate().map(file).collect_view()}
                <button class="button small" on:click=choose_files>{icon(Icon::Plus)}{t!("app-input-files-add")}</button>
            </div>
        </div>
    }
}

fn line(
    desk: Desk,
    label: String,
    hint: String,
    get: fn(&Draft) -> &String,
    set: fn(&mut Draft) -> &mut String,
) -> AnyView {
    let value = Memo::new(move |_| desk.with(|draft| get(draft).clone()));
    view! {
        <label>
            <span>{label}</span>
            <input
                class="field"
                spellcheck="false"
                autocapitalize="off"
                placeholder=hint
                prop:value=value
                on:input=move |event| desk.edit(|draft| *set(draft) = event_target_value(&event))
            />
        </label>
    }
    .into_any()
}
