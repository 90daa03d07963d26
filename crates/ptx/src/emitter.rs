//! Registers, operands and control flow. The other files hold the instructions.

use crate::Result;
use crate::parse::{Instruction, Operand, Statement};
use crate::types::{Kind, Ty};
use anychip_llvm::{Block, Builder, Module, Opcode, Type, TypeKind, Value};
use std::{collections::HashMap, mem::ManuallyDrop};

/// What lasts from one block of assembly to the next in a function.
pub struct Registers {
    function: Value,
    /// The innermost scope comes last.
    scopes: Vec<HashMap<String, Value>>,
    carry: Option<Value>,
}

impl Registers {
    pub fn new(function: Value) -> Registers {
        Registers { function, scopes: vec![HashMap::new()], carry: None }
    }

    pub fn module(&self) -> ManuallyDrop<Module> {
        Module::of(self.function)
    }

    pub fn allocate(&self, ty: Type) -> Value {
        Builder::at_start(self.function.entry()).alloca(ty)
    }

    pub fn carry(&mut self) -> Value {
        let carry = self.carry.unwrap_or_else(|| self.allocate(Type::bool()));
        *self.carry.insert(carry)
    }
}

pub struct Emitter<'a> {
    pub b: Builder,
    pub registers: &'a mut Registers,
    /// `$N`: a register for an output, a value for an input.
    numbered: Vec<Value>,
    outputs: usize,
    labels: HashMap<&'a str, Block>,
    pub instruction: &'a Instruction,
}

/// Builds the statements as new blocks before the call, which take its place only if all succeed.
pub fn replace(call: Value, statements: &[Statement], constraints: &str, registers: &mut Registers) -> Result<()> {
    let start = call.block().function().append_block();
    let nothing = Instruction { guard: None, name: String::new(), modifiers: Vec::new(), operands: Vec::new() };
    let (b, labels) = (Builder::at_end(start), HashMap::new());
    b.set_location(call.location());
    let mut emitter = Emitter { b, registers, numbered: Vec::new(), outputs: 0, labels, instruction: &nothing };
    if let Err(reason) = emitter.bind(call, constraints).and_then(|()| emitter.emit_all(statements)) {
        let unfinished = start.function().blocks().into_iter().filter(|block| !block.is_terminated());
        unfinished.for_each(|block| _ = Builder::at_end(block).unreachable());
        return Err(reason);
    }
    if !call.ty().is_void() {
        call.replace_uses(emitter.results(call.ty()));
    }
    let rest = call.block();
    Builder::at_end(rest.split_before(call)).jump(start);
    emitter.b.jump(rest);
    call.erase();
    Ok(())
}

fn result_types(ty: Type) -> Vec<Type> {
    match ty.kind() {
        TypeKind::Void => Vec::new(),
        TypeKind::Struct => ty.fields(),
        _ => vec![ty],
    }
}

impl<'a> Emitter<'a> {
    fn bind(&mut self, call: Value, constraints: &str) -> Result<()> {
        let layout = self.registers.module().layout();
        let register = |ty| self.registers.allocate(Type::int(layout.bits(ty) as u32));
        self.numbered = result_types(call.ty()).into_iter().map(register).collect();
        self.outputs = self.numbered.len();
        let inputs: Vec<_> = constraints.split(',').filter(|each| !each.is_empty() && !each.starts_with('~')).collect();
        if let Some(indirect) = inputs.iter().find(|constraint| constraint.contains('*')) {
            return Err(format!("constraint `{indirect}`"));
        }
        for (constraint, argument) in inputs.iter().skip(self.outputs).zip(call.arguments()) {
            let cast = if argument.ty().is_pointer() { Opcode::PtrToInt } else { Opcode::BitCast };
            let bits = self.b.cast(cast, argument, Type::int(layout.bits(argument.ty()) as u32));
            if let Some(&output) =
                constraint.parse().ok().and_then(|tied: usize| self.numbered[..self.outputs].get(tied))
            {
                self.b.store(self.b.resize(bits, output.allocated_type(), false), output);
            }
            self.numbered.push(bits);
        }
        Ok(())
    }

    fn results(&self, ty: Type) -> Value {
        let result = |(&register, ty): (&Value, Type)| {
            let cast = if ty.is_pointer() { Opcode::IntToPtr } else { Opcode::BitCast };
            self.b.cast(cast, self.b.load(register.allocated_type(), register), ty)
        };
        let results: Vec<_> = self.numbered.iter().zip(result_types(ty)).map(result).collect();
        match ty.kind() {
            TypeKind::Struct => {
                (0..).zip(results).fold(ty.poison(), |all, (at, one)| self.b.insert_value(all, one, at))
            }
            _ => results[0],
        }
    }

    fn emit_all(&mut self, statements: &'a [Statement]) -> Result<()> {
        for statement in statements {
            if let Statement::Label(name) = statement
                && self.labels.insert(name, self.b.new_block()).is_some()
            {
                return Err(format!("with two labels called `{name}`"));
            }
        }
        for statement in statements {
            match statement {
                Statement::Open => self.registers.scopes.push(HashMap::new()),
                Statement::Close => self.registers.scopes.truncate((self.registers.scopes.len() - 1).max(1)),
                Statement::Label(name) => self.continue_in(self.labels[name.as_str()]),
                Statement::Declare { ty, names } => {
                    let word = Ty::parse(ty).ok_or_else(|| format!("register type `.{ty}`"))?.word();
                    let declared: Vec<_> =
                        names.iter().map(|name| (name.clone(), self.registers.allocate(word))).collect();
                    self.registers.scopes.last_mut().expect("the outermost scope stays").extend(declared);
                }
                Statement::Instruction(instruction) => {
                    self.instruction = instruction;
                    match &instruction.guard {
                        Some(guard) => self.only_if(self.read(guard, Ty::PREDICATE)?, Self::emit)?,
                        None => self.emit()?,
                    }
                }
            }
        }
        Ok(())
    }

    fn continue_in(&self, block: Block) {
        self.b.jump(block);
        self.b.move_to_end(block);
    }

    pub fn only_if(&mut self, condition: Value, body: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (after, inside) = (self.b.new_block(), self.b.new_block());
        self.b.branch(condition, inside, after);
        self.b.move_to_end(inside);
        body(self)?;
        self.continue_in(after);
        Ok(())
    }

    fn emit(&mut self) -> Result<()> {
        let is_real = self.types().last().is_some_and(|ty| ty.is_real());
        match self.instruction.name.as_str() {
            "bra" => {
                let Operand::Name(label) = self.operand(0)? else { return self.unknown() };
                self.b.jump(*self.labels.get(label.as_str()).ok_or_else(|| format!("that jumps out to `{label}`"))?);
                self.b.move_to_end(self.b.new_block());
                Ok(())
            }
            "mov" => self.set(0, self.get(1, self.ty()?)?, self.ty()?),
            "setp" | "set" | "selp" | "slct" | "testp" => self.compare(),
            "cvt" => self.convert(),
            "ld" | "ldu" | "st" | "atom" | "red" | "cp" | "cvta" | "isspacep" => self.memory(),
            "prefetch" | "prefetchu" | "applypriority" | "discard" | "pmevent" => Ok(()),
            "mma" | "ldmatrix" | "stmatrix" | "movmatrix" => self.matrix(),
            "shfl" | "vote" | "match" | "redux" | "activemask" | "elect" | "membar" | "fence" => self.cooperate(),
            "bar" | "barrier" => self.barrier(),
            "mbarrier" => self.mbarrier(),
            "nanosleep" | "trap" | "brkpt" | "exit" | "griddepcontrol" => self.control(),
            _ if is_real => self.float(),
            _ => self.integer(),
        }
    }

    pub fn unknown<T>(&self) -> Result<T> {
        let Instruction { name, modifiers, .. } = self.instruction;
        Err(format!("`{}`", [std::slice::from_ref(name), modifiers].concat().join(".")))
    }

    pub fn has(&self, modifier: &str) -> bool {
        self.choice(&[modifier]).is_some()
    }

    /// The first of the instruction's modifiers that is one of these. What follows `::` is a hint, and is ignored.
    pub fn choice<'m>(&self, modifiers: &[&'m str]) -> Option<&'m str> {
        let known = |own: &String| modifiers.iter().copied().find(|&modifier| own.split("::").next() == Some(modifier));
        self.instruction.modifiers.iter().find_map(known)
    }

    pub fn types(&self) -> Vec<Ty> {
        self.instruction.modifiers.iter().filter_map(|modifier| Ty::parse(modifier)).collect()
    }

    /// The last type that the instruction names.
    pub fn ty(&self) -> Result<Ty> {
        self.types().pop().map_or_else(|| self.unknown(), Ok)
    }

    pub fn operand(&self, index: usize) -> Result<&'a Operand> {
        self.instruction.operands.get(index).map_or_else(|| self.unknown(), Ok)
    }

    /// The parts of a vector operand, or the operand itself.
    pub fn parts(&self, index: usize) -> Result<&'a [Operand]> {
        Ok(match self.operand(index)? {
            Operand::Vector(parts) => parts,
            single => std::slice::from_ref(single),
        })
    }

    /// An operand as the integer that holds its bits.
    pub fn get(&self, index: usize, ty: Ty) -> Result<Value> {
        self.read(self.operand(index)?, ty)
    }

    pub fn set(&self, index: usize, bits: Value, ty: Ty) -> Result<()> {
        self.write(self.operand(index)?, bits, ty)
    }

    fn register(&self, name: &str) -> Option<Value> {
        match name.strip_prefix('$').and_then(|number| number.parse::<usize>().ok()) {
            Some(number) => self.numbered[..self.outputs].get(number).copied(),
            None => self.registers.scopes.iter().rev().find_map(|scope| scope.get(name)).copied(),
        }
    }

    /// A register, input or special register, at its own width.
    pub fn named(&self, name: &str) -> Result<Value> {
        let input = || self.numbered.get(name.strip_prefix('$')?.parse::<usize>().ok()?).copied();
        let loaded = self.register(name).map(|register| self.b.load(register.allocated_type(), register));
        loaded.or_else(input).or_else(|| self.special(name)).ok_or_else(|| format!("operand `{name}`"))
    }

    pub fn read(&self, operand: &Operand, ty: Ty) -> Result<Value> {
        let (b, word) = (&self.b, ty.word());
        let real = |value: f64| if ty.bits == 64 { value.to_bits() } else { (value as f32).to_bits().into() } as i64;
        Ok(match operand {
            // A narrow constant is an `int` in C++, so it keeps its sign.
            Operand::Name(name) => {
                self.named(name).map(|value| b.resize(value, word, ty.is_signed() || value.is_constant()))?
            }
            Operand::Not(name) => b.not(b.resize(self.named(name)?, word, false)),
            &Operand::Integer(value) if ty.kind == Kind::Float && ty.bits >= 32 => word.constant(real(value as f64)),
            &Operand::Integer(value) => word.constant(if ty == Ty::PREDICATE { (value != 0).into() } else { value }),
            &Operand::Real(value) => word.constant(real(value)),
            &Operand::RealBits { bits, is_double } if is_double == (ty.bits == 64) => word.constant(bits as i64),
            &Operand::RealBits { bits, is_double: true } => word.constant(real(f64::from_bits(bits))),
            &Operand::RealBits { bits, .. } => word.constant(real(f32::from_bits(bits as u32).into())),
            Operand::Vector(parts) => {
                let part = self.part_of(ty, parts.len())?;
                self.pack(&parts.iter().map(|each| self.read(each, part)).collect::<Result<Vec<_>>>()?)
            }
            Operand::Pair(..) | Operand::Address(_) => return self.unknown(),
        })
    }

    pub fn write(&self, operand: &Operand, bits: Value, ty: Ty) -> Result<()> {
        match operand {
            Operand::Name(name) if name == "_" => {}
            Operand::Name(name) => {
                let register = self.register(name).ok_or_else(|| format!("that writes to `{name}`"))?;
                self.b.store(self.b.resize(bits, register.allocated_type(), ty.is_signed()), register);
            }
            Operand::Vector(parts) => {
                let part = self.part_of(ty, parts.len())?;
                for (each, bits) in parts.iter().zip(self.unpack(bits, parts.len() as u32)) {
                    self.write(each, bits, part)?;
                }
            }
            _ => return self.unknown(),
        }
        Ok(())
    }

    /// Sets the destination `d` or `d|p`.
    pub fn set_with_flag(&self, bits: Value, ty: Ty, flag: Value) -> Result<()> {
        match self.operand(0)? {
            Operand::Pair(first, second) => self.write(first, bits, ty).and(self.write(second, flag, Ty::PREDICATE)),
            single => self.write(single, bits, ty),
        }
    }

    fn part_of(&self, ty: Ty, parts: usize) -> Result<Ty> {
        let (bits, parts) = (ty.bits * ty.count, parts as u32);
        if bits.is_multiple_of(parts) { Ok(Ty::unsigned(bits / parts)) } else { self.unknown() }
    }

    /// Joins integers, the first lowest.
    pub fn pack(&self, parts: &[Value]) -> Value {
        let (b, bits) = (&self.b, parts[0].ty().int_bits());
        let whole = Type::int(bits * parts.len() as u32);
        let place =
            |(at, &part): (i64, &Value)| b.shl(b.resize(part, whole, false), whole.constant(at * i64::from(bits)));
        (0..).zip(parts).map(place).reduce(|low, high| b.or(low, high)).expect("there is a part")
    }

    pub fn unpack(&self, whole: Value, count: u32) -> Vec<Value> {
        let (b, bits) = (&self.b, whole.ty().int_bits() / count);
        (0..count)
            .map(|at| b.resize(b.lshr(whole, whole.ty().constant((at * bits).into())), Type::int(bits), false))
            .collect()
    }

    /// Sets the destination from the next `N` operands, element by element of a packed type.
    pub fn map<const N: usize>(&self, ty: Ty, operation: impl Fn([Value; N]) -> Result<Value>) -> Result<()> {
        let inputs: Vec<_> = (1..=N).map(|at| Ok(self.unpack(self.get(at, ty)?, ty.count))).collect::<Result<_>>()?;
        let results = (0..ty.count as usize).map(|element| operation(std::array::from_fn(|at| inputs[at][element])));
        self.set(0, self.pack(&results.collect::<Result<Vec<_>>>()?), ty)
    }

    /// An intrinsic that is overloaded on the type of its first argument.
    pub fn call(&self, intrinsic: &str, arguments: &[Value]) -> Value {
        self.b.intrinsic(&format!("llvm.{intrinsic}"), &[arguments[0].ty()], arguments)
    }

    /// A function of the portable device library.
    pub fn library(&self, name: &str, result: Type, arguments: &[Value]) -> Value {
        self.b.call_named(&format!("__anychip_{name}"), result, arguments)
    }
}
