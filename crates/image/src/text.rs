//! An image as text, for programs that hold their device code as a string of PTX.

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::Error;

/// The first line of the text form.
pub const TEXT_MAGIC: &str = "// anychip image, in base64";

/// The bytes of one line.
const LINE: usize = 57;

pub fn to_text(image: &[u8]) -> String {
    image.chunks(LINE).fold(format!("{TEXT_MAGIC}\n"), |text, line| text + &STANDARD.encode(line) + "\n")
}

/// The image's bytes, still to be parsed. White space does not matter, and the text ends at a NUL if it has one.
pub fn from_text(text: &[u8]) -> Result<Vec<u8>, Error> {
    let body = text.trim_ascii_start().strip_prefix(TEXT_MAGIC.as_bytes()).ok_or(Error::Foreign)?;
    let digits: Vec<u8> =
        body.iter().copied().take_while(|&byte| byte != 0).filter(|byte| !byte.is_ascii_whitespace()).collect();
    STANDARD.decode(digits).map_err(|_| Error::Damaged("its text is not base64"))
}
