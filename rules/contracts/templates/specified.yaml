SPECIFIED_BRIEF:
  # chain: [scout, builder]
  goal: "<what is true once the work succeeds, in one sentence>"
  acceptance_criteria:
    - "<a bound, a command or a behaviour to observe>"
  non_goals:
    - "<work that this run leaves undone>"
  falsifier: "<what you would see if the result were wrong>"
  prohibited_outcomes:
    - "<a state that the work must not produce>"
  constraints:
    - rule: "<a limit on how the work is done>"
  delegated:
    - decision: "<a choice that stays open>"
      owner: "<the agent that makes it>"
      reason: reversible  # or executor-has-better-information, or premature-formatting
  # unresolved_parameters:
  #   - name: PAGE_SIZE
  #     assumption: 50 rows
  #     surfaces_as: DEC-1
