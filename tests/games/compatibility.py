"""Finds the differences between two OpenAPI documents that would break a client of the older one."""

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaking_changes(old, new):
    return sorted(set(_Comparison(old, new).of_documents()))


class _Comparison:
    """What the server sends may gain fields, and its unions new members. What it takes may only get looser."""

    def __init__(self, old, new):
        self.old, self.new = old, new
        self.done = {}

    def of_documents(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                where = f"{method.upper()} {path}"
                new = self.new["paths"].get(path, {}).get(method)
                yield from (f"{where}: {fault}" for fault in (self.of_operations(old, new) if new else ["is gone"]))
        for name in ("TableMessage", "GamesMessage"):
            message = {"$ref": f"#/components/schemas/{name}"}
            yield from (f"{name}: {fault}" for fault in self.of_schemas(message, message, sent=True))

    def of_operations(self, old, new):
        if old["operationId"] != new["operationId"]:
            yield "has another operationId"
        if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
            yield "takes fewer ways of signing in"
        yield from self.of_schemas(_parameters(old), _parameters(new), sent=False)
        if new.get("requestBody", {}).get("required") and not old.get("requestBody", {}).get("required"):
            yield "needs a body"
        yield from self.of_contents(old.get("requestBody", {}), new.get("requestBody", {}), sent=False)
        for status, response in old["responses"].items():
            if status in new["responses"]:
                pair = _resolved(self.old, response), _resolved(self.new, new["responses"][status])
                yield from self.of_contents(*pair, sent=True)
            elif status.startswith("2"):
                yield f"no longer answers {status}"

    def of_contents(self, old, new, *, sent):
        for media_type, content in old.get("content", {}).items():
            if media_type in new.get("content", {}):
                yield from self.of_schemas(content["schema"], new["content"][media_type]["schema"], sent=sent)
            else:
                yield f"has no {media_type}"

    def of_schemas(self, old, new, *, sent):
        olds, news = members_of(self.old, old), members_of(self.new, new)
        faults = []
        for member in olds:
            tries = [self.of_members(member, other, sent) for other in news if _kind(other) in (_kind(member), "any")]
            if tries:
                faults += min(tries, key=len)
            elif not (sent and _kind(member) == "null"):
                faults.append(f"is no longer {_kind(member)}")
        if sent:
            known = {_kind(member) for member in olds}
            faults += [f"may now be {_kind(one)}" for one in news if _kind(one) not in known and "any" not in known]
        return faults

    def of_members(self, old, new, sent):
        key = (repr(old), repr(new), sent)
        if key not in self.done:
            self.done[key] = []  # A shape may hold itself.
            self.done[key] = list(self._differences(old, new, sent))
        return self.done[key]

    def _differences(self, old, new, sent):
        if "enum" in new and not ("enum" in old and all(value in new["enum"] for value in old["enum"])):
            yield "has lost a value"
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        yield from (
            f"{name} may be missing" if sent else f"{name} is required" for name in (was - now if sent else now - was)
        )
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from (f"{name} {fault}" for fault in self.of_schemas(field, new["properties"][name], sent=sent))
            else:
                yield f"{name} is gone"
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
                yield from self.of_schemas(old[part], new[part], sent=sent)
        if not sent:
            yield from (
                f"has a higher {key}" for key in LOWER_BOUNDS if key in new and new[key] > old.get(key, float("-inf"))
            )
            yield from (
                f"has a lower {key}" for key in UPPER_BOUNDS if key in new and new[key] < old.get(key, float("inf"))
            )
            if new.get("pattern") not in (None, old.get("pattern")):
                yield "has another pattern"


def _parameters(operation):
    parameters = operation.get("parameters", [])
    return {
        "type": "object",
        "properties": {one["name"]: one["schema"] for one in parameters},
        "required": [one["name"] for one in parameters if one.get("required")],
    }


def _resolved(document, node):
    while "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        node = document["components"][section][name]
    return node


def members_of(document, schema):
    """A schema as a flat list of alternatives, each of one type."""
    schema = _resolved(document, schema)
    if parts := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return [member for part in parts for member in members_of(document, part)]
    if isinstance(schema.get("type"), list):
        return [schema | {"type": one} for one in schema["type"]]
    return [schema]


def _kind(member):
    return member.get("type", "string" if "enum" in member else "any")
