//! Looks up a name that a user wrote.

use crate::math::nearest::nearest;
use crate::{Error, Result};

/// The index of `name` in `names`, or an error that offers the nearest one.
pub(in crate::scene) fn find(what: &str, name: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|known| *known == name).ok_or_else(|| {
        let help = match nearest(name, names) {
            Some(near) => format!("did you mean \"{near}\"?"),
            None => format!("the choices are {}", names.join(", ")),
        };
        Error::new(what, format!("\"{}\" is not known; {help}", name.chars().take(40).collect::<String>()))
    })
}
