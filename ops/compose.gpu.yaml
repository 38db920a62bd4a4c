# Goes after compose.yaml. The host needs NVIDIA's driver and its container toolkit.
services:
  model:
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: 1, capabilities: [gpu]}
