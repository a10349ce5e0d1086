# A workspace of its own, so that `pnpm test` and `pnpm demo` never download these runtimes.
minimumReleaseAge: 1440
allowBuilds:
  bun: true
  deno: true
  esbuild: false
  workerd: false
