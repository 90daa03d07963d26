//! The device code that the host program has registered. Registering only records, unless there are managed variables;
//! the rest is done on first use.

use crate::compiler::Source;
use crate::variables::Variables;
use crate::{Device, Error, Function, Result, compiler, memory};
use anychip_image::{Description, Image, VariableKind, host_name};
use parking_lot::{Mutex, RwLock};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

const DEFAULT_ARCH: u32 = 80;

static REGISTRY: RwLock<Registry> =
    RwLock::new(Registry { modules: BTreeMap::new(), kernels: BTreeMap::new(), variables: BTreeMap::new() });

struct Registry {
    modules: BTreeMap<ModuleId, Arc<Module>>,
    /// By host address. The linker merges the stubs of a template, so several modules may give the same one.
    kernels: BTreeMap<(usize, ModuleId), Arc<KernelEntry>>,
    variables: BTreeMap<(usize, ModuleId), &'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModuleId(pub usize);

struct Module {
    /// A module registers itself ahead of static constructors, and again after them.
    registrations: AtomicUsize,
    /// Shared by the modules that the program linked by hand.
    group: Option<ModuleId>,
    bytes: std::result::Result<&'static [u8], anychip_image::Error>,
    image: OnceLock<std::result::Result<Image<'static>, anychip_image::Error>>,
    program: OnceLock<Arc<Program>>,
}

struct KernelEntry {
    name: &'static str,
    module: Arc<Module>,
    function: OnceLock<Result<Arc<Function>>>,
}

/// Modules that are linked together, and share their variables.
pub(crate) struct Program {
    pub source: Source,
    pub variables: Variables,
    pub images: Vec<Description>,
    /// Held by a kernel that launches others until they are done, as all their requests share one variable.
    pub family: Mutex<()>,
}

/// The bytes, and the names given to the functions below, must last until the module is unregistered.
pub fn register_module(
    id: ModuleId,
    group: Option<ModuleId>,
    bytes: std::result::Result<&'static [u8], anychip_image::Error>,
) {
    let new =
        || Arc::new(Module { registrations: 0.into(), group, bytes, image: OnceLock::new(), program: OnceLock::new() });
    REGISTRY.write().modules.entry(id).or_insert_with(new).registrations.fetch_add(1, Relaxed);
}

pub fn register_kernel(id: ModuleId, stub: usize, name: &'static str) {
    let mut registry = REGISTRY.write();
    if let Some(module) = registry.modules.get(&id).cloned() {
        registry
            .kernels
            .entry((stub, id))
            .or_insert_with(|| Arc::new(KernelEntry { name, module, function: OnceLock::new() }));
    }
}

pub fn register_variable(id: ModuleId, shadow: usize, name: &'static str) {
    REGISTRY.write().variables.insert((shadow, id), name);
}

/// Gives the module's managed variables their first values, since the host may use them before it makes any call.
///
/// # Safety
/// The shadows that were registered are the variables that the image describes.
pub unsafe fn finish_registration(id: ModuleId) -> Result<()> {
    let module = {
        let registry = REGISTRY.read();
        let is_first = |module: &&Arc<Module>| module.registrations.load(Relaxed) == 1;
        registry.modules.get(&id).filter(is_first).filter(|_| !registry.variables.is_empty()).cloned()
    };
    let Some(module) = module.filter(|module| module.parsed().is_ok()) else { return Ok(()) };
    let Program { source, variables, .. } = Program::new(&[(id, module)])?;
    // SAFETY: The caller vouches for the shadows.
    unsafe { variables.initialise_managed(&source) }
}

pub fn unregister_module(id: ModuleId) {
    let mut registry = REGISTRY.write();
    if registry.modules.get(&id).is_none_or(|module| module.registrations.fetch_sub(1, Relaxed) > 1) {
        return;
    }
    registry.modules.remove(&id);
    registry.kernels.retain(|&(_, module), _| module != id);
    let shadows: Vec<_> = registry.variables.extract_if(.., |&(_, module), _| module == id).collect();
    drop(registry);
    // The shadow of a managed variable is about to be unmapped.
    for ((shadow, _), _) in shadows {
        memory::take(shadow, |_| true);
    }
    Device::opened().iter().for_each(|device| device.hal.flush_output());
}

fn first_at<T>(table: &BTreeMap<(usize, ModuleId), T>, address: usize) -> Option<(ModuleId, &T)> {
    let (&(_, id), entry) = table.range((address, ModuleId(0))..=(address, ModuleId(usize::MAX))).next()?;
    Some((id, entry))
}

/// The kernel that a host stub stands for.
pub fn function(stub: usize) -> Result<Arc<Function>> {
    let entry = first_at(&REGISTRY.read().kernels, stub).ok_or(Error::InvalidFunction)?.1.clone();
    let describe = || {
        let description = &entry.module.image()?.description;
        let signature = description
            .kernels
            .iter()
            .find(|kernel| host_name(&kernel.name) == host_name(entry.name))
            .ok_or_else(|| {
                Error::InvalidFunction.because(format_args!("kernel `{}` is missing from the device code", entry.name))
            })?;
        Ok(Arc::new(Function::new(stub, entry.module.program()?, signature.clone(), description)))
    };
    entry.function.get_or_init(describe).clone()
}

/// Compiles every registered kernel. One that fails gives its error when it is launched.
pub(crate) fn compile_all(device: &'static Device) {
    stubs().into_iter().flat_map(function).for_each(|function| _ = function.kernel(device, None));
}

pub(crate) fn stubs() -> Vec<usize> {
    REGISTRY.read().kernels.keys().map(|&(stub, _)| stub).collect()
}

/// Where the variable with this host shadow lies on the current device.
pub fn symbol(shadow: usize) -> Result<Range<usize>> {
    find_symbol(shadow, false)
}

/// The same, for a caller who hands the address to the user.
pub fn expose_symbol(shadow: usize) -> Result<Range<usize>> {
    find_symbol(shadow, true)
}

/// Whether the user has had the address of a `__constant__` variable, so that any kernel may write one.
pub(crate) static CONSTANTS_EXPOSED: AtomicBool = AtomicBool::new(false);

fn find_symbol(shadow: usize, expose: bool) -> Result<Range<usize>> {
    let device = Device::current()?;
    let (module, name) = {
        let registry = REGISTRY.read();
        let found = first_at(&registry.variables, shadow)
            .and_then(|(id, &name)| Some((registry.modules.get(&id)?.clone(), name)));
        found.ok_or(Error::InvalidSymbol)?
    };
    let described = module.image()?.description.variables.iter().find(|variable| host_name(&variable.name) == name);
    let name = described.map_or(name, |variable| &variable.name);
    if expose {
        module.expose(name)?;
    }
    module.program()?.locate(device, name)
}

/// Where a module's variable lies on the current device.
pub(crate) fn variable(id: ModuleId, name: &str) -> Result<Range<usize>> {
    let module = REGISTRY.read().modules.get(&id).cloned().ok_or(Error::InvalidHandle)?;
    module.expose(name)?;
    module.program()?.locate(Device::current()?, name)
}

/// The highest compute capability that any module was compiled for.
pub(crate) fn arch() -> u32 {
    let registry = REGISTRY.read();
    let archs = registry.modules.values().filter_map(|module| Some(module.parsed().ok()?.description.arch));
    archs.filter(|&arch| arch != 0).max().unwrap_or(DEFAULT_ARCH)
}

impl Module {
    fn expose(&self, name: &str) -> Result<()> {
        let mut variables = self.image()?.description.variables.iter();
        let is_constant = variables.any(|variable| variable.name == name && variable.kind == VariableKind::Constant);
        CONSTANTS_EXPOSED.fetch_or(is_constant, Relaxed);
        Ok(())
    }

    fn parsed(&self) -> std::result::Result<&Image<'static>, &anychip_image::Error> {
        self.image.get_or_init(|| Image::parse(self.bytes.clone()?)).as_ref()
    }

    fn image(&self) -> Result<&Image<'static>> {
        self.parsed().map_err(|error| Error::InvalidImage.because(error))
    }

    /// The group, executable or shared library in which the module is to be linked with others, if it is.
    fn link_unit(&self) -> Option<usize> {
        let image = self.parsed().ok().filter(|image| image.description.relocatable)?;
        let object = || compiler::containing_object(image.spirv.as_ptr().cast()).map(|(base, _)| base);
        self.group.map(|group| group.0).or_else(object)
    }

    fn program(&self) -> Result<Arc<Program>> {
        static LINKING: Mutex<()> = Mutex::new(());
        self.image()?;
        if self.program.get().is_none() {
            // The dynamic loader is asked with no lock held: it has its own, under which it registers modules.
            let unit = self.link_unit();
            let mut members: Vec<_> = REGISTRY.read().modules.clone().into_iter().collect();
            members.retain(|(_, other)| std::ptr::eq(&**other, self) || (unit.is_some() && other.link_unit() == unit));
            let _linking = LINKING.lock();
            members.retain(|(_, member)| member.program.get().is_none());
            let program = Arc::new(Program::new(&members)?);
            members.iter().for_each(|(_, member)| _ = member.program.set(program.clone()));
        }
        self.program.get().cloned().ok_or(Error::InvalidImage)
    }
}

impl Program {
    fn new(members: &[(ModuleId, Arc<Module>)]) -> Result<Self> {
        let (mut source, mut managed) = (Source::default(), BTreeMap::new());
        for (id, module) in members {
            let image = module.image()?;
            source.add(image);
            for variable in image.description.variables.iter().filter(|variable| variable.kind == VariableKind::Managed)
            {
                let registry = REGISTRY.read();
                let mut shadows = registry.variables.iter();
                let found = shadows.find(|&(&(_, owner), &name)| owner == *id && name == host_name(&variable.name));
                managed.extend(found.map(|(&(shadow, _), _)| (variable.name.clone(), shadow)));
            }
        }
        // Only relocatable code can launch kernels.
        let images = members.iter().filter_map(|(_, module)| Some(&module.parsed().ok()?.description));
        let images = images.filter(|image| image.relocatable).cloned().collect();
        Ok(Self { source, variables: Variables::new(managed), images, family: Mutex::default() })
    }

    pub fn locate(&self, device: &'static Device, name: &str) -> Result<Range<usize>> {
        self.variables.locate(&self.source, device, name)
    }
}
