// Timing by the host's clock, from the first launch until the device has finished.
#pragma once

using Step = std::function<void()>;
static double measured_seconds;

inline double now() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

// The median of at least `repeats` runs, which go on for at least `seconds`.
inline double median_time(const Step& reset, const Step& run, size_t repeats, double seconds) {
  vector<double> times;
  for (double end = now() + seconds; times.size() < repeats || now() < end;) {
    reset();
    device::wait();
    double start = now();
    run();
    device::wait();
    times.push_back(now() - start);
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

// Times `run` in the device's fastest variant. `reset` restores what it changes, and is not timed.
inline void measure(const Step& reset, const Step& run) {
  vector<double> trials;
  for (device::variant = 0; device::variant < device::variants; device::variant++) {
    median_time(reset, run, 1, 0);  // Compiles the kernels.
    trials.push_back(median_time(reset, run, 2, 0.2 / device::variants));
  }
  device::variant = std::min_element(trials.begin(), trials.end()) - trials.begin();
  spoil_outputs();
  measured_seconds = median_time(reset, run, 5, 0.3);
}

inline void measure(const Step& run) {
  measure([] {}, run);
}
