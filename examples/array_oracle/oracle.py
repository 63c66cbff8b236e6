def gated_softmax(m, x, gate, temperature):
    scores = x / temperature
    powers = m.exp(scores - scores.max(-1, keepdims=True).constant())
    return powers / powers.sum(-1, keepdims=True) * gate


def rotated_sum(m, z, angles):
    return (z * m.exp(angles * 1j)).sum(-1)


def route(m, x, weight, k):
    scores = x @ weight
    experts = m.top_k(scores, k, output="experts")
    return m.sigmoid(m.gather(scores, experts)), experts
