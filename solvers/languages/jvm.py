"""What Java and Kotlin have in common: the JVM, and a resident one that runs many boards."""

import re
from collections.abc import Iterable
from pathlib import Path

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.language import HOSTS, Build, Mode, Source, ask_tool
from solvers.languages.syntax import text_of, walk

INSTALL = Message("Install a JDK")
HOST_CLASS, HOST_SOURCES = "tiltproof.Host", sorted(map(str, (HOSTS / "tiltproof").glob("*.java")))
STARTUP_SECONDS = 1.0  # with its compilers, which work hardest then
QUICK_START = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"]
# For a program that runs too briefly to repay compiling it. JDK 8 lacks the second.
LATE_COMPILING = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=30"]
MOST_YOUNG_MB = 32
# The host has no stand-in for these, and cannot undo what they do.
BEYOND_THE_HOST = """addShutdownHook setAccessible Unsafe setSecurityManager ProcessBuilder ProcessHandle exec
    inheritedChannel console loadLibrary runFinalization"""


def jdk_tool(name: str, source: Source, build: Build) -> str:
    """A version manager's shim needs the user's settings, so a confined build goes past it."""
    tool = Path(build.find_tool(source, name, install=INSTALL))
    if build.scratch.confined and tool.parent.name == "shims":
        settings = ask_tool(str(tool.with_name("java")), "-XshowSettings:properties", "-version")
        if home := re.search(r"java\.home = (.+?)(/jre)?$", settings, re.M):
            return build.allow_tool(Path(home[1], "bin", name))
    return str(tool)


def javac_command(source: Source, build: Build) -> list[str]:
    """It builds the host too. Joining strings `inline` spares each run the making of a class for that."""
    (build.folder / "classes").mkdir(parents=True, exist_ok=True)  # which JDK 8 does not do
    javac = [jdk_tool("javac", source, build), *(f"-J{option}" for option in QUICK_START)]
    options = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", "classes"]
    return [*javac, *options, *HOST_SOURCES]


def java_command(source: Source, build: Build, class_path: str) -> list[str]:
    """With a small young generation, one array can take nearly all the memory, as it can on the judge."""
    judge = ["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1"]
    heap = [f"-Xmx{build.memory_mb}m", f"-Xmn{min(MOST_YOUNG_MB, build.memory_mb // 8 + 1)}m"]
    heap.append("-XX:MaxHeapFreeRatio=100")  # or the host would give back what the next board needs
    java = jdk_tool("java", source, build)
    compiling = LATE_COMPILING if build.mode is Mode.UNOPTIMISED else []
    return [java, *judge, *QUICK_START, *compiling, *heap, *temporary_folder(build), "-cp", class_path]


def temporary_folder(build: Build) -> list[str]:
    """A JVM takes no notice of TMPDIR, which for a confined process is its working folder."""
    return ["-Djava.io.tmpdir=."] if build.scratch.confined else []


def needs_its_own_jvm(roots: Iterable[Node]) -> bool:
    """In the host, a device such as /dev/stdin is the host's own."""
    leaves = (node for root in roots for node in walk(root) if not node.children)
    words = {text_of(node) for node in leaves if "comment" not in node.type}
    return not words.isdisjoint(BEYOND_THE_HOST.split()) or any(word.startswith("/dev/") for word in words)
