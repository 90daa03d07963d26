//! Functions and their control flow.

use super::globals::number;
use super::{Item, Reader, alignment, check_types, first, invalid, located, split, unsupported};
use crate::Result;
use crate::extras::{self, Attributes, Form, Pseudo, note};
use crate::mapping::{Id, PARAMETER_DECORATIONS, to_llvm, to_spirv};
use anychip_llvm::{Attribute, Block, Metadata, Place, Type, TypeKind, Value};
use anychip_spirv::Instruction;
use anychip_spirv::spec::{Decoration, FunctionControl, FunctionParameterAttribute, LinkageType, LoopControl, Op};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The control flow of the function in hand.
#[derive(Default)]
struct Flow<'a> {
    /// The label of the block that is open.
    label: Option<Id>,
    /// Each phi, which gets its operands when all values are known.
    phis: Vec<(Value, Instruction<'a>)>,
    edges: FxHashMap<(Block, Block), u32>,
    /// The hint of each `OpLoopMerge` so far, by the label of its loop's header.
    loops: FxHashMap<Id, &'static str>,
    /// The function's entry in the line table.
    scope: Option<Metadata>,
}

/// An attribute from the text of a note; none if a later release wrote one that `table` lacks.
pub fn parse_attribute(table: Attributes, text: &str, pointee: Result<Type>) -> Result<Option<Attribute>> {
    let (name, value) = text.split_once(' ').unwrap_or((text, ""));
    let Some(form) = to_spirv(table, name) else { return Ok(None) };
    Ok(Some(match (form, value.parse::<u64>()) {
        (Form::Flag, _) => Attribute::flag(name),
        (Form::Text, _) => Attribute::string(name, value),
        (Form::Pointee, _) => Attribute::ty(name, pointee?),
        (Form::Number, Ok(number @ 1..)) if name != "align" || number.is_power_of_two() => Attribute::int(name, number),
        (Form::Number, _) => return invalid(format_args!("`{text}` is no attribute")),
    }))
}

/// Any SPIR-V function may wait for other threads, and none throws.
pub fn add_usual_attributes(holder: Value, is_pure: bool) {
    holder.add_attribute(Place::Function, Attribute::flag("convergent"));
    holder.add_attribute(Place::Function, Attribute::flag("nounwind"));
    if is_pure {
        holder.add_attribute(Place::Function, Attribute::int("memory", 0));
    }
}

impl<'a> Reader<'a> {
    /// A function or the instruction that it stands for, declared when it is first named.
    pub(super) fn function(&mut self, id: Id) -> Result<Item> {
        if let Some(item) = self.globals.get(&id) {
            return Ok(item.clone());
        }
        let Some((head, rest)) = self.index.functions.get(&id) else {
            return invalid(format_args!("%{id} is no function"));
        };
        let parameters = rest.clone().take_while(|next| !matches!(next.op, Op::Label | Op::FunctionEnd));
        let parameters = parameters.filter(|next| next.op == Op::FunctionParameter).map(|next| first(next.operands));
        let item = located(*head, self.declare(head.operands, &parameters.collect::<Result<Vec<_>>>()?))?;
        self.globals.insert(id, item.clone());
        Ok(item)
    }

    /// Each parameter is given as its type and id.
    fn declare(&self, operands: &[u32], parameters: &[[Id; 2]]) -> Result<Item> {
        let [_, id, control, signature] = first(operands)?;
        let (name, linkage) = self.identity(id)?;
        let imported = linkage == Some(LinkageType::Import);
        if imported && name.starts_with(extras::PREFIX) {
            let Some(pseudo) = Pseudo::parse(&name) else { return unsupported(format_args!("the import `{name}`")) };
            return Ok(Item::Pseudo(Rc::new(pseudo)));
        }
        let signature = self.ty(signature)?;
        let types = parameters.iter().map(|&[ty, _]| self.ty(ty)).collect::<Result<Vec<_>>>()?;
        check_types(signature.kind() == TypeKind::Function && signature.parameters() == types)?;
        match (name.starts_with("llvm."), imported) {
            (true, true) => return Ok(Item::Function(self.module.declare(&name, signature))),
            (true, false) => return invalid(format_args!("`{name}` is a reserved name")),
            _ => {}
        }

        let function = self.module.add_function(&name, signature);
        if imported {
            self.set_linkage(function, id, linkage);
        }
        function.set_kernel(self.index.kernels.contains_key(&id));
        let control = FunctionControl::from_bits_truncate(control);
        add_usual_attributes(function, control.contains(FunctionControl::CONST));
        if control.contains(FunctionControl::DONT_INLINE) {
            function.add_attribute(Place::Function, Attribute::flag("noinline"));
        } else if control.contains(FunctionControl::INLINE) {
            function.add_attribute(Place::Function, Attribute::flag("alwaysinline"));
        }
        self.noted_attributes(function, Place::Function, id, extras::FUNCTION_ATTRIBUTES)?;
        for (index, &[ty, parameter]) in (0..).zip(parameters) {
            self.parameter_attributes(function, Place::Parameter(index), parameter, ty)?;
        }
        Ok(Item::Function(function))
    }

    fn noted_attributes(&self, function: Value, place: Place, id: Id, table: Attributes) -> Result<()> {
        for text in self.index.notes(id, note::ATTRIBUTE) {
            if let Some(attribute) = parse_attribute(table, text, Ok(Type::i8()))? {
                function.add_attribute(place, attribute);
            }
        }
        Ok(())
    }

    fn parameter_attributes(&self, function: Value, place: Place, id: Id, ty: Id) -> Result<()> {
        let decorations = self.index.decorations(id, Decoration::FuncParamAttr).flatten();
        let known =
            decorations.filter_map(|&word| to_llvm(PARAMETER_DECORATIONS, FunctionParameterAttribute::from_u32(word)?));
        for name in known.chain(self.index.is_decorated(id, Decoration::Restrict).then_some("noalias")) {
            let typed = to_spirv(extras::ARGUMENT_ATTRIBUTES, name).is_some();
            function.add_attribute(
                place,
                if typed { Attribute::ty(name, self.pointee(ty)?) } else { Attribute::flag(name) },
            );
        }
        if let Some(bytes) = self.index.decoration(id, Decoration::Alignment) {
            function.add_attribute(place, Attribute::int("align", alignment(bytes)?.into()));
        }
        self.noted_attributes(function, place, id, extras::PARAMETER_ATTRIBUTES)
    }

    /// Gives a function its body, if it has one.
    pub(super) fn body(&mut self, id: Id) -> Result<()> {
        self.locals = None;
        let (Item::Function(function), Some((_, rest))) = (self.function(id)?, self.index.functions.get(&id)) else {
            return Ok(());
        };
        let instructions = rest.clone().take_while(|instruction| instruction.op != Op::FunctionEnd);
        self.locals = Some(FxHashMap::default());
        let mut parameters = function.parameters().into_iter();
        for instruction in instructions.clone() {
            let defined = match (instruction.op, instruction.operands) {
                (Op::Label, &[label]) => self.define(label, Item::Block(function.append_block())),
                (Op::FunctionParameter, &[ty, id]) => match parameters.next() {
                    Some(parameter) => self.define_value(id, ty, parameter),
                    None => invalid("there are too many parameters"),
                },
                _ => Ok(()),
            };
            located(instruction, defined)?;
        }
        let (name, linkage) = self.identity(id)?;
        if function.is_declaration() != (linkage == Some(LinkageType::Import)) {
            return invalid(format_args!("in the SPIR-V, `{name}` must either be imported or have a body"));
        } else if function.is_declaration() {
            return Ok(());
        }
        self.set_linkage(function, id, linkage);

        let mut flow = Flow { scope: self.lines.as_ref().map(|lines| lines.add_function(function)), ..Flow::default() };
        for instruction in instructions {
            located(instruction, self.instruction(instruction, &mut flow))?;
        }
        if flow.label.is_some() {
            return invalid(format_args!("in the SPIR-V, the last block of `{name}` has no end"));
        }
        flow.phis.iter().try_for_each(|&(phi, source)| located(source, self.fill_phi(phi, source.operands, &flow)))
    }

    fn block(&self, label: Id) -> Result<Block> {
        match *self.item(label)? {
            Item::Block(block) => Ok(block),
            _ => invalid(format_args!("%{label} is no label")),
        }
    }

    /// Line zero stands for none, since LLVM wants a location on each call in a function that has any.
    fn set_line(&self, flow: &Flow, [file, line, column]: [u32; 3]) {
        let file = self.index.strings.get(&file).map(String::as_str);
        let lines = self.lines.as_ref().zip(flow.scope);
        self.b.set_location(lines.map(|(lines, scope)| lines.location(scope, file, line, column)));
    }

    fn instruction(&mut self, instruction: Instruction<'a>, flow: &mut Flow<'a>) -> Result<()> {
        let Instruction { op, operands, .. } = instruction;
        match (op, flow.label) {
            (Op::Nop | Op::SelectionMerge, _) | (Op::FunctionParameter, None) => {}
            (Op::Line, _) => self.set_line(flow, first(operands)?),
            (Op::NoLine, _) => self.set_line(flow, [0; 3]),
            (Op::Label, None) => {
                let [label] = first(operands)?;
                self.b.move_to_end(self.block(label)?);
                self.set_line(flow, [0; 3]);
                flow.label = Some(label);
            }
            (_, None) | (Op::Label, _) => return invalid("it is outside a block, or a block has no end"),
            (Op::LoopMerge, Some(header)) => {
                let control = LoopControl::from_bits_truncate(first::<3>(operands)?[2]);
                let hints = [(LoopControl::UNROLL, "unroll.enable"), (LoopControl::DONT_UNROLL, "unroll.disable")];
                flow.loops.extend(hints.iter().filter(|hint| control.contains(hint.0)).map(|hint| (header, hint.1)));
            }
            (Op::Phi, _) => {
                let [ty, id] = first(operands)?;
                let phi = self.b.phi(self.sized(ty)?, &[]);
                self.set_flags(phi, id);
                self.define_value(id, ty, phi)?;
                flow.phis.push((phi, instruction));
            }
            (
                Op::Branch | Op::BranchConditional | Op::Switch | Op::Return | Op::ReturnValue | Op::Unreachable,
                Some(label),
            ) => {
                let terminator = self.terminator(op, operands)?;
                let block = terminator.block();
                block.successors().into_iter().for_each(|next| *flow.edges.entry((block, next)).or_default() += 1);
                let targets = if matches!(op, Op::Branch | Op::BranchConditional) { operands } else { &[] };
                let merged = targets.iter().take(3).filter_map(|target| flow.loops.get(target).copied());
                set_loop_hints(terminator, self.index.notes(label, note::LOOP).chain(merged));
                flow.label = None;
            }
            _ => self.operation(op, operands)?,
        }
        Ok(())
    }

    fn terminator(&self, op: Op, operands: &[u32]) -> Result<Value> {
        Ok(match op {
            Op::Return => self.b.ret_void(),
            Op::ReturnValue => self.b.ret(self.value(first::<1>(operands)?[0])?),
            Op::Branch => self.b.jump(self.block(first::<1>(operands)?[0])?),
            Op::BranchConditional => {
                let [condition, yes, no] = first(operands)?;
                self.b.branch(self.value_if(condition, |ty| ty == Type::bool())?, self.block(yes)?, self.block(no)?)
            }
            Op::Switch => {
                let ([selector, default], cases) = split(operands)?;
                let selector = self.value_if(selector, Type::is_int)?;
                let switch = self.b.switch(selector, self.block(default)?);
                for case in cases.chunks(selector.ty().int_bits().div_ceil(32) as usize + 1) {
                    let (literal, label) = case.split_at(case.len() - 1);
                    switch.add_case(number(selector.ty(), literal)?, self.block(label[0])?);
                }
                switch
            }
            _ => self.b.unreachable(),
        })
    }

    /// SPIR-V has an operand for each block, and LLVM for each edge.
    fn fill_phi(&self, phi: Value, operands: &[u32], flow: &Flow) -> Result<()> {
        for pair in operands[2..].chunks(2) {
            let [value, label] = first(pair)?;
            let from = self.block(label)?;
            let Some(&edges) = flow.edges.get(&(from, phi.block())) else {
                return invalid(format_args!("%{label} does not branch here"));
            };
            self.b.move_before(from.terminator());
            let value = self.value_if(value, |ty| ty == phi.ty())?;
            (0..edges).for_each(|_| phi.add_incoming(value, from));
        }
        Ok(())
    }
}

fn set_loop_hints<'a>(terminator: Value, hints: impl Iterator<Item = &'a str>) {
    let node = |hint: &str| {
        let (name, count) = hint.split_once(' ').unwrap_or((hint, ""));
        let count = count.parse().ok().filter(|&count| count > 0).map(|count| Value::i32(count).to_metadata());
        let known = extras::LOOP_HINTS.contains(&name) && count.is_some() == name.ends_with(".count");
        known.then(|| Metadata::node(&[&[Metadata::string(&format!("llvm.loop.{name}"))], count.as_slice()].concat()))
    };
    let nodes: Vec<_> = hints.filter_map(node).collect();
    if !nodes.is_empty() {
        terminator.set_metadata("llvm.loop", Some(Metadata::identity(&nodes)));
    }
}
