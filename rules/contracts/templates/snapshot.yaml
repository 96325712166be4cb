SNAPSHOT:
  # Each fact is named once here, and the entries below refer to it.
  source-map:
    - &seen "<a fact that the work depends on>"
    - &unseen "<a fact that nobody has seen yet>"
  observed:
    - fact: *seen
      source: "<the system that was looked at>"
      claim: "<what was seen there>"
      where-it-lives: "<the path, URL or query>"
      as-of: TODAY
      observed-by: "<the agent or person that saw it>"
  gaps:
    - required-fact: *unseen
      why-needed: "<what depends on it>"
      where-to-look: "<the system that holds it>"
      how-to-retrieve: "<the steps to get it>"
