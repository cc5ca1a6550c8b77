//! What stands for spans or lanes that are too small to see: cells, each shaded by how its time was spent.

use std::ops::Range;

use ranklab_trace::{Rank, Time};

use super::{Fill, Picture, Scale};
use crate::Recording;
use crate::near::Onward;

/// The width of a cell, in pixels.
pub const CELL: f64 = 2.0;
/// A cell with more spans than this is judged by its first ones.
const MOST_SPANS: usize = 12;
/// So many lanes stand for all that share a row.
const MOST_LANES: u32 = 3;

/// For each of [`Fill::ALL`], its share of a cell, in 255ths. They add up to less where ranks have ended.
pub type Shares = [u8; 4];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shades {
    pub top: f64,
    pub height: f64,
    /// From the left edge of the plot.
    pub cells: Vec<Shares>,
}

impl Picture {
    /// The shades as an RGBA image with a row for each, given the colours of [`Fill::ALL`].
    pub fn shade_pixels(&self, width: usize, colours: [[u8; 3]; 4]) -> Vec<u8> {
        let mut pixels = vec![[0; 4]; width * self.shades.len()];
        for (row, pixels) in self.shades.iter().zip(pixels.chunks_mut(width)) {
            for (shares, pixel) in row.cells.iter().zip(pixels) {
                let (mut sums, mut total) = ([0; 3], 0);
                for (share, colour) in shares.iter().zip(&colours).filter(|(share, _)| **share > 0) {
                    total += u32::from(*share);
                    sums.iter_mut()
                        .zip(colour)
                        .for_each(|(sum, part)| *sum += u32::from(*share) * u32::from(*part));
                }
                let [red, green, blue] = sums.map(|sum| (sum / total.max(1)) as u8);
                *pixel = [red, green, blue, total.min(255) as u8];
            }
        }
        pixels.into_flattened()
    }
}

/// Shades the cells of one row, from left to right.
pub struct Shader<'a> {
    recording: &'a Recording,
    scale: &'a Scale,
    folded: bool,
    lanes: Vec<(Rank, Onward)>,
    pub cells: Vec<Shares>,
}

impl<'a> Shader<'a> {
    pub fn new(recording: &'a Recording, scale: &'a Scale, folded: bool, ranks: Range<Rank>) -> Self {
        let (count, sampled) = (ranks.len() as u32, MOST_LANES.min(ranks.len() as u32));
        let lanes =
            (0..sampled).map(|index| (ranks.start + count * index / sampled, Onward::default())).collect();
        Self { recording, scale, folded, lanes, cells: Vec::new() }
    }

    /// Shades the cell that `time` lies in, or the next that is not shaded yet. Returns when that cell ends.
    pub fn shade(&mut self, time: Time) -> Time {
        let (first, length) = (self.scale.window.start, CELL * self.scale.time_per_pixel());
        let column = (((time as f64 - first) / length) as usize).max(self.cells.len());
        let [start, end] = [column, column + 1].map(|column| (first + column as f64 * length) as Time);
        let (mut sums, lanes) = ([0.0; 4], self.lanes.len() as f32);
        for index in 0..self.lanes.len() {
            self.add_shares(index, start..end.max(start + 1), &mut sums);
        }
        self.cells.resize(column, [0; 4]);
        self.cells.push(sums.map(|sum| (255.0 * sum / lanes + 0.5) as u8));
        end.max(time)
    }

    fn add_shares(&mut self, lane: usize, cell: Range<Time>, sums: &mut [f32; 4]) {
        let (rank, near) = &mut self.lanes[lane];
        let spans = &self.recording.trace().lanes[*rank as usize].spans;
        let next = near.count(spans, |span| span.end <= cell.start);
        let (mut lengths, mut until) = ([0; 4], cell.end);
        for (count, span) in spans[next..].iter().take_while(|span| span.start < cell.end).enumerate() {
            if count == MOST_SPANS {
                until = span.start;
                break;
            }
            let is_folded =
                self.folded && span.call.is_some_and(|call| self.recording.is_collective(*rank, call));
            let fill = if is_folded { Fill::Collective } else { span.activity.into() };
            lengths[fill as usize] += span.end.min(cell.end) - span.start.max(cell.start);
        }
        let whole = (until - cell.start) as f32;
        sums.iter_mut().zip(lengths).for_each(|(sum, length)| *sum += length as f32 / whole);
    }
}
