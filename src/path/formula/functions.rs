//! The built-in functions, in terms of the tape's operations.

use std::f64::consts::{LN_2, LN_10};

use super::helpers::Helper;
use super::operation::Operation::{self, *};
use super::tape::{Builder, Term};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Function {
    Unary(Operation),
    Binary(Operation),
    /// One over a trigonometric function.
    Reciprocal(Operation),
    Least,
    Greatest,
    Clamp,
    Ceil,
    Round,
    Sign,
    Hypot,
    Sinh,
    Cosh,
    Tanh,
    Log2,
    Log10,
    /// Natural in code and base 10 in many books, so it is refused unless written as code.
    Log,
    /// Built from its recipe, by the parser.
    Helper(Helper),
}

pub(super) const FUNCTIONS: [(&str, Function); 38] = [
    ("sin", Function::Unary(Sin)),
    ("cos", Function::Unary(Cos)),
    ("tan", Function::Unary(Tan)),
    ("asin", Function::Unary(Asin)),
    ("acos", Function::Unary(Acos)),
    ("atan", Function::Unary(Atan)),
    ("atan2", Function::Binary(Atan2)),
    ("exp", Function::Unary(Exp)),
    ("ln", Function::Unary(Ln)),
    ("sqrt", Function::Unary(Sqrt)),
    ("abs", Function::Unary(Abs)),
    ("pow", Function::Binary(Power)),
    ("min", Function::Least),
    ("max", Function::Greatest),
    ("floor", Function::Unary(Floor)),
    ("mod", Function::Binary(Mod)),
    ("ceil", Function::Ceil),
    ("round", Function::Round),
    ("sign", Function::Sign),
    ("clamp", Function::Clamp),
    ("hypot", Function::Hypot),
    ("sec", Function::Reciprocal(Cos)),
    ("csc", Function::Reciprocal(Sin)),
    ("cot", Function::Reciprocal(Tan)),
    ("sinh", Function::Sinh),
    ("cosh", Function::Cosh),
    ("tanh", Function::Tanh),
    ("log", Function::Log),
    ("log2", Function::Log2),
    ("log10", Function::Log10),
    ("arcsin", Function::Unary(Asin)),
    ("arccos", Function::Unary(Acos)),
    ("arctan", Function::Unary(Atan)),
    ("arctan2", Function::Binary(Atan2)),
    ("fabs", Function::Unary(Abs)),
    ("fmin", Function::Least),
    ("fmax", Function::Greatest),
    ("powi", Function::Binary(Power)),
];

impl Function {
    /// The fewest and the most arguments.
    pub(super) fn arity(self) -> (usize, usize) {
        match self {
            Self::Least | Self::Greatest => (2, usize::MAX),
            Self::Binary(_) | Self::Hypot => (2, 2),
            Self::Clamp => (3, 3),
            Self::Helper(helper) => helper.arity(),
            _ => (1, 1),
        }
    }

    /// How a message puts the arity.
    pub(super) fn wanted(self) -> String {
        match self.arity() {
            (1, 1) => "1 argument".to_owned(),
            (fewest, usize::MAX) => format!("{fewest} or more arguments"),
            (fewest, most) if fewest < most => format!("{fewest} or {most} arguments"),
            (count, _) => format!("{count} arguments"),
        }
    }

    /// What `sin⁻¹` means.
    pub(super) fn inverse(self) -> Option<Self> {
        match self {
            Self::Unary(Sin) => Some(Self::Unary(Asin)),
            Self::Unary(Cos) => Some(Self::Unary(Acos)),
            Self::Unary(Tan) => Some(Self::Unary(Atan)),
            _ => None,
        }
    }

    /// The number of `arguments` must fit the function's arity.
    pub(super) fn build(self, tape: &mut Builder, arguments: &[Term]) -> Term {
        let (x, rest) = (arguments[0], &arguments[1..]);
        let number = Term::constant;
        let least =
            |tape: &mut Builder, a: Term, b: Term| tape.binary(Max, a.negated(), b.negated()).negated();
        match self {
            Self::Unary(operation) => tape.unary(operation, x),
            Self::Binary(operation) => tape.binary(operation, x, rest[0]),
            Self::Reciprocal(operation) => {
                // cos/sin, unlike 1/tan, passes smoothly through a right angle.
                let top = if operation == Tan { tape.unary(Cos, x) } else { number(1.0) };
                let bottom = tape.unary(if operation == Tan { Sin } else { operation }, x);
                tape.binary(Divide, top, bottom)
            }
            Self::Least => rest.iter().fold(x, |a, &b| least(tape, a, b)),
            Self::Greatest => rest.iter().fold(x, |a, &b| tape.binary(Max, a, b)),
            Self::Clamp => {
                let raised = tape.binary(Max, x, rest[0]);
                least(tape, raised, rest[1])
            }
            Self::Ceil => tape.unary(Floor, x.negated()).negated(),
            Self::Round => {
                let raised = tape.binary(Add, x, number(0.5));
                tape.unary(Floor, raised)
            }
            // Between −1 and 1, floor plus ceiling is the sign.
            Self::Sign => {
                let small = Self::Clamp.build(tape, &[x, number(-0.5), number(0.5)]);
                let (down, up) = (tape.unary(Floor, small), Self::Ceil.build(tape, &[small]));
                tape.binary(Add, down, up)
            }
            Self::Hypot => {
                let (a, b) = (tape.unary(Square, x), tape.unary(Square, rest[0]));
                let sum = tape.binary(Add, a, b);
                tape.unary(Sqrt, sum)
            }
            Self::Sinh | Self::Cosh => {
                let (up, down) = (tape.unary(Exp, x), tape.unary(Exp, x.negated()));
                let sum = tape.binary(Add, up, if self == Self::Sinh { down.negated() } else { down });
                tape.binary(Multiply, sum, number(0.5))
            }
            // 1 − 2/(e²ˣ + 1) names x once, so its bounds are tight, and it survives overflow.
            Self::Tanh => {
                let double = tape.binary(Multiply, x, number(2.0));
                let growth = tape.unary(Exp, double);
                let bottom = tape.binary(Add, growth, number(1.0));
                let shortfall = tape.binary(Divide, number(-2.0), bottom);
                tape.binary(Add, shortfall, number(1.0))
            }
            Self::Helper(_) => number(f64::NAN),
            Self::Log => tape.unary(Ln, x),
            Self::Log2 | Self::Log10 => {
                let ln = tape.unary(Ln, x);
                tape.binary(Divide, ln, number(if self == Self::Log2 { LN_2 } else { LN_10 }))
            }
        }
    }
}
