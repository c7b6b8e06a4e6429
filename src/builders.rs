//! The `with_` methods of settings structs.

/// Gives a struct one builder for each listed field. An `Option` field takes the value inside.
macro_rules! builders {
    ($type:ty { $($method:ident($field:ident: $given:ty)),+ $(,)? }) => {
        impl $type {$(
            #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
            #[must_use]
            pub fn $method(mut self, $field: $given) -> Self {
                self.$field = $field.into();
                self
            }
        )+}
    };
}

pub(crate) use builders;
