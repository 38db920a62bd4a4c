"""Generation on another server: vLLM, SGLang or llama.cpp's."""
