"""The cause of a crash is found, wherever it stands in the standard error."""

import pytest

from game.cli.check.standard_error import error_excerpt

NOISE = "debugging\n" * 500

SANITIZER = """\
=================================================================
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x55 bp 0x7f sp 0x7f
WRITE of size 1 at 0x60 thread T0
"""
SANITIZER += "    #0 0x55 in std::string::assign() /usr/include/c++/12/bits/basic_string.h:9\n" * 9
SANITIZER += "    #9 0x55 in main /home/ann/lib/p2.cpp:6\n" + "  Shadow byte legend: 00\n" * 40

JAVA = 'Exception in thread "main" java.lang.StackOverflowError\n'
JAVA += "\tat SortedList.insert(SortedList.java:31)\n" * 1024

WRAPPED = JAVA.replace("StackOverflowError", "RuntimeException")
WRAPPED += "Caused by: java.lang.NullPointerException\n\t... 3 more\n"

THROWN = "terminate called after throwing an instance of 'std::out_of_range'\n  what():  substr\n"

PYTHON = "Traceback (most recent call last):\n" + '  File "p2.py", line 3\n' * 30 + "KeyError: 5\n"

RUST = "thread 'main' panicked at p2.rs:4:9:\nindex out of bounds\nnote: run with a backtrace\n"


@pytest.mark.parametrize(
    ("text", "cause", "also_shown"),
    [
        (SANITIZER, "AddressSanitizer: heap-buffer-overflow", "p2.cpp:6"),
        (JAVA, "java.lang.StackOverflowError", "SortedList.java:31"),
        (WRAPPED, "java.lang.RuntimeException", "NullPointerException"),
        (THROWN, "'std::out_of_range'", "what():  substr"),
        (PYTHON, "KeyError: 5", '"p2.py", line 3'),
        (RUST, "p2.rs:4:9: index out of bounds", "note: run"),
    ],
    ids=["sanitizer", "java", "java with a cause", "c++", "python", "rust"],
)
def test_a_known_report(text, cause, also_shown):
    excerpt = error_excerpt(NOISE + text)
    assert excerpt.cause.endswith(cause)
    assert also_shown in "\n".join(excerpt.lines)
    assert len(excerpt.lines) <= 10


@pytest.mark.parametrize(
    "cause",
    [
        "TypeError: Cannot read properties of undefined (reading 'weight')",
        "p2.rb:3:in `push': undefined method `weight' for nil (NoMethodError)",
        "lua: p2.lua:3: attempt to index a nil value",
        "Illegal division by zero at p2.pl line 3.",
        "fatal error: all goroutines are asleep",
    ],
    ids=["node", "ruby", "lua", "perl", "go"],
)
def test_the_line_of_an_error_is_kept_in_any_language(cause):
    trace = "    at push (p2:3:9)\n" + "    at new Error (runtime:1:1)\n" * 20
    excerpt = error_excerpt(f"Error: only debugging\n{NOISE}{cause}\n{trace}Runtime v20\n")
    assert excerpt.cause == cause
    assert f"{cause}\n    at push" in "\n".join(excerpt.lines)
    assert len(excerpt.lines) <= 12


def test_other_text_keeps_its_start_and_its_end():
    cause, lines = error_excerpt(f"first\n{NOISE}last\n")
    assert (cause, lines[0], lines[-1], len(lines)) == ("", "first", "last", 9)
