#include "solve/kernels/line.h"

const Kernels KERNEL(kernels) = {KERNEL(take),   KERNEL(place),  KERNEL(seed),
                                 KERNEL(spread), KERNEL(settle), KERNEL(count)};
