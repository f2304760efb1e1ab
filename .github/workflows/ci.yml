name: CI

on:
  pull_request:
  workflow_call: # pages.yml runs it for each push to main

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # As root on Debian, the tests install that system's Chromium, Firefox and WebKitGTK.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the check of releases builds each of them from the history
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      # The checkout belongs to the runner's user, and git in the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
