define void @flags(i32 %a, i32 %b, float %x, double %y, half %h, ptr %p) {
  ; spirv: NoSignedWrap
  ; ir: add nuw nsw i32
  %1 = add nuw nsw i32 %a, %b
  ; ir: shl nsw i32
  %2 = shl nsw i32 %a, 2
  ; ir: sdiv exact i32
  %3 = sdiv exact i32 %a, 3
  ; ir: or disjoint i32
  %4 = or disjoint i32 %a, 1
  ; ir: zext nneg i32 % to i64
  %5 = zext nneg i32 %a to i64
  ; ir: trunc nuw i32 % to i8
  %6 = trunc nuw i32 %a to i8
  ; ir: fmul reassoc nnan ninf nsz arcp afn float
  %7 = fmul fast float %x, %x
  ; ir: fdiv arcp double %, -0.000000e+00
  %8 = fdiv arcp double %y, -0.0
  ; ir: fadd half %, 0xH7E01
  %9 = fadd half %h, 0xH7E01
  ; ir: fcmp nnan uno float
  %10 = fcmp nnan uno float %x, 0.0
  ; ir: freeze i32
  %11 = freeze i32 %a
  ; ir: @llvm.abs.i32(i32 %, i1 true)
  %12 = call i32 @llvm.abs.i32(i32 %a, i1 true)
  ; ir: @llvm.ctlz.i32(i32 %, i1 false)
  %13 = call i32 @llvm.ctlz.i32(i32 %a, i1 false)
  ; ir: srem i32
  %14 = srem i32 %a, %b
  ; ir: fptrunc double % to half
  %15 = fptrunc double %y to half
  ; ir: ptrtoint ptr % to i32
  %16 = ptrtoint ptr %p to i32
  ; ir: inttoptr i32 % to ptr addrspace(3)
  %17 = inttoptr i32 %a to ptr addrspace(3)
  ; ir: icmp ult i64
  %18 = icmp ult ptr %p, null
  ; ir: select i1 %, i32 poison, i32 undef
  %19 = select i1 %18, i32 poison, i32 undef
  %20 = fcmp true float %x, %x
  ; ir: select i1 true, ptr %, ptr null
  %21 = select i1 %20, ptr %p, ptr null
  ; ir: select i1 %, float -1.000000e+00, float 0.000000e+00
  %22 = sitofp i1 %18 to float
  ret void
}

define { i32, [2 x float] } @composites(<4 x float> %v, i32 %lane, { i32, [2 x float] } %s, i1 %c, <8 x i16> %w) {
  ; ir: extractelement <4 x float> %, i32 %
  %x = extractelement <4 x float> %v, i32 %lane
  ; ir: insertelement <4 x float> %, float %, i64 2
  %1 = insertelement <4 x float> %v, float %x, i64 2
  ; ir: <3 x i32> <i32 7, i32 poison, i32 0>
  %2 = shufflevector <4 x float> %v, <4 x float> %1, <3 x i32> <i32 7, i32 poison, i32 0>
  ; ir: select i1 %, <4 x float> %, <4 x float> <float 1.0
  %3 = select i1 %c, <4 x float> %v, <4 x float> <float 1.0, float 2.0, float undef, float 4.0>
  %m = icmp slt <8 x i16> %w, splat (i16 -5)
  ; ir: bitcast <8 x i1> % to i8
  %4 = bitcast <8 x i1> %m to i8
  ; ir: select <8 x i1> %, <8 x i16> splat (i16 -1), <8 x i16> zeroinitializer
  %5 = sext <8 x i1> %m to <8 x i16>
  ; ir: insertvalue [2 x float] %, float %, 1
  %t = insertvalue { i32, [2 x float] } %s, float %x, 1, 1
  ; ir: select i1 %, { i32, [2 x float] }
  %u = select i1 %c, { i32, [2 x float] } %s, { i32, [2 x float] } %t
  ret { i32, [2 x float] } %u
}
