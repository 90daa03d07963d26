use crate::{ALIGN, Description, HEADER_SIZE, MAGIC, VERSION, tag};

/// Builds an image. Its size must stay under 4 GiB.
pub fn write(spirv: &[u8], description: &Description) -> Vec<u8> {
    let mut body = Bytes::default();
    body.record(tag::OPTIONS, |record| {
        record.u32(u32::from(description.relocatable) | u32::from(description.is_hip) << 1);
        record.u32(description.arch);
    });
    for kernel in &description.kernels {
        body.record(tag::KERNEL, |record| {
            record.name(&kernel.name);
            record.u32(kernel.max_threads.unwrap_or(0));
            record.u32(kernel.min_blocks.unwrap_or(0));
            record.u32(kernel.static_shared_bytes);
            record.length(kernel.parameters.len());
            for parameter in &kernel.parameters {
                record.u32(parameter.size);
                record.u32(parameter.align);
                record.u32(parameter.is_pointer.into());
            }
        });
    }
    for variable in &description.variables {
        body.record(tag::VARIABLE, |record| {
            record.name(&variable.name);
            record.0.extend(variable.size.to_le_bytes());
            record.u32(variable.kind as u32);
        });
    }
    for region in &description.regions {
        body.record(tag::REGION, |record| {
            record.name(&region.kernel);
            record.u32(region.style as u32);
            record.u32(region.reduction_bytes);
        });
    }
    body.record(tag::SPIRV, |record| record.0.extend(spirv));

    let mut image = Bytes(MAGIC.to_vec());
    image.u32(VERSION);
    image.length(HEADER_SIZE + body.0.len());
    image.0.extend(blake3::hash(&body.0).as_bytes());
    image.0.extend(body.0);
    image.0
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn u32(&mut self, value: u32) {
        self.0.extend(value.to_le_bytes());
    }

    fn length(&mut self, length: usize) {
        self.u32(length.try_into().expect("an image is smaller than 4 GiB"));
    }

    fn name(&mut self, name: &str) {
        self.length(name.len());
        self.0.extend(name.as_bytes());
    }

    fn record(&mut self, tag: u32, fill: impl FnOnce(&mut Self)) {
        let mut payload = Self::default();
        fill(&mut payload);
        self.u32(tag);
        self.length(payload.0.len());
        self.0.extend(payload.0);
        self.0.resize(self.0.len().next_multiple_of(ALIGN), 0);
    }
}
