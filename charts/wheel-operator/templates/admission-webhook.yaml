{{- /* The gateway faces the network, and whoever may change a pipeline's spec may run any script. */}}
{{- if .Values.gateway.webhookSecret }}
{{- $gateway := printf "%s-gateway" (include "wheel-operator.name" .) }}
{{- $name := printf "%s-%s" .Release.Namespace $gateway }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups: [wheel-operator.dev]
        apiVersions: ["*"]
        resources: [wheelpipelines]
        operations: [UPDATE]
        scope: Namespaced
  matchConditions:
    - name: gateway
      expression: request.userInfo.username == 'system:serviceaccount:{{ .Release.Namespace }}:{{ $gateway }}'
  variables:
    - name: before
      expression: oldObject.metadata.?annotations.orValue({})
    - name: after
      expression: object.metadata.?annotations.orValue({})
  validations:
    - expression: >-
        object.spec == oldObject.spec
          && ['labels', 'ownerReferences', 'finalizers']
            .all(field, dyn(object.metadata)[?field] == dyn(oldObject.metadata)[?field])
          && (variables.before.map(key, key) + variables.after.map(key, key))
            .all(key, key == 'wheel-operator.dev/poll' || variables.before[?key] == variables.after[?key])
      message: the gateway may change the annotation wheel-operator.dev/poll only
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
{{- end }}
