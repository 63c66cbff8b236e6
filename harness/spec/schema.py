"""The JSON Schema of a spec file. `python -m opgate.spec.schema` prints it.

The model describes a spec once loaded; this adds the short forms that a file may use.
"""

import json
from typing import Any

from .. import dtypes
from ..backends.registry import devices
from .binding import bindable
from .loader import families, shared_clause_sets
from .model import CONTROL_REGION, Spec


def spec_schema() -> dict[str, Any]:
    schema = Spec.model_json_schema()
    definitions, keys = schema["$defs"], schema["properties"]
    # Other spellings, such as FP32, load too. The list is what an editor offers.
    definitions["Dtype"] = {"anyOf": [{"enum": list(dtypes.NAMES)}, {"pattern": _spellings()}]}
    definitions["Dtype"]["type"] = "string"
    definitions["Dtypes"] = {"type": "array", "items": _ref("Dtype"), "minItems": 1}
    for model in ("Region", "Clause", "Waiver"):
        definitions[model]["properties"]["dtypes"]["anyOf"] = [_ref("Dtypes"), {"type": "null"}]
    definitions["Waiver"]["properties"]["devices"]["anyOf"][0]["items"]["enum"] = devices()
    by_device = _mapping(_ref("Dtypes")) | {"propertyNames": {"enum": devices()}}
    keys["dtypes"]["anyOf"] = [_ref("Dtypes"), by_device | {"minProperties": 1}]
    text = {"type": "string"}
    keys["tensors"]["anyOf"] = [{"type": "array", "items": text}, _mapping(text)]
    keys["bindings"] |= _mapping({"anyOf": [text, _ref("Binding")]})
    keys["bindings"]["propertyNames"] = {"enum": list(bindable())}
    keys["regions"] = _mapping({"anyOf": [_ref("Region"), {"type": "null"}]})
    keys["family"] = {"enum": list(families())}

    sets = shared_clause_sets()
    keys["use"]["items"] = {"enum": list(sets)}
    # A clause with the id of a shared one gives only the keys that it changes.
    required = definitions["Clause"].pop("required")
    shared = sorted({name for clauses in sets.values() for name in clauses})

    def clauses_with(needed: list[str]) -> dict[str, Any]:
        return _mapping({"required": needed}) | {"properties": dict.fromkeys(shared, True)}

    keys["clauses"] = _mapping({"anyOf": [_ref("Clause"), {"type": "null"}]})
    standalone = {
        "required": [key for key in schema.pop("required") if key != "clauses"],
        "anyOf": [{"required": ["clauses"]}, {"required": ["use"]}],
        "properties": {
            "regions": {"required": [CONTROL_REGION]},
            "domain": {"required": definitions["Domain"].pop("required")},
        },
        # A clause's source may stand under `sources` instead.
        "if": {"required": ["sources"]},
        "then": {"properties": {"clauses": clauses_with(["says"])}},
        "else": {"properties": {"clauses": clauses_with(required)}},
    }
    # A family gives the rest.
    schema |= {"required": ["op", "summary"], "if": {"required": ["family"]}}
    schema["else"] = standalone
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema


def _ref(name: str) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{name}"}


def _mapping(values: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": values}


def _spellings() -> str:
    """JSON Schema's patterns have no flag for ignoring case."""
    words = (
        "".join(f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in word)
        for word in (*dtypes.NAMES, *dtypes.SPELLINGS)
    )
    return f"^({'|'.join(words)})$"


if __name__ == "__main__":
    print(json.dumps(spec_schema(), indent=2))
