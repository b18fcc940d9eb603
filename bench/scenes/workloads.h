// workloads.hpp is shared with other engines' benchmarks and kept as it is, warnings and all.
#pragma once

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#include "workloads.hpp"
#pragma GCC diagnostic pop
