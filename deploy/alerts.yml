# Sample rules for Prometheus, which is assumed to scrape METRICS_PORT as the job "campus".
groups:
  - name: campus
    rules:
      - alert: CampusDown
        expr: up{job="campus"} == 0
        for: 2m
        annotations:
          summary: '{{ $labels.instance }} does not answer.'

      - alert: CampusGraphQLFaults
        expr: sum by (code) (increase(campus_graphql_errors_total{fault="true"}[10m])) > 10
        annotations:
          summary: 'Operations fail with {{ $labels.code }}. The log has the causes.'

      - alert: CampusSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(campus_bff_request_duration_seconds_bucket{route="graphql"}[10m]))) > 2
        for: 15m
        annotations:
          summary: One GraphQL request in twenty takes over two seconds.

      # Raise it if MAIL_PER_MINUTE makes a newsletter take longer.
      - alert: CampusJobsStuck
        expr: max by (kind) (campus_oldest_job_age_seconds) > 6 * 3600
        for: 10m
        annotations:
          summary: 'A {{ $labels.kind }} job has waited for six hours. See /dashboard/settings.'

      - alert: CampusBackupOverdue
        expr: time() - max(campus_last_backup_timestamp_seconds) > 26 * 3600
        for: 30m
        annotations:
          summary: No backup has been written for over a day.

      - alert: CampusVersionsDiffer
        expr: count(count by (version) (campus_build_info)) > 1
        for: 30m
        annotations:
          summary: An upgrade has not reached every process.
