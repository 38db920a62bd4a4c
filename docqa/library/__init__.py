"""Documents, and their pages, passages and sections."""
