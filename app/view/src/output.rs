//! A program's output as rows for the page, of which only a bounded number is shown.

use ranklab_trace::{Chunk, Place, Rank, Stream, Time};

/// Past either bound, the page shows the start and offers the whole as a download.
const MOST_ROWS: usize = 2000;
const MOST_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub rank: Rank,
    pub time: Time,
    pub place: Place,
    pub is_error: bool,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    pub rows: Vec<Row>,
    pub is_cut: bool,
    bytes: usize,
    /// The last row, if its line has not ended.
    unfinished: Option<Vec<u8>>,
}

impl Rows {
    pub fn new<'a>(chunks: impl IntoIterator<Item = &'a Chunk>) -> Self {
        let mut rows = Self::default();
        rows.extend(chunks);
        rows
    }

    /// Grouped by rank, each rank's lines in their own order.
    pub fn by_rank(chunks: &[Chunk]) -> Self {
        let mut chunks: Vec<&Chunk> = chunks.iter().collect();
        chunks.sort_by_key(|chunk| chunk.rank);
        Self::new(chunks)
    }

    pub fn extend<'a>(&mut self, chunks: impl IntoIterator<Item = &'a Chunk>) {
        for chunk in chunks {
            for line in chunk.bytes.split_inclusive(|&byte| byte == b'\n') {
                if self.rows.len() >= MOST_ROWS || self.bytes >= MOST_BYTES {
                    self.is_cut = true;
                    return;
                }
                let kept = line.len().min(MOST_BYTES - self.bytes);
                self.is_cut |= kept < line.len();
                self.bytes += kept;
                self.add(chunk, &line[..kept]);
            }
        }
    }

    fn add(&mut self, chunk: &Chunk, piece: &[u8]) {
        let is_error = chunk.stream == Stream::Stderr;
        let continues =
            self.rows.last().is_some_and(|last| (last.rank, last.is_error) == (chunk.rank, is_error));
        let mut line = self.unfinished.take().filter(|_| continues).unwrap_or_default();
        if !line.is_empty() {
            self.rows.pop();
        }
        line.extend_from_slice(piece);
        let text = String::from_utf8_lossy(&line).trim_end_matches(['\n', '\r']).into();
        self.rows.push(Row { rank: chunk.rank, time: chunk.time, place: chunk.place, is_error, text });
        self.unfinished = Some(line).filter(|line| !line.ends_with(b"\n"));
    }
}
