// Device memory, and seeded data to fill it with.
#pragma once

struct Allocation {
  device::Memory memory;
  size_t bytes;
};
static vector<Allocation> outputs;

// Overwrites every output, so that a check cannot pass on what an earlier run left.
inline void spoil_outputs() {
  for (const Allocation& output : outputs) device::fill(output.memory, 0xff, output.bytes);
}

template <class T>
class Buffer {
 public:
  // An output, which each run must write anew.
  explicit Buffer(size_t count) : memory(device::allocate(count * sizeof(T))), count(count) {
    outputs.push_back({memory, count * sizeof(T)});
  }
  explicit Buffer(const vector<T>& values) : memory(device::allocate(values.size() * sizeof(T))), count(values.size()) {
    write(values);
  }
  Buffer(const Buffer&) = delete;
  ~Buffer() {
    auto mine = [&](const Allocation& output) { return output.memory == memory; };
    outputs.erase(std::remove_if(outputs.begin(), outputs.end(), mine), outputs.end());
    device::release(memory);
  }

  void write(const vector<T>& values) { device::write(memory, values.data(), count * sizeof(T)); }
  void clear() { device::fill(memory, 0, count * sizeof(T)); }
  vector<T> read() const {
    vector<T> values(count);
    device::read(values.data(), memory, count * sizeof(T));
    return values;
  }
  operator T*() const { return static_cast<T*>(memory); }

  const device::Memory memory;

 private:
  const size_t count;
};

static unsigned long long seed = 1;

inline unsigned random_bits() {
  seed = seed * 6364136223846793005ull + 1442695040888963407ull;
  return seed >> 32;
}

// Values spread evenly from `low` up to `high`.
template <class T>
vector<T> random_values(size_t count, double low, double high) {
  vector<T> values(count);
  for (T& value : values) value = T(low + (high - low) * random_bits() / 4294967296.0);
  return values;
}
