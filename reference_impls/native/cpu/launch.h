// Sharing a loop among CPU threads.
#pragma once

#include <stdint.h>
#include <stdlib.h>
#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <atomic>
#include <functional>
#include <vector>

#include "../export.h"
#include "helpers.h"

namespace opgate {

inline int64_t thread_limit() {
  const char* setting = getenv("OMP_NUM_THREADS");
  if (setting && atoi(setting) > 0) return atoi(setting);
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1u, std::thread::hardware_concurrency());
}

// Calls body(begin, end) on pieces of [0, count). `grain` items should be worth waking a thread.
inline void parallel_for(int64_t count, int64_t grain,
                         const std::function<void(int64_t, int64_t)>& body) {
  grain = std::max<int64_t>(grain, 1);
  const int64_t threads = count < 2 * grain ? 1 : std::min(thread_limit(), count / grain);
  if (threads == 1) return body(0, count);
  const int64_t piece = std::max(grain, count / (8 * threads));
  std::atomic<int64_t> next{0};
  Helpers::share(threads - 1, [&] {
    for (int64_t begin; (begin = next.fetch_add(piece)) < count;) {
      body(begin, std::min(begin + piece, count));
    }
  });
}

template <class F>
void for_each_index(int64_t count, F f) {
  parallel_for(count, 256, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) f(i);
  });
}

// For launchers that serve both devices: here an array needs no copy.
template <class T>
struct In {
  const T* host;
  In(const T* host, int64_t) : host(host) {}
  const T* data() const { return host; }
};

template <class T>
struct Out {
  T* host;
  Out(T* host, int64_t) : host(host) {}
  T* data() const { return host; }
  void finish() const {}
};

}  // namespace opgate
