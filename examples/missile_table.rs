//! Prints the tables in `docs/missiles.md`: `cargo run --release --example missile_table`.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tests/missile/engagement.rs"]
mod engagement;

use engagement::{Motion, agreement, case_launch, cases, draws, laws, near_least, score};

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

fn main() {
    let motions = [Motion::Still, Motion::Straight, Motion::Weaving, Motion::Circling];
    let targets = motions.map(|motion| draws(motion, 2000));

    println!("| Law | Still | Straight | Weaving | Circling |\n|---|---|---|---|---|");
    for (name, launch) in laws() {
        let cells = targets.each_ref().map(|targets| {
            let (rate, time) = score(targets, launch);
            format!("{}, {time:.2} s", percent(rate))
        });
        println!("| `{name}` | {} |", cells.join(" | "));
    }

    let cases = cases();
    let recorded: Vec<_> = cases.iter().map(|case| case.0).collect();
    println!("\n| Targets | Hit | Within 2% of the least time | Same time at 20 and 240 steps a second |");
    println!("|---|---|---|---|");
    let row = |name: &str, targets: &[_], near_least: &str| {
        let (hit, same) = (score(targets, case_launch()).0, agreement(targets, case_launch()));
        println!("| {name} | {} | {near_least} | {} |", percent(hit), percent(same));
    };
    row(&format!("The {} cases", cases.len()), &recorded, &percent(near_least(&cases)));
    for (motion, targets) in motions.iter().zip(&targets) {
        row(&format!("{motion:?}"), targets, "");
    }
}
