//! The datatypes lab: nest type constructors, and watch a message being packed and unpacked.

mod form;

use leptos::prelude::*;
use ranklab_view::labs::datatypes::Setup;

use super::frame::Experiment;
use crate::t;
use crate::views::{Player, lone_transfer};

pub fn lab() -> AnyView {
    let setup = RwSignal::new(Setup::default());
    let experiment = Experiment::new(move || setup.read().job());
    let picture = view! { {lone_transfer(experiment.stage, 560.0)} <Player cursor=experiment.stage.cursor show_steps=false /> };
    experiment.layout(t!("lab-datatypes"), form::form(setup), picture.into_any())
}
