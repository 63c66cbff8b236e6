def gated_softmax(m, x, gate, temperature):
    scores = x / temperature
    powers = m.exp(scores - scores.max(-1, keepdims=True).constant())
    return powers / powers.sum(-1, keepdims=True) * gate
