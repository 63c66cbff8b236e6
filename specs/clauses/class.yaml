# What reviewers ask of each method of a class. A method may hand out a parameter as it is.
signature: {says: "The constructor has the RFC's names, order and defaults.", source: review, check: signature}
dtypes: {says: Every promised dtype works., source: review, check: dtypes}
output: {says: "The method exists, and its result has the promised shape and dtype.", source: review, check: output}
graph: {says: It works in a static graph as in a dynamic one., source: review, check: graph}
inputs-unchanged: {says: The call does not modify its inputs., source: convention, check: unchanged}
