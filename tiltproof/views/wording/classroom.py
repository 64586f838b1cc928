"""What is said of a student's hand-in, and of its mark."""

from formal.messages import translatable

TEMPLATES = {
    "no-program": translatable("The hand-in holds no program."),
    "no-program-among": translatable("The hand-in holds no program, only this: {files}."),
    "saved-as-text": translatable("The file {file} was saved as text, and was run as {name}."),
    "pasted-program": translatable("The text in {file} looks like a program, and was run as {name}."),
    "unreadable-file": translatable("The file {file} is damaged, or cannot be read."),
    "encrypted-file": translatable("The file {file} is locked with a password."),
    "unsafe-file": translatable(
        "The file {file} was left out, since it is a link or leads outside the hand-in."
    ),
    "other-archive": translatable("The file {file} was not opened, since only zip archives are."),
    "too-many-files": translatable("The hand-in was not run: it has more than {most:,} files."),
    "too-many-programs": translatable("The hand-in was not run: it has more than {most} programs."),
    "too-deep": translatable("The hand-in was not run: it has zips inside zips, more than {most} deep."),
    "zips-too-large": translatable("The hand-in was not run: its zips come to more than {most} MB."),
    "source-too-large": translatable("The hand-in was not run: its source code is more than {most} MB."),
    "not-started": translatable("The program could not be started: {cause}"),
    "our-bug": translatable("The program was not checked, because of a bug in tiltproof: {error}"),
    "worker-died": translatable("The process that checked the program died, perhaps for lack of memory."),
    "had-no-turn": translatable("The run was interrupted before this program was checked."),
    "counts-as-only-attempt": translatable(
        "The program {file} counts, since the rest do not attempt this puzzle: {others}."
    ),
    "counts-as-no-worse": translatable(
        "The program {file} counts, and none of the rest scores higher: {others}."
    ),
    "counts-by-name": translatable(
        "The program {file} counts, since it is named as the answer "
        "and none of the rest scores higher: {others}."
    ),
    "programs-disagree": translatable(
        "These programs get different results, so the teacher must choose which counts: {files}."
    ),
}
