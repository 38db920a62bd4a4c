"""Draws a fit and the gains."""

from pathlib import Path

from matplotlib.figure import Figure

from docqa.bench.gains import Gain
from docqa.bench.latency import Fit


def save(path: Path, title: str, fit: Fit, gains: list[Gain]) -> None:
    figure = Figure((13, 4.2), dpi=120, layout="constrained")
    figure.suptitle(title, parse_math=False)
    by_output, by_prompt, bars = figure.subplots(1, 3)
    # Each panel takes the other term away, so that the points should lie on one line.
    outputs, prompts = [run.output_tokens for run in fit.runs], [run.uncached_tokens for run in fit.runs]
    for axes, name, counts, slope, others, other_slope in (
        (by_output, "output", outputs, fit.output_ms, prompts, fit.prompt_ms),
        (by_prompt, "uncached prompt", prompts, fit.prompt_ms, outputs, fit.output_ms),
    ):
        axes.scatter(counts, [1000 * run.seconds - other_slope * n for run, n in zip(fit.runs, others, strict=True)])
        axes.axline((0, fit.fixed_ms), slope=slope, color="C1")
        axes.set(
            title=f"{slope:.2f} ms for each {name} token", xlabel=f"{name} tokens", ylabel="ms, less the other term"
        )
    drawn = bars.barh([gain.name for gain in gains], [gain.ratio for gain in gains])
    bars.bar_label(drawn, fmt="%.1f×", padding=3)
    bars.axvline(1, color="grey", linestyle=":")
    bars.set(title="Times faster with each")
    bars.margins(x=0.2)
    bars.invert_yaxis()
    figure.savefig(path)
