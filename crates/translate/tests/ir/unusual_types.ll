; ir: @wide = addrspace(1) global { i8, i128, bfloat, [0 x i64] } { i8 1, i128 -18446744073709551617, bfloat 0xR3F80, [0 x i64]
@wide = addrspace(1) global { i8, i128, bfloat, [0 x i64] } { i8 1, i128 -18446744073709551617, bfloat 0xR3F80, [0 x i64] zeroinitializer }
; ir: @halves = addrspace(1) global [2 x bfloat] [bfloat 0xR3F80, bfloat 0xRC000]
@halves = addrspace(1) global [2 x bfloat] [bfloat 0xR3F80, bfloat 0xRC000]

; ir: define i128 @f(ptr %, i128 %, bfloat %, <5 x i32> %, i1 %, <2 x ptr> %)
define i128 @f(ptr %p, i128 %w, bfloat %b, <5 x i32> %v, i1 %c, <2 x ptr> %ps) {
entry:
  ; ir: load i24, ptr %, align 1
  %odd = load i24, ptr %p, align 1
  ; ir: mul nsw i24 %, -3
  %times = mul nsw i24 %odd, -3
  ; ir: store volatile i24 %, ptr %, align 2
  store volatile i24 %times, ptr %p, align 2
  ; ir: sext i24 % to i128
  %long = sext i24 %odd to i128
  ; ir: getelementptr [16 x i8], ptr %, i24 %
  %at = getelementptr i128, ptr %p, i24 %odd
  ; ir: fmul nnan bfloat %, 0xR4000
  %twice = fmul nnan bfloat %b, 2.0
  ; ir: @llvm.fma.bf16(
  %fused = call bfloat @llvm.fma.bf16(bfloat %b, bfloat %b, bfloat %twice)
  ; ir: fpext bfloat % to float
  %float = fpext bfloat %fused to float
  ; ir: add <5 x i32> %, <i32 1, i32 2, i32 3, i32 4, i32 5>
  %sum = add <5 x i32> %v, <i32 1, i32 2, i32 3, i32 4, i32 5>
  ; ir: shufflevector <5 x i32> %, <5 x i32> poison, <1 x i32> <i32 4>
  %one = shufflevector <5 x i32> %sum, <5 x i32> poison, <1 x i32> <i32 4>
  ; ir: extractelement <2 x ptr>
  %second = extractelement <2 x ptr> %ps, i32 1
  ; ir: @llvm.umul.with.overflow.i128(
  %pair = call { i128, i1 } @llvm.umul.with.overflow.i128(i128 %w, i128 %long)
  %product = extractvalue { i128, i1 } %pair, 0
  ; ir: store i8 %, ptr %, align 1
  store i1 %c, ptr %second
  ; ir: icmp ne i8 %, 0
  %bit = load i1, ptr %p
  ; ir: icmp eq i24 %, -2
  switch i24 %odd, label %end [ i24 1, label %other
                                i24 -2, label %end ]
other:
  br label %end
end:
  ; ir: phi i128
  %result = phi i128 [ %product, %entry ], [ %product, %entry ], [ 7, %other ]
  ret i128 %result
}
