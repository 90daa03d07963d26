define void @f(ptr %p, ptr addrspace(3) %s, i32 %a, i64 %b, float %x, double %y) {
  ; spirv: OpAtomicIAdd
  ; ir: atomicrmw add ptr addrspace(3) %, i32 % syncscope("block") monotonic
  %1 = atomicrmw add ptr addrspace(3) %s, i32 %a syncscope("block") monotonic
  ; ir: atomicrmw volatile umax ptr %, i64 % syncscope("device") acq_rel
  %2 = atomicrmw volatile umax ptr %p, i64 %b syncscope("device") acq_rel
  ; spirv: OpAtomicFAddEXT
  ; ir: atomicrmw fadd ptr %, double % seq_cst
  %3 = atomicrmw fadd ptr %p, double %y seq_cst
  ; ir: atomicrmw fmin ptr %, float % release
  %4 = atomicrmw fmin ptr %p, float %x release
  ; ir: atomicrmw xchg ptr %, float % acquire
  %5 = atomicrmw xchg ptr %p, float %x acquire
  ; ir: atomicrmw uinc_wrap ptr %, i32 % syncscope("device") monotonic
  %6 = atomicrmw uinc_wrap ptr %p, i32 %a syncscope("cluster") monotonic
  ; ir: atomicrmw fsub ptr %, float
  %7 = atomicrmw fsub ptr %p, float %x monotonic
  ; ir: atomicrmw fadd ptr %, <2 x half>
  %8 = atomicrmw fadd ptr %p, <2 x half> zeroinitializer monotonic
  ; ir: atomicrmw xchg ptr %, i64 % monotonic
  %9 = atomicrmw xchg ptr %p, ptr %p monotonic
  ; ir: cmpxchg ptr %, i32 %, i32 7 syncscope("device") acq_rel acquire
  %10 = cmpxchg weak ptr %p, i32 %a, i32 7 syncscope("device") release acquire
  ; ir: cmpxchg ptr %, i16 1, i16 2 monotonic monotonic
  %11 = cmpxchg ptr %p, i16 1, i16 2 monotonic monotonic
  ; ir: cmpxchg ptr %, i128 1, i128 2 seq_cst seq_cst
  %12 = cmpxchg ptr %p, i128 1, i128 2 seq_cst seq_cst
  ; ir: cmpxchg ptr %, i64 0, i64 % seq_cst monotonic
  %13 = cmpxchg ptr %p, ptr null, ptr %p seq_cst monotonic
  ; ir: load atomic volatile i32, ptr % syncscope("block") acquire
  %14 = load atomic volatile i32, ptr %p syncscope("block") acquire, align 4
  ; ir: store atomic double %, ptr % release
  store atomic double %y, ptr %p release, align 8
  ; ir: store atomic i8 1, ptr % monotonic
  store atomic i8 1, ptr %p unordered, align 1
  ; ir: fence syncscope("singlethread") acq_rel
  fence syncscope("singlethread") acq_rel
  ; ir: fence seq_cst
  fence seq_cst
  ret void
}
