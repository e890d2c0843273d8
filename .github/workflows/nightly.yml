# docs/nightly.md says how to set this up. Add no pull-request trigger: it would put forks' code
# on the TPU runner.
name: Nightly

on:
  schedule:
    - cron: "23 2 * * *"
  workflow_dispatch:
    inputs:
      accept:
        description: Take tonight's regressions as the new standard
        type: boolean
        default: false
      restart:
        description: Forget the last complete night and the trend
        type: boolean
        default: false

permissions: {}

# Each night reads what the one before it published.
concurrency:
  group: nightly-${{ github.ref }}
  cancel-in-progress: false

env:
  # Without the attempt's number, so that a shard that is run again joins the others.
  OPCOV_RUN: github-${{ github.run_id }}

jobs:
  cpu:
    runs-on: ubuntu-24.04
    timeout-minutes: 110
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Run the shard
        # The merge job judges the night. A shard fails only if it has to be run again.
        # Without `exec`, the signal that cancels a job would stop at the shell.
        run: exec ./do matrix -- --full --shard "$SHARD" --out report --exit-zero
        # Shorter than the job's, which leaves time to upload what has run.
        timeout-minutes: 100
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: shard-cpu-${{ matrix.shard }}
          path: report/results.json
          if-no-files-found: error
          overwrite: true
          retention-days: 14

  compile:
    runs-on: ubuntu-24.04
    timeout-minutes: 110
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Run the shard on Inductor and export, with the newest torch
        run: exec ./do compile -- --full --shard "$SHARD" --out report --exit-zero
        timeout-minutes: 100
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: shard-compile-${{ matrix.shard }}
          path: report/results.json
          if-no-files-found: error
          overwrite: true
          retention-days: 14

  tpu:
    # A job whose label no runner has would wait in the queue for a day.
    if: vars.TPU_RUNNER != ''
    runs-on: ${{ vars.TPU_RUNNER || 'no-tpu-runner' }}
    timeout-minutes: 310
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Run the shard
        id: shard
        run: exec ./do tpu -- --full --shard "$SHARD" --out report --exit-zero
        timeout-minutes: 300
      - uses: actions/upload-artifact@v7
        # Until checkout has cleaned it, this runner still holds the previous job's report/.
        if: always() && steps.shard.outcome != 'skipped'
        with:
          name: shard-tpu-${{ matrix.shard }}
          path: report/results.json
          if-no-files-found: error
          overwrite: true
          retention-days: 14

  merge:
    needs: [cpu, compile, tpu]
    # Also when the run is cancelled, as it will be to get past a TPU runner that is offline.
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.site.outcome == 'success' && steps.pages.outputs.base_url || '' }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - id: pages
        uses: actions/configure-pages@v6
        if: always()
      - name: Merge, compare and summarise
        if: always()
        run: >-
          exec ./do nightly -- shards
          --out site --previous="$PREVIOUS" --tpu-runner="$TPU_RUNNER"
          --expect inductor --expect export
        env:
          PREVIOUS: ${{ !inputs.restart && steps.pages.outputs.base_url || '' }}
          TPU_RUNNER: ${{ vars.TPU_RUNNER }}
          OPCOV_ACCEPT: ${{ inputs.accept == true }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report
          path: site
          overwrite: true
      - id: site
        uses: actions/upload-artifact@v7
        # A site that was not built on the published one would erase the trend.
        if: always() && steps.pages.outcome == 'success' && hashFiles('site/reference.json') != ''
        with:
          name: site
          path: site
          overwrite: true

  publish:
    needs: merge
    if: >-
      always() && needs.merge.outputs.url != '' &&
      (github.event_name == 'schedule' ||
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch))
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - run: gh workflow run publish.yml --ref "$GITHUB_REF_NAME" -f night="$NIGHT"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          NIGHT: ${{ github.run_id }}

  # Pages can report success and go on serving the old site. This also holds the next night back.
  served:
    needs: [merge, publish]
    if: always() && needs.publish.result == 'success'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      - run: exec .ci/served site "$URL"
        env:
          URL: ${{ needs.merge.outputs.url }}
