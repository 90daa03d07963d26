//! Queues, kernels and events.

use crate::describe::{Description, number, text};
use crate::memory::Memory;
use crate::objects::{Context, Event, Id, Kernel, Program, Queue, check, extension, failed};
use anychip_hal::{self as hal, Error, Fault, Result, Shape};
use anychip_offload::{self as offload, Argument, Operation, settings};
use anychip_protocol::spirv;
use cl3::command_queue as enqueue;
use opencl_sys::*;
use parking_lot::Mutex;
use std::ffi::CString;
use std::ptr::{null, null_mut};

struct Driver {
    platform: Id,
    device: Id,
    context: Context,
    memory: Memory,
    options: CString,
    has_only_khr_il: bool,
    /// The driver has a cache, and asking for a program's binary would make it compile more.
    caches_programs: bool,
    /// The program's own queue, until it is asked for.
    adopted: Mutex<Option<Queue>>,
}

pub fn open(device: Description, context: Context, adopted: Option<Queue>) -> Result<Box<dyn hal::Device>> {
    if device.is_pocl {
        steer_pocl();
    }
    Ok(offload::Device::open(Driver::new(&device, context, adopted)?, device.facts))
}

/// The build log and the binary.
pub fn compile(device: &Description, context: Context, spirv: &[u8]) -> Result<(String, Vec<u8>)> {
    let driver = Driver::new(device, context, None)?;
    let program = driver.compile(driver.read_spirv(spirv)?)?;
    Ok((driver.log(&program), binary(&program).ok_or_else(|| Error::Driver("the driver gave no binary".into()))?))
}

fn binary(program: &Program) -> Option<Vec<u8>> {
    let all = cl3::program::get_program_info(program.0, CL_PROGRAM_BINARIES).ok()?;
    all.to_vec_vec_uchar().into_iter().find(|binary| !binary.is_empty())
}

/// PoCL 7.1's usual way with barriers gives wrong answers: it may repeat a load after one instead of keeping its value,
/// and may send all threads down the first one's side of a branch that follows one. Only settings turn these off.
fn steer_pocl() {
    for (name, value) in [("POCL_WORK_GROUP_METHOD", "cbs"), ("POCL_PREGION_VALUE_REMAT", "0")] {
        if std::env::var_os(name).is_none() {
            // SAFETY: PoCL's threads are idle. A thread of the program's that reads the environment just now could race.
            unsafe { std::env::set_var(name, value) };
        }
    }
}

/// A kernel, and the state of memory that it was last told of. A launch holds the lock while it sets arguments.
struct Built(Mutex<(Kernel, Option<u64>)>);

impl Driver {
    fn new(device: &Description, context: Context, adopted: Option<Queue>) -> Result<Self> {
        Ok(Self {
            memory: Memory::new(device, context.clone())?,
            platform: Id(device.platform.0),
            device: Id(device.id.0),
            context,
            options: settings::jit_flags(&device.options),
            has_only_khr_il: device.has_only_khr_il,
            caches_programs: device.is_pocl,
            adopted: adopted.into(),
        })
    }

    fn log(&self, program: &Program) -> String {
        text(cl3::program::get_program_build_data(program.0, self.device.0, CL_PROGRAM_BUILD_LOG))
    }

    fn read_spirv(&self, spirv: &[u8]) -> Result<Program> {
        if !self.has_only_khr_il {
            let program = cl3::program::create_program_with_il(self.context.0, spirv);
            return program.map(Program).map_err(failed("clCreateProgramWithIL"));
        }
        let mut status = CL_SUCCESS;
        // SAFETY: The function has this type, and the length is the module's.
        let program = unsafe {
            let create = extension::<clCreateProgramWithILKHR_fn>(&self.platform, c"clCreateProgramWithILKHR")?;
            create(self.context.0, spirv.as_ptr().cast(), spirv.len(), &mut status)
        };
        check("clCreateProgramWithILKHR", status).map(|()| Program(program))
    }

    fn compile(&self, program: Program) -> Result<Program> {
        let built = cl3::program::build_program(program.0, &[self.device.0], &self.options, None, null_mut());
        built.map_err(|status| {
            let log = self.log(&program);
            Error::BadCode(format!("{}\n{log}", failed("clBuildProgram")(status)))
        })?;
        Ok(program)
    }

    unsafe fn launch(&self, queue: &Queue, kernel: &Built, arguments: &[Argument], shape: Shape) -> Result<Event> {
        let (kernel, told) = &mut *kernel.0.lock();
        self.memory.expose_to(kernel, told)?;
        for (index, argument) in (0..).zip(arguments) {
            let (size, value) = argument.as_raw();
            // SAFETY: The value has this size, or is absent for local memory.
            unsafe { cl3::kernel::set_kernel_arg(kernel.0, index, size, value) }.map_err(failed("clSetKernelArg"))?;
        }
        let local = shape.block.map(|extent| extent as usize);
        let global = [0, 1, 2].map(|axis| shape.grid[axis] as usize * local[axis]);
        // SAFETY: There are three sizes of each kind, and the caller vouches for the arguments.
        let event = unsafe {
            enqueue::enqueue_nd_range_kernel(queue.0, kernel.0, 3, null(), global.as_ptr(), local.as_ptr(), 0, null())
        };
        event.map(Event).map_err(failed("clEnqueueNDRangeKernel"))
    }
}

impl offload::Driver for Driver {
    type Queue = Queue;
    type Event = Event;
    type Kernel = Built;

    fn allocate(&self, size: usize, kind: hal::Memory) -> Result<usize> {
        self.memory.allocate(size, kind)
    }

    unsafe fn free(&self, address: usize) -> Result<()> {
        // SAFETY: The contract is the same.
        unsafe { self.memory.free(address) }
    }

    fn create_queue(&self, priority: i32) -> Result<Queue> {
        if let Some(queue) = self.adopted.lock().take() {
            return Ok(queue);
        }
        let mut properties = vec![CL_QUEUE_PROPERTIES.into(), CL_QUEUE_PROFILING_ENABLE];
        if priority < 0 {
            properties.extend([CL_QUEUE_PRIORITY_KHR as cl_queue_properties, CL_QUEUE_PRIORITY_HIGH_KHR.into()]);
        }
        properties.push(0);
        // SAFETY: The handles are live, and the list ends with a zero.
        let queue = unsafe {
            enqueue::create_command_queue_with_properties(self.context.0, self.device.0, properties.as_ptr())
        };
        queue.map(Queue).map_err(failed("clCreateCommandQueueWithProperties"))
    }

    fn native_handles(&self, queue: &Queue) -> Vec<usize> {
        [c"opencl".as_ptr() as _, self.platform.0, self.device.0, self.context.0, queue.0]
            .map(|raw| raw as usize)
            .into()
    }

    unsafe fn build(&self, code: &spirv::Kernel) -> Result<(Built, Option<Vec<u8>>)> {
        let cached = code.native.as_ref().and_then(|native| {
            // SAFETY: This driver made the binary.
            let program =
                unsafe { cl3::program::create_program_with_binary(self.context.0, &[self.device.0], &[native]) };
            self.compile(Program(program.ok()?)).ok()
        });
        let wants_binary = cached.is_none() && !self.caches_programs;
        let program = cached.map_or_else(|| self.compile(self.read_spirv(&code.spirv)?), Ok)?;
        let name = CString::new(&*code.entry).map_err(|error| Error::BadCode(error.to_string()))?;
        let kernel = Kernel(cl3::kernel::create_kernel(program.0, &name).map_err(failed("clCreateKernel"))?);
        let binary = wants_binary.then(|| binary(&program)).flatten();
        Ok((Built((kernel, None).into()), binary))
    }

    unsafe fn enqueue(&self, queue: &mut Queue, operation: Operation<Self>, _: Option<&Event>) -> Result<Event> {
        // SAFETY: The caller keeps what the operation uses.
        let event = unsafe {
            let mark = |count, events| {
                let marked = enqueue::enqueue_marker_with_wait_list(queue.0, count, events);
                marked.map(Event).map_err(failed("clEnqueueMarkerWithWaitList"))
            };
            match operation {
                Operation::Copy { to, from, size } => self.memory.copy(queue, to, from, size),
                Operation::Fill { to, pattern, size } => self.memory.fill(queue, to, pattern, size),
                Operation::Launch { kernel, arguments, shape } => self.launch(queue, kernel, arguments, shape),
                Operation::Mark { .. } => mark(0, null()),
                Operation::Wait(event) => mark(1, &event.0),
            }
        }?;
        // The host may never wait, and still expect the work to happen.
        enqueue::flush(queue.0).map(|()| event).map_err(failed("clFlush"))
    }

    fn create_gate(&self) -> Result<Event> {
        cl3::event::create_user_event(self.context.0).map(Event).map_err(failed("clCreateUserEvent"))
    }
}

impl offload::Event for Event {
    fn is_done(&self) -> Result<bool> {
        let status =
            cl3::event::get_event_data(self.0, CL_EVENT_COMMAND_EXECUTION_STATUS).map_err(failed("clGetEventInfo"))?;
        match number(Ok(status)) as cl_int {
            error @ ..0 => Err(Error::Fault(Fault::IllegalAddress, failed("a command")(error).to_string())),
            status => Ok(status == CL_COMPLETE),
        }
    }

    fn wait(&self) -> Result<()> {
        cl3::event::wait_for_events(&[self.0]).or_else(|status| self.is_done().and(check("clWaitForEvents", status)))
    }

    fn nanoseconds_since(&self, start: &Self) -> Result<f64> {
        let end_of = |event: &Self| {
            let time = cl3::event::get_event_profiling_data(event.0, CL_PROFILING_COMMAND_END);
            time.map(|time| number(Ok(time))).map_err(failed("clGetEventProfilingInfo"))
        };
        Ok(end_of(self)?.wrapping_sub(end_of(start)?) as i64 as f64)
    }

    fn open(&self) -> Result<()> {
        cl3::event::set_user_event_status(self.0, CL_COMPLETE).map_err(failed("clSetUserEventStatus"))
    }
}
