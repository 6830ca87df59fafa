"""The arguments that the scripts which measure against real runtimes have in common."""

import argparse
from pathlib import Path

VALIDATION = sorted((Path(__file__).parent / "validation").glob("*.cs"))


def existing_file(name: str) -> Path:
    if not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"there is no file '{name}'")
    return Path(name)


def parser_for(command: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"./dev {command}", description=description)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("programs", type=existing_file, nargs="*", default=VALIDATION, metavar="FILE.cs",
                        help="measure on these, which must be Java too but for a few spellings")
    return parser
