#pragma once
#include <cstdlib>
#define KNOB(n, v)                                                                  \
    ([] {                                                                           \
        static const double k = std::getenv(#n) ? std::atof(std::getenv(#n)) : (v); \
        return k;                                                                   \
    }())
