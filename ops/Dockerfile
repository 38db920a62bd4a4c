# From the project's root: docker build -f ops/Dockerfile -t docqa .
# One image serves every process, on a CPU or a GPU: torch brings its CUDA libraries with it.
FROM python:3.14-slim

# Triton compiles a small C module when it first runs a kernel.
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml README.md ops/constraints.txt /source/
COPY docqa /source/docqa
COPY inference /source/inference
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source && rm -r /source

RUN useradd --create-home docqa && install -d -o docqa -g docqa -m 700 /data /home/docqa/.cache
USER docqa
WORKDIR /home/docqa
ENV DOCQA_DATA_DIR=/data
# The second holds the models and the compiled kernels.
VOLUME ["/data", "/home/docqa/.cache"]
EXPOSE 8000
ENTRYPOINT ["docqa"]
CMD ["serve", "--host", "0.0.0.0"]
