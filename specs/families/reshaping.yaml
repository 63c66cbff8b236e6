# As `moving`, where the RFC promises no gradient.
family: moving
domain: {independent: []}
clauses:
  gradient: {optional: true}
  structure-gradient:
    says: A gradient, if there is one, is right at every legal rank, length and layout.
    source: review
    check: gradient
    derived: structure
    optional: true
