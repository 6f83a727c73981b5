name: Publish the page

on:
  release:
    types: [released]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # With no tag, this takes the latest release. So a late fix to an older one never replaces the page.
      - run: |
          mkdir site
          gh release download --repo "$GITHUB_REPOSITORY" --pattern talebox.html --output site/index.html
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
