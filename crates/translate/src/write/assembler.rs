//! A SPIR-V module in the making: its sections, ids, notes and needs. It knows nothing of LLVM's values.

use super::unsupported;
use crate::extras::{PREFIX, Pseudo, note};
use crate::mapping::{Id, OPENCL, SPACES, to_llvm};
use crate::{Error, Result};
use anychip_spirv::spec::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, LinkageType, MemoryModel, Op,
    StorageClass,
};
use anychip_spirv::{Binary, Feature, Section, Support, Target, Version, string_words};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};

/// Where computations go.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Sink {
    /// Outside any function, as `OpSpecConstantOp`.
    #[default]
    Constants,
    /// The start of the function in hand.
    Prologue,
    Code,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub class: StorageClass,
    pub space: u32,
    pub pointee: Id,
}

#[derive(Default)]
pub struct Sections {
    strings: Section,
    names: Section,
    decorations: Section,
    pub globals: Section,
    pub declarations: Section,
    pub definitions: Section,
    /// The parts of the function in hand.
    pub variables: Section,
    pub prologue: Section,
    pub code: Section,
}

pub struct Assembler<'a> {
    target: &'a Target,
    /// The reader knows nothing of our extras.
    pub for_driver: bool,
    pub sections: Sections,
    pub sink: Sink,
    /// The type of each id so far, or zero.
    type_of: Vec<Id>,
    version: Version,
    capabilities: BTreeSet<Capability>,
    extensions: BTreeSet<&'static str>,
    features: FxHashMap<Feature, Result<()>>,
    /// Types, constants and strings, by their opcode and operands.
    unique: FxHashMap<(Op, Vec<u32>), Id>,
    pointer_ids: FxHashMap<Pointer, Id>,
    pointers: FxHashMap<Id, Pointer>,
    /// The types that stand in for ones that SPIR-V lacks.
    pub stand_ins: FxHashSet<Id>,
    /// The constants that hold an address, which SPIR-V counts as specialisation constants.
    pub linked: FxHashSet<Id>,
    pseudos: FxHashMap<(Pseudo, Id), Id>,
    notes: BTreeMap<String, Vec<Id>>,
    built_ins: BTreeMap<BuiltIn, Id>,
    pub variables: Vec<Id>,
    pub kernels: Vec<(Id, String)>,
    pub modes: Section,
    pub opencl: Id,
}

impl<'a> Assembler<'a> {
    pub fn new(target: &'a Target, for_driver: bool) -> Self {
        Self {
            target,
            for_driver,
            modes: Section::default(),
            sections: Sections::default(),
            sink: Sink::default(),
            type_of: vec![0, 0],
            opencl: 1,
            version: Version::FIRST,
            capabilities: [Capability::Addresses, Capability::Linkage, Capability::Kernel].into(),
            extensions: BTreeSet::new(),
            features: FxHashMap::default(),
            unique: FxHashMap::default(),
            pointer_ids: FxHashMap::default(),
            pointers: FxHashMap::default(),
            stand_ins: FxHashSet::default(),
            linked: FxHashSet::default(),
            pseudos: FxHashMap::default(),
            notes: BTreeMap::new(),
            built_ins: BTreeMap::new(),
            variables: Vec::new(),
            kernels: Vec::new(),
        }
    }

    /// A new id for a value of type `ty`, or with zero for anything else.
    pub fn id(&mut self, ty: Id) -> Id {
        self.type_of.push(ty);
        self.type_of.len() as Id - 1
    }

    pub fn type_of(&self, value: Id) -> Id {
        self.type_of[value as usize]
    }

    pub fn capability(&mut self, capability: Capability) {
        self.capabilities.insert(capability);
    }

    pub fn require(&mut self, feature: Feature) -> Result<()> {
        let gain = || {
            match self.target.support(feature).map_err(|error| Error::Unsupported(error.to_string()))? {
                Support::Core(version) => self.version = self.version.max(version),
                Support::Extension(extension) => drop(self.extensions.insert(extension)),
            }
            Ok(())
        };
        self.features.entry(feature).or_insert_with(gain).clone()
    }

    pub fn use_sub_group_size(&mut self) {
        self.capability(Capability::SubgroupDispatch);
        self.version = self.version.max(Version(1));
    }

    /// Whether the target has a feature in its core, and not by an extension.
    pub fn is_core(&self, feature: Feature) -> bool {
        matches!(self.target.support(feature), Ok(Support::Core(_)))
    }

    pub fn name(&mut self, id: Id, name: &str) {
        self.sections.names.push(Op::Name, &[&[id], &string_words(name)]);
    }

    pub fn decorate(&mut self, id: Id, decoration: Decoration, operands: &[u32]) {
        self.sections.decorations.push(Op::Decorate, &[&[id, decoration as u32], operands]);
    }

    pub fn link(&mut self, id: Id, name: &str, linkage: LinkageType) {
        self.decorate(id, Decoration::LinkageAttributes, &[string_words(name), vec![linkage as u32]].concat());
    }

    pub fn note(&mut self, id: Id, key: &str) {
        if !self.for_driver {
            self.notes.entry(key.into()).or_default().push(id);
        }
    }

    pub fn note_value(&mut self, id: Id, key: &str, value: impl std::fmt::Display) {
        self.note(id, &format!("{key}={value}"));
    }

    /// A type, if `ty` is zero, or a constant or variable of that type.
    pub fn global(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.id(ty);
        self.sections.globals.push(op, &[&[ty, id][usize::from(ty == 0)..], operands]);
        id
    }

    /// As `global`, but equal ones share an id.
    pub fn unique(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let key = (op, [&[ty], operands].concat());
        self.unique.get(&key).copied().unwrap_or_else(|| {
            let id = self.global(op, ty, operands);
            self.unique.insert(key, id);
            id
        })
    }

    pub fn string(&mut self, text: &str) -> Id {
        let key = (Op::String, string_words(text));
        self.unique.get(&key).copied().unwrap_or_else(|| {
            let id = self.id(0);
            self.sections.strings.push(Op::String, &[&[id], &key.1]);
            self.unique.insert(key, id);
            id
        })
    }

    pub fn void(&mut self) -> Id {
        self.unique(Op::TypeVoid, 0, &[])
    }

    pub fn pointer_type(&mut self, mut pointer: Pointer) -> Id {
        if self.for_driver {
            pointer.space = to_llvm(SPACES, pointer.class).unwrap_or_default();
        }
        if let Some(&id) = self.pointer_ids.get(&pointer) {
            return id;
        }
        if pointer.class == StorageClass::Generic {
            self.capability(Capability::GenericPointer);
        }
        let id = self.global(Op::TypePointer, 0, &[pointer.class as u32, pointer.pointee]);
        if to_llvm(SPACES, pointer.class) != Some(pointer.space) {
            self.note_value(id, note::SPACE, pointer.space);
        }
        self.pointer_ids.insert(pointer, id);
        self.pointers.insert(id, pointer);
        id
    }

    pub fn pointer(&self, ty: Id) -> Result<Pointer> {
        self.pointers.get(&ty).copied().map_or_else(|| unsupported("a vector of addresses"), Ok)
    }

    /// Converts a pointer to the pointer type `ty`.
    pub fn convert_pointer(&mut self, value: Id, ty: Id) -> Result<Id> {
        let (from, to) = (self.pointer(self.type_of(value))?, self.pointer(ty)?);
        let (op, step) = match (from.class, to.class) {
            _ if from == to => return Ok(value),
            _ if from.class == to.class => (Op::Bitcast, to),
            (StorageClass::Generic, _) => (Op::GenericCastToPtr, Pointer { pointee: from.pointee, ..to }),
            _ => (Op::PtrCastToGeneric, Pointer { class: StorageClass::Generic, space: 0, ..from }),
        };
        let step = self.pointer_type(step);
        let value = self.emit(op, step, &[value]);
        self.convert_pointer(value, ty)
    }

    /// Changes only what a pointer points to.
    pub fn point_to(&mut self, value: Id, pointee: Id) -> Result<Id> {
        let ty = self.pointer_type(Pointer { pointee, ..self.pointer(self.type_of(value))? });
        self.convert_pointer(value, ty)
    }

    /// The variable of a built-in index, which has type `vector`.
    pub fn built_in(&mut self, built_in: BuiltIn, vector: Id) -> Id {
        self.built_ins.get(&built_in).copied().unwrap_or_else(|| {
            let ty = self.pointer_type(Pointer { class: StorageClass::Input, space: 0, pointee: vector });
            let id = self.global(Op::Variable, ty, &[StorageClass::Input as u32]);
            self.decorate(id, Decoration::BuiltIn, &[built_in as u32]);
            self.decorate(id, Decoration::Constant, &[]);
            self.link(id, &format!("__spirv_BuiltIn{built_in:?}"), LinkageType::Import);
            self.built_ins.insert(built_in, id);
            id
        })
    }

    /// An instruction with a result.
    pub fn emit(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let section = match self.sink {
            Sink::Constants => {
                let id = self.unique(Op::SpecConstantOp, ty, &[&[op as u32], operands].concat());
                self.linked.insert(id);
                return id;
            }
            Sink::Prologue => &mut self.sections.prologue,
            Sink::Code => &mut self.sections.code,
        };
        let id = self.type_of.len() as Id;
        section.push(op, &[&[ty, id], operands]);
        self.id(ty)
    }

    /// An instruction without a result.
    pub fn effect(&mut self, op: Op, operands: &[u32]) {
        self.sections.code.push(op, &[operands]);
    }

    /// An instruction, or the import that stands for it if it involves a stand-in type or is not `allowed`. With no
    /// `ty` it has no result, and the id that is returned means nothing.
    pub fn compute(&mut self, op: Op, ty: Option<Id>, ids: &[Id], literals: &[u32], allowed: bool) -> Result<Id> {
        if !allowed || ids.iter().map(|&id| self.type_of(id)).chain(ty).any(|ty| self.stand_ins.contains(&ty)) {
            let ty = ty.unwrap_or_else(|| self.void());
            return self.call_pseudo(Pseudo::Op(op, literals.to_vec()), ty, ids);
        }
        let operands = [ids, literals].concat();
        Ok(match ty {
            Some(ty) => self.emit(op, ty, &operands),
            None => {
                self.effect(op, &operands);
                0
            }
        })
    }

    pub fn call_pseudo(&mut self, pseudo: Pseudo, result: Id, arguments: &[Id]) -> Result<Id> {
        if self.for_driver {
            return unsupported(format_args!("`{pseudo}` on these types"));
        }
        if self.sink == Sink::Constants {
            return unsupported("an initialiser that computes with an address in this type");
        }
        let types: Vec<_> = [result].into_iter().chain(arguments.iter().map(|&id| self.type_of(id))).collect();
        let signature = self.unique(Op::TypeFunction, 0, &types);
        let key = (pseudo, signature);
        let function = self.pseudos.get(&key).copied().unwrap_or_else(|| {
            let function = self.id(0);
            self.link(function, &format!("{PREFIX}{signature} {}", key.0), LinkageType::Import);
            self.sections.declarations.push(Op::Function, &[&[result, function, 0, signature]]);
            for &ty in &types[1..] {
                let parameter = self.id(ty);
                self.sections.declarations.push(Op::FunctionParameter, &[&[ty, parameter]]);
            }
            self.sections.declarations.push(Op::FunctionEnd, &[]);
            self.pseudos.insert(key, function);
            function
        });
        Ok(self.emit(Op::FunctionCall, result, &[&[function], arguments].concat()))
    }

    fn preamble(&self) -> Section {
        let mut section = Section::default();
        self.capabilities.iter().for_each(|&capability| section.push(Op::Capability, &[&[capability as u32]]));
        self.extensions.iter().for_each(|extension| section.push(Op::Extension, &[&string_words(extension)]));
        section.push(Op::ExtInstImport, &[&[self.opencl], &string_words(OPENCL)]);
        section.push(Op::MemoryModel, &[&[AddressingModel::Physical64 as u32, MemoryModel::OpenCL as u32]]);
        // An entry point may list more than it uses. Before 1.4 it lists only inputs.
        let variables = self.variables.iter().filter(|_| self.version >= Version(4));
        let interface: Vec<_> = self.built_ins.values().chain(variables).copied().collect();
        for (id, name) in &self.kernels {
            section.push(Op::EntryPoint, &[&[ExecutionModel::Kernel as u32, *id], &string_words(name), &interface]);
        }
        for (id, _) in &self.kernels {
            section.push(Op::ExecutionMode, &[&[*id, ExecutionMode::ContractionOff as u32]]);
        }
        section.append(&self.modes);
        section
    }

    pub fn finish(mut self) -> Result<Binary> {
        for (text, targets) in std::mem::take(&mut self.notes) {
            let group = self.id(0);
            self.name(group, &format!("{PREFIX}{text}"));
            self.sections.decorations.push(Op::DecorationGroup, &[&[group]]);
            for targets in targets.chunks(Section::MAX_OPERANDS - 1) {
                self.sections.decorations.push(Op::GroupDecorate, &[&[group], targets]);
            }
        }
        let Sections { strings, names, decorations, globals, declarations, definitions, .. } = &self.sections;
        let sections = [&self.preamble(), strings, names, decorations, globals, declarations, definitions];
        if let Some(op) = sections.iter().find_map(|section| section.overflow()) {
            return Err(Error::Unsupported(format!("an Op{op:?} would be longer than SPIR-V allows")));
        }
        Binary::new(self.version, self.type_of.len() as Id, sections)
            .map_err(|error| Error::Unsupported(error.to_string()))
    }
}
