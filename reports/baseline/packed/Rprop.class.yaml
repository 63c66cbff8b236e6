# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Rprop:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 53ff5406e0be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values vanishing ways
            float64: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure usual-settings values vanishing
        promised:
          dynamic:
            float32 float64: /erratic /long /restored /scaled /special /typical /usual /vanishing dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values vanishing ways
        precision:
          dynamic:
            long-runs/long: {float32: 0.024 0 accumulated @2720, float64: 0.04 0.0036 accumulated @fe97}
            restored/restored: {float32: 0.091 0 accumulated @74b3, float64: 0 0 accumulated @15dc}
            usual-settings/usual: {float32: 0.18 0 accumulated @3432, float64: 0.095 0 accumulated @dda6}
            values/erratic: {float32: 0.11 0.012 accumulated @c411, float64: 0.083 0 accumulated @a8cb}
            values/scaled: {float32: 0.093 0 accumulated @31ad, float64: 0 0 accumulated @c173}
            values/special: {float32: 0 0 accumulated @395c, float64: 0 0 accumulated @9e42}
            values/typical: {float32: 0 0 accumulated @718b, float64: 0 0 accumulated @04ae}
            vanishing/vanishing: {float32: 1.5e+08 1.8e+07 accumulated @129e, float64: 2.2e+16 8.6e+15 accumulated @1354}
        cases:
          dynamic:
            float32: 07135 20c95 2bd43 2ce13 2cf94 3428b 3655a 48728 4acad 62bf5 84530 8ec70 a74a0 a8c2e ad894 b2ca5 b4039 be494 c2671 ecb2a ecc4d ed153 f05a2 f1be5 f5f80 ff46e
            float64: 04328 1780f 1f3d6 3ddcb 4909a 50666 5b74d 6999e 69f0e 6da4b 7fb87 84985 96762 98905 9d60c b667b c596c cf2df d5f45 f0eba fd0f9 fe800
        failing:
          structure/small: {dynamic: {float32: '@7d2dc9cf q1YyULKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amujdVRMsYnXQsA', float64: '@1313f70b q1YyVLKKjlYqSswsTi1W8MxLSa1wLSrKL1KK1amujdVRMsIvbYxPuhYA'}}
          vanishing/vanishing: {dynamic: {float32: '@129e4bab bU9BCsMwDPtLzjkkJE3cfaXk0G73XrpT6d/n2PIIpQaBkWTZPl1wr2Vp/nT79+CWso/eBa5IFGJhZGBizIxEqnUuai/+983bscE/g6+aKf4PPF1f0dvOgpmimvgn+LBDuDxkp5tm86R7hau655+H255K9AqP/ZCGf9ch3262O+zOTXnXrnb9AA==', float64: '@13541f5e bY6xDoAgDET/pTNDaUUbf8UwOrvoZPx3K1QtRpIL1+Zx3A4I4zTlsMOyrWqlCzEA6mESZFFF0zUnFaqGuqO53oXv1bMxnfnY8oUh48kYr/7jqd6F95lkmWhKP33Y/Zvkndm99/k3Iz/9qdWT/+2a2j73HvKRjxM='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 53ff5406e0be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: long-runs unpromised-ways usual-settings values ways
            float64: long-runs usual-settings values
        promised:
          eager:
            float32 float64: /erratic /long /restored /scaled /special /typical /usual /vanishing dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values vanishing ways
        precision:
          eager:
            long-runs/long: {float32: 0.024 0 accumulated @2720, float64: 0.04 0.0036 accumulated @fe97}
            usual-settings/usual: {float32: 0.18 0 accumulated @3432, float64: 0.095 0 accumulated @dda6}
            values/erratic: {float32: 0.11 0.012 accumulated @c411, float64: 0.083 0 accumulated @a8cb}
            values/scaled: {float32: 0.093 0 accumulated @31ad, float64: 0 0 accumulated @c173}
            values/special: {float32: 0 0 accumulated @395c, float64: 0 0 accumulated @9e42}
            values/typical: {float32: 0 0 accumulated @718b, float64: 0 0 accumulated @04ae}
        cases:
          eager:
            float32: 07135 15eac 20c95 2bd43 2ce13 2cf94 3655a 48728 4acad 51e61 62bf5 84530 8ec70 a8c2e b2ca5 b4039 be494 c2671 ecb2a ecc4d ed153 f05a2 f1be5 f5f80 ff46e
            float64: 4909a 69f0e 84985 96762 9d60c b667b c596c fd0f9
