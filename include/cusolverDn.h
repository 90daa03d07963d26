/* cuSOLVER's dense routines. */
#pragma once
#include <stdio.h>

#include "cublas_v2.h"

#define CUSOLVER_VER_MAJOR 11
#define CUSOLVER_VER_MINOR 6
#define CUSOLVER_VER_PATCH 0
#define CUSOLVER_VERSION 11600
#define CUSOLVERAPI

ANYCHIP_BEGIN_C
#include "anychip/generated/cusolver.h"
ANYCHIP_END_C

typedef cusolverSyevjInfo_t syevjInfo_t;
typedef cusolverGesvdjInfo_t gesvdjInfo_t;
typedef int cusolver_int_t;
