"""Where the lessons run: JupyterLab, the projector and the pupils' site."""
