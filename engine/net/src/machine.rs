//! Named machines, single settings and machine files.

use ranklab_trace::{Limits, Machine, NANOSECOND, Network, Nodes, Placement, Text, Time, Value, text};

use crate::collective::Collective;
use crate::exchange::ON_NETWORKS;
use crate::topology::{parse_wiring, spell_wiring};

pub struct Preset {
    pub name: &'static str,
    /// Whether the figures come from a published source. The others are illustrative.
    pub sourced: bool,
    settings: &'static [(&'static str, &'static str)],
}

/// The first is the default machine.
pub const PRESETS: &[Preset] = &[
    Preset { name: "cluster", sourced: true, settings: &[] },
    Preset {
        name: "ethernet",
        sourced: false,
        settings: &[("L", "50000"), ("o", "10000"), ("g", "5000"), ("G", "80"), ("S", "16384")],
    },
    Preset { name: "multicore", sourced: false, settings: &[(CORES, "4")] },
    Preset { name: "ideal", sourced: false, settings: &[("L", "0"), ("o", "0"), ("g", "0"), ("G", "0")] },
];

/// The version of the machine file format.
const VERSION: i64 = 1;
const EAGER_LIMIT: &str = "S";
const NODE_EAGER_LIMIT: &str = "node.S";
const CORES: &str = "cores";
const PLACEMENT: &str = "placement";
const NETWORK: &str = "network";
const PORTS: &str = "ports";
const HOP: &str = "hop";
const NOISE: &str = "noise";
const PLACEMENTS: [(&str, Placement); 3] =
    [("block", Placement::Block), ("cycle", Placement::Cycle), ("random", Placement::Random)];
const UNLIMITED: &str = "unlimited";
const AUTOMATIC: &str = "auto";

/// The caps keep the time of a 4 GiB message, or of a whole run's steps, under 1% of `Time`'s range.
const MOST_PER_MESSAGE: u64 = 100_000_000;
const MOST_PER_BYTE_OR_STEP: u64 = 10_000;

/// A setting that is given in nanoseconds.
struct Duration {
    key: &'static str,
    most: u64,
    field: fn(&mut Machine) -> &mut Time,
}

const DURATIONS: [Duration; 14] = [
    Duration { key: "L", most: MOST_PER_MESSAGE, field: |machine| &mut machine.latency },
    Duration { key: "o", most: MOST_PER_MESSAGE, field: |machine| &mut machine.overhead },
    Duration { key: "g", most: MOST_PER_MESSAGE, field: |machine| &mut machine.gap },
    Duration { key: "G", most: MOST_PER_BYTE_OR_STEP, field: |machine| &mut machine.gap_per_byte },
    Duration { key: "Os", most: MOST_PER_BYTE_OR_STEP, field: |machine| &mut machine.send_per_byte },
    Duration { key: "Or", most: MOST_PER_BYTE_OR_STEP, field: |machine| &mut machine.receive_per_byte },
    Duration { key: "op", most: MOST_PER_BYTE_OR_STEP, field: |machine| &mut machine.operation },
    Duration { key: HOP, most: MOST_PER_MESSAGE, field: |machine| &mut machine.network.hop },
    Duration { key: "node.L", most: MOST_PER_MESSAGE, field: |machine| &mut machine.nodes.inside.latency },
    Duration { key: "node.o", most: MOST_PER_MESSAGE, field: |machine| &mut machine.nodes.inside.overhead },
    Duration { key: "node.g", most: MOST_PER_MESSAGE, field: |machine| &mut machine.nodes.inside.gap },
    Duration {
        key: "node.G",
        most: MOST_PER_BYTE_OR_STEP,
        field: |machine| &mut machine.nodes.inside.gap_per_byte,
    },
    Duration {
        key: "node.Os",
        most: MOST_PER_BYTE_OR_STEP,
        field: |machine| &mut machine.nodes.inside.send_per_byte,
    },
    Duration {
        key: "node.Or",
        most: MOST_PER_BYTE_OR_STEP,
        field: |machine| &mut machine.nodes.inside.receive_per_byte,
    },
];

impl Preset {
    pub fn machine(&self) -> Machine {
        let mut machine = Machine::default();
        for (key, value) in self.settings {
            set(&mut machine, key, value).expect("a preset's settings are valid");
        }
        machine
    }

    /// A name for menus; its `.about` attribute says where the figures come from.
    pub fn title(&self) -> Text {
        Text::keyed(format!("net-machine-{}", self.name))
    }
}

pub fn preset(name: &str) -> Option<Machine> {
    PRESETS.iter().find(|preset| preset.name == name).map(Preset::machine)
}

/// Changes one parameter (`L`, `2500.5`) or one collective's algorithm (`bcast`, `binomial`).
/// After an error the machine is as it was.
pub fn set(machine: &mut Machine, key: &str, value: &str) -> Result<(), Text> {
    let (key, value) = (key.trim(), value.trim());
    if let Some(duration) = DURATIONS.iter().find(|duration| duration.key == key) {
        *(duration.field)(machine) = duration.parse(value)?;
    } else if key == EAGER_LIMIT {
        machine.eager_limit = parse_eager_limit(value)?;
    } else if key == NODE_EAGER_LIMIT {
        machine.nodes.inside.eager_limit = parse_eager_limit(value)?;
    } else if key == CORES {
        let cores = value.parse().ok().filter(|cores| (1..=Limits::RANKS).contains(cores));
        machine.nodes.cores =
            cores.ok_or_else(|| text!("net-bad-cores", value = Value::code(value), most = Limits::RANKS))?;
    } else if key == PLACEMENT {
        let known = code_list(PLACEMENTS.map(|(name, _)| name));
        let found = PLACEMENTS.iter().find(|(name, _)| *name == value);
        machine.nodes.placement =
            found.ok_or_else(|| text!("net-bad-placement", value = Value::code(value), known = known))?.1;
    } else if key == NETWORK {
        machine.network.wiring = parse_wiring(value)?;
    } else if key == PORTS {
        machine.network.all_port = match value {
            "one" | "all" => value == "all",
            _ => return Err(text!("net-bad-ports", value = Value::code(value))),
        };
    } else if key == NOISE {
        let percent = value
            .trim_end_matches('%')
            .trim_end()
            .parse::<f64>()
            .ok()
            .filter(|percent| (0.0..=100.0).contains(percent));
        let percent = percent.ok_or_else(|| text!("net-bad-noise", value = Value::code(value)))?;
        machine.noise = (percent / 100.0 * f64::from(Machine::FULL_NOISE)).round() as u32;
    } else if let Some(collective) = Collective::ALL.into_iter().find(|collective| collective.name() == key) {
        set_algorithm(machine, collective, value)?;
    } else {
        let parameters = DURATIONS.iter().map(|duration| duration.key).chain([
            EAGER_LIMIT,
            NODE_EAGER_LIMIT,
            CORES,
            PLACEMENT,
            NOISE,
            NETWORK,
            PORTS,
        ]);
        return Err(text!(
            "net-unknown-key",
            key = Value::code(key),
            parameters = code_list(parameters),
            collectives = code_list(Collective::ALL.map(Collective::name)),
        ));
    }
    Ok(())
}

/// Reads a machine file. What it leaves out is as on the default machine.
pub fn from_toml(file: &str) -> Result<Machine, Text> {
    let mut table: toml::Table = file.parse().map_err(|error: toml::de::Error| {
        let before = &file.as_bytes()[..error.span().map_or(0, |span| span.start).min(file.len())];
        let line = before.iter().filter(|byte| **byte == b'\n').count() + 1;
        text!("net-not-toml", line = Value::plain(line), cause = Value::plain(error.message()))
    })?;
    if let Some(version) = table.remove("version").filter(|version| version.as_integer() != Some(VERSION)) {
        return Err(text!("net-other-version", found = Value::code(version), known = VERSION));
    }
    let mut machine = Machine::default();
    for (key, value) in &table {
        match value.as_table() {
            Some(algorithms) if key == "algorithms" => {
                algorithms.iter().try_for_each(|(key, value)| set_from_toml(&mut machine, key, value))?
            }
            Some(inside) if key == "node" => inside
                .iter()
                .try_for_each(|(key, value)| set_from_toml(&mut machine, &format!("node.{key}"), value))?,
            _ => set_from_toml(&mut machine, key, value)?,
        }
    }
    Ok(machine)
}

/// What [`set`] takes to turn the default machine into this one. Parts that are not in use are left out.
pub fn settings(machine: &Machine) -> Vec<(String, String)> {
    let mut machine = machine.clone();
    let mut settings = Vec::new();
    let mut add = |key: &str, value: String| settings.push((key.into(), value));
    let has_nodes = machine.nodes != Nodes::default();
    let has_network = machine.network != Network::default();
    let matters = |key: &str| (has_nodes || !key.starts_with("node.")) && (has_network || key != HOP);
    for duration in DURATIONS.iter().filter(|duration| matters(duration.key)) {
        add(duration.key, (*(duration.field)(&mut machine) as f64 / NANOSECOND as f64).to_string());
    }
    let limit = |bytes: u64| if bytes == u64::MAX { UNLIMITED.into() } else { bytes.to_string() };
    add(EAGER_LIMIT, limit(machine.eager_limit));
    if has_nodes {
        add(NODE_EAGER_LIMIT, limit(machine.nodes.inside.eager_limit));
        add(CORES, machine.nodes.cores.to_string());
        add(PLACEMENT, PLACEMENTS[machine.nodes.placement as usize].0.into());
    }
    if has_network {
        add(NETWORK, machine.network.wiring.as_ref().map_or("none".into(), spell_wiring));
        add(PORTS, if machine.network.all_port { "all" } else { "one" }.into());
    }
    if machine.noise > 0 {
        add(NOISE, (f64::from(machine.noise) * 100.0 / f64::from(Machine::FULL_NOISE)).to_string());
    }
    settings.extend(machine.algorithms);
    settings
}

pub fn to_toml(machine: &Machine) -> String {
    let line = |(key, value): (String, String)| {
        let is_number =
            value.parse::<toml::Value>().is_ok_and(|value| value.is_integer() || value.is_float());
        format!("{key} = {}\n", if is_number { value } else { toml::Value::from(value).to_string() })
    };
    format!("version = {VERSION}\n{}", settings(machine).into_iter().map(line).collect::<String>())
}

fn set_from_toml(machine: &mut Machine, key: &str, value: &toml::Value) -> Result<(), Text> {
    match value.as_str() {
        Some(word) => set(machine, key, word),
        None => set(machine, key, &value.to_string()),
    }
}

impl Duration {
    fn parse(&self, value: &str) -> Result<Time, Text> {
        let refusal = |text: Text| text.with("key", Value::code(self.key)).with("value", Value::code(value));
        let number = value.parse::<f64>().ok().filter(|number| !number.is_nan());
        let nanoseconds = number.ok_or_else(|| refusal(text!("net-not-a-time")))?;
        let time = (nanoseconds * NANOSECOND as f64).round() as Time;
        if nanoseconds < 0.0 {
            Err(refusal(text!("net-negative-time")))
        } else if nanoseconds > self.most as f64 {
            Err(refusal(text!("net-time-too-long", most = self.most)))
        } else if time == 0 && nanoseconds > 0.0 {
            Err(refusal(text!("net-time-too-short")))
        } else {
            Ok(time)
        }
    }
}

fn parse_eager_limit(value: &str) -> Result<u64, Text> {
    if matches!(value, UNLIMITED | "inf") {
        return Ok(u64::MAX);
    }
    value.parse().map_err(|_| text!("net-not-a-size", value = Value::code(value)))
}

fn set_algorithm(machine: &mut Machine, collective: Collective, name: &str) -> Result<(), Text> {
    let on_networks = ON_NETWORKS.into_iter().filter(|_| collective == Collective::Alltoall);
    let names = collective.algorithms().iter().map(|algorithm| algorithm.name()).chain(on_networks);
    if name == AUTOMATIC {
        machine.algorithms.remove(collective.name());
    } else if names.clone().any(|known| known == name) {
        machine.algorithms.insert(collective.name().into(), name.into());
    } else {
        return Err(text!(
            "net-unknown-algorithm",
            collective = Value::code(collective.name()),
            value = Value::code(name),
            known = code_list(names.chain([AUTOMATIC])),
        ));
    }
    Ok(())
}

fn code_list(words: impl IntoIterator<Item = &'static str>) -> Value {
    Value::List(words.into_iter().map(Value::code).collect())
}
