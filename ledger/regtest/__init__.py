"""A real throwaway node and a forge for its transactions, for the demo, tests and benchmarks."""
