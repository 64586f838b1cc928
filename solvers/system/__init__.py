"""What differs from one operating system to another. The rest of `solvers` never asks which one it is on.

processes    starting a process, and measuring and ending it with all that it started
usage        what some processes are using
clocks       CPU time, and time spent waiting
scratch      a temporary folder and the processes that work in it
confinement  keeping those processes to that folder
statuses     what an exit status says
limits       how much can run at once
stack        a stack as large as the judge's
toolchain    what GCC needs to build as on the judge
shell        commands as people type them, and what can be run
files        files that another program may have open, and a full disk
interrupts   Ctrl-C, and a time limit for a function
endings      the signals that end us, and a closed pipe
"""
