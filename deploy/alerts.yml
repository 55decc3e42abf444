# Prometheus alert rules. They expect a scrape job called satdesk: see docs/production.md.
groups:
  - name: satdesk
    rules:
      - alert: SatdeskDown
        expr: up{job="satdesk"} == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: The console or its database does not answer. Run `satdesk doctor`.

      - alert: SatdeskPollerBehind
        expr: satdesk_poller_lag_seconds > 120
        for: 3m
        labels: {severity: page}
        annotations:
          summary: New payments are not being seen. Run `satdesk doctor`.

      - alert: SatdeskPollerHolds
        expr: satdesk_poller_hold == 1
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "The poller holds: {{ $labels.reason }}. The console's home page has the remedy."

      - alert: SatdeskNoBlocks
        expr: satdesk_block_age_seconds > 2 * 3600
        labels: {severity: ticket}
        annotations:
          summary: The last block is two hours old. Check the node's peers.

      - alert: SatdeskEventsWaiting
        expr: satdesk_outbox_age_seconds > 15 * 60
        labels: {severity: page}
        annotations:
          summary: The shop is not being told of payments. See Deliveries in the console.

      - alert: SatdeskEventsDead
        expr: satdesk_outbox_dead > 0
        labels: {severity: ticket}
        annotations:
          summary: Events were given up on. Mend the endpoint, and redeliver them.

      - alert: SatdeskMoneyInDoubt
        expr: satdesk_open_cases{kind=~"reversed|data_conflict|dispute"} > 0
        labels: {severity: page}
        annotations:
          summary: "A {{ $labels.kind }} case is open. Hold the goods until an operator has looked."

      - alert: SatdeskCaseNeglected
        expr: satdesk_case_age_seconds > 2 * 86400
        labels: {severity: ticket}
        annotations:
          summary: A case has been open for two days.

      - alert: SatdeskRefundsStopped
        expr: satdesk_unreconciled_restores > 0
        for: 1h
        labels: {severity: ticket}
        annotations:
          summary: The database was restored. An operator must reconcile the refunds.
