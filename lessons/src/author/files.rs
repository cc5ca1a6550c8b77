//! An author's files, and problems that name the file and line they are about.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Text, Value, text};
use serde::de::DeserializeOwned;

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub text: Text,
}

impl Problem {
    pub(super) fn new(path: &Path, text: Text) -> Self {
        Self { path: path.into(), line: None, text }
    }

    pub(super) fn io(path: &Path, error: &io::Error) -> Self {
        Self::new(path, text!("course-file-error", cause = Value::plain(error)))
    }

    /// `FILE:LINE: what is wrong`.
    pub fn describe(&self, catalogue: &Catalogue) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", self.path.display(), catalogue.string(&self.text))
    }
}

pub(super) struct File {
    pub path: PathBuf,
    /// With no byte order mark, and with `\n` ending each line.
    pub text: String,
}

impl File {
    pub fn read(path: PathBuf) -> Result<Self, Problem> {
        let unreadable = |error| Problem::io(&path, &error);
        if fs::metadata(&path).map_err(unreadable)?.len() > MOST_BYTES {
            return Err(Problem::new(&path, text!("course-file-too-big", most = Value::Bytes(MOST_BYTES))));
        }
        let text = fs::read_to_string(&path).map_err(unreadable)?;
        Ok(Self { text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n"), path })
    }

    /// A file that another names. It must lie in the lesson's own folder, since it is published.
    pub fn read_beside(folder: &Path, name: &str) -> Result<Self, Problem> {
        if name.contains(['/', '\\']) {
            return Err(Problem::new(folder, text!("course-file-elsewhere", name = Value::code(name))));
        }
        Self::read(folder.join(name))
    }

    pub fn toml<T: DeserializeOwned>(&self, part: Range<usize>) -> Result<T, Problem> {
        toml::from_str(&self.text[part.clone()]).map_err(|error: toml::de::Error| {
            let text = text!("course-bad-toml", cause = Value::plain(error.message()));
            self.problem_at(part.start + error.span().map_or(0, |span| span.start), text)
        })
    }

    pub fn problem(&self, text: Text) -> Problem {
        Problem::new(&self.path, text)
    }

    pub fn problem_at(&self, offset: usize, text: Text) -> Problem {
        let line = 1 + self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count();
        Problem { line: Some(line), ..self.problem(text) }
    }
}
