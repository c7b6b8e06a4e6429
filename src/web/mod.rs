//! What JavaScript calls: the library's exports, and the figure behind the custom element.

#[cfg(feature = "playground")]
mod figure;
#[cfg(feature = "js")]
mod library;
