rule_files: [../../../charts/wheel-operator/files/alerts.yaml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - {series: 'wheel_operator_leader{pod="a"}', values: "1x10 0x30"}
      - {series: 'wheel_operator_leader{pod="b"}', values: "0x40"}
      - {series: 'wheel_operator_index_ready{index="dev"}', values: "1x10 0x30"}
      - {series: wheel_operator_s3_errors_total, values: "0 3x14 4+1x25"}
      - {series: 'wheel_operator_work_queue_depth{kind="WheelBuild"}', values: "5000x5 0 500x34"}
    alert_rule_test:
      - {eval_time: 13m, alertname: WheelOperatorHasNoLeader}
      - eval_time: 20m
        alertname: WheelOperatorHasNoLeader
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No replica of wheel-operator is at work. Look at its pods and its Lease.}
      - {eval_time: 20m, alertname: WheelIndexNotReady}
      - eval_time: 30m
        alertname: WheelIndexNotReady
        exp_alerts:
          - exp_labels: {severity: warning, index: dev}
            exp_annotations: {summary: "WheelIndex dev is not Ready, so its builds wait. Run kubectl wheel doctor."}
      - {eval_time: 20m, alertname: WheelOperatorBucketErrors}
      - eval_time: 35m
        alertname: WheelOperatorBucketErrors
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Requests to a bucket keep failing. The operator's log says which.}
      - {eval_time: 20m, alertname: WheelOperatorFallsBehind}
      - eval_time: 40m
        alertname: WheelOperatorFallsBehind
        exp_alerts:
          - exp_labels: {severity: warning, kind: WheelBuild}
            exp_annotations: {summary: The work queue for WheelBuild does not drain. Raise the chart's workers or its CPU.}
  - interval: 1m
    input_series:
      - {series: 'wheel_operator_last_promotion_timestamp_seconds{index="nightly",family="gfx1151"}', values: "0x3100"}
      - {series: 'wheel_operator_last_promotion_timestamp_seconds{index="release",family="gfx1151"}', values: "0x3100"}
    alert_rule_test:
      - {eval_time: 49h, alertname: WheelNightlyNotShipped}
      - eval_time: 51h
        alertname: WheelNightlyNotShipped
        exp_alerts:
          - exp_labels: {severity: warning, index: nightly, family: gfx1151}
            exp_annotations: {summary: "nightly has had no release for gfx1151 in two nights. Run kubectl wheel status -A."}
  - interval: 1m
    input_series:
      - {series: 'wheel_operator_waiver_expiry_timestamp_seconds{index="dev",owner="fft-team"}', values: "176400x120"}
    alert_rule_test:
      - {eval_time: 50m, alertname: WheelWaiverExpiring}
      - eval_time: 70m
        alertname: WheelWaiverExpiring
        exp_alerts:
          - exp_labels: {severity: info, index: dev, owner: fft-team}
            exp_annotations: {summary: A waiver of fft-team in dev expires within two days. Run kubectl wheel doctor.}
  - interval: 1m
    input_series:
      - {series: 'wheel_operator_forge_ok{build_namespace="ci", pipeline="checks", condition="Polled"}', values: "1x50"}
      - {series: 'wheel_operator_forge_ok{build_namespace="ci", pipeline="checks", condition="Reported"}', values: "1x10 0x40"}
    alert_rule_test:
      - {eval_time: 35m, alertname: WheelPipelineForgeFailing}
      - eval_time: 45m
        alertname: WheelPipelineForgeFailing
        exp_alerts:
          - exp_labels: {severity: warning, build_namespace: ci, pipeline: checks}
            exp_annotations: {summary: ci/checks cannot poll its forge or write to it. Run kubectl wheel why.}
