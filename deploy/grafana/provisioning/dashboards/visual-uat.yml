apiVersion: 1
providers:
  - name: visual-uat
    folder: visual-uat
    type: file
    options:
      path: /etc/grafana/dashboards
