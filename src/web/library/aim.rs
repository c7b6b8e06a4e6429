//! `aim` and `aimAll`.

use crate::wire::Wire;
use crate::wire::types::aim::AimQuery;
use crate::{Aim, Hits};

exports! {
    /// `aim(query)`
    fn aim(input) -> Aim {
        crate::aim(&AimQuery::read(input)?.query())
    }

    /// `aimAll(query)`
    fn aim_all(input) -> Hits {
        crate::aim_all(&AimQuery::read(input)?.query())
    }
}
