{{/* Templates that are about one component take (list $ "<component>"). */}}

{{/* Short enough for the longest suffix within a StatefulSet's 52 characters. */}}
{{- define "visual-uat.fullname" -}}
{{- $name := ternary .Release.Name (printf "%s-visual-uat" .Release.Name) (contains "visual-uat" .Release.Name) -}}
{{- $name | trunc 42 | trimSuffix "-" -}}
{{- end }}

{{- define "visual-uat.name" -}}
{{ include "visual-uat.fullname" (first .) }}-{{ last . }}
{{- end }}

{{- define "visual-uat.secretName" -}}
{{ .Values.existingSecret | default (include "visual-uat.fullname" .) }}
{{- end }}

{{/* Prometheus's job label, which tells one release's metrics and alerts from another's. */}}
{{- define "visual-uat.job" -}}
{{ .Release.Namespace }}/{{ include "visual-uat.fullname" . }}
{{- end }}

{{- define "visual-uat.releaseSelector" -}}
app.kubernetes.io/name: visual-uat
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "visual-uat.selector" -}}
{{ include "visual-uat.releaseSelector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "visual-uat.labels" -}}
{{ include "visual-uat.releaseSelector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "visual-uat.metadata" -}}
name: {{ include "visual-uat.name" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "visual-uat.labels" (first .) | nindent 2 }}
  app.kubernetes.io/component: {{ last . }}
{{- end }}
