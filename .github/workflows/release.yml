# Publishes a tag such as v1.1.0: the site to GitHub Pages, and the rest of what scripts/release writes to Releases.
# In the repository's settings, Pages must have "GitHub Actions" as its source, and the github-pages environment must
# allow the tags v*.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12 # the oldest system that the package must run on
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: scripts/release
      - name: Check that the tag is the program's version
        run: test "v$(dpkg-deb --field build/publish/*.deb Version)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/publish/site
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: |
            build/publish
            !build/publish/site/**

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  downloads:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
