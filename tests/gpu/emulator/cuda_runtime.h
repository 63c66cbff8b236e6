// The few calls of the CUDA runtime that our launchers make, carried out on the CPU.
//
// A block is three real threads and a barrier, so a missing __syncthreads() is a real race. New
// memory is filled with NaN, and a copy must go between host and device the way that it says.
#pragma once

#include <cuda_runtime_api.h>  // the real types and declarations
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <map>
#include <thread>
#include <utility>
#include <vector>

#undef __shared__
#define __shared__ static  // one block runs at a time

inline thread_local dim3 threadIdx, blockIdx;
inline dim3 blockDim, gridDim;

namespace emulator {

inline pthread_barrier_t barrier;
inline std::map<const void*, size_t> allocations;

template <class... Args, size_t... kIndex>
void call(void (*kernel)(Args...), void** arguments, std::index_sequence<kIndex...>) {
  kernel(*static_cast<Args*>(arguments[kIndex])...);
}

}  // namespace emulator

inline void __syncthreads() { pthread_barrier_wait(&emulator::barrier); }
inline int atomicAdd(int* sum, int x) { return __atomic_fetch_add(sum, x, __ATOMIC_RELAXED); }

inline unsigned long long atomicMax(unsigned long long* largest, unsigned long long x) {
  unsigned long long old = __atomic_load_n(largest, __ATOMIC_RELAXED);
  while (old < x && !__sync_bool_compare_and_swap(largest, old, x)) old = *largest;
  return old;
}

inline cudaError_t cudaGetLastError() { return cudaSuccess; }
inline cudaError_t cudaDeviceSynchronize() { return cudaSuccess; }
inline const char* cudaGetErrorString(cudaError_t) { return "invalid argument"; }

inline cudaError_t cudaMalloc(void** memory, size_t bytes) {
  *memory = memset(malloc(bytes), 0xff, bytes);
  emulator::allocations[*memory] = bytes;
  return cudaSuccess;
}

inline cudaError_t cudaFree(void* memory) {
  emulator::allocations.erase(memory);
  free(memory);
  return cudaSuccess;
}

inline cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
  const auto found = emulator::allocations.find(kind == cudaMemcpyHostToDevice ? to : from);
  if (found == emulator::allocations.end() || found->second < bytes) return cudaErrorInvalidValue;
  memcpy(to, from, bytes);
  return cudaSuccess;
}

template <class... Args>
cudaError_t cudaLaunchKernel(void (*kernel)(Args...), dim3 grid, dim3 block, void** arguments,
                             size_t, std::nullptr_t) {
  if (grid.x == 0 || block.x == 0 || block.x > 1024) return cudaErrorInvalidValue;
  gridDim = grid;
  blockDim = 3;
  pthread_barrier_init(&emulator::barrier, nullptr, blockDim.x);
  std::vector<std::thread> threads;
  for (unsigned thread = 0; thread < blockDim.x; ++thread) {
    threads.emplace_back([=] {
      threadIdx = thread;
      for (blockIdx = 0; blockIdx.x < gridDim.x; ++blockIdx.x) {
        emulator::call(kernel, arguments, std::index_sequence_for<Args...>());
      }
    });
  }
  for (auto& thread : threads) thread.join();
  pthread_barrier_destroy(&emulator::barrier);
  return cudaSuccess;
}
