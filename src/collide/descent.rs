//! Descends two BVHs together, nearer boxes first, to the pairs of pieces that may touch in a straight motion.

use super::encounter::{Encounter, Frame, Probe, Span};
use super::tree::{self, Node};

/// What is still worth a visit. A visitor narrows it.
pub(super) struct Wanted {
    /// From the span's start.
    pub latest: f64,
    /// With `latest` at 0, only pairs up to this one.
    pub highest: [u32; 2],
}

pub(super) type Visitor<'a> = &'a mut dyn FnMut([u32; 2], &mut Wanted);

pub(super) fn descend(encounter: &Encounter, span: &Span, visitor: Visitor) {
    if !encounter.bodies_may_meet(span) {
        return;
    }
    let (views, wanted) = (encounter.views(span), Wanted { latest: span.duration, highest: [u32::MAX; 2] });
    let mut descent = Descent { encounter, views, wanted, visitor };
    let shapes = [encounter.a.shape, encounter.b.shape];
    // The commonest query is one piece, such as a ray or a character, against a level.
    for (lone, many) in [(0, 1), (1, 0)] {
        let (is_ball, is_turned) = (shapes[lone].pieces[0].is_sphere(), descent.views.1.is_some());
        if let ([node], true) = (&shapes[lone].nodes[..], shapes[many].snug.is_empty())
            && (is_ball || !is_turned && node.snug.is_none())
        {
            let probe = match (many, &descent.views) {
                (0, (view, _)) | (_, (_, Some(view))) => view.probe(node, is_ball),
                (_, (view, None)) => view.reversed().probe(node, is_ball),
            };
            return descent.probe(&probe, &shapes[many].nodes, 0, many);
        }
    }
    descent.visit([0, 0], descent.entry([0, 0]));
}

struct Descent<'a, 'b> {
    encounter: &'a Encounter<'a>,
    views: (Frame, Option<Frame>),
    wanted: Wanted,
    visitor: Visitor<'b>,
}

impl Descent<'_, '_> {
    /// No piece of one node touches a piece of the other before this time.
    fn entry(&self, [i, j]: [usize; 2]) -> f64 {
        let (own, other) = (self.encounter.a.shape, self.encounter.b.shape);
        let (a, b) = (&own.nodes[i], &other.nodes[j]);
        let mut times = self.views.0.clip(a, b, [0.0, self.wanted.latest]);
        if let (Some(so_far), Some(view)) = (times, &self.views.1) {
            times = view.clip(b, a, so_far);
        }
        if let (Some(so_far), Some(_)) = (times, a.snug.or(b.snug)) {
            times = self.views.0.clip_snug(&a.block(&own.snug), &b.block(&other.snug), so_far);
        }
        times.map_or(f64::INFINITY, |[enter, _]| enter)
    }

    #[inline]
    fn is_beaten(&self, lowest: [u32; 2]) -> bool {
        self.wanted.latest == 0.0 && self.wanted.highest < lowest
    }

    fn visit(&mut self, nodes: [usize; 2], entry: f64) {
        let (a, b) = (self.encounter.a.shape, self.encounter.b.shape);
        let lowest = [a.nodes[nodes[0]].lowest, b.nodes[nodes[1]].lowest];
        if entry > self.wanted.latest || self.is_beaten(lowest) {
            return;
        }
        let Some(children) = tree::split(&a.nodes, &b.nodes, nodes) else {
            return (self.visitor)(lowest, &mut self.wanted);
        };
        let entries = [self.entry(children[0]), self.entry(children[1])];
        let nearer = usize::from(entries[1] < entries[0]);
        self.visit(children[nearer], entries[nearer]);
        self.visit(children[1 - nearer], entries[1 - nearer]);
    }

    /// The same for a lone piece against `nodes`, which are those of the body on the side `many`.
    fn probe(&mut self, probe: &Probe, nodes: &[Node], mut at: usize, many: usize) {
        loop {
            let node = &nodes[at];
            let lowest = if many == 0 { [node.lowest, 0] } else { [0, node.lowest] };
            if self.is_beaten(lowest) {
                return;
            } else if node.is_leaf() {
                return (self.visitor)(lowest, &mut self.wanted);
            }
            let (first, second, times) = (at + 1, node.second as usize, [0.0, self.wanted.latest]);
            at = match (probe.clip(&nodes[first], times), probe.clip(&nodes[second], times)) {
                (None, None) => return,
                (Some(_), None) => first,
                (None, Some(_)) => second,
                (Some([one, _]), Some([other, _])) => {
                    let (near, far, entry) =
                        if other < one { (second, first, one) } else { (first, second, other) };
                    self.probe(probe, nodes, near, many);
                    if entry > self.wanted.latest {
                        return;
                    }
                    far
                }
            };
        }
    }
}
