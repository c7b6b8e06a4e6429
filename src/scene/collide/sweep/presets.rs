//! The collide scene's starting points.

use crate::scene::Preset;

pub(super) const PRESETS: &[Preset] = &[
    Preset {
        name: "sphere-sphere",
        title: "Two spheres",
        note: "Two spheres touch when their centres are R₁ + R₂ apart, which is a quadratic in t whose roots are \
               the entry and the exit. The contact point lies R₁ along the line between the centres.",
        settings: "{}",
    },
    Preset {
        name: "sphere-triangle",
        title: "Sphere and triangle",
        note: "A sphere meets a triangle at a corner or along an edge, and each case has a closed form. Drag a \
               corner into the sphere’s way and watch the normal swing.",
        settings: r#"{"partsB":[{"kind":"triangle","points":[[-80,-45],[75,-60],[-15,90]]}]}"#,
    },
    Preset {
        name: "triangle-triangle",
        title: "Two triangles",
        note: "In the plane, a corner of one triangle always meets an edge of the other. Rotate either body, and \
               the two can swap roles.",
        settings: r#"{"partsA":[{"kind":"triangle","points":[[-55,-50],[75,-15],[-35,60]]}],
            "partsB":[{"kind":"triangle","points":[[-80,-45],[75,-60],[-15,90]]}]}"#,
    },
    Preset {
        name: "ships",
        title: "Ships",
        note: "A hull is many parts, but most pairs of parts never come near each other. A test on squared \
               distances rejects those, and only the marked pairs get the exact sweep.",
        settings: r#"{"pairs":true,"positionA":[-290,-90],"velocityA":[125,30],"rotationA":13,
            "positionB":[250,20],"velocityB":[-115,20],"rotationB":170,
            "partsA":[{"kind":"triangle","points":[[85,0],[15,20],[15,-20]]},{"kind":"sphere","center":[0,0],"radius":25},
            {"kind":"triangle","points":[[5,22],[-50,68],[-28,8]]},{"kind":"triangle","points":[[5,-22],[-50,-68],[-28,-8]]},
            {"kind":"sphere","center":[-36,0],"radius":12}],
            "partsB":[{"kind":"sphere","center":[52,0],"radius":24},{"kind":"triangle","points":[[35,16],[35,-16],[-55,-26]]},
            {"kind":"triangle","points":[[35,16],[-55,-26],[-55,26]]},{"kind":"sphere","center":[-42,42],"radius":18},
            {"kind":"sphere","center":[-42,-42],"radius":18},{"kind":"triangle","points":[[-55,14],[-55,-14],[-90,0]]}]}"#,
    },
    Preset {
        name: "tunnelling",
        title: "Tunnelling",
        note: "Stepping tests for overlap at a few instants, so a fast ball can be before the wall at one and \
               behind it at the next. More steps only make that rarer, while the sweep cannot miss.",
        settings: r#"{"stepping":true,"horizon":2,"positionA":[-300,-40],"velocityA":[300,35],
            "partsA":[{"kind":"sphere","center":[0,0],"radius":14}],"positionB":[38,0],"velocityB":[0,0],
            "partsB":[{"kind":"triangle","points":[[-3,-130],[3,-130],[3,130]]},
            {"kind":"triangle","points":[[-3,-130],[3,130],[-3,130]]}]}"#,
    },
    Preset {
        name: "bat",
        title: "Bat",
        note: "The bat swings 60° in one frame, so it is before the ball in this frame and past it in the next. The \
               sweep follows the swing, in steps that are too short for any part of the bat to reach the ball.",
        settings: r#"{"horizon":0.0166,"stepping":true,"steps":1,"positionA":[-150,-90],"velocityA":[0,0],"rotationA":-8,
            "spinA":3600,"partsA":[{"kind":"capsule","points":[[30,0],[300,0]],"radius":13}],
            "positionB":[130,50],"velocityB":[-4000,-2500],"partsB":[{"kind":"sphere","center":[0,0],"radius":16}]}"#,
    },
    Preset {
        name: "seams",
        title: "Seams",
        note: "This box rests a little inside the floor, as bodies do. Judged alone, the next triangle’s corner is a \
               wall. The sweep sees that it is level with the floor, and slides on to the ramp.",
        settings: r#"{"ignoreSeparating":true,"naive":true,"horizon":4,"positionA":[-255,28],"velocityA":[150,0],
            "partsA":[{"kind":"box","center":[0,0],"halfSize":[30,30,30]}],"positionB":[0,0],"velocityB":[0,0],"partsB":[
            {"kind":"triangle","points":[[-300,0],[-200,0],[-300,-50]]},{"kind":"triangle","points":[[-200,0],[-200,-50],[-300,-50]]},
            {"kind":"triangle","points":[[-200,0],[-100,0],[-200,-50]]},{"kind":"triangle","points":[[-100,0],[-100,-50],[-200,-50]]},
            {"kind":"triangle","points":[[-100,0],[0,0],[-100,-50]]},{"kind":"triangle","points":[[0,0],[0,-50],[-100,-50]]},
            {"kind":"triangle","points":[[0,0],[100,0],[0,-50]]},{"kind":"triangle","points":[[100,0],[100,-50],[0,-50]]},
            {"kind":"triangle","points":[[100,0],[200,0],[100,-50]]},{"kind":"triangle","points":[[200,0],[200,-50],[100,-50]]},
            {"kind":"triangle","points":[[200,0],[340,70],[200,-50]]},{"kind":"triangle","points":[[340,70],[340,-50],[200,-50]]}]}"#,
    },
    Preset {
        name: "space",
        title: "Space",
        note: "The same call sweeps in three dimensions, where triangles also meet edge to edge and corner to \
               face. Drag the empty stage to look from another side.",
        settings: r#"{"space":true,"horizon":3,"positionA":[-230,10,90],"velocityA":[115,10,-45],
            "positionB":[190,-20,-60],"velocityB":[-75,25,35],
            "partsA":[{"kind":"triangle","points":[[90,-5,-25],[-35,-45,55],[-45,55,-40]]},
            {"kind":"sphere","center":[-40,10,0],"radius":34}],
            "partsB":[{"kind":"triangle","points":[[-20,85,0],[-10,-55,85],[-30,-50,-80]]},
            {"kind":"triangle","points":[[-20,85,0],[-10,-55,85],[85,-10,0]]},
            {"kind":"triangle","points":[[-20,85,0],[-30,-50,-80],[85,-10,0]]}]}"#,
    },
];
