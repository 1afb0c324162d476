name: agentsmd-check
description: Lint the instructions that coding agents really receive from AGENTS.md, CLAUDE.md and other tools' rule files.
branding:
  icon: check-square
  color: green
inputs:
  path:
    description: The repository around this path is read, and findings that touch it are reported. One path a line.
    default: .
  config:
    description: A config file to use in place of .agentsmd-check.yml.
  tools:
    description: Tool ids, separated by commas, in place of those that the files suggest.
  fail-on:
    description: The step fails for findings at or above this level. One of error, warning, note and never.
    default: error
  only-new:
    description: Report only findings that the base does not have. One of true, false and auto, which is on for pull requests and merge queues.
    default: auto
  sarif-file:
    description: Where to write the SARIF file. By default, in the runner's temporary folder.
  comment:
    description: 'Keep one comment with the summary on the pull request. Needs the permission pull-requests: write.'
    default: 'false'
  suggest:
    description: 'Post fixes on lines of the diff as suggested changes. Needs the permission pull-requests: write.'
    default: 'false'
  github-token:
    description: The token for comment and suggest. Nothing else uses it.
    default: ${{ github.token }}
  review-endpoint:
    description: The URL of an OpenAI-compatible server. If set, the instruction files are sent there to be read for contradictions. The key goes in the variable AGENTSMD_CHECK_API_KEY.
  review-model:
    description: The model that review-endpoint is asked for.
  review-code:
    description: With review-endpoint, also look for statements that the code disproves. This sends lines of tracked source files.
    default: 'false'
  review-packet-size:
    description: The most bytes to send in one request. By default, 100000.
outputs:
  errors:
    description: The number of reported errors.
  warnings:
    description: The number of reported warnings.
  notes:
    description: The number of reported notes.
  findings:
    description: The sum of the three.
  older:
    description: The number of findings that only-new left out.
  sarif-file:
    description: The path of the SARIF file, which also holds the older findings.
runs:
  using: node24
  main: dist/action.js
