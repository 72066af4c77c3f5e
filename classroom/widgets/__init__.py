"""Thin views for notebooks. They hold no rule and no marking."""

UPLOAD_VARIABLE = "CLASSROOM_LIMITED_UPLOADS"  # set by our server, whose pages load uploads.js
