//! What JavaScript calls: the library's exports, and the figure behind the custom element.

#[cfg(feature = "_describe")]
pub(crate) mod describe;
#[cfg(feature = "_figure")]
mod figure;
#[cfg(feature = "_library")]
mod library;
