{{- /* The rules that span several values. values.schema.json holds the rest. */}}
{{- if .Values.existingSecret }}
  {{- range $key, $value := .Values.secrets }}
    {{- if $value }}
      {{- fail (printf "secrets.%s is not used with existingSecret. Put it in the Secret %q." $key $.Values.existingSecret) }}
    {{- end }}
  {{- end }}
{{- else }}
  {{- range $part, $key := dict "nats" "NATS_URL" "postgres" "DATABASE_URL" }}
    {{- if not (or (get $.Values $part).bundled (get $.Values.secrets $key)) }}
      {{- fail (printf "%s.bundled is false. Set secrets.%s, or an existingSecret that holds it." $part $key) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- range $part, $key := dict "nats" "NATS_URL" "postgres" "DATABASE_URL" "s3" "AWS_ACCESS_KEY_ID" }}
  {{- if and (get $.Values $part).bundled (get $.Values.secrets $key) }}
    {{- fail (printf "secrets.%s is for a server of your own. Set %s.bundled to false." $key $part) }}
  {{- end }}
{{- end }}

{{- if and .Values.s3.bundled .Values.s3.endpoint }}
  {{- fail "s3.endpoint is for a server of your own. Set s3.bundled to false." }}
{{- end }}

{{- if ne (empty .Values.secrets.AWS_ACCESS_KEY_ID) (empty .Values.secrets.AWS_SECRET_ACCESS_KEY) }}
  {{- fail "Set both secrets.AWS_ACCESS_KEY_ID and secrets.AWS_SECRET_ACCESS_KEY, or neither." }}
{{- end }}

{{- if and .Values.ingress.enabled (not .Values.ingress.host) }}
  {{- fail "ingress.enabled is true. Set ingress.host." }}
{{- end }}

{{- $autoscaler := include "visual-uat.autoscaler" . }}
{{- if and (eq $autoscaler "keda") (not (include "visual-uat.natsMonitoring" .)) }}
  {{- fail "KEDA reads the backlog from your NATS. Set nats.monitoringEndpoint." }}
{{- end }}
{{- with .Values.executor }}
  {{- if and (ne $autoscaler "none") (gt (int .replicas) (int .autoscaling.maxReplicas)) }}
    {{- fail "executor.replicas is above executor.autoscaling.maxReplicas. Raise that, or set executor.autoscaling.mode to none." }}
  {{- end }}
{{- end }}
