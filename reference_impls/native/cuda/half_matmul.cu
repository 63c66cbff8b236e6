// One warp for each tile of the result. A card before Ampere, and the emulator, take plain code.
#ifdef __CUDACC__
#include <cuda_bf16.h>
#include <mma.h>
#endif

#include "../half_matmul.h"
#include "launch.cuh"

namespace opgate {

constexpr int kWarp = 32;

template <class T>
__global__ void tile_kernel(const T* a, const T* b, float* out, int64_t columns, int64_t length) {
  const int64_t tiles = columns / kTile;
  const int64_t row = blockIdx.x / tiles * kTile, column = blockIdx.x % tiles * kTile;
  a += row * length;
  b += column * length;
  out += row * columns + column;
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  namespace wmma = nvcuda::wmma;
  using Half = std::conditional_t<std::is_same_v<T, Float16>, __half, __nv_bfloat16>;
  wmma::fragment<wmma::matrix_a, kTile, kTile, kTile, Half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, kTile, kTile, kTile, Half, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, kTile, kTile, kTile, float> sum;
  wmma::fill_fragment(sum, 0.0f);
  for (int64_t k = 0; k < length; k += kTile) {
    wmma::load_matrix_sync(left, reinterpret_cast<const Half*>(a + k), unsigned(length));
    wmma::load_matrix_sync(right, reinterpret_cast<const Half*>(b + k), unsigned(length));
    wmma::mma_sync(sum, left, right, sum);
  }
  wmma::store_matrix_sync(out, sum, unsigned(columns), wmma::mem_row_major);
#else
  for (int i = threadIdx.x; i < kTile * kTile; i += blockDim.x) {
    const int down = i / kTile, across = i % kTile;
    out[down * columns + across] = half_dot(a + down * length, b + across * length, length);
  }
#endif
}

template <class T>
void half_matmul(const T* host_a, const T* host_b, float* host_out, int64_t rows, int64_t columns,
                 int64_t length) {
  const In<T> a(host_a, rows * length), b(host_b, columns * length);
  const Out<float> out(host_out, rows * columns);
  run_kernel<const T*, const T*, float*, int64_t, int64_t>(
      tile_kernel<T>, rows / kTile * (columns / kTile), kWarp, a.data(), b.data(), out.data(),
      columns, length);
  out.finish();
}

}  // namespace opgate

OPGATE_EXPORT(matmul_float16, opgate::half_matmul<opgate::Float16>)
OPGATE_EXPORT(matmul_bfloat16, opgate::half_matmul<opgate::BFloat16>)
