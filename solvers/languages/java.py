"""Java, built for the newest release that the judge has, and run in a resident JVM where that is safe."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from solvers.languages import helpers, jvm
from solvers.languages.language import (
    INPUT,
    Build,
    CompileError,
    Language,
    Limits,
    OutputNames,
    Program,
    Source,
    older_toolchain,
)
from solvers.languages.syntax import Change, changed, field_text, find, parts, text_of

JUDGE_RELEASE = "15"
MARKED_ENCODINGS = ("utf_8_sig", "utf_16", "utf_32")
FILE_READERS = {"FileInputStream", "FileReader", "RandomAccessFile"}
FILE_WRITERS = {"FileOutputStream", "FileWriter"}
PRINTERS = {"PrintWriter", "PrintStream"}  # these open a file only if they are given one
PATH_WRITERS = {"write", "writeString", "newBufferedWriter", "newOutputStream"}
RESOURCES = {
    **dict.fromkeys(("getResourceAsStream", "getSystemResourceAsStream"), "tiltproof.Host.resourceStream()"),
    **dict.fromkeys(("getResource", "getSystemResource"), "tiltproof.Host.resource()"),
}


def build_java(source: Source, build: Build) -> Program:
    mains = _main_methods(source)
    main = "Main" if "Main" in mains or not mains else list(mains)[-1]
    used = helpers.needed(source, _words, lambda helper: _class_names(helper) - _class_names(source))
    files = {_file_name(source, main): source}
    for helper in used:
        files[f"{helpers.name_in_build(helper.path.parent)}/{_file_name(helper, helper.path.stem)}"] = helper
    redirections = {name: list(_redirections(file)) for name, file in files.items()}
    for name, file in files.items():
        build.write(name, changed(file.data, redirections[name]))
    release, rejections = _compile(source, build, list(files))
    if not mains:
        raise CompileError(source.path, Message("no top-level class has a main method"))
    if source.encoding.startswith(MARKED_ENCODINGS):
        rejections.append(
            Message(
                "its file starts with a byte-order mark, which javac refuses: save it as UTF-8 without BOM"
            )
        )
    if main != "Main":
        rejections.append(Message("its class is named {name}; the judge needs Main", name=main))
    if not (is_standard := _is_standard_main(mains[main])):
        rejections.append(Message("the judge needs its main to be `public static void main(String[] args)`"))
    for package in find(source.tree, "package_declaration"):
        rejections.append(Message("it has a package line, which the judge rejects"))
        main = f"{text_of(parts(package)[-1])}.{main}"
    java = jvm.java_command(source, build, str(build.folder / "classes"))
    hosted = is_standard and not jvm.needs_its_own_jvm(file.tree for file in files.values())
    return Program(
        [*java, main],
        host=[*java, jvm.HOST_CLASS, main] if hosted else None,
        source=source,
        may_read_files=any(redirections.values()),
        rejections=tuple(rejections),
        warnings=helpers.several_files(used),
        standard=release,
        own_stack=True,
        startup_seconds=jvm.STARTUP_SECONDS,
    )


def has_main(source: Source) -> bool:
    return any(field_text(node, "name") == "main" for node in find(source.tree, "method_declaration"))


def _compile(source: Source, build: Build, names: list[str]) -> tuple[str, list[Message]]:
    """The release that it was built for, and the judge's objection if that is too new."""
    javac = [*jvm.javac_command(source, build), "-Xmaxerrs", "9999", "-sourcepath", ".", *names]
    if build.standard == "newest":
        build.compile(source, javac)
        return "newest", []
    try:
        build.compile(source, [*javac, "--release", JUDGE_RELEASE])
    except CompileError as error:
        if build.standard or error.undecided:
            raise
        if ".java:" not in error.complaint:
            _compile_with_older_jdk(source, build, javac)
            return "newest", []
        build.compile(source, javac)
        first = error.complaint.splitlines()[0]
        return "newest", [
            Message(
                "it needs a Java past {release}, the judge's newest: {complaint}",
                release=JUDGE_RELEASE,
                complaint=first,
            )
        ]
    return JUDGE_RELEASE, []


def _compile_with_older_jdk(source: Source, build: Build, javac: list[str]) -> None:
    try:
        build.compile(source, javac)
    except CompileError as error:
        if error.cause or source.tree.has_error:
            raise
        raise CompileError(source.path, error.complaint, older_toolchain("JDK"), True) from error


def _classes(source: Source) -> list[Node]:
    return [node for node in source.tree.children if node.child_by_field_name("body")]


def _class_names(source: Source) -> set[str]:
    return {field_text(node, "name") for node in _classes(source)}


def _words(source: Source) -> Iterator[str]:
    return map(text_of, find(source.tree, "identifier", "type_identifier"))


def _file_name(source: Source, otherwise: str) -> str:
    """A public class must be in a file of its name."""
    public = [field_text(node, "name") for node in _classes(source) if "public" in _modifiers(node)]
    return f"{public[-1] if public else otherwise}.java"


def _modifiers(node: Node) -> list[str]:
    return [text_of(word) for child in node.children if child.type == "modifiers" for word in child.children]


def _main_methods(source: Source) -> dict[str, Node]:
    """For each top-level class that declares a main or inherits one, that method. The standard form wins."""
    classes = {
        field_text(node, "name"): node for file in (*source.helpers, source) for node in _classes(file)
    }
    found = {}
    for declaration in _classes(source):
        name, lineage = field_text(declaration, "name"), [declaration]
        for ancestor in lineage:
            parent = classes.get(
                field_text(ancestor, "superclass").removeprefix("extends").split("<")[0].strip()
            )
            if parent and parent not in lineage:
                lineage.append(parent)
        if methods := [method for ancestor in lineage for method in _declared_mains(ancestor)]:
            found[name] = max(methods, key=_is_standard_main)
    return found


def _declared_mains(declaration: Node) -> list[Node]:
    members = parts(declaration.child_by_field_name("body"))
    members += [
        inner for member in members if member.type == "enum_body_declarations" for inner in parts(member)
    ]
    return [
        node for node in members if node.type == "method_declaration" and field_text(node, "name") == "main"
    ]


def _is_standard_main(method: Node) -> bool:
    """Java 25 takes other forms too, and the judge's does not."""
    modifiers, parameters = _modifiers(method), parts(method.child_by_field_name("parameters"))
    is_public = "public" in modifiers or (
        method.parent is not None and method.parent.type == "interface_body"
    )
    takes_strings = len(parameters) == 1 and bool(
        re.search(r"String.*(\[|\.\.\.)", text_of(parameters[0]), re.S)
    )
    return is_public and "static" in modifiers and field_text(method, "type") == "void" and takes_strings


def _redirections(source: Source) -> Iterator[Change]:
    """Point each file or resource that is read at the board, and each written one into the working folder."""
    types, values = {}, {}
    for node in find(source.tree, "variable_declarator"):
        types[field_text(node, "name")] = field_text(node.parent or node, "type").rpartition(".")[2]
        values[field_text(node, "name")] = field_text(node, "value")
    outputs, done = OutputNames(), 0
    for node in find(source.tree, "object_creation_expression", "method_invocation"):
        if node.start_byte < done or not (arguments := parts(node.child_by_field_name("arguments"))):
            continue
        first, named = arguments[0], text_of(arguments[0])
        if "FileDescriptor" in named or '"/dev/' in (values.get(named) or named):
            continue
        made, owner = (field_text(node, field).rpartition(".")[2] for field in ("type", "object"))
        method = field_text(node, "name")
        is_file = named.startswith(('"', "new File(")) or types.get(named) in ("String", "File")
        if made in FILE_WRITERS or (made in PRINTERS and is_file):
            change = Change.of(first, f'"{outputs[named]}"')
        elif made in FILE_READERS:
            change = Change.of(first, f'"{outputs.get(named, INPUT)}"')
        elif owner == "Files" and method in PATH_WRITERS:
            change = Change.of(first, f'java.nio.file.Paths.get("{outputs[named]}")')
        elif made == "File" or f"{owner}.{method}" in ("Paths.get", "Path.of"):
            change = Change(first.start_byte, arguments[-1].end_byte, f'"{INPUT}"')
        elif method in RESOURCES:
            change = Change.of(node, RESOURCES[method])
        else:
            continue
        done = change.end
        yield change


JAVA = Language(
    "Java",
    (".java",),
    Limits(5, 1040),
    build_java,
    has_main,
    "tree_sitter_java",
    "class Main { public static void main(String[] args) {"
    " System.out.print(new java.util.Scanner(System.in).next()); } }",
)
