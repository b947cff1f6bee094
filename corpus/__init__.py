"""The recordings, rooms, synthetic voices and talk that both training and the benchmarks use."""
