"""Reading, checking, drafting and writing rules files, and the built-in games."""
