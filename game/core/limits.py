"""The stated limits. Input past one is refused at once."""

MEGABYTE = 1024 * 1024

MAX_INPUT_BYTES = 64 * MEGABYTE
MAX_DIGITS = 18
MIN_SIDE = 3
MAX_SIDE = 2000  # for transcripts
MAX_PLAY_SIDE = 256  # for playing, editing and solving
MAX_LEVELS = 100_000  # in a collection
MAX_COLLECTION_LINES = 2_000_000  # or tags; each costs far more than its bytes
MAX_ARCHIVE_FILES = 10_000
MAX_MOVES = 1_000_000  # in LURD, once counts and groups are expanded
MAX_LINK_BYTES = 4 * MEGABYTE  # unpacked
MAX_VISITED_COMMANDS = 50_000  # from a link, a file or a paste, to play on from
MAX_PAGE_TRANSCRIPT = 256 * MEGABYTE  # the command line streams, and has no such limit
MAX_PLAYED_TRANSCRIPT = 128 * MEGABYTE  # a session holds its log in memory
