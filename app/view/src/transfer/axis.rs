//! The rows or the columns of a buffer. Where there are too many, those of no interest are folded away.

use std::collections::BTreeSet;
use std::ops::Range;

/// The room that a fold takes, as a share of a line's.
const FOLD: f64 = 0.6;

pub struct Axis {
    /// The lines on show, ascending, each with where it starts.
    pub lines: Vec<(i64, f64)>,
    /// The middles of the folds.
    pub folds: Vec<f64>,
    pub pitch: f64,
    pub length: f64,
}

impl Axis {
    /// Shows the `wanted` lines, the earlier ones first, and then their neighbours within `all`.
    pub fn new(all: Range<i64>, wanted: &[i64], pitch: f64, room: f64) -> Self {
        let capacity = (room / pitch + 1e-6).max(3.0);
        let reach = capacity as i64;
        let neighbours = (1..=reach).flat_map(|distance| {
            let nearest = wanted.iter().take(reach as usize);
            nearest.flat_map(move |line| [line.saturating_sub(distance), line.saturating_add(distance)])
        });
        let is_whole = all.end.saturating_sub(all.start) <= reach;
        let mut shown: BTreeSet<i64> = if is_whole { all.clone().collect() } else { BTreeSet::new() };
        let others = neighbours.chain(all.clone().take(reach as usize)).filter(|line| all.contains(line));
        for line in wanted.iter().copied().chain(others) {
            if shown.insert(line) && !is_whole && Self::laid_out(&all, &shown, 1.0).length > capacity {
                shown.remove(&line);
            }
            if shown.len() as f64 >= 2.0 * capacity {
                break;
            }
        }
        Self::laid_out(&all, &shown, pitch)
    }

    fn laid_out(all: &Range<i64>, shown: &BTreeSet<i64>, pitch: f64) -> Self {
        let mut axis = Self { lines: Vec::new(), folds: Vec::new(), pitch, length: 0.0 };
        let mut next = all.start;
        for &line in shown {
            axis.fold_if(line > next);
            axis.lines.push((line, axis.length));
            axis.length += pitch;
            next = line.saturating_add(1);
        }
        axis.fold_if(all.end > next);
        axis
    }

    fn fold_if(&mut self, skips: bool) {
        if skips {
            let room = (FOLD * self.pitch).min(self.pitch.min(20.0));
            self.folds.push(self.length + room / 2.0);
            self.length += room;
        }
    }

    /// Where a line starts, or else a place in the fold that hides it.
    pub fn find(&self, line: i64) -> Result<f64, f64> {
        match self.lines.binary_search_by_key(&line, |(shown, _)| *shown) {
            Ok(at) => Ok(self.lines[at].1),
            Err(0) => Err(0.0),
            Err(at) => Err(self.lines[at - 1].1 + self.pitch),
        }
    }
}
