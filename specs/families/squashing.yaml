# An activation that tends to a constant, and whose slope frameworks make of its result.
family: activation
clauses:
  gradient: {accuracy: {contract: scaled, budget: 32, scale: 1, reason: "A slope such as 1 - y^2 is made of the rounded result y."}}
  half-gradient: {accuracy: {contract: ulp, scale: 0.25, reason: "So it is in a half type."}}
