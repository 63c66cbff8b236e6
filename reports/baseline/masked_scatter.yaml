# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  masked_scatter:
    paddle:
      cpu:
        faults:
          masked_scatter-F8eede2:
            severity: api
            title: masked_scatter does not refuse an illegal call with mask of shape [5, 7] and value
              of shape [34]
            findings: [error-handling in illegal/call-1]
          masked_scatter-F99da31:
            severity: edge
            title: masked_scatter crashes on empty input
            findings: [crash in values/nothing]
          masked_scatter-Fb78d83:
            severity: wrong
            title: float32 masked_scatter is wrong by 91% on a strided view in place
            findings: [value in unpromised-ways/shared-memory]
          masked_scatter-Fe8db8c:
            severity: api
            title: masked_scatter does not run in float16
            findings: [dtype in dtypes/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {float16: 1}}
          error-handling in illegal/call-1:
            seen: {dynamic: {float32: 1}}
          value in unpromised-ways/shared-memory:
            seen: {dynamic: {float32: 1}}
          crash in values/nothing:
            seen: {dynamic: {bool complex128 complex64 float32 float64 int32 int64: 1}}
    torch:
      cpu:
        faults:
          masked_scatter-F149a91:
            severity: edge
            title: float32 masked_scatter is wrong by 140% when two arguments share memory in place
            findings: [value in unpromised-ways/twice]
        findings:
          value in unpromised-ways/twice:
            seen: {eager: {float32: 1}}
