// cuFFT against a direct DFT, for every type, rank and kind of layout, in and out of place. Also the ways of making a
// plan, streams, graphs and bad input.
// flags: -lcufft
// no device code
#include <cufftXt.h>

#include <array>
#include <complex>

#include "../check.h"

typedef std::complex<double> Z;
typedef std::array<int, 4> Axes;  // The batch, and three axes.

template <class F> void each(Axes counts, F visit) {
  for (int b = 0; b < counts[0]; b++)
    for (int i = 0; i < counts[1]; i++)
      for (int j = 0; j < counts[2]; j++)
        for (int k = 0; k < counts[3]; k++) visit(Axes{b, i, j, k});
}

int at(Axes index, Axes strides) {
  return index[0] * strides[0] + index[1] * strides[1] + index[2] * strides[2] + index[3] * strides[3];
}

Axes packed(Axes counts) { return {counts[1] * counts[2] * counts[3], counts[2] * counts[3], counts[3], 1}; }

vector<Z> dft(vector<Z> data, Axes counts, int sign) {
  Axes strides = packed(counts);
  for (int axis = 1; axis < 4; axis++) {
    int n = counts[axis];
    vector<Z> next(data.size()), roots(n);
    for (int j = 0; j < n; j++) roots[j] = std::polar(1.0, sign * 2 * M_PI * j / n);
    each(counts, [&](Axes index) {
      int own = at(index, strides), first = own - index[axis] * strides[axis];
      for (int j = 0; j < n; j++) next[own] += data[first + j * strides[axis]] * roots[j * index[axis] % n];
    });
    data = next;
  }
  return data;
}

enum Layout { BASIC, PADDED, STRIDED, INTERLEAVED };

struct Side {
  int sizes[3], stride, distance, width;
  Axes counts, strides;

  Side(Axes all, int width, bool is_halved, Layout layout, bool is_in_place, int extra) : width(width), counts(all) {
    if (is_halved) counts[3] = all[3] / 2 + 1;
    Axes room = counts;
    if (width == 1 && is_in_place) room[3] = all[3] / 2 * 2 + 2;
    if (layout == PADDED) room[2] += extra, room[3] += 2 * extra / width;
    stride = layout == STRIDED ? 1 + extra : layout == INTERLEAVED ? all[0] : 1;
    strides = packed(room);
    for (int& each : strides) each *= stride;
    distance = strides[0] = layout == INTERLEAVED ? 1 : strides[0];
    std::copy(&room[1], &room[1] + 3, sizes);
  }

  size_t floats() const { return width * (at({counts[0] - 1, counts[1] - 1, counts[2] - 1, counts[3] - 1}, strides) + 3); }
};

template <class T> void check(cufftType type, int rank, Axes counts, Layout layout, bool is_in_place) {
  bool from_real = type == CUFFT_R2C || type == CUFFT_D2Z, to_real = type == CUFFT_C2R || type == CUFFT_Z2D;
  if (is_in_place && layout > PADDED && (from_real || to_real)) return;
  int sign = to_real || (!from_real && rnd() % 2) ? CUFFT_INVERSE : CUFFT_FORWARD;
  Side in(counts, 2 - from_real, to_real, layout, is_in_place, 1), out(counts, 2 - to_real, from_real, layout, is_in_place, 2 - is_in_place);

  vector<Z> given(counts[0] * packed(counts)[0]);
  for (Z& value : given) value = {rndf(), from_real || to_real ? 0 : rndf()};
  if (to_real) given = dft(given, counts, CUFFT_FORWARD);
  vector<Z> result = dft(given, counts, sign);
  double largest = 0;
  for (Z value : result) largest = std::max(largest, abs(value));

  vector<T> input(std::max(in.floats(), out.floats()), 7), want(input.size(), 7);
  auto place = [&](vector<T>& to, const Side& side, const vector<Z>& from) {
    each(side.counts, [&](Axes index) {
      Z value = from[at(index, packed(counts))];
      for (int part = 0; part < side.width; part++) to[side.width * at(index, side.strides) + part] = part ? value.imag() : value.real();
    });
  };
  Buf<T> target(want);
  place(input, in, given);
  Buf<T> source(input);
  if (is_in_place) std::fill(want.begin(), want.end(), NAN);
  place(want, out, result);

  cufftHandle plan;
  auto embedding = [&](Side& side) { return layout == BASIC ? nullptr : side.sizes + 3 - rank; };
  CK(cufftPlanMany(&plan, rank, &counts[4 - rank], embedding(in), in.stride, in.distance, embedding(out), out.stride,
                   out.distance, type, counts[0]));
  CK(cufftXtExec(plan, source, is_in_place ? source : target, sign));
  char name[99];
  snprintf(name, sizeof name, "type %#x, %d of %dx%dx%d, layout %d, in place %d", type, counts[0], counts[1], counts[2],
           counts[3], layout, is_in_place);
  double tolerance = largest * (sizeof(T) == 4 ? 2e-6 : 1e-13);
  compare(name, (is_in_place ? source : target).get(), want, [=](T got, T want) { return std::isnan(want) || fabs(got - want) <= tolerance; });
  if (!is_in_place && !to_real) same("the input", source.get(), input);
  CK(cufftDestroy(plan));
}

// A plan made in steps, with the caller's work area, in a graph. The transform of a pulse is flat.
void steps_and_graphs() {
  long long n[] = {6, 20};
  size_t size, again;
  cufftHandle plan;
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CK(cufftEstimate2d(6, 20, CUFFT_C2C, &size));
  CK(cufftCreate(&plan));
  CK(cufftSetAutoAllocation(plan, 0));
  CK(cufftMakePlanMany64(plan, 2, n, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 1, &size));
  CK(cufftGetSize(plan, &again));
  EXPECT_EQ(size, again);
  Buf<char> area(size + 1);
  CK(cufftSetWorkArea(plan, area));
  CK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CK(cufftSetStream(plan, stream));
  auto pulse = gen<float>(240, [](int i) { return i == 0; });
  Buf<float> data(pulse);
  CK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CK(cufftExecC2C(plan, (cufftComplex*)data.p, (cufftComplex*)data.p, CUFFT_FORWARD));
  CK(cudaStreamEndCapture(stream, &graph));
  same("captured", data.get(), pulse);
  CK(cudaGraphInstantiate(&executable, graph, 0));
  CK(cudaGraphLaunch(executable, stream));
  approx("once", data.get(), gen<float>(240, [](int i) { return i % 2 == 0; }), 1e-5);
  CK(cudaGraphLaunch(executable, stream));
  approx("twice", data.get(), gen<float>(240, [](int i) { return i ? 0 : 120; }), 1e-4);
  CK(cufftDestroy(plan));
}

void bad_input() {
  cufftHandle plan;
  size_t size;
  int n[] = {4, 8, 2, 2};
  Buf<cufftComplex> data(64);
  EXPECT_EQ(cufftPlan1d(&plan, 0, CUFFT_C2C, 1), CUFFT_INVALID_SIZE);
  EXPECT_EQ(cufftPlan1d(&plan, 8, CUFFT_C2C, 0), CUFFT_INVALID_SIZE);
  EXPECT_EQ(cufftPlan1d(&plan, 8, (cufftType)1, 1), CUFFT_INVALID_TYPE);
  EXPECT_EQ(cufftPlanMany(&plan, 4, n, nullptr, 1, 0, nullptr, 1, 0, CUFFT_C2C, 1), CUFFT_INVALID_VALUE);
  EXPECT_EQ(cufftPlanMany(&plan, 2, n, nullptr, 1, 32, n, 1, 32, CUFFT_C2C, 1), CUFFT_INVALID_VALUE);
  EXPECT_EQ(cufftPlanMany(&plan, 2, n, n, 0, 32, n, 1, 32, CUFFT_C2C, 1), CUFFT_INVALID_VALUE);
  EXPECT_EQ(cufftEstimate1d(-3, CUFFT_Z2Z, 1, &size), CUFFT_INVALID_SIZE);
  CK(cufftCreate(&plan));
  EXPECT_EQ(cufftExecC2C(plan, data, data, CUFFT_FORWARD), CUFFT_INVALID_PLAN);
  CK(cufftMakePlan1d(plan, 8, CUFFT_C2C, 1, &size));
  EXPECT_EQ(cufftMakePlan1d(plan, 8, CUFFT_C2C, 1, &size), CUFFT_INVALID_PLAN);
  EXPECT_EQ(cufftExecC2C(plan, data, data, 0), CUFFT_INVALID_VALUE);
  CK(cufftDestroy(plan));
  EXPECT_EQ(cufftExecC2C(plan, data, data, CUFFT_FORWARD), CUFFT_INVALID_PLAN);
  EXPECT_EQ(cufftDestroy(plan), CUFFT_INVALID_PLAN);
}

int main() {
  const std::pair<int, Axes> shapes[] = {{1, {3, 1, 1, 1}},  {1, {37, 1, 1, 16}}, {1, {2, 1, 1, 101}}, {2, {2, 1, 9, 2}},
                                         {2, {1, 1, 5, 1}},  {2, {2, 1, 12, 35}}, {3, {2, 4, 1, 7}},   {3, {3, 10, 18, 36}}};
  for (auto [rank, counts] : shapes)
    for (Layout layout : {BASIC, PADDED, STRIDED, INTERLEAVED})
      for (bool is_in_place : {false, true}) {
        for (cufftType type : {CUFFT_C2C, CUFFT_R2C, CUFFT_C2R}) check<float>(type, rank, counts, layout, is_in_place);
        if (counts[0] == 2)
          for (cufftType type : {CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D}) check<double>(type, rank, counts, layout, is_in_place);
      }
  steps_and_graphs();
  bad_input();
  return done();
}
