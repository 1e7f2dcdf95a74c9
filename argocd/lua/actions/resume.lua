obj.spec.cancel = false
return obj
