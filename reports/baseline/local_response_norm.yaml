# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  local_response_norm:
    paddle:
      cpu:
        faults:
          local_response_norm-F281f7f:
            severity: edge
            title: float32 local_response_norm gives 0 for 6.999e-10 with size=3 and alpha=0.5 on inputs
              above 1.9e19
            findings: [accuracy in range-ends/scaled]
          local_response_norm-F83660a:
            severity: wrong
            title: 'float64 local_response_norm raises TypeError in a graph: The data type of ''x'' in
              local_response_norm must be [''float16'', ''float32''], but receive...'
            findings: [raises in graph/typical]
          local_response_norm-Fb2fd4c:
            severity: wrong
            title: the gradient of float64 local_response_norm by x keeps only 8 correct digits of 16
            findings: [gradient in gradient/typical]
        findings:
          gradient in gradient/typical:
            seen: {dynamic: {float64: 144 up to 2.2e+06}}
          raises in graph/typical:
            seen: {static to_static: {float64: 1}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 22000}}
    torch:
      cpu:
        faults:
          local_response_norm-Fef3ca7:
            severity: edge
            title: float32 local_response_norm gives 0 for 6.999e-10 with size=3 and alpha=0.5 on inputs
              above 1.9e19
            findings: [accuracy in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 22000}}
