obj.metadata.annotations = obj.metadata.annotations or {}
-- Unlike the time, the resource version is new on every click.
obj.metadata.annotations["wheel-operator.dev/run"] = "argocd-" .. obj.metadata.resourceVersion
return obj
