"""Pickles for workers, with the code that they could not import, and pickles to compare."""

import functools
import io
import pickle
from dataclasses import dataclass
from types import FunctionType
from typing import Any, Generic, TypeVar

import cloudpickle

from wayfare.core.errors import WayfareError
from wayfare.user_code import source_of

T = TypeVar("T")


def dumps(call: object) -> bytes:
    buffer = io.BytesIO()
    try:
        _Pickler(buffer, pickle.HIGHEST_PROTOCOL).dump(call)
    except WayfareError:
        raise
    except Exception as error:
        raise WayfareError(
            f"This cannot be sent to a worker: {error}. Code in a script or a notebook is sent "
            "with every global that it uses; code in a file of its own is not."
        ) from error
    return buffer.getvalue()


def canonical(value: object) -> bytes:
    """Without its memo, a pickle depends on values alone and not on which objects are shared."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer)
    pickler.fast = True
    pickler.dump(value)
    return buffer.getvalue()


@dataclass(frozen=True)
class OpenedOnce(Generic[T]):
    """A value that each process unpickles once, however many calls carry it.

    Opening a script's class again would give it new globals, which the objects that it has made
    would not recognise.
    """

    value: T

    @functools.cached_property
    def pickled(self) -> bytes:
        return dumps(self.value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _opened, (self.pickled,)


@functools.lru_cache
def _opened(pickled: bytes) -> OpenedOnce[Any]:
    opened = OpenedOnce(pickle.loads(pickled))
    # A Dask worker passes it on, and pickling it afresh could give other bytes.
    vars(opened)["pickled"] = pickled
    return opened


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle sends what a script, a notebook or a function defines. This adds two cases."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type | FunctionType) and (file := source_of(value)):
            return file.find, (value.__qualname__,)
        # cloudpickle cannot send the caching decorators. They arrive empty.
        if isinstance(value, functools.cached_property):
            return functools.cached_property, (value.func,), {"attrname": value.attrname}
        if isinstance(value, functools._lru_cache_wrapper) and _is_unimportable(value):
            return _cached, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def _is_unimportable(function: Any) -> bool:
    return function.__module__ == "__main__" or "<locals>" in function.__qualname__


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
