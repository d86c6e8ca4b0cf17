"""A StopIteration that leaves a coroutine becomes a RuntimeError, and every twin is a coroutine.

In the reader's program, that should happen only when it leaves a generator.
"""

import sys
from types import TracebackType

DISGUISE = ("coroutine raised StopIteration",)
FROM_GENERATOR = ("generator raised StopIteration",)


def is_in_generator(link: TracebackType | None) -> bool:
    code = link and link.tb_frame.f_code
    return code is not None and (code.co_name == "<genexpr>" or "$call" in code.co_varnames)


def undisguised(error: BaseException) -> BaseException:
    """The error as plain Python would have it, in the frame that has just caught it."""
    if error.args == ("async generator raised StopIteration",):
        error.args = FROM_GENERATOR
    if error.args != DISGUISE or not error.__cause__:
        return error
    reader = last = None
    link = error.__traceback__
    while link:
        if is_in_generator(link.tb_next or error.__cause__.__traceback__):
            reader = link
        last, link = link, link.tb_next
    if not reader:
        if last:
            last.tb_next = error.__cause__.__traceback__
        return error.__cause__.with_traceback(error.__traceback__)
    # It was raised in whatever read from that generator.
    reader.tb_next = None
    error.args = FROM_GENERATOR
    return error


def undisguise() -> None:
    error = sys.exception()
    if error and (plain := undisguised(error)) is not error:
        raise plain from None
