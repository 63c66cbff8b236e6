// The product of half-precision matrices in float32, as plain code. Both have their lines along
// the sum, and every length is a multiple of kTile.
#pragma once

#include "elements.h"

namespace opgate {

constexpr int kTile = 16;

template <class T>
HOSTDEVICE inline float half_dot(const T* a, const T* b, int64_t length) {
  float sum = 0;
  for (int64_t k = 0; k < length; ++k) sum += Places<float, 1>{k}(a) * Places<float, 1>{k}(b);
  return sum;
}

}  // namespace opgate
