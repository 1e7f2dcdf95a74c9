{{- /* RBAC cannot tell a WheelIndex's waivers from its other fields. */}}
{{- $name := printf "%s-waivers" (include "wheel-operator.name" .) }}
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
        resources: [wheelindexes]
        operations: [UPDATE]
        scope: Cluster
  variables:
    # Fields are found by going through both objects, so one that a later release adds is covered too.
    - name: spec
      expression: >-
        (dyn(object.spec).map(field, field) + dyn(oldObject.spec).map(field, field))
          .filter(field, field != 'policy' && dyn(object.spec)[?field] != dyn(oldObject.spec)[?field])
          .map(field, 'spec.' + field)
    - name: policy
      expression: >-
        (dyn(object.spec.policy).map(field, field) + dyn(oldObject.spec.policy).map(field, field))
          .filter(field, field != 'waivers' && dyn(object.spec.policy)[?field] != dyn(oldObject.spec.policy)[?field])
          .map(field, 'spec.policy.' + field)
    # An owner reference could get the index deleted, and an annotation starts its maintenance.
    - name: metadata
      expression: >-
        ['labels', 'annotations', 'ownerReferences', 'finalizers']
          .filter(field, dyn(object.metadata)[?field] != dyn(oldObject.metadata)[?field])
          .map(field, 'metadata.' + field)
    - name: changed
      expression: variables.spec + variables.policy + variables.metadata
  validations:
    - expression: >-
        variables.changed.size() == 0 || !authorizer.requestResource.check('waive').allowed()
          || authorizer.requestResource.check('update').allowed()
      messageExpression: >-
        'the role {{ include "wheel-operator.name" . }}-waiver may change spec.policy.waivers only, not ' + variables.changed[0]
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
