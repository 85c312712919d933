"""Describes public Python names. A class with no public name is known only by what it holds."""

import dataclasses
import dis
import enum
import inspect
import types
import typing

from tests.promises.compare import ANY

# These come from `new_game` and `Dictionary.open`; their constructors take private things.
NEVER_CONSTRUCTED = {"lunisol.Game", "lunisol.words.packed.Dictionary"}
PROTOCOLS = {"__contains__", "__enter__", "__exit__", "__iter__", "__len__"}


def describe_names(modules):
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in modules
        for name in module.__all__
    }
    describer = Describer({it: name for name, it in public.items() if inspect.isclass(it)})
    return {"parts": {name: describer.public(name, it) for name, it in public.items()}}


class Describer:
    def __init__(self, class_names):
        self.class_names = class_names

    def public(self, name, thing):
        if inspect.isfunction(thing):
            return self.function(thing)
        if not inspect.isclass(thing):
            return self.type(type(thing), "gives")
        described = self.members(thing)
        for base in thing.__mro__[1:]:
            if base in self.class_names or base.__module__ == "builtins":
                described["parts"][f"base {self.type_name(base)}"] = {}
        if inspect.isfunction(vars(thing).get("__init__")) and name not in NEVER_CONSTRUCTED:
            described["parts"]["constructor"] = self.function(thing.__init__, thing)
        return described

    def function(self, function, owner=None, within=()):
        hints = typing.get_type_hints(function)
        if function.__name__ == "__init__":
            hints |= typing.get_type_hints(owner)
        parts = {"result": self.type(hints.get("return", typing.Any), "gives", within)}
        parameters = inspect.signature(function).parameters.values()
        for position, it in enumerate((it for it in parameters if it.name != "self"), 1):
            described = self.type(hints.get(it.name, typing.Any), "accepts")
            if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD):
                described["position"] = position
            if it.default is not it.empty:
                described["default"] = str(it.default)
            elif it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD):
                described["required"] = True
            unnamed = {it.POSITIONAL_ONLY: position, it.VAR_POSITIONAL: "*", it.VAR_KEYWORD: "**"}
            parts[f"parameter {unnamed.get(it.kind, it.name)}"] = described
        return {"parts": parts}

    def members(self, cls, within=()):
        if issubclass(cls, enum.Enum):
            return {"values": [f"{it.name} = {it.value}" for it in cls], "parts": {}}
        hints = dict.fromkeys(_set_by_constructor(cls), typing.Any) | typing.get_type_hints(cls)
        methods = {}
        for base in filter(_is_ours, reversed(cls.__mro__)):
            for name, member in vars(base).items():
                if isinstance(member, property):
                    hints[name] = typing.get_type_hints(member.fget).get("return", typing.Any)
                elif inspect.isroutine(member) and callable(getattr(cls, name)):
                    methods[name] = getattr(cls, name)
        parts = {it: self.type(hints[it], "gives", within) for it in filter(_is_public, hints)}
        for name in filter(_is_public, methods):
            parts[name] = self.function(methods[name], cls, within)
        if dataclasses.is_dataclass(cls) and cls.__hash__:
            parts["__hash__"] = {}
        return {"parts": parts}

    def type(self, hint, role, within=()):
        """`role` is "accepts" or "gives". `within` ends a class that holds itself."""
        is_union = typing.get_origin(hint) in (types.UnionType, typing.Union)
        described = {role: [], "parts": {}}
        for choice in typing.get_args(hint) if is_union else [hint]:
            origin, arguments = typing.get_origin(choice), typing.get_args(choice)
            if origin is typing.Annotated:
                return self.type(arguments[0], role, within)
            described[role].append(name := self.type_name(origin or choice))
            if origin is typing.Literal:
                described["values"] = [str(it) for it in arguments]
            elif origin:
                inner = [it for it in arguments if it is not ... and not isinstance(it, list)]
                for n, each in enumerate(inner, 1):
                    described["parts"][f"{name} of {n}"] = self.type(each, role, within)
            elif role == "gives" and self.is_unnamed(choice) and choice not in within:
                described |= self.members(choice, (*within, choice))
        return described

    def is_unnamed(self, hint):
        return inspect.isclass(hint) and _is_ours(hint) and hint not in self.class_names

    def type_name(self, hint):
        if hint in (typing.Any, object):
            return ANY
        if self.is_unnamed(hint):
            return "an enum" if issubclass(hint, enum.Enum) else "an object"
        return self.class_names.get(hint) or hint.__name__


def _is_ours(cls):
    return cls.__module__.partition(".")[0] == "lunisol"


def _is_public(name):
    return name in PROTOCOLS or not name.startswith("_")


def _set_by_constructor(cls):
    steps = dis.get_instructions(cls.__init__) if inspect.isfunction(cls.__init__) else []
    return [step.argval for step in steps if step.opname == "STORE_ATTR"]
