//! Target machines, which turn a module into machine code.

use crate::Module;
use crate::ffi::{c_string, check, take_buffer, take_message};
use llvm_sys::{core::LLVMSetTarget, target::*, target_machine::*};
use std::{ptr::null_mut, sync::Once};

pub struct Machine(pub(crate) LLVMTargetMachineRef);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Assembly,
    Object,
}

fn initialise() {
    static ONCE: Once = Once::new();
    // SAFETY: each target registers itself once.
    ONCE.call_once(|| unsafe {
        LLVMInitializeX86TargetInfo();
        LLVMInitializeX86Target();
        LLVMInitializeX86TargetMC();
        LLVMInitializeX86AsmPrinter();
        LLVMInitializeAArch64TargetInfo();
        LLVMInitializeAArch64Target();
        LLVMInitializeAArch64TargetMC();
        LLVMInitializeAArch64AsmPrinter();
        LLVMInitializeNVPTXTargetInfo();
        LLVMInitializeNVPTXTarget();
        LLVMInitializeNVPTXTargetMC();
        LLVMInitializeNVPTXAsmPrinter();
    });
}

impl Machine {
    /// A machine that makes optimised, position-independent code.
    pub fn new(triple: &str, cpu: &str, features: &str) -> Result<Machine, String> {
        initialise();
        let (triple, cpu, features) = (c_string(triple), c_string(cpu), c_string(features));
        let (mut target, mut message) = (null_mut(), null_mut());
        // SAFETY: all three are C strings, and the message is ours to free.
        unsafe {
            if LLVMGetTargetFromTriple(triple.as_ptr(), &mut target, &mut message) != 0 {
                return Err(take_message(message));
            }
            Ok(Machine(LLVMCreateTargetMachine(
                target,
                triple.as_ptr(),
                cpu.as_ptr(),
                features.as_ptr(),
                LLVMCodeGenOptLevel::LLVMCodeGenLevelDefault,
                LLVMRelocMode::LLVMRelocPIC,
                LLVMCodeModel::LLVMCodeModelDefault,
            )))
        }
    }

    /// Sets options of `llc` for the whole process. Only the first call has an effect.
    pub fn configure(options: &str) {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| set_options(options));
    }

    /// From now on, no machine of this process moves instructions towards their uses.
    pub fn stop_sinking() {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| set_options("-disable-machine-sink"));
    }

    /// LLVM's name for the processor that we run on.
    pub fn host_cpu() -> String {
        // SAFETY: the name is ours to free.
        unsafe { take_message(LLVMGetHostCPUName()) }
    }

    /// Gives a module this machine's triple and data layout.
    pub fn adopt(&self, module: &Module) {
        // SAFETY: the module copies both, and we free them.
        unsafe {
            let triple = take_message(LLVMGetTargetMachineTriple(self.0));
            LLVMSetTarget(module.0, c_string(&triple).as_ptr());
            let layout = LLVMCreateTargetDataLayout(self.0);
            LLVMSetModuleDataLayout(module.0, layout);
            LLVMDisposeTargetData(layout);
        }
    }

    pub fn emit(&self, module: Module, output: Output) -> Result<Vec<u8>, String> {
        let kind = match output {
            Output::Assembly => LLVMCodeGenFileType::LLVMAssemblyFile,
            Output::Object => LLVMCodeGenFileType::LLVMObjectFile,
        };
        let (mut buffer, mut message) = (null_mut(), null_mut());
        // SAFETY: the message or the buffer is ours to free.
        let bytes = unsafe {
            if LLVMTargetMachineEmitToMemoryBuffer(self.0, module.0, kind, &mut message, &mut buffer) != 0 {
                return Err(take_message(message));
            }
            take_buffer(buffer)
        };
        check(0).map(|()| bytes)
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        // SAFETY: we own the machine.
        unsafe { LLVMDisposeTargetMachine(self.0) }
    }
}

fn set_options(options: &str) {
    let words: Vec<_> = ["anychip"].into_iter().chain(options.split_whitespace()).map(c_string).collect();
    let pointers: Vec<_> = words.iter().map(|word| word.as_ptr()).collect();
    // SAFETY: all are C strings, which LLVM copies.
    unsafe { llvm_sys::support::LLVMParseCommandLineOptions(pointers.len() as i32, pointers.as_ptr(), c"".as_ptr()) }
}
