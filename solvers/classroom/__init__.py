"""From a class's download to a mark for each student. Each program is checked by `solvers.checking`.

entries    the files of a folder or a zip, alike
students   whose each file is, in the layouts of Moodle, Canvas and plain folders
hand_in    one student's files, opened within limits
pasted     a program that was typed into a form or saved as text
programs   which of a student's files are programs, and which their helpers
roster     all the hand-ins that a command names
wildcards  what a shell has done with `-s class/*`
settings   how a comparison's settings apply to each kind of solver
rows       what is kept of each check
copies     identical programs, which are checked once
schedule   the order in which the programs run, side by side
marks      which program counts, and its score
results    all that a comparison has found so far
"""
