"""Run the shipped settings as Argo CD does: under Lua 5.1, without the string, math and io libraries."""

from pathlib import Path

import yaml
from lupa import lua51

ARGOCD = Path(__file__).parents[3] / "argocd"
SETTINGS = yaml.safe_load((ARGOCD / "argocd-cm-patch.yaml").read_text())["data"]

_RESTRICT = """
debug.setmetatable("", nil)  -- or ("x"):upper() would still reach the string library
os = { time = os.time, date = os.date }
package.loaded.os = os
for _, name in ipairs({ "string", "math", "io", "debug", "coroutine", "python" }) do
  _G[name], package.loaded[name] = nil, nil
end
"""


def evaluate(script, resource):
    lua = lua51.LuaRuntime(register_eval=False, register_builtins=False)
    lua.globals().obj = lua.table_from(resource, recursive=True)
    lua.execute(_RESTRICT)
    return _from_lua(lua.execute(script), resource)


def health(resource):
    return evaluate(_setting("health", resource), resource)


def offered(resource):
    actions = yaml.safe_load(_setting("actions", resource))
    found = evaluate(actions["discovery.lua"], resource)
    assert found.keys() == {each["name"] for each in actions["definitions"]}
    assert all(isinstance(each["disabled"], bool) for each in found.values())
    return {name for name, each in found.items() if not each["disabled"]}


def act(name, resource):
    """Return the merge patch that Argo CD would send: the difference that the script made."""
    definitions = yaml.safe_load(_setting("actions", resource))["definitions"]
    (script,) = (each["action.lua"] for each in definitions if each["name"] == name)
    return _difference(resource, evaluate(script, resource))


def _setting(topic, resource):
    return SETTINGS[f"resource.customizations.{topic}.wheel-operator.dev_{resource['kind']}"]


def _from_lua(value, original):
    """An empty table is a list unless the original had a map there."""
    if lua51.lua_type(value) != "table":
        return value
    entries = dict(value.items())
    if 1 in entries or not (entries or isinstance(original, dict)):
        before = dict(enumerate(original, 1)) if isinstance(original, list) else {}
        return [_from_lua(entries[number], before.get(number)) for number in sorted(entries)]
    before = original if isinstance(original, dict) else {}
    return {key: _from_lua(each, before.get(key)) for key, each in entries.items()}


def _difference(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {key: _difference(old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}
