//! The page of one function or constant.

use leptos::prelude::*;
use ranklab_catalogue::{Phrase, Piece};
use ranklab_trace::{Direction, Value, text};
use ranklab_view::reference::{Article, Parameter, Subject, topic_title};

use super::{link, names};
use crate::route::Route;
use crate::ui::{say, sentence};
use crate::views::Listing;
use crate::{t, words};

pub fn article(article: &Article, all: &[Article]) -> AnyView {
    // Every other function or constant that a sentence names is a link.
    let linked = |phrase: &Phrase| {
        let piece = |piece: &Piece| {
            let is_named = |other: &&Article| matches!(piece, Piece::Code(code) if *code == other.name);
            let other = all.iter().find(is_named).filter(|other| other.name != article.name);
            other.map_or_else(|| sentence(piece.clone().into()), link)
        };
        phrase.pieces.iter().map(piece).collect_view().into_any()
    };
    let paragraph = |phrase: &Phrase| view! { <p>{linked(phrase)}</p> }.into_any();
    let (definition, parameters) = match &article.subject {
        Subject::Function { prototype, parameters, successor } => {
            let retired =
                successor.as_ref().map(|name| text!("reference-successor", successor = Value::code(name)));
            let definition = view! {
                <div class="excerpt panel"><Listing code=format!("{prototype};") /></div>
                {retired.map(|text| paragraph(&words::phrase(&text)))}
            };
            (definition.into_any(), parameters.as_slice())
        }
        Subject::Constant { value } => {
            (paragraph(&words::phrase(&text!("reference-value", value = Value::code(value)))), &[][..])
        }
    };
    let parameter = |Parameter { name, direction, meaning }: &Parameter| {
        view! {
            <dt><code>{name.clone()}</code> <small>{direction_word(*direction)}</small></dt>
            <dd>{linked(meaning)}</dd>
        }
    };
    let parameters = (!parameters.is_empty()).then(|| {
        view! {
            <h2>{t!("reference-parameters")}</h2>
            <dl class="reference-list parameters">{parameters.iter().map(parameter).collect_view()}</dl>
        }
    });
    let pitfall = article.pitfall.as_ref().map(|pitfall| {
        view! { <blockquote><p><strong>{t!("reference-pitfall")}</strong> " " {linked(pitfall)}</p></blockquote> }
    });
    let is_akin = |other: &&Article| {
        (&other.topic, other.is_constant()) == (&article.topic, article.is_constant())
            && other.name != article.name
    };
    view! {
        <a class="reference-up" href=Route::Reference(None).href()>{t!("reference-title")}</a>
        <h1><code>{article.name.clone()}</code></h1>
        {paragraph(&article.summary)}
        {definition}
        {article.detail.as_ref().map(paragraph)}
        {pitfall}
        {parameters}
        <h2>{say(&text!("reference-more", topic = topic_title(&article.topic)))}</h2>
        {names(all.iter().filter(is_akin).collect())}
    }
    .into_any()
}

fn direction_word(direction: Direction) -> String {
    match direction {
        Direction::In => t!("reference-in"),
        Direction::Out => t!("reference-out"),
        Direction::InOut => t!("reference-in-out"),
    }
}
