packages:
  - packages/*
  - apps/*
  - examples/*
  - bench
  - conformance
  - docs/check
  - release

permissions:
  '@modelcontextprotocol/inspector': { build: false }
  '@mongodb-js/zstd': { build: false }
  '@openuidev/lang-core': { build: false }
  '@swc/core': { build: false }
  ai: { skills: false }
  better-sqlite3: { build: false }
  esbuild: { build: false }
  node-liblzma: { build: false }
  onnxruntime-node: { build: false }
  protobufjs: { build: false }
  sharp: { build: false }
