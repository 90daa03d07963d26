// NVML describes the same devices as the runtime, and NVTX calls are accepted.
// flags: -lnvidia-ml -lnvToolsExt
#include <nvToolsExt.h>
#include <nvml.h>
#include <nvtx3/nvToolsExtCuda.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include "../check.h"

__global__ void nothing() {}

int main() {
  EXPECT(nvtxRangePush("describe") < 0);
  nvtxNameCudaStreamA(0, "default");
  cudaDeviceProp properties;
  char bus[32], name[256];
  nvmlDevice_t device, first;
  unsigned megahertz;
  CK(cudaGetDeviceProperties(&properties, 0));
  CK(cudaDeviceGetPCIBusId(bus, sizeof bus, 0));
  CK(nvmlInit());
  CK(nvmlDeviceGetHandleByPciBusId(bus, &device));
  CK(nvmlDeviceGetHandleByIndex(0, &first));
  nvmlBrandType_t brand = NVML_BRAND_TITAN;
  CK(nvmlDeviceGetBrand(device, &brand));
  EXPECT_EQ(brand, NVML_BRAND_UNKNOWN);
  CK(nvmlDeviceGetName(device, name, sizeof name));
  CK(nvmlDeviceGetClockInfo(device, NVML_CLOCK_SM, &megahertz));
  EXPECT(device == first && !strcmp(name, properties.name) && megahertz == properties.clockRate / 1000);
  EXPECT_EQ(nvmlDeviceGetName(device, name, 1), NVML_ERROR_INSUFFICIENT_SIZE);
  EXPECT_EQ(nvmlDeviceGetHandleByIndex(99, &device), NVML_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(nvmlDeviceGetHandleByPciBusId("ffff:ff:1f.0", &device), NVML_ERROR_NOT_FOUND);
  CK(nvmlShutdown());
  nothing<<<1, 1>>>();
  SYNC();
  nvtxRangePop();
  return done();
}
