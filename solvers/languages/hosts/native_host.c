/* Linked into a C or C++ solution. If TILTPROOF_SERVE is set, it forks before any of the solution's code
   has run, once for each byte on stdin, and reports on stderr how the child ended. That spares an exec a
   board. The file names and the report are those of worker.py. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define FIRST constructor /* it has no priorities, so this file is linked first */
#else
#define FIRST constructor(101)
#endif

static void attach(const char *name, int flags, int stream) {
    int file = open(name, flags);
    dup2(file, stream);
    close(file);
}

__attribute__((FIRST)) static void serve(void) {
    char text[64];
    if (!getenv("TILTPROOF_SERVE")) return;
    if (write(2, "\n@ready\n", 8) < 0) _exit(0);
    while (read(0, text, 1) == 1) {
        int status, length;
        long long microseconds;
        struct rusage usage;
        pid_t child = fork();
        if (child == 0) {
            setpgid(0, 0);
            attach("../stdin", O_RDONLY, 0);
            attach("../stdout", O_WRONLY, 1);
            attach("../stderr", O_WRONLY, 2);
            return;
        }
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) break;
        kill(-child, SIGKILL); /* whatever the child left running */
        status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        microseconds = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL;
        microseconds += usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
        length = snprintf(text, sizeof text, "\n@done %d %lld %ld\n", status, microseconds, usage.ru_maxrss);
        if (write(2, text, length) < 0) break;
    }
    _exit(0);
}
