"""Writes the copy of a program that has a probe at every site. ../probes/ has each language's runtime."""

from solvers.tracing.instrument.base import Instrumenter
from solvers.tracing.instrument.c import CInstrumenter
from solvers.tracing.instrument.java import JavaInstrumenter
from solvers.tracing.instrument.javascript import JavaScriptInstrumenter
from solvers.tracing.instrument.python import PythonInstrumenter

INSTRUMENTERS: dict[str, type[Instrumenter]] = {
    "c": CInstrumenter,
    "java": JavaInstrumenter,
    "javascript": JavaScriptInstrumenter,
    "python": PythonInstrumenter,
}
