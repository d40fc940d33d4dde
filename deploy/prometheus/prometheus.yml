global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: visual-uat
    # Docker's DNS answers a service's name with the address of every replica.
    dns_sd_configs:
      - names: [planner, executor, differ, evaluator, healer]
        type: A
        port: 8080
        refresh_interval: 10s
