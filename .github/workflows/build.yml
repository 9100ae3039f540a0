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
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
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
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: choco install nsis --no-progress --yes
      - run: uv run --locked --group package python build/windows.py
      - run: uv run python build/smoke.py dist/win32/twelves/Twelves.exe --no-screen
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*-setup.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: uv run --locked --group package python build/macos.py
      - run: uv run python build/smoke.py dist/darwin/Twelves.app/Contents/MacOS/Twelves --no-screen
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.dmg
          if-no-files-found: error
