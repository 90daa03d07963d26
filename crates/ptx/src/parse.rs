//! PTX statements, with operands written as in LLVM's inline assembly: `$0`, `${1}`.

use crate::Result;

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// A register, special register, label or `$N`. `_` discards a result.
    Name(String),
    Integer(i64),
    Real(f64),
    /// `0f3F800000` or `0d3FF0000000000000`.
    RealBits {
        bits: u64,
        is_double: bool,
    },
    /// `!p`
    Not(String),
    /// `{a, b}`
    Vector(Vec<Operand>),
    /// `d|p`
    Pair(Box<Operand>, Box<Operand>),
    /// `[a + 4]`
    Address(Vec<Operand>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub guard: Option<Operand>,
    pub name: String,
    pub modifiers: Vec<String>,
    pub operands: Vec<Operand>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Open,
    Close,
    Label(String),
    Declare { ty: String, names: Vec<String> },
    Instruction(Instruction),
}

/// Registers that one `name<N>` may declare.
const MOST_NUMBERED: i64 = 4096;

pub fn parse(text: &str) -> Result<Vec<Statement>> {
    let mut parser = Parser { rest: text };
    let mut statements = Vec::new();
    while !parser.at_end() {
        if !parser.eat(";") {
            statements.extend(parser.statement()?);
        }
    }
    Ok(statements)
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    /// Skips space and comments first.
    fn at_end(&mut self) -> bool {
        loop {
            self.rest = self.rest.trim_start();
            let end = match self.rest.get(..2) {
                Some("//") => "\n",
                Some("/*") => "*/",
                _ => return self.rest.is_empty(),
            };
            self.rest = self.rest[2..].split_once(end).map_or("", |(_, after)| after);
        }
    }

    fn eat(&mut self, token: &str) -> bool {
        !self.at_end() && self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn unexpected<T>(&self) -> Result<T> {
        Err(format!(
            "that we cannot parse at `{}`",
            self.rest.lines().next().unwrap_or_default().chars().take(40).collect::<String>()
        ))
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { self.unexpected() }
    }

    /// A name or number, with any dots and `::` in it. `${:uid}` is dropped, as each block has its own labels here.
    fn word(&mut self) -> Result<String> {
        self.at_end();
        let mut word = String::new();
        loop {
            if let Some((inside, rest)) = self.rest.strip_prefix("${").and_then(|rest| rest.split_once('}')) {
                let number = inside.split(':').next().unwrap_or_default();
                word.extend((!number.is_empty()).then(|| format!("${number}")));
                self.rest = rest;
                continue;
            }
            let is_exponent_sign = word.starts_with(|first: char| first.is_ascii_digit())
                && word.contains('.')
                && word.ends_with(['e', 'E']);
            let length = match self.rest.chars().next() {
                Some(':') if self.rest.starts_with("::") => 2,
                Some('+' | '-') if is_exponent_sign => 1,
                Some(letter) if letter.is_ascii_alphanumeric() || "_$%.".contains(letter) => 1,
                _ => return if word.is_empty() { self.unexpected() } else { Ok(word) },
            };
            word.push_str(&self.rest[..length]);
            self.rest = &self.rest[length..];
        }
    }

    fn statement(&mut self) -> Result<Option<Statement>> {
        if self.eat("{") {
            return Ok(Some(Statement::Open));
        } else if self.eat("}") {
            return Ok(Some(Statement::Close));
        } else if self.eat(".pragma") {
            self.rest = self.rest.split_once(';').map_or("", |(_, after)| after);
            return Ok(None);
        } else if self.eat(".reg") {
            return self.declaration().map(Some);
        }
        let guard = if self.eat("@") { Some(self.atom()?) } else { None };
        let mut opcode = self.word()?;
        if self.eat(":") {
            return Ok(Some(Statement::Label(opcode)));
        }
        // Macros often leave a space between the parts of an opcode.
        while !self.at_end() && self.rest.starts_with('.') {
            opcode += &self.word()?;
        }
        let mut parts = opcode.split('.').map(str::to_owned);
        let is_bare = self.at_end() || self.rest.starts_with([';', '}']);
        let operands = if is_bare { Vec::new() } else { self.list(Self::operand)? };
        let (name, modifiers) = (parts.next().unwrap_or_default(), parts.collect());
        Ok(Some(Statement::Instruction(Instruction { guard, name, modifiers, operands })))
    }

    fn declaration(&mut self) -> Result<Statement> {
        let ty = self.word()?.trim_start_matches('.').to_owned();
        let names = self.list(|parser| {
            let name = parser.word()?;
            if !parser.eat("<") {
                return Ok(vec![name]);
            }
            let Operand::Integer(count @ 0..=MOST_NUMBERED) = parser.atom()? else { return parser.unexpected() };
            parser.expect(">")?;
            Ok((0..count).map(|number| format!("{name}{number}")).collect())
        })?;
        Ok(Statement::Declare { ty, names: names.concat() })
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn operand(&mut self) -> Result<Operand> {
        if self.eat("{") {
            let parts = self.list(Self::atom)?;
            return self.expect("}").map(|()| Operand::Vector(parts));
        }
        if self.eat("[") {
            let mut terms = vec![self.atom()?];
            while !self.eat("]") {
                self.eat("+");
                terms.push(self.atom()?);
            }
            return Ok(Operand::Address(terms));
        }
        let first = self.atom()?;
        Ok(if self.eat("|") { Operand::Pair(first.into(), self.atom()?.into()) } else { first })
    }

    fn atom(&mut self) -> Result<Operand> {
        if self.eat("!") {
            return self.word().map(Operand::Not);
        }
        let (negative, word) = (self.eat("-"), self.word()?);
        if !word.starts_with(|first: char| first.is_ascii_digit()) {
            return if negative { Err(format!("operand `-{word}`")) } else { Ok(Operand::Name(word)) };
        }
        number(&word.to_ascii_lowercase(), negative).ok_or_else(|| format!("number `{word}`"))
    }
}

fn number(word: &str, negative: bool) -> Option<Operand> {
    let digits = |text: &str, radix| u64::from_str_radix(text.trim_end_matches('u'), radix).ok();
    let real_bits = |text, is_double, sign: u32| {
        Some(Operand::RealBits { bits: digits(text, 16)? ^ u64::from(negative) << sign, is_double })
    };
    let magnitude = match word.split_at_checked(2).unwrap_or((word, "")) {
        ("0f", text) => return real_bits(text, false, 31),
        ("0d", text) => return real_bits(text, true, 63),
        ("0x", text) => digits(text, 16),
        ("0b", text) => digits(text, 2),
        _ if word.contains(['.', 'e']) => {
            return word.parse().ok().map(|real: f64| Operand::Real(if negative { -real } else { real }));
        }
        _ => digits(word, if word.starts_with('0') { 8 } else { 10 }),
    };
    magnitude.map(|magnitude| Operand::Integer(if negative { magnitude.wrapping_neg() } else { magnitude } as i64))
}
