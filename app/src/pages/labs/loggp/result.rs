//! The chosen problem: its time, the calculation, the diagram, and where the time goes.

use leptos::prelude::*;
use ranklab_trace::{Text, Time, Value, text};
use ranklab_view::labs::loggp::{
    Cost, Path, Picture, Stages, Worked, case_title, exact_time, job, space_time, trees, worked,
};

use super::{Calculator, Simulated};
use crate::pages::labs::parts::use_width;
use crate::t;
use crate::ui::say;
use crate::views::drawing;
use crate::words::{string, with_catalogue};

pub fn headline(calculator: Calculator) -> AnyView {
    let Calculator { setup, race, .. } = calculator;
    let simulated = move || calculator.simulated(race.read().chosen);
    let title = move || {
        let race = race.read();
        let (case, model) = (case_title(race.problem().case), Value::plain(race.problem().model.name()));
        t!(
            "loggp-title",
            case = case,
            model = model,
            algorithm = race.name(race.chosen),
            plain = race.is_of_models()
        )
    };
    let remarks = move || {
        let remarks = match simulated() {
            _ if setup.read().race().is_err() => vec![text!("loggp-stale")],
            Simulated::Took(time) => Some(race.read().problem().differences(time))
                .filter(|causes| !causes.is_empty())
                .unwrap_or_else(|| vec![text!("loggp-agree")]),
            _ => Vec::new(),
        };
        remarks.iter().map(|remark| (say(remark), " ")).collect_view()
    };
    view! {
        <div class="calc-headline" role="status">
            <p class="calc-title">{title}</p>
            <dl>
                <div><dt>{t!("loggp-formula")}</dt><dd class="calc-formula">{move || exact_time(race.read().problem().time())}</dd></div>
                <div><dt>{t!("loggp-simulated")}</dt><dd class="calc-simulated">{move || simulated().words()}</dd></div>
            </dl>
            <p class="calc-why">{remarks}</p>
        </div>
    }
    .into_any()
}

pub fn calculation(Calculator { race, .. }: Calculator) -> AnyView {
    let line = |Worked { meaning, symbol, formula, numbers, value }| {
        let step = |class: &'static str, words: String| {
            (!words.is_empty()).then(|| view! { <span class=class>" = " {subscripted(&words)}</span> })
        };
        view! {
            <li>
                <span class="calc-meaning">{string(&meaning)}</span>
                <span class="calc-sum">
                    <span>{subscripted(symbol)}</span>
                    {step("", formula)}
                    {step("muted", numbers)}
                    {step("calc-value", value)}
                </span>
            </li>
        }
    };
    let lines = move || worked(race.read().problem()).into_iter().map(line).collect_view();
    view! { <ol class="calc-lines" aria-label=t!("loggp-calculation")>{lines}</ol> }.into_any()
}

fn subscripted(formula: &str) -> AnyView {
    let mut parts = formula.split('_');
    let first = parts.next().map(str::to_owned);
    let lowered = parts.map(|part| {
        let (low, rest) =
            part.split_at(part.find(|letter: char| !letter.is_alphabetic()).unwrap_or(part.len()));
        view! { <sub>{low.to_owned()}</sub> {rest.to_owned()} }
    });
    (first, lowered.collect_view()).into_any()
}

/// The space-time diagram and the totals of its critical path.
type Drawn = (Option<Picture>, Vec<(Cost, Time)>);

pub fn diagram(Calculator { race, experiment, .. }: Calculator) -> AnyView {
    let frame = NodeRef::new();
    let width = use_width(frame);
    let drawn = Memo::new(move |last: Option<&Drawn>| {
        // Untracked, or the new problem would be drawn with the old run until the experiment has caught up.
        let (width, problem) = (width.get(), race.read_untracked().problem().clone());
        match experiment.outcome() {
            Some(recording) => (
                with_catalogue(|catalogue| space_time(&problem, &recording.run, width, catalogue)),
                Path::new(&problem, &recording.run).totals(),
            ),
            None if job(&problem).is_err() => (None, Vec::new()),
            None => last.cloned().unwrap_or((Some(Picture::default()), Vec::new())),
        }
    });
    let pictures = Memo::new(move |_| {
        let room = width.get() / if width.get() >= 720.0 { 2.0 } else { 1.0 };
        (room.floor(), with_catalogue(|catalogue| trees(&race.read(), room, catalogue)))
    });
    let tree = move |at: usize| {
        let picture = move || pictures.read().1.get(at).cloned().unwrap_or_default();
        let label = t!("loggp-tree-picture", tree = race.read_untracked().name(at));
        let drawing = drawing(
            label,
            Signal::derive(move || picture().height),
            vec![Memo::new(move |_| picture().shapes)],
        );
        view! { <div style:width=move || format!("{}px", pictures.read().0)>{drawing}</div> }
    };
    let tree_count = Memo::new(move |_| pictures.read().1.len());
    let both_trees = move || (0..tree_count.get()).map(tree).collect_view();
    let shapes = Memo::new(move |_| drawn.read().0.as_ref().map_or(Vec::new(), |lanes| lanes.shapes.clone()));
    let height = Signal::derive(move || drawn.read().0.as_ref().map_or(0.0, |lanes| lanes.height));
    let is_drawn = Memo::new(move |_| drawn.read().0.is_some());
    let lanes = move || match is_drawn.get() {
        true => drawing(t!("loggp-diagram"), height, vec![shapes]),
        false => view! { <p class="calc-absent">{t!("loggp-no-diagram")}</p> }.into_any(),
    };
    let totals = move || {
        let (totals, model) = (drawn.read().1.clone(), race.read().problem().model);
        let whole: Time = totals.iter().map(|(_, time)| time).sum();
        let total = |(cost, time): (Cost, Time)| {
            let percent = Value::plain(format!("{:.0}", 100.0 * time as f64 / whole as f64));
            let words = t!(
                "loggp-share",
                cost = cost.title(model),
                time = Value::plain(exact_time(time as f64)),
                percent = percent
            );
            view! { <li><span class=format!("swatch {}", cost.class())></span> {words}</li> }
        };
        totals.into_iter().map(total).collect_view()
    };
    view! {
        <div class="calc-diagram" node_ref=frame>
            <div class="calc-trees">{both_trees}</div>
            {lanes}
            <ul class="legend" aria-label=t!("loggp-path")>{totals}</ul>
        </div>
    }
    .into_any()
}

pub fn stages(Calculator { race, .. }: Calculator) -> AnyView {
    let stages = move || {
        let Stages { times, verdict } = Stages::new(race.read().problem())?;
        let longest = times.iter().map(|(_, time)| *time).max().unwrap_or(0).max(1);
        let bar = |(name, time): (Text, Time)| {
            view! {
                <li class:slowest={time == longest}>
                    <span>{subscripted(&string(&name))}</span>
                    <span class="calc-bar"><span style:width=format!("{:.1}%", 100.0 * time as f64 / longest as f64)></span></span>
                    <span>{exact_time(time as f64)}</span>
                </li>
            }
        };
        Some(view! {
            <div class="calc-stages">
                <p class="calc-title">{t!("loggp-stages")}</p>
                <ul>{times.map(bar)}</ul>
                <p>{say(&verdict)}</p>
            </div>
        })
    };
    stages.into_any()
}
