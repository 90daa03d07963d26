//! One device, and short ways to give it commands.

use crate::common::{Sandbox, repository, succeed};
use anychip_hal::{Arguments, Command, Device, Kernel, Memory, Queue, Shape, Strided};
use anychip_image::Image;
use anychip_protocol::{Job, Reply, Request, Variant, decode, encode};
use std::fs::{self, File};
use std::sync::{Arc, LazyLock};

static IMAGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sandbox = Sandbox::new();
    succeed(sandbox.tool("nvcc -fatbin -o image").arg(repository("crates/anychip/tests/conformance/kernels.cu")));
    fs::read(sandbox.path("image")).unwrap()
});

pub struct Rig<'a> {
    pub device: &'a dyn Device,
    pub queue: Box<dyn Queue>,
}

pub struct Loaded {
    kernel: Arc<dyn Kernel>,
    alignments: Vec<usize>,
}

pub fn submit(queue: &dyn Queue, command: Command<'_>) {
    // SAFETY: Each check keeps its memory until it has finished the queue.
    unsafe { queue.submit(command) }.unwrap();
}

pub fn single() -> Shape {
    Shape::new([1; 3], [1; 3], 0)
}

impl Loaded {
    pub fn launch(&self, queue: &dyn Queue, shape: Shape, values: &[&[u8]]) {
        let mut arguments = Arguments::with_capacity(4096, 16);
        values.iter().zip(&self.alignments).for_each(|(value, &align)| arguments.push(value, align));
        submit(queue, Command::Launch { kernel: &self.kernel, shape, arguments });
    }
}

impl Rig<'_> {
    /// Compiles a kernel for blocks of any shape, with its variables at these addresses.
    pub fn load(&self, name: &str, variables: &[(&str, usize)]) -> Loaded {
        let (image, sandbox) = (Image::parse(&IMAGE).unwrap(), Sandbox::new());
        let job =
            Job::Kernel { name: name.into(), target: self.device.info().target.clone(), variant: Variant::default() };
        sandbox.write("request", encode(&Request { modules: vec![image.spirv.to_vec().into()], job }));
        let output = sandbox.anychip().arg("jit").stdin(File::open(sandbox.path("request")).unwrap()).output().unwrap();
        let artifact = decode::<Reply>(&output.stdout).unwrap().unwrap();
        let mut locate = |name: &str| Ok(variables.iter().find(|&&(known, _)| known == name).expect(name).1);
        let signature = image.description.kernels.iter().find(|kernel| kernel.name == name).unwrap();
        Loaded {
            // SAFETY: The code is our compiler's.
            kernel: unsafe { self.device.load(name, artifact, &mut locate) }.unwrap(),
            alignments: signature.parameters.iter().map(|parameter| parameter.align as usize).collect(),
        }
    }

    /// Memory that holds these bytes. The suite's process is short, and frees only where that is the subject.
    pub fn holding(&self, data: &[u8], kind: Memory) -> usize {
        let to = self.device.allocate(data.len(), kind).unwrap();
        submit(&*self.queue, Command::Write { to, data });
        self.queue.finish().unwrap();
        to
    }

    pub fn zeros(&self, words: usize) -> usize {
        self.holding(&vec![0; 4 * words], Memory::Device)
    }

    pub fn read(&self, from: usize, size: usize) -> Vec<u8> {
        let mut bytes = vec![0; size];
        let to = Strided::linear(bytes.as_mut_ptr() as usize);
        submit(&*self.queue, Command::Copy { to, from: Strided::linear(from), extent: [size, 1, 1] });
        self.queue.finish().unwrap();
        bytes
    }

    pub fn words(&self, from: usize, count: usize) -> Vec<u32> {
        self.read(from, 4 * count).as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect()
    }
}
