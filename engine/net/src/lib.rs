//! Cost models and schedules, as pure functions.
