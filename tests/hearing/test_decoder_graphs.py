import numpy as np

from host.hearing.whisper.decoder_graphs import scores_graph


def test_scores_are_those_of_full_precision_despite_a_huge_activation():
    rng = np.random.default_rng(0)
    weight = rng.integers(-127, 128, (200, 512), dtype=np.int8)
    weight[0] = 127  # against the first row of states, the largest sums that there can be
    scale, bias = rng.uniform(2e-4, 4e-4, 200).astype(np.float32), rng.normal(size=200).astype(np.float32)
    states = rng.normal(size=(5, 512)).astype(np.float32)
    states[0], states[1:, 7] = 1, 60

    graph = scores_graph({"embedding.weight": weight, "embedding.scale": scale, "embedding.bias": bias}, threads=1)
    (scores,) = graph.run(None, {"states": states})

    logits = states @ (weight * scale[:, None]).T + bias
    np.testing.assert_allclose(scores, logits - np.logaddexp.reduce(logits, axis=1, keepdims=True), atol=0.01)
