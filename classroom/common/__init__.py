"""What every layer uses: the one error that users see, and immutable collections."""
