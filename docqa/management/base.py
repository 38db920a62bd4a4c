from argparse import ArgumentParser

from django.core.management import BaseCommand

from docqa.cli.arguments import SERVER_COMMANDS


class ServerCommand(BaseCommand):
    """Its arguments are those that the command line lists under its module's name."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.description, add = SERVER_COMMANDS[self.__module__.rpartition(".")[2]]
        add(parser)
