//! Runs generated code so that its faults end the kernel and not the process.
//!
//! The code runs on a stack of its own, whichever thread calls it, with the default floating-point mode. To abandon it,
//! the thread goes back to the stack pointer that was saved on entry.

use crate::mapping::{Fenced, PAGE};
use anychip_hal::Fault;
use anychip_protocol::cpu::{Entry, Launch};
use libc::{c_int, c_void, sigaction, siginfo_t};
use std::cell::Cell;
use std::ops::Range;
use std::sync::{Once, OnceLock};
use std::{mem, ptr};

const STACK_BYTES: usize = 32 << 20;
const SIGNAL_STACK_BYTES: usize = 4 * PAGE;
pub const SIGNALS: [c_int; 5] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP];

static HOST_ACTIONS: OnceLock<[sigaction; SIGNALS.len()]> = OnceLock::new();

thread_local! {
    static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) };
    static ACTIVE: Cell<*const Call> = const { Cell::new(ptr::null()) };
}

/// One thread's memory for running blocks.
struct Scratch {
    stack: Fenced,
    shared: Fenced,
    frames: Fenced,
    /// Present if the thread had no stack for signals.
    signal_stack: Option<Fenced>,
}

impl Scratch {
    fn new() -> Option<Box<Self>> {
        install_handler();
        let mut scratch = Box::new(Self {
            stack: Fenced::new(STACK_BYTES)?,
            shared: Fenced::new(crate::MAX_SHARED_BYTES as usize)?,
            frames: Fenced::new(1 << 20)?,
            signal_stack: None,
        });
        if swap_signal_stack(None).ss_flags & libc::SS_DISABLE != 0 {
            let usable = &scratch.signal_stack.insert(Fenced::new(SIGNAL_STACK_BYTES)?).usable;
            swap_signal_stack(Some(&libc::stack_t { ss_sp: usable.start as _, ss_flags: 0, ss_size: usable.len() }));
        }
        Some(scratch)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let current = swap_signal_stack(None);
        if self.signal_stack.as_ref().is_some_and(|own| own.usable.start == current.ss_sp as usize) {
            swap_signal_stack(Some(&libc::stack_t { ss_flags: libc::SS_DISABLE, ..current }));
        }
    }
}

fn swap_signal_stack(new: Option<&libc::stack_t>) -> libc::stack_t {
    let mut old = libc::stack_t { ss_sp: ptr::null_mut(), ss_flags: 0, ss_size: 0 };
    // SAFETY: `Scratch` disables its stack before unmapping it.
    unsafe { libc::sigaltstack(new.map_or(ptr::null(), ptr::from_ref), &mut old) };
    old
}

struct Call {
    entry: Entry,
    launch: *const Launch,
    shared: *mut u8,
    frames: *mut u8,
    blocks: Range<u64>,
    resume: Cell<usize>,
    /// The signal that ended the call, and its address.
    signal: Cell<Option<(c_int, usize)>>,
}

/// Runs some blocks. An error completes the sentence "the kernel ...".
///
/// # Safety
/// `entry` is a kernel that `launch` suits and that needs `frame_bytes` of private memory.
pub unsafe fn run(
    entry: Entry,
    launch: &Launch,
    frame_bytes: usize,
    blocks: Range<u64>,
) -> Result<(), (Fault, String)> {
    let no_memory = || (Fault::Trap, "found no memory for its threads".to_string());
    // Static destructors run after the main thread's variables are gone. Then the scratch lasts for one call.
    let mut scratch = SCRATCH.try_with(Cell::take).ok().flatten().or_else(Scratch::new).ok_or_else(no_memory)?;
    if scratch.frames.usable.len() < frame_bytes {
        scratch.frames = Fenced::new(frame_bytes).ok_or_else(no_memory)?;
    }
    let (shared, frames) = (scratch.shared.usable.start as _, scratch.frames.usable.start as _);
    let call = Call { entry, launch, shared, frames, blocks, resume: Cell::new(0), signal: Cell::new(None) };

    unsafe extern "C" fn start(call: &Call) {
        let Range { start, end } = call.blocks;
        // SAFETY: The caller of `run` vouches for the entry and its launch.
        unsafe { (call.entry)(call.launch, call.shared, call.frames, start, end - start) }
    }
    ACTIVE.set(&call);
    // SAFETY: The stack is this thread's own, and nothing else is running on it.
    unsafe { arch::enter(&call, call.resume.as_ptr(), scratch.stack.usable.end, start) };
    ACTIVE.set(ptr::null());

    let outcome = call.signal.get().map_or(Ok(()), |(signal, address)| {
        Err(match signal {
            libc::SIGSEGV if scratch.stack.is_just_below(address) => {
                (Fault::StackOverflow, "overflowed its stack".into())
            }
            libc::SIGSEGV if address == 0 => (Fault::IllegalAddress, "used a null, wild or misaligned pointer".into()),
            libc::SIGSEGV | libc::SIGBUS => {
                (Fault::IllegalAddress, format!("accessed the illegal address {address:#x}"))
            }
            libc::SIGFPE => (Fault::Trap, "divided by zero".into()),
            _ => (Fault::IllegalInstruction, "reached an illegal instruction".into()),
        })
    });
    _ = SCRATCH.try_with(|slot| slot.set(Some(scratch)));
    outcome
}

/// Makes the current [`run`] return at once, with success.
///
/// # Safety
/// The caller was called by a kernel, and holds nothing that needs dropping.
pub unsafe fn abandon() -> ! {
    // SAFETY: Within a kernel there is an active call, whose `enter` has not returned.
    unsafe { arch::leave((*ACTIVE.get()).resume.get()) }
}

fn install_handler() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // SAFETY: All zeroes is an action, and the handler has the signature that SA_SIGINFO asks for.
        unsafe {
            let mut action: sigaction = mem::zeroed();
            HOST_ACTIONS.get_or_init(|| {
                SIGNALS.map(|signal| {
                    libc::sigaction(signal, ptr::null(), &mut action);
                    action
                })
            });
            let mut action: sigaction = mem::zeroed();
            action.sa_sigaction = on_signal as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            for signal in SIGNALS {
                libc::sigaction(signal, &action, ptr::null_mut());
            }
        }
    });
}

unsafe extern "C" fn on_signal(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    // SAFETY: The system passes valid pointers, and an active call lives in a frame that this signal interrupted.
    unsafe {
        let is_fault = (*info).si_code > 0;
        match ACTIVE.get().as_ref() {
            Some(call) if is_fault => {
                call.signal.set(Some((signal, (*info).si_addr() as usize)));
                arch::leave_on_return(&mut *context.cast(), call.resume.get());
            }
            _ => pass_to_host(signal, is_fault, info, context),
        }
    }
}

/// Does what would have happened without our handler.
unsafe fn pass_to_host(signal: c_int, is_fault: bool, info: *mut siginfo_t, context: *mut c_void) {
    let actions = HOST_ACTIONS.get().into_iter().flatten();
    let Some((_, action)) = SIGNALS.iter().zip(actions).find(|&(&known, _)| known == signal) else { return };
    // SAFETY: The host's handler has the signature that its flags state, and the other calls are safe in a handler.
    unsafe {
        match action.sa_sigaction {
            libc::SIG_IGN if !is_fault => {}
            libc::SIG_DFL | libc::SIG_IGN => {
                libc::signal(signal, libc::SIG_DFL);
                libc::raise(signal);
            }
            handler => {
                if action.sa_flags & libc::SA_RESETHAND != 0 {
                    libc::signal(signal, libc::SIG_DFL);
                }
                libc::pthread_sigmask(libc::SIG_BLOCK, &action.sa_mask, ptr::null_mut());
                if action.sa_flags & libc::SA_SIGINFO != 0 {
                    mem::transmute::<usize, extern "C" fn(c_int, *mut siginfo_t, *mut c_void)>(handler)(
                        signal, info, context,
                    );
                } else {
                    mem::transmute::<usize, extern "C" fn(c_int)>(handler)(signal);
                }
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod arch {
    use super::Call;
    use std::arch::naked_asm;

    /// Saves the caller's registers, stores the stack pointer in `resume`, and calls `start(call)` on `stack`.
    #[unsafe(naked)]
    pub unsafe extern "C" fn enter(call: &Call, resume: *mut usize, stack: usize, start: unsafe extern "C" fn(&Call)) {
        naked_asm!(
            "push rbp; push rbx; push r12; push r13; push r14; push r15; push rax",
            "stmxcsr [rsp]; mov dword ptr [rsp + 4], 0x1f80; ldmxcsr [rsp + 4]",
            "mov [rsi], rsp; mov rbx, rsp; mov rsp, rdx",
            "call rcx",
            "mov rdi, rbx; jmp {leave}",
            leave = sym leave,
        )
    }

    /// Returns from the `enter` that stored `resume`.
    #[unsafe(naked)]
    pub unsafe extern "C" fn leave(resume: usize) -> ! {
        naked_asm!("mov rsp, rdi; ldmxcsr [rsp]", "pop rax; pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp; ret")
    }

    pub fn leave_on_return(context: &mut libc::ucontext_t, resume: usize) {
        context.uc_mcontext.gregs[libc::REG_RIP as usize] = leave as *const () as i64;
        context.uc_mcontext.gregs[libc::REG_RDI as usize] = resume as i64;
    }
}

#[cfg(target_arch = "aarch64")]
mod arch {
    use super::Call;
    use std::arch::naked_asm;

    #[unsafe(naked)]
    pub unsafe extern "C" fn enter(call: &Call, resume: *mut usize, stack: usize, start: unsafe extern "C" fn(&Call)) {
        naked_asm!(
            "stp x29, x30, [sp, #-176]!; stp x19, x20, [sp, #16]; stp x21, x22, [sp, #32]; stp x23, x24, [sp, #48]",
            "stp x25, x26, [sp, #64]; stp x27, x28, [sp, #80]; stp d8, d9, [sp, #96]; stp d10, d11, [sp, #112]",
            "stp d12, d13, [sp, #128]; stp d14, d15, [sp, #144]",
            "mrs x9, fpcr; str x9, [sp, #160]; msr fpcr, xzr",
            "mov x19, sp; str x19, [x1]; mov sp, x2",
            "blr x3",
            "mov x0, x19; b {leave}",
            leave = sym leave,
        )
    }

    #[unsafe(naked)]
    pub unsafe extern "C" fn leave(resume: usize) -> ! {
        naked_asm!(
            "mov sp, x0; ldr x9, [sp, #160]; msr fpcr, x9",
            "ldp x19, x20, [sp, #16]; ldp x21, x22, [sp, #32]; ldp x23, x24, [sp, #48]; ldp x25, x26, [sp, #64]",
            "ldp x27, x28, [sp, #80]; ldp d8, d9, [sp, #96]; ldp d10, d11, [sp, #112]; ldp d12, d13, [sp, #128]",
            "ldp d14, d15, [sp, #144]; ldp x29, x30, [sp], #176; ret",
        )
    }

    pub fn leave_on_return(context: &mut libc::ucontext_t, resume: usize) {
        context.uc_mcontext.pc = leave as *const () as u64;
        context.uc_mcontext.regs[0] = resume as u64;
    }
}
