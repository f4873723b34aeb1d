name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: npm ci
      - run: npm run format:check && npm run lint && npm run typecheck
      - run: npx vitest run
      - run: npm run test:install

  electron:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            display: xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24'
            app: release/linux-unpacked/holotable
          - os: windows-latest
            app: release/win-unpacked/Holotable.exe
          - os: macos-latest
            app: release/mac-arm64/Holotable.app/Contents/MacOS/Holotable
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - name: Download Electron
        run: npx --no install-electron
      - name: Let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the Playwright suite on Electron
        run: ${{ matrix.display }} npx playwright test --workers 1
        env:
          HOLOTABLE_E2E: electron
      - name: Build the installers
        if: ${{ !cancelled() }}
        run: npm run dist
      - name: Play in the packaged app
        if: ${{ !cancelled() }}
        run: ${{ matrix.display }} npm run test:install -- packaged
        env:
          HOLOTABLE_APP: ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: installers-${{ runner.os }}
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
