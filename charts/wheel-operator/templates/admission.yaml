{{- /* RBAC cannot tell one field of a Promotion from another. */}}
{{- $name := printf "%s-releasers" (include "wheel-operator.name" .) }}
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
        resources: [promotions]
        operations: [CREATE, UPDATE]
        scope: Namespaced
  variables:
    - name: before
      expression: "oldObject == null ? dyn({'approved': false}) : dyn(oldObject.spec)"
    - name: changed
      expression: >-
        ['approved', 'approvedBy', 'yanked', 'yankReason', 'yankIndexes', 'hold'].filter(field,
          dyn(object.spec)[?field] != variables.before[?field])
  validations:
    - expression: >-
        variables.changed.size() == 0 || authorizer.group('wheel-operator.dev').resource('promotions')
          .namespace(request.namespace).name(request.name).check('approve').allowed()
      messageExpression: >-
        'only a releaser may set spec.' + variables.changed[0] + ': ask for the role {{ include "wheel-operator.name" . }}-releaser'
      reason: Forbidden
    - expression: >-
        !('approvedBy' in variables.changed) || dyn(object.spec).?approvedBy.orValue('') in ['', request.userInfo.username]
      messageExpression: "'spec.approvedBy must be your own user name, ' + request.userInfo.username"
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
