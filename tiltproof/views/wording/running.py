"""A program's habits, and the ways in which a run of it can end."""

from formal.messages import translatable

HABITS = {
    "reads-a-file": translatable("it reads the board from a file; the judge gives it on standard input"),
    "writes-a-file": translatable("it writes its answer to a file; the judge reads only standard output"),
    "stray-spaces": translatable("it prints a blank line or spaces that the judge does not ignore"),
    "answer-form": translatable("it writes its answer in another form than the judge does"),
    "debug-text": translatable("it prints debug text, or more than the answer"),
    "foreign-import": translatable("it imports {package}, which is not in the judge's standard library"),
    "conditional-import": translatable(
        "under some condition, it imports {package}, which is not in the judge's standard library"
    ),
    "other-standard": translatable("it does not compile as {usual}: submit it as {needed}"),
    "studio-header": translatable("it includes {header}, which the judge does not have"),
    "studio-function": translatable("it calls {function}, which the judge does not have"),
    "class-name": translatable("its class is named {name}; the judge needs Main"),
    "java-package": translatable("it has a package line, which the judge rejects"),
    "newer-java": translatable("it needs a Java past {release}, the judge's newest: {complaint}"),
    "kotlin-package": translatable("it has a package line, which the judge may not take: remove it"),
    "no-main-class": translatable("its jar names no main class: give it one main, outside any class"),
    "es-module": translatable(
        "it uses import, export or a top-level await; the judge's Node takes only require"
    ),
    "relative-stdin": translatable(
        "it reads dev/stdin, which depends on the judge's working folder: write /dev/stdin"
    ),
    "newer-node": translatable("it uses {name}, which came with Node {version}; the judge has {judges}"),
    "go-package": translatable("its package is {name}; the judge needs main"),
    "newer-rust": translatable("it needs Rust {edition}; the judge's newest edition is {judges}"),
    "byte-order-mark": translatable(
        "its file starts with a byte-order mark, which javac refuses: save it as UTF-8 without BOM"
    ),
    "several-files": translatable("it needs other files ({names}); the judge takes a program in one file"),
    "small-stack": translatable("this system grants a stack of {granted} MB, where the judge gives {judges}"),
    "differs-when-fresh": translatable(
        "it answers otherwise in a fresh process than in the one that ran its first {boards:,} boards; "
        "--plain gives each board a fresh one"
    ),
}

CAUSES_OF_COMPILE_ERRORS = {
    "older-python": translatable("This is Python {ours}; the judge's {judges} takes newer syntax."),
    "older-java": translatable(
        "This JDK is older than the judge's Java {release}. If the program needs newer Java, install that."
    ),
    "cpp-in-c-file": translatable(
        "This is C++ under the name of a C file, as line {line} shows. Rename the file to end in .cpp."
    ),
    "compiles-as-cpp": translatable(
        "This compiles as C++, but has the name of a C file. Rename the file to end in .cpp."
    ),
    "no-break-spaces": translatable(
        "There are no-break spaces on {lines}, as in text copied from a web page. These special "
        "characters look like spaces, but are not. In your editor, copy the first blank character of such a "
        "line into the Find box, type an ordinary space into the Replace box, and choose Replace All."
    ),
    "wide-spaces": translatable(
        "There are spaces of a special width on {lines}, as in text copied from a web page or a document. "
        "Replace them with ordinary spaces."
    ),
    "zero-width-characters": translatable(
        "There are invisible zero-width characters on {lines}, as in text copied from a web page. Delete "
        "each such line, and type it again."
    ),
    "curly-quotes": translatable(
        "There are curly quotes on {lines}, as in text copied from a web page or a document. Type straight "
        "quotes (' or \") in their place."
    ),
    "long-dashes": translatable(
        "There are long dashes on {lines}, as in text copied from a web page or a document. Type minus signs "
        "(-) in their place."
    ),
    "line-numbers": translatable(
        "There are line numbers on {lines}, as in code copied from a web page. Delete them, or copy the code "
        "again without them."
    ),
    "one-line": translatable("line {line}"),
    "several-lines": translatable("line {line} and others ({others})"),
    "two-causes": translatable("{first}\n{then}"),
}

ENDINGS = {
    "exit-status": translatable("exit status {status}"),
    "signal": translatable("killed by signal {number} ({name})"),
    "raised": translatable("raised {exception}"),
    "access-violation": translatable("exception 0xC0000005 (access violation)"),
    "illegal-instruction": translatable("exception 0xC000001D (illegal instruction)"),
    "division-by-zero": translatable("exception 0xC0000094 (integer division by zero)"),
    "stack-overflow": translatable("exception 0xC00000FD (stack overflow, which on Linux is SIGSEGV)"),
    "missing-dll": translatable("exception 0xC0000135 (a DLL is missing)"),
    "heap-corruption": translatable("exception 0xC0000374 (heap corruption)"),
    "aborted": translatable("exception 0xC0000409 (aborted)"),
    "windows-exception": translatable("exception 0x{code:X}"),
    "still-running": translatable("still running after {seconds:g} s"),
    "still-waiting": translatable(
        "still running after {seconds:g} s of waiting, as for a sleep or for input that never comes"
    ),
    "solver-gave-up": translatable("stopped because {reason}"),
    "printed-too-much": translatable("stopped after printing more than {megabytes} MB"),
    "wrote-too-much": translatable("stopped after writing more than {megabytes:,} MB to files"),
    "too-much-memory": translatable("stopped for using more than {megabytes} MB of memory"),
    "abandoned": translatable("stopped because its answer was no longer needed"),
    "denied": translatable(
        "it was denied something that a confined program may not do, such as using a file outside its own "
        "folder or the network ({complaint}); if you trust it, run it with --unconfined"
    ),
}

TEMPLATES: dict[str, str] = HABITS | CAUSES_OF_COMPILE_ERRORS | ENDINGS
