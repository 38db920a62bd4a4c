"""What happens to a document from upload to deletion: read, index, cache, erase."""
