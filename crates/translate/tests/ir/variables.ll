; ir: @weights = addrspace(4) externally_initialized constant [2 x float] zeroinitializer, align 4
@weights = addrspace(4) externally_initialized constant [2 x float] zeroinitializer, align 4
; ir: @table = internal addrspace(4) constant [3 x i16] [i16 1, i16 -2, i16 3]
@table = internal addrspace(4) constant [3 x i16] [i16 1, i16 -2, i16 3]
; ir: @tile = internal addrspace(3) global [16 x i32] undef, align 16
@tile = internal addrspace(3) global [16 x i32] undef, align 16
; ir: @dynamic = external addrspace(3) global [0 x float], align 4
@dynamic = external addrspace(3) global [0 x float], align 4
; ir: @elsewhere = external addrspace(1) global i32
@elsewhere = external addrspace(1) global i32
; ir: @one = weak_odr addrspace(1) global { ptr, ptr } { ptr addrspacecast (ptr addrspace(1) @two to ptr), ptr @text }
@one = weak_odr addrspace(1) global { ptr, ptr } { ptr addrspacecast (ptr addrspace(1) @two to ptr), ptr @text }
; ir: @two = internal addrspace(1) global ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(1) @one to ptr), i64 8)
@two = internal addrspace(1) global ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(1) @one to ptr), i64 8)
; ir: @text = private constant [3 x i8] c"hi\00"
@text = private constant [3 x i8] c"hi\00"
@byte = addrspace(1) global i8 1
; ir: @mixed = global <{ i64, ptr addrspace(1) }> <{ i64 ptrtoint (ptr @text to i64), ptr addrspace(1) @byte }>
@mixed = global <{ i64, ptr addrspace(1) }> <{ i64 ptrtoint (ptr @text to i64), ptr addrspace(1) @byte }>
; ir: @unnamed = private global i32 5
@0 = private global i32 5
@llvm.compiler.used = appending global [1 x ptr] [ptr @text], section "llvm.metadata"

define ptx_kernel void @k(i64 %i) {
  ; ir: load float, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(4) @weights to ptr), i64 4)
  %x = load float, ptr getelementptr inbounds ([2 x float], ptr addrspacecast (ptr addrspace(4) @weights to ptr), i64 0, i64 1)
  ; ir: getelementptr float, ptr addrspacecast (ptr addrspace(3) @dynamic to ptr), i64 %
  %p = getelementptr [0 x float], ptr addrspacecast (ptr addrspace(3) @dynamic to ptr), i64 0, i64 %i
  store float %x, ptr %p
  ; ir: store { ptr, i32 } { ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 1 }
  store { ptr, i32 } { ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 1 }, ptr %p
  ret void
}
