//! Functions and their control flow.

use super::assembler::Sink;
use super::types::{is_number, storage_class};
use super::{Writer, unsupported};
use crate::extras::{self, Attributes, Form, note};
use crate::mapping::{Id, PARAMETER_DECORATIONS, space};
use crate::{Result, readable};
use anychip_llvm::{Block, Opcode, Place, Type, Value};
use anychip_spirv::Section;
use anychip_spirv::spec::{Decoration, FunctionControl, Op, StorageClass};
use rustc_hash::{FxHashMap, FxHashSet};
use std::mem::take;

#[derive(Clone)]
pub struct Signature {
    pub ty: Id,
    pub result: Id,
    pub parameters: Vec<Id>,
}

/// The control flow of the function in hand.
#[derive(Default)]
struct Flow {
    labels: FxHashMap<Block, Id>,
    /// For each block, the phis that it gives a value.
    outgoing: FxHashMap<Block, Vec<(Value, Value)>>,
    /// Where each phi's operand from each block goes in the code, and what it is.
    holes: Vec<((Value, Block), usize)>,
    given: FxHashMap<(Value, Block), Id>,
    source: Option<(String, u32, u32)>,
}

/// Whether a function or call touches no memory.
pub fn is_pure(holder: Value) -> bool {
    holder.attribute(Place::Function, "memory").is_some_and(|memory| memory.as_int() == 0)
}

/// The attributes of a function or call that `table` lists, as a note spells them.
pub fn spell_attributes(holder: Value, place: Place, table: Attributes) -> impl Iterator<Item = String> {
    table.iter().filter_map(move |&(name, form)| {
        holder.attribute(place, name).map(|attribute| match form {
            Form::Flag | Form::Pointee => name.into(),
            Form::Number => format!("{name} {}", attribute.as_int()),
            Form::Text => format!("{name} {}", attribute.as_string()),
        })
    })
}

impl Writer<'_> {
    /// The type of a function or of what a call calls. A kernel's pointers are to global memory.
    pub(super) fn signature(&mut self, holder: Value, ty: Type) -> Result<Signature> {
        if ty.is_variadic() {
            return unsupported("a function with a variable number of arguments");
        }
        let is_kernel = holder.is_function() && holder.is_kernel();
        let mut types = vec![self.ty(ty.result())?];
        for (index, parameter) in (0..).zip(ty.parameters()) {
            if !parameter.is_pointer() {
                types.push(self.ty(parameter)?);
                continue;
            }
            let typed = extras::ARGUMENT_ATTRIBUTES.iter().filter(|(_, form)| matches!(form, Form::Pointee));
            let pointee = typed.filter_map(|(name, _)| holder.attribute(Place::Parameter(index), name)).next();
            let class = match (parameter.address_space(), pointee) {
                (space::GENERIC, Some(_)) if is_kernel => StorageClass::Function,
                (space::GENERIC, None) if is_kernel => StorageClass::CrossWorkgroup,
                (space, _) => storage_class(space),
            };
            let pointee = pointee.map_or_else(|| self.plain_pointee(holder, index), |attribute| attribute.as_type());
            types.push(self.pointer_type(class, parameter.address_space(), pointee)?);
        }
        Ok(Signature {
            ty: self.out.unique(Op::TypeFunction, 0, &types),
            result: types[0],
            parameters: types[1..].into(),
        })
    }

    /// A function's id and signature. One without a body is declared when it is first named.
    pub(super) fn function(&mut self, function: Value) -> Result<(Id, Signature)> {
        if let Some(known) = self.signatures.get(&function) {
            return Ok(known.clone());
        }
        let (id, signature) = (self.out.id(0), self.signature(function, function.value_type())?);
        self.link(id, function);
        if function.is_declaration() {
            let mut head = self.head(function, id, &signature);
            head.push(Op::FunctionEnd, &[]);
            self.out.sections.declarations.append(&head);
        }
        self.signatures.insert(function, (id, signature.clone()));
        Ok((id, signature))
    }

    /// `OpFunction` and its parameters.
    fn head(&mut self, function: Value, id: Id, signature: &Signature) -> Section {
        let mut control = FunctionControl::NONE;
        control.set(FunctionControl::INLINE, function.has_attribute(Place::Function, "alwaysinline"));
        control.set(FunctionControl::DONT_INLINE, function.has_attribute(Place::Function, "noinline"));
        control.set(FunctionControl::CONST, is_pure(function));
        if self.out.for_driver {
            control &= FunctionControl::DONT_INLINE;
        }
        let mut head = Section::default();
        head.push(Op::Function, &[&[signature.result, id, control.bits(), signature.ty]]);
        // An intrinsic's attributes come with its name.
        let has_attributes = function.intrinsic_name().is_none();
        for attribute in spell_attributes(function, Place::Function, extras::FUNCTION_ATTRIBUTES) {
            if has_attributes {
                self.out.note_value(id, note::ATTRIBUTE, attribute);
            }
        }
        for (index, &ty) in (0..).zip(&signature.parameters) {
            let parameter = self.out.id(ty);
            head.push(Op::FunctionParameter, &[&[ty, parameter]]);
            self.locals.insert(function.parameter(index), parameter);
            if has_attributes {
                self.parameter_attributes(parameter, function, Place::Parameter(index));
            }
        }
        head
    }

    fn parameter_attributes(&mut self, id: Id, function: Value, place: Place) {
        for &(name, attribute) in PARAMETER_DECORATIONS {
            if function.has_attribute(place, name) {
                self.out.decorate(id, Decoration::FuncParamAttr, &[attribute as u32]);
            }
        }
        if let Some(align) = function.attribute(place, "align") {
            self.out.decorate(id, Decoration::Alignment, &[align.as_int() as u32]);
        }
        for attribute in spell_attributes(function, place, extras::PARAMETER_ATTRIBUTES) {
            self.out.note_value(id, note::ATTRIBUTE, attribute);
        }
    }

    pub(super) fn define(&mut self, function: Value) -> Result<()> {
        let (id, signature) = self.function(function).map_err(|e| e.at(&format!("in `{}`", readable(function))))?;
        self.locals.clear();
        self.out.sink = Sink::Code;
        let mut whole = self.head(function, id, &signature);
        if self.out.for_driver && function.is_kernel() {
            self.execution_modes(id, function);
        }

        let blocks = function.entry().reverse_post_order();
        let mut flow =
            Flow { labels: blocks.iter().map(|&block| (block, self.out.id(0))).collect(), ..Flow::default() };
        for phi in blocks.iter().flat_map(|block| block.phis()) {
            for (value, block) in phi.incoming() {
                flow.outgoing.entry(block).or_default().push((phi, value));
            }
        }
        whole.push(Op::Label, &[&[flow.labels[&blocks[0]]]]);
        for &block in &blocks {
            if block != blocks[0] {
                self.out.effect(Op::Label, &[flow.labels[&block]]);
            }
            flow.source = None;
            for instruction in block.instructions() {
                self.instruction(instruction, &mut flow).map_err(|error| error.at_instruction(instruction))?;
            }
        }

        let sections = &mut self.out.sections;
        flow.holes.iter().for_each(|(edge, position)| sections.code.patch(*position, flow.given[edge]));
        for part in [&mut sections.variables, &mut sections.prologue, &mut sections.code] {
            whole.append(&take(part));
        }
        whole.push(Op::FunctionEnd, &[]);
        sections.definitions.append(&whole);
        Ok(())
    }

    fn instruction(&mut self, instruction: Value, flow: &mut Flow) -> Result<()> {
        if instruction.is(Opcode::Phi) {
            return self.phi(instruction, flow);
        }
        let source = instruction.source();
        if source != flow.source {
            match &source {
                Some((file, line, column)) => {
                    let file = self.out.string(file);
                    self.out.effect(Op::Line, &[file, *line, *column]);
                }
                None => self.out.effect(Op::NoLine, &[]),
            }
            flow.source = source;
        }
        if instruction.is_terminator() {
            return self.terminator(instruction, flow);
        }
        let id = self.operation(instruction)?;
        self.locals.insert(instruction, id);
        Ok(())
    }

    /// LLVM has an operand for each edge, and SPIR-V for each block.
    fn phi(&mut self, phi: Value, flow: &mut Flow) -> Result<()> {
        let (ty, mut operands, mut seen) = (self.ty(phi.ty())?, Vec::new(), FxHashSet::default());
        let first = self.out.sections.code.words().len() + 3;
        for (_, block) in phi.incoming() {
            if let Some(&label) = flow.labels.get(&block).filter(|_| seen.insert(block)) {
                flow.holes.push(((phi, block), first + operands.len()));
                operands.extend([0, label]);
            }
        }
        let id = self.out.emit(Op::Phi, ty, &operands);
        self.flags(phi, id, Op::Phi);
        self.locals.insert(phi, id);
        Ok(())
    }

    fn terminator(&mut self, terminator: Value, flow: &mut Flow) -> Result<()> {
        let block = terminator.block();
        for (phi, value) in flow.outgoing.remove(&block).unwrap_or_default() {
            flow.given.insert((phi, block), self.value(value)?);
        }
        self.loop_hints(terminator, flow.labels[&block]);
        let targets: Vec<_> = block.successors().iter().map(|successor| flow.labels[successor]).collect();
        let (op, operands) = match (terminator.opcode(), terminator.condition()) {
            (Opcode::Unreachable, _) => (Op::Unreachable, Vec::new()),
            (Opcode::Ret, _) if terminator.operand_count() == 0 => (Op::Return, Vec::new()),
            (Opcode::Ret, _) => (Op::ReturnValue, vec![self.value(terminator.operand(0))?]),
            (Opcode::Br, None) => (Op::Branch, targets),
            (Opcode::Br, Some(condition)) => (Op::BranchConditional, [vec![self.value(condition)?], targets].concat()),
            (Opcode::Switch, Some(selector)) => (Op::Switch, self.switch(selector, &terminator.cases(), &targets)?),
            _ => return unsupported("a computed goto, or an exception,"),
        };
        self.out.effect(op, &operands);
        Ok(())
    }

    /// The operands of `OpSwitch`. A selector of an unusual type is replaced by the position of its case.
    fn switch(&mut self, selector: Value, cases: &[(Value, Block)], targets: &[Id]) -> Result<Vec<u32>> {
        let (id, native) = (self.value(selector)?, is_number(selector.ty()));
        let mut operands = vec![if native { id } else { self.word(0)? }, targets[0]];
        for (position, &(case, _)) in (1..).zip(cases) {
            if let Some(bits) = case.as_uint().filter(|_| native) {
                operands.extend(&[bits as u32, (bits >> 32) as u32][..selector.ty().int_bits().div_ceil(32) as usize]);
            } else {
                let (bool, pair) = (self.ty(Type::bool())?, [id, self.value(case)?]);
                let choice = [self.out.compute(Op::IEqual, Some(bool), &pair, &[], false)?, self.word(position)?];
                operands[0] =
                    self.out.emit(Op::Select, self.out.type_of(choice[1]), &[choice[0], choice[1], operands[0]]);
                operands.push(position);
            }
            operands.push(targets[position as usize]);
        }
        Ok(operands)
    }

    fn loop_hints(&mut self, terminator: Value, label: Id) {
        for hint in terminator.metadata("llvm.loop").map(Value::metadata_items).unwrap_or_default() {
            let items = hint.metadata_items();
            let name = items.first().and_then(|name| name.metadata_string()).unwrap_or_default();
            if let Some(name) = name.strip_prefix("llvm.loop.").filter(|name| extras::LOOP_HINTS.contains(name)) {
                let count = items.get(1).and_then(|count| count.as_uint()).map(|count| format!(" {count}"));
                self.out.note_value(label, note::LOOP, format_args!("{name}{}", count.unwrap_or_default()));
            }
        }
    }
}
