"""Ask questions of PDFs, answered at once from cached model state."""
