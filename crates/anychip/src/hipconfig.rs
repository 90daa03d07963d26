//! `hipconfig`, which build systems ask where HIP is.

use std::io::{self, Write};

use anyhow::{Result, bail};

use crate::{driver::HIP_VERSION, toolkit::Toolkit};

pub fn main(arguments: &[String]) -> Result<()> {
    let toolkit = Toolkit::installed()?;
    let cpp_config = format!("-D__HIP_PLATFORM_AMD__ -I{}", toolkit.include());
    let answers = [
        ("--version", "-v", HIP_VERSION),
        ("--path", "-p", toolkit.root()),
        ("--rocmpath", "-R", toolkit.root()),
        ("--hipclangpath", "-l", &toolkit.clang_directory()),
        ("--platform", "-P", "amd"),
        ("--compiler", "-c", "clang"),
        ("--runtime", "-r", "rocclr"),
        ("--cpp_config", "-C", &cpp_config),
    ];
    let everything = || answers.iter().for_each(|(long, _, answer)| println!("{long:16}{answer}"));
    if arguments.is_empty() {
        everything();
    }
    for argument in arguments {
        // Scripts use an answer as it comes, so it ends with no newline.
        match (argument.as_str(), answers.iter().find(|(long, short, _)| argument == long || argument == short)) {
            (_, Some((.., answer))) => print!("{answer}"),
            ("--newline" | "-n", _) => println!(),
            ("--full" | "-f" | "--help" | "-h", _) => everything(),
            _ => bail!("unknown flag `{argument}`"),
        }
    }
    Ok(())
}

/// What `rocm_agent_enumerator` prints: the host, then the one architecture that code is compiled for.
pub fn list_agents() -> Result<()> {
    Ok(writeln!(io::stdout(), "gfx000\nspirv64")?)
}
