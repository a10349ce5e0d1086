packages:
  - packages/*
  - examples
  - harness
  - test
  - bench

verifyDepsBeforeRun: install
minimumReleaseAge: 1440
pmOnFail: ignore
allowBuilds:
  esbuild: false
  msgpackr-extract: false
