//! Scene files that ask for too much work, and memory over a long sitting.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use glam::DVec2;

use super::figure::Figure;
use super::testing::{open, sentence, set, settle, value};
use crate::Result;
use crate::wire::Value;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HEAP: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(change: isize) {
    let (held, peak) = HEAP.get();
    HEAP.set((held + change, peak.max(held + change)));
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Plays an hour, a second a frame. The last third may need little more memory than the first.
fn assert_flat(scene: &str, preset: &str, changes: &str, input: fn(&mut Figure, u32)) {
    let before = HEAP.get().0;
    let mut figure = open(scene, preset);
    set(&mut figure, changes);
    figure.set_playing(true);
    let [early, _, late] = [0, 1200, 2400].map(|start| {
        HEAP.set((HEAP.get().0, HEAP.get().0));
        for second in start..start + 1200 {
            input(&mut figure, second);
            figure.tick(0.1, 10.0);
            figure.outbox();
            if second % 20 == 0 {
                drop((figure.stage_shapes(), figure.plot_shapes(), figure.frame()));
            }
        }
        HEAP.get().1 - before
    });
    println!("{scene} {preset}: {early} bytes, then {late}");
    assert!(late < early + early / 10, "{scene} {preset} grew from {early} bytes to {late}");
}

fn wander(figure: &mut Figure, second: u32) {
    let at = DVec2::new(200.0 + f64::from(second % 20) * 20.0, 60.0 + f64::from(second % 3) * 30.0);
    figure.point(at);
    if second.is_multiple_of(5) {
        figure.press(at, "");
        figure.release(false);
    }
}

#[test]
fn memory_stays_flat_while_aiming() {
    assert_flat("aim", "mouse", r#"{"auto":false}"#, wander);
    assert_flat("aim", "straight", "{}", wander);
}

#[test]
fn memory_stays_flat_while_firing_with_a_still_pointer() {
    assert_flat("aim", "mouse", r#"{"auto":false,"memory":0.05}"#, |figure, second| match second {
        0 => figure.point(DVec2::new(300.0, 80.0)),
        _ => figure.act("fire"),
    });
}

#[test]
fn memory_stays_flat_with_missiles_and_colliders() {
    assert_flat("missile", "chase", r#"{"auto":false}"#, wander);
    assert_flat("collide", "sphere-triangle", "{}", wander);
}

#[test]
fn memory_stays_flat_with_pilots() {
    // It starts again after 601 frames, and each lap is flown alike.
    assert_flat("pilots", "fly", "{}", |figure, second| wander(figure, second % 601));
}

#[test]
fn memory_stays_flat_in_a_linked_tab() {
    // No shots, as its minute of history swells and shrinks with the bullets in the air.
    assert_flat("pilots", "two-tabs", "{}", |figure, second| {
        figure.point(DVec2::new(f64::from(second % 60) * 10.0, 60.0));
    });
}

fn list(count: u32, item: impl Fn(f64) -> String) -> String {
    format!("[{}]", (0..count).map(|index| item(index.into())).collect::<Vec<_>>().join(","))
}

fn restored(scene: &str, preset: &str, rest: &str) -> Result<Figure> {
    let text =
        format!(r#"{{"format":"leadshot-scene","version":1,"scene":"{scene}","preset":"{preset}",{rest}}}"#);
    let mut figure = open("collide", "");
    figure.restore(&Value::parse(&text)?).map(|()| figure)
}

fn additions(count: u32) -> String {
    let deed = |index| format!(r#"{{"tick":1,"do":"addShip","id":0,"at":[{index},200]}}"#);
    format!(r#""params":{{"script":{}}}"#, list(count, deed))
}

#[test]
fn a_storm_of_clicks_fires_a_bounded_number_of_shots() {
    let storm =
        format!(r#""time":2,"recording":{}"#, list(40_000, |index| format!("[{},2,0,0]", index / 2e4)));
    let shapes = restored("aim", "mouse", &storm).unwrap().stage_shapes().len();
    assert!(shapes < 2000, "{shapes}");
    let flying = value(&restored("missile", "chase", &storm).unwrap(), "flying");
    assert!((100.0..=120.0).contains(&flying), "{flying}");
}

#[test]
fn a_script_adds_a_bounded_number_of_ships() {
    let error = restored("pilots", "ring", &additions(2000)).err().unwrap().to_string();
    assert!(error.contains("script can add at most 100"), "{error}");
}

#[test]
fn a_late_time_is_reached_over_many_frames() {
    for (preset, rest) in [("fly", String::new()), ("command", String::new()), ("ring", additions(100) + ",")]
    {
        let figure = restored("pilots", preset, &(rest + r#""time":30000000"#)).unwrap();
        assert!(sentence(&figure).contains("Catching up"), "{preset}");
    }
}

#[test]
fn a_flight_that_catches_up_follows_its_recording() {
    let recording = r#""recording":[[1,0,-300,200],[100,0,300,-200],[165,49,0,0]]"#;
    let mut late = restored("pilots", "fly", &format!(r#""time":200,{recording}"#)).unwrap();
    assert!(sentence(&late).contains("Catching up"));
    settle(&mut late);
    let mut steady = restored("pilots", "fly", recording).unwrap();
    (1..=20).for_each(|step| steady.seek(10.0 * f64::from(step)));
    assert!(late.call().unwrap() == steady.call().unwrap());
}

#[test]
fn a_very_hard_path_keeps_only_its_newest_salvo() {
    let hits = |clicks| {
        let recording =
            list(clicks, |index| format!("[{},2,0,0]", 1.0 - (f64::from(clicks) - index) / 100.0));
        let params = r#"{"x":"900 + 400 sin(1000000t)","y":"400 cos(1000000t)","speed":20,"auto":false}"#;
        let rest = format!(r#""params":{params},"time":1,"recording":{recording}"#);
        restored("aim", "sine", &rest).unwrap().stage_shapes().len()
    };
    assert_eq!(hits(12), hits(1));
}
