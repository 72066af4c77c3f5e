"""Settings that several lessons use in their questions: clubs, spinners and trees."""
