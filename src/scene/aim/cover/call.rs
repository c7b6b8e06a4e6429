//! The mortar's question and its hill, for copied code.

use crate::Vector;
use crate::wire::List;
use crate::wire::types::aim::AimQuery;

record!(struct CoverCall as "CoverCall" { query: AimQuery, hill: List<Vector> });
