# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  istft:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 721df771b8b1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
            complex64: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient values ways ways-gradient
        promised:
          dynamic:
            complex128 complex64: /long /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/more-options: {complex128: 0.034 0.016 accumulated @ad3e, complex64: 0.025 0.013 accumulated @e8a5}
            gradient/options: {complex128: 0.039 0.011 accumulated @9930, complex64: 0.036 0.012 accumulated @32b3}
            gradient/typical: {complex128: 0.054 0.017 accumulated @9107, complex64: 0.05 0.016 accumulated @3adb}
            values/long: {complex128: 0.021 0.011 accumulated @9976, complex64: 0.021 0.014 accumulated @0acd}
            values/more-options: {complex128: 0.02 0.013 accumulated @2902, complex64: 0.023 0.013 accumulated @673f}
            values/options: {complex128: 0.022 0.011 accumulated @0f4c, complex64: 0.022 0.014 accumulated @4a93}
            values/spread: {complex128: 0.027 0.014 accumulated @6ca5, complex64: 0.037 0.015 accumulated @4191}
            values/typical: {complex128: 0.019 0.014 accumulated @44b5, complex64: 0.022 0.014 accumulated @e3c2}
        cases:
          dynamic:
            complex128: 2aea6 3e622 60926 64640 6a704 853e2 87931 89c6d 95997 99cf3 9d5ca a43aa b175c b259b bf720 c5470 ca7c0 dce54 e12ff ed449 f6917 f9418 fd517
            complex64: 0b9e4 0fc90 13417 14884 25390 37902 42800 57122 6fae4 73268 7a565 7b49a 8f83e b6af7 b81db bbc45 bfd51 c266d c2d5e ca4b7 cc593 cc775 d0b73 e2173 e72de e7352 f6a5d
        failing:
          illegal-calls/any: {dynamic: {complex64: '@625f3f4e q1YyV7KKjlYqzSsuSU1MqVSK1amujdVRMjTBIlwLAA=='}}
          range-ends/scaled: {dynamic: {complex64: '@548b16b3 q1YyULKKjo7VqVbKLy0BMi0MdAx1lNLSDIwMkACQb4jGJyRPiI+uHy8fHRChn1T3osgrxdbG1gIA'}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 721df771b8b1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64: /long /more-options /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.017 0.0066 accumulated @be13, complex64: 0.019 0.0084 accumulated @ce6b}
            forward-twice/typical: {complex128: 0.015 0.004 accumulated @0e7b, complex64: 0.015 0.0046 accumulated @cc28}
            gradient/more-options: {complex128: 0.031 0.012 accumulated @ad3e, complex64: 0.025 0.013 accumulated @e8a5}
            gradient/options: {complex128: 0.038 0.011 accumulated @9930, complex64: 0.036 0.012 accumulated @32b3}
            gradient/typical: {complex128: 0.048 0.019 accumulated @9107, complex64: 0.05 0.016 accumulated @3adb}
            second-derivative/typical: {complex128: 0.026 0.0081 accumulated @9ea1, complex64: 0.024 0.005 accumulated @5dc5}
            values/long: {complex128: 0.021 0.011 accumulated @9976, complex64: 0.021 0.014 accumulated @0acd}
            values/more-options: {complex128: 0.019 0.013 accumulated @2902, complex64: 0.023 0.014 accumulated @673f}
            values/options: {complex128: 0.022 0.011 accumulated @0f4c, complex64: 0.022 0.014 accumulated @4a93}
            values/spread: {complex128: 0.027 0.014 accumulated @6ca5, complex64: 0.037 0.017 accumulated @4191}
            values/typical: {complex128: 0.019 0.013 accumulated @44b5, complex64: 0.022 0.014 accumulated @e3c2}
        cases:
          eager:
            complex128: 2aea6 3e622 60926 64640 6a704 853e2 87931 89c6d 95997 99cf3 9d5ca a43aa b175c b259b bf720 ca7c0 dce54 e12ff ed449 f6917 f9418 fd517
            complex64: 0b9e4 0fc90 13417 25390 37902 42800 57122 6fae4 73268 7a565 7b49a 8f83e b6af7 b81db bbc45 bfd51 c266d c2d5e ca4b7 cc593 cc775 d0b73 e2173 e72de e7352 f6a5d
