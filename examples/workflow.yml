# Copy this to .github/workflows/operators.yml, and fill in the two values under `env`.
name: Operators

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

# These stand in the file, since a pull request from a fork gets no variables or secrets.
env:
  OPGATE_REPOSITORY: OWNER/opgate # a public repository that holds opgate
  OPGATE_REF: COMMIT # the full hash of one of its commits

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      OPGATE_CACHE: ${{ github.workspace }}/.opgate-cache
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/checkout@v6
        with:
          repository: ${{ env.OPGATE_REPOSITORY }}
          ref: ${{ env.OPGATE_REF }}
          path: .opgate
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      # Put your own build here.
      - run: python -m pip install paddlepaddle==3.3.1

      - name: Keep the oracle's answers
        uses: actions/cache@v5
        with:
          path: .opgate-cache
          key: opgate-${{ runner.os }}-${{ env.OPGATE_REF }}

      - uses: ./.opgate
        with:
          targets: |
            digamma
            polygamma
          impl: paddle
          baseline: opgate-baseline.yaml

      - name: Keep the results and reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: opgate
          path: opgate-out
