//! The text of every file, laid end to end so that one number names any byte of any of them.

use std::rc::Rc;

use ranklab_trace::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The smallest span that holds both.
    pub fn to(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub fn last_byte(self) -> Span {
        Span { start: self.end.saturating_sub(1).max(self.start), end: self.end }
    }
}

pub type FileId = usize;

#[derive(Default)]
pub struct Sources {
    /// The user's files come first, in the job's order.
    files: Vec<File>,
    user_files: usize,
}

pub struct File {
    pub name: String,
    /// Without a byte order mark, and with `\n` for every kind of line end.
    pub text: Rc<str>,
    pub base: u32,
    /// Stands in for every place inside a system header.
    included_at: Span,
    line_starts: Vec<u32>,
    /// Offsets of the bytes that do not start a character, to turn offsets into columns.
    continuation_bytes: Vec<u32>,
}

const LONGEST_SPELLING: usize = 48;
const TAB_WIDTH: u32 = 8;

impl Sources {
    pub fn add_user_file(&mut self, name: &str, text: &str) {
        self.add(name, text.trim_start_matches('\u{feff}'), Span::default());
        self.user_files += 1;
    }

    pub fn add(&mut self, name: &str, text: &str, included_at: Span) -> FileId {
        let text: Rc<str> = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text.into()
        };
        let base = self.files.last().map_or(0, |last| last.base + last.text.len() as u32 + 1);
        let (mut line_starts, mut continuation_bytes) = (vec![0], Vec::new());
        if self.files.len() == self.user_files {
            line_starts.extend(text.match_indices('\n').map(|(at, _)| at as u32 + 1));
            continuation_bytes
                .extend((0..text.len() as u32).filter(|&at| !text.is_char_boundary(at as usize)));
        }
        // Programs know the parts that system headers share by the header that includes them.
        let name = if name.starts_with("bits/") && self.is_system(included_at) {
            self.files[self.file_of(included_at)].name.clone()
        } else {
            name.into()
        };
        let included_at = self.in_user_file(included_at);
        self.files.push(File { name, text, base, included_at, line_starts, continuation_bytes });
        self.files.len() - 1
    }

    pub fn file(&self, id: FileId) -> &File {
        &self.files[id]
    }

    pub fn start_of(&self, id: FileId) -> Span {
        Span { start: self.files[id].base, end: self.files[id].base }
    }

    pub fn user_files(&self) -> &[File] {
        &self.files[..self.user_files]
    }

    pub fn file_of(&self, span: Span) -> FileId {
        self.files.partition_point(|file| file.base <= span.start).saturating_sub(1)
    }

    pub fn is_system(&self, span: Span) -> bool {
        self.files.get(self.user_files).is_some_and(|first| span.start >= first.base)
    }

    fn in_user_file(&self, span: Span) -> Span {
        if self.is_system(span) { self.files[self.file_of(span)].included_at } else { span }
    }

    /// The part of the span that is on its first line.
    pub fn place(&self, span: Span) -> Place {
        let span = self.in_user_file(span);
        let id = self.file_of(span);
        let file = &self.files[id];
        let start = span.start - file.base;
        let line = file.line_starts.partition_point(|&at| at <= start);
        let line_end = file.line_starts.get(line).map_or(file.text.len() as u32, |next| next - 1);
        let characters = |at: u32| at - file.continuation_bytes.partition_point(|&byte| byte < at) as u32;
        let end = (span.end - file.base).min(line_end);
        Place {
            file: id as u32,
            line: line as u32,
            column: characters(start) - characters(file.line_starts[line - 1]) + 1,
            length: characters(end).saturating_sub(characters(start)).max(1),
        }
    }

    pub fn same_line(&self, a: Span, b: Span) -> bool {
        let (a, b) = (self.place(a), self.place(b));
        (a.file, a.line) == (b.file, b.line)
    }

    /// How far the span's line is indented.
    pub fn indentation(&self, span: Span) -> u32 {
        let place = self.place(span);
        let file = &self.files[place.file as usize];
        let line = &file.text[file.line_starts[place.line as usize - 1] as usize..];
        let blanks = line.bytes().take(400).take_while(|byte| matches!(byte, b' ' | b'\t'));
        blanks
            .fold(0, |width, byte| if byte == b' ' { width + 1 } else { (width / TAB_WIDTH + 1) * TAB_WIDTH })
    }

    pub fn text(&self, span: Span) -> &str {
        let file = &self.files[self.file_of(span)];
        let end = ((span.end - file.base) as usize).min(file.text.len());
        file.text.get((span.start - file.base) as usize..end).unwrap_or_default()
    }

    /// The source as the user wrote it, on one line and cut short if it is long.
    pub fn spelling(&self, span: Span) -> String {
        let mut spelling = String::new();
        for character in self.text(span).chars().take(8 * LONGEST_SPELLING) {
            if spelling.len() >= LONGEST_SPELLING {
                spelling.push('…');
                break;
            } else if !character.is_whitespace() {
                spelling.push(character);
            } else if !spelling.ends_with(' ') {
                spelling.push(' ');
            }
        }
        spelling
    }
}
