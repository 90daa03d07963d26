//! Shows the host's linker how relocatable device code depends on other files.
//!
//! Device code is linked at run time, from the images of the objects that the host's linker took. So an object gets a
//! marker symbol for each device function or variable that it defines or needs, and one that is needed only by device
//! code is still taken from its archive.

use anychip_translate::Symbols;

/// Assembly that holds the markers.
pub fn markers(symbols: &Symbols) -> String {
    let marker = |name: &String| format!("\"device.{}\"", name.replace('\\', "\\\\").replace('"', "\\\""));
    let defined = symbols.defined.iter().map(marker).map(|name| format!(".weak {name}\n.hidden {name}\n{name}:\n"));
    let needed = symbols.needed.iter().map(marker).map(|name| format!(".globl {name}\n"));
    defined.chain(needed).collect::<String>() + ".section .note.GNU-stack, \"\", %progbits\n"
}
