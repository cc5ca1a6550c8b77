//! The course: an overview, and each lesson beside the list of all. Content is fetched when it is opened.

mod content;
mod figure;
mod overview;
mod prediction;
mod prose;

use leptos::prelude::*;
use ranklab_lessons::{INDEX_FILE, Lesson, Outline, chapters, lesson_file};
use ranklab_trace::{Value, text};

use crate::route::Route;
use crate::ui::say;
use crate::{set_title, t};
use content::fetched;
use overview::overview;

#[component]
pub fn Course(name: Memo<Option<String>>) -> impl IntoView {
    let page = move |course: Vec<Outline>| {
        move || {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            let name = name.get();
            untrack(|| name.map_or_else(|| overview(&course), |name| lesson_page(&course, &name)))
        }
    };
    fetched(INDEX_FILE.into(), move |course| page(course).into_any())
}

fn href(lesson: &Outline) -> String {
    Route::Course(Some(lesson.name.clone())).href()
}

fn lesson_page(course: &[Outline], name: &str) -> AnyView {
    let Some(place) = course.iter().position(|lesson| lesson.name == name) else {
        return view! {
            <div class="not-found">
                <h1>{say(&text!("course-no-such-lesson", name = Value::code(name)))}</h1>
                <a href=Route::Course(None).href()>{t!("course-overview")}</a>
            </div>
        }
        .into_any();
    };
    set_title(Some(&course[place].title));
    let (before, after) = (course[..place].last().cloned(), course.get(place + 1).cloned());
    let body = fetched(lesson_file(name), move |lesson: Lesson| {
        view! { {prose::blocks(lesson.blocks)} {onward(before.as_ref(), after.as_ref())} }.into_any()
    });
    view! {
        <div class="book">
            {figure::hatching()}
            {sidebar(course, name)}
            <article class="lesson prose">
                <h1>{course[place].title.clone()}</h1>
                {body}
            </article>
        </div>
    }
    .into_any()
}

fn sidebar(course: &[Outline], open: &str) -> AnyView {
    let entry = |lesson: &Outline| {
        let is_open = lesson.name == open;
        let sections = lesson.sections.iter().enumerate().map(|(index, title)| {
            view! { <li><button on:click=move |_| show_section(index)>{title.clone()}</button></li> }
        });
        view! {
            <li>
                <a href=href(lesson) aria-current=is_open.then_some("page")>{lesson.title.clone()}</a>
                {is_open.then(|| view! { <ul class="book-sections">{sections.collect_view()}</ul> })}
            </li>
        }
    };
    let chapter = |(title, lessons): (&str, &[Outline])| {
        view! { <h2>{title.to_owned()}</h2> <ul>{lessons.iter().map(entry).collect_view()}</ul> }
    };
    view! {
        <nav class="book-contents" aria-label=t!("course-lessons")>
            <a class="book-up" href=Route::Course(None).href()>{t!("course-overview")}</a>
            {chapters(course).map(chapter).collect_view()}
        </nav>
    }
    .into_any()
}

/// The address's hash names the page, so a section is reached by scrolling and not by a link.
fn show_section(index: usize) {
    if let Ok(Some(heading)) = document().query_selector(&format!(".lesson > h2:nth-of-type({})", index + 1))
    {
        crate::ui::bring_forward(heading);
    }
}

fn onward(before: Option<&Outline>, after: Option<&Outline>) -> AnyView {
    let title = |lesson: &Outline| Value::plain(&lesson.title);
    let back = match before {
        Some(lesson) => (href(lesson), t!("course-previous", title = title(lesson))),
        None => (Route::Course(None).href(), t!("course-overview")),
    };
    let next = match after {
        Some(lesson) => (href(lesson), t!("course-next", title = title(lesson))),
        None => (Route::Playground.href(), t!("course-try-it")),
    };
    view! {
        <footer class="lesson-onward">
            <a class="button" href=back.0>{back.1}</a>
            <a class="button primary" href=next.0>{next.1}</a>
        </footer>
    }
    .into_any()
}
