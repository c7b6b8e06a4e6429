//! Every scene with its layouts and presets. The build writes this into the element's script, which so knows what to
//! fetch before it has any wasm. `www/figure/catalogue.ts` has the types.

use super::document::Document;
use super::report::list;
use crate::Result;

use crate::scene::{Imports, Layout, Preset, Scene, scenes};
use crate::wire::Value;

pub(crate) fn catalogue() -> Result<Value> {
    scenes().map(scene).collect::<Result<_>>().map(Value::List)
}

fn scene(scene: &Scene) -> Result<Value> {
    let entry = |preset: &Preset| {
        let settings = Document::named(scene.name, preset.name)?.settings;
        let second = scene.layout(&settings).roster.only_with.map(|[name, value]| (name, value.into()));
        let choices = Value::object([("layout", settings.layout().into())].into_iter().chain(second));
        Ok(Value::object([
            ("name", preset.name.into()),
            ("title", preset.title.into()),
            ("choices", choices),
        ]))
    };
    Ok(Value::object([
        ("name", scene.name.into()),
        ("title", scene.title.into()),
        ("opening", scene.opening.into()),
        ("presets", Value::List(scene.presets().map(entry).collect::<Result<_>>()?)),
        ("layouts", list(scene.layouts, |entry| layout(entry))),
    ]))
}

fn layout(layout: &Layout) -> Value {
    let axes: usize = match layout.imports {
        Imports::Nothing => 0,
        Imports::PlanarPath => 2,
        Imports::SpatialPath => 3,
    };
    Value::object([
        ("names", list(layout.roster.names, |name| name.0.into())),
        ("onlyWith", layout.roster.only_with.map(|pair| list(pair, Value::from)).into()),
        ("download", layout.download.name.into()),
        ("importedAxes", axes.into()),
    ])
}
