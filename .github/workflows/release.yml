name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/release

  build:
    strategy:
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the wheel, and try it
        run: |
          python -m pip install "$(grep '^maturin' .ci/requirements.txt)" "$(grep '^wheel' .ci/requirements.txt)"
          bash .ci/wheel
          python -m pip install --no-index --find-links target/wheels carom
          test "$(printf '2 2 1\n1 2 0 1 5\n' | carom solve fishing)" = 5
      - name: Pack the same executable as a plain archive
        run: |
          host=$(rustc --print host-tuple)
          name=carom-$GITHUB_REF_NAME-$host
          mkdir "$name"
          cp README*.md LICENSE-* "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$host/release/carom.exe" "$name"
            python -m zipfile --create "target/wheels/$name.zip" "$name"
          else
            cp "target/$host/release/carom" "$name"
            tar -czf "target/wheels/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: target/wheels/*

  draft:
    needs: [check, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
