"""What runs beside SeaweedFS in the pod of the chart's embedded store."""
