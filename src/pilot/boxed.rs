//! Holds a user's job or pilot.

/// A box round a user's value that can be cloned, compared and shown, which a trait object cannot.
macro_rules! boxed {
    ($name:ident, $cloneable:ident, $user:ident) => {
        trait $cloneable: $user {
            fn duplicate(&self) -> $name;
        }

        impl<T: $user + Clone> $cloneable for T {
            fn duplicate(&self) -> $name {
                $name::new(self.clone())
            }
        }

        pub(crate) struct $name(Box<dyn $cloneable>);

        impl $name {
            pub fn new(value: impl $user + Clone) -> Self {
                Self(Box::new(value))
            }

            pub fn get(&self) -> &dyn $user {
                &*self.0
            }

            pub fn get_mut(&mut self) -> &mut dyn $user {
                &mut *self.0
            }
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                self.0.duplicate()
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.0.kind() == other.0.kind() && self.0.save() == other.0.save()
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.debug_tuple(self.0.kind()).field(&self.0.save()).finish()
            }
        }
    };
}

pub(super) use boxed;
