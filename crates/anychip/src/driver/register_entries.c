// Registers the kernels and variables of a source that has target regions, or launches kernels from the device. For
// these, clang only lists them in a section and leaves the rest to a vendor's linker.
#include <stddef.h>
#include <stdint.h>

struct entry {
  uint64_t reserved;
  uint16_t version, kind;
  uint32_t flags;
  void* address;
  const char* name;
  uint64_t size, data;
  void* other;
};

extern __attribute__((weak, visibility("hidden"))) struct entry FIRST_ENTRY[], END_OF_ENTRIES[];

__attribute__((section(".nv_fatbin"), aligned(8))) static const unsigned char image[] = {
#embed "image"
};
static const struct {
  uint32_t magic, version;
  const void* image;
} wrapper = {0x466243b1, 1, image};
static void* module;

void* __cudaRegisterFatBinary(const void*);
int __cudaRegisterFunction(void*, void*, const char*);
void __cudaRegisterVar(void*, void*, const char*);
void __cudaRegisterFatBinaryEnd(void*);
void __cudaUnregisterFatBinary(void*);
void __tgt_register_entries(struct entry*, struct entry*, void*);
void __tgt_unregister_entries(struct entry*, struct entry*, void*);

__attribute__((constructor(101))) static void start(void) {
  module = __cudaRegisterFatBinary(&wrapper);
  for (struct entry* entry = FIRST_ENTRY; entry != END_OF_ENTRIES; entry++) {
    if (entry->size)
      __cudaRegisterVar(module, entry->address, entry->name);
    else if (entry->address)
      __cudaRegisterFunction(module, entry->address, entry->name);
  }
#ifdef OPENMP
  // Where the device's variables have constructors, OPENMP is the name of the region that calls them.
#if CONSTRUCTS
  __cudaRegisterFunction(module, &module, OPENMP);
#endif
  __tgt_register_entries(FIRST_ENTRY, END_OF_ENTRIES, CONSTRUCTS ? &module : NULL);
#endif
  __cudaRegisterFatBinaryEnd(module);
}

__attribute__((destructor(101))) static void end(void) {
#ifdef OPENMP
  __tgt_unregister_entries(FIRST_ENTRY, END_OF_ENTRIES, CONSTRUCTS ? &module : NULL);
#endif
  __cudaUnregisterFatBinary(module);
}
