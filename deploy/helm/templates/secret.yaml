{{- if not .Values.existingSecret }}
{{- $name := include "visual-uat.secretName" . }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace $name).data | default dict }}
{{- $generated := list "VISUAL_UAT_TOKEN" "VISUAL_UAT_SERVICE_TOKEN" "NATS_PASSWORD" "POSTGRES_PASSWORD" "SEAWEEDFS_PASSWORD" }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "visual-uat.labels" . | nindent 4 }}
  annotations:
    {{- /* The database's volume outlives the release, and opens only with this password. */}}
    helm.sh/resource-policy: keep
data:
  {{- range $key, $value := .Values.secrets }}
  {{- if $value }}
  {{ $key }}: {{ b64enc $value | quote }}
  {{- else if has $key $generated }}
  {{ $key }}: {{ get $kept $key | default (randAlphaNum 40 | b64enc) | quote }}
  {{- end }}
  {{- end }}
{{- end }}
