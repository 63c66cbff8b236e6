// A row belongs to one block, whose threads stride along it and reduce through shared memory.
#include "../rows.h"
#include "launch.cuh"

namespace opgate {

template <class A>
struct OneBlock {
  using One = Places<A, 1>;
  Block block;
  double* shared;  // a slot for each thread

  // An exponential costs a GPU less than a trip to memory.
  static constexpr bool kHasScratch = false;
  HOSTDEVICE A* scratch(int64_t) const { return nullptr; }

  template <class F>
  HOSTDEVICE void for_each(int64_t n, F f) const {
    for (int64_t i = block.thread; i < n; i += block.threads) f(One{i});
  }

  template <class F>
  HOSTDEVICE A sum(int64_t n, F f) const {
    return fold(n, 0.0, f, [](double a, double b) { return a + b; });
  }

  template <class F>
  HOSTDEVICE A max(int64_t n, F f) const {
    return fold(n, -INFINITY, f, [](double a, double b) { return b > a ? b : a; });
  }

  template <class F>
  HOSTDEVICE void once(F f) const {
    block.wait();
    if (block.thread == 0) f();
  }

  // A tree that halves the slots in use, for any number of threads.
  template <class F, class Join>
  HOSTDEVICE A fold(int64_t n, double own, F f, Join join) const {
    for (int64_t i = block.thread; i < n; i += block.threads) own = join(own, f(One{i}));
    shared[block.thread] = own;
    block.wait();
    for (int used = block.threads; used > 1;) {
      const int kept = (used + 1) / 2, partner = block.thread + kept;
      if (partner < used) shared[block.thread] = join(shared[block.thread], shared[partner]);
      used = kept;
      block.wait();
    }
    const double result = shared[0];
    block.wait();  // or the next reduction would overwrite it before all have read it
    return A(result);
  }
};

template <class A, class F>
__global__ void each_task_kernel(F f, int64_t tasks) {
  __shared__ double slots[kBlockThreads];
  const OneBlock<A> team{Block{int(threadIdx.x), int(blockDim.x)}, slots};
  for (int64_t task = blockIdx.x; task < tasks; task += gridDim.x) f(team, task);
}

template <class A, class F>
void for_each_task(int64_t tasks, int64_t, F f) {
  const int64_t blocks = std::min<int64_t>(tasks, 1 << 16);
  run_kernel<F, int64_t>(each_task_kernel<A, F>, blocks, kBlockThreads, f, tasks);
}

}  // namespace opgate

#include "../row_launchers.h"
