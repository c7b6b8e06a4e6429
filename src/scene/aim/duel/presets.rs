//! The duel's starting points.

use crate::scene::Preset;

pub(super) const PRESETS: &[Preset] = &[
    Preset {
        name: "straight",
        title: "Straight",
        note: "Against a straight path, the meeting time is a root of a quadratic. Make the target faster than the \
               shot, and watch the parabola flip and its discriminant fall below zero.",
        settings: r#"{"path":"straight","speed":160,"method":"quadratic","explain":"parabola","horizon":6}"#,
    },
    Preset {
        name: "equal-speeds",
        title: "Equal speeds",
        note: "At equal speeds the textbook formula divides by zero, and near them 32-bit floats lose most of its \
               digits. The vector method never divides by that difference, so it stays exact.",
        settings: r#"{"path":"straight","position":[-300,130],"velocity":[96,-28],"shooter":[60,-150],
            "method":"vector","explain":"textbook","compare":false,"horizon":6}"#,
    },
    Preset {
        name: "shot-into-the-past",
        title: "Shot into the past",
        note: "The formula has a solution here, but its time is negative: run backwards, the shot would have met \
               the target. Fired forwards, it only falls further behind.",
        settings: r#"{"path":"straight","position":[110,70],"velocity":[150,40],"shooter":[-60,-70],"speed":95,
            "method":"vector","explain":"past","compare":false,"horizon":3}"#,
    },
    Preset {
        name: "sine",
        title: "Sine",
        note: "Whatever the aim, a shot is somewhere on the growing circle. The plot shows ρ, the target’s distance \
               from that circle, and each zero of it is a way to hit.",
        settings: r#"{"y":"110 + a sin(b t)"}"#,
    },
    Preset {
        name: "circle",
        title: "Circle",
        note: "A circling target can cross the front several times, going in and coming out. Make it turn \
               faster, and the zeros of ρ multiply.",
        settings: r#"{"path":"circle","shooter":[-210,-70],"speed":58,"angularSpeed":1.9,"horizon":9}"#,
    },
    Preset {
        name: "infinity",
        title: "Infinity",
        note: "No formula gives the meeting time on a figure of eight, so it must be searched for. Press Next step: \
               each step is as long as provably holds no hit.",
        settings: r#"{"x":"280 cos(0.9t)","y":"70 + 110 sin(1.8t)","shooter":[-130,-170],"speed":100,
            "explain":"search","compare":false,"step":2}"#,
    },
    Preset {
        name: "exponential",
        title: "Exponential",
        note: "This target climbs ever faster, so the front holds it only for a while. Lower the shot speed until \
               the two zeros merge into a graze, and then vanish.",
        settings: r#"{"x":"-340 + 110t","y":"20 + 6 e^(c t)","c":0.75,"speed":100,"horizon":7}"#,
    },
    Preset {
        name: "out-of-reach",
        title: "Out of reach",
        note: "The front never catches this target, and the solver proves it. What you get instead is the closest \
               pass that any shot can make, at the lowest point of ρ.",
        settings: r#"{"x":"-330 + 170t","y":"150 + 35 sin(2.5t)","shooter":[-60,-150],"speed":70,"horizon":5,
            "compare":false}"#,
    },
    Preset {
        name: "golden-fails",
        title: "Golden fails",
        note: "There are three true hits, but golden section assumes that ρ has one valley, and settles in a wrong \
               one. Under Solver, make the horizon 10.5 s or use two pieces, and its answer changes.",
        settings: r#"{"x":"-160 + 55t","y":"80 + 120 sin(2.2t)","speed":70,"horizon":10}"#,
    },
    Preset {
        name: "draw",
        title: "Draw",
        note: "Sketch any path, with as many loops and corners as you like. The solver needs only bounds on how \
               the target moves, so it finds the first hit on yours too.",
        settings: r#"{"path":"drawn","speed":85}"#,
    },
    Preset {
        name: "artillery",
        title: "Artillery",
        note: "Under gravity the front is still a circle, but its centre falls. The target enters it and later \
               drops out of its top, and those two zeros are the low arc and the high arc.",
        settings: r#"{"path":"straight","shooter":[-330,-130],"position":[300,-130],"velocity":[-32,0],"speed":290,
            "gravity":-125,"arcs":true,"compare":false,"horizon":6}"#,
    },
    Preset {
        name: "wind",
        title: "Wind",
        note: "Drag pulls a shot toward the air’s own velocity, so the front slows its growth and drifts downwind. \
               The turret must aim into the wind, and its shot curves back.",
        settings: r#"{"path":"circle","center":[60,150],"radius":70,"angularSpeed":0.9,"shooter":[40,-170],"speed":330,
            "drag":0.6,"wind":170,"compare":false,"horizon":6}"#,
    },
    Preset {
        name: "engine",
        title: "Engine",
        note: "In metres: a mortar shell as Rapier flies it, with its step and its damping copied in. Each engine \
               steps in its own way, so choose another Engine below, and both angles change.",
        settings: r#"{"path":"straight","shooter":[0,0],"position":[120,0],"velocity":[0,0],"speed":90,"gravity":-9.81,
            "drag":0.5,"tick":0.016666666666666666,"engine":"rapier","arcs":true,"compare":false,"horizon":10}"#,
    },
    Preset {
        name: "moving-shooter",
        title: "Moving shooter",
        note: "A shot inherits its shooter’s velocity, so the whole front travels along. The barrel points one \
               way, and the shot goes another.",
        settings: r#"{"x":"160 - 60t","y":"130 + 40 sin(2t)","shooter":[-300,-140],"moving":true,
            "shooterVelocity":[150,0],"speed":140,"compare":false,"horizon":6}"#,
    },
    Preset {
        name: "slow-turret",
        title: "Slow turret",
        note: "The turret must swing onto its aim before it fires, and the aim moves on while it swings. The solver \
               finds the earliest hit for which both are done in time.",
        settings: r#"{"x":"-260 + 105t","y":"130 + 35 sin(1.5t)","speed":230,"turnRate":60,"facing":-160,"compare":false,
            "horizon":6}"#,
    },
    Preset {
        name: "space",
        title: "Space",
        note: "In three dimensions the front is a sphere, and nothing else changes. Drag the empty stage to see the \
               shot arc onto the helix from another side.",
        settings: r#"{"space":true,"x":"120 + 150 cos(1.2t)","y":"-40 + 35t","shooter":[-250,-150,120],"speed":240,
            "gravity":-70,"compare":false,"horizon":6}"#,
    },
    Preset {
        name: "map",
        title: "Map",
        note: "Each point is shaded by the time to hit from a turret standing there, and marked where golden \
               section finds no hit. Choose Earliest, and only what is truly out of reach stays marked.",
        settings: r#"{"map":true,"method":"golden","x":"260 cos(0.9t)","y":"110 sin(1.8t)","shooter":[-150,-210],"speed":85}"#,
    },
];
