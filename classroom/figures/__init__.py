"""Pictures and tables that the screen and the printed page share."""
