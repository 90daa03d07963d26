; spirv: OpFunctionPointerCallINTEL
; ir: @vtable = linkonce_odr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @method, ptr @k] }
@vtable = linkonce_odr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @method, ptr @k] }
@other_name = alias i32 (i32), ptr @recursive

; ir: define linkonce_odr void @method(ptr sret([2 x i64]) align 8 %, ptr byval({ i32, i32 }) align 4 %, ptr nonnull dereferenceable(24) %)
define linkonce_odr void @method(ptr sret([2 x i64]) align 8 %out, ptr byval({ i32, i32 }) align 4 %in, ptr nonnull dereferenceable(24) %this) {
  ret void
}

; ir: convergent noinline nounwind
define internal i32 @recursive(i32 %n) noinline {
  %r = call i32 @recursive(i32 %n)
  ret i32 %r
}

; ir: cold convergent noreturn nounwind
declare void @__assertfail() cold noreturn
; ir: convergent nounwind willreturn memory(none)
declare float @__anychip_sinf(float) willreturn memory(none)

define ptx_kernel void @k(ptr %f, ptr %p, float %x) {
  ; ir: call void %(ptr sret([2 x i64]) align 8 %, ptr byval({ i32, i32 }) align 4 %, ptr @method)
  call void %f(ptr sret([2 x i64]) align 8 %p, ptr byval({ i32, i32 }) align 4 %p, ptr @method)
  ; ir: call void @method(ptr sret([2 x i64]) align 8 %, ptr byval({ i32, i32 }) align 4 %, ptr %)
  call void @method(ptr sret([2 x i64]) align 8 %p, ptr byval({ i32, i32 }) align 4 %p, ptr %p)
  ; ir: call i32 @recursive(i32 3)
  %1 = call i32 @other_name(i32 3)
  ; ir: call i64 @recursive()
  %2 = call i64 @recursive()
  %3 = call float @__anychip_sinf(float %x)
  ; ir: call { i32, float } asm "{\0A .reg .pred p; \22x\22 mov.b32 $0, $2;\0A}", "=r,=f,f,0"(float %, i32 1)
  %4 = call { i32, float } asm "{\0A .reg .pred p; \22x\22 mov.b32 $0, $2;\0A}", "=r,=f,f,0"(float %x, i32 1) memory(none)
  ; ir: call void asm sideeffect "", "=*m,~{memory}"(ptr elementtype(i32) %)
  call void asm sideeffect "", "=*m,~{memory}"(ptr elementtype(i32) %p)
  ; ir: call void asm sideeffect "exit;", ""()
  call void asm sideeffect "exit;", ""()
  call void @__assertfail()
  unreachable
}
