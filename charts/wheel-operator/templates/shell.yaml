{{- /*
The role for `kubectl wheel shell`. RBAC cannot tell one pod or container from another, so two policies narrow it.
They know its holders by the verb `shell`, and leave alone whoever could do as much by other rights.
*/}}
{{- $name := printf "%s-shell" (include "wheel-operator.name" .) }}
{{- $pods := "authorizer.group('').resource('pods').namespace(request.namespace)" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
rules:
  - apiGroups: [wheel-operator.dev]
    resources: [wheelbuilds, wheeltests, promotions, wheelpipelines]
    verbs: [get, list, watch]
  - apiGroups: [wheel-operator.dev]
    resources: [wheeltests]
    verbs: [create, delete]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, shell]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  # A WebSocket is opened with GET.
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [create, get]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-exec
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups: [""]
        apiVersions: ["*"]
        resources: [pods/exec]
        operations: [CONNECT]
        scope: Namespaced
  matchConditions:
    - name: has-only-the-shell-role
      expression: {{ $pods }}.check('shell').allowed() && !{{ $pods }}.check('create').allowed()
  validations:
    # The pods of builds and tests have a digest where this has the word, whatever their resources are called.
    - expression: request.name.matches('-[0-9a-f]{10}-shell-[0-9]+-0-[a-z0-9]{5}$')
      message: the role {{ $name }} opens only the pods of `kubectl wheel shell`
      reason: Forbidden
    - expression: dyn(object).?container.orValue('') == 'script'
      message: the role {{ $name }} opens only the container named script
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-tests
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
        resources: [wheeltests]
        operations: [CREATE, DELETE]
        scope: Namespaced
  matchConditions:
    - name: has-only-the-shell-role
      expression: >-
        {{ $pods }}.check('shell').allowed() && !authorizer.group('wheel-operator.dev').resource('wheeltests')
          .namespace(request.namespace).check('patch').allowed()
  variables:
    - name: test
      expression: "object == null ? dyn(oldObject) : dyn(object)"
  validations:
    # Another name, or a build as its controller, could get in the way of a build's own tests.
    - expression: >-
        has(variables.test.spec.shell) && variables.test.metadata.name.startsWith('shell-')
          && !variables.test.metadata.?ownerReferences.orValue([]).exists(owner, owner.kind != 'WheelTest')
      message: the role {{ $name }} creates and deletes only the WheelTests of `kubectl wheel shell`
      reason: Forbidden
{{- range list "exec" "tests" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}-{{ . }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
spec:
  policyName: {{ $name }}-{{ . }}
  validationActions: [Deny]
{{- end }}
