//! What a scene does in a download that leaves out some of its parts.

use crate::{Error, ErrorKind};

/// Whether this is the whole download. One scene's own leaves out large parts that few of its figures use.
pub(super) const IS_WHOLE: bool = cfg!(feature = "playground");

/// The element answers an error with this field by loading the whole: see `www/figure/reports.ts`.
pub(super) fn lacking() -> Error {
    Error::of(ErrorKind::Unsupported, "download", "lacks a part of this scene")
}
