{{- define "visual-uat.serverEnv.s3" -}}
- name: AWS_ACCESS_KEY_ID
  value: visual-uat
{{ include "visual-uat.fromSecret" (list . "AWS_SECRET_ACCESS_KEY" "SEAWEEDFS_PASSWORD") }}
{{- end }}

{{- if .Values.s3.bundled }}
{{- $this := list . "s3" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  selector:
    {{- include "visual-uat.selector" $this | nindent 4 }}
  ports:
    - { name: s3, port: 8333, targetPort: s3 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  {{- include "visual-uat.serverSet" $this | nindent 2 }}
  template:
    metadata:
      {{- include "visual-uat.podMetadata" (list . (include "visual-uat.serverEnv.s3" .) "s3") | nindent 6 }}
    spec:
      {{- include "visual-uat.podSettings" $this | nindent 6 }}
      {{- include "visual-uat.serverSecurity" 1000 | nindent 6 }}
      containers:
        - name: s3
          image: {{ .Values.s3.image | quote }}
          {{- include "visual-uat.containerSettings" $this | nindent 10 }}
          env:
            {{- include "visual-uat.serverEnv.s3" . | nindent 12 }}
          command: [weed]
          {{- /* Only S3 asks for credentials, so the master, the volumes and the filer stay on loopback. */}}
          args:
            - -logtostderr=true
            - server
            - -dir=/data
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -master.volumeSizeLimitMB=256
            - -volume.max=0
            - -volume.preStopSeconds=1
            - -s3
            - -s3.ip.bind=0.0.0.0
            - -s3.port=8333
            - -s3.port.iceberg=0
          ports:
            - { name: s3, containerPort: 8333 }
          startupProbe:
            httpGet: { path: /healthz, port: s3 }
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: /healthz, port: s3 }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: s3 }
            timeoutSeconds: 5
            failureThreshold: 6
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: {}
{{- end }}
