//! CUDA's `printf`: C's conversions, with the arguments packed in a buffer, each aligned to its size.

use std::ffi::{CStr, c_char, c_int};

/// Appends the formatted text to `out`, and returns the number of arguments.
///
/// # Safety
/// `arguments` holds what `format` asks for.
pub unsafe fn format(out: &mut Vec<u8>, format: &CStr, arguments: *const u8) -> c_int {
    let mut arguments = Arguments { base: arguments, offset: 0, count: 0 };
    let mut rest = format.to_bytes();
    loop {
        out.extend_from_slice(take_while(&mut rest, |byte| byte != b'%'));
        let directive = rest;
        if rest.split_off_first().is_none() {
            return arguments.count;
        }
        let options = take_while(&mut rest, |byte| b"-+ #'.*0123456789".contains(&byte));
        let length = take_while(&mut rest, |byte| b"hlLzjtq".contains(&byte));
        match rest.split_off_first() {
            Some(b'%') => out.push(b'%'),
            // SAFETY: The caller vouches for the arguments.
            Some(&letter) if b"diouxXcspeEfFgGaA".contains(&letter) => unsafe {
                convert(out, options, length, letter, &mut arguments);
            },
            _ => out.extend_from_slice(&directive[..directive.len() - rest.len()]),
        }
    }
}

/// Writes through C's `stdout`, so that kernels' output keeps its place among the program's.
pub fn write_to_stdout(text: &[u8]) {
    unsafe extern "C" {
        static mut stdout: *mut libc::FILE;
    }
    if !text.is_empty() {
        // SAFETY: The buffer is valid, and the C library locks its stream.
        unsafe {
            libc::fwrite(text.as_ptr().cast(), 1, text.len(), stdout);
            libc::fflush(stdout);
        }
    }
}

fn take_while<'a>(text: &mut &'a [u8], wanted: impl Fn(u8) -> bool) -> &'a [u8] {
    let (taken, rest) = text.split_at(text.iter().take_while(|&&byte| wanted(byte)).count());
    *text = rest;
    taken
}

struct Arguments {
    base: *const u8,
    offset: usize,
    count: c_int,
}

impl Arguments {
    unsafe fn next<T>(&mut self) -> T {
        let at = self.offset.next_multiple_of(size_of::<T>());
        self.offset = at + size_of::<T>();
        self.count += 1;
        // SAFETY: The caller knows that the next argument is a `T`.
        unsafe { self.base.add(at).cast::<T>().read_unaligned() }
    }
}

unsafe fn convert(out: &mut Vec<u8>, options: &[u8], length: &[u8], letter: u8, arguments: &mut Arguments) {
    let mut directive = vec![b'%'];
    for &byte in options {
        if byte != b'*' {
            directive.push(byte);
            continue;
        }
        // SAFETY: A star takes an `int`.
        let value: c_int = unsafe { arguments.next() };
        // A negative precision counts as none.
        if directive.pop_if(|last| *last == b'.' && value < 0).is_none() {
            directive.extend(value.to_string().bytes());
        }
    }
    let is_integer = b"diouxX".contains(&letter);
    let is_long = is_integer && length.first().is_some_and(|&first| first != b'h');
    directive.extend_from_slice(match length {
        _ if is_long => b"ll",
        b"h" | b"hh" if is_integer => length,
        _ => b"",
    });
    directive.extend([letter, 0]);

    macro_rules! print_next {
        ($type:ty) => {{
            // SAFETY: The directive converts one value of this type, and `append` gives the true size of its buffer.
            unsafe {
                let value: $type = arguments.next();
                append(out, |buffer, size| libc::snprintf(buffer, size, directive.as_ptr().cast(), value));
            }
        }};
    }
    match letter {
        b's' | b'p' => print_next!(*const c_char),
        _ if is_long => print_next!(i64),
        _ if is_integer || letter == b'c' => print_next!(c_int),
        _ => print_next!(f64),
    }
}

/// Calls an `snprintf` with more room until its text fits.
fn append(out: &mut Vec<u8>, print: impl Fn(*mut c_char, usize) -> c_int) {
    let (start, mut room) = (out.len(), 64);
    loop {
        out.resize(start + room, 0);
        let size = print(out[start..].as_mut_ptr().cast(), room).try_into().unwrap_or(0);
        if size < room {
            return out.truncate(start + size);
        }
        room = size + 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &CStr, values: &[&[u8]], expected: &str) {
        let mut arguments = crate::Arguments::with_capacity(128, 8);
        values.iter().for_each(|value| arguments.push(value, value.len()));
        let mut out = Vec::new();
        // SAFETY: Each test passes the values that its format needs.
        let count = unsafe { format(&mut out, text, arguments.bytes().as_ptr()) };
        assert_eq!((String::from_utf8(out).unwrap().as_str(), count as usize), (expected, values.len()));
    }

    #[test]
    fn conversions() {
        let int = i32::to_ne_bytes;
        check(c"100%% %n %y %", &[], "100% %n %y %");
        check(
            c"%05d %lld %hhu %c",
            &[&int(-42), &i64::MIN.to_ne_bytes(), &int(257), &int(65)],
            "-0042 -9223372036854775808 1 A",
        );
        check(
            c"%#x %.2lf %zu",
            &[&int(255), &1.256f64.to_ne_bytes(), &(1u64 << 40).to_ne_bytes()],
            "0xff 1.26 1099511627776",
        );
        check(c"[%-6.3s]", &[&(c"abcdef".as_ptr() as usize).to_ne_bytes()], "[abc   ]");
        check(c"[%*d] %.*f", &[&int(-3), &int(7), &int(-1), &0.5f64.to_ne_bytes()], "[7  ] 0.500000");
        check(c"%200d", &[&int(1)], &format!("{:200}", 1));
    }
}
