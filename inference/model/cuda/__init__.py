"""What only CUDA runs: Triton kernels, and steps replayed as graphs."""
