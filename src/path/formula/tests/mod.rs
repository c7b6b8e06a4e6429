mod bounds;
mod discovery;
mod frozen;
mod mistakes;
mod pasted;
mod random;
mod reading;

use super::Expression;
use crate::Result;

/// Parses with a = 2, b = 3, ab2 = 7, A = 5, ω = 1.5 and v0 = 4.
fn parse(text: &str) -> Result<Expression> {
    parse_with(text, &[("a", 2.0), ("b", 3.0), ("ab2", 7.0), ("A", 5.0), ("ω", 1.5), ("v0", 4.0)])
}

fn parse_with(text: &str, params: &[(&str, f64)]) -> Result<Expression> {
    Expression::parse("x", text, &owned(params))
}

fn owned(params: &[(&str, f64)]) -> Vec<(String, f64)> {
    params.iter().map(|&(name, value)| (name.to_owned(), value)).collect()
}
