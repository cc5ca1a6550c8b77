//! Standard output and standard error.

use std::io::{self, IsTerminal, Write};

use ranklab_trace::{Chunk, Stream, Text, text};

use crate::files;

pub struct Terminal {
    /// The first failure to write to standard output.
    failure: Option<io::Error>,
    /// Whether the program left a line unfinished on the screen, as it does with a prompt.
    in_mid_line: bool,
}

impl Terminal {
    pub fn new() -> Self {
        Self { failure: None, in_mid_line: false }
    }

    /// Passes on what the program wrote, byte for byte.
    pub fn pass_on(&mut self, chunks: &[Chunk]) {
        for run in chunks.chunk_by(|a, b| a.stream == b.stream) {
            let bytes: Vec<u8> = run.iter().flat_map(|chunk| &chunk.bytes).copied().collect();
            self.write(run[0].stream, &bytes);
        }
    }

    pub fn print(&mut self, text: &str) {
        self.write(Stream::Stdout, text.as_bytes());
    }

    /// Ranklab's own words, on a line of their own. Their colours are dropped unless they go to a terminal.
    pub fn report(&mut self, styled: &str) {
        let start = if std::mem::take(&mut self.in_mid_line) { "\n" } else { "" };
        // There is nowhere left to tell of a failure to write here.
        let _ = writeln!(anstream::stderr(), "{start}{styled}");
    }

    pub fn in_mid_line(&self) -> bool {
        self.in_mid_line
    }

    /// A reader that has gone away, as `head` does, is no failure.
    pub fn close(&mut self) -> Result<(), Text> {
        match self.failure.take().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            Some(error) => Err(text!("cli-cannot-print", cause = files::cause(&error))),
            None => Ok(()),
        }
    }

    fn write(&mut self, stream: Stream, bytes: &[u8]) {
        if let Some(last) = bytes.last().filter(|_| stream == Stream::Stderr || io::stdout().is_terminal()) {
            self.in_mid_line = *last != b'\n';
        }
        if stream == Stream::Stderr {
            let _ = io::stderr().write_all(bytes);
        } else if self.failure.is_none() {
            let mut out = io::stdout().lock();
            self.failure = out.write_all(bytes).and_then(|()| out.flush()).err();
        }
    }
}
