// A direct Fourier transform in double: a sine and a cosine for each term.
#if WITH_KERNELS
__global__ void fourier(int frequencies, int samples, GLOBAL const double* times, GLOBAL const double* values,
                        GLOBAL double* power) {
  Index f = GRID_X;
  if (f >= frequencies) return;
  double real = 0, imaginary = 0;
  for (int s = 0; s < samples; s++) {
    double phase = 0.01 * f * times[s];
    real += values[s] * cos(phase);
    imaginary += values[s] * sin(phase);
  }
  power[f] = real * real + imaginary * imaginary;
}
#endif

#if WITH_HOST
WORKLOAD(fourier) {
  int frequencies = sized(10000, 200000), samples = 500;
  auto times = random_values<double>(samples, 0, 1), values = random_values<double>(samples, -1, 1);
  Buffer<double> dtimes(times), dvalues(values), power(frequencies);
  measure([&] { LAUNCH(fourier, blocks(frequencies, 128), 128, frequencies, samples, dtimes, dvalues, power); });
  expect_some(power, [&](int f) {
    double real = 0, imaginary = 0;
    for (int s = 0; s < samples; s++) {
      real += values[s] * std::cos(0.01 * f * times[s]);
      imaginary += values[s] * std::sin(0.01 * f * times[s]);
    }
    return real * real + imaginary * imaginary;
  }, 1e-9);
}
#endif
