# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  unflatten:
    paddle:
      cpu:
        faults:
          unflatten-F78936c:
            severity: wrong
            title: 'unflatten.tensor_shape raises SystemError: <built-in function reshape> returned a
              result with an exception set'
            findings: [raises in tensor_shape.structure/small]
        findings:
          raises in tensor_shape.structure/small:
            seen: {dynamic: {float32: 1, int64: 2}}
