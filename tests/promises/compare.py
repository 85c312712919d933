"""What breaks a program that was written against an earlier release.

Whatever a release offers is described as a tree of dicts, whose keys are all optional:

parts                        what it holds, by name: routes, fields, options, parameters
accepts, gives               the types of an input, and of an output
values                       an enum's
limits                       an input's bounds, under JSON Schema's names
required, always             an input must be given; an output is never left out
position, default, format    these may not change
"""

ANY = "anything"


def breaks(old, new, place=()):
    """A line for each way in which `new` falls short of `old`."""
    found = [*_type_breaks(old, new), *_value_breaks(old, new), *_limit_breaks(old, new)]
    if new.get("required") and not old.get("required"):
        found.append("has become required")
    if old.get("always") and not new.get("always"):
        found.append("may be left out")
    for key in ("position", "default", "format"):
        if key in old and old[key] != new.get(key):
            found.append(f"has the {key} {new.get(key)}, not {old[key]}")
    lines = [_line(place, each) for each in found]

    old_parts, new_parts = old.get("parts", {}), new.get("parts", {})
    for name, part in old_parts.items():
        if name in new_parts:
            lines += breaks(part, new_parts[name], (*place, name))
        else:
            lines.append(_line((*place, name), "is gone"))
    for name, part in new_parts.items():
        if name not in old_parts and part.get("required"):
            lines.append(_line((*place, name), "is new and required"))
    return lines


def _line(place, fault):
    return f"{' > '.join(place)}: {fault}"


def _type_breaks(old, new):
    """An input may take more types than it did, and an output may give fewer."""
    if ANY not in new.get("accepts", []):
        yield from (f"refuses {it}" for it in _missing(old.get("accepts"), new.get("accepts")))
    if ANY not in old.get("gives", [ANY]):
        yield from (f"may give {it}" for it in _missing(new.get("gives", [ANY]), old["gives"]))


def _value_breaks(old, new):
    if "accepts" in old and "values" not in new:
        return
    if "accepts" in old and "values" not in old:
        yield "takes only listed values"
    yield from (f"lacks the value {it}" for it in _missing(old.get("values"), new.get("values")))


def _limit_breaks(old, new):
    for name, limit in new.get("limits", {}).items():
        before = old.get("limits", {}).get(name)
        if before is None or not _as_loose(name.lower(), before, limit):
            yield f"has the tighter limit {name} = {limit}"


def _as_loose(name, before, limit):
    if "max" in name:
        return limit >= before
    return limit <= before if "min" in name else limit == before


def _missing(wanted, found):
    return [it for it in wanted or [] if it not in (found or [])]
