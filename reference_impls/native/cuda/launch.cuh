// Device memory, and two ways to start a kernel. Every CUDA error becomes an exception.
#pragma once

#include <cuda_runtime.h>
#include <stdint.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "../export.h"
#include "../hostdevice.h"

namespace opgate {

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // or Thrust would report this error again, in a later call
  throw std::runtime_error(cudaGetErrorString(status));
}

template <class T>
class DeviceArray {
 public:
  // Uninitialized memory. The data of an empty array is null.
  explicit DeviceArray(int64_t count) : bytes_(count * sizeof(T)) {
    void* memory = nullptr;
    if (bytes_ > 0) check(cudaMalloc(&memory, bytes_));
    memory_.reset(memory);
  }

  // A copy of a host array; empty if that is null.
  DeviceArray(const T* host, int64_t count) : DeviceArray(host ? count : 0) {
    if (bytes_ > 0) check(cudaMemcpy(data(), host, bytes_, cudaMemcpyHostToDevice));
  }

  T* data() const { return static_cast<T*>(memory_.get()); }
  void copy_to(T* host) const { check(cudaMemcpy(host, data(), bytes_, cudaMemcpyDeviceToHost)); }

 private:
  struct Free {
    void operator()(void* memory) const { cudaFree(memory); }
  };
  size_t bytes_;
  std::unique_ptr<void, Free> memory_;
};

// For launchers that serve both devices.
template <class T>
using In = DeviceArray<T>;

// It starts as a copy, since some results are added to.
template <class T>
struct Out : DeviceArray<T> {
  T* host;
  Out(T* host, int64_t count) : DeviceArray<T>(host, count), host(host) {}
  void finish() const {
    if (this->data()) this->copy_to(host);
  }
};

// One thread's view of its block: a Team, as matrix.h describes it.
struct Block {
  int thread, threads;

  HOSTDEVICE void wait() const {
#if defined(__CUDA_ARCH__) || !defined(__CUDACC__)  // that is, except in nvcc's pass for the host
    __syncthreads();
#endif
  }

  template <class F>
  HOSTDEVICE void for_each(int rows, int columns, F f) const {
    for (int i = thread; i < rows * columns; i += threads) f(i / columns, i % columns);
    wait();
  }
};

template <class F>
__global__ void each_index_kernel(F f, int64_t count) {
  const int64_t stride = int64_t(gridDim.x) * blockDim.x;
  for (int64_t i = int64_t(blockIdx.x) * blockDim.x + threadIdx.x; i < count; i += stride) f(i);
}

template <class F>
__global__ void each_block_kernel(F f) {
  f(Block{int(threadIdx.x), int(blockDim.x)}, int64_t(blockIdx.x));
}

// So few that a block fits whatever number of registers its threads use.
constexpr int kBlockThreads = 128;

// The function form of kernel<<<blocks, threads>>>(arguments...), and a wait for the result.
template <class... Args>
void run_kernel(void (*kernel)(Args...), int64_t blocks, int threads, Args... arguments) {
  void* addresses[] = {&arguments...};
  check(cudaLaunchKernel(kernel, dim3(unsigned(blocks)), dim3(threads), addresses, 0, nullptr));
  check(cudaDeviceSynchronize());
}

// Calls f(i) for each i below count, which must be positive.
template <class F>
void for_each_index(int64_t count, F f) {
  const int64_t blocks = std::min<int64_t>((count + kBlockThreads - 1) / kBlockThreads, 1 << 16);
  run_kernel<F, int64_t>(each_index_kernel<F>, blocks, kBlockThreads, f, count);
}

// Calls f(team, block) in every thread of every block.
template <class F>
void for_each_block(int64_t blocks, int threads, F f) {
  run_kernel<F>(each_block_kernel<F>, blocks, threads, f);
}

}  // namespace opgate
