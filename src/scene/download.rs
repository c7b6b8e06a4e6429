//! The wasm files that figures run on. Each layout names the one that holds it, and the whole holds them all.

use crate::{Error, ErrorKind};

#[derive(Clone, Copy)]
pub(super) struct Download {
    /// Its file is `leadshot-embed-NAME.wasm`. The whole has no name.
    pub name: &'static str,
    is_built: bool,
}

impl Download {
    pub const AIM: Self = Self { name: "aim", is_built: cfg!(feature = "_scene-aim") };
    pub const WEAPONS: Self = Self { name: "weapons", is_built: cfg!(feature = "_scene-weapons") };
    pub const COVER: Self = Self { name: "cover", is_built: cfg!(feature = "_scene-cover") };
    pub const MISSILE: Self = Self { name: "missile", is_built: cfg!(feature = "_scene-missile") };
    pub const COLLIDE: Self = Self { name: "collide", is_built: cfg!(feature = "_scene-collide") };
    pub const PILOTS: Self = Self { name: "pilots", is_built: cfg!(feature = "_scene-pilots") };
    pub const CROWD: Self = Self { name: "crowd", is_built: cfg!(feature = "_scene-crowd") };
    pub const SPACE: Self = Self { name: "space", is_built: cfg!(feature = "_scene-space") };
    pub const WHOLE: Self = Self { name: "", is_built: cfg!(feature = "playground") };

    /// Whether the wasm that is running holds all of this one.
    pub const fn is_here(self) -> bool {
        self.is_built || Self::WHOLE.is_built
    }
}

/// The element answers an error with this field by loading the whole: see `www/figure/reports.ts`.
pub(super) fn lacking() -> Error {
    Error::of(ErrorKind::Unsupported, "download", "lacks a part of this scene")
}
