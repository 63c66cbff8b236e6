# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  histogram_bin_edges:
    paddle:
      cpu:
        faults:
          histogram_bin_edges-F2ebad2:
            severity: wrong
            title: 'histogram_bin_edges raises TypeError in a graph: The type of ''input'' in histogram_bin_edges
              must be <class ''paddle.base.framework'
            findings: [raises in graph/typical]
          histogram_bin_edges-Ffb0c02:
            severity: edge
            title: float32 histogram_bin_edges is stuck at -0.5 on inputs below 3e-15
            findings: [accuracy in range-ends/scaled]
        findings:
          raises in graph/typical:
            seen: {static to_static: {float32: 1}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 1.8e+37}}
