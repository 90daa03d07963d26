// Batches of complex transforms in floats: through cuFFT, or from RustFFT.
#ifdef __CUDACC__
#include <cufft.h>

Step transform(int n, int batch, float* in, float* out) {
  cufftHandle plan;
  if (cufftPlan1d(&plan, n, CUFFT_C2C, batch)) fail("cuFFT", "there is no plan");
  return [=] { cufftExecC2C(plan, (cufftComplex*)in, (cufftComplex*)out, CUFFT_FORWARD); };
}
#else
extern "C" void* rustfft_plan(size_t length);
extern "C" void rustfft_run(void* plan, const float* in, float* out, size_t count);

Step transform(int n, int batch, float* in, float* out) {
  vector<void*> plans(omp_get_num_procs());
  for (void*& plan : plans) plan = rustfft_plan(n);
  return [=] {
    int parts = std::min(batch, device::threads());
    if (parts == 1) return rustfft_run(plans[0], in, out, size_t(n) * batch);
#pragma omp parallel for
    for (int part = 0; part < parts; part++) {
      size_t start = batch * part / parts * size_t(n), end = batch * (part + 1) / parts * size_t(n);
      rustfft_run(plans[part], in + 2 * start, out + 2 * start, end - start);
    }
  };
}
#endif

void fourier(int n, int batch) {
  auto values = random_values<float>(2 * n * batch, -1, 1);
  Buffer<float> in(values), out(values.size());
  measure(transform(n, batch, in, out));
  auto got = out.read();
  for (int sample = 0; sample < 8; sample++) {
    size_t first = random_bits() % batch * n, frequency = random_bits() % n;
    double real = 0;
    for (size_t i = 0; i < size_t(n); i++) {
      double angle = 2 * M_PI * (i * frequency % n) / n;
      real += values[2 * (first + i)] * std::cos(angle) + values[2 * (first + i) + 1] * std::sin(angle);
    }
    expect(got[2 * (first + frequency)], real, 2e-3);
  }
}

WORKLOAD(fft_1024) { fourier(1024, 1); }
WORKLOAD(fft_4096) { fourier(4096, 1); }
WORKLOAD(fft_1000_by_2000) { fourier(1000, 2000); }
WORKLOAD(fft_million) { fourier(1 << 20, 1); }
