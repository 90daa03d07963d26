//! The macros that state a C type once. Each gives the Rust definition and, in tests, its text for a header.
//!
//! `in "cublas"` names the header. One that starts with `cu` has a twin for HIP, in which `cu` and `cuda` become `hip`.

/// Enumerations, with the prefix of their enumerators. A caller may pass any number, so each is an integer with constants.
macro_rules! enumerations {
    (in $header:literal; $($type:ident = $c:literal $prefix:literal { $($name:ident = $value:expr),* $(,)? })*) => {$(
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $type(pub i32);

        #[allow(dead_code, non_upper_case_globals)]
        impl $type {
            $(pub const $name: Self = Self($value);)*

            /// Refuses a number that is no enumerator.
            pub fn checked(self) -> $crate::Result<Self> {
                self.name().map(|_| self).ok_or($crate::Error::InvalidValue)
            }

            /// The first enumerator with this number, as C spells it. It ends with a null byte.
            pub fn name(self) -> Option<&'static str> {
                let names = [$((Self::$name, concat!($prefix, stringify!($name), "\0"))),*];
                names.into_iter().find_map(|(value, name)| (value == self).then_some(name))
            }
        }

        c_name!($type = $c);
        $crate::declare!($header, || $crate::headers::enumeration($c, &[$((concat!($prefix, stringify!($name)), $value)),*]));
    )*};
}

/// Pointers to incomplete structures. Their values are keys of a table, or else the vendor's own.
macro_rules! handles {
    (in $header:literal; $($type:ident = $c:literal to $target:literal;)*) => {$(
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $type(pub usize);

        c_name!($type = $c);
        $crate::declare!($header, || concat!("typedef struct ", $target, "* ", $c, ";\n").into());
    )*};
}

/// Gives a type the name that a hand-written header has for it.
macro_rules! c_name {
    ($($type:ty = $c:literal),*) => {$(
        #[cfg(test)]
        impl $crate::headers::CType for $type {
            fn c_name() -> String {
                $c.into()
            }
        }
    )*};
}

macro_rules! declare {
    (function $name:literal, $result:ty, [$(($label:literal, $type:ty)),*]) => {
        $crate::declare!($crate::headers::header_of($name), || {
            use $crate::headers::CType;
            $crate::headers::function($name, <$result>::c_name(), &[$(($label, <$type>::c_name())),*])
        });
    };
    ($header:expr, $text:expr) => {
        #[cfg(test)]
        inventory::submit!($crate::headers::Declaration { header: $header, place: (file!(), line!()), text: $text });
    };
}

pub(crate) use declare;
