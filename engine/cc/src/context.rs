//! What every stage shares: the source text, the spellings, and the findings so far.

use ranklab_trace::{Finding, Kind, Severity, Text, Value, text};

use crate::limits;
use crate::source::{Sources, Span};
use crate::symbol::{Symbol, Symbols};

/// Says that the reason for a failure is already among the findings.
#[derive(Clone, Copy, Debug)]
pub struct Reported;

pub type Result<T> = std::result::Result<T, Reported>;

pub struct Context<'a> {
    pub headers: &'a [(&'a str, &'a str)],
    pub sources: Sources,
    pub symbols: Symbols,
    pub findings: Vec<Finding>,
    /// Counted against `limits::TOKENS` and `limits::MADE_TEXT_BYTES`.
    pub tokens_used: usize,
    pub text_made: usize,
    errors: usize,
    repeated_errors: usize,
    /// Whether the newest report became a finding, and was not left out.
    takes_notes: bool,
    /// Set once a limit is passed. Nothing more is reported, and every stage should stop.
    pub given_up: bool,
}

impl<'a> Context<'a> {
    pub fn new(headers: &'a [(&'a str, &'a str)]) -> Self {
        Self {
            headers,
            sources: Sources::default(),
            symbols: Symbols::default(),
            findings: Vec::new(),
            tokens_used: 0,
            text_made: 0,
            errors: 0,
            repeated_errors: 0,
            takes_notes: false,
            given_up: false,
        }
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        self.symbols.text(symbol)
    }

    /// A name or token, for a message.
    pub fn code(&self, symbol: Symbol) -> Value {
        Value::Code(self.text(symbol).chars().take(80).collect())
    }

    /// A piece of the source, for a message.
    pub fn quote(&self, span: Span) -> Value {
        Value::Code(self.sources.spelling(span))
    }

    pub fn finding(&self, span: Span, text: Text) -> Finding {
        Finding::new(Kind::Compile, text).at(self.sources.place(span))
    }

    #[cold]
    pub fn report(&mut self, finding: Finding) -> Reported {
        let same = |old: &Finding| old.text == finding.text && old.place() == finding.place();
        let is_repeated = self.findings.iter().any(same);
        self.repeated_errors += usize::from(is_repeated && finding.is_error());
        self.takes_notes = false;
        if self.given_up || (is_repeated && self.repeated_errors <= limits::REPEATED_ERRORS) {
            return Reported;
        }
        if !finding.is_error() {
            if self.findings.len() < limits::REMARKS {
                self.findings.push(finding);
                self.takes_notes = true;
            }
        } else if self.errors == limits::ERRORS || is_repeated {
            let limit = Finding::new(
                Kind::Limit,
                text!("cc-limit-errors", most = self.errors + self.repeated_errors),
            );
            self.findings.push(Finding { labels: finding.labels, ..limit });
            self.given_up = true;
        } else {
            self.errors += 1;
            self.takes_notes = true;
            self.given_up = finding.kind == Kind::Limit;
            self.findings.push(finding);
        }
        Reported
    }

    #[cold]
    pub fn error(&mut self, span: Span, text: Text) -> Reported {
        self.report(self.finding(span, text))
    }

    /// An error about something that clashes with an earlier declaration.
    #[cold]
    pub fn clash(&mut self, span: Span, earlier: Span, text: Text) -> Reported {
        self.report(self.finding(span, text).label(self.sources.place(earlier), text!("cc-label-earlier")))
    }

    /// A likely mistake that gcc accepts.
    #[cold]
    pub fn warn(&mut self, span: Span, text: Text) {
        if !self.sources.is_system(span) {
            self.report(self.finding(span, text).with_severity(Severity::Warning));
        }
    }

    /// Advice, given only at the first place that calls for it.
    #[cold]
    pub fn note_once(&mut self, kind: Kind, span: Span, text: Text) {
        self.takes_notes = false;
        if !self.sources.is_system(span) && self.findings.iter().all(|old| old.text != text) {
            self.report(Finding::new(kind, text).at(self.sources.place(span)).with_severity(Severity::Note));
        }
    }

    pub fn deprecated(&mut self, span: Span, text: Text) {
        self.note_once(Kind::Deprecated, span, text);
    }

    #[cold]
    pub fn unsupported(&mut self, span: Span, text: Text) -> Reported {
        self.report(Finding::new(Kind::Unsupported, text).at(self.sources.place(span)))
    }

    #[cold]
    pub fn limit(&mut self, span: Span, text: Text) -> Reported {
        self.report(Finding::new(Kind::Limit, text).at(self.sources.place(span)))
    }

    #[cold]
    pub fn too_deep(&mut self, span: Span) -> Reported {
        self.limit(span, text!("cc-limit-nesting", most = limits::NESTING))
    }

    pub fn check_program_size(&mut self, parts: usize, span: Span) -> Result<()> {
        if parts > limits::PROGRAM_PARTS {
            return Err(self.limit(span, text!("cc-limit-program", most = limits::PROGRAM_PARTS)));
        }
        Ok(())
    }

    pub fn check_list_length(&mut self, length: usize, span: Span) -> Result<()> {
        if length > limits::LIST_LENGTH {
            return Err(self.limit(span, text!("cc-limit-list", most = limits::LIST_LENGTH)));
        }
        Ok(())
    }

    /// Adds a sentence to the newest finding.
    pub fn add_note(&mut self, note: Text) {
        if let Some(finding) = self.findings.last_mut().filter(|_| self.takes_notes) {
            finding.notes.push(note);
        }
    }

    /// Adds "did you mean" to the newest finding, if one of the names is close enough.
    pub fn suggest(&mut self, wrong: Symbol, names: impl IntoIterator<Item = Symbol>) {
        if let Some(name) = closest(self.text(wrong), names.into_iter().map(|name| self.text(name))) {
            self.add_note(text!("cc-did-you-mean", name = Value::code(name)));
        }
    }
}

/// The first of the names that is nearest to `wrong`, if it is near enough to be a slip of the hand.
pub fn closest<'n>(wrong: &str, names: impl Iterator<Item = &'n str>) -> Option<&'n str> {
    let allowed = if wrong.len() > 64 { return None } else { (wrong.len() / 3).min(3) };
    let lower = wrong.to_lowercase();
    names
        .filter(|name| *name != wrong && name.len().abs_diff(wrong.len()) <= allowed)
        .filter(|name| !name.starts_with('_') || wrong.starts_with('_'))
        .take(20_000)
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, name)| (*distance, strsim::osa_distance(wrong, name)))
        .map(|(_, name)| name)
}
