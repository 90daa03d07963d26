//! The macros that state a type or a function once. Each gives the Rust definition and, in tests, the description from
//! which the headers are written.
//!
//! A `$` in a C name stands for `cuda` or `hip`, and `a|b` gives the two APIs different names. A third
//! name, as in `a|b|c`, is for CUDA's driver API, whose functions start with `cu` and a capital.

/// C enumerations. A caller may pass any number, so each is an integer with constants.
/// `Name as Other` gives an enumerator a second name in HIP, and `Name for hip` keeps it out of CUDA. A name in
/// capitals follows `CU_` or `HIP_`.
macro_rules! enumerations {
    ($($type:ident = $c:literal { $($name:ident $(as $hip:ident)? $(for $only:ident)? = $value:expr),* $(,)? })*) => {
        $(
            #[repr(transparent)]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $type(pub u32);

            #[allow(dead_code, non_upper_case_globals)]
            impl $type {
                $(pub const $name: Self = Self($value);)*
            }

            c_name!($type = $c);
        )*

        #[cfg(test)]
        pub fn enumerations() -> Vec<crate::headers::Enumeration> {
            vec![$(crate::headers::Enumeration {
                name: $c,
                values: vec![$(
                    ([$(concat!("|", stringify!($only), stringify!($name)),)? concat!("$", stringify!($name))][0], $value),
                    $((concat!("|hip", stringify!($hip)), $type::$name.0),)?
                )*],
            }),*]
        }
    };
}

/// C structures and unions, for which all zeroes is a value.
macro_rules! records {
    ($($keyword:tt $type:ident = $c:literal { $($field:ident: $field_type:ty),* $(,)? })*) => {
        $(
            #[repr(C)]
            #[derive(Clone, Copy)]
            #[allow(non_snake_case)]
            pub $keyword $type {
                $(pub $field: $field_type),*
            }

            impl Default for $type {
                fn default() -> Self {
                    // SAFETY: The fields are integers, raw pointers and aggregates of them.
                    unsafe { std::mem::zeroed() }
                }
            }

            c_name!($type = $c);
        )*

        #[cfg(test)]
        pub fn records() -> Vec<crate::headers::Record> {
            use crate::headers::{CType, Record};
            vec![$(Record {
                keyword: stringify!($keyword),
                name: $c,
                size: size_of::<$type>(),
                fields: vec![$((
                    stringify!($field).trim_start_matches("r#"),
                    <$field_type>::declare,
                    std::mem::offset_of!($type, $field),
                )),*],
            }),*]
        }
    };
}

/// Pointers to incomplete structures. Their values are keys of a table and are never dereferenced.
macro_rules! handles {
    ($($type:ident = $c:literal to $target:literal;)*) => {
        $(
            #[repr(transparent)]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $type(pub usize);

            c_name!($type = $c);
        )*

        #[cfg(test)]
        pub const HANDLES: &[(&str, &str)] = &[$(($c, $target)),*];
    };
}

/// Flags, which C sees as macros.
macro_rules! constants {
    ($($name:ident = $value:literal, $c:literal;)*) => {
        $(#[allow(dead_code)] pub const $name: u32 = $value;)*

        #[cfg(test)]
        pub const CONSTANTS: &[(&str, u32)] = &[$(($c, $value)),*];
    };
}

macro_rules! c_name {
    ($type:ty = $c:literal) => {
        #[cfg(test)]
        impl crate::headers::CType for $type {
            fn name(api: crate::headers::Api) -> String {
                api.spell($c).unwrap_or_else(|| panic!("{} is not part of {api:?}", $c))
            }
        }
    };
}

/// Exported functions: `names (parameters) => body;`. The body gives a `Result<()>`, which becomes the status and the
/// thread's last error, unless the row names a type to return. In it, `IS_HIP` tells which API's name was called.
///
/// A table that starts with `#![streams]` also exports each name with `_ptsz` appended, for which the null stream is
/// the thread's own.
macro_rules! functions {
    (#![streams] $($rows:tt)*) => { functions!(@rows true $($rows)*); };
    (@rows $twins:tt $($($name:ident),+ ($($parameters:tt)*) $(-> $result:ty)? => $body:expr;)*) => {
        $(functions!(@row $twins [$($name)+] ($($parameters)*) [$($result)?] $body);)*

        #[cfg(test)]
        pub fn functions() -> Vec<crate::headers::Function> {
            vec![$(crate::headers::Function {
                names: &[$(stringify!($name)),+],
                parameters: functions!(@describe $($parameters)*),
                result: <functions!(@result $($result)?) as crate::headers::CType>::declare,
                twins: $twins,
            }),*]
        }
    };
    (@describe $($name:ident: $type:ty $(= $default:literal)?),* $(,)?) => {
        vec![$((stringify!($name), <$type as crate::headers::CType>::declare, concat!($($default)?))),*]
    };
    (@result) => { crate::types::Status };
    (@result $type:ty) => { $type };
    (@row $twins:tt [$($name:ident)+] $parameters:tt $result:tt $body:expr) => {
        const _: () = {
            functions!(@define $parameters $result $body);
            $(functions!(@exports $twins $name $parameters $result);)+
        };
    };
    (@define ($($name:ident: $type:ty $(= $default:literal)?),* $(,)?) [$($result:ty)?] $body:expr) => {
        #[allow(unused_unsafe, clippy::too_many_arguments, clippy::macro_metavars_in_unsafe)]
        unsafe fn row<const IS_HIP: bool>($($name: $type),*) -> functions!(@result $($result)?) {
            // SAFETY: The C caller keeps the documented contract of the function.
            unsafe { functions!(@run [$($result)?] $body) }
        }
    };
    (@run [] $body:expr) => { crate::boundary::status(|| $body) };
    (@run [$result:ty] $body:expr) => { $body };
    (@exports true $name:ident $parameters:tt $result:tt) => {
        functions!(@exports false $name $parameters $result);
        functions!(@export concat!(stringify!($name), "_ptsz"), crate::boundary::with_thread_stream, $parameters $result);
    };
    (@exports false $name:ident $parameters:tt $result:tt) => {
        functions!(@export stringify!($name), crate::boundary::directly, $parameters $result);
    };
    (@by_api $symbol:expr, $call:ident, []) => {
        if const { crate::boundary::is_driver_name($symbol) } {
            crate::boundary::as_driver($call)
        } else {
            crate::boundary::spelled($call(), const { crate::boundary::is_hip_name($symbol) })
        }
    };
    (@by_api $symbol:expr, $call:ident, [$result:ty]) => { $call() };
    (@export $symbol:expr, $call:path, ($($name:ident: $type:ty $(= $default:literal)?),* $(,)?) [$($result:ty)?]) => {
        const _: () = {
            #[unsafe(export_name = $symbol)]
            unsafe extern "C" fn export($($name: $type),*) -> functions!(@result $($result)?) {
                // SAFETY: The contract is the caller's own.
                let call = || $call(|| unsafe { row::<{ crate::boundary::is_hip_name($symbol) }>($($name),*) });
                functions!(@by_api $symbol, call, [$($result)?])
            }
        };
    };
    ($($rows:tt)*) => { functions!(@rows false $($rows)*); };
}
