//! The calculator: its settings, the problems that they pose, and what it shows of each.

mod charts;
mod diagram;
mod facts;
mod field;
mod path;
mod program;
mod trees;
mod worked;

use ranklab_analysis::model::{Case, Model, Parameter, Problem};
use ranklab_net::collective::Collective;
use ranklab_trace::{Link, Machine, Text, Value, text};

pub use charts::{Plot, Plotted};
pub use diagram::space_time;
pub use facts::facts;
pub use field::Field;
pub use path::{Cost, Path, Stages};
pub use program::{fit_together, job, simulated_time};
pub use trees::trees;
pub use worked::{Worked, exact_time, worked};

use super::fields::{named, pick};
use super::{Start, only_keys};
use crate::ranks::Shape;

/// Those with algorithms of their own. The v-forms and `MPI_Exscan` use the same ones.
const COLLECTIVES: [Collective; 10] = {
    use Collective::*;
    [Bcast, Reduce, Allreduce, Gather, Scatter, Allgather, Alltoall, ReduceScatter, Scan, Barrier]
};

/// Settings that show something worth seeing. The catalogue's `loggp-example-NAME` names each.
pub const EXAMPLES: [(&str, &[(&str, &str)]); 5] = [
    ("handshake", &[("k", "2048"), ("S", "1024")]),
    ("late", &[("case", "late-receiver"), ("k", "2048"), ("S", "1024"), ("D", "20")]),
    ("send-bound", &[("case", "stream"), ("n", "4"), ("k", "4096"), ("Os", "15")]),
    (
        "trees",
        &[
            ("case", "tree"),
            ("model", "LogP"),
            ("plot", "ranks"),
            ("P", "8"),
            ("L", "6000"),
            ("o", "2000"),
            ("g", "4000"),
        ],
    ),
    ("crossover", &[("case", "allreduce"), ("P", "16"), ("k", "4096")]),
];

/// Shapes, and the height that they take.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub shapes: Vec<Shape>,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub model: Model,
    pub case: Case,
    pub plot: Plot,
    /// In the order of [`Field::ALL`].
    typed: [String; Field::ALL.len()],
}

/// Problems that differ in one thing: the model for messages between two ranks, or else the algorithm.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub problems: Vec<Problem>,
    pub chosen: usize,
}

/// The one part of the calculator that a lesson's figure shows under the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Diagram,
    Chart,
    Stages,
}

/// What a lesson's figure keeps of the calculator.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub part: Part,
    pub fields: Vec<Field>,
}

impl Default for Setup {
    fn default() -> Self {
        let typed = Field::ALL.map(|field| field.usual().to_owned());
        let mut setup = Self { model: Model::LogGPS, case: Case::OneMessage, plot: Plot::TimeBySize, typed };
        setup.set_link(Machine::default().link());
        setup
    }
}

impl Setup {
    pub fn starting(start: &Start) -> Result<Self, Text> {
        let others = ["model", "case", "algorithm", "plot", "show", "fields"];
        only_keys(start, &[&others[..], &Field::ALL.map(Field::key)].concat())?;
        let mut setup = Self::default();
        setup.model = pick(start, "model", &Model::ALL, Model::name)?.unwrap_or(setup.model);
        setup.case = pick(start, "case", &cases(), case_key)?.unwrap_or(setup.case);
        setup.case = pick(start, "algorithm", &variants(setup.case), algorithm_key)?.unwrap_or(setup.case);
        setup.plot = pick(start, "plot", &Plot::ALL, Plot::key)?.unwrap_or(setup.plot);
        for field in Field::ALL {
            start.get(field.key()).into_iter().for_each(|typed| setup.set(field, typed));
        }
        Ok(setup)
    }

    pub fn example(settings: &[(&str, &str)]) -> Self {
        let start = settings.iter().map(|(key, value)| (key.to_string(), value.to_string())).collect();
        Self::starting(&start).expect("an example's settings are valid")
    }

    pub fn typed(&self, field: Field) -> &str {
        &self.typed[field.index()]
    }

    /// Hockney's α and β follow the other parameters until they are typed over.
    pub fn set(&mut self, field: Field, typed: &str) {
        self.typed[field.index()] = typed.into();
        if let (Field::Link(_), Ok(link)) = (field, self.link(Model::LogGP)) {
            let (start, slope) = Model::start_and_slope(&link);
            self.set(Field::Start, &Field::Start.spell(start));
            self.set(Field::Slope, &Field::Slope.spell(slope));
        }
    }

    pub fn set_link(&mut self, mut link: Link) {
        for parameter in Parameter::ALL {
            self.set(Field::Link(parameter), &Field::Link(parameter).spell(*parameter.of(&mut link)));
        }
    }

    pub fn has_link(&self, link: Link) -> bool {
        let seen = |link| self.model.link(link);
        self.link(self.model).is_ok_and(|own| seen(own) == seen(link))
    }

    pub fn value(&self, field: Field) -> Result<u64, Text> {
        field.read(self.typed(field))
    }

    pub fn race(&self) -> Result<Race, Text> {
        let own = self.problem(self.model)?;
        let problems: Vec<Problem> = match own.case {
            Case::Collective(collective, _) => {
                let usable = Problem::algorithms(collective, own.ranks, own.machine.nodes.cores).into_iter();
                usable
                    .map(|algorithm| Problem { case: Case::Collective(collective, algorithm), ..own.clone() })
                    .collect()
            }
            Case::Tree { .. } => {
                variants(own.case).into_iter().map(|case| Problem { case, ..own.clone() }).collect()
            }
            _ => Model::ALL.into_iter().filter_map(|model| self.problem(model).ok()).collect(),
        };
        Ok(Race { chosen: problems.iter().position(|problem| *problem == own).unwrap_or(0), problems })
    }

    fn problem(&self, model: Model) -> Result<Problem, Text> {
        let value = |field: Field, unused| {
            if field.matters(model, self.case) { self.value(field) } else { Ok(unused) }
        };
        let mut machine = Parameter::with_link(Machine::default(), self.link(model)?);
        machine.operation = value(Field::Combine, 0)?;
        machine.nodes.cores = value(Field::Cores, 1)? as u32;
        Ok(Problem {
            model,
            machine,
            case: self.case,
            bytes: value(Field::Size, 0)?,
            ranks: value(Field::Ranks, 2)? as u32,
            count: value(Field::Count, 1)? as u32,
            delay: value(Field::Delay, 0)?,
        })
    }

    /// Only the fields that the model has are read.
    fn link(&self, model: Model) -> Result<Link, Text> {
        let mut link = Link { overhead: 0, ..Machine::default().link() };
        if model == Model::Hockney {
            (link.latency, link.gap_per_byte) = (self.value(Field::Start)?, self.value(Field::Slope)?);
        }
        for parameter in Parameter::ALL.into_iter().filter(|it| Field::Link(*it).matters(model, self.case)) {
            *parameter.of(&mut link) = self.value(Field::Link(parameter))?;
        }
        Ok(link)
    }
}

impl Race {
    pub fn problem(&self) -> &Problem {
        &self.problems[self.chosen]
    }

    pub fn is_of_models(&self) -> bool {
        !is_collective(self.problem().case)
    }

    pub fn name(&self, index: usize) -> Text {
        let problem = &self.problems[index];
        match problem.case {
            Case::Collective(_, algorithm) => algorithm.title(),
            Case::Tree { is_optimal } => text!("loggp-tree", optimal = is_optimal),
            _ => text!("loggp-model-name", name = Value::plain(problem.model.name())),
        }
    }
}

impl Excerpt {
    /// `None` for the whole calculator.
    pub fn of(start: &Start) -> Result<Option<Self>, Text> {
        let key = |part| ["diagram", "chart", "stages"][part as usize];
        let part = pick(start, "show", &[Part::Diagram, Part::Chart, Part::Stages], key)?;
        let keys = start.get("fields").map_or("k", String::as_str).split_whitespace();
        let fields =
            keys.map(|key| named("fields", key, &Field::ALL, Field::key)).collect::<Result<_, _>>()?;
        Ok(part.map(|part| Self { part, fields }))
    }
}

/// Each with its first algorithm.
pub fn cases() -> Vec<Case> {
    let own =
        [Case::OneMessage, Case::PingPong, Case::Stream, Case::LateReceiver, Case::Tree { is_optimal: true }];
    own.into_iter().chain(COLLECTIVES.map(|it| Case::Collective(it, it.algorithms()[0]))).collect()
}

/// The same case with each of its algorithms.
pub fn variants(case: Case) -> Vec<Case> {
    match case {
        Case::Collective(it, _) => {
            it.algorithms().iter().map(|algorithm| Case::Collective(it, *algorithm)).collect()
        }
        Case::Tree { .. } => [true, false].map(|is_optimal| Case::Tree { is_optimal }).into(),
        _ => vec![case],
    }
}

pub fn case_key(case: Case) -> &'static str {
    match case {
        Case::OneMessage => "message",
        Case::PingPong => "ping-pong",
        Case::Stream => "stream",
        Case::LateReceiver => "late-receiver",
        Case::Tree { .. } => "tree",
        Case::Collective(collective, _) => collective.name(),
    }
}

pub fn case_title(case: Case) -> Text {
    Text::keyed(format!("loggp-case-{}", case_key(case).replace('_', "-")))
}

fn algorithm_key(case: Case) -> &'static str {
    match case {
        Case::Collective(_, algorithm) => algorithm.name(),
        Case::Tree { is_optimal: true } => "optimal",
        Case::Tree { is_optimal: false } => "binomial",
        _ => "none",
    }
}

fn is_collective(case: Case) -> bool {
    matches!(case, Case::Collective(..) | Case::Tree { .. })
}
