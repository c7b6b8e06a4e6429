//! The numbers that navigation is tuned by. A factor that only one formula needs stands in that formula.
//!
//! Lengths are in the ship's own radii, unless a comment says otherwise. Waits are in its reaction time, or in its
//! patience, which is two of those and a turn about. So no setting suits one size or engine only.

// Motion

/// An arrival counts on this share of the brakes, so that it can correct itself.
pub const ARRIVAL_BRAKING: f64 = 0.9;
/// An arrival stops at this share of its `within`, so that it does get inside.
pub const ARRIVAL_DEPTH: f64 = 0.95;
/// With inertia, an error in velocity under this share of the speed is not worth a turn.
pub const BURN_DEAD_BAND: f64 = 0.04;
/// With inertia, a ship that steers by eye fires its main engine within so many radians of the ideal direction.
pub const BURN_SLACK: f64 = 0.35;
/// In a short step, it fires without turning first if the cosine of that error is above this.
pub const NEARLY_ALONG: f64 = 0.99;
/// With inertia, a ship that aims lets its velocity stray by the first share of its top speed. Once it has turned to
/// mend that, it goes on to the second.
pub const AIMING_SLACK: [f64; 2] = [0.6, 0.1];
/// With inertia, an arrival keeps at least so many seconds in hand for its turn about.
pub const TURN_IN_HAND: f64 = 0.2;

// Sizes and speeds that every layer shares

/// A ship is nimble if its stopping distance and its turning radius add up to less than this.
pub const NIMBLE: f64 = 6.0;
/// What is within this distance counts as nearby.
pub const NEARBY: f64 = 8.0;
/// A thing of this radius wastes too much room as a sphere.
pub const LARGE: f64 = 4.0;
/// A thing under this share of the ship's top speed is slow, and under its square is as good as still.
pub const SLOW: f64 = 0.25;
/// A ship aims to stop this near to a waypoint.
pub const PRECISION: f64 = 0.05;
/// A ship that is this near to its place is at it.
pub const PLACE_TOLERANCE: f64 = 0.2;
/// Two ships stand with their centres this far apart in a group or a joint plan.
pub const SPACING: f64 = 2.3;

// Routes

/// A route keeps at least this much between the ship's centre and a wall.
pub const LEAST_ROOM: f64 = 1.15;
/// A route keeps this much where it can.
pub const AMPLE_ROOM: f64 = 2.5;
/// A point is in sight if the straight way there has this much room.
pub const SIGHT_ROOM: f64 = 1.1;
/// With this much room on the straight way to its goal, a ship needs no route.
pub const PLAIN_SIGHT: f64 = 1.5;
/// A step of a route costs up to this much more for each of its length, the less room it has.
pub const SQUEEZE_COST: f64 = 1.5;
/// A ship that cuts a corner keeps this share of the room that the route has there.
pub const CORNER_CUT: f64 = 0.3;
/// At a corner, a ship slows enough to swing wide by only this share of the room that it has.
pub const CORNER_SWING: f64 = 0.4;
/// A* adds up to this share to its estimate, which gives up the very shortest way for a much smaller search.
pub const HASTE: f64 = 0.3;
/// It adds all of that for a goal this far off, and less for a nearer one.
pub const LONG_WAY: f64 = 200.0;
/// Goals that are this close together share a search.
pub const SHARED_GOAL: f64 = 4.0;
/// A detour allows for slow things that are within so many reaction times at top speed.
pub const DETOUR_RANGE: f64 = 16.0;
/// A route that has gained so many corners is sought afresh, or a follower that is stuck could gather them for ever.
pub const MOST_BENDS: u32 = 64;

// Giving way

/// A passage is narrow if it has less than this to each side.
pub const NARROW: f64 = 3.3;
/// A claim reaches this far outside each end of its passage.
pub const MOUTH: f64 = 3.0;
/// No claim is longer than this.
pub const LONGEST_LANE: f64 = 240.0;
/// A claimed lane is this wide to each side.
pub const LANE_WIDTH: f64 = 1.2;
/// A ship that waits leaves this much beside a lane.
pub const LANE_ROOM: f64 = 0.4;
/// A ship that joins a convoy may jump the queue by at most so many patiences.
pub const CONVOY_TIME: f64 = 4.0;
/// A way to a refuge through a ship, which must then move too, costs this many times its length.
pub const SHOVE_COST: f64 = 6.0;
/// A way over ground that the claimant is nearer to, and so may block first, costs this many times its length.
pub const RACE_COST: f64 = 10.0;
/// A claim or a push is handed down through at most this many ships.
pub const DEEPEST_PUSH: u32 = 32;
/// Two ships go the same way if the cosine between their directions is above this.
pub const SAME_WAY: f64 = 0.5;
/// Two ships meet head on if that cosine is below this.
pub const HEAD_ON: f64 = -0.7;
/// So many ships, of those that are sampled, must be bound through one place at once to make a roundabout.
pub const ROUNDABOUT_CROWD: f64 = 8.0;
/// Each ship takes up this much of a roundabout's rim.
pub const ROUNDABOUT_SPACING: f64 = 3.0;
/// Its radius is this much less, down to half, since a small crowd soon sorts itself into several lanes.
pub const ROUNDABOUT_LANES: f64 = 7.5;
/// In space a roundabout is a ball, whose radius is this times the root of the number of ships.
pub const BALL_SPACING: f64 = 1.75;
/// The sides on which they pass it fan out over so many radians, so that their stops do not lie in one plane.
pub const BALL_FAN: f64 = 1.5;

// Waiting

/// A parked ship goes back once its place has been free for this share of a patience.
pub const LINGER: f64 = 0.5;
/// A ship that has been hindered for this share of a patience gives up courses and queueing, and looks for a way round
/// what holds it. Sooner, a drifting rock would have passed.
pub const OPEN_STALL: f64 = 0.5;
/// A joint plan is sought after so many patiences without hope, and again after each half of that.
pub const DEADLOCK: f64 = 1.5;
/// So many attempts at a joint plan each work harder than the last. Later ones are quick again.
pub const MOST_ATTEMPTS: u32 = 5;
/// A ship is obstructed after so many patiences without hope, which leaves time for those attempts.
pub const OBSTRUCTED: f64 = 6.0;
/// However quick it is, it waits so many seconds first, since a game's doors and players take their time.
pub const LEAST_OBSTRUCTION: f64 = 20.0;

// Steering

/// A step ends at least this far from other ships.
pub const SHIP_MARGIN: f64 = 0.1;
/// A step ends at least this far from walls.
pub const WALL_MARGIN: f64 = 0.06;
/// A velocity is chosen to keep this much more, so that its step is seldom refused.
pub const CUSHION: f64 = 0.02;
/// A ship that gives way leaves this much room.
pub const COMFORT: f64 = 0.2;
/// A step lasts at most so many ticks.
pub const LONGEST_STEP: f64 = 6.0;
/// A step is at most this long.
pub const STRIDE: f64 = 0.6;
/// A step strays at most this far from its chord, which the margins must cover.
pub const BEND: f64 = 0.04;
/// A ship looks ahead for this many times as long as it takes to stop and step aside.
pub const HORIZON: f64 = 1.5;
/// It looks this far to each side of its way.
pub const LOOKOUT: f64 = 2.0;
/// A parked ship leaves a hazard's lane early enough to fly this far, since a crowd is slow to part.
pub const HAZARD_NOTICE: f64 = 80.0;
/// A drifting body's lane is this much wider on each side than the body.
pub const LANE_MARGIN: f64 = 3.0;
/// The lane of a body on a path has so many straight legs.
pub const LANE_LEGS: u32 = 16;
/// A ship with at least so many others nearby is in a crowd, which parts as one for a drifting body.
pub const PARTING_CROWD: usize = 3;
/// Ships up to this far from the lane may have to part too.
pub const PARTING_REACH: f64 = 30.0;
/// Each goes further than the one behind it by this share of the distance between them, so that both have room to turn.
pub const PARTING_SPREAD: f64 = 1.0;
/// It only goes on past a lane if the sine of the angle at which it crosses is over this.
pub const LEAST_SLANT: f64 = 0.25;
/// A hindered ship under this share of its top speed is jammed.
pub const JAM_SPEED: f64 = 0.2;
/// A jammed ship leaves a body's lane this many patiences early, and for as long.
pub const JAM_NOTICE: f64 = 2.0;
/// A ship that makes room for one that dodges a hazard takes on at most this share of its urgency.
pub const URGENCY_SHARE: f64 = 0.8;
/// An urgency that covers less than this in a reaction time counts as none.
pub const LEAST_URGENCY: f64 = 0.01;
/// A ship is hindered, and pushes, once it makes less than this share of the speed that it wants.
pub const HINDERED: f64 = 0.3;
/// A velocity that covers less than this in a reaction time is not worth turning for.
pub const CREEP: f64 = 0.1;
/// A ship that swerves slows enough to swing wide by only this much.
pub const SWING: f64 = 0.3;
/// One that gives way, or has a part in a joint plan, swings wide by only this much.
pub const YIELDING_SWING: f64 = 0.1;
/// A clumsy ship in a queue leaves this much of its way free for the ship ahead.
pub const QUEUE_ROOM: f64 = 3.0;

/// In space, a way out of a berth is sought to so many sides.
pub const EXIT_SIDES: u32 = 8;
/// A run out of a berth goes on into the open for the first of these that is clear, and is as fast as it can stop in.
pub const RUN_OUTS: [f64; 4] = [3.0, 1.5, 0.5, 0.15];
/// It keeps out of the lanes that drifting bodies cover in so many patiences.
pub const EXIT_NOTICE: f64 = 2.0;

// Courses

/// A nimble ship flies a course among drifting bodies if it has at most so many others nearby. More do better by steering.
pub const SQUAD: usize = 12;
/// A ship that stays where it is, with more than so many others nearby, has no room for a course.
pub const THRONG: usize = 20;
/// A course keeps this far from everything, besides what its curves need.
pub const CLEARANCE: f64 = 0.3;
/// A ship plans again once it has drifted from its course by this share of its margin.
pub const DRIFT: f64 = 0.25;
/// A manoeuvre has so many steps before it brakes.
pub const CRUISE: usize = 24;
/// Those steps last between so many seconds. Fewer see too little ahead, and more make the steps coarse.
pub const CRUISE_TIME: [f64; 2] = [4.0, 48.0];
/// These turns, in radians, are tried to each side. They are densest near straight on, which costs least.
pub const VEERS: [f64; 6] = [0.1, 0.25, 0.5, 0.9, 1.5, 2.4];
/// In space, each is tried to so many sides.
pub const SIDES: u32 = 3;
/// A manoeuvre's progress is judged at these steps, each with its share of the cost.
pub const CHECKPOINTS: [(usize, f64); 3] = [(CRUISE / 6, 0.1), (CRUISE / 2, 0.2), (CRUISE, 0.7)];
/// A right angle to the right costs this share of a cruise, so that ships agree to pass on one side.
pub const WRONG_SIDE: f64 = 0.15;
/// A gentle manoeuvre that loses less than this share of a cruise is taken without trying the rest.
pub const GOOD_ENOUGH: f64 = 0.1;
/// A ship is hindered if its best manoeuvre loses more than this share of a cruise.
pub const DETOUR_LOSS: f64 = 0.2;
/// A ship on an attack run keeps its aim while the first conflict is more than so many steps away.
pub const DISTANT_STEPS: f64 = 14.0;
/// A gunner's goal leads its target, so a goal within so many seconds of a thing's travel points at it.
pub const LONGEST_LEAD: f64 = 2.0;
/// A ship that shares no plan is given so many seconds of its own travel for swerving.
pub const SWERVE: f64 = 0.75;
/// It may swerve toward what is square to its course at this share of its speed.
pub const SWERVE_ABEAM: f64 = 0.7;
/// A parked ship keeps out of a drifting body's lane for this many times as long as a forecast.
pub const DRIFT_LANE: f64 = 5.0;

// Budgets, which are counted in work and never in time, so that worlds replay

/// A ship thinks once in so many ticks.
pub const PERIOD: u64 = 15;
/// The most seconds between two thoughts, and so before a ship heeds what it has been overlooking.
pub const THINKING_TIME: f64 = (2 * PERIOD) as f64 * crate::math::TICK;
/// In one tick, all ships together may test or fly so many steps in thought for each ship.
pub const WORK_A_SHIP: u32 = 150;
/// So that a few ships never wait, they share at least this much.
pub const SPARE_WORK: u32 = 20_000;
/// Following a route and its claims counts as this much.
pub const THINKING_WORK: u32 = 200;
/// Where ships compete for work, one search for a course among them stops after this much, so that it cannot hold up a tick.
/// The second is for space, which has more manoeuvres to try.
pub const SEARCH_WORK: [u32; 2] = [15_000, 40_000];
/// In a roundabout of more than this radius, ships have little to decide and there are many of them.
pub const WIDE_ROUNDABOUT: f64 = 40.0;
/// Their work counts this many times over.
pub const ROUNDABOUT_THRIFT: u32 = 8;
/// However dear its last plan was, a ship waits at most so many ticks to pay for it.
pub const LONGEST_DEBT: u32 = 120;
/// A ship with so many others within reach is in a heap, and only brakes.
pub const MOST_NEIGHBOURS: usize = 256;
/// A search for a route expands at most so many cells in a tick.
pub const CELLS_A_SEARCH: u32 = 600;
/// All searches together expand that many, and so many more for each ship.
pub const CELLS_A_SHIP: u32 = 3;
/// In space, a search that holds so many cells turns to wide ways, even if they are longer.
pub const PATIENT_CELLS: usize = 8000;
/// A search gives up when it holds so many cells.
pub const MOST_CELLS: usize = 1_000_000;
/// With the goal walled in, a search ends after so many cells that are no nearer to it.
pub const LAST_LOOK: u32 = 1500;
/// The search for a refuge expands at most so many cells.
pub const REFUGE_CELLS: u32 = 1500;
/// A joint plan moves at most so many ships.
pub const MOST_SHUFFLERS: usize = 12;
/// Its first attempt has a roadmap of so many points.
pub const SHUFFLE_CELLS: usize = 250;
/// That attempt visits so many points in all.
pub const SHUFFLE_WORK: u32 = 100_000;
/// Where ships compete for work, it visits only so many.
pub const GLANCE_WORK: u32 = 20_000;
/// It then moves at most so many ships.
pub const GLANCE_SHUFFLERS: usize = 3;
/// A search for all its ships at once gives way, after so much work, to one for a ship at a time.
pub const DIRECT_WORK: u32 = 100_000;
/// Each attempt begins with only so many places to wait at for each ship.
pub const FEW_STOPS: usize = 4;
/// Goals and sizes are held to this, which is far outside any world, so that a snapshot can hold every route.
pub const FARTHEST: f64 = 1e20;
