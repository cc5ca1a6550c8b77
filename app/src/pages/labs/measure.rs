//! The measuring lab: a table of times goes in, and a machine comes out.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ranklab_analysis::measure::{MOST_BYTES, PROGRAM, REAL_TABLE, Reading};
use ranklab_trace::{MICROSECOND, MILLISECOND, NANOSECOND, SECOND, Text, Time, text};
use ranklab_view::labs::Start;
use ranklab_view::labs::measure::{Fitted, Setup, Source};

use super::fields::{bound, choice_field, number_field, when};
use super::loggp;
use crate::engine::Client;
use crate::pages::playground::{open_in_playground, use_in_playground};
use crate::t;
use crate::ui::{chart, download, modes, save_machine, say, tables, text_file_button};
use crate::views::Listing;
use crate::words::{string, with_catalogue};

const UNITS: [(Time, &str); 4] =
    [(NANOSECOND, "ns"), (MICROSECOND, "µs"), (MILLISECOND, "ms"), (SECOND, "s")];
const ON_A_CLUSTER: &str = "mpicc -O2 measure.c -o measure\nmpiexec -n 2 ./measure 201 > table.csv";

#[derive(Clone, Copy)]
struct Bench {
    setup: RwSignal<Setup>,
    table: RwSignal<String>,
    /// What the user last pasted, opened or typed. It is still there after a look at another source.
    own: StoredValue<String>,
    reading: RwSignal<Reading>,
    /// Why there is no new table.
    trouble: RwSignal<Option<Text>>,
    is_running: RwSignal<bool>,
}

pub fn lab(start: &Start) -> AnyView {
    let bench = Bench::new(Setup::starting(start).unwrap_or_default());
    view! {
        <div class="lab measure" aria-busy=move || bench.is_running.get().to_string()>
            <div class="panel lab-controls">{controls(bench)}</div>
            <div class="panel lab-picture">{results(bench)}</div>
            {start.is_empty().then(|| program(bench))}
        </div>
    }
    .into_any()
}

impl Bench {
    fn new(setup: Setup) -> Self {
        let bench = Self {
            table: RwSignal::new(if setup.source == Source::Real {
                REAL_TABLE.into()
            } else {
                String::new()
            }),
            own: StoredValue::new(String::new()),
            reading: RwSignal::new(Reading::default()),
            trouble: RwSignal::new(None),
            is_running: RwSignal::new(matches!(setup.source, Source::Simulated(_))),
            setup: RwSignal::new(setup),
        };
        let client = Client::new();
        Effect::new(move || {
            let setup = bench.setup.get();
            let job = setup.job();
            client.cancel();
            bench.trouble.set(job.as_ref().err().cloned());
            bench.is_running.set(job.is_ok() && matches!(setup.source, Source::Simulated(_)));
            match (setup.source, job) {
                (Source::Real, _) => bench.table.set(REAL_TABLE.into()),
                (Source::Own, _) => bench.table.set(bench.own.get_value()),
                (Source::Simulated(_), Err(_)) => {}
                (Source::Simulated(_), Ok(mut job)) => spawn_local(async move {
                    job.limits.trace_records = 0;
                    let Some(outcome) = client.run(job).await.filter(|_| !bench.table.is_disposed()) else {
                        return;
                    };
                    match outcome {
                        Ok(run) => bench.table.set(run.stdout()),
                        Err(_) => bench.trouble.set(Some(text!("course-crashed"))),
                    }
                    bench.is_running.set(false);
                }),
            }
        });
        bench
    }

    fn take(self, table: String) {
        if self.setup.read_untracked().source == Source::Own || table != *self.table.read_untracked() {
            self.own.set_value(table);
            self.setup.write().source = Source::Own;
        }
    }
}

fn controls(bench: Bench) -> AnyView {
    let Bench { setup, reading, .. } = bench;
    let source = bound(
        move || Source::all().iter().position(|source| *source == setup.read().source).unwrap_or(0),
        move |at: usize| setup.write().source = Source::all()[at],
    );
    let noise = move || {
        let noise = bound(move || setup.read().noise.clone(), move |noise| setup.write().noise = noise);
        number_field(t!("machine-noise"), 0..=100, noise)
    };
    let overrides = move || {
        let unit = bound(
            move || {
                UNITS.iter().position(|(unit, _)| Some(*unit) == reading.get().unit).map_or(0, |at| at + 1)
            },
            move |at: usize| reading.write().unit = at.checked_sub(1).map(|at| UNITS[at].0),
        );
        let way = bound(
            move || reading.get().is_round_trip.map_or(0, |is_round_trip| 1 + usize::from(is_round_trip)),
            move |at: usize| reading.write().is_round_trip = (at > 0).then_some(at == 2),
        );
        let units = [t!("measure-as-headed")].into_iter().chain(UNITS.map(|(_, name)| name.into())).collect();
        let ways = vec![t!("measure-as-headed"), t!("measure-one-way"), t!("measure-round-trip")];
        (choice_field(t!("measure-unit"), units, unit), choice_field(t!("measure-way"), ways, way)).into_any()
    };
    let opened = Callback::new(move |read: Result<String, Text>| match read {
        Ok(table) => bench.take(table),
        Err(why) => bench.trouble.set(Some(why)),
    });
    view! {
        <div class="lab-group">
            {choice_field(t!("measure-source"), Source::all().into_iter().map(|it| string(&it.title())).collect(), source)}
            {when(move || matches!(setup.read().source, Source::Simulated(_)), noise)}
            {text_file_button("button small", t!("measure-open"), MOST_BYTES, opened)}
            <label class="lab-field measure-table">
                <span>{t!("measure-table")}</span>
                <textarea
                    class="field"
                    wrap="off"
                    spellcheck="false"
                    placeholder=t!("measure-placeholder")
                    prop:value=move || bench.table.get()
                    on:input=move |event| bench.take(event_target_value(&event))
                ></textarea>
            </label>
            {when(move || setup.read().source == Source::Own, overrides)}
            <p class="lab-hint not-presented">{t!("measure-hint")}</p>
        </div>
        <div role="status">{move || bench.trouble.get().map(|why| view! { <p class="lab-refusal">{say(&why)}</p> })}</div>
    }
    .into_any()
}

fn results(bench: Bench) -> AnyView {
    let fitted = Memo::new(move |_| {
        let is_own = bench.setup.read().source == Source::Own;
        Fitted::new(&bench.table.read(), if is_own { bench.reading.get() } else { Reading::default() })
    });
    let mode = RwSignal::new(0);
    let refusal = move || {
        let why = fitted.read().as_ref().err().cloned()?;
        Some(
            view! { <p class="calc-absent">{say(&if bench.is_running.get() { text!("measure-running") } else { why })}</p> },
        )
    };
    let shown = move || {
        let first = fitted.get_untracked().ok();
        let good = Memo::new(move |last: Option<&Fitted>| {
            fitted
                .get()
                .ok()
                .or_else(|| last.or(first.as_ref()).cloned())
                .expect("it is shown only with a fit")
        });
        let machine = move || good.read_untracked().fit.machine.clone();
        let both_tables = move || {
            let truth = bench
                .setup
                .read()
                .truth()
                .filter(|_| !bench.is_running.get() && bench.trouble.read().is_none());
            tables(with_catalogue(|catalogue| good.read().tables(truth.as_ref(), catalogue)).into())
        };
        let remarks = move || {
            let good = good.read();
            good.table
                .remarks
                .iter()
                .chain(&good.fit.remarks)
                .map(|it| view! { <li>{say(it)}</li> })
                .collect_view()
        };
        view! {
            <div class="calc-plot">
                {modes([t!("measure-show-times"), t!("measure-show-errors")], mode)}
                {chart("measurement", Signal::derive(move || good.read().chart(mode.get() == 1)))}
            </div>
            {both_tables}
            <ul class="calc-remarks not-presented" aria-label=t!("measure-remarks")>{remarks}</ul>
            <div class="measure-actions not-presented">
                <button class="button primary" on:click=move |_| use_in_playground(machine())>{t!("measure-use")}</button>
                <button class="button" on:click=move |_| save_machine(&machine())>{t!("machine-save")}</button>
                <button class="button" on:click=move |_| loggp::open_with(machine().link())>{t!("loggp-open")}</button>
            </div>
        }
        .into_any()
    };
    view! { <div role="status">{refusal}</div> {when(move || fitted.read().is_ok(), shown)} }.into_any()
}

fn program(bench: Bench) -> AnyView {
    let open =
        move |_| _ = bench.setup.read_untracked().job().map(|job| open_in_playground(job, t!("lab-measure")));
    view! {
        <div class="panel lab-code">
            <div class="bar">
                <h2>{t!("measure-program")}</h2>
                <span class="spacer"></span>
                <button class="link muted" on:click=move |_| download("measure.c", PROGRAM.as_bytes())>{t!("measure-download")}</button>
                <button class="link muted" on:click=open>{t!("course-open")}</button>
            </div>
            <div class="measure-howto"><p>{t!("measure-howto")}</p> <pre>{ON_A_CLUSTER}</pre></div>
            <Listing code=Memo::new(|_| PROGRAM.to_owned()) />
        </div>
    }
    .into_any()
}
