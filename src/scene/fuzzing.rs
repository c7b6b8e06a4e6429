//! The way in for `fuzz/`, as scenes are private.

use super::figure::Figure;
use super::scenes;
use crate::wire::Value;

/// The saved state of every preset.
pub fn preset_states() -> Vec<String> {
    let names = scenes().flat_map(|scene| scene.presets().map(|preset| (scene.name, preset.name)));
    names.map(|(scene, preset)| Figure::new(scene, preset).unwrap().state().to_json()).collect()
}

/// Opens a scene file, and does with it what the page does. Panics on any fault.
pub fn play_scene(text: &str) {
    let Ok(state) = Value::parse(text) else { return };
    let mut figure = Figure::new("collide", "").unwrap();
    if figure.restore(&state).is_err() {
        return;
    }
    figure.set_playing(true);
    for time in [0.25, 0.0] {
        figure.tick(0.05, 1.0);
        let shapes = format!("{:?} {:?}", figure.stage_shapes(), figure.plot_shapes());
        assert!(!shapes.contains("NaN"), "a shape has a NaN");
        figure.frame();
        figure.seek(time);
    }
    figure.panel();
    figure.call().unwrap();
    let saved = Value::parse(&figure.state().to_json()).expect("a state is JSON");
    figure.restore(&saved).expect("what was opened can be saved");
}
