name: Package

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npm run package
        env:
          # The builds are not signed.
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      # An artifact loses file modes, and a tar keeps them.
      - if: runner.os == 'Linux'
        run: tar -C release -czf release/SpiderLab-linux-x64.tar.gz linux-unpacked
      - uses: actions/upload-artifact@v4
        with:
          name: SpiderLab-${{ runner.os }}
          path: release/SpiderLab-*
          if-no-files-found: error
