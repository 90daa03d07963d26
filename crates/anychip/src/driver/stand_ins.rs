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

pub struct StandIns<'a> {
    source: &'a Path,
    directory: &'a Path,
    /// For each file, by the name that clang uses.
    copies: BTreeMap<PathBuf, PathBuf>,
}

impl<'a> StandIns<'a> {
    pub fn new(source: &'a Path, directory: &'a Path) -> Result<Self> {
        let mut stand_ins = Self { source, directory, copies: BTreeMap::new() };
        stand_ins.rewrite(source, &BTreeSet::new()).with_context(|| format!("cannot read {}", source.display()))?;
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
        let mut suspects = BTreeMap::<_, BTreeSet<_>>::new();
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
            if let [_column, line, file] = Vec::from_iter(place.rsplitn(3, ':'))[..] {
                suspects
                    .entry(PathBuf::from(file))
                    .or_default()
                    .extend(line.parse::<usize>().ok().filter(|_| is_symptom));
            }
        }
        // A place such as `<scratch space>` is no file.
        suspects.iter().filter(|(file, lines)| self.rewrite(file, lines).unwrap_or(false)).count() > 0
    }

    fn rewrite(&mut self, file: &Path, lines: &BTreeSet<usize>) -> Result<bool> {
        let text = fs::read(self.copies.get(file).map_or(file, PathBuf::as_path))?;
        let named = syntax::name_launch_lists(&text);
        let marked = (!lines.is_empty()).then(|| syntax::mark_member_templates(named.as_ref().unwrap_or(&text), lines));
        let Some(text) = marked.flatten().or(named) else { return Ok(false) };
        let fresh = self.directory.join(format!("stand-in-{}", self.copies.len()));
        fs::write(self.copies.entry(file.into()).or_insert(fresh), text)?;
        Ok(true)
    }
}
