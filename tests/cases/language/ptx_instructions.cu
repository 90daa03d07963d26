// PTX instructions on edge values and random ones. The expected hashes are those that an H100 prints.
#include "../check.h"
constexpr int N = 4096;

// Each line is one block of PTX with a result %0 and inputs %1 to %3. R and L are 32 and 64 bits, F and D reals.
#define INSTRUCTIONS(X) \
  X(R, "add.sat.s32 %0, %1, %2;") X(R, "mul.hi.s32 %0, %1, %2;") X(L, "mad.hi.u64 %0, %1, %2, %3;") \
  X(R, "mul24.hi.s32 %0, %1, %2;") X(R, "mad24.lo.u32 %0, %1, %2, %3;") X(R, "sad.s32 %0, %1, %2, %3;") \
  X(R, "{.reg .u32 t; sub.cc.u32 t, %1, %2; subc.cc.u32 t, %2, %3; subc.u32 %0, t, 1;}") \
  X(L, "{.reg .u64 t; mad.lo.cc.u64 t, %1, %2, %3; madc.hi.cc.u64 t, %1, %2, t; addc.u64 %0, t, 0;}") \
  X(R, "shl.b32 %0, %1, %2;") X(R, "shr.s32 %0, %1, %2;") X(R, "shr.u32 %0, %1, %2;") X(R, "cnot.b32 %0, %1;") \
  X(R, "bfe.u32 %0, %1, %2, %3;") X(R, "bfe.s32 %0, %1, %2, %3;") X(R, "bfi.b32 %0, %1, %2, %3, 9;") \
  X(R, "bfi.b32 %0, %1, %2, 27, %3;") X(R, "bfind.s32 %0, %1;") X(R, "bfind.shiftamt.u32 %0, %1;") \
  X(R, "brev.b32 %0, %1;") X(R, "clz.b32 %0, %1;") X(R, "popc.b32 %0, %1;") X(R, "lop3.b32 %0, %1, %2, %3, 0x6a;") \
  X(R, "prmt.b32 %0, %1, %2, %3;") X(R, "prmt.b32.f4e %0, %1, %2, %3;") X(R, "prmt.b32.b4e %0, %1, %2, %3;") \
  X(R, "prmt.b32.rc8 %0, %1, %2, %3;") X(R, "prmt.b32.ecl %0, %1, %2, %3;") X(R, "prmt.b32.ecr %0, %1, %2, %3;") \
  X(R, "prmt.b32.rc16 %0, %1, %2, %3;") X(R, "shf.l.wrap.b32 %0, %1, %2, %3;") X(R, "shf.r.clamp.b32 %0, %1, %2, %3;") \
  X(R, "bmsk.clamp.b32 %0, %1, %2;") X(R, "bmsk.wrap.b32 %0, %1, %2;") X(R, "szext.clamp.s32 %0, %1, %2;") \
  X(R, "dp4a.s32.u32 %0, %1, %2, %3;") X(R, "dp2a.hi.u32.s32 %0, %1, %2, %3;") \
  X(R, "vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;") X(R, "vadd2.s32.s32.s32.sat %0, %1, %2, %3;") \
  X(R, "vshr.u32.u32.u32.clamp.add %0, %1, %2, %3;") X(R, "vadd.s32.s32.s32.add %0, %1, %2, %3;") \
  X(R, "vmin.s32.s32.s32.max %0, %1, %2, %3;") X(R, "set.lt.u32.s32 %0, %1, %2;") X(R, "set.geu.f32.f32 %0, %1, %2;") \
  X(R, "slct.b32.f32 %0, %1, %2, %3;") X(R, "{.reg .pred p; testp.normal.f32 p, %1; selp.b32 %0, %2, %3, p;}") \
  X(R, "{.reg .pred p, q; setp.hi.u32 p, %1, %2; setp.ne.xor.f32 p|q, %2, %3, !p; selp.b32 %0, 1, 2, p; @q not.b32 %0, %0;}") \
  X(R, "{.reg .pred p; .reg .u32 t; mov.u32 t, %1; mov.u32 %0, 0; L: shr.u32 t, t, 3; add.u32 %0, %0, t; setp.ne.u32 p, t, 0; @p bra L;}") \
  X(F, "add.rm.f32 %0, %1, %2;") X(F, "mul.rp.f32 %0, %1, %2;") X(F, "fma.rz.f32 %0, %1, %2, %3;") \
  X(F, "add.ftz.sat.f32 %0, %1, %2;") X(F, "div.rn.f32 %0, %1, %2;") X(F, "rcp.rz.f32 %0, %1;") X(F, "sqrt.rp.f32 %0, %1;") \
  X(F, "copysign.f32 %0, %1, %2;") X(F, "max.NaN.f32 %0, %1, %2;") X(D, "fma.rm.f64 %0, %1, %2, %3;") \
  X(R, "add.rn.f16x2 %0, %1, %2;") X(R, "mul.rn.sat.f16x2 %0, %1, %2;") X(R, "fma.rn.f16x2 %0, %1, %2, %3;") \
  X(R, "fma.rn.bf16x2 %0, %1, %2, %3;") X(R, "set.gt.f16x2.f16x2 %0, %1, %2;") X(R, "cvt.rn.f16x2.f32 %0, %1, %2;") \
  X(R, "cvt.rz.bf16x2.f32 %0, %1, %2;") X(R, "cvt.rni.s32.f32 %0, %1;") X(R, "cvt.rpi.u32.f32 %0, %1;") \
  X(L, "cvt.rmi.s64.f64 %0, %1;") X(F, "cvt.rz.f32.s32 %0, %1;") X(F, "cvt.rni.f32.f32 %0, %1;") \
  X(R, "cvt.sat.u8.s32 %0, %1;") X(R, "cvt.s32.s8 %0, %1;") X(R, "cvt.rzi.s8.f32 %0, %1;") \
  X(R, "{.reg .b16 h; cvt.rm.f16.f32 h, %1; mov.b32 %0, {h, h};}") \
  X(R, "{.reg .pred p; shfl.sync.up.b32 %0|p, %1, 3, 0x1800, -1; @p add.u32 %0, %0, 1;}") \
  X(R, "{.reg .pred p; setp.lt.s32 p, %1, 0; vote.sync.ballot.b32 %0, !p, -1;}") X(R, "redux.sync.max.u32 %0, %1, -1;") \
  X(R, "movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;") X(R, "mov.u32 %0, %%lanemask_ge;") \
  X(R, "{.reg .b32 d<4>; mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {d0, d1, d2, d3}, {%1, %2, %3, %1}, {%2, %3}, {%1, %2, %3, %3};" \
       "mad.lo.u32 d0, d0, 3, d1; mad.lo.u32 d0, d0, 5, d2; mad.lo.u32 %0, d0, 7, d3;}") \
  X(R, "{.reg .b32 d<2>; mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32 {d0, d1}, {%1}, {%2}, {%3, %1}; mad.lo.u32 %0, d0, 3, d1;}")

// All NaNs count as one.
#define RUN(T, code, text, result) { T r, x = a, y = b, z = c; asm volatile(text : "=&" code(r) : code(x), code(y), code(z)); *out = result; out += N; }
#define RUN_R(text) RUN(unsigned, "r", text, r)
#define RUN_L(text) RUN(u64, "l", text, r)
#define RUN_F(text) RUN(unsigned, "r", text, (r << 1) > 0xff000000 ? 0 : r)
#define RUN_D(text) RUN(u64, "l", text, (r << 1) > 0xffeull << 52 ? 0 : r)
#define RUN_ONE(size, text) RUN_##size(text)
#define TEXT(size, text) text,

__global__ void run(const u64* in, u64* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  u64 a = in[i], b = in[N + i], c = in[2 * N + i];
  out += i;
  INSTRUCTIONS(RUN_ONE)
}

// A 16 x 16 by 16 x 8 product of small halves, staged by cp.async and ldmatrix.
__global__ void product(const unsigned short* in, float* out) {
  __shared__ __align__(16) unsigned short tile[32][16];
  unsigned lane = threadIdx.x, start = __cvta_generic_to_shared(tile), a[4], b[2];
  for (unsigned at = lane * 16; at < sizeof tile; at += 512)
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(start + at), "l"((char*)in + at), "r"(lane % 7 ? 16 : lane / 2 & ~1));
  asm volatile("cp.async.commit_group; cp.async.wait_group 0;" ::: "memory");
  __syncwarp();
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(a[0]), "=r"(a[1]), "=r"(a[2]), "=r"(a[3]) : "r"(start + lane % 16 * 32 + lane / 16 * 16));
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2 + 512];" : "=r"(b[0]), "=r"(b[1]) : "r"(start + lane % 16 * 32));
  float d[4] = {1, 2, 3, float(lane)};
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
               : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
  if (lane == 31) asm volatile("exit;");
  for (int k = 0; k < 4; k++) asm volatile("red.global.add.f32 [%0], %1;" ::"l"(out + 4 * lane + k), "f"(d[k]));
}

template <class T> void print(const T* values, int count, const char* text) {
  u64 hash = 0;
  for (int i = 0; i < count; i++) hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 + (u64)(long long)values[i];
  printf("%016llx %.60s\n", hash, text);
}

int main() {
  const unsigned edges[] = {0, 1, 7, 31, 32, 33, 255, 0x7fffffff, 0x80000000, ~0u, 0x3f800000, 0x7f800000, 0xbfc00000, 0x4f000000, 0x3c003800, 0x00400000};
  Buf<u64> in(gen<u64>(3 * N, [&](int i) {
    u64 high = rnd(), low = rnd();
    return i % N < N / 4 ? high << 32 | edges[low % 16] : i % N < N / 2 ? high << 32 | (low & 0x87ffffff) | 0x40000000 : high << 32 | low;
  }));
  const char* texts[] = {INSTRUCTIONS(TEXT)};
  Buf<u64> out(N * std::size(texts));
  run<<<N / 64, 64>>>(in, out);
  auto got = out.get();
  for (size_t k = 0; k < std::size(texts); k++) print(&got[k * N], N, texts[k]);

  Buf<unsigned short> halves(gen<unsigned short>(512, [](int) { return 0x4400 | (rnd() & 0x8300); }));
  Buf<float> sums(vector<float>(128));
  product<<<1, 32>>>(halves, sums);
  print(sums.get().data(), 128, "product");
}
