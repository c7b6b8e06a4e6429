//! The race's starting points.

use crate::scene::Preset;

pub(super) const PRESETS: &[Preset] = &[
    Preset {
        name: "chase",
        title: "Chase",
        note: "Each missile speeds up, turns within its limit, and lights its afterburner once it is lined up. \
               The two circles are its tightest turns, and they widen as it goes faster.",
        settings: r#"{"layout":"chase","law":"seeker","heading":-15}"#,
    },
    Preset {
        name: "single",
        title: "One missile",
        note: "Type your game’s launch, airframe and target, in any units, and try each guidance law on them. The \
               table gives the hit, and the copied code gives the same.",
        settings: r#"{"layout":"single","heading":-25,"position":[40,170],"velocity":[120,-45]}"#,
    },
    Preset {
        name: "simple",
        title: "Simple",
        note: "The first missile that anyone writes re-aims every so often, by up to a right angle at once. It \
               gets there, but nothing with wings flies like that.",
        settings: r#"{"layout":"chase","law":"simple","heading":-60,"guides":false}"#,
    },
    Preset {
        name: "dead-zone",
        title: "Dead zone",
        note: "Turning toward a target inside your turning circle only circles it, and a narrow seeker never sees \
               it at all. Intercept turns away first, to make room.",
        settings: r#"{"layout":"dead-zone","colour":"law","launcher":[-120,-60],"heading":0,"speed":260,
            "cruiseSpeed":260,"turnRate":2,"fuel":6,"boost":0,"position":[-105,30],"fieldOfView":90}"#,
    },
    Preset {
        name: "fly-through",
        title: "Fly-through",
        note: "On the afterburner, one frame’s travel is wider than the target, so a test made once a frame can \
               fall on both sides of it. The sweep tests the whole way between.",
        settings: r#"{"layout":"fly-through","law":"seeker","launcher":[-260,-60],"heading":50,"position":[130,30],
            "radius":7,"boost":320,"fuel":3,"guides":false}"#,
    },
    Preset {
        name: "race",
        title: "Race",
        note: "Five laws fly one airframe from one launch. Intercept cuts the corner, the seeker chases the target’s \
               tail, Proportional swings wide, and Simple cheats by ignoring the turn limit.",
        settings: r#"{"layout":"race","colour":"law","guides":false,"launcher":[-380,-170],"heading":-45,"turnRate":2.4,
            "position":[-330,260],"velocity":[215,-25]}"#,
    },
    Preset {
        name: "reach",
        title: "Reach",
        note: "Each point is shaded by the time to hit a target that starts there. The seeker’s dead zones lie \
               inside its turning circles; choose Intercept and they close.",
        settings: r#"{"layout":"reach","law":"seeker","launcher":[-60,0],"heading":0,"speed":300,"turnRate":2.4,
            "fuel":6,"position":[-330,130],"guides":false}"#,
    },
    Preset {
        name: "space",
        title: "Space",
        note: "The same five laws, in three dimensions. Each turn lies in the plane of the nose and the point that it \
               is for. The shadows on the floor show where each missile is, and nearer ones are drawn bolder.",
        settings: r#"{"layout":"space","space":true,"launcher":[-300,-130,160],"direction":[-0.2,1,0.5],"turnRate":2.2,
            "position":[40,130,-260],"velocity":[110,-25,150],"radius":18,"yaw":20,"pitch":24}"#,
    },
];
