import socket

from docqa.bench.scratch import free_port


def test_a_free_port_is_given_once_and_a_server_can_take_it():
    ports = [free_port() for _ in range(400)]
    assert len(set(ports)) == len(ports)
    with socket.create_server(("127.0.0.1", ports[-1])) as server:
        assert server.getsockname()[1] == ports[-1]
