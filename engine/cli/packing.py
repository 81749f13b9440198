"""The commands `pack` and `unpack`."""

from argparse import Namespace

from engine.cli.display import say, written
from engine.cli.messages import Terminal
from engine.messages import InputError
from engine.project.project import read_project
from engine.runs.sharing import packing, unpacking
from engine.runs.sharing.pack_format import SUFFIX, Packs, is_pack
from engine.runs.storage.runs_folder import find_home, runs_in


def pack(options: Namespace) -> int:
    file = options.out if is_pack(options.out) else options.out.with_name(options.out.name + SUFFIX)
    if file.exists():
        raise InputError(Terminal.FILE_EXISTS(file=str(file)))
    project = read_project(options.source)
    beside = [] if options.no_runs else runs_in(find_home(project))
    if left_out := packing.pack(project, [*beside, *options.run], file):
        say(left_out)
    return written(file)


def unpack(options: Namespace) -> int:
    say(Packs.UNPACKED(path=str(unpacking.unpack(options.source, options.out))))
    return 0
