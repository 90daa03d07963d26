//! Error codes, with their names and descriptions.

use std::ffi::{CStr, c_char};

macro_rules! statuses {
    ($($name:ident $(as $hip:ident)? = $value:literal, $text:literal;)*) => {
        enumerations! {
            Status = "cudaError|hipError_t|CUresult" { $($name $(as $hip)? = $value),* }
        }

        impl Status {
            /// The name in CUDA, the name in HIP and the description, each ending in a null.
            fn texts(self) -> Option<[&'static str; 3]> {
                match self.0 {
                    $($value => Some([
                        concat!("cuda", stringify!($name), "\0"),
                        [$(concat!("hip", stringify!($hip), "\0"),)? concat!("hip", stringify!($name), "\0")][0],
                        concat!($text, "\0"),
                    ]),)*
                    _ => None,
                }
            }
        }
    };
}

const UNRECOGNIZED: &CStr = c"unrecognized error code";

impl Status {
    fn text(self, which: usize) -> *const c_char {
        self.texts().map_or(UNRECOGNIZED.as_ptr(), |texts| texts[which].as_ptr().cast())
    }

    pub fn cuda_name(self) -> *const c_char {
        self.text(0)
    }

    pub fn hip_name(self) -> *const c_char {
        self.text(1)
    }

    /// The name in the driver API, which HIP's follows.
    pub fn driver_name(self) -> Option<String> {
        let name = match self {
            Self::ErrorLaunchFailure => "hipErrorLaunchFailed",
            Self::ErrorLaunchTimeout => "hipErrorLaunchTimeout",
            _ => self.texts()?[1].trim_end_matches('\0'),
        };
        (!(9..100).contains(&self.0)).then(|| format!("CUDA_{}", heck::AsShoutySnakeCase(&name[3..])))
    }

    pub fn description(self) -> *const c_char {
        self.text(2)
    }
}

statuses! {
    Success = 0, "no error";
    ErrorInvalidValue = 1, "invalid argument";
    ErrorMemoryAllocation as ErrorOutOfMemory = 2, "out of memory";
    ErrorInitializationError as ErrorNotInitialized = 3, "initialization error";
    ErrorCudartUnloading as ErrorDeinitialized = 4, "driver shutting down";
    ErrorProfilerDisabled = 5, "the profiler is disabled";
    ErrorProfilerNotInitialized = 6, "the profiler is not initialized";
    ErrorProfilerAlreadyStarted = 7, "the profiler has already started";
    ErrorProfilerAlreadyStopped = 8, "the profiler has already stopped";
    ErrorInvalidConfiguration = 9, "invalid configuration argument";
    ErrorInvalidPitchValue = 12, "invalid pitch argument";
    ErrorInvalidSymbol = 13, "invalid device symbol";
    ErrorInvalidHostPointer = 16, "invalid host pointer";
    ErrorInvalidDevicePointer = 17, "invalid device pointer";
    ErrorInvalidTexture = 18, "invalid texture";
    ErrorInvalidTextureBinding = 19, "invalid texture binding";
    ErrorInvalidChannelDescriptor = 20, "invalid channel descriptor";
    ErrorInvalidMemcpyDirection = 21, "invalid copy direction for memcpy";
    ErrorInvalidFilterSetting = 26, "invalid filter mode for this texture";
    ErrorInvalidNormSetting = 27, "invalid read mode for this texture";
    ErrorNotYetImplemented = 31, "not implemented";
    ErrorStubLibrary = 34, "the driver is a stub";
    ErrorInsufficientDriver = 35, "the driver is older than the runtime";
    ErrorCallRequiresNewerDriver = 36, "the call needs a newer driver";
    ErrorInvalidSurface = 37, "invalid surface";
    ErrorDuplicateVariableName = 43, "two variables have one name";
    ErrorDuplicateTextureName = 44, "two textures have one name";
    ErrorDuplicateSurfaceName = 45, "two surfaces have one name";
    ErrorDevicesUnavailable = 46, "all devices are busy or unavailable";
    ErrorIncompatibleDriverContext = 49, "incompatible driver context";
    ErrorMissingConfiguration = 52, "the launch has no configuration";
    ErrorPriorLaunchFailure = 53, "an earlier launch failed";
    ErrorLaunchMaxDepthExceeded = 65, "launches are nested too deeply";
    ErrorLaunchFileScopedTex = 66, "a kernel launched from the device uses a texture reference";
    ErrorLaunchFileScopedSurf = 67, "a kernel launched from the device uses a surface reference";
    ErrorSyncDepthExceeded = 68, "synchronization is nested too deeply";
    ErrorLaunchPendingCountExceeded = 69, "too many launches are pending";
    ErrorInvalidDeviceFunction = 98, "invalid device function";
    ErrorNoDevice = 100, "no CUDA-capable device is detected";
    ErrorInvalidDevice = 101, "invalid device ordinal";
    ErrorStartupFailure = 127, "the runtime failed to start";
    ErrorInvalidKernelImage as ErrorInvalidImage = 200, "device kernel image is invalid";
    ErrorDeviceUninitialized as ErrorInvalidContext = 201, "invalid device context";
    ErrorMapBufferObjectFailed as ErrorMapFailed = 205, "mapping failed";
    ErrorUnmapBufferObjectFailed as ErrorUnmapFailed = 206, "unmapping failed";
    ErrorArrayIsMapped = 207, "the array is mapped";
    ErrorAlreadyMapped = 208, "the resource is already mapped";
    ErrorNoKernelImageForDevice as ErrorNoBinaryForGpu = 209, "no kernel image is available for execution on the device";
    ErrorAlreadyAcquired = 210, "the resource is already acquired";
    ErrorNotMapped = 211, "the resource is not mapped";
    ErrorNotMappedAsArray = 212, "the resource is not mapped as an array";
    ErrorNotMappedAsPointer = 213, "the resource is not mapped as a pointer";
    ErrorECCUncorrectable as ErrorECCNotCorrectable = 214, "uncorrectable memory error";
    ErrorUnsupportedLimit = 215, "the device has no such limit";
    ErrorDeviceAlreadyInUse as ErrorContextAlreadyInUse = 216, "the device is already in use";
    ErrorPeerAccessUnsupported = 217, "these devices cannot access each other";
    ErrorInvalidPtx as ErrorInvalidKernelFile = 218, "the device code failed to compile";
    ErrorInvalidGraphicsContext = 219, "invalid graphics context";
    ErrorJitCompilerNotFound = 221, "the device code compiler was not found";
    ErrorUnsupportedPtxVersion = 222, "unsupported version of device code";
    ErrorInvalidSource = 300, "invalid device source";
    ErrorFileNotFound = 301, "file not found";
    ErrorSharedObjectSymbolNotFound = 302, "a shared object lacks a symbol";
    ErrorSharedObjectInitFailed = 303, "a shared object failed to initialize";
    ErrorOperatingSystem = 304, "a call to the operating system failed";
    ErrorInvalidResourceHandle as ErrorInvalidHandle = 400, "invalid resource handle";
    ErrorIllegalState = 401, "the operation is not possible in this state";
    ErrorSymbolNotFound as ErrorNotFound = 500, "named symbol not found";
    ErrorNotReady = 600, "device not ready";
    ErrorIllegalAddress = 700, "an illegal memory access was encountered";
    ErrorLaunchOutOfResources = 701, "too many resources requested for launch";
    ErrorLaunchTimeout as ErrorLaunchTimeOut = 702, "the launch timed out";
    ErrorPeerAccessAlreadyEnabled = 704, "peer access is already enabled";
    ErrorPeerAccessNotEnabled = 705, "peer access is not enabled";
    ErrorSetOnActiveProcess = 708, "the device is already active";
    ErrorContextIsDestroyed = 709, "the context is destroyed";
    ErrorAssert = 710, "device-side assert triggered";
    ErrorTooManyPeers = 711, "too many peers";
    ErrorHostMemoryAlreadyRegistered = 712, "the host memory is already registered";
    ErrorHostMemoryNotRegistered = 713, "the host memory is not registered";
    ErrorHardwareStackError = 714, "a kernel overflowed its stack";
    ErrorIllegalInstruction = 715, "an illegal instruction was encountered";
    ErrorMisalignedAddress = 716, "misaligned address";
    ErrorInvalidAddressSpace = 717, "invalid address space";
    ErrorInvalidPc = 718, "invalid program counter";
    ErrorLaunchFailure = 719, "unspecified launch failure";
    ErrorCooperativeLaunchTooLarge = 720, "too many blocks in cooperative launch";
    ErrorNotPermitted = 800, "operation not permitted";
    ErrorNotSupported = 801, "operation not supported";
    ErrorSystemNotReady = 802, "the system is not ready";
    ErrorSystemDriverMismatch = 803, "the drivers do not match";
    ErrorCompatNotSupportedOnDevice = 804, "the device has no forward compatibility";
    ErrorStreamCaptureUnsupported = 900, "the operation is not permitted during capture";
    ErrorStreamCaptureInvalidated = 901, "an earlier error ended the capture";
    ErrorStreamCaptureMerge = 902, "the operation would merge two captures";
    ErrorStreamCaptureUnmatched = 903, "the capture did not begin in this stream";
    ErrorStreamCaptureUnjoined = 904, "the capture has work that was not joined";
    ErrorStreamCaptureIsolation = 905, "the dependency would cross the boundary of a capture";
    ErrorStreamCaptureImplicit = 906, "the legacy stream would depend on a capture";
    ErrorCapturedEvent = 907, "the event was last recorded in a capture";
    ErrorStreamCaptureWrongThread = 908, "the capture began in another thread";
    ErrorTimeout = 909, "the wait timed out";
    ErrorGraphExecUpdateFailure = 910, "the graph cannot be updated";
    ErrorInvalidClusterSize = 912, "invalid cluster size";
    ErrorUnknown = 999, "unknown error";
}
