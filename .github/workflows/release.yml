# Tests, builds, installs and self-tests on all three systems. A tag v* also makes a release.
name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        name: Test as root, who may install the libraries that Qt needs
        run: sudo "$(command -v python)" packaging/bootstrap.py test --all
      - if: runner.os != 'Linux'
        run: python packaging/bootstrap.py test --all

  lowest:
    name: The lowest versions that pyproject.toml allows
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: |
          python -m pip install uv
          uv pip compile --resolution lowest-direct --extra test pyproject.toml -o "$RUNNER_TEMP/lowest.txt"
      - name: Test without the linters, whose findings depend on the versions
        run: |
          sudo PIP_CONSTRAINT="$RUNNER_TEMP/lowest.txt" "$(command -v python)" packaging/bootstrap.py test --all --no-lint
          sudo QT_QPA_PLATFORM=offscreen .venv/bin/python -m cardak self-test

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The proof builds in a root of this Debian, which decides the oldest system for the downloads.
    container:
      image: python:3.11-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v5
      - name: Install the tools of the proof
        run: |
          git config --global --add safe.directory "$PWD"
          apt-get update
          apt-get install -y --no-install-recommends \
            appstream debootstrap desktop-file-utils lintian pulseaudio weston xvfb
      - name: Run the README's commands, then install, self-test, upgrade and remove
        run: bash packaging/prove_linux.sh
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/bootstrap.py package
      - name: Install, self-test, upgrade and remove
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          function Run($program, $arguments) {
            $process = Start-Process $program $arguments -Wait -PassThru
            if ($process.ExitCode) { throw "$program exited with $($process.ExitCode)" }
          }
          $setup = (Get-Item dist/*-setup.exe).FullName
          $folder = "$env:LOCALAPPDATA\Programs\cardak"
          $kept = New-Item -Force "$env:LOCALAPPDATA\cardak\profiles\kept.txt"
          Run $setup /S
          & "$folder\cardak.exe" self-test
          Run "$folder\cardakw.exe" self-test
          & "$folder\cardak.exe" arena gin --players "easy,hard" --deals 4 --jobs 2
          $menu = [Environment]::GetFolderPath("Programs")
          if (-not (Test-Path "$menu\Çardak.lnk")) { throw "there is no Start menu entry" }
          Get-Item HKCU:\Software\Classes\.cardak
          $stale = New-Item "$folder\_internal\stale"
          Run $setup /S
          if (Test-Path $stale) { throw "the upgrade left an old file" }
          Run "$folder\uninstall.exe" /S
          if (Test-Path $folder) { throw "the removal left files" }
          if (-not (Test-Path $kept)) { throw "the player's files are gone" }
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      SIGNED: ${{ github.ref_type == 'tag' && secrets.APPLE_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: env.SIGNED == 'true'
        name: Build, sign and notarise
        env:
          CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          CARDAK_SIGNING_IDENTITY: ${{ secrets.CARDAK_SIGNING_IDENTITY }}
          CARDAK_APPLE_ID: ${{ secrets.CARDAK_APPLE_ID }}
          CARDAK_APPLE_TEAM: ${{ secrets.CARDAK_APPLE_TEAM }}
          CARDAK_APPLE_PASSWORD: ${{ secrets.CARDAK_APPLE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$CERTIFICATE_PASSWORD" \
            -A -t cert -f pkcs12 -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
          python packaging/bootstrap.py package
      - if: env.SIGNED != 'true'
        run: python packaging/bootstrap.py package
      - name: Install and self-test
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Cardak.app" /Applications/Cardak.app
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict /Applications/Cardak.app
          cardak=/Applications/Cardak.app/Contents/MacOS/cardak
          "$cardak" self-test
          "$cardak" arena gin --players "easy,hard" --deals 4 --jobs 2
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, lowest, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files to a release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # The tag must name the version that was built.
          ls cardak_"${GITHUB_REF_NAME#v}"_*.deb
          sha256sum cardak* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
