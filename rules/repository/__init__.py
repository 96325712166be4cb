"""What a brief names is there in its project."""

from . import paths

__all__ = ["paths"]
