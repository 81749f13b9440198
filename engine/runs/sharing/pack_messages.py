"""What is said about packing a project into one file, and unpacking it."""

from engine.messages import Catalogue


class Packs(Catalogue):
    NOT_A_PACK = "“{file}” is not a packed Calibrant project, or it was damaged in copying. Ask for it again."
    BAD_NAME = (
        "“{name}” cannot be in a packed project: the name leads out of the folder, is there twice, or is not "
        "allowed on every system. Nothing was written."
    )
    NOT_A_FILE = "“{name}” is a link or a device, which cannot be in a packed project. Nothing was written."
    TOO_MANY = "A packed project holds at most {limit:,} files, and this has {count:,}. Leave out some runs."
    TOO_LARGE = "A packed project holds at most {limit:,} MB, and this has {size:,} MB. Leave out some runs."
    NO_ROOM = "Unpacking needs {size:,} MB, and {folder} has only {free:,} MB free."
    OUTSIDE = (
        "The packed project's “{name}” names “{path}”, which is outside its own folder. Nothing was unpacked."
    )
    SIMULATOR_LEFT_BEHIND = (
        "The simulator's files in {folder} cannot be packed. They must all be inside that folder, unchanged "
        "since the project was opened, and at most {limit} MB."
    )
    RUN_UNDER_WAY = "The run in {folder} is being written. Wait for it to end, and pack again."
    RUN_NOT_WHOLE = (
        "The run in {folder} has no copy of its simulator's files, so it cannot be packed. Leave it out."
    )
    UNREADABLE = "{file} could not be read: {reason}."
    UNPACKED = "Unpacked. The project is {path}"
