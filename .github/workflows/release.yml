# A tag such as v0.2.0 builds the programs, has each run a tournament, and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
          - os: macos-latest
          # A program needs a glibc as new as the one that it was built with, and Pardus 23 has Debian 12's.
          - os: ubuntu-latest
            container: rust:1-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable && mkdir dist

      - if: runner.os == 'Windows'
        env:
          # One file, which needs no Visual C++ runtime installed.
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --locked --release
          cp target/release/dokuztas.exe dist
          scripts/check-program "$PWD/dist/dokuztas.exe"

      - if: runner.os == 'macOS'
        run: |
          rustup target add x86_64-apple-darwin aarch64-apple-darwin
          cargo build --locked --release --target x86_64-apple-darwin --target aarch64-apple-darwin
          lipo -create target/*-apple-darwin/release/dokuztas -output dokuztas
          scripts/check-program "$PWD/dokuztas"
          tar -czf dist/dokuztas-macos.tar.gz dokuztas

      - if: runner.os == 'Linux'
        run: |
          scripts/build-deb
          apt-get install --yes --no-install-recommends ./target/dokuztas_*.deb
          scripts/check-program dokuztas
          cp target/dokuztas_*.deb dist
          tar -czf dist/dokuztas-linux-x86_64.tar.gz -C target/release dokuztas

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/* LICENSE assets/vendor/*.LICENSE
