//! One quick pass over a module, which finds its functions and what is said of each id.

use super::{first, invalid, located, split, unsupported};
use crate::extras::PREFIX;
use crate::mapping::{Id, OPENCL};
use crate::{Error, Result};
use anychip_spirv::spec::{AddressingModel, Decoration, ExecutionModel, LinkageType, Op};
use anychip_spirv::{Binary, Instruction, Instructions, split_string};
use rustc_hash::FxHashMap;

enum Mark<'a> {
    Name(&'a [u32]),
    /// Its number, then its operands.
    Decoration(&'a [u32]),
    Group(Id),
}

#[derive(Default)]
pub struct Index<'a> {
    /// In order of id.
    marks: Vec<(Id, Mark<'a>)>,
    /// The key and value of each group that is a note.
    notes: FxHashMap<Id, (String, String)>,
    pub strings: FxHashMap<Id, String>,
    /// The file of the first `OpLine`.
    pub first_file: Option<String>,
    /// The name of each set of extended instructions.
    sets: FxHashMap<Id, String>,
    /// Types, constants and variables.
    pub globals: Vec<Instruction<'a>>,
    /// Each `OpFunction`, with what follows it.
    pub functions: FxHashMap<Id, (Instruction<'a>, Instructions<'a>)>,
    /// The functions that have a body.
    pub definitions: Vec<Id>,
    pub kernels: FxHashMap<Id, String>,
    has_memory_model: bool,
}

fn string(words: &[u32]) -> Result<(String, &[u32])> {
    split_string(words).map_or_else(|| invalid("a string has no end, or is not UTF-8"), Ok)
}

impl<'a> Index<'a> {
    pub fn new(binary: &'a Binary) -> Result<Self> {
        let (mut index, mut rest) = (Self::default(), binary.instructions());
        while let Some(instruction) = rest.next() {
            located(instruction, index.add(instruction, &mut rest))?;
        }
        if !index.has_memory_model {
            return invalid("the SPIR-V has no memory model");
        }
        if let Some(name) =
            index.kernels.iter().find(|(id, _)| !index.functions.contains_key(id)).map(|kernel| kernel.1)
        {
            return invalid(format_args!("the SPIR-V lacks the function of kernel `{name}`"));
        }
        index.marks.sort_by_key(|mark| mark.0);
        for (&group, note) in &mut index.notes {
            let name = name_in(&index.marks, group).unwrap_or_default();
            let text = name.strip_prefix(PREFIX).unwrap_or_default();
            let (key, value) = text.split_once('=').unwrap_or((text, ""));
            *note = (key.into(), value.into());
        }
        Ok(index)
    }

    fn add(&mut self, instruction: Instruction<'a>, rest: &mut Instructions<'a>) -> Result<()> {
        let operands = instruction.operands;
        match instruction.op {
            Op::MemoryModel if first(operands)? == [AddressingModel::Physical64 as u32] => self.has_memory_model = true,
            Op::MemoryModel => return unsupported("addressing other than Physical64"),
            Op::EntryPoint => {
                let ([model, id], rest) = split(operands)?;
                if model != ExecutionModel::Kernel as u32 {
                    return unsupported("an entry point that is no kernel");
                }
                self.kernels.insert(id, string(rest)?.0);
            }
            Op::String | Op::ExtInstImport => {
                let ([id], rest) = split(operands)?;
                let table = if instruction.op == Op::String { &mut self.strings } else { &mut self.sets };
                table.insert(id, string(rest)?.0);
            }
            Op::Name => split(operands).map(|([id], rest)| self.marks.push((id, Mark::Name(rest))))?,
            Op::Decorate => split(operands).map(|([id], rest)| self.marks.push((id, Mark::Decoration(rest))))?,
            Op::DecorationGroup => first(operands).map(|[id]| drop(self.notes.insert(id, Default::default())))?,
            Op::GroupDecorate => {
                let ([group], targets) = split(operands)?;
                self.marks.extend(targets.iter().map(|&id| (id, Mark::Group(group))));
            }
            Op::Function => self.add_function(instruction, rest)?,
            Op::Nop | Op::Capability | Op::Extension | Op::ExecutionMode | Op::ExecutionModeId => {}
            Op::Source | Op::SourceContinued | Op::SourceExtension | Op::ModuleProcessed | Op::Line | Op::NoLine => {}
            Op::MemberName | Op::MemberDecorate | Op::DecorateId | Op::DecorateString | Op::ExtInst => {}
            _ => self.globals.push(instruction),
        }
        Ok(())
    }

    fn add_function(&mut self, head: Instruction<'a>, rest: &mut Instructions<'a>) -> Result<()> {
        let [_, id] = first(head.operands)?;
        if self.functions.insert(id, (head, rest.clone())).is_some() {
            return invalid(format_args!("%{id} is defined twice"));
        }
        for instruction in rest {
            match instruction.op {
                Op::FunctionEnd => return Ok(()),
                Op::Label if self.definitions.last() != Some(&id) => self.definitions.push(id),
                Op::Line if self.first_file.is_none() => {
                    self.first_file = instruction.operands.first().and_then(|file| self.strings.get(file)).cloned();
                }
                _ => {}
            }
        }
        Err(Error::Invalid(anychip_spirv::Error::Truncated.to_string()))
    }

    pub fn is_opencl(&self, set: Id) -> bool {
        self.sets.get(&set).is_some_and(|name| name == OPENCL)
    }

    /// Whether a set's instructions may be left out.
    pub fn is_debug_info(&self, set: Id) -> bool {
        self.sets.get(&set).is_some_and(|name| name.starts_with("NonSemantic.") || name.contains("DebugInfo"))
    }

    pub fn name(&self, id: Id) -> Option<String> {
        name_in(&self.marks, id)
    }

    fn groups(&self, id: Id) -> impl Iterator<Item = Id> {
        marks_of(&self.marks, id).filter_map(|mark| if let Mark::Group(group) = mark { Some(*group) } else { None })
    }

    /// The operands of each such decoration, whether it is applied directly or through a group.
    pub fn decorations(&self, id: Id, decoration: Decoration) -> impl Iterator<Item = &'a [u32]> {
        let marks = [id].into_iter().chain(self.groups(id)).flat_map(|id| marks_of(&self.marks, id));
        marks.filter_map(move |mark| match mark {
            Mark::Decoration(words) => words.strip_prefix(&[decoration as u32]),
            _ => None,
        })
    }

    pub fn is_decorated(&self, id: Id, decoration: Decoration) -> bool {
        self.decorations(id, decoration).next().is_some()
    }

    /// The operand of a decoration that has one.
    pub fn decoration(&self, id: Id, decoration: Decoration) -> Option<u32> {
        self.decorations(id, decoration).next()?.first().copied()
    }

    pub fn linkage(&self, id: Id) -> Result<Option<(String, LinkageType)>> {
        let Some(operands) = self.decorations(id, Decoration::LinkageAttributes).next() else { return Ok(None) };
        let (name, rest) = string(operands)?;
        LinkageType::from_u32(first::<1>(rest)?[0])
            .map_or_else(|| invalid("unknown linkage"), |ty| Ok(Some((name, ty))))
    }

    /// The value of each note with this key.
    pub fn notes(&self, id: Id, key: &'static str) -> impl Iterator<Item = &str> {
        let notes = self.groups(id).filter_map(|group| self.notes.get(&group));
        notes.filter(move |note| note.0 == key).map(|note| &*note.1)
    }

    pub fn is_noted(&self, id: Id, key: &'static str) -> bool {
        self.notes(id, key).next().is_some()
    }

    pub fn noted_number(&self, id: Id, key: &'static str) -> Result<Option<u32>> {
        let number = self.notes(id, key).next().map(str::parse).transpose();
        number.or_else(|_| invalid(format_args!("the note `{key}` holds no number")))
    }
}

fn marks_of<'a, 'b>(marks: &'b [(Id, Mark<'a>)], id: Id) -> impl Iterator<Item = &'b Mark<'a>> {
    marks[marks.partition_point(|mark| mark.0 < id)..].iter().take_while(move |mark| mark.0 == id).map(|mark| &mark.1)
}

fn name_in(marks: &[(Id, Mark)], id: Id) -> Option<String> {
    marks_of(marks, id).find_map(|mark| if let Mark::Name(words) = mark { Some(split_string(words)?.0) } else { None })
}
