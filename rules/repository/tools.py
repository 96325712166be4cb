"""The programs that run a project's scripts, targets and recipes."""

from brieflint import pattern

TOOLS = ("npm", "pnpm", "yarn", "bun", "make", "just")
TOOL = pattern(rf"(?:{'|'.join(TOOLS)}) ")
