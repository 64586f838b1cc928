"""Java, built for the newest release that the judge has, and run in a resident JVM where that is safe."""

from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.dialect import JAVA_DIALECT
from solvers.languages.language import (
    HOSTS,
    INPUT,
    Build,
    CompileError,
    Language,
    Limits,
    OutputNames,
    Program,
    Source,
    find_tool,
)
from solvers.languages.syntax import Change, changed, field_text, find, parts, text_of, walk
from solvers.notice import Notice

JUDGE_RELEASE = "15"
INSTALL = Message("Install a JDK")
HOST_CLASS, HOST_SOURCE = "tiltproof.Host", HOSTS / "tiltproof" / "Host.java"
JAVAC_OPTIONS = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
]
# A class loader cannot undo what these do to the JVM.
SHARED_JVM_STATE = (
    "FileDescriptor",
    "Runtime",
    "Process",
    "Propert",
    "Locale",
    "TimeZone",
    "reflect",
    "Executor",
    "ForkJoin",
)
HARMLESS = {"getProperty", "exitProcess"}
FILE_READERS = {"FileInputStream", "FileReader", "RandomAccessFile"}
FILE_WRITERS = {"FileOutputStream", "FileWriter"}
PRINTERS = {"PrintWriter", "PrintStream"}  # these open a file only if they are given one
PATH_WRITERS = {"write", "writeString", "newBufferedWriter", "newOutputStream"}
RESOURCES = {
    **dict.fromkeys(("getResourceAsStream", "getSystemResourceAsStream"), "tiltproof.Host.resourceStream()"),
    **dict.fromkeys(("getResource", "getSystemResource"), "tiltproof.Host.resource()"),
}


def build_java(source: Source, build: Build) -> Program:
    classes = [node for node in source.tree.children if node.child_by_field_name("body")]
    public = [field_text(node, "name") for node in classes if "public" in _modifiers(node)]
    mains = [field_text(node, "name") for node in classes if _declares_main(node)]
    main = "Main" if "Main" in mains or not mains else mains[-1]
    name, redirections = f"{public[-1] if public else main}.java", list(_redirections(source))
    build.write(name, changed(source.data, redirections))
    release, rejections = _compile(source, build, name)
    if not mains:
        raise CompileError(source.path, Message("no top-level class has a main method"))
    if main != "Main":
        rejections.append(Notice("class-name", name=main))
    for package in find(source.tree, "package_declaration"):
        rejections.append(Notice("java-package"))
        main = f"{text_of(parts(package)[-1])}.{main}"
    java = [*jvm_command(source, build), "-cp", str(build.folder / "classes")]
    return Program(
        [*java, main],
        host=None if touches_the_jvm(source.tree) else [*java, HOST_CLASS, main],
        source=source,
        may_read_files=bool(redirections),
        rejections=tuple(rejections),
        standard=release,
        own_stack=True,
    )


def has_main(source: Source) -> bool:
    return any(field_text(node, "name") == "main" for node in find(source.tree, "method_declaration"))


def jvm_command(source: Source, build: Build) -> list[str]:
    judge = ["-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1"]
    quick_start = ["-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"]
    return [
        find_tool(source, "java", install=INSTALL),
        *judge,
        *quick_start,
        f"-Xmx{build.memory_mb * 3 // 4}m",
    ]


def touches_the_jvm(root: Node) -> bool:
    """The leaves include whatever the grammar could not parse."""
    leaves = (node for node in walk(root) if not node.children and "comment" not in node.type)
    words = " ".join(set(map(text_of, leaves)) - HARMLESS)
    passes_exit = any(text_of(node).endswith("exit") for node in find(root, "method_reference"))
    return passes_exit or any(part in words for part in SHARED_JVM_STATE)


def _compile(source: Source, build: Build, name: str) -> tuple[str, list[Notice]]:
    """The release that it was built for, and the judge's objection if that is too new."""
    javac = [
        find_tool(source, "javac", install=INSTALL),
        *JAVAC_OPTIONS,
        "-Xmaxerrs",
        "9999",
        "-d",
        "classes",
    ]
    javac += ["-sourcepath", ".", name, str(HOST_SOURCE)]
    if build.standard == "newest":
        build.compile(source, javac)
        return "newest", []
    try:
        build.compile(source, [*javac, "--release", JUDGE_RELEASE])
    except CompileError as error:
        if build.standard:
            raise
        build.compile(source, javac)
        if ".java:" not in error.complaint:
            return "newest", []  # an older javac, which does not know that release
        first = error.complaint.splitlines()[0]
        return "newest", [Notice("newer-java", release=JUDGE_RELEASE, complaint=first)]
    return JUDGE_RELEASE, []


def _modifiers(node: Node) -> list[str]:
    return [text_of(word) for child in node.children if child.type == "modifiers" for word in child.children]


def _declares_main(declaration: Node) -> bool:
    members = parts(declaration.child_by_field_name("body"))
    members += [
        inner for member in members if member.type == "enum_body_declarations" for inner in parts(member)
    ]
    return any(
        member.type == "method_declaration" and field_text(member, "name") == "main" for member in members
    )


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
    "Java", (".java",), Limits(5, 1040), build_java, has_main, "tree_sitter_java", dialect=JAVA_DIALECT
)
