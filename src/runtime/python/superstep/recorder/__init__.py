"""Turns what LangGraph does into trace events, as src/engine/recorder does for TypeScript."""

from .context import Reporter
from .recorder import Recorder

__all__ = ["Recorder", "Reporter"]
