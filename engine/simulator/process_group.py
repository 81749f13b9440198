"""A process with all that it starts, so that none outlives it: a process group or, on Windows, a job."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    import weakref
    from ctypes.wintypes import HANDLE

    import psutil

    CREATION_FLAGS = subprocess.CREATE_NO_WINDOW | 0x4
    """The second starts it suspended, so that it can start nothing before it is in the job."""
    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE, _QUOTA_AND_TERMINATE = 9, 0x2000, 0x101
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE

    class ProcessGroup:
        """Windows ends a job's processes when its handle is closed, as it is even if we crash."""

        def __init__(self, process: subprocess.Popen[bytes]) -> None:
            job = HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags are fifth.
            limits[4] = _KILL_ON_JOB_CLOSE
            _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
            member = HANDLE(_kernel.OpenProcess(_QUOTA_AND_TERMINATE, False, process.pid))
            _kernel.AssignProcessToJobObject(job, member)
            _kernel.CloseHandle(member)
            self.end = weakref.finalize(self, _kernel.CloseHandle, job)
            with suppress(psutil.NoSuchProcess):
                psutil.Process(process.pid).resume()

else:
    CREATION_FLAGS = 0

    class ProcessGroup:
        def __init__(self, process: subprocess.Popen[bytes]) -> None:
            self._leader = process.pid

        def end(self) -> None:
            with suppress(OSError):
                os.killpg(self._leader, signal.SIGKILL)
