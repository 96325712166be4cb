"""`init`: from the briefs that a project has to a config and a baseline.

`survey` reads the files, `places` says where the briefs are, and `bystanders` which files there are none. `headings`
and `order` learn the team's style, and `fitting` keeps as much of it as the `trials` allow. `starter` writes that as a
config, `setup` does all this in turn, and `account` tells the user, ending with the entry for `pre_commit`.
"""
