name: opgate
description: Check tensor operators against their specs, and fail on new faults and lost precision.

inputs:
  targets:
    description: Operators, spec files or folders, one on each line. Default, every bundled spec.
  impl:
    description: Implementations, one on each line, such as paddle or ops/digamma.py:digamma.
  baseline:
    description: The baseline, a file or a folder. Without one, every finding fails the job.
  changed:
    description: A revision, such as origin/main. Only the operators that the changes since then touch are checked.
  shard:
    description: I/N, to check only part I of N.
  args:
    description: More arguments of `opgate check`, one on each line, such as --dtype=float32.
  out:
    description: The folder for the results and reports.
    default: opgate-out
  python:
    description: The interpreter, 3.11 or later, that has the implementations installed.
    default: python
  install:
    description: Whether to install opgate into that interpreter, from this action's own files.
    default: "true"

outputs:
  status:
    description: The exit status, 0 if it passed, 1 if the gate failed, 2 if it could not run.
    value: ${{ steps.check.outputs.status || steps.install.outputs.status }}

runs:
  using: composite
  steps:
    - name: Install opgate
      id: install
      if: inputs.install == 'true'
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        if ! "$PYTHON" -m pip install --quiet "$GITHUB_ACTION_PATH"; then
          echo "status=2" >> "$GITHUB_OUTPUT"
          echo "### opgate could not be installed; the log says why" >> "$GITHUB_STEP_SUMMARY"
          exit 2
        fi

    - name: Check the operators
      id: check
      shell: bash
      # Inputs arrive as variables, so that none of them is ever read as shell code.
      env:
        PYTHON: ${{ inputs.python }}
        TARGETS: ${{ inputs.targets }}
        IMPL: ${{ inputs.impl }}
        BASELINE: ${{ inputs.baseline }}
        CHANGED: ${{ inputs.changed }}
        SHARD: ${{ inputs.shard }}
        ARGS: ${{ inputs.args }}
        OUT: ${{ inputs.out }}
      run: |
        arguments=("--out=$OUT")
        add_lines() {
          while read -r line; do
            line=${line%$'\r'}
            if [ -n "$line" ]; then arguments+=("$1$line"); fi
          done <<< "$2"
        }
        add_lines --impl= "$IMPL"
        add_lines --baseline= "$BASELINE"
        add_lines --changed= "$CHANGED"
        add_lines --shard= "$SHARD"
        add_lines "" "$ARGS"
        arguments+=(--)
        add_lines "" "$TARGETS"

        rm -f -- "$OUT/summary.md"
        status=0
        "$PYTHON" -m opgate check "${arguments[@]}" || status=$?
        # Python also exits with 1 when opgate is missing, so a failed gate must say so itself.
        case $status in
          0) ;;
          1) grep -qs '^### opgate: FAILED' -- "$OUT/summary.md" || status=2 ;;
          *) status=2 ;;
        esac
        echo "status=$status" >> "$GITHUB_OUTPUT"
        if [ -f "$OUT/summary.md" ]; then
          cat -- "$OUT/summary.md" >> "$GITHUB_STEP_SUMMARY"
        else
          echo "### opgate could not run; the log says why" >> "$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"
