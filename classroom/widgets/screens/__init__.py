"""The views of a lesson's screens, for the projector and for JupyterLab."""
