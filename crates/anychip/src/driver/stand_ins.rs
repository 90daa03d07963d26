//! Text that stands in for a source or its headers, where they use nvcc's grammar. Headers are rewritten only once
//! clang has rejected them, so other programs pay nothing.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::syntax;

/// What clang says of a call that lacks the `template` keyword, having read the angle brackets as comparisons.
const SYMPTOMS: [&str; 5] = [
    "'template' keyword",
    "reference to overloaded function could not be resolved",
    "reference to non-static member function must be called",
    "expected expression",
    "expected '(' for function-style cast",
];

const SHARED_CONSTRUCTOR: &str = "initialization is not supported for __shared__ variables";

/// Where errors point in one file.
#[derive(Default)]
struct Suspects {
    /// Lines.
    calls: BTreeSet<usize>,
    /// Lines and columns.
    shared_variables: BTreeSet<(usize, usize)>,
}

pub struct StandIns<'a> {
    source: &'a Path,
    directory: &'a Path,
    /// For each file, by the name that clang uses.
    copies: BTreeMap<PathBuf, PathBuf>,
}

impl<'a> StandIns<'a> {
    pub fn new(source: &'a Path, directory: &'a Path) -> Result<Self> {
        let mut stand_ins = Self { source, directory, copies: BTreeMap::new() };
        stand_ins.rewrite(source, &Suspects::default()).with_context(|| format!("cannot read {}", source.display()))?;
        Ok(stand_ins)
    }

    /// Names the source to clang.
    pub fn arguments(&self) -> Vec<OsString> {
        let remap = |(file, copy): (&PathBuf, &PathBuf)| {
            let pair = [file.as_os_str(), copy.as_os_str()].join(";".as_ref());
            ["-Xclang".into(), "-remap-file".into(), "-Xclang".into(), pair]
        };
        self.copies.iter().flat_map(remap).chain([self.source.into()]).collect()
    }

    /// Rewrites the files that clang's errors point into, and says whether that changed any.
    pub fn mend(&mut self, messages: &str) -> bool {
        let mut suspects = BTreeMap::<_, Suspects>::new();
        let mut is_symptom = false;
        for message in anstream::adapter::strip_str(messages).to_string().lines() {
            let place = match (message.split_once(": error: "), message.split_once(": note: expanded from macro")) {
                (Some((place, text)), _) => {
                    is_symptom = SYMPTOMS.iter().any(|symptom| text.contains(symptom));
                    place
                }
                (_, Some((place, _))) => place,
                _ => continue,
            };
            let [column, line, file] = Vec::from_iter(place.rsplitn(3, ':'))[..] else { continue };
            let (Ok(line), Ok(column)) = (line.parse(), column.parse()) else { continue };
            let found = suspects.entry(PathBuf::from(file)).or_default();
            found.calls.extend(is_symptom.then_some(line));
            found.shared_variables.extend(message.ends_with(SHARED_CONSTRUCTOR).then_some((line, column)));
        }
        // A place such as `<scratch space>` is no file.
        suspects.iter().filter(|(file, found)| self.rewrite(file, found).unwrap_or(false)).count() > 0
    }

    fn rewrite(&mut self, file: &Path, suspects: &Suspects) -> Result<bool> {
        let original = fs::read(self.copies.get(file).map_or(file, PathBuf::as_path))?;
        let mut text = original.clone();
        // This comes first, because the others move columns.
        if !suspects.shared_variables.is_empty() {
            text = syntax::skip_shared_constructors(&text, &suspects.shared_variables).unwrap_or(text);
        }
        text = syntax::name_launch_lists(&text).unwrap_or(text);
        if !suspects.calls.is_empty() {
            text = syntax::mark_member_templates(&text, &suspects.calls).unwrap_or(text);
        }
        if text == original {
            return Ok(false);
        }
        let fresh = self.directory.join(format!("stand-in-{}", self.copies.len()));
        fs::write(self.copies.entry(file.into()).or_insert(fresh), text)?;
        Ok(true)
    }
}
