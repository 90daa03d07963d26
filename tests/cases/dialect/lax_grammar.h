#pragma once

template <class T> struct Scale {
  template <int N> static __device__ T by(T x) { return N * x; }
  template <int N> __device__ T plus(T x) const { return N + x; }
  template <int N> __device__ T times(T x) const { return N * x; }
};

#define ONE(scale) (scale)->times<1>(1)
template <class T, int N> __device__ T mapped(T x) {
  Scale<T> scale;
  x = Scale<T>::by<N>(
      x);
  return scale.plus<N>(x) + ONE(&scale);
}

__global__ void fill(int* out);
inline void launch(int* out) { fill<<<{3, 1}, {8, 5}>>>(out); }
