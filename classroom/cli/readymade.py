"""For developers: `python -m classroom.cli.readymade` remakes the packs that are out of date."""

from classroom.hosting.teacher import teacher_context
from classroom.printing.readymade import FOLDER, remake

if __name__ == "__main__":
    print(f"Remade {len(remake(teacher_context()))} files in {FOLDER}.")
