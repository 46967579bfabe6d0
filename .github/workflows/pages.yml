# Publishes the app on GitHub Pages. In the repository's settings, under Pages, choose
# "GitHub Actions" as the source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install -c constraints.txt .
      - run: doublenine site build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v5
      - name: Show the address
        env:
          ADDRESS: ${{ steps.published.outputs.page_url }}
        run: |
          echo "::notice title=The app is published::$ADDRESS"
          echo "## Open the app on each phone: <$ADDRESS>" >> "$GITHUB_STEP_SUMMARY"
