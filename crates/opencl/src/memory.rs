//! The three ways in which a driver can give memory an address that kernels may store and follow.

use crate::describe::{Description, number};
use crate::objects::{Buffer, Context, Event, Function, Id, Kernel, Queue, check, extension, failed};
use anychip_hal::{Error, Memory as Kind, Result, settings};
use cl3::command_queue as enqueue;
use opencl_sys::*;
use parking_lot::RwLock;
use std::collections::BTreeMap;
use std::ptr::{null, null_mut};

/// Of `cl_ext_buffer_device_address`.
const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    Usm,
    Svm,
    DeviceAddress,
}

impl Strategy {
    pub fn requested() -> Result<Option<Self>> {
        let name = settings::choice("CHIP_OCL_USE_ALLOC_STRATEGY", &["usm", "intelusm", "svm", "bufferdevaddr"])?;
        Ok(name.map(|name| match name {
            "svm" => Self::Svm,
            "bufferdevaddr" => Self::DeviceAddress,
            _ => Self::Usm,
        }))
    }

    pub fn name(self) -> &'static str {
        ["USM", "SVM", "buffer device addresses"][self as usize]
    }
}

struct Usm {
    on_device: Function<clDeviceMemAllocINTEL_fn>,
    on_host: Function<clHostMemAllocINTEL_fn>,
    shared: Function<clSharedMemAllocINTEL_fn>,
    free: Function<clMemFreeINTEL_fn>,
    copy: Function<clEnqueueMemcpyINTEL_fn>,
    fill: Function<clEnqueueMemFillINTEL_fn>,
}

enum Way {
    Usm(Usm),
    Svm { shared_flags: cl_svm_mem_flags },
    DeviceAddress,
}

#[derive(Default)]
struct Allocations {
    /// By address, with their sizes and any buffers.
    all: BTreeMap<usize, (usize, Option<Buffer>)>,
    changes: u64,
}

pub struct Memory {
    context: Context,
    device: Id,
    way: Way,
    allocations: RwLock<Allocations>,
}

impl Memory {
    pub fn new(device: &Description, context: Context) -> Result<Self> {
        let platform = &device.platform;
        let way = match device.strategy {
            // SAFETY: Each function is asked for with its own type.
            Strategy::Usm => Way::Usm(unsafe {
                Usm {
                    on_device: extension::<clDeviceMemAllocINTEL_fn>(platform, c"clDeviceMemAllocINTEL")?,
                    on_host: extension::<clHostMemAllocINTEL_fn>(platform, c"clHostMemAllocINTEL")?,
                    shared: extension::<clSharedMemAllocINTEL_fn>(platform, c"clSharedMemAllocINTEL")?,
                    free: extension::<clMemFreeINTEL_fn>(platform, c"clMemFreeINTEL")?,
                    copy: extension::<clEnqueueMemcpyINTEL_fn>(platform, c"clEnqueueMemcpyINTEL")?,
                    fill: extension::<clEnqueueMemFillINTEL_fn>(platform, c"clEnqueueMemFillINTEL")?,
                }
            }),
            Strategy::Svm => Way::Svm { shared_flags: device.shared_svm_flags },
            Strategy::DeviceAddress => Way::DeviceAddress,
        };
        Ok(Self { context, device: Id(device.id.0), way, allocations: RwLock::default() })
    }

    pub fn allocate(&self, size: usize, kind: Kind) -> Result<usize> {
        let (context, device, status, mut buffer) = (self.context.0, self.device.0, null_mut(), None);
        // SAFETY: The context and device are live, and lists of properties end with a zero.
        let address = unsafe {
            match (&self.way, kind) {
                (Way::Usm(usm), Kind::Device) => (usm.on_device)(context, device, null(), size, 0, status),
                (Way::Usm(usm), Kind::Pinned) => (usm.on_host)(context, null(), size, 0, status),
                (Way::Usm(usm), Kind::Managed) => (usm.shared)(context, device, null(), size, 0, status),
                (Way::Svm { shared_flags }, _) => {
                    let flags = CL_MEM_READ_WRITE | if kind == Kind::Device { 0 } else { *shared_flags };
                    cl3::memory::svm_alloc(context, flags, size, 0).unwrap_or(null_mut())
                }
                (Way::DeviceAddress, _) => {
                    let properties = [CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, CL_TRUE.into(), 0];
                    let created = cl3::memory::create_buffer_with_properties(
                        context,
                        properties.as_ptr(),
                        CL_MEM_READ_WRITE,
                        size,
                        null_mut(),
                    );
                    let created = buffer.insert(Buffer(created.map_err(failed("clCreateBufferWithProperties"))?));
                    number(cl3::memory::get_mem_object_data(created.0, CL_MEM_DEVICE_ADDRESS_EXT)) as _
                }
            }
        } as usize;
        if address == 0 {
            return Err(Error::OutOfMemory);
        }
        let mut allocations = self.allocations.write();
        allocations.all.insert(address, (size, buffer));
        allocations.changes += 1;
        Ok(address)
    }

    /// # Safety
    /// `address` came from `allocate`, and nothing uses it.
    pub unsafe fn free(&self, address: usize) -> Result<()> {
        let mut allocations = self.allocations.write();
        allocations.all.remove(&address);
        allocations.changes += 1;
        // SAFETY: The caller vouches for the address.
        unsafe {
            match &self.way {
                Way::Usm(usm) => check("clMemFreeINTEL", (usm.free)(self.context.0, address as _)),
                Way::Svm { .. } => cl3::memory::svm_free(self.context.0, address as _).map_err(failed("clSVMFree")),
                Way::DeviceAddress => Ok(()),
            }
        }
    }

    /// The buffer that holds an address, and the offset in it.
    fn buffer_at(&self, address: usize) -> Option<(cl_mem, usize)> {
        let allocations = self.allocations.read();
        let (start, (size, buffer)) = allocations.all.range(..=address).next_back()?;
        Some((buffer.as_ref()?.0, address - start)).filter(|(_, offset)| offset < size)
    }

    /// # Safety
    /// Both ranges last until the copy is done.
    pub unsafe fn copy(&self, queue: &Queue, to: usize, from: usize, size: usize) -> Result<Event> {
        let (queue, none) = (queue.0, null());
        // SAFETY: The caller keeps the ranges valid.
        let event = unsafe {
            match &self.way {
                Way::Usm(usm) => {
                    with_event(|event| (usm.copy)(queue, CL_FALSE, to as _, from as _, size, 0, none, event))
                }
                Way::Svm { .. } => enqueue::enqueue_svm_mem_cpy(queue, CL_FALSE, to as _, from as _, size, 0, none),
                Way::DeviceAddress => match (self.buffer_at(to), self.buffer_at(from)) {
                    (Some(to), Some(from)) => {
                        enqueue::enqueue_copy_buffer(queue, from.0, to.0, from.1, to.1, size, 0, none)
                    }
                    (Some(to), None) => {
                        enqueue::enqueue_write_buffer(queue, to.0, CL_FALSE, to.1, size, from as _, 0, none)
                    }
                    (None, Some(from)) => {
                        enqueue::enqueue_read_buffer(queue, from.0, CL_FALSE, from.1, size, to as _, 0, none)
                    }
                    (None, None) => Err(CL_INVALID_MEM_OBJECT),
                },
            }
        };
        event.map(Event).map_err(failed("a copy"))
    }

    /// # Safety
    /// The range lasts until the fill is done.
    pub unsafe fn fill(&self, queue: &Queue, to: usize, pattern: &[u8], size: usize) -> Result<Event> {
        // Drivers store one pattern at a time, so a longer one is faster.
        let length = 1 << (to | size | 64).trailing_zeros();
        let repeated = pattern.repeat(length / pattern.len());
        let (queue, pattern, none) = (queue.0, repeated.as_ptr().cast(), null());
        // SAFETY: The caller keeps the range valid, and the driver copies the pattern at once.
        let event = unsafe {
            match &self.way {
                Way::Usm(usm) => with_event(|event| (usm.fill)(queue, to as _, pattern, length, size, 0, none, event)),
                Way::Svm { .. } => enqueue::enqueue_svm_mem_fill(queue, to as _, pattern, length, size, 0, none),
                Way::DeviceAddress => self.buffer_at(to).ok_or(CL_INVALID_MEM_OBJECT).and_then(|(buffer, offset)| {
                    enqueue::enqueue_fill_buffer(queue, buffer, pattern, length, offset, size, 0, none)
                }),
            }
        };
        event.map(Event).map_err(failed("a fill"))
    }

    /// Tells the driver that a kernel may use any allocation, unless nothing has changed since it was last `told`.
    pub fn expose_to(&self, kernel: &Kernel, told: &mut Option<u64>) -> Result<()> {
        fn set<T>(kernel: &Kernel, name: cl_kernel_exec_info, values: &[T]) -> Result<()> {
            // SAFETY: The size is that of the values.
            let status = unsafe {
                cl3::kernel::set_kernel_exec_info(kernel.0, name, size_of_val(values), values.as_ptr().cast())
            };
            status.map_err(failed("clSetKernelExecInfo"))
        }
        let allocations = self.allocations.read();
        if *told == Some(allocations.changes) || allocations.all.is_empty() {
            return Ok(());
        }
        let addresses: Vec<_> = allocations.all.keys().copied().collect();
        match self.way {
            Way::Usm(_) => [
                CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL,
                CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL,
                CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL,
            ]
            .into_iter()
            .try_for_each(|name| set(kernel, name, &[CL_TRUE])),
            Way::Svm { .. } => set(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, &addresses),
            Way::DeviceAddress => set(kernel, CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT, &addresses),
        }?;
        *told = Some(allocations.changes);
        Ok(())
    }
}

fn with_event(enqueue: impl FnOnce(*mut cl_event) -> cl_int) -> std::result::Result<cl_event, cl_int> {
    let mut event = null_mut();
    let status = enqueue(&mut event);
    if status == CL_SUCCESS { Ok(event) } else { Err(status) }
}
