@tile = internal addrspace(3) global i32 undef

; The loop has two entries, the blocks are out of order, and one cannot be reached.
define ptr @f(i64 %n, i1 %c, ptr %p) {
entry:
  %private = alloca i32
  ; ir: i64 -4294967297, label
  switch i64 %n, label %left [ i64 1, label %right
                               i64 -4294967297, label %right ]
end:
  ret ptr %next
dead:
  br label %left
left:
  ; ir: phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), % ], [ %, % ]
  %a = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %next, %right ], [ null, %dead ]
  br i1 %c, label %right, label %right
right:
  ; ir: phi ptr [ %, % ], [ %, % ], [ %, % ], [ %, % ]
  %b = phi ptr [ %private, %entry ], [ %private, %entry ], [ %a, %left ], [ %a, %left ]
  %next = getelementptr double, ptr %b, i64 %n
  ; ir: !{!"llvm.loop.unroll.count", i32 4}
  ; ir: !{!"llvm.loop.mustprogress"}
  br i1 %c, label %left, label %end, !llvm.loop !0
}

!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.count", i32 4}}
