//! The keys that an object may have. They are constants, so JavaScript can remember a list by its address.

pub(crate) type Keys = &'static [Key];

pub(crate) enum Key {
    Named(&'static str),
    Within(Keys),
    /// `kind`, and the keys that follow from it.
    ByKind,
}

impl Key {
    pub const fn of(name: &'static str, flat: Option<Keys>) -> Self {
        match flat {
            Some(keys) => Self::Within(keys),
            None => Self::Named(name),
        }
    }

    pub const fn depend_on_kind(keys: Keys) -> bool {
        match keys {
            [] => false,
            [Self::ByKind, ..] => true,
            [Self::Within(inner), ..] if Self::depend_on_kind(inner) => true,
            [_, rest @ ..] => Self::depend_on_kind(rest),
        }
    }

    /// A name's place in a Bloom filter of an object's keys. `bitOf` in js/boundary/host.ts must agree.
    #[inline]
    pub fn bit(name: &str) -> u32 {
        let first = name.as_bytes().first().map_or(0, |&byte| u32::from(byte));
        1 << ((first + 7 * name.len() as u32) % 32)
    }

    /// The names in `own`, with those of the record that holds it.
    pub fn names(own: Keys, whole: Keys) -> Vec<&'static str> {
        fn add(keys: Keys, own: Keys, names: &mut Vec<&'static str>) {
            for key in keys {
                match key {
                    Key::Named(name) => names.push(name),
                    Key::Within(inner) => add(inner, own, names),
                    Key::ByKind => {
                        names.push("kind");
                        add(own, &[], names);
                    }
                }
            }
        }
        let mut names = Vec::new();
        add(if whole.is_empty() { own } else { whole }, own, &mut names);
        names
    }
}
