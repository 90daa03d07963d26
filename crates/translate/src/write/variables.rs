//! Variables outside functions, and linkage.

use super::types::storage_class;
use super::{Writer, unsupported};
use crate::Result;
use crate::extras::{FORWARD, LINKAGES, note};
use crate::mapping::{Id, space, to_spirv};
use crate::prepare::is_local;
use anychip_llvm::Value;
use anychip_spirv::spec::{Decoration, LinkageType, Op, StorageClass};

/// How long a chain of variables that point to each other is followed at once.
const MAX_CHAIN: usize = 16;

impl Writer<'_> {
    pub(super) fn top_level_variable(&mut self, variable: Value) -> Result<()> {
        match &*variable.name() {
            "llvm.global_ctors" | "llvm.global_dtors" => return unsupported("a variable with a constructor"),
            name if name.starts_with("llvm.") => return Ok(()),
            _ => {}
        }
        if self.forwarded.remove(&variable) {
            self.globals.remove(&variable);
        }
        self.constant(variable).map(drop)
    }

    /// SPIR-V lets an initialiser name only earlier variables. An import stands for one that cannot come earlier.
    pub(super) fn variable(&mut self, variable: Value) -> Result<Id> {
        if variable.name().is_empty() {
            variable.set_name("unnamed");
        }
        let (name, space) = (variable.name(), variable.ty().address_space());
        let class = if space == space::GENERIC { StorageClass::CrossWorkgroup } else { storage_class(space) };
        let ty = self.pointer_type(class, space, variable.value_type())?;
        let initializer = variable.initializer().filter(|value| !value.is_undefined());

        if initializer.is_some() && (self.unfinished.contains(&variable) || self.unfinished.len() == MAX_CHAIN) {
            let id = self.out.global(Op::Variable, ty, &[class as u32]);
            self.out.link(id, &format!("{FORWARD}{name}"), LinkageType::Import);
            self.out.variables.push(id);
            self.forwarded.insert(variable);
            return Ok(id);
        }
        self.unfinished.push(variable);
        let initializer = initializer.map(|value| self.member(value)).transpose()?;
        self.unfinished.pop();
        self.forwarded.remove(&variable);

        let id = self.out.global(Op::Variable, ty, &[&[class as u32], initializer.as_slice()].concat());
        self.out.variables.push(id);
        self.link(id, variable);
        if variable.alignment() != 0 {
            self.out.decorate(id, Decoration::Alignment, &[variable.alignment()]);
        }
        if variable.is_externally_initialized() {
            self.out.note(id, note::HOST_WRITTEN);
            if variable.is_read_only() {
                self.out.note(id, note::READ_ONLY);
            }
        } else if variable.is_read_only() {
            self.out.decorate(id, Decoration::Constant, &[]);
        }
        Ok(id)
    }

    /// Gives a function or variable its name and linkage.
    pub(super) fn link(&mut self, id: Id, global: Value) {
        let name = global.name();
        if global.is_declaration() {
            self.out.link(id, &name, LinkageType::Import);
        } else if global.is_function() && global.is_kernel() {
            self.out.kernels.push((id, name));
        } else if is_local(global) {
            self.out.name(id, &name);
        } else {
            self.out.link(id, &name, LinkageType::Export);
        }
        if let Some(linkage) = to_spirv(LINKAGES, global.linkage()) {
            self.out.note_value(id, note::LINKAGE, linkage);
        }
    }
}
