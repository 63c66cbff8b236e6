# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  diagonal_scatter:
    paddle:
      cpu:
        faults:
          diagonal_scatter-F4c6bef:
            severity: edge
            title: diagonal_scatter crashes on empty input
            findings: [crash in structure/empty, crash in structure-gradient/empty]
          diagonal_scatter-F7a9bf6:
            severity: api
            title: diagonal_scatter does not refuse an illegal call with y of shape [5, 4] and axis2=0
            findings: [error-handling in illegal/call-5]
          diagonal_scatter-Fe18f34:
            severity: api
            title: diagonal_scatter does not run in bfloat16
            findings: [dtype in dtypes/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {bfloat16: 1}}
          error-handling in illegal/call-5:
            seen: {dynamic: {float32: 1}}
          crash in structure/empty:
            seen: {dynamic: {bool complex64 float32 float64 int64 int8 uint8: 1}, static to_static: {
                int64: 1}}
          crash in structure-gradient/empty:
            seen: {dynamic: {complex64 float16: 1}, static to_static: {complex64: 1}}
