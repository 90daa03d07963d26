%outer = type <{ i8, [4 x { i16, double }] }>

define void @f(ptr %p, ptr addrspace(1) %g, i64 %i, i32 %n) {
  ; ir: alloca [8 x float], align 32
  %array = alloca [8 x float], align 32
  ; ir: alloca [3 x i16]
  %three = alloca i16, i32 3
  ; ir: alloca i64, i32 %, align 16
  %dynamic = alloca i64, i32 %n, align 16
  ; ir: call void @llvm.lifetime.start.p0(ptr %)
  call void @llvm.lifetime.start.p0(ptr %array)
  ; ir: getelementptr inbounds i8, ptr %, i64 66
  ; ir: getelementptr inbounds [16 x i8], ptr %, i64 %
  ; ir: getelementptr inbounds i8, ptr %, i64 8
  %field = getelementptr inbounds %outer, ptr %p, i64 1, i32 1, i64 %i, i32 1
  ; ir: load volatile double, ptr %, align 1
  %x = load volatile double, ptr %field, align 1
  ; ir: load <4 x i32>, ptr addrspace(1) %, align 16, !invariant.load
  %v = load <4 x i32>, ptr addrspace(1) %g, !invariant.load !{}
  ; ir: store <4 x i32> %, ptr %, align 4, !nontemporal
  store <4 x i32> %v, ptr %array, align 4, !nontemporal !{i32 1}
  store ptr %array, ptr %p
  ; ir: addrspacecast ptr % to ptr addrspace(3)
  %shared = addrspacecast ptr %p to ptr addrspace(3)
  ; ir: addrspacecast ptr % to ptr addrspace(5)
  %local = addrspacecast ptr %three to ptr addrspace(5)
  ; ir: @llvm.memcpy.p3.p1.i64(ptr addrspace(3) align 4 %, ptr addrspace(1) align 4 %, i64 %, i1 true)
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) align 4 %shared, ptr addrspace(1) align 4 %g, i64 %i, i1 true)
  call void @llvm.memcpy.p0.p0.i64(ptr %array, ptr %p, i64 0, i1 false)
  ; ir: @llvm.memset.p0.i64(ptr align 32 %, i8 0, i64 32, i1 false)
  call void @llvm.memset.p0.i64(ptr align 32 %array, i8 0, i64 32, i1 false)
  ; ir: @llvm.memmove.p0.p0.i32(ptr %, ptr align 2 %, i32 %, i1 false)
  call void @llvm.memmove.p0.p0.i32(ptr %dynamic, ptr align 2 %p, i32 %n, i1 false)
  call void @llvm.lifetime.end.p0(ptr %array)
  ret void
}
