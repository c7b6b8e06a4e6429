use leadshot::{CustomJob, CustomPilot, Job, Pilot, Plan, Registry, View, Wish, World};

use crate::support::*;

/// Faces a point on the y axis for so many ticks.
#[derive(Clone)]
struct Salute {
    y: f64,
    ticks: u32,
}

impl CustomJob for Salute {
    fn kind(&self) -> &'static str {
        "salute"
    }

    fn save(&self) -> String {
        format!("{} {}", self.y, self.ticks)
    }

    fn act(&mut self, _: &View) -> Wish {
        self.ticks -= 1;
        if self.ticks == 0 { Wish::done() } else { Wish::face([0.0, self.y]) }
    }
}

/// Sets off along +x, and gives that up for a salute at x = 100.
#[derive(Clone)]
struct Fickle(u32);

impl CustomPilot for Fickle {
    fn kind(&self) -> &'static str {
        "fickle"
    }

    fn save(&self) -> String {
        self.0.to_string()
    }

    fn decide(&mut self, view: &View, plan: &mut Plan) {
        if self.0 == 0 {
            plan.replace(vec![Job::fly([1000.0, 0.0]), Job::wait(1.0)]).unwrap();
            self.0 = 1;
        } else if self.0 == 1 && view.position().x > 100.0 {
            assert_eq!(plan.cancel(), Some(Job::fly([1000.0, 0.0])));
            plan.interrupt(Job::custom(Salute { y: 1e9, ticks: 240 })).unwrap();
            self.0 = 2;
        }
    }
}

fn registry() -> Registry {
    let salute = |text: &str| {
        let (y, ticks) = text.split_once(' ')?;
        Some(Salute { y: y.parse().ok()?, ticks: ticks.parse().ok()? })
    };
    Registry::new().with_job("salute", salute).with_pilot("fickle", |text| text.parse().ok().map(Fickle))
}

#[test]
fn a_custom_pilot_and_job_go_on_through_snapshots() {
    let (mut world, id) = alone(Pilot::custom(Fickle(0)));
    let (mut copy, mut done) = (world.clone(), Vec::new());
    for _ in 0..12 {
        copy = World::restore_with(&copy.snapshot(), &registry()).unwrap();
        done.extend(finished(&mut copy, 50));
    }
    assert_eq!(done, [Job::custom(Salute { y: 1e9, ticks: 0 }), Job::wait(1.0)]);
    assert_eq!(finished(&mut world, 600), done);
    assert_eq!(copy.hash(), world.hash());
    assert!(position(&world, id).x < 170.0);
    assert!((world.get(id).unwrap().heading - std::f64::consts::FRAC_PI_2).abs() < 1e-3);
}

#[test]
fn a_snapshot_names_the_kind_that_it_cannot_restore() {
    let snapshot = alone(Pilot::custom(Fickle(0))).0.snapshot();
    let refusal = |registry| World::restore_with(&snapshot, &registry).err().unwrap().to_string();
    assert!(refusal(Registry::new()).contains("\"fickle\", which is not in the registry"));
    assert!(refusal(Registry::new().with_pilot("fickle", |_| None::<Fickle>)).contains("is not a saved"));
}

#[test]
fn a_wish_that_is_not_finite_moves_nothing() {
    let (mut world, id) = alone(Pilot::remote([Job::custom(Salute { y: f64::NAN, ticks: 30 })]));
    assert_eq!(until_done(&mut world), 30);
    assert_eq!((position(&world, id).length(), world.get(id).unwrap().heading), (0.0, 0.0));
}
