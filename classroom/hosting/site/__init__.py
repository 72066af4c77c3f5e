"""The pupils' web site. `browser` and `links` run inside it; the rest builds and serves it."""
