"""Numba's pipeline, less the work that it would do several times over for the kernel's helpers."""

import gc
from typing import Any

from llvmlite import binding as llvm  # type: ignore[import-untyped]
from numba.core import codegen, compiler, targetconfig

# Numba's internals have no type annotations.
_Library: Any = codegen.JITCodeLibrary
_Compiler: Any = compiler.Compiler
_flags_in_force: Any = targetconfig.ConfigStack


class _Shared(_Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        # Numba compiles a helper again for each set of flags among its callers. These are the
        # flags that callees see, and not the ones that this function is compiled with.
        flags = _flags_in_force().top()
        flags.forceinline = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.release_gil = False
        return super().define_pipelines()


class EntryPoint(_Shared):
    def compile_extra(self, function: Any) -> Any:
        """The compiler makes millions of objects that all stay alive, so collecting is wasted."""
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return super().compile_extra(function)
        finally:
            if was_collecting:
                gc.enable()


class Helper(_Shared):
    """A helper is optimised and turned into machine code only as part of an entry point."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        context = self.state.targetctx
        self.state.library = _LinkedOnly(context.codegen(), "helper")
        # Nobody calls the result from Python, but Numba files it under a built-in function.
        context.get_executable = lambda *_: object().__sizeof__


class _LinkedOnly(_Library):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == llvm.Linkage.external:
                function.linkage = "linkonce_odr"

    def _finalize_final_module(self) -> None:
        self._finalized = True
