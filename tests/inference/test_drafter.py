"""How much is drafted, on a machine whose costs are given; and that drafting changes no distribution."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
import torch
from scipy.stats import chisquare

from inference.cache.disk import DiskCache
from inference.decoding.draft_model import DraftModel
from inference.decoding.drafts import Drafts
from inference.decoding.sampling import Sampler
from inference.drafter import HOPELESS
from inference.engine import Engine
from inference.model.batch import Chunk
from inference.model.loading import load_model
from inference.model.pool import Pool
from inference.options import Options
from tests.inference.scripted import ScriptedModel, expected, question, run, scripted_engine, set_costs

PROMPT, LENGTH = [1, 2, 3], 200
REPLY = expected(PROMPT, LENGTH)[len(PROMPT) :]
FIXED, ROW = 20, 1


class WrongModel(ScriptedModel):
    def forward(self, *arguments):
        return [rows.roll(1, -1) for rows in super().forward(*arguments)]


def cost(tmp_path, prediction=(), helper=None, helper_pass=2, row=ROW, prompt=PROMPT, length=LENGTH):
    """Of a reply, as a share of its cost with no drafts."""
    draft_model = helper and DraftModel(helper, 2000, helper.vocabulary)
    engine, sequence = scripted_engine(tmp_path, 2000, 256, draft_model=draft_model), question(prompt, length)
    set_costs(engine.timed.costs, FIXED, row)
    if draft_model:
        set_costs(draft_model.costs, helper_pass, 0.5)
    sequence.drafts = Drafts(prediction=prediction)
    assert run(engine, sequence).tokens == expected(prompt, length)
    spent = sum(FIXED + row * sum(rows) for rows in engine.model.steps[1 + len(prompt) // 256 :])
    spent += sum(helper_pass + 0.5 * sum(rows) for rows in (helper.steps if helper else []))
    return spent / ((length - 1) * (FIXED + row))


def test_a_prediction_with_a_few_edits_saves_most_of_the_cost(tmp_path):
    assert cost(tmp_path, [*REPLY[:50], 0, 0, 0, *REPLY[51:120], *REPLY[126:]]) < 0.25


def test_a_wrong_prediction_costs_next_to_nothing(tmp_path):
    assert cost(tmp_path, np.random.default_rng(0).integers(4, size=LENGTH).tolist()) < 1.02


def test_a_prediction_that_only_shares_words_with_the_reply_is_dropped_within_a_few_tokens():
    drafts, hoped = Drafts(prediction=list(range(300))), 0
    for token in range(299, 200, -2):
        drafts.add(token)
        hoped += sum(chance > HOPELESS for chance in drafts.guess(64).survival)
    assert hoped < 25


def test_where_a_row_costs_as_much_as_a_pass_little_is_risked(tmp_path):
    assert cost(tmp_path, np.random.default_rng(0).integers(4, size=LENGTH).tolist(), row=1000) < 1.02


def test_a_good_draft_model_pays(tmp_path):
    assert cost(tmp_path, helper=ScriptedModel()) < 0.35


def test_a_wrong_draft_model_turns_itself_off(tmp_path):
    assert cost(tmp_path, helper=WrongModel(), helper_pass=5) < 1.05


def test_a_draft_model_that_fails_harms_no_reply(tmp_path):
    (broken := ScriptedModel()).forward = lambda *_: 1 / 0
    assert cost(tmp_path, helper=broken) == 1


def test_a_slow_draft_model_is_never_run(tmp_path):
    assert cost(tmp_path, helper=ScriptedModel(), helper_pass=FIXED) == 1


def test_a_draft_model_reads_a_long_prompt_only_for_a_long_reply(tmp_path):
    assert cost(tmp_path, helper=ScriptedModel(), prompt=PROMPT * 200, length=20) == 1
    assert cost(tmp_path, helper=ScriptedModel(), prompt=PROMPT * 200) < 0.7


@pytest.mark.parametrize("source", ["prompt", "prediction", "model"])
def test_drafted_replies_follow_the_models_own_distribution(random_model, tmp_path, source):
    """A real network with three likely tokens; all 27 replies of three tokens are compared with their chances."""
    model, count = load_model(random_model("llama", initializer_range=0.03), torch.device("cpu"), "fp32"), 640
    likely, prompt = [10, 11, 12], [10, 10, 11, 10, 12, 11, 11]
    options = {"temperature": 0.7, "logit_bias": dict.fromkeys(likely, 100)}

    def chance(reply):
        tokens = [*prompt, *reply[:-1]]
        logits = model.forward(Pool(model.state_shape, 16, model.device), [Chunk(tokens, np.arange(len(tokens)), 3)])[0]
        return float((logits[:, likely].double() / 0.7).softmax(-1)[range(3), [t - 10 for t in reply]].prod())

    helper = DraftModel(model, 2000, model.vocabulary) if source == "model" else None
    engine = Engine(model, 2000, DiskCache(tmp_path, "test", 0), 256, helper)
    set_costs(engine.timed.costs, 1000, 0)
    if helper:  # it guesses likely tokens only, as a real one would
        set_costs(helper.costs, 1, 0)
        helper.guess = lambda sequences: [(tokens[-1], 0.5) for tokens, _ in sequences]
    sequences = [question(prompt, 3, drafted=source == "prompt") for _ in range(count)]
    for seed, sequence in enumerate(sequences):
        sequence.sample = Sampler(Options(seed=seed, **options), prompt)
        sequence.on_progress = lambda sequence=sequence: steps.update([sequence])
        if source == "prediction":
            sequence.drafts = Drafts(prediction=[10, 11, 12, 10])
    steps = Counter()
    run(engine, *sequences)

    replies, seen = list(product(likely, repeat=3)), Counter(tuple(each.tokens[-3:]) for each in sequences)
    assert (
        chisquare(
            [seen[reply] for reply in replies], [count * chance(reply) for reply in replies], sum_check=False
        ).pvalue
        > 0.01
    )
    assert 0.2 < list(steps.values()).count(1) / count < 0.8  # many drafts were accepted, and many were not


def test_no_draft_comes_from_another_users_text(tmp_path):
    """The second user's reply is the first's word for word, so a draft from it would spare nearly every pass."""
    engine, passes = scripted_engine(tmp_path, 2000, 256), []
    set_costs(engine.timed.costs, FIXED, ROW)
    for owner, prediction in (("first", REPLY), ("second", ())):
        sequence, before = question(PROMPT, LENGTH, owner), len(engine.model.steps)
        sequence.drafts = Drafts(prediction=prediction)
        assert (run(engine, sequence).tokens[len(PROMPT) :], sequence.cached_tokens) == (REPLY, 0)
        passes.append(len(engine.model.steps) - before)
    assert passes[0] < LENGTH / 4 and passes[1] > 0.95 * LENGTH
