import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from docqa.bench import gains, latency
from docqa.bench.endpoint import Endpoint, Failure
from docqa.bench.gains import Gain
from docqa.bench.latency import Fit
from docqa.bench.scratch import ScratchServer
from docqa.management.base import ServerCommand

PLOT_TYPES = (".png", ".svg", ".pdf")


@contextmanager
def _scratch(model: str, **settings: str) -> Iterator[Endpoint]:
    settings |= {"DOCQA_MODEL": model} if model else {}
    with tempfile.TemporaryDirectory() as data, ScratchServer(Path(data), **settings) as server:
        yield Endpoint(server.url, server.key)


class Command(ServerCommand):
    def handle(self, *args: Any, url: str | None, key: str, model: str, repeats: int, plot: Path, **_: Any) -> None:
        if plot.suffix.lower() not in PLOT_TYPES or plot.is_dir() or not os.access(plot.parent, os.W_OK):
            raise CommandError(f"--plot must name a {' or '.join(PLOT_TYPES)} file in a folder that you can write to.")
        try:
            if url is not None:
                endpoint = Endpoint(url, key.strip(), model)
                fit, found = self._measure(endpoint, repeats)
                self.say("Quantisation  not measured: it needs the model loaded twice, so leave out --url")
            else:
                with _scratch(model) as endpoint:
                    fit, found = self._measure(endpoint, repeats)
                found += self._compare_precision(endpoint, fit, repeats)
        except (RuntimeError, TimeoutError) as error:
            raise CommandError(str(error)) from error
        from docqa.bench.plot import save  # matplotlib is slow to load

        save(plot, f"{endpoint.model} {endpoint.precision}", fit, found)
        self.say(f"\nThe plot is in {plot}.")

    def _measure(self, endpoint: Endpoint, repeats: int) -> tuple[Fit, list[Gain]]:
        self.say(f"Timing {endpoint.model}. Keep the machine idle meanwhile.\n\n")
        fit = latency.measure(endpoint, repeats)
        self.say(f"{fit.output_ms:9.2f} ms an output token{', with no drafts' if endpoint.is_docqa else ''}")
        self.say(f"{fit.prompt_ms:9.2f} ms an uncached prompt token")
        self.say(f"{fit.fixed_ms:9.2f} ms intercept")
        self.say(f"The fit misses the median one of {len(fit.runs)} replies by {fit.error:.0%}.\n\n")
        self.say(f"{'':13}{'ms without':>11}{'ms with':>10}{'gain':>8}")
        found = []
        for measure in (gains.cache, gains.drafting, gains.batching):
            try:
                found.append(self._show(measure(endpoint, repeats)))
            except Failure as failure:
                self.say(f"{measure.__name__.title():14}not measured: {failure}")
        return fit, found

    def _compare_precision(self, first: Endpoint, fit: Fit, repeats: int) -> list[Gain]:
        quantised = first.precision.startswith("int")
        try:
            with _scratch(first.model, DOCQA_PRECISION="half" if quantised else "int8") as second:
                fits = [(latency.measure(second, repeats), second.precision), (fit, first.precision)]
        except RuntimeError as error:
            self.say(f"Quantisation  not measured: {error}")
            return []
        (plain, plain_name), (small, small_name) = fits if quantised else fits[::-1]
        return [self._show(gains.quantisation(plain, small, f"{plain_name} against {small_name}"))]

    def _show(self, gain: Gain) -> Gain:
        self.say(f"{gain.name:13}{gain.without_ms:11.1f}{gain.with_ms:10.1f}{gain.ratio:7.1f}x  {gain.job}")
        return gain
