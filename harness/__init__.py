"""Real servers, browsers and phones to drive, for the tests and the benchmarks alike."""
