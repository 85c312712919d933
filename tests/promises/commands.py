"""Describes the commands, with their arguments and options, and the settings."""

import enum

import typer

from tests.promises.schemas import describe_schema


def describe_commands(app):
    return _command(typer.main.get_command(app))


def _command(command):
    parts = {name: _command(each) for name, each in getattr(command, "commands", {}).items()}
    arguments = [it for it in command.params if it.param_type_name == "argument"]
    parts |= {f"argument {n}": _parameter(it) for n, it in enumerate(arguments, 1)}
    for option in (it for it in command.params if it not in arguments):
        parts |= dict.fromkeys(option.opts + option.secondary_opts, _parameter(option))
    return {"parts": parts}


def _parameter(parameter):
    kind = parameter.type_descriptor.annotation
    is_enum = isinstance(kind, enum.EnumType)
    bounds = {name: getattr(parameter, name) for name in ("min", "max")}
    described = {
        "accepts": ["a choice" if is_enum else kind.__name__],
        "required": parameter.required,
        "limits": {name: bound for name, bound in bounds.items() if bound is not None},
    }
    if parameter.default is not None:
        described["default"] = str(parameter.default)
    if is_enum:
        described["values"] = [it.value for it in kind]
    return described


def describe_settings(model):
    schema, prefix = model.model_json_schema(), model.model_config["env_prefix"]
    fields = describe_schema(schema, schema, "accepts")["parts"]
    return {"parts": {f"{prefix}{name}".upper(): each for name, each in fields.items()}}
