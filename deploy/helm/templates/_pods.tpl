{{/*
(list $ <the pod's variables, as YAML> "<component>"). The checksum restarts a pod when a secret that it reads is
changed in the values. Generated secrets never change, so they are left out.
*/}}
{{- define "visual-uat.podMetadata" -}}
{{- $root := first . -}}
{{- $values := get $root.Values (last .) -}}
{{- $secrets := list -}}
{{- range index . 1 | fromYamlArray -}}
{{- $secrets = append $secrets (get $root.Values.secrets (dig "valueFrom" "secretKeyRef" "key" "" .)) -}}
{{- end -}}
labels:
  {{- merge (include "visual-uat.selector" . | fromYaml) ($values.podLabels | default dict) | toYaml | nindent 2 }}
annotations:
  checksum/secrets: {{ compact $secrets | toJson | sha256sum | quote }}
  {{- with $values.podAnnotations }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end }}

{{- define "visual-uat.podSettings" -}}
{{- $root := first . -}}
automountServiceAccountToken: false
enableServiceLinks: false
{{- with $root.Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- with pick (get $root.Values (last .)) "nodeSelector" "tolerations" "affinity" }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{- define "visual-uat.containerSettings" -}}
imagePullPolicy: {{ (first .).Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
resources:
  {{- toYaml (get (first .).Values (last .)).resources | nindent 2 }}
{{- end }}

{{/* For a bundled server. Takes the id of its user. */}}
{{- define "visual-uat.serverSecurity" -}}
securityContext:
  runAsNonRoot: true
  runAsUser: {{ . }}
  runAsGroup: {{ . }}
  fsGroup: {{ . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile:
    type: RuntimeDefault
{{- end }}

{{/* A bundled server's StatefulSet spec, but for its pod. */}}
{{- define "visual-uat.serverSet" -}}
{{- $storage := (get (first .).Values (last .)).storage -}}
replicas: 1
serviceName: {{ include "visual-uat.name" . }}
selector:
  matchLabels:
    {{- include "visual-uat.selector" . | nindent 4 }}
volumeClaimTemplates:
  - metadata:
      name: data
    spec:
      accessModes: [ReadWriteOnce]
      {{- with $storage.storageClass }}
      storageClassName: {{ quote . }}
      {{- end }}
      resources:
        requests:
          storage: {{ $storage.size }}
{{- end }}
