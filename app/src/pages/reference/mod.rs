//! The MPI reference: a search field and topics, beside a list or one article.

mod article;

use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_trace::{Value, text};
use ranklab_view::reference::{Article, TOPICS, search, topic_title};

use crate::route::Route;
use crate::ui::{bring_forward, say, sentence};
use crate::words::with_catalogue;
use crate::{engine, set_title, t};
use article::article;

#[component]
pub fn Reference(name: Memo<Option<String>>) -> impl IntoView {
    let articles = RwSignal::new(None::<Result<Vec<Article>, engine::Crashed>>);
    spawn_local(async move {
        articles.try_set(Some(load().await));
    });
    let query = RwSignal::new(String::new());
    // The query filters the list. It is kept while an article is open, so that Back returns to its matches.
    let filter =
        Memo::new(move |_| if name.get().is_some() { String::new() } else { query.get().trim().to_owned() });
    let show_list = move || {
        if name.get_untracked().is_some() {
            Route::Reference(None).go();
        }
    };
    let typed = move |event| {
        query.set(event_target_value(&event));
        show_list();
    };
    let open_best = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if let Some(Ok(articles)) = &*articles.read_untracked()
            && let Some(best) = search(articles, &query.get_untracked()).first()
        {
            route(best).go();
        }
    };

    let wanted_topic = RwSignal::new(None::<&str>);
    let topic_button = move |topic| {
        let go = move |_| {
            query.set(String::new());
            wanted_topic.set(Some(topic));
            show_list();
        };
        view! { <li><button on:click=go>{say(&topic_title(topic))}</button></li> }
    };
    Effect::new(move || {
        if let (Some(topic), None, true) = (wanted_topic.get(), name.get(), articles.read().is_some()) {
            wanted_topic.set(None);
            request_animation_frame(move || _ = document().get_element_by_id(topic).map(bring_forward));
        }
    });

    let content = move || match &*articles.read() {
        None => view! { <p class="loading" role="status">{t!("course-loading")}</p> }.into_any(),
        Some(Err(_)) => view! { <p role="alert">{t!("reference-failed")}</p> }.into_any(),
        Some(Ok(articles)) => page(articles, name.get(), &filter.get()),
    };
    view! {
        <div class="book reference">
            <nav class="book-contents" aria-label=t!("reference-topics")>
                <form role="search" on:submit=open_best>
                    <input
                        class="field"
                        type="search"
                        spellcheck="false"
                        autocapitalize="off"
                        aria-label=t!("reference-search")
                        placeholder=t!("reference-search")
                        prop:value=query
                        on:input=typed
                    />
                </form>
                <h2>{t!("reference-topics")}</h2>
                <ul>{TOPICS.map(topic_button)}</ul>
            </nav>
            <article class="prose">{content}</article>
        </div>
    }
}

async fn load() -> Result<Vec<Article>, engine::Crashed> {
    let ranklab_protocol::Reference { functions, constants } = engine::reference().await?;
    Ok(with_catalogue(|catalogue| {
        let functions = functions.iter().map(|entry| Article::of_function(entry, catalogue));
        functions.chain(constants.iter().map(|entry| Article::of_constant(entry, catalogue))).collect()
    }))
}

fn route(article: &Article) -> Route {
    Route::Reference(Some(article.name.clone()))
}

fn page(articles: &[Article], name: Option<String>, query: &str) -> AnyView {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    set_title(Some(name.as_deref().unwrap_or(&t!("app-reference"))));
    match name {
        Some(name) => match articles.iter().find(|article| article.name == name) {
            Some(found) => article(found, articles),
            None => view! {
                <h1>{say(&text!("reference-unknown", name = Value::code(&name)))}</h1>
                <p>{t!("reference-unknown-detail")}</p>
                {list(search(articles, &name))}
            }
            .into_any(),
        },
        None if query.is_empty() => view! {
            <h1>{t!("reference-title")}</h1>
            <p>{t!("reference-lead")}</p>
            {TOPICS.map(|name| topic(articles, name))}
        }
        .into_any(),
        None => {
            let found = search(articles, query);
            view! {
                <h1>{t!("reference-title")}</h1>
                <p role="status">{t!("reference-matches", count = found.len())}</p>
                {list(found)}
            }
            .into_any()
        }
    }
}

fn topic(articles: &[Article], topic: &'static str) -> AnyView {
    let (constants, functions): (Vec<_>, Vec<_>) =
        articles.iter().filter(|article| article.topic == topic).partition(|article| article.is_constant());
    view! {
        <h2 id=topic>{say(&topic_title(topic))}</h2>
        {list(functions)}
        {(!constants.is_empty()).then(|| view! { <h3>{t!("reference-constants")}</h3> {names(constants)} })}
    }
    .into_any()
}

fn link(article: &Article) -> AnyView {
    view! { <a href=route(article).href()><code>{article.name.clone()}</code></a> }.into_any()
}

fn list(articles: Vec<&Article>) -> AnyView {
    let entry =
        |article: &Article| view! { <dt>{link(article)}</dt> <dd>{sentence(article.summary.clone())}</dd> };
    (!articles.is_empty())
        .then(|| view! { <dl class="reference-list">{articles.into_iter().map(entry).collect_view()}</dl> })
        .into_any()
}

fn names(articles: Vec<&Article>) -> AnyView {
    let entry = |article: &Article| view! { <li title=article.summary.without_marks()>{link(article)}</li> };
    view! { <ul class="reference-names">{articles.into_iter().map(entry).collect_view()}</ul> }.into_any()
}
