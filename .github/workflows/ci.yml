name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  cpu:
    # Forks' code runs here, so this must stay on a GitHub-hosted runner.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      # Ubuntu's own Chromium is a snap; the runner's image comes with Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: exec .ci/run
      - run: exec ./do slow -- -n auto -m long
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report
          if-no-files-found: ignore
          overwrite: true
          retention-days: 14
