//! The course's front page: every lesson, chapter by chapter.

use leptos::prelude::*;
use ranklab_lessons::{Outline, chapters};

use super::{href, prose};
use crate::ui::{Icon, icon};
use crate::{set_title, t};

pub fn overview(course: &[Outline]) -> AnyView {
    set_title(Some(&t!("app-course")));
    let chapter = |(title, lessons): (&str, &[Outline])| {
        view! { <h2>{title.to_owned()}</h2> <ul>{lessons.iter().map(card).collect_view()}</ul> }
    };
    view! {
        <div class="overview prose">
            <h1>{t!("course-title")}</h1>
            <p>{t!("course-lead")}</p>
            {chapters(course).map(chapter).collect_view()}
        </div>
    }
    .into_any()
}

fn card(lesson: &Outline) -> AnyView {
    view! {
        <li class="panel">
            <h3><a href=href(lesson)>{lesson.title.clone()}</a></h3>
            <p>{prose::inlines(lesson.summary.clone())}</p>
            <p class="overview-more">
                <span>{t!("course-minutes", count = lesson.minutes)}</span>
                <span aria-hidden="true">{t!("course-begin")} {icon(Icon::Arrow)}</span>
            </p>
        </li>
    }
    .into_any()
}
