//! The notation of descriptions. Their doc comments are the ones that TypeScript's users see.
//!
//! A field is one line, whose key is its name in camel case:
//!
//! ```text
//! speed: f64,                       it must be given
//! gain: f64 = 4.0,                  it has a default, which may use the fields before it
//! tick: Optional<f64>,              see `field.rs` for the ways of being a field
//! range as "boostRange": f64,       it has another key
//! jobs: List<Job> => "Job<Vector>[]",   it has another type in TypeScript
//! ```
//!
//! A description builds its type with a literal and takes it apart with a `match`. So a field or a kind that
//! is forgotten here does not compile.

/// Describes a struct, as `Type as "NameInTypeScript" { fields }`. After the word `struct` it declares one too.
///
/// These may follow, in this order: `with { field: value }` for fields that are not spelt, `either [keys, keys]`
/// for fields that exclude each other, and `then |value| result` for a last step of reading.
macro_rules! record {
    ($(#[doc = $doc:literal])* struct $type:ident $($rest:tt)*) => {
        record!(@declare $type $($rest)*);
        record!($(#[doc = $doc])* $type $($rest)*);
    };
    (@declare $type:ident $(as $name:literal)? { $($fields:tt)* } $($rest:tt)*) => {
        lines!(declare ($type) { $($fields)* });
    };
    (
        $(#[doc = $doc:literal])* $type:ty $(as $name:literal)? { $($fields:tt)* }
        $(with { $($unspelt:tt)* })? $(either [$($group:expr),*])? $(then $then:expr)?
    ) => {
        impl $crate::wire::Record for $type {
            type Of = Self;
            const KEYS: $crate::wire::Keys = lines!(keys () { $($fields)* });

            fn read_fields(input: &$crate::wire::Reader, whole: $crate::wire::Keys) -> $crate::Result<Self> {
                let value = lines!(read (input, whole, [Self], { $($($unspelt)*)? }) { $($fields)* });
                $(
                    let then: fn(Self) -> $crate::Result<Self> = $then;
                    let value = then(value).map_err(|error| input.locate(error))?;
                )?
                Ok(value)
            }

            fn write_fields(value: &Self, out: &mut $crate::wire::Fields) {
                let lines!(pattern ([Self], inner) { $($fields)* }) = value;
                lines!(write (out, inner) { $($fields)* });
            }

            fn pack_fields(value: &Self, out: &mut $crate::wire::Packet) {
                let lines!(pattern ([Self], inner) { $($fields)* }) = value;
                lines!(pack (out, inner) { $($fields)* });
            }

            fn declaration() -> $crate::wire::shape::Declaration {
                let about = (concat!($($name)?), concat!($($doc, "\n"),*));
                lines!(describe (about, &[$($(&$group),*)?]) { $($fields)* })
            }
        }
    };
}

/// Describes an enum by its `kind`. After the word `enum` it declares one too.
///
/// A line is `"kind" => Variant { fields } as "NameInTypeScript"`, or `"kind" => Variant(Record)`. The last may
/// have `if condition` after its kind. Kinds that share a name in TypeScript must have the same fields.
macro_rules! kinds {
    (
        $(#[doc = $doc:literal])* enum $type:ident $(as $name:literal)? {$(
            $(#[doc = $kind_doc:literal])* $kind:literal $(if $condition:expr)? => $variant:ident
            { $($(#[doc = $field_doc:literal])* $field:ident: $wire:ty $(= $default:expr)? $(=> $ts:literal)?),* $(,)? }
            $(as $kind_name:literal)?,
        )*}
    ) => {
        pub(crate) enum $type {
            $($variant { $($field: <$wire as $crate::wire::Field>::Of),* }),*
        }
        kinds!($(#[doc = $doc])* $type $(as $name)? {$(
            $(#[doc = $kind_doc])* $kind $(if $condition)? => $variant
            { $($(#[doc = $field_doc])* $field: $wire $(= $default)? $(=> $ts)?),* } $(as $kind_name)?,
        )*});
    };
    (
        $(#[doc = $doc:literal])* $type:ty $(as $name:literal)? {$(
            $(#[doc = $kind_doc:literal])* $kind:literal $(if $condition:expr)? => $variant:ident $body:tt
            $(as $kind_name:literal)?,
        )*}
    ) => {
        impl $crate::wire::Kinds for $type {
            const NAMES: &[&str] = &[$($kind),*];
        }

        impl $crate::wire::Record for $type {
            type Of = Self;
            const KEYS: $crate::wire::Keys = &[$crate::wire::Key::ByKind];

            fn read_fields(input: &$crate::wire::Reader, whole: $crate::wire::Keys) -> $crate::Result<Self> {
                let names = <Self as $crate::wire::Kinds>::NAMES;
                let barred = 0 $($(+ usize::from(!($condition)(input)))?)*;
                let kind = input.kind(&names[..names.len() - barred])?;
                $(if kind == $kind {
                    input.record(const { lines!(keys () $body) }, whole)?;
                    return Ok(lines!(read (input, whole, [Self::$variant], {}) $body));
                })*
                Err(input.fail("is of no known kind"))
            }

            fn write_fields(value: &Self, out: &mut $crate::wire::Fields) {
                match value {$(
                    lines!(pattern ([Self::$variant], inner) $body) => {
                        out.push(("kind".into(), $kind.into()));
                        lines!(write (out, inner) $body);
                    }
                )*}
            }

            fn pack_fields(value: &Self, out: &mut $crate::wire::Packet) {
                enum Index { $($variant),* }
                match value {$(
                    lines!(pattern ([Self::$variant], inner) $body) => {
                        out.number((Index::$variant as u8).into());
                        lines!(pack (out, inner) $body);
                    }
                )*}
            }

            fn declaration() -> $crate::wire::shape::Declaration {
                use $crate::wire::shape::{Body, Declaration};
                let kinds = vec![$(
                    ($kind, lines!(describe ((concat!($($kind_name)?), concat!($($kind_doc, "\n"),*)), &[]) $body))
                ),*];
                Declaration { name: concat!($($name)?), doc: concat!($($doc, "\n"),*), body: Body::Kinds(kinds) }
            }
        }
    };
}

/// Describes an enum with no fields by its names. After the word `enum` it declares one too.
macro_rules! names {
    ($(#[doc = $doc:literal])* enum $type:ident as $name:literal { $($text:literal => $variant:ident,)* }) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum $type { $($variant),* }
        names!($(#[doc = $doc])* $type as $name { $($text => $variant,)* });
    };
    ($(#[doc = $doc:literal])* $type:ty as $name:literal { $($text:literal => $variant:ident,)* }) => {
        impl $crate::wire::Wire for $type {
            type Of = Self;

            fn read(input: &$crate::wire::Reader) -> $crate::Result<Self> {
                input.choice_index(&[$($text),*]).map(|index| [$(Self::$variant),*][index])
            }

            fn write(value: &Self) -> $crate::wire::Value {
                match value { $(Self::$variant => $text),* }.into()
            }

            fn pack(value: &Self, out: &mut $crate::wire::Packet) {
                enum Index { $($variant),* }
                out.number((match value { $(Self::$variant => Index::$variant),* } as u8).into());
            }

            fn shape() -> $crate::wire::shape::Shape {
                use $crate::wire::shape::{Body, Declaration, Shape};
                Shape::Declared(|| {
                    Declaration { name: $name, doc: concat!($($doc, "\n"),*), body: Body::Names(&[$($text),*]) }
                })
            }
        }
    };
}

/// Spells a type as another: `via!(Type = Plain, |plain, input| result, |value| plain)`. An error in the result is
/// about `input`. `struct Name: Type = Plain` declares a further spelling of the type. With `record` before either,
/// the spelling can be [`Flat`](super::Flat).
macro_rules! via {
    (record struct $name:ident: $of:ty = $($rest:tt)*) => {
        pub(crate) struct $name;
        via!(@record $name: $of = $($rest)*);
    };
    (record $type:ty = $($rest:tt)*) => { via!(@record $type: $type = $($rest)*); };
    (@record $name:ty: $of:ty = $plain:ty, $from:expr, $to:expr $(,)?) => {
        const _: () = {
            use $crate::wire::{Fields, Keys, Packet, Reader, Record};
            const FROM: fn(<$plain as Record>::Of, &Reader) -> $crate::Result<$of> = $from;
            const TO: fn(&$of) -> <$plain as Record>::Of = $to;

            impl Record for $name {
                type Of = $of;
                const KEYS: Keys = <$plain>::KEYS;

                fn read_fields(input: &Reader, whole: Keys) -> $crate::Result<$of> {
                    FROM(<$plain>::read_fields(input, whole)?, input).map_err(|error| input.locate(error))
                }

                fn write_fields(value: &$of, out: &mut Fields) {
                    <$plain>::write_fields(&TO(value), out);
                }

                fn pack_fields(value: &$of, out: &mut Packet) {
                    <$plain>::pack_fields(&TO(value), out);
                }

                fn declaration() -> $crate::wire::shape::Declaration {
                    <$plain>::declaration()
                }
            }
        };
    };
    (struct $name:ident: $of:ty = $plain:ty, $from:expr, $to:expr $(,)?) => {
        via!(struct $name: $of = $plain, $from, $to, <$plain as $crate::wire::Wire>::shape());
    };
    (struct $name:ident: $of:ty = $($rest:tt)*) => {
        pub(crate) struct $name;
        via!(@wire $name: $of = $($rest)*);
    };
    (@wire $name:ty: $of:ty = $plain:ty, $from:expr, $to:expr, $shape:expr $(,)?) => {
        spelling! {
            $name: $of = $plain,
            read |input| {
                let from: fn(<$plain as $crate::wire::Wire>::Of, &$crate::wire::Reader) -> $crate::Result<$of> = $from;
                from(<$plain as $crate::wire::Wire>::read(input)?, input).map_err(|error| input.locate(error))
            },
            plain $to,
            shape $shape,
        }
    };
    ($type:ty = $plain:ty, $from:expr, $to:expr $(,)?) => {
        via!(@wire $type: $type = $plain, $from, $to, <$plain as $crate::wire::Wire>::shape());
    };
    ($type:ty = $($rest:tt)*) => { via!(@wire $type: $type = $($rest)*); };
}

/// A spelling that is written as `Plain` is, but reads more than that, in its own way.
macro_rules! spelling {
    ($name:ty: $of:ty = $plain:ty, read $read:expr, plain $to:expr, shape $shape:expr $(,)?) => {
        const _: () = {
            use $crate::wire::{Packet, Reader, Value, Wire};
            const READ: fn(&Reader) -> $crate::Result<$of> = $read;
            const TO: fn(&$of) -> <$plain as Wire>::Of = $to;

            impl Wire for $name {
                type Of = $of;

                fn read(input: &Reader) -> $crate::Result<$of> {
                    READ(input)
                }

                fn write(value: &$of) -> Value {
                    <$plain as Wire>::write(&TO(value))
                }

                fn pack(value: &$of, out: &mut Packet) {
                    <$plain as Wire>::pack(&TO(value), out);
                }

                fn shape() -> $crate::wire::shape::Shape {
                    $shape
                }
            }
        };
    };
}

/// The shape of `Plain`, under a name or with other types that a caller may give: `alias!("Name" = Plain | "others")`.
macro_rules! alias {
    ($(#[doc = $doc:literal])* $($name:literal)? = $plain:ty $(| $others:literal)?) => {
        $crate::wire::shape::Shape::Declared(|| $crate::wire::shape::Declaration {
            name: concat!($($name)?),
            doc: concat!($($doc, "\n"),*),
            body: $crate::wire::shape::Body::Alias(<$plain as $crate::wire::Wire>::shape(), concat!($($others)?)),
        })
    };
}

/// Does one job for the fields of a struct or a variant, or for the one record that a variant holds.
macro_rules! lines {
    (keys () ($record:ty)) => { <$record as $crate::wire::Record>::KEYS };
    (read ($input:ident, $whole:ident, [$($path:tt)*], {}) ($record:ty)) => {
        $($path)*(<$record as $crate::wire::Record>::read_fields($input, $whole)?)
    };
    (pattern ([$($path:tt)*], $inner:ident) ($record:ty)) => { $($path)*($inner) };
    (write ($out:ident, $inner:ident) ($record:ty)) => { <$record as $crate::wire::Record>::write_fields($inner, $out) };
    (pack ($out:ident, $inner:ident) ($record:ty)) => { <$record as $crate::wire::Record>::pack_fields($inner, $out) };
    (describe $unused:tt ($record:ty)) => { <$record as $crate::wire::Record>::declaration() };

    (
        $job:ident $given:tt {$(
            $(#[doc = $doc:literal])* $field:ident $(as $key:literal)?: $wire:ty $(= $default:expr)? $(=> $ts:literal)?
        ),* $(,)?}
    ) => {
        lines! { @$job $given $([$field, lines!(@key $field $($key)?), $wire, [$($default)?], [$($doc)*], [$($ts)?]])* }
    };

    (@key $field:ident $key:literal) => { $key };
    (@key $field:ident) => {
        const {
            const CAMEL: &([u8; stringify!($field).len()], usize) = &$crate::wire::camel_case(stringify!($field));
            match str::from_utf8(CAMEL.0.split_at(CAMEL.1).0) {
                Ok(key) => key,
                Err(_) => panic!("a field's name is ASCII"),
            }
        }
    };

    (@declare ($type:ident) $([$field:ident, $key:expr, $wire:ty, $($rest:tt)*])*) => {
        pub(crate) struct $type { $(pub $field: <$wire as $crate::wire::Field>::Of),* }
    };
    (@keys () $([$field:ident, $key:expr, $wire:ty, $($rest:tt)*])*) => {
        &[$($crate::wire::Key::of($key, <$wire as $crate::wire::Field>::FLAT)),*]
    };
    (
        @read ($input:ident, $whole:ident, [$($path:tt)*], { $($unspelt:tt)* })
        $([$field:ident, $key:expr, $wire:ty, $default:tt, $($rest:tt)*])*
    ) => {{
        $(let $field = lines!(@field $input, $whole, $key, $wire, $default);)*
        $($path)* { $($field,)* $($unspelt)* }
    }};
    (@field $input:ident, $whole:ident, $key:expr, $wire:ty, []) => {
        <$wire as $crate::wire::Field>::read_from($input, $key, $whole)?
    };
    (@field $input:ident, $whole:ident, $key:expr, $wire:ty, [$default:expr]) => {
        <$crate::wire::Optional<$wire> as $crate::wire::Field>::read_from($input, $key, $whole)?.unwrap_or($default)
    };
    (@pattern ([$($path:tt)*], $inner:ident) $([$field:ident, $($rest:tt)*])*) => { $($path)* { $($field,)* .. } };
    (@write ($out:ident, $inner:ident) $([$field:ident, $key:expr, $wire:ty, $($rest:tt)*])*) => {
        $(<$wire as $crate::wire::Field>::write_into($field, $key, $out);)*
    };
    (@pack ($out:ident, $inner:ident) $([$field:ident, $key:expr, $wire:ty, $($rest:tt)*])*) => {
        $(<$wire as $crate::wire::Field>::pack_field($field, $out);)*
    };
    (
        @describe ($about:expr, $either:expr)
        $([$field:ident, $key:expr, $wire:ty, [$($default:expr)?], [$($doc:literal)*], [$($ts:literal)?]])*
    ) => {{
        use $crate::wire::shape;
        let members = vec![$({
            let (presence, shape) = <$wire as $crate::wire::Field>::member();
            let has_default = !stringify!($($default)?).is_empty();
            let presence = if has_default { shape::Presence::Defaulted } else { presence };
            shape::Member { key: $key, doc: concat!($($doc, "\n"),*), presence, shape, typescript: concat!($($ts)?) }
        }),*];
        let (name, doc) = $about;
        shape::Declaration { name, doc, body: shape::Body::Record { members, either: $either } }
    }};
}
