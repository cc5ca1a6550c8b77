//! What is known of the schedules: their costs, the winner at each block size, and what the checker proved.

use leptos::prelude::*;
use ranklab_catalogue::{format_number, format_size, format_time};
use ranklab_trace::{Job, Text, Value, text};
use ranklab_view::exchange::{Contest, Figure, LARGEST_BLOCK, MOST_PENALTY, Pricing, Proof, Row};

use super::scene::Scene;
use super::{complaint, panel};
use crate::pages::labs::fields::{bound, choice_field, slider_field};
use crate::pages::playground::open_in_playground;
use crate::t;
use crate::ui::{Icon, chart, icon, say, sentence};
use crate::words::{string, with_catalogue};

#[derive(Clone, Copy)]
pub struct Results {
    pub contest: Memo<Contest>,
    pub pricing: RwSignal<Pricing>,
    /// The name of the entry on show.
    pub chosen: Signal<&'static str>,
}

impl Results {
    /// The table under the controls that it depends on, of which a lab may have `more`.
    pub fn costs(self, more: AnyView, choose: Callback<&'static str>) -> AnyView {
        let pricing = self.pricing;
        let machines = Pricing::machines().iter().map(|preset| string(&preset.title())).collect();
        let machine = bound(move || pricing.get().machine, move |index| pricing.write().machine = index);
        let block =
            bound(move || pricing.get().block.ilog2(), move |power: u32| pricing.write().block = 1 << power);
        let penalty = bound(move || pricing.get().penalty, move |percent| pricing.write().penalty = percent);
        let about = move || {
            let title = self
                .contest
                .read()
                .entries
                .iter()
                .find(|entry| entry.name == self.chosen.get())?
                .title
                .clone();
            with_catalogue(|catalogue| catalogue.attribute(&title, "about")).map(sentence)
        };
        view! {
            <section class="panel">
                <div class="exchange-controls">
                    {choice_field(t!("exchange-machine"), machines, machine)}
                    {slider_field(t!("exchange-block"), LARGEST_BLOCK.ilog2(), block, |power| format_size(1 << power))}
                    {slider_field(t!("exchange-penalty"), MOST_PENALTY, penalty, |percent| t!("exchange-percent", percent = percent))}
                    {more}
                </div>
                {self.table(Some(choose))}
                <p class="exchange-about muted" hidden=move || pricing.get().penalty == 0>{t!("exchange-penalty-hint")}</p>
                <p class="exchange-about">{about} " " <span class="muted">{t!("net-reconstruction")}</span></p>
            </section>
        }
        .into_any()
    }

    pub fn table(self, choose: Option<Callback<&'static str>>) -> AnyView {
        let rows = move || {
            let rows = self.contest.read().rows(self.pricing.get());
            rows.into_iter().map(|each| row(each, self.chosen.get(), choose)).collect_view()
        };
        let head = [
            t!("exchange-algorithm"),
            t!("exchange-startups"),
            t!("exchange-transmission"),
            t!("exchange-time"),
        ];
        view! {
            <div class="scrolls" tabindex="0" role="group" aria-label=t!("exchange-costs")>
                <table class="exchange-costs">
                    <thead><tr>{head.map(|words| view! { <th scope="col">{words}</th> })}</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
        }
        .into_any()
    }

    pub fn race(self) -> AnyView {
        let curves = Signal::derive(move || self.contest.read().chart(self.pricing.get(), self.chosen.get()));
        let winners = move || {
            let winners = self.contest.read().winners(self.pricing.get());
            winners.iter().map(|winner| view! { <li>{say(winner)}</li> }).collect_view()
        };
        view! {
            <section class="panel">
                {chart("all-to-all-times", curves)}
                <ul class="exchange-winners">{winners}</ul>
            </section>
        }
        .into_any()
    }
}

fn row(Row { name, title, figures }: Row, chosen: &str, choose: Option<Callback<&'static str>>) -> AnyView {
    let title = match name.zip(choose) {
        Some((name, choose)) => {
            view! { <button on:click=move |_| choose.run(name)>{say(&title)}</button> }.into_any()
        }
        None => say(&title),
    };
    let figure = |figure: Figure| {
        let mark = name.map(|_| match figure.excess() {
            Some(excess) => t!("exchange-excess", times = Value::plain(excess)).into_any(),
            None => view! { <span class="meets" role="img" aria-label=t!("exchange-meets") title=t!("exchange-meets")>{icon(Icon::Check)}</span> }
                .into_any(),
        });
        view! { <td>{format_number(figure.value as i64)} " " <small>{mark}</small></td> }
    };
    let cells = match figures {
        Ok((figures, time)) => (figures.map(figure), view! { <td>{format_time(time)}</td> }).into_any(),
        Err(why) => view! { <td colspan="3" class="muted">{say(&why)}</td> }.into_any(),
    };
    let current = (name == Some(chosen)).then_some("true");
    view! { <tr class:bound=name.is_none() aria-current=current><th scope="row">{title}</th>{cells}</tr> }
        .into_any()
}

/// Gives the job that carries a schedule out, and its title.
type Program = Box<dyn Fn(&Proof) -> Result<(Job, String), Text>>;

/// What the checker found, and the way to the playground.
pub fn checked(scene: Scene, program: Program) -> AnyView {
    let finding = |(holds, words): (bool, Text)| {
        view! { <li class:fails=!holds>{icon(if holds { Icon::Check } else { Icon::Close })} <span>{say(&words)}</span></li> }
    };
    let findings = move || match scene.whole_proof() {
        Some(proof) => proof.findings().into_iter().map(finding).collect_view().into_any(),
        None => view! { <li class="muted">{t!("exchange-checking")}</li> }.into_any(),
    };
    let is_checking = move || scene.proof.get().is_some_and(|proof| !proof.is_whole());
    let refusal = RwSignal::new(None);
    Effect::new(move || {
        scene.proof.track();
        refusal.set(None);
    });
    let run = move |_| match scene.proof.get_untracked().map(|proof| program(&proof)) {
        Some(Ok((job, title))) => open_in_playground(job, title),
        outcome => refusal.set(outcome.and_then(Result::err)),
    };
    let note = move || {
        scene.proof.get().map(|proof| say(&text!("exchange-run-note", wired = proof.wiring().is_some())))
    };
    let content = view! {
        <ul class="exchange-proof" aria-busy=move || is_checking().to_string()>{findings}</ul>
        <div class="exchange-run">
            <button class="button" disabled=is_checking on:click=run>{t!("exchange-run")}</button>
            <p class="muted">{note}</p>
        </div>
        {complaint(refusal.into())}
    };
    panel(t!("exchange-checked"), content.into_any())
}
