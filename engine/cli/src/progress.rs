//! The line that shows a long run to be alive. It is drawn only on a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

const QUIET_FOR: Duration = Duration::from_secs(1);
const REDRAW_AFTER: Duration = Duration::from_millis(100);

pub struct ProgressLine {
    due: Instant,
    spinner: Option<ProgressBar>,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { due: Instant::now() + QUIET_FOR, spinner: None }
    }

    pub fn update(&mut self, message: impl FnOnce() -> String) {
        let now = Instant::now();
        if now >= self.due {
            self.due = now + REDRAW_AFTER;
            let make = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            self.spinner.get_or_insert_with(make).set_message(message());
        }
    }

    /// Makes way for other text, until the next update.
    pub fn hide(&mut self) {
        self.spinner = None;
    }
}
