"""A best-first search over single pushes and pulls, from both ends, a batch at a time.

It knows far less than the searches by hauls, but looks at some fifty times as many positions,
which is what wins a cramped level. Whatever those searches reach joins in as a *seed*.
"""

from collections import defaultdict
from itertools import islice, pairwise

from game.core.work import Work
from game.solver.board.batch import MOST_SQUARES, PLAYER_BITS, Batch, Numbering, add_up
from game.solver.board.course import Course, Shove
from game.solver.board.hauls import Haul
from game.solver.board.memory import SHARDS
from game.solver.prunings.windows import Trap, Windows
from game.solver.searches.fronts import Meeting

_BATCH = 400  # the positions whose children are made together
_SAMPLED = 8  # one in so many of them is shown to the windows
_AT_ONCE = 400  # positions that are dealt with singly between two pauses
_MOST_CORRALS = 3  # that are counted
_PER_CORRAL = 4  # as bad as so many pushes
_FARTHEST = 200


class _Side:
    """The search in one direction: its open positions, and how it judges them."""

    def __init__(self, course: Course, numbering: Numbering, pulling: bool) -> None:
        self.pulling = pulling
        self.sign = -1 if pulling else 1
        self.work = 0
        self.known: list[Trap] = []
        self.shoves = [Shove(*map(numbering.of.__getitem__, s)) for s in course.shoves(pulling)]
        self.goals = numbering.all_of(course.boxes if pulling else course.maze.targets)
        self._numbering = numbering
        self._rings: list[tuple[int, int, list[int]]] = []
        self._traps: dict[int, list[tuple[list[int], list[int]]]] = defaultdict(list)
        self._zones: dict[int, list[int]] = {}

    def survey(self) -> Work[None]:
        """List the squares at each distance from each goal, the nearest first."""
        sources = defaultdict(list)
        for shove in self.shoves:
            sources[shove.to].append(shove.box)
        for number, goal in enumerate(self.goals):
            ring, seen, distance = {goal}, {goal}, 0
            while ring:
                self._rings.append((min(distance, _FARTHEST), number, sorted(ring)))
                ring = {source for square in ring for source in sources[square]} - seen
                seen |= ring
                distance += 1
            yield
        self._rings.sort()

    def learn(self, trap: Trap) -> None:
        all_of = self._numbering.all_of
        self.known.append(trap)
        self._zones[trap.player] = all_of(trap.player)
        self._traps[trap.player].append((all_of(trap.boxes), all_of(trap.bare)))

    def trapped(self, batch: Batch) -> Work[int]:
        lost, boxes, free = 0, batch.boxes, batch.free
        for zone, traps in self._traps.items():
            there = 0
            for square in self._zones[zone]:
                there |= batch.reach[square]
            for count, (full, bare) in enumerate(traps if there else ()):
                caught = there
                for square in full:
                    if not (caught := caught & boxes[square]):
                        break
                else:
                    for square in bare:
                        caught &= free[square]
                    lost |= caught
                if count % 100 == 99:
                    yield
        return lost

    def scores(self, batch: Batch) -> Work[list[int]]:
        """The pushes left if the nearest box and goal pair off first, and a fine for corrals."""
        boxes, unfilled = batch.boxes.copy(), [batch.everyone] * len(self.goals)
        terms = []
        for distance, goal, ring in self._rings:
            if waiting := unfilled[goal]:
                for square in ring:
                    if paired := waiting & boxes[square]:
                        waiting ^= paired
                        boxes[square] ^= paired
                terms.append((distance, unfilled[goal] ^ waiting))
                unfilled[goal] = waiting
        terms += [(self._rings[-1][0] + 2, some) for some in unfilled]
        yield
        hidden = list(map(int.__xor__, batch.free, batch.reach))
        for count in range(1, _MOST_CORRALS + 2):
            corral, some = batch.firsts(hidden)
            terms.append((_PER_CORRAL, some))
            if some and count <= _MOST_CORRALS:
                hidden = list(map(int.__xor__, hidden, (yield from batch.flood(corral, hidden))))
        return add_up(terms)


class Bulk:
    def __init__(self, course: Course, windows: Windows, meeting: Meeting) -> None:
        self._course = course
        self._windows = windows
        self._meeting = meeting
        self._memory = meeting.memory
        self._numbering = Numbering(course)
        self._sides = [_Side(course, self._numbering, pulling) for pulling in (False, True)]
        self._queues = [defaultdict[int, list[int]](self._memory.pile) for _ in self._sides]
        # By code: the parent's, negated on the backward side. A seed has a link instead, which is
        # its node's number above all the bits of a code.
        self._parents = self._memory.mapping()
        self._code_bits = PLAYER_BITS + self._numbering.usable

    def solution(self) -> Work[list[Haul]]:
        """The hauls from the start to the win; none if either side runs dry."""
        for side in self._sides:
            yield from side.survey()
        while True:
            for side in self._sides:
                if met := (yield from self._sow(side)):
                    return self._hauls(*met)
            if not all(self._queues):
                return []
            side = min(self._sides, key=lambda side: side.work)
            if met := (yield from self._advance(side)):
                return self._hauls(*met)

    def _sow(self, side: _Side) -> Work[tuple[int, int] | None]:
        """Take in the nodes that the other searches have reached, once there are enough."""
        meeting, floor = self._meeting, self._course.maze.floor
        news = (meeting.backward if side.pulling else meeting.forward).news
        if len(news) < _BATCH and self._queues[side.pulling]:
            return None
        codes, links = [], []
        while news:
            node = meeting.tree[number := news.pop()]
            if not node.layout & floor & ~self._course.usable:
                codes.append(self._numbering.code(node.layout & floor, node.reach))
                links.append(side.sign * (number + 1 << self._code_bits))
            yield
        return (yield from self._admit(side, codes, links))

    def _advance(self, side: _Side) -> Work[tuple[int, int] | None]:
        """Make the children of the best open positions."""
        queue, codes = self._queues[side.pulling], list[int]()
        while queue and (room := _BATCH - len(codes)):
            best = queue[score := min(queue)]
            codes += best[-room:]
            del best[-room:]
            if not best:
                del queue[score]
        yield from self._learn_from(side, codes[::_SAMPLED])
        batch = Batch(self._numbering, codes)
        yield from batch.load()
        alive = batch.everyone ^ (yield from side.trapped(batch))
        signed = [side.sign * code for code in codes]
        children, parents = list[int](), list[int]()
        for stand, box, clear, to, end in side.shoves:
            if able := batch.reach[stand] & batch.boxes[box] & batch.free[clear] & alive:
                movers = batch.select(signed, able)
                change = (MOST_SQUARES << to) - (MOST_SQUARES << box) + end
                children += [(abs(code) & -MOST_SQUARES) + change for code in movers]
                parents += movers
                yield
        side.work += len(children) + _BATCH
        return (yield from self._admit(side, children, parents))

    def _learn_from(self, side: _Side, codes: list[int]) -> Work[None]:
        """Ask the windows about a few positions, so as to know the commonest traps on sight."""
        maze = self._course.maze
        for code in codes:
            yield
            boxes, player = self._numbering.boxes(code), self._numbering.player(code)
            if window := self._windows.objector(boxes, player, side.pulling):
                reach = yield from maze.flood(player, maze.floor ^ boxes)
                if not any(trap.catches(boxes, reach) for trap in side.known):
                    side.learn(window.trap(boxes, reach, side.pulling))

    def _admit(
        self, side: _Side, codes: list[int], parents: list[int]
    ) -> Work[tuple[int, int] | None]:
        """Queue the new positions. If the other side has one, give it and its parent on this."""
        if not codes:
            return None
        batch = Batch(self._numbering, codes)
        yield from batch.load()
        shards, sign, fresh = self._parents.shards, side.sign, []
        arrivals = zip(codes, parents, batch.first_in_reach(), strict=True)
        for _ in range(0, len(codes), _AT_ONCE):
            yield
            for code, parent, player in islice(arrivals, _AT_ONCE):
                code = code & -MOST_SQUARES | player
                known = shards[code % SHARDS].setdefault(code, parent)
                if known is parent:
                    fresh.append(code)
                elif known * sign < 0:
                    return code, parent
        self._memory.positions += len(fresh)
        self._memory.charge(0, 2 * len(fresh) // 3)  # a parent's code is stored only once
        if fresh:
            batch = Batch(self._numbering, fresh)
            yield from batch.load()
            alive = batch.everyone ^ (yield from side.trapped(batch))
            scores = batch.values((yield from side.scores(batch)))
            yield
            queue = self._queues[side.pulling]
            for code, score in batch.select(zip(fresh, scores, strict=True), alive):
                queue[score].append(code)
        return None

    def _hauls(self, code: int, parent: int) -> list[Haul]:
        """The whole solution, given where the sides met."""
        lines, seeds = [], []
        for link in sorted((parent, self._parents.get(code) or 0), reverse=True):
            line = [code]
            while not (seed := abs(link) >> self._code_bits):
                line.append(abs(link))
                link = self._parents.get(abs(link)) or 0
            lines.append(line)
            seeds.append(self._meeting.tree[seed - 1])
        layouts = map(self._numbering.boxes, lines[0][::-1] + lines[1][1:])
        pushes = [Haul(old & ~new, new & ~old, old & ~new) for old, new in pairwise(layouts)]
        return self._meeting.hauls(seeds[0], pushes, seeds[1])
