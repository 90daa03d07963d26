// Undoes enter.h.
#undef __ANYCHIP_UPSTREAM

#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDACC_RTC__")
