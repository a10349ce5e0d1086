// The `browser` field replaces default.ts with this file. Bundlers for workers read that field too, so conditions decide.
export * from '#bundled-runtime'
