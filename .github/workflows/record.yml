# Replays the loader cases through the latest release of each tool. A red job means that the tool now loads
# instructions differently, or no longer starts as its driver expects; see docs/contributing/README.md.
name: Record

on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  record:
    name: ${{ matrix.tool }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        tool:
          [
            codex,
            claude,
            opencode,
            opencode-v1,
            gemini,
            copilot,
            cline,
            continue,
            qwen,
            pi,
            codebuddy,
            kilo,
            factory,
            aider,
          ]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - name: Allow user namespaces, in which the recorder cuts the tool off from the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Replay the cases
        # Naming the shell turns on pipefail.
        shell: bash
        env:
          TOOL: ${{ matrix.tool }}
        run: npm run --silent record -- "$TOOL" 2>&1 | tee "$RUNNER_TEMP/record.log"
      - name: Summarise what changed
        if: ${{ !cancelled() }}
        run: sed '/^same /d; s/^/    /' "$RUNNER_TEMP/record.log" >> "$GITHUB_STEP_SUMMARY"
