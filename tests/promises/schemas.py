"""Describes an OpenAPI document by what goes over the wire, whatever its components are called."""

import re

from tests.promises.compare import ANY

LIMITS = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"}
LIMITS |= {"minItems", "maxItems", "pattern", "format"}


def describe_routes(document):
    routes = {
        f"{method.upper()} {re.sub(r'{[^}]*}', '{}', path)}": _route(document, path, operation)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }
    return {"parts": routes}


def _route(document, path, operation):
    def contents(message, role):
        media = message.get("content", {})
        schemas = {name: each.get("schema", {}) for name, each in media.items()}
        return {name: describe_schema(document, each, role) for name, each in schemas.items()}

    security = operation.get("security", [])
    parts = {"token": {"required": bool(security) and {} not in security}}
    for parameter in operation.get("parameters", []):
        name = parameter["name"]
        if parameter["in"] == "path":
            name = re.findall(r"{([^}]*)}", path).index(name) + 1
        described = describe_schema(document, parameter["schema"], "accepts")
        parts[f"{parameter['in']} {name}"] = described | {"required": parameter.get("required")}
    if body := operation.get("requestBody"):
        parts["body"] = {"required": body.get("required"), "parts": contents(body, "accepts")}
    for status, answer in operation["responses"].items():
        parts[f"answer {status}"] = {"parts": contents(answer, "gives")}
    return {"parts": parts}


def describe_schema(document, schema, role, within=()):
    """`role` is "accepts" or "gives". `within` ends a schema that holds itself."""
    choices = list(_choices(document, schema))
    types = {choice.get("type", ANY) for choice in choices}
    described = {role: sorted(types | {"integer"} if "number" in types else types)}
    choices = [choice for choice in choices if choice.get("type") != "null"]
    if choices and all(choice.keys() & {"enum", "const"} for choice in choices):
        described["values"] = [it for each in choices for it in each.get("enum") or [each["const"]]]
    if role == "accepts":
        described["limits"] = {key: each[key] for each in choices for key in each.keys() & LIMITS}
        if any(each.get("additionalProperties") is False for each in choices):
            described["limits"]["additionalProperties"] = False
        if "default" in schema:
            described["default"] = schema["default"]
    elif formats := sorted({each["format"] for each in choices if "format" in each}):
        described["format"] = " or ".join(formats)
    if choices not in within:
        described["parts"] = _parts(document, choices, role, (*within, choices))
    return described


def _choices(document, schema):
    """The plain schemas that a schema allows, with references followed."""
    if "$ref" in schema:
        target = document
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        yield from _choices(document, target)
    elif alternatives := schema.get("anyOf") or schema.get("oneOf"):
        for each in alternatives:
            yield from _choices(document, each)
    else:
        yield schema


def _parts(document, choices, role, within):
    inner = {}
    for choice in choices:
        others = {"each item": choice.get("items"), "each key": choice.get("propertyNames")}
        others["each value"] = choice.get("additionalProperties")
        others |= {f"item {n}": it for n, it in enumerate(choice.get("prefixItems", []), 1)}
        for name, schema in (choice.get("properties", {}) | others).items():
            if isinstance(schema, dict):
                inner.setdefault(name, []).append(schema)
    parts = {}
    for name, schemas in inner.items():
        schema = schemas[0] if len(schemas) == 1 else {"anyOf": schemas}
        parts[name] = describe_schema(document, schema, role, within)
        if all(name in choice.get("required", []) for choice in choices):
            parts[name]["required" if role == "accepts" else "always"] = True
    return parts
