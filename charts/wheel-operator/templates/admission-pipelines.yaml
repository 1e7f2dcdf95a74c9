{{- /* RBAC cannot tell one annotation of a WheelPipeline from another. */}}
{{- $name := printf "%s-pipelines" (include "wheel-operator.name" .) }}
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
        operations: [CREATE, UPDATE]
        scope: Namespaced
  variables:
    - name: now
      expression: "dyn(object.metadata).?annotations.orValue({})"
    - name: before
      expression: "oldObject == null ? dyn({}) : dyn(oldObject.metadata).?annotations.orValue({})"
    - name: approvals
      expression: >-
        variables.now.filter(key, key.startsWith('approve.wheel-operator.dev/')
          && variables.now[?key] != variables.before[?key])
    # A name counts only if the pipeline's UID and the request follow it, so a copy of the pipeline names nobody.
    - name: signed
      expression: >-
        ' ' + dyn(object.metadata).?uid.orValue('') + ' ' + variables.now[?'wheel-operator.dev/run'].orValue('')
    - name: signature
      expression: "variables.now[?'wheel-operator.dev/run-by'].orValue('')"
  validations:
    - expression: >-
        variables.approvals.size() == 0 || authorizer.group('wheel-operator.dev').resource('wheelpipelines')
          .namespace(request.namespace).name(request.name).check('approve').allowed()
      message: >-
        only a releaser may approve a pull request: ask for the role {{ include "wheel-operator.name" . }}-releaser
      reason: Forbidden
    - expression: >-
        variables.approvals.all(key, key.matches('/[1-9][0-9]*$')
          && variables.now[key].matches('^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})( |$)'))
      message: >-
        an approval is approve.wheel-operator.dev/<the pull request's number>: <its whole commit id>
      reason: Invalid
    # A backup that is restored keeps its approvers' names.
    - expression: >-
        oldObject == null || variables.approvals.all(key, !variables.now[key].contains(' ')
          || variables.now[key].substring(variables.now[key].indexOf(' ') + 1) == request.userInfo.username)
      messageExpression: "'only your own user name, ' + request.userInfo.username + ', may follow the approved commit'"
      reason: Forbidden
    - expression: >-
        ['wheel-operator.dev/run', 'wheel-operator.dev/run-by'].all(key, variables.now[?key] == variables.before[?key])
          || !variables.signature.endsWith(variables.signed)
          || variables.signature == request.userInfo.username + variables.signed
      messageExpression: "'wheel-operator.dev/run-by must name you, ' + request.userInfo.username + ', or be removed'"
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
