#include "launch.h"

namespace opgate {

template <class F>
void for_each_index(int64_t count, F f) {
  parallel_for(count, 256, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) f(i);
  });
}

}  // namespace opgate

#include "../function_launchers.h"
