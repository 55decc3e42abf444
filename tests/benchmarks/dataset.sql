-- Run by dataset.py in one transaction. The table `plan` holds its arguments and the stories.

SET LOCAL session_replication_role = replica;
SET LOCAL timezone = 'UTC';
SET LOCAL work_mem = '128MB';
SET LOCAL jit = off;
SELECT set_config('dataset.seed', it->>'seed', true) FROM plan;
SELECT set_config('dataset.genesis', (
    floor(date_part('epoch', now()) / 600)::int - (it->>'tip_height')::int)::text, true) FROM plan;

CREATE OR REPLACE FUNCTION pg_temp.hash(what text, n bigint) RETURNS text STABLE
RETURN encode(sha256((current_setting('dataset.seed') || what || n::text)::bytea), 'hex');

CREATE OR REPLACE FUNCTION pg_temp.roll(what text, n bigint, sides int) RETURNS int STABLE
RETURN abs(hashtextextended(what || n::text, current_setting('dataset.seed')::bigint) % sides);

CREATE OR REPLACE FUNCTION pg_temp.after(start timestamptz, minutes int) RETURNS timestamptz STABLE
RETURN start + minutes * interval '1 minute';

-- A block is mined every ten minutes.
CREATE OR REPLACE FUNCTION pg_temp.height(moment timestamptz) RETURNS int STABLE
RETURN floor(date_part('epoch', moment) / 600)::int - current_setting('dataset.genesis')::int;

CREATE OR REPLACE FUNCTION pg_temp.mined_at(height int) RETURNS timestamptz STABLE
RETURN to_timestamp((height + current_setting('dataset.genesis')::int) * 600::bigint);

CREATE TEMP TABLE stories ON COMMIT DROP AS
SELECT story.* FROM plan, jsonb_to_recordset(it->'stories') AS story (
    story text, tickets int4range, rail text, percent_sent int, status text, previous_status text,
    revision int, minute int, reason text, pattern text,
    case_kind text, case_reason text, case_pattern text);

CREATE TEMP TABLE changes ON COMMIT DROP AS
SELECT change.* FROM plan, jsonb_to_recordset(it->'changes') AS change (
    story text, revision int, minute int, from_status text, status text, reason text, pattern text,
    cause_version int, cause_revision int);

CREATE TEMP TABLE sights ON COMMIT DROP AS
SELECT sight.* FROM plan, jsonb_to_recordset(it->'sights') AS sight (
    story text, version int, revision int, latest bool, minute int, seen_minute int, state text,
    depth int, source text, reason text, pattern text);

DO $$
DECLARE
    month timestamptz;
    part text;
BEGIN
    FOR months_back IN 1..36 LOOP
        month := date_trunc('month', now()) - make_interval(months => months_back);
        part := 'payment_status_transitions_' || to_char(month, 'YYYY_MM');
        CONTINUE WHEN to_regclass(part) IS NOT NULL;
        EXECUTE format(
            'CREATE TABLE %1$I PARTITION OF payment_status_transitions '
            'FOR VALUES FROM (%2$L) TO (%3$L); '
            'ALTER TABLE %1$I OWNER TO %4$s; '
            'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %1$I '
            'EXECUTE FUNCTION refuse(''it is a journal''); '
            'COMMENT ON TABLE %1$I IS ''dataset''',
            part, month, month + interval '1 month',
            (SELECT relowner::regrole FROM pg_class WHERE oid = 'invoices'::regclass));
    END LOOP;
END $$;

-- Building an index afterwards is far quicker than keeping it up. `fill` rebuilds these.
UPDATE pg_index SET indisready = false, indisvalid = false FROM pg_class AS tables, plan
WHERE tables.oid = indrelid AND relkind = 'r'
  AND it->'bulky' ? coalesce(pg_partition_root(indrelid), indrelid::regclass)::text;

-- One row for each invoice, with all that its other rows are made from.
CREATE TEMP TABLE sales ON COMMIT DROP AS
WITH numbered AS MATERIALIZED (
    SELECT n, count - n < 10 AS open, pieces,
        CASE pieces WHEN 1 THEN pg_temp.roll('story', n, 1000) ELSE 0 END AS ticket,
        CASE WHEN count - n < 10 THEN now() - interval '3 minutes' - (count - n) * interval '1 s'
             ELSE now() - interval '1 hour' - interval '1094 days' * ((count - n)::float / count)
        END AS at,
        -- One sale in five is at a list price.
        CASE WHEN pieces > 1 THEN 2000 * pieces
             WHEN pg_temp.roll('listed', n, 5) = 0 THEN 50000 * (1 + pg_temp.roll('price', n, 4))
             ELSE 10000 + pg_temp.roll('price', n, 2000000)
        END::bigint AS amount
    FROM plan, jsonb_to_record(it) AS size (count int, crowd int), generate_series(1, count) AS n,
        LATERAL (SELECT CASE n WHEN count / 2 THEN crowd ELSE 1 END) AS payment (pieces)
)
SELECT n, at, amount, pieces, stories.*, amount * percent_sent / 100 AS sent,
    'inv_' || left(pg_temp.hash('invoice', n), 32) AS id,
    '0014' || left(pg_temp.hash('script', n), 40) AS script,
    ARRAY[pg_temp.hash('payment', n), pg_temp.hash('rival', n)] AS txids,
    n % 2 AS vout
FROM numbered JOIN stories ON CASE
    WHEN open THEN story = (ARRAY['pending', 'processing'])[1 + n % 2]
    ELSE tickets @> ticket END
ORDER BY n;
ANALYZE sales, changes, sights;

CREATE OR REPLACE FUNCTION pg_temp.values_of(pattern text, sale sales) RETURNS jsonb STABLE
LANGUAGE sql AS $$
    SELECT CASE WHEN pattern = '{}' THEN '{}' ELSE format(
        pattern, sale.sent, abs(sale.amount - sale.sent),
        to_jsonb(pg_temp.after(sale.at, 15)) #>> '{}', sale.txids[2])::jsonb END
$$;

INSERT INTO checkpoint (id, network, hash, height, chainwork, mined_at, sequence, complete_at,
    normalizer_version)
SELECT 1, 'regtest', pg_temp.hash('block', tip), tip, to_hex(2 * tip), pg_temp.mined_at(tip), 1,
    now(), (it->>'normalizer_version')::int
FROM plan, pg_temp.height(now()) AS tip;

INSERT INTO blocks (height, hash, chainwork, mined_at)
SELECT height, pg_temp.hash('block', height), to_hex(2 * abs(height)), pg_temp.mined_at(height)
FROM generate_series(pg_temp.height(now()) - 1000, pg_temp.height(now())) AS height;

INSERT INTO invoices (id, order_id, order_key, rail, provider_id, created_at, currency, amount,
    required_confirmations, expires_at, status, status_since, reason, reason_values, confirmed,
    unconfirmed, due, surplus, review_at, event_count, previous_status, revision, transitioned_at)
SELECT id, 'A-' || 1000 + n, 'a-' || 1000 + n, rail,
    CASE rail WHEN 'stripe' THEN 'pi_3N' || left(txids[1], 22)
              WHEN 'btcpay' THEN 'Bq' || left(txids[1], 20) END,
    at, CASE rail WHEN 'stripe' THEN 'USD' ELSE 'BTC' END, amount,
    CASE rail WHEN 'bitcoin' THEN 2 END, CASE rail WHEN 'bitcoin' THEN pg_temp.after(at, 15) END,
    status, pg_temp.after(at, minute), reason, pg_temp.values_of(pattern, sales),
    CASE status WHEN 'processing' THEN 0 ELSE live END,
    CASE status WHEN 'processing' THEN live ELSE 0 END,
    greatest(0, amount - live), greatest(0, live - amount),
    CASE status WHEN 'pending' THEN pg_temp.after(at, 15)
                WHEN 'processing' THEN pg_temp.after(at, 2 + 24 * 60) END,
    revision, previous_status, revision, pg_temp.after(at, minute)
FROM sales, LATERAL (SELECT CASE status WHEN 'reversed' THEN 0 ELSE sent END) AS money (live);

INSERT INTO address_series (fingerprint, descriptor, derived_count, issued_count, paid_count,
    widest_gap)
SELECT it->>'fingerprint', it->>'descriptor', count, count, count, 20
FROM plan, (SELECT count(*) FROM sales WHERE rail = 'bitcoin') AS issued;

INSERT INTO addresses (series_id, index, script, address, invoice_id, issued_at_height)
SELECT (SELECT id FROM address_series), row_number() OVER (ORDER BY n) - 1, script,
    'bcrt1q' || translate(substr(script, 5, 38), '1b', 'xz'), id, pg_temp.height(at)
FROM sales WHERE rail = 'bitcoin';

INSERT INTO payment_status_transitions (payment_id, revision, from_status, to_status, reason,
    reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at,
    created_at)
SELECT id, changes.revision, from_status, changes.status, changes.reason,
    pg_temp.values_of(changes.pattern, sales),
    CASE WHEN event IS NULL THEN 'system' ELSE 'provider' END,
    CASE WHEN from_status IS NULL THEN 'shop' WHEN event IS NULL THEN 'pollnode' ELSE rail END,
    CASE WHEN from_status IS NULL THEN 'request' WHEN event IS NOT NULL THEN 'provider_event'
         WHEN cause_version IS NULL THEN 'poll' ELSE 'observation' END,
    CASE WHEN from_status IS NULL THEN NULL WHEN event IS NOT NULL THEN event
         WHEN cause_version IS NULL THEN pg_temp.hash('block', pg_temp.height(moment))
         ELSE concat_ws(':', 'regtest', txids[1 + cause_version], vout, cause_revision) END,
    event, moment, moment
FROM sales JOIN changes USING (story), LATERAL (
    SELECT pg_temp.after(at, changes.minute),
        CASE WHEN rail <> 'bitcoin' AND from_status IS NOT NULL
             THEN 'evt_' || left(txids[2], 24) END
) AS step (moment, event);

CREATE TEMP VIEW observations AS
SELECT 'regtest:' || outpoint || ':' || sights.revision AS event_key, outpoint,
    txids[1 + version] AS txid, piece AS vout, sent / pieces AS amount_sats, script,
    CASE version WHEN 0 THEN '{}' ELSE ARRAY[txids[1] || ':' || piece] END AS predecessors,
    id AS invoice_id, sights.revision, state, depth, seen, moment, source, latest, sights.reason,
    CASE WHEN depth > 0 THEN pg_temp.hash('block', height) END AS block_hash,
    CASE WHEN depth > 0 THEN height END AS block_height,
    CASE WHEN depth > 0 THEN pg_temp.mined_at(height) END AS block_time,
    CASE state WHEN 'replaced' THEN txids[2] END AS replaced_by,
    format(sights.pattern, NULL, NULL, NULL, txids[2], height,
           CASE source WHEN 'reorg' THEN pg_temp.hash('block', height) END)::jsonb AS reason_values
FROM (SELECT *, generate_series(vout, vout + pieces - 1) AS piece FROM sales) AS sales
JOIN sights USING (story), LATERAL (
    SELECT txids[1 + version] || ':' || piece, pg_temp.after(at, sights.minute),
        pg_temp.after(at, seen_minute), pg_temp.height(pg_temp.after(at, seen_minute + 10))
) AS step (outpoint, moment, seen, height);

INSERT INTO observation_events (event_key, outpoint, network, txid, vout, amount_sats, script,
    coinbase, predecessors, original_invoice_id, invoice_id, revision, state, block_hash,
    block_height, block_time, confirmations, required_confirmations, replaced_by, first_seen_at,
    live_since, reason, reason_values, source, source_tip, source_height, normalizer_version,
    observed_at)
SELECT event_key, outpoint, 'regtest', txid, vout, amount_sats, script, false, predecessors,
    invoice_id, invoice_id, revision, state, block_hash, block_height, block_time, depth, 2,
    replaced_by, seen, seen, reason, reason_values, source,
    pg_temp.hash('block', pg_temp.height(moment)), pg_temp.height(moment),
    (SELECT normalizer_version FROM checkpoint), moment
FROM observations;

INSERT INTO payment_outputs (outpoint, network, txid, vout, amount_sats, script, coinbase,
    predecessors, original_invoice_id, invoice_id, revision, state, block_hash, block_height,
    block_time, confirmations, required_confirmations, replaced_by, first_seen_at, live_since,
    rival_height, created_at, updated_at)
SELECT outpoint, 'regtest', txid, vout, amount_sats, script, false, predecessors, invoice_id,
    invoice_id, revision, state, block_hash, block_height, block_time, depth, 2, replaced_by, seen,
    seen, CASE state WHEN 'replaced' THEN pg_temp.height(moment) + (source = 'poll')::int END,
    seen, moment
FROM observations WHERE latest;
DROP VIEW observations;

INSERT INTO payment_inputs (txid, spender, outpoints)
SELECT txids[1 + version], txids[1 + version], ARRAY[pg_temp.hash('coin', n) || ':0']
FROM sales JOIN sights USING (story) WHERE latest;

INSERT INTO provider_events (provider, external_event_id, type, invoice_id, facts, occurred_at,
    created_at)
SELECT rail, external_event_id,
    CASE rail WHEN 'stripe' THEN 'payment_intent.succeeded' ELSE 'InvoiceSettled' END, invoices.id,
    CASE rail WHEN 'btcpay' THEN '{}' ELSE jsonb_build_object(
        'id', provider_id, 'currency', currency, 'amount_received', amount) END,
    occurred_at, occurred_at
FROM payment_status_transitions JOIN invoices ON invoices.id = payment_id
WHERE actor = 'provider' ORDER BY occurred_at;

INSERT INTO statement_lines (kind, invoice_id, currency, amount, reference, created_at)
SELECT 'receipt', invoice_id, 'BTC', amount_sats, outpoint, observed_at
FROM observation_events WHERE confirmations = 2
UNION ALL
SELECT 'reversal', invoice_id, 'BTC', -amount_sats, outpoint, observed_at
FROM observation_events WHERE source = 'reorg'
UNION ALL
SELECT 'receipt', invoice_id, currency, amount, external_event_id, occurred_at
FROM provider_events JOIN invoices ON invoices.id = invoice_id
ORDER BY 6;

-- Operators keep up: a case that is over a month old has been closed.
INSERT INTO cases (kind, subject, invoice_id, reason, reason_values, opened_at, closed_at, muted)
SELECT case_kind, id, id, case_reason, pg_temp.values_of(case_pattern, sales),
    pg_temp.after(at, 30), CASE WHEN old THEN at + interval '1 day' END, old
FROM sales, LATERAL (SELECT at < now() - interval '30 days') AS age (old)
WHERE case_kind IS NOT NULL;

-- The shop has had an endpoint for the last tenth of its history. The events' bodies are empty.
INSERT INTO webhook_endpoints (url, secret, disabled_at, disabled_by)
VALUES ('https://shop.example/satdesk', '', now(), 'dataset');

INSERT INTO outbox_events (invoice_id, sequence, type, body, created_at)
SELECT id, changes.revision,
    'invoice.' || CASE changes.revision WHEN 1 THEN 'created' ELSE changes.status END, '{}',
    pg_temp.after(at, changes.minute)
FROM sales JOIN changes USING (story) WHERE at > now() - interval '109 days';

INSERT INTO deliveries (event_id, endpoint_id, invoice_id, state, created_at, queued_at, due_at,
    finished_at)
SELECT id, (SELECT id FROM webhook_endpoints), invoice_id, 'delivered', created_at, created_at,
    created_at, created_at
FROM outbox_events;

INSERT INTO delivery_attempts (delivery_id, succeeded, reason, reason_values, milliseconds,
    created_at)
SELECT id, true, 'shop_answered', '{"status": 204}', 20, created_at FROM deliveries;
