; spirv: ; Version: 1.0
; spirv: OpEntryPoint Kernel % "scale"
; spirv: BuiltIn LocalInvocationId
; spirv: OpControlBarrier
; spirv: OpExtInst % % fma
; ir: define ptx_kernel void @scale(ptr noalias noundef %, ptr readonly align 16 %, ptr byval({ float, [3 x i8] }) align 8 "nvvm.grid_constant" %, i1 %)
; ir: convergent mustprogress nounwind "nvvm.maxntid"="256" "nvvm.minctasm"="2"
define ptx_kernel void @scale(ptr noalias noundef %out, ptr readonly align 16 %in, ptr byval({ float, [3 x i8] }) align 8 "nvvm.grid_constant" %s, i1 zeroext %on) #0 {
  ; ir: call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ; ir: call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  ; ir: call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %n = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  ; ir: getelementptr inbounds nuw float, ptr %, i64 %
  %i = zext i32 %t to i64
  %p = getelementptr inbounds nuw float, ptr %in, i64 %i
  %x = load float, ptr %p
  %a = load float, ptr %s
  ; ir: call nnan float @llvm.fma.f32(
  %y = call nnan float @llvm.fma.f32(float %a, float %x, float 1.0)
  ; ir: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ; ir: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 1)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 1)
  ; ir: call { i32, i1 } @llvm.nvvm.match.all.sync.i32p(i32 -1, i32 %)
  %m = call { i32, i1 } @llvm.nvvm.match.all.sync.i32p(i32 -1, i32 %n)
  store float %y, ptr %out
  ret void
}
attributes #0 = { convergent mustprogress "nvvm.maxntid"="256" "nvvm.minctasm"="2" }
