# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_slice:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bbc94c7427b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: bad-bounds by_tensors.dtypes by_tensors.inputs-unchanged by_tensors.output by_tensors.values csr.bad-bounds csr.dtypes csr.gradient csr.inputs-unchanged csr.no-block csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged no-block nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
            float64: bad-bounds csr.bad-bounds csr.dtypes csr.gradient csr.inputs-unchanged csr.no-block csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values dense-axes dtypes gradient inputs-unchanged no-block nothing-stored output signature stored-zeros structure structure-gradient values
            int32 int64: bad-bounds csr.bad-bounds csr.dtypes csr.inputs-unchanged csr.no-block csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.values dense-axes dtypes inputs-unchanged no-block nothing-stored output signature stored-zeros structure values
        promised:
          dynamic:
            float32 float64 int32 int64: /arguments /hybrid /int32 /long /no-block /nothing-stored /one-axis /patterns /ranks /repeated /special /stored-zeros /typical /unsorted /whole-range bad-bounds by_tensors.dtypes by_tensors.inputs-unchanged by_tensors.output by_tensors.values csr.bad-bounds csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.no-block csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls no-block nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          dynamic:
            float32: 003a0 09b8d 0ae36 12368 131d8 22ac0 2b022 2e040 2e800 2f686 39265 3941b 3d4c0 3e435 3ea36 41344 42b88 4457c 45f2a 474c7 48cfe 49c33 4ed83 51cc7 5e56b 66ea5 67169 6779d 6a337 702a8 776c2 78e18 794ac 79c01 7b6d8 7e9d8 8054e 80a97 82ed8 8845b 8857e 89342 8f921 95e92 984dc 9d7fd a109e a4be0 a5337 ae432 afeb2 b0163 b2e8d b84c3 b9ccd be3b6 c54f0 c6d17 c7c42 cd6eb ce539 ce5a2 cef0d ceff7 cf499 d5955 d9707 d979e da94b de347 e2514 e26c9 e9344 eb79c ec742 f1ea9 fe86a ff2ad
            float64: 005c0 01abf 02bbb 077d4 0bb8f 13a2a 1537d 174bf 18113 18ded 23767 352b1 36fe8 391a5 3e4c6 48d09 48ffa 498ce 4e1b5 4f0b8 513e7 58947 62813 62ec1 6ab1e 6c812 6de07 7abcd 7c43e 7ec66 8a5c9 8d444 8d82a 9dfa9 a12de a59f7 a6b08 a8c39 b8408 b8f1d bb1d4 bcf49 be0b9 bf663 c06fe c6b68 cbb91 db6cd df5a2 dfc28 e1c1a e8ed1 e8f22 eb7e5 ec8c0 ec94a f20d5 f5a51 fe745 fecdc
            int32: 00292 01179 064a8 06f43 08e28 13add 16cea 173e2 17b95 1a296 1b2ee 2b652 3daaf 400cb 444a3 4656b 49f86 4a7c2 57b1f 59ee4 77615 7fe26 81091 85421 85ada a8537 aa8b9 ac955 b01de b5d9c b9677 cd506 dbff3 dca19 e309d e94f0 e9f57 ed2c5 f7c0a f82ff f83a8
            int64: 02828 05120 061c7 0ddd2 0ea92 1031d 13fef 189d5 18cac 18e40 221ae 23f84 3b109 3d3eb 3f9a2 49081 52e76 5ea7d 610df 66e6c 73894 87a8b 8cd0d 8f9aa 919ec 91f93 949cf 95720 a2de2 a8973 af8fb b88d0 b938a c4a01 c55e3 cc59e cf802 def3a e0152 eb681 f4ed5
        failing:
          bad-bounds/call-5: {dynamic: {float32: '@74dd32da q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@99ccefcf q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', int32: '@dd9377ca q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', int64: '@a8de9d27 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          by_tensors.values/one-axis: {dynamic: {float32: '@eeff5ef2 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTLEK18LAA=='}}
          csr.bad-bounds/call-5: {dynamic: {float32: '@10e68507 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@2e6b2ffe q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', int32: '@4e93ea09 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', int64: '@e1d81af8 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          dense-axes/hybrid: {dynamic: {float32: '@84e5a067 q1YyULKKjo7VqVbKLy0BMs10DHWUDJBAWpoFHCvF1sbqKBmCdCgVZyQWpCoBNdbG1gIA', float64: '@c98c5a0b q1YyULKKjo7VqVbKLy0BMs10DHWUDJBAWpoFHCvF1sbqKBmCdCgVZyQWpCoBNdbG1gIA', int32: '@2d6d8cfb q1YyULKKjo7VqVbKLy0BMs10DHWUDJBAWpoFHCvF1sbqKBmCdCgVZyQWpCoBNdbG1gIA', int64: '@f02f0c56 q1YyULKKjo7VqVbKLy0BMs10DHWUDJBAWpoFHCvF1sbqKBmCdCgVZyQWpCoBNdbG1gIA'}}
