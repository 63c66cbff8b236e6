# Every spec that has a domain gets those of these that apply to it.
structure:
  says: It is right at every legal rank, length, axis, broadcast, layout and pair of arguments.
  source: review
  derived: structure
structure-gradient:
  says: The gradient is right at every legal rank, length, axis, broadcast and layout, and at zeros.
  source: review
  check: gradient
  derived: structure
python-numbers:
  says: A Python number in place of a tensor is refused, or gives what that tensor would.
  source: math
  derived: python-numbers
  graph_sample: 0
meaningless-calls:
  says: Lengths that do not agree, and an axis that the input lacks, are refused.
  source: review
  check: rejects
  derived: meaningless
  graph_sample: 0
  strict: true
illegal-calls:
  says: A call that breaks one rule of the domain gives a value or an exception, never a crash.
  source: review
  check: survives
  derived: illegal
  graph_sample: 0
