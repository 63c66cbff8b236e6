# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scatter:
    paddle:
      cpu:
        faults:
          scatter-F2b4af7:
            severity: api
            title: 'scatter departs from the RFC''s signature: its parameters are (x, index, updates,
              overwrite, name, out), not (x, index, updates, overwrite, axis, reduce, include_self, name)'
            findings: [signature in signature/any]
          scatter-F3411e9:
            severity: wrong
            title: the gradient of float32 scatter by updates gives another result from one call to the
              next
            findings: [gradient in spare-gradient/spare]
          scatter-F6f18d7:
            severity: api
            title: scatter does not refuse an illegal call with x of shape [9], index of dtype int32 and
              shape [5], updates of shape [6], axis=0, reduce=sum, include_self=false
            findings: [error-handling in meaningless-calls/any]
        findings:
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 7}}
          signature in signature/any:
            says: its parameters are (x, index, updates, overwrite, name, out), not (x, index, updates,
              overwrite, axis, reduce, include_self, name)
          gradient in spare-gradient/spare:
            seen: {dynamic: {float32 float64: 20}}
