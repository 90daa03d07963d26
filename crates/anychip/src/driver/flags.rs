//! Reads a command line against a table of flags.

use std::{collections::VecDeque, fs};

use anyhow::{Context, Result, bail, ensure};

use super::options::{Input, Options};

/// Options files may name one another, so a cycle must end somewhere.
const MAX_OPTIONS_FILES: usize = 1000;

/// What a flag does. A value follows `=`, is the next argument, or is joined to a one-letter flag.
#[derive(Clone, Copy)]
pub enum Action {
    Switch(fn(&mut Options)),
    Value(fn(&mut Options, &str)),
    /// A value that may be refused.
    Checked(fn(&mut Options, &str) -> Result<()>),
    /// The value is a list with commas; this takes each item.
    Each(fn(&mut Options, &str)),
    /// As `Each`, and an item is split into words as a shell would.
    Words(fn(&mut Options, &str)),
    /// Clang takes the flag, under its first name, in every pass.
    Clang,
    ClangValue,
    /// One of clang's `-M` flags, under its first name.
    Dependency,
    DependencyValue,
    /// The value lists files of further arguments.
    OptionsFile,
    /// It tunes a vendor's tool and has no meaning here.
    Ignored,
    IgnoredValue,
    Unsupported,
}

impl Action {
    fn takes_value(self) -> bool {
        !matches!(self, Self::Switch(_) | Self::Clang | Self::Dependency | Self::Ignored | Self::Unsupported)
    }
}

/// A flag's names, with spaces between them, and its action.
pub type Flag = (&'static str, Action);

pub struct Syntax {
    /// Of two flags with one name, the earlier counts.
    pub flags: &'static [&'static [Flag]],
    /// Runs last, with the flags that the table lacks still to be judged.
    pub finish: fn(&mut Options, &[String]) -> Result<()>,
}

impl Syntax {
    /// The flag that an argument is, with the value that is part of it. Whole names win over one-letter prefixes.
    fn find<'a>(&self, argument: &'a str) -> Option<(&Flag, Option<&'a str>)> {
        let named = |name: &str| {
            self.flags.iter().copied().flatten().find(|(names, _)| names.split(' ').any(|known| known == name))
        };
        let with_value = |(name, value): (&str, &'a str)| {
            named(name).filter(|(_, action)| action.takes_value()).map(|flag| (flag, Some(value)))
        };
        (named(argument).map(|flag| (flag, None)))
            .or_else(|| argument.split_once('=').and_then(with_value))
            .or_else(|| argument.split_at_checked(2).filter(|(name, _)| JOINED.contains(name)).and_then(with_value))
    }
}

const JOINED: &[&str] = &["-I", "-D", "-U", "-L", "-l", "-O", "-x"];

pub fn parse(syntax: &Syntax, arguments: Vec<String>, options: &mut Options) -> Result<()> {
    let mut pending = VecDeque::from(arguments);
    let (mut unknown, mut files_read) = (Vec::new(), 0);
    while let Some(argument) = pending.pop_front() {
        let mut files = Vec::new();
        if let Some(file) = argument.strip_prefix('@') {
            files.push(file.to_owned());
        } else if !argument.starts_with('-') {
            // An empty argument is an unset variable in a build script.
            if !argument.is_empty() {
                options.add_file(&argument);
            }
        } else if let Some((flag, joined)) = syntax.find(&argument) {
            let value = match joined {
                None if flag.1.takes_value() => {
                    pending.pop_front().with_context(|| format!("`{argument}` needs a value"))?
                }
                _ => joined.unwrap_or_default().to_owned(),
            };
            apply(flag, &value, options, &mut files).with_context(|| format!("`{argument}`"))?;
        } else if argument.starts_with("-Wl,") {
            options.inputs.push(Input::LinkerFlag(argument));
        } else {
            unknown.push(argument);
        }

        for file in files.iter().rev() {
            files_read += 1;
            ensure!(
                files_read <= MAX_OPTIONS_FILES,
                "more than {MAX_OPTIONS_FILES} options files: does {file} name itself?"
            );
            read_words(file)?.into_iter().rev().for_each(|word| pending.push_front(word));
        }
    }
    (syntax.finish)(options, &unknown)
}

fn apply(&(names, action): &Flag, value: &str, options: &mut Options, files: &mut Vec<String>) -> Result<()> {
    let name = names.split(' ').next().unwrap_or(names).to_owned();
    match action {
        Action::Switch(set) => set(options),
        Action::Value(set) => set(options, value),
        Action::Checked(set) => set(options, value)?,
        Action::Each(add) => items(value).iter().for_each(|item| add(options, item)),
        Action::Words(add) => {
            for item in items(value) {
                words(&item)?.iter().for_each(|word| add(options, word));
            }
        }
        Action::Clang => options.common.push(name),
        Action::ClangValue => options.common.extend([name, value.into()]),
        Action::Dependency => options.dependencies.push(name),
        Action::DependencyValue => options.dependencies.extend([name, value.into()]),
        Action::OptionsFile => *files = items(value),
        Action::Ignored | Action::IgnoredValue => {}
        Action::Unsupported => bail!("anychip does not support this flag"),
    }
    Ok(())
}

fn words(text: &str) -> Result<Vec<String>> {
    shlex::split(text).context("a quotation is not closed")
}

fn read_words(file: &str) -> Result<Vec<String>> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read the options file {file}"))?;
    words(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n")).with_context(|| file.to_owned())
}

/// Splits one of nvcc's lists at its commas. One in double quotes or brackets, or after a backslash, is text.
pub fn items(list: &str) -> Vec<String> {
    let (mut items, mut item) = (Vec::new(), String::new());
    let (mut quoted, mut depth) = (false, 0);
    for character in list.chars() {
        match character {
            '"' => quoted = !quoted,
            '(' | '[' | '{' if !quoted => depth += 1,
            ')' | ']' | '}' if !quoted => depth -= 1,
            ',' if item.ends_with('\\') => drop(item.pop()),
            ',' if !quoted && depth <= 0 => {
                items.push(std::mem::take(&mut item));
                continue;
            }
            _ => {}
        }
        item.push(character);
    }
    items.push(item);
    items.retain(|item| !item.is_empty());
    items
}

pub fn help(syntax: &Syntax) -> String {
    let mut text = String::from("Compiles and links CUDA, HIP, C and C++ files. Flags:\n");
    for (names, action) in syntax.flags.iter().copied().flatten() {
        let value = if action.takes_value() { " VALUE" } else { "" };
        let remark = match action {
            Action::Ignored | Action::IgnoredValue => " (no effect)",
            Action::Unsupported => " (not supported)",
            _ => "",
        };
        text += &format!("  {}{value}{remark}\n", names.replace(' ', ", "));
    }
    text
}
