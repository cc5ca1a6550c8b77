//! `ranklab schedule`: an all-to-all schedule as a table, as JSON or as a C program.

use clap::{Arg, ArgMatches};
use ranklab_catalogue::{Catalogue, format_number};
use ranklab_net::exchange::{self, Bounds, Cost, Message, Schedule, Violation, torus, tree};
use ranklab_net::topology::{Grid, SwitchTree, Topology, parse_shape, spell_shape};
use ranklab_trace::{Text, Value, text};

use crate::options::code_list;

/// Goes up when a field of the JSON changes its meaning or goes away.
const VERSION: u32 = 1;

/// What was asked for. A large torus has a cost, but no list of steps.
struct Subject {
    heading: Text,
    bounds: Bounds,
    schedule: Result<Schedule, Text>,
    cost: Option<Cost>,
}

pub fn arguments(catalogue: &Catalogue) -> [Arg; 4] {
    let torus = code_list(torus::Algorithm::ALL.iter().map(|each| each.name()));
    let tree = code_list(tree::Algorithm::ALL.iter().map(|each| each.name()));
    let option = |name, text| crate::arguments::option(catalogue, name, text);
    [
        Arg::new("network"),
        Arg::new("shape"),
        option("algorithm", text!("cli-schedule-algorithm", torus = torus, tree = tree)),
        option("format", text!("cli-schedule-format")),
    ]
}

pub fn command(catalogue: &Catalogue, matches: &ArgMatches) -> Result<String, Text> {
    let word = |name| matches.get_one::<String>(name).map(String::as_str);
    let write = match word("format").unwrap_or("text") {
        "text" => table,
        "json" => |_: &Catalogue, subject: Subject| Ok(json(&subject.schedule?, subject.bounds)),
        "c" => |_: &Catalogue, subject: Subject| Ok(exchange::program(&subject.schedule?)),
        other => return Err(text!("cli-schedule-bad-format", value = Value::code(other))),
    };
    let subject = match (word("network"), word("shape")) {
        (Some("torus"), Some(shape)) => {
            on_torus(&parse_shape(shape)?, word("algorithm").unwrap_or("partition"))?
        }
        (Some("tree"), Some(shape)) => on_tree(&parse_shape(shape)?, word("algorithm").unwrap_or("direct"))?,
        _ => return Err(text!("cli-schedule-needs-network")),
    };
    write(catalogue, subject)
}

fn on_torus(sides: &[u32], name: &str) -> Result<Subject, Text> {
    let (torus, algorithm) =
        (Grid::torus(sides)?, named(&torus::Algorithm::ALL, torus::Algorithm::name, name)?);
    let shape = Value::plain(spell_shape(sides));
    Ok(Subject {
        heading: text!(
            "cli-schedule-on-torus",
            algorithm = algorithm.title(),
            shape = shape,
            nodes = torus.nodes()
        ),
        bounds: Bounds::of_torus(&torus, algorithm.ports()),
        cost: Some(algorithm.cost(&torus)?),
        schedule: algorithm.schedule(&torus),
    })
}

fn on_tree(shape: &[u32], name: &str) -> Result<Subject, Text> {
    let &[switches, each] = shape else { return Err(text!("cli-schedule-tree-shape")) };
    let (tree, algorithm) =
        (SwitchTree::uniform(switches, each)?, named(&tree::Algorithm::ALL, tree::Algorithm::name, name)?);
    Ok(Subject {
        heading: text!(
            "cli-schedule-on-tree",
            algorithm = algorithm.title(),
            switches = switches,
            each = each
        ),
        bounds: Bounds::of_tree(&tree),
        cost: None,
        schedule: Ok(algorithm.schedule(&tree)?),
    })
}

fn named<A: Copy>(all: &[A], name_of: fn(A) -> &'static str, name: &str) -> Result<A, Text> {
    all.iter().copied().find(|each| name_of(*each) == name).ok_or_else(|| {
        text!(
            "cli-schedule-no-algorithm",
            name = Value::code(name),
            known = code_list(all.iter().map(|each| name_of(*each)))
        )
    })
}

fn table(catalogue: &Catalogue, subject: Subject) -> Result<String, Text> {
    let verdict = subject.schedule.as_ref().map(exchange::check);
    let cost = verdict
        .as_ref()
        .map(|verdict| &verdict.cost)
        .ok()
        .or(subject.cost.as_ref())
        .cloned()
        .unwrap_or_default();
    let headings = [text!("cli-schedule-step"), text!("cli-schedule-blocks"), text!("cli-schedule-sharing")];
    let headings = headings.map(|heading| catalogue.string(&heading));
    let row = |cells: [String; 3], caption: String| {
        let cells = cells
            .iter()
            .zip(&headings)
            .map(|(cell, heading)| format!("{cell:>0$}  ", heading.chars().count().max(5)));
        (cells.collect::<String>() + &caption).trim_end().to_string()
    };
    let mut lines =
        vec![catalogue.string(&subject.heading), String::new(), row(headings.clone(), String::new())];
    let steps = subject.schedule.as_ref().map_or(&[][..], |schedule| &schedule.steps);
    for (index, step) in cost.steps.iter().enumerate() {
        let numbers = [index as i64 + 1, step.blocks as i64, step.messages.into()].map(format_number);
        let is_new = |step: &&exchange::Step| index == 0 || step.caption != steps[index - 1].caption;
        lines.push(row(
            numbers,
            steps.get(index).filter(is_new).map(|step| catalogue.string(&step.caption)).unwrap_or_default(),
        ));
    }
    let against = |text: Text, value: u64, bound: u64| {
        text.with("value", value).with("bound", bound).with("meets", value == bound)
    };
    let closing = [
        against(text!("cli-schedule-startups"), cost.startups(), subject.bounds.startups),
        against(text!("cli-schedule-transmission"), cost.transmission(), subject.bounds.transmission),
        verdict.map_or_else(Text::clone, |verdict| judgement(&verdict)),
        text!("net-reconstruction"),
    ];
    lines.push(String::new());
    lines.extend(closing.iter().map(|text| catalogue.string(text)));
    Ok(lines.join("\n") + "\n")
}

fn judgement(verdict: &exchange::Verdict) -> Text {
    let mut violations = verdict.violations.iter().map(|(_, violation)| violation);
    match violations.find(|violation| !matches!(violation, Violation::SharedLink(_))) {
        Some(violation) => violation.text(),
        None => text!(
            "cli-schedule-checked",
            astray = verdict.undelivered,
            shared = !verdict.violations.is_empty()
        ),
    }
}

/// Written directly, since a tree of values for millions of blocks would take gigabytes.
fn json(schedule: &Schedule, bounds: Bounds) -> String {
    let list = |items: &mut dyn Iterator<Item = String>| format!("[{}]", items.collect::<Vec<_>>().join(","));
    let message = |message: &Message| {
        let ends = [message.sender(), message.receiver()];
        let route = if matches!(schedule.topology, Topology::Tree(_)) { &ends[..] } else { &message.route };
        let route = list(&mut route.iter().map(u32::to_string));
        let blocks =
            list(&mut message.blocks.iter().map(|block| format!("[{},{}]", block.source, block.destination)));
        format!(r#"{{"route":{route},"blocks":{blocks}}}"#)
    };
    let steps = list(&mut schedule.steps.iter().map(|step| list(&mut step.messages.iter().map(message))));
    let cost = exchange::check(schedule).cost;
    let totals = |startups, transmission| format!(r#""startups":{startups},"transmission":{transmission}"#);
    let (own, bounds) =
        (totals(cost.startups(), cost.transmission()), totals(bounds.startups, bounds.transmission));
    format!("{{\"version\":{VERSION},{own},\"bounds\":{{{bounds}}},\"steps\":{steps}}}\n")
}
