{{- $autoscaler := include "visual-uat.autoscaler" . }}
{{- $this := list . "executor" }}
{{- $executor := .Values.executor }}
{{- if eq $autoscaler "keda" }}
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  scaleTargetRef:
    name: {{ include "visual-uat.name" $this }}
  minReplicaCount: {{ $executor.replicas }}
  maxReplicaCount: {{ $executor.autoscaling.maxReplicas }}
  triggers:
    {{- /* The lag is the jobs that wait and the jobs that run, so this asks for a worker for each. */}}
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: {{ include "visual-uat.natsMonitoring" . | quote }}
        account: {{ .Values.nats.account | quote }}
        stream: visual-uat-jobs-execute
        consumer: workers
        lagThreshold: {{ $executor.workers | quote }}
{{- else if eq $autoscaler "hpa" }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "visual-uat.name" $this }}
  minReplicas: {{ $executor.replicas }}
  maxReplicas: {{ $executor.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ $executor.autoscaling.cpuUtilization }} }
    {{- with $executor.autoscaling.queueMetric }}
    - type: External
      external:
        metric: { name: {{ quote . }} }
        target: { type: AverageValue, averageValue: {{ $executor.workers | quote }} }
    {{- end }}
{{- end }}
