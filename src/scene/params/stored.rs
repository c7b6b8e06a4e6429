//! The types that a parameter can hold, and how each is stored.

use glam::DVec3;

use super::vector_value;
use crate::Result;
use crate::wire::{Reader, Value};

/// A type that a parameter can hold. What is stored has been admitted, so reading it cannot fail.
pub(crate) trait Setting {
    fn read(stored: &Value) -> Self;
    fn write(self) -> Value;
}

macro_rules! settings {
    ($($type:ty: $read:expr, $write:expr;)*) => {$(
        impl Setting for $type {
            fn read(stored: &Value) -> Self {
                let read: fn(&Reader) -> Result<Self> = $read;
                read(&Reader::new(stored)).unwrap_or_default()
            }

            fn write(self) -> Value {
                $write(self)
            }
        }
    )*};
}

settings! {
    f64: |stored| stored.number(), Value::Number;
    u32: |stored| stored.integer(), |count| Value::Number(f64::from(count));
    bool: |stored| stored.boolean(), Value::Bool;
    String: |stored| stored.text(), Value::Text;
    DVec3: |stored| stored.vector().map(crate::Vector::xyz), vector_value;
}

/// What [`choice!`](super::choice) declares.
pub(in crate::scene) trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    /// Each variant's name and label.
    const OPTIONS: &'static [(&'static str, &'static str)];

    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::OPTIONS[self.index()].0
    }

    fn label(self) -> &'static str {
        Self::OPTIONS[self.index()].1
    }
}

impl<T: Choice> Setting for T {
    fn read(stored: &Value) -> Self {
        let chosen = |option: &(&str, &str)| matches!(stored, Value::Text(name) if name == option.0);
        T::ALL[T::OPTIONS.iter().position(chosen).unwrap_or(0)]
    }

    fn write(self) -> Value {
        self.name().into()
    }
}
