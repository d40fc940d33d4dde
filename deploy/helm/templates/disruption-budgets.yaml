{{- if .Values.disruptionBudget.enabled }}
{{- range $service, $calls := include "visual-uat.calls" . | fromYaml }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "visual-uat.metadata" (list $ $service) | nindent 2 }}
spec:
  maxUnavailable: {{ $.Values.disruptionBudget.maxUnavailable }}
  {{- /* While a part is down no pod is ready, and that must not stop a node from draining. */}}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "visual-uat.selector" (list $ $service) | nindent 6 }}
{{- end }}
{{- end }}
