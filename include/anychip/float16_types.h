// A 16-bit float, its pair, and their conversions. Included once for each format, with these macros set:
//   __H, __H2             the two types
//   __H_RAW, __H2_RAW     their bits, as plain structs
//   __H_NATIVE            in HIP, the compiler's own type for the format, if it has one
//   __H_FORMAT            a format of float16_formats.h
//   __H_NAME(a, b)        a name with `half` or `bfloat16` between a and b
//   __H_CONVERSIONS, __H_OPERATORS, __H2_OPERATORS    whether the program wants these

#ifdef __H_NATIVE
struct __H_RAW {
  union { unsigned short x; __H_NATIVE data; };
};
struct __H2_RAW {
  typedef __H_NATIVE __pair __attribute__((ext_vector_type(2)));
  union { struct { unsigned short x, y; }; __pair data; };
};
#else
struct __align__(2) __H_RAW { unsigned short x; };
struct __align__(4) __H2_RAW { unsigned short x, y; };
#endif

struct __align__(2) __H {
  typedef __H_FORMAT __format;
  unsigned short __x;

  __H() = default;
  __host__ __device__ constexpr __H(const __H_RAW& raw) : __x(raw.x) {}
  __host__ __device__ operator __H_RAW() const { return {__x}; }
  __host__ __device__ operator __H_RAW() const volatile { return {__x}; }
  __host__ __device__ volatile __H& operator=(const __H_RAW& raw) volatile { return __x = raw.x, *this; }
  __ANYCHIP_YIELDING __host__ __device__ volatile __H& operator=(const volatile __H_RAW& raw) volatile {
    return __x = raw.x, *this;
  }
  __ANYCHIP_YIELDING __host__ __device__ volatile __H& operator=(const volatile __H_RAW&& raw) volatile { return *this = raw; }
  __ANYCHIP_YIELDING __host__ __device__ __H& operator=(__H_RAW&& raw) { return *this = raw; }
  __host__ __device__ __H& operator=(const __H_RAW& raw) { return __x = raw.x, *this; }

#if __H_CONVERSIONS
  // From the other format.
  template <class __O, class __F = typename __O::__format>
  __host__ __device__ explicit __H(const __O& other) : __x(__H_FORMAT::__narrow(__F::__widen(other.__x))) {}

#define __H_FROM(T, as_float) \
  __host__ __device__ __H(T v) : __x(__H_FORMAT::__narrow(as_float)) {} \
  __host__ __device__ __H& operator=(T v) { return __x = __H(v).__x, *this; }
#define __H_TO(I) \
  __host__ __device__ operator I() const { return __anychip::__saturate<I>(__H_FORMAT::__widen(__x)); }
#define __H_INTEGER(I) __H_FROM(I, __anychip::__sticky(v)) __H_TO(I)
  __H_FROM(float, v) __H_FROM(double, __anychip::__sticky(v))
  __H_INTEGER(short) __H_INTEGER(int) __H_INTEGER(long) __H_INTEGER(long long)
  __H_INTEGER(unsigned short) __H_INTEGER(unsigned) __H_INTEGER(unsigned long) __H_INTEGER(unsigned long long)
  __H_TO(char) __H_TO(signed char) __H_TO(unsigned char)
  __host__ __device__ operator float() const { return __H_FORMAT::__widen(__x); }
  __host__ __device__ constexpr operator bool() const { return (__x & 0x7fff) != 0; }
#undef __H_FROM
#undef __H_TO
#undef __H_INTEGER
#endif
};

struct __align__(4) __H2 {
  __H x, y;

  __H2() = default;
  __host__ __device__ constexpr __H2(const __H& low, const __H& high) : x(low), y(high) {}
  // A template, so that assigning `{}` has one meaning.
  __ANYCHIP_YIELDING __host__ __device__ constexpr __H2(const __H2_RAW& raw) : x(__H_RAW{raw.x}), y(__H_RAW{raw.y}) {}
#ifdef __H_NATIVE
  __ANYCHIP_YIELDING __host__ __device__ __H2(__H2_RAW::__pair pair) : __H2(__anychip::__bits_as<__H2>(pair)) {}
#endif
  __host__ __device__ operator __H2_RAW() const { return {x.__x, y.__x}; }
};

// Programs supply the functions that some release of their toolkit lacked.
#define __H_BOTH __ANYCHIP_YIELDING __ANYCHIP_BOTH
#define __H_DEVICE __ANYCHIP_YIELDING __ANYCHIP_DEVICE
#define __H_WIDEN(h) __H_FORMAT::__widen((h).__x)
#define __H_NARROW(x) __H(__H_RAW{__H_FORMAT::__narrow(x)})
#define __H_ROUND(x, M) __H(__H_RAW{__anychip::__round<__H_FORMAT>(x, __anychip::__##M)})

__H_BOTH float __H_NAME(__, 2float)(__H h) { return __H_WIDEN(h); }
__H_BOTH __H __H_NAME(__float2, )(float x) { return __H_NARROW(x); }
__H_BOTH __H __H_NAME(__double2, )(double x) { return __H_NARROW(__anychip::__sticky(x)); }

#define __H_INTEGER(I, name, M, whole) \
  __H_BOTH __H __H_NAME(__##name##2, _##M)(I x) { return __H_ROUND(__anychip::__sticky(x), M); } \
  __H_BOTH I __H_NAME(__, 2##name##_##M)(__H h) { return __anychip::__saturate<I>(whole(__H_WIDEN(h))); }
#define __H_MODE(M, whole) \
  __H_BOTH __H __H_NAME(__float2, _##M)(float x) { return __H_ROUND(x, M); } \
  __H_INTEGER(short, short, M, whole) __H_INTEGER(unsigned short, ushort, M, whole) \
  __H_INTEGER(int, int, M, whole) __H_INTEGER(unsigned, uint, M, whole) \
  __H_INTEGER(long long, ll, M, whole) __H_INTEGER(unsigned long long, ull, M, whole)
__H_MODE(rn, rintf) __H_MODE(rz, truncf) __H_MODE(ru, ceilf) __H_MODE(rd, floorf)
#undef __H_INTEGER
#undef __H_MODE
__H_BOTH signed char __H_NAME(__, 2char_rz)(__H h) { return __anychip::__saturate<signed char>(__H_WIDEN(h)); }
__H_BOTH unsigned char __H_NAME(__, 2uchar_rz)(__H h) {
  return __anychip::__saturate<unsigned char>(__H_WIDEN(h));
}

__H_BOTH short __H_NAME(__, _as_short)(__H h) { return (short)h.__x; }
__H_BOTH unsigned short __H_NAME(__, _as_ushort)(__H h) { return h.__x; }
__H_BOTH __H __H_NAME(__short_as_, )(short bits) { return __H_RAW{(unsigned short)bits}; }
__H_BOTH __H __H_NAME(__ushort_as_, )(unsigned short bits) { return __H_RAW{bits}; }

__H_BOTH __H2 __H_NAME(make_, 2)(__H low, __H high) { return {low, high}; }
__H_BOTH __H2 __H_NAME(__halves2, 2)(__H low, __H high) { return {low, high}; }
__H_BOTH __H2 __H_NAME(__floats2, 2_rn)(float low, float high) { return {__H_NARROW(low), __H_NARROW(high)}; }
__H_BOTH __H2 __H_NAME(__float2, 2_rn)(float x) { return {__H_NARROW(x), __H_NARROW(x)}; }
__H_BOTH __H2 __H_NAME(__float22, 2_rn)(float2 v) { return {__H_NARROW(v.x), __H_NARROW(v.y)}; }
__H_BOTH float2 __H_NAME(__, 22float2)(__H2 v) { return make_float2(__H_WIDEN(v.x), __H_WIDEN(v.y)); }
__H_BOTH float __low2float(__H2 v) { return __H_WIDEN(v.x); }
__H_BOTH float __high2float(__H2 v) { return __H_WIDEN(v.y); }
__H_BOTH __H __H_NAME(__low2, )(__H2 v) { return v.x; }
__H_BOTH __H __H_NAME(__high2, )(__H2 v) { return v.y; }
__H_BOTH __H2 __H_NAME(__low2, 2)(__H2 v) { return {v.x, v.x}; }
__H_BOTH __H2 __H_NAME(__high2, 2)(__H2 v) { return {v.y, v.y}; }
__H_BOTH __H2 __H_NAME(__lows2, 2)(__H2 a, __H2 b) { return {a.x, b.x}; }
__H_BOTH __H2 __H_NAME(__highs2, 2)(__H2 a, __H2 b) { return {a.y, b.y}; }
__H_BOTH __H2 __lowhigh2highlow(__H2 v) { return {v.y, v.x}; }
