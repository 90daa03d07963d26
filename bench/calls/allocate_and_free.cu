// Allocates 4 KiB, 4 MiB and 64 MiB, and frees each.
#if WITH_HOST
WORKLOAD(allocate_and_free) {
  measure([] {
    for (size_t bytes : {4 << 10, 4 << 20, 64 << 20}) device::release(device::allocate(bytes));
  });
}
#endif
