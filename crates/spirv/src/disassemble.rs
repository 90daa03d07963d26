//! A module as text. Operands that do not fit the grammar are shown as raw words, in `spirv-as`'s `!N` form.

use crate::spec::{self, Op};
use crate::{Binary, Instruction, split_string};
use rspirv::dr::Operand;
use rspirv::grammar::{INSTRUCTION_TABLE, LogicalOperand, OperandKind as Kind, OperandQuantifier};
use std::collections::HashMap;
use std::fmt;

impl fmt::Display for Binary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "; SPIR-V\n; Version: {}\n; Bound: {}", self.version(), self.bound())?;
        let mut printer = Printer {
            grammar: INSTRUCTION_TABLE.iter().map(|grammar| (grammar.opcode, grammar.operands)).collect(),
            ..Printer::default()
        };
        self.instructions().try_for_each(|instruction| writeln!(out, "{}", printer.line(instruction)))
    }
}

#[derive(Default)]
struct Printer<'a> {
    grammar: HashMap<Op, &'static [LogicalOperand]>,
    /// The type instruction of each number type, and of each value that has one.
    numbers: HashMap<u32, Instruction<'a>>,
    opencl: Option<u32>,
    /// The instruction in hand: the words still to show, and the text so far.
    rest: &'a [u32],
    parts: Vec<String>,
}

impl<'a> Printer<'a> {
    fn line(&mut self, instruction: Instruction<'a>) -> String {
        let Instruction { op, operands, .. } = instruction;
        let grammar = self.grammar.get(&op).copied().unwrap_or_default();
        let position = grammar.iter().position(|operand| operand.kind == Kind::IdResult);
        let result = position.and_then(|position| operands.get(position)).copied();
        let number = operands.first().and_then(|first| self.numbers.get(first)).copied();
        match (op, result, number) {
            (Op::TypeInt | Op::TypeFloat, Some(id), _) => drop(self.numbers.insert(id, instruction)),
            (Op::ExtInstImport, Some(id), _) if split_string(&operands[1..]).is_some_and(|s| s.0 == "OpenCL.std") => {
                self.opencl = Some(id);
            }
            (_, Some(id), Some(number)) => drop(self.numbers.insert(id, number)),
            _ => {}
        }
        (self.rest, self.parts) = (operands, vec![format!("Op{op:?}")]);
        self.operands(grammar, instruction, number);
        self.parts.extend(self.rest.iter().map(|word| format!("!{word}")));
        format!("{:>10} {}", result.map(|id| format!("%{id} =")).unwrap_or_default(), self.parts.join(" "))
    }

    /// `number` is the type of the instruction's literal numbers. Stops where the words do not fit.
    fn operands(&mut self, grammar: &[LogicalOperand], whole: Instruction, number: Option<Instruction>) -> Option<()> {
        for operand in grammar {
            self.operand(operand.kind, whole, number)?;
            while operand.quantifier == OperandQuantifier::ZeroOrMore && !self.rest.is_empty() {
                self.operand(operand.kind, whole, number)?;
            }
        }
        Some(())
    }

    fn operand(&mut self, kind: Kind, whole: Instruction, number: Option<Instruction>) -> Option<()> {
        let word = *self.rest.first()?;
        match kind {
            Kind::IdResult => self.rest = &self.rest[1..],
            Kind::IdResultType | Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics | Kind::PairIdRefIdRef => {
                self.show(1, format!("%{word}"));
            }
            Kind::LiteralString => {
                let (text, rest) = split_string(self.rest)?;
                let quoted = format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
                self.show(self.rest.len() - rest.len(), quoted);
            }
            Kind::LiteralInteger => self.show(1, word.to_string()),
            Kind::LiteralContextDependentNumber => self.number(number?)?,
            Kind::PairLiteralIntegerIdRef => {
                self.number(number?)?;
                self.operand(Kind::IdRef, whole, number)?;
            }
            Kind::LiteralExtInstInteger => {
                let known =
                    spec::OpenclStd100Op::from_u32(word).filter(|_| whole.operands.get(2) == self.opencl.as_ref());
                self.show(1, known.map_or_else(|| word.to_string(), |op| format!("{op:?}")));
            }
            Kind::LiteralSpecConstantOpInteger => {
                let op = Op::from_u32(word).filter(|&op| op != Op::SpecConstantOp)?;
                self.show(1, format!("{op:?}"));
                self.operands(self.grammar.get(&op)?.get(2..)?, whole, None)?;
            }
            _ => {
                let (text, operand) = enumerant(kind, word)?;
                self.show(1, text);
                self.operands(&operand.additional_operands(), whole, None)?;
            }
        }
        Some(())
    }

    fn number(&mut self, ty: Instruction) -> Option<()> {
        let width = *ty.operands.get(1).filter(|width| (1..=64).contains(*width))?;
        let words = self.rest.get(..width.div_ceil(32) as usize)?;
        let bits = words.iter().rev().fold(0, |bits, &word| bits << 32 | u64::from(word));
        let text = match (ty.op, width) {
            (Op::TypeInt, _) => bits.to_string(),
            (_, 32) if f32::from_bits(bits as u32).is_normal() => format!("{:?}", f32::from_bits(bits as u32)),
            (_, 64) if f64::from_bits(bits).is_normal() => format!("{:?}", f64::from_bits(bits)),
            _ if bits == 0 => "0.0".into(),
            _ => return None,
        };
        self.show(words.len(), text);
        Some(())
    }

    fn show(&mut self, words: usize, text: String) {
        self.rest = &self.rest[words..];
        self.parts.push(text);
    }
}

/// The name of a value of one of the enumerations that kernels use.
fn enumerant(kind: Kind, word: u32) -> Option<(String, Operand)> {
    macro_rules! names {
        ($($value:ident),*; $($mask:ident),*) => {
            match kind {
                $(Kind::$value => spec::$value::from_u32(word).map(|value| (format!("{value:?}"), value.into())),)*
                $(Kind::$mask => spec::$mask::from_bits(word).map(Operand::from).map(|mask| (mask.disassemble(), mask)),)*
                _ => None,
            }
        };
    }
    use rspirv::binary::Disassemble;
    names!(
        AccessQualifier, AddressingModel, BuiltIn, Capability, Decoration, Dim, ExecutionMode, ExecutionModel,
        FPRoundingMode, FunctionParameterAttribute, GroupOperation, ImageFormat, LinkageType, MemoryModel,
        SamplerAddressingMode, SamplerFilterMode, SourceLanguage, StorageClass;
        FPFastMathMode, FunctionControl, ImageOperands, LoopControl, MemoryAccess, SelectionControl
    )
}
