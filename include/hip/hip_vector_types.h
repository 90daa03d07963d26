/* The vector types, with HIP's element-wise operators. */
#pragma once
#include "../vector_functions.h"

#ifdef __cplusplus
#include <type_traits>

namespace __anychip {
template <class __V> struct __vector {};
template <class __T, int __n> struct __vector_of {};
#define __ANYCHIP_VECTOR_TRAITS_N(V, T, n) \
  template <> struct __vector<V> { typedef V type; typedef T element; enum { size = n }; }; \
  template <> struct __vector_of<T, n> { typedef V type; };
#define __ANYCHIP_VECTOR_TRAITS(V, T) \
  __ANYCHIP_VECTOR_TRAITS_N(V##1, T, 1) __ANYCHIP_VECTOR_TRAITS_N(V##2, T, 2) \
  __ANYCHIP_VECTOR_TRAITS_N(V##3, T, 3) __ANYCHIP_VECTOR_TRAITS_N(V##4, T, 4)
__ANYCHIP_VECTOR_FAMILIES(__ANYCHIP_VECTOR_TRAITS)

template <class __V> using __element = typename __vector<__V>::element;
template <class __V, class __R = __V> using __if_vector = typename std::enable_if<__vector<__V>::size != 0, __R>::type;

template <class __V> __ANYCHIP_BOTH __element<__V>& __at(__V& v, int i) { return (&v.x)[i]; }
template <class __V> __ANYCHIP_BOTH __V __splat(__element<__V> value) {
  __V v;
  for (int i = 0; i < __vector<__V>::size; i++) __at(v, i) = value;
  return v;
}
}  // namespace __anychip

template <class __T, int __n> using HIP_vector_type = typename __anychip::__vector_of<__T, __n>::type;

#define __ANYCHIP_VECTOR_OPERATOR(op) \
  template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V> operator op(__V a, __V b) { \
    for (int i = 0; i < __anychip::__vector<__V>::size; i++) __anychip::__at(a, i) op##= __anychip::__at(b, i); \
    return a; \
  } \
  template <class __V> __ANYCHIP_BOTH __V operator op(__V a, __anychip::__element<__V> b) { \
    return ::operator op<__V>(a, __anychip::__splat<__V>(b)); \
  } \
  template <class __V> __ANYCHIP_BOTH __V operator op(__anychip::__element<__V> a, __V b) { \
    return ::operator op<__V>(__anychip::__splat<__V>(a), b); \
  } \
  template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V>& operator op##=(__V& a, __V b) { \
    return a = ::operator op<__V>(a, b); \
  } \
  template <class __V> __ANYCHIP_BOTH __V& operator op##=(__V& a, __anychip::__element<__V> b) { \
    return a = ::operator op<__V>(a, __anychip::__splat<__V>(b)); \
  }
__ANYCHIP_VECTOR_OPERATOR(+) __ANYCHIP_VECTOR_OPERATOR(-) __ANYCHIP_VECTOR_OPERATOR(*) __ANYCHIP_VECTOR_OPERATOR(/)
__ANYCHIP_VECTOR_OPERATOR(%) __ANYCHIP_VECTOR_OPERATOR(&) __ANYCHIP_VECTOR_OPERATOR(|) __ANYCHIP_VECTOR_OPERATOR(^)
__ANYCHIP_VECTOR_OPERATOR(<<) __ANYCHIP_VECTOR_OPERATOR(>>)

template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V> operator-(__V a) { return a * -1; }
template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V> operator~(__V a) { return a ^ -1; }
template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V>& operator++(__V& a) { return a += 1; }
template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V>& operator--(__V& a) { return a -= 1; }
template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V> operator++(__V& a, int) { __V v = a; return ++a, v; }
template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V> operator--(__V& a, int) { __V v = a; return --a, v; }
template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V, bool> operator==(__V a, __V b) {
  bool equal = true;
  for (int i = 0; i < __anychip::__vector<__V>::size; i++) equal &= __anychip::__at(a, i) == __anychip::__at(b, i);
  return equal;
}
template <class __V> __ANYCHIP_BOTH __anychip::__if_vector<__V, bool> operator!=(__V a, __V b) { return !(a == b); }
#endif
