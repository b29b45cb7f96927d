name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        # Lints and snapshots change between compilers, so only one runs them.
        include:
          - { toolchain: "1.95", command: .ci/run }
          - { toolchain: "1.88", command: make test-all }
          - { toolchain: stable, command: make test-all }
          - { toolchain: nightly, command: make test-all }
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.toolchain }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: ${{ matrix.command }}
