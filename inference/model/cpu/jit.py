"""Compiles kernels, keeps them between starts, and runs them on torch's threads."""

import ctypes
import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import numpy as np
import torch
from llvmlite import binding, ir
from numba import extending, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features

Array = np.ndarray
Arrays = tuple[Array, ...]

intrinsic: Any = extending.intrinsic  # its callers leave out the first parameter
_config: Any = numba.config

FOLDER = Path(__file__).parent
_features = get_host_cpu_features() if _config.CPU_FEATURES is None else _config.CPU_FEATURES
FEATURES = {name[1:] for name in _features.split(",") if name.startswith("+")}


def _set_cache_folder() -> bool:
    """One for each edition of these files: Numba would notice a change only in a kernel's own."""
    edition = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(FOLDER.glob("*.py")))).hexdigest()[:16]
    for base in (_config.CACHE_DIR or FOLDER / "__pycache__", "~/.cache/docqa"):
        with suppress(OSError, RuntimeError):
            (folder := Path(base).expanduser() / edition).mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                _config.CACHE_DIR = str(folder)
                return True
    return False


# Numba's own parallel loops would start a second team of threads, which fights torch's for the cores.
_OPENMP = ("GOMP_parallel", "GOMP_barrier", "omp_get_thread_num", "omp_get_num_threads")
_torch = ctypes.CDLL(torch._C.__file__)
# Without a fused multiply-add, each lane's would be a function call.
CAN_RUN = all(hasattr(_torch, name) for name in _OPENMP) and bool(FEATURES & {"fma", "neon"})
for _name in _OPENMP * CAN_RUN:
    binding.add_symbol(f"torch_{_name}", ctypes.cast(_torch[_name], ctypes.c_void_p).value)

barrier: Any = types.ExternalFunction("torch_GOMP_barrier", types.void())
thread: Any = types.ExternalFunction("torch_omp_get_thread_num", types.int32())
threads: Any = types.ExternalFunction("torch_omp_get_num_threads", types.int32())

_BARE: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}  # kernels allocate nothing
_Compiler = Callable[[Callable[..., Any]], Any]
_compile: Callable[..., _Compiler] = numba.njit
kernel = _compile(nogil=True, cache=_set_cache_folder(), **_BARE)
routine = _compile(no_cpython_wrapper=True, **_BARE)  # for kernels to call
part = _compile(
    forceinline=True, no_cpython_wrapper=True, **_BARE
)  # built into its caller, so vectors stay in registers


@intrinsic
def together(typing: Any, function: Any, arguments: Any) -> Any:
    """Calls a routine on every thread, and waits for all."""
    compiled = function.dispatcher.get_compile_result(typing.resolve_function_type(function, arguments.types, {}))

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        shared = cgutils.alloca_once_value(builder, values[1])
        entry = ir.Function(builder.module, ir.FunctionType(ir.VoidType(), [shared.type]), "each_thread")
        entry.linkage = "internal"
        inner = ir.IRBuilder(entry.append_basic_block())
        context.add_linking_libs([compiled.library])
        given = cgutils.unpack_tuple(inner, inner.load(entry.args[0]))
        context.call_internal_no_propagate(inner, compiled.fndesc, compiled.signature, given)
        inner.ret_void()
        call(builder, "torch_GOMP_parallel", ir.VoidType(), entry, shared, cgutils.int32_t(0), cgutils.int32_t(0))

    return types.void(function, arguments), emit


@intrinsic
def claim(typing: Any, counter: Any) -> Any:
    """The next number from a counter that threads share."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(counter)(context, builder, values[0]).data
        return builder.atomic_rmw("add", data, ir.IntType(64)(1), "monotonic")

    return types.int64(counter), emit


@part
def share(count: int) -> range:
    """This thread's part of `count` things."""
    return range(count * thread() // threads(), count * (thread() + 1) // threads())


def call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)
