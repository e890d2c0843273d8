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
        run: ./do matrix -- --full --shard "$SHARD" --out report --exit-zero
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
        run: ./do tpu -- --full --shard "$SHARD" --out report --exit-zero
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
    needs: [cpu, tpu]
    # Also when the run is cancelled, as it will be to get past a TPU runner that is offline.
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    outputs:
      site: ${{ steps.site.outcome == 'success' && format('site-{0}', github.run_attempt) || '' }}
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
        run: ./do nightly -- shards --out site --previous="$PREVIOUS" --tpu-runner="$TPU_RUNNER"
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
        uses: actions/upload-pages-artifact@v5
        # A site that was not built on the published one would erase the trend.
        if: always() && steps.pages.outcome == 'success' && hashFiles('site/reference.json') != ''
        with:
          # deploy-pages refuses a name that an earlier attempt has used too.
          name: site-${{ github.run_attempt }}
          path: site

  publish:
    needs: merge
    if: >-
      always() && needs.merge.outputs.site != '' &&
      (github.event_name == 'schedule' ||
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch))
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ needs.merge.outputs.site }}
