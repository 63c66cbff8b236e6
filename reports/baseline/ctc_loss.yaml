# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ctc_loss:
    paddle:
      cpu:
        faults:
          ctc_loss-F3d4102:
            severity: api
            title: ctc_loss does not refuse an illegal call with log_probs of shape [7, 5, 7], labels
              of shape [6, 3], input_lengths=[6, 7, 6, 7, 6], label_lengths=[2, 1, 1, 2, 3], blank=0,
              reduction=none
            findings: [error-handling in meaningless-calls/any]
          ctc_loss-F7ff97f:
            severity: wrong
            title: ctc_loss crashes on an illegal call with log_probs of shape [7, 5, 7], labels of shape
              [5, 3], input_lengths=[-1, 7, 6, 7, 6], label_lengths=[2, 1, 1, 2, 3], blank=0, reduction=none
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 3}}
