{{- define "visual-uat.serverEnv.nats" -}}
{{ include "visual-uat.fromSecret" (list . "NATS_PASSWORD" "NATS_PASSWORD") }}
- name: NATS_QUOTED_PASSWORD
  value: '"$(NATS_PASSWORD)"'
{{- end }}

{{- if .Values.nats.bundled }}
{{- $this := list . "nats" }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
data:
  {{- (.Files.Glob "files/nats.conf").AsConfig | nindent 2 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  selector:
    {{- include "visual-uat.selector" $this | nindent 4 }}
  ports:
    - { name: nats, port: 4222, targetPort: nats }
    - { name: monitoring, port: 8222, targetPort: monitoring }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  {{- include "visual-uat.serverSet" $this | nindent 2 }}
  template:
    metadata:
      {{- include "visual-uat.podMetadata" (list . (include "visual-uat.serverEnv.nats" .) "nats") | nindent 6 }}
    spec:
      {{- include "visual-uat.podSettings" $this | nindent 6 }}
      {{- include "visual-uat.serverSecurity" 1000 | nindent 6 }}
      containers:
        - name: nats
          image: {{ .Values.nats.image | quote }}
          {{- include "visual-uat.containerSettings" $this | nindent 10 }}
          env:
            {{- include "visual-uat.serverEnv.nats" . | nindent 12 }}
          command: [nats-server]
          args:
            - --config=/config/nats.conf
            - --jetstream
            - --store_dir=/data
            - --addr=0.0.0.0
            - --port=4222
            - --http_port=8222
          ports:
            - { name: nats, containerPort: 4222 }
            - { name: monitoring, containerPort: 8222 }
          startupProbe:
            httpGet: { path: /healthz, port: monitoring }
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: /healthz, port: monitoring }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: '/healthz?js-enabled-only=true', port: monitoring }
            timeoutSeconds: 5
            failureThreshold: 6
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: config, mountPath: /config, readOnly: true }
      volumes:
        - name: config
          configMap:
            name: {{ include "visual-uat.name" $this }}
{{- end }}
