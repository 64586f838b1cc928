"""From a class's download to a mark for each student. Each program is checked by `solvers.checking`.

download   the hand-ins that a command names
entries    the files of a folder or a zip, alike
students   a student, and the names that Moodle and Canvas give to files
names      the words of a file's name, and which may be a person's
roster     who is in the class
gradebook  the platforms' sheets of grades
layouts    whose each file is, by the layout alone
matching   whose each file is, by the roster
grouping   the steps that those two share
hand_in    one student's files, opened within limits
pasted     a program that was typed into a form or saved as text
programs   which of a student's files are programs, and which their helpers
schedule   the order in which the programs run, side by side
copies     identical programs, which are checked once
comparison who is in a comparison, its run, and what it has found
marks      which program counts, and its score
"""
