# Copy this to .github/workflows/balance.yml, in a project that has evenmatch in its package.json.
name: Balance
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  balance:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Fetch the battles of earlier runs
        uses: actions/cache/restore@v4
        with:
          path: .evenmatch-cache
          key: evenmatch-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: evenmatch-
      - name: Check the balance
        run: >-
          npx --no-install evenmatch check scenarios/*.yaml --baseline baseline.json --cache .evenmatch-cache
          --out reports/balance.html --junit reports/balance.xml
      - name: Keep the battles, even of a failed check
        if: ${{ always() }}
        uses: actions/cache/save@v4
        with:
          path: .evenmatch-cache
          key: evenmatch-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: balance
          path: reports/
