# This workflow has not yet run. So far .ci/run has been run on Debian, and scripts/check-windows under Wine.
name: test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - name: Install the system packages
        run: |
          source scripts/setup.sh
          sudo apt-get update
          # The runner has Chrome, and Ubuntu's chromium is a snap.
          sudo apt-get install -y "${PLAYING_PACKAGES[@]}" $(printf '%s\n' "${TESTING_PACKAGES[@]}" | grep -vx chromium)
      - run: .ci/run

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: scripts/host demo --mute
      - run: scripts/test

  windows:
    runs-on: windows-2025
    timeout-minutes: 40
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: scripts\host.cmd demo --mute
      - run: scripts\test.cmd
