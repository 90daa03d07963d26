// The C and C++ libraries in target regions, which see the host's headers. CUDA's definitions serve.
#include "../base.h"

#define __device__
#define __ANYCHIP_DEVICE
#define __ANYCHIP_LIBRARY(name) __asm__("__anychip_" #name) __attribute__((const, nothrow))
#pragma clang diagnostic ignored "-Wunused-function"
#include "../../include/anychip/math.h"

extern "C" {
void* malloc(unsigned long);
void free(void*);
int vprintf(const char*, const void*);
[[noreturn]] void __assertfail(const char*, const char*, unsigned, const char*, unsigned long);

[[noreturn]] void __assert_fail(const char* test, const char* file, unsigned line, const char* function) {
  __assertfail(test, file, line, function, 1);
}
[[noreturn]] void abort() { __builtin_trap(); }
[[noreturn]] void exit(int) { __builtin_trap(); }
// A device's variables are not destroyed.
int __cxa_atexit(void*, void*, void*) { return 0; }

int puts(const char* text) { return vprintf("%s\n", &text); }
int putchar(int letter) { return vprintf("%c", &letter), letter; }

int memcmp(const unsigned char* left, const unsigned char* right, unsigned long bytes) {
  for (; bytes; bytes--, left++, right++)
    if (*left != *right) return *left - *right;
  return 0;
}
unsigned long strlen(const char* text) {
  unsigned long length = 0;
  while (text[length]) length++;
  return length;
}
int strcmp(const unsigned char* left, const unsigned char* right) {
  return memcmp(left, right, strlen((const char*)left) + 1);
}
}

void* operator new(unsigned long bytes) { return malloc(bytes); }
void* operator new[](unsigned long bytes) { return malloc(bytes); }
void operator delete(void* memory) noexcept { free(memory); }
void operator delete[](void* memory) noexcept { free(memory); }
void operator delete(void* memory, unsigned long) noexcept { free(memory); }
void operator delete[](void* memory, unsigned long) noexcept { free(memory); }
