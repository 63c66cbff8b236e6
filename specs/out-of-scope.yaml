# RFCs that are to have no spec, each with the reason. `opgate lint --rfc-dir` reads this.
rfcs:
  api_design_template.md: it is the blank form for an RFC, and proposes nothing
