# nightly.yml starts this. Pages is reported to ignore a second deployment of one commit unless a
# workflow_dispatch makes it: https://github.com/actions/deploy-pages/issues/383
name: Publish

on:
  workflow_dispatch:
    inputs:
      night:
        description: The id of the run of "Nightly" whose site is to be published
        required: true

permissions: {}

concurrency:
  group: publish
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      actions: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
          run-id: ${{ inputs.night }}
          github-token: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          # deploy-pages refuses a name that an earlier attempt has used too.
          name: site-${{ github.run_attempt }}
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: site-${{ github.run_attempt }}
