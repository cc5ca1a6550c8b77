//! The ranks' parts of an array, laid side by side as one image.

use std::ops::Range;

use ranklab_trace::{Numbers, Rank};

use super::{Plate, Settings, Style, bounds};
use crate::geometry::{Rect, rect};

/// Browsers refuse much larger canvases. A larger mosaic is sampled.
const MOST_PIXELS_ACROSS: usize = 1024;
/// How many powers of ten a logarithmic scale spans.
const DECADES: f64 = 6.0;
/// However flat the array, each row of ranks gets this many pixels if there is room.
const FLATTEST_PATCH: f64 = 28.0;

pub struct Mosaic<'a> {
    pub columns: usize,
    pub rows: usize,
    pub patches: Vec<Patch<'a>>,
    /// The least and the greatest value, if it has any.
    pub bounds: Option<(f32, f32)>,
    settings: Settings,
}

/// One rank's part.
pub struct Patch<'a> {
    pub plate: Plate<'a>,
    /// What is left of the plate without its halo.
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    top: usize,
    left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub rank: Rank,
    pub row: usize,
    pub column: usize,
    pub value: f32,
}

impl<'a> Mosaic<'a> {
    pub fn new(arrays: &'a [Numbers], settings: &Settings) -> Self {
        let trimmed =
            |length: usize, halo: usize| if length > 2 * halo { halo..length - halo } else { 0..length };
        let side_halo = if settings.across > 1 { settings.halo } else { 0 };
        let (mut patches, mut top, mut widest) = (Vec::new(), 0, 0);
        for line in arrays.chunks(settings.across.max(1)) {
            let (mut left, mut tallest) = (0, 0);
            for plate in line.iter().map(|numbers| Plate::new(numbers, settings)) {
                let (rows, columns) = (trimmed(plate.rows, settings.halo), trimmed(plate.columns, side_halo));
                let (width, height) = (columns.len(), rows.len());
                patches.push(Patch { plate, rows, columns, top, left });
                (left, tallest) = (left + width, tallest.max(height));
            }
            (top, widest) = (top + tallest, widest.max(left));
        }
        let bounds = bounds(patches.iter().flat_map(Patch::values));
        Self { columns: widest.max(1), rows: top.max(1), patches, bounds, settings: *settings }
    }

    /// Its size on the page, within `width` and `height`. Cells are square unless that makes it a sliver.
    pub fn fit(&self, width: f64, height: f64) -> (f64, f64) {
        let cell = (width / self.columns as f64).min(height / self.rows as f64);
        let lines = self.patches.len().div_ceil(self.settings.across.max(1)) as f64;
        let wide = (cell * self.columns as f64).max((height / 2.0).min(width));
        (wide.floor(), (cell * self.rows as f64).max((lines * FLATTEST_PATCH).min(height)).floor())
    }

    /// Where a patch lies, as shares of the whole.
    pub fn area(&self, patch: &Patch) -> Rect {
        let (across, down) =
            (|cells| cells as f64 / self.columns as f64, |cells| cells as f64 / self.rows as f64);
        rect(across(patch.left), down(patch.top), across(patch.columns.len()), down(patch.rows.len()))
    }

    /// The image's width and its RGBA bytes. What has no value is transparent.
    pub fn pixels(&self) -> (usize, Vec<u8>) {
        let (across, down) =
            (self.columns.div_ceil(MOST_PIXELS_ACROSS), self.rows.div_ceil(MOST_PIXELS_ACROSS));
        let width = self.columns.div_ceil(across);
        let mut pixels = vec![[0; 4]; width * self.rows.div_ceil(down)];
        let palette: Vec<[u8; 4]> = (0..=255).map(|shade| self.colour(f64::from(shade) / 255.0)).collect();
        for patch in &self.patches {
            let sampled =
                |start: usize, length, step| (start.next_multiple_of(step)..start + length).step_by(step);
            for y in sampled(patch.top, patch.rows.len(), down) {
                for x in sampled(patch.left, patch.columns.len(), across) {
                    let value = patch.spot(x, y).value;
                    if !value.is_nan() {
                        pixels[y / down * width + x / across] =
                            palette[(self.share(value) * 255.0).round() as usize];
                    }
                }
            }
        }
        (width, pixels.into_flattened())
    }

    /// The colour this far along the scale, from 0 to 1.
    pub fn colour(&self, share: f64) -> [u8; 4] {
        let [red, green, blue] = match self.settings.style {
            Style::Grey => [(share * 255.0).round() as u8; 3],
            _ => colorous::INFERNO.eval_continuous(share).as_array(),
        };
        [red, green, blue, u8::MAX]
    }

    /// The value this far along the scale.
    pub fn value(&self, share: f64) -> f32 {
        let Some((least, most)) = self.bounds else { return f32::NAN };
        let share = match self.settings.logarithmic {
            true => (10f64.powf(share * DECADES) - 1.0) / (10f64.powf(DECADES) - 1.0),
            false => share,
        };
        (f64::from(least) + share * (f64::from(most) - f64::from(least))) as f32
    }

    fn share(&self, value: f32) -> f64 {
        let Some((least, most)) = self.bounds.filter(|(least, most)| least < most) else { return 0.0 };
        let share =
            ((f64::from(value) - f64::from(least)) / (f64::from(most) - f64::from(least))).clamp(0.0, 1.0);
        match self.settings.logarithmic {
            true => (1.0 + share * (10f64.powf(DECADES) - 1.0)).log10() / DECADES,
            false => share,
        }
    }

    /// The cell at a point, given as shares of the whole.
    pub fn spot(&self, x: f64, y: f64) -> Option<Spot> {
        let (x, y) = ((x * self.columns as f64) as usize, (y * self.rows as f64) as usize);
        let covers = |patch: &&Patch| {
            (patch.left..patch.left + patch.columns.len()).contains(&x)
                && (patch.top..patch.top + patch.rows.len()).contains(&y)
        };
        self.patches.iter().find(covers).map(|patch| patch.spot(x, y))
    }
}

impl Patch<'_> {
    /// The least, the mean and the greatest of its finite values.
    pub fn summary(&self) -> [f32; 3] {
        let Some((least, most)) = bounds(self.values()) else { return [f32::NAN; 3] };
        let finite = self.values().filter(|value| value.is_finite());
        let (sum, count) =
            finite.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
        [least, (sum / count) as f32, most]
    }

    fn values(&self) -> impl Iterator<Item = f32> {
        self.rows
            .clone()
            .flat_map(move |row| self.columns.clone().map(move |column| self.plate.at(row, column)))
    }

    fn spot(&self, x: usize, y: usize) -> Spot {
        let (row, column) = (self.rows.start + y - self.top, self.columns.start + x - self.left);
        Spot { rank: self.plate.rank, row, column, value: self.plate.at(row, column) }
    }
}
