{{- $indexes := deepCopy (.Values.indexes | default dict) }}
{{- if (.Values.storage).embedded }}
{{- if hasKey $indexes "dev" }}
{{- fail "storage.embedded creates the WheelIndex dev. Rename indexes.dev, or move its fields to storage.index." }}
{{- end }}
{{- $_ := set $indexes "dev" (include "wheel-operator.embeddedIndex" . | fromJson) }}
{{- end }}
{{- range $name, $spec := $indexes }}
---
apiVersion: wheel-operator.dev/v1beta1
kind: WheelIndex
metadata:
  name: {{ quote $name }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
  annotations:
    argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
    {{- /*
      Helm cannot install a resource together with its CRD. A hook can, and the next upgrade adopts it. Adopting
      applies no change, though, so an upgrade that also changes the spec is a hook once more.
    */}}
    {{- $digest := toJson $spec | sha256sum }}
    {{- $isHook := and $.Values.crds.enabled (not ($.Capabilities.APIVersions.Has "wheel-operator.dev/v1beta1/WheelIndex")) }}
    {{- if and $.Release.IsUpgrade (not $isHook) }}
    {{- $last := lookup "wheel-operator.dev/v1beta1" "WheelIndex" "" $name | dig "metadata" "annotations" "wheel-operator.dev/hook" "" }}
    {{- $isHook = and (hasPrefix (printf "%d/" (sub $.Release.Revision 1)) $last) (not (hasSuffix $digest $last)) }}
    {{- end }}
    {{- if and ($.Values.storage).embedded (eq $name "dev") }}
    {{- /*
      A new store may take minutes to get its volume, and an index without keys stalls after 30 s, which would fail
      `--wait`. So it comes after the store. A hook replaces what it finds, so someone else's `dev` is left to conflict.
    */}}
    argocd.argoproj.io/sync-wave: "1"
    {{- if and (not $isHook) (lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" "wheelindexes.wheel-operator.dev") }}
    {{- $found := lookup "wheel-operator.dev/v1beta1" "WheelIndex" "" $name }}
    {{- $isOurs := or (not $found) (eq (dig "metadata" "annotations" "meta.helm.sh/release-name" "" $found) $.Release.Name) }}
    {{- $isHook = and $isOurs (not (lookup "apps/v1" "StatefulSet" $.Release.Namespace (include "wheel-operator.storeName" $))) }}
    {{- end }}
    {{- end }}
    {{- if $isHook }}
    wheel-operator.dev/hook: {{ $.Release.Revision }}/{{ $digest }}
    helm.sh/hook: post-install,post-upgrade
    meta.helm.sh/release-name: {{ quote $.Release.Name }}
    meta.helm.sh/release-namespace: {{ quote $.Release.Namespace }}
    {{- end }}
spec:
  {{- toYaml $spec | nindent 2 }}
{{- end }}
