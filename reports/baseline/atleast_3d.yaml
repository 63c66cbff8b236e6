# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  atleast_3d:
    paddle:
      cpu:
        faults:
          atleast_3d-F89cccf:
            severity: wrong
            title: 'float16 atleast_3d raises RuntimeError in a graph: (PreconditionNotMet) op [pd_op.unsqueeze]
              kernel output args (0) defs should equal op o...'
            findings: [raises in graph/typical]
        findings:
          raises in graph/typical:
            seen: {static to_static: {float16: 1}}
