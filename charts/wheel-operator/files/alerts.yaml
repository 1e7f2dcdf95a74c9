groups:
  - name: wheel-operator
    rules:
      - alert: WheelOperatorHasNoLeader
        expr: absent(wheel_operator_leader == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of wheel-operator is at work. Look at its pods and its Lease.
      - alert: WheelIndexNotReady
        expr: max by (index) (wheel_operator_index_ready) == 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "WheelIndex {{ $labels.index }} is not Ready, so its builds wait. Run kubectl wheel doctor."
      - alert: WheelNightlyNotShipped
        expr: time() - max by (index, family) (wheel_operator_last_promotion_timestamp_seconds{index=~".*nightly.*"}) > 50 * 3600
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.index }} has had no release for {{ $labels.family }} in two nights. Run kubectl wheel status -A."
      - alert: WheelWaiverExpiring
        expr: min by (index, owner) (wheel_operator_waiver_expiry_timestamp_seconds) - time() < 48 * 3600
        labels: {severity: info}
        annotations:
          summary: "A waiver of {{ $labels.owner }} in {{ $labels.index }} expires within two days. Run kubectl wheel doctor."
      - alert: WheelPipelineForgeFailing
        expr: min by (build_namespace, pipeline) (wheel_operator_forge_ok) == 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.build_namespace }}/{{ $labels.pipeline }} cannot poll its forge or write to it. Run kubectl wheel why."
      - alert: WheelOperatorBucketErrors
        expr: sum(rate(wheel_operator_s3_errors_total[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Requests to a bucket keep failing. The operator's log says which.
      - alert: WheelOperatorFallsBehind
        expr: max by (kind) (min_over_time(wheel_operator_work_queue_depth[15m])) > 100
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The work queue for {{ $labels.kind }} does not drain. Raise the chart's workers or its CPU."
