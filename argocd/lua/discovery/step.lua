local holds = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  holds[condition.type] = condition.status == "True"
end

-- A build keeps the specs of its own tests, and would undo the edit.
local kept_by_build = false
for _, owner in ipairs(obj.metadata.ownerReferences or {}) do
  kept_by_build = kept_by_build or owner.kind == "WheelBuild"
end

local cancelled = obj.spec.cancel == true
return {
  retry = { disabled = cancelled or not holds.Stalled },
  cancel = { disabled = cancelled or kept_by_build or holds.Finished == true },
  resume = { disabled = not cancelled or kept_by_build },
}
