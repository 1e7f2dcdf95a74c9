# Generated from lua/ by render.py. Do not edit.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations.health.wheel-operator.dev_WheelIndex: |
    local status = obj.status or {}
    local annotations = obj.metadata.annotations or {}

    local function verdict(health, message)
      return { status = health, message = message }
    end

    local function explain(outcome)
      return outcome.reason .. ": " .. outcome.message
    end

    local function unanswered(request, echo)
      local value = annotations["wheel-operator.dev/" .. request] or ""
      echo = echo or ""
      -- The operator shortens the echo of a very long value, and without the string library only lengths compare.
      return value ~= "" and value ~= echo and not (#value > 1024 and #echo > 1000)
    end

    local function awaits_only_approval(run)
      local ended = { Promoted = true, Succeeded = true, Blocked = true, Failed = true, Cancelled = true, Deleted = true }
      local waiting = false
      for _, cell in ipairs(run.cells or {}) do
        if cell.reason == "AwaitingApproval" then
          waiting = true
        elseif not ended[cell.phase] then
          return false
        end
      end
      return waiting
    end

    local function is_yanked(outcome)
      for _, caveat in ipairs(outcome.caveats or {}) do
        if caveat == "Yanked" then
          return true
        end
      end
      return outcome.phase == "Yanked"
    end

    -- A pipeline is Ready whatever becomes of its runs, so its health comes from the newest one.
    local function is_one_off(run)
      local inputs = run.trigger and run.trigger.inputs
      for name in pairs(inputs or {}) do
        if name ~= "force" then
          return true
        end
      end
      return inputs ~= nil and not inputs.force
    end

    -- A one-off speaks for the pipeline only if that has no run of its own.
    local function latest_run()
      for _, run in ipairs(status.runs or {}) do
        if not is_one_off(run) then
          return run
        end
      end
      return (status.runs or {})[1]
    end

    local function of_pipeline(ready)
      local run = latest_run()
      local news = run and ("Run " .. run.name .. ": " .. run.message .. " ") or ""
      if run and awaits_only_approval(run) then
        return verdict("Suspended", news .. "The others wait for approval.")
      elseif run and not run.finishedAt then
        return verdict("Progressing", "Run " .. run.name .. ": " .. run.message)
      elseif obj.spec.suspend then
        return verdict("Suspended", news .. ready.message)
      elseif run and is_yanked(run) then
        return verdict("Degraded", "Yanked: " .. news .. ready.message)
      elseif run and run.phase ~= "Succeeded" and run.phase ~= "Skipped" then
        return verdict("Degraded", news .. ready.message)
      end
      return verdict("Healthy", news .. ready.message)
    end

    local conditions = {}
    for _, condition in ipairs(status.conditions or {}) do
      conditions[condition.type] = condition
    end
    local ready = conditions.Ready
    local stalled = conditions.Stalled and conditions.Stalled.status == "True"

    if not ready or status.observedGeneration ~= obj.metadata.generation then
      return verdict("Progressing", "Waiting for the operator to see this spec.")
    end

    -- A stalled index or pipeline takes no request, so waiting for the echo would hide the fault for good.
    if stalled and (obj.kind == "WheelIndex" or obj.kind == "WheelPipeline") then
      return verdict("Degraded", explain(ready))
    end

    if obj.kind == "WheelPipeline" then
      if unanswered("run", status.observedRun) then
        return verdict("Progressing", "Waiting for the requested run to start.")
      end
    elseif obj.kind ~= "Promotion" and unanswered("retry", status.observedRetry) then
      return verdict("Progressing", "Waiting for the operator to see the retry.")
    end

    if stalled then
      return verdict("Degraded", explain(ready))
    elseif ready.reason == "AwaitingApproval" then
      return verdict("Suspended", explain(ready))
    elseif ready.status ~= "True" then
      return verdict("Progressing", explain(ready))
    elseif obj.kind == "WheelPipeline" then
      return of_pipeline(ready)
    elseif is_yanked(status) then
      return verdict("Degraded", "Yanked: " .. ready.message)
    end
    return verdict("Healthy", ready.message)
  resource.customizations.actions.wheel-operator.dev_WheelIndex: |
    discovery.lua: |
      return { retry = { disabled = false } }
    definitions:
    - name: retry
      action.lua: |
        obj.metadata.annotations = obj.metadata.annotations or {}
        -- Unlike the time, the resource version is new on every click.
        obj.metadata.annotations["wheel-operator.dev/retry"] = "argocd-" .. obj.metadata.resourceVersion
        return obj
  resource.customizations.health.wheel-operator.dev_WheelBuild: |
    local status = obj.status or {}
    local annotations = obj.metadata.annotations or {}

    local function verdict(health, message)
      return { status = health, message = message }
    end

    local function explain(outcome)
      return outcome.reason .. ": " .. outcome.message
    end

    local function unanswered(request, echo)
      local value = annotations["wheel-operator.dev/" .. request] or ""
      echo = echo or ""
      -- The operator shortens the echo of a very long value, and without the string library only lengths compare.
      return value ~= "" and value ~= echo and not (#value > 1024 and #echo > 1000)
    end

    local function awaits_only_approval(run)
      local ended = { Promoted = true, Succeeded = true, Blocked = true, Failed = true, Cancelled = true, Deleted = true }
      local waiting = false
      for _, cell in ipairs(run.cells or {}) do
        if cell.reason == "AwaitingApproval" then
          waiting = true
        elseif not ended[cell.phase] then
          return false
        end
      end
      return waiting
    end

    local function is_yanked(outcome)
      for _, caveat in ipairs(outcome.caveats or {}) do
        if caveat == "Yanked" then
          return true
        end
      end
      return outcome.phase == "Yanked"
    end

    -- A pipeline is Ready whatever becomes of its runs, so its health comes from the newest one.
    local function is_one_off(run)
      local inputs = run.trigger and run.trigger.inputs
      for name in pairs(inputs or {}) do
        if name ~= "force" then
          return true
        end
      end
      return inputs ~= nil and not inputs.force
    end

    -- A one-off speaks for the pipeline only if that has no run of its own.
    local function latest_run()
      for _, run in ipairs(status.runs or {}) do
        if not is_one_off(run) then
          return run
        end
      end
      return (status.runs or {})[1]
    end

    local function of_pipeline(ready)
      local run = latest_run()
      local news = run and ("Run " .. run.name .. ": " .. run.message .. " ") or ""
      if run and awaits_only_approval(run) then
        return verdict("Suspended", news .. "The others wait for approval.")
      elseif run and not run.finishedAt then
        return verdict("Progressing", "Run " .. run.name .. ": " .. run.message)
      elseif obj.spec.suspend then
        return verdict("Suspended", news .. ready.message)
      elseif run and is_yanked(run) then
        return verdict("Degraded", "Yanked: " .. news .. ready.message)
      elseif run and run.phase ~= "Succeeded" and run.phase ~= "Skipped" then
        return verdict("Degraded", news .. ready.message)
      end
      return verdict("Healthy", news .. ready.message)
    end

    local conditions = {}
    for _, condition in ipairs(status.conditions or {}) do
      conditions[condition.type] = condition
    end
    local ready = conditions.Ready
    local stalled = conditions.Stalled and conditions.Stalled.status == "True"

    if not ready or status.observedGeneration ~= obj.metadata.generation then
      return verdict("Progressing", "Waiting for the operator to see this spec.")
    end

    -- A stalled index or pipeline takes no request, so waiting for the echo would hide the fault for good.
    if stalled and (obj.kind == "WheelIndex" or obj.kind == "WheelPipeline") then
      return verdict("Degraded", explain(ready))
    end

    if obj.kind == "WheelPipeline" then
      if unanswered("run", status.observedRun) then
        return verdict("Progressing", "Waiting for the requested run to start.")
      end
    elseif obj.kind ~= "Promotion" and unanswered("retry", status.observedRetry) then
      return verdict("Progressing", "Waiting for the operator to see the retry.")
    end

    if stalled then
      return verdict("Degraded", explain(ready))
    elseif ready.reason == "AwaitingApproval" then
      return verdict("Suspended", explain(ready))
    elseif ready.status ~= "True" then
      return verdict("Progressing", explain(ready))
    elseif obj.kind == "WheelPipeline" then
      return of_pipeline(ready)
    elseif is_yanked(status) then
      return verdict("Degraded", "Yanked: " .. ready.message)
    end
    return verdict("Healthy", ready.message)
  resource.customizations.actions.wheel-operator.dev_WheelBuild: |
    discovery.lua: |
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
    definitions:
    - name: retry
      action.lua: |
        obj.metadata.annotations = obj.metadata.annotations or {}
        -- Unlike the time, the resource version is new on every click.
        obj.metadata.annotations["wheel-operator.dev/retry"] = "argocd-" .. obj.metadata.resourceVersion
        return obj
    - name: cancel
      action.lua: |
        obj.spec.cancel = true
        return obj
    - name: resume
      action.lua: |
        obj.spec.cancel = false
        return obj
  resource.customizations.health.wheel-operator.dev_WheelTest: |
    local status = obj.status or {}
    local annotations = obj.metadata.annotations or {}

    local function verdict(health, message)
      return { status = health, message = message }
    end

    local function explain(outcome)
      return outcome.reason .. ": " .. outcome.message
    end

    local function unanswered(request, echo)
      local value = annotations["wheel-operator.dev/" .. request] or ""
      echo = echo or ""
      -- The operator shortens the echo of a very long value, and without the string library only lengths compare.
      return value ~= "" and value ~= echo and not (#value > 1024 and #echo > 1000)
    end

    local function awaits_only_approval(run)
      local ended = { Promoted = true, Succeeded = true, Blocked = true, Failed = true, Cancelled = true, Deleted = true }
      local waiting = false
      for _, cell in ipairs(run.cells or {}) do
        if cell.reason == "AwaitingApproval" then
          waiting = true
        elseif not ended[cell.phase] then
          return false
        end
      end
      return waiting
    end

    local function is_yanked(outcome)
      for _, caveat in ipairs(outcome.caveats or {}) do
        if caveat == "Yanked" then
          return true
        end
      end
      return outcome.phase == "Yanked"
    end

    -- A pipeline is Ready whatever becomes of its runs, so its health comes from the newest one.
    local function is_one_off(run)
      local inputs = run.trigger and run.trigger.inputs
      for name in pairs(inputs or {}) do
        if name ~= "force" then
          return true
        end
      end
      return inputs ~= nil and not inputs.force
    end

    -- A one-off speaks for the pipeline only if that has no run of its own.
    local function latest_run()
      for _, run in ipairs(status.runs or {}) do
        if not is_one_off(run) then
          return run
        end
      end
      return (status.runs or {})[1]
    end

    local function of_pipeline(ready)
      local run = latest_run()
      local news = run and ("Run " .. run.name .. ": " .. run.message .. " ") or ""
      if run and awaits_only_approval(run) then
        return verdict("Suspended", news .. "The others wait for approval.")
      elseif run and not run.finishedAt then
        return verdict("Progressing", "Run " .. run.name .. ": " .. run.message)
      elseif obj.spec.suspend then
        return verdict("Suspended", news .. ready.message)
      elseif run and is_yanked(run) then
        return verdict("Degraded", "Yanked: " .. news .. ready.message)
      elseif run and run.phase ~= "Succeeded" and run.phase ~= "Skipped" then
        return verdict("Degraded", news .. ready.message)
      end
      return verdict("Healthy", news .. ready.message)
    end

    local conditions = {}
    for _, condition in ipairs(status.conditions or {}) do
      conditions[condition.type] = condition
    end
    local ready = conditions.Ready
    local stalled = conditions.Stalled and conditions.Stalled.status == "True"

    if not ready or status.observedGeneration ~= obj.metadata.generation then
      return verdict("Progressing", "Waiting for the operator to see this spec.")
    end

    -- A stalled index or pipeline takes no request, so waiting for the echo would hide the fault for good.
    if stalled and (obj.kind == "WheelIndex" or obj.kind == "WheelPipeline") then
      return verdict("Degraded", explain(ready))
    end

    if obj.kind == "WheelPipeline" then
      if unanswered("run", status.observedRun) then
        return verdict("Progressing", "Waiting for the requested run to start.")
      end
    elseif obj.kind ~= "Promotion" and unanswered("retry", status.observedRetry) then
      return verdict("Progressing", "Waiting for the operator to see the retry.")
    end

    if stalled then
      return verdict("Degraded", explain(ready))
    elseif ready.reason == "AwaitingApproval" then
      return verdict("Suspended", explain(ready))
    elseif ready.status ~= "True" then
      return verdict("Progressing", explain(ready))
    elseif obj.kind == "WheelPipeline" then
      return of_pipeline(ready)
    elseif is_yanked(status) then
      return verdict("Degraded", "Yanked: " .. ready.message)
    end
    return verdict("Healthy", ready.message)
  resource.customizations.actions.wheel-operator.dev_WheelTest: |
    discovery.lua: |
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
    definitions:
    - name: retry
      action.lua: |
        obj.metadata.annotations = obj.metadata.annotations or {}
        -- Unlike the time, the resource version is new on every click.
        obj.metadata.annotations["wheel-operator.dev/retry"] = "argocd-" .. obj.metadata.resourceVersion
        return obj
    - name: cancel
      action.lua: |
        obj.spec.cancel = true
        return obj
    - name: resume
      action.lua: |
        obj.spec.cancel = false
        return obj
  resource.customizations.health.wheel-operator.dev_Promotion: |
    local status = obj.status or {}
    local annotations = obj.metadata.annotations or {}

    local function verdict(health, message)
      return { status = health, message = message }
    end

    local function explain(outcome)
      return outcome.reason .. ": " .. outcome.message
    end

    local function unanswered(request, echo)
      local value = annotations["wheel-operator.dev/" .. request] or ""
      echo = echo or ""
      -- The operator shortens the echo of a very long value, and without the string library only lengths compare.
      return value ~= "" and value ~= echo and not (#value > 1024 and #echo > 1000)
    end

    local function awaits_only_approval(run)
      local ended = { Promoted = true, Succeeded = true, Blocked = true, Failed = true, Cancelled = true, Deleted = true }
      local waiting = false
      for _, cell in ipairs(run.cells or {}) do
        if cell.reason == "AwaitingApproval" then
          waiting = true
        elseif not ended[cell.phase] then
          return false
        end
      end
      return waiting
    end

    local function is_yanked(outcome)
      for _, caveat in ipairs(outcome.caveats or {}) do
        if caveat == "Yanked" then
          return true
        end
      end
      return outcome.phase == "Yanked"
    end

    -- A pipeline is Ready whatever becomes of its runs, so its health comes from the newest one.
    local function is_one_off(run)
      local inputs = run.trigger and run.trigger.inputs
      for name in pairs(inputs or {}) do
        if name ~= "force" then
          return true
        end
      end
      return inputs ~= nil and not inputs.force
    end

    -- A one-off speaks for the pipeline only if that has no run of its own.
    local function latest_run()
      for _, run in ipairs(status.runs or {}) do
        if not is_one_off(run) then
          return run
        end
      end
      return (status.runs or {})[1]
    end

    local function of_pipeline(ready)
      local run = latest_run()
      local news = run and ("Run " .. run.name .. ": " .. run.message .. " ") or ""
      if run and awaits_only_approval(run) then
        return verdict("Suspended", news .. "The others wait for approval.")
      elseif run and not run.finishedAt then
        return verdict("Progressing", "Run " .. run.name .. ": " .. run.message)
      elseif obj.spec.suspend then
        return verdict("Suspended", news .. ready.message)
      elseif run and is_yanked(run) then
        return verdict("Degraded", "Yanked: " .. news .. ready.message)
      elseif run and run.phase ~= "Succeeded" and run.phase ~= "Skipped" then
        return verdict("Degraded", news .. ready.message)
      end
      return verdict("Healthy", news .. ready.message)
    end

    local conditions = {}
    for _, condition in ipairs(status.conditions or {}) do
      conditions[condition.type] = condition
    end
    local ready = conditions.Ready
    local stalled = conditions.Stalled and conditions.Stalled.status == "True"

    if not ready or status.observedGeneration ~= obj.metadata.generation then
      return verdict("Progressing", "Waiting for the operator to see this spec.")
    end

    -- A stalled index or pipeline takes no request, so waiting for the echo would hide the fault for good.
    if stalled and (obj.kind == "WheelIndex" or obj.kind == "WheelPipeline") then
      return verdict("Degraded", explain(ready))
    end

    if obj.kind == "WheelPipeline" then
      if unanswered("run", status.observedRun) then
        return verdict("Progressing", "Waiting for the requested run to start.")
      end
    elseif obj.kind ~= "Promotion" and unanswered("retry", status.observedRetry) then
      return verdict("Progressing", "Waiting for the operator to see the retry.")
    end

    if stalled then
      return verdict("Degraded", explain(ready))
    elseif ready.reason == "AwaitingApproval" then
      return verdict("Suspended", explain(ready))
    elseif ready.status ~= "True" then
      return verdict("Progressing", explain(ready))
    elseif obj.kind == "WheelPipeline" then
      return of_pipeline(ready)
    elseif is_yanked(status) then
      return verdict("Degraded", "Yanked: " .. ready.message)
    end
    return verdict("Healthy", ready.message)
  resource.customizations.actions.wheel-operator.dev_Promotion: |
    discovery.lua: |
      local waiting = (obj.status or {}).phase == "AwaitingApproval"
      return { approve = { disabled = obj.spec.approved == true or not waiting } }
    definitions:
    - name: approve
      action.lua: |
        obj.spec.approved = true
        return obj
  resource.customizations.health.wheel-operator.dev_WheelPipeline: |
    local status = obj.status or {}
    local annotations = obj.metadata.annotations or {}

    local function verdict(health, message)
      return { status = health, message = message }
    end

    local function explain(outcome)
      return outcome.reason .. ": " .. outcome.message
    end

    local function unanswered(request, echo)
      local value = annotations["wheel-operator.dev/" .. request] or ""
      echo = echo or ""
      -- The operator shortens the echo of a very long value, and without the string library only lengths compare.
      return value ~= "" and value ~= echo and not (#value > 1024 and #echo > 1000)
    end

    local function awaits_only_approval(run)
      local ended = { Promoted = true, Succeeded = true, Blocked = true, Failed = true, Cancelled = true, Deleted = true }
      local waiting = false
      for _, cell in ipairs(run.cells or {}) do
        if cell.reason == "AwaitingApproval" then
          waiting = true
        elseif not ended[cell.phase] then
          return false
        end
      end
      return waiting
    end

    local function is_yanked(outcome)
      for _, caveat in ipairs(outcome.caveats or {}) do
        if caveat == "Yanked" then
          return true
        end
      end
      return outcome.phase == "Yanked"
    end

    -- A pipeline is Ready whatever becomes of its runs, so its health comes from the newest one.
    local function is_one_off(run)
      local inputs = run.trigger and run.trigger.inputs
      for name in pairs(inputs or {}) do
        if name ~= "force" then
          return true
        end
      end
      return inputs ~= nil and not inputs.force
    end

    -- A one-off speaks for the pipeline only if that has no run of its own.
    local function latest_run()
      for _, run in ipairs(status.runs or {}) do
        if not is_one_off(run) then
          return run
        end
      end
      return (status.runs or {})[1]
    end

    local function of_pipeline(ready)
      local run = latest_run()
      local news = run and ("Run " .. run.name .. ": " .. run.message .. " ") or ""
      if run and awaits_only_approval(run) then
        return verdict("Suspended", news .. "The others wait for approval.")
      elseif run and not run.finishedAt then
        return verdict("Progressing", "Run " .. run.name .. ": " .. run.message)
      elseif obj.spec.suspend then
        return verdict("Suspended", news .. ready.message)
      elseif run and is_yanked(run) then
        return verdict("Degraded", "Yanked: " .. news .. ready.message)
      elseif run and run.phase ~= "Succeeded" and run.phase ~= "Skipped" then
        return verdict("Degraded", news .. ready.message)
      end
      return verdict("Healthy", news .. ready.message)
    end

    local conditions = {}
    for _, condition in ipairs(status.conditions or {}) do
      conditions[condition.type] = condition
    end
    local ready = conditions.Ready
    local stalled = conditions.Stalled and conditions.Stalled.status == "True"

    if not ready or status.observedGeneration ~= obj.metadata.generation then
      return verdict("Progressing", "Waiting for the operator to see this spec.")
    end

    -- A stalled index or pipeline takes no request, so waiting for the echo would hide the fault for good.
    if stalled and (obj.kind == "WheelIndex" or obj.kind == "WheelPipeline") then
      return verdict("Degraded", explain(ready))
    end

    if obj.kind == "WheelPipeline" then
      if unanswered("run", status.observedRun) then
        return verdict("Progressing", "Waiting for the requested run to start.")
      end
    elseif obj.kind ~= "Promotion" and unanswered("retry", status.observedRetry) then
      return verdict("Progressing", "Waiting for the operator to see the retry.")
    end

    if stalled then
      return verdict("Degraded", explain(ready))
    elseif ready.reason == "AwaitingApproval" then
      return verdict("Suspended", explain(ready))
    elseif ready.status ~= "True" then
      return verdict("Progressing", explain(ready))
    elseif obj.kind == "WheelPipeline" then
      return of_pipeline(ready)
    elseif is_yanked(status) then
      return verdict("Degraded", "Yanked: " .. ready.message)
    end
    return verdict("Healthy", ready.message)
  resource.customizations.actions.wheel-operator.dev_WheelPipeline: |
    discovery.lua: |
      return { ["run-now"] = { disabled = false } }
    definitions:
    - name: run-now
      action.lua: |
        obj.metadata.annotations = obj.metadata.annotations or {}
        -- Unlike the time, the resource version is new on every click.
        obj.metadata.annotations["wheel-operator.dev/run"] = "argocd-" .. obj.metadata.resourceVersion
        return obj
