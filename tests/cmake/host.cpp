#include "api.h"

int main() {
  int device = -1;
  printf("%d", twice(21));
  return API(GetDevice)(&device) || device;
}
