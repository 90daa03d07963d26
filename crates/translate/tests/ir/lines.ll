; spirv: OpLine % 7 3
; ir: !DILocation(line: 7, column: 3,
; ir: !DILocation(line: 40, column: 9,
; ir: !DIFile(filename: "main.cu"
; ir: !DIFile(filename: "inner.h"
define ptx_kernel void @k(ptr %p) !dbg !3 {
  store i32 1, ptr %p, !dbg !DILocation(line: 7, column: 3, scope: !3)
  store i32 2, ptr %p, !dbg !DILocation(line: 40, column: 9, scope: !4)
  call void @without_lines()
  ret void
}

define void @without_lines() {
  ret void
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "main.cu", directory: "")
!3 = distinct !DISubprogram(name: "k", file: !2, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILexicalBlockFile(scope: !3, file: !DIFile(filename: "inner.h", directory: ""), discriminator: 0)
