export default {
  test: {
    include: ['*.test.js'],
    reporters: ['minimal'],
    // Each file starts runtimes of its own, and two of them pack the same checkout.
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
}
