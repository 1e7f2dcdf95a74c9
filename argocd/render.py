"""Write the scripts in lua/ into the two forms that Argo CD takes its settings in."""

from pathlib import Path

import yaml

from wheel_operator.api.meta import GROUP, PROMOTION, WHEEL_BUILD, WHEEL_INDEX, WHEEL_PIPELINE, WHEEL_TEST

_HERE = Path(__file__).parent
_HEADER = "# Generated from lua/ by render.py. Do not edit.\n"
# For each kind: the script that says which actions are on offer, and the actions.
_ACTIONS = {
    WHEEL_INDEX: ("index", ["retry"]),
    WHEEL_BUILD: ("step", ["retry", "cancel", "resume"]),
    WHEEL_TEST: ("step", ["retry", "cancel", "resume"]),
    PROMOTION: ("promotion", ["approve"]),
    WHEEL_PIPELINE: ("pipeline", ["run-now"]),
}


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def files() -> dict[Path, str]:
    settings = _settings()
    return {
        _HERE / "helm-values.yaml": _HEADER + _dump({"configs": {"cm": settings}}),
        _HERE / "argocd-cm-patch.yaml": _HEADER
        + _dump({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "argocd-cm"}, "data": settings}),
    }


def _settings() -> dict[str, str]:
    settings = {}
    for kind, (discovery, actions) in _ACTIONS.items():
        definitions = [{"name": name, "action.lua": _script(f"actions/{name}")} for name in actions]
        settings[f"resource.customizations.health.{GROUP}_{kind.name}"] = _script("health")
        settings[f"resource.customizations.actions.{GROUP}_{kind.name}"] = _dump(
            {"discovery.lua": _script(f"discovery/{discovery}"), "definitions": definitions}
        )
    return settings


def _script(name: str) -> str:
    return (_HERE / "lua" / f"{name}.lua").read_text()


def _dump(document: object) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False)


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text)
