# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  slice_scatter:
    paddle:
      cpu:
        faults:
          slice_scatter-F066cd1:
            severity: wrong
            title: the gradient of float32 slice_scatter by value gives another result from one call to
              the next on empty input
            findings: [raises in structure/empty, gradient in structure-gradient/empty]
          slice_scatter-F114992:
            severity: wrong
            title: slice_scatter writes past the end of a block of memory
            findings: [memory in from-the-end/from-the-end]
          slice_scatter-F19f53d:
            severity: wrong
            title: slice_scatter crashes
            findings: [crash in from-the-end/from-the-end]
          slice_scatter-Fae6b4b:
            severity: wrong
            title: slice_scatter writes past the end of a block of memory on an illegal call with axes=[0,
              1]
            findings: [memory in no-stride/call-2]
        findings:
          crash in from-the-end/from-the-end:
            seen: {dynamic: {complex64 float32 float64 int32 int64: 1}}
          memory in from-the-end/from-the-end:
            seen: {dynamic: {complex128: 1}}
          memory in no-stride/call-2:
            seen: {dynamic: {float32: 1}}
          raises in structure/empty:
            seen: {dynamic: {float32: 3}}
          gradient in structure-gradient/empty:
            seen: {dynamic: {float32 float64: 1}}
