name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  UV_PYTHON: "3.11"

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # fixes the oldest glibc that the packages run on
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v10.3.3 # it has no tag for a major version
      - run: choco install nsis --no-progress --yes
      - run: uv run --locked --group package python build/windows.py
      - run: uv run python build/smoke.py dist/win32/twelves/Twelves.exe --no-screen
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*-first-start.txt
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-15, processor: arm64 }
          - { runner: macos-15-intel, processor: x86_64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v10.3.3 # it has no tag for a major version
      - run: uv run --locked --group package python build/macos.py
      - run: uv run python build/smoke.py dist/darwin/Twelves.app/Contents/MacOS/Twelves --no-screen
      - uses: actions/upload-artifact@v7
        with:
          name: macos-${{ matrix.processor }}
          path: |
            dist/*.dmg
            dist/*-first-start.txt
          if-no-files-found: error
