{{- define "visual-uat.serverEnv.postgres" -}}
- name: POSTGRES_USER
  value: visual_uat
- name: POSTGRES_DB
  value: visual_uat
{{ include "visual-uat.fromSecret" (list . "POSTGRES_PASSWORD" "POSTGRES_PASSWORD") }}
{{- /* PostgreSQL must own its folder, and the volume's own root belongs to root. */}}
- name: PGDATA
  value: /var/lib/postgresql/data/pgdata
{{- end }}

{{- if .Values.postgres.bundled }}
{{- $this := list . "postgres" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  selector:
    {{- include "visual-uat.selector" $this | nindent 4 }}
  ports:
    - { name: postgres, port: 5432, targetPort: postgres }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "visual-uat.metadata" $this | nindent 2 }}
spec:
  {{- include "visual-uat.serverSet" $this | nindent 2 }}
  template:
    metadata:
      {{- include "visual-uat.podMetadata" (list . (include "visual-uat.serverEnv.postgres" .) "postgres") | nindent 6 }}
    spec:
      {{- include "visual-uat.podSettings" $this | nindent 6 }}
      {{- include "visual-uat.serverSecurity" 999 | nindent 6 }}
      containers:
        - name: postgres
          image: {{ .Values.postgres.image | quote }}
          {{- include "visual-uat.containerSettings" $this | nindent 10 }}
          env:
            {{- include "visual-uat.serverEnv.postgres" . | nindent 12 }}
          args: [postgres, --listen_addresses=*, --port=5432]
          ports:
            - { name: postgres, containerPort: 5432 }
          {{- /* No liveness probe: a restart would only begin a long recovery again. */}}
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --port=5432, --username=visual_uat]
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data }
            - { name: sockets, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: sockets
          emptyDir: {}
        - name: tmp
          emptyDir: {}
{{- end }}
