SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.fan_out() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    INSERT INTO deliveries (event_id, endpoint_id, invoice_id)
    SELECT events.id, endpoints.id, events.invoice_id
    FROM events, webhook_endpoints AS endpoints WHERE endpoints.disabled_at IS NULL;
    IF FOUND THEN
        NOTIFY outbox;
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.make_partitions() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET "TimeZone" TO 'UTC'
    AS $$
DECLARE
    month timestamptz;
    part text;
BEGIN
    FOR months_ahead IN 0..12 LOOP
        month := date_trunc('month', now()) + make_interval(months => months_ahead);
        part := 'payment_status_transitions_' || to_char(month, 'YYYY_MM');
        CONTINUE WHEN to_regclass(part) IS NOT NULL;
        BEGIN
            EXECUTE format(
                'CREATE TABLE %I (LIKE payment_status_transitions INCLUDING CONSTRAINTS)', part);
        EXCEPTION WHEN duplicate_table OR unique_violation THEN
            CONTINUE;  -- Another process has just made it.
        END;
        EXECUTE format(
            'ALTER TABLE payment_status_transitions ATTACH PARTITION %I '
            'FOR VALUES FROM (%L) TO (%L)', part, month, month + interval '1 month');
        -- A partition does not inherit statement triggers.
        EXECUTE format(
            'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I '
            'EXECUTE FUNCTION refuse(%L)', part, 'it is a journal');
    END LOOP;
END $$;
CREATE FUNCTION public.refuse() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE integrity_constraint_violation
        USING MESSAGE = format('%s on %s is refused: %s', TG_OP, TG_TABLE_NAME, TG_ARGV[0]);
END $$;
CREATE FUNCTION public.require_four_eyes() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    IF TG_TABLE_NAME = 'approvals' THEN
        PERFORM FROM corrections WHERE id = NEW.correction_id
        AND coalesce(NEW.approver_id <> author_id, NOT needs_approval);
    ELSE
        PERFORM FROM refunds WHERE id = NEW.refund_id
        AND coalesce(NEW.operator_id <> author_id, NOT needs_approval);
    END IF;
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = 'approval must come from an operator other than the author';
    END IF;
    RETURN NEW;
END $$;
CREATE FUNCTION public.require_placement() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    recorded text;
BEGIN
    SELECT to_invoice_id INTO recorded FROM placements
    WHERE outpoint = NEW.outpoint ORDER BY id DESC LIMIT 1;
    IF NOT FOUND THEN
        SELECT invoice_id INTO recorded FROM observation_events
        WHERE outpoint = NEW.outpoint AND revision = 1;
    END IF;
    IF NEW.invoice_id IS DISTINCT FROM recorded THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('%s changes its invoice only by a correction', NEW.outpoint);
    END IF;
    RETURN NEW;
END $$;
CREATE FUNCTION public.require_refund_step() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    PERFORM FROM refund_steps
    WHERE refund_id = NEW.id AND revision = NEW.revision AND to_status = NEW.status
      AND from_status IS NOT DISTINCT FROM NEW.previous_status;
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('refund %s became %s without its step', NEW.id, NEW.status);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.require_status_change() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    PERFORM FROM invoices
    WHERE id = NEW.payment_id
      AND (previous_status, status, revision, transitioned_at)
          IS NOT DISTINCT FROM (NEW.from_status, NEW.to_status, NEW.revision, NEW.created_at);
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('%s has not just made this transition', NEW.payment_id);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.require_transition() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    PERFORM FROM payment_status_transitions
    WHERE payment_id = NEW.id AND revision = NEW.revision AND created_at = NEW.transitioned_at;
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('%s became %s without its transition', NEW.id, NEW.status);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.restore_status() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    SELECT from_status, to_status, revision, created_at
    INTO STRICT NEW.previous_status, NEW.status, NEW.revision, NEW.transitioned_at
    FROM payment_status_transitions WHERE payment_id = NEW.id ORDER BY revision DESC LIMIT 1;
    RETURN NEW;
END $$;
CREATE FUNCTION public.stamp_output() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.updated_at := now();
    RETURN NEW;
END $$;
CREATE FUNCTION public.stamp_status() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NEW.status IS DISTINCT FROM OLD.status THEN
        NEW.previous_status := OLD.status;
        NEW.revision := coalesce(OLD.revision, 0) + 1;
        NEW.transitioned_at := now();
    ELSE
        NEW.previous_status := OLD.previous_status;
        NEW.revision := OLD.revision;
        NEW.transitioned_at := OLD.transitioned_at;
    END IF;
    RETURN NEW;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.address_series (
    id bigint NOT NULL,
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    descriptor text NOT NULL,
    derived_count integer NOT NULL,
    issued_count integer NOT NULL,
    paid_count integer NOT NULL,
    widest_gap integer NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    restore_id bigint
);
ALTER TABLE public.address_series ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.address_series_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.addresses (
    id bigint NOT NULL,
    index integer NOT NULL,
    script text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    issued_at_height integer,
    spoiled boolean DEFAULT false NOT NULL,
    invoice_id text COLLATE pg_catalog."C",
    series_id bigint NOT NULL
);
ALTER TABLE public.addresses ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.addresses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.api_keys (
    id bigint NOT NULL,
    name text NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    ending text NOT NULL,
    read_only boolean NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    revoked_at timestamp with time zone,
    revoked_by text
);
ALTER TABLE public.api_keys ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.api_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.approvals (
    id bigint NOT NULL,
    approved boolean NOT NULL,
    approver_name text NOT NULL,
    reason text NOT NULL,
    before jsonb NOT NULL,
    after jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    approver_id integer,
    correction_id bigint NOT NULL
);
ALTER TABLE public.approvals ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.approvals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);
ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);
ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_user (
    id integer NOT NULL,
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    is_superuser boolean NOT NULL,
    username character varying(150) NOT NULL,
    first_name character varying(150) NOT NULL,
    last_name character varying(150) NOT NULL,
    email character varying(254) NOT NULL,
    is_staff boolean NOT NULL,
    is_active boolean NOT NULL,
    date_joined timestamp with time zone NOT NULL
);
CREATE TABLE public.auth_user_groups (
    id bigint NOT NULL,
    user_id integer NOT NULL,
    group_id integer NOT NULL
);
ALTER TABLE public.auth_user_groups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.auth_user ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_user_user_permissions (
    id bigint NOT NULL,
    user_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_user_user_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_user_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.axes_accessattempt (
    id integer NOT NULL,
    user_agent character varying(255) NOT NULL,
    ip_address inet,
    username character varying(255),
    http_accept character varying(1025) NOT NULL,
    path_info character varying(255) NOT NULL,
    attempt_time timestamp with time zone NOT NULL,
    get_data text NOT NULL,
    post_data text NOT NULL,
    failures_since_start integer NOT NULL,
    CONSTRAINT axes_accessattempt_failures_since_start_check CHECK ((failures_since_start >= 0))
);
ALTER TABLE public.axes_accessattempt ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.axes_accessattempt_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.axes_accessattemptexpiration (
    access_attempt_id integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.axes_accessfailurelog (
    id integer NOT NULL,
    user_agent character varying(255) NOT NULL,
    ip_address inet,
    username character varying(255),
    http_accept character varying(1025) NOT NULL,
    path_info character varying(255) NOT NULL,
    attempt_time timestamp with time zone NOT NULL,
    locked_out boolean NOT NULL
);
ALTER TABLE public.axes_accessfailurelog ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.axes_accessfailurelog_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.axes_accesslog (
    id integer NOT NULL,
    user_agent character varying(255) NOT NULL,
    ip_address inet,
    username character varying(255),
    http_accept character varying(1025) NOT NULL,
    path_info character varying(255) NOT NULL,
    attempt_time timestamp with time zone NOT NULL,
    logout_time timestamp with time zone,
    session_hash character varying(64) NOT NULL
);
ALTER TABLE public.axes_accesslog ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.axes_accesslog_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.blind_spells (
    id bigint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
ALTER TABLE public.blind_spells ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.blind_spells_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.blocks (
    hash text NOT NULL COLLATE pg_catalog."C",
    chainwork text NOT NULL,
    mined_at timestamp with time zone NOT NULL,
    height integer NOT NULL
);
CREATE TABLE public.case_actions (
    id bigint NOT NULL,
    kind text NOT NULL,
    author_name text NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    author_id integer NOT NULL,
    case_id bigint NOT NULL
);
ALTER TABLE public.case_actions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.case_actions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.cases (
    id bigint NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    opened_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    closed_at timestamp with time zone,
    muted boolean DEFAULT false NOT NULL,
    owner_id integer,
    invoice_id text COLLATE pg_catalog."C"
);
ALTER TABLE public.cases ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.cases_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.checkpoint (
    chainwork text NOT NULL,
    mined_at timestamp with time zone NOT NULL,
    id integer NOT NULL,
    network text NOT NULL,
    hash text NOT NULL COLLATE pg_catalog."C",
    height integer NOT NULL,
    sequence bigint NOT NULL,
    complete_at timestamp with time zone,
    normalizer_version integer NOT NULL,
    CONSTRAINT one_checkpoint CHECK ((id = 1))
);
CREATE TABLE public.corrections (
    id bigint NOT NULL,
    request_key uuid NOT NULL,
    author_name text NOT NULL,
    permission text NOT NULL,
    reason text NOT NULL,
    worth bigint NOT NULL,
    needs_approval boolean NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    kind text NOT NULL,
    outpoint text COLLATE pg_catalog."C",
    amount bigint,
    deadline timestamp with time zone,
    before jsonb NOT NULL,
    after jsonb NOT NULL,
    author_id integer,
    undoes_id bigint,
    invoice_id text COLLATE pg_catalog."C",
    source_id text COLLATE pg_catalog."C"
);
ALTER TABLE public.corrections ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.corrections_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deliveries (
    id bigint NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    queued_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    finished_at timestamp with time zone,
    claimed_by integer,
    claimed_at timestamp with time zone,
    endpoint_id bigint NOT NULL,
    invoice_id text COLLATE pg_catalog."C",
    event_id bigint NOT NULL
);
ALTER TABLE public.deliveries ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.delivery_attempts (
    id bigint NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    succeeded boolean NOT NULL,
    milliseconds integer NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    delivery_id bigint NOT NULL
);
ALTER TABLE public.delivery_attempts ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.delivery_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_admin_log (
    id integer NOT NULL,
    action_time timestamp with time zone NOT NULL,
    object_id text,
    object_repr character varying(200) NOT NULL,
    action_flag smallint NOT NULL,
    change_message text NOT NULL,
    content_type_id integer,
    user_id integer NOT NULL,
    CONSTRAINT django_admin_log_action_flag_check CHECK ((action_flag >= 0))
);
ALTER TABLE public.django_admin_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_admin_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);
ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);
ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);
CREATE TABLE public.idempotency_keys (
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    invoice_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.invoices (
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    order_id text COLLATE pg_catalog."C",
    order_key text COLLATE pg_catalog."C",
    rail text NOT NULL,
    provider_id text COLLATE pg_catalog."C",
    registered boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    currency text,
    amount bigint,
    tolerance bigint DEFAULT 0 NOT NULL,
    required_confirmations integer,
    expires_at timestamp with time zone,
    description text,
    metadata jsonb,
    price text,
    price_currency text,
    rate text,
    status character varying(50) NOT NULL,
    status_since timestamp with time zone NOT NULL,
    confirmed bigint DEFAULT 0 NOT NULL,
    unconfirmed bigint DEFAULT 0 NOT NULL,
    due bigint,
    surplus bigint DEFAULT 0 NOT NULL,
    waived bigint DEFAULT 0 NOT NULL,
    refunded bigint DEFAULT 0 NOT NULL,
    review_at timestamp with time zone,
    event_count integer DEFAULT 0 NOT NULL,
    previous_status text,
    revision integer DEFAULT 1 NOT NULL,
    transitioned_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT amount_is_above_tolerance CHECK (((amount > tolerance) AND (tolerance >= 0))),
    CONSTRAINT status_change_is_legal CHECK ((((previous_status IS NULL) AND ((status)::text = 'pending'::text)) OR ((previous_status = ANY (ARRAY['processing'::text, 'failed'::text, 'expired'::text, 'canceled'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'pending'::text)) OR ((previous_status = ANY (ARRAY['pending'::text, 'failed'::text, 'expired'::text, 'canceled'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'processing'::text)) OR ((previous_status = ANY (ARRAY['pending'::text, 'processing'::text, 'failed'::text, 'expired'::text, 'canceled'::text, 'reversed'::text, 'refunded'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'paid'::text)) OR ((previous_status = ANY (ARRAY['pending'::text, 'processing'::text, 'expired'::text, 'canceled'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'failed'::text)) OR ((previous_status = ANY (ARRAY['pending'::text, 'processing'::text, 'failed'::text, 'canceled'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'expired'::text)) OR ((previous_status = ANY (ARRAY['pending'::text, 'processing'::text, 'failed'::text, 'expired'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'canceled'::text)) OR ((previous_status = ANY (ARRAY['pending'::text, 'processing'::text, 'paid'::text, 'failed'::text, 'expired'::text, 'canceled'::text, 'refunded'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'reversed'::text)) OR ((previous_status = ANY (ARRAY['pending'::text, 'processing'::text, 'paid'::text, 'failed'::text, 'expired'::text, 'canceled'::text, 'reversed'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'refunded'::text))))
);
CREATE TABLE public.notes (
    id bigint NOT NULL,
    request_key uuid NOT NULL,
    author_name text NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    author_id integer NOT NULL,
    invoice_id text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE public.notes ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.observation_events (
    id bigint NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    network text NOT NULL,
    txid text NOT NULL COLLATE pg_catalog."C",
    vout integer NOT NULL,
    amount_sats bigint NOT NULL,
    coinbase boolean NOT NULL,
    predecessors text[] NOT NULL,
    blind_from timestamp with time zone,
    blind_until timestamp with time zone,
    revision integer NOT NULL,
    block_hash text COLLATE pg_catalog."C",
    block_height integer,
    block_time timestamp with time zone,
    confirmations integer NOT NULL,
    required_confirmations integer NOT NULL,
    replaced_by text COLLATE pg_catalog."C",
    first_seen_at timestamp with time zone NOT NULL,
    live_since timestamp with time zone NOT NULL,
    event_key text NOT NULL COLLATE pg_catalog."C",
    script text NOT NULL COLLATE pg_catalog."C",
    original_invoice_id text COLLATE pg_catalog."C",
    invoice_id text COLLATE pg_catalog."C",
    state text NOT NULL,
    source text NOT NULL,
    source_tip text NOT NULL COLLATE pg_catalog."C",
    source_height integer NOT NULL,
    normalizer_version integer NOT NULL,
    observed_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    outpoint text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT observation_events_vout_check CHECK ((vout >= 0))
);
ALTER TABLE public.observation_events ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.observation_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.otp_static_staticdevice (
    id integer NOT NULL,
    name character varying(64) NOT NULL,
    confirmed boolean NOT NULL,
    user_id integer NOT NULL,
    throttling_failure_count integer NOT NULL,
    throttling_failure_timestamp timestamp with time zone,
    created_at timestamp with time zone,
    last_used_at timestamp with time zone,
    CONSTRAINT otp_static_staticdevice_throttling_failure_count_check CHECK ((throttling_failure_count >= 0))
);
ALTER TABLE public.otp_static_staticdevice ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.otp_static_staticdevice_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.otp_static_statictoken (
    id integer NOT NULL,
    token character varying(16) NOT NULL,
    device_id integer NOT NULL
);
ALTER TABLE public.otp_static_statictoken ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.otp_static_statictoken_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.otp_totp_totpdevice (
    id integer NOT NULL,
    name character varying(64) NOT NULL,
    confirmed boolean NOT NULL,
    key character varying(80) NOT NULL,
    step smallint NOT NULL,
    t0 bigint NOT NULL,
    digits smallint NOT NULL,
    tolerance smallint NOT NULL,
    drift smallint NOT NULL,
    last_t bigint NOT NULL,
    user_id integer NOT NULL,
    throttling_failure_count integer NOT NULL,
    throttling_failure_timestamp timestamp with time zone,
    created_at timestamp with time zone,
    last_used_at timestamp with time zone,
    CONSTRAINT otp_totp_totpdevice_digits_check CHECK ((digits >= 0)),
    CONSTRAINT otp_totp_totpdevice_step_check CHECK ((step >= 0)),
    CONSTRAINT otp_totp_totpdevice_throttling_failure_count_check CHECK ((throttling_failure_count >= 0)),
    CONSTRAINT otp_totp_totpdevice_tolerance_check CHECK ((tolerance >= 0))
);
ALTER TABLE public.otp_totp_totpdevice ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.otp_totp_totpdevice_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.outbox_events (
    id bigint NOT NULL,
    sequence integer,
    type text NOT NULL,
    body text NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    invoice_id text COLLATE pg_catalog."C"
);
ALTER TABLE public.outbox_events ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.outbox_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.payment_inputs (
    txid text NOT NULL COLLATE pg_catalog."C",
    spender text NOT NULL COLLATE pg_catalog."C",
    outpoints text[] NOT NULL
);
CREATE TABLE public.payment_outputs (
    network text NOT NULL,
    txid text NOT NULL COLLATE pg_catalog."C",
    vout integer NOT NULL,
    amount_sats bigint NOT NULL,
    coinbase boolean NOT NULL,
    predecessors text[] NOT NULL,
    blind_from timestamp with time zone,
    blind_until timestamp with time zone,
    revision integer NOT NULL,
    block_hash text COLLATE pg_catalog."C",
    block_height integer,
    block_time timestamp with time zone,
    confirmations integer NOT NULL,
    required_confirmations integer NOT NULL,
    replaced_by text COLLATE pg_catalog."C",
    first_seen_at timestamp with time zone NOT NULL,
    live_since timestamp with time zone NOT NULL,
    outpoint text NOT NULL COLLATE pg_catalog."C",
    state character varying(50) NOT NULL,
    rival_height integer,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    script text NOT NULL COLLATE pg_catalog."C",
    invoice_id text COLLATE pg_catalog."C",
    original_invoice_id text COLLATE pg_catalog."C",
    CONSTRAINT outpoint_is_txid_and_vout CHECK ((outpoint = (COALESCE(txid, ''::text) || COALESCE((COALESCE(':'::text, ''::text) || COALESCE((vout)::text, ''::text)), ''::text)))),
    CONSTRAINT output_is_positive CHECK ((amount_sats > 0)),
    CONSTRAINT payment_outputs_vout_check CHECK ((vout >= 0)),
    CONSTRAINT state_is_known CHECK (((state)::text = ANY ((ARRAY['mempool'::character varying, 'confirmed'::character varying, 'replaced'::character varying, 'dropped'::character varying])::text[])))
);
CREATE TABLE public.payment_status_transitions (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
)
PARTITION BY RANGE (created_at);
CREATE TABLE public.payment_status_transitions_2027_01 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_02 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_03 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_04 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_05 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_06 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_07 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_08 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_09 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_10 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_11 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2027_12 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
CREATE TABLE public.payment_status_transitions_2028_01 (
    id bigint NOT NULL,
    payment_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE pg_catalog."C",
    external_event_id text COLLATE pg_catalog."C",
    occurred_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT NULL NOT NULL,
    CONSTRAINT payment_status_transitions_actor_check CHECK ((actor = ANY (ARRAY['system'::text, 'operator'::text, 'provider'::text])))
);
ALTER TABLE public.payment_status_transitions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.payment_status_transitions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.payouts (
    outpoint text NOT NULL COLLATE pg_catalog."C",
    amount_sats bigint NOT NULL,
    block_height integer,
    rival text COLLATE pg_catalog."C",
    rival_height integer,
    read_to_height integer NOT NULL,
    followed boolean NOT NULL,
    judged boolean NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    refund_id bigint NOT NULL
);
CREATE TABLE public.placements (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    correction_id bigint NOT NULL,
    from_invoice_id text COLLATE pg_catalog."C",
    outpoint text NOT NULL COLLATE pg_catalog."C",
    to_invoice_id text COLLATE pg_catalog."C"
);
ALTER TABLE public.placements ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.placements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.poller_hold (
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    id integer NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.poller_lead (
    id integer NOT NULL,
    name text NOT NULL,
    renewed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.provider_events (
    id bigint NOT NULL,
    provider text NOT NULL,
    external_event_id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    facts jsonb NOT NULL,
    occurred_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    invoice_id text COLLATE pg_catalog."C"
);
ALTER TABLE public.provider_events ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.provider_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.rebuilds (
    id bigint NOT NULL,
    author_name text NOT NULL,
    reason text NOT NULL,
    old_version integer NOT NULL,
    new_version integer NOT NULL,
    differences jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE public.rebuilds ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.rebuilds_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.refund_steps (
    id bigint NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    outpoint text COLLATE pg_catalog."C",
    actor_name text NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    operator_id integer,
    refund_id bigint NOT NULL
);
ALTER TABLE public.refund_steps ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.refund_steps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.refunds (
    id bigint NOT NULL,
    request_key uuid NOT NULL,
    author_name text NOT NULL,
    permission text NOT NULL,
    reason text NOT NULL,
    worth bigint NOT NULL,
    needs_approval boolean NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    status character varying(50) NOT NULL,
    amount bigint NOT NULL,
    conceded bigint DEFAULT 0 NOT NULL,
    destination text NOT NULL COLLATE pg_catalog."C",
    outpoint text COLLATE pg_catalog."C",
    previous_status text,
    revision integer DEFAULT 1 NOT NULL,
    transitioned_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    author_id integer,
    invoice_id text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT refund_change_is_legal CHECK ((((previous_status IS NULL) AND ((status)::text = 'requested'::text)) OR ((previous_status = ANY (ARRAY['requested'::text, 'sent'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'approved'::text)) OR ((previous_status = ANY (ARRAY['approved'::text, 'confirmed'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'sent'::text)) OR ((previous_status = ANY (ARRAY['sent'::text, 'approved'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'confirmed'::text)) OR ((previous_status = ANY (ARRAY['requested'::text, 'approved'::text])) AND (previous_status IS NOT NULL) AND ((status)::text = 'rejected'::text)))),
    CONSTRAINT refund_is_positive CHECK ((amount > 0)),
    CONSTRAINT sent_refund_names_its_output CHECK (((outpoint IS NOT NULL) OR (NOT ((status)::text = ANY ((ARRAY['sent'::character varying, 'confirmed'::character varying])::text[])))))
);
ALTER TABLE public.refunds ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.refunds_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.reorgs (
    id bigint NOT NULL,
    fork_height integer NOT NULL,
    old_height integer NOT NULL,
    old_tip text NOT NULL COLLATE pg_catalog."C",
    new_height integer NOT NULL,
    new_tip text NOT NULL COLLATE pg_catalog."C",
    accepted_by text,
    reason text,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE public.reorgs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.reorgs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.restores (
    id bigint NOT NULL,
    restored_by text NOT NULL,
    backed_up_at timestamp with time zone,
    skipped_addresses integer NOT NULL,
    complete_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    reconciled_by text,
    reconciled_at timestamp with time zone,
    reason text
);
ALTER TABLE public.restores ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.restores_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.statement_lines (
    id bigint NOT NULL,
    kind text NOT NULL,
    currency text NOT NULL,
    amount bigint NOT NULL,
    reference text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    invoice_id text COLLATE pg_catalog."C"
);
ALTER TABLE public.statement_lines ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.statement_lines_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.webhook_endpoints (
    id bigint NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    disabled_at timestamp with time zone,
    disabled_by text
);
ALTER TABLE public.webhook_endpoints ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.webhook_endpoints_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_01 FOR VALUES FROM ('2027-01-01 00:00:00+00') TO ('2027-02-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_02 FOR VALUES FROM ('2027-02-01 00:00:00+00') TO ('2027-03-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_03 FOR VALUES FROM ('2027-03-01 00:00:00+00') TO ('2027-04-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_04 FOR VALUES FROM ('2027-04-01 00:00:00+00') TO ('2027-05-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_05 FOR VALUES FROM ('2027-05-01 00:00:00+00') TO ('2027-06-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_06 FOR VALUES FROM ('2027-06-01 00:00:00+00') TO ('2027-07-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_07 FOR VALUES FROM ('2027-07-01 00:00:00+00') TO ('2027-08-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_08 FOR VALUES FROM ('2027-08-01 00:00:00+00') TO ('2027-09-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_09 FOR VALUES FROM ('2027-09-01 00:00:00+00') TO ('2027-10-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_10 FOR VALUES FROM ('2027-10-01 00:00:00+00') TO ('2027-11-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_11 FOR VALUES FROM ('2027-11-01 00:00:00+00') TO ('2027-12-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2027_12 FOR VALUES FROM ('2027-12-01 00:00:00+00') TO ('2028-01-01 00:00:00+00');
ALTER TABLE ONLY public.payment_status_transitions ATTACH PARTITION public.payment_status_transitions_2028_01 FOR VALUES FROM ('2028-01-01 00:00:00+00') TO ('2028-02-01 00:00:00+00');
COPY public.address_series (id, fingerprint, descriptor, derived_count, issued_count, paid_count, widest_gap, created_at, restore_id) FROM stdin;
1	371d18a2070191e6f50bd7b75a49d34b47c4acea00fc4b42b9d2a14573b20031	wpkh(tpubD6NzVbkrYhZ4YGsLxC8tvjf6pGyDGuytM1qk82ifcdAechC3kkAwKTDhoNSDWsXGsKFBp8AJUfUjEiU19PnoKhVKaZCh7FUFzsd8t1tpeiJ/0/*)#ekwc9gtp	1013	13	26	18	2027-01-04 14:23:08.164759+00	1
\.
COPY public.addresses (id, index, script, address, issued_at_height, spoiled, invoice_id, series_id) FROM stdin;
14	13	0014109413ea501fb16c25f1798eec7274b21fa8ebc1	bcrt1qzz2p86jsr7ckcf030x8wcun5kg06367pyffg2x	\N	f	\N	1
15	14	0014cbd477e1b4e467fb46fca95dd3566f41c5eae02b	bcrt1qe0280cd5u3nlk3hu49wax4n0g8z74cptlzgk4j	\N	f	\N	1
16	15	0014e0f203d7ed1510257334354a435655ca974f6448	bcrt1qureq84ldz5gz2ue5x49yx4j4e2t57ezgkn6s2s	\N	f	\N	1
17	16	00147831ea4a0915a27d39d84428a72f1a47b6c14d11	bcrt1q0qc75jsfzk386wwcgs52wtc6g7mvzng3s056c5	\N	f	\N	1
18	17	0014276024b9ee90fd72ca474932fa39574f498ffb5d	bcrt1qyaszfw0wjr7h9jj8fye05w2hfaycl76adqqukp	\N	f	\N	1
19	18	0014b7c2f9629190444ff54444ee1f72a18c25d1f84c	bcrt1qklp0jc53jpzyla2ygnhp7u4p3sjar7zvw4fu6e	\N	f	\N	1
20	19	0014c298c833b57f7eab71a91d4d980bab96309df16a	bcrt1qc2vvsva40al2kudfr4xeszatjccfmut2ygd63v	\N	f	\N	1
21	20	00149ad4ca55fd580e0d2224d0f8d9ca592679cbda6d	bcrt1qnt2v540atq8q6g3y6rudnjjeyeuuhknd8atjdy	\N	f	\N	1
1	0	0014dcba1498ddd44bb1e0a5b77db49bd883f5d026d3	bcrt1qmjapfxxa639mrc99ka7mfx7cs06aqfknyvpxhy	130	f	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	1
22	21	001449750893da73f6872c7a7970ed94e913a4b68c50	bcrt1qf96s3y76w0mgwtr609cwm98fzwjtdrzsx9uh08	\N	f	\N	1
2	1	001446e80af507e716ffedd8532060719d9a249a81b4	bcrt1qgm5q4ag8uut0lmwc2vsxquvangjf4qd5uuc5c6	132	f	inv_cfe0ec311bf74791eccf227f0145704e	1
23	22	0014240b7a8928bb0e5ec5db477a81d962b9d65415c7	bcrt1qys9h4zfghv89a3wmgaagrktzh8t9g9w8pak58l	\N	f	\N	1
3	2	0014777361a5467ae5729172935f7027fb0392e437b6	bcrt1qwaekrf2x0tjh9ytjjd0hqflmqwfwgdakhe2hu5	134	f	inv_4e2065532c54f5abca34b951784ca934	1
24	23	001461f44a278c67761a7c90be36ef8d527e8b44c2c9	bcrt1qv86y5fuvvamp5lyshcmwlr2j0695fskfn0wx3l	\N	f	\N	1
4	3	001418b2092a98f3ca62d0e8780486f27379524e37bd	bcrt1qrzeqj25c709x958g0qzgdunn09fyudaa344ff4	134	f	inv_9979ef2de8df55ec11627bb8acdaaeb3	1
25	24	0014a4161cc46c7b62423a3608b9d38d97e4d8091538	bcrt1q5stpe3rv0d3yyw3kpzua8rvhunvqj9fc8ah5tl	\N	f	\N	1
5	4	0014c36a9207fb119f4589cc6fff2edb7aa3cfe29683	bcrt1qcd4fyplmzx05tzwvdlljakm65087995rzx66sn	136	f	inv_4fb6189c678323bfa28b1c61cdd90b95	1
6	5	001474908a07f96f7a6e431d3de66c94ceab3e09d3d7	bcrt1qwjgg5pledaaxusca8hnxe9xw4vlqn57hygwwav	139	f	inv_f916d7de2a02baee7e37588cd1bc7cc5	1
27	26	0014c79ef46b7be184750a4674a559a4c2ebc187b83d	bcrt1qc700g6mmuxz82zjxwjj4nfxza0qc0wpauac593	\N	f	\N	1
7	6	0014f1cdff014f0dabf417081a43dd9a5ac2bf1cb222	bcrt1q78xl7q20pk4lg9cgrfpamxj6c2l3ev3zhyp9dn	139	f	inv_5fb93a1532eb0a162cfee6880d012861	1
28	27	00144ab3879c844a31b3b954a66a6c876982c44a4628	bcrt1qf2ec08yyfgcm8w255e4xepmfstzy533gk3jk24	\N	f	\N	1
8	7	0014c4367bab9f336809263708d357151c56228f16f9	bcrt1qcsm8h2ulxd5qjf3hprf4w9gu2c3g79hevpqx45	140	f	inv_f0265b56791282ecceb3fe5aeffb309a	1
29	28	00145dfa7b0d9bcdb7dcb66858f547e508677147833b	bcrt1qtha8krvmekmaedngtr650eggvac50qemmcptye	\N	f	\N	1
9	8	00144de1f439dd3626ab940d360c7a2a27df59f7626f	bcrt1qfhslgwwaxcn2h9qdxcx85238mavlwcn0h52wvk	140	f	inv_6e0a202e0e9aeabca360ecf56abb6dcb	1
30	29	00144514004e481d28b7ea4d968f5a05fa2ac94db5ae	bcrt1qg52qqnjgr55t06jdj6845p069ty5mddwfumknw	\N	f	\N	1
10	9	0014a678e09c27bf9d14bc2a61340f11b625d4cd4565	bcrt1q5euwp8p8h7w3f0p2vy6q7ydkyh2v63t93z7mwq	140	f	inv_9cbe893d32eb33702853d6f451d7cdc5	1
31	30	0014c318a15085a66c7b1960a7b3f01dd4001875ec64	bcrt1qcvv2z5y95ek8kxtq57elq8w5qqv8tmry7h87cl	\N	f	\N	1
11	10	0014d4ad7e1a9a2d83a1807e16ab04c41c18411aca63	bcrt1q6jkhux569kp6rqr7z64sf3qurpq34jnrrunz64	140	f	inv_0136d03bdac54cda36a490b436e3176c	1
32	31	0014d26d54e8844181de764e288dae87dbb8d25fb1df	bcrt1q6fk4f6yygxqauajw9zx6ap7mhrf9lvwlxwhf2q	\N	f	\N	1
33	32	0014c77f832ba6ea4d648b82f327bde866eb0f404a7d	bcrt1qcalcx2axafxkfzuz7vnmm6rxav85qjnapqsq3f	\N	f	\N	1
34	33	00147eec9154b5511693cfafbcacf035595d973983d2	bcrt1q0mkfz4942ytf8na0hjk0qd2etktnnq7jhtf6de	\N	f	\N	1
35	34	0014b29932d30b38a5aac44b620f4b33614f92308f41	bcrt1qk2vn95ct8zj643ztvg85kvmpf7frpr6pmj69s4	\N	f	\N	1
36	35	0014f4a9a969fe891079fca068658ee2469cadfca891	bcrt1q7j56j6073yg8nl9qdpjcacjxnjkle2y3jqs0xu	\N	f	\N	1
37	36	0014cc6dfc3cae0e314ae30ddc9a38458dc3f34bad80	bcrt1qe3klc09wpcc54ccdmjdrs3vdc0e5htvqr2l45v	\N	f	\N	1
38	37	0014fe31ae58ba024f89ee0adc0bb113e249fb4a3f69	bcrt1qlcc6uk96qf8cnms2ms9mzylzf8a550mfk7v4gd	\N	f	\N	1
39	38	0014b486b9efae705a9f9b1475c22830658d04624093	bcrt1qkjrtnmawwpdflxc5whpzsvr935zxysynrzceym	\N	f	\N	1
40	39	0014dbc113ba810d5715f277dbbc73e127c9c39897e2	bcrt1qm0q38w5pp4t3tunhmw788cf8e8pe39lzcrka5z	\N	f	\N	1
41	40	0014b3d54e614e5e74b744773fd2b68c233fd73603f6	bcrt1qk025uc2wte6tw3rh8lftdrpr8ltnvqlk3thtgj	\N	f	\N	1
42	41	00145763cb83531449c6489aa743a000624aa483e9ab	bcrt1q2a3uhq6nz3yuvjy65ap6qqrzf2jg86dtg4yqe9	\N	f	\N	1
43	42	001491ae1d1479601d5fa13ad62be134d2a01f69ffaf	bcrt1qjxhp69revqw4lgf66c47zdxj5q0knla0nmhpye	\N	f	\N	1
26	25	00140ca81db33c3a157120d294416e4d736095202753	bcrt1qpj5pmveu8g2hzgxjj3qkuntnvz2jqf6nz60pwa	\N	t	\N	1
12	11	001423e9b0db7f5375109e73d9048388c2928f3e0862	bcrt1qy05mpkml2d63p8nnmyzg8zxzj28nuzrzakglkr	142	f	inv_3a0ca82ce8941277e6e629e6e0660b82	1
13	12	0014da934acf00c9ee290e6da8954bb2223cf6bb08eb	bcrt1qm2f54ncqe8hzjrnd4z25hv3z8nmtkz8tc9cd5p	146	f	inv_1fe5ddb8ad3c55bc8cd83d440e76be6d	1
44	43	0014af3f23f40779438faeecb04822d1db1ea1c1758e	bcrt1q4ulj8aq809pclthvkpyz95wmr6suzavwvprgdt	\N	f	\N	1
45	44	00145f4d437cacc011f1766ec35f941eb5be1fc79fe6	bcrt1qtax5xl9vcqglzanwcd0eg844hc0u08lx3sadz3	\N	f	\N	1
46	45	001492018f6e8f88d6f0d9a117305dde5c901a391b06	bcrt1qjgqc7m503rt0pkdpzuc9mhjujqdrjxcxmvsuum	\N	f	\N	1
47	46	001474437342826b1432d5b9a2cec8cc2888a2b95163	bcrt1qw3phxs5zdv2r94de5t8v3npg3z3tj5trnpha8z	\N	f	\N	1
48	47	00147aae23edebf674ef0458912c1e52b87449c37022	bcrt1q02hz8m0t7e6w7pzcjykpu54cw3yuxupzetrzde	\N	f	\N	1
49	48	0014f1e74fc57f187e9295fe956818e57359d60bb393	bcrt1q78n5l3tlrplf9907j45p3etnt8tqhvunylnrzc	\N	f	\N	1
50	49	00141ce3a5db97dcf7ce36e676a40f93e6e183f9ce07	bcrt1qrn36tkuhmnmuudhxw6jqlylxuxplnns8cegc7q	\N	f	\N	1
51	50	001468f5e85ec3b2729ed28a005c1a92b5804305baa4	bcrt1qdr67shkrkfefa552qpwp4y44sppstw4yq5gdq4	\N	f	\N	1
52	51	00144420169b36ea716064f5a779744e5f18bc9d3893	bcrt1qgsspdxekafckqe845auhgnjlrz7f6wynn0k0xk	\N	f	\N	1
53	52	00145f472a65a06e715f810f8291be81334d8557bac4	bcrt1qtarj5edqdec4lqg0s2gmaqfnfkz40wkysxajuc	\N	f	\N	1
54	53	00143f41786f2f7430448b3ff5f40269269411197863	bcrt1q8aqhsme0wscyfzel7h6qy6fxjsg3j7rrzmwaae	\N	f	\N	1
55	54	0014623a608750935bd1c1656680aefa693cd7b4d151	bcrt1qvgaxpp6sjddarst9v6q2a7nf8ntmf5232t2hrw	\N	f	\N	1
56	55	0014811e9731e2a7eed3d81d6647096f03d550b8d3ce	bcrt1qsy0fwv0z5lhd8kqaversjmcr64gt357wffq0l0	\N	f	\N	1
57	56	0014056dabdfee97dfcce289ab40b997a168785388c9	bcrt1qq4k6hhlwjl0uec5f4dqtn9apdpu98zxf0mvcr6	\N	f	\N	1
58	57	001461ebfa77defaa3fcea6eee64394eae0f28cf1a85	bcrt1qv84l5a77l23le6nwaejrjn4wpu5v7x592498dy	\N	f	\N	1
59	58	00143fe1fd49bc3e89284787b1c9be5c2a7e2bdd6876	bcrt1q8lsl6jdu86yjs3u8k8ymuhp20c4a66rktpzllm	\N	f	\N	1
60	59	0014adbcc8848640bdc242bc0cbc726a44cf780ab295	bcrt1q4k7v3pyxgz7uys4upj78y6jyeauq4v54fnv509	\N	f	\N	1
61	60	00148cda7877d1370a58cbe381622bf41b2e59df5f88	bcrt1q3nd8sa73xu993jlrs93zhaqm9eva7hugnpe8wt	\N	f	\N	1
62	61	00140ec15738063878b62f5f36a6c6eec26573303b1c	bcrt1qpmq4wwqx8putvt6lx6nvdmkzv4enqwcu32d886	\N	f	\N	1
63	62	00149485e4772c41585de833b3716106c7c1719c227d	bcrt1qjjz7gaevg9v9m6pnkdckzpk8c9cecgna8t33y6	\N	f	\N	1
64	63	00143a8e8a51e2f36baa795d5cf62fb91b6189e45fab	bcrt1q828g550z7d46572atnmzlwgmvxy7ghatj9g6tq	\N	f	\N	1
65	64	00146f45ca5a87dfb2a7ce2610f0861b0d1c4be4e332	bcrt1qdazu5k58m7e20n3xzrcgvxcdr397fcej3wfjlr	\N	f	\N	1
66	65	00149f603f2fe8c4fd3208db2a2c5d22645a2d4ba6e4	bcrt1qnasr7tlgcn7nyzxm9gk96gnytgk5hfhyf9vw9j	\N	f	\N	1
67	66	0014e8ce53eebe2ced4ffa05e40967c6b771afd4ec6b	bcrt1qar898m479nk5l7s9usyk034hwxhafmrthh838w	\N	f	\N	1
68	67	001485347a0b091f1ae5907f537803a494aab880454a	bcrt1qs5685zcfrudwtyrl2duq8fy542ugq322gpawgp	\N	f	\N	1
69	68	0014ca3dfac67751393aa4e262e930c7866cd979bd3a	bcrt1qeg7l43nh2yun4f8zvt5np3uxdnvhn0f6hyqg4n	\N	f	\N	1
70	69	0014f98a63eea33ac0789aed233f4a9bc645d2a1800e	bcrt1qlx9x8m4r8tq83xhdyvl54x7xghf2rqqwzzzm98	\N	f	\N	1
71	70	0014185e7080ea204c6797a51cc90588f0a04c26f44c	bcrt1qrp08pq82ypxx09a9rnystz8s5pxzdazvczrtx8	\N	f	\N	1
72	71	0014b244a34fc44d1ef98a670eeb6d9a50f3ee6c4644	bcrt1qkfz2xn7yf500nzn8pm4kmxjs70hxc3jynrlrv3	\N	f	\N	1
73	72	0014473ee4a9f3a1409770e916fec99129c973dc5697	bcrt1qgulwf20n59qfwu8fzmlvnyffe9eac45hrnh3t0	\N	f	\N	1
74	73	001444490ea3683101ed866c5cf7795b67dd12ebebc8	bcrt1qg3ysagmgxyq7mpnvtnmhjkm8m5fwh67gk2uez0	\N	f	\N	1
75	74	0014ec0501e45190d3eef41c031e673a6c5a905ced47	bcrt1qaszsrez3jrf7aaquqv0xwwnvt2g9em280y3juj	\N	f	\N	1
76	75	0014f82ffaf6cb60182a577b3a50a1d80ab5d6994055	bcrt1qlqhl4aktvqvz54mm8fg2rkq2khtfjsz4z40wad	\N	f	\N	1
77	76	0014953bd9ed573265fe08e85b92551f8d4b1f049602	bcrt1qj5aanm2hxfjluz8gtwf928udfv0sf9szq5cd2x	\N	f	\N	1
78	77	00142d92c0348ef536f560f4bfcb6840a7488c9874b0	bcrt1q9kfvqdyw75m02c85hl9kss98fzxfsa9s3mjun7	\N	f	\N	1
79	78	00148e02ce9d3933b4795257a190f9c6ca0728aa97fe	bcrt1q3cpva8fexw68j5jh5xg0n3k2qu5249l78mlmd7	\N	f	\N	1
80	79	0014e3549487e973a29659d9b3c47157498d224ee12d	bcrt1qud2ffplfww3fvkwek0z8z46f353yacfd5hrply	\N	f	\N	1
81	80	0014c8d7c6d0b0b761faeaa50b5e5f0f37ec8c485372	bcrt1qertud59skasl4649pd097rehajxys5mj33mm8d	\N	f	\N	1
82	81	00149ccff5277341e9265d50cc2676a588d91348445d	bcrt1qnn8l2fmng85jvh2sesn8dfvgmyf5s3zaera4xe	\N	f	\N	1
83	82	0014a4a6a4cb78406f81e39dda554da290b6bbaa8126	bcrt1q5jn2fjmcgphcrcuamf25mg5sk6a64qfxhpy5kx	\N	f	\N	1
84	83	0014e43d45c70d105c721259ee9da51978dd11aee264	bcrt1qus75t3cdzpw8yyjea6w62xtcm5g6acnyjnzpry	\N	f	\N	1
85	84	0014293bbfe297bc42af1f95c5baf73991f1f11143cf	bcrt1q9yamlc5hh3p278u4cka0wwv378c3zs70e6t37u	\N	f	\N	1
86	85	00148d2523e9b6719865df9ae38e432608aeb43b6739	bcrt1q35jj86dkwxvxthu6uw8yxfsg466rkeeeravnyt	\N	f	\N	1
87	86	001428f48eacf2058992c875299418d47071f8b44552	bcrt1q9r6gat8jqkye9jr49x2p34rsw8utg32j7mygm0	\N	f	\N	1
88	87	0014023247c6768bcb50e06d67330b44091d0cf0e00d	bcrt1qqgey03nk3094pcrdvuesk3qfr5x0pcqdf5e2qc	\N	f	\N	1
89	88	00142d5bc4ea925e33674b6a6dbe0eb491127a0c98de	bcrt1q94duf65jtcekwjm2dklqady3zfaqexx7xwg0r2	\N	f	\N	1
90	89	0014099902ebe83f9d48b28151a4c6b2128836ef4bff	bcrt1qpxvs96lg87w53v5p2xjvdvsj3qmw7jllrkvl5m	\N	f	\N	1
91	90	001480ba080a207e83dac3b99628ccd5703b8d1f2b0e	bcrt1qszaqsz3q06pa4saejc5ve4ts8wx372cw02u64a	\N	f	\N	1
92	91	0014c8630e0356bb08476f20114388c64ba4ae12cc07	bcrt1qep3suq6khvyywmeqz9pc33jt5jhp9nq82sl3nx	\N	f	\N	1
93	92	00149a9ff13b7db90431de02f087acd4e2fc5703c6b1	bcrt1qn20lzwmahyzrrhsz7zr6e48zl3ts8343d0vkz7	\N	f	\N	1
94	93	00143aae781061b707e0be125cea93d9c9766870949c	bcrt1q82h8syrpkur7p0sjtn4f8kwfwe58p9yujdy0qd	\N	f	\N	1
95	94	0014e63c6142bfb9b7b96ba9207f2b669da09bde412b	bcrt1quc7xzs4lhxmmj6afypljke5a5zdausftamd8ej	\N	f	\N	1
96	95	00144266d17b60947537dccac5a38093cbb5fceb826c	bcrt1qgfndz7mqj36n0hx2ck3cpy7tkh7whqnvn3smh5	\N	f	\N	1
97	96	0014e96076160ee3446cc5748ba4c86164681564b05f	bcrt1qa9s8v9swudzxe3t53wjvsctydq2kfvzlcjcyjj	\N	f	\N	1
98	97	001491c3ae2d76dbaec85cd0edd6f3ef8ca7d3769679	bcrt1qj8p6uttkmwhvshxsaht08muv5lfhd9nevwz0dn	\N	f	\N	1
99	98	00145f6267cc8a769df9a40d975d9d1222437f391179	bcrt1qta3x0ny2w6wlnfqdjawe6y3zgdlnjyte65f7mt	\N	f	\N	1
100	99	0014a6e4d8baa94e8caef7ce06035ba3ad5ffb1e0a59	bcrt1q5mjd3w4ff6x2aa7wqcp4hgadtla3uzjehvre9g	\N	f	\N	1
101	100	0014a719401244f235139bc754089200948b756e87d0	bcrt1q5uv5qyjy7g638x782syfyqy53d6kap7sy53ap8	\N	f	\N	1
102	101	0014fff772c0ff51839e70b2566efad4d24bfcf38820	bcrt1qllmh9s8l2xpeuu9j2eh044xjf0708zpq0pw5r9	\N	f	\N	1
103	102	0014a27e04f892dbfdc8002bbe922d6ab7deab9a0380	bcrt1q5flqf7yjm07usqpth6fz664hm64e5quqpghew8	\N	f	\N	1
104	103	001457da7419a6305e44d3b07cec88913bb65d8885a4	bcrt1q2ld8gxdxxp0yf5as0nkg3yfmkewc3pdywhzt4g	\N	f	\N	1
105	104	001486e3e0b70b26f319985ff763cebd8548d33b72e1	bcrt1qsm37pdctyme3nxzl7a3ua0v9frfnkuhppen2pc	\N	f	\N	1
106	105	0014884b72e9b1f1b00686ac16a83f94946857c108fa	bcrt1q3p9h96d37xcqdp4vz65rl9y5dptuzz8605f5d4	\N	f	\N	1
107	106	00144ee99a9def38619fa44beb6e6ac5739003368a02	bcrt1qfm5e48008pselfztadhx43tnjqpndzszf48f0u	\N	f	\N	1
108	107	00142873a62ee6df0441aac106d30cc50a50e2760178	bcrt1q9pe6vthxmuzyr2kpqmfse3g22r38vqtcf2jnlm	\N	f	\N	1
109	108	0014689090ecaa1229ea0f5099cbd2a9af45f8e1e990	bcrt1qdzgfpm92zg575r6sn89a92d0ghuwr6vsk4u7lv	\N	f	\N	1
110	109	00144508562581527581fc748db7f12a62bf33684dd5	bcrt1qg5y9vfvp2f6crlr53kmlz2nzhueksnw4mlznh2	\N	f	\N	1
111	110	00144d68fc408734fb8f951578dbdd896c78da20e646	bcrt1qf450csy8xnacl9g40rdamztv0rdzpejx93j82f	\N	f	\N	1
112	111	00143c8ac18957e849dacbf100dbb1948f8256b48bcc	bcrt1q8j9vrz2hapya4jl3qrdmr9y0sfttfz7v9g77p4	\N	f	\N	1
113	112	0014fe89ba2157fb8b270128ff8a250af813efc3f28b	bcrt1ql6ym5g2hlw9jwqfgl79z2zhcz0hu8u5t5p7tcw	\N	f	\N	1
114	113	00140040eb3f3a388e34327b8ba21236841b51981ec6	bcrt1qqpqwk0e68z8rgvnm3w3pyd5yrdges8kxu8ckle	\N	f	\N	1
115	114	00148c45c9712a0349abca3d3dbfc802b11aef12ac59	bcrt1q33zujuf2qdy6hj3a8klusq43rth39tzem44wac	\N	f	\N	1
116	115	001488f63c47ed97d1b21f342a410ac32eb7e1971bf8	bcrt1q3rmrc3ldjlgmy8e59fqs4sewklsewxlc5cn5mv	\N	f	\N	1
117	116	00143546c4e9ce45f28640029d73a0fa6e6eec8c0cac	bcrt1qx4rvf6wwghegvsqzn4e6p7nwdmkgcr9vz9qstq	\N	f	\N	1
118	117	0014cec0c0e5b2d169a089508ad246028094b7c6c865	bcrt1qemqvpedj6956pz2s3tfyvq5qjjmudjr9pcucmz	\N	f	\N	1
119	118	00144a779baab2d5f4a05747d956c852d489e1c5507c	bcrt1qffmeh24j6h62q468m9tvs5k538su25rujcvxdq	\N	f	\N	1
120	119	00144460bc62116112f801577f4653fee0acd2645918	bcrt1qg3stccs3vyf0sq2h0ar98lhq4nfxgkgc7dsd6e	\N	f	\N	1
121	120	0014eb1a65d2f33c81493ffa2e68010efe62bf80249e	bcrt1qavdxt5hn8jq5j0l69e5qzrh7v2lcqfy7vvy4l8	\N	f	\N	1
122	121	00146c36caa15e08d17e22d434e44525d1ccf5194f72	bcrt1qdsmv4g27prghugk5xnjy2fw3en63jnmjh0zdtn	\N	f	\N	1
123	122	001475a166ee709f5a104b57c16e5b8ced4c8de7d5aa	bcrt1qwkskdmnsnadpqj6hc9h9hr8dfjx704d2j37hzv	\N	f	\N	1
124	123	001452f93f5f4d79d70c4e8267408196475b0ff8b595	bcrt1q2tun7h6d08tscn5zvaqgr9j8tv8l3dv4hg00zh	\N	f	\N	1
125	124	001440d711eb8947e81f63e6603a8cc14c87d906fd4d	bcrt1qgrt3r6ufgl5p7clxvqages2vslvsdl2d8trejh	\N	f	\N	1
126	125	0014e24c14c760d8981b5396cf9e3051116d0dc4b389	bcrt1qufxpf3mqmzvpk5uke70rq5g3d5xufvufqpwrx7	\N	f	\N	1
127	126	0014da1502885aae625058425e4fb775a6eff170b267	bcrt1qmg2s9zz64e39qkzzte8mwadxalchpvn8d0t2rp	\N	f	\N	1
128	127	001432fc3afdb672fe265e971e23a75c5a354846b990	bcrt1qxt7r4ldkwtlzvh5hrc36whz6x4yydwvsh6r7jt	\N	f	\N	1
129	128	0014552b18a3e56ceb6c8615697af2dca09f97aa6ad0	bcrt1q25433gl9dn4keps4d9a09h9qn7t656kshgjws0	\N	f	\N	1
130	129	0014681f0eae91231b161d8c40ab38c83074113092fe	bcrt1qdq0sat53yvd3v8vvgz4n3jpswsgnpyh7u7x3p6	\N	f	\N	1
131	130	00146cd5549e8a4f9357d1b4ecb571ae087f1ff3f9f1	bcrt1qdn24f852f7f405d5aj6hrtsg0u0l8703wya9rk	\N	f	\N	1
132	131	00142189c0e1a1926e92722f7a4ce8e4c03218fd3ab4	bcrt1qyxyupcdpjfhfyu300fxw3exqxgv06w453mzfwc	\N	f	\N	1
133	132	00142129834a2df5bedf3a4c7096490cd5cda7bf0510	bcrt1qyy5cxj3d7kld7wjvwztyjrx4eknm7pgsfr3jpt	\N	f	\N	1
134	133	0014cd913418899366a369de1abccf896bf672d6d912	bcrt1qekgngxyfjdn2x6w7r27vlztt7eeddkgj84hxmj	\N	f	\N	1
135	134	0014eb5debc94c5b181f4b6b972c017d5d4815d09d06	bcrt1qadw7hj2vtvvp7jmtjukqzl2afq2ap8gxjytez6	\N	f	\N	1
136	135	0014426ddda245fe9403f6e41281abfc35918844ed37	bcrt1qgfkamgj9l62q8ahyz2q6hlp4jxyyfmfhzw5zyj	\N	f	\N	1
137	136	0014c7a01667151cab37bd250a1e885facc2574327ec	bcrt1qc7spvec4rj4n00f9pg0gshavcft5xflvxd0muf	\N	f	\N	1
138	137	0014fc54ec4dd39d4b8772fbd38e1d09f5806d7434b4	bcrt1ql32wcnwnn49cwuhm6w8p6z04spkhgd95enqu4s	\N	f	\N	1
139	138	0014ab7e85e1cc4c43a2c0f5e6a01bd137273daafaac	bcrt1q4dlgtcwvf3p69s84u6sph5fhyu76474v4g6rv9	\N	f	\N	1
140	139	0014f8e0015b87c2b98e3b5ed0df4ecef06d44bf427a	bcrt1qlrsqzku8c2ucuw676r05anhsd4zt7sn6c8zh3e	\N	f	\N	1
141	140	0014cc3fc91415a7150e9ecc8b6305dc2a0a1250d61c	bcrt1qesluj9q45u2sa8kv3d3sthp2pgf9p4su78dy2g	\N	f	\N	1
142	141	00148e82584d1ff75e9e6782d3a70ff5bcd13a4aaddd	bcrt1q36p9sngl7a0fueuz6wnsladu6yay4twavsyxh5	\N	f	\N	1
143	142	001424a8855c915339602f2d708d344b24658dc8add7	bcrt1qyj5g2hy32vukqtedwzxngjeyvkxu3twhy66pk0	\N	f	\N	1
144	143	00148b0cce21f3ae5d6f2a23f64a23ea4e71095d9965	bcrt1q3vxvug0n4ewk723r7e9z86jwwyy4mxt96l6uz8	\N	f	\N	1
145	144	0014c0457fddbc891472e2cb56275e94f0e42b791c1a	bcrt1qcpzhlhdu3y289ckt2cn4a98sus4hj8q6hgz3we	\N	f	\N	1
146	145	0014cc939aec05d27f7cd85b378344bab7869f8007ea	bcrt1qejfe4mq96flhekzmx7p5fw4hs60cqpl240ej33	\N	f	\N	1
147	146	0014d3d88e4ee9b3b7827a3433860a658ba5969983b8	bcrt1q60vgunhfkwmcy735xwrq5evt5ktfnqac7sxfkf	\N	f	\N	1
148	147	0014244004b31d443a6ab2b4b6b09af487ff6b37b4f7	bcrt1qy3qqfvcagsax4v45k6cf4ay8la4n0d8ht3gtrq	\N	f	\N	1
149	148	0014dc16e4998899aea2b8c682a9af20d63277b71b4a	bcrt1qmstwfxvgnxh29wxxs2567gxkxfmmwx62rs3pa3	\N	f	\N	1
150	149	0014d175b7e3e069a2aac88f5a87d101bc4e77c6ed67	bcrt1q696m0clqdx324jy0t2razqdufemudmt87gses8	\N	f	\N	1
151	150	00143fa92ccf8702f0c9ccd0399e121089706f284465	bcrt1q875jenu8qtcvnnxs8x0pyyyfwphjs3r9vd47kv	\N	f	\N	1
152	151	001461317daac74f0874ae79c71182207ff318af361b	bcrt1qvychm2k8fuy8ftnecugcygrl7vv27dsmhug9mp	\N	f	\N	1
153	152	001457773af81ab7dafb734388677d445d4416872c7e	bcrt1q2amn47q6kld0ku6r3pnh63zagstgwtr792s5wv	\N	f	\N	1
154	153	0014a1a30afe91e47d7829548abab5bdc126a92987f5	bcrt1q5x3s4l53u37hs22532att0wpy65jnpl4g7krcc	\N	f	\N	1
155	154	0014350ec8b00407050e46aa7564c7806ad62eb511bd	bcrt1qx58v3vqyquzsu342w4jv0qr26cht2ydag0znv9	\N	f	\N	1
156	155	0014815cbb0cde60759cc11d3a870145a9fa4ffeb5ae	bcrt1qs9wtkrx7vp6eesga82rsz3dflf8laddwmw2ryx	\N	f	\N	1
157	156	00140d1e4259c1ba1b9d090afcb63fa5ebe5892df3ff	bcrt1qp50yykwphgde6zg2ljmrlf0tukyjmullew9nd2	\N	f	\N	1
158	157	0014a739ab66963bbf5487db66e37833c29dc40604b2	bcrt1q5uu6ke5k8wl4fp7mvm3hsv7znhzqvp9jq8tqdl	\N	f	\N	1
159	158	0014324e489a4cee722912610bd5aa75fd3a65e6d5c4	bcrt1qxf8y3xjvaeezjynpp0265a0a8fj7d4wye6jwgy	\N	f	\N	1
160	159	0014ce9d1e612391ca99ac0e3e0920e9d6dfeecfa625	bcrt1qe6w3ucfrj89fntqw8cyjp6wkmlhvlf39eru8gm	\N	f	\N	1
161	160	0014212dd55614bda38d242d8c44f130857e8af5f2f1	bcrt1qyyka24s5hk3c6fpd33z0zvy90690tuh3vqehmt	\N	f	\N	1
162	161	0014722ae58eb93b9084fc3ea7bb98a6490c1e594af9	bcrt1qwg4wtr4e8wggflp757ae3fjfps09jjhesha73z	\N	f	\N	1
163	162	0014303f9cd9d90ddd3c4ab5f68f45dda9baab4c08b5	bcrt1qxqleekwephwncj447685thdfh245cz94vg2dlh	\N	f	\N	1
164	163	00147ba86c34bb4ec926af86a2a491d5d5c95183e3b5	bcrt1q0w5xcd9mfmyjdtux52jfr4w4e9gc8ca4awx6ht	\N	f	\N	1
165	164	00146b5c1d58b3eea7e1afffd8a236a6deb43dfae49f	bcrt1qddwp6k9na6n7rtllmz3rdfk7ks7l4eyl0jfe39	\N	f	\N	1
166	165	0014e887fba28cd2f1b17fc93bd13a3e9a46acf26fa9	bcrt1qazrlhg5v6tcmzl7f80gn5056g6k0ymafcdfjh9	\N	f	\N	1
167	166	0014ab1ed327c5ddd2a788679e4b68ed7d7c65230e8c	bcrt1q4v0dxf79mhf20zr8ne9k3mta03jjxr5vugyttl	\N	f	\N	1
168	167	001438f35e4a4133f28507180c63f40fa5fa3b64d5dc	bcrt1q8re4ujjpx0eg2pccp33lgra9lgakf4wu4k8tqr	\N	f	\N	1
169	168	0014215642b5c30c0c37d1bf46816c4f2c058e3b0954	bcrt1qy9ty9dwrpsxr05dlg6qkcnevqk8rkz25fl62s7	\N	f	\N	1
170	169	0014be49e624560e955488e17eb34d58cd21c6661d72	bcrt1qhey7vfzkp624fz8p06e56kxdy8rxv8tjvl7q4r	\N	f	\N	1
171	170	0014e8aaac751ecae573f63489e3b10fa19a74f5dcd3	bcrt1qaz42cag7etjh8a35383mzrapnf60thxnvlmumu	\N	f	\N	1
172	171	0014392a6a4929260239bd312e0ca8335ec324b24c68	bcrt1q8y4x5jffycprn0f39cx2sv67cvjtynrg5qz5tg	\N	f	\N	1
173	172	0014725be854cf9054702f354039f1fedc498fca58f5	bcrt1qwfd7s4x0jp28qte4gqulrlkufx8u5k84cy0ph4	\N	f	\N	1
174	173	0014dda6661417b5df7a627e3732066c9b0e5fd702d2	bcrt1qmknxv9qhkh0h5cn7xueqvmympe0awqkjhjdrl7	\N	f	\N	1
175	174	0014dcb0c6280a40a4147c210fe1b774f58dd477cbba	bcrt1qmjcvv2q2gzjpglppplsmwa843h280ja6409nwu	\N	f	\N	1
176	175	0014c27a9ec58571909a62fbe104696f5f52a8ea9b1a	bcrt1qcfafa3v9wxgf5chmuyzxjm6l225w4xc669mmzs	\N	f	\N	1
177	176	0014fb01452b10d3096f6ca66550266fd3e6949f4aa3	bcrt1qlvq522cs6vyk7m9xv4gzvm7nu62f7j4r4jjumm	\N	f	\N	1
178	177	00146cbe57d8827dc15a03e468ea87ea790ffdbd97c0	bcrt1qdjl90kyz0hq45qlydr4g06nepl7mm97quc9ag8	\N	f	\N	1
179	178	00146446350e82d3d173e7e7465fdea8b7be9cfaca2f	bcrt1qv3rr2r5z60gh8el8ge0aa29hh6w04j30h7ffhj	\N	f	\N	1
180	179	0014fc0cc132fa908ef7a08f5b1fa943880c313cc55c	bcrt1qlsxvzvh6jz800gy0tv06jsugpscne32utf2myq	\N	f	\N	1
181	180	001493ed29853e426e22658dcf23f8633b43d528ea13	bcrt1qj0kjnpf7gfhzyevdeu3lscemg02j36sngqvm88	\N	f	\N	1
182	181	00140311af871e0e947deaf510642ba9ea8665596363	bcrt1qqvg6lpc7p628m6h4zpjzh202sej4jcmrdgg9zg	\N	f	\N	1
183	182	00140ca3514de8c0394f939fa1efbc4d8ebde54fd819	bcrt1qpj34zn0gcqu5lyul58hmcnvwhhj5lkqe69858m	\N	f	\N	1
184	183	00147e91e9b42c8dff5f86cda064bf24be790adc2f04	bcrt1q06g7ndpv3hl4lpkd5pjt7f970y9dctcy4ccug0	\N	f	\N	1
185	184	00140e7987fda9fc139039857d797f97bdbad402771f	bcrt1qpeuc0ldflsfeqwv904uhl9aaht2qyacl8lsp69	\N	f	\N	1
186	185	0014e184f0cea6db775a190b73a96744ff178882f954	bcrt1quxz0pn4xmdm45xgtww5kw38lz7yg97257l4cvr	\N	f	\N	1
187	186	0014065567a49dadd0ac0c31ef1571c98f5e9391c095	bcrt1qqe2k0fya4hg2crp3au2hrjv0t6fersy43s5n8m	\N	f	\N	1
188	187	0014e800bd1ba1f474805c7d8fdd68a42644e87a44e4	bcrt1qaqqt6xap736gqhra3lwk3fpxgn58538y6zet33	\N	f	\N	1
189	188	0014470c1c052b133c2fb8d9e694abd61873666a408c	bcrt1qguxpcpftzv7zlwxeu622h4scwdnx5syvhr79lv	\N	f	\N	1
190	189	0014a2fd83d3d2d1bf6dd500f3e4c959e8d3fe2376e5	bcrt1q5t7c857j6xlkm4gq70jvjk0g60lzxah9qqt37j	\N	f	\N	1
191	190	0014e63bbc364b32d81e2ae3167d0e67889ed67fb11c	bcrt1qucamcdjtxtvpu2hrze7sueugnmt8lvgusr7fn0	\N	f	\N	1
192	191	0014f9523ad44cbb2ed6a580c1ad4be8a67e11159abc	bcrt1ql9fr44zvhvhddfvqcxk5h69x0cg3tx4ucsn80z	\N	f	\N	1
193	192	00140afb147bab6919db0f7fa13fe32c1a203be4ee39	bcrt1qpta3g7atdyvakrml5yl7xtq6yqa7fm3emdjzmq	\N	f	\N	1
194	193	0014fd25f7406058082b13f17d92632c252019618a43	bcrt1ql5jlwsrqtqyzkyl30kfxxtp9yqvkrzjrpepj3v	\N	f	\N	1
195	194	0014b3c9345c1c3314d19e02bcc35eed8f284afbc7cf	bcrt1qk0ynghquxv2dr8szhnp4amv09p90h3700g2hmx	\N	f	\N	1
196	195	0014c072edc3705cc1db553d8909fd09a330913cba25	bcrt1qcpewmsmstnqak4fa3yyl6zdrxzgnew39j23tqe	\N	f	\N	1
197	196	0014b4bd13b7598b2170244c1e81b15346ac7a8eb8d9	bcrt1qkj738d6e3vshqfzvr6qmz56x43agawxe98newr	\N	f	\N	1
198	197	0014a571161f4b126038b58b63de85687705a34461ad	bcrt1q54c3v86tzfsr3dvtv00g26rhqk35gcddsz8jpv	\N	f	\N	1
199	198	0014e1e6f6bc589732ef93756581e87ecfdf64f58a68	bcrt1qu8n0d0zcjuewlym4vkq7slk0maj0tzngsxtynx	\N	f	\N	1
200	199	00141c6baa9748b3608b73e5d9f7e62c305bc1754d0f	bcrt1qr346496gkdsgkul9m8m7vtpst0qh2ng0yp8e9g	\N	f	\N	1
201	200	00140bf647509f5c2bea190a7d52327d85236ef55a56	bcrt1qp0myw5ylts475xg204frylv9ydh02kjkgxf05g	\N	f	\N	1
202	201	00141fea5116f32ae7ebe37a48094aae856b3d1355d9	bcrt1qrl49z9hn9tn7hcm6fqy54t59dv73x4wehryeuy	\N	f	\N	1
203	202	0014e0de286c9b2fadb1cc8845d17bb2240982cc71bc	bcrt1qur0zsmym97kmrnygghghhv3ypxpvcudufl9xq9	\N	f	\N	1
204	203	00142d67d033dd06f2b516b347e10080122db0b10077	bcrt1q94naqv7aqmet294nglsspqqj9kctzqrhutqhcz	\N	f	\N	1
205	204	0014fdd9930dfd82ca0c205b91e0ae934e613509208e	bcrt1qlhvexr0ast9qcgzmj8s2ay6wvy6sjgywdv5zpz	\N	f	\N	1
206	205	0014073c69fa8cac25bff519b28c7d47e78ee841ee66	bcrt1qqu7xn75v4sjmlagek2x863l83m5yrmnxa2s9lf	\N	f	\N	1
207	206	0014943b8e3423904d46c4bd392988301402d825130e	bcrt1qjsacudprjpx5d39a8y5csvq5qtvz2ycwmasfr7	\N	f	\N	1
208	207	00143565a78f3e90da70b903a2bc95ccb51efccfbeab	bcrt1qx4j60re7jrd8pwgr527ftn94rm7vl04tgmkz46	\N	f	\N	1
209	208	001490b6bcf1ac8529681aa99f67f0d19920764d1bdf	bcrt1qjzmteudvs55ksx4fnanlp5veypmy6x7ly924wp	\N	f	\N	1
210	209	0014f19c8621c57e74335a3693bdc2d3aeee215f5eba	bcrt1q7xwgvgw90e6rxk3kjw7u95awacs47h46nljnjc	\N	f	\N	1
211	210	001418f004811967514dd92b321598a2f3d98e020866	bcrt1qrrcqfqgevag5mkftxg2e3ghnmx8qyzrxas0sr4	\N	f	\N	1
212	211	0014c242739ab93781eaa0221c7de323c0006804f9d7	bcrt1qcfp88x4ex7q74gpzr377xg7qqp5qf7whtx06ak	\N	f	\N	1
213	212	001489ac52bc413e48c0cc17db4cc02029a4024f3b17	bcrt1q3xk990zp8eyvpnqhmdxvqgpf5spy7wch77etd6	\N	f	\N	1
214	213	0014cfce08d7b3186da9e3ca37f71dd1bac0dc9b8001	bcrt1qel8q34anrpk6nc72xlm3m5d6crwfhqqplt8nlg	\N	f	\N	1
215	214	0014cb97354e7a9ec22c52f0b4353b2a037362a594e0	bcrt1qewtn2nn6nmpzc5hsks6nk2srwd32t98qrr9tk5	\N	f	\N	1
216	215	0014b0140453c1b34c93d384e24af6585dafd05d9013	bcrt1qkq2qg57pkdxf85uyuf90vkza4lg9myqn8rh82c	\N	f	\N	1
217	216	00148deee66d08013b5c8ba6038d21931eae4f994e3b	bcrt1q3hhwvmggqya4ezaxqwxjryc74e8ejn3m59wgmk	\N	f	\N	1
218	217	00147a415d45d99251f72c8600c3677bf501df69a4da	bcrt1q0fq463wejfglwtyxqrpkw7l4q80knfx66hkjjg	\N	f	\N	1
219	218	00147adfc3e6d50b6a6de7ae87c66fd92007f157fa11	bcrt1q0t0u8ek4pd4xmeawslrxlkfqqlc407s3gun09c	\N	f	\N	1
220	219	0014e4d8b872216fb21d7a565b303d42cbe0beadb0a4	bcrt1qunvtsu3pd7ep67jktvcr6sktuzl2mv9yjs9kt7	\N	f	\N	1
221	220	0014a0dbed0163d1c49a53878266fd94db96432c6a27	bcrt1q5rd76qtr68zf55u8sfn0m9xmjepjc638ese2yn	\N	f	\N	1
222	221	001453a71a85b7c46673f2d76fe4eb33a0c600f5f0b4	bcrt1q2wn34pdhc3n88ukhdljwkvaqccq0tu95ms9ngs	\N	f	\N	1
223	222	00143dd2f1cf4ad9decac40c27e8fdbfecfe24d6d8c8	bcrt1q8hf0rn62m80v43qvyl50m0lvlcjddkxgcgwkey	\N	f	\N	1
224	223	00141ffd90ac8bf8a09ef7744526f2a06aabdc8502a1	bcrt1qrl7eptytlzsfaam5g5n09gr240wg2q4phhttav	\N	f	\N	1
225	224	0014b08b7fbe540b32a8930684dacd098539b19637e5	bcrt1qkz9hl0j5pve23ycxsndv6zv98xcevdl9xn4qzc	\N	f	\N	1
226	225	0014648c2f7c537d67befde138c5042723b5a9163a4a	bcrt1qvjxz7lzn04nmal0p8rzsgferkk53vwj22t9ucs	\N	f	\N	1
227	226	0014d8935303fb772833ad7aeed911b235c6d7988837	bcrt1qmzf4xqlmwu5r8tt6amv3rv34cmte3zphzd4yre	\N	f	\N	1
228	227	0014ac6178d522a41f98a20ae476b4eb9f17b43ddafb	bcrt1q43sh34fz5s0e3gs2u3mtf6ulz76rmkhm08wl8m	\N	f	\N	1
229	228	00142f4df083d5867ccb285db7b2c80f8ec98c675d10	bcrt1q9axlpq74se7vk2zak7evsruwexxxwhgsclwaxx	\N	f	\N	1
230	229	001421962aad47a49560c06d4a42b408c34b57430636	bcrt1qyxtz4t285j2kpsrdffptgzxrfdt5xp3kx6t0ym	\N	f	\N	1
231	230	00146ea579f4c2431b7abba949c6d6738fa7e22e9909	bcrt1qd6jhnaxzgvdh4waff8rdvuu05l3zaxgf4vfwfl	\N	f	\N	1
232	231	001495c9fd38315db5be7bc0de3f08fd82a192f6e7e9	bcrt1qjhyl6wp3tk6mu77qmcls3lvz5xf0delfa7r00p	\N	f	\N	1
233	232	0014851881138889da54851d98be4676bfac029a1a0d	bcrt1qs5vgzyug38d9fpganzlyva4l4spf5xsda95sca	\N	f	\N	1
234	233	001487b64e45a2496d70d4717a83daa3ec650d762427	bcrt1qs7myu3dzf9khp4r302pa4glvv5xhvfp8htm95z	\N	f	\N	1
235	234	0014e5811b43a5d25925e32c537f00c1700b102768db	bcrt1qukq3ksa96fvjtcev2dlspstspvgzw6xmqlrgjt	\N	f	\N	1
236	235	0014e470cc958e8a48f2d187971384ba958be5337496	bcrt1qu3cve9vw3fy095v8jufcfw5430jnxaykwzy7je	\N	f	\N	1
237	236	00140325e7c26877e28e9cf798f94f1e65ac88119989	bcrt1qqvj70sngwl3ga88hnru578n94jyprxvf0hgufj	\N	f	\N	1
238	237	00149f64a0d204ec0ca898cdc944797fd05a65aeb07e	bcrt1qnaj2p5syasx23xxde9z8jl7stfj6avr7y08v09	\N	f	\N	1
239	238	00145e1ab6b95a699a06978187a293e1bdaa078a0775	bcrt1qtcdtdw26dxdqd9ups73f8cda4grc5pm4n5nd4a	\N	f	\N	1
240	239	0014edf793ba2532720525432082b35261aa46a0cc37	bcrt1qahme8w39xfeq2f2ryzptx5np4fr2pnphkqvypw	\N	f	\N	1
241	240	001488ca6dc31c225e315305e348cd7be5a4110fabbc	bcrt1q3r9xmscuyf0rz5c9udyv67l95sgsl2au0p4n4h	\N	f	\N	1
242	241	001433bb048d9dbe9911807f2aa51dd3bdd14a4f9c5d	bcrt1qxwasfrvah6v3rqrl92j3m5aa699yl8zarwg506	\N	f	\N	1
243	242	0014410189df964dd5caf30c55bb5d10fc41afa89683	bcrt1qgyqcnhukfh2u4ucv2ka46y8ugxh6395rk9yycz	\N	f	\N	1
244	243	00148f15128339b40e6fb29eb41ba8daea122a6559bf	bcrt1q3u239qeeks8xlv57ksd63kh2zg4x2kdl3kcn70	\N	f	\N	1
245	244	0014e1fb8e7346f510a53d25beec5aec98e9f79c1bfe	bcrt1qu8acuu6x75g220f9hmk94myca8mecxl7kw6uey	\N	f	\N	1
246	245	001416b8058debd09b626f435d7ee0e1a89de6c2476d	bcrt1qz6uqtr0t6zdkym6rt4lwpcdgnhnvy3md4vghj5	\N	f	\N	1
247	246	001415df6a7e84fc6bbc4068fb394f63616cde920b5c	bcrt1qzh0k5l5yl34mcsrglvu57cmpdn0fyz6u4hrtku	\N	f	\N	1
248	247	001428e7c76e9c790c8575fb1ebbbb556c71580287b7	bcrt1q9rnuwm5u0yxg2a0mr6amk4tvw9vq9pahsprvhe	\N	f	\N	1
249	248	0014d6e0f5aa311817c0ceadfb53a9f72bd4601bb9a1	bcrt1q6ms0t233rqtupn4dldf6naet63sphwdpdhpq8n	\N	f	\N	1
250	249	0014acc9b93e2006a34ad8665da5120ccc62d4377bdb	bcrt1q4nymj03qq6354krxtkj3yrxvvt2rw77mhnaxmr	\N	f	\N	1
251	250	00140bbb707daa2c08d2766a0189c2ee9b548b716f7f	bcrt1qpwahqld29sydyan2qxyu9m5m2j9hzmml46ue0q	\N	f	\N	1
252	251	0014a1f204e0e7c55d7c80fb3c9a21bc051270a0340a	bcrt1q58eqfc88c4wheq8m8jdzr0q9zfc2qdq2k66aey	\N	f	\N	1
253	252	0014fc165f6b2096029635f73dadd2344f3887085acd	bcrt1qlst976eqjcpfvd0h8kkaydz08zrsskkdwpy73p	\N	f	\N	1
254	253	0014d6547ddda5245313a1d41023aa1fd8cfbbf883df	bcrt1q6e28mhd9y3f38gw5zq36587ce7al3q7lclhkkn	\N	f	\N	1
255	254	0014c1fcd166752442b4b65e22eb04c89444a98c96b8	bcrt1qc87dzen4y3ptfdj7yt4sfjy5gj5ce94cyycjjm	\N	f	\N	1
256	255	0014f2a3a977f89b51612cce218569cfa039e5b08f11	bcrt1q7236jalcndgkztxwyxzknnaq88jmprc3vsx8s5	\N	f	\N	1
257	256	0014ee84249ce1fe540b8dc3d9d824783b14431ee6d1	bcrt1qa6zzf88ple2qhrwrm8vzg7pmz3p3aek39jd9ka	\N	f	\N	1
258	257	001430a20021fccb8148bd53083ba5ab26dc10f8e447	bcrt1qxz3qqg0uewq5302npqa6t2exmsg03ez84s8pg8	\N	f	\N	1
259	258	0014a7dd52ebae95547bb33e2f156d4df3c293669f14	bcrt1q5lw496awj428hve79u2k6n0nc2fkd8c5j5hccm	\N	f	\N	1
260	259	0014b4ed79242f81a468016f16308bdfe64b184dd4da	bcrt1qknkhjfp0sxjxsqt0zccghhlxfvvym4x6wh8kwa	\N	f	\N	1
261	260	0014ba5ca6bafecbba64c85a421667d3806e56f91d54	bcrt1qhfw2dwh7ewaxfjz6ggtx05uqdet0j825ntefny	\N	f	\N	1
262	261	0014ec73ae0b42357b6a0463bc1078ee7670800a4bc5	bcrt1qa3e6uz6zx4ak5prrhsg83mnkwzqq5j79uxpyn2	\N	f	\N	1
263	262	0014dc67c9ef0269360d94001bfbd6c19d1ede15150e	bcrt1qm3nunmczdymqm9qqr0aadsvarm0p29gwxpsl0z	\N	f	\N	1
264	263	0014f7755a68f96e0792de97834bbc687017b1163793	bcrt1q7a64568edcre9h5hsd9mc6rsz7c3vdunf8gn8s	\N	f	\N	1
265	264	0014d561070b6162ff9a40b66f4e4902ef8a93349cb6	bcrt1q64sswzmpvtle5s9kda8yjqh032fnf89k9ft7e2	\N	f	\N	1
266	265	00145118af7367efb1b18838882ec2c53472ff7d9689	bcrt1q2yv27um8a7cmrzpc3qhv93f5wtlhm95f3em9g6	\N	f	\N	1
267	266	00148e38b8ae610dfcd3d93c2c38dad5958f77c8b2bd	bcrt1q3cut3tnpph7d8kfu9sud44v43amu3v4a40yy4f	\N	f	\N	1
268	267	0014f938c123708ab0382cb0a6bf6694daa21312b639	bcrt1qlyuvzgms32crst9s56lkd9x65gf39d3e2eeg4f	\N	f	\N	1
269	268	00146f1bdb36789754044cce0b4371deeed58f4eb168	bcrt1qdudakdncja2qgnxwpdphrhhw6k85avtgsfrddn	\N	f	\N	1
270	269	0014b6f251b9dac974b6ce08805b004a7ae4944aa0aa	bcrt1qkme9rww6e96tdnsgspdsqjn6uj2y4g92ty663g	\N	f	\N	1
271	270	0014a788d05c1b243122c6a7e815bb17ab893592ef98	bcrt1q57ydqhqmyscj9348aq2mk9at3y6e9mucpqrccj	\N	f	\N	1
272	271	0014874972b5ad7388926c4f9b546eb4ede0e15c0168	bcrt1qsayh9dddwwyfymz0nd2xad8durs4cqtgyggrlh	\N	f	\N	1
273	272	0014a7c4ad2e17f752547b249f0f7f08213b75248636	bcrt1q5lz26tsh7af9g7eynu8h7zpp8d6jfp3k7exppq	\N	f	\N	1
274	273	00146b8e24b0e643256f357727460fe73b5a08cd0792	bcrt1qdw8zfv8xgvjk7dthyarqleemtgyv6pujhlx3tt	\N	f	\N	1
275	274	0014411e598af4594d3ed5d80826b8b8389a0aacd5dc	bcrt1qgy09nzh5t9xna4wcpqnt3wpcng92e4wuuza43h	\N	f	\N	1
276	275	001485b5dbce8f9bd7109ca228521a23cb5fe84805f5	bcrt1qsk6ahn50n0t3p89z9pfp5g7ttl5ysp04geh87n	\N	f	\N	1
277	276	0014eb7e58b51bb12754b8b103806c4df6f1d9c5ed97	bcrt1qadl93dgmkyn4fw93qwqxcn0k78vutmvhpsnusw	\N	f	\N	1
278	277	0014ef1af82784272c00ec561fb5b291e6ef4fce78a9	bcrt1qaud0sfuyyukqpmzkr76m9y0xaa8uu79fsed9vd	\N	f	\N	1
279	278	0014e01bf43e0ea05e1f9b18f166c32a0227efba754a	bcrt1quqdlg0sw5p0plxcc79nvx2szylhm5a229u3nht	\N	f	\N	1
280	279	0014919ad72f081057bd7c6b2f52c43bf3954eda1150	bcrt1qjxddwtcgzptm6lrt9afvgwlnj48d5y2s752ejn	\N	f	\N	1
281	280	00145a5978f29c7e575cad489ff0f72966805535258b	bcrt1qtfvh3u5u0et4et2gnlc0w2txsp2n2fvtulfjnd	\N	f	\N	1
282	281	001408ea731c05eb33f43f80de357fdf47c733f533ce	bcrt1qpr48x8q9avelg0uqmc6hlh68cuel2v7wmuz2jt	\N	f	\N	1
283	282	0014becfb8c0acfa381be80c61f625019d66c31b944c	bcrt1qhm8m3s9vlguph6qvv8mz2qvavmp3h9zvg5qlyp	\N	f	\N	1
284	283	001452f60c2731ef9c7f2c2ab28911dc92185230a952	bcrt1q2tmqcfe3a7w87tp2k2y3rhyjrpfrp22jytf8py	\N	f	\N	1
285	284	001485adf7525dcef3c336d38edba270d4ce0c55b3f1	bcrt1qskklw5jaemeuxdkn3md6yux5ecx9tvl3crt08j	\N	f	\N	1
286	285	001480f20cdfe82135050159b09bc4e058a608e1c1a4	bcrt1qsreqehlgyy6s2q2ekzdufczc5cywrsdyydgxrd	\N	f	\N	1
287	286	00147dc596212fa20554d49e522b8d3edc308dd9205c	bcrt1q0hzevgf05gz4f4y72g4c60kuxzxajgzu3tehcx	\N	f	\N	1
288	287	0014be9083ca60b570a92cba07f513c686f8981d1084	bcrt1qh6gg8jnqk4c2jt96ql63835xlzvp6yyygduwpf	\N	f	\N	1
289	288	001494061dc88578f3a540abcd3375f79722724f2067	bcrt1qjsrpmjy90re62s9te5ehtauhyfey7gr8mnx7zw	\N	f	\N	1
290	289	001488a4ba4f10eb1d2887be1bd6fcdec2bedf75c713	bcrt1q3zjt5ncsavwj3pa7r0t0ehkzhm0ht3cnc46utr	\N	f	\N	1
291	290	0014e7d362abc58771cd4c74ae866046881205b5ec2a	bcrt1qulfk9279sacu6nr546rxq35gzgzmtmp2nzw3yj	\N	f	\N	1
292	291	0014d85eade83bb6ef11f140fa2a3969306ad48fd738	bcrt1qmp02m6pmkmh3ru2qlg4rj6fsdt2gl4ecgmhwgh	\N	f	\N	1
293	292	0014c74eabdb078472708a2639076bb0f83b1d8a8c0f	bcrt1qca82hkc8s3e8pz3x8yrkhv8c8vwc4rq0va5ycl	\N	f	\N	1
294	293	001479b525fcbaad9eb539007005fc31e0b81b19fd6e	bcrt1q0x6jtl964k0t2wgqwqzlcv0qhqd3nltwuv9xlv	\N	f	\N	1
295	294	001412e6e177935b6610ab434e2f50e5dba556587786	bcrt1qztnwzauntdnpp26rfch4pewm54t9saux2904z8	\N	f	\N	1
296	295	00146412196a7e08697824766c390831740c2a734e6a	bcrt1qvsfpj6n7pp5hsfrkdsussvt5ps48xnn28wld3v	\N	f	\N	1
297	296	00143ea2b3841027012e750a0dc22210da22af5dd82b	bcrt1q863t8pqsyuqjuag2phpzyyx6y2h4mkptls3pks	\N	f	\N	1
298	297	00148ff7522889c7fb877f4811ea28821badcd9b21be	bcrt1q3lm4y2yfclacwl6gz84z3qsm4hxekgd7vzrj30	\N	f	\N	1
299	298	0014f5b6ca9f61d2ce23f23113b2bf5429371205b0b2	bcrt1q7kmv48mp6t8z8u33zwet74pfxufqtv9ja46xez	\N	f	\N	1
300	299	0014d10041bda332542db28da7fdf4d6b451147453d1	bcrt1q6yqyr0drxf2zmv5d5l7lf4452y28g573x8yps9	\N	f	\N	1
301	300	00142a57ed06197bfc137636047606f5813e3a0003e1	bcrt1q9ft76pse007pxa3kq3mqdavp8caqqqlph650hl	\N	f	\N	1
302	301	0014a8b37d7f769751e53955ad71ba24e5aaa295f5f9	bcrt1q4zeh6lmkjag72w2444cm5f89423fta0e5umya2	\N	f	\N	1
303	302	001421ff36bf7d03354f6cb213c28e7ddf663c15df2f	bcrt1qy8lnd0maqv657m9jz0pgulwlvc7pthe08x7a36	\N	f	\N	1
304	303	0014a2fbe5cf471c5b3c62e41703082a21c5024658ee	bcrt1q5ta7tn68r3dncchyzupss23pc5pyvk8wfar2xz	\N	f	\N	1
305	304	001463db9b459e56c1ad71a1c9ad7b24461109bdafb4	bcrt1qv0dek3v72mq66udpexkhkfzxzyymmta576n25a	\N	f	\N	1
306	305	00143ce2b437fdf6341505b864a753d4c99accfac954	bcrt1q8n3tgdla7c6p2pdcvjn484xfntx04j25d4l3xz	\N	f	\N	1
307	306	001442c459cad181c879dd0441d48911ebefbf333da5	bcrt1qgtz9njk3s8y8nhgyg82gjy0ta7lnx0d9grhkrx	\N	f	\N	1
308	307	0014f1510f11aa0116c3852d11b9b8df53d9279696e3	bcrt1q79gs7yd2qytv8pfdzxum3h6nmyned9hrj9lfnu	\N	f	\N	1
309	308	001456d1180240b42658aa061a7ab8621787e4612e07	bcrt1q2mg3sqjqksn932sxrfatscshsljxzts8vmxlxg	\N	f	\N	1
310	309	00141b87f9a7762d5c409eaba06d412e6e589000e202	bcrt1qrwrlnfmk94wyp84t5pk5ztnwtzgqpcszf6es88	\N	f	\N	1
311	310	0014ec87d6fc43503ca32070d15e1da4a3c33256a6f3	bcrt1qajradlzr2q72xgrs690pmf9rcve9dfhnvwu997	\N	f	\N	1
312	311	0014ce2ee19852b44b9cedf9748e1bb561b0c0377d9d	bcrt1qechwrxzjk39eem0ewj8phdtpkrqrwlvaf46dgt	\N	f	\N	1
313	312	0014baed2cc6cab05fae1751d9e6db035ad0b064de74	bcrt1qhtkje3k2kp06u963m8ndkq666zcxfhn56unyhp	\N	f	\N	1
314	313	0014d2bf5fbdf5c2d4ee88baf8f7535853cb2a7a5e8b	bcrt1q62l4l004ct2waz96lrm4xkznev485h5t8lc6u2	\N	f	\N	1
315	314	0014bcb5528a89517169290833615a0efd96f02805a7	bcrt1qhj649z5f29ckj2ggxds45rhajmczspd8xm55d9	\N	f	\N	1
316	315	00144d0150204e5a5f5da25f77105acb095adf50c4be	bcrt1qf5q4qgzwtf04mgjlwug94jcftt04p397wdmxp6	\N	f	\N	1
317	316	001405a2f08d9288b195ec3dd822369af2f5732eae24	bcrt1qqk30prvj3zcetmpamq3rdxhj74ejat3yh40kmf	\N	f	\N	1
318	317	00142154f90e34ff05b1a79ed50151d30fb1ea17c3b9	bcrt1qy920jr35luzmrfu765q4r5c0k84p0saez4dgmw	\N	f	\N	1
319	318	0014dfb959d0ed59ad0f4f86a7878cc6d7cb1ecf45d4	bcrt1qm7u4n58dtxks7nux57rce3khev0v73w5gyaxu6	\N	f	\N	1
320	319	00148789fc475494f3e42ad1383fbe50516eb96d01ab	bcrt1qs7ylc365jne7g2k38qlmu5z3d6uk6qdtt99vln	\N	f	\N	1
321	320	00140a7a6554131fcf58e6a18f81b293cd782baecb9c	bcrt1qpfax24qnrl843e4p37qm9y7d0q46ajuu3afcsq	\N	f	\N	1
322	321	00142efbdb70bfe70486186edef04d472e7409234918	bcrt1q9maaku9luuzgvxrwmmcy63ewwsyjxjgc2udmzv	\N	f	\N	1
323	322	0014fe71c01932ff3435481c24fa1da1b6bf074d02cb	bcrt1qlecuqxfjlu6r2jquynapmgdkhur56qktm9ewez	\N	f	\N	1
324	323	0014999a2785645c3baabf8d446ae6c1cf00df1ae05e	bcrt1qnxdz0ptytsa640udg34wdsw0qr034cz7lw2r8a	\N	f	\N	1
325	324	0014d45c21203216cdeae889c85a7f8d56440b7e6b05	bcrt1q63wzzgpjzmx746yfepd8lr2kgs9hu6c9n0k96t	\N	f	\N	1
326	325	0014b78c8a4280186561b8ee6faeef4351c58333a152	bcrt1qk7xg5s5qrpjkrw8wd7hw7s63ckpn8g2jp62w22	\N	f	\N	1
327	326	0014665db92b61e3222274db189b62ff30d7e3165e0d	bcrt1qvewmj2mpuv3zyaxmrzdk9les6l33vhsdlxkevd	\N	f	\N	1
328	327	001486e001c868e0c7d8d7b37adf4f24bfd010415bec	bcrt1qsmsqrjrgurra34an0t057f9l6qgyzklv9kx2tm	\N	f	\N	1
329	328	0014e98e4616c687cf95e41cafbd715df5ee3316cf44	bcrt1qax8yv9kxsl8etequ477hzh04ace3dn6ymw68c3	\N	f	\N	1
330	329	00140fa2f2aa2ca53aa16dcb5b6a2d6b9cec3314a440	bcrt1qp730923v55a2zmwttd4z66uuase3ffzq64l0y8	\N	f	\N	1
331	330	0014e120214763ce910e153e2bd9a2a5efd580aa7516	bcrt1quyszz3mre6gsu9f790v69f006kq25agkjw80g3	\N	f	\N	1
332	331	001435df32ec497748ad1690fb5fe589b0427ea0cc7b	bcrt1qxh0n9mzfway2695sld07tzdsgfl2pnrm8g02kc	\N	f	\N	1
333	332	00140421b2fc48dfd2973943ef23602d2d6fd8028c98	bcrt1qqssm9lzgmlffww2rau3kqtfddlvq9ryc0af0wt	\N	f	\N	1
334	333	0014f5b7f433a5915cc9b682ce277213fea52a32a980	bcrt1q7kmlgva9j9wvnd5zecnhyyl7554r92vq3kv0q5	\N	f	\N	1
335	334	0014ba5cf2f0d20511dbc660a6b8ecc3b11e5cdf5b90	bcrt1qhfw09uxjq5gah3nq56uwesa3rewd7kusex4r90	\N	f	\N	1
336	335	001443e23246c3394243a3de2a8a0ad47a4eb16d6610	bcrt1qg03ry3kr89py8g77929q44r6f6ck6ess98kjfp	\N	f	\N	1
337	336	001489533a50292190a1683db2bca35765d0778bc23f	bcrt1q39fn55pfyxg2z6pak272x4m96pmchs3lfs0yq6	\N	f	\N	1
338	337	0014b14ee09277bb1ac8bd84308a754269781d7ae164	bcrt1qk98wpynhhvdv30vyxz982snf0qwh4ctyquwazc	\N	f	\N	1
339	338	0014ae19d7a2d49e41622af1785fafdada32eef86f09	bcrt1q4cva0gk5neqky2h30p06lkk6xth0smcfhhdspr	\N	f	\N	1
340	339	0014c7fa1077e42725d54cd443eba8786ecaa586a3f0	bcrt1qclapqalyyuja2nx5g046s7rwe2jcdglsv2nwe0	\N	f	\N	1
341	340	0014ab862bf8ea5a8810533df96cffd18fcb9d056354	bcrt1q4wrzh782t2ypq5eal9k0l5v0ewws2c65aswcm3	\N	f	\N	1
342	341	001479507c5c7f403e1b0cfb125c80b633439c93b97a	bcrt1q09g8chrlgqlpkr8mzfwgpd3ngwwf8wt6awpqne	\N	f	\N	1
343	342	0014905fbfd9faefe08f0af47bc5ccb57baa349451ef	bcrt1qjp0mlk06alsg7zh500zuedtm4g6fg500ezuc6e	\N	f	\N	1
344	343	00143a6c1f4989550677781de4cb9f7e242d962feabf	bcrt1q8fkp7jvf25r8w7qaun9e7l3y9ktzl64lnlqt9g	\N	f	\N	1
345	344	0014407c5c8f90e16ca4d1f6fa8efef600319a52d15a	bcrt1qgp79erusu9k2f50kl280aasqxxd99526tsu6dj	\N	f	\N	1
346	345	0014d684a8adbe1ba9803332d0efc19f591d72809e10	bcrt1q66z23td7rw5cqvej6rhur86er4egp8ssu9vk94	\N	f	\N	1
347	346	001447df48fdb0ca02c69acb0f599d6fbd12d22b2de8	bcrt1qgl053ldsegpvdxktpave6maaztfzkt0g850yps	\N	f	\N	1
348	347	0014e6c8dedbf32aec0420cfe80e63901b6b8b65b8c9	bcrt1qumydakln9tkqggx0aq8x8yqmdw9ktwxf656smv	\N	f	\N	1
349	348	0014c0c39ae69ac4e582f457672ba529ea09d83c482b	bcrt1qcrpe4e56cnjc9azhvu462202p8vrcjptu985g6	\N	f	\N	1
350	349	001466c30f1438d0cf42b4556dd02a5c564dd5d6d53d	bcrt1qvmps79pc6r859dz4dhgz5hzkfh2ad4fapjl88m	\N	f	\N	1
351	350	00147136ec5418889eaafdc54b03f062ab3d12ca49d0	bcrt1qwymwc4qc3z024lw9fvplqc4t85fv5jwsrznkt2	\N	f	\N	1
352	351	0014ce35e5e0dde2f9380c7d5f9ca7dcf07a1e426978	bcrt1qec67tcxautunsrrat7w20h8s0g0yy6tc0jyavl	\N	f	\N	1
353	352	001444fc1e1f83ef03ecc679fba88ef75706f9bd77c8	bcrt1qgn7pu8uraup7e3nelw5gaa6hqmum6a7g3zkydv	\N	f	\N	1
354	353	0014669a962e49d0e9600a864a0694d09d62b3504136	bcrt1qv6dfvtjf6r5kqz5xfgrff5yav2e4qsfkyds20u	\N	f	\N	1
355	354	0014f39398a72ee32476cb4790edea79d7b22a8e2759	bcrt1q7wfe3fewuvj8dj68jrk757whkg4guf6etrfz7p	\N	f	\N	1
356	355	0014cc77c5d85c1caa542641cbdbb492fcf298083d92	bcrt1qe3mutkzurj49gfjpe0dmfyhu72vqs0vj6myxhk	\N	f	\N	1
357	356	0014330c7183c9372a8cf7f4584fb3427f3b2d9d941e	bcrt1qxvx8rq7fxu4geal5tp8mxsnl8vkem9q7f9ehv5	\N	f	\N	1
358	357	0014f4ab1cdd5a7400d579096579e99f351c38c81db0	bcrt1q7j43eh26wsqd27gfv4u7n8e4rsuvs8ds77wy4c	\N	f	\N	1
359	358	00145d207fb70dd78486254ae7f4f4a780038cf2cc1c	bcrt1qt5s8ldcd67zgvf22ul60ffuqqwx09nqugm9m0r	\N	f	\N	1
360	359	0014b0a99711a7cd2324edf36018f75e80d2353915fc	bcrt1qkz5ewyd8e53jfm0nvqv0wh5q6g6nj90u3mlnez	\N	f	\N	1
361	360	00143019b6863344737777a75515cc6c6fb852081157	bcrt1qxqvmdp3ng3ehwaa8252ucmr0hpfqsy2hau9nlp	\N	f	\N	1
362	361	001439b85045460bf3910b102d67492bbbacc7dcf2a9	bcrt1q8xu9q32xp0eezzcs94n5j2am4nraeu4fz4qt8z	\N	f	\N	1
363	362	0014ac30b136e7a3a87b112c8d08dd53df3c8ea84775	bcrt1q4sctzdh85w58kyfv35yd657l8j82s3m4j37avk	\N	f	\N	1
364	363	0014adeca74f0337dc8d6e17e3dc6b9beb0404460a0a	bcrt1q4hk2wncrxlwg6mshu0wxhxltqszyvzs266xhun	\N	f	\N	1
365	364	0014b959d0459be91bffff79edc034501612e4cd9324	bcrt1qh9vaq3vmaydlllmeahqrg5qkztjvmyeyg26n4u	\N	f	\N	1
366	365	0014357705e2e35367e7e5e84b09813fda6255cfeb9d	bcrt1qx4mstchr2dn70e0gfvycz076vf2ul6ua5slhwv	\N	f	\N	1
367	366	0014994e632a768d1a87844056aa020376c8a45a311e	bcrt1qn98xx2nk35dg0pzq264qyqmkezj95vg7g85gym	\N	f	\N	1
368	367	0014e5e4dca9d6fabcaa9b3eadc66ef00d6717a8f5e7	bcrt1quhjde2wkl2724xe74hrxauqdvut63a08rglklw	\N	f	\N	1
369	368	001405e401713c1f9147e2ee26ba30da6d4395c89106	bcrt1qqhjqzufur7g50chwy6arpkndgw2u3ygx0nvs5c	\N	f	\N	1
370	369	0014dc7684770e6060b0e8d7e51410ad9a6689aa3994	bcrt1qm3mggacwvpstp6xhu52pptv6v6y65wv5auqe64	\N	f	\N	1
371	370	00145e9cf4bd3df6d20eb4216c4f88b596083d5a866e	bcrt1qt6w0f0fa7mfqadppd38c3dvkpq744pnwj98j8w	\N	f	\N	1
372	371	0014e835700287dea42ae7d2c29ccabedf6edb43cf7b	bcrt1qaq6hqq58m6jz4e7jc2wv40kldmd58nmma8u8rn	\N	f	\N	1
373	372	001466a7142532484b3d17fc437f5cad5d07518178e5	bcrt1qv6n3gffjfp9n69lugdl4et2aqagcz789l3vcsp	\N	f	\N	1
374	373	0014bdce5131427fbee0f88882d3a71e706c22671ce4	bcrt1qhh89zv2z07lwp7ygstf6w8nsds3xw88yn9cnpg	\N	f	\N	1
375	374	00144a4ca8603eeb657fb9af32bc95bed8997f4b6cf6	bcrt1qffx2scp7adjhlwd0x27ft0kcn9l5km8kwm4340	\N	f	\N	1
376	375	0014a4f55d3ad23953c30dc33bd3b60ba0dfc8713831	bcrt1q5n646wkj89fuxrwr80fmvzaqmly8zwp3lm0xsg	\N	f	\N	1
377	376	0014e2ae4366b6a70be795898e23e5a81288868ec880	bcrt1qu2hyxe4k5u9709vf3c37t2qj3zrgajyqgclzke	\N	f	\N	1
378	377	00144574b4fb2bb97d4e32f4c519691d95c71476f412	bcrt1qg46tf7eth975uvh5c5vkj8v4cu28daqj8taz04	\N	f	\N	1
379	378	0014629000ff6023da9c5a08a4128e12aa0a73be4006	bcrt1qv2gqplmqy0dfcksg5sfguy42pfemusqx8fx9kk	\N	f	\N	1
380	379	001448e6b11cad2d1e5b716329943b1906ac2a2d2f4b	bcrt1qfrntz89d9509kutr9x2rkxgx4s4z6t6t2szel0	\N	f	\N	1
381	380	0014fbd7d7c43b6da70259374c7ac0f4fc41b07e97cb	bcrt1ql0ta03pmdknsykfhf3avpa8ugxc8a97tdw9m8u	\N	f	\N	1
382	381	0014c5f6a2ffe30081a0335b5300b106a97774ae9cd0	bcrt1qchm29llrqzq6qv6m2vqtzp4fwa62a8xsa577mu	\N	f	\N	1
383	382	0014664c2d3d419db9ec41318f4067fa558741232d4f	bcrt1qvexz602pnku7csf33aqx07j4saqjxt20488fqq	\N	f	\N	1
384	383	0014cb1af4ae50958d118cd344c94fb068d510d8e861	bcrt1qevd0ftjsjkx3rrxngny5lvrg65gd36rpwqaj98	\N	f	\N	1
385	384	00149302d76d636988268eb9b7b32581d1d321d28aa7	bcrt1qjvpdwmtrdxyzdr4ek7ejtqw36vsa9z48lkjlkn	\N	f	\N	1
386	385	0014d180f66566e9d84d6df525a6ae56e5b33a8c9953	bcrt1q6xq0vetxa8vy6m04ykn2u4h9kvagex2n5lsqzg	\N	f	\N	1
387	386	0014faf0561a7d42cf86c74397ecde00f0c223f3783f	bcrt1qltc9vxnagt8cd36rjlkduq8scg3lx7plydq060	\N	f	\N	1
388	387	0014ac1f0cd7b0b04e486f9bb36c6707fb3c93ecde65	bcrt1q4s0se4askp8ysmumkdkxwplm8jf7ehn9ksndmc	\N	f	\N	1
389	388	0014f736870999a4562b08d1085fe6c0b9125b214cd2	bcrt1q7umgwzve53tzkzx3pp07ds9ezfdjznxj2q6fmj	\N	f	\N	1
390	389	001482bfc663881c29d440088f01a5e001cd26a33a48	bcrt1qs2luvcugrs5agsqg3uq6tcqpe5n2xwjgtn7v3f	\N	f	\N	1
391	390	00143aa481f0b25b765452030566004f60d98ea727dc	bcrt1q82jgru9jtdm9g5srq4nqqnmqmx82wf7u7tce65	\N	f	\N	1
392	391	001464265ec909fcdfbeb354ae2f884f490ac457717d	bcrt1qvsn9ajgfln0mav654chcsn6fptz9wutavhlxj3	\N	f	\N	1
393	392	001469171f8e0cbaec2ed53d8a3bbff200846b53a470	bcrt1qdyt3lrsvhtkza4fa3gamlusqs3448frs4f0uvf	\N	f	\N	1
394	393	0014b623404f1f25301e73f0bcecc807aab2cbb46fcd	bcrt1qkc35qncly5cpuulshnkvspa2kt9mgm7deuspe8	\N	f	\N	1
395	394	0014a6be28f8390a3fe41cce4f32176d1f7d2067285d	bcrt1q56lz37pepgl7g8xwfuepwmgl05sxw2za2mg3ve	\N	f	\N	1
396	395	00144b5bc25dfb5985243911980ceac2781d588984e8	bcrt1qfdduyh0mtxzjgwg3nqxw4sncr4vgnp8gpr24l7	\N	f	\N	1
397	396	00141e9764adbe9ae0cbd4a3b81171ae221f7ea7661d	bcrt1qr6tkftd7ntsvh49rhqghrt3zral2wesau8xxp3	\N	f	\N	1
398	397	001423c50393c446b3a57e39d9e30944e2c7a4ca7096	bcrt1qy0zs8y7yg6e62l3em83sj38zc7jv5uyk8sm0f5	\N	f	\N	1
399	398	0014f3caf4feaf07ca8f69b1d30940f9fba6b6504d63	bcrt1q7090fl40ql9g76d36vy5p70m56m9qntrcrplh2	\N	f	\N	1
400	399	00147071b7ba0e590614f37d311dfddbdc9c2534d878	bcrt1qwpcm0wswtyrpfumaxywlmk7unsjnfkrcfvk920	\N	f	\N	1
401	400	001494b810ae9e6eacfb196b2064c7c8d939d037b56d	bcrt1qjjuppt57d6k0kxttypjv0jxe88gr0dtd73x42l	\N	f	\N	1
402	401	0014bb46571f2b5c6c3f70053706d58b6b5092312ffe	bcrt1qhdr9w8ett3kr7uq9xurdtzmt2zfrztl7u9kwd4	\N	f	\N	1
403	402	0014d3f417f7689bfa4d716cffaf427ab79fbbb6fe93	bcrt1q606p0amgn0ay6utvl7h5y74hn7amdl5n2zehfn	\N	f	\N	1
404	403	0014b52d3d463f0f70e79abac968f566fae900fd7308	bcrt1qk5kn633lpacw0x46e9502eh6ayq06ucguzrt8c	\N	f	\N	1
405	404	00141d37053068b6b309c013f2ffdf1e175a2f716f8a	bcrt1qr5ms2vrgk6esnsqn7tla78shtghhzmu2sz8r0l	\N	f	\N	1
406	405	00146915d65e29fbdcda4009596959da9e681bd31c66	bcrt1qdy2avh3fl0wd5sqft954nk57dqdax8rxs68hu0	\N	f	\N	1
407	406	001459e9176e4e85e5d7255cad9ec510486a44e9bb91	bcrt1qt853wmjwshjawf2u4k0v2yzgdfzwnwu38jzu9d	\N	f	\N	1
408	407	00141ff6152b729236aa22f765053217a9a6d9adc7fb	bcrt1qrlmp22mjjgm25ghhv5zny9af5mv6m3lm94tecx	\N	f	\N	1
409	408	00141e2297192b32492396e99df8e561044aac2f0062	bcrt1qrc3fwxftxfyj89hfnhuw2cgyf2kz7qrzha379s	\N	f	\N	1
410	409	00143edba9df56e752e0239754b2ac66de39728436ac	bcrt1q8md6nh6kuafwqguh2je2cek789eggd4v78c2qz	\N	f	\N	1
411	410	00146df739769bbce10cc0d0e5b1f6ae8e9912fdc0ce	bcrt1qdhmnja5mhnssesxsukcldt5wnyf0msxw3h2jlc	\N	f	\N	1
412	411	0014fa572806b1b058f32fc59647d69112476408779b	bcrt1qlftjsp43kpv0xt79jeradygjgajqsaum0syrcy	\N	f	\N	1
413	412	0014296d4220be32164d1a05777385d744c158077de5	bcrt1q99k5yg97xgty6xs9waect46yc9vqwl098zxrjs	\N	f	\N	1
414	413	0014812ccd3818c738d973f9cfa711ff73ad18de0d1d	bcrt1qsykv6wqccuudjulee7n3rlmn45vdurgaj3yzx9	\N	f	\N	1
415	414	001461098c11b0c6060c0b1e2bfac61aeb2bac5689c3	bcrt1qvyyccydsccrqczc790avvxht9wk9dzwr7we5df	\N	f	\N	1
416	415	00146d9ab57c70e69aaa3fec5eb8b63c20f3e50a7c11	bcrt1qdkdt2lrsu6d250lvt6utv0pq70js5lq39z4hdt	\N	f	\N	1
417	416	00143b17f76b5a807bbaf257f41ffcbd6e7873fcc1f2	bcrt1q8vtlw666spam4ujh7s0le0tw0peles0j3cga63	\N	f	\N	1
418	417	0014beda057a272f0fdee805454974cc38f82232c9ea	bcrt1qhmdq27389u8aa6q9g4yhfnpclq3r9j0252lxut	\N	f	\N	1
419	418	0014d009999cbdb3efb8a0d9f163e509ffd6919bf3d5	bcrt1q6qyen89ak0hm3gxe79372z0l66gehu74a4mpj5	\N	f	\N	1
420	419	0014b3c1f0f4cf4f87b4e43a7bf78089107972ad0961	bcrt1qk0qlpax0f7rmfep600mcpzgs09e26ztp4zezr3	\N	f	\N	1
421	420	0014c2d6d97b569183ecdc69953b35d3e47224b20c4e	bcrt1qcttdj76kjxp7ehrfj5ant5lywgjtyrzwehf320	\N	f	\N	1
422	421	001468501eba67850c2747f683834e19fbe0d48db7d3	bcrt1qdpgpawn8s5xzw3lkswp5ux0mur2gmd7nug42vj	\N	f	\N	1
423	422	001430fa985a5e085f594c6ea88bcd74d9bddfb10a8e	bcrt1qxrafskj7pp04jnrw4z9u6axehh0mzz5wgu40wj	\N	f	\N	1
424	423	0014fd657fe3fa1163fbb49619e5e0176218cba8eab2	bcrt1ql4jhlcl6z93lhdykr8j7q9mzrr96364jn8zx5l	\N	f	\N	1
425	424	0014adbe99534cdf9ce059633bb536e6d65b66fd3cdc	bcrt1q4klfj56vm7wwqktr8w6ndekktdn060xu7nx4zq	\N	f	\N	1
426	425	0014b56bbd832707dbccef28b69f05ee493c3275a35d	bcrt1qk44mmqe8qlduemegk60stmjf8se8tg6ayar6us	\N	f	\N	1
427	426	001412066002a063bce658e71e8980d9fbae5880a234	bcrt1qzgrxqq4qvw7wvk88r6ycpk0m4evgpg35lnea7w	\N	f	\N	1
428	427	0014d6775f4fdae89908aefd888f39766f4c9b7f340b	bcrt1q6em47n76azvs3tha3z8njan0fjdh7dqtjwzkrq	\N	f	\N	1
429	428	00142450c5acdbe7cba7c0437a2147fd659783c093c3	bcrt1qy3gvttxmul960szr0gs50lt9j7pupy7ragzm5p	\N	f	\N	1
430	429	001425c734f84aa682f8666c46c872ba76bebfb3ebff	bcrt1qyhrnf7z256p0senvgmy89wnkh6lm86lljvz48l	\N	f	\N	1
431	430	0014f45ddcf6c756cfca78e70b47c5d4e3bb109fcd9f	bcrt1q73waeak82m8u5788pdrut48rhvgflnvl0y8wqy	\N	f	\N	1
432	431	0014a97d67851cc0b7b4c52bb29e9a609184c425e32b	bcrt1q497k0pguczmmf3ftk20f5cy3snzztcetrgsvhl	\N	f	\N	1
433	432	0014a8de3f85cf3e9eddc13748a192865630c753e17d	bcrt1q4r0rlpw0860dmsfhfzse9pjkxrr48ctaw077jv	\N	f	\N	1
434	433	0014978a21e870f4ce5e35b0b79e03f817094f63da39	bcrt1qj79zr6rs7n89uddsk70q87qhp98k8k3evgqrzk	\N	f	\N	1
435	434	0014b071defe6a9dffa824a95e4cba4535fab1623c89	bcrt1qkpcaaln2nhl6sf9ftext53f4l2cky0yfc2rfar	\N	f	\N	1
436	435	001428ed81bf9965de734b7f9e2f44f4bebc415e8c81	bcrt1q9rkcr0uevh08xjmlnch5fa97h3q4arypscuhmk	\N	f	\N	1
437	436	0014bbb96e31aea1220cf296828e0269de2ef62248c1	bcrt1qhwukuvdw5y3qeu5ks28qy6w79mmzyjxpt50fl4	\N	f	\N	1
438	437	001451146b7681783ba0f1169f563107f5d4a8c8ee77	bcrt1q2y2xka5p0qa6pugknatrzpl46j5v3mnhg3f9tt	\N	f	\N	1
439	438	0014541cbe3d275b5a00c84284dcce21895ad9ee71e4	bcrt1q2swtu0f8tddqpjzzsnwvugvfttv7uu0yrzx90l	\N	f	\N	1
440	439	0014c564258d1979a23f1ce02c20ad3a92d74eaf3ec8	bcrt1qc4jztrge0x3r788q9ss26w5j6a8270kg6l007r	\N	f	\N	1
441	440	0014dde6fe28a7f16f29227db1f72843a894066fc71f	bcrt1qmhn0u29879hjjgnak8mjssagjsrxl3clx4d96p	\N	f	\N	1
442	441	001413fa2fc6f0d5ee8eac4da39d984382422bda5b30	bcrt1qz0azl3hs6hhgatzd5wwessuzgg4a5kesqcu0ws	\N	f	\N	1
443	442	0014e4e542856d698f32f21b4159e75d901893fabecd	bcrt1qunj59ptddx8n9usmg9v7whvsrzfl40kd6qe4nz	\N	f	\N	1
444	443	001495da0255b5aafef7ee1d109bd9d340c259a94a2f	bcrt1qjhdqy4d44tl00msazzdan56qcfv6jj30z977h6	\N	f	\N	1
445	444	0014990f3a0932881ed5d5de3870daed67b443516bee	bcrt1qny8n5zfj3q0dt4w78pcd4mt8k3p4z6lwd9kwva	\N	f	\N	1
446	445	00142db0d37444c1a8b109ff314e13d6f79d6db7e594	bcrt1q9kcdxazycx5tzz0lx98p84hhn4km0ev5tgs78x	\N	f	\N	1
447	446	00141f3c8c43d13b84f19d70167713417bcbe2cf3153	bcrt1qru7gcs738wz0r8tszem3xstme03v7v2nkack62	\N	f	\N	1
448	447	00141d0c7f678be2a9a8ac1b2e8545c5aede5114abc2	bcrt1qr5x87eutu2563tqm96z5t3dwmeg3f27zztlwaf	\N	f	\N	1
449	448	00142cfe09943e8d60ccb684e056c62ddce7260b16d3	bcrt1q9nlqn9p734sved5yuptvvtwuuunqk9kn63up6q	\N	f	\N	1
450	449	0014b2d27f845f40adacddd65ddef2294a900a5247b4	bcrt1qktf8lpzlgzk6ehwkth00y222jq99y3a5zrer5h	\N	f	\N	1
451	450	0014883b8f28a80d4e2b4c49775f90ddfb7cb46be9a2	bcrt1q3qac729gp48zknzfwa0eph0m0j6xh6dzk3n0yh	\N	f	\N	1
452	451	001451b094db300be15d800e952652589351ecfd5fca	bcrt1q2xcffkesp0s4mqqwj5n9ykyn28k06h72wddndt	\N	f	\N	1
453	452	0014363e0daafdb384db416941c8fd11d0d3d2ce1e81	bcrt1qxclqm2hakwzdkstfg8y06yws60fvu85prpes2e	\N	f	\N	1
454	453	0014e12268c5d5dd2b380cc97399c4cf96f01e723763	bcrt1quy3x33w4m54nsrxfwwvufnuk7q08ydmrwdrdqf	\N	f	\N	1
455	454	001489af94d359b3bbc09a4aa550799e4bc747d1b756	bcrt1q3xhef56ekwaupxj254g8n8jtcarard6kgd28tr	\N	f	\N	1
456	455	001465f1ebad7373eba33a1518e0e7bfbe3e72248621	bcrt1qvhc7httnw046xws4rrsw00a78eezfp3p2kj8jp	\N	f	\N	1
457	456	0014f6fd914254b7effb14ce76a615f858e85795a636	bcrt1q7m7ezsj5klhlk9xww6npt7zcaptetf3kyu84k5	\N	f	\N	1
458	457	001465c8ad1056465106020b7fba5dc382270221f444	bcrt1qvhy26yzkgegsvqst07a9msuzyupzrazyvzjvsr	\N	f	\N	1
459	458	001403086e09085ce8940a3f1d1d478210b01288de3b	bcrt1qqvyxuzggtn5fgz3lr5w50qsskqfg3h3m6sdqpq	\N	f	\N	1
460	459	001437c9c05972d741398331c9b5d5e4dbce35352a44	bcrt1qxlyuqktj6aqnnqe3ex6atexmec6n22jyrwaf75	\N	f	\N	1
461	460	00148af3d7f3a9d9a69434e56b8cfc42b414582c4cd3	bcrt1q3tea0uafmxnfgd89dwx0cs45z3vzcnxnfnq457	\N	f	\N	1
462	461	0014f39cfbc137d19eb2f4e5c75dc74cc04b22755d31	bcrt1q7ww0hsfh6x0t9a89cawuwnxqfv382hf3vtkp8k	\N	f	\N	1
463	462	00148680a16b97f6a91ab11081be92214a017338496f	bcrt1qs6q2z6uh76534vgssxlfyg22q9ensjt07tc6lc	\N	f	\N	1
464	463	0014357d1d18bf1f17b2d1cd9c5204c2582ef43abb45	bcrt1qx4736x9lrutm95wdn3fqfsjc9m6r4w69t4khr6	\N	f	\N	1
465	464	00146346c9a1bb183c9c14ca20ed452b23223378145b	bcrt1qvdrvngdmrq7fc9x2yrk522erygehs9zmh6xygh	\N	f	\N	1
466	465	00144a97d55144904758be8b9084158155c95feb3943	bcrt1qf2ta252yjpr4305tjzzptq24e907kw2rwse3z3	\N	f	\N	1
467	466	0014038dd9357861de239b02d820b799be37da552211	bcrt1qqwxajdtcv80z8xczmqst0xd7xld92gs3sltnw4	\N	f	\N	1
468	467	00142bb34271e4fcccf39232c4076f471340b3b22c4a	bcrt1q9we5yu0ylnx08y3jcsrk73cngzemytz2csyw27	\N	f	\N	1
469	468	00149bffd7ebd017079d96a38d69f8da695b22a3b199	bcrt1qn0la067szurem94r345l3knftv328vve282tqg	\N	f	\N	1
470	469	0014cf49b4703f5d9f30120eaf68e686c643b87a4980	bcrt1qeaymgupltk0nqysw4a5wdpkxgwu85jvqxherjn	\N	f	\N	1
471	470	00149dad12de2bb2779524171ac75195ef951b625d20	bcrt1qnkk39h3tkfme2fqhrtr4r900j5dkyhfqagj3kt	\N	f	\N	1
472	471	001435ba1a6590c2698900b09cdd7d09bfc3078033e4	bcrt1qxkap5evscf5cjq9snnwh6zdlcvrcqvly7f58r7	\N	f	\N	1
473	472	0014d1f1f6252e6776e0901e3bfb83844e7876061121	bcrt1q68clvffwvamwpyq780ac8pzw0pmqvyfp94vxca	\N	f	\N	1
474	473	00144edf9e4634706c0f4024ce033c6dda0c79f30846	bcrt1qfm0eu335wpkq7spyecpncmw6p3ulxzzxzwfnpz	\N	f	\N	1
475	474	0014a702ea4256cea1f3071e4ba7088345e3bb571a4d	bcrt1q5upw5sjke6slxpc7fwns3q69uwa4wxjdsjzckg	\N	f	\N	1
476	475	0014892e66024865826a49acdd71c443dbf1750c5b2f	bcrt1q3yhxvqjgvkpx5jdvm4cugs7m796scke0ttk3aw	\N	f	\N	1
477	476	0014b8e2f587deba58d34aa931980159be13b187772a	bcrt1qhr30tp77hfvdxj4fxxvqzkd7zwccwae2f8cdmw	\N	f	\N	1
478	477	001410eb83abc43ac9e81b01c0e135cf9de4680106ff	bcrt1qzr4c827y8ty7sxcpcrsntnuau35qzphlwcs9zk	\N	f	\N	1
479	478	0014b8f2228572cc65becc23166a866589facd5fb458	bcrt1qhrez9ptje3jmanprze4gvevfltx4ldzcgmf0fy	\N	f	\N	1
480	479	00143453bdc782532d3b695acb21c4e8a84f4362b638	bcrt1qx3fmm3uz2vknk626evsuf69gfapk9d3c9h997a	\N	f	\N	1
481	480	00141586c397e569e671c52a89a9c95245b9218a0b22	bcrt1qzkrv89l9d8n8r3f23x5uj5j9hysc5zezmtushw	\N	f	\N	1
482	481	001428c4eb7d1cc78cbe2dad4baf01b2cc4ad3344747	bcrt1q9rzwklguc7xtutddfwhsrvkvftfng3685z49un	\N	f	\N	1
483	482	0014959a3aacf0c875c5d18cadd4ae8a39198c4bacd9	bcrt1qjkdr4t8sep6ut5vv4h22az3erxxyhtxe5mxvnp	\N	f	\N	1
484	483	001463261490dff6e9686f2ce228d6ff141b76ea40a0	bcrt1qvvnpfyxl7m5ksmevug5ddlc5rdmw5s9q437jll	\N	f	\N	1
485	484	00147814626f2fa39fa52b496c51d9a2fa8d11e23956	bcrt1q0q2xyme05w06226fd3gangh635g7yw2kjuduwq	\N	f	\N	1
486	485	0014e636372682d79b969f7e6100a1a6dc877beb763d	bcrt1qucmrwf5z67ded8m7vyq2rfkusaa7ka3ax68f22	\N	f	\N	1
487	486	001486f7a323a90b7156549e8ea17b492f00295a65b0	bcrt1qsmm6xgafpdc4v4y736shkjf0qq545edska05uv	\N	f	\N	1
488	487	0014461884001a848f2d3b5b1fe7ec90bd9b40b05fbc	bcrt1qgcvggqq6sj8j6w6mrln7ey9andqtqhau3gdx34	\N	f	\N	1
489	488	0014e55c7d095125dc1a1fd887c6afbc073e1e40f797	bcrt1qu4w86z23yhwp587cslr2l0q88c0ypauh5dgelw	\N	f	\N	1
490	489	0014b23d31165521e47310e0baf35edc2db1e7e5b592	bcrt1qkg7nz9j4y8j8xy8qhte4ahpdk8n7tdvjxpcr42	\N	f	\N	1
491	490	001413ad94a0eb0cb180a6dd630a2173c2a911830818	bcrt1qzwkefg8tpjccpfkavv9zzu7z4ygcxzqct694yt	\N	f	\N	1
492	491	0014901699181e5a273ebc12464fd6ad61995e38056d	bcrt1qjqtfjxq7tgnna0qjge8adttpn90rsptdarycym	\N	f	\N	1
493	492	00141365602ff8e1ff74f1a3da652d54a5d294868289	bcrt1qzdjkqtlcu8lhfudrmfjj6499622gdq5fm5y7y0	\N	f	\N	1
494	493	0014412cb29be252cb0b5d2fc43c949642075a58e1f7	bcrt1qgykt9xlz2t9skhf0cs7ff9jzqad93c0hsmkuq3	\N	f	\N	1
495	494	00143417d0f4083992a1cf77e151a313058ded6ca184	bcrt1qxstapaqg8xf2rnmhu9g6xyc93hkkegvyc6s2hh	\N	f	\N	1
496	495	00140844d76cf376a3c35c6859aee3de55a52b86354b	bcrt1qppzdwm8nw63uxhrgtxhw8hj4554cvd2t92cr64	\N	f	\N	1
497	496	001462b87d915bd01c0402b84c1144800c7f5d31e26e	bcrt1qv2u8my2m6qwqgq4cfsg5fqqv0awnrcnwwjlaps	\N	f	\N	1
498	497	0014474900503d2e291b1823565b4816f6fd1ad3a214	bcrt1qgaysq5pa9c53kxpr2ed5s9hkl5dd8gs57d836k	\N	f	\N	1
499	498	0014327d928406d71fd423c1fd61d6af13741982c40d	bcrt1qxf7e9pqx6u0agg7pl4sadtcnwsvc93qdd54w96	\N	f	\N	1
500	499	001464b9d10a3f3f817be667a3eaf9eb0492f980fbbb	bcrt1qvjuazz3l87qhhen85040n6cyjtucp7am3yvlh7	\N	f	\N	1
501	500	00149be9769ad04ac67fec896de7207da58691d5fdb5	bcrt1qn05hdxksftr8lmyfdhnjqld9s6gatld4cf5ta3	\N	f	\N	1
502	501	001414be89c33e89075b88296f7f49441eb0c3449af7	bcrt1qzjlgnse73yr4hzpfdal5j3q7krp5fxhhlpn0ua	\N	f	\N	1
503	502	001471067d8e2933963e26dd641832bddcd47fb337b7	bcrt1qwyr8mr3fxwtrufkavsvr90wu63lmxdahu94dst	\N	f	\N	1
504	503	0014306f4d365e9e66ef0b7c1c10b4a5b39c59ee5218	bcrt1qxph56dj7nenw7zmursgtffdnn3v7u5sc2k6y2s	\N	f	\N	1
505	504	001486b3e2cb1aafae9c0b87654e8511331fa2ea68fa	bcrt1qs6e79jc647hfczu8v48g2yfnr73w5686q7e9nt	\N	f	\N	1
506	505	00141b2766a2b47413042f7ade813b87f578f5f3c038	bcrt1qrvnkdg45wsfsgtm6m6qnhpl40r6l8spcqt47nj	\N	f	\N	1
507	506	0014bf36c5e64e5006999a8bac8d3811e59205577dd2	bcrt1qhumvtejw2qrfnx5t4jxnsy09jgz4wlwjn3xv6d	\N	f	\N	1
508	507	0014e61235156f4c67b6320d1c994f6af135b330f01e	bcrt1qucfr29t0f3nmvvsdrjv576h3xkenpuq7spk4c2	\N	f	\N	1
509	508	00147bf003a5c485889f1765092e6910b0f5e2a13557	bcrt1q00cq8fwyskyf79m9pyhxjy9s7h32zd2h3ju4f8	\N	f	\N	1
510	509	0014a86c521838e5c6084f692be225036cff1d7f11af	bcrt1q4pk9yxpcuhrqsnmf903z2qmvluwh7yd0nd9ahf	\N	f	\N	1
511	510	001422ef2141f6641fb58c746c9a6a1daa239e2b3e82	bcrt1qythjzs0kvs0mtrr5djdx58d2yw0zk05z90g7sr	\N	f	\N	1
512	511	0014d2562a3a546af3cf3ab429603f7502fe493fa659	bcrt1q6ftz5wj5dteu7w4599sr7agzleynlfjeaarksk	\N	f	\N	1
513	512	0014180fa36ba07a875daa2d46f400222e3e447929b7	bcrt1qrq86x6aq02r4m23dgm6qqg3w8ez8j2dh0aa9v7	\N	f	\N	1
514	513	0014bb70d6fa581463ebe0703880e3dfaccf65e6ffc6	bcrt1qhdcdd7jcz337hcrs8zqw8haveaj7dl7x0wfw4s	\N	f	\N	1
515	514	00144873201aa87e3cf52eb92d0c670029ff1b15dad5	bcrt1qfpejqx4g0c702t4e95xxwqpflud3tkk45c3ncv	\N	f	\N	1
516	515	0014a9c6493afd8193da45e31a4c9129c032f71b6cbd	bcrt1q48ryjwhasxfa530rrfxfz2wqxtm3km9a0jxyvv	\N	f	\N	1
517	516	0014e622c58d48c3f55e2467c345ed7b3daf2b1610a8	bcrt1quc3vtr2gc064ufr8cdz767ea4u43vy9ggmzhul	\N	f	\N	1
518	517	00142cc9f14413fd37afbe1c5b761a20c81ef781558d	bcrt1q9nylz3qnl5m6l0sutdmp5gxgrmmcz4vd99uvvh	\N	f	\N	1
519	518	0014234ed723f50d27042dbd914a89e8fa57682b816f	bcrt1qyd8dwgl4p5nsgtdaj99gn6862a5zhqt0vm05lc	\N	f	\N	1
520	519	0014f05687a9242f1f1b2c69ae8532fdf4d81c671604	bcrt1q7ptg02fy9u03ktrf46zn9l05mqwxw9sy7k4sfu	\N	f	\N	1
521	520	0014e01137edc33802263b07a2e839c3db315be5943d	bcrt1quqgn0mwr8qpzvwc85t5rns7mx9d7t9pamdaa6k	\N	f	\N	1
522	521	0014755773d09e40225b593a6677164c9f55a2b67c77	bcrt1qw4th85y7gq39kkf6vem3vnyl2k3tvlrhzecvqn	\N	f	\N	1
523	522	00145b8d3d6de2431aa8211158d097045ed2b135a8d1	bcrt1qtwxn6m0zgvd2sgg3trgfwpz762cnt2x3uv9quv	\N	f	\N	1
524	523	0014057989266d061fc3922f75e0ff18a3e496395031	bcrt1qq4ucjfndqc0u8y30whs07x9rujtrj5p3t266dm	\N	f	\N	1
525	524	00142710a01d9e4e98dc19956cf9162611826c23721e	bcrt1qyug2q8v7f6vdcxv4dnu3vfs3sfkzxus7mxg2vx	\N	f	\N	1
526	525	00147f70c61e0cb59a184c3e7864c61f00a324c6de3a	bcrt1q0acvv8svkkdpsnp70pjvv8cq5vjvdh36yuzrqz	\N	f	\N	1
527	526	001407390f15666d4042567ffde7dfcbd3b9ff67f691	bcrt1qquus79txd4qyy4nllhnalj7nh8lk0a53cg4zne	\N	f	\N	1
528	527	0014487406ed621167f6d3d9b09c9e124534ef58bd0f	bcrt1qfp6qdmtzz9nld57ekzwfuyj9xnh430g0595svc	\N	f	\N	1
529	528	00147c2e198d4cd5e84ac088459e1c10512b607182ac	bcrt1q0shpnr2v6h5y4syggk0pcyz39ds8rq4v8thpsk	\N	f	\N	1
530	529	00140f0e4ba93b6d6f369296d560275b4ddc329366c9	bcrt1qpu8yh2fmd4hndy5k64szwk6dmsefxekf4lrk2w	\N	f	\N	1
531	530	00145c7491786ae3438d71afd6fc52b8d83be003398b	bcrt1qt36fz7r2udpc6ud06m799wxc80sqxwvtq8ymw5	\N	f	\N	1
532	531	0014b5c8be1a8f3ff630311d515223707c622708a9a3	bcrt1qkhytux508lmrqvga29fzxuruvgns32drwkd60j	\N	f	\N	1
533	532	0014c58e3e8d7ae82406015fcc3d320ecb8f3d2f16b8	bcrt1qck8rart6aqjqvq2les7nyrkt3u7j794cndy758	\N	f	\N	1
534	533	0014a15cab722ec36e826ed1c886e20bfab38cc9a160	bcrt1q59w2ku3wcdhgymk3ezrwyzl6kwxvngtq8ym6kr	\N	f	\N	1
535	534	0014718f8b4118dbd8fb6959a8f486fd1c269320cb70	bcrt1qwx8cksgcm0v0k62e4r6gdlguy6fjpjmsk2z5rz	\N	f	\N	1
536	535	0014075b512c56b6edb9aef88cd19bd834a5208023c4	bcrt1qqad4ztzkkmkmnthc3ngehkp555sgqg7ynrvmx8	\N	f	\N	1
537	536	0014c1fb2aa80edb874b4ddf8792530541abcdfe5535	bcrt1qc8aj42qwmwr5knwls7f9xp2p40xlu4f4rm4lgs	\N	f	\N	1
538	537	0014cb82df8623106f9447741d59834597a7d75961b9	bcrt1qewpdlp3rzpheg3m5r4vcx3vh5lt4jcde9ka3w4	\N	f	\N	1
539	538	00147d0cba6f9a59b3a5796ff374415d06ddb050681c	bcrt1q05xt5mu6txe627t07d6yzhgxmkc9q6qu4rs3ph	\N	f	\N	1
540	539	001400e0a1f651cef9aa773e95269a67ccf5f6f7e712	bcrt1qqrs2raj3emu65ae7j5nf5e7v7hm00ecjqw0u40	\N	f	\N	1
541	540	0014a39a31909c5a3a2c2017336956557cbc7dddfe2c	bcrt1q5wdrryyutgazcgqhxd54v4tuh37aml3vpc5fpd	\N	f	\N	1
542	541	0014898744778c56aa110be95e09f375e6776130ea8e	bcrt1q3xr5gauv264pzzlftcylxa0xwasnp65wgvap54	\N	f	\N	1
543	542	001411246d09d145f127b1196fd03a8794e8585ca76b	bcrt1qzyjx6zw3ghcj0vgedlgr4pu5apv9efmtqchuly	\N	f	\N	1
544	543	0014c226fca6dd532e77decf85163d50d8df7032fbab	bcrt1qcgn0efka2vh80hk0s5tr65xcmacr97atwaszhh	\N	f	\N	1
545	544	0014a53af19b0b20247f38912110459c8e9ff7a56027	bcrt1q55a0rxctyqj87wy3yygyt8ywnlm62cp8r03h3u	\N	f	\N	1
546	545	00142c0aea5d88a318664babbae18f671e2eff26947a	bcrt1q9s9w5hvg5vvxvjathtsc7ec79mljd9r6sung6e	\N	f	\N	1
547	546	00148131794a4ffb33c9e0abb217e162f0a1dfd8b240	bcrt1qsychjjj0lveunc9tkgt7zchs580a3vjqywxgml	\N	f	\N	1
548	547	0014cdc80b0a1aea4f43e26abe3f98ab3f0ed040420d	bcrt1qehyqkzs6af858cn2hcle32elpmgyqssd2tgha7	\N	f	\N	1
549	548	00145a0219b5153f186e06be768a59266a2b674bc82e	bcrt1qtgppndg48uvxup47w699jfn29dn5hjpwzchvux	\N	f	\N	1
550	549	0014cd8eb01c910edaef49f54fa8a4c692adcf8d5b92	bcrt1qek8tq8y3pmdw7j04f752f35j4h8c6kujx0nk2c	\N	f	\N	1
551	550	00141ea2e97e3d296c8e42e511c4c4ab1e0be3768d5b	bcrt1qr63wjl3a99kgush9z8zvf2c7p03hdr2m5wya7f	\N	f	\N	1
552	551	0014574920da4f20d0ed8fd1710b302ee973f1ef349f	bcrt1q2ayjpkj0yrgwmr73wy9nqthfw0c77dyl7mcv6c	\N	f	\N	1
553	552	0014eee13c29a8ec0b4b20e7ba9d31c7bd68b1d14352	bcrt1qamsnc2dgas95kg88h2wnr3aadzcazs6jrczun4	\N	f	\N	1
554	553	0014b9d63d1db0fefccf0ff982bf214ee9a39a99e497	bcrt1qh8tr68dslm7v7rles2ljznhf5wdfneyha754q9	\N	f	\N	1
555	554	0014a833e6437c92ca6875bdd60221081cc100366c79	bcrt1q4qe7vsmujt9xsada6cpzzzqucyqrvmreg2v0r3	\N	f	\N	1
556	555	001499ad117e23d6d7d8905f2747a7d4c23e4decd877	bcrt1qnxk3zl3r6mta3yzlyar604xz8ex7ekrhsg8re9	\N	f	\N	1
557	556	00144321c06c94ffd44ff6e8de7ca96190361cda49fa	bcrt1qgvsuqmy5ll2ylahgme72jcvsxcwd5j06ydfe4e	\N	f	\N	1
558	557	0014a19ca11b79aa69107db34a99a05ca48e5070a733	bcrt1q5xw2zxme4f53qldnf2v6qh9y3eg8pfeny5k0vm	\N	f	\N	1
559	558	00144f4659a7ccb2e085c6a639ebf9c55d4152b08305	bcrt1qfar9nf7vktsgt34x884ln32ag9ftpqc9a4534e	\N	f	\N	1
560	559	00140da259a3ffacd9b0b3e8c88e48e34516e4418ed8	bcrt1qpk39ngll4nvmpvlgez8y3c69zmjyrrkc868ce9	\N	f	\N	1
561	560	00147d34e82b42b3dd652e8c4530c7d7d531f379f2c3	bcrt1q056ws26zk0wk2t5vg5cv0474x8ehnukr4zz6dr	\N	f	\N	1
562	561	00140d3d9b994098185abdd45215b8d245bf2e023fca	bcrt1qp57ehx2qnqv940w52g2m35j9huhqy072cgkpvq	\N	f	\N	1
563	562	0014823e56b131235d652ec139038a27cfd803e74a7e	bcrt1qsgl9dvf3ydwk2tkp8ypc5f70mqp7wjn7uddytr	\N	f	\N	1
564	563	00144bd76e6d2705268d1832678c1fb51864641903ac	bcrt1qf0tkumf8q5ng6xpjv7xpldgcv3jpjqavu7gdvn	\N	f	\N	1
565	564	0014de56ff99fcc2a0e60100531d9bdc6d6d387a36f0	bcrt1qmet0lx0uc2swvqgq2vwehhrdd5u85dhsdxwu0u	\N	f	\N	1
566	565	0014b059b2fed5332fc64e99bd8facad1c0dc6e303a1	bcrt1qkpvm9lk4xvhuvn5ehk86etguphrwxqapt7amm8	\N	f	\N	1
567	566	00141bd44411c51ba53d58998a0bd3b7ef753a1e65eb	bcrt1qr02ygyw9rwjn6kye3g9a8dl0w5apue0tj456am	\N	f	\N	1
568	567	0014ddc59fdc64e1862887799f7a6e0cdbea2f4cb15c	bcrt1qmhzelhryuxrz3pmenaaxurxmagh5ev2u2m07da	\N	f	\N	1
569	568	0014e1fc97d7c0dffccd30216f3b98463d6484e271af	bcrt1qu87f047qml7v6vppduaes33avjzwyud02e2fsg	\N	f	\N	1
570	569	0014758aca297bfb6cd20a7b0283be886a3dfc8e3cae	bcrt1qwk9v52tmldkdyznmq2pmazr28h7gu09wlpzf8v	\N	f	\N	1
571	570	001418330a08c8753ec16bc0eda9d8f671d9e63e91c8	bcrt1qrqes5zxgw5lvz67qak5a3an3m8nraywgl23n6g	\N	f	\N	1
572	571	001454e3eb0f33c8cf45f4a1516939e59455e4cda657	bcrt1q2n37krener85ta9p295nnev52hjvmfjhfmzq2n	\N	f	\N	1
573	572	0014ccdbde4713e9085834bbae76d8096a70f71cf060	bcrt1qendau3cnayy9sd9m4emdszt2wrm3eurq5wks97	\N	f	\N	1
574	573	00142714f79b0862ed1fca6f6737005ee905ca73c925	bcrt1qyu200xcgvtk3ljn0vumsqhhfqh988jf94aem8z	\N	f	\N	1
575	574	00149dd55e8f2b6c7ba507ff9c68bfb2dd33e9ab31fe	bcrt1qnh24aretd3a62plln35tlvkax056kv07uutqke	\N	f	\N	1
576	575	0014a60da475843c97f8f211630b3aa80470e8afc317	bcrt1q5cx6gavy8jtl3us3vv9n42qywr52lschya3exa	\N	f	\N	1
577	576	0014267e6a538568c24bb42146ec56a6112a175a1743	bcrt1qyelx55u9drpyhdppgmk9dfs39gt4596rd65mha	\N	f	\N	1
578	577	0014eab3ac8ab09ec2679cd6bb010bab007c438d6a93	bcrt1qa2e6ez4snmpx08xkhvqsh2cq03pc665nn2dfsw	\N	f	\N	1
579	578	0014b7b2c2b76439cfee4102364b183f4cacbd40391b	bcrt1qk7ev9dmy8887usgzxe93s06v4j75qwgmg26ttw	\N	f	\N	1
580	579	001466bd593ce8e2fd4feccec1632116488e83e2f995	bcrt1qv674j08gut75lmxwc93jz9jg36p797v4kv452m	\N	f	\N	1
581	580	001457e87329bec93162496225f33a099b9c46df3737	bcrt1q2l58x2d7eyckyjtzyhen5zvmn3rd7dehtw2lz0	\N	f	\N	1
582	581	0014c3bf53c12fc18925b3b9f70d0c2cf90704901339	bcrt1qcwl48sf0cxyjtvae7uxsct8equzfqyeeptld07	\N	f	\N	1
583	582	001483346659849270bae8844e5d02084c77a0ba26cf	bcrt1qsv6xvkvyjfct46yyfewsyzzvw7st5fk0qan6yl	\N	f	\N	1
584	583	0014229f3ce41e57d6e136becc53ceb7c4e99257737d	bcrt1qy20neeq72ltwzd47e3fuad7yaxf9wumaupps33	\N	f	\N	1
585	584	0014324ce3bf150854c74948d241e2e2c4a98370ba70	bcrt1qxfxw80c4pp2vwj2g6fq79cky4xphpwnswchwtc	\N	f	\N	1
586	585	00149fdf8ebc721ab35d6e5ac4b9f44336eb99db8cd2	bcrt1qnl0ca0rjr2e46mj6cjulgsekawvahrxjyx3upz	\N	f	\N	1
587	586	0014e3a47582c9390cc3b8043bb743ba483e1b8a6d97	bcrt1quwj8tqkf8yxv8wqy8wm58wjg8cdc5mvh9aadur	\N	f	\N	1
588	587	0014920f89fca813f4e0d805c880a74fa70d075453a3	bcrt1qjg8cnl9gz06wpkq9ezq2wna8p5r4g5ar262csx	\N	f	\N	1
589	588	001402ecb6fc53d7a16b803823442efc88e7aa9c4473	bcrt1qqtktdlzn67skhqpcydzzalygu74fc3rnwa9jhw	\N	f	\N	1
590	589	0014151c57d7bcfd39153d6af7f8116b7d5f00d47c5b	bcrt1qz5w904aul5u320t27lupz6matuqdglzmfxp6he	\N	f	\N	1
591	590	001439a5994eaef331e5a318805075673e87b25a48e9	bcrt1q8xjejn4w7vc7tgccspg82ee7s7e95j8fd8qv2p	\N	f	\N	1
592	591	0014ba17defa98e47baa1662157b3f2b09cd03272148	bcrt1qhgtaa75cu3a659nzz4an72cfe5pjwg2gp8mvcq	\N	f	\N	1
593	592	00145f9079357cb76a76ab07d7e57c6d035bca8fd242	bcrt1qt7g8jdtuka48d2c86ljhcmgrt09gl5jzw0lxe4	\N	f	\N	1
594	593	00142d73e18c463db5bf62df397d19efed383f7a888d	bcrt1q94e7rrzx8k6m7ckl8973nmld8qlh4zydssg9fj	\N	f	\N	1
595	594	00142fe0be351533bc66443a6c7e6094040a81361df0	bcrt1q9lstudg4xw7xv3p6d3lxp9qyp2qnv80sr8v64a	\N	f	\N	1
596	595	0014fc4af9d2c5853a60464710960a9a55049c58efb2	bcrt1ql390n5k9s5axq3j8zztq4xj4qjw93majncx9r7	\N	f	\N	1
597	596	0014495fb836e607b69ac7c5a93411a599ee73fe751f	bcrt1qf90msdhxq7mf43794y6prfveaeeluagl2rz3ln	\N	f	\N	1
598	597	001425b28f99dadb80ffd7e67d3e379198cc31f97d78	bcrt1qykeglxw6mwq0l4lx05lr0yvcescljltcg0k9pg	\N	f	\N	1
599	598	0014a62cd6db4bd893e58f120f047beb166861595efc	bcrt1q5ckddk6tmzf7trcjpuz8h6ckdps4jhhuct473m	\N	f	\N	1
600	599	0014094c42d3372bbbfc5f784ef8291dbe2b91db9808	bcrt1qp9xy95eh9walchmcfmuzj8d79wgahxqgrwnpwa	\N	f	\N	1
601	600	00143db386014d7c142808ea789054cd7ae01adf022b	bcrt1q8kecvq2d0s2zsz820zg9fnt6uqdd7q3tnwfy6g	\N	f	\N	1
602	601	0014ce74370bad92a0c9d4dd186acbc4fc9a89470e9f	bcrt1qee6rwzadj2svn4xarp4vh38un2y5wr5lqduwt5	\N	f	\N	1
603	602	0014f358c7fc239fcfa6c25549560f1f2799114146ef	bcrt1q7dvv0lprnl86dsj4f9tq78e8nyg5z3h0jaywc0	\N	f	\N	1
604	603	0014bd0893a33a060ba290d0008f9ebb287578b17870	bcrt1qh5yf8ge6qc969yxsqz8eawegw4utz7rsz9u8vr	\N	f	\N	1
605	604	0014a1e7449ad5ead7673e14698f6fb8ca92d2a48f50	bcrt1q58n5fxk4attkw0s5dx8klwx2jtf2fr6sycv8gf	\N	f	\N	1
606	605	001415602a731b757ad71859f84487cc38cf40415c51	bcrt1qz4sz5ucmw4adwxzelpzg0npceaqyzhz3726wnw	\N	f	\N	1
607	606	001475667ae7b8da79149c3e35db6ca080c7ee5fb8ef	bcrt1qw4n84eacmfu3f8p7xhdkegyqclh9lw804yjex6	\N	f	\N	1
608	607	0014d098b8d8498e234b659926d81d17e07eaf658e81	bcrt1q6zvt3kzf3c35keveymvp69lq06hktr5pmcjt9t	\N	f	\N	1
609	608	0014f906a0ca44ff7fae83933e1fc66a7793803ff059	bcrt1qlyr2pjjylal6aqun8c0uv6nhjwqrluzetypzlj	\N	f	\N	1
610	609	001423aa621113bd11f4cd97f03e35f11dd5e37b7966	bcrt1qyw4xyygnh5glfnvh7qlrtuga6h3hk7txa4eekn	\N	f	\N	1
611	610	0014449c8143aaeeced40ab0010220b7f774d8e99860	bcrt1qgjwgzsa2am8dgz4sqypzpdlhwnvwnxrq7dn7yu	\N	f	\N	1
612	611	001443856317918d100ac337b96014ff378bf443bfbf	bcrt1qgwzkx9u335gq4sehh9spfleh306y80aldr53td	\N	f	\N	1
613	612	00145458319f72564bfe23138db212d6d79a2e348aab	bcrt1q23vrr8mj2e9lugcn3kep94khnghrfz4ta37uy5	\N	f	\N	1
614	613	00143a66fcee976e4bbea6a261cebae2fb25f5a14e2d	bcrt1q8fn0em5hde9maf4zv88t4chmyh66zn3d2500n7	\N	f	\N	1
615	614	0014bf697f3a6578c97df9c24ebe7351d7a8033b5bb7	bcrt1qha5h7wn90ryhm7wzf6l8x5wh4qpnkkahy4lxd6	\N	f	\N	1
616	615	00146108e8a1e23b2db0fa54296a8a9b89d0b8c7e666	bcrt1qvyyw3g0z8vkmp7j5994g4xuf6zuv0enxvpqvjd	\N	f	\N	1
617	616	0014ec4db837d51d155c752944b705a687bb70dcdb81	bcrt1qa3xmsd74r524caffgjmstf58hdcdekuph34la7	\N	f	\N	1
618	617	0014802cb6a4d45fc462f59abbb4241a9944a20ddfe9	bcrt1qsqktdfx5tlzx9av6hw6zgx5egj3qmhlfl2m8zd	\N	f	\N	1
619	618	00149cdbeb8fcadd772fe6ccc07f2786c80fece12b08	bcrt1qnnd7hr72m4mjlekvcplj0pkgplkwz2cgdwh96q	\N	f	\N	1
620	619	001476c6b236a31ed305918a8d86fc815f212f93e272	bcrt1qwmrtyd4rrmfstyv23kr0eq2lyyhe8cnja45vcm	\N	f	\N	1
621	620	0014c77cf507a2dceb2f4ee9ad211c12653a4c14466b	bcrt1qca702pazmn4j7nhf45s3cyn98fxpg3ntmj53mc	\N	f	\N	1
622	621	001476ed4bc3da403eca8ee1d93c7285254056f27ff7	bcrt1qwmk5hs76gqlv4rhpmy789pf9gpt0yllhd5sps7	\N	f	\N	1
623	622	0014f4e17b061675cc3c9955c046c36f8c99c57a25e6	bcrt1q7nshkpskwhxrex24cprvxmuvn8zh5f0x0gwpyk	\N	f	\N	1
624	623	00142271db92687bd0b24844600f69b215bc2cd5f967	bcrt1qyfcahyng00gtyjzyvq8knvs4hskdt7t8f9rryu	\N	f	\N	1
625	624	0014a363354dab12759458a870691b99c5ec1e716ef7	bcrt1q5d3n2ndtzf6egk9gwp53hxw9as08zmhhsc8ml5	\N	f	\N	1
626	625	001474444ca189dfff59bf7be2ea2ddaa6b4648bacab	bcrt1qw3zyegvfmll4n0mmut4zmk4xk3jght9txxvhqx	\N	f	\N	1
627	626	0014a4a340bddb12c3f718673a8843be114bdefc25c0	bcrt1q5j35p0wmztplwxr882yy80s3f000cfwq4473lm	\N	f	\N	1
628	627	001467b967e8ee32263fb143256406a30ea5eb86d1f9	bcrt1qv7uk068wxgnrlv2ry4jqdgcw5h4cd50ejfz7sq	\N	f	\N	1
629	628	0014fa9bb23de8e2d327c6fc4202e1395ba589a4c0a7	bcrt1ql2dmy00gutfj03huggpwzw2m5ky6fs986wxs3e	\N	f	\N	1
630	629	001496fa6d5be4d01baf567fdf9cf791d1b3b3fb0e5d	bcrt1qjmax6kly6qd674nlm7w00yw3kwelkrjazy4mwf	\N	f	\N	1
631	630	00141907ded34de34074392230353cdbaa780a098ee5	bcrt1qryraa56dudq8gwfzxq6neka20q9qnrh9rup4a2	\N	f	\N	1
632	631	0014bbaa86d01cfc5453a750c09d998df0cc436022cb	bcrt1qhw4gd5qul3298f6sczwenr0se3pkqgktg5fes3	\N	f	\N	1
633	632	00146416745849c6b1eb56e62422be54607cff509402	bcrt1qvst8gkzfc6c7k4hxys3tu4rq0nl4p9qzqe5ctp	\N	f	\N	1
634	633	0014aa1961091fe41b92966299f59be0a694a095d477	bcrt1q4gvkzzglusde99nzn86ehc9xjjsft4rh8hzg9s	\N	f	\N	1
635	634	0014409ab1ffb50552700916e73ada2223e5628c8bd6	bcrt1qgzdtrla4q4f8qzgkuuad5g3ru43gez7kn27mfa	\N	f	\N	1
636	635	0014add9ba1c603f12afcf3af5b5cb74687ab0d315c3	bcrt1q4hvm58rq8uf2lne67k6ukarg02cdx9wrwng7ff	\N	f	\N	1
637	636	0014874a6ddf43c914942bfdece3b9d355e6e44e86be	bcrt1qsa9xmh6rey2fg2laan3mn564umjyap476297vn	\N	f	\N	1
638	637	0014b98e578972dbd268293bba758b810cb30bdc7253	bcrt1qhx890ztjm0fxs2fmhf6chqgvkv9acujndx4dvd	\N	f	\N	1
639	638	00148e760ac7e72b22535df24463b572c71dc841e1ce	bcrt1q3emq43l89v39xh0jg33m2uk8rhyyrcwwnndlvu	\N	f	\N	1
640	639	001490b7650bbeb12de81fbd811679af4a2d3bcae65c	bcrt1qjzmk2za7kyk7s8aasyt8nt6295au4eju8fm9kg	\N	f	\N	1
641	640	0014eed40897095c6eb3c07506596f056c36a6dd3f81	bcrt1qam2q39cft3ht8sr4qevk7ptvx6nd60up3s858l	\N	f	\N	1
642	641	0014728eef946f2421b88a757454c16c7bd366822535	bcrt1qw28wl9r0yssm3zn4w32vzmrm6dngyff44tk70k	\N	f	\N	1
643	642	00140e6743c77004416dff108e55facdeaec18b3c1cd	bcrt1qpen583msq3qkmlcs3e2l4n02asvt8swd0w73rp	\N	f	\N	1
644	643	00148d9af5e6f8b178bd7def4d777413609a313d1488	bcrt1q3kd0tehck9ut6l00f4mhgymqngcn69ygprxlhq	\N	f	\N	1
645	644	001448c162bd984e59dee70c11a33d2cccd930c66657	bcrt1qfrqk90vcfevaaecvzx3n6txvmycvvejhq28u09	\N	f	\N	1
646	645	0014b0538f4c55f9baedbcb601986af223ca42e5db83	bcrt1qkpfc7nz4lxawm09kqxvx4u3refpwtkurqme7yf	\N	f	\N	1
647	646	00149ad39f3365236f250735badf1fbf64e648ec6c59	bcrt1qntfe7vm9ydhj2pe4ht03l0myueywcmze3j7rlk	\N	f	\N	1
648	647	0014c278b8bf07c985eb234b305916a16d5331e8f83f	bcrt1qcfut30c8exz7kg6txpv3dgtd2vc737plzxvt79	\N	f	\N	1
649	648	00140dbc62595fdeef70bfd861f5b1be04242edd303f	bcrt1qpk7xyk2lmmhhp07cv86mr0syyshd6vplmgaj6v	\N	f	\N	1
650	649	00146c800cceb9003627f75dab8e2537ed2f19a7fd37	bcrt1qdjqqen4eqqmz0a6a4w8z2dld9uv60lfhek78s3	\N	f	\N	1
651	650	0014210aca9acd8a0d070ccdae3fab1d40b496050ddb	bcrt1qyy9v4xkd3gxswrxd4cl6k82qkjtq2rwmwc282t	\N	f	\N	1
652	651	0014b7db81b6c753eb0a83bbdd3f1dbe84e9654e6551	bcrt1qkldcrdk8204s4qamm5l3m05ya9j5ue2394qa8n	\N	f	\N	1
653	652	001485652909bedd73014f7b12462d3c4e0c6f8c3278	bcrt1qs4jjjzd7m4esznmmzfrz60zwp3hccvncpe5ngp	\N	f	\N	1
654	653	00147cab8bb9a57a94dd6fb4a6d5d75832f9134dc160	bcrt1q0j4chwd9022d6ma55m2awkpjlyf5mstqymmduq	\N	f	\N	1
655	654	00143b7e862a296a3f72031b2d69c7648240122fd3c6	bcrt1q8dlgv23fdglhyqcm945uweyzgqfzl57x5vl2ky	\N	f	\N	1
656	655	0014a2ffa0fcd37a5e5920262908fb32cfc7a7ab34d2	bcrt1q5tl6plxn0f09jgpx9yy0kvk0c7n6kdxjz36xa9	\N	f	\N	1
657	656	0014905b12956d4b4878b6a57466ab089d90bb669547	bcrt1qjpd399tdfdy83d49w3n2kzyajzakd9287tju9x	\N	f	\N	1
658	657	00141e591a543f02d08df6026f2f5226309d745c247d	bcrt1qrev354plqtggmaszduh4yf3sn469cfraxajsns	\N	f	\N	1
659	658	00144ebf73e93f91b25881994eb32ed73560378c4f93	bcrt1qf6lh86fljxe93qvef6eja4e4vqmccnunmxfjyz	\N	f	\N	1
660	659	00149b70780ad66d6589b3d4843f028acad17da2bd14	bcrt1qndc8szkkd4jcnv75ssls9zk2697690g5hvqgag	\N	f	\N	1
661	660	001488257f3f83e849f9cde4ca8a4f2d8a0c5f82850e	bcrt1q3qjh70urapylnn0ye29y7tv2p30c9pgwjjmfg3	\N	f	\N	1
662	661	0014186ac60170fb3317d6abe51118c11f8c06ffa001	bcrt1qrp4vvqtslve3044tu5g33sgl3sr0lgqp4ysw25	\N	f	\N	1
663	662	0014607b568a2336301861f7d155b77746489d52bc6d	bcrt1qvpa4dz3rxccpsc0h692mwa6xfzw490rdl7ej0j	\N	f	\N	1
664	663	0014425026cca9e4330f4749f8552d01978613772242	bcrt1qgfgzdn9fuses736flp2j6qvhscfhwgjzzh6czx	\N	f	\N	1
665	664	0014dab4137fdfb5e50e4ffb88e5b1dfb5b7fecd3bf4	bcrt1qm26pxl7lkhjsunlm3rjmrha4kllv6wl5he4n7a	\N	f	\N	1
666	665	0014a5f5720b94bb14c36dc578d2e7fbf86b04fdb9de	bcrt1q5h6hyzu5hv2vxmw90rfw07lcdvz0mww7vhf59d	\N	f	\N	1
667	666	0014bb95b525a12fa9790aa53977fd5e77735015dee5	bcrt1qhw2m2fdp975hjz4989ml6hnhwdgpthh9fxawp5	\N	f	\N	1
668	667	001432ba54cd1f811ab4c4c0ed57886693e94c7aa6f5	bcrt1qx2a9fnglsydtf3xqa4tcse5na9x84fh487rr5m	\N	f	\N	1
669	668	001412cdd4af0b87650ef67f2223b37a33f3dff40afa	bcrt1qztxaftctsajsaanlyg3mx73n700lgzh63duehm	\N	f	\N	1
670	669	001460b31cdbef9beff5ea532cfebb22feb2e6c2597a	bcrt1qvze3ekl0n0hlt6jn9nltkgh7ktnvykt6d3zn04	\N	f	\N	1
671	670	0014a1d1bd6a14b1f7f03df0df8207e6805475f33f07	bcrt1q58gm66s5k8mlq00sm7pq0e5q236lx0c85g8ea2	\N	f	\N	1
672	671	00144a12bbeacbf5a9e6f496bd78bc028521e783fd77	bcrt1qfgfth6kt7k57daykh4utcq59y8nc8lth29l9cr	\N	f	\N	1
673	672	0014b5dbead2e48f802e2f3d5ceb4d25d0affa9d1da5	bcrt1qkhd745hy37qzuteatn456fws4laf68d9aecz5t	\N	f	\N	1
674	673	0014684a682af1d48d49f02eb3491c09671d80c9c3b3	bcrt1qdp9xs2h36jx5nupwkdy3czt8rkqvnsan9nnx93	\N	f	\N	1
675	674	001420dd56c055ece94aeaaa6eb4dcc68898dfa31d2e	bcrt1qyrw4dsz4an554642d66de35gnr06x8fw5n2ssy	\N	f	\N	1
676	675	00147727c1e9a8d7761094df382d7c1a21018a2dee5b	bcrt1qwunur6dg6ampp9xl8qkhcx3pqx9zmmjmr4q0dk	\N	f	\N	1
677	676	00140426e7f21837898856ab52e5a7142ed83340468f	bcrt1qqsnw0uscx7ycs44t2tj6w9pwmqe5q350l3tlrk	\N	f	\N	1
678	677	0014d66d0917ea9ffec7ae6f19137a9ce91b7996c0e9	bcrt1q6eksj9l2nllv0tn0ryfh488frdueds8fgnmnpu	\N	f	\N	1
679	678	00146bba1f852f2419a71f8f36a539228d3c1b4113c6	bcrt1qdwaplpf0ysv6w8u0x6jnjg5d8sd5zy7xszet63	\N	f	\N	1
680	679	0014463159e64f0e6df7c3d1f5f2741b8757806d3c73	bcrt1qgcc4nej0pekl0s737he8gxu827qx60rnu889e4	\N	f	\N	1
681	680	0014dbe520486ff48a88a56a6373626b8447c05a8ae5	bcrt1qm0jjqjr07j9g3ft2vdeky6uyglq94zh9q6j3yg	\N	f	\N	1
682	681	001436151f368bff3b55aac785dab95d51080e23f2fe	bcrt1qxc237d5tlua4t2k8shdtjh23pq8z8uh7zmlc0d	\N	f	\N	1
683	682	00143b10ab5afdf2c9b06988e47163c5efb197a268c4	bcrt1q8vg2kkha7tymq6vgu3ck8300kxt6y6xym0jf5t	\N	f	\N	1
684	683	00148b618d291e0e3d40b044c75fea20a57903eec7c5	bcrt1q3dsc62g7pc75pvzyca075g990yp7a379g0x0cp	\N	f	\N	1
685	684	0014c18ab50a746db450af6a690deb6c48b9078d384d	bcrt1qcx9t2zn5dk69ptm2dyx7kmzghyrc6wzdcuzdcs	\N	f	\N	1
686	685	0014fe48bc8736acc943da7c8de8a91d999ad9b2b45a	bcrt1qleytepek4ny58knu3h52j8ventvm9dz679xa5w	\N	f	\N	1
687	686	0014d738fbf2cda1b15f884662ea0130b1ff58d09286	bcrt1q6uu0hukd5xc4lzzxvt4qzv93lavdpy5xd8ddww	\N	f	\N	1
688	687	0014aaab154ae4dc7fe4e36f5f3f2ae70cc81d186acc	bcrt1q42432jhym3l7fcm0tulj4ecveqw3s6kvp2rqt9	\N	f	\N	1
689	688	001481a754533a8573f13cd0ec0ad4f68422e9f92eb9	bcrt1qsxn4g5e6s4elz0xsas9dfa5yyt5ljt4e59t55q	\N	f	\N	1
690	689	00140ea8c3bf905bdf94f4ff84dd97d92a5f0e26463b	bcrt1qp65v80ust00efa8lsnwe0kf2tu8zv33mll6ggw	\N	f	\N	1
691	690	001420e1a2059a0be8d01a97aa4a61eed5158ed79bfa	bcrt1qyrs6ypv6p05dqx5h4f9xrmk4zk8d0xl62uteg3	\N	f	\N	1
692	691	00141916551957bc8b335aa41db75dd9d474fbcd1082	bcrt1qryt92x2hhj9nxk4yrkm4mkw5wnau6yyzvv5xty	\N	f	\N	1
693	692	001433cb076aef7feccc74265f5f13bfe57d0901cc74	bcrt1qx09sw6h00lkvcapxta0380l905ysrnr5faptky	\N	f	\N	1
694	693	0014fbd14d84fdd184ed3766c11ee8edfb292f1b709c	bcrt1ql0g5mp8a6xzw6dmxcy0w3m0m9yh3kuyu3hs2lc	\N	f	\N	1
695	694	0014462ab467a4813a3167ccf06e7af75c15fa17d000	bcrt1qgc4tgeaysyarze7v7ph84a6uzhap05qq5sxwf2	\N	f	\N	1
696	695	001435f68571d71008b5eaa1622e33dd70f9ce3fa826	bcrt1qxhmg2uwhzqytt64pvghr8htsl88rl2pxj2s7dk	\N	f	\N	1
697	696	0014bdde6374588e4cde6a23b958f82c297db2907cd7	bcrt1qhh0xxazc3exdu63rh9v0stpf0kefqlxhjk2jz3	\N	f	\N	1
698	697	0014483082b469b8e453c043c4db63a1bc0724aa234e	bcrt1qfqcg9drfhrj98szrcndk8gduquj25g6wfhn42w	\N	f	\N	1
699	698	00145f08781e00f2428a47c943111a7b665cae9f581f	bcrt1qtuy8s8sq7fpg537fgvg357mxtjhf7kqlcuwuyt	\N	f	\N	1
700	699	0014f9d3c1859de9c168c33eb13b5243b14db706db9b	bcrt1ql8furpvaa8qk3se7kya4ysa3fkmsdkum9e48tl	\N	f	\N	1
701	700	00148244a408d0d0ae4f8dad311be3514239158b7132	bcrt1qsfz2gzxs6zhylrddxyd7x52z8y2ckufjsw2lst	\N	f	\N	1
702	701	00145ab3fdc348a2c44007db8be4002d93b2d62daca1	bcrt1qt2elms6g5tzyqp7m30jqqtvnkttzmt9p2jm08q	\N	f	\N	1
703	702	0014f940ac0c8e570668b3b96bde5284f9a954b83d3e	bcrt1ql9q2cryw2urx3vaed0099p8e492ts0f78lpfcx	\N	f	\N	1
704	703	0014e91178542a64d5f08ff6c7b3f0b9638c25216455	bcrt1qayghs4p2vn2lprlkc7elpwtr3sjjzez4aj27ln	\N	f	\N	1
705	704	00140dbe7e895760a58e3a3fde7b408a2f2f0def76ea	bcrt1qpkl8az2hvzjcuw3lmea5pz309ux77ah2r86330	\N	f	\N	1
706	705	0014dda139d6b553b366f8160da09c9b8f46f0c7d208	bcrt1qmksnn4442wekd7qkpksfexu0gmcv05sgypzes2	\N	f	\N	1
707	706	00142632df5e3ecf9432f169b4a88839a3b226df5216	bcrt1qyced7h37e72r9utfkj5gswdrkgnd75sk2vxrxk	\N	f	\N	1
708	707	00145fab4643123fe55cdbcf01d708cf342bdc2b1af6	bcrt1qt745vscj8lj4ek70q8ts3ne590wzkxhkp724j8	\N	f	\N	1
709	708	0014bee2626450924e8ae44e7751b2529415721041cf	bcrt1qhm3xyezsjf8g4ezwwagmy555z4epqsw0qe5ahr	\N	f	\N	1
710	709	00142d8a624ca18bc2f1036d0d0a85376bf00c0a88f7	bcrt1q9k9xyn9p30p0zqmdp59g2dmt7qxq4z8hs0ve06	\N	f	\N	1
711	710	0014328f2bcc3bc9707956a6c3766325b531fece9b74	bcrt1qx28jhnpme9c8j44xcdmxxfd4x8lvaxm5gjevul	\N	f	\N	1
712	711	001431d50df61046dcc66e340cf9834bc8fc73f5922b	bcrt1qx82smassgmwvvm35pnucxj7gl3elty3t2z3qap	\N	f	\N	1
713	712	0014464688e9d9c4aa83e41fb555455370e62d205261	bcrt1qgerg36wecj4g8eqlk42525msuckjq5npemtg9e	\N	f	\N	1
714	713	0014b6d37f7b8c503ec0383934fc2c84c684764bd965	bcrt1qkmfh77uv2qlvqwpexn7zepxxs3myhkt90ezdmr	\N	f	\N	1
715	714	0014ec056ebe89b171198c0beb2cef2c83b9d7e6447c	bcrt1qaszka05fk9c3nrqtavkw7tyrh8t7v3ru2f476e	\N	f	\N	1
716	715	001408383887f3959fb40c9ea79e747e490aa0751ceb	bcrt1qpqur3plnjk0mgry75708gljfp2s8288t5953fk	\N	f	\N	1
717	716	001420671a94cd1046a80f3a594fe83118e3b6d6ea20	bcrt1qypn349xdzpr2sre6t987svgcuwmdd63qgkfpm7	\N	f	\N	1
718	717	00147269fca440c3149a668410fc4b035887d23836f3	bcrt1qwf5lefzqcv2f5e5yzr7ykq6cslfrsdhn5grwnq	\N	f	\N	1
719	718	0014cc8816da2e574f8b656154c14a81fbc8769c1b23	bcrt1qejypdk3w2a8cketp2nq54q0mepmfcxermxvgn4	\N	f	\N	1
720	719	00147a1fb76e4e3ba821400f81456972802a876edbb6	bcrt1q0g0mwmjw8w5zzsq0s9zkju5q92rkakakfnwjc2	\N	f	\N	1
721	720	001464ecd2c7f9e39f9ead1129de4420386dca6d175e	bcrt1qvnkd93leuw0eatg3980yggpcdh9x6967zcmgmu	\N	f	\N	1
722	721	0014872f1200cba6a22d96e11a80d1873a2e1f388618	bcrt1qsuh3yqxt563zm9hpr2qdrpe69c0n3psch539rj	\N	f	\N	1
723	722	0014bcc2d5f53ee28a52421d2d7bbb3b6c9563ec4992	bcrt1qhnpdtaf7u299yssa94amkwmvj437cjvjc0mtc0	\N	f	\N	1
724	723	00144a1c575fb284def165757bde1951f80f77561096	bcrt1qfgw9whajsn00zet4000pj50cpam4vyyknxzlcy	\N	f	\N	1
725	724	0014f4c38ee8502819de8ad04a8c0d7e24cd24b38760	bcrt1q7npca6zs9qvaazksf2xq6l3ye5jt8pmq8knlx8	\N	f	\N	1
726	725	00146e99435b4dbc6990cf5b6262b4b0775434203a7e	bcrt1qd6v5xk6dh35epn6mvf3tfvrh2s6zqwn7p5hehz	\N	f	\N	1
727	726	00142acd0552ec67458a2d419575b8ee6dd328912dfc	bcrt1q9txs25hvvazc5t2pj46m3mnd6v5fzt0uaq4fhv	\N	f	\N	1
728	727	00140128a735a9b74322ec1889c9588d589b628c88a1	bcrt1qqy52wddfkapj9mqc38y43r2cnd3gez9pgrnw69	\N	f	\N	1
729	728	001412da012c8c0f33e2fb1d6fad912a206736ca3f7f	bcrt1qztdqztyvpue797cad7kez23qvumv50ml4ugewy	\N	f	\N	1
730	729	00144de025461881728feea1d9f75ac82390e23e2cec	bcrt1qfhsz23scs9eglm4pm8m44jprjr3rut8vfd3h5h	\N	f	\N	1
731	730	00142380617ae3bcef4d7c2e79ad586ceedc601e6055	bcrt1qywqxz7hrhnh56lpw0xk4sm8wm3spucz4dlm3jp	\N	f	\N	1
732	731	00144e54770564834b0e2226040a8423c0fad800b138	bcrt1qfe28wptysd9sug3xqs9ggg7qltvqpvfct62qx4	\N	f	\N	1
733	732	0014dad9f4d4743aad5a90f773245106957850f30d53	bcrt1qmtvlf4r582k44y8hwvj9zp540pg0xr2nearghm	\N	f	\N	1
734	733	00142484ae5336ce575e946aa218b0f3965c238ddc38	bcrt1qyjz2u5ekeet4a9r25gvtpuukts3cmhpcmsnt6h	\N	f	\N	1
735	734	0014e078a45cfeb2fee065af60c3c0cbfa83befab0df	bcrt1qupu2gh87ktlwqed0vrpupjl6swl04vxlk7tkxs	\N	f	\N	1
736	735	001404ec1c988b4e362e4fba987599aa44f9df2b01ed	bcrt1qqnkpexytfcmzuna6np6en2jyl80jkq0dr4jnuc	\N	f	\N	1
737	736	0014344e73ea49ef1a6228e9048ba4652917cba69572	bcrt1qx38886jfaudxy28fqj96geffzl96d9tj0quknc	\N	f	\N	1
738	737	0014ffc825ca8dc213932704ba9f24a65c43201dc48b	bcrt1qllyztj5dcgfexfcyh20jffjugvspm3ytdhrh77	\N	f	\N	1
739	738	0014997a16b24b50fa0df31272536432d2759d375c50	bcrt1qn9apdvjt2raqmucjwffkgvkjwkwnwhzsgwfn3l	\N	f	\N	1
740	739	00148b35a298ce966f3db396d06b0714f38c74dcdd44	bcrt1q3v669xxwjehnmvuk6p4sw98n336deh2y9cpmx9	\N	f	\N	1
741	740	0014018f9e5211a6d59bf9db137f6b9c9af39755bcf3	bcrt1qqx8eu5s35m2eh7wmzdlkh8y67wt4t08nr292z5	\N	f	\N	1
742	741	00144369c1cc412be62e054abc678b935953d68e42b4	bcrt1qgd5urnzp90nzup22h3nchy6e20tgus45guztv6	\N	f	\N	1
743	742	001453c5119d7e3a622a0e816e3f84502f537b7d78e5	bcrt1q20z3r8t78f3z5r5pdclcg5p02dah6789nqlhlj	\N	f	\N	1
744	743	0014ac270226eceaccd5918e96ffed76785f2982a7ef	bcrt1q4snsyfhvatxdtyvwjml76anctu5c9fl0ljfnfu	\N	f	\N	1
745	744	001403df1bc47771f50cea49a39ac4b411d312d75d15	bcrt1qq003h3rhw86se6jf5wdvfdq36vfdwhg4d93mw5	\N	f	\N	1
746	745	00147a7ba0daba5afe095ffcd0c9cb45d99a3c2ffce5	bcrt1q0fa6pk46ttlqjhlu6ryuk3weng7zll89uk3p4k	\N	f	\N	1
747	746	0014bc5e9ac2817328d1eed6e272f4df72f467af95a8	bcrt1qh30f4s5pwv5drmkkufe0fhmj73n6l9dg2yhwt9	\N	f	\N	1
748	747	0014af998f27320f0f25d0c4f7155e82a57746ce1c38	bcrt1q47vc7fejpu8jt5xy7u24aq49warvu8pcgzc38y	\N	f	\N	1
749	748	0014a05608d720a293d4599a88f55d544cf7175b9ac6	bcrt1q5ptq34eq52fagkv63r6464zv7ut4hxkxknvx7q	\N	f	\N	1
750	749	00140712a7502193a178bc2f1ef4985a87b73dbece35	bcrt1qquf2w5ppjwsh30p0rm6fsk58ku7man34lkq43p	\N	f	\N	1
751	750	0014803f666e0bc0639bafddf489b0eac0ccde50863e	bcrt1qsqlkvmstcp3eht7a7jymp6kqen09pp37wvul6c	\N	f	\N	1
752	751	00141273c653a838e193e0133f4f1c60a74bbfacb3fd	bcrt1qzfeuv5ag8rse8cqn8a83cc98fwl6evlauw30jm	\N	f	\N	1
753	752	0014edc5914c81915e689b3035c31b86d8a16508e29d	bcrt1qahzeznypj90x3xesxhp3hpkc59js3c5acv2xff	\N	f	\N	1
754	753	0014ce7c2b149d1f8dc4d3416941c191b2ae0b06b3d1	bcrt1qee7zk9yar7xuf56pd9qurydj4c9sdv73ty2f7k	\N	f	\N	1
755	754	001430454bd74379714ac80f3e1bf0286a7a9e42bb44	bcrt1qxpz5h46r09c54jq08cdlq2r2020y9w6ysjpz67	\N	f	\N	1
756	755	0014bafc676c6dddc69de5106e8b8720a44c65e422b1	bcrt1qht7xwmrdmhrfmegsd69cwg9yf3j7gg43yfmp9y	\N	f	\N	1
757	756	0014889a2a6f077c6ae7423db2c5e51fe1a21f027747	bcrt1q3zdz5mc8034wws3aktz728lp5g0sya683z3g2e	\N	f	\N	1
758	757	001447b789123be75cd56892d098265a95a65149a801	bcrt1qg7mcjy3muawd26yj6zvzvk545eg5n2qpmtnt9l	\N	f	\N	1
759	758	0014ea9f6edc62c2900db7960420de8ec90f0ffbd08f	bcrt1qa20kahrzc2gqmdukqssdarkfpu8lh5y038602g	\N	f	\N	1
760	759	0014dc70aab56008d85c30be1e35504b6a964b654134	bcrt1qm3c24dtqprv9cv97rc64qjm2je9k2sf5rwgxcr	\N	f	\N	1
761	760	0014f01a7303f4d06be8f353b3f34d729f5a8ac96c1b	bcrt1q7qd8xql56p473u6nk0e56u5lt29vjmqm9t7dkh	\N	f	\N	1
762	761	0014a976da868c3ef4927dd3e56069d3a5741304be38	bcrt1q49md4p5v8m6fylwnu4sxn5a9wsfsf03c43jp08	\N	f	\N	1
763	762	001483122e70c64c143c1c29080f52becb61db819195	bcrt1qsvfzuuxxfs2rc8pfpq8490ktv8dcryv4wldn73	\N	f	\N	1
764	763	0014d9ed0cae4ac617dba1af36a388c4a81436c46823	bcrt1qm8ksetj2cctahgd0x63c339gzsmvg6prmz3qc8	\N	f	\N	1
765	764	001418943b0e010afa008e363b1f2159c612d587c111	bcrt1qrz2rkrspptaqpr3k8v0jzkwxzt2c0sg3h744r0	\N	f	\N	1
766	765	0014c858f5161dca315f651bc1087899557a17c298ff	bcrt1qepv029saegc47egmcyy83x240gtu9x8llh8qmh	\N	f	\N	1
767	766	001472acc4119fde16c8d23ea4cc5104a137dad6953b	bcrt1qw2kvgyvlmctv35375nx9zp9pxlddd9fmgfzwdu	\N	f	\N	1
768	767	0014f83c00490aaf261b532d4e79123c03b85c624304	bcrt1qlq7qqjg24unpk5edfeu3y0qrhpwxyscyxl835d	\N	f	\N	1
769	768	0014011c0f6d9eed70a5459e5966dc979ab8aeb1e92a	bcrt1qqywq7mv7a4c223v7t9nde9u6hzhtr6f2cwzrne	\N	f	\N	1
770	769	00142838edd1fb56a619c8232884985731d9ce51d8fa	bcrt1q9quwm50m26npnjpr9zzfs4e3m889rk86zklenc	\N	f	\N	1
771	770	0014858cae8a68ea6f8d992d97e8d2df18f4f09844b7	bcrt1qskx2azngafhcmxfdjl5d9hcc7ncfs39hujp330	\N	f	\N	1
772	771	00147708a66cce23863a89adaa8a0a114ff73c4a77ac	bcrt1qwuy2vmxwywrr4zdd429q5y207u7y5aavcp4k3y	\N	f	\N	1
773	772	00148fcda842fb4fa89cf7cd9a2e99f4ebe58a88fc47	bcrt1q3lx6sshmf75fea7dnghfna8tuk9g3lz8xpwtmc	\N	f	\N	1
774	773	00140cc820fcdf6212feda5dc137e52246e2025d489a	bcrt1qpnyzplxlvgf0akjacym72gjxugp96jy6extrha	\N	f	\N	1
775	774	00146c02f96ea5ddf873bf144741f298bb8ed7a7dd16	bcrt1qdsp0jm49mhu880c5gaql9x9m3mt60hgks7eck4	\N	f	\N	1
776	775	0014c7f79a81c2ee257739e4ad7901bac5da3e3bdb2a	bcrt1qclme4qwzacjhww0y44usrwk9mglrhke286jrrx	\N	f	\N	1
777	776	0014e613ef4698db1a04566279096ad22cd567b3a291	bcrt1qucf7735cmvdqg4nz0yyk453v64nm8g53rtawaw	\N	f	\N	1
778	777	0014d7a49bca7b3d8d4c63baf936619566e65054beee	bcrt1q67jfhjnm8kx5cca6lymxr9txueg9f0hwyyneej	\N	f	\N	1
779	778	00144729ddaf54106f3298e6bf411273030c93642642	bcrt1qgu5amt65zphn9x8xhaq3yucrpjfkgfjzyyakxr	\N	f	\N	1
780	779	0014ff35b1841f97304007495a7701ad283cc30db645	bcrt1qlu6mrpqljucyqp6ftfmsrtfg8npsmdj9z403vm	\N	f	\N	1
781	780	001475794a0c3f5ff74dd8b130a04e34cb9ed9d3f703	bcrt1qw4u55rpltlm5mk93xzsyudxtnmva8acr8r5ryh	\N	f	\N	1
782	781	001473c1767384868f21bbe1bc1eebc179608afcc486	bcrt1qw0qhvuuys68jrwlphs0whstevz90e3yx82qhkj	\N	f	\N	1
783	782	001497c46283c6076ccdcd643ed82ccb7ade1750bec4	bcrt1qjlzx9q7xqakvmnty8mvzejm6mct4p0kyvf0aqm	\N	f	\N	1
784	783	0014f8fa175c597a2d50b305c8c5fa01fcb229789f72	bcrt1qlrapwhze0gk4pvc9erzl5q0ukg5h38mj5n8cpk	\N	f	\N	1
785	784	00146affd2d5d539322dd7419d26b1bf4d018e1e5ae4	bcrt1qdtla94w48yezm46pn5ntr06dqx8pukhy0cer42	\N	f	\N	1
786	785	001486389cf8bebf0fb7a1856c28504c46ca6e9f2c46	bcrt1qscufe797hu8m0gv9ds59qnzxefhf7tzx0khwgv	\N	f	\N	1
787	786	0014b032e2f305f829292aeee64e730f32f66c1edd2c	bcrt1qkqew9uc9lq5jj2hwue88xrej7ekpahfvv7539w	\N	f	\N	1
788	787	00148ac2484e8a669744d283253ece81d54955186db0	bcrt1q3tpysn52v6t5f55ry5lvaqw4f923smdsy0lqyy	\N	f	\N	1
789	788	00145d3292ffb767c0f99d56fbc60b519b2ea7838dfb	bcrt1qt5ef9lahvlq0n82kl0rqk5vm96nc8r0mn7j5tn	\N	f	\N	1
790	789	0014a920a2ec4b99a38e3765d0772358f131d8cb3ba6	bcrt1q4ys29mztnx3cudm96pmjxk83x8vvkwaxa43eah	\N	f	\N	1
791	790	0014fcea2dfc6948ea2d50fff1e093d9fcc9504a7efc	bcrt1qln4zmlrffr4z658l78sf8k0ue9gy5lhus2fvkz	\N	f	\N	1
792	791	00140b20beed5b8c362aec58b31f4cdd4f3c69e943ec	bcrt1qpvstam2m3smz4mzckv05eh208357jslvrwlrtg	\N	f	\N	1
793	792	0014c03fcb3193de81d3967d82d5b74c661b43376dfa	bcrt1qcqlukvvnm6qa89nast2mwnrxrdpnwm06zcvkaw	\N	f	\N	1
794	793	0014cee17510997174f463d054b309211e01602e82b5	bcrt1qemsh2yyew960gc7s2jesjgg7q9szaq44j0nwuv	\N	f	\N	1
795	794	0014db81ce8c6dcaec489e56bcaecbab2098aa09a18f	bcrt1qmwquarrdetky38jkhjhvh2eqnz4qngv08gug87	\N	f	\N	1
796	795	00140e1ecd5140ce9666fc31b51b9df9cc9547268cd0	bcrt1qpc0v652qe6txdlp3k5dem7wvj4rjdrxs9c8v08	\N	f	\N	1
797	796	001400a84137a9d027e2d4e8067be5aa4bff4ad24338	bcrt1qqz5yzdaf6qn7948gqea7t2jtla9dyseczzsz8p	\N	f	\N	1
798	797	001430519674a598bc218b96533be4ca39f830930a2c	bcrt1qxpgeva99nz7zrzuk2va7fj3elqcfxz3v3t3shx	\N	f	\N	1
799	798	001412e668b246af4ab176c2ce3e68776110183c01e3	bcrt1qztnx3vjx4a9tzakzeclxsampzqvrcq0ruf5quu	\N	f	\N	1
800	799	0014cd5eb8a65c0bbd716e24db8096a6782f701a4c7d	bcrt1qe40t3fjupw7hzm3ymwqfdfnc9acp5nrall0tr5	\N	f	\N	1
801	800	00141b8209a587b5afb8506b1d686b278d8c0c760f16	bcrt1qrwpqnfv8kkhms5rtr45xkfud3sx8vrcklnsy90	\N	f	\N	1
802	801	0014fbf565e6fc31ef52ba80b2d2381c7fd41a488efe	bcrt1ql06ktehux8h49w5qktfrs8rl6sdy3rh7aptgh4	\N	f	\N	1
803	802	00144146f3cb50abff031a6dabe2ef768882e7ecedf1	bcrt1qg9r08j6s40lsxxnd403w7a5gstn7em037l6t88	\N	f	\N	1
804	803	0014754293b2ccc2ffc8b51bdf418d6a00aead96ca7e	bcrt1qw4pf8vkvctlu3dgmmaqc66sq46kedjn7tl56f4	\N	f	\N	1
805	804	00142bb6bd7db98292acc86a85205ee2fb038f0a52f1	bcrt1q9wmt6ldes2f2ejr2s5s9achmqw8s55h300u82m	\N	f	\N	1
806	805	0014a2c8fd632d5d8d14815daf9d2a8805b88e8f2bde	bcrt1q5ty06cedtkx3fq2a47wj4zq9hz8g72774esgrq	\N	f	\N	1
807	806	0014a32774f44c7fe3b35a4ffff9a91c2c035ac0187f	bcrt1q5vnhfazv0l3mxkj0llu6j8pvqddvqxrle40sxl	\N	f	\N	1
808	807	001484af568ba7d3a9e87d3fbd51ec0ce9635824ef80	bcrt1qsjh4dza86w57slflh4g7cr8fvdvzfmuq0u995a	\N	f	\N	1
809	808	0014206ac57fd2290d4aac48502042abb0da2ac74908	bcrt1qyp4v2l7j9yx54tzg2qsy92asmg4vwjgggmcndt	\N	f	\N	1
810	809	00140a10608e0d2da3769c5cedd3de331d5eb444a932	bcrt1qpggxprsd9k3hd8zuahfauvcat66yf2fjvefvw7	\N	f	\N	1
811	810	0014b63a0a9d48f0d088fcf14a6e166f04e8d1609a03	bcrt1qkcaq482g7rgg3l83ffhpvmcyargkpxsralehun	\N	f	\N	1
812	811	0014e97f97a379647fb60bbbc4e49a771320a749f45f	bcrt1qa9le0gmev3lmvzamcnjf5acnyzn5nazlljnz83	\N	f	\N	1
813	812	0014bf66974813c9b376ee68aa355f6a4f7710bc9c5d	bcrt1qhanfwjqnexehdmng4g6476j0wugte8za7d3jgn	\N	f	\N	1
814	813	0014b8ad4616cf5fc7af9a23c31af081416b5cd5294d	bcrt1qhzk5v9k0tlr6lx3rcvd0pq2pddwd222dke5xeu	\N	f	\N	1
815	814	001461bedf52b49dfed8022f80c11b87dec06a78edaf	bcrt1qvxld7545nhldsq30srq3hp77cp483md0mtxvr5	\N	f	\N	1
816	815	001425e0039a8929de91707fe2be5941a0fd49a4c2a3	bcrt1qyhsq8x5f980fzurlu2l9jsdql4y6fs4ruf54np	\N	f	\N	1
817	816	001472c48f0a9296c7cb49b6c4376d170f9713200dec	bcrt1qwtzg7z5jjmrukjdkcsmk69c0jufjqr0v6jw5xp	\N	f	\N	1
818	817	00140219296efab087005293fbdced69857bc3ee1ffb	bcrt1qqgvjjmh6kzrsq55nl0ww66v900p7u8lm9qqmal	\N	f	\N	1
819	818	0014ed6b82f95c0a8c7e8a13a1158e1585b1b54176f9	bcrt1qa44c972up2x8azsn5y2cu9v9kx65zahezr0ufc	\N	f	\N	1
820	819	00142fe477b6d4806053719d4b2b83842a4c392a788b	bcrt1q9lj80dk5sps9xuvafv4c8pp2fsuj57yt9lp594	\N	f	\N	1
821	820	0014de8115f8d6384d8b119ff35b0363e976111bbefa	bcrt1qm6q3t7xk8pxckyvl7ddsxclfwcg3h0h60lvlhg	\N	f	\N	1
822	821	00144665fdeecdfa5cbeece48a0b5430481e9a07ccf2	bcrt1qgejlmmkdlfwtam8y3g94gvzgr6dq0n8jr6gq9s	\N	f	\N	1
823	822	0014f174baafc9b22028d9bbb56cfd53aa7e27968f51	bcrt1q796t4t7fkgsz3kdmk4k065a20cnedr637j7ry5	\N	f	\N	1
824	823	0014f653a28c337adf5b8d55927a03cf0e8cdbfceff4	bcrt1q7ef69rpn0t04hr24jfaq8ncw3ndleml5dsgdvs	\N	f	\N	1
825	824	0014eb402e5c2a75c7bc204367c7caca951c09193d96	bcrt1qadqzuhp2whrmcgzrvlru4j54rsy3j0vkp4t8pu	\N	f	\N	1
826	825	00144081e5274359e939e779e37ae27c073fd0b776cd	bcrt1qgzq72f6rt85nnemeudawylq88lgtwakd9m2w3q	\N	f	\N	1
827	826	001476b7ba2819c0936c0851d5925ef7bb32daba378c	bcrt1qw6mm52qeczfkczz36kf9aaamxtdt5duv362a8a	\N	f	\N	1
828	827	0014df8f3797a7f901bcff0c123b7d5d93785cc91a81	bcrt1qm78n09a8lyqmelcvzgah6hvn0pwvjx5pujlf83	\N	f	\N	1
829	828	001451f3758b484fac72cfcb8200dc0361395412c302	bcrt1q28ehtz6gf7k89n7tsgqdcqmp892p9scz95877k	\N	f	\N	1
830	829	0014dbfbf1b5a37d5e21f66a7338b1f2fe903bf69f4c	bcrt1qm0alrddr040zran2wvutruh7jqald86vz4xrdm	\N	f	\N	1
831	830	001465892de87c516388ef8430a7433d2cf3ef81458e	bcrt1qvkyjm6ru293c3muyxzn5x0fv70hcz3vwqukts6	\N	f	\N	1
832	831	0014c308f7ec68cf4cf79b821cd1f9ff503abd398419	bcrt1qcvy00mrgeax00xuzrnglnl6s827nnpqeutrar4	\N	f	\N	1
833	832	0014d50b04819c9b2e3813acf56da5473763eba27af8	bcrt1q659sfqvunvhrsyav74k623ehv046y7hc28su0d	\N	f	\N	1
834	833	00147362c5bad5ed389d38d1301a12bf69e33a44c119	bcrt1qwd3vtwk4a5uf6wx3xqdp90mfuvayfsgeuvhh44	\N	f	\N	1
835	834	00140ffd5e81363a2120cf6340111ea728c28f783dcf	bcrt1qpl74aqfk8gsjpnmrgqg3afegc28hs0w097vlmr	\N	f	\N	1
836	835	0014340b99f268d190dc2dfba6608a5460cfae77bb9b	bcrt1qxs9enung6xgdct0m5esg54rqe7h80wum43sknl	\N	f	\N	1
837	836	001472d80f94cc4e813eaf58eb1e558f7d1bc9235187	bcrt1qwtvql9xvf6qnat6cav09trmar0yjx5v8r6rl28	\N	f	\N	1
838	837	0014fd7fdc8726d0b257825fb5d0c54421cdc25e1f8c	bcrt1ql4laepex6ze90qjlkhgv23ppehp9u8uvwtduz6	\N	f	\N	1
839	838	00148542e0e3d50922f1ba467c9319ab605342f919ef	bcrt1qs4pwpc74py30rwjx0jf3n2mq2dp0jx00grdflc	\N	f	\N	1
840	839	001438f52e2bb8243b7b04900bd61425fc6bae5cf4b3	bcrt1q8r6ju2acysahkpysp0tpgf0udwh9ea9nywutjy	\N	f	\N	1
841	840	001462a77cf772d91597f7db0d1cf20242125e9bb9ee	bcrt1qv2nheamjmy2e0a7mp5w0yqjzzf0fhw0wtr8vg9	\N	f	\N	1
842	841	0014461ccb6d2663974d25d7b709d281c132b73af05c	bcrt1qgcwvkmfxvwt56fwhkuya9qwpx2mn4uzu970kk9	\N	f	\N	1
843	842	001408d85ff9eb4abfd95d4c5fd6cfcc0fa970a67aab	bcrt1qprv9l70tf2lajh2vtltvlnq049c2v74tu0qx5z	\N	f	\N	1
844	843	0014739ae61013a813de02bd7b64a607161aa6fb3a5e	bcrt1qwwdwvyqn4qfauq4a0dj2vpckr2n0kwj7anda47	\N	f	\N	1
845	844	0014a799186596331233a983ab14d7707e45bd793b9c	bcrt1q57v3sevkxvfr82vr4v2dwur7gk7hjwuu0ffhtv	\N	f	\N	1
846	845	0014d97c1e8b6f4cd02f26d6d6a380afe07475da4fab	bcrt1qm97pazm0fngz7fkk663cptlqw36a5nat6uyzd2	\N	f	\N	1
847	846	00144520c387174607f7827b955dde94b05269966298	bcrt1qg5sv8pchgcrl0qnmj4waa99s2f5evc5c0ej066	\N	f	\N	1
848	847	0014acb1c5cb4a0fd290603190db51c672e05d6e8e3e	bcrt1q4jcutj62plffqcp3jrd4r3njupwkar37huw2jj	\N	f	\N	1
849	848	001477810af34db86619ca54ed16f39deeae3bea9aef	bcrt1qw7qs4u6dhpnpnjj5a5t0880w4ca74xh0n46ld8	\N	f	\N	1
850	849	0014920274909e28ea81a5b38ed632a13efbd7c9b051	bcrt1qjgp8fyy79r4grfdn3mtr9gf7l0tunvz3qnm3l6	\N	f	\N	1
851	850	00149fef7057f636213230453a8ee01441eabc104dc6	bcrt1qnlhhq4lkxcsnyvz9828wq9zpa27pqnwx4p4gh5	\N	f	\N	1
852	851	00140982ad461583089b7d9d0ce2e6165d313020b673	bcrt1qpxp263s4svyfklvapn3wv9jaxyczpdnnpunymy	\N	f	\N	1
853	852	0014ebb7369e5dee98c5bdd1d6235e55ef289f75559c	bcrt1qawmnd8jaa6vvt0w36c34u4009z0h24vugs8xkh	\N	f	\N	1
854	853	0014a0b6da8f7c1ba7ae01d9d77cb7e908963971b6e8	bcrt1q5zmd4rmurwn6uqwe6a7t06ggjcuhrdhg6p0y66	\N	f	\N	1
855	854	0014a8d222b581e1e41eb6de8d0eff6dbed3b386dbdb	bcrt1q4rfz9dvpu8jpadk735807md76wecdk7m59mtew	\N	f	\N	1
856	855	0014a3e7acedfac43613e3883148bb874fe5d6911696	bcrt1q50n6em06csmp8cugx9ythp60uhtfz95kqw3kh2	\N	f	\N	1
857	856	0014784c0ea85ef17ae4af4e24e55788c56066051b5b	bcrt1q0pxqa2z779awft6wynj40zx9vpnq2x6mn0mq44	\N	f	\N	1
858	857	001452cd86c4e78a23bd741e85305782a0bd1383c1a0	bcrt1q2txcd3883g3m6aq7s5c90q4qh5fc8sdqk64he2	\N	f	\N	1
859	858	00146012da84a5360726053ad4adcd97e1f4a32062e9	bcrt1qvqfd4p99xcrjvpf66jkum9lp7j3jqchfq2jvvh	\N	f	\N	1
860	859	00146988d7e4d1ebda04f7c16d51e0b9e967e0b71f8e	bcrt1qdxyd0ex3a0dqfa7pd4g7pw0fvlstw8uwjgln9e	\N	f	\N	1
861	860	00142b9a48a048b5591c3a56ef49e1c5bd216769e69f	bcrt1q9wdy3gzgk4v3cwjkaay7r3day9nkne5lwlyjqa	\N	f	\N	1
862	861	0014aa42c87c864a80538f6443d71d4d63a099c03f37	bcrt1q4fpvslyxf2q98rmyg0t36ntr5zvuq0ehxpsd4m	\N	f	\N	1
863	862	0014a390c045297e13d588553f86cdaecf5879b9d984	bcrt1q5wgvq3ff0cfatzz487rvmtk0tpumnkvye7cpv8	\N	f	\N	1
864	863	0014aafed7112d89200bff41eac17ee49ad6c38b5b65	bcrt1q4tldwyfd3ysqhl6patqhaey66mpckkm9svzyfn	\N	f	\N	1
865	864	001455a5a6856b94ce63d1f78e95c7465f734a048ffd	bcrt1q2kj6dpttjn8x850h362uw3jlwd9qfrlax2saap	\N	f	\N	1
866	865	00142547388012e54619814360d9fd3d7afe7082986f	bcrt1qy4rn3qqju4rpnq2rvrvl60t6lecg9xr0wxdtzr	\N	f	\N	1
867	866	0014f08844d68275d66c3e97bcc3a225ad9a3b8ec2aa	bcrt1q7zyyf45zwhtxc05hhnp6yfddngacas42haky3q	\N	f	\N	1
868	867	00149699ed5494ff29537f5fbb5c357d851c36998a12	bcrt1qj6v764y5lu54xl6lhdwr2lv9rsmfnzsjrm78h7	\N	f	\N	1
869	868	0014ef0e9d019fb0be17da792e2f384d89f7ff47dba5	bcrt1qau8f6qvlkzlp0kne9chnsnvf7ll50ka9nhq5fd	\N	f	\N	1
870	869	00147674cd53ea2f828f20236d0f57fcee91c4f8fdf6	bcrt1qwe6v65l297pg7gprd5840l8wj8z03l0kej3f86	\N	f	\N	1
871	870	00147e4b90c9c6159193401949807bf5a69c887deeb7	bcrt1q0e9epjwxzkgexsqefxq8hadxnjy8mm4hg2a976	\N	f	\N	1
872	871	00144f4824454dc890994662084ecaf4127d5506f962	bcrt1qfayzg32dezgfj3nzpp8v4aqj042sd7tzl02zlf	\N	f	\N	1
873	872	0014cb11506e86c6a87345e661cc9c05c03a3fc7be4d	bcrt1qevg4qm5xc658x30xv8xfcpwq8glu00jdwege6n	\N	f	\N	1
874	873	0014a803c36cb560ee9883c28ef0225e1651c3c2c640	bcrt1q4qpuxm94vrhf3q7z3mczyhsk28pu93jqzlkl0n	\N	f	\N	1
875	874	00140f45944c8c7306324dd12907994d8983f3654f8c	bcrt1qpazegnyvwvrrynw39yrejnvfs0ek2nuvq0vzua	\N	f	\N	1
876	875	00143e01a4f53a3c0077159a74eef5d7d00958bfb626	bcrt1q8cq6faf68sq8w9v6wnh0t47sp9vtld3xkj9usr	\N	f	\N	1
877	876	0014a34f4a98f2a307cbeac38834f2f6b561a8b4c737	bcrt1q5d854x8j5vruh6kr3q609a44vx5tf3ehnmwzv6	\N	f	\N	1
878	877	00147cc27d5e9728867e4e10035f3c5090a811ec7fc9	bcrt1q0np86h5h9zr8unssqd0nc5ys4qg7cl7frxpx5n	\N	f	\N	1
879	878	00144b51c85c17f9aa0a0b29ffe5a26bdcad7404d2d9	bcrt1qfdgushqhlx4q5zefllj6y67u446qf5kehrfk4m	\N	f	\N	1
880	879	0014fe3a5ff660f62f175a3b9eeba46b924707c80428	bcrt1qlca9lanq7ch3wk3mnm46g6ujgurusppg3xcjha	\N	f	\N	1
881	880	0014c56b62ba86ac8eb0c29dcde792239edf010b42b9	bcrt1qc44k9w5x4j8tps5aehneygu7muqsks4edtz0j7	\N	f	\N	1
882	881	00145df9e99089378895015e6b27df8eed7ade09fff4	bcrt1qthu7nyyfx7yf2q27dvnalrhd0t0qnll5nms2rz	\N	f	\N	1
883	882	00145b097235e9afeaa07845c26a933a2e32cc5276e0	bcrt1qtvyhyd0f4l42q7z9cf4fxw3wxtx9yahqlulw67	\N	f	\N	1
884	883	00142374fae3dfd21c2891e3b6f5705a169407873f04	bcrt1qyd604c7l6gwz3y0rkm6hqkskjsrcw0cyzcflpg	\N	f	\N	1
885	884	00148c6bac874610c92541f6f2d0b3f8982759b7cf69	bcrt1q3346ep6xzryj2s0k7tgt87ycyavm0nmfd067ev	\N	f	\N	1
886	885	0014c97fae92ca957c689cbdb48bbc867cd623866dc6	bcrt1qe9l6ayk2j47x389akj9mepnu6c3cvmwxc32sft	\N	f	\N	1
887	886	001465f921e6f4fe176d31ae0c91a10142bd91e628da	bcrt1qvhujreh5lctk6vdwpjg6zq2zhkg7v2x64675de	\N	f	\N	1
888	887	0014576e9366007bf1cb317572b27384b584d70f3d58	bcrt1q2ahfxesq00cukvt4w2e88p94snts702che7q29	\N	f	\N	1
889	888	00147c25f87ec94b0727c9bd45c9be99c4ea6050fdda	bcrt1q0sjlslkffvrj0jdaghymaxwyafs9plw65wxsay	\N	f	\N	1
890	889	0014f87ae331deb1a62ce885a438f25ff8b2f610513d	bcrt1qlpawxvw7kxnze6y95su0yhlcktmpq5faup7m87	\N	f	\N	1
891	890	001441f56c6ad4286bc4a9ca14b0f84afcaa8409b14e	bcrt1qg86kc6k59p4uf2w2zjc0sjhu42zqnv2wajf9cn	\N	f	\N	1
892	891	001494398a9f06640eb036b7328e883b041662fca022	bcrt1qjsuc48cxvs8tqd4hx28gswcyze30egpzdr6x4w	\N	f	\N	1
893	892	001407b4534aa7759496fc18e39073500423dedebd46	bcrt1qq769xj48wk2fdlqcuwg8x5qyy00da02xgkjpv5	\N	f	\N	1
894	893	0014e1be29c58755a77ecb90ccd1237dff0b22128972	bcrt1quxlzn3v82knhajusengjxl0lpv3p9ztj4wyhtr	\N	f	\N	1
895	894	0014a641f6c9da5665b43ca570ae703de02c0da7f7e8	bcrt1q5eqldjw62ejmg099wzh8q00q9sx60algws0602	\N	f	\N	1
896	895	001483ccd840a0de3bacfde270bc5e52f3b6f61c554c	bcrt1qs0xdss9qmca6el0zwz79u5hnkmmpc42v7k2jgq	\N	f	\N	1
897	896	0014d11d22072e128d9262ae7011307f54b05b211093	bcrt1q6ywjypewz2xeyc4wwqgnql65kpdjzyynspuv78	\N	f	\N	1
898	897	00146cbca127ecfcc65d90cc4b789bd23621e0b9becb	bcrt1qdj72zflvlnr9myxvfdufh53ky8stn0kt2wkqx4	\N	f	\N	1
899	898	00142dd08e7fa9a3a510457767b989c64fae69d25e86	bcrt1q9hggulaf5wj3q3thv7ucn3j04e5ayh5x8za0td	\N	f	\N	1
900	899	0014d163d0917c015f820ab39c5b7efda9f0242d73c8	bcrt1q693apytuq90cyz4nn3dhaldf7qjz6u7gjhjxsc	\N	f	\N	1
901	900	00148044f65b18061ad073c533e1cf951e3ff99f07d3	bcrt1qspz0vkccqcddqu79x0sul9g78lue7p7nhfglh2	\N	f	\N	1
902	901	0014884041d033827180dd652aed757a52d5f42f4434	bcrt1q3pqyr5pnsfccpht99tkh27jj6h6z73p533kv2z	\N	f	\N	1
903	902	00144d1b9b12f76040121f5dce7d220d66c44d5fd31f	bcrt1qf5dekyhhvpqpy86aee7jyrtxc3x4l5clanxqw8	\N	f	\N	1
904	903	0014c68a1c148475db592b94c801d9ec3426e80ec753	bcrt1qc69pc9yywhd4j2u5eqqanmp5ym5qa36nh29a5t	\N	f	\N	1
905	904	0014fc69fb898cad96e8d6955bc8ab30a78dfa041606	bcrt1ql35lhzvv4ktw3454t0y2kv983haqg9sxdh5lnn	\N	f	\N	1
906	905	0014752032bd24cb1956fc58bcd81f512a56d2227a59	bcrt1qw5sr90fyevv4dlzchnvp75f22mfzy7jevc4v55	\N	f	\N	1
907	906	00148e0ced527f6c34a6db3eb4ea3af832c7d46feee8	bcrt1q3cxw65nlds62dke7kn4r47pjcl2xlmhg3d7g25	\N	f	\N	1
908	907	00145f3401f77a0e2924b58b285ded83b29c1db82cb1	bcrt1qtu6qram6pc5jfdvt9pw7mqajnswmst93tk4vsn	\N	f	\N	1
909	908	0014629485014afc116785db90fe7cffb112e5ef8e2e	bcrt1qv22g2q22lsgk0pwmjrl8ela3ztj7lr3w6kmgev	\N	f	\N	1
910	909	001411d007c7f4e43115449dbf651b14ad9c04565b80	bcrt1qz8gq03l5usc323yahaj3k99dnsz9vkuqpag8ch	\N	f	\N	1
911	910	001451387f4c60b93e572a3e5de1fb88b390ea9dc811	bcrt1q2yu87nrqhyl9w237thslhz9njr4fmjq3cufeyc	\N	f	\N	1
912	911	00145c8e6ebf61952993bcb194f763288340e22bcc56	bcrt1qtj8xa0mpj55e8093jnmkx2yrgr3zhnzkerjq6p	\N	f	\N	1
913	912	00142cee6bc6c5f125d5f4813b9f75675f988675bd4c	bcrt1q9nhxh3k97yjatayp8w0h2e6lnzr8t02vejzd74	\N	f	\N	1
914	913	00144ed17d765083152ef467e33e12c383e39e1cddd8	bcrt1qfmgh6ajssv2jaar8uvlp9suruw0pehwc0wyyaw	\N	f	\N	1
915	914	0014ad94f828084b94fcf0e6197cbce1465372c03add	bcrt1q4k20s2qgfw20eu8xr97tec2x2devqwkappgymv	\N	f	\N	1
916	915	00140feb877a06bbf9f39fd659fde8c32bae32f59f4a	bcrt1qpl4cw7sxh0ul887kt8773set4ce0t862jju27d	\N	f	\N	1
917	916	00147cd0ca0d2498b2f618920f5a7d2ecf8e9a89b86b	bcrt1q0ngv5rfynze0vxyjpad86tk036dgnwrt9gtxpq	\N	f	\N	1
918	917	0014b120b479a227fc5585fc1d8319dced111b45b89e	bcrt1qkystg7dzyl79tp0urkp3nh8dzyd5twy7dpuzxc	\N	f	\N	1
919	918	00147345cdaee3632bb37271b34f0b769d76c02347a7	bcrt1qwdzumthrvv4mxun3kd8ska5awmqzx3a87vych6	\N	f	\N	1
920	919	0014f7a4ece62a1ca2a5e6997bd46130b8c2e6017a87	bcrt1q77jwee32rj32te5e002xzv9cctnqz758taxma3	\N	f	\N	1
921	920	0014fb65b1f1813d11370e2e0e1c656f53e0015548d1	bcrt1qldjmruvp85gnwr3wpcwx2m6nuqq42jx3h0h0n3	\N	f	\N	1
922	921	00148684dc654694ec30f7c8388506c0d7b3a3b65e0a	bcrt1qs6zdce2xjnkrpa7g8zzsdsxhkw3mvhs2nrf99g	\N	f	\N	1
923	922	001433a3bae997b4d9778ad627d669fc09e5c168711a	bcrt1qxw3m46vhknvh0zkkyltxnlqfuhqksug6h86069	\N	f	\N	1
924	923	0014b926f3d6ca87142d9fccb1e3610f666220d91663	bcrt1qhyn084k2su2zm87vk83kzrmxvgsdj9nr8cpmag	\N	f	\N	1
925	924	0014ec1ef961f96c138a5806a0fa17b20074e2811f89	bcrt1qas00jc0edsfc5kqx5rap0vsqwn3gz8uf5mu4j9	\N	f	\N	1
926	925	0014704457cd2ff22d3fed46dff96ba060ff077126cf	bcrt1qwpz90nf07gknlm2xmlukhgrqlurhzfk0znma2x	\N	f	\N	1
927	926	0014176e0bc1adcef39eb75d9d29c1462100743e9d03	bcrt1qzahqhsddemeead6an55uz33pqp6ra8gr5wayss	\N	f	\N	1
928	927	001485ae4780bb9f5eca75da5f38aaa0c6f8c09188f1	bcrt1qskhy0q9mna0v5aw6tuu24gxxlrqfrz83ddawel	\N	f	\N	1
929	928	0014623493b48d865f8c3f19451494bb7927639bd23f	bcrt1qvg6f8dydse0cc0ceg52ffwmeya3eh53lplgdjk	\N	f	\N	1
930	929	0014936cb04f8f003ea30462779f6fc1103c6dd1b97d	bcrt1qjdktqnu0qql2xprzw70klsgs83karwtaqxpkqa	\N	f	\N	1
931	930	0014d7164ea5e127187f32c0a749ace9c309fc5f958a	bcrt1q6utyaf0pyuv87vkq5ay6e6wrp879l9v2hks42t	\N	f	\N	1
932	931	0014a11328b3f946a257a59f002bfd6903093b7ede7f	bcrt1q5yfj3vleg6390fvlqq4l66grpyahahnlcwnp43	\N	f	\N	1
933	932	001449567093b173a609dee9093d6513d572e8ff7fe0	bcrt1qf9t8pya3wwnqnhhfpy7k2y74wt507llqd27tfk	\N	f	\N	1
934	933	00144447ca5a0b95b6773d200cbc780fe32868725226	bcrt1qg3ru5kstjkm8w0fqpj78srlr9p58y53x8a59hj	\N	f	\N	1
935	934	00143a97c79037ee1bd54a04a79d35a961d0937c125f	bcrt1q82tu0yphacda2jsy57wnt2tp6zfhcyjll4fn46	\N	f	\N	1
936	935	00142b114eaf675906865c9532e6223eb1359c816e15	bcrt1q9vg5atm8tyrgvhy4xtnzy043xkwgzms4asgu93	\N	f	\N	1
937	936	00141e6c1c987d7dbce1fb7fb43d971314c37079014e	bcrt1qrekpexra0k7wr7mlks7ewyc5cdc8jq2wr08qly	\N	f	\N	1
938	937	00143042532413560ac687499a630e33650a8b5998a5	bcrt1qxpp9xfqn2c9vdp6fnf3suvm9p294nx99qwnzay	\N	f	\N	1
939	938	001422f696d4794917d819a554ec3de6e65ba270de7f	bcrt1qytmfd4refytasxd92nkrmehxtw38phnlz02xf3	\N	f	\N	1
940	939	001499519953fadcf1a9803121151663c31d185e2dea	bcrt1qn9gej5l6mnc6nqp3yy23vc7rr5v9ut02pp6mz5	\N	f	\N	1
941	940	0014a031a720bf3039a83746fd6cc4dbcd9cc49c4d78	bcrt1q5qc6wg9lxqu6sd6xl4kvfk7dnnzfcntcy0x6fl	\N	f	\N	1
942	941	001460316068be14efa34c3cac8876ab4e258b6a6cc0	bcrt1qvqckq697znh6xnpu4jy8d26wyk9k5mxq4y6frj	\N	f	\N	1
943	942	0014f16577b6d016f83550ee2c8c19de1e402f966aec	bcrt1q79jh0dkszmur258w9jxpnhs7gqhev6hvdzga02	\N	f	\N	1
944	943	0014213ecc076843ff6dd2700977f1f235303cdd4c04	bcrt1qyylvcpmgg0lkm5nsp9mlru34xq7d6nqyctlzp2	\N	f	\N	1
945	944	0014e256b378163ef5dc83e7eef69e348a8a124a05a7	bcrt1qufttx7qk8m6aeql8ammfudy23gfy5pd8r3czh3	\N	f	\N	1
946	945	0014d4877863dacaa74db44aa2c9ffa223ba418baf5e	bcrt1q6jrhsc76e2n5mdz25tyllg3rhfqcht67az99ek	\N	f	\N	1
947	946	0014cae7a38910f18f98f3c56851e3c7a6ce9c8a04ad	bcrt1qetn68zgs7x8e3u79dpg783axe6wg5p9dhd65pr	\N	f	\N	1
948	947	00147f31ec0ac94b0b407faffaf0e5a91b7dd413d86a	bcrt1q0uc7czkffv95qla0ltcwt2gm0h2p8kr2fwrmqs	\N	f	\N	1
949	948	00144afc90dee1a8f95aabddda93d1e94f1130ba12f0	bcrt1qft7fphhp4ru4427am2far620zyct5yhsxups9n	\N	f	\N	1
950	949	00146cc70afb1690e6ce3bd2be6f63490ca6ab50cc2f	bcrt1qdnrs47ckjrnvuw7jhehkxjgv5644pnp0q895ay	\N	f	\N	1
951	950	00143b721020bb835eec9343a9fe8cac88c769b37577	bcrt1q8depqg9msd0wey6r48lgetygca5mxathc4pd6p	\N	f	\N	1
952	951	0014232fd4d79a12945d1537dadff12ae9d8e352c263	bcrt1qyvhaf4u6z22969fhmt0lz2hfmr349snrnprus0	\N	f	\N	1
953	952	001467b3229cb8def92d971698afbe0008a4ecfdc48f	bcrt1qv7ej989cmmujm9cknzhmuqqg5nk0m3y0ew9shs	\N	f	\N	1
954	953	0014e44e45ff59523ea01d24bbd4126d65226c07b56f	bcrt1qu38ytl6e2gl2q8fyh02pymt9yfkq0dt0jr94pm	\N	f	\N	1
955	954	001466e2ae8e2105f981374cc188c2863dbb585a489d	bcrt1qvm32ar3pqhuczd6vcxyv9p3ahdv95jya9snleh	\N	f	\N	1
956	955	001491904cd0007423de1aa1abb35e658e6e68737674	bcrt1qjxgye5qqws3aux4p4we4uevwde58xan5yxpszt	\N	f	\N	1
957	956	001437535c199eaa3876b64175f70ca0750ee9e5de2f	bcrt1qxaf4cxv74gu8ddjpwhmsegr4pm57th30fzuu5a	\N	f	\N	1
958	957	0014e4288beb73df897f7e3a7dd8bbc052f6cb02ebb3	bcrt1qus5gh6mnm7yh7l360hvthszj7m9s96anlx9rpx	\N	f	\N	1
959	958	0014f6a2e954bb8038b972702a1dc7835ffbc58b03ab	bcrt1q763wj49msqutjuns9gwu0q6ll0zckqatkakcr9	\N	f	\N	1
960	959	00142b1f5bef442aac77b9455fb51cc5252ab3d39896	bcrt1q9v04hm6y92k80w29t763e3f992ea8xykfpx3zu	\N	f	\N	1
961	960	0014ae579e45360e0b836099181e61b04a2c5e254eda	bcrt1q4eteu3fkpc9cxcyerq0xrvz2930z2nk6vp8tku	\N	f	\N	1
962	961	0014d6d111605912401d0712c2464695b241a252fa11	bcrt1q6mg3zczezfqp6pcjcfryd9djgx3997s3ptpsee	\N	f	\N	1
963	962	0014fa091b9b466d7a4a459d165afced0471b4e16753	bcrt1qlgy3hx6xd4ay53vazed0emgywx6wze6nl9wgmd	\N	f	\N	1
964	963	00144bce5333b40072070602277d4bb835c914d58357	bcrt1qf089xva5qpeqwpszya75hwp4ey2dtq6h6y3efx	\N	f	\N	1
965	964	0014550390a3b269779b6699a013a653694348e92d4f	bcrt1q25pepgajd9meke5e5qf6v5mfgdywjt20upsvsr	\N	f	\N	1
966	965	0014b4991cb762fe907fe86177c5613df2d706781bf1	bcrt1qkjv3edmzl6g8l6rpwlzkz00j6ur8sxl33t76r9	\N	f	\N	1
967	966	0014fd5a391363682568f3735a4c082d0adfb30e28bf	bcrt1ql4drjymrdqjk3umntfxqstg2m7esu29lh00cy9	\N	f	\N	1
968	967	0014a0e0f87f08925b43f7f32f22025be9a7b2b4e2ba	bcrt1q5rs0slcgjfd58aln9u3qyklf57etfc46wghz02	\N	f	\N	1
969	968	001447aeac1c7ac6019733dd6781492409ad02ec4f44	bcrt1qg7h2c8r6ccqewv7av7q5jfqf45pwcn6yq22j80	\N	f	\N	1
970	969	001493bcc744ace502223e5e00ccb1b473956fa6c6a7	bcrt1qjw7vw39vu5pzy0j7qrxtrdrnj4h6d348qku86t	\N	f	\N	1
971	970	0014bdf93e317190b543e7a4f478b25abd7aa4a5fc62	bcrt1qhhunuvt3jz658eay73utyk4a02j2tlrzgjcjc0	\N	f	\N	1
972	971	001422dec528c8a626fa55a1c29d32f4de899ad4433d	bcrt1qyt0v22xg5cn054dpc2wn9ax73xddgseay9cqg7	\N	f	\N	1
973	972	0014f138d8a4e762bac2d267a378f4702d73b081c435	bcrt1q7yud3f88v2av95n85du0gupdwwcgr3p4h6vx67	\N	f	\N	1
974	973	001444736ae5951d5d5a0eb4b5c2c6d32edb3badef18	bcrt1qg3ek4ev4r4w45r45khpvd5ewmva6mmccw8lchg	\N	f	\N	1
975	974	00148eaa815cf8d5da05ca82bc3e3bbb958294cc20cd	bcrt1q364gzh8c6hdqtj5zhslrhwu4s22vcgxd6l9nmv	\N	f	\N	1
976	975	00146cba2f1398fad893f8faaceb970eb1813bcb4486	bcrt1qdjaz7yucltvf87864n4ewr43syauk3yxntme55	\N	f	\N	1
977	976	00143726b247653cc9be7e1cc7be41fa16f1a659726a	bcrt1qxunty3m98nymulsuc7lyr7sk7xn9jun2tp0a44	\N	f	\N	1
978	977	00146fdb5237f89934931be9a3254cea3e99c0925c0d	bcrt1qdld4ydlcny6fxxlf5vj5e637n8qfyhqdrk6jqx	\N	f	\N	1
979	978	0014333641adf0871f8b52d2977bcca7c310c6737536	bcrt1qxvmyrt0ssu0ck5kjjaauef7rzrr8xafktjc6qp	\N	f	\N	1
980	979	00147bcda139a9fce74c4160e29055fbf183fe62be9f	bcrt1q00x6zwdflnn5cstqu2g9t7l3s0lx905lvpc3fd	\N	f	\N	1
981	980	0014c7507f7163dcd142e4381f1d7262bb750e59844d	bcrt1qcag87utrmng59epcruwhyc4mw589npzd3u42j8	\N	f	\N	1
982	981	001402cced193d1e0c89d5534d27a11fdae839eb959d	bcrt1qqtxw6xfarcxgn42nf5n6z876aqu7h9vaem5vsy	\N	f	\N	1
983	982	001400d186bce2fb14e8bc2c3725be28791cdb7473f5	bcrt1qqrgcd08zlv2w30pvxujmu2rerndhgul4xcnnkn	\N	f	\N	1
984	983	0014eafcb867d89105590039d262610e2eca86e55b98	bcrt1qat7tse7cjyz4jqpe6f3xzr3we2rw2kuc4e6dyk	\N	f	\N	1
985	984	00140fa88725f1dfa4c3a19cef412b173018cd040f47	bcrt1qp75gwf03m7jv8gvuaaqjk9esrrxsgr68l9d2xq	\N	f	\N	1
986	985	0014455486d5e9d7e4238eb0cb6a4d264e4572806284	bcrt1qg42gd40f6ljz8r4sed4y6fjwg4egqc5ydad7ky	\N	f	\N	1
987	986	0014a001ba4ac777e3cf69b9b78eea49fe7c23cc9974	bcrt1q5qqm5jk8wl3u76dek78w5j070s3uext5tq8fxn	\N	f	\N	1
988	987	00140c6972f85ee462810e0a262b97ef25d846f28c6b	bcrt1qp35h97z7u33gzrs2yc4e0me9mpr09rrtgxptl8	\N	f	\N	1
989	988	0014e314b45b125cf1c0f04f452f96d2e1647d043620	bcrt1quv2tgkcjtncupuz0g5hed5hpv37sgd3q6ykkh7	\N	f	\N	1
990	989	001474f7b3296a85108fe8fcbe7bac66c7816079989e	bcrt1qwnmmx2t2s5ggl68uhea6cek8s9s8nxy7q753m6	\N	f	\N	1
991	990	00141c0d4e031b64bf86c6254cae61848759be329ca5	bcrt1qrsx5uqcmvjlcd339fjhxrpy8txlr9899xd8ypq	\N	f	\N	1
992	991	0014f8e484ca8c12c224f57240e190b8059689cd6618	bcrt1qlrjgfj5vztpzfatjgrsepwq9j6yu6escglmt9l	\N	f	\N	1
993	992	00144dcc196b6de321068e4901990c9c6a7c5abe85ba	bcrt1qfhxpj6mduvssdrjfqxvse8r203dtapd6u238ev	\N	f	\N	1
994	993	0014f69c52787c8438bd42f09c6f3f7941b3eb8adcba	bcrt1q76w9y7russut6shsn3hn772pk04c4h96euynl6	\N	f	\N	1
995	994	0014dfdff3d9dc804b8f044b13048ac294e02f7fc6c9	bcrt1qml0l8kwusp9c7pztzvzg4s55uqhhl3kfpvdp09	\N	f	\N	1
996	995	0014ff1d291e99e1a1de74c0f05dad72b495bb45327a	bcrt1qluwjj85euxsauaxq7pw66u45jka52vn68xkckt	\N	f	\N	1
997	996	0014da7a58f05dc0d5befabbb7334e31eb0569430c05	bcrt1qmfa93uzacr2ma74mkue5uv0tq455xrq9f3m4ss	\N	f	\N	1
998	997	0014d3237c34fd773618f8dfc52541f466b4fa2223a9	bcrt1q6v3hcd8awump37xlc5j5rarxknazygafpp9hhp	\N	f	\N	1
999	998	00144ed05073cd40e56607056ea9c415923f956aa3d6	bcrt1qfmg9qu7dgrjkvpc9d65ug9vj872k4g7k2q2mr9	\N	f	\N	1
1000	999	0014d651325b4e4c3bf01c9821e119995e96b379a03e	bcrt1q6egnyk6wfsalq8ycy8s3nx27j6ehngp76nmcdd	\N	f	\N	1
1001	1000	00148325cfa40c8d87e43012067f277c4aaaefeaa154	bcrt1qsvjulfqv3kr7gvqjqeljwlz24th74g25dkhejt	\N	f	\N	1
1002	1001	00147e0f27763be9c9c70c9e1e8b21e6d7d6a38f90e2	bcrt1q0c8jwa3ma8yuwry7r69jrekh663cly8z4zujhh	\N	f	\N	1
1003	1002	00149834df8396c55d4548ce6a091168fc6804d8d249	bcrt1qnq6dlqukc4w52jxwdgy3z68udqzd35jflcup5z	\N	f	\N	1
1004	1003	0014ffb54e49c95e59b422b01dc55b6971cb19eecf1e	bcrt1ql765ujwftevmgg4srhz4k6t3evv7anc7ht6jxv	\N	f	\N	1
1005	1004	00140cb24dd1cdc28c512f490ef178f40adc37f2a016	bcrt1qpjeym5wdc2x9zt6fpmch3aq2msml9gqk92lfsv	\N	f	\N	1
1006	1005	0014e53102275ad42c0006c6472df143fae600376d84	bcrt1qu5csyf666skqqpkxguklzsl6ucqrwmvyn2wfhx	\N	f	\N	1
1007	1006	001442f7e7d94dad9008b466dba3e4287dce49956928	bcrt1qgtm70k2d4kgq3drxmw37g2raeeye26fgqjaazg	\N	f	\N	1
1008	1007	00149e7543916e6490560949c1c60feb40f20e79681c	bcrt1qne658ytwvjg9vz2fc8rql66q7g88j6quwupez9	\N	f	\N	1
1009	1008	0014de4b5e89f4a31aa327216ff5913dddecaafd9436	bcrt1qme94az055vd2xfepdl6ez0waaj40m9pkugel2g	\N	f	\N	1
1010	1009	0014e123eb6b64a6f99532b6f662418e47610ef93d40	bcrt1quy37k6my5mue2v4k7e3yrrj8vy80j02qm8ys2f	\N	f	\N	1
1011	1010	0014579b25f08c8ea6780767f4be3a70e414c51e29dc	bcrt1q27djtuyv36n8spm87jlr5u8yznz3u2wutvz8qn	\N	f	\N	1
1012	1011	001467394bd371154c002b03abf948f64c99efbe4544	bcrt1qvuu5h5m3z4xqq2cr40u53ajvn8hmu32ycrr5y2	\N	f	\N	1
1013	1012	001497b3dfb6364d90a38c644fdafe85659a4ad33ba3	bcrt1qj7eald3kfkg28rryfld0apt9nf9dxwar48235m	\N	f	\N	1
\.
COPY public.api_keys (id, name, digest, ending, read_only, created_at, revoked_at, revoked_by) FROM stdin;
1	shop	a307129dac472dbaec2dff76859ed42371f8aba585e71fdbd524a356e8a573c7	2083	f	2027-01-04 14:23:11.638903+00	\N	\N
\.
COPY public.approvals (id, approved, approver_name, reason, before, after, created_at, approver_id, correction_id) FROM stdin;
2	f	second	Checked.	{"inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 0, "cases": ["late"], "amount": 2000000, "status": "expired", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}}	{"inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 0, "cases": ["late"], "amount": 2000000, "status": "expired", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}}	2027-01-04 14:23:09.717652+00	2	1
5	t	second	Checked.	{"inv_6e0a202e0e9aeabca360ecf56abb6dcb": {"due": 2000000, "cases": [], "amount": 2000000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}, "inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 0, "cases": ["late"], "amount": 2000000, "status": "expired", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}}	{"inv_6e0a202e0e9aeabca360ecf56abb6dcb": {"due": 0, "cases": [], "amount": 2000000, "status": "paid", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}, "inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 2000000, "cases": [], "amount": 2000000, "status": "expired", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	2027-01-04 14:23:09.796423+00	2	2
7	t			{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 60000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 40000, "unconfirmed": 0}}	2027-01-04 14:23:09.876255+00	\N	3
9	t			{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 60000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 40000, "unconfirmed": 0}}	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	2027-01-04 14:23:09.97451+00	\N	4
11	t			{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	2027-01-04 14:23:10.028506+00	\N	5
13	t			{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": ["manual"], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	2027-01-04 14:23:10.089599+00	\N	6
15	t			{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": ["manual"], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	2027-01-04 14:23:10.148785+00	\N	7
17	t			{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 99000, "cases": [], "amount": 100000, "status": "pending", "waived": 1000, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	2027-01-04 14:23:10.224158+00	\N	8
19	t			{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "canceled", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	2027-01-04 14:23:10.303821+00	\N	9
\.
COPY public.auth_group (id, name) FROM stdin;
1	Support
2	Operator
3	Auditor
\.
COPY public.auth_group_permissions (id, group_id, permission_id) FROM stdin;
1	1	32
2	1	1
3	1	2
4	1	3
5	1	4
6	1	5
7	1	34
8	1	9
9	1	11
10	1	25
11	1	26
12	1	27
13	1	29
14	2	1
15	2	2
16	2	3
17	2	4
18	2	5
19	2	6
20	2	9
21	2	10
22	2	11
23	2	12
24	2	13
25	2	14
26	2	15
27	2	16
28	2	17
29	2	18
30	2	19
31	2	20
32	2	21
33	2	24
34	2	25
35	2	26
36	2	27
37	2	28
38	2	29
39	2	30
40	2	31
41	2	32
42	2	34
43	3	32
44	3	33
45	3	2
46	3	3
47	3	4
48	3	5
49	3	34
50	3	9
51	3	11
52	3	25
53	3	26
54	3	27
55	3	29
\.
COPY public.auth_permission (id, name, content_type_id, codename) FROM stdin;
1	Can add note	1	add_note
2	Can view note	1	view_note
3	Can view output	12	view_output
4	Can view observation	13	view_observation
5	Can view delivery	17	view_delivery
6	Can redeliver an event	17	redeliver_delivery
7	Can view API key	18	view_apikey
8	Can revoke an API key	18	revoke_apikey
9	Can view case	19	view_case
10	Can take, resolve and dismiss cases	19	work_case
11	Can view correction	21	view_correction
12	Can make a correction: move	21	move_correction
13	Can make a correction: detach	21	detach_correction
14	Can make a correction: assign	21	assign_correction
15	Can make a correction: accept	21	accept_correction
16	Can make a correction: waive	21	waive_correction
17	Can make a correction: extend	21	extend_correction
18	Can make a correction: cancel	21	cancel_correction
19	Can make a correction: review	21	review_correction
20	Can make a correction: undo	21	undo_correction
21	Can approve another operator's correction	21	approve_correction
22	Can view endpoint	24	view_endpoint
23	Can disable an endpoint	24	disable_endpoint
24	Can add invoice	25	add_invoice
25	Can view invoice	25	view_invoice
26	Can view outbox event	27	view_outboxevent
27	Can view provider event	28	view_providerevent
28	Can add refund	29	add_refund
29	Can view refund	29	view_refund
30	Can approve or reject a refund	29	approve_refund
31	Can record that a refund was sent	29	send_refund
32	Can view statement line	31	view_statementline
33	Can export lists and the statement	31	export
34	Can view transition	32	view_transition
35	Can add log entry	33	add_logentry
36	Can change log entry	33	change_logentry
37	Can delete log entry	33	delete_logentry
38	Can view log entry	33	view_logentry
39	Can add permission	34	add_permission
40	Can change permission	34	change_permission
41	Can delete permission	34	delete_permission
42	Can view permission	34	view_permission
43	Can add group	35	add_group
44	Can change group	35	change_group
45	Can delete group	35	delete_group
46	Can view group	35	view_group
47	Can add user	36	add_user
48	Can change user	36	change_user
49	Can delete user	36	delete_user
50	Can view user	36	view_user
51	Can add content type	37	add_contenttype
52	Can change content type	37	change_contenttype
53	Can delete content type	37	delete_contenttype
54	Can view content type	37	view_contenttype
55	Can add session	38	add_session
56	Can change session	38	change_session
57	Can delete session	38	delete_session
58	Can view session	38	view_session
59	Can add access attempt	39	add_accessattempt
60	Can change access attempt	39	change_accessattempt
61	Can delete access attempt	39	delete_accessattempt
62	Can view access attempt	39	view_accessattempt
63	Can add access log	40	add_accesslog
64	Can change access log	40	change_accesslog
65	Can delete access log	40	delete_accesslog
66	Can view access log	40	view_accesslog
67	Can add access failure	41	add_accessfailurelog
68	Can change access failure	41	change_accessfailurelog
69	Can delete access failure	41	delete_accessfailurelog
70	Can view access failure	41	view_accessfailurelog
71	Can add access attempt expiration	42	add_accessattemptexpiration
72	Can change access attempt expiration	42	change_accessattemptexpiration
73	Can delete access attempt expiration	42	delete_accessattemptexpiration
74	Can view access attempt expiration	42	view_accessattemptexpiration
75	Can add static device	43	add_staticdevice
76	Can change static device	43	change_staticdevice
77	Can delete static device	43	delete_staticdevice
78	Can view static device	43	view_staticdevice
79	Can add static token	44	add_statictoken
80	Can change static token	44	change_statictoken
81	Can delete static token	44	delete_statictoken
82	Can view static token	44	view_statictoken
83	Can add TOTP device	45	add_totpdevice
84	Can change TOTP device	45	change_totpdevice
85	Can delete TOTP device	45	delete_totpdevice
86	Can view TOTP device	45	view_totpdevice
\.
COPY public.auth_user (id, password, last_login, is_superuser, username, first_name, last_name, email, is_staff, is_active, date_joined) FROM stdin;
1		\N	f	first				t	t	2027-01-04 14:23:08.14118+00
2		\N	f	second				t	t	2027-01-04 14:23:08.146681+00
3	md5$zaPGFpWYp58LyKloqRG2uq$65e247d5119976f72da6c1a4cb6e8496	2027-01-04 14:25:11.624911+00	f	support				t	t	2027-01-04 14:25:11.532496+00
\.
COPY public.auth_user_groups (id, user_id, group_id) FROM stdin;
1	1	2
2	2	2
3	3	1
\.
COPY public.auth_user_user_permissions (id, user_id, permission_id) FROM stdin;
\.
COPY public.axes_accessattempt (id, user_agent, ip_address, username, http_accept, path_info, attempt_time, get_data, post_data, failures_since_start) FROM stdin;
\.
COPY public.axes_accessattemptexpiration (access_attempt_id, expires_at) FROM stdin;
\.
COPY public.axes_accessfailurelog (id, user_agent, ip_address, username, http_accept, path_info, attempt_time, locked_out) FROM stdin;
\.
COPY public.axes_accesslog (id, user_agent, ip_address, username, http_accept, path_info, attempt_time, logout_time, session_hash) FROM stdin;
1	<unknown>	127.0.0.1	support	<unknown>	/admin/login/code/	2027-01-04 14:25:11.623511+00	\N	2446f15328a561d46c04f1ccc4027034f1eb2f64854616ddbe7a9a351c770a3c
\.
COPY public.blind_spells (id, started_at, ended_at) FROM stdin;
1	2027-01-04 14:23:09.314223+00	2027-01-04 14:25:09.375381+00
\.
COPY public.blocks (hash, chainwork, mined_at, height) FROM stdin;
4fcbe5a25caa1e23790bbff52bd097165bc6a1fae592666a20a752a7e931653d	40	2027-01-04 12:23:13+00	31
1bf69342c659c8cd59e0adc3241d08a014264a02ec06163a306282191231882c	42	2027-01-04 12:23:14+00	32
1885efc9cae333d4ff66513ad2a84bc53e107d30cfe5bce4deead41d7c184735	44	2027-01-04 12:23:14+00	33
784e52d28947959266392eca0976fc185afe768e705ce4fe1dc3df95384fa15b	46	2027-01-04 12:23:14+00	34
57e1f6f1dbc8302910539aa52d357561c9a55005bb7107dbacd5a16f894641c7	48	2027-01-04 12:23:14+00	35
55e497243a18d77667ef4d12056a8907fb8f40d7f4b1c4120f38f44637c20186	4a	2027-01-04 12:23:14+00	36
1f8fdcfe5caaf7659bc259e9d6ee423e14538a3a07eaf876234585c9fd1ab3cb	4c	2027-01-04 12:23:14+00	37
347d94fa21a31bc46213cc38fbf990a8ca69c0f4d7adfae5b76e1512b0319c66	4e	2027-01-04 12:23:15+00	38
44be70063cea2decd7eb15035333b3eeddd28599c1b7b1eb666d290dae3db357	50	2027-01-04 12:23:15+00	39
5bce6cad171464bb29649be2c2ee974d9867e0c442fdf17ad5981b2f7be5f1cd	52	2027-01-04 12:23:15+00	40
335b2db9b4c39ffed837f7b5599e0a0a010bb70c0914fe50cd773256d6229ca7	54	2027-01-04 12:23:15+00	41
01ef7664615ff543f1436e9fbe40b3fdba2bdbbe4917d7b16f8753d00638e7ca	56	2027-01-04 12:23:15+00	42
5419af17039eae6bf37bca065122aef89a7ec1c45ad42cb61f0968ec87efc1ce	58	2027-01-04 12:23:15+00	43
1e93290c860383ddc1e01ae0d52f8d1935e337eba31f74bcb960ae7692358156	5a	2027-01-04 12:23:16+00	44
211ea4aef05d116b57ff0c09e116703d9a2182c5e6e1195bfd0ad749ab26ac20	5c	2027-01-04 12:23:16+00	45
18ed12a194de072e4e53c4243267ecb687ffc2a7813be9f35ba6e5575d16e6ce	5e	2027-01-04 12:23:16+00	46
44791457591da1a3c3126f7e51dfcf1fefe5b6ff0559bc35af9467ced4d3023f	60	2027-01-04 12:23:16+00	47
33f2b76acda0fe446e1eee1db89f5751b91d0c1a5e9fa9f440586ec2c8166341	62	2027-01-04 12:23:16+00	48
066ebb7c8801bd7fff9b1eeec3e21a5c0aa9eeda69d50df5641feee47521388e	64	2027-01-04 12:23:16+00	49
17e1481fb7146cfdd07228ae16c6f14ae0941d8f535b8d3a5d23878ab9dc4277	66	2027-01-04 12:23:17+00	50
001177aef0f5105be3aa27cd5186f693fb61599eb8d33223264fe038ba7af0a9	68	2027-01-04 12:23:17+00	51
201120d2211978c031916b7ddc72378bcdd307bb5d9c49465764bbde02412229	6a	2027-01-04 12:23:17+00	52
44b7f7c68452fdea48dada0fba32e6529bedbc7fade00baa390601bd0c13358e	6c	2027-01-04 12:23:17+00	53
4e6229f488f0b1a975b765c39b17535ae321d30913f46abeeb8fec4fa5ebf850	6e	2027-01-04 12:23:17+00	54
55afbd66c31db26b9b987ae87bb7e699f20a0749553d30a3fada37dd55ee7278	70	2027-01-04 12:23:17+00	55
246ea5763399958193424d242094eeace77183aaf47bb342d18db9a8b38bdab3	72	2027-01-04 12:23:18+00	56
0ddfff303bd5706cf4de18457d5a2c267fc89ab3ccea378f62469ebf4ed6668d	74	2027-01-04 12:23:18+00	57
07b79aa756cf98240ef70723a793cb9391db17a7f6a91f4c6701b0a7c037aaff	76	2027-01-04 12:23:18+00	58
5c6d0bf64bac2e71f4d0bc27854c737f6fec0fbd2b0ca3b9892dafceaf4ecbde	78	2027-01-04 12:23:18+00	59
5c1b9c6f6bf92f383e907ad818f21d5bb4b54d2704507c8ff2b62ba512d5cb67	7a	2027-01-04 12:23:18+00	60
70d891315b17ecb402205e5e7e9d92a9807d36302f3df124563c97c86a3f4cbf	7c	2027-01-04 12:23:18+00	61
5a0dfa4245ca8b0fdbf2acdc0fd6aeee06b2e41407890abf57db67c0186877a2	7e	2027-01-04 12:23:19+00	62
3a90ebef006d5d9f47d05350800b645aa966ec03a8be64c53818f4a25035772a	80	2027-01-04 12:23:19+00	63
792bdd7c7d3a402877617e20102d4bfa89531801fcce94a1adf8ed7e8d87d665	82	2027-01-04 12:23:19+00	64
3d26db853f7fa397d00f472df0ad88cfb2d217e55ac931320967058fb7e9e43a	84	2027-01-04 12:23:19+00	65
142e55f3e1db54a8346b54526eb6a40cb33a7c1ccdb1dd64ae99f5a5057ab90c	86	2027-01-04 12:23:19+00	66
14c1a42906aa90bd643c0e7627f99b10a5d4de0aeba9d63c4c1c3a5cb2c55087	88	2027-01-04 12:23:19+00	67
6267603956a4aa9fa8cfc0af4aa4b9174c5e5fe0bf4413bee901f1fec3f9954e	8a	2027-01-04 12:23:20+00	68
6b4fc223bafcd1cfe7bbe49fec3f1a8548f412832de843877e893b96774c68e8	8c	2027-01-04 12:23:20+00	69
32cd3fd1084d72f65328852f6552336c32d17c1491d1ee956d8d7b6f271f44f2	8e	2027-01-04 12:23:20+00	70
5225d57f1f32bcc01e77e0b5a610bc1ee6c2ad6a5662f533faca65539213ebfe	90	2027-01-04 12:23:20+00	71
088af96d82d6619ac84841bc18bb7d8c570b6e01dc2ee9445d7b73ab1e9d97d8	92	2027-01-04 12:23:20+00	72
35af3201e67069750c03c02065e2cfd10eb41402dd4045a61ed00950a9bc7036	94	2027-01-04 12:23:20+00	73
5d6a74939e5dbcfcaab7310aae7e14dde5575cc4a8af53843d43e9b90bf28460	96	2027-01-04 12:23:21+00	74
0be7432cde2a45f3db200b78f74e9148273228033c180b222979cced13609e18	98	2027-01-04 12:23:21+00	75
58e881d14a1612522757408c83caf3fc71de3f56de9071e3654bcb4347c73fcc	9a	2027-01-04 12:23:21+00	76
292f0de3188635b3b8bebbb2d1dbaaf0ac54d2c1f70569d6a592b6d613f0f6b0	9c	2027-01-04 12:23:21+00	77
741ddd57dc0cf46e44c5a4a8e038fc035932e2f39f215566eb648835d7943171	9e	2027-01-04 12:23:21+00	78
7541d876c6a7e58d4744f975dfe5e03ea4514b162e690e2583bb09f06fafd2b7	a0	2027-01-04 12:23:21+00	79
34c1bc37f58a52de3a90416edf9c0c08b8e881f1d8830a39a69efd95ef221686	a2	2027-01-04 12:23:22+00	80
41f72beddbea6efaf70a68dabd41ced1c75e8e805f929056bbfd6997e0c54431	a4	2027-01-04 12:23:22+00	81
28df5da1c64e21396ee345c42bea7e93de7819fe0203528b0d1ebae372bcdc0c	a6	2027-01-04 12:23:22+00	82
04bd6f614e72f42ab071005acd76fe98b720233fd78423b58daef01491414927	a8	2027-01-04 12:23:22+00	83
446db95d5005f5a15c439f5c52ef099b3697d8e8b0004350f807250772d65ef2	aa	2027-01-04 12:23:22+00	84
30604fedc5fbb78fd4dae62eaef467dd554bd2dbfc972e0cbf98a7c28fd2f18a	ac	2027-01-04 12:23:22+00	85
1e8f74f74a9be53385b4b7bc1731e67fb31fb01ef2052094d22680b67fa8b971	ae	2027-01-04 12:23:23+00	86
56f3f4020b2f06110a467fa9c7961312809941615716918cd7763120c43057ab	b0	2027-01-04 12:23:23+00	87
791d0c75dffd00c204ce6a560158a53e935bce95f202c8e022b666c8b8f1b476	b2	2027-01-04 12:23:23+00	88
54c1ae1e605753325cc91adfcf933d779558f2b8c2ecd784105a220c0e1e08f4	b4	2027-01-04 12:23:23+00	89
523382aef77690710d8dc3526f4838fc1f93d9a22df4f87552680065a9de8d6c	b6	2027-01-04 12:23:23+00	90
6216bf263807c20ffcf6c6159b5e556ea3d9056a1ea78da731f6e111aa10246f	b8	2027-01-04 12:23:23+00	91
191361da39553baae43de2e4ed9b7e69b7924d57ed554e4b41e642476295627c	ba	2027-01-04 12:23:24+00	92
57c12b4c910bda7127ba63c96dae5cf34f3051c69e1d69c1ffbd07e65b1daf50	bc	2027-01-04 12:23:24+00	93
3ec9a7fa365a4339aea7fdcc78b93fbd401b1d75876ae01785e7ec3333f63807	be	2027-01-04 12:23:24+00	94
7a6c3ed70e5d175ad660b23182d3a4e98fca37acb6c39a637fa444e590844b09	c0	2027-01-04 12:23:24+00	95
206de9e6fee75363e59f173f23d66d0f52f8119055766f28276b32f541533952	c2	2027-01-04 12:23:24+00	96
1b823d936fe80db23e42af0691ab9a61503b8571b698fd84d15cb15b8cf69ea2	c4	2027-01-04 12:23:24+00	97
4b1f056bad4e6d787b65e341afd19daaa2ec7ca526036dbcf2519d638b5b82c2	c6	2027-01-04 12:23:25+00	98
723d9f9b4fd8de0cc8658278d5fbc047890110fe0c346c045dc9f66dcf21393f	c8	2027-01-04 12:23:25+00	99
3da880e3802e11a4ae9893e59d0738df6b6a415329e8b0176ee69d6d4462b47e	ca	2027-01-04 12:23:25+00	100
6175616477214f10d198b1f0f15eaed4a685f5039c3247086f58c0093ed307c5	cc	2027-01-04 12:23:25+00	101
02a62b10ffc703fb542d7691c30b753407bcf984156bdd325257e595055a7364	ce	2027-01-04 12:23:25+00	102
686140d4f5a8c6c9e3bb3ff1948446cad013eb70bfb8e0215046e1fb3c7d5a92	d0	2027-01-04 12:23:25+00	103
6c5257ac4daa10b144c5b320d49669b23d18dc65f538c26dec987b1cb5489704	d2	2027-01-04 12:23:26+00	104
6cde95aecf91bf6339e9c3fdbd24417be5dbcc682c7ee75fbc09b120035a02c5	d4	2027-01-04 12:23:26+00	105
028aa28fca58c68501d7005cd49733e5b0c051d08ebf8450d5de7d6e69a960a0	d6	2027-01-04 12:23:26+00	106
392911455bf2fc4ad7ca8b37f4c120e3ce140e836ab1b7b401e7a2592c1bb5d6	d8	2027-01-04 12:23:26+00	107
2fa19ebbdd970368b23e91c9d1946d8b683373ff8cb294fd3bff079f954037d2	da	2027-01-04 12:23:26+00	108
548419296bb04b199e62248f698eccedae4f9e7bebd5fea35ddf51855cfce318	dc	2027-01-04 12:23:26+00	109
79d95bf8718ad036df435d87f6697a41c6bd52547af13b6032b650b5c32f25ce	de	2027-01-04 12:23:27+00	110
35b823a0649114f9342155ec09e71d7f7f28f3269283276d3c099039c963bacc	e0	2027-01-04 12:23:27+00	111
6f0a1b5abcae7d9e8948d6f5eda753ca7c88bace6d01c2d3716d78f048e9866d	e2	2027-01-04 12:23:27+00	112
75fd9d056e1902d18e0c38278b5981a5902fadb9945cdf4dc4dc6dfff5216dac	e4	2027-01-04 12:23:27+00	113
6e08d23480fb91ce9773c383a635d661bf667545e2383169315fb658131cb2ab	e6	2027-01-04 12:23:27+00	114
0236f8f64514a143e1dc4f7802ebf16966d8adf2610dac4570d25882158a671d	e8	2027-01-04 12:23:27+00	115
7797e187d745fd97a8546833e42bfca0f529102db1dcd6f436421649fe987ce4	ea	2027-01-04 12:23:28+00	116
396fc5d47c3c97db3a3b17b8cf7795a2af1ff12120016835ef52f0c763fad3b5	ec	2027-01-04 12:23:28+00	117
252c718e2806562f804c3143a70a07097e478b881137abc4512825a478663e25	ee	2027-01-04 12:23:28+00	118
3c627913d752f1c8ccad801b592e33919c3514f03d5d1aa6dc89b1d6e8625810	f0	2027-01-04 12:23:28+00	119
04631c3edd84f3550403fdc2a1b3621a56a99b8b872ce73d1724196494056ee6	f2	2027-01-04 12:23:28+00	120
1c0a44eafa752916646d7e90a3ed624a3953d2d929989404a8cde2c64003dcf5	f4	2027-01-04 12:23:28+00	121
3005f3d752c7e010a76a24f5dea11cdfc76a4394442f5d5ba4c343e702079949	f6	2027-01-04 12:23:29+00	122
50e8ede8963eb8fccb96e363f93ee651bcd5d27fedfee7d5242b2100b414c156	f8	2027-01-04 12:23:29+00	123
6f798da91617fcb65c90363293a2c6fb64539f7ec380b08c85c19b858e81ea09	fa	2027-01-04 12:23:29+00	124
3ef89282d39399504467b02e3ba2adbf0c7272eaab3e5d0be98e5b517567a8d9	fc	2027-01-04 12:23:29+00	125
1ba385dc27d72f15517d31820d026248acb0ebb805fe9cc3d204cade4703c89b	fe	2027-01-04 12:23:29+00	126
68665b1462f82f20847140d1fefe2d7f9d080c82d273bff7ddb387140be27bf2	100	2027-01-04 12:23:29+00	127
2f668f87d5011f8b04495846dc5921b9ae343846d0fe7775804986d9fe5593f4	102	2027-01-04 12:23:30+00	128
765cbbf8c0a6e83af02dafa8769be5162a0b677a798c795e0d122ce161add569	104	2027-01-04 12:23:30+00	129
1012580b8c67e888ddde070491635dcf3755f5d7729c0ea69e9cdaff327202f9	106	2027-01-04 12:23:30+00	130
041073b0c9d89e4c967dace9bd28ad6c7939591c8e55742c90d4bd8c5ccf3527	108	2027-01-04 14:23:08+00	131
3371976bb041dc1b5b8ddbee6506e3b6bb9a88cfac848d434de484becb1dce8f	10a	2027-01-04 14:23:08+00	132
55b0e0764479c6bce1574e3c163a01395a599c3b3d7afeca3bc793389f556bc0	10c	2027-01-04 14:23:08+00	133
56777459cf5cbdad5d19f67c6f162a28abc79bd1dd9656216026eeb7a2f82c7f	10e	2027-01-04 14:23:08+00	134
7b71ffa5e92b45adf5c4dbfa45f048fe63fee676cb38b74238867586eaf094e8	110	2027-01-04 14:23:08+00	135
5e9af929c6db0f55babe8a7a277caeb1c17897472309a2b6367f285f33f161f5	112	2027-01-04 14:23:08+00	136
680a0f3971efd6b769c7a2f3cb48bb5918105c86a392681d8d835df2c05b2403	114	2027-01-04 14:23:09+00	137
285811f27faa5cb078cea806bfb7d6a005e704ef2875f55e0730b6e4dfc34824	116	2027-01-04 14:23:09+00	138
180779b8d1a45a42b4a0a33442c55dcc316592934fb657a4e75967182219c897	118	2027-01-04 14:23:09+00	139
132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	11a	2027-01-04 14:23:09+00	140
65f9531b570a3ff3dbe9460e5a6c934a2e590678ec8745edbbfe207b5c3eeb74	11c	2027-01-04 14:25:09+00	141
12089e47624e21243078b37f403fb4113b491323cbe5643a6bf58f97355bfdd2	11e	2027-01-04 14:23:09+00	142
5cc3cc41b1db686654233d4e2635a78c53a5bdbd5f6874eaf00856469de0d12c	120	2027-01-04 14:25:09+00	143
52407600e40e241670625052b454a0b0a77dbe4bff2af1dee1e5d65f664b4b95	122	2027-01-04 14:23:10+00	144
75cf0fb0672ae73bd229e755a2b4b5ca398d697d402c17d2205508c59b4eadd7	124	2027-01-04 14:25:09+00	145
67bb17f7ca18ecdf0b6d94ea67186c6023b0b426c92829b73c26bed7515eca63	126	2027-01-04 14:23:10+00	146
\.
COPY public.case_actions (id, kind, author_name, reason, created_at, author_id, case_id) FROM stdin;
1	take	first		2027-01-04 14:23:11.17282+00	1	7
2	dismiss	first	Agreed with the customer.	2027-01-04 14:23:11.180013+00	1	7
\.
COPY public.cases (id, reason, reason_values, kind, subject, opened_at, closed_at, muted, owner_id, invoice_id) FROM stdin;
1	order_paid_twice	{"invoice": "inv_a1d9c8965dcf84bc3d9450c7de55dfc1"}	order_paid_twice	inv_cfe0ec311bf74791eccf227f0145704e	2027-01-04 14:23:08.514046+00	\N	f	\N	inv_cfe0ec311bf74791eccf227f0145704e
2	reversed_replaced	{"rival": "5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df"}	reversed	inv_4fb6189c678323bfa28b1c61cdd90b95	2027-01-04 14:23:09.136068+00	\N	f	\N	inv_4fb6189c678323bfa28b1c61cdd90b95
3	overpaid	{"surplus_sats": 4999900000}	overpaid	inv_5fb93a1532eb0a162cfee6880d012861	2027-01-04 14:23:09.333953+00	\N	f	\N	inv_5fb93a1532eb0a162cfee6880d012861
4	late	{"late_sats": 2000000, "deadline_at": "2027-01-04T14:23:10.353238+00:00"}	late	inv_f0265b56791282ecceb3fe5aeffb309a	2027-01-04 14:23:09.469045+00	2027-01-04 14:23:09.796423+00	f	\N	inv_f0265b56791282ecceb3fe5aeffb309a
5	unassigned	{"amount_sats": 40000}	unassigned	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	2027-01-04 14:23:09.536978+00	2027-01-04 14:23:09.876255+00	f	\N	\N
9	under_review	{}	manual	inv_9cbe893d32eb33702853d6f451d7cdc5	2027-01-04 14:23:10.089599+00	2027-01-04 14:23:10.148785+00	f	\N	inv_9cbe893d32eb33702853d6f451d7cdc5
7	unassigned	{"amount_sats": 40000}	unassigned	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	2027-01-04 14:23:09.97451+00	2027-01-04 14:23:11.180013+00	t	1	\N
\.
COPY public.checkpoint (chainwork, mined_at, id, network, hash, height, sequence, complete_at, normalizer_version) FROM stdin;
126	2027-01-04 14:23:10+00	1	regtest	67bb17f7ca18ecdf0b6d94ea67186c6023b0b426c92829b73c26bed7515eca63	146	28	2027-01-04 14:25:13.512417+00	1
\.
COPY public.corrections (id, request_key, author_name, permission, reason, worth, needs_approval, created_at, kind, outpoint, amount, deadline, before, after, author_id, undoes_id, invoice_id, source_id) FROM stdin;
1	3655724a-a591-4850-9195-a47031c50b6f	first	payments.accept_correction	The customer wrote in.	2000000	t	2027-01-04 14:23:09.638283+00	accept	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0	2000000	\N	{"inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 0, "cases": ["late"], "amount": 2000000, "status": "expired", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}}	{"inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 0, "cases": [], "amount": 2000000, "status": "paid", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}}	1	\N	inv_f0265b56791282ecceb3fe5aeffb309a	\N
2	40972bad-eae1-4927-a37d-7e508bcf8228	first	payments.move_correction	The customer wrote in.	2000000	t	2027-01-04 14:23:09.726379+00	move	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0	2000000	\N	{"inv_6e0a202e0e9aeabca360ecf56abb6dcb": {"due": 2000000, "cases": [], "amount": 2000000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}, "inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 0, "cases": ["late"], "amount": 2000000, "status": "expired", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}}	{"inv_6e0a202e0e9aeabca360ecf56abb6dcb": {"due": 0, "cases": [], "amount": 2000000, "status": "paid", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 2000000, "unconfirmed": 0}, "inv_f0265b56791282ecceb3fe5aeffb309a": {"due": 2000000, "cases": [], "amount": 2000000, "status": "expired", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": "late", "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	1	\N	inv_6e0a202e0e9aeabca360ecf56abb6dcb	inv_f0265b56791282ecceb3fe5aeffb309a
3	8a2bb239-29a3-4410-9cff-83bf424e7a67	first	payments.assign_correction	The customer wrote in.	40000	f	2027-01-04 14:23:09.876255+00	assign	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	40000	\N	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 60000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 40000, "unconfirmed": 0}}	1	\N	inv_0136d03bdac54cda36a490b436e3176c	\N
4	f62c3fff-2e22-408a-a22c-16f7982df6f1	first	payments.detach_correction	The customer wrote in.	40000	f	2027-01-04 14:23:09.97451+00	detach	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	40000	\N	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 60000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 40000, "unconfirmed": 0}}	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	1	\N	\N	inv_0136d03bdac54cda36a490b436e3176c
5	6397d252-2486-4e2b-8ce4-eafef6b6ba43	first	payments.extend_correction	The customer wrote in.	0	f	2027-01-04 14:23:10.028506+00	extend	\N	\N	2125-07-29 14:25:10.027776+00	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	1	\N	inv_9cbe893d32eb33702853d6f451d7cdc5	\N
6	acfa7010-76ee-4fd0-b865-4044dfe08b91	first	payments.review_correction	The customer wrote in.	0	f	2027-01-04 14:23:10.089599+00	review	\N	\N	\N	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": ["manual"], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	1	\N	inv_9cbe893d32eb33702853d6f451d7cdc5	\N
7	3331f780-8886-4b08-9371-5a04040dd08e	first	payments.undo_correction	The customer wrote in.	0	f	2027-01-04 14:23:10.148785+00	undo	\N	\N	\N	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": ["manual"], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	1	6	inv_9cbe893d32eb33702853d6f451d7cdc5	\N
8	5d9dd9ca-550a-4954-b0aa-dc3c9df72b7a	first	payments.waive_correction	The customer wrote in.	1000	f	2027-01-04 14:23:10.224158+00	waive	\N	1000	\N	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_9cbe893d32eb33702853d6f451d7cdc5": {"due": 99000, "cases": [], "amount": 100000, "status": "pending", "waived": 1000, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	1	\N	inv_9cbe893d32eb33702853d6f451d7cdc5	\N
9	374fd15f-a2a5-4791-88a8-ad80a910f3ca	first	payments.cancel_correction	The customer wrote in.	100000	f	2027-01-04 14:23:10.303821+00	cancel	\N	\N	\N	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "pending", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	{"inv_0136d03bdac54cda36a490b436e3176c": {"due": 100000, "cases": [], "amount": 100000, "status": "canceled", "waived": 0, "surplus": 0, "currency": "BTC", "order_id": null, "refunded": 0, "confirmed": 0, "unconfirmed": 0}}	1	\N	inv_0136d03bdac54cda36a490b436e3176c	\N
\.
COPY public.deliveries (id, state, created_at, queued_at, failures, due_at, finished_at, claimed_by, claimed_at, endpoint_id, invoice_id, event_id) FROM stdin;
1	delivered	2027-01-04 14:23:08.20834+00	2027-01-04 14:23:08.20834+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	1
4	delivered	2027-01-04 14:23:08.410306+00	2027-01-04 14:23:08.410306+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_cfe0ec311bf74791eccf227f0145704e	4
8	delivered	2027-01-04 14:23:08.575913+00	2027-01-04 14:23:08.575913+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_4e2065532c54f5abca34b951784ca934	8
10	delivered	2027-01-04 14:23:08.677342+00	2027-01-04 14:23:08.677342+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_9979ef2de8df55ec11627bb8acdaaeb3	10
14	delivered	2027-01-04 14:23:08.844775+00	2027-01-04 14:23:08.844775+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_4fb6189c678323bfa28b1c61cdd90b95	14
19	delivered	2027-01-04 14:23:09.177525+00	2027-01-04 14:23:09.177525+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_f916d7de2a02baee7e37588cd1bc7cc5	19
22	delivered	2027-01-04 14:23:09.295577+00	2027-01-04 14:23:09.295577+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_5fb93a1532eb0a162cfee6880d012861	22
2	delivered	2027-01-04 14:23:08.261018+00	2027-01-04 14:23:08.261018+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	2
5	delivered	2027-01-04 14:23:08.439266+00	2027-01-04 14:23:08.439266+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_cfe0ec311bf74791eccf227f0145704e	5
9	delivered	2027-01-04 14:23:08.605614+00	2027-01-04 14:23:08.605614+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_4e2065532c54f5abca34b951784ca934	9
11	delivered	2027-01-04 14:23:08.706214+00	2027-01-04 14:23:08.706214+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_9979ef2de8df55ec11627bb8acdaaeb3	11
15	delivered	2027-01-04 14:23:08.878966+00	2027-01-04 14:23:08.878966+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_4fb6189c678323bfa28b1c61cdd90b95	15
20	delivered	2027-01-04 14:23:09.192001+00	2027-01-04 14:23:09.192001+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_f916d7de2a02baee7e37588cd1bc7cc5	20
23	delivered	2027-01-04 14:23:09.333953+00	2027-01-04 14:23:09.333953+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_5fb93a1532eb0a162cfee6880d012861	23
26	delivered	2027-01-04 14:23:09.388529+00	2027-01-04 14:23:09.388529+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_f0265b56791282ecceb3fe5aeffb309a	26
35	delivered	2027-01-04 14:23:09.796423+00	2027-01-04 14:23:09.796423+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_6e0a202e0e9aeabca360ecf56abb6dcb	35
39	waiting	2027-01-04 14:23:10.089599+00	2027-01-04 14:23:10.089599+00	1	2027-01-04 14:23:15.429917+00	\N	\N	\N	1	inv_9cbe893d32eb33702853d6f451d7cdc5	39
41	delivered	2027-01-04 14:23:10.303821+00	2027-01-04 14:23:10.303821+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_0136d03bdac54cda36a490b436e3176c	41
43	delivered	2027-01-04 14:23:10.419035+00	2027-01-04 14:23:10.419035+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_3a0ca82ce8941277e6e629e6e0660b82	43
3	delivered	2027-01-04 14:23:08.345971+00	2027-01-04 14:23:08.345971+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	3
6	delivered	2027-01-04 14:23:08.514046+00	2027-01-04 14:23:08.514046+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_cfe0ec311bf74791eccf227f0145704e	6
12	delivered	2027-01-04 14:23:08.744326+00	2027-01-04 14:23:08.744326+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_9979ef2de8df55ec11627bb8acdaaeb3	12
13	delivered	2027-01-04 14:23:08.81742+00	2027-01-04 14:23:08.81742+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_4e2065532c54f5abca34b951784ca934	13
16	delivered	2027-01-04 14:23:09.047046+00	2027-01-04 14:23:09.047046+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_4fb6189c678323bfa28b1c61cdd90b95	16
21	delivered	2027-01-04 14:23:09.254426+00	2027-01-04 14:23:09.254426+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_f916d7de2a02baee7e37588cd1bc7cc5	21
24	waiting	2027-01-04 14:23:09.333953+00	2027-01-04 14:23:09.333953+00	1	2027-01-04 14:23:15.357138+00	\N	\N	\N	1	inv_5fb93a1532eb0a162cfee6880d012861	24
7	waiting	2027-01-04 14:23:08.514046+00	2027-01-04 14:23:08.514046+00	1	2027-01-04 14:23:15.494179+00	\N	\N	\N	1	inv_cfe0ec311bf74791eccf227f0145704e	7
17	delivered	2027-01-04 14:23:09.136068+00	2027-01-04 14:23:09.136068+00	0	2027-01-04 14:23:13.672112+00	2027-01-04 14:23:13.672112+00	\N	\N	1	inv_4fb6189c678323bfa28b1c61cdd90b95	17
45	delivered	2027-01-04 14:23:10.771625+00	2027-01-04 14:23:10.771625+00	0	2027-01-04 14:23:13.672112+00	2027-01-04 14:23:13.672112+00	\N	\N	1	inv_3a0ca82ce8941277e6e629e6e0660b82	45
18	waiting	2027-01-04 14:23:09.136068+00	2027-01-04 14:23:09.136068+00	1	2027-01-04 14:23:15.333552+00	\N	\N	\N	1	inv_4fb6189c678323bfa28b1c61cdd90b95	18
25	delivered	2027-01-04 14:23:09.352649+00	2027-01-04 14:23:09.352649+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_f0265b56791282ecceb3fe5aeffb309a	25
27	delivered	2027-01-04 14:23:09.405505+00	2027-01-04 14:23:09.405505+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_6e0a202e0e9aeabca360ecf56abb6dcb	27
28	delivered	2027-01-04 14:23:09.416338+00	2027-01-04 14:23:09.416338+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_9cbe893d32eb33702853d6f451d7cdc5	28
29	delivered	2027-01-04 14:23:09.432904+00	2027-01-04 14:23:09.432904+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_0136d03bdac54cda36a490b436e3176c	29
31	waiting	2027-01-04 14:23:09.536978+00	2027-01-04 14:23:09.536978+00	1	2027-01-04 14:23:15.266907+00	\N	\N	\N	1	\N	31
37	waiting	2027-01-04 14:23:09.97451+00	2027-01-04 14:23:09.97451+00	1	2027-01-04 14:23:15.502412+00	\N	\N	\N	1	\N	37
42	delivered	2027-01-04 14:23:10.387828+00	2027-01-04 14:23:10.387828+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_3a0ca82ce8941277e6e629e6e0660b82	42
46	delivered	2027-01-04 14:23:11.190296+00	2027-01-04 14:23:11.190296+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_1c210a7a2a50f67be1de082f0aa877bb	46
49	delivered	2027-01-04 14:23:11.455268+00	2027-01-04 14:23:11.455268+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_557f1cead9ab7aa5165252602c8f06d6	49
51	delivered	2027-01-04 14:23:11.521823+00	2027-01-04 14:23:11.521823+00	0	2027-01-04 14:23:13.620009+00	2027-01-04 14:23:13.620009+00	\N	\N	1	inv_1fe5ddb8ad3c55bc8cd83d440e76be6d	51
47	delivered	2027-01-04 14:23:11.393482+00	2027-01-04 14:23:11.393482+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_1c210a7a2a50f67be1de082f0aa877bb	47
50	delivered	2027-01-04 14:23:11.495938+00	2027-01-04 14:23:11.495938+00	0	2027-01-04 14:23:13.6438+00	2027-01-04 14:23:13.6438+00	\N	\N	1	inv_557f1cead9ab7aa5165252602c8f06d6	50
30	waiting	2027-01-04 14:23:09.469045+00	2027-01-04 14:23:09.469045+00	1	2027-01-04 14:23:15.653092+00	\N	\N	\N	1	inv_f0265b56791282ecceb3fe5aeffb309a	30
44	delivered	2027-01-04 14:23:10.473056+00	2027-01-04 14:23:10.473056+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_3a0ca82ce8941277e6e629e6e0660b82	44
48	delivered	2027-01-04 14:23:11.414118+00	2027-01-04 14:23:11.414118+00	0	2027-01-04 14:23:13.658392+00	2027-01-04 14:23:13.658392+00	\N	\N	1	inv_1c210a7a2a50f67be1de082f0aa877bb	48
\.
COPY public.delivery_attempts (id, reason, reason_values, succeeded, milliseconds, created_at, delivery_id) FROM stdin;
1	shop_answered	{"status": 204}	t	2	2027-01-04 14:23:13.620009+00	1
2	shop_answered	{"status": 204}	t	1	2027-01-04 14:23:13.620009+00	4
3	shop_answered	{"status": 204}	t	3	2027-01-04 14:23:13.620009+00	8
4	shop_answered	{"status": 204}	t	4	2027-01-04 14:23:13.620009+00	10
5	shop_answered	{"status": 204}	t	7	2027-01-04 14:23:13.620009+00	14
6	shop_answered	{"status": 204}	t	3	2027-01-04 14:23:13.620009+00	19
7	shop_answered	{"status": 204}	t	5	2027-01-04 14:23:13.620009+00	22
8	shop_answered	{"status": 204}	t	14	2027-01-04 14:23:13.620009+00	25
9	shop_answered	{"status": 204}	t	25	2027-01-04 14:23:13.620009+00	27
10	shop_answered	{"status": 204}	t	24	2027-01-04 14:23:13.620009+00	28
11	shop_answered	{"status": 204}	t	1	2027-01-04 14:23:13.620009+00	29
12	shop_answered	{"status": 500}	f	10	2027-01-04 14:23:13.620009+00	31
13	shop_answered	{"status": 500}	f	10	2027-01-04 14:23:13.620009+00	37
14	shop_answered	{"status": 204}	t	19	2027-01-04 14:23:13.620009+00	42
15	shop_answered	{"status": 204}	t	15	2027-01-04 14:23:13.620009+00	46
16	shop_answered	{"status": 204}	t	15	2027-01-04 14:23:13.620009+00	49
17	shop_answered	{"status": 204}	t	11	2027-01-04 14:23:13.620009+00	51
18	shop_answered	{"status": 204}	t	2	2027-01-04 14:23:13.6438+00	2
19	shop_answered	{"status": 204}	t	2	2027-01-04 14:23:13.6438+00	5
20	shop_answered	{"status": 204}	t	7	2027-01-04 14:23:13.6438+00	9
21	shop_answered	{"status": 204}	t	1	2027-01-04 14:23:13.6438+00	11
22	shop_answered	{"status": 204}	t	6	2027-01-04 14:23:13.6438+00	15
23	shop_answered	{"status": 204}	t	6	2027-01-04 14:23:13.6438+00	20
24	shop_answered	{"status": 204}	t	11	2027-01-04 14:23:13.6438+00	23
25	shop_answered	{"status": 204}	t	6	2027-01-04 14:23:13.6438+00	26
26	shop_answered	{"status": 204}	t	1	2027-01-04 14:23:13.6438+00	35
27	shop_answered	{"status": 500}	f	5	2027-01-04 14:23:13.6438+00	39
28	shop_answered	{"status": 204}	t	0	2027-01-04 14:23:13.6438+00	41
29	shop_answered	{"status": 204}	t	0	2027-01-04 14:23:13.6438+00	43
30	shop_answered	{"status": 204}	t	0	2027-01-04 14:23:13.6438+00	47
31	shop_answered	{"status": 204}	t	0	2027-01-04 14:23:13.6438+00	50
32	shop_answered	{"status": 204}	t	3	2027-01-04 14:23:13.658392+00	3
33	shop_answered	{"status": 204}	t	3	2027-01-04 14:23:13.658392+00	6
34	shop_answered	{"status": 204}	t	4	2027-01-04 14:23:13.658392+00	12
35	shop_answered	{"status": 204}	t	3	2027-01-04 14:23:13.658392+00	13
36	shop_answered	{"status": 204}	t	4	2027-01-04 14:23:13.658392+00	16
37	shop_answered	{"status": 204}	t	2	2027-01-04 14:23:13.658392+00	21
38	shop_answered	{"status": 500}	f	3	2027-01-04 14:23:13.658392+00	24
39	shop_answered	{"status": 500}	f	1	2027-01-04 14:23:13.658392+00	30
40	shop_answered	{"status": 204}	t	2	2027-01-04 14:23:13.658392+00	44
41	shop_answered	{"status": 204}	t	1	2027-01-04 14:23:13.658392+00	48
42	shop_answered	{"status": 500}	f	2	2027-01-04 14:23:13.672112+00	7
43	shop_answered	{"status": 204}	t	1	2027-01-04 14:23:13.672112+00	17
44	shop_answered	{"status": 204}	t	1	2027-01-04 14:23:13.672112+00	45
45	shop_answered	{"status": 500}	f	5	2027-01-04 14:23:13.686536+00	18
\.
COPY public.django_admin_log (id, action_time, object_id, object_repr, action_flag, change_message, content_type_id, user_id) FROM stdin;
\.
COPY public.django_content_type (id, app_label, model) FROM stdin;
1	console	note
2	ledger	blindspell
3	ledger	block
4	ledger	pollerhold
5	ledger	pollerlead
6	ledger	rebuild
7	ledger	reorg
8	ledger	restore
9	ledger	savedinputs
10	ledger	address
11	ledger	checkpoint
12	ledger	output
13	ledger	observation
14	ledger	payout
15	ledger	placement
16	ledger	series
17	payments	delivery
18	payments	apikey
19	payments	case
20	payments	caseaction
21	payments	correction
22	payments	approval
23	payments	attempt
24	payments	endpoint
25	payments	invoice
26	payments	idempotencykey
27	payments	outboxevent
28	payments	providerevent
29	payments	refund
30	payments	refundstep
31	payments	statementline
32	payments	transition
33	admin	logentry
34	auth	permission
35	auth	group
36	auth	user
37	contenttypes	contenttype
38	sessions	session
39	axes	accessattempt
40	axes	accesslog
41	axes	accessfailurelog
42	axes	accessattemptexpiration
43	otp_static	staticdevice
44	otp_static	statictoken
45	otp_totp	totpdevice
\.
COPY public.django_migrations (id, app, name, applied) FROM stdin;
1	contenttypes	0001_initial	2027-01-04 14:23:05.207772+00
2	auth	0001_initial	2027-01-04 14:23:05.266803+00
3	admin	0001_initial	2027-01-04 14:23:05.280334+00
4	admin	0002_logentry_remove_auto_add	2027-01-04 14:23:05.287207+00
5	admin	0003_logentry_add_action_flag_choices	2027-01-04 14:23:05.291577+00
6	contenttypes	0002_remove_content_type_name	2027-01-04 14:23:05.300325+00
7	auth	0002_alter_permission_name_max_length	2027-01-04 14:23:05.305334+00
8	auth	0003_alter_user_email_max_length	2027-01-04 14:23:05.309917+00
9	auth	0004_alter_user_username_opts	2027-01-04 14:23:05.313968+00
10	auth	0005_alter_user_last_login_null	2027-01-04 14:23:05.318107+00
11	auth	0006_require_contenttypes_0002	2027-01-04 14:23:05.318874+00
12	auth	0007_alter_validators_add_error_messages	2027-01-04 14:23:05.322461+00
13	auth	0008_alter_user_username_max_length	2027-01-04 14:23:05.331073+00
14	auth	0009_alter_user_last_name_max_length	2027-01-04 14:23:05.335426+00
15	auth	0010_alter_group_name_max_length	2027-01-04 14:23:05.340167+00
16	auth	0011_update_proxy_permissions	2027-01-04 14:23:05.343881+00
17	auth	0012_alter_user_first_name_max_length	2027-01-04 14:23:05.347897+00
18	axes	0001_initial	2027-01-04 14:23:05.35808+00
19	axes	0002_auto_20151217_2044	2027-01-04 14:23:05.383033+00
20	axes	0003_auto_20160322_0929	2027-01-04 14:23:05.389043+00
21	axes	0004_auto_20181024_1538	2027-01-04 14:23:05.39592+00
22	axes	0005_remove_accessattempt_trusted	2027-01-04 14:23:05.398449+00
23	axes	0006_remove_accesslog_trusted	2027-01-04 14:23:05.401305+00
24	axes	0007_alter_accessattempt_unique_together	2027-01-04 14:23:05.411551+00
25	axes	0008_accessfailurelog	2027-01-04 14:23:05.424471+00
26	axes	0009_add_session_hash	2027-01-04 14:23:05.427678+00
27	axes	0010_accessattemptexpiration	2027-01-04 14:23:05.434368+00
28	payments	0001_tables	2027-01-04 14:23:06.08115+00
29	payments	0002_guards	2027-01-04 14:23:06.089764+00
30	console	0001_tables	2027-01-04 14:23:06.11496+00
31	console	0002_guards	2027-01-04 14:23:06.116479+00
32	ledger	0001_tables	2027-01-04 14:23:06.669094+00
33	ledger	0002_guards	2027-01-04 14:23:06.673267+00
34	otp_static	0001_initial	2027-01-04 14:23:06.725414+00
35	otp_static	0002_throttling	2027-01-04 14:23:06.75416+00
36	otp_static	0003_add_timestamps	2027-01-04 14:23:06.791953+00
37	otp_totp	0001_initial	2027-01-04 14:23:06.836364+00
38	otp_totp	0002_auto_20190420_0723	2027-01-04 14:23:06.891324+00
39	otp_totp	0003_add_timestamps	2027-01-04 14:23:06.916402+00
40	sessions	0001_initial	2027-01-04 14:23:06.934545+00
\.
COPY public.idempotency_keys (key, fingerprint, created_at, invoice_id) FROM stdin;
api:1	9e4545a74a1aca110f59073c92483d8c01d54aac434c813a2372926daf7bc320	2027-01-04 14:23:11.521823+00	inv_1fe5ddb8ad3c55bc8cd83d440e76be6d
\.
COPY public.invoices (reason, reason_values, id, order_id, order_key, rail, provider_id, registered, created_at, currency, amount, tolerance, required_confirmations, expires_at, description, metadata, price, price_currency, rate, status, status_since, confirmed, unconfirmed, due, surplus, waived, refunded, review_at, event_count, previous_status, revision, transitioned_at) FROM stdin;
stripe_declined	{"code": "insufficient_funds"}	inv_cbbe4ddb0257b4c8d66e536a8b836e80	\N	\N	stripe	pi_cea469d066f72611e7327c34	f	2027-01-04 14:23:11.432822+00	\N	\N	0	\N	\N	\N	\N	\N	\N	\N	failed	2027-01-04 14:24:11+00	0	0	\N	0	0	0	\N	0	pending	2	2027-01-04 14:23:11.432822+00
paid	{"confirmed_sats": 100000}	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	paid-twice	paid-twice	bitcoin	\N	t	2027-01-04 14:23:08.20834+00	BTC	100000	0	2	2027-01-04 14:38:08.210694+00	Чайник	{"cart": [1, 2]}	\N	\N	\N	paid	2027-01-04 14:23:08+00	100000	0	0	0	0	0	\N	1004	processing	3	2027-01-04 14:23:08.345971+00
paid	{"confirmed_sats": 100000}	inv_cfe0ec311bf74791eccf227f0145704e	paid-twice	paid-twice	bitcoin	\N	t	2027-01-04 14:23:08.410306+00	BTC	100000	0	2	2027-01-04 14:38:08.410924+00	\N	\N	\N	\N	\N	paid	2027-01-04 14:23:08+00	100000	0	0	0	0	0	\N	1004	processing	3	2027-01-04 14:23:08.514046+00
withdrawn	{"due_sats": 100000}	inv_9979ef2de8df55ec11627bb8acdaaeb3	double-spent	double-spent	bitcoin	\N	t	2027-01-04 14:23:08.677342+00	BTC	100000	0	2	2027-01-04 14:38:08.678788+00	\N	\N	\N	\N	\N	pending	2027-01-04 14:23:08.754017+00	0	0	100000	0	0	0	2027-01-04 14:38:08.678788+00	1004	processing	3	2027-01-04 14:23:08.744326+00
paid	{"confirmed_sats": 100000}	inv_4e2065532c54f5abca34b951784ca934	bumped	bumped	bitcoin	\N	t	2027-01-04 14:23:08.575913+00	BTC	100000	0	2	2027-01-04 14:38:08.578282+00	\N	\N	\N	\N	\N	paid	2027-01-04 14:23:08+00	100000	0	0	0	0	0	\N	1004	processing	3	2027-01-04 14:23:08.81742+00
reversed_replaced	{"rival": "5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df"}	inv_4fb6189c678323bfa28b1c61cdd90b95	reversed	reversed	bitcoin	\N	t	2027-01-04 14:23:08.844775+00	BTC	100000	0	2	2027-01-04 14:38:08.846243+00	\N	\N	\N	\N	\N	reversed	2027-01-04 14:23:09.149052+00	0	0	100000	0	0	0	\N	1005	paid	4	2027-01-04 14:23:09.136068+00
withdrawn	{"due_sats": 100000}	inv_f916d7de2a02baee7e37588cd1bc7cc5	dropped	dropped	bitcoin	\N	t	2027-01-04 14:23:09.177525+00	BTC	100000	0	2	2027-01-04 14:38:09.178162+00	\N	\N	\N	\N	\N	pending	2027-01-04 14:23:09.275221+00	0	0	100000	0	0	0	2027-01-04 14:38:09.178162+00	1003	processing	3	2027-01-04 14:23:09.254426+00
stripe_succeeded	{"amount_money": "5000 USD"}	inv_1c210a7a2a50f67be1de082f0aa877bb	\N	\N	stripe	pi_98739377ac203c2821bf5a6f	t	2027-01-04 14:23:11.190296+00	USD	5000	0	\N	\N	\N	\N	\N	\N	\N	paid	2027-01-04 14:24:12+00	5000	0	0	0	0	0	\N	1003	failed	3	2027-01-04 14:23:11.414118+00
paid	{"confirmed_sats": 2000000}	inv_6e0a202e0e9aeabca360ecf56abb6dcb	\N	\N	bitcoin	\N	t	2027-01-04 14:23:09.405505+00	BTC	2000000	0	2	2027-01-04 14:40:09.406022+00	\N	\N	\N	\N	\N	paid	2027-01-04 14:25:09.840541+00	2000000	0	0	0	0	0	\N	1003	pending	2	2027-01-04 14:23:09.796423+00
expired_unpaid	{}	inv_f0265b56791282ecceb3fe5aeffb309a	late	late	bitcoin	\N	t	2027-01-04 14:23:09.352649+00	BTC	2000000	0	2	2027-01-04 14:23:10.353238+00	\N	\N	\N	\N	\N	expired	2027-01-04 14:23:10.353238+00	0	0	2000000	0	0	0	\N	1003	pending	2	2027-01-04 14:23:09.388529+00
awaited	{"due_sats": 99000}	inv_9cbe893d32eb33702853d6f451d7cdc5	\N	\N	bitcoin	\N	t	2027-01-04 14:23:09.416338+00	BTC	100000	0	2	2027-01-04 14:40:09.417423+00	\N	\N	\N	\N	\N	pending	2027-01-04 14:25:09.417423+00	0	0	99000	0	1000	0	2125-07-29 14:25:10.027776+00	1003	\N	1	2027-01-04 14:23:09.416338+00
canceled	{}	inv_0136d03bdac54cda36a490b436e3176c	\N	\N	bitcoin	\N	t	2027-01-04 14:23:09.432904+00	BTC	100000	0	2	2027-01-04 14:40:09.433958+00	\N	\N	\N	\N	\N	canceled	2027-01-04 14:25:10.364704+00	0	0	100000	0	0	0	\N	1003	pending	2	2027-01-04 14:23:10.303821+00
confirming	{"depth": 7, "required": 100, "counted_sats": 5000000000}	inv_5fb93a1532eb0a162cfee6880d012861	coinbase	coinbase	bitcoin	\N	t	2027-01-04 14:23:09.295577+00	BTC	100000	0	2	2027-01-04 14:38:09.296348+00	\N	\N	\N	\N	\N	processing	2027-01-04 14:23:09+00	0	5000000000	0	4999900000	0	0	\N	1003	pending	2	2027-01-04 14:23:09.333953+00
refunded	{"refunded_sats": 100000}	inv_3a0ca82ce8941277e6e629e6e0660b82	refunded	refunded	bitcoin	\N	t	2027-01-04 14:23:10.387828+00	BTC	100000	0	2	2027-01-04 14:40:10.388805+00	\N	\N	\N	\N	\N	refunded	2027-01-04 14:25:10.779063+00	100000	0	0	0	0	100000	\N	1004	paid	4	2027-01-04 14:23:10.771625+00
btcpay_settled	{}	inv_557f1cead9ab7aa5165252602c8f06d6	\N	\N	btcpay	a152d2baa2257111c29da98c	t	2027-01-04 14:23:11.455268+00	BTC	100000	0	\N	\N	\N	\N	\N	\N	\N	paid	2027-01-04 14:24:14+00	100000	0	0	0	0	0	\N	1002	pending	2	2027-01-04 14:23:11.495938+00
awaited	{"due_sats": 32645}	inv_1fe5ddb8ad3c55bc8cd83d440e76be6d	open	open	bitcoin	\N	t	2027-01-04 14:23:11.521823+00	BTC	32645	0	2	2125-07-29 14:25:11.524696+00	\N	\N	19.99	EUR	61234.56	pending	2027-01-04 14:25:11.524696+00	0	0	32645	0	0	0	2125-07-29 14:25:11.524696+00	1001	\N	1	2027-01-04 14:23:11.521823+00
\.
COPY public.notes (id, request_key, author_name, text, created_at, author_id, invoice_id) FROM stdin;
1	9b2e64f5-023b-4abf-a065-0fa35f1c7995	support	The customer will pay tomorrow.	2027-01-04 14:23:11.535751+00	3	inv_1fe5ddb8ad3c55bc8cd83d440e76be6d
\.
COPY public.observation_events (id, reason, reason_values, network, txid, vout, amount_sats, coinbase, predecessors, blind_from, blind_until, revision, block_hash, block_height, block_time, confirmations, required_confirmations, replaced_by, first_seen_at, live_since, event_key, script, original_invoice_id, invoice_id, state, source, source_tip, source_height, normalizer_version, observed_at, outpoint) FROM stdin;
1	seen	{}	regtest	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e	0	100000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.182417+00	regtest:4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0:1	0014dcba1498ddd44bb1e0a5b77db49bd883f5d026d3	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	mempool	poll	1012580b8c67e888ddde070491635dcf3755f5d7729c0ea69e9cdaff327202f9	130	1	2027-01-04 14:23:08.261018+00	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0
2	mined	{"depth": 2, "height": 131, "required": 2}	regtest	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e	0	100000	f	{}	\N	\N	2	041073b0c9d89e4c967dace9bd28ad6c7939591c8e55742c90d4bd8c5ccf3527	131	2027-01-04 14:23:08+00	2	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.182417+00	regtest:4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0:2	0014dcba1498ddd44bb1e0a5b77db49bd883f5d026d3	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	confirmed	poll	3371976bb041dc1b5b8ddbee6506e3b6bb9a88cfac848d434de484becb1dce8f	132	1	2027-01-04 14:23:08.345971+00	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0
3	seen	{}	regtest	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b	0	100000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.316945+00	regtest:c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0:1	001446e80af507e716ffedd8532060719d9a249a81b4	inv_cfe0ec311bf74791eccf227f0145704e	inv_cfe0ec311bf74791eccf227f0145704e	mempool	poll	3371976bb041dc1b5b8ddbee6506e3b6bb9a88cfac848d434de484becb1dce8f	132	1	2027-01-04 14:23:08.439266+00	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0
4	mined	{"depth": 2, "height": 133, "required": 2}	regtest	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b	0	100000	f	{}	\N	\N	2	55b0e0764479c6bce1574e3c163a01395a599c3b3d7afeca3bc793389f556bc0	133	2027-01-04 14:23:08+00	2	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.316945+00	regtest:c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0:2	001446e80af507e716ffedd8532060719d9a249a81b4	inv_cfe0ec311bf74791eccf227f0145704e	inv_cfe0ec311bf74791eccf227f0145704e	confirmed	poll	56777459cf5cbdad5d19f67c6f162a28abc79bd1dd9656216026eeb7a2f82c7f	134	1	2027-01-04 14:23:08.514046+00	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0
5	seen	{}	regtest	45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8	0	100000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.491407+00	regtest:45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0:1	0014777361a5467ae5729172935f7027fb0392e437b6	inv_4e2065532c54f5abca34b951784ca934	inv_4e2065532c54f5abca34b951784ca934	mempool	poll	56777459cf5cbdad5d19f67c6f162a28abc79bd1dd9656216026eeb7a2f82c7f	134	1	2027-01-04 14:23:08.605614+00	45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0
6	replaced	{"rival": "38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52"}	regtest	45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8	0	100000	f	{}	\N	\N	2	\N	\N	\N	0	2	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52	2027-01-04 14:23:08+00	2027-01-04 14:23:08.491407+00	regtest:45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0:2	0014777361a5467ae5729172935f7027fb0392e437b6	inv_4e2065532c54f5abca34b951784ca934	inv_4e2065532c54f5abca34b951784ca934	replaced	poll	56777459cf5cbdad5d19f67c6f162a28abc79bd1dd9656216026eeb7a2f82c7f	134	1	2027-01-04 14:23:08.643474+00	45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0
7	seen_as_replacement	{}	regtest	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52	0	100000	f	{45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.597378+00	regtest:38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52:0:1	0014777361a5467ae5729172935f7027fb0392e437b6	inv_4e2065532c54f5abca34b951784ca934	inv_4e2065532c54f5abca34b951784ca934	mempool	poll	56777459cf5cbdad5d19f67c6f162a28abc79bd1dd9656216026eeb7a2f82c7f	134	1	2027-01-04 14:23:08.643474+00	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52:0
8	seen	{}	regtest	4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30	0	100000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.634442+00	regtest:4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30:0:1	001418b2092a98f3ca62d0e8780486f27379524e37bd	inv_9979ef2de8df55ec11627bb8acdaaeb3	inv_9979ef2de8df55ec11627bb8acdaaeb3	mempool	poll	56777459cf5cbdad5d19f67c6f162a28abc79bd1dd9656216026eeb7a2f82c7f	134	1	2027-01-04 14:23:08.706214+00	4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30:0
9	replaced	{"rival": "67e801fd99ce1725f62c802ea0c0a952312edd2456b53806554d519c4533c98d"}	regtest	4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30	0	100000	f	{}	\N	\N	2	\N	\N	\N	0	2	67e801fd99ce1725f62c802ea0c0a952312edd2456b53806554d519c4533c98d	2027-01-04 14:23:08+00	2027-01-04 14:23:08.634442+00	regtest:4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30:0:2	001418b2092a98f3ca62d0e8780486f27379524e37bd	inv_9979ef2de8df55ec11627bb8acdaaeb3	inv_9979ef2de8df55ec11627bb8acdaaeb3	replaced	poll	56777459cf5cbdad5d19f67c6f162a28abc79bd1dd9656216026eeb7a2f82c7f	134	1	2027-01-04 14:23:08.744326+00	4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30:0
10	mined	{"depth": 2, "height": 135, "required": 2}	regtest	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52	0	100000	f	{45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0}	\N	\N	2	7b71ffa5e92b45adf5c4dbfa45f048fe63fee676cb38b74238867586eaf094e8	135	2027-01-04 14:23:08+00	2	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.597378+00	regtest:38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52:0:2	0014777361a5467ae5729172935f7027fb0392e437b6	inv_4e2065532c54f5abca34b951784ca934	inv_4e2065532c54f5abca34b951784ca934	confirmed	poll	5e9af929c6db0f55babe8a7a277caeb1c17897472309a2b6367f285f33f161f5	136	1	2027-01-04 14:23:08.81742+00	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52:0
11	seen	{}	regtest	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584	0	100000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.788404+00	regtest:7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0:1	0014c36a9207fb119f4589cc6fff2edb7aa3cfe29683	inv_4fb6189c678323bfa28b1c61cdd90b95	inv_4fb6189c678323bfa28b1c61cdd90b95	mempool	poll	5e9af929c6db0f55babe8a7a277caeb1c17897472309a2b6367f285f33f161f5	136	1	2027-01-04 14:23:08.878966+00	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0
12	mined	{"depth": 2, "height": 137, "required": 2}	regtest	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584	0	100000	f	{}	\N	\N	2	275d2330cf042c57fb6ef3ddb06c179b56f6ee7a96cd6fe9fcd2b68fd616b72a	137	2027-01-04 14:23:09+00	2	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.788404+00	regtest:7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0:2	0014c36a9207fb119f4589cc6fff2edb7aa3cfe29683	inv_4fb6189c678323bfa28b1c61cdd90b95	inv_4fb6189c678323bfa28b1c61cdd90b95	confirmed	poll	18f03879859443b620014560863b9004e824577ec90423f1df83417f9301bf98	138	1	2027-01-04 14:23:09.047046+00	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0
13	orphaned_and_replaced	{"rival": "5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df", "orphaned": 137}	regtest	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584	0	100000	f	{}	\N	\N	3	\N	\N	\N	0	2	5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df	2027-01-04 14:23:08+00	2027-01-04 14:23:08.788404+00	regtest:7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0:3	0014c36a9207fb119f4589cc6fff2edb7aa3cfe29683	inv_4fb6189c678323bfa28b1c61cdd90b95	inv_4fb6189c678323bfa28b1c61cdd90b95	replaced	reorg	180779b8d1a45a42b4a0a33442c55dcc316592934fb657a4e75967182219c897	139	1	2027-01-04 14:23:09.136068+00	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0
14	seen	{}	regtest	6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05	0	100000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:23:09+00	2027-01-04 14:23:09.094531+00	regtest:6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05:0:1	001474908a07f96f7a6e431d3de66c94ceab3e09d3d7	inv_f916d7de2a02baee7e37588cd1bc7cc5	inv_f916d7de2a02baee7e37588cd1bc7cc5	mempool	poll	180779b8d1a45a42b4a0a33442c55dcc316592934fb657a4e75967182219c897	139	1	2027-01-04 14:23:09.192001+00	6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05:0
15	dropped	{}	regtest	6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05	0	100000	f	{}	\N	\N	2	\N	\N	\N	0	2	\N	2027-01-04 14:23:09+00	2027-01-04 14:23:09.094531+00	regtest:6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05:0:2	001474908a07f96f7a6e431d3de66c94ceab3e09d3d7	inv_f916d7de2a02baee7e37588cd1bc7cc5	inv_f916d7de2a02baee7e37588cd1bc7cc5	dropped	poll	180779b8d1a45a42b4a0a33442c55dcc316592934fb657a4e75967182219c897	139	1	2027-01-04 14:23:09.254426+00	6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05:0
16	mined	{"depth": 1, "height": 140, "required": 100}	regtest	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256	0	5000000000	t	{}	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.334219+00	1	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	2027-01-04 14:23:09+00	1	100	\N	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.236364+00	regtest:25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0:1	0014f1cdff014f0dabf417081a43dd9a5ac2bf1cb222	inv_5fb93a1532eb0a162cfee6880d012861	inv_5fb93a1532eb0a162cfee6880d012861	confirmed	poll	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	1	2027-01-04 14:23:09.333953+00	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0
17	seen	{}	regtest	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6	0	2000000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.375381+00	regtest:bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0:1	0014c4367bab9f336809263708d357151c56228f16f9	inv_f0265b56791282ecceb3fe5aeffb309a	inv_f0265b56791282ecceb3fe5aeffb309a	mempool	poll	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	1	2027-01-04 14:23:09.469045+00	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0
18	seen	{}	regtest	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e	0	40000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.447727+00	regtest:527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0:1	00140ca81db33c3a157120d294416e4d736095202753	\N	\N	mempool	poll	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	1	2027-01-04 14:23:09.536978+00	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0
19	depth_changed	{"depth": 3, "required": 100}	regtest	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256	0	5000000000	t	{}	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.334219+00	2	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	2027-01-04 14:23:09+00	3	100	\N	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.236364+00	regtest:25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0:2	0014f1cdff014f0dabf417081a43dd9a5ac2bf1cb222	inv_5fb93a1532eb0a162cfee6880d012861	inv_5fb93a1532eb0a162cfee6880d012861	confirmed	poll	12089e47624e21243078b37f403fb4113b491323cbe5643a6bf58f97355bfdd2	142	1	2027-01-04 14:23:09.594661+00	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0
20	mined	{"depth": 2, "height": 141, "required": 2}	regtest	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6	0	2000000	f	{}	\N	\N	2	65f9531b570a3ff3dbe9460e5a6c934a2e590678ec8745edbbfe207b5c3eeb74	141	2027-01-04 14:25:09+00	2	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.375381+00	regtest:bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0:2	0014c4367bab9f336809263708d357151c56228f16f9	inv_f0265b56791282ecceb3fe5aeffb309a	inv_f0265b56791282ecceb3fe5aeffb309a	confirmed	poll	12089e47624e21243078b37f403fb4113b491323cbe5643a6bf58f97355bfdd2	142	1	2027-01-04 14:23:09.594661+00	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0
21	mined	{"depth": 2, "height": 141, "required": 2}	regtest	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e	0	40000	f	{}	\N	\N	2	65f9531b570a3ff3dbe9460e5a6c934a2e590678ec8745edbbfe207b5c3eeb74	141	2027-01-04 14:25:09+00	2	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.447727+00	regtest:527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0:2	00140ca81db33c3a157120d294416e4d736095202753	\N	\N	confirmed	poll	12089e47624e21243078b37f403fb4113b491323cbe5643a6bf58f97355bfdd2	142	1	2027-01-04 14:23:09.594661+00	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0
22	seen	{}	regtest	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d	0	100000	f	{}	\N	\N	1	\N	\N	\N	0	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.572135+00	regtest:d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0:1	001423e9b0db7f5375109e73d9048388c2928f3e0862	inv_3a0ca82ce8941277e6e629e6e0660b82	inv_3a0ca82ce8941277e6e629e6e0660b82	mempool	poll	12089e47624e21243078b37f403fb4113b491323cbe5643a6bf58f97355bfdd2	142	1	2027-01-04 14:23:10.419035+00	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0
23	depth_changed	{"depth": 5, "required": 100}	regtest	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256	0	5000000000	t	{}	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.334219+00	3	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	2027-01-04 14:23:09+00	5	100	\N	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.236364+00	regtest:25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0:3	0014f1cdff014f0dabf417081a43dd9a5ac2bf1cb222	inv_5fb93a1532eb0a162cfee6880d012861	inv_5fb93a1532eb0a162cfee6880d012861	confirmed	poll	52407600e40e241670625052b454a0b0a77dbe4bff2af1dee1e5d65f664b4b95	144	1	2027-01-04 14:23:10.473056+00	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0
24	mined	{"depth": 2, "height": 143, "required": 2}	regtest	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d	0	100000	f	{}	\N	\N	2	5cc3cc41b1db686654233d4e2635a78c53a5bdbd5f6874eaf00856469de0d12c	143	2027-01-04 14:25:09+00	2	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.572135+00	regtest:d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0:2	001423e9b0db7f5375109e73d9048388c2928f3e0862	inv_3a0ca82ce8941277e6e629e6e0660b82	inv_3a0ca82ce8941277e6e629e6e0660b82	confirmed	poll	52407600e40e241670625052b454a0b0a77dbe4bff2af1dee1e5d65f664b4b95	144	1	2027-01-04 14:23:10.473056+00	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0
25	depth_changed	{"depth": 7, "required": 100}	regtest	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256	0	5000000000	t	{}	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.334219+00	4	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	2027-01-04 14:23:09+00	7	100	\N	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.236364+00	regtest:25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0:4	0014f1cdff014f0dabf417081a43dd9a5ac2bf1cb222	inv_5fb93a1532eb0a162cfee6880d012861	inv_5fb93a1532eb0a162cfee6880d012861	confirmed	poll	67bb17f7ca18ecdf0b6d94ea67186c6023b0b426c92829b73c26bed7515eca63	146	1	2027-01-04 14:23:10.742821+00	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0
\.
COPY public.otp_static_staticdevice (id, name, confirmed, user_id, throttling_failure_count, throttling_failure_timestamp, created_at, last_used_at) FROM stdin;
1	recovery codes	t	3	0	\N	2027-01-04 14:25:11.62651+00	\N
\.
COPY public.otp_static_statictoken (id, token, device_id) FROM stdin;
1	ckhm4hht	1
2	2z5xmb5j	1
3	ne3r4fjt	1
4	mu5ezocl	1
5	5vj4molh	1
6	fgvhlwge	1
7	ceajd4hb	1
8	u7hlgwa7	1
9	mvfjfvgv	1
10	4dh7coal	1
\.
COPY public.otp_totp_totpdevice (id, name, confirmed, key, step, t0, digits, tolerance, drift, last_t, user_id, throttling_failure_count, throttling_failure_timestamp, created_at, last_used_at) FROM stdin;
1		t	f9441e04af409a2dc21d59804fb1941aa62d7b1e	30	0	6	1	0	59969090	3	0	\N	2027-01-04 14:25:11.569076+00	2027-01-04 14:25:11.619824+00
\.
COPY public.outbox_events (id, sequence, type, body, created_at, invoice_id) FROM stdin;
1	1	invoice.created	{"id":"evt_ee4bd861267848efd79f836273873c61","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:08.219066+00:00","data":{"id":"inv_a1d9c8965dcf84bc3d9450c7de55dfc1","order_id":"paid-twice","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.208340+00:00","expires_at":"2027-01-04T14:38:08.210694+00:00","description":"Чайник","metadata":{"cart":[1,2]},"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qmjapfxxa639mrc99ka7mfx7cs06aqfknyvpxhy","outputs":[]}}	2027-01-04 14:23:08.20834+00	inv_a1d9c8965dcf84bc3d9450c7de55dfc1
2	2	invoice.processing	{"id":"evt_f8cdef52f99d3feb7d72d9fec666726c","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:23:08.293371+00:00","data":{"id":"inv_a1d9c8965dcf84bc3d9450c7de55dfc1","order_id":"paid-twice","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":100000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.208340+00:00","expires_at":"2027-01-04T14:38:08.210694+00:00","description":"Чайник","metadata":{"cart":[1,2]},"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat arrived on time and has 0 of 2 confirmations.","open_cases":[],"order_paid_by":null,"address":"bcrt1qmjapfxxa639mrc99ka7mfx7cs06aqfknyvpxhy","outputs":[{"txid":"4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e","vout":0,"amount":100000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.261018+00	inv_a1d9c8965dcf84bc3d9450c7de55dfc1
3	3	invoice.paid	{"id":"evt_af7ed841f339a679a8e90b2611ae4005","type":"invoice.paid","sequence":3,"timestamp":"2027-01-04T14:23:08.378804+00:00","data":{"id":"inv_a1d9c8965dcf84bc3d9450c7de55dfc1","order_id":"paid-twice","rail":"bitcoin","provider_id":null,"registered":true,"status":"paid","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.208340+00:00","expires_at":"2027-01-04T14:38:08.210694+00:00","description":"Чайник","metadata":{"cart":[1,2]},"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat is confirmed.","open_cases":[],"order_paid_by":null,"address":"bcrt1qmjapfxxa639mrc99ka7mfx7cs06aqfknyvpxhy","outputs":[{"txid":"4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e","vout":0,"amount":100000,"state":"confirmed","confirmations":2,"block_hash":"041073b0c9d89e4c967dace9bd28ad6c7939591c8e55742c90d4bd8c5ccf3527","replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.345971+00	inv_a1d9c8965dcf84bc3d9450c7de55dfc1
4	1	invoice.created	{"id":"evt_dfd74f3fb3b812ffd29fc80bd27737a5","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:08.414412+00:00","data":{"id":"inv_cfe0ec311bf74791eccf227f0145704e","order_id":"paid-twice","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.410306+00:00","expires_at":"2027-01-04T14:38:08.410924+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":"inv_a1d9c8965dcf84bc3d9450c7de55dfc1","address":"bcrt1qgm5q4ag8uut0lmwc2vsxquvangjf4qd5uuc5c6","outputs":[]}}	2027-01-04 14:23:08.410306+00	inv_cfe0ec311bf74791eccf227f0145704e
5	2	invoice.processing	{"id":"evt_2640db3dc6c9e4c21d0f34cb403734e5","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:23:08.469979+00:00","data":{"id":"inv_cfe0ec311bf74791eccf227f0145704e","order_id":"paid-twice","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":100000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.410306+00:00","expires_at":"2027-01-04T14:38:08.410924+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat arrived on time and has 0 of 2 confirmations.","open_cases":[],"order_paid_by":"inv_a1d9c8965dcf84bc3d9450c7de55dfc1","address":"bcrt1qgm5q4ag8uut0lmwc2vsxquvangjf4qd5uuc5c6","outputs":[{"txid":"c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b","vout":0,"amount":100000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.439266+00	inv_cfe0ec311bf74791eccf227f0145704e
6	3	invoice.paid	{"id":"evt_ae544e4db0f8536ad046ab59e7025c0f","type":"invoice.paid","sequence":3,"timestamp":"2027-01-04T14:23:08.548520+00:00","data":{"id":"inv_cfe0ec311bf74791eccf227f0145704e","order_id":"paid-twice","rail":"bitcoin","provider_id":null,"registered":true,"status":"paid","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.410306+00:00","expires_at":"2027-01-04T14:38:08.410924+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat is confirmed.","open_cases":["order_paid_twice"],"order_paid_by":"inv_a1d9c8965dcf84bc3d9450c7de55dfc1","address":"bcrt1qgm5q4ag8uut0lmwc2vsxquvangjf4qd5uuc5c6","outputs":[{"txid":"c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b","vout":0,"amount":100000,"state":"confirmed","confirmations":2,"block_hash":"55b0e0764479c6bce1574e3c163a01395a599c3b3d7afeca3bc793389f556bc0","replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.514046+00	inv_cfe0ec311bf74791eccf227f0145704e
7	4	case.opened	{"id":"evt_d81c42fc5f6c3e18a9f5e3ec18f8c968","type":"case.opened","sequence":4,"timestamp":"2027-01-04T14:23:08.548562+00:00","case":{"kind":"order_paid_twice","subject":"inv_cfe0ec311bf74791eccf227f0145704e","explanation":"The order was already paid by invoice inv_a1d9c8965dcf84bc3d9450c7de55dfc1."},"data":{"id":"inv_cfe0ec311bf74791eccf227f0145704e","order_id":"paid-twice","rail":"bitcoin","provider_id":null,"registered":true,"status":"paid","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.410306+00:00","expires_at":"2027-01-04T14:38:08.410924+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat is confirmed.","open_cases":["order_paid_twice"],"order_paid_by":"inv_a1d9c8965dcf84bc3d9450c7de55dfc1","address":"bcrt1qgm5q4ag8uut0lmwc2vsxquvangjf4qd5uuc5c6","outputs":[{"txid":"c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b","vout":0,"amount":100000,"state":"confirmed","confirmations":2,"block_hash":"55b0e0764479c6bce1574e3c163a01395a599c3b3d7afeca3bc793389f556bc0","replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.514046+00	inv_cfe0ec311bf74791eccf227f0145704e
8	1	invoice.created	{"id":"evt_e944113f833308431e79a7c4170b352c","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:08.587371+00:00","data":{"id":"inv_4e2065532c54f5abca34b951784ca934","order_id":"bumped","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.575913+00:00","expires_at":"2027-01-04T14:38:08.578282+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qwaekrf2x0tjh9ytjjd0hqflmqwfwgdakhe2hu5","outputs":[]}}	2027-01-04 14:23:08.575913+00	inv_4e2065532c54f5abca34b951784ca934
9	2	invoice.processing	{"id":"evt_298239dc8f685aadb612f7b25446259b","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:23:08.626014+00:00","data":{"id":"inv_4e2065532c54f5abca34b951784ca934","order_id":"bumped","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":100000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.575913+00:00","expires_at":"2027-01-04T14:38:08.578282+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat arrived on time and has 0 of 2 confirmations.","open_cases":[],"order_paid_by":null,"address":"bcrt1qwaekrf2x0tjh9ytjjd0hqflmqwfwgdakhe2hu5","outputs":[{"txid":"45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8","vout":0,"amount":100000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.605614+00	inv_4e2065532c54f5abca34b951784ca934
10	1	invoice.created	{"id":"evt_4ebe0a52c2ad9786c2b531a61e89b65f","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:08.683502+00:00","data":{"id":"inv_9979ef2de8df55ec11627bb8acdaaeb3","order_id":"double-spent","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.677342+00:00","expires_at":"2027-01-04T14:38:08.678788+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qrzeqj25c709x958g0qzgdunn09fyudaa344ff4","outputs":[]}}	2027-01-04 14:23:08.677342+00	inv_9979ef2de8df55ec11627bb8acdaaeb3
11	2	invoice.processing	{"id":"evt_c61b348699e8994740502c2e17e46196","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:23:08.723464+00:00","data":{"id":"inv_9979ef2de8df55ec11627bb8acdaaeb3","order_id":"double-spent","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":100000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.677342+00:00","expires_at":"2027-01-04T14:38:08.678788+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat arrived on time and has 0 of 2 confirmations.","open_cases":[],"order_paid_by":null,"address":"bcrt1qrzeqj25c709x958g0qzgdunn09fyudaa344ff4","outputs":[{"txid":"4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30","vout":0,"amount":100000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.706214+00	inv_9979ef2de8df55ec11627bb8acdaaeb3
12	3	invoice.pending	{"id":"evt_c52b3178cdb5e86b765c25c4d9f96f24","type":"invoice.pending","sequence":3,"timestamp":"2027-01-04T14:23:08.766924+00:00","data":{"id":"inv_9979ef2de8df55ec11627bb8acdaaeb3","order_id":"double-spent","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.677342+00:00","expires_at":"2027-01-04T14:38:08.678788+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The payment was replaced or dropped before it confirmed, so 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qrzeqj25c709x958g0qzgdunn09fyudaa344ff4","outputs":[{"txid":"4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30","vout":0,"amount":100000,"state":"replaced","confirmations":0,"block_hash":null,"replaced_by":"67e801fd99ce1725f62c802ea0c0a952312edd2456b53806554d519c4533c98d","first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.744326+00	inv_9979ef2de8df55ec11627bb8acdaaeb3
13	3	invoice.paid	{"id":"evt_c5267eab1f62b77997967deaa66c8a52","type":"invoice.paid","sequence":3,"timestamp":"2027-01-04T14:23:08.837852+00:00","data":{"id":"inv_4e2065532c54f5abca34b951784ca934","order_id":"bumped","rail":"bitcoin","provider_id":null,"registered":true,"status":"paid","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.575913+00:00","expires_at":"2027-01-04T14:38:08.578282+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat is confirmed.","open_cases":[],"order_paid_by":null,"address":"bcrt1qwaekrf2x0tjh9ytjjd0hqflmqwfwgdakhe2hu5","outputs":[{"txid":"45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8","vout":0,"amount":100000,"state":"replaced","confirmations":0,"block_hash":null,"replaced_by":"38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52","first_seen_at":"2027-01-04T14:23:08+00:00"},{"txid":"38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52","vout":0,"amount":100000,"state":"confirmed","confirmations":2,"block_hash":"7b71ffa5e92b45adf5c4dbfa45f048fe63fee676cb38b74238867586eaf094e8","replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.81742+00	inv_4e2065532c54f5abca34b951784ca934
14	1	invoice.created	{"id":"evt_982cdb677d9b4f2609bbacd49aefbf7d","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:08.855327+00:00","data":{"id":"inv_4fb6189c678323bfa28b1c61cdd90b95","order_id":"reversed","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.844775+00:00","expires_at":"2027-01-04T14:38:08.846243+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qcd4fyplmzx05tzwvdlljakm65087995rzx66sn","outputs":[]}}	2027-01-04 14:23:08.844775+00	inv_4fb6189c678323bfa28b1c61cdd90b95
15	2	invoice.processing	{"id":"evt_1d12487737946c6fc4d4b5d9ed08d8aa","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:23:08.897939+00:00","data":{"id":"inv_4fb6189c678323bfa28b1c61cdd90b95","order_id":"reversed","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":100000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.844775+00:00","expires_at":"2027-01-04T14:38:08.846243+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat arrived on time and has 0 of 2 confirmations.","open_cases":[],"order_paid_by":null,"address":"bcrt1qcd4fyplmzx05tzwvdlljakm65087995rzx66sn","outputs":[{"txid":"7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584","vout":0,"amount":100000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:08.878966+00	inv_4fb6189c678323bfa28b1c61cdd90b95
16	3	invoice.paid	{"id":"evt_7095390afa9ecc4882a3845d56dc6e65","type":"invoice.paid","sequence":3,"timestamp":"2027-01-04T14:23:09.064418+00:00","data":{"id":"inv_4fb6189c678323bfa28b1c61cdd90b95","order_id":"reversed","rail":"bitcoin","provider_id":null,"registered":true,"status":"paid","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.844775+00:00","expires_at":"2027-01-04T14:38:08.846243+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat is confirmed.","open_cases":[],"order_paid_by":null,"address":"bcrt1qcd4fyplmzx05tzwvdlljakm65087995rzx66sn","outputs":[{"txid":"7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584","vout":0,"amount":100000,"state":"confirmed","confirmations":2,"block_hash":"275d2330cf042c57fb6ef3ddb06c179b56f6ee7a96cd6fe9fcd2b68fd616b72a","replaced_by":null,"first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:09.047046+00	inv_4fb6189c678323bfa28b1c61cdd90b95
17	4	invoice.reversed	{"id":"evt_246aeceb5c011a7e5d6e748e0a9d6b82","type":"invoice.reversed","sequence":4,"timestamp":"2027-01-04T14:23:09.158781+00:00","data":{"id":"inv_4fb6189c678323bfa28b1c61cdd90b95","order_id":"reversed","rail":"bitcoin","provider_id":null,"registered":true,"status":"reversed","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.844775+00:00","expires_at":"2027-01-04T14:38:08.846243+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The invoice was paid, but transaction 5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df has spent the same coins.","open_cases":["reversed"],"order_paid_by":null,"address":"bcrt1qcd4fyplmzx05tzwvdlljakm65087995rzx66sn","outputs":[{"txid":"7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584","vout":0,"amount":100000,"state":"replaced","confirmations":0,"block_hash":null,"replaced_by":"5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df","first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:09.136068+00	inv_4fb6189c678323bfa28b1c61cdd90b95
18	5	case.opened	{"id":"evt_9b32d164f8e506e9156544d127a59d5c","type":"case.opened","sequence":5,"timestamp":"2027-01-04T14:23:09.158806+00:00","case":{"kind":"reversed","subject":"inv_4fb6189c678323bfa28b1c61cdd90b95","explanation":"The invoice was paid, but transaction 5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df has spent the same coins."},"data":{"id":"inv_4fb6189c678323bfa28b1c61cdd90b95","order_id":"reversed","rail":"bitcoin","provider_id":null,"registered":true,"status":"reversed","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:08.844775+00:00","expires_at":"2027-01-04T14:38:08.846243+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The invoice was paid, but transaction 5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df has spent the same coins.","open_cases":["reversed"],"order_paid_by":null,"address":"bcrt1qcd4fyplmzx05tzwvdlljakm65087995rzx66sn","outputs":[{"txid":"7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584","vout":0,"amount":100000,"state":"replaced","confirmations":0,"block_hash":null,"replaced_by":"5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df","first_seen_at":"2027-01-04T14:23:08+00:00"}]}}	2027-01-04 14:23:09.136068+00	inv_4fb6189c678323bfa28b1c61cdd90b95
19	1	invoice.created	{"id":"evt_3f40065a1fe69bc5eb342a617668432e","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:09.181288+00:00","data":{"id":"inv_f916d7de2a02baee7e37588cd1bc7cc5","order_id":"dropped","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.177525+00:00","expires_at":"2027-01-04T14:38:09.178162+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qwjgg5pledaaxusca8hnxe9xw4vlqn57hygwwav","outputs":[]}}	2027-01-04 14:23:09.177525+00	inv_f916d7de2a02baee7e37588cd1bc7cc5
20	2	invoice.processing	{"id":"evt_b23015f86521c17d3c952f8e0be2da1f","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:23:09.203565+00:00","data":{"id":"inv_f916d7de2a02baee7e37588cd1bc7cc5","order_id":"dropped","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":100000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.177525+00:00","expires_at":"2027-01-04T14:38:09.178162+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat arrived on time and has 0 of 2 confirmations.","open_cases":[],"order_paid_by":null,"address":"bcrt1qwjgg5pledaaxusca8hnxe9xw4vlqn57hygwwav","outputs":[{"txid":"6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05","vout":0,"amount":100000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:23:09+00:00"}]}}	2027-01-04 14:23:09.192001+00	inv_f916d7de2a02baee7e37588cd1bc7cc5
28	1	invoice.created	{"id":"evt_3233c5596b688e3874813844223be856","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:25:09.423191+00:00","data":{"id":"inv_9cbe893d32eb33702853d6f451d7cdc5","order_id":null,"rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.416338+00:00","expires_at":"2027-01-04T14:40:09.417423+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1q5euwp8p8h7w3f0p2vy6q7ydkyh2v63t93z7mwq","outputs":[]}}	2027-01-04 14:23:09.416338+00	inv_9cbe893d32eb33702853d6f451d7cdc5
21	3	invoice.pending	{"id":"evt_1f28b57200f6b1398173fb269da26098","type":"invoice.pending","sequence":3,"timestamp":"2027-01-04T14:23:09.283512+00:00","data":{"id":"inv_f916d7de2a02baee7e37588cd1bc7cc5","order_id":"dropped","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.177525+00:00","expires_at":"2027-01-04T14:38:09.178162+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The payment was replaced or dropped before it confirmed, so 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qwjgg5pledaaxusca8hnxe9xw4vlqn57hygwwav","outputs":[{"txid":"6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05","vout":0,"amount":100000,"state":"dropped","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:23:09+00:00"}]}}	2027-01-04 14:23:09.254426+00	inv_f916d7de2a02baee7e37588cd1bc7cc5
22	1	invoice.created	{"id":"evt_1bb2f4cca626e9a596ebb3e023a62e66","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:09.299558+00:00","data":{"id":"inv_5fb93a1532eb0a162cfee6880d012861","order_id":"coinbase","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.295577+00:00","expires_at":"2027-01-04T14:38:09.296348+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1q78xl7q20pk4lg9cgrfpamxj6c2l3ev3zhyp9dn","outputs":[]}}	2027-01-04 14:23:09.295577+00	inv_5fb93a1532eb0a162cfee6880d012861
23	2	invoice.processing	{"id":"evt_6bd7c4139e01d116e4a6464505b057e4","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:23:09.346741+00:00","data":{"id":"inv_5fb93a1532eb0a162cfee6880d012861","order_id":"coinbase","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":5000000000,"due":0,"surplus":4999900000,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.295577+00:00","expires_at":"2027-01-04T14:38:09.296348+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"5,000,000,000 sat arrived on time and has 1 of 100 confirmations.","open_cases":["overpaid"],"order_paid_by":null,"address":"bcrt1q78xl7q20pk4lg9cgrfpamxj6c2l3ev3zhyp9dn","outputs":[{"txid":"25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256","vout":0,"amount":5000000000,"state":"confirmed","confirmations":1,"block_hash":"132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6","replaced_by":null,"first_seen_at":"2027-01-04T14:23:09.236364+00:00"}]}}	2027-01-04 14:23:09.333953+00	inv_5fb93a1532eb0a162cfee6880d012861
24	3	case.opened	{"id":"evt_d1b09c477fc29bc0e29caef027b79427","type":"case.opened","sequence":3,"timestamp":"2027-01-04T14:23:09.346769+00:00","case":{"kind":"overpaid","subject":"inv_5fb93a1532eb0a162cfee6880d012861","explanation":"4,999,900,000 sat more than the price has arrived."},"data":{"id":"inv_5fb93a1532eb0a162cfee6880d012861","order_id":"coinbase","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":5000000000,"due":0,"surplus":4999900000,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.295577+00:00","expires_at":"2027-01-04T14:38:09.296348+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"5,000,000,000 sat arrived on time and has 1 of 100 confirmations.","open_cases":["overpaid"],"order_paid_by":null,"address":"bcrt1q78xl7q20pk4lg9cgrfpamxj6c2l3ev3zhyp9dn","outputs":[{"txid":"25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256","vout":0,"amount":5000000000,"state":"confirmed","confirmations":1,"block_hash":"132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6","replaced_by":null,"first_seen_at":"2027-01-04T14:23:09.236364+00:00"}]}}	2027-01-04 14:23:09.333953+00	inv_5fb93a1532eb0a162cfee6880d012861
25	1	invoice.created	{"id":"evt_c9a368ec5965c3ce8f72019251e747a0","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:23:09.363839+00:00","data":{"id":"inv_f0265b56791282ecceb3fe5aeffb309a","order_id":"late","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":2000000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":2000000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.352649+00:00","expires_at":"2027-01-04T14:23:10.353238+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 2,000,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qcsm8h2ulxd5qjf3hprf4w9gu2c3g79hevpqx45","outputs":[]}}	2027-01-04 14:23:09.352649+00	inv_f0265b56791282ecceb3fe5aeffb309a
26	2	invoice.expired	{"id":"evt_e4de9c5698e1710c573a06268ba612df","type":"invoice.expired","sequence":2,"timestamp":"2027-01-04T14:25:09.399721+00:00","data":{"id":"inv_f0265b56791282ecceb3fe5aeffb309a","order_id":"late","rail":"bitcoin","provider_id":null,"registered":true,"status":"expired","currency":"BTC","amount":2000000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":2000000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.352649+00:00","expires_at":"2027-01-04T14:23:10.353238+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing arrived by the deadline.","open_cases":[],"order_paid_by":null,"address":"bcrt1qcsm8h2ulxd5qjf3hprf4w9gu2c3g79hevpqx45","outputs":[]}}	2027-01-04 14:23:09.388529+00	inv_f0265b56791282ecceb3fe5aeffb309a
27	1	invoice.created	{"id":"evt_284824ec4a896903c0f6ac1c32881f9e","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:25:09.410394+00:00","data":{"id":"inv_6e0a202e0e9aeabca360ecf56abb6dcb","order_id":null,"rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":2000000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":2000000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.405505+00:00","expires_at":"2027-01-04T14:40:09.406022+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 2,000,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qfhslgwwaxcn2h9qdxcx85238mavlwcn0h52wvk","outputs":[]}}	2027-01-04 14:23:09.405505+00	inv_6e0a202e0e9aeabca360ecf56abb6dcb
46	1	invoice.created	{"id":"evt_09140754f932de8304f498d81312aedb","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:25:11.191879+00:00","data":{"id":"inv_1c210a7a2a50f67be1de082f0aa877bb","order_id":null,"rail":"stripe","provider_id":"pi_98739377ac203c2821bf5a6f","registered":true,"status":"pending","currency":"USD","amount":5000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":5000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":null,"created_at":"2027-01-04T14:23:11.190296+00:00","expires_at":null,"description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The provider has reported no payment yet.","open_cases":[],"order_paid_by":null,"address":null,"outputs":[]}}	2027-01-04 14:23:11.190296+00	inv_1c210a7a2a50f67be1de082f0aa877bb
29	1	invoice.created	{"id":"evt_50ef3a6a7194788708de917961263cd1","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:25:09.437949+00:00","data":{"id":"inv_0136d03bdac54cda36a490b436e3176c","order_id":null,"rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.432904+00:00","expires_at":"2027-01-04T14:40:09.433958+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1q6jkhux569kp6rqr7z64sf3qurpq34jnrrunz64","outputs":[]}}	2027-01-04 14:23:09.432904+00	inv_0136d03bdac54cda36a490b436e3176c
30	3	case.opened	{"id":"evt_648f7ba6fd66094a4908be54daa4c55b","type":"case.opened","sequence":3,"timestamp":"2027-01-04T14:25:09.493985+00:00","case":{"kind":"late","subject":"inv_f0265b56791282ecceb3fe5aeffb309a","explanation":"2,000,000 sat arrived after the deadline, 2027-01-04 14:23:10 UTC."},"data":{"id":"inv_f0265b56791282ecceb3fe5aeffb309a","order_id":"late","rail":"bitcoin","provider_id":null,"registered":true,"status":"expired","currency":"BTC","amount":2000000,"tolerance":0,"confirmed":0,"unconfirmed":2000000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.352649+00:00","expires_at":"2027-01-04T14:23:10.353238+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"2,000,000 sat arrived after the deadline, 2027-01-04 14:23:10 UTC.","open_cases":["late"],"order_paid_by":null,"address":"bcrt1qcsm8h2ulxd5qjf3hprf4w9gu2c3g79hevpqx45","outputs":[{"txid":"bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6","vout":0,"amount":2000000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:25:09+00:00"}]}}	2027-01-04 14:23:09.469045+00	inv_f0265b56791282ecceb3fe5aeffb309a
31	\N	case.opened	{"id":"evt_23e8e76dce78e1bd4012291ef250fa68","type":"case.opened","sequence":null,"timestamp":"2027-01-04T14:25:09.553278+00:00","case":{"kind":"unassigned","subject":"527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0","explanation":"40,000 sat was sent to an address that no invoice had at the time."},"data":null}	2027-01-04 14:23:09.536978+00	\N
35	2	invoice.paid	{"id":"evt_cd31240d47306844facc22a1304eee7e","type":"invoice.paid","sequence":2,"timestamp":"2027-01-04T14:25:09.865707+00:00","data":{"id":"inv_6e0a202e0e9aeabca360ecf56abb6dcb","order_id":null,"rail":"bitcoin","provider_id":null,"registered":true,"status":"paid","currency":"BTC","amount":2000000,"tolerance":0,"confirmed":2000000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.405505+00:00","expires_at":"2027-01-04T14:40:09.406022+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"2,000,000 sat is confirmed.","open_cases":[],"order_paid_by":null,"address":"bcrt1qfhslgwwaxcn2h9qdxcx85238mavlwcn0h52wvk","outputs":[{"txid":"bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6","vout":0,"amount":2000000,"state":"confirmed","confirmations":2,"block_hash":"65f9531b570a3ff3dbe9460e5a6c934a2e590678ec8745edbbfe207b5c3eeb74","replaced_by":null,"first_seen_at":"2027-01-04T14:25:09+00:00"}]}}	2027-01-04 14:23:09.796423+00	inv_6e0a202e0e9aeabca360ecf56abb6dcb
37	\N	case.opened	{"id":"evt_f163f0ff308551a351192eb44e4bd4d3","type":"case.opened","sequence":null,"timestamp":"2027-01-04T14:25:10.011211+00:00","case":{"kind":"unassigned","subject":"527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0","explanation":"40,000 sat was sent to an address that no invoice had at the time."},"data":null}	2027-01-04 14:23:09.97451+00	\N
39	2	case.opened	{"id":"evt_796a59a228cba255bf2cec65ff0a033c","type":"case.opened","sequence":2,"timestamp":"2027-01-04T14:25:10.139820+00:00","case":{"kind":"manual","subject":"inv_9cbe893d32eb33702853d6f451d7cdc5","explanation":"An operator asked for a manual review."},"data":{"id":"inv_9cbe893d32eb33702853d6f451d7cdc5","order_id":null,"rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.416338+00:00","expires_at":"2125-07-29T14:25:10.027776+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":["manual"],"order_paid_by":null,"address":"bcrt1q5euwp8p8h7w3f0p2vy6q7ydkyh2v63t93z7mwq","outputs":[]}}	2027-01-04 14:23:10.089599+00	inv_9cbe893d32eb33702853d6f451d7cdc5
41	2	invoice.canceled	{"id":"evt_b4b0500500595c6d893109e0830b9856","type":"invoice.canceled","sequence":2,"timestamp":"2027-01-04T14:25:10.376121+00:00","data":{"id":"inv_0136d03bdac54cda36a490b436e3176c","order_id":null,"rail":"bitcoin","provider_id":null,"registered":true,"status":"canceled","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:09.432904+00:00","expires_at":"2027-01-04T14:40:09.433958+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The invoice was canceled.","open_cases":[],"order_paid_by":null,"address":"bcrt1q6jkhux569kp6rqr7z64sf3qurpq34jnrrunz64","outputs":[]}}	2027-01-04 14:23:10.303821+00	inv_0136d03bdac54cda36a490b436e3176c
42	1	invoice.created	{"id":"evt_5fc11dade09b296ec5107e90261bc7c4","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:25:10.395094+00:00","data":{"id":"inv_3a0ca82ce8941277e6e629e6e0660b82","order_id":"refunded","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:10.387828+00:00","expires_at":"2027-01-04T14:40:10.388805+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Nothing has arrived yet, and 100,000 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qy05mpkml2d63p8nnmyzg8zxzj28nuzrzakglkr","outputs":[]}}	2027-01-04 14:23:10.387828+00	inv_3a0ca82ce8941277e6e629e6e0660b82
43	2	invoice.processing	{"id":"evt_2c3f54e14cc7c64c2282c36da0aaef5b","type":"invoice.processing","sequence":2,"timestamp":"2027-01-04T14:25:10.442948+00:00","data":{"id":"inv_3a0ca82ce8941277e6e629e6e0660b82","order_id":"refunded","rail":"bitcoin","provider_id":null,"registered":true,"status":"processing","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":100000,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:10.387828+00:00","expires_at":"2027-01-04T14:40:10.388805+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat arrived on time and has 0 of 2 confirmations.","open_cases":[],"order_paid_by":null,"address":"bcrt1qy05mpkml2d63p8nnmyzg8zxzj28nuzrzakglkr","outputs":[{"txid":"d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d","vout":0,"amount":100000,"state":"mempool","confirmations":0,"block_hash":null,"replaced_by":null,"first_seen_at":"2027-01-04T14:25:09+00:00"}]}}	2027-01-04 14:23:10.419035+00	inv_3a0ca82ce8941277e6e629e6e0660b82
44	3	invoice.paid	{"id":"evt_b0a0fd3ab64cac6a93e3da28d2191bcb","type":"invoice.paid","sequence":3,"timestamp":"2027-01-04T14:25:10.496911+00:00","data":{"id":"inv_3a0ca82ce8941277e6e629e6e0660b82","order_id":"refunded","rail":"bitcoin","provider_id":null,"registered":true,"status":"paid","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:10.387828+00:00","expires_at":"2027-01-04T14:40:10.388805+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"100,000 sat is confirmed.","open_cases":[],"order_paid_by":null,"address":"bcrt1qy05mpkml2d63p8nnmyzg8zxzj28nuzrzakglkr","outputs":[{"txid":"d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d","vout":0,"amount":100000,"state":"confirmed","confirmations":2,"block_hash":"5cc3cc41b1db686654233d4e2635a78c53a5bdbd5f6874eaf00856469de0d12c","replaced_by":null,"first_seen_at":"2027-01-04T14:25:09+00:00"}]}}	2027-01-04 14:23:10.473056+00	inv_3a0ca82ce8941277e6e629e6e0660b82
45	4	invoice.refunded	{"id":"evt_8b5844f3d9fdb54d12f283662c073b0a","type":"invoice.refunded","sequence":4,"timestamp":"2027-01-04T14:25:10.788319+00:00","data":{"id":"inv_3a0ca82ce8941277e6e629e6e0660b82","order_id":"refunded","rail":"bitcoin","provider_id":null,"registered":true,"status":"refunded","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":100000,"required_confirmations":2,"created_at":"2027-01-04T14:23:10.387828+00:00","expires_at":"2027-01-04T14:40:10.388805+00:00","description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"All 100,000 sat has been returned.","open_cases":[],"order_paid_by":null,"address":"bcrt1qy05mpkml2d63p8nnmyzg8zxzj28nuzrzakglkr","outputs":[{"txid":"d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d","vout":0,"amount":100000,"state":"confirmed","confirmations":4,"block_hash":"5cc3cc41b1db686654233d4e2635a78c53a5bdbd5f6874eaf00856469de0d12c","replaced_by":null,"first_seen_at":"2027-01-04T14:25:09+00:00"}]}}	2027-01-04 14:23:10.771625+00	inv_3a0ca82ce8941277e6e629e6e0660b82
47	2	invoice.failed	{"id":"evt_d0f29a1aab20a82008339544a37b5be6","type":"invoice.failed","sequence":2,"timestamp":"2027-01-04T14:25:11.405523+00:00","data":{"id":"inv_1c210a7a2a50f67be1de082f0aa877bb","order_id":null,"rail":"stripe","provider_id":"pi_98739377ac203c2821bf5a6f","registered":true,"status":"failed","currency":"USD","amount":5000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":5000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":null,"created_at":"2027-01-04T14:23:11.190296+00:00","expires_at":null,"description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The payment was declined with the code insufficient_funds.","open_cases":[],"order_paid_by":null,"address":null,"outputs":[]}}	2027-01-04 14:23:11.393482+00	inv_1c210a7a2a50f67be1de082f0aa877bb
48	3	invoice.paid	{"id":"evt_bdd6ec01426abff83daecfb82cf728ac","type":"invoice.paid","sequence":3,"timestamp":"2027-01-04T14:25:11.426044+00:00","data":{"id":"inv_1c210a7a2a50f67be1de082f0aa877bb","order_id":null,"rail":"stripe","provider_id":"pi_98739377ac203c2821bf5a6f","registered":true,"status":"paid","currency":"USD","amount":5000,"tolerance":0,"confirmed":5000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":null,"created_at":"2027-01-04T14:23:11.190296+00:00","expires_at":null,"description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"Stripe received 50.00 USD.","open_cases":[],"order_paid_by":null,"address":null,"outputs":[]}}	2027-01-04 14:23:11.414118+00	inv_1c210a7a2a50f67be1de082f0aa877bb
49	1	invoice.created	{"id":"evt_81c122e48001e21668b07b56bbbb23fd","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:25:11.456552+00:00","data":{"id":"inv_557f1cead9ab7aa5165252602c8f06d6","order_id":null,"rail":"btcpay","provider_id":"a152d2baa2257111c29da98c","registered":true,"status":"pending","currency":"BTC","amount":100000,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":100000,"surplus":0,"waived":0,"refunded":0,"required_confirmations":null,"created_at":"2027-01-04T14:23:11.455268+00:00","expires_at":null,"description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"The provider has reported no payment yet.","open_cases":[],"order_paid_by":null,"address":null,"outputs":[]}}	2027-01-04 14:23:11.455268+00	inv_557f1cead9ab7aa5165252602c8f06d6
50	2	invoice.paid	{"id":"evt_49483c3a6b864229fdad7df78b76897c","type":"invoice.paid","sequence":2,"timestamp":"2027-01-04T14:25:11.516081+00:00","data":{"id":"inv_557f1cead9ab7aa5165252602c8f06d6","order_id":null,"rail":"btcpay","provider_id":"a152d2baa2257111c29da98c","registered":true,"status":"paid","currency":"BTC","amount":100000,"tolerance":0,"confirmed":100000,"unconfirmed":0,"due":0,"surplus":0,"waived":0,"refunded":0,"required_confirmations":null,"created_at":"2027-01-04T14:23:11.455268+00:00","expires_at":null,"description":null,"metadata":null,"price":null,"price_currency":null,"rate":null,"explanation":"BTCPay Server settled the invoice.","open_cases":[],"order_paid_by":null,"address":null,"outputs":[]}}	2027-01-04 14:23:11.495938+00	inv_557f1cead9ab7aa5165252602c8f06d6
51	1	invoice.created	{"id":"evt_b1b7e7dd3ffe9661a7b743ea7085c31f","type":"invoice.created","sequence":1,"timestamp":"2027-01-04T14:25:11.528388+00:00","data":{"id":"inv_1fe5ddb8ad3c55bc8cd83d440e76be6d","order_id":"open","rail":"bitcoin","provider_id":null,"registered":true,"status":"pending","currency":"BTC","amount":32645,"tolerance":0,"confirmed":0,"unconfirmed":0,"due":32645,"surplus":0,"waived":0,"refunded":0,"required_confirmations":2,"created_at":"2027-01-04T14:23:11.521823+00:00","expires_at":"2125-07-29T14:25:11.524696+00:00","description":null,"metadata":null,"price":"19.99","price_currency":"EUR","rate":"61234.56","explanation":"Nothing has arrived yet, and 32,645 sat is due.","open_cases":[],"order_paid_by":null,"address":"bcrt1qm2f54ncqe8hzjrnd4z25hv3z8nmtkz8tc9cd5p","outputs":[]}}	2027-01-04 14:23:11.521823+00	inv_1fe5ddb8ad3c55bc8cd83d440e76be6d
\.
COPY public.payment_inputs (txid, spender, outpoints) FROM stdin;
4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:499}
c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:498}
45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8	45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:497}
38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:497}
4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30	4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:496}
7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:495}
6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05	6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:494}
25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256	{}
bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:493}
527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:492}
d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:491}
570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3	570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:490}
397868099f15b725d8601553119b4ead4fc95ef1ab0fa487d7bfa933cf64b13a	397868099f15b725d8601553119b4ead4fc95ef1ab0fa487d7bfa933cf64b13a	{9afe40720aba8aae0fadb86d55217446141b5818e87057f4b05c8b045a9a9150:489}
\.
COPY public.payment_outputs (network, txid, vout, amount_sats, coinbase, predecessors, blind_from, blind_until, revision, block_hash, block_height, block_time, confirmations, required_confirmations, replaced_by, first_seen_at, live_since, outpoint, state, rival_height, created_at, updated_at, script, invoice_id, original_invoice_id) FROM stdin;
regtest	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e	0	100000	f	{}	\N	\N	2	041073b0c9d89e4c967dace9bd28ad6c7939591c8e55742c90d4bd8c5ccf3527	131	2027-01-04 14:23:08+00	2	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.182417+00	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0	confirmed	\N	2027-01-04 14:23:08.261018+00	2027-01-04 14:23:08.345971+00	0014dcba1498ddd44bb1e0a5b77db49bd883f5d026d3	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	inv_a1d9c8965dcf84bc3d9450c7de55dfc1
regtest	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b	0	100000	f	{}	\N	\N	2	55b0e0764479c6bce1574e3c163a01395a599c3b3d7afeca3bc793389f556bc0	133	2027-01-04 14:23:08+00	2	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.316945+00	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0	confirmed	\N	2027-01-04 14:23:08.439266+00	2027-01-04 14:23:08.514046+00	001446e80af507e716ffedd8532060719d9a249a81b4	inv_cfe0ec311bf74791eccf227f0145704e	inv_cfe0ec311bf74791eccf227f0145704e
regtest	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52	0	100000	f	{45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0}	\N	\N	2	7b71ffa5e92b45adf5c4dbfa45f048fe63fee676cb38b74238867586eaf094e8	135	2027-01-04 14:23:08+00	2	2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.597378+00	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52:0	confirmed	\N	2027-01-04 14:23:08.643474+00	2027-01-04 14:23:08.81742+00	0014777361a5467ae5729172935f7027fb0392e437b6	inv_4e2065532c54f5abca34b951784ca934	inv_4e2065532c54f5abca34b951784ca934
regtest	45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8	0	100000	f	{}	\N	\N	2	\N	\N	\N	0	2	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52	2027-01-04 14:23:08+00	2027-01-04 14:23:08.491407+00	45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0	replaced	135	2027-01-04 14:23:08.605614+00	2027-01-04 14:23:08.81742+00	0014777361a5467ae5729172935f7027fb0392e437b6	inv_4e2065532c54f5abca34b951784ca934	inv_4e2065532c54f5abca34b951784ca934
regtest	4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30	0	100000	f	{}	\N	\N	2	\N	\N	\N	0	2	67e801fd99ce1725f62c802ea0c0a952312edd2456b53806554d519c4533c98d	2027-01-04 14:23:08+00	2027-01-04 14:23:08.634442+00	4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30:0	replaced	135	2027-01-04 14:23:08.706214+00	2027-01-04 14:23:08.81742+00	001418b2092a98f3ca62d0e8780486f27379524e37bd	inv_9979ef2de8df55ec11627bb8acdaaeb3	inv_9979ef2de8df55ec11627bb8acdaaeb3
regtest	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584	0	100000	f	{}	\N	\N	3	\N	\N	\N	0	2	5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df	2027-01-04 14:23:08+00	2027-01-04 14:23:08.788404+00	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0	replaced	137	2027-01-04 14:23:08.878966+00	2027-01-04 14:23:09.136068+00	0014c36a9207fb119f4589cc6fff2edb7aa3cfe29683	inv_4fb6189c678323bfa28b1c61cdd90b95	inv_4fb6189c678323bfa28b1c61cdd90b95
regtest	6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05	0	100000	f	{}	\N	\N	2	\N	\N	\N	0	2	\N	2027-01-04 14:23:09+00	2027-01-04 14:23:09.094531+00	6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05:0	dropped	\N	2027-01-04 14:23:09.192001+00	2027-01-04 14:23:09.254426+00	001474908a07f96f7a6e431d3de66c94ceab3e09d3d7	inv_f916d7de2a02baee7e37588cd1bc7cc5	inv_f916d7de2a02baee7e37588cd1bc7cc5
regtest	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6	0	2000000	f	{}	\N	\N	2	65f9531b570a3ff3dbe9460e5a6c934a2e590678ec8745edbbfe207b5c3eeb74	141	2027-01-04 14:25:09+00	2	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.375381+00	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0	confirmed	\N	2027-01-04 14:23:09.469045+00	2027-01-04 14:23:09.796423+00	0014c4367bab9f336809263708d357151c56228f16f9	inv_6e0a202e0e9aeabca360ecf56abb6dcb	inv_f0265b56791282ecceb3fe5aeffb309a
regtest	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e	0	40000	f	{}	\N	\N	2	65f9531b570a3ff3dbe9460e5a6c934a2e590678ec8745edbbfe207b5c3eeb74	141	2027-01-04 14:25:09+00	2	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.447727+00	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	confirmed	\N	2027-01-04 14:23:09.536978+00	2027-01-04 14:23:09.97451+00	00140ca81db33c3a157120d294416e4d736095202753	\N	\N
regtest	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d	0	100000	f	{}	\N	\N	2	5cc3cc41b1db686654233d4e2635a78c53a5bdbd5f6874eaf00856469de0d12c	143	2027-01-04 14:25:09+00	2	2	\N	2027-01-04 14:25:09+00	2027-01-04 14:25:09.572135+00	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0	confirmed	\N	2027-01-04 14:23:10.419035+00	2027-01-04 14:23:10.473056+00	001423e9b0db7f5375109e73d9048388c2928f3e0862	inv_3a0ca82ce8941277e6e629e6e0660b82	inv_3a0ca82ce8941277e6e629e6e0660b82
regtest	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256	0	5000000000	t	{}	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.334219+00	4	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	140	2027-01-04 14:23:09+00	7	100	\N	2027-01-04 14:23:09.236364+00	2027-01-04 14:23:09.236364+00	25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0	confirmed	\N	2027-01-04 14:23:09.333953+00	2027-01-04 14:23:10.742821+00	0014f1cdff014f0dabf417081a43dd9a5ac2bf1cb222	inv_5fb93a1532eb0a162cfee6880d012861	inv_5fb93a1532eb0a162cfee6880d012861
\.
COPY public.payment_status_transitions_2027_01 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
1	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:08.210694+00	2027-01-04 14:23:08.20834+00
2	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	2	pending	processing	confirming	{"depth": 0, "required": 2, "counted_sats": 100000}	system	pollnode	observation	regtest:4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0:1	\N	2027-01-04 14:23:08.182417+00	2027-01-04 14:23:08.261018+00
3	inv_a1d9c8965dcf84bc3d9450c7de55dfc1	3	processing	paid	paid	{"confirmed_sats": 100000}	system	pollnode	observation	regtest:4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0:2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.345971+00
4	inv_cfe0ec311bf74791eccf227f0145704e	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:08.410924+00	2027-01-04 14:23:08.410306+00
5	inv_cfe0ec311bf74791eccf227f0145704e	2	pending	processing	confirming	{"depth": 0, "required": 2, "counted_sats": 100000}	system	pollnode	observation	regtest:c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0:1	\N	2027-01-04 14:23:08.316945+00	2027-01-04 14:23:08.439266+00
6	inv_cfe0ec311bf74791eccf227f0145704e	3	processing	paid	paid	{"confirmed_sats": 100000}	system	pollnode	observation	regtest:c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0:2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.514046+00
7	inv_4e2065532c54f5abca34b951784ca934	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:08.578282+00	2027-01-04 14:23:08.575913+00
8	inv_4e2065532c54f5abca34b951784ca934	2	pending	processing	confirming	{"depth": 0, "required": 2, "counted_sats": 100000}	system	pollnode	observation	regtest:45de7c0c8b47c10e010b12410514fc87d93d209047b91cfd176ca5e05f1b13f8:0:1	\N	2027-01-04 14:23:08.491407+00	2027-01-04 14:23:08.605614+00
9	inv_9979ef2de8df55ec11627bb8acdaaeb3	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:08.678788+00	2027-01-04 14:23:08.677342+00
10	inv_9979ef2de8df55ec11627bb8acdaaeb3	2	pending	processing	confirming	{"depth": 0, "required": 2, "counted_sats": 100000}	system	pollnode	observation	regtest:4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30:0:1	\N	2027-01-04 14:23:08.634442+00	2027-01-04 14:23:08.706214+00
11	inv_9979ef2de8df55ec11627bb8acdaaeb3	3	processing	pending	withdrawn	{"due_sats": 100000}	system	pollnode	observation	regtest:4d81a3cd08f6a7aa7f273722509adfa25b5a20e6a5da7f2f7602c3e03001cf30:0:2	\N	2027-01-04 14:23:08.754017+00	2027-01-04 14:23:08.744326+00
12	inv_4e2065532c54f5abca34b951784ca934	3	processing	paid	paid	{"confirmed_sats": 100000}	system	pollnode	observation	regtest:38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52:0:2	\N	2027-01-04 14:23:08+00	2027-01-04 14:23:08.81742+00
13	inv_4fb6189c678323bfa28b1c61cdd90b95	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:08.846243+00	2027-01-04 14:23:08.844775+00
14	inv_4fb6189c678323bfa28b1c61cdd90b95	2	pending	processing	confirming	{"depth": 0, "required": 2, "counted_sats": 100000}	system	pollnode	observation	regtest:7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0:1	\N	2027-01-04 14:23:08.788404+00	2027-01-04 14:23:08.878966+00
15	inv_4fb6189c678323bfa28b1c61cdd90b95	3	processing	paid	paid	{"confirmed_sats": 100000}	system	pollnode	observation	regtest:7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0:2	\N	2027-01-04 14:23:09+00	2027-01-04 14:23:09.047046+00
16	inv_4fb6189c678323bfa28b1c61cdd90b95	4	paid	reversed	reversed_replaced	{"rival": "5aceb884dd6ea262c3976df6e8dc582c3b522486eadcd1417d21bedafc0845df"}	system	pollnode	observation	regtest:7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0:3	\N	2027-01-04 14:23:09.149052+00	2027-01-04 14:23:09.136068+00
17	inv_f916d7de2a02baee7e37588cd1bc7cc5	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:09.178162+00	2027-01-04 14:23:09.177525+00
18	inv_f916d7de2a02baee7e37588cd1bc7cc5	2	pending	processing	confirming	{"depth": 0, "required": 2, "counted_sats": 100000}	system	pollnode	observation	regtest:6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05:0:1	\N	2027-01-04 14:23:09.094531+00	2027-01-04 14:23:09.192001+00
19	inv_f916d7de2a02baee7e37588cd1bc7cc5	3	processing	pending	withdrawn	{"due_sats": 100000}	system	pollnode	observation	regtest:6828504e5b3e61e293c5655a02f0638725519698a3f96f83be44364cf8556f05:0:2	\N	2027-01-04 14:23:09.275221+00	2027-01-04 14:23:09.254426+00
20	inv_5fb93a1532eb0a162cfee6880d012861	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:09.296348+00	2027-01-04 14:23:09.295577+00
21	inv_5fb93a1532eb0a162cfee6880d012861	2	pending	processing	confirming	{"depth": 1, "required": 100, "counted_sats": 5000000000}	system	pollnode	observation	regtest:25824bc0057323fcc73760df0112ed59bd3698405f6028638e76c468b6864256:0:1	\N	2027-01-04 14:23:09+00	2027-01-04 14:23:09.333953+00
22	inv_f0265b56791282ecceb3fe5aeffb309a	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:23:09.353238+00	2027-01-04 14:23:09.352649+00
23	inv_f0265b56791282ecceb3fe5aeffb309a	2	pending	expired	expired_unpaid	{}	system	pollnode	poll	132c57a4bc822db5b726d2be9377ee5b5343c7f67b74e3e73464ebb9b16df9b6	\N	2027-01-04 14:23:10.353238+00	2027-01-04 14:23:09.388529+00
24	inv_6e0a202e0e9aeabca360ecf56abb6dcb	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:25:09.406022+00	2027-01-04 14:23:09.405505+00
25	inv_9cbe893d32eb33702853d6f451d7cdc5	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:25:09.417423+00	2027-01-04 14:23:09.416338+00
26	inv_0136d03bdac54cda36a490b436e3176c	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:25:09.433958+00	2027-01-04 14:23:09.432904+00
30	inv_6e0a202e0e9aeabca360ecf56abb6dcb	2	pending	paid	paid	{"confirmed_sats": 2000000}	operator	first	correction	2	\N	2027-01-04 14:25:09.840541+00	2027-01-04 14:23:09.796423+00
32	inv_0136d03bdac54cda36a490b436e3176c	2	pending	canceled	canceled	{}	operator	first	correction	9	\N	2027-01-04 14:25:10.364704+00	2027-01-04 14:23:10.303821+00
33	inv_3a0ca82ce8941277e6e629e6e0660b82	1	\N	pending	created	{}	system	test	request	\N	\N	2027-01-04 14:25:10.388805+00	2027-01-04 14:23:10.387828+00
34	inv_3a0ca82ce8941277e6e629e6e0660b82	2	pending	processing	confirming	{"depth": 0, "required": 2, "counted_sats": 100000}	system	pollnode	observation	regtest:d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0:1	\N	2027-01-04 14:25:09.572135+00	2027-01-04 14:23:10.419035+00
35	inv_3a0ca82ce8941277e6e629e6e0660b82	3	processing	paid	paid	{"confirmed_sats": 100000}	system	pollnode	observation	regtest:d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0:2	\N	2027-01-04 14:23:10+00	2027-01-04 14:23:10.473056+00
36	inv_3a0ca82ce8941277e6e629e6e0660b82	4	paid	refunded	refunded	{"refunded_sats": 100000}	system	pollnode	refund	1	\N	2027-01-04 14:25:10.779063+00	2027-01-04 14:23:10.771625+00
37	inv_1c210a7a2a50f67be1de082f0aa877bb	1	\N	pending	created	{}	system	shop	request	\N	\N	2027-01-04 14:25:11.190023+00	2027-01-04 14:23:11.190296+00
38	inv_1c210a7a2a50f67be1de082f0aa877bb	2	pending	failed	stripe_declined	{"code": "insufficient_funds"}	provider	stripe	provider_event	evt_b3b776a4a3a5a9483215044b	evt_b3b776a4a3a5a9483215044b	2027-01-04 14:24:11+00	2027-01-04 14:23:11.393482+00
39	inv_1c210a7a2a50f67be1de082f0aa877bb	3	failed	paid	stripe_succeeded	{"amount_money": "5000 USD"}	provider	stripe	provider_event	evt_80a065480add1dabc562d699	evt_80a065480add1dabc562d699	2027-01-04 14:24:12+00	2027-01-04 14:23:11.414118+00
40	inv_cbbe4ddb0257b4c8d66e536a8b836e80	1	\N	pending	created	{}	provider	stripe	provider_event	evt_c51e1dba7400a368872016f5	\N	2027-01-04 14:24:11+00	2027-01-04 14:23:11.432822+00
41	inv_cbbe4ddb0257b4c8d66e536a8b836e80	2	pending	failed	stripe_declined	{"code": "insufficient_funds"}	provider	stripe	provider_event	evt_c51e1dba7400a368872016f5	evt_c51e1dba7400a368872016f5	2027-01-04 14:24:11+00	2027-01-04 14:23:11.432822+00
42	inv_557f1cead9ab7aa5165252602c8f06d6	1	\N	pending	created	{}	system	shop	request	\N	\N	2027-01-04 14:25:11.454941+00	2027-01-04 14:23:11.455268+00
43	inv_557f1cead9ab7aa5165252602c8f06d6	2	pending	paid	btcpay_settled	{}	provider	btcpay	provider_event	1100bf74c610e04ea992eccf	1100bf74c610e04ea992eccf	2027-01-04 14:24:14+00	2027-01-04 14:23:11.495938+00
44	inv_1fe5ddb8ad3c55bc8cd83d440e76be6d	1	\N	pending	created	{}	system	shop	request	\N	\N	2027-01-04 14:25:11.524696+00	2027-01-04 14:23:11.521823+00
\.
COPY public.payment_status_transitions_2027_02 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_03 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_04 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_05 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_06 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_07 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_08 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_09 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_10 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_11 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2027_12 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payment_status_transitions_2028_01 (id, payment_id, revision, from_status, to_status, reason, reason_values, actor, actor_name, cause_kind, cause_id, external_event_id, occurred_at, created_at) FROM stdin;
\.
COPY public.payouts (outpoint, amount_sats, block_height, rival, rival_height, read_to_height, followed, judged, created_at, refund_id) FROM stdin;
570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3:0	100000	145	\N	\N	146	f	t	2027-01-04 14:23:10.650229+00	1
397868099f15b725d8601553119b4ead4fc95ef1ab0fa487d7bfa933cf64b13a:0	6000	\N	\N	\N	146	t	t	2027-01-04 14:23:11.062876+00	3
\.
COPY public.placements (id, created_at, correction_id, from_invoice_id, outpoint, to_invoice_id) FROM stdin;
3	2027-01-04 14:23:09.796423+00	2	inv_f0265b56791282ecceb3fe5aeffb309a	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0	inv_6e0a202e0e9aeabca360ecf56abb6dcb
5	2027-01-04 14:23:09.876255+00	3	\N	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	inv_0136d03bdac54cda36a490b436e3176c
7	2027-01-04 14:23:09.97451+00	4	inv_0136d03bdac54cda36a490b436e3176c	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	\N
\.
COPY public.poller_hold (reason, reason_values, id, since) FROM stdin;
unreachable	{"node": "127.0.0.1:22619", "cause": "Connection refused"}	1	2027-01-04 14:25:14.3031+00
\.
COPY public.poller_lead (id, name, renewed_at) FROM stdin;
1	satdesk	2027-01-04 14:23:14.276344+00
\.
COPY public.provider_events (id, provider, external_event_id, type, facts, occurred_at, created_at, invoice_id) FROM stdin;
1	stripe	evt_b3b776a4a3a5a9483215044b	payment_intent.payment_failed	{"id": "pi_98739377ac203c2821bf5a6f", "last_payment_error": {"code": "card_declined", "decline_code": "insufficient_funds"}}	2027-01-04 14:24:11+00	2027-01-04 14:23:11.393482+00	inv_1c210a7a2a50f67be1de082f0aa877bb
2	stripe	evt_80a065480add1dabc562d699	payment_intent.succeeded	{"id": "pi_98739377ac203c2821bf5a6f", "currency": "USD", "amount_received": 5000}	2027-01-04 14:24:12+00	2027-01-04 14:23:11.414118+00	inv_1c210a7a2a50f67be1de082f0aa877bb
3	stripe	evt_c51e1dba7400a368872016f5	payment_intent.payment_failed	{"id": "pi_cea469d066f72611e7327c34", "last_payment_error": {"code": "card_declined", "decline_code": "insufficient_funds"}}	2027-01-04 14:24:11+00	2027-01-04 14:23:11.432822+00	inv_cbbe4ddb0257b4c8d66e536a8b836e80
4	btcpay	e8b8354a2494fdf7af96b395	InvoiceCreated	{}	2027-01-04 14:24:11+00	2027-01-04 14:23:11.459652+00	inv_557f1cead9ab7aa5165252602c8f06d6
5	btcpay	bc3bfdcdd187d292c10c852f	InvoicePaymentSettled	{"method": "BTC-CHAIN", "payment": {"id": "ff3efce216cbbcc45842c608573757e7b382368d5f4fab8d4d0396daa2d0ef7f-0", "value": "0.00100000", "status": "Settled", "received": 1799072652}}	2027-01-04 14:24:13+00	2027-01-04 14:23:11.478862+00	inv_557f1cead9ab7aa5165252602c8f06d6
6	btcpay	1100bf74c610e04ea992eccf	InvoiceSettled	{}	2027-01-04 14:24:14+00	2027-01-04 14:23:11.495938+00	inv_557f1cead9ab7aa5165252602c8f06d6
\.
COPY public.rebuilds (id, author_name, reason, old_version, new_version, differences, created_at) FROM stdin;
2	root	A drill.	1	1	[]	2027-01-04 14:23:11.673907+00
\.
COPY public.refund_steps (id, reason, reason_values, revision, from_status, to_status, outpoint, actor_name, created_at, operator_id, refund_id) FROM stdin;
2	refund_requested	{"reason": "The customer asked."}	1	\N	requested	\N	first	2027-01-04 14:23:10.518782+00	1	1
3	refund_is_small	{}	2	requested	approved	\N		2027-01-04 14:23:10.518782+00	\N	1
4	payout_sent	{"txid": "570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3"}	3	approved	sent	570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3:0	first	2027-01-04 14:23:10.650229+00	1	1
5	payout_confirmed	{"txid": "570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3", "height": 145}	4	sent	confirmed	570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3:0		2027-01-04 14:23:10.771625+00	\N	1
7	refund_requested	{"reason": "The customer asked."}	1	\N	requested	\N	first	2027-01-04 14:23:10.802097+00	1	2
8	refund_rejected	{"reason": "Checked."}	2	requested	rejected	\N	second	2027-01-04 14:23:10.90894+00	2	2
10	refund_requested	{"reason": "The customer asked."}	1	\N	requested	\N	first	2027-01-04 14:23:10.930856+00	1	3
11	refund_approved	{"reason": "Checked."}	2	requested	approved	\N	second	2027-01-04 14:23:11.015133+00	2	3
12	payout_sent	{"txid": "397868099f15b725d8601553119b4ead4fc95ef1ab0fa487d7bfa933cf64b13a"}	3	approved	sent	397868099f15b725d8601553119b4ead4fc95ef1ab0fa487d7bfa933cf64b13a:0	first	2027-01-04 14:23:11.062876+00	1	3
14	refund_requested	{"reason": "The customer asked."}	1	\N	requested	\N	first	2027-01-04 14:23:11.124839+00	1	4
\.
COPY public.refunds (id, request_key, author_name, permission, reason, worth, needs_approval, created_at, status, amount, conceded, destination, outpoint, previous_status, revision, transitioned_at, author_id, invoice_id) FROM stdin;
1	da2c850b-35e0-4b14-80a0-cff8f9cc5f21	first	payments.add_refund	The customer asked.	100000	f	2027-01-04 14:23:10.518782+00	confirmed	100000	100000	bcrt1qf4804hnp05jenqjng6qhjgpf4xskqtat6v2ft9	570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3:0	sent	4	2027-01-04 14:23:10.771625+00	1	inv_3a0ca82ce8941277e6e629e6e0660b82
2	414d8a86-8e1d-445a-bc75-4b83294632a1	first	payments.add_refund	The customer asked.	5000	t	2027-01-04 14:23:10.802097+00	rejected	5000	5000	bcrt1qf4804hnp05jenqjng6qhjgpf4xskqtat6v2ft9	\N	requested	2	2027-01-04 14:23:10.90894+00	1	inv_6e0a202e0e9aeabca360ecf56abb6dcb
3	8a8c8244-94a8-4072-9fb4-16d8f90d06e6	first	payments.add_refund	The customer asked.	6000	t	2027-01-04 14:23:10.930856+00	sent	6000	6000	bcrt1qf4804hnp05jenqjng6qhjgpf4xskqtat6v2ft9	397868099f15b725d8601553119b4ead4fc95ef1ab0fa487d7bfa933cf64b13a:0	approved	3	2027-01-04 14:23:11.062876+00	1	inv_6e0a202e0e9aeabca360ecf56abb6dcb
4	65ab994f-e492-4f0e-b4f2-cae9aa42481f	first	payments.add_refund	The customer asked.	7000	t	2027-01-04 14:23:11.124839+00	requested	7000	7000	bcrt1qf4804hnp05jenqjng6qhjgpf4xskqtat6v2ft9	\N	\N	1	2027-01-04 14:23:11.124839+00	1	inv_6e0a202e0e9aeabca360ecf56abb6dcb
\.
COPY public.reorgs (id, fork_height, old_height, old_tip, new_height, new_tip, accepted_by, reason, created_at) FROM stdin;
1	136	138	18f03879859443b620014560863b9004e824577ec90423f1df83417f9301bf98	139	180779b8d1a45a42b4a0a33442c55dcc316592934fb657a4e75967182219c897	\N	\N	2027-01-04 14:23:09.136068+00
\.
COPY public.restores (id, restored_by, backed_up_at, skipped_addresses, complete_at, created_at, reconciled_by, reconciled_at, reason) FROM stdin;
1	root	\N	0	2027-01-04 14:25:11.071063+00	2027-01-04 14:23:12.444429+00	first	2027-01-04 14:23:13.567908+00	No refund is missing.
\.
COPY public.statement_lines (id, kind, currency, amount, reference, created_at, invoice_id) FROM stdin;
1	receipt	BTC	100000	4d85f93197a365dc141150573fbc451d9f15e8daaf1c1661a62e419575845c0e:0	2027-01-04 14:23:08.345971+00	inv_a1d9c8965dcf84bc3d9450c7de55dfc1
2	receipt	BTC	100000	c2c6eaedff33055798e8d1591b2a193db9d4d012a7fe34f512b42fd804abe93b:0	2027-01-04 14:23:08.514046+00	inv_cfe0ec311bf74791eccf227f0145704e
3	receipt	BTC	100000	38ecd22511bd3be1c38acdfa97022c0ee5a4fa4535f3b2909474173f8e0cbd52:0	2027-01-04 14:23:08.81742+00	inv_4e2065532c54f5abca34b951784ca934
4	receipt	BTC	100000	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0	2027-01-04 14:23:09.047046+00	inv_4fb6189c678323bfa28b1c61cdd90b95
5	reversal	BTC	-100000	7a57c5b459c5f18f9ef90acde1334657526f3b1aa44dfeafbffd0c79f69b6584:0	2027-01-04 14:23:09.136068+00	inv_4fb6189c678323bfa28b1c61cdd90b95
6	receipt	BTC	2000000	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0	2027-01-04 14:23:09.594661+00	inv_f0265b56791282ecceb3fe5aeffb309a
7	receipt	BTC	40000	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	2027-01-04 14:23:09.594661+00	\N
12	transfer	BTC	-2000000	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0	2027-01-04 14:23:09.796423+00	inv_f0265b56791282ecceb3fe5aeffb309a
13	transfer	BTC	2000000	bfa61cdd2d69cb2147605f8519e8d51af548ff3330d6a9d691f6ff704ec469b6:0	2027-01-04 14:23:09.796423+00	inv_6e0a202e0e9aeabca360ecf56abb6dcb
16	transfer	BTC	-40000	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	2027-01-04 14:23:09.876255+00	\N
17	transfer	BTC	40000	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	2027-01-04 14:23:09.876255+00	inv_0136d03bdac54cda36a490b436e3176c
20	transfer	BTC	-40000	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	2027-01-04 14:23:09.97451+00	inv_0136d03bdac54cda36a490b436e3176c
21	transfer	BTC	40000	527d4b558ed2d0408ddcf4aa9c671d0822914843c74a963609b49553a406438e:0	2027-01-04 14:23:09.97451+00	\N
22	receipt	BTC	100000	d714955a4e1901576d6eb5aafc8ba5462de1d278fffe5f2d50566f83320f2e4d:0	2027-01-04 14:23:10.473056+00	inv_3a0ca82ce8941277e6e629e6e0660b82
23	refund	BTC	-100000	570ebb140c8526c869f1a13b372d0f475d86754a74a72ceab48fdf3084fc94e3:0	2027-01-04 14:23:10.771625+00	inv_3a0ca82ce8941277e6e629e6e0660b82
24	receipt	USD	5000	evt_80a065480add1dabc562d699	2027-01-04 14:23:11.414118+00	inv_1c210a7a2a50f67be1de082f0aa877bb
25	receipt	BTC	100000	bc3bfdcdd187d292c10c852f	2027-01-04 14:23:11.478862+00	inv_557f1cead9ab7aa5165252602c8f06d6
\.
COPY public.webhook_endpoints (id, url, secret, created_at, disabled_at, disabled_by) FROM stdin;
1	http://127.0.0.1:40197/satdesk	whsec_nficmE/VLgF8JQK2EUG2sOKPkTqVFxZkjiWudj56OHg=	2027-01-04 14:23:08.134111+00	\N	\N
\.
SELECT pg_catalog.setval('public.address_series_id_seq', 1, true);
SELECT pg_catalog.setval('public.addresses_id_seq', 1013, true);
SELECT pg_catalog.setval('public.api_keys_id_seq', 1, true);
SELECT pg_catalog.setval('public.approvals_id_seq', 19, true);
SELECT pg_catalog.setval('public.auth_group_id_seq', 3, true);
SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 55, true);
SELECT pg_catalog.setval('public.auth_permission_id_seq', 86, true);
SELECT pg_catalog.setval('public.auth_user_groups_id_seq', 3, true);
SELECT pg_catalog.setval('public.auth_user_id_seq', 3, true);
SELECT pg_catalog.setval('public.auth_user_user_permissions_id_seq', 1, false);
SELECT pg_catalog.setval('public.axes_accessattempt_id_seq', 1, false);
SELECT pg_catalog.setval('public.axes_accessfailurelog_id_seq', 1, false);
SELECT pg_catalog.setval('public.axes_accesslog_id_seq', 1, true);
SELECT pg_catalog.setval('public.blind_spells_id_seq', 1, true);
SELECT pg_catalog.setval('public.case_actions_id_seq', 2, true);
SELECT pg_catalog.setval('public.cases_id_seq', 9, true);
SELECT pg_catalog.setval('public.corrections_id_seq', 9, true);
SELECT pg_catalog.setval('public.deliveries_id_seq', 51, true);
SELECT pg_catalog.setval('public.delivery_attempts_id_seq', 45, true);
SELECT pg_catalog.setval('public.django_admin_log_id_seq', 1, false);
SELECT pg_catalog.setval('public.django_content_type_id_seq', 45, true);
SELECT pg_catalog.setval('public.django_migrations_id_seq', 40, true);
SELECT pg_catalog.setval('public.notes_id_seq', 1, true);
SELECT pg_catalog.setval('public.observation_events_id_seq', 25, true);
SELECT pg_catalog.setval('public.otp_static_staticdevice_id_seq', 1, true);
SELECT pg_catalog.setval('public.otp_static_statictoken_id_seq', 10, true);
SELECT pg_catalog.setval('public.otp_totp_totpdevice_id_seq', 1, true);
SELECT pg_catalog.setval('public.outbox_events_id_seq', 51, true);
SELECT pg_catalog.setval('public.payment_status_transitions_id_seq', 44, true);
SELECT pg_catalog.setval('public.placements_id_seq', 7, true);
SELECT pg_catalog.setval('public.provider_events_id_seq', 6, true);
SELECT pg_catalog.setval('public.rebuilds_id_seq', 2, true);
SELECT pg_catalog.setval('public.refund_steps_id_seq', 14, true);
SELECT pg_catalog.setval('public.refunds_id_seq', 4, true);
SELECT pg_catalog.setval('public.reorgs_id_seq', 1, true);
SELECT pg_catalog.setval('public.restores_id_seq', 1, true);
SELECT pg_catalog.setval('public.statement_lines_id_seq', 25, true);
SELECT pg_catalog.setval('public.webhook_endpoints_id_seq', 1, true);
ALTER TABLE ONLY public.address_series
    ADD CONSTRAINT address_series_fingerprint_key UNIQUE (fingerprint);
ALTER TABLE ONLY public.address_series
    ADD CONSTRAINT address_series_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_invoice_id_key UNIQUE (invoice_id);
ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_script_key UNIQUE (script);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_correction_id_key UNIQUE (correction_id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_user_id_group_id_94350c0c_uniq UNIQUE (user_id, group_id);
ALTER TABLE ONLY public.auth_user
    ADD CONSTRAINT auth_user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_user_id_permission_id_14a6b632_uniq UNIQUE (user_id, permission_id);
ALTER TABLE ONLY public.auth_user
    ADD CONSTRAINT auth_user_username_key UNIQUE (username);
ALTER TABLE ONLY public.axes_accessattempt
    ADD CONSTRAINT axes_accessattempt_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.axes_accessattempt
    ADD CONSTRAINT axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq UNIQUE (username, ip_address, user_agent);
ALTER TABLE ONLY public.axes_accessattemptexpiration
    ADD CONSTRAINT axes_accessattemptexpiration_pkey PRIMARY KEY (access_attempt_id);
ALTER TABLE ONLY public.axes_accessfailurelog
    ADD CONSTRAINT axes_accessfailurelog_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.axes_accesslog
    ADD CONSTRAINT axes_accesslog_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blind_spells
    ADD CONSTRAINT blind_spells_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (height);
ALTER TABLE ONLY public.case_actions
    ADD CONSTRAINT case_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.checkpoint
    ADD CONSTRAINT checkpoint_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT corrections_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT corrections_request_key_key UNIQUE (request_key);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.delivery_attempts
    ADD CONSTRAINT delivery_attempts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY public.outbox_events
    ADD CONSTRAINT events_are_in_sequence UNIQUE (invoice_id, sequence);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_request_key_key UNIQUE (request_key);
ALTER TABLE ONLY public.observation_events
    ADD CONSTRAINT observation_events_event_key_key UNIQUE (event_key);
ALTER TABLE ONLY public.observation_events
    ADD CONSTRAINT observation_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT one_delivery_to_each UNIQUE (event_id, endpoint_id);
ALTER TABLE ONLY public.payment_outputs
    ADD CONSTRAINT one_row_for_each_output UNIQUE (txid, vout, network);
ALTER TABLE ONLY public.provider_events
    ADD CONSTRAINT one_row_for_each_provider_event UNIQUE (provider, external_event_id);
ALTER TABLE ONLY public.otp_static_staticdevice
    ADD CONSTRAINT otp_static_staticdevice_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otp_static_statictoken
    ADD CONSTRAINT otp_static_statictoken_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otp_totp_totpdevice
    ADD CONSTRAINT otp_totp_totpdevice_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox_events
    ADD CONSTRAINT outbox_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payment_inputs
    ADD CONSTRAINT payment_inputs_pkey PRIMARY KEY (txid, spender);
ALTER TABLE ONLY public.payment_outputs
    ADD CONSTRAINT payment_outputs_pkey PRIMARY KEY (outpoint);
ALTER TABLE ONLY public.payment_status_transitions
    ADD CONSTRAINT payment_status_transitions_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_01
    ADD CONSTRAINT payment_status_transitions_2027_01_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_02
    ADD CONSTRAINT payment_status_transitions_2027_02_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_03
    ADD CONSTRAINT payment_status_transitions_2027_03_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_04
    ADD CONSTRAINT payment_status_transitions_2027_04_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_05
    ADD CONSTRAINT payment_status_transitions_2027_05_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_06
    ADD CONSTRAINT payment_status_transitions_2027_06_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_07
    ADD CONSTRAINT payment_status_transitions_2027_07_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_08
    ADD CONSTRAINT payment_status_transitions_2027_08_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_09
    ADD CONSTRAINT payment_status_transitions_2027_09_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_10
    ADD CONSTRAINT payment_status_transitions_2027_10_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_11
    ADD CONSTRAINT payment_status_transitions_2027_11_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_12
    ADD CONSTRAINT payment_status_transitions_2027_12_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2028_01
    ADD CONSTRAINT payment_status_transitions_2028_01_pkey PRIMARY KEY (id, created_at);
ALTER TABLE ONLY public.payment_status_transitions
    ADD CONSTRAINT payment_status_transitions_payment_id_revision_created_at_key UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_02
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key1 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_03
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key2 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_04
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key3 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_05
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key4 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_06
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key5 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_07
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key6 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_08
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key7 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_09
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key8 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_10
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created__key9 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_01
    ADD CONSTRAINT payment_status_transitions_20_payment_id_revision_created_a_key UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_11
    ADD CONSTRAINT payment_status_transitions_2_payment_id_revision_created__key10 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2027_12
    ADD CONSTRAINT payment_status_transitions_2_payment_id_revision_created__key11 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payment_status_transitions_2028_01
    ADD CONSTRAINT payment_status_transitions_2_payment_id_revision_created__key12 UNIQUE (payment_id, revision, created_at);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT payouts_pkey PRIMARY KEY (outpoint);
ALTER TABLE ONLY public.placements
    ADD CONSTRAINT placements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.poller_hold
    ADD CONSTRAINT poller_hold_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.poller_lead
    ADD CONSTRAINT poller_lead_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.provider_events
    ADD CONSTRAINT provider_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rebuilds
    ADD CONSTRAINT rebuilds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refund_steps
    ADD CONSTRAINT refund_steps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_outpoint_key UNIQUE (outpoint);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_request_key_key UNIQUE (request_key);
ALTER TABLE ONLY public.reorgs
    ADD CONSTRAINT reorgs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.restores
    ADD CONSTRAINT restores_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.statement_lines
    ADD CONSTRAINT statement_lines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (id);
CREATE INDEX addresses_address_9a28c9ab ON public.addresses USING btree (address);
CREATE INDEX addresses_to_issue ON public.addresses USING btree (series_id, index) WHERE ((invoice_id IS NULL) AND (NOT spoiled));
CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);
CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);
CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);
CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);
CREATE INDEX auth_user_groups_group_id_97559544 ON public.auth_user_groups USING btree (group_id);
CREATE INDEX auth_user_groups_user_id_6a12ed8b ON public.auth_user_groups USING btree (user_id);
CREATE INDEX auth_user_user_permissions_permission_id_1fbb5f2c ON public.auth_user_user_permissions USING btree (permission_id);
CREATE INDEX auth_user_user_permissions_user_id_a95ead1b ON public.auth_user_user_permissions USING btree (user_id);
CREATE INDEX auth_user_username_6821ab7c_like ON public.auth_user USING btree (username varchar_pattern_ops);
CREATE INDEX axes_accessattempt_ip_address_10922d9c ON public.axes_accessattempt USING btree (ip_address);
CREATE INDEX axes_accessattempt_user_agent_ad89678b ON public.axes_accessattempt USING btree (user_agent);
CREATE INDEX axes_accessattempt_user_agent_ad89678b_like ON public.axes_accessattempt USING btree (user_agent varchar_pattern_ops);
CREATE INDEX axes_accessattempt_username_3f2d4ca0 ON public.axes_accessattempt USING btree (username);
CREATE INDEX axes_accessattempt_username_3f2d4ca0_like ON public.axes_accessattempt USING btree (username varchar_pattern_ops);
CREATE INDEX axes_accessfailurelog_ip_address_2e9f5a7f ON public.axes_accessfailurelog USING btree (ip_address);
CREATE INDEX axes_accessfailurelog_user_agent_ea145dda ON public.axes_accessfailurelog USING btree (user_agent);
CREATE INDEX axes_accessfailurelog_user_agent_ea145dda_like ON public.axes_accessfailurelog USING btree (user_agent varchar_pattern_ops);
CREATE INDEX axes_accessfailurelog_username_a8b7e8a4 ON public.axes_accessfailurelog USING btree (username);
CREATE INDEX axes_accessfailurelog_username_a8b7e8a4_like ON public.axes_accessfailurelog USING btree (username varchar_pattern_ops);
CREATE INDEX axes_accesslog_ip_address_86b417e5 ON public.axes_accesslog USING btree (ip_address);
CREATE INDEX axes_accesslog_user_agent_0e659004 ON public.axes_accesslog USING btree (user_agent);
CREATE INDEX axes_accesslog_user_agent_0e659004_like ON public.axes_accesslog USING btree (user_agent varchar_pattern_ops);
CREATE INDEX axes_accesslog_username_df93064b ON public.axes_accesslog USING btree (username);
CREATE INDEX axes_accesslog_username_df93064b_like ON public.axes_accesslog USING btree (username varchar_pattern_ops);
CREATE INDEX blind_spells_ended_at_c6d2f6db ON public.blind_spells USING btree (ended_at);
CREATE INDEX blocks_hash_b84f947b ON public.blocks USING btree (hash);
CREATE INDEX case_actions_case_id_bdc4bfb1 ON public.case_actions USING btree (case_id);
CREATE INDEX cases_by_age ON public.cases USING btree (opened_at, id);
CREATE INDEX cases_by_subject ON public.cases USING btree (subject);
CREATE INDEX cases_in_the_queue ON public.cases USING btree (opened_at, id) WHERE (closed_at IS NULL);
CREATE INDEX cases_invoice_id_37b05bc2 ON public.cases USING btree (invoice_id);
CREATE INDEX corrections_by_age ON public.corrections USING btree (created_at, id);
CREATE INDEX corrections_invoice_id_0977b458 ON public.corrections USING btree (invoice_id);
CREATE INDEX corrections_outpoint_d34bb9c8 ON public.corrections USING btree (outpoint);
CREATE INDEX corrections_source_id_2a25377d ON public.corrections USING btree (source_id);
CREATE INDEX corrections_undoes_id_bcdd0aa1 ON public.corrections USING btree (undoes_id);
CREATE INDEX deliveries_by_age ON public.deliveries USING btree (created_at, id);
CREATE INDEX deliveries_claimed ON public.deliveries USING btree (claimed_at) WHERE (claimed_by IS NOT NULL);
CREATE INDEX deliveries_to_claim ON public.deliveries USING btree (endpoint_id, due_at) WHERE ((claimed_by IS NULL) AND (state = 'waiting'::text));
CREATE INDEX deliveries_undelivered ON public.deliveries USING btree (state, created_at, id) WHERE (NOT (state = 'delivered'::text));
CREATE INDEX delivery_attempts_delivery_id_d251ec49 ON public.delivery_attempts USING btree (delivery_id);
CREATE INDEX django_admin_log_content_type_id_c4bce8eb ON public.django_admin_log USING btree (content_type_id);
CREATE INDEX django_admin_log_user_id_c564eba6 ON public.django_admin_log USING btree (user_id);
CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);
CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);
CREATE INDEX invoices_by_age ON public.invoices USING btree (created_at, id);
CREATE INDEX invoices_by_amount ON public.invoices USING btree (amount, created_at);
CREATE INDEX invoices_by_order ON public.invoices USING btree (order_id) WHERE (order_id IS NOT NULL);
CREATE INDEX invoices_by_order_key ON public.invoices USING btree (order_key) WHERE (order_key IS NOT NULL);
CREATE INDEX invoices_by_provider_key ON public.invoices USING btree (lower(provider_id)) WHERE (provider_id IS NOT NULL);
CREATE INDEX invoices_by_status ON public.invoices USING btree (status, created_at, id);
CREATE INDEX invoices_of_providers ON public.invoices USING btree (rail, created_at, id) WHERE (NOT (rail = 'bitcoin'::text));
CREATE INDEX invoices_to_review ON public.invoices USING btree (review_at) WHERE (review_at IS NOT NULL);
CREATE INDEX notes_invoice_id_1db8b223 ON public.notes USING btree (invoice_id);
CREATE INDEX observation_events_outpoint_71775d9b ON public.observation_events USING btree (outpoint);
CREATE INDEX observations_by_age ON public.observation_events USING btree (observed_at, id);
CREATE INDEX observations_by_block ON public.observation_events USING btree (block_hash) WHERE (block_hash IS NOT NULL);
CREATE INDEX observations_by_rare_source ON public.observation_events USING btree (source, observed_at, id) WHERE (NOT (source = 'poll'::text));
CREATE INDEX observations_by_rival ON public.observation_events USING btree (replaced_by) WHERE (replaced_by IS NOT NULL);
CREATE INDEX observations_of_losses ON public.observation_events USING btree (state, observed_at, id) WHERE (state = ANY (ARRAY['replaced'::text, 'dropped'::text]));
CREATE UNIQUE INDEX one_invoice_for_each_provider_id ON public.invoices USING btree (provider_id, rail) WHERE (provider_id IS NOT NULL);
CREATE UNIQUE INDEX one_live_endpoint_for_each_url ON public.webhook_endpoints USING btree (url) WHERE (disabled_at IS NULL);
CREATE UNIQUE INDEX one_live_key_for_each_name ON public.api_keys USING btree (name) WHERE (revoked_at IS NULL);
CREATE UNIQUE INDEX one_open_case_of_a_kind ON public.cases USING btree (subject, kind) WHERE (closed_at IS NULL);
CREATE INDEX otp_static_staticdevice_user_id_7f9cff2b ON public.otp_static_staticdevice USING btree (user_id);
CREATE INDEX otp_static_statictoken_device_id_74b7c7d1 ON public.otp_static_statictoken USING btree (device_id);
CREATE INDEX otp_static_statictoken_token_d0a51866 ON public.otp_static_statictoken USING btree (token);
CREATE INDEX otp_static_statictoken_token_d0a51866_like ON public.otp_static_statictoken USING btree (token varchar_pattern_ops);
CREATE INDEX otp_totp_totpdevice_user_id_0fb18292 ON public.otp_totp_totpdevice USING btree (user_id);
CREATE INDEX outputs_by_age ON public.payment_outputs USING btree (created_at, outpoint);
CREATE INDEX outputs_by_amount ON public.payment_outputs USING btree (amount_sats, created_at);
CREATE INDEX outputs_by_height ON public.payment_outputs USING btree (block_height);
CREATE INDEX outputs_by_rival_height ON public.payment_outputs USING btree (rival_height) WHERE (rival_height IS NOT NULL);
CREATE INDEX outputs_to_watch ON public.payment_outputs USING btree (state) WHERE (((NOT ((state)::text = 'confirmed'::text)) AND (rival_height IS NULL)) OR ((confirmations < required_confirmations) AND ((state)::text = 'confirmed'::text)));
CREATE INDEX outputs_unconfirmed ON public.payment_outputs USING btree (state, created_at) WHERE ((state)::text = ANY ((ARRAY['mempool'::character varying, 'replaced'::character varying, 'dropped'::character varying])::text[]));
CREATE UNIQUE INDEX paid_is_announced_once ON public.outbox_events USING btree (invoice_id) WHERE (type = 'invoice.paid'::text);
CREATE INDEX payment_outputs_invoice_id_9fed7ccb ON public.payment_outputs USING btree (invoice_id);
CREATE INDEX payment_outputs_script_e88391c8 ON public.payment_outputs USING btree (script);
CREATE INDEX transitions_by_actor ON ONLY public.payment_status_transitions USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_01_actor_created_at_id_idx ON public.payment_status_transitions_2027_01 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX transitions_by_age ON ONLY public.payment_status_transitions USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_01_created_at_id_idx ON public.payment_status_transitions_2027_01 USING btree (created_at, id);
CREATE INDEX transitions_by_outcome ON ONLY public.payment_status_transitions USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_01_to_status_created_at_id_idx ON public.payment_status_transitions_2027_01 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_02_actor_created_at_id_idx ON public.payment_status_transitions_2027_02 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_02_created_at_id_idx ON public.payment_status_transitions_2027_02 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_02_to_status_created_at_id_idx ON public.payment_status_transitions_2027_02 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_03_actor_created_at_id_idx ON public.payment_status_transitions_2027_03 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_03_created_at_id_idx ON public.payment_status_transitions_2027_03 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_03_to_status_created_at_id_idx ON public.payment_status_transitions_2027_03 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_04_actor_created_at_id_idx ON public.payment_status_transitions_2027_04 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_04_created_at_id_idx ON public.payment_status_transitions_2027_04 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_04_to_status_created_at_id_idx ON public.payment_status_transitions_2027_04 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_05_actor_created_at_id_idx ON public.payment_status_transitions_2027_05 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_05_created_at_id_idx ON public.payment_status_transitions_2027_05 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_05_to_status_created_at_id_idx ON public.payment_status_transitions_2027_05 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_06_actor_created_at_id_idx ON public.payment_status_transitions_2027_06 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_06_created_at_id_idx ON public.payment_status_transitions_2027_06 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_06_to_status_created_at_id_idx ON public.payment_status_transitions_2027_06 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_07_actor_created_at_id_idx ON public.payment_status_transitions_2027_07 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_07_created_at_id_idx ON public.payment_status_transitions_2027_07 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_07_to_status_created_at_id_idx ON public.payment_status_transitions_2027_07 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_08_actor_created_at_id_idx ON public.payment_status_transitions_2027_08 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_08_created_at_id_idx ON public.payment_status_transitions_2027_08 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_08_to_status_created_at_id_idx ON public.payment_status_transitions_2027_08 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_09_actor_created_at_id_idx ON public.payment_status_transitions_2027_09 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_09_created_at_id_idx ON public.payment_status_transitions_2027_09 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_09_to_status_created_at_id_idx ON public.payment_status_transitions_2027_09 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_10_actor_created_at_id_idx ON public.payment_status_transitions_2027_10 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_10_created_at_id_idx ON public.payment_status_transitions_2027_10 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_10_to_status_created_at_id_idx ON public.payment_status_transitions_2027_10 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_11_actor_created_at_id_idx ON public.payment_status_transitions_2027_11 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_11_created_at_id_idx ON public.payment_status_transitions_2027_11 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_11_to_status_created_at_id_idx ON public.payment_status_transitions_2027_11 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2027_12_actor_created_at_id_idx ON public.payment_status_transitions_2027_12 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2027_12_created_at_id_idx ON public.payment_status_transitions_2027_12 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2027_12_to_status_created_at_id_idx ON public.payment_status_transitions_2027_12 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payment_status_transitions_2028_01_actor_created_at_id_idx ON public.payment_status_transitions_2028_01 USING btree (actor, created_at, id) WHERE (actor <> 'system'::text);
CREATE INDEX payment_status_transitions_2028_01_created_at_id_idx ON public.payment_status_transitions_2028_01 USING btree (created_at, id);
CREATE INDEX payment_status_transitions_2028_01_to_status_created_at_id_idx ON public.payment_status_transitions_2028_01 USING btree (to_status, created_at, id) WHERE (to_status <> ALL (ARRAY['pending'::text, 'processing'::text, 'paid'::text]));
CREATE INDEX payouts_by_height ON public.payouts USING btree (read_to_height);
CREATE INDEX payouts_refund_id_d8b1d85a ON public.payouts USING btree (refund_id);
CREATE INDEX payouts_to_follow ON public.payouts USING btree (refund_id) WHERE followed;
CREATE INDEX placements_correction_id_8a537e84 ON public.placements USING btree (correction_id);
CREATE INDEX placements_from_invoice_id_666d92f2 ON public.placements USING btree (from_invoice_id);
CREATE INDEX placements_outpoint_791e9132 ON public.placements USING btree (outpoint);
CREATE INDEX placements_to_invoice_id_4f4b66b3 ON public.placements USING btree (to_invoice_id);
CREATE INDEX provider_events_by_age ON public.provider_events USING btree (created_at, id);
CREATE INDEX provider_events_invoice_id_405995e9 ON public.provider_events USING btree (invoice_id);
CREATE INDEX refund_steps_in_order ON public.refund_steps USING btree (refund_id, revision);
CREATE INDEX refunds_by_age ON public.refunds USING btree (created_at, id);
CREATE INDEX refunds_by_status ON public.refunds USING btree (status, created_at, id);
CREATE INDEX refunds_destination_2910b7a4 ON public.refunds USING btree (destination);
CREATE INDEX refunds_invoice_id_3fbcf198 ON public.refunds USING btree (invoice_id);
CREATE INDEX statement_by_date ON public.statement_lines USING btree (created_at, id);
CREATE INDEX statement_lines_invoice_id_24c85f98 ON public.statement_lines USING btree (invoice_id);
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_01_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_01_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_01_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_01_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_02_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_02_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_02_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_02_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_03_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_03_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_03_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_03_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_04_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_04_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_04_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_04_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_05_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_05_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_05_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_05_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_06_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_06_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_06_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_06_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_07_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_07_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_07_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_07_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_08_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_08_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_08_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_08_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_09_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_09_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_09_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_09_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_10_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_10_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_10_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_10_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_11_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_11_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_11_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_11_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2027_12_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2027_12_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2027_12_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2027_12_to_status_created_at_id_idx;
ALTER INDEX public.transitions_by_actor ATTACH PARTITION public.payment_status_transitions_2028_01_actor_created_at_id_idx;
ALTER INDEX public.transitions_by_age ATTACH PARTITION public.payment_status_transitions_2028_01_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_pkey ATTACH PARTITION public.payment_status_transitions_2028_01_pkey;
ALTER INDEX public.transitions_by_outcome ATTACH PARTITION public.payment_status_transitions_2028_01_to_status_created_at_id_idx;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key1;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key2;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key3;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key4;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key5;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key6;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key7;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key8;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created__key9;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_20_payment_id_revision_created_a_key;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_2_payment_id_revision_created__key10;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_2_payment_id_revision_created__key11;
ALTER INDEX public.payment_status_transitions_payment_id_revision_created_at_key ATTACH PARTITION public.payment_status_transitions_2_payment_id_revision_created__key12;
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.approvals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.blind_spells FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.case_actions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.corrections FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.delivery_attempts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.idempotency_keys FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.notes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.observation_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.outbox_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_inputs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_01 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_02 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_03 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_04 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_05 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_06 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_07 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_08 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_09 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_10 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_11 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2027_12 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payment_status_transitions_2028_01 FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.placements FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.provider_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.rebuilds FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.refund_steps FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.reorgs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.statement_lines FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('it is a journal');
CREATE CONSTRAINT TRIGGER change_has_step AFTER INSERT OR UPDATE ON public.refunds DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.require_refund_step();
CREATE CONSTRAINT TRIGGER change_has_transition AFTER UPDATE ON public.invoices DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((new.status)::text <> (old.status)::text)) EXECUTE FUNCTION public.require_transition();
CREATE CONSTRAINT TRIGGER creation_has_transition AFTER INSERT ON public.invoices DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.require_transition();
CREATE TRIGGER fan_out AFTER INSERT ON public.outbox_events REFERENCING NEW TABLE AS events FOR EACH STATEMENT EXECUTE FUNCTION public.fan_out();
CREATE TRIGGER four_eyes BEFORE INSERT ON public.approvals FOR EACH ROW WHEN (new.approved) EXECUTE FUNCTION public.require_four_eyes();
CREATE TRIGGER four_eyes BEFORE INSERT ON public.refund_steps FOR EACH ROW WHEN (((new.from_status = 'requested'::text) AND (new.to_status = 'approved'::text))) EXECUTE FUNCTION public.require_four_eyes();
CREATE TRIGGER frozen BEFORE UPDATE ON public.address_series FOR EACH ROW WHEN (((new.fingerprint IS DISTINCT FROM old.fingerprint) OR (new.descriptor IS DISTINCT FROM old.descriptor))) EXECUTE FUNCTION public.refuse('these never change: fingerprint, descriptor');
CREATE TRIGGER frozen BEFORE UPDATE ON public.addresses FOR EACH ROW WHEN (((new.series_id IS DISTINCT FROM old.series_id) OR (new.index IS DISTINCT FROM old.index) OR (new.script IS DISTINCT FROM old.script) OR (new.address IS DISTINCT FROM old.address) OR (new.invoice_id IS DISTINCT FROM COALESCE(old.invoice_id, new.invoice_id)) OR (new.issued_at_height IS DISTINCT FROM COALESCE(old.issued_at_height, new.issued_at_height)))) EXECUTE FUNCTION public.refuse('these never change: series_id, index, script, address, invoice_id, issued_at_height');
CREATE TRIGGER frozen BEFORE UPDATE ON public.api_keys FOR EACH ROW WHEN (((new.name IS DISTINCT FROM old.name) OR (new.digest IS DISTINCT FROM old.digest) OR (new.read_only IS DISTINCT FROM old.read_only) OR (new.revoked_at IS DISTINCT FROM COALESCE(old.revoked_at, new.revoked_at)))) EXECUTE FUNCTION public.refuse('these never change: name, digest, read_only, revoked_at');
CREATE TRIGGER frozen BEFORE UPDATE ON public.cases FOR EACH ROW WHEN (((new.kind IS DISTINCT FROM old.kind) OR (new.subject IS DISTINCT FROM old.subject) OR (new.invoice_id IS DISTINCT FROM old.invoice_id) OR (new.opened_at IS DISTINCT FROM old.opened_at) OR (new.closed_at IS DISTINCT FROM COALESCE(old.closed_at, new.closed_at)))) EXECUTE FUNCTION public.refuse('these never change: kind, subject, invoice_id, opened_at, closed_at');
CREATE TRIGGER frozen BEFORE UPDATE ON public.checkpoint FOR EACH ROW WHEN ((new.network IS DISTINCT FROM old.network)) EXECUTE FUNCTION public.refuse('these never change: network');
CREATE TRIGGER frozen BEFORE UPDATE ON public.invoices FOR EACH ROW WHEN (((new.id IS DISTINCT FROM old.id) OR (new.rail IS DISTINCT FROM old.rail) OR (new.created_at IS DISTINCT FROM old.created_at) OR (new.tolerance IS DISTINCT FROM old.tolerance) OR (new.required_confirmations IS DISTINCT FROM old.required_confirmations) OR (new.amount IS DISTINCT FROM COALESCE(old.amount, new.amount)) OR (new.currency IS DISTINCT FROM COALESCE(old.currency, new.currency)) OR (new.expires_at IS DISTINCT FROM COALESCE(old.expires_at, new.expires_at)) OR (new.order_id IS DISTINCT FROM COALESCE(old.order_id, new.order_id)) OR (new.provider_id IS DISTINCT FROM COALESCE(old.provider_id, new.provider_id)) OR (new.price IS DISTINCT FROM COALESCE(old.price, new.price)) OR (new.price_currency IS DISTINCT FROM COALESCE(old.price_currency, new.price_currency)) OR (new.rate IS DISTINCT FROM COALESCE(old.rate, new.rate)))) EXECUTE FUNCTION public.refuse('these never change: id, rail, created_at, tolerance, required_confirmations, amount, currency, expires_at, order_id, provider_id, price, price_currency, rate');
CREATE TRIGGER frozen BEFORE UPDATE ON public.payment_outputs FOR EACH ROW WHEN (((new.outpoint IS DISTINCT FROM old.outpoint) OR (new.network IS DISTINCT FROM old.network) OR (new.txid IS DISTINCT FROM old.txid) OR (new.vout IS DISTINCT FROM old.vout) OR (new.amount_sats IS DISTINCT FROM old.amount_sats) OR (new.script IS DISTINCT FROM old.script) OR (new.original_invoice_id IS DISTINCT FROM old.original_invoice_id) OR (new.coinbase IS DISTINCT FROM old.coinbase) OR (new.predecessors IS DISTINCT FROM old.predecessors) OR (new.blind_from IS DISTINCT FROM old.blind_from) OR (new.blind_until IS DISTINCT FROM old.blind_until) OR (new.created_at IS DISTINCT FROM old.created_at))) EXECUTE FUNCTION public.refuse('these never change: outpoint, network, txid, vout, amount_sats, script, original_invoice_id, coinbase, predecessors, blind_from, blind_until, created_at');
CREATE TRIGGER frozen BEFORE UPDATE ON public.payouts FOR EACH ROW WHEN (((new.outpoint IS DISTINCT FROM old.outpoint) OR (new.refund_id IS DISTINCT FROM old.refund_id) OR (new.amount_sats IS DISTINCT FROM old.amount_sats))) EXECUTE FUNCTION public.refuse('these never change: outpoint, refund_id, amount_sats');
CREATE TRIGGER frozen BEFORE UPDATE ON public.refunds FOR EACH ROW WHEN (((new.invoice_id IS DISTINCT FROM old.invoice_id) OR (new.amount IS DISTINCT FROM old.amount) OR (new.conceded IS DISTINCT FROM old.conceded) OR (new.destination IS DISTINCT FROM old.destination) OR (new.request_key IS DISTINCT FROM old.request_key) OR (new.author_id IS DISTINCT FROM old.author_id) OR (new.author_name IS DISTINCT FROM old.author_name) OR (new.reason IS DISTINCT FROM old.reason) OR (new.worth IS DISTINCT FROM old.worth) OR (new.needs_approval IS DISTINCT FROM old.needs_approval))) EXECUTE FUNCTION public.refuse('these never change: invoice_id, amount, conceded, destination, request_key, author_id, author_name, reason, worth, needs_approval');
CREATE TRIGGER frozen BEFORE UPDATE ON public.restores FOR EACH ROW WHEN (((new.restored_by IS DISTINCT FROM old.restored_by) OR (new.backed_up_at IS DISTINCT FROM old.backed_up_at) OR (new.skipped_addresses IS DISTINCT FROM old.skipped_addresses) OR (new.complete_at IS DISTINCT FROM old.complete_at) OR (new.created_at IS DISTINCT FROM old.created_at) OR (new.reconciled_by IS DISTINCT FROM COALESCE(old.reconciled_by, new.reconciled_by)) OR (new.reconciled_at IS DISTINCT FROM COALESCE(old.reconciled_at, new.reconciled_at)) OR (new.reason IS DISTINCT FROM COALESCE(old.reason, new.reason)))) EXECUTE FUNCTION public.refuse('these never change: restored_by, backed_up_at, skipped_addresses, complete_at, created_at, reconciled_by, reconciled_at, reason');
CREATE TRIGGER move_is_on_record BEFORE UPDATE ON public.payment_outputs FOR EACH ROW WHEN ((new.invoice_id IS DISTINCT FROM old.invoice_id)) EXECUTE FUNCTION public.require_placement();
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.address_series FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.addresses FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.api_keys FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.cases FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.checkpoint FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.deliveries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.invoices FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.payment_outputs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.payouts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.refunds FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.restores FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.webhook_endpoints FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('its rows are kept for ever');
CREATE TRIGGER stamp_output BEFORE UPDATE ON public.payment_outputs FOR EACH ROW EXECUTE FUNCTION public.stamp_output();
CREATE TRIGGER stamp_status BEFORE INSERT OR UPDATE ON public.invoices FOR EACH ROW WHEN ((new.revision IS DISTINCT FROM 0)) EXECUTE FUNCTION public.stamp_status();
CREATE TRIGGER stamp_status BEFORE INSERT OR UPDATE ON public.refunds FOR EACH ROW EXECUTE FUNCTION public.stamp_status();
CREATE TRIGGER starts_live BEFORE INSERT ON public.payment_outputs FOR EACH ROW WHEN ((((new.state)::text <> ALL ((ARRAY['mempool'::character varying, 'confirmed'::character varying])::text[])) OR ((new.invoice_id IS DISTINCT FROM new.original_invoice_id) AND (new.predecessors = '{}'::text[])))) EXECUTE FUNCTION public.refuse('an output starts live, and with its original or inherited invoice');
CREATE TRIGGER transition_happened AFTER INSERT ON public.payment_status_transitions FOR EACH ROW EXECUTE FUNCTION public.require_status_change();
CREATE TRIGGER unstamp_status BEFORE INSERT OR UPDATE ON public.invoices FOR EACH ROW WHEN ((new.revision = 0)) EXECUTE FUNCTION public.restore_status();
ALTER TABLE ONLY public.address_series
    ADD CONSTRAINT address_series_restore_id_0b3a8dfb_fk_restores_id FOREIGN KEY (restore_id) REFERENCES public.restores(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_invoice_id_1417d6f3_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_series_id_8007f856_fk_address_series_id FOREIGN KEY (series_id) REFERENCES public.address_series(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_approver_id_d3e19ab6_fk_auth_user_id FOREIGN KEY (approver_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_correction_id_6724ef8f_fk_corrections_id FOREIGN KEY (correction_id) REFERENCES public.corrections(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_group_id_97559544_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_user_id_6a12ed8b_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permi_permission_id_1fbb5f2c_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_user_id_a95ead1b_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.axes_accessattemptexpiration
    ADD CONSTRAINT axes_accessattemptex_access_attempt_id_6b73a47a_fk_axes_acce FOREIGN KEY (access_attempt_id) REFERENCES public.axes_accessattempt(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.case_actions
    ADD CONSTRAINT case_actions_author_id_50a344a2_fk_auth_user_id FOREIGN KEY (author_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.case_actions
    ADD CONSTRAINT case_actions_case_id_bdc4bfb1_fk_cases_id FOREIGN KEY (case_id) REFERENCES public.cases(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_invoice_id_37b05bc2_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_owner_id_1f21bcd3_fk_auth_user_id FOREIGN KEY (owner_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT corrections_author_id_7964cc10_fk_auth_user_id FOREIGN KEY (author_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT corrections_invoice_id_0977b458_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT corrections_source_id_2a25377d_fk_invoices_id FOREIGN KEY (source_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT corrections_undoes_id_bcdd0aa1_fk_corrections_id FOREIGN KEY (undoes_id) REFERENCES public.corrections(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_endpoint_id_2f657af9_fk_webhook_endpoints_id FOREIGN KEY (endpoint_id) REFERENCES public.webhook_endpoints(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_event_id_ea585662_fk_outbox_events_id FOREIGN KEY (event_id) REFERENCES public.outbox_events(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.delivery_attempts
    ADD CONSTRAINT delivery_attempts_delivery_id_d251ec49_fk_deliveries_id FOREIGN KEY (delivery_id) REFERENCES public.deliveries(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_content_type_id_c4bce8eb_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_user_id_c564eba6_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_invoice_id_5823526d_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_author_id_7991aa31_fk_auth_user_id FOREIGN KEY (author_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_invoice_id_1db8b223_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.observation_events
    ADD CONSTRAINT observation_events_outpoint_71775d9b_fk_payment_o FOREIGN KEY (outpoint) REFERENCES public.payment_outputs(outpoint) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.otp_static_staticdevice
    ADD CONSTRAINT otp_static_staticdevice_user_id_7f9cff2b_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.otp_static_statictoken
    ADD CONSTRAINT otp_static_statictok_device_id_74b7c7d1_fk_otp_stati FOREIGN KEY (device_id) REFERENCES public.otp_static_staticdevice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.otp_totp_totpdevice
    ADD CONSTRAINT otp_totp_totpdevice_user_id_0fb18292_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.outbox_events
    ADD CONSTRAINT outbox_events_invoice_id_094ec5e7_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.payment_outputs
    ADD CONSTRAINT payment_outputs_invoice_id_9fed7ccb_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.payment_outputs
    ADD CONSTRAINT payment_outputs_original_invoice_id_de79b1b3_fk_invoices_id FOREIGN KEY (original_invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.payment_outputs
    ADD CONSTRAINT payment_outputs_script_e88391c8_fk_addresses_script FOREIGN KEY (script) REFERENCES public.addresses(script) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE public.payment_status_transitions
    ADD CONSTRAINT payment_status_transitions_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.invoices(id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT payouts_refund_id_d8b1d85a_fk_refunds_id FOREIGN KEY (refund_id) REFERENCES public.refunds(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.placements
    ADD CONSTRAINT placements_correction_id_8a537e84_fk_corrections_id FOREIGN KEY (correction_id) REFERENCES public.corrections(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.placements
    ADD CONSTRAINT placements_from_invoice_id_666d92f2_fk_invoices_id FOREIGN KEY (from_invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.placements
    ADD CONSTRAINT placements_outpoint_791e9132_fk_payment_outputs_outpoint FOREIGN KEY (outpoint) REFERENCES public.payment_outputs(outpoint) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.placements
    ADD CONSTRAINT placements_to_invoice_id_4f4b66b3_fk_invoices_id FOREIGN KEY (to_invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.provider_events
    ADD CONSTRAINT provider_events_invoice_id_405995e9_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.refund_steps
    ADD CONSTRAINT refund_steps_operator_id_71d68f3c_fk_auth_user_id FOREIGN KEY (operator_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.refund_steps
    ADD CONSTRAINT refund_steps_refund_id_87777ae8_fk_refunds_id FOREIGN KEY (refund_id) REFERENCES public.refunds(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_author_id_23154a39_fk_auth_user_id FOREIGN KEY (author_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_invoice_id_3fbcf198_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.statement_lines
    ADD CONSTRAINT statement_lines_invoice_id_24c85f98_fk_invoices_id FOREIGN KEY (invoice_id) REFERENCES public.invoices(id) DEFERRABLE INITIALLY DEFERRED;
