"""The fuzzer's checks hold on its seeds, which every reader accepts."""

import pytest

from tests.fuzz.readers import READERS, try_reader


@pytest.mark.parametrize("reader", READERS)
def test_each_seed_is_accepted_and_each_of_its_beginnings_is_read_or_refused(reader):
    check, seeds = READERS[reader]
    assert seeds()
    for seed in map(str.encode, seeds()):
        check(seed)
        for length in range(0, len(seed), 13):
            try_reader(check, seed[:length])
