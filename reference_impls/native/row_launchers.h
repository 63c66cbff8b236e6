// The exported functions of rows.h, for either device. The file that includes this defines
// for_each_task<A>(tasks, elements in each, f), which calls f(team, task).
// A null array stays null. A scalar that is no integer comes as an array of one double.
#pragma once

#include "export.h"
#include "rows.h"

namespace opgate {

inline int64_t pieces_of(int64_t length, int64_t piece) { return (length + piece - 1) / piece; }

template <class T, class A = Accumulator<T>>
void launch_sum(const T* host_x, A* host_sums, int64_t outer, int64_t length, int64_t width,
                int64_t piece) {
  const int64_t pieces = pieces_of(length, piece), tasks = outer * pieces;
  const int64_t work = (length < piece ? length : piece) * width;
  const In<T> x(host_x, outer * length * width);
  const Out<A> sums(host_sums, tasks * width);
  if (width == 1) {
    for_each_task<A>(tasks, work / 4, SumRows<T>{x.data(), sums.data(), length, piece, pieces});
  } else {
    const SumColumns<T> kernel{x.data(), sums.data(), length, piece, pieces, width};
    for_each_task<A>(tasks, work / 4, kernel);
  }
  sums.finish();
}

template <class T, class A = Accumulator<T>>
void launch_softmax(const T* host_x, const T* host_grad_out, T* host_y, int64_t rows,
                    int64_t length, bool is_log) {
  const In<T> x(host_x, rows * length), grad_out(host_grad_out, rows * length);
  const Out<T> y(host_y, rows * length);
  for_each_task<A>(rows, length, Softmax<T>{x.data(), grad_out.data(), y.data(), length, is_log});
  y.finish();
}

template <class T, class A = Accumulator<T>>
void launch_cross_entropy(const T* host_x, const int64_t* host_labels, const A* host_scales,
                          A* host_losses, T* host_gradients, int64_t rows, int64_t length,
                          const double* smoothing) {
  const In<T> x(host_x, rows * length);
  const In<int64_t> labels(host_labels, rows);
  const In<A> scales(host_scales, rows);
  const Out<A> losses(host_losses, rows);
  const Out<T> gradients(host_gradients, rows * length);
  for_each_task<A>(rows, length,
                   CrossEntropy<T>{x.data(), labels.data(), scales.data(), losses.data(),
                                   gradients.data(), length, A(*smoothing)});
  losses.finish();
  gradients.finish();
}

// `host_sums` arrives filled with zeros.
template <class T, class A = Accumulator<T>>
void launch_normalise(const T* host_x, const T* host_weight, const T* host_bias,
                      const T* host_grad_out, T* host_y, A* host_sums, int64_t rows, int64_t length,
                      int64_t rows_in_task, const double* epsilon, bool is_centred) {
  const int64_t tasks = pieces_of(rows, rows_in_task);
  const In<T> x(host_x, rows * length), grad_out(host_grad_out, rows * length);
  const In<T> weight(host_weight, length), bias(host_bias, length);
  const Out<T> y(host_y, rows * length);
  const Out<A> sums(host_sums, 2 * tasks * length);
  for_each_task<A>(tasks, rows_in_task * length,
                   Normalise<T>{x.data(), weight.data(), bias.data(), grad_out.data(), y.data(),
                                sums.data(), rows, length, rows_in_task, A(*epsilon), is_centred});
  y.finish();
  sums.finish();
}

}  // namespace opgate

#define OPGATE_EXPORT_ROWS(dtype, T)                                     \
  OPGATE_EXPORT(sum_##dtype, opgate::launch_sum<T>)                      \
  OPGATE_EXPORT(softmax_##dtype, opgate::launch_softmax<T>)              \
  OPGATE_EXPORT(cross_entropy_##dtype, opgate::launch_cross_entropy<T>)  \
  OPGATE_EXPORT(normalise_##dtype, opgate::launch_normalise<T>)

OPGATE_EXPORT_ROWS(float16, opgate::Float16)
OPGATE_EXPORT_ROWS(bfloat16, opgate::BFloat16)
OPGATE_EXPORT_ROWS(float32, float)
OPGATE_EXPORT_ROWS(float64, double)
