// Loads and stores with cache hints, and address spaces.
#pragma once

namespace __anychip {
template <class __T> struct __exactly { typedef __T type; };
template <int __bytes> struct __word { typedef uint64_t type; };
template <> struct __word<4> { typedef uint32_t type; };
template <> struct __word<2> { typedef uint16_t type; };
template <> struct __word<1> { typedef uint8_t type; };
}  // namespace __anychip

// A hint changes no result, so these are ordinary accesses.
#define __ANYCHIP_LOAD(name) \
  template <class __T> __ANYCHIP_DEVICE __T name(const __T* address) { return *address; }
#define __ANYCHIP_STORE(name) \
  template <class __T> __ANYCHIP_DEVICE void name(__T* address, typename __anychip::__exactly<__T>::type value) { \
    *address = value; \
  }
__ANYCHIP_LOAD(__ldg) __ANYCHIP_LOAD(__ldca) __ANYCHIP_LOAD(__ldcg) __ANYCHIP_LOAD(__ldcs) __ANYCHIP_LOAD(__ldlu)
__ANYCHIP_STORE(__stwb) __ANYCHIP_STORE(__stcg) __ANYCHIP_STORE(__stcs) __ANYCHIP_STORE(__stwt)

// This one must fetch again each time.
template <class __T> __ANYCHIP_DEVICE __T __ldcv(const __T* address) {
  typedef typename __anychip::__word<alignof(__T)>::type __attribute__((may_alias)) __Word;
  __Word words[sizeof(__T) / sizeof(__Word)];
#pragma unroll
  for (size_t i = 0; i < sizeof(__T) / sizeof(__Word); i++) words[i] = ((const volatile __Word*)address)[i];
  return __builtin_bit_cast(__T, words);
}

#define __ANYCHIP_ADDRESS_SPACE(Name, name, builtin, number) \
  __ANYCHIP_DEVICE unsigned __is##Name(const void* p) { return __nvvm_isspacep_##builtin(p); } \
  __ANYCHIP_DEVICE size_t __cvta_generic_to_##name(const void* p) { \
    return (size_t)(const __attribute__((address_space(number))) void*)p; \
  } \
  __ANYCHIP_DEVICE void* __cvta_##name##_to_generic(size_t offset) { \
    return (void*)(__attribute__((address_space(number))) void*)offset; \
  }
__ANYCHIP_ADDRESS_SPACE(Global, global, global, 1)
__ANYCHIP_ADDRESS_SPACE(Shared, shared, shared, 3)
__ANYCHIP_ADDRESS_SPACE(Constant, constant, const, 4)
__ANYCHIP_ADDRESS_SPACE(Local, local, local, 5)
