// sum, softmax and the normalisations, a row at a time. A row belongs to a Team: one CPU thread
// with vectors, or one CUDA block. For f(at), in which `at` is a Places, a Team has:
//   for_each(n, f)   calls f for all of n places; a place always falls to the same thread
//   sum(n, f), max(n, f)   gives every thread the sum, or the largest, of what f returns
//   once(f)          calls f() in one thread, after all that came before
//   scratch(n)       room for one row in the accumulator's type, if kHasScratch
#pragma once

#include "elements.h"

namespace opgate {

// The largest logit, each exp(x - that), and their sum.
template <class T, class A = Accumulator<T>>
struct Partition {
  const T* x;
  A* kept;
  A top, total;

  template <class Team>
  HOSTDEVICE Partition(const Team& team, const T* x, int64_t length)
      : x(x), kept(team.scratch(length)) {
    const A largest = top = team.max(length, [=](auto at) { return at(x); });
    A* const powers = kept;
    total = team.sum(length, [=](auto at) {
      const auto power = decay<A>(at(x) - largest);
      if constexpr (Team::kHasScratch) at.store(powers, power);
      return power;
    });
  }

  template <class Team, class At>
  HOSTDEVICE auto power(const Team&, At at) const {
    return Team::kHasScratch ? at(kept) : decay<A>(at(x) - top);
  }
};

// Each task is one piece of a row, so that a single long row is shared out too.
template <class T, class A = Accumulator<T>>
struct SumRows {
  const T* x;
  A* sums;
  int64_t length, piece, pieces;

  template <class Team>
  HOSTDEVICE void operator()(const Team& team, int64_t task) const {
    const int64_t start = task % pieces * piece;
    const T* terms = x + task / pieces * length + start;
    const int64_t count = length - start < piece ? length - start : piece;
    const A total = team.sum(count, [&](auto at) { return at(terms); });
    team.once([&] { sums[task] = total; });
  }
};

// Each task adds one piece of the rows of a matrix, into a row of its own.
template <class T, class A = Accumulator<T>>
struct SumColumns {
  const T* x;
  A* sums;
  int64_t length, piece, pieces, width;

  template <class Team>
  HOSTDEVICE void operator()(const Team& team, int64_t task) const {
    const int64_t start = task % pieces * piece;
    const T* row = x + (task / pieces * length + start) * width;
    A* own = sums + task * width;
    team.for_each(width, [&](auto at) { at.store(own, at(row)); });
    for (int64_t i = start + 1; i < start + piece && i < length; ++i) {
      row += width;
      team.for_each(width, [&](auto at) { at.store(own, at(own) + at(row)); });
    }
  }
};

// With `grad_out`, the gradient.
template <class T, class A = Accumulator<T>>
struct Softmax {
  const T *inputs, *grad_out;
  T* results;
  int64_t length;
  bool is_log;

  template <class Team>
  HOSTDEVICE void operator()(const Team& team, int64_t row) const {
    const int64_t n = length;
    const T *x = inputs + row * n, *g = grad_out ? grad_out + row * n : nullptr;
    T* y = results + row * n;
    const Partition<T> partition(team, x, n);
    const A top = partition.top, scale = 1 / partition.total;
    const auto power = [partition, &team](auto at) { return partition.power(team, at); };
    if (g && is_log) {
      const A whole = scale * team.sum(n, [=](auto at) { return at(g); });
      team.for_each(n, [=](auto at) { at.store(y, at(g) - power(at) * whole); });
    } else if (g) {
      const A mean = scale * team.sum(n, [=](auto at) { return at(g) * power(at); });
      team.for_each(n, [=](auto at) { at.store(y, power(at) * scale * (at(g) - mean)); });
    } else if (is_log) {
      const A logarithm = log(partition.total);
      team.for_each(n, [=](auto at) { at.store(y, at(x) - top - logarithm); });
    } else {
      team.for_each(n, [=](auto at) { at.store(y, power(at) * scale); });
    }
  }
};

// Each row's loss before its weight; with `scales`, the gradient of the loss times the row's scale.
template <class T, class A = Accumulator<T>>
struct CrossEntropy {
  const T* logits;
  const int64_t* labels;
  const A* scales;
  A* losses;
  T* gradients;
  int64_t length;
  A smoothing;

  template <class Team>
  HOSTDEVICE void operator()(const Team& team, int64_t row) const {
    const int64_t n = length;
    const T* x = logits + row * n;
    const Partition<T> partition(team, x, n);
    const Places<A, 1> label{labels[row]};
    const A top = partition.top, sharp = 1 - smoothing, even = smoothing / A(n);
    if (!scales) {
      A below = smoothing == 1 ? 0 : sharp * (top - label(x));
      if (smoothing != 0) below += even * team.sum(n, [&](auto at) { return top - at(x); });
      return team.once([&] { losses[row] = log(partition.total) + below; });
    }
    T* y = gradients + row * n;
    const A scale = scales[row], inverse = 1 / partition.total;
    const auto slope = [=, &team](auto at) { return partition.power(team, at) * inverse - even; };
    team.for_each(n, [=](auto at) { at.store(y, slope(at) * scale); });
    team.once([&] { label.store(y, (slope(label) - sharp) * scale); });
  }
};

// layer_norm, or rms_norm if it is not centred. With `grad_out`, the gradients: each task then
// adds those of the weight and the bias over its own rows, into two rows of `parameter_sums`.
template <class T, class A = Accumulator<T>>
struct Normalise {
  const T *inputs, *weight, *bias, *grad_out;
  T* results;
  A* parameter_sums;
  int64_t rows, length, rows_in_task;
  A epsilon;
  bool is_centred;

  template <class Team>
  HOSTDEVICE void operator()(const Team& team, int64_t task) const {
    const int64_t n = length, first = task * rows_in_task;
    for (int64_t row = first; row < first + rows_in_task && row < rows; ++row) {
      const T* x = inputs + row * n;
      // Two passes: the mean of the squares less the square of the mean would cancel.
      const A mean = is_centred ? team.sum(n, [&](auto at) { return at(x); }) / A(n) : 0;
      const A squares = team.sum(n, [&](auto at) { return (at(x) - mean) * (at(x) - mean); });
      const A scale = 1 / sqrt(squares / A(n) + epsilon);
      const auto standard = [=](auto at) { return (at(x) - mean) * scale; };
      if (grad_out) {
        backward(team, standard, scale, row, parameter_sums + 2 * task * n);
      } else {
        forward(team, standard, results + row * n);
      }
    }
  }

  template <class Team, class F>
  HOSTDEVICE void forward(const Team& team, F standard, T* y) const {
    const T *w = weight, *b = bias;
    team.for_each(length, [=](auto at) {
      const auto scaled = w ? standard(at) * at(w) : standard(at);
      at.store(y, b ? scaled + at(b) : scaled);
    });
  }

  template <class Team, class F>
  HOSTDEVICE void backward(const Team& team, F standard, A scale, int64_t row, A* sums) const {
    const int64_t n = length;
    const T *w = weight, *g = grad_out + row * n;
    T* y = results + row * n;
    const auto pulled = [=](auto at) { return w ? at(g) * at(w) : at(g); };
    const A along_mean = is_centred ? team.sum(n, pulled) / A(n) : 0;
    const A along_x = team.sum(n, [=](auto at) { return pulled(at) * standard(at); }) / A(n);
    team.for_each(n, [=](auto at) {
      const auto z = standard(at), upstream = at(g);
      at.store(y, (pulled(at) - along_mean - z * along_x) * scale);
      at.store(sums, at(sums) + upstream * z);
      at.store(sums + n, at(sums + n) + upstream);
    });
  }
};

}  // namespace opgate
