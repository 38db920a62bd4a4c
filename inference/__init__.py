"""The model server: language model, embedder and reranker under one scheduler."""
