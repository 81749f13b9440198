name: Bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    # A Linux bundle needs a C library as new as that of the system that built it.
    container: ${{ matrix.container }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, container: "debian:12" }
          - { system: windows, runner: windows-latest, container: "" }
          - { system: macos, runner: macos-latest, container: "" }
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5

      - name: Build and try on Linux
        if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates python3
          scripts/bundle --test

      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.11"
      - name: Build and try on Windows or macOS
        if: matrix.system != 'linux'
        shell: bash
        run: |
          python -m pip install -r requirements-dev.txt
          python -m scripts.bundling --test

      - uses: actions/upload-artifact@v5
        with:
          name: calibrant-${{ matrix.system }}
          path: dist/calibrant-*.zip*
          compression-level: 0
          if-no-files-found: error
