//! The pilots scene's starting points.

use crate::scene::Preset;

pub(super) const PRESETS: &[Preset] = &[
    Preset {
        name: "ring",
        title: "Ring",
        note: "Every ship must reach the opposite side, so every straight line crosses the middle at once. Each \
               commits to a manoeuvre that it can really fly, and that is clear of the others’ plans.",
        settings: "{}",
    },
    Preset {
        name: "asteroids",
        title: "Asteroids",
        note: "Rocks share no plan and never stop, so a manoeuvre must stay clear even after its end. Drag a rock \
               into the way, and see which manoeuvres the ship rejects.",
        settings: r#"{"layout":"asteroids","seed":2}"#,
    },
    Preset {
        name: "door",
        title: "Door",
        note: "The gate takes one ship at a time. Each claims a lane through it as it comes near. The oldest claim \
               goes first, and the others keep out of that lane, or leave it.",
        settings: r#"{"layout":"door","turnRate":90}"#,
    },
    Preset {
        name: "maze",
        title: "Maze",
        note: "The ship finds a route over everything that stands still, and steers for the furthest point of it in \
               sight. Draw a wall across the route, or drag one open, and it finds another or says there is none.",
        settings: r#"{"layout":"maze","seed":6,"turnRate":120,"maxSpeed":90,"acceleration":80,"drawWalls":true}"#,
    },
    Preset {
        name: "dogfight",
        title: "Dogfight",
        note: "A personality is a small policy over the same few jobs. Attackers make runs and break off, the \
               rammer wants its collision, cowards flee, and the trader minds its route.",
        settings: r#"{"layout":"dogfight","maxSpeed":85,"acceleration":70,"turnRate":75}"#,
    },
    Preset {
        name: "convoy",
        title: "Convoy",
        note: "The leader flies a route, and each of the others has one job: follow the ship ahead. Their pilots \
               do the dodging, so the job needs to know nothing about rocks.",
        settings: r#"{"layout":"convoy","maxSpeed":90,"acceleration":110,"turnRate":110}"#,
    },
    Preset {
        name: "command",
        title: "Command",
        note: "An order replaces the queue, and a Shift-click adds to it. Attach a parallel job, and the queue \
               moves on only when both have finished.",
        settings: r#"{"layout":"command","maxSpeed":85,"acceleration":70,"turnRate":80}"#,
    },
    Preset {
        name: "fly",
        title: "Fly",
        note: "You share no plan, so the others predict you from your motion and leave a margin. Put your nose on \
               the lead marker, and not on the ship, before you fire. Switch on inertia, and you must turn about to stop.",
        settings: r#"{"layout":"fly","maxSpeed":130,"acceleration":130,"turnRate":160}"#,
    },
    Preset {
        name: "classic-faults",
        title: "Classic faults",
        note: "Classic avoidance looks straight ahead and veers off, so it dodges too far, circles what it should \
               shoot, and turns into other ships. Planned avoidance is overlaid, from the same start.",
        settings: r#"{"layout":"faults","compare":true}"#,
    },
    Preset {
        name: "drift",
        title: "Drift",
        note: "Both ships have the same limits and the same orders. Without inertia, a turn swings the velocity round. \
               With it, every change is a turn and a burn, and a stop means turning about. Try some strafe.",
        settings: r#"{"layout":"drift","maxSpeed":110,"acceleration":90,"turnRate":180}"#,
    },
    Preset {
        name: "carrier",
        title: "Carrier",
        note: "The turrets pick and lead their own targets, and point defence shoots missiles down. Each fighter keeps \
               its place in the wing, and draws missiles off with flares. Switch each off to see what it was doing.",
        settings: r#"{"layout":"carrier","maxSpeed":90,"acceleration":80,"turnRate":200,"inertia":true,"strafe":30,
            "inherit":true}"#,
    },
    Preset {
        name: "swarm",
        title: "Swarm",
        note: "Every ship plans its way through the crowd, and every missile is guided and swept against real hulls. \
               The missiles do no damage, and each is replaced, so that the load stays the same.",
        settings: r#"{"layout":"swarm","turnRate":60}"#,
    },
];
