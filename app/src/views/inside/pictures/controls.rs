//! The choices that say how an array is read. Each is offered only where it makes a difference.

use leptos::prelude::*;
use ranklab_trace::Value;
use ranklab_view::inside::pictures::{Plate, Style, layers};

use super::{Easel, Field, MOST_RANKS};
use crate::t;

const STYLES: [Style; 3] = [Style::Heat, Style::Grey, Style::Particles];
const MOST_COORDINATES: usize = 32;

/// What decides which choices there are.
#[derive(Clone, Default, PartialEq)]
struct Shape {
    is_flat: bool,
    layers: usize,
    members: Vec<String>,
    columns: usize,
    is_particles: bool,
}

pub fn controls(easel: Easel) -> AnyView {
    let shape = Memo::new(move |before: Option<&Shape>| {
        let shape = easel.with(|numbers, settings| Shape {
            is_flat: numbers[0].dimensions.len() < 2,
            layers: layers(&numbers[0]),
            members: numbers[0].members.clone(),
            columns: Plate::new(&numbers[0], settings).columns,
            is_particles: settings.style == Style::Particles,
        });
        shape.or(before.cloned()).unwrap_or_default()
    });
    let when = move |test: fn(&Shape) -> bool| {
        Signal::derive(move || easel.settings.read().is_some() && test(&shape.read()))
    };
    let is_image = when(|shape| !shape.is_particles);
    let is_tiled =
        Signal::derive(move || is_image.get() && easel.rank.get().is_none() && easel.stage.rank_count() > 1);
    let names = move |count: fn(&Shape) -> usize| {
        Signal::derive(move || {
            let shape = shape.read();
            (0..count(&shape))
                .map(|index| shape.members.get(index).cloned().unwrap_or(index.to_string()))
                .collect()
        })
    };
    let coordinates = names(|shape| if shape.is_particles { shape.columns.min(MOST_COORDINATES) } else { 0 });
    let layer_names = names(|shape| if shape.is_particles || shape.layers < 2 { 0 } else { shape.layers });
    let scales = Signal::derive(move || {
        if is_image.get() {
            vec![t!("inside-scale-linear"), t!("inside-scale-logarithmic")]
        } else {
            Vec::new()
        }
    });
    view! {
        <div class="controls">
            {array(easel)}
            {style(easel)}
            {ranks(easel)}
            {number(t!("inside-picture-width"), when(|shape| shape.is_flat && !shape.is_particles), 1, easel.setting(|it| &mut it.width))}
            {number(t!("inside-picture-stride"), when(|shape| shape.is_flat && shape.is_particles), 1, easel.setting(|it| &mut it.width))}
            {select(t!("inside-picture-layer"), layer_names, easel.setting(|it| &mut it.layer))}
            {number(t!("inside-picture-across"), is_tiled, 1, easel.setting(|it| &mut it.across))}
            {number(t!("inside-picture-halo"), is_image, 0, easel.setting(|it| &mut it.halo))}
            {select(t!("inside-picture-scale"), scales, scale(easel))}
            {select(t!("inside-picture-x"), coordinates, easel.setting(|it| &mut it.x))}
            {select(t!("inside-picture-y"), coordinates, easel.setting(|it| &mut it.y))}
            <label class="check">
                <input type="checkbox" on:change=move |event| easel.as_table.set(event_target_checked(&event)) />
                {t!("inside-picture-table")}
            </label>
        </div>
    }
    .into_any()
}

/// A control's value, and the way to change it.
type Binding = (Signal<usize>, Callback<usize>);

impl Easel {
    fn setting(self, field: Field) -> Binding {
        let value = move || self.settings.get().map_or(0, |mut settings| *field(&mut settings));
        (Signal::derive(value), Callback::new(move |value| self.choices.write().numbers.push((field, value))))
    }
}

fn scale(easel: Easel) -> Binding {
    let value = move || easel.choices.read().logarithmic.into();
    (Signal::derive(value), Callback::new(move |index| easel.choices.write().logarithmic = index == 1))
}

fn array(easel: Easel) -> AnyView {
    let names =
        Signal::derive(move || easel.arrays.get().into_iter().map(|(name, _)| name).collect::<Vec<_>>());
    let index = move || names.get().into_iter().position(|name| Some(name) == easel.name.get()).unwrap_or(0);
    let choose = move |index: usize| easel.chosen_name.set(names.get().get(index).cloned());
    select(t!("inside-picture-array"), names, (Signal::derive(index), Callback::new(choose)))
}

fn style(easel: Easel) -> AnyView {
    let names =
        Signal::stored(vec![t!("inside-style-heat"), t!("inside-style-grey"), t!("inside-style-particles")]);
    let index = move || {
        STYLES.iter().position(|&style| Some(style) == easel.settings.get().map(|it| it.style)).unwrap_or(0)
    };
    let choose = move |index: usize| {
        let was_particles = easel.settings.get().is_some_and(|settings| settings.style == Style::Particles);
        let mut choices = easel.choices.write();
        choices.style = Some(STYLES[index]);
        // A row of an image and a particle have different widths.
        if was_particles != (STYLES[index] == Style::Particles) {
            choices.numbers.clear();
        }
    };
    select(t!("inside-picture-style"), names, (Signal::derive(index), Callback::new(choose)))
}

fn ranks(easel: Easel) -> AnyView {
    let names = move || {
        let each = (0..easel.stage.rank_count().min(MOST_RANKS))
            .map(|rank| t!("inside-picture-rank", rank = Value::plain(rank)));
        [t!("inside-picture-all")].into_iter().chain(each).collect()
    };
    let index = move || easel.rank.get().map_or(0, |rank| rank as usize + 1);
    let choose = move |index: usize| easel.rank.set((index as u32).checked_sub(1));
    select(t!("inside-picture-ranks"), Signal::derive(names), (Signal::derive(index), Callback::new(choose)))
}

/// Hidden when it has no options.
fn select(label: String, options: Signal<Vec<String>>, (value, choose): Binding) -> AnyView {
    let options = Memo::new(move |_| options.get());
    let option = move |(index, name)| view! { <option value=index prop:selected=move || value.get() == index>{name}</option> };
    view! {
        <label hidden=move || options.read().is_empty()>
            <span>{label.clone()}</span>
            <select aria-label=label on:change=move |event| _ = event_target_value(&event).parse().map(|index| choose.run(index))>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

fn number(label: String, offered: Signal<bool>, least: u32, (value, choose): Binding) -> AnyView {
    let value = Memo::new(move |_| value.get());
    let input = move |event| {
        let typed = event_target_value(&event).parse::<u16>().ok().filter(|&typed| u32::from(typed) >= least);
        typed.into_iter().for_each(|typed| choose.run(typed.into()));
    };
    view! {
        <label hidden=move || !offered.get()>
            <span>{label}</span>
            <input class="field" type="number" min=least max=u16::MAX required prop:value=move || value.get() on:input=input />
        </label>
    }
    .into_any()
}
