return { ["run-now"] = { disabled = false } }
