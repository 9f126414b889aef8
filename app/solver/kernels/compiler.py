"""The two decorators that compile kernels: `entry` for those that Python calls, and `kernel`.

Left to itself, Numba turns every function into machine code, and does so again inside each of its
callers. Here a `kernel` is only translated into LLVM's intermediate code. An `entry` links in the
kernels that it uses, and becomes machine code as a whole, when it is first called.
"""

# Numba's own functions have no annotations.
# mypy: disable-error-code="no-untyped-call, untyped-decorator"

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba import extending, types
from numba.core import codegen, compiler
from numba.core.registry import cpu_target
from numba.core.typing import templates

from app.solver.kernels.cache import Cache, is_cached
from app.solver.kernels.structs import argument_type

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so reference counting (`_nrt`) would only slow them and their compiling.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# Kernels use no closures or array expressions. Without the last two passes, a variable has one type
# in the whole function, and one that is set to a module's constant cannot be set to anything else.
_UNNEEDED_PASSES = {
    "inline_closure_likes",
    "inline_overloads",
    "nopython_rewrites",
    "dead_branch_prune",
    "reconstruct_ssa",
    "strip_phis",
}
# For each entry, the function that loads or compiles it.
_loaders: dict[Callable[..., Any], Callable[[], Any]] = {}


def entry(purpose: str) -> Callable[[Function], Function]:
    """Let Python call a function, which runs without the GIL. `purpose` is for the log.

    The annotations give the types of its arguments, which a call does not check.
    """

    def decorate(function: Function) -> Function:
        dispatcher: Any = numba.njit(nogil=True, pipeline_class=_Pipeline, **_OPTIONS)(function)
        dispatcher._cache = Cache(function, purpose)

        @cache
        def machine_code() -> Any:
            parameters = inspect.signature(function).parameters.values()
            return dispatcher.compile(tuple(argument_type(each.annotation) for each in parameters))

        _loaders[function] = machine_code
        return cast(Function, lambda *args: machine_code()(*args))

    return decorate


def kernel(function: Function) -> Function:
    """Let entries and other kernels call a function, with positional arguments."""

    class Typing(templates.AbstractTemplate):
        key = function

        def generic(self, args: Any, kws: Any) -> Any:
            return _translate(function, tuple(map(_widened, args))).signature

    templates.infer_global(function, types.Function(Typing))

    @extending.lower_builtin(function, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        translated = _translate(function, signature.args)
        context.add_linking_libs([translated.library])
        return context.call_internal(builder, translated.fndesc, signature, args)

    return function


def warm_up() -> None:
    """Load every kernel from the cache, or compile it. Otherwise its first caller waits."""
    for load in _loaders.values():
        load()


def is_compiled() -> bool:
    """Whether the cache holds every kernel, so that `warm_up` has nothing to compile."""
    return all(map(is_cached, _loaders))


def _widened(argument: Any) -> Any:
    """Integers as int64, or a kernel would be translated again for each constant it is given."""
    if isinstance(argument, types.BaseTuple):
        return types.BaseTuple.from_types([_widened(item) for item in cast(Any, argument)])
    return types.int64 if isinstance(argument, types.Integer) else types.unliteral(argument)


@cache
def _translate(function: Callable[..., Any], args: Any) -> Any:
    """A kernel as LLVM's intermediate code."""
    typing, target = cpu_target.typing_context, cpu_target.target_context
    flags = cpu_target.options.parse_as_flags(compiler.Flags(), _OPTIONS | {"nopython": True})
    flags.no_cpython_wrapper = flags.no_compile = True
    library = _Intermediate(target.codegen(), function.__name__)
    return compiler.compile_extra(
        typing, target, function, args, None, flags, {}, library, _Pipeline
    )


class _Pipeline(compiler.Compiler):
    """Numba's compiler, without its passes for features that kernels do not use."""

    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        passes = pipeline.passes
        pipeline.passes = [each for each in passes if each[0].name() not in _UNNEEDED_PASSES]
        pipeline.finalize()
        return [pipeline]


class _Intermediate(codegen.JITCodeLibrary):
    """Code that is only linked into its callers, and so never becomes machine code itself."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
