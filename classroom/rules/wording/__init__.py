"""English for a game: its words, its commentary, and what people type to play it."""
