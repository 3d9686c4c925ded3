"""The other lessons' problems at any size, as lines of text."""
import random


def random_pairs(count: int) -> list[tuple[int, int]]:
    """Each of count / 2 nodes gets four neighbours on average, so nearly all are reached."""
    generator = random.Random(1)
    return [(generator.randrange(count // 2), generator.randrange(count // 2))
            for _ in range(count)]


def random_graph(count: int) -> list[str]:
    return ["start n0 n1 n2", *(f"n{a} -- n{b}" for a, b in random_pairs(count))]


def weighted_edges(count: int) -> list[str]:
    generator = random.Random(2)
    return [f"{a} {b} {generator.randint(1, 100)}" for a, b in random_pairs(count)]


def star(count: int) -> list[str]:
    return ["start hub", *(f"hub -- n{i}" for i in range(count))]


def long_loop(count: int) -> list[str]:
    return [str(count), "page0", *(f"page{i} page{(i + 1) % count}" for i in range(count))]


def chain_of_units(count: int) -> list[str]:
    """The value grows far past any double in the first half, and comes back in the second."""
    large, small = 10 ** 19, 3
    ratios = (f"u{i} u{i + 1} " + (f"{large} {small}" if i < count // 2 else f"{small} {large}")
              for i in range(count))
    return [str(count), *ratios, f"1 u0 u{count}"]


def proposals(count: int) -> list[str]:
    generator = random.Random(2)
    colonies = count // 2
    return [f"{colonies} {count}",
            " ".join(str(generator.randrange(1000)) for _ in range(colonies)),
            *(f"{a + 1} {b + 1} {generator.randrange(100)}" for a, b in random_pairs(count))]


def random_cubes(count: int, side: int) -> list[str]:
    generator = random.Random(1)
    return [" ".join(str(generator.randrange(side)) for _ in "xyz") for _ in range(count)]


def sponge(count: int) -> list[str]:
    return random_cubes(count, round((1.2 * count) ** (1 / 3)))


def dust(count: int) -> list[str]:
    return random_cubes(count, 10 ** 6)


def overlapping(count: int) -> list[str]:
    generator = random.Random(1)
    return [" ".join(f"0.{generator.randrange(10 ** 6):06}" for _ in "xyz") for _ in range(count)]


# The file's name, what makes it, and its count of edges, proposals or cubes.
PROBLEMS = [
    ("random.graph", random_graph, 10 ** 6),
    ("star.graph", star, 10 ** 6),
    ("loop.blackhole", long_loop, 10 ** 6),
    ("chain.units", chain_of_units, 10 ** 6),
    ("random.galactic", proposals, 10 ** 6),
    ("sponge.blobs", sponge, 10 ** 6),
    ("dust.blobs", dust, 10 ** 6),
    ("overlapping.blobs", overlapping, 1000),
]
