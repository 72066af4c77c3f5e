"""Opening the lessons: the teacher's folder, JupyterLab and the projector view."""
