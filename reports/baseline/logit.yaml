# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  logit:
    paddle:
      cpu:
        faults:
          logit-Fa356dc:
            severity: edge
            title: float32 logit is wrong by 0.59% on inputs below 1.2e-38 from 8 elements on
            findings: [accuracy in values/subnormal]
        findings:
          accuracy in values/subnormal:
            seen: {dynamic static to_static: {float32: 68 up to 2.1e+06, float64: 62 up to 3.2e+14}}
    torch:
      cpu:
        faults:
          logit-Fccb7b9:
            severity: edge
            title: bfloat16 logit overflows to inf with eps=0.0009765625 on inputs above 1
            findings: [special-value in values/options]
        findings:
          special-value in values/options:
            seen: {eager: {bfloat16: 33}}
