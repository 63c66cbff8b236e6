#include "../half_matmul.h"
#include "launch.h"

namespace opgate {

template <class T>
void half_matmul(const T* a, const T* b, float* out, int64_t rows, int64_t columns,
                 int64_t length) {
  for_each_index(rows * columns, [&](int64_t i) {
    out[i] = half_dot(a + i / columns * length, b + i % columns * length, length);
  });
}

}  // namespace opgate

OPGATE_EXPORT(matmul_float16, opgate::half_matmul<opgate::Float16>)
OPGATE_EXPORT(matmul_bfloat16, opgate::half_matmul<opgate::BFloat16>)
