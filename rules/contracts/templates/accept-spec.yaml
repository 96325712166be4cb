AcceptSpec:
  criterion_bar: normal  # or lenient, or strict
  timeout: 5m
  criteria:
    - name: "<the name of a score in the result>"
      comparator: ">="
      threshold: 0.9
      hint: "<how to rethink the work when this rejects it>"
