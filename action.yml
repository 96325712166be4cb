name: brieflint
description: Lint agent briefs, and annotate the pull request with the findings.
inputs:
  paths:
    description: Files and folders, one on each line. By default, what the project's config includes.
    default: ""
  args:
    description: More options for `brieflint check`, separated by spaces.
    default: ""
  sarif-file:
    description: Also write a SARIF report to this path.
    default: ""
  python-version:
    description: The Python that runs brieflint, 3.11 or later.
    default: "3.12"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false
    - name: Install brieflint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/brieflint"
        "$PYTHON" -m pip --python "$RUNNER_TEMP/brieflint" install --quiet "$GITHUB_ACTION_PATH"
    - name: Check the briefs
      shell: bash
      # Inputs arrive as variables, so that none of them is read as shell code.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        command=("$RUNNER_TEMP"/brieflint/[bS]*/brieflint* check)
        set -o noglob
        for option in $INPUT_ARGS; do command+=("$option"); done
        paths=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$INPUT_PATHS"
        if [ -n "$INPUT_SARIF_FILE" ]; then
          # A failed redirection also has status 1, which below stands for findings.
          : > "$INPUT_SARIF_FILE" || exit 2
          "${command[@]}" --format sarif "${paths[@]}" > "$INPUT_SARIF_FILE" || [ $? -eq 1 ]
        fi
        "${command[@]}" --format github "${paths[@]}"
