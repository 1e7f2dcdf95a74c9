return { retry = { disabled = false } }
