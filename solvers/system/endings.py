"""How we are told to end: by a signal, or by a reader who has gone."""

import errno
import signal
import sys

if sys.platform == "win32":
    ENDING_SIGNALS = {signal.SIGTERM}
    CLOSED_PIPE = {errno.EPIPE, errno.EINVAL}  # a write to a closed pipe is an "invalid argument"
else:
    ENDING_SIGNALS = {signal.SIGTERM, signal.SIGHUP}
    CLOSED_PIPE = {errno.EPIPE}
