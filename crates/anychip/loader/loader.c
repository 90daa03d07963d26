// Opens the runtime for the stubs that programs link. A linker script cannot give a program a run path, so this
// carries the toolkit's place itself.
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

struct Slot {
  void* function;
  const char* name;
};

// Overwritten with the runtime's path when the toolkit is unpacked.
static volatile char path[4096] = "<the path of libanychip.so>";

static void* open_runtime(void) {
  static void* opened;
  void* runtime = __atomic_load_n(&opened, __ATOMIC_ACQUIRE);
  // The search comes first, so that LD_LIBRARY_PATH can name another toolkit and a process holds only one.
  if (!runtime) runtime = dlopen("libanychip.so", RTLD_NOW);
  if (!runtime) runtime = dlopen((const char*)path, RTLD_NOW);
  __atomic_store_n(&opened, runtime, __ATOMIC_RELEASE);
  return runtime;
}

__attribute__((visibility("hidden"))) void* __anychip_fill_slot(struct Slot* slot) {
  void* runtime = open_runtime();
  void* function = runtime ? dlsym(runtime, slot->name) : NULL;
  if (!function) {
    fprintf(stderr, "anychip: %s\n  help: install anychip, and put its lib64 on LD_LIBRARY_PATH\n", dlerror());
    _exit(127);
  }
  __atomic_store_n(&slot->function, function, __ATOMIC_RELEASE);
  return function;
}
