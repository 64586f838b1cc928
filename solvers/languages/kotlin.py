"""Kotlin, built into a jar as the judge builds it, and run in Java's resident JVM."""

import os
from collections.abc import Iterator
from zipfile import ZipFile

from tree_sitter import Node

from formal.messages import Message
from solvers.languages import helpers, java, jvm
from solvers.languages.language import (
    INPUT,
    Build,
    CompileError,
    Language,
    Limits,
    OutputNames,
    Program,
    Source,
    refuse_imports,
)
from solvers.languages.syntax import Change, changed, find, parse, parts, text_of

INSTALL = Message("Install the Kotlin command-line compiler, and a JDK")
LIBRARIES = ("kotlinx.", "com.google.", "org.apache.", "org.junit.", "kotlin.test.")
# The grammar takes no Hangul in a name. This makes a letter of each such byte, so that offsets still hold.
AS_ASCII = bytes(byte if byte < 128 else ord("a") + byte % 26 for byte in range(256))
NAMES = ("identifier", "variable_declaration")
FILES = {"File", "Path", "Paths.get", "Path.of"}
WRITING = {
    *("writeText", "writeBytes", "writeLines", "appendText", "appendBytes", "appendLines"),
    *("writer", "bufferedWriter", "printWriter", "outputStream"),
}
WRITERS = java.FILE_WRITERS | java.PRINTERS | {f"Files.{method}" for method in java.PATH_WRITERS}


def build_kotlin(source: Source, build: Build) -> Program:
    kotlinc = build.find_tool(source, "kotlinc", "kotlinc-jvm", install=INSTALL)
    if build.scratch.confined:
        build.scratch.environment["JAVACMD"] = jvm.jdk_tool("java", source, build)
    tree = _parse(source)
    imports = (text_of(name) for line in find(tree, "import") for name in parts(line)[:1])
    refuse_imports(source, (name for name in imports if f"{name}.".startswith(LIBRARIES)))
    redirections = list(_redirections(tree))
    # The judge's name for the file gives the class its name too.
    build.write("Main.kt", changed(source.data, redirections))
    used = helpers.needed(source, _words, lambda helper: _defined(helper) - _defined(source))
    files = ["Main.kt", *(helpers.name_in_build(helper.path) for helper in used)]
    for name, helper in zip(files[1:], used, strict=True):
        redirections += (changes := list(_redirections(_parse(helper))))
        build.write(name, changed(helper.data, changes))
    build.compile(source, jvm.javac_command(source, build))
    options = ["-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", *jvm.temporary_folder(build)]
    options += ["-nowarn", "-include-runtime", "-cp", "classes"]
    if not kotlinc.lower().endswith((".bat", ".cmd")):  # which would split it at the equals sign
        options.append("-J-XX:TieredStopAtLevel=1")  # this halves the time
    if "kotlin.reflect" not in source.text:
        options.append("-no-reflect")
    build.compile(source, [kotlinc, *options, *files, "-d", "Main.jar"])
    # Top-level functions are in a class whose name ends in Kt.
    with ZipFile(jar := build.folder / "Main.jar") as archive:
        named = _main_class(archive)
        main = named or max(_classes_with_main(archive), key=lambda name: name.endswith("Kt"), default="")
    if not main:
        raise CompileError(source.path, Message("it has no main function"))
    command = jvm.java_command(source, build, f"{jar}{os.pathsep}{build.folder / 'classes'}")
    return Program(
        [*command, main],
        host=None if jvm.needs_its_own_jvm([tree, *map(_parse, used)]) else [*command, jvm.HOST_CLASS, main],
        source=source,
        may_read_files=bool(redirections) or (tree.has_error and "File" in source.text),
        rejections=()
        if named
        else (Message("its jar names no main class: give it one main, outside any class"),),
        warnings=(
            *(
                [Message("it has a package line, which the judge may not take: remove it")]
                if "." in main
                else []
            ),
            *helpers.several_files(used),
        ),
        own_stack=True,
        startup_seconds=jvm.STARTUP_SECONDS,
    )


def has_main(source: Source) -> bool:
    return any(text_of(word.next_named_sibling) == "main" for word in find(_parse(source), "fun"))


def _parse(source: Source) -> Node:
    return parse(source.language.grammar, source.data.translate(AS_ASCII))


def _words(source: Source) -> set[str]:
    return set(map(text_of, find(_parse(source), "identifier")))


def _defined(source: Source) -> set[str]:
    """The names of its top-level classes, functions and values."""
    declarations = [node for node in parts(_parse(source)) if node.type.endswith(("declaration", "alias"))]
    names = (child for node in declarations for child in parts(node) if child.type in NAMES)
    return {text_of(next(find(name, "identifier"), None)) for name in names}


def _main_class(jar: ZipFile) -> str:
    unfolded = jar.read("META-INF/MANIFEST.MF").replace(b"\r\n ", b"").decode()
    return unfolded.partition("Main-Class: ")[2].partition("\r\n")[0]


def _classes_with_main(jar: ZipFile) -> Iterator[str]:
    for name in jar.namelist():
        if name.endswith(".class") and not name.startswith("kotlin/") and "$" not in name:
            constants = jar.read(name)
            if b"\x00\x04main" in constants and b"([Ljava/lang/String;)V" in constants:
                yield name.removesuffix(".class").replace("/", ".")


def _redirections(tree: Node) -> Iterator[Change]:
    """Point each file or resource that is read at the board, and each written one into the working folder."""
    values = {
        text_of(next(find(name, "identifier"), None)): parts(declaration)[-1]
        for declaration in find(tree, "property_declaration")
        for name in parts(declaration)
        if name.type == "variable_declaration"
    }
    own = {text_of(word.next_named_sibling) for word in find(tree, "class", "fun")}
    calls = [call for call in find(tree, "call_expression") if _callee(call) not in own]
    targets = [_arguments(call)[0] for call in calls if _callee(call) in WRITERS and _arguments(call)]
    targets += [
        parts(access)[0]
        for access in find(tree, "navigation_expression")
        if text_of(parts(access)[-1]) in WRITING
    ]
    written = {text_of(values.get(text_of(target), target)) for target in targets}
    outputs, done = OutputNames(), 0
    for call in calls:
        if call.start_byte < done or not (arguments := _arguments(call)):
            continue
        callee, first = _callee(call), arguments[0]
        named = text_of(values.get(text_of(first), first))
        if "FileDescriptor" in named or '"/dev/' in named:
            continue
        if callee in FILES:
            target = outputs[text_of(call)] if text_of(call) in written else INPUT
            change = Change(first.start_byte, arguments[-1].end_byte, f'"{target}"')
        elif callee in java.FILE_WRITERS or (callee in java.PRINTERS and named.startswith('"')):
            change = Change.of(first, f'"{outputs[named]}"')
        elif callee in java.FILE_READERS:
            change = Change.of(first, f'"{outputs.get(named, INPUT)}"')
        elif (method := callee.rpartition(".")[2]) in java.RESOURCES:
            change = Change.of(call, java.RESOURCES[method])
        else:
            continue
        done = change.end
        yield change


def _callee(call: Node) -> str:
    return text_of(call.children[0]).removeprefix("java.io.").removeprefix("java.nio.file.")


def _arguments(call: Node) -> list[Node]:
    return [
        argument for child in call.children if child.type == "value_arguments" for argument in parts(child)
    ]


KOTLIN = Language(
    "Kotlin",
    (".kt",),
    Limits(5, 1040),
    build_kotlin,
    has_main,
    "tree_sitter_kotlin",
    "fun main() { print(readLine()!![0]) }",
)
