# .ci/run covers Linux. This covers the systems that it cannot.
name: macOS and Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: platforms-${{ github.ref }}
  cancel-in-progress: true

jobs:
  suites:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-15, tier: os }
          - { os: macos-15-intel, tier: os }
          - { os: windows-2025, tier: process }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - name: A fresh clone starts
        run: npm start
      - name: The default tier is the one that the manual names
        env:
          TIER: ${{ matrix.tier }}
        run: npm run --silent skillhelm -- doctor --json | tee doctor.json | jq --exit-status '.auto == env.TIER' || { cat doctor.json; exit 1; }
      # Under CI=true a test fails if a program of Linux is missing. The step above shows that the tier is not skipped.
      - name: The conformance suites
        run: CI=false npm test -- conformance platforms && CI=false npm run test:e2e -- conformance
      # Some tests assume Linux, so these report and do not block.
      - name: All tests
        if: ${{ !cancelled() }}
        continue-on-error: true
        run: CI=false npm test
      - name: The end-to-end tests
        if: ${{ !cancelled() }}
        continue-on-error: true
        run: CI=false npm run test:e2e
