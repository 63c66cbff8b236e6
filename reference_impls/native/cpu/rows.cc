// A row belongs to one thread, which walks it in vectors.
#include "../rows.h"

#include "launch.h"

namespace opgate {

#ifdef __AVX512F__
constexpr int kVectorBytes = 64;
#else
constexpr int kVectorBytes = kPackBytes;
#endif

template <class A>
struct OneThread {
  static constexpr int kWidth = kVectorBytes / sizeof(A);
  // No lane adds more than a few hundred terms before its sum moves to a double.
  static constexpr int64_t kRun = 256 * kWidth;
  using Wide = Places<A, kWidth>;
  using One = Places<A, 1>;
  using V = typename Wide::V;

  static constexpr bool kHasScratch = true;
  A* scratch(int64_t n) const {
    room_.resize((n + kWidth - 1) / kWidth);
    return reinterpret_cast<A*>(room_.data());
  }

  template <class F>
  void for_each(int64_t n, F f) const {
    int64_t i = 0;
    for (; i + kWidth <= n; i += kWidth) f(Wide{i});
    for (; i < n; ++i) f(One{i});
  }

  template <class F>
  A sum(int64_t n, F f) const {
    double total = 0;
    for (int64_t start = 0; start < n; start += kRun) {
      total += fold(start, std::min(n, start + kRun), A(0), f, [](auto a, auto b) { return a + b; });
    }
    return A(total);
  }

  template <class F>
  A max(int64_t n, F f) const {
    return fold(0, n, A(-INFINITY), f, [](auto a, auto b) { return b > a ? b : a; });
  }

  template <class F>
  void once(F f) const {
    f();
  }

 private:
  struct alignas(kVectorBytes) Line {
    A values[kWidth];
  };
  mutable std::vector<Line> room_;

  template <class F, class Join>
  static A fold(int64_t i, int64_t end, A start, F f, Join join) {
    V one = V{} + start, other = one;
    for (; i + 2 * kWidth <= end; i += 2 * kWidth) {
      one = join(one, f(Wide{i}));
      other = join(other, f(Wide{i + kWidth}));
    }
    for (; i + kWidth <= end; i += kWidth) one = join(one, f(Wide{i}));
    A result = across<kWidth>(join(one, other), join);
    for (; i < end; ++i) result = join(result, f(One{i}));
    return result;
  }

  template <int kLanesLeft, class Join>
  static A across(Vector<A, kLanesLeft> lanes, Join join) {
    if constexpr (kLanesLeft == 1) {
      return lanes;
    } else {
      Vector<A, kLanesLeft / 2> halves[2];
      memcpy(halves, &lanes, sizeof lanes);
      return across<kLanesLeft / 2>(join(halves[0], halves[1]), join);
    }
  }
};

template <class A, class F>
__attribute__((flatten)) void run_tasks(F f, int64_t begin, int64_t end) {
  const OneThread<A> team{};
  for (int64_t task = begin; task < end; ++task) f(team, task);
}

template <class A, class F>
void for_each_task(int64_t tasks, int64_t work, F f) {
  const int64_t grain = (1 << 16) / std::max<int64_t>(work, 16);
  parallel_for(tasks, grain, [&](int64_t begin, int64_t end) { run_tasks<A>(f, begin, end); });
}

}  // namespace opgate

#include "../row_launchers.h"
