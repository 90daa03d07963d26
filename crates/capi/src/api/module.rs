//! Modules that a program loads by hand, and their kernels. A kernel's handle also serves as its host address.

use super::launch::{attributes, between, function, occupancy, set_attribute, unsigned};
use crate::handles::{Table, fresh};
use crate::types::*;
use anychip_runtime::{Device, Error, Function, MAX_BLOCK, Result, Shape, module, require};
use std::borrow::Cow;
use std::ffi::{CStr, OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;
use std::slice::from_raw_parts;

pub(super) static MODULES: Table<module::Module> = Table::new();

/// Keys of a launch's `extra` list. It ends with 0 in CUDA and 3 in HIP.
const BUFFER: usize = 1;
const BUFFER_SIZE: usize = 2;

functions! {
    #![streams]
    cuModuleLoad, hipModuleLoad (module: Out<Module>, path: In<c_char>) => module.set_with(|| {
        let file = std::fs::read(OsStr::from_bytes(path.text()?.as_bytes())).or(Err(Error::FileNotFound))?;
        load(&file)
    });
    cuModuleLoadData, hipModuleLoadData, cuModuleLoadFatBinary (module: Out<Module>, image: *const c_void) =>
        module.set_with(|| load(image_at(image)?));
    cuModuleLoadDataEx, hipModuleLoadDataEx (
        module: Out<Module>, image: *const c_void, count: u32, options: In<JitOption>, values: In<*mut c_void>,
    ) => clear_logs(count, options, values).and_then(|()| module.set_with(|| load(image_at(image)?)));
    cuModuleUnload, hipModuleUnload (module: Module) => {
        let module = MODULES.remove(module.0)?;
        Device::current()?.synchronize().map(|()| drop(module))
    };
    cuModuleGetFunction, hipModuleGetFunction (kernel: Out<Kernel>, module: Module, name: In<c_char>) =>
        kernel.set(Kernel(MODULES.get(module.0)?.kernel(&name.text()?.to_string_lossy())?));
    cuModuleGetGlobal, hipModuleGetGlobal (pointer: Out<DevicePointer>, size: Out<usize>, module: Module, name: In<c_char>) => {
        let variable = MODULES.get(module.0)?.variable(&name.text()?.to_string_lossy())?;
        pointer.set_if_wanted(variable.start.into());
        size.set_if_wanted(variable.len());
        Ok(())
    };
    cudaGetFuncBySymbol, hipGetFuncBySymbol (kernel: Out<Kernel>, symbol: *const c_void) =>
        kernel.set(Kernel(function(symbol)?.stub));

    cuLaunchKernel, hipModuleLaunchKernel (
        kernel: Kernel, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32, block_z: u32,
        shared_bytes: u32, stream: Stream, values: *mut *mut c_void, extra: *mut *mut c_void,
    ) => {
        let shape = Shape::new([grid_x, grid_y, grid_z], [block_x, block_y, block_z], shared_bytes as usize);
        launch(kernel, shape, stream, values, extra)
    };
    cuLaunchCooperativeKernel, hipModuleLaunchCooperativeKernel (
        kernel: Kernel, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32, block_z: u32,
        shared_bytes: u32, stream: Stream, values: *mut *mut c_void,
    ) => {
        let shape = Shape::new([grid_x, grid_y, grid_z], [block_x, block_y, block_z], shared_bytes as usize);
        launch(kernel, Shape { cooperative: true, ..shape }, stream, values, std::ptr::null_mut())
    };
    // The first three sizes count threads.
    hipExtModuleLaunchKernel (
        kernel: Kernel, all_x: u32, all_y: u32, all_z: u32, block_x: u32, block_y: u32, block_z: u32, shared_bytes: usize,
        stream: Stream, values: *mut *mut c_void, extra: *mut *mut c_void, start: Event = 0, stop: Event = 0, flags: u32 = 0,
    ) => {
        let (all, block) = ([all_x, all_y, all_z], [block_x, block_y, block_z]);
        require((0..3).all(|axis| all[axis] != 0 && (1..=MAX_BLOCK[axis]).contains(&block[axis])))?;
        require(block_x * block_y * block_z <= Device::current()?.info().max_block_threads)?;
        let block = [0, 1, 2].map(|axis| block[axis].min(all[axis]));
        if (0..3).any(|axis| all[axis] % block[axis] != 0) {
            return Err(Error::NotSupported.because("a grid must be a whole number of blocks"));
        }
        let shape = Shape::new([0, 1, 2].map(|axis| all[axis] / block[axis]), block, shared_bytes);
        between(start, stop, stream, flags, || launch(kernel, shape, stream, values, extra))
    };

    cuFuncGetAttribute, hipFuncGetAttribute (value: Out<i32>, attribute: KernelAttribute, kernel: Kernel) => {
        let all = attributes(&*function(kernel.0 as _)?)?;
        let in_order = [
            all.maxThreadsPerBlock, all.sharedSizeBytes as i32, all.constSizeBytes as i32, all.localSizeBytes as i32,
            all.numRegs, all.ptxVersion, all.binaryVersion, all.cacheModeCA, all.maxDynamicSharedSizeBytes,
            all.preferredShmemCarveout,
        ];
        value.set(*in_order.get(attribute.0 as usize).ok_or(Error::InvalidValue)?)
    };
    cuFuncSetAttribute (kernel: Kernel, attribute: KernelAttribute, value: i32) =>
        set_attribute(&*function(kernel.0 as _)?, FunctionAttribute(attribute.0), value);
    cuFuncSetCacheConfig (kernel: Kernel, preference: CachePreference) =>
        function(kernel.0 as _).and(require(preference.0 <= CachePreference::FuncCachePreferEqual.0));
    cuOccupancyMaxActiveBlocksPerMultiprocessor, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor (
        blocks: Out<i32>, kernel: Kernel, block_size: i32, shared_bytes: usize,
    ) => blocks.set(occupancy(kernel.0 as _, block_size, shared_bytes)?);
    cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags (
        blocks: Out<i32>, kernel: Kernel, block_size: i32, shared_bytes: usize, flags: u32,
    ) => require(flags <= OCCUPANCY_DISABLE_CACHING_OVERRIDE).and_then(|()| blocks.set(occupancy(kernel.0 as _, block_size, shared_bytes)?));
    cuOccupancyMaxPotentialBlockSize (
        grid_size: Out<i32>, block_size: Out<i32>, kernel: Kernel, varying: BytesForBlock, shared_bytes: usize, limit: i32,
    ) => {
        let bytes = |size| varying.map_or(shared_bytes, |bytes_for| bytes_for(size as i32));
        let (grid, block) = function(kernel.0 as _)?.best_block_size(unsigned(limit)?, bytes)?;
        grid_size.set(grid as i32).and(block_size.set(block as i32))
    };
    hipModuleOccupancyMaxPotentialBlockSize (
        grid_size: Out<i32>, block_size: Out<i32>, kernel: Kernel, shared_bytes: usize, limit: i32,
    ) => {
        let (grid, block) = function(kernel.0 as _)?.best_block_size(unsigned(limit)?, |_| shared_bytes)?;
        grid_size.set(grid as i32).and(block_size.set(block as i32))
    };
}

/// An image says how long it is, and its text form ends at a null.
unsafe fn image_at<'a>(start: *const c_void) -> Result<&'a [u8]> {
    require(!start.is_null())?;
    // SAFETY: The C caller gave one or the other. A string that begins as an image does is one.
    unsafe {
        let text = CStr::from_ptr(start.cast()).to_bytes();
        if !text.starts_with(&anychip_image::MAGIC) {
            return Ok(text);
        }
        let size = anychip_image::size(from_raw_parts(start.cast(), anychip_image::HEADER_SIZE));
        Ok(from_raw_parts(start.cast(), size.map_err(|error| Error::InvalidImage.because(error))?))
    }
}

/// The options tune NVIDIA's compiler. Ours writes its messages to standard error, so the logs stay empty.
pub(super) unsafe fn clear_logs(count: u32, options: In<JitOption>, values: In<*mut c_void>) -> Result<()> {
    for (option, value) in options.list(count as usize)?.into_iter().zip(values.list(count as usize)?) {
        if [JitOption::JitInfoLogBuffer, JitOption::JitErrorLogBuffer].contains(&option) {
            // SAFETY: The C caller gave a buffer, or null.
            unsafe { value.cast::<c_char>().as_mut() }.into_iter().for_each(|first| *first = 0);
        }
    }
    Ok(())
}

/// The bytes of a file of images, or of its text form.
pub(super) fn image_in(file: &[u8]) -> Result<Cow<'_, [u8]>> {
    let from_text = || anychip_image::from_text(file).map_err(|error| Error::InvalidImage.because(error));
    Ok(if file.starts_with(&anychip_image::MAGIC) { file.into() } else { from_text()?.into() })
}

fn load(file: &[u8]) -> Result<Module> {
    Ok(Module(MODULES.insert(module::Module::load(&image_in(file)?, fresh)?)))
}

/// The address of each argument, from a list of them or from one buffer that `extra` names.
pub(super) unsafe fn arguments(
    function: &Function,
    values: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<Vec<*const u8>> {
    let (offsets, bytes) = function.offsets();
    require(offsets.is_empty() || values.is_null() != extra.is_null())?;
    // SAFETY: The C caller gave an address for each parameter, or a list of pairs that ends with another key.
    unsafe {
        if extra.is_null() {
            return Ok((0..offsets.len()).map(|index| values.add(index).read() as _).collect());
        }
        let key = |pair: usize| extra.add(2 * pair).read() as usize;
        let value = |wanted| {
            (0..).take_while(|&pair| matches!(key(pair), BUFFER | BUFFER_SIZE)).find(|&pair| key(pair) == wanted)
        };
        let [buffer, size] =
            [BUFFER, BUFFER_SIZE].map(|wanted| value(wanted).map(|pair| extra.add(2 * pair + 1).read()));
        let size = size.and_then(|size| size.cast::<usize>().as_ref()).copied();
        let buffer = buffer.filter(|buffer| !buffer.is_null() && size >= Some(bytes));
        offsets.into_iter().map(|offset| Ok(buffer.ok_or(Error::InvalidValue)?.byte_add(offset) as _)).collect()
    }
}

unsafe fn launch(
    kernel: Kernel,
    shape: Shape,
    stream: Stream,
    values: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<()> {
    let function = function(kernel.0 as _)?;
    // SAFETY: The C caller gave the kernel's arguments.
    unsafe { function.launch(shape, arguments(&function, values, extra)?.as_ptr(), &*stream.get()?) }
}
