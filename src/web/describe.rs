//! The TypeScript that is generated from `wire/`. `scripts/lib/describe.rs` writes it out.

use std::fmt::Write;

use super::library;
use crate::scene;
use crate::wire::Wire;
use crate::wire::types::{aim, batch, collide, lob, pilot, tracker, world};
use crate::wire::typescript::{Form, Module};
use crate::{BodySpec, Launch, MissileTarget, Placement, ShipSpec};

const HEADER: &str = "// Generated from the descriptions in src/wire/. Do not edit.\n\n";

const TYPES_IMPORTS: &str = r#"import type { AlongAims, BatchAims } from "./batch.js";
import type { Collider } from "./collide.js";
import type { Path } from "./path.js";
import type { Vector, VectorInput } from "./vector.js";

"#;

const CALLS_IMPORTS: &str = r#"import { type Answer, call, exports } from "./call.js";
import type { Vector } from "../vector.js";
"#;

/// Each file's path from the repository's root, and its text.
pub fn typescript_files() -> [(&'static str, String); 3] {
    let (mut types, mut decoders, mut calls) = (Module::default(), Module::default(), String::new());
    for given in [
        aim::AimQuery::shape(),
        batch::Batch::shape(),
        batch::Along::shape(),
        lob::OwnedLobQuery::shape(),
        tracker::TrackerOptions::shape(),
        collide::SweepQuery::shape(),
        collide::SlideQuery::shape(),
        Launch::shape(),
        MissileTarget::shape(),
        world::WorldOptions::shape(),
        BodySpec::shape(),
        ShipSpec::shape(),
        world::AimedMissile::shape(),
        Placement::shape(),
        pilot::StampedControls::shape(),
    ] {
        types.type_of(&given, Form::Given);
    }
    let exports = [
        library::aim::EXPORTS,
        library::batch::EXPORTS,
        library::path::EXPORTS,
        library::tracker::EXPORTS,
        library::collide::EXPORTS,
        library::missile::EXPORTS,
        library::world::EXPORTS,
    ];
    for (name, shape) in exports.concat() {
        let (result, decoder) = (types.type_of(&shape(), Form::Returned), decoders.decoder(&shape()));
        let fetch = format!(
            "{}call(exports().{name}, input)",
            if decoder.contains("answer") { "const answer = " } else { "" }
        );
        _ = writeln!(
            calls,
            "export function {name}(input: unknown): {result} {{\n  {fetch};\n  return {decoder};\n}}\n"
        );
    }
    let named: Vec<_> = types
        .names()
        .filter(|name| calls.split(|it: char| !it.is_alphanumeric()).any(|word| word == *name))
        .collect();
    let named = format!("import type {{ {} }} from \"../types.generated.js\";\n\n", named.join(", "));

    let mut scene_calls = Module::default();
    for call in scene::call_shapes() {
        scene_calls.type_of(&call, Form::Written);
    }
    [
        ("js/types.generated.ts", [HEADER, TYPES_IMPORTS, &types.text].concat()),
        ("js/boundary/calls.generated.ts", [HEADER, CALLS_IMPORTS, &named, &decoders.text, &calls].concat()),
        ("www/figure/export/calls.generated.ts", [HEADER, &scene_calls.text].concat()),
    ]
}
