//! `#[export]`, for the functions of `anychip-libraries`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Expr, FnArg, GenericParam, Ident, ItemFn, LitStr, ReturnType, Token, Type};

/// Exports a function under its C names, and describes each for the headers.
///
/// ```text
/// #[export("cublas?nrm2_v2", "S D Sc:C Dz:Z", wide)]
/// fn nrm2<T: Number>(handle: Handle, n: Int, x: Ptr<T>, incx: Int, result: PtrMut<Real<T>>) -> Result<()>
/// ```
///
/// The second string, if any, lists what stands for `?`. Its letter, or the one after a colon, makes `T` float, double,
/// their complex types or half: S, D, C, Z or H. A name that starts with `cu` is also exported with `hip` and without
/// `_v2`, and goes to the vendor's library where that is in use. `LIBRARY` must be in scope.
///
/// | Option | Effect |
/// |---|---|
/// | `wide` | also exports names that end in `_64`, in which `Int` and `IntOut` have 64 bits |
/// | `own` | the vendor's library is never called |
/// | `NAME = VALUE` | sets another generic parameter |
///
/// A vendor's function works on the stream of its first parameter if that is called `handle`, or else on its last if
/// that is called `stream`, unless its name shows that it only keeps books.
#[proc_macro_attribute]
pub fn export(options: proc_macro::TokenStream, item: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let (options, function) = (syn::parse_macro_input!(options as Options), syn::parse_macro_input!(item as ItemFn));
    let widths = [false, true].into_iter().filter(|&is_wide| !is_wide || options.is_wide);
    let forms = widths.flat_map(|is_wide| options.types.split(' ').map(move |entry| (entry, is_wide)));
    let exports = forms.map(|(entry, is_wide)| export_one(&function, &options, entry, is_wide));
    quote!(#[allow(clippy::too_many_arguments)] #function #(#exports)*).into()
}

const BOOKKEEPING: [&str; 9] =
    ["Destroy", "Set", "Get", "ufferSize", "ufferBytes", "Plan", "Estimate", "Init", "Descr"];

#[derive(Default)]
struct Options {
    pattern: String,
    types: String,
    is_wide: bool,
    is_own: bool,
    generics: Vec<(Ident, Expr)>,
}

impl Parse for Options {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut options = Self { pattern: input.parse::<LitStr>()?.value(), ..Self::default() };
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            if let Some(types) = input.parse::<Option<LitStr>>()? {
                options.types = types.value();
                continue;
            }
            match input.parse::<Ident>()? {
                word if word == "wide" => options.is_wide = true,
                word if word == "own" => options.is_own = true,
                name => options.generics.push((name, input.parse::<Token![=]>().and_then(|_| input.parse())?)),
            }
        }
        Ok(options)
    }
}

fn export_one(function: &ItemFn, options: &Options, entry: &str, is_wide: bool) -> TokenStream {
    let (text, letter) = entry.split_once(':').unwrap_or((entry, entry));
    let name = options.pattern.replace('?', text) + if is_wide { "_64" } else { "" };
    let hip_name = name.strip_prefix("cu").map(|rest| format!("hip{}", rest.replace("_v2", "")));
    let element = (!letter.is_empty()).then(|| format_ident!("{}", letter.to_uppercase())).into_iter();

    let (names, types): (Vec<_>, Vec<_>) = function.sig.inputs.iter().map(|input| parameter(input, is_wide)).unzip();
    let mut aliases = Vec::new();
    let generics = function.sig.generics.params.iter().map(|parameter| {
        let name = match parameter {
            GenericParam::Type(parameter) => &parameter.ident,
            GenericParam::Const(parameter) => &parameter.ident,
            GenericParam::Lifetime(_) => panic!("an exported function has no lifetimes"),
        };
        let value = options.generics.iter().find(|(known, _)| known == name).map(|(_, value)| value);
        match (parameter, value) {
            (GenericParam::Type(_), Some(value)) => aliases.push(quote!(type #name = #value;)),
            (_, Some(value)) => return quote!(#value),
            _ => {}
        }
        quote!(#name)
    });
    let rust_name = &function.sig.ident;
    let call = quote!(self::#rust_name::<#(#generics),*>(#(#names.into()),*));

    let (result, body) = match &function.sig.output {
        ReturnType::Type(_, ty) if !is_named(ty, "Result") => (quote!(#ty), call),
        _ => {
            let forward = (hip_name.is_some() && !options.is_own).then(|| forward(&name, &names, &types));
            (quote!(crate::Status), quote!(LIBRARY.conclude(#name, &mut || { #forward #call })))
        }
    };
    let symbols = std::iter::once(&name).chain(&hip_name).map(|symbol| {
        quote! { const _: () = {
            #[unsafe(export_name = #symbol)]
            extern "C" fn export(#(#names: #types),*) -> #result { shared(#(#names),*) }
        }; }
    });
    let labels = names.iter().map(|name| name.to_string().trim_start_matches('_').to_owned());
    quote! {
        #[allow(clippy::too_many_arguments, clippy::useless_conversion, non_snake_case, dead_code)]
        const _: () = {
            #(type T = crate::number::letters::#element;)*
            #(#aliases)*
            #[inline(never)]
            extern "C" fn shared(#(#names: #types),*) -> #result { #body }
            #(#symbols)*
            crate::declare!(function #name, #result, [#((#labels, #types)),*]);
        };
    }
}

fn is_named(ty: &Type, name: &str) -> bool {
    matches!(ty, Type::Path(path) if path.path.segments[0].ident == name)
}

/// A parameter's name, and its type in C.
fn parameter(input: &FnArg, is_wide: bool) -> (Ident, TokenStream) {
    let FnArg::Typed(input) = input else { panic!("an exported function is no method") };
    let syn::Pat::Ident(name) = &*input.pat else { panic!("the parameters of an exported function have names") };
    let integer = if is_wide { quote!(i64) } else { quote!(i32) };
    let ty = match &*input.ty {
        ty if is_named(ty, "Int") => integer,
        ty if is_named(ty, "IntOut") => quote!(crate::PtrMut<#integer>),
        ty => ty.to_token_stream(),
    };
    (name.ident.clone(), ty)
}

fn forward(name: &str, names: &[Ident], types: &[TokenStream]) -> TokenStream {
    let has_handle = names.first().is_some_and(|first| first == "handle");
    let has_stream = names.last().is_some_and(|last| last == "stream");
    let (mut arguments, handle) = (names.iter().map(|name| quote!(#name)).collect::<Vec<_>>(), names.first());
    let place = if has_handle && name.contains("Destroy") {
        quote!(Last(#handle.0 as usize))
    } else if BOOKKEEPING.iter().any(|word| name.contains(word)) {
        quote!(Nowhere)
    } else if let (true, Some(last), Some(stream)) = (has_stream, arguments.last_mut(), names.last()) {
        *last = quote!(crate::StreamHandle(_native));
        quote!(Stream(#stream))
    } else if has_handle {
        quote!(Handle(#handle.0 as usize))
    } else {
        quote!(Nowhere)
    };
    quote! {
        if let Some(vendor) = LIBRARY.vendor()? {
            static SYMBOL: crate::vendor::Symbol = crate::vendor::Symbol::new(#name);
            return vendor.call(&SYMBOL, crate::vendor::Place::#place, &mut |address, _native| {
                // SAFETY: The vendor's function has the same signature, and the C caller keeps its contract.
                unsafe { std::mem::transmute::<usize, unsafe extern "C" fn(#(#types),*) -> u32>(address)(#(#arguments),*) }
            });
        }
    }
}
