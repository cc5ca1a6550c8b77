//! Two columns of an array as points in a plane, in the colour of the rank that holds them.

use std::fmt::Write;

use ranklab_trace::{Numbers, Rank};

use super::{Plate, Settings, bounds};

/// Of more than this, an even sample is drawn.
const MOST_DRAWN: usize = 20_000;

pub struct Particles {
    /// Round numbers that enclose all points, so that the frame keeps still while they move.
    pub x: (f32, f32),
    pub y: (f32, f32),
    points: Vec<(Rank, Vec<(f32, f32)>)>,
}

impl Particles {
    pub fn new(arrays: &[Numbers], settings: &Settings) -> Self {
        let of_rank = |numbers| {
            let plate = Plate::new(numbers, settings);
            let [x, y] = [settings.x, settings.y].map(|column| column.min(plate.columns - 1));
            let points = (0..plate.rows).map(|row| (plate.at(row, x), plate.at(row, y)));
            (plate.rank, points.filter(|(x, y)| x.is_finite() && y.is_finite()).collect())
        };
        let points: Vec<(Rank, Vec<(f32, f32)>)> = arrays.iter().map(of_rank).collect();
        let all = || points.iter().flat_map(|(_, points)| points);
        Self {
            x: rounded(bounds(all().map(|point| point.0))),
            y: rounded(bounds(all().map(|point| point.1))),
            points,
        }
    }

    pub fn count(&self) -> usize {
        self.points.iter().map(|(_, points)| points.len()).sum()
    }

    /// For each rank an SVG path of dots, in a frame of this size whose y runs upwards.
    pub fn paths(&self, width: f64, height: f64) -> Vec<(Rank, String)> {
        let share =
            |value: f32, (least, most): (f32, f32)| f64::from(value - least) / f64::from(most - least);
        let path = |(rank, points): &(Rank, Vec<(f32, f32)>)| {
            let mut path = String::new();
            for &(x, y) in points.iter().step_by(self.count().div_ceil(MOST_DRAWN).max(1)) {
                // Whole tenths of a pixel, since floats are slow to print.
                let (x, y) = (share(x, self.x) * width * 10.0, (1.0 - share(y, self.y)) * height * 10.0);
                _ = write!(path, "M{}e-1 {}e-1h0", x as u32, y as u32);
            }
            (*rank, path)
        };
        self.points.iter().map(path).collect()
    }
}

fn rounded(bounds: Option<(f32, f32)>) -> (f32, f32) {
    let (least, most) = bounds.unwrap_or((0.0, 1.0));
    let span = if most > least { most - least } else { least.abs().max(1.0) };
    let step = 10f32.powf((span * 2.0).log10().floor()) / 2.0;
    let least = (least / step).floor() * step;
    (least + 0.0, ((most / step).ceil() * step).max(least + step) + 0.0)
}
