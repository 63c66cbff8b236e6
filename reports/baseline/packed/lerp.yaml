# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  lerp:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6727bfc582b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output python-numbers range-ends special-values strided structure unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output python-numbers special-values strided structure values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static:
            special-values/special: {float32: 0.17 0.058 accumulated @7f6e, float64: 0.084 0.021 accumulated @7968}
            values/spread: {float32: 0.14 0.089 accumulated @5c67, float64: 0.061 0.031 accumulated @938c}
            values/typical: {float32: 0.2 0.065 accumulated @79a2, float64: 0.16 0.083 accumulated @e295}
          to_static:
            gradient/typical: {float32: 5.6e+06 5.6e+06 accumulated @ff80, float64: 3e+15 3e+15 accumulated @0a43}
            special-values/special: {float32: 0.17 0.058 accumulated @7f6e, float64: 0.084 0.021 accumulated @7968}
            values/spread: {float32: 0.14 0.089 accumulated @5c67, float64: 0.061 0.031 accumulated @938c}
            values/typical: {float32: 0.2 0.065 accumulated @79a2, float64: 0.16 0.083 accumulated @e295}
        cases:
          dynamic:
            float32: 0d793 0e4a0 0f9cb 10de1 1dc91 27e7e 2bd77 30dc8 3219e 40278 41b84 54e11 668b8 77396 78048 7c9ed 7decc 86294 97ee2 9ff25 ad33e b4c9d b8647 d7c51 ddeed f55ed f7c80 fe490
            float64: 00052 1d39e 2495d 42a8b 4f60d 5b106 5d997 6062a 6324a 66c8c 67b02 76520 7b6de 9b336 9ebe2 b1157 b5220 b6e85 bef92 df344 e52e3 f464d
          static to_static:
            float32: 27e7e 30dc8 3219e 40278 78048 7c9ed 7decc d7c51 d8130 f804c fddb9
            float64: 33945 42a8b 5b106 6062a 7b6de b1157 b6e85 bef92 c56b2 c58e1 df344 fd113
        failing:
          gradient/drawn-grad-out: {dynamic static: {float32: '@c7b06a52 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@bf30215d q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@c7b06a52 q1YyULKKjo7VqVYqT81MzygB8oxNdQx1lAwtLAxIxSBAqnoQUIqtja0FAA==', float64: '@bf30215d q1YyULKKjo7VqVYqT81MzygB8oxNdQx1lIxNLQxwYRDAJ08OVoqtja0FAA=='}}
          gradient/typical: {dynamic static: {float32: '@573bce28 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@e54d24a4 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@573bce28 q1YyULKKjo7VqVYqT81MzygB8oxNdQx1lAwtLAyUYmtjawE=', float64: '@e54d24a4 q1YyULKKjo7VqVYqT81MzygB8oxNdQx1lIxNLQyUYmtjawE='}}
          structure-gradient/empty: {dynamic: {float32: '@dfc75b51 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@481920df q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}}
          structure-gradient/large: {dynamic: {float32: '@f68730e0 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMsEUMsUUMsMUMscUssAUssTiVGzOx+J+QyweMMTwQS0A', float64: '@1a72ad21 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMsEUMsUUMsMUMscUssAUssTiVGzOx+J+QyweMMTiA0MML9QCAA=='}, static: {float64: '@0a6430d8 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float64: '@0a6430d8 7dTLSgNBEAXQf+n1LFqCIP5KmKWoe8FFyL+bLIShubeq+v1IBiSTsR/3dNXk4rx7P5/37eJ+P74/v35u307e++1lc7cPf3p988fr//v983iPrnDM8S9cK1wnvEd7SOuhvdF8KavFjM6H5Slh1vaIqQnLmGteoc7Ss1nMrIYl6yxZrT04m9kyL3zWwsxsKWaUr1ZvS2ch9RDyWM6CmZm7pJllm6G3Y81SDpZ7FrOWWVuvdZ1RPm0emxtjzu1tlGWkOqMxq77PJevMbFq+mc0p45GZ5WhhRnunmnN7W8tWyiz9Nmh7lDJrGWuYe9UZ5VvdLL3PaE1mRlcrMxufYs6ts5RjhDqzLDnmGXu7llkzrGgeuc5ozV5mZpOep5jZWbG1YjNbzFJWyfzs7fnNLAvay7JmL7M1n+S31hnlq2VGGbX5mj/FPEqdn+9zmlnLLJ2LxczWSTVr61qdo9fZOp950BVj1jJKZpbjkd9nlm1kM3NazVqd0V6tzNZ5pc2968yMyMn+N5u5xvtsMaNrdXOpOkvPUszh3BwzOoMS5t51lnJY66z5RzP36O0Ys5ZxFTPL0cLMsqaY2Xhkbt3b0lloBm3/8H4U8wi9HWsO565kRmshJ7q3mDVDrDkc7/brfv0D'}}
          structure-gradient/small: {dynamic: {float32: '@9f9ad008 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMsEUMsUUMsMUMkcXqgUA', float64: '@c695a909 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMkEXqgUA'}, static: {float32: '@0b648c39 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@660f033f q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@0b648c39 lVJJDoAwCPwL5x5aLWr8iunN9W7iwfh3W1MTgqCxyaQwwECXHSy0XRfMDtuwTPMavaI2zoBrGkuRFufeYhCOEFUe6g7xkq9iGkbQPcOOhPMkpuSrPub6tJeMR8GX6gum/TaH+zmnBqnOC5yGrxzao1T6cq0b/D2+egs9bK+chdo+3732LhJP7PT9jhM=', float64: '@660f033f q1YyULKKjo7VqVYqT81MzygB8sxNdQx1lIxNLQyQMTJAl6MHprW9pJivFFsbWwsA'}}
          structure-gradient/zero-dim: {dynamic: {float32: '@62c8eb34 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@60c7c834 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          ways-gradient/frozen: {dynamic: {float32: '@eae9cc20 q1YyUrKKjlYqzkgsSFWK1amujdVRMsYUMsEUssAUssQUMjRAF6sFAA==', float64: '@9294c1c9 q1YyUrKKjlYqzkgsSFWK1amujdVRMsYUMsEUssAUssQUMjRAF6sFAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6727bfc582b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient python-numbers range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient python-numbers second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output python-numbers range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @486d, float64: 0 0 accumulated @7924}
            forward-twice/typical: {float32: 0 0 accumulated @beff, float64: 0 0 accumulated @605e}
            gradient/typical: {float32: 0 0 accumulated @ff80, float64: 0 0 accumulated @0a43}
            second-derivative/typical: {float32: 0 0 accumulated @6100, float64: 0 0 accumulated @c6ef}
            special-values/special: {float32: 0.0099 0 accumulated @7f6e, float64: 0.021 0 accumulated @7968}
            values/spread: {float32: 0.029 0.00029 accumulated @5c67, float64: 0.0046 0 accumulated @938c}
            values/typical: {float32: 0.041 0 accumulated @79a2, float64: 0.038 0.011 accumulated @e295}
        cases:
          eager:
            float32: 0e4a0 0f9cb 10de1 1dc91 27e7e 2bd77 30dc8 3219e 40278 41b84 54e11 668b8 77396 78048 7c9ed 7decc 86294 97ee2 9ff25 ad33e b4c9d b8647 d7c51 ddeed f7c80 fe490
            float64: 00052 1d39e 2495d 42a8b 4f60d 5b106 5d997 6062a 6324a 66c8c 67b02 76520 7b6de 9b336 9ebe2 b1157 b5220 b6e85 df344 e52e3 f464d
