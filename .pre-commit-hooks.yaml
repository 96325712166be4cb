- id: brieflint
  name: brieflint
  description: Lint agent briefs
  entry: brieflint check --force-exclude
  language: python
  types_or: [markdown, yaml, json]
  files: '(?i)(^|/)(briefs/|([^/]*[^a-z/])?brief[^a-z/][^/]*$)'
  require_serial: true
  verbose: true
- id: brieflint-fix
  name: brieflint-fix
  description: Lint agent briefs, and apply the fixes
  entry: brieflint check --force-exclude --fix
  language: python
  types_or: [markdown, yaml, json]
  files: '(?i)(^|/)(briefs/|([^/]*[^a-z/])?brief[^a-z/][^/]*$)'
  require_serial: true
  verbose: true
