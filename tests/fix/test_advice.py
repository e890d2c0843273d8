"""Each piece of advice is given for a real program, followed, and then run on XLA."""

import re
import textwrap

import pytest

from opcov.fix.advice import advise
from opcov.scan.runs.messages import UserProgram
from opcov.scan.runs.runner import Runner
from tests.whole_runs import run_once

START = """\
import torch
import torch.nn.functional as F
device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
torch.manual_seed(0)
"""
TRAIN = """
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
def train(loss):
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    print(loss.item())
"""
TAGGER = "model = torch.nn.Embedding(9, 9).to(device)" + TRAIN
LOSS = "train(F.cross_entropy(model(ids).flatten(0, 1), ids.flatten(), ignore_index=0))"
FIXED_LOOP = """
ids = F.pad(ids, (0, 5))
for position in range(2, 7):
    at = torch.tensor([position], device=ids.device)
    logits = {call}
    token = logits.index_select(1, at - 1).argmax(-1)
    ids = ids.index_copy(1, at, token)
"""


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Gives the advice for a program, and the runs of the program with each replacement."""

    def run(source, old, *replacements):
        monkeypatch.chdir(tmp_path)
        source, script = START + source, tmp_path / "train.py"
        script.write_text(source)
        assert old in source
        with Runner(UserProgram("train.py")) as runner:
            before = run_once(runner).run
            assert len(advise(before)) == 1, before.model_dump_json()
            (advice,) = advise(before)
            want, runs = numbers(run_once(runner, "eager").output), []
            for new in replacements:
                ran = run_once(runner, sources={script: source.replace(old, new)})
                assert numbers(ran.output) == pytest.approx(want, rel=1e-3)
                runs.append(ran.run)
        assert want
        return advice.text, runs

    return run


def numbers(output):
    return [float(each) for each in re.findall(r"\d+\.?\d*", output)]


def test_padding_a_loaders_batches_leaves_the_graphs_that_it_says(follow):
    source = f"""{TAGGER}
texts = [torch.randint(1, 9, (length,)) for length in (3, 5, 7, 12, 14, 40)]
def collate(batch):
    return batch[0][None]
for ids in torch.utils.data.DataLoader(texts, collate_fn=collate):
    ids = ids.to(device)
    {LOSS}
"""
    pads = [
        f"F.pad(batch[0], (0, {n}))[None]" for n in ("-len(batch[0]) % 16", "40 - len(batch[0])")
    ]
    text, runs = follow(source, "batch[0][None]", *pads)
    assert "Pad `ids` in dimension 1" in text
    assert "to a multiple of 16 leaves 2 graphs; to length 40 leaves 1 graph" in text
    assert [sum(run.compiles) for run in runs] == [2, 1]


def test_padding_a_tensor_from_elsewhere(follow):
    source = f"{TAGGER}for step in range(4):\n    ids = torch.randint(1, 9, (2, 3 + step))\n"
    source += f"    ids = ids.to(device)\n    {LOSS}\n"
    text, (run,) = follow(source, "ids.to(", "F.pad(ids, (0, 3 - step)).to(")
    assert "to one length (the longest so far is 6)" in text
    assert run.verdict == "pass"


def test_a_decoding_loop_of_fixed_shape(follow):
    token = "model(ids).cumsum(1)[:, -1:].argmax(-1)"
    loop = f"for _ in range(5):\n    ids = torch.cat([ids, {token}], 1)\n"
    source = (
        "model = torch.nn.Embedding(9, 9).to(device)\nids = torch.tensor([[1, 2]]).to(device)\n"
    )
    fixed = FIXED_LOOP.format(call="model(ids).cumsum(1)")
    text, (run,) = follow(f"{source}{loop}print(ids.tolist())\n", loop, fixed)
    assert text.startswith("Decode in a loop of fixed shape")
    assert (run.verdict, run.compiles[2:]) == ("pass", [0, 0, 0])


@pytest.mark.slow
class TestTransformers:
    @pytest.fixture(autouse=True)
    def installed(self):
        pytest.importorskip("transformers", reason="only the bench environment has it")

    def test_the_collators_switches(self, follow):
        source = textwrap.dedent("""
            import transformers as t
            words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "w"]
            tokenizer = t.BertTokenizer(vocab={word: i for i, word in enumerate(words)})
            data = [{**tokenizer("w " * n), "label": n % 2} for n in range(1, 5)]
            config = t.BertConfig(
                vocab_size=6, hidden_size=8, num_hidden_layers=0, num_attention_heads=1,
                hidden_dropout_prob=0,
            )
            model = t.BertForSequenceClassification(config).to(device)""")
        source += f"""{TRAIN}collate = t.DataCollatorWithPadding(tokenizer)
for batch in torch.utils.data.DataLoader(data, collate_fn=collate):
    train(model(**batch.to(device)).loss)
"""
        switches = ['padding="max_length", max_length=6', "pad_to_multiple_of=8"]
        text, runs = follow(source, "g(tokenizer)", *(f"g(tokenizer, {each})" for each in switches))
        assert switches[0] in text
        assert [run.verdict for run in runs] == ["pass", "pass"]

    def test_the_experts_switch(self, follow):
        source = textwrap.dedent("""
            import transformers as t
            config = t.MixtralConfig(
                vocab_size=9, hidden_size=16, intermediate_size=16, num_hidden_layers=1,
                num_attention_heads=1, num_key_value_heads=1, num_local_experts=4,
            )
            model = t.MixtralForCausalLM(config).to(device)""")
        source += f"""{TRAIN}for step in range(3):
    ids = torch.randint(9, (1, 6)).to(device)
    train(model(input_ids=ids, labels=ids).loss)
"""
        switch = 'experts_implementation="batched_mm"'
        text, (run,) = follow(source, "experts=4,", f"experts=4, {switch},")
        assert switch in text
        assert run.verdict == "pass"

    def test_a_loop_in_the_place_of_generate(self, follow):
        call = "ids = model.generate(ids, max_new_tokens=5, do_sample=False)\n"
        source = textwrap.dedent("""
            import transformers as t
            config = t.GPT2Config(vocab_size=50, n_embd=8, n_layer=1, n_head=1)
            config.initializer_range = 0.9  # so that the tokens vary
            model = t.GPT2LMHeadModel(config).to(device).eval()
            ids = torch.tensor([[1, 2]]).to(device)
            """)
        fixed = FIXED_LOOP.format(call="model(ids, use_cache=False).logits")
        text, (run,) = follow(f"{source}{call}print(ids.tolist())\n", call, fixed)
        assert text.startswith("generate() makes its input longer")
        assert run.verdict == "pass"
