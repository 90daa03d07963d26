#include <cstdlib>

#include "common.h"

// The argument is the number of samples for each function.
int main(int argc, char** argv) {
  int samples = argc > 1 ? atoi(argv[1]) : 100000;
  test_math(samples);
  test_exact(samples);
  return failures != 0;
}
