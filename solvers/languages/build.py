"""Turns a source file, an executable or a command into something to run, compiling as the judge would."""

import ast
import os
import re
import shlex
import shutil
import subprocess
import sys
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from formal.errors import InputError
from formal.files import read_file
from formal.reader.decode import decode
from solvers.judging.guard import kill_tree
from solvers.judging.worker import INPUT
from solvers.languages.source import code_only, java_shape, redirect_files

HOSTS = Path(__file__).with_name("hosts")
COMPILE_SECONDS = 120
JUDGE_FLAGS = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"]
STANDARDS = {"c": ["gnu11", "gnu2x"], "c++": ["gnu++17", "gnu++20", "gnu++11"]}
STUDIO_HEADERS = ("pch.h", "stdafx.h")
# For compilers whose library has no bits/stdc++.h.
COMMON_HEADERS = """algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque
    fstream functional iomanip iostream list map numeric queue set sstream stack string tuple
    unordered_map unordered_set vector"""
# A solution's own function or variable of such a name would take the place of the one that the host calls.
HOST_CALLS = r"\b(?:read|write|open|close|kill|fork)\b"
# A class loader cannot undo what these do to the JVM.
SHARED_JVM_STATE = (
    r"FileDescriptor|Runtime|Process|Propert|Locale|TimeZone|reflect|Executor|ForkJoin|::\s*exit"
)


@dataclass
class Program:
    """`resident` starts a host that runs many boards. `home` is a working folder to use in place of ours."""

    plain: list[str]
    resident: list[str] | None = None
    home: Path | None = None
    may_read_files: bool = False
    warnings: list[str] = field(default_factory=list)


def from_command(command: str) -> Program:
    try:
        words = shlex.split(command, posix=os.name != "nt")
    except ValueError as error:
        raise InputError(f"--command: {error}") from error
    if not words or not shutil.which(words[0]):
        raise InputError(f"--command: cannot find the program {words[0] if words else ''!r}")
    return Program(words, home=Path.cwd())


def from_path(path: Path, folder: Path, memory_mb: int) -> Program:
    """Builds in `folder`, and writes nothing beside the source."""
    if builder := BUILDERS.get(path.suffix.lower()):
        text = decode(read_file(path)).replace("\r\n", "\n")
        if not text.strip():
            raise InputError(f"{path}: the file is empty")
        return builder(Source(path, text, folder, memory_mb))
    if not path.is_file():
        raise InputError(f"{path}: {'a folder, not a program' if path.is_dir() else 'no such file'}")
    if not os.access(path, os.X_OK):
        raise InputError(f"{path}: neither C, C++, Python or Java source nor an executable; try --command")
    return Program([str(path.absolute())], may_read_files=True)


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    folder: Path
    memory_mb: int

    def write(self, name: str, text: str) -> Path:
        (target := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(text.encode(errors="replace"))
        return target

    def tool(self, *names: str) -> str:
        if found := next(filter(None, map(shutil.which, names)), None):
            return found
        raise InputError(f"{self.path}: cannot compile it: {names[0]} is not installed, or not on PATH")

    def compile(self, *attempts: list[str]) -> None:
        """Stop at the first command that works. If none does, the first one's complaint is the error."""
        complaints = []
        for command in attempts:
            with subprocess.Popen(
                command,
                cwd=self.folder,
                env=os.environ | {"TMPDIR": str(self.folder)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            ) as compiler:
                try:
                    complaints.append(compiler.communicate(timeout=COMPILE_SECONDS)[0])
                except subprocess.TimeoutExpired as error:
                    raise InputError(f"{self.path}: still compiling after {COMPILE_SECONDS} s") from error
                finally:
                    kill_tree(compiler.pid)
            if compiler.returncode == 0:
                return
        raise self.rejected(complaints[0].decode(errors="replace"))

    def rejected(self, complaint: str) -> InputError:
        lines = (line[:200] for line in complaint.splitlines()[:20])
        return InputError("\n".join([f"{self.path}: compile error", *lines]))


def build_native(source: Source) -> Program:
    language = "c" if source.path.suffix == ".c" else "c++"
    compiler = source.tool(*(("gcc", "cc", "clang") if language == "c" else ("g++", "c++", "clang++")))
    text, name = redirect_files(source.text), f"./{source.path.name}"
    program = Program([str(source.folder / "program")], may_read_files=INPUT in text)
    source.write(name, text)
    source.write("spare/bits/stdc++.h", "".join(f"#include <{each}>\n" for each in COMMON_HEADERS.split()))
    for header in STUDIO_HEADERS:
        source.write(f"spare/{header}", "")
        if re.search(rf'^\s*#\s*include\s*["<]{header}', text, re.M):
            program.warnings.append(f"it includes {header}, which the judge does not have")
    flags = [*JUDGE_FLAGS, "-iquote", str(source.path.absolute().parent), "-idirafter", "spare"]
    if re.search(r"\bscanf_s\b", code_only(text)):
        flags.append("-Dscanf_s=scanf")
        program.warnings.append("it calls scanf_s, which the judge does not have")
    source.compile(
        *(
            [compiler, *flags, f"-std={std}", "-x", language, "-c", name, "-o", "o.o"]
            for std in STANDARDS[language]
        )
    )
    # A static program starts several times sooner.
    link = [compiler, "o.o", "-o", "program", "-lm", "-pthread"]
    if hasattr(os, "fork") and not re.search(HOST_CALLS, code_only(text)):
        link += ["-x", "c", str(HOSTS / "native_host.c")]
        program.resident = ["env", "TILTPROOF_SERVE=1", *program.plain]
    source.compile([*link, "-static"], link)
    return program


def build_python(source: Source) -> Program:
    # The copy is UTF-8, so a line that declares another encoding must lose its force.
    text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding)[:=]", r"\1 ", source.text)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(tree := ast.parse(text, source.path.name), source.path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        raise source.rejected("".join(traceback.format_exception_only(error))) from error
    imports = {alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names}
    imports |= {node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    known = (sys.stdlib_module_names | {"numpy"}) - {"this", "antigravity"}
    preload = sorted(name for name in imports if name.partition(".")[0] in known)
    opens = bool(re.search(r"\bopen\s*\(\s*[^\s012]|\.read_(?:text|bytes)\(", text))
    script = str(source.write(source.path.name, text))
    python = [sys.executable, "-P", "-B", "-X", "utf8"]
    host = [*python, str(HOSTS / "python_host.py"), script, str(source.path.absolute().parent)]
    plain = [*host, "once"] if opens or len(preload) < len(imports) else [*python, script]
    return Program(plain, [*host, "serve", *preload] if hasattr(os, "fork") else None, may_read_files=opens)


def build_java(source: Source) -> Program:
    text, shape = redirect_files(source.text), java_shape(source.text)
    name = f"{shape.public or shape.main or 'Main'}.java"
    source.write(name, text)
    options = [
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
    ]
    source.compile([source.tool("javac"), *options, "-d", "classes", name, str(HOSTS / "TiltproofHost.java")])
    if shape.main is None:
        raise InputError(f"{source.path}: no top-level class has a main method")
    main, classes = ".".join(filter(None, (shape.package, shape.main))), str(source.folder / "classes")
    java = [source.tool("java"), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xss64m"]
    java += [f"-Xmx{source.memory_mb * 3 // 4}m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", classes]
    program = Program([*java, main], may_read_files=INPUT in text)
    if not re.search(SHARED_JVM_STATE, code_only(text)):
        program.resident = [*java, "TiltproofHost", classes, main]
    if shape.main != "Main":
        program.warnings.append(f"its class is named {shape.main}; the judge needs Main")
    if shape.package:
        program.warnings.append("it has a package line, which the judge rejects")
    return program


BUILDERS: dict[str, Callable[[Source], Program]] = {
    **dict.fromkeys((".c", ".cpp", ".cc", ".cxx", ".c++"), build_native),
    ".py": build_python,
    ".java": build_java,
}
