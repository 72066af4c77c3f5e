"""Word and PowerPoint files, from the same documents as the PDFs."""
