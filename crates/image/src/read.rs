use crate::{
    ALIGN, Description, Error, HEADER_SIZE, Image, Kernel, MAGIC, Parameter, VERSION, Variable, VariableKind, tag,
};
use crate::{Region, Style};

/// The size of the whole image that starts with `header`, of which at most [`HEADER_SIZE`] bytes are read.
pub fn size(header: &[u8]) -> Result<usize, Error> {
    let mut header = Cursor(header.strip_prefix(&MAGIC).ok_or(Error::Foreign)?);
    match (header.u32()?, header.u32()? as usize) {
        (VERSION, size) if size >= HEADER_SIZE => Ok(size),
        (VERSION, _) => Err(Error::Damaged("it is smaller than its header")),
        (version, _) => Err(Error::Version(version)),
    }
}

/// Parses the images that a linker has laid one after another, with zeros between them.
pub fn split(mut section: &[u8]) -> Result<Vec<Image<'_>>, Error> {
    let mut images = Vec::new();
    while let Some(start) = section.iter().position(|&byte| byte != 0) {
        section = &section[start..];
        images.push(Image::parse(section)?);
        section = &section[size(section)?..];
    }
    Ok(images)
}

impl<'a> Image<'a> {
    /// Parses the image at the start of `bytes`, without touching its SPIR-V.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut image = Cursor(Cursor(bytes).take(size(bytes)?)?);
        image.take(HEADER_SIZE - blake3::OUT_LEN)?;
        let hash = image.array()?;
        let mut spirv = None;
        let mut description = Description::default();
        while !image.0.is_empty() {
            let (tag, length) = (image.u32()?, image.u32()? as usize);
            let mut record = Cursor(&image.take(length.next_multiple_of(ALIGN))?[..length]);
            match tag {
                tag::SPIRV => spirv = Some(record.0),
                tag::OPTIONS => {
                    let flags = record.u32()?;
                    (description.relocatable, description.is_hip) = (flags & 1 != 0, flags & 2 != 0);
                    description.arch = record.u32()?;
                }
                tag::KERNEL => description.kernels.push(record.kernel()?),
                tag::VARIABLE => description.variables.push(record.variable()?),
                tag::REGION => description.regions.push(record.region()?),
                _ => {}
            }
        }
        Ok(Self { hash, spirv: spirv.ok_or(Error::Damaged("it holds no SPIR-V"))?, description })
    }
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..length).ok_or(Error::Truncated)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        self.take(N)?.try_into().map_err(|_| Error::Truncated)
    }

    fn u32(&mut self) -> Result<u32, Error> {
        self.array().map(u32::from_le_bytes)
    }

    fn name(&mut self) -> Result<String, Error> {
        let length = self.u32()?;
        String::from_utf8(self.take(length as usize)?.to_vec()).map_err(|_| Error::Damaged("a name is not UTF-8"))
    }

    fn kernel(&mut self) -> Result<Kernel, Error> {
        Ok(Kernel {
            name: self.name()?,
            max_threads: Some(self.u32()?).filter(|&bound| bound != 0),
            min_blocks: Some(self.u32()?).filter(|&bound| bound != 0),
            static_shared_bytes: self.u32()?,
            parameters: (0..self.u32()?).map(|_| self.parameter()).collect::<Result<_, _>>()?,
        })
    }

    fn region(&mut self) -> Result<Region, Error> {
        let (kernel, styles) = (self.name()?, [Style::Flat, Style::Teams, Style::Spread, Style::Loop]);
        let style = *styles.get(self.u32()? as usize).ok_or(Error::Damaged("a region is of an unknown style"))?;
        Ok(Region { kernel, style, reduction_bytes: self.u32()? })
    }

    fn parameter(&mut self) -> Result<Parameter, Error> {
        let parameter = Parameter { size: self.u32()?, align: self.u32()?, is_pointer: self.u32()? & 1 != 0 };
        if !parameter.align.is_power_of_two() {
            return Err(Error::Damaged("an alignment is not a power of two"));
        }
        Ok(parameter)
    }

    fn variable(&mut self) -> Result<Variable, Error> {
        Ok(Variable {
            name: self.name()?,
            size: u64::from_le_bytes(self.array()?),
            kind: match self.u32()? {
                0 => VariableKind::Global,
                1 => VariableKind::Constant,
                2 => VariableKind::Managed,
                _ => return Err(Error::Damaged("a variable is of an unknown kind")),
            },
        })
    }
}
