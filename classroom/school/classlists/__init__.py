"""Reading a class list from a school's file, and the classes that are saved."""
