/**
 * A flag for Node, which the `jest` script also gives. A test's process is gone before optimising the embedded
 * database's WebAssembly could pay, and that optimising is nearly half the cost of starting a server.
 */
export const BRIEF_LIFE = '--wasm-tiering-budget=200000000';
