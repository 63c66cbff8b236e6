// A Paddle custom operator: the softmax of each row of a matrix, and its gradient.
#include <algorithm>
#include <cmath>
#include <vector>

#include "paddle/extension.h"

template <class T>
void forward_row(const T* x, T* y, int64_t length) {
  const double top = *std::max_element(x, x + length);
  double total = 0;
  for (int64_t i = 0; i < length; ++i) total += std::exp(x[i] - top);
  for (int64_t i = 0; i < length; ++i) y[i] = std::exp(x[i] - top) / total;
}

template <class T>
void backward_row(const T* y, const T* grad_y, T* grad_x, int64_t length) {
  double mean = 0;
  for (int64_t i = 0; i < length; ++i) mean += double(y[i]) * grad_y[i];
  for (int64_t i = 0; i < length; ++i) grad_x[i] = y[i] * (grad_y[i] - mean);
}

std::vector<paddle::Tensor> forward(const paddle::Tensor& x) {
  auto y = paddle::empty_like(x);
  const int64_t length = x.shape()[1];
  PD_DISPATCH_FLOATING_TYPES(x.type(), "row_softmax", ([&] {
    for (int64_t at = 0; at < x.numel(); at += length)
      forward_row(x.data<data_t>() + at, y.data<data_t>() + at, length);
  }));
  return {y};
}

std::vector<paddle::Tensor> backward(const paddle::Tensor& y, const paddle::Tensor& grad_y) {
  auto grad_x = paddle::empty_like(y);
  const int64_t length = y.shape()[1];
  PD_DISPATCH_FLOATING_TYPES(y.type(), "row_softmax_grad", ([&] {
    for (int64_t at = 0; at < y.numel(); at += length)
      backward_row(y.data<data_t>() + at, grad_y.data<data_t>() + at, grad_x.data<data_t>() + at,
                   length);
  }));
  return {grad_x};
}

using Shape = std::vector<int64_t>;
std::vector<Shape> gradient_shape(const Shape& y, const Shape&) { return {y}; }

PD_BUILD_OP(row_softmax).Inputs({"X"}).Outputs({"Y"}).SetKernelFn(PD_KERNEL(forward));

PD_BUILD_GRAD_OP(row_softmax)
    .Inputs({"Y", paddle::Grad("Y")})
    .Outputs({paddle::Grad("X")})
    .SetKernelFn(PD_KERNEL(backward))
    .SetInferShapeFn(PD_INFER_SHAPE(gradient_shape));
