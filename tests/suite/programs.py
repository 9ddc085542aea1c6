"""The other programs' half of programs.rs."""

import io
import json
import sys
from pathlib import Path

import jsonschema
import yaml
from ruamel.yaml import YAML


def by_ruamel(text, kind):
    reader, out = YAML(typ=kind, pure=True), io.StringIO()
    reader.dump(reader.load(text), out)
    return out.getvalue()


def rewrite(number, text):
    data = yaml.safe_load(text)
    copies = {
        "pyyaml": yaml.safe_dump(data),
        "pyyaml-unicode": yaml.safe_dump(data, allow_unicode=True, sort_keys=False),
        "pyyaml-flow": yaml.safe_dump(data, allow_unicode=True, default_flow_style=True),
        "pyyaml-canonical": yaml.safe_dump(data, canonical=True),
        "ruamel": by_ruamel(text, "rt"),
        "ruamel-safe": by_ruamel(text, "safe"),
        "json-tabs": json.dumps(data, indent="\t"),
        "json-tight": json.dumps(data, ensure_ascii=False, separators=(",", ":")),
    }
    Path(str(number)).mkdir()
    for name, copy in copies.items():
        Path(f"{number}/{name}.yaml").write_text(copy, encoding="utf-8")


job, *files = sys.argv[1:]
for number, file in enumerate(files):
    text = Path(file).read_text(encoding="utf-8")
    if job == "rewrite":
        rewrite(number, text)
    else:
        validator = jsonschema.Draft7Validator(json.loads(Path("schema.json").read_text(encoding="utf-8")))
        for error in list(validator.iter_errors(YAML(typ="safe", pure=True).load(text)))[:1]:
            print(file, repr(error.message[:300]))
