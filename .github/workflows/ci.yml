# Tests on all three systems, then builds, installs and starts each package. A tag such as v1.2.0 releases them.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      # The tests compare some files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" .ci/run
      - if: runner.os != 'Linux'
        run: python packaging/launch.py test

  package:
    strategy:
      fail-fast: false
      matrix:
        # A package runs on its builder's system and on later ones.
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      # On Linux, the system's own Python: dpkg knows the licences of what that loads.
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Build, install and start the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y dpkg-dev python3-venv libpython3-dev xvfb xdotool
          sudo /usr/bin/python3 packaging/launch.py package
          sudo apt-get install -y ./dist/*.deb
          python3 packaging/bundle/smoke.py /usr/bin/countdown-desktop /usr/bin/countdown-desktop-gui
          sudo apt-get remove -y countdown-desktop

      - name: Build, install and start the installer
        if: runner.os == 'Windows'
        run: |
          choco install --yes --no-progress nsis
          python packaging/launch.py package
          installers=(dist/*-setup.exe)
          MSYS_NO_PATHCONV=1 "${installers[0]}" /S
          app="$LOCALAPPDATA/Programs/Countdown Desktop"
          python packaging/bundle/smoke.py "$app/countdown-desktop.exe" "$app/countdown-desktop-gui.exe"
          MSYS_NO_PATHCONV=1 "$app/uninstall.exe" /S

      - name: Build, mount and start the disk image
        if: runner.os == 'macOS'
        run: |
          python packaging/launch.py package
          hdiutil attach -mountpoint "$RUNNER_TEMP/disk" dist/*.dmg
          app="$RUNNER_TEMP/disk/Countdown Desktop.app/Contents/MacOS"
          python packaging/bundle/smoke.py "$app/countdown-desktop" "$app/countdown-desktop-gui"

      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
