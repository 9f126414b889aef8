"""The reader's two networks in PyTorch, and their training."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from app.formats.pictures import networks
from app.formats.pictures.labels import CUT, DIGITS, HIDDEN, LABELS, OUTSIDE
from app.formats.pictures.lattice import Floats
from training.pictures.lessons import UNCLEAR, Example, Lesson

Weights = dict[str, Floats]

_SQUARES_PER_BATCH = 128
_LESSONS_PER_BATCH = 4
_STATE = 32
# Labels that one square alone often cannot tell apart.
_PLAIN = [LABELS.index(label) for label in ("0", "#", HIDDEN, CUT, OUTSIDE)]
_NUMBERS = [LABELS.index(label) for label in DIGITS]


class Alone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.blocks, before = nn.Sequential(), 3
        for kernel, stride, channels in networks.CONVOLUTIONS:
            convolution = nn.Conv2d(before, channels, kernel, stride, bias=False)
            self.blocks.append(nn.Sequential(convolution, nn.BatchNorm2d(channels), nn.ReLU(True)))
            before = channels
        self.alone = nn.Linear(before, len(LABELS) + 4)

    def forward(self, patches: NDArray[np.uint8]) -> Tensor:
        values = torch.from_numpy(networks.standardised(patches)).permute(0, 3, 1, 2)
        return self.alone(self.blocks(values).flatten(1))

    def weights(self) -> Weights:
        """With each batch normalisation folded into its convolution."""
        layers = {"alone.weight": self.alone.weight, "alone.bias": self.alone.bias}
        for layer, (convolution, norm, _) in enumerate(self.blocks):
            fused = nn.utils.fuse_conv_bn_eval(convolution, norm)
            layers[f"convolution{layer}.weight"] = fused.weight.permute(0, 2, 3, 1).flatten(1)
            layers[f"convolution{layer}.bias"] = fused.bias
        return {name: layer.detach().numpy() for name, layer in layers.items()}


class InContext(nn.ModuleDict):
    def __init__(self, inputs: int) -> None:
        super().__init__(
            {"entry": nn.Linear(inputs, _STATE), "exit": nn.Linear(_STATE, len(LABELS))}
        )
        for turn in range(networks.ROUNDS):
            self[f"listen{turn}"] = nn.Linear(10 * _STATE, 2 * _STATE)
            self[f"update{turn}"] = nn.Linear(2 * _STATE, _STATE)

    def forward(self, inputs: Tensor, relations: Sequence[Sequence[Tensor]]) -> Tensor:
        """The squares of several lessons in one list, related as `_relations` says."""
        state = self["entry"](inputs)
        for turn in range(networks.ROUNDS):
            own = state.relu()
            heard = torch.cat([own, *(_Pass.apply(own, relation) for relation in relations)], 1)
            state = state + self[f"update{turn}"](self[f"listen{turn}"](heard).relu())
        return self["exit"](state.relu()) + (inputs[:, : len(LABELS)] + 1e-3).log()

    def weights(self) -> Weights:
        return {name: layer.numpy() for name, layer in self.state_dict().items()}


class _Pass(torch.autograd.Function):
    """Multiplies by some sparse matrices in turn.

    Every relation between squares is mutual, so the product is symmetric and the gradient is the
    same product again. That is much faster than the gradient that PyTorch would work out.
    """

    @staticmethod
    def forward(context: Any, values: Tensor, matrices: Sequence[Tensor]) -> Tensor:
        context.matrices = matrices
        for matrix in matrices:
            values = matrix @ values
        return values

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _Pass.forward(context, gradient.contiguous(), context.matrices), None


def fit_alone(random: np.random.Generator, examples: Sequence[Example], epochs: int) -> Weights:
    patches, labels, phases = (np.array(column) for column in zip(*examples, strict=True))
    phases = phases.astype(np.complex64).view(np.float32)
    network = Alone().to(memory_format=torch.channels_last)

    def loss(batch: NDArray[np.intp]) -> Tensor:
        # Recolouring makes the network go by shape, and by the usual colours only in doubt.
        shown = patches[batch]
        shown[:40] = shown[:40, :, :, random.permutation(3)]
        shown[25:50] = 255 - shown[25:50]
        outputs, wanted = network(shown), torch.from_numpy(phases[batch])
        taught = ~wanted[:, 0].isnan()
        naming = functional.cross_entropy(
            outputs[:, :-4], torch.from_numpy(labels[batch]), ignore_index=UNCLEAR
        )
        return naming + 2 * functional.mse_loss(outputs[taught, -4:], wanted[taught])

    _descend(network, loss, list(_batches(random, len(labels), _SQUARES_PER_BATCH, epochs)), 6e-3)
    return network.eval().weights()


def fit_in_context(random: np.random.Generator, lessons: Sequence[Lesson], epochs: int) -> Weights:
    network = InContext(networks.context_inputs(lessons[0].alone, lessons[0].likeness).shape[-1])

    def loss(batch: NDArray[np.intp]) -> Tensor:
        chosen = [lessons[index] for index in batch]
        inputs = [networks.context_inputs(_misled(random, each), each.likeness) for each in chosen]
        scores = network(_listed(inputs), _relations(chosen))
        labels = _listed([lesson.labels for lesson in chosen])
        return functional.cross_entropy(scores, labels, ignore_index=UNCLEAR)

    _descend(network, loss, list(_batches(random, len(lessons), _LESSONS_PER_BATCH, epochs)), 4e-3)
    return network.weights()


def _misled(random: np.random.Generator, lesson: Lesson) -> Floats:
    """The chances with errors such as an unfamiliar look causes: the same on all cells of a kind.

    They teach the second network to go by the rules of the game when the first is wrong.
    """
    if not np.isin(lesson.labels, _NUMBERS).any():  # No rule could correct an error here.
        return lesson.alone
    errors = random.normal(size=(len(LABELS), len(LABELS))) * random.choice([0, 0.5, 1, 1.5, 2])
    errors[np.ix_(_PLAIN, _PLAIN)] *= 1.5
    scores = np.log(lesson.alone + 1e-4) * random.uniform(0.5, 1.1) + errors[lesson.labels]
    return networks.softmax(scores.astype(np.float32))


def _listed(grids: Sequence[NDArray[Any]]) -> Tensor:
    return torch.from_numpy(np.concatenate([row for grid in grids for row in grid]))


def _relations(lessons: Sequence[Lesson]) -> list[list[Tensor]]:
    """As matrices, what `name_in_context` does: sums over neighbours, and means over groups."""
    neighbours, groupings, count = [], [], 0
    for lesson in lessons:
        places = count + np.arange(lesson.labels.size).reshape(lesson.labels.shape)
        neighbours.append(sliding_window_view(np.pad(places, 1, constant_values=-1), (3, 3)))
        groupings.append(count + np.stack(networks.related_squares(lesson.likeness), -1))
        count += places.size
    near, ones = _listed(neighbours), torch.ones(count, dtype=torch.long)

    def matrix(lengths: Tensor, columns: Tensor, values: Tensor) -> Tensor:
        starts = functional.pad(lengths.cumsum(0), (1, 0))
        return torch.sparse_csr_tensor(
            starts, columns, values, (count, count), check_invariants=False
        )

    relations = []
    for kind in near[:, 1, ::2], near[:, ::2, 1], near[:, ::2, ::2].flatten(1):
        columns = kind[kind >= 0]
        relations.append([matrix((kind >= 0).sum(1), columns, torch.ones(len(columns)))])
    for groups in _listed(groupings).T.contiguous():
        sizes = groups.bincount(minlength=count)
        sums = matrix(sizes, groups.argsort(stable=True), ones.float())
        relations.append([sums, matrix(ones, groups, 1 / sizes[groups])])
    return relations


def _batches(
    random: np.random.Generator, count: int, size: int, epochs: int
) -> Iterator[NDArray[np.intp]]:
    for _ in range(epochs):
        yield from random.permutation(count)[: count - count % size].reshape(-1, size)


def _descend(
    network: nn.Module,
    loss: Callable[[NDArray[np.intp]], Tensor],
    batches: Sequence[NDArray[np.intp]],
    rate: float,
) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, len(batches), pct_start=0.1)
    losses = []
    for step, batch in enumerate(batches, 1):
        optimiser.zero_grad()
        (value := loss(batch)).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
        losses.append(value.item())
        if step % 500 == 0 or step == len(batches):
            print(f"step {step} of {len(batches)}: loss {np.mean(losses[-500:]):.4f}", flush=True)
