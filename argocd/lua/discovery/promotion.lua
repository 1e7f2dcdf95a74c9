local waiting = (obj.status or {}).phase == "AwaitingApproval"
return { approve = { disabled = obj.spec.approved == true or not waiting } }
