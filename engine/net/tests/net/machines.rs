//! Presets, settings and machine files.

use ranklab_catalogue::Catalogue;
use ranklab_net::collective::{Algorithm, Collective};
use ranklab_net::machine::{PRESETS, from_toml, preset, set, to_toml};
use ranklab_trace::Machine;

fn tuned() -> Machine {
    let mut machine = preset("ethernet").unwrap();
    for (key, value) in [
        ("G", "0.08"),
        ("Os", "1e-3"),
        ("S", "unlimited"),
        ("bcast", "scatter-ring"),
        ("network", "hypercube:3"),
        ("ports", "all"),
        ("hop", "20"),
    ] {
        set(&mut machine, key, value).unwrap();
    }
    machine
}

#[test]
fn settings_are_nanoseconds_with_fractions() {
    let mut machine = tuned();
    assert_eq!((machine.latency, machine.gap_per_byte, machine.send_per_byte), (50_000_000, 80, 1));
    assert_eq!((machine.eager_limit, machine.algorithms["bcast"].as_str()), (u64::MAX, "scatter-ring"));
    set(&mut machine, "bcast", "auto").unwrap();
    assert!(machine.algorithms.is_empty());
}

#[test]
fn presets_and_algorithms_have_titles() {
    let catalogue = Catalogue::english();
    assert_eq!(PRESETS[0].machine(), Machine::default());
    for preset in PRESETS {
        let about = catalogue.attribute(&preset.title(), "about").unwrap().to_string();
        assert_eq!(about.to_lowercase().contains("illustrative"), !preset.sourced);
    }
    let mut algorithms =
        Collective::ALL.iter().flat_map(|each| each.algorithms()).chain([&Algorithm::Leaders]);
    assert!(algorithms.all(|algorithm| catalogue.has(&algorithm.title().key)));
}

#[test]
fn a_bad_setting_names_its_cause_and_changes_nothing() {
    let table = [
        ("l", "1", "no setting called `l`"),
        ("L", "2us", "number of nanoseconds"),
        ("L", "NaN", "number of nanoseconds"),
        ("L", "", "number of nanoseconds"),
        ("o", "-1", "cannot be negative"),
        ("G", "10001", "at most 10,000"),
        ("g", "inf", "at most 100,000,000"),
        ("G", "1e-9", "finer than"),
        ("S", "1.5", "whole number of bytes"),
        ("S", "-1", "whole number of bytes"),
        ("reduce", "ring", "`binomial`, `halving-gather` and `auto`"),
    ];
    let catalogue = Catalogue::english();
    for (key, value, cause) in table {
        let mut machine = Machine::default();
        let message = catalogue.string(&set(&mut machine, key, value).unwrap_err());
        assert!(message.contains(cause), "{message}");
        assert_eq!(machine, Machine::default());
    }
}

#[test]
fn a_machine_file_reads_back_however_it_was_saved() {
    for machine in PRESETS.iter().map(|preset| preset.machine()).chain([tuned()]) {
        let file = to_toml(&machine);
        assert!(file.starts_with("version = 1\n"));
        assert_eq!(from_toml(&file), Ok(machine.clone()));
        assert_eq!(from_toml(&format!("\u{feff}{}", file.replace('\n', "\r\n"))), Ok(machine));
    }
    assert_eq!(from_toml("L = 1_000"), Ok(Machine { latency: 1_000_000, ..Machine::default() }));
}

#[test]
fn a_bad_machine_file_names_its_cause() {
    let table = [
        ("version = 2", "has version `2`"),
        ("L = 1\no = = 2", "Line 2"),
        ("L = 1\nL = 2", "Line 2"),
        ("L = [1]", "number of nanoseconds"),
        ("[links]\nL = 1", "no setting called `links`"),
        ("[algorithms]\nbcast = 3", "no algorithm called `3`"),
    ];
    let catalogue = Catalogue::english();
    for (file, cause) in table {
        let message = catalogue.string(&from_toml(file).unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}
