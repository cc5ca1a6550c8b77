//! The reference: the engine's list of functions and constants, joined with the catalogue's words.

use ranklab_catalogue::{Catalogue, Phrase};
use ranklab_trace::{ConstantEntry, Direction, FunctionEntry, Text, Value, text};

/// In the order a learner meets them. Each has a title `topic-NAME` in the catalogue.
pub const TOPICS: [&str; 13] = [
    "environment",
    "point-to-point",
    "nonblocking",
    "collectives",
    "reductions",
    "datatypes",
    "communicators",
    "groups",
    "topologies",
    "one-sided",
    "files",
    "errors",
    "info",
];

/// Prototypes longer than this are broken between parameters.
const LINE_LENGTH: usize = 76;

#[derive(Clone, Debug, PartialEq)]
pub struct Article {
    pub name: String,
    pub topic: String,
    /// One sentence.
    pub summary: Phrase,
    pub detail: Option<Phrase>,
    pub pitfall: Option<Phrase>,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Function { prototype: String, parameters: Vec<Parameter>, successor: Option<String> },
    Constant { value: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub direction: Direction,
    pub meaning: Phrase,
}

impl Article {
    pub fn of_function(entry: &FunctionEntry, catalogue: &Catalogue) -> Self {
        let key = Text::keyed(entry.name.clone());
        let parameter = |parameter: &ranklab_trace::ParameterEntry| Parameter {
            name: parameter.name.clone(),
            direction: parameter.direction,
            meaning: catalogue
                .attribute(&key, &parameter.name)
                .unwrap_or_else(|| words_if_any(&format!("parameter-{}", parameter.name), catalogue)),
        };
        let subject = Subject::Function {
            prototype: wrapped(&entry.prototype),
            parameters: entry.parameters.iter().map(parameter).collect(),
            successor: entry.successor.clone(),
        };
        Self::new(&entry.name, &entry.topic, subject, catalogue)
    }

    pub fn of_constant(entry: &ConstantEntry, catalogue: &Catalogue) -> Self {
        let subject = Subject::Constant { value: entry.value.clone() };
        let mut article = Self::new(&entry.name, &entry.topic, subject, catalogue);
        if let Some(c_type) = entry.c_type.as_ref().filter(|_| !catalogue.has(&entry.name)) {
            article.summary = catalogue.phrase(&text!("reference-datatype", name = Value::code(c_type)));
        }
        article
    }

    fn new(name: &str, topic: &str, subject: Subject, catalogue: &Catalogue) -> Self {
        let key = Text::keyed(name.into());
        Self {
            name: name.into(),
            topic: topic.into(),
            summary: words_if_any(name, catalogue),
            detail: catalogue.attribute(&key, "detail"),
            pitfall: catalogue.attribute(&key, "pitfall"),
            subject,
        }
    }

    pub fn is_constant(&self) -> bool {
        matches!(self.subject, Subject::Constant { .. })
    }

    /// How badly this fits a query in small letters, or `None` if it does not fit.
    fn misfit(&self, words: &[&str]) -> Option<u8> {
        let name = self.name.to_lowercase();
        let bare = name.trim_start_matches("mpi_");
        let joined = words.join("_");
        let wanted = joined.trim_start_matches("mpi_");
        let has_all = |text: &str| words.iter().all(|word| text.contains(word));
        let with = |text: &str, more: &Phrase| format!("{text} {}", more.without_marks().to_lowercase());
        let brief = with(&name, &self.summary);
        let whole =
            || self.detail.iter().chain(&self.pitfall).fold(brief.clone(), |text, more| with(&text, more));
        let fits = [bare == wanted, bare.starts_with(wanted), has_all(&name), has_all(&brief)];
        let place = fits.iter().position(|fits| *fits).or_else(|| has_all(&whole()).then_some(fits.len()))?;
        Some(place as u8)
    }
}

/// The articles that have every word of the query: those named so first, then those that say it.
pub fn search<'a>(articles: &'a [Article], query: &str) -> Vec<&'a Article> {
    let query = query.to_lowercase();
    let words: Vec<&str> = query.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let mut found: Vec<_> =
        articles.iter().filter_map(|article| Some((article.misfit(&words)?, article))).collect();
    found.sort_by_key(|(misfit, _)| *misfit);
    found.into_iter().map(|(_, article)| article).collect()
}

pub fn topic_title(topic: &str) -> Text {
    Text::keyed(format!("topic-{topic}"))
}

/// An entry that lacks its words is shown without them; a test reports it.
fn words_if_any(key: &str, catalogue: &Catalogue) -> Phrase {
    if catalogue.has(key) { catalogue.phrase(&Text::keyed(key.into())) } else { Phrase::default() }
}

fn wrapped(prototype: &str) -> String {
    let mut lines = vec![String::new()];
    for part in prototype.split_inclusive(',') {
        match lines.last_mut() {
            Some(line) if line.is_empty() || line.len() + part.len() <= LINE_LENGTH => line.push_str(part),
            _ => lines.push(format!("    {}", part.trim_start())),
        }
    }
    lines.join("\n")
}
