# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  select_scatter:
    paddle:
      cpu:
        faults:
          select_scatter-F8b8d55:
            severity: api
            title: select_scatter does not refuse an illegal call with index=5
            findings: [error-handling in out-of-range/call-1, error-handling in out-of-range/call-2]
          select_scatter-Fa236b1:
            severity: wrong
            title: select_scatter crashes on an illegal call with x of shape [2, 2], value of shape [2],
              axis=-3, index=0
            findings: [crash in illegal-calls/any, crash in meaningless-calls/any]
          select_scatter-Fb60173:
            severity: api
            title: 'select_scatter departs from the RFC''s signature: its parameters are (x, values, axis,
              index, name), not (x, value, axis, index, name)'
            findings: [signature in signature/any]
          select_scatter-Ffe0d7b:
            severity: wrong
            title: 'select_scatter raises RuntimeError when a graph''s first axis is unknown: expected
              values to have a size equal to the slice of x'
            findings: [raises in unknown-dims/typical]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          crash in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          error-handling in out-of-range/call-1:
            seen: {dynamic: {float32: 1}}
          error-handling in out-of-range/call-2:
            seen: {dynamic: {float32: 1}}
          signature in signature/any:
            says: its parameters are (x, values, axis, index, name), not (x, value, axis, index, name)
          raises in unknown-dims/typical:
            seen: {static to_static: {bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: 1}}
