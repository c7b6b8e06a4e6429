//! The compiled form of a formula, and its builder.
//!
//! The builder folds constants, shares repeated subexpressions and fuses scales and offsets into the
//! operands, so `5 + 3sin(2t + 1)` is one step. It never regroups, which would change the rounding.

use super::operation::{Operation, is_whole};

/// `scale·x + offset`, where x is the result in a slot. Slot 0 holds `t`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Term {
    slot: u32,
    pub scale: f64,
    pub offset: f64,
}

impl Term {
    pub(super) const TIME: Self = Self { slot: 0, scale: 1.0, offset: 0.0 };

    // Adding 0 turns −0 into 0. No operand is then −0, so `atan2` has one value on its branch cut.
    pub(super) fn constant(value: f64) -> Self {
        Self { slot: 0, scale: 0.0, offset: value + 0.0 }
    }

    pub(super) fn negated(self) -> Self {
        Self { slot: self.slot, scale: -self.scale, offset: 0.0 - self.offset }
    }

    pub(super) fn as_constant(self) -> Option<f64> {
        (self.scale == 0.0).then_some(self.offset)
    }

    #[inline]
    pub(super) fn slot(self) -> usize {
        self.slot as usize
    }

    #[inline]
    pub(super) fn of(self, x: f64) -> f64 {
        self.scale * x + self.offset
    }
}

/// Puts `operation(a, b)` in the slot `target`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub operation: Operation,
    pub a: Term,
    pub b: Term,
    pub target: u32,
}

/// One coordinate of a formula path: its steps in order, and the term that reads their result.
#[derive(Clone, Debug)]
pub(crate) struct Expression {
    pub(super) steps: Vec<Step>,
    pub(super) result: Term,
    pub(super) slots: usize,
    /// The first call whose arguments look written in another order than they are read in.
    pub(super) doubt: Option<crate::Error>,
}

/// Builds a tape in which step n fills slot n + 1, until `finish` reuses the slots.
pub(super) struct Builder {
    steps: Vec<Step>,
    /// By slot: whether it only ever holds whole numbers.
    whole: Vec<bool>,
    /// A hash table of the steps: the newest slot of each bucket, and by slot the next older. 0 ends a chain.
    newest: [u32; 256],
    older: Vec<u32>,
    pub doubt: Option<crate::Error>,
}

impl Builder {
    pub(super) fn new() -> Self {
        Self { steps: Vec::new(), whole: vec![false], newest: [0; 256], older: vec![0], doubt: None }
    }

    pub(super) fn unary(&mut self, operation: Operation, a: Term) -> Term {
        self.binary(operation, a, Term::constant(0.0))
    }

    pub(super) fn binary(&mut self, operation: Operation, a: Term, b: Term) -> Term {
        use Operation::{Add, Divide, Mod, Multiply, Power, Sqrt, Square, WholePower};
        match (operation, a.as_constant(), b.as_constant()) {
            (_, Some(a), Some(b)) => Term::constant(operation.value(a, b)),
            (Add | Multiply, Some(_), None) => self.binary(operation, b, a),
            (Add, _, Some(c)) if a.offset == 0.0 => Term { offset: c, ..a },
            // `t − floor(t)` has the same value as `mod(t, 1)`, whose bounds are far tighter.
            (Add, ..) if self.is_floor_of(b.negated(), a) => self.push(Mod, a, Term::constant(1.0)),
            (Multiply, _, Some(c)) if c != 0.0 && c.is_finite() => {
                let a = if a.offset == 0.0 && a.scale.abs() == 1.0 { a } else { self.stored(a) };
                Term { scale: a.scale * c, ..a }
            }
            (Multiply, ..) if a == b => self.unary(Square, a),
            (Divide, _, Some(c)) if is_power_of_two(c) => self.binary(Multiply, a, Term::constant(1.0 / c)),
            (Power, _, Some(0.5)) => self.unary(Sqrt, a),
            (Power, _, Some(1.0)) => a,
            (Power, _, Some(2.0)) => self.unary(Square, a),
            (Power, ..) if self.is_whole(b) => self.push(WholePower, a, b),
            _ => self.push(operation, a, b),
        }
    }

    /// Gives `term` a slot of its own, so that it can be scaled again.
    fn stored(&mut self, term: Term) -> Term {
        self.push(Operation::Add, term, Term::constant(0.0))
    }

    fn is_floor_of(&self, term: Term, of: Term) -> bool {
        let source = self.steps.get(term.slot().wrapping_sub(1));
        (term.scale, term.offset) == (1.0, 0.0)
            && source.is_some_and(|step| step.operation == Operation::Floor && step.a == of)
    }

    fn is_whole(&self, term: Term) -> bool {
        is_whole(term.offset) && is_whole(term.scale) && (term.scale == 0.0 || self.whole[term.slot()])
    }

    fn push(&mut self, operation: Operation, a: Term, b: Term) -> Term {
        use Operation::{Abs, Add, Floor, Max, Mod, Multiply, Square};
        let mut hash = operation as u64;
        for term in [a, b] {
            for word in [term.slot.into(), (term.scale + 0.0).to_bits(), term.offset.to_bits()] {
                hash = (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            }
        }
        let bucket = (hash >> 56) as usize;
        let mut slot = self.newest[bucket];
        while slot != 0 {
            let step = &self.steps[slot as usize - 1];
            if step.operation == operation && step.a == a && step.b == b {
                return Term { slot, ..Term::TIME };
            }
            slot = self.older[slot as usize];
        }
        slot = self.older.len() as u32;
        let keeps_whole = matches!(operation, Add | Multiply | Square | Abs | Max | Mod);
        self.whole.push(operation == Floor || (keeps_whole && self.is_whole(a) && self.is_whole(b)));
        self.older.push(self.newest[bucket]);
        self.newest[bucket] = slot;
        self.steps.push(Step { operation, a, b, target: slot });
        Term { slot, ..Term::TIME }
    }

    /// Register allocation: reuses each slot after its last use, so that long formulas still need only a few.
    pub(super) fn finish(self, mut result: Term) -> Expression {
        let mut steps = self.steps;
        let mut uses = vec![0_u32; steps.len() + 1];
        uses[0] = 1;
        uses[result.slot()] += 1;
        for step in &steps {
            uses[step.a.slot()] += 1;
            uses[step.b.slot()] += 1;
        }
        let mut renamed = vec![0; uses.len()];
        let mut free = Vec::new();
        let mut slots = 1;
        for step in &mut steps {
            for term in [&mut step.a, &mut step.b] {
                let old = term.slot();
                term.slot = renamed[old];
                uses[old] -= 1;
                if uses[old] == 0 {
                    free.push(term.slot);
                }
            }
            let target = free.pop().unwrap_or(slots);
            slots = slots.max(target + 1);
            renamed[step.target as usize] = target;
            step.target = target;
        }
        result.slot = renamed[result.slot()];
        Expression { steps, result, slots: slots as usize, doubt: self.doubt }
    }
}

/// Whether dividing by `x` is exactly multiplying by `1/x`.
fn is_power_of_two(x: f64) -> bool {
    x.is_normal() && x.to_bits() << 12 == 0
}
