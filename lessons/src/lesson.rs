//! A lesson as the site shows it. There is no way to hold HTML, so an author's text cannot run script.

use serde::{Deserialize, Serialize};

use crate::Figure;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub outline: Outline,
    pub blocks: Vec<Block>,
}

/// What the overview and the sidebar know of a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The folder's name, and the end of the lesson's address.
    pub name: String,
    pub title: String,
    pub summary: Vec<Inline>,
    pub chapter: String,
    pub minutes: u32,
    /// The titles of its sections.
    pub sections: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Block {
    Section(Vec<Inline>),
    Subsection(Vec<Inline>),
    Paragraph(Vec<Inline>),
    List { first_number: Option<u64>, items: Vec<Vec<Block>> },
    Aside(Vec<Block>),
    Code { is_c: bool, text: String },
    Table { head: Vec<Vec<Inline>>, rows: Vec<Vec<Vec<Inline>>> },
    Figure(Figure),
    Prediction(Prediction),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Inline {
    Text(String),
    Code(String),
    Emphasis(Vec<Inline>),
    Strong(Vec<Inline>),
    Link(Link, Vec<Inline>),
}

/// A question whose explanation stays hidden until the reader has answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub question: Vec<Inline>,
    pub answers: Vec<Answer>,
    pub explanation: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub text: Vec<Inline>,
    pub right: bool,
}

/// An address on this site or on the web. Packed lessons are held to this too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Link(String);

impl TryFrom<String> for Link {
    /// The address that was refused.
    type Error = String;

    fn try_from(address: String) -> Result<Self, String> {
        let safe = ["#/", "https://", "http://"].iter().any(|start| address.starts_with(start));
        if safe { Ok(Self(address)) } else { Err(address) }
    }
}

impl Link {
    pub fn address(&self) -> &str {
        &self.0
    }
}

/// The course's lessons, which are in order, under their chapters' titles.
pub fn chapters(course: &[Outline]) -> impl Iterator<Item = (&str, &[Outline])> {
    course.chunk_by(|a, b| a.chapter == b.chapter).map(|lessons| (lessons[0].chapter.as_str(), lessons))
}

/// The words without their markup.
pub fn plain_text(inlines: &[Inline]) -> String {
    let words = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Code(text) => text.clone(),
        Inline::Emphasis(inner) | Inline::Strong(inner) | Inline::Link(_, inner) => plain_text(inner),
    };
    inlines.iter().map(words).collect()
}
