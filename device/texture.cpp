// Textures and surfaces, in software. The callers pass constants for the number of dimensions and channels.
#include "base.h"

// A loop that is unrolled before its count is known, so that the arrays which it indexes can be registers.
#define EACH(index, count, most) _Pragma("unroll") for (int index = 0; index < most; index++) if (index < count)

namespace {

enum Kind : u32 { SIGNED, UNSIGNED, FLOAT };
enum AddressMode : u32 { WRAP, CLAMP, MIRROR, BORDER };
enum BoundaryMode : u32 { ZERO, CLAMPED, TRAP };

// As `Sampler` in the runtime crate.
struct Sampler {
  char* address;
  u64 row_pitch, slice_pitch;
  int size[3];
  Kind kind;
  u32 channel_bytes, channels;
  AddressMode address_modes[3];
  u32 is_linear, scales_values, scales_coordinates;
  float border[4];
  u32 is_linear_between_levels;
  float level_bias, level_limits[2];
  u32 levels;
};
static_assert(sizeof(Sampler) == 112);

INLINE int within(int at, int size) { return at < 0 ? 0 : at >= size ? size - 1 : at; }
INLINE float limited(float x, float low, float high) { return __builtin_fminf(__builtin_fmaxf(x, low), high); }

INLINE const char* texel(const Sampler& s, int x, int y, int z) {
  return s.address + z * s.slice_pitch + y * s.row_pitch + x * (s.channel_bytes * s.channels);
}

// A channel as the kernel sees it: the bits of a float if `as_real`, and otherwise an extended integer.
INLINE u32 channel(const Sampler& s, const char* texel, u32 index, bool as_real) {
  if (index >= s.channels) return index == 3 ? (as_real ? 0x3f800000 : 1) : 0;
  if (s.channel_bytes == 4) return ((const u32*)texel)[index];
  int spare = 32 - 8 * s.channel_bytes;
  u32 bits = s.channel_bytes == 2 ? ((const unsigned short*)texel)[index] : ((const unsigned char*)texel)[index];
  int value = s.kind == SIGNED ? int(bits << spare) >> spare : bits;
  if (!as_real) return value;
  if (s.kind == FLOAT) return __builtin_bit_cast(u32, float(__builtin_bit_cast(_Float16, (unsigned short)bits)));
  if (!s.scales_values) return value;
  return __builtin_bit_cast(u32, __builtin_fmaxf(value / float(~0u >> (spare + (s.kind == SIGNED))), -1));
}

// The texel for a position, and the weight of the next one. The hardware keeps eight bits of the fraction.
struct Position {
  int first;
  float weight;
};

INLINE Position locate(const Sampler& s, int axis, float x, bool is_linear) {
  bool repeats = s.address_modes[axis] == WRAP || s.address_modes[axis] == MIRROR;
  float size = s.size[axis], scale = s.scales_coordinates ? size : 1;
  x = repeats ? x - 2 * __builtin_truncf(x / 2) : x;
  // The hardware does not round the product up to a whole texel.
  float rounded = x * scale, error = __builtin_fmaf(x, scale, -rounded);
  x = limited(rounded == rounded ? rounded : 0, -2 * size, 2 * size + 2);
  if (!is_linear) return {int(__builtin_floorf(x)) - (x == __builtin_floorf(x) && error < 0), 0};
  int fixed = __builtin_floorf(__builtin_fmaf(x, 256, -127.5f));
  return {fixed >> 8, (fixed & 255) / 256.f};
}

// One of the texels around a position. Bit k of `corner` picks the next along axis k.
INLINE void tap(const Sampler& s, const Position* at, int dimensions, int layer, int corner, int first_channel,
                int channels, bool as_real, u32* out) {
  int place[3] = {0, 0, layer};
  bool is_outside = false;
  EACH(axis, dimensions, 3) {
    int i = at[axis].first + (corner >> axis & 1), size = s.size[axis];
    if (s.address_modes[axis] == WRAP || s.address_modes[axis] == MIRROR) {
      i = i < 0 ? i + 2 * size : i >= 2 * size ? i - 2 * size : i;
      i = i < 0 ? i + 2 * size : i;
      i = i < size ? i : s.address_modes[axis] == WRAP ? i - size : 2 * size - 1 - i;
    }
    is_outside |= s.address_modes[axis] == BORDER && u32(i) >= u32(size);
    place[axis] = within(i, size);
  }
  const char* found = texel(s, place[0], place[1], place[2]);
  EACH(c, channels, 4) {
    u32 value = channel(s, found, first_channel + c, as_real);
    out[c] = is_outside ? __builtin_bit_cast(u32, s.border[first_channel + c]) : value;
  }
}

// Adds `share` of a filtered value to `sums`.
INLINE void accumulate(const Sampler& s, const float* x, int dimensions, int layer, int channels, float share, float* sums) {
  Position at[3];
  EACH(axis, dimensions, 3) at[axis] = locate(s, axis, x[axis], s.is_linear);
  for (int corner = 0; corner < (s.is_linear ? 1 << dimensions : 1); corner++) {
    u32 values[4];
    tap(s, at, dimensions, layer, corner, 0, channels, true, values);
    float weight = share;
    EACH(axis, dimensions, 3) weight *= corner >> axis & 1 ? at[axis].weight : 1 - at[axis].weight;
    EACH(c, channels, 4)
      sums[c] = weight == 0 ? sums[c] : __builtin_fmaf(weight, __builtin_bit_cast(float, values[c]), sums[c]);
  }
}

}  // namespace

extern "C" {

float __anychip_log2f(float);

// `level` counts only if `has_level`. The layer of a cubemap counts faces.
void __anychip_texture(const Sampler* levels, int dimensions, float x, float y, float z, int layer, bool has_level,
                       float level, int channels, bool as_real, u32* out) {
  const float place[3] = {x, y, z};
  layer = dimensions == 3 ? 0 : within(layer, levels->size[2]);
  if (has_level) {
    level = limited(level + levels->level_bias, levels->level_limits[0], levels->level_limits[1]);
    level = limited(level, 0, levels->levels - 1);
    level = levels->is_linear_between_levels && as_real ? __builtin_floorf(level * 256) / 256 : __builtin_floorf(level + 0.5f);
  }
  int first = has_level ? int(level) : 0;
  if (!as_real || !(has_level || levels->is_linear)) {
    Position at[3];
    EACH(axis, dimensions, 3) at[axis] = locate(levels[first], axis, place[axis], false);
    return tap(levels[first], at, dimensions, layer, 0, 0, channels, as_real, out);
  }
  float sums[4] = {-0.f, -0.f, -0.f, -0.f}, rest = has_level ? level - first : 0;
#pragma nounroll
  for (int next = 0; next <= (has_level && rest != 0); next++)
    accumulate(levels[first + next], place, dimensions, layer, channels, next ? rest : 1 - rest, sums);
  EACH(c, channels, 4) out[c] = __builtin_bit_cast(u32, sums[c]);
}

// The level at which the longer of two steps covers one texel.
float __anychip_texture_level(const Sampler* s, int dimensions, const float* across, const float* down) {
  float squares[2] = {0, 0};
  EACH(axis, dimensions, 3) {
    float scale = s->scales_coordinates ? s->size[axis] : 1, x = across[axis] * scale, y = down[axis] * scale;
    squares[0] += x * x, squares[1] += y * y;
  }
  return __anychip_log2f(__builtin_fmaxf(squares[0], squares[1])) / 2;
}

// Past the end, linear memory reads as zero.
void __anychip_texture_fetch(const Sampler* s, int x, int channels, bool as_real, u32* out) {
  const char* found = texel(*s, within(x, s->size[0]), 0, 0);
  EACH(c, channels, 4) {
    u32 value = channel(*s, found, c, as_real);
    out[c] = u32(x) < u32(s->size[0]) ? value : 0;
  }
}

// One channel of the four texels that linear filtering would blend.
void __anychip_texture_gather(const Sampler* s, float x, float y, int index, bool as_real, u32* out) {
  const Position at[] = {locate(*s, 0, x, true), locate(*s, 1, y, true)};
#pragma unroll 4
  for (int k = 0; k < 4; k++) tap(*s, at, 2, 0, 0x0132 >> 4 * k & 3, index & 3, 1, as_real, out + k);
}

// Returns the face that a direction points at, and the place on it.
int __anychip_cube_face(float x, float y, float z, float* place) {
  float ax = __builtin_fabsf(x), ay = __builtin_fabsf(y), az = __builtin_fabsf(z);
  int axis = az >= ax && az >= ay ? 2 : ay >= ax ? 1 : 0;
  float major = axis == 2 ? z : axis == 1 ? y : x, sign = major < 0 ? -1 : 1;
  float s = axis == 2 ? sign * x : axis == 1 ? x : -sign * z, t = axis == 1 ? sign * z : -y;
  place[0] = (s / __builtin_fabsf(major) + 1) / 2, place[1] = (t / __builtin_fabsf(major) + 1) / 2;
  return 2 * axis + (major < 0);
}

// `x` counts bytes. Null means that the access is to be left out.
void* __anychip_surface(const Sampler* s, int x, int y, int z, int bytes, BoundaryMode mode) {
  int last = s->size[0] * s->channel_bytes * s->channels - bytes;
  bool is_outside = x < 0 || x > last || u32(y) >= u32(s->size[1]) || u32(z) >= u32(s->size[2]);
  if (mode == TRAP && is_outside) __builtin_trap();
  const char* row = texel(*s, 0, within(y, s->size[1]), within(z, s->size[2]));
  return mode == ZERO && is_outside ? nullptr : (void*)(row + within(x, last + 1));
}
}
