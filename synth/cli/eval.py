import logging
import math
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from synth.cli import flags
from synth.errors import SynthError, UsageError
from synth.options import parse_count

log = logging.getLogger(__name__)


def eval(
    test_set: Annotated[str, Argument(metavar="SET", help="A dataset, a benchmark's folder or an annotation file.")],
    predictions: Annotated[
        Path | None, Option(metavar="FILE", help="Lines of {sample_index or id, model_output}.")
    ] = None,
    out: Annotated[str, Option(help="The folder for metrics.json, scored.jsonl and report.html.")] = "outputs/eval",
    dialect: Annotated[str, Option(help="venus, qwen2.5-vl, qwen3-vl or ui-tars.")] = "venus",
    coord_scale: Annotated[
        float | None, Option(help="The top of the model's scale; 0 is pixels.  [default: the dialect's]")
    ] = None,
    max_pixels: Annotated[str | None, Option(help="The area to which larger pictures are shrunk; 1m works.")] = None,
    split: Annotated[str | None, Option(help="Of a dataset.  [default: test, validation or else train]")] = None,
    lang: Annotated[str | None, Option(help="en or zh, where grounding rows have both.  [default: en]")] = None,
    limit: Annotated[str | None, Option(metavar="N", help="Only the first N samples.")] = None,
    compare: Annotated[Path | None, Option(metavar="DIR", help="The --out of another run on these samples.")] = None,
    failures: Annotated[int, Option(min=0, max=2000, help="How many failures the report draws.")] = 60,
    base_url: Annotated[
        str | None, Option(metavar="URL", help="Query this OpenAI-compatible endpoint, with OPENAI_API_KEY if set.")
    ] = None,
    model: Annotated[str | None, Option(help="The model to query, or a name for the predictions.")] = None,
    system_prompt: Annotated[Path | None, Option(metavar="FILE", help="Your own system turn.")] = None,
    user_prompt: Annotated[
        Path | None, Option(metavar="FILE", help="Your own text after the picture; {instruction} is filled in.")
    ] = None,
    reasoning: Annotated[bool, Option(help="Ask for reasoning before the answer.")] = False,
    concurrency: flags.Concurrency = 8,
    retries: flags.Retries = 4,
    timeout: flags.Timeout = 300,
    temperature: flags.Temperature = 0,
    max_tokens: Annotated[int, Option(min=1, help="The longest reply.")] = 4096,
    extra_body: flags.ExtraBody = "{}",
    overwrite: Annotated[bool, Option("--overwrite", help="Ask again, instead of resuming from --out.")] = False,
) -> None:
    """Score predictions, or first query an endpoint for them."""
    if (predictions is None) == (base_url is None):
        raise UsageError("give either --predictions FILE, or --base-url URL with --model NAME")
    if base_url is not None and not model:
        raise UsageError("--base-url needs the model's name; add --model")
    if coord_scale is not None and not 0 <= coord_scale < math.inf:
        raise UsageError(f"--coord-scale {coord_scale:g} is out of range; give 0 for pixels, or the top of the scale")
    from synth.evaluate.comparison import OtherRun
    from synth.evaluate.metrics import measure
    from synth.evaluate.predictions import read_predictions
    from synth.evaluate.report import render_report
    from synth.evaluate.results import results_folder, summary, write_results
    from synth.evaluate.scoring import Reader, score_all
    from synth.evaluate.sets import open_set
    from synth.labels.dialects import get_dialect

    area = None if max_pixels is None else parse_count(max_pixels, "--max-pixels")
    reader, folder = Reader(get_dialect(dialect), coord_scale, area), results_folder(out)
    questions = open_set(test_set, split, lang)
    items = questions.items[: None if limit is None else parse_count(limit, "--limit")]
    other = None if compare is None else OtherRun(compare.expanduser(), questions)
    found = {} if predictions is None else read_predictions(predictions.expanduser(), questions)
    with folder.explaining_faults(), folder.locked("eval"):
        if base_url is not None and model:
            from synth.cli.progress import progress_bar
            from synth.evaluate.asking import Asker
            from synth.evaluate.endpoint import Endpoint, Sampling
            from synth.evaluate.querying import Query
            from synth.train.examples import read_prompt

            system = None if system_prompt is None else read_prompt(system_prompt, "--system-prompt")
            user = None if user_prompt is None else read_prompt(user_prompt, "--user-prompt")
            endpoint = Endpoint(base_url, Sampling(model, temperature, max_tokens, extra_body), timeout, retries)
            query = Query(questions, Asker(reader, reasoning, system, user), endpoint, folder)
            try:
                with progress_bar("eval", len(items)) as progress:
                    found = query.run(items, concurrency, overwrite, progress)
            except KeyboardInterrupt:
                print("stopped; the replies are kept, and the command resumes without --overwrite", file=sys.stderr)
                raise Exit(130) from None
        run = score_all(items, found, reader)
        name = model or (predictions.name if predictions else "")
        metrics = measure(questions, run, reader, name, other.compared(run) if other else None)
        report = render_report(metrics, run, reader, failures, other.verdicts if other else {})
        write_results(folder, run, metrics, report)
    print(summary(metrics, folder), flush=True)
    for warning in metrics.warnings:
        log.warning("%s", warning)
    if base_url is not None and not metrics.complete:
        raise SynthError("the evaluation is incomplete; run it again, without --overwrite, to ask only what failed")
