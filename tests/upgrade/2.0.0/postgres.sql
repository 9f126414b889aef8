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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.challenge_players (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.click_log (
    subject_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    number bigint NOT NULL,
    clicks text NOT NULL,
    player_id text COLLATE pg_catalog."C",
    key bytea,
    fingerprint bytea,
    receipt bytea,
    keyed_at timestamp with time zone
);
CREATE TABLE public.contests (
    id text NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL COLLATE pg_catalog."C",
    state bytea NOT NULL,
    no_guess boolean NOT NULL,
    opens_at timestamp with time zone NOT NULL,
    closes_at timestamp with time zone NOT NULL,
    is_race boolean NOT NULL,
    creator_id text COLLATE pg_catalog."C",
    created_at timestamp with time zone,
    size_name text COLLATE pg_catalog."C",
    width integer,
    height integer,
    mines integer,
    is_unplayed boolean,
    difficulty text COLLATE pg_catalog."C",
    seats integer,
    rematch_of text COLLATE pg_catalog."C",
    is_official boolean DEFAULT false NOT NULL,
    is_closing boolean DEFAULT false NOT NULL,
    is_closed_early boolean DEFAULT false NOT NULL
);
CREATE TABLE public.counted_dates (
    player_id text NOT NULL COLLATE pg_catalog."C",
    date date NOT NULL,
    counted_at timestamp with time zone,
    won_at timestamp with time zone
);
CREATE TABLE public.erasure_marks (
    digest bytea NOT NULL,
    mark text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone
);
CREATE TABLE public.fair_days (
    player_id text NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    date date NOT NULL,
    quarters bytea NOT NULL
);
CREATE TABLE public.fair_totals (
    player_id text NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    played bigint NOT NULL,
    won bigint NOT NULL,
    runs bytea NOT NULL
);
CREATE TABLE public.game_summaries (
    game_id text NOT NULL COLLATE pg_catalog."C",
    summary bytea NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL COLLATE pg_catalog."C",
    state bytea NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    clicks integer NOT NULL,
    version integer NOT NULL,
    seed text,
    no_guess boolean NOT NULL,
    date date,
    attempt integer,
    offline_at timestamp with time zone,
    unranked_reason text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    paused_at timestamp with time zone,
    paused_ms bigint DEFAULT '0'::bigint NOT NULL,
    contest_id text COLLATE pg_catalog."C",
    progress double precision,
    wasted_clicks bigint DEFAULT '0'::bigint NOT NULL,
    last_click_ms bigint DEFAULT '0'::bigint NOT NULL,
    requests bigint DEFAULT '0'::bigint NOT NULL,
    rules text DEFAULT 'standard'::text NOT NULL COLLATE pg_catalog."C",
    difficulty text COLLATE pg_catalog."C",
    fair boolean,
    disqualified boolean DEFAULT false NOT NULL,
    share_id text COLLATE pg_catalog."C",
    secret_until timestamp with time zone,
    import_digest bytea
);
CREATE TABLE public.host_events (
    serial bigint NOT NULL,
    number bigint,
    type text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    game_id text COLLATE pg_catalog."C",
    mode text COLLATE pg_catalog."C",
    status text COLLATE pg_catalog."C",
    ranked boolean,
    elapsed_ms bigint,
    date date,
    other_player_id text COLLATE pg_catalog."C",
    challenge_id text COLLATE pg_catalog."C",
    rules text COLLATE pg_catalog."C"
);
CREATE SEQUENCE public.host_events_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.host_events_serial_seq OWNED BY public.host_events.serial;
CREATE TABLE public.installation (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
CREATE TABLE public.mode_totals (
    player_id text NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL COLLATE pg_catalog."C",
    played bigint NOT NULL,
    won bigint NOT NULL,
    best_ms bigint,
    ranked_wins bigint NOT NULL,
    ranked_ms bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    external_id text COLLATE pg_catalog."C",
    hidden boolean NOT NULL,
    name_locked boolean DEFAULT false NOT NULL,
    recovery_digest bytea,
    departure text COLLATE pg_catalog."C",
    merged_into text COLLATE pg_catalog."C"
);
CREATE TABLE public.puzzle_answers (
    player_id text NOT NULL COLLATE pg_catalog."C",
    puzzle_id text NOT NULL COLLATE pg_catalog."C",
    technique text NOT NULL COLLATE pg_catalog."C",
    x integer NOT NULL,
    y integer NOT NULL,
    correct boolean NOT NULL,
    answered_at timestamp with time zone NOT NULL
);
CREATE TABLE public.puzzle_ratings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    rating double precision NOT NULL,
    deviation double precision NOT NULL
);
CREATE TABLE public.puzzles (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text COLLATE pg_catalog."C",
    technique text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL,
    mines integer NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL
);
CREATE TABLE public.score_changes (
    leaderboard text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    sort_key bigint NOT NULL,
    achieved_at timestamp with time zone NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    size integer NOT NULL
);
CREATE TABLE public.score_ranges (
    leaderboard text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    sort_key bigint NOT NULL,
    achieved_at timestamp with time zone NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    size integer NOT NULL
);
CREATE TABLE public.scores (
    player_id text NOT NULL COLLATE pg_catalog."C",
    leaderboard text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    hidden boolean NOT NULL,
    sort_key bigint NOT NULL,
    achieved_at timestamp with time zone NOT NULL,
    game_id text COLLATE pg_catalog."C"
);
CREATE TABLE public.tokens (
    digest bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    label text
);
ALTER TABLE ONLY public.host_events ALTER COLUMN serial SET DEFAULT nextval('public.host_events_serial_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.challenge_players VALUES ('45ef8d1e77211e8ba475a41a343691cd', '5c609eecc19283f99f76399fd84d198c', '2026-06-15 12:07:31.55+00');
INSERT INTO public.challenge_players VALUES ('45ef8d1e77211e8ba475a41a343691cd', 'cc4cc8e9370d3f07de0da44465b540e6', '2026-06-15 12:07:31.55+00');
INSERT INTO public.challenge_players VALUES ('26ea6edbe3bf7b48556a678b698846d9', '5c609eecc19283f99f76399fd84d198c', '2026-06-15 12:08:31.55+00');
INSERT INTO public.challenge_players VALUES ('a899d1a49f7101df444c8b6ad66801a1', 'ab9014615155098c4c26721a61e3ba7b', '2026-06-15 12:09:51.55+00');
INSERT INTO public.challenge_players VALUES ('a899d1a49f7101df444c8b6ad66801a1', 'd6edfcc9ab12701bf1f1136e41bfb701', '2026-06-15 12:09:51.55+00');
INSERT INTO public.challenge_players VALUES ('ed142fe6e96ca26e7b69beb5e6166348', 'd6edfcc9ab12701bf1f1136e41bfb701', '2026-06-15 12:10:51.55+00');
INSERT INTO public.challenge_players VALUES ('bd1316dc1f9a09d2497963f8be69e62a', 'd6edfcc9ab12701bf1f1136e41bfb701', '2026-06-15 12:10:51.55+00');
INSERT INTO public.click_log VALUES ('2a3a37346f750b863340f27f7c1e48f0', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('2a3a37346f750b863340f27f7c1e48f0', 3, 2, 'dig 1 0 75250,dig 3 0 75250,dig 4 0 75250,dig 6 0 75250,dig 7 0 75250,dig 11 0 75250,dig 12 0 75250,dig 0 1 75250,dig 11 4 75250,dig 12 4 75250,dig 13 4 75250,dig 3 5 75250,dig 4 5 75250,dig 9 5 75250,dig 10 5 75250,dig 13 5 75250,dig 15 5 75250,dig 1 6 75250,dig 2 6 75250,dig 3 6 75250,dig 4 6 75250,dig 10 6 75250,dig 12 6 75250,dig 13 6 75250,dig 14 6 75250,dig 15 6 75250,dig 2 7 75250,dig 3 7 75250,dig 4 7 75250,dig 5 7 75250,dig 9 7 75250,dig 10 7 75250,dig 11 7 75250,dig 14 7 75250,dig 15 7 75250,dig 0 8 75250,dig 1 8 75250,dig 2 8 75250,dig 4 8 75250,dig 5 8 75250,dig 6 8 75250,dig 7 8 75250,dig 9 8 75250,dig 10 8 75250,dig 12 8 75250,dig 13 8 75250,dig 15 8 75250,dig 0 9 75250,dig 3 9 75250,dig 4 9 75250,dig 5 9 75250,dig 7 9 75250,dig 8 9 75250,dig 12 9 75250,dig 15 9 75250,dig 3 10 75250,dig 4 10 75250,dig 6 10 75250,dig 7 10 75250,dig 8 10 75250,dig 15 10 75250,dig 6 11 75250,dig 8 11 75250,dig 9 11 75250,dig 4 12 75250,dig 6 12 75250,dig 8 12 75250,dig 15 12 75250,dig 3 13 75250,dig 15 13 75250,dig 1 14 75250,dig 0 15 75250,dig 1 15 75250,dig 2 15 75250', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('b5aa5ecfe3c1ca515ddcf9c89ec6b8cb', 2, 1, 'dig 1 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('b5aa5ecfe3c1ca515ddcf9c89ec6b8cb', 3, 2, 'dig 2 0,dig 3 0,dig 9 0,dig 0 1,dig 0 2,dig 0 3,dig 1 3,dig 8 3,dig 9 3,dig 10 3,dig 12 3,dig 0 4,dig 2 4,dig 7 4,dig 9 4,dig 3 5,dig 4 5,dig 5 5,dig 7 5,dig 8 5,dig 9 5,dig 10 5,dig 1 6,dig 2 6,dig 3 6,dig 4 6,dig 6 6,dig 7 6,dig 9 6,dig 10 6,dig 0 7,dig 6 7,dig 0 8,dig 1 8,dig 15 8,dig 0 9,dig 2 9,dig 4 9,dig 5 9,dig 6 9,dig 0 10,dig 1 10,dig 3 10,dig 4 10,dig 6 10,dig 14 10,dig 0 11,dig 2 11,dig 3 11,dig 4 11,dig 5 11,dig 6 11,dig 7 11,dig 14 11,dig 15 11,dig 0 12,dig 1 12,dig 2 12,dig 3 12,dig 6 12,dig 14 12,dig 15 12,dig 0 13,dig 1 13,dig 5 13,dig 6 13,dig 7 13,dig 0 14,dig 2 14,dig 4 14,dig 6 14,dig 7 14,dig 1 15,dig 2 15,dig 3 15,dig 4 15,dig 5 15,dig 6 15,dig 8 15,dig 9 15,dig 11 15', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('74e3701484c676fdf42b14329896ad17', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('74e3701484c676fdf42b14329896ad17', 3, 2, 'dig 15 15 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('8cf6c3b8a135aace0427afb48a0569e0', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('8cf6c3b8a135aace0427afb48a0569e0', 3, 2, 'dig 1 0 60000,dig 5 0 60000,dig 6 0 60000,dig 7 0 60000,dig 0 2 60000,dig 6 2 60000,dig 0 3 60000,dig 8 4 60000,dig 6 5 60000,dig 7 5 60000,dig 8 5 60000,dig 9 5 60000,dig 5 6 60000,dig 6 6 60000,dig 8 6 60000,dig 10 6 60000,dig 4 7 60000,dig 5 7 60000,dig 6 7 60000,dig 7 7 60000,dig 8 7 60000,dig 10 7 60000,dig 11 7 60000,dig 12 7 60000,dig 4 8 60000,dig 5 8 60000,dig 6 8 60000,dig 8 8 60000,dig 10 8 60000,dig 11 8 60000,dig 0 9 60000,dig 3 9 60000,dig 5 9 60000,dig 6 9 60000,dig 7 9 60000,dig 8 9 60000,dig 9 9 60000,dig 12 9 60000,dig 13 9 60000,dig 1 10 60000,dig 2 10 60000,dig 3 10 60000,dig 4 10 60000,dig 5 10 60000,dig 6 10 60000,dig 10 10 60000,dig 13 10 60000,dig 0 11 60000,dig 1 11 60000,dig 3 11 60000,dig 4 11 60000,dig 11 11 60000,dig 12 11 60000,dig 13 11 60000,dig 14 11 60000,dig 0 12 60000,dig 1 12 60000,dig 10 12 60000,dig 11 12 60000,dig 12 12 60000,dig 14 12 60000,dig 0 13 60000,dig 6 13 60000,dig 7 13 60000,dig 15 13 60000,dig 14 14 60000,dig 15 14 60000,dig 14 15 60000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('36ba2f11ad2cbe35863660e218f18541', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('36ba2f11ad2cbe35863660e218f18541', 3, 2, 'dig 15 15 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('f575d8ceaba77666074e9390f5fbd8f8', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('f575d8ceaba77666074e9390f5fbd8f8', 3, 2, 'dig 2 0 21500,dig 0 1 21500,dig 8 1 21500,dig 0 2 21500,dig 8 2 21500,dig 0 3 21500,dig 1 3 21500,dig 3 3 21500,dig 0 4 21500,dig 5 4 21500,dig 6 4 21500,dig 8 4 21500,dig 4 5 21500', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('808ecc9000027beedff85e30c9860f78', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('808ecc9000027beedff85e30c9860f78', 3, 2, 'dig 2 0 50,dig 0 1 50,dig 8 1 50,dig 0 2 50,dig 8 2 50,dig 0 3 50,dig 1 3 50,dig 3 3 50,dig 0 4 50,dig 5 4 50,dig 6 4 50,dig 8 4 50,dig 4 5 50', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('6e9afc12611288252ef4cbc6208bbbf3', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('35c7f4dc53c68040eadefe9deebe1737', 2, 1, 'flag 8 8 0,flag 7 7 0,unflag 7 7 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('769d2e10f986f810062a6834333456fa', 2, 1, 'dig 4 4 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('c4aeda43a37efe182f2c4c44cafd38e8', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('1f2db16f83d8e2f59caa54fbda9d758d', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('cd20afbe6e9fc66908bcebba5f55e5fc', 2, 1, 'dig 1 0 0,flag 0 1 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('cd20afbe6e9fc66908bcebba5f55e5fc', 3, 2, 'chord 1 0 0', '1d2fc43e772b30f4b23fc53504f68868', '\x8254c329a92850f6d539dd376f4816ee', '\xd38983433b5b0ab5f5335c0a4cfbc172', '\x7b2267616d655f6964223a226364323061666265366539666336363930386263656262613566353565356663222c2276657273696f6e223a332c22737461747573223a226c6f7374222c22757064617465645f6174223a22323032362d30362d31355431323a30313a32312e3535303030305a222c22656c61707365645f6d73223a302c22756e72616e6b65645f726561736f6e223a22637573746f6d222c2273686f7765645f6d696e6573223a747275652c226d6f766564223a747275652c226170706c696564223a312c2266616972223a66616c73657d', '2026-06-15 12:01:21.55+00');
INSERT INTO public.click_log VALUES ('dc9c8fe4a428ec33a567e46c1adda30d', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('dc9c8fe4a428ec33a567e46c1adda30d', 3, 2, 'dig 1 0 70000,dig 5 0 70000,dig 6 0 70000,dig 7 0 70000,dig 0 2 70000,dig 6 2 70000,dig 0 3 70000,dig 8 4 70000,dig 6 5 70000,dig 7 5 70000,dig 8 5 70000,dig 9 5 70000,dig 5 6 70000,dig 6 6 70000,dig 8 6 70000,dig 10 6 70000,dig 4 7 70000,dig 5 7 70000,dig 6 7 70000,dig 7 7 70000,dig 8 7 70000,dig 10 7 70000,dig 11 7 70000,dig 12 7 70000,dig 4 8 70000,dig 5 8 70000,dig 6 8 70000,dig 8 8 70000,dig 10 8 70000,dig 11 8 70000,dig 0 9 70000,dig 3 9 70000,dig 5 9 70000,dig 6 9 70000,dig 7 9 70000,dig 8 9 70000,dig 9 9 70000,dig 12 9 70000,dig 13 9 70000,dig 1 10 70000,dig 2 10 70000,dig 3 10 70000,dig 4 10 70000,dig 5 10 70000,dig 6 10 70000,dig 10 10 70000,dig 13 10 70000,dig 0 11 70000,dig 1 11 70000,dig 3 11 70000,dig 4 11 70000,dig 11 11 70000,dig 12 11 70000,dig 13 11 70000,dig 14 11 70000,dig 0 12 70000,dig 1 12 70000,dig 10 12 70000,dig 11 12 70000,dig 12 12 70000,dig 14 12 70000,dig 0 13 70000,dig 6 13 70000,dig 7 13 70000,dig 15 13 70000,dig 14 14 70000,dig 15 14 70000,dig 14 15 70000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('338f3bec3556762087001312ecc2f21b', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('338f3bec3556762087001312ecc2f21b', 3, 2, 'dig 7 0 70000,dig 8 0 70000,dig 9 0 70000,dig 10 0 70000,dig 11 0 70000,dig 15 0 70000,dig 7 1 70000,dig 8 1 70000,dig 15 1 70000,dig 7 2 70000,dig 9 2 70000,dig 10 2 70000,dig 12 2 70000,dig 13 2 70000,dig 14 2 70000,dig 15 2 70000,dig 8 3 70000,dig 9 3 70000,dig 10 3 70000,dig 11 3 70000,dig 13 3 70000,dig 15 3 70000,dig 2 4 70000,dig 3 4 70000,dig 4 4 70000,dig 5 4 70000,dig 7 4 70000,dig 9 4 70000,dig 10 4 70000,dig 12 4 70000,dig 13 4 70000,dig 14 4 70000,dig 15 4 70000,dig 1 5 70000,dig 2 5 70000,dig 3 5 70000,dig 4 5 70000,dig 8 5 70000,dig 12 5 70000,dig 13 5 70000,dig 14 5 70000,dig 15 5 70000,dig 0 6 70000,dig 1 6 70000,dig 1 7 70000,dig 2 7 70000,dig 8 7 70000,dig 13 7 70000,dig 0 8 70000,dig 1 8 70000,dig 2 8 70000,dig 3 8 70000,dig 12 8 70000,dig 0 9 70000,dig 2 9 70000,dig 3 9 70000,dig 8 9 70000,dig 12 9 70000,dig 13 9 70000,dig 0 10 70000,dig 1 10 70000,dig 2 10 70000,dig 3 10 70000,dig 4 10 70000,dig 6 10 70000,dig 7 10 70000,dig 0 11 70000,dig 12 11 70000,dig 13 11 70000,dig 13 12 70000,dig 10 13 70000,dig 12 13 70000,dig 13 13 70000,dig 15 13 70000,dig 10 14 70000,dig 11 14 70000,dig 12 14 70000,dig 13 14 70000,dig 14 14 70000,dig 7 15 70000,dig 8 15 70000,dig 9 15 70000,dig 10 15 70000,dig 11 15 70000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('8735824dd883a5d77427f10a00215fdf', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('8735824dd883a5d77427f10a00215fdf', 3, 2, 'dig 1 0 50000,dig 5 0 50000,dig 6 0 50000,dig 7 0 50000,dig 0 2 50000,dig 6 2 50000,dig 0 3 50000,dig 8 4 50000,dig 6 5 50000,dig 7 5 50000,dig 8 5 50000,dig 9 5 50000,dig 5 6 50000,dig 6 6 50000,dig 8 6 50000,dig 10 6 50000,dig 4 7 50000,dig 5 7 50000,dig 6 7 50000,dig 7 7 50000,dig 8 7 50000,dig 10 7 50000,dig 11 7 50000,dig 12 7 50000,dig 4 8 50000,dig 5 8 50000,dig 6 8 50000,dig 8 8 50000,dig 10 8 50000,dig 11 8 50000,dig 0 9 50000,dig 3 9 50000,dig 5 9 50000,dig 6 9 50000,dig 7 9 50000,dig 8 9 50000,dig 9 9 50000,dig 12 9 50000,dig 13 9 50000,dig 1 10 50000,dig 2 10 50000,dig 3 10 50000,dig 4 10 50000,dig 5 10 50000,dig 6 10 50000,dig 10 10 50000,dig 13 10 50000,dig 0 11 50000,dig 1 11 50000,dig 3 11 50000,dig 4 11 50000,dig 11 11 50000,dig 12 11 50000,dig 13 11 50000,dig 14 11 50000,dig 0 12 50000,dig 1 12 50000,dig 10 12 50000,dig 11 12 50000,dig 12 12 50000,dig 14 12 50000,dig 0 13 50000,dig 6 13 50000,dig 7 13 50000,dig 15 13 50000,dig 14 14 50000,dig 15 14 50000,dig 14 15 50000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('c76920be39a00ad2c31aeee407af2744', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('c76920be39a00ad2c31aeee407af2744', 3, 2, 'dig 7 0 50000,dig 8 0 50000,dig 9 0 50000,dig 10 0 50000,dig 11 0 50000,dig 15 0 50000,dig 7 1 50000,dig 8 1 50000,dig 15 1 50000,dig 7 2 50000,dig 9 2 50000,dig 10 2 50000,dig 12 2 50000,dig 13 2 50000,dig 14 2 50000,dig 15 2 50000,dig 8 3 50000,dig 9 3 50000,dig 10 3 50000,dig 11 3 50000,dig 13 3 50000,dig 15 3 50000,dig 2 4 50000,dig 3 4 50000,dig 4 4 50000,dig 5 4 50000,dig 7 4 50000,dig 9 4 50000,dig 10 4 50000,dig 12 4 50000,dig 13 4 50000,dig 14 4 50000,dig 15 4 50000,dig 1 5 50000,dig 2 5 50000,dig 3 5 50000,dig 4 5 50000,dig 8 5 50000,dig 12 5 50000,dig 13 5 50000,dig 14 5 50000,dig 15 5 50000,dig 0 6 50000,dig 1 6 50000,dig 1 7 50000,dig 2 7 50000,dig 8 7 50000,dig 13 7 50000,dig 0 8 50000,dig 1 8 50000,dig 2 8 50000,dig 3 8 50000,dig 12 8 50000,dig 0 9 50000,dig 2 9 50000,dig 3 9 50000,dig 8 9 50000,dig 12 9 50000,dig 13 9 50000,dig 0 10 50000,dig 1 10 50000,dig 2 10 50000,dig 3 10 50000,dig 4 10 50000,dig 6 10 50000,dig 7 10 50000,dig 0 11 50000,dig 12 11 50000,dig 13 11 50000,dig 13 12 50000,dig 10 13 50000,dig 12 13 50000,dig 13 13 50000,dig 15 13 50000,dig 10 14 50000,dig 11 14 50000,dig 12 14 50000,dig 13 14 50000,dig 14 14 50000,dig 7 15 50000,dig 8 15 50000,dig 9 15 50000,dig 10 15 50000,dig 11 15 50000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('3c6adf3897700304e15c8fd4b9c59b52', 2, 1, 'dig 1 0,dig 2 0,dig 4 0,dig 5 0,dig 9 0,dig 11 0,dig 12 0,dig 1 1,dig 2 1,dig 9 1,dig 10 1,dig 1 2,dig 9 2,dig 10 2,dig 11 2,dig 12 2,dig 14 2,dig 0 3,dig 1 3,dig 10 3,dig 12 3,dig 13 3,dig 14 3,dig 15 3,dig 0 4,dig 1 4,dig 9 4,dig 10 4,dig 11 4,dig 12 4,dig 13 4,dig 14 4,dig 15 4,dig 0 5,dig 6 5,dig 8 5,dig 9 5,dig 8 6,dig 8 7,dig 15 8,dig 13 9,dig 14 9,dig 13 10,dig 14 10,dig 0 11,dig 1 11,dig 0 12,dig 9 12,dig 2 13,dig 4 13,dig 6 13,dig 7 13,dig 4 14,dig 5 14,dig 6 14,dig 7 14,dig 2 15,dig 4 15,dig 5 15', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('9f2d121949769976d85bffaf95f0d153', 2, 1, 'flag 8 8 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('b246e088cd42f88d11da3f34c94c6daf', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('707026a9bf720d8a4d6aa2c6c79c6d1b', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('707026a9bf720d8a4d6aa2c6c79c6d1b', 4, 3, 'dig 2 0 10000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('707026a9bf720d8a4d6aa2c6c79c6d1b', 5, 4, 'dig 0 1 70000,dig 8 1 70000,dig 0 2 70000,dig 8 2 70000,dig 0 3 70000,dig 1 3 70000,dig 3 3 70000,dig 0 4 70000,dig 5 4 70000,dig 6 4 70000,dig 8 4 70000,dig 4 5 70000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('f2b9e4f64175e39190ffd8e473f2a057', 2, 1, 'dig 1 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('f2b9e4f64175e39190ffd8e473f2a057', 3, 2, 'dig 2 0 60000,dig 0 1 60000,dig 8 1 60000,dig 0 2 60000,dig 8 2 60000,dig 0 3 60000,dig 1 3 60000,dig 3 3 60000,dig 0 4 60000,dig 5 4 60000,dig 6 4 60000,dig 8 4 60000,dig 4 5 60000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('115ff0129b4b920c02e7c037d21a9004', 2, 1, 'dig 4 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('115ff0129b4b920c02e7c037d21a9004', 3, 2, 'dig 5 0 60000,dig 6 0 60000,dig 7 0 60000,dig 8 0 60000,dig 10 0 60000,dig 11 0 60000,dig 12 0 60000,dig 14 0 60000,dig 15 0 60000,dig 5 1 60000,dig 6 1 60000,dig 8 1 60000,dig 9 1 60000,dig 10 1 60000,dig 13 1 60000,dig 8 2 60000,dig 9 2 60000,dig 10 2 60000,dig 12 2 60000,dig 13 2 60000,dig 14 2 60000,dig 8 3 60000,dig 9 3 60000,dig 12 3 60000,dig 13 3 60000,dig 15 3 60000,dig 9 4 60000,dig 10 4 60000,dig 11 4 60000,dig 13 4 60000,dig 14 4 60000,dig 15 4 60000,dig 9 5 60000,dig 10 5 60000,dig 12 5 60000,dig 13 5 60000,dig 14 5 60000,dig 3 6 60000,dig 12 6 60000,dig 14 6 60000,dig 15 6 60000,dig 4 7 60000,dig 15 7 60000,dig 3 8 60000,dig 4 8 60000,dig 0 9 60000,dig 2 9 60000,dig 1 10 60000,dig 2 10 60000,dig 3 10 60000,dig 4 10 60000,dig 5 10 60000,dig 8 10 60000,dig 9 10 60000,dig 1 11 60000,dig 3 11 60000,dig 4 11 60000,dig 5 11 60000,dig 6 11 60000,dig 0 12 60000,dig 1 12 60000,dig 2 12 60000,dig 4 12 60000,dig 5 12 60000,dig 6 12 60000,dig 0 13 60000,dig 1 13 60000,dig 3 13 60000,dig 5 13 60000,dig 6 13 60000,dig 0 14 60000,dig 2 14 60000,dig 3 14 60000,dig 4 14 60000,dig 6 14 60000,dig 0 15 60000,dig 1 15 60000,dig 2 15 60000,dig 3 15 60000,dig 5 15 60000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('fe224f111b67f8b878ad6794a8dc94bd', 2, 1, 'dig 4 4 0,-dig 4 4 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('fe224f111b67f8b878ad6794a8dc94bd', 3, 2, 'dig 0 0 40000,dig 2 0 40000,dig 3 0 40000,dig 4 0 40000,dig 8 0 40000,dig 8 2 40000,dig 5 3 40000,dig 6 3 40000,dig 8 3 40000,dig 5 4 40000,dig 6 4 40000,dig 7 4 40000,dig 8 4 40000,dig 4 5 40000,dig 5 5 40000,dig 8 5 40000,dig 1 6 40000,dig 2 6 40000,dig 3 6 40000,dig 7 6 40000,dig 8 6 40000,dig 0 7 40000,dig 1 7 40000,dig 2 7 40000,dig 7 7 40000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('e9e85058ab212fe02e3c03fa553cc078', 2, 1, 'dig 4 4 0,-dig 4 4 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('e9e85058ab212fe02e3c03fa553cc078', 3, 2, 'dig 0 0 40000,dig 4 0 40000,dig 0 3 40000,dig 0 4 40000,dig 1 4 40000,dig 8 4 40000,dig 0 5 40000,dig 7 5 40000,dig 0 6 40000,dig 1 6 40000,dig 2 6 40000,dig 8 6 40000,dig 0 7 40000,dig 6 7 40000,dig 7 7 40000,dig 6 8 40000,dig 7 8 40000,dig 8 8 40000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('c5627490586dac4eb90c73437396bd03', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('c5627490586dac4eb90c73437396bd03', 3, 2, 'dig 8 0 60000,dig 0 1 60000,dig 1 1 60000,dig 7 1 60000,dig 8 1 60000,dig 0 2 60000,dig 0 7 60000,dig 0 8 60000', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('6c4f229af5a8ee9c12ec39bfd76dae9f', 2, 1, 'dig 0 0 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('6c4f229af5a8ee9c12ec39bfd76dae9f', 3, 2, 'dig 8 8 0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.click_log VALUES ('d28d1a6311f2e94a178f6733dd0f4e31', 1, 0, 'dig 0 3 0,dig 1 1 900', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.contests VALUES ('2026-06-13', 'daily', '\x011010280036000000000000000100000000aacaacaaaacaaaaaac211111aaaaaaaa11100001caaaaaaa000111012aaaacaa0112c1001ccaaaaa12caa2102aaccacacaaaac101cacaaaaccaaaa112aaaccaaaaacaaaacaaaaacaaacaaacaaaaaaaaaaaaaaaaaaccaaaaaaaaaaaacaacaaaacaaacacacacaaaaaaaaaacaaaacaaaacacacaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', true, '2026-06-12 10:00:00+00', '2026-06-14 12:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false);
INSERT INTO public.contests VALUES ('2026-06-14', 'daily', '\x01101028006200000000000000010000000000001aaacacaacca00012caaacaacaaa0001c211caaaaaaa00011101111aaaaa00000000001caaaa00001110123aaaaa00001c101ccacaaa11112a113aaaaaaaacaacaaaccaaaaaaaacaacaacccaaaaaaaaaaaaaaacaaaaaaacaccaaaaaaaacaaaaacaacaaaaaaccaaccaacaaaaaaaaaaacaaaaccaaaaacaaaaaaacaaaaaaaaa', true, '2026-06-13 10:00:00+00', '2026-06-15 12:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false);
INSERT INTO public.contests VALUES ('2026-06-15', 'daily', '\x011010280043000000000000000100000000aa101aaaaaaaaaaacc102caaaaaaaaaaa2102cacaaaaaaaaa10013ccaaaaaaaac10002ccacaaaaaa110112aaaaaaaaaa0001caacacacaaaa0001aaaaacaaacaa1222aaacacaaccaaaccacaaaaaccaaaacaaaaaaaaaaccaaaaacaaaaaaacaaaacaaaaaacaaaaaaaacacaaaaaacaaaaacaaaaaaaaaaaaaaaaaaaaaacaaaaaaacac', true, '2026-06-14 10:00:00+00', '2026-06-16 12:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false);
INSERT INTO public.contests VALUES ('2026-06-16', 'daily', '\x01101028009a000000000000000100000000aaaaaaaaaaaaaaaaaaacaaacaaaaaaccaacaacacacaaaaaaaaacacaaaaacaacaccaaaaaaaaa2112aaaaaaaaaacc2001cacaaaaaaacc20011aaaaaacac4210000aaaaaaaac2000000aaaaaaaaa2011100aaaaaacac322c100aacaacaaaccaa200aaaaaaaacaaac321cacaaacaaaaaaccaaaaaaaaaaaaaaaaaaaaccacaaaaaaaaa', true, '2026-06-15 10:00:00+00', '2026-06-17 12:00:00+00', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false);
INSERT INTO public.contests VALUES ('45ef8d1e77211e8ba475a41a343691cd', 'challenge', '\x0110102800cf0000000000000001000000000001aaaaacaaacaa0001caacaaaccaaa00011111aaacaaac00000001aaccaaca00111002caaacaaa001c2102caacaaac002ac101112cacaa001ca100001122ca113aa10000000111acacc22211110000caaaaaccaac11110cacaaaac31111c10aaacaaac20001110aacacaa110000000acaaaca100000000aaaaaac100000000', true, '2026-06-15 12:07:31.55+00', '2026-06-22 12:07:31.55+00', false, '5c609eecc19283f99f76399fd84d198c', '2026-06-15 12:07:31.55+00', 'intermediate', 16, 16, 40, false, NULL, NULL, NULL, false, false, false);
INSERT INTO public.contests VALUES ('26ea6edbe3bf7b48556a678b698846d9', 'challenge', '\x0109090a003a000000000000000100000000aaaaaaaaaaaaacacaacaac2212ca21110011c20000000c30000000c20001110110012c1000001ca100', false, '2026-06-16 12:00:00+00', '2026-06-23 12:00:00+00', true, '5c609eecc19283f99f76399fd84d198c', '2026-06-15 12:08:31.55+00', 'beginner', 9, 9, 10, true, NULL, NULL, NULL, false, false, false);
INSERT INTO public.contests VALUES ('a899d1a49f7101df444c8b6ad66801a1', 'challenge', '\x0109090a001f000000000000000100000000ac10001caaa20002aaac10002cc1110002cc000000122110000000c10000000a11110011aaac1001c0', false, '2026-06-15 12:09:51.55+00', '2026-06-15 12:10:51.55+00', false, 'ab9014615155098c4c26721a61e3ba7b', '2026-06-15 12:09:51.55+00', 'beginner', 9, 9, 10, false, NULL, 2, NULL, false, false, true);
INSERT INTO public.contests VALUES ('ed142fe6e96ca26e7b69beb5e6166348', 'challenge', '\x0109090a0020000000000000000100000000000000000111000000ac1000000aa3110000acac10011aaca1112ccacaaacaaaaacaaaaaacaaaaaaa0', false, '2026-06-15 12:10:51.55+00', '2026-06-22 12:10:51.55+00', false, 'd6edfcc9ab12701bf1f1136e41bfb701', '2026-06-15 12:10:51.55+00', 'beginner', 9, 9, 10, true, NULL, 2, 'a899d1a49f7101df444c8b6ad66801a1', false, false, false);
INSERT INTO public.contests VALUES ('bd1316dc1f9a09d2497963f8be69e62a', 'challenge', '\x011e10630039000000000000000100000000acaaaaaaaacacacccaaaaaaac1001aaaacaaaaaaaaaaaaccaaaaaaa2001caaccaccaaaaaaacaaaaaaaaac1002aaacaaaacaaaacaaaaaaaacc311013ccaacaaacaaaaaccaaaacaac20001ccaccaaaaaaaaccaaaaaacaca20001aaaaacacacaaacaaaacaaaaac10111acaacccaaaaaacaacaaaaa111101caacaaaaacaacaaaacacaaac100002aacaaaaaaaacaaaacaaaaaaa101122caaaccaaaacaaaaaaaaaacaa122cacacacaaaaaaaaaacaaaaaaaaacacaaaaacaaacaacacacaacaaaacacaaacaaccaaaaaacaccaacaaaaaaaaaaaaaaaaacccaaaacacaaaaaaaacaaacacacaaaaaaaaaacaaaaaaaaacaaaaaaaaaacaaa', false, '2026-06-15 12:10:51.55+00', '2026-06-22 12:10:51.55+00', false, NULL, '2026-06-15 12:10:51.55+00', 'expert', 30, 16, 99, false, NULL, NULL, NULL, true, false, false);
INSERT INTO public.counted_dates VALUES ('1d2fc43e772b30f4b23fc53504f68868', '2026-06-13', '2026-06-13 12:01:15.25+00', '2026-06-13 12:01:15.25+00');
INSERT INTO public.counted_dates VALUES ('1d2fc43e772b30f4b23fc53504f68868', '2026-06-14', '2026-06-13 12:02:30.5+00', '2026-06-13 12:02:30.5+00');
INSERT INTO public.counted_dates VALUES ('1d2fc43e772b30f4b23fc53504f68868', '2026-06-15', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00');
INSERT INTO public.counted_dates VALUES ('5c609eecc19283f99f76399fd84d198c', '2026-06-12', '2026-06-15 12:05:21.55+00', NULL);
INSERT INTO public.counted_dates VALUES ('5c609eecc19283f99f76399fd84d198c', '2026-06-15', '2026-06-15 12:02:31.55+00', '2026-06-15 12:02:31.55+00');
INSERT INTO public.erasure_marks VALUES ('\x8465315990de443de3315d98529d0419c67b6436879fc8b6e01a2b79afc2db19', 'hidden', NULL);
INSERT INTO public.erasure_marks VALUES ('\x8465315990de443de3315d98529d0419c67b6436879fc8b6e01a2b79afc2db19', '45ef8d1e77211e8ba475a41a343691cd', '2026-06-22 12:07:31.55+00');
INSERT INTO public.erasure_marks VALUES ('\x8465315990de443de3315d98529d0419c67b6436879fc8b6e01a2b79afc2db19', '2026-06-15', '2026-06-16 12:00:00+00');
INSERT INTO public.fair_days VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner', 'standard', '2026-06-15', '\x50341e0000000000010000000000000001000000000000000100000000000000fc53000000000000fc5300000000000000020000000000001203000000000000');
INSERT INTO public.fair_days VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner', 'standard', '2026-06-15', '\x50341e000000000001000000000000000100000000000000010000000000000032000000000000003200000000000000605b0300000000001203000000000000');
INSERT INTO public.fair_days VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'expert', 'standard', '2026-06-15', '\x50341e00000000000100000000000000000000000000000000000000000000000000000000000040000000000000000000000000000000000000000000000000');
INSERT INTO public.fair_days VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate', 'standard', '2026-06-15', '\x50341e000000000001000000000000000100000000000000010000000000000070110100000000007011010000000000a103000000000000fd02000000000000');
INSERT INTO public.fair_days VALUES ('5c609eecc19283f99f76399fd84d198c', 'beginner', 'standard', '2026-06-15', '\x50341e00000000000100000000000000010000000000000000000000000000000000000000000040000000000000000000000000000000000000000000000000');
INSERT INTO public.fair_days VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner', 'standard', '2026-06-15', '\x50341e000000000001000000000000000100000000000000010000000000000060ea00000000000060ea000000000000b7000000000000001203000000000000');
INSERT INTO public.fair_days VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner', 'classic', '2026-06-15', '\x50341e0000000000010000000000000001000000000000000100000000000000409c000000000000409c0000000000005e010000000000000702000000000000');
INSERT INTO public.fair_days VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner', 'no_guess', '2026-06-15', '\x50341e0000000000010000000000000001000000000000000100000000000000409c000000000000409c00000000000090010000000000002003000000000000');
INSERT INTO public.fair_totals VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner', 'standard', 1, 1, '\x7b2277696e73223a5b315d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.fair_totals VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner', 'standard', 1, 1, '\x7b2277696e73223a5b315d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.fair_totals VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'expert', 'standard', 1, 0, '\x7b2277696e73223a5b302c305d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.fair_totals VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate', 'standard', 1, 1, '\x7b2277696e73223a5b315d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.fair_totals VALUES ('5c609eecc19283f99f76399fd84d198c', 'beginner', 'standard', 1, 1, '\x7b2277696e73223a5b315d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.fair_totals VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner', 'standard', 1, 1, '\x7b2277696e73223a5b315d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.fair_totals VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner', 'classic', 1, 1, '\x7b2277696e73223a5b315d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.fair_totals VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner', 'no_guess', 1, 1, '\x7b2277696e73223a5b315d2c22756e66696e6973686564223a7b7d7d');
INSERT INTO public.game_summaries VALUES ('d28d1a6311f2e94a178f6733dd0f4e31', '\x7b2273756d6d617279223a7b22776f6e223a66616c73652c2265787065637465645f77696e73223a302e302c226c6f73696e675f76657264696374223a22626c756e646572222c2275736564223a7b7d2c226d6973736564223a7b226f6e655f74776f5f6f6e65223a317d2c227468696e6b5f6d73223a7b7d2c2266696e64696e675f6d73223a7b7d7d2c226d697374616b6573223a5b5b312c226f6e655f74776f5f6f6e65225d5d7d');
INSERT INTO public.game_summaries VALUES ('c5627490586dac4eb90c73437396bd03', '\x7b2273756d6d617279223a7b22776f6e223a747275652c2265787065637465645f77696e73223a302e353136363636363636363636363636372c226c6f73696e675f76657264696374223a6e756c6c2c2275736564223a7b22736174697366696564223a377d2c226d6973736564223a7b22736174697366696564223a317d2c227468696e6b5f6d73223a7b22736174697366696564223a5b302c302c302c302c302c302c305d7d2c2266696e64696e675f6d73223a7b7d7d2c226d697374616b6573223a5b5b302c22736174697366696564225d5d7d');
INSERT INTO public.game_summaries VALUES ('e9e85058ab212fe02e3c03fa553cc078', '\x7b2273756d6d617279223a7b22776f6e223a747275652c2265787065637465645f77696e73223a302e383837303330323734373730323939382c226c6f73696e675f76657264696374223a6e756c6c2c2275736564223a7b22736174697366696564223a31377d2c226d6973736564223a7b22736174697366696564223a317d2c227468696e6b5f6d73223a7b22736174697366696564223a5b302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c305d7d2c2266696e64696e675f6d73223a7b7d7d2c226d697374616b6573223a5b5b312c22736174697366696564225d5d7d');
INSERT INTO public.game_summaries VALUES ('fe224f111b67f8b878ad6794a8dc94bd', '\x7b2273756d6d617279223a7b22776f6e223a747275652c2265787065637465645f77696e73223a302e373936393734363938303733303630382c226c6f73696e675f76657264696374223a6e756c6c2c2275736564223a7b22736174697366696564223a32337d2c226d6973736564223a7b22736174697366696564223a317d2c227468696e6b5f6d73223a7b22736174697366696564223a5b302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c302c305d7d2c2266696e64696e675f6d73223a7b7d7d2c226d697374616b6573223a5b5b352c22736174697366696564225d5d7d');
INSERT INTO public.games VALUES ('2a3a37346f750b863340f27f7c1e48f0', '1d2fc43e772b30f4b23fc53504f68868', 'daily', '\x0110102800360000024b000000013e003e0012c11c1001c100001c2111111211000011100001c10011100001110123211c100112c1001cc3332112c22210235cc2c1c4211c101c3c5421cc2121112222cc21233c1112c10123c101c211c223210111011101222cc200110011213c44c2001c001c3c3c4c3101221223c2213c2001c1c2c21100111001111211000000000000', 'won', 75, 3, NULL, true, '2026-06-13', 1, NULL, NULL, '2026-06-13 12:00:00+00', '2026-06-13 12:01:15.25+00', '2026-06-13 12:00:00+00', '2026-06-13 12:01:15.25+00', NULL, 0, '2026-06-13', NULL, 0, 75250, 2, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('b5aa5ecfe3c1ca515ddcf9c89ec6b8cb', '1d2fc43e772b30f4b23fc53504f68868', 'spare', '\x0110102800c9000002520000000144004400c2100000111000003c2000002c3100002c2000113cc221101121101c344c2c10012c1123c2c2211012c211c323110000c3210112c21100112c10011212c1001c223111c1011100221c3c22321000113c23c22c2c10002c4c1c21224220003c4111101c2c10002c2011213231101121102c2c2c21112c1000c221212c11c21000', 'won', 82, 3, NULL, true, '2026-06-14', NULL, '2026-06-13 12:01:15.25+00', 'offline', '2026-06-13 12:01:15.25+00', '2026-06-13 12:02:30.5+00', '2026-06-13 12:01:15.25+00', '2026-06-13 12:02:30.5+00', NULL, 0, NULL, NULL, 0, 0, 2, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('74e3701484c676fdf42b14329896ad17', '1d2fc43e772b30f4b23fc53504f68868', 'daily', '\x0110102800430000030200000001370002002a101aaaaaaaaaaacc102caaaaaaaaaaa2102cacaaaaaaaaa10013ccaaaaaaaac10002ccacaaaaaa110112aaaaaaaaaa0001caacacacaaaa0001aaaaacaaacaa1222aaacacaaccaaaccacaaaaaccaaaacaaaaaaaaaaccaaaaacaaaaaaacaaaacaaaaaacaaaaaaaacacaaaaaacaaaaacaaaaaaaaaaaaaaaaaaaaaacaaaaaaacae', 'lost', 2, 3, NULL, true, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', NULL, 0, '2026-06-15', NULL, 0, 0, 2, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('8cf6c3b8a135aace0427afb48a0569e0', '1d2fc43e772b30f4b23fc53504f68868', 'daily', '\x0110102800430000024500000001370037002210111000000000cc102c311000000022102c5c20000000110013cc41100000c10002cc3c10000011011233423110000001c11c3c3c2110000111225c424c201222111c3c43cc202cc2c11122cc5310c4331100024cc11112c1011101c3212c122101c21211013c1c100112c10001c2111011111100123200001c1000001c2c', 'won', 69, 3, NULL, true, '2026-06-15', 2, NULL, 'retry', '2026-06-15 12:00:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:01:00+00', NULL, 0, '2026-06-15', NULL, 0, 60000, 2, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('36ba2f11ad2cbe35863660e218f18541', '2bcf98a4f2285dd64c12d408c4ab1e8a', 'daily', '\x0110102800430000030200000001370002002a101aaaaaaaaaaacc102caaaaaaaaaaa2102cacaaaaaaaaa10013ccaaaaaaaac10002ccacaaaaaa110112aaaaaaaaaa0001caacacacaaaa0001aaaaacaaacaa1222aaacacaaccaaaccacaaaaaccaaaacaaaaaaaaaaccaaaaacaaaaaaacaaaacaaaaaacaaaaaaaacacaaaaaacaaaaacaaaaaaaaaaaaaaaaaaaaaacaaaaaaacae', 'lost', 2, 3, NULL, true, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', NULL, 0, '2026-06-15', NULL, 0, 0, 2, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('e3cdb16e0f617544a8022bd841b05806', '1d2fc43e772b30f4b23fc53504f68868', 'spare', '\x011010280068000000000000000100000000a100000000001caac111100000001aaaaaac200111001aaaaaac3112c1001caacaacaac21100111aaaaaaa210000001aaacaac200001111caaaaac311111caaaaaaaaacaacaaaacaaaccaaaccaaacaaacccaaacaccaaccaaaaacaaaaaaaacaaaacaaaaaaaacaaaaaaccaaaaaaaaaaaaaaaaaaaaaaaaccaaaaaacacaaaaaaaaaa', 'ready', 0, 1, NULL, true, '2026-06-16', NULL, '2026-06-15 12:01:00+00', NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, 0, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('f575d8ceaba77666074e9390f5fbd8f8', '1d2fc43e772b30f4b23fc53504f68868', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:21.5+00', NULL, 0, NULL, NULL, 0, 21500, 2, 'standard', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('c4aeda43a37efe182f2c4c44cafd38e8', '1d2fc43e772b30f4b23fc53504f68868', 'intermediate', '\x011010280049000001010000000100000000c2aaaaaaaacaaaacaacacaaa11112c31aaaaaaac10002c20aaaaaaca10112110aaaacaaa101c1000aaaaaaac20111000aaaaaaac20000000aaaacaaa21000111aaaaaaaac21212caaaaacaaaaacacaaaaaaaccaaacaaaacaaaaaaaaacaaaacaaaaaaaaaaacaaacaaccaaaccaaaaccaaaacacaaacaaaaaaaaaaaaacacaacaaaac', 'playing', 1, 2, 'é', false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, 0, NULL, NULL, 0, 0, 1, 'standard', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('808ecc9000027beedff85e30c9860f78', '2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, 0, 50, 2, 'standard', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('68ee234f2828b5b703c21ec43f38fe69', '1d2fc43e772b30f4b23fc53504f68868', 'beginner', '\x0109090a00ffff0104000000000100000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa0425c3ae14ce23a25aff95216d08514d3c6ba9ce927a8c404ae672bea56a1e99e', 'resigned', 0, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, 0, 0, 1, 'standard', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('6e9afc12611288252ef4cbc6208bbbf3', '1d2fc43e772b30f4b23fc53504f68868', 'expert', '\x01101e6300ffff01040100000001a9000100c1acaaacacacaccaaaaaaacaaaaaaaaaaaaacaaaaaaaaccaaaaacacaacacaaacaaaccaacaacaaaacccaaaacaaaaaacaaacaaccacacaaaaaccacaacaaacaaaaaaccaacaacaacaaaaaaaacaaaaaaaaccaacaaaaaaacaaaaaaaaaccaaaaaaacaaaaaaaaaaaaaaacaaaaaaaacaaaaaaaaaaaaaaaaaacaaaaaaacaacaaccaaacaaaaaaaaaaaaccaaaacaaaccaaacaaacacaaaaacacacaacaaaaaaacaaaaaaaaaacaaacaaaaaacaaaaaccaaaaaaacaaaaaaaaaaaaaaaaacaaacaaaaccacaacaaaaaaaacaaaaacaaaaaaaaaacaaaaaaacaccaaaaaaaaaaaaaaaaaaaacaacccaaaaaaaaaaacccaccaaaaaaaaaaaaaaaccaaaaaac', 'resigned', 1, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, 0, 0, 2, 'standard', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('35c7f4dc53c68040eadefe9deebe1737', '1d2fc43e772b30f4b23fc53504f68868', 'beginner', '\x0109090a00ffff0100030000000000000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab0cef2c6a5575d0f02a22da2a6fdb59ae6c1f3d26a7bed1ddb310529dd8b2c668a', 'ready', 3, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, 1, 'standard', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('769d2e10f986f810062a6834333456fa', '1d2fc43e772b30f4b23fc53504f68868', 'beginner', '\x0109090a00ffff0101010000000100000000aacaaaaaaaaaaaaaaaaaacaaccaaa2112aaacc1001ccaaa1001aaaaa1121aaaaaacacaaaaaaaaaaaa0', 'playing', 1, 2, NULL, true, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, 0, NULL, NULL, 0, 0, 1, 'no_guess', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1f2db16f83d8e2f59caa54fbda9d758d', '1d2fc43e772b30f4b23fc53504f68868', 'beginner', '\x0109090a00ffff0101010000000100000000c1aaaaaacaaaaaaaaaacaaaaaaaaacacaaacaaaacaacaaaaaaaaaaaaaacaaaaaaaaaaaaacaaaaaaaa0', 'playing', 1, 3, NULL, false, NULL, NULL, NULL, 'hint', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, 0, NULL, NULL, 0, 0, 2, 'standard', NULL, true, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('cd20afbe6e9fc66908bcebba5f55e5fc', '1d2fc43e772b30f4b23fc53504f68868', 'custom', '\x0103030200ffff0003030000000002000100e10b21aac0', 'lost', 3, 3, NULL, false, NULL, NULL, NULL, 'custom', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, 0, 0, 2, 'standard', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('338f3bec3556762087001312ecc2f21b', '5c609eecc19283f99f76399fd84d198c', 'intermediate', '\x0110102800ffff0102550000000141004100000001c1111002c2000001122c2112c200111012c22c2322222c112c3212c2c1cc2111c3c1011211c42101132201221023c10001c102cc10c21211022202c4202212c201c1012c101c12c3122201332012333c11c101cc1001cc211111023310012210001122c211000000002c3c22c2000001112c31113c000001c11110002c', 'won', 85, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:02:31.55+00', '2026-06-15 12:03:41.55+00', '2026-06-15 12:02:31.55+00', '2026-06-15 12:03:41.55+00', NULL, 0, NULL, NULL, 0, 70000, 2, 'standard', NULL, true, false, '781db593b8ba293e6165ceeadf3edd4d', NULL, NULL);
INSERT INTO public.games VALUES ('dc9c8fe4a428ec33a567e46c1adda30d', '5c609eecc19283f99f76399fd84d198c', 'daily', '\x0110102800430000024500000001370037002210111000000000cc102c311000000022102c5c20000000110013cc41100000c10002cc3c10000011011233423110000001c11c3c3c2110000111225c424c201222111c3c43cc202cc2c11122cc5310c4331100024cc11112c1011101c3212c122101c21211013c1c100112c10001c2111011111100123200001c1000001c2c', 'won', 69, 3, NULL, true, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:02:31.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:02:31.55+00', NULL, 0, '2026-06-15', NULL, 0, 70000, 2, 'no_guess', NULL, false, false, '53e8e4a066a587db2d735e0b847c3065', NULL, NULL);
INSERT INTO public.games VALUES ('9b9bca5ea00426881e3831a74625bf4e', '5c609eecc19283f99f76399fd84d198c', 'spare', '\x0110102800bb000000000000000100000000aaaaaaacaacaaaaaacaaaaaaaaaaaaaaaaaaaaaaaaaaacacaaacaaaaaaaaaaccaacaaaaaccaaaacaaaaaaaaaaaacaaaaaaccaccaacaaaaacaaaaaaaacaaaaccacaaccaaaaaacaaaaaaaacaaaaacaacaaaacaacac1111112aaaacaaa11000001caaaaaaa10000001aaaaaaac10000112aaaaaaa2101111cacaaaaac1001caaaca', 'ready', 0, 1, NULL, true, '2026-06-16', NULL, '2026-06-15 12:05:21.55+00', NULL, '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, 0, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9f2d121949769976d85bffaf95f0d153', '5c609eecc19283f99f76399fd84d198c', 'beginner', '\x0109090a00ffff0200010000000000000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab08337a9b5ffcb354e153744577c19c24133d6d856c54112b68f3a739bbbc66524', 'ready', 1, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, 1, 'classic', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('f2b9e4f64175e39190ffd8e473f2a057', 'cc4cc8e9370d3f07de0da44465b540e6', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:06:31.55+00', '2026-06-15 12:07:31.55+00', '2026-06-15 12:06:31.55+00', '2026-06-15 12:07:31.55+00', NULL, 0, NULL, NULL, 0, 60000, 2, 'standard', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('b246e088cd42f88d11da3f34c94c6daf', '5c609eecc19283f99f76399fd84d198c', 'beginner', '\x0109090a00ffff0101010000000100000000c1aaaaaacaaaaaaaaaacaaaaaaaaacacaaacaaaacaacaaaaaaaaaaaaaacaaaaaaaaaaaaacaaaaaaaa0', 'playing', 1, 3, NULL, false, NULL, NULL, NULL, 'paused', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:26.55+00', '2026-06-15 12:05:21.55+00', NULL, '2026-06-15 12:05:26.55+00', 0, NULL, NULL, 0, 0, 2, 'standard', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('707026a9bf720d8a4d6aa2c6c79c6d1b', '5c609eecc19283f99f76399fd84d198c', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 5, NULL, false, NULL, NULL, NULL, 'paused', '2026-06-15 12:05:21.55+00', '2026-06-15 12:06:31.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:06:31.55+00', NULL, 0, NULL, NULL, 0, 70000, 4, 'standard', NULL, true, false, '7ef34ec4421d58cd83fa338d4d064456', NULL, NULL);
INSERT INTO public.games VALUES ('c76920be39a00ad2c31aeee407af2744', '5c609eecc19283f99f76399fd84d198c', 'intermediate', '\x0110102800ffff0102550000000141004100000001c1111002c2000001122c2112c200111012c22c2322222c112c3212c2c1cc2111c3c1011211c42101132201221023c10001c102cc10c21211022202c4202212c201c1012c101c12c3122201332012333c11c101cc1001cc211111023310012210001122c211000000002c3c22c2000001112c31113c000001c11110002c', 'won', 85, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:04:31.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:04:31.55+00', '2026-06-15 12:05:21.55+00', NULL, 0, NULL, NULL, 0, 50000, 2, 'standard', NULL, false, false, '59247fa7a19743f3f4feb050e52fa4fd', NULL, NULL);
INSERT INTO public.games VALUES ('3c6adf3897700304e15c8fd4b9c59b52', '5c609eecc19283f99f76399fd84d198c', 'spare', '\x0110102800e90000023b0000000131003100c21c101cc2c10000c422101222111121c3c1000011212c2c121100001c2c212111101121224442101c101c2c11cccc101110112111233221000000011100001c00000001c1011122110000011102c22cc21100000003c32c13c201232224c21102c322ccc2cc2100024c3c332222100001cc412110000000013c201c10000000', 'won', 59, 2, NULL, true, '2026-06-15', NULL, '2026-06-15 12:05:21.55+00', 'offline', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', NULL, 0, NULL, NULL, 0, 0, 1, 'no_guess', NULL, false, false, 'c5a2a4039d55835ef45865aba01e7196', NULL, NULL);
INSERT INTO public.games VALUES ('8735824dd883a5d77427f10a00215fdf', '5c609eecc19283f99f76399fd84d198c', 'daily', '\x0110102800430000024500000001370037002210111000000000cc102c311000000022102c5c20000000110013cc41100000c10002cc3c10000011011233423110000001c11c3c3c2110000111225c424c201222111c3c43cc202cc2c11122cc5310c4331100024cc11112c1011101c3212c122101c21211013c1c100112c10001c2111011111100123200001c1000001c2c', 'won', 69, 3, NULL, true, '2026-06-15', 2, NULL, 'retry', '2026-06-15 12:03:41.55+00', '2026-06-15 12:04:31.55+00', '2026-06-15 12:03:41.55+00', '2026-06-15 12:04:31.55+00', NULL, 0, '2026-06-15', NULL, 0, 50000, 2, 'no_guess', NULL, false, false, '0f257dc199a7d8af3c2a944e2dcdb03c', NULL, NULL);
INSERT INTO public.games VALUES ('115ff0129b4b920c02e7c037d21a9004', '5c609eecc19283f99f76399fd84d198c', 'challenge', '\x0110102800cf00000251000000014d004d00000111112c223c100001c11c213cc22100011111114c422c0000000112cc32c200111002c334c222001c2102c22c422c0023c101112c3c32001c2100001122c111333100000001112c2cc22211110000c43322cc21c11110c3c2114c31111c10133c212c2000111012c3c221100000001c222c2100000000111012c100000000', 'won', 81, 3, NULL, true, NULL, 1, NULL, NULL, '2026-06-15 12:07:31.55+00', '2026-06-15 12:08:31.55+00', '2026-06-15 12:07:31.55+00', '2026-06-15 12:08:31.55+00', NULL, 0, '45ef8d1e77211e8ba475a41a343691cd', 1, 0, 60000, 2, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ef32e0f09e30588ec525dc6853a10202', 'cc4cc8e9370d3f07de0da44465b540e6', 'challenge', '\x0110102800cf0000000000000001000000000001aaaaacaaacaa0001caacaaaccaaa00011111aaacaaac00000001aaccaaca00111002caaacaaa001c2102caacaaac002ac101112cacaa001ca100001122ca113aa10000000111acacc22211110000caaaaaccaac11110cacaaaac31111c10aaacaaac20001110aacacaa110000000acaaaca100000000aaaaaac100000000', 'ready', 0, 1, NULL, true, NULL, 1, NULL, NULL, '2026-06-15 12:08:31.55+00', '2026-06-15 12:08:31.55+00', '2026-06-15 12:08:31.55+00', NULL, NULL, 0, '45ef8d1e77211e8ba475a41a343691cd', 0.6111111111111112, 0, 0, 0, 'no_guess', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fe224f111b67f8b878ad6794a8dc94bd', 'ab9014615155098c4c26721a61e3ba7b', 'beginner', '\x0109090a00ffff02021a000000010e000e0001110001101c21101c0113c21220002c21c1001221222111c101c1c111101111101221000001cc1000', 'won', 26, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:08:31.55+00', '2026-06-15 12:09:11.55+00', '2026-06-15 12:08:31.55+00', '2026-06-15 12:09:11.55+00', NULL, 0, NULL, NULL, 1, 40000, 2, 'classic', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('e9e85058ab212fe02e3c03fa553cc078', 'ab9014615155098c4c26721a61e3ba7b', 'beginner', '\x0109090a00ffff01021300000001100010000001110000001c10001111110001c10001112331001c21cc10023c1221112c300002c32c00002c2110', 'won', 19, 3, NULL, true, NULL, NULL, NULL, NULL, '2026-06-15 12:09:11.55+00', '2026-06-15 12:09:51.55+00', '2026-06-15 12:09:11.55+00', '2026-06-15 12:09:51.55+00', NULL, 0, NULL, NULL, 1, 40000, 2, 'no_guess', NULL, true, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1fc55f703e7a1d889fe5d52b18d84602', 'ab9014615155098c4c26721a61e3ba7b', 'beginner', '\x0109090a00ffff0100000000000100000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa01ef8e7accae3364b63374ea20ffc565167e4dbcfacf899e4072d473df560551b', 'ready', 0, 1, NULL, true, NULL, NULL, NULL, NULL, '2026-06-15 12:09:51.55+00', '2026-06-15 12:09:51.55+00', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, 0, 'no_guess', 'hard', false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('c5627490586dac4eb90c73437396bd03', 'ab9014615155098c4c26721a61e3ba7b', 'challenge', '\x0109090a001f0000020900000001090009001c10001c12220002331c10002cc1110002cc000000122110000000c10000000111110011001c1001c0', 'won', 9, 3, NULL, false, NULL, 1, NULL, NULL, '2026-06-15 12:09:51.55+00', '2026-06-15 12:10:51.55+00', '2026-06-15 12:09:51.55+00', '2026-06-15 12:10:51.55+00', NULL, 0, 'a899d1a49f7101df444c8b6ad66801a1', 1, 0, 60000, 2, 'standard', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('6c4f229af5a8ee9c12ec39bfd76dae9f', 'd6edfcc9ab12701bf1f1136e41bfb701', 'challenge', '\x0109090a001f0000030200000001090002001c10001caaa20002aaac10002cc1110002cc000000122110000000c10000000a11110011aaac1001e0', 'lost', 2, 3, NULL, false, NULL, 1, NULL, NULL, '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:51.55+00', NULL, 0, 'a899d1a49f7101df444c8b6ad66801a1', 0.8591549295774648, 0, 0, 2, 'standard', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('74facf15beaac694dd5d3b69b5605322', 'd6edfcc9ab12701bf1f1136e41bfb701', 'challenge', '\x011e10630039000000000000000100000000acaaaaaaaacacacccaaaaaaac1001aaaacaaaaaaaaaaaaccaaaaaaa2001caaccaccaaaaaaacaaaaaaaaac1002aaacaaaacaaaacaaaaaaaacc311013ccaacaaacaaaaaccaaaacaac20001ccaccaaaaaaaaccaaaaaacaca20001aaaaacacacaaacaaaacaaaaac10111acaacccaaaaaacaacaaaaa111101caacaaaaacaacaaaacacaaac100002aacaaaaaaaacaaaacaaaaaaa101122caaaccaaaacaaaaaaaaaacaa122cacacacaaaaaaaaaacaaaaaaaaacacaaaaacaaacaacacacaacaaaacacaaacaaccaaaaaacaccaacaaaaaaaaaaaaaaaaacccaaaacacaaaaaaaacaaacacacaaaaaaaaaacaaaaaaaaacaaaaaaaaaacaaa', 'ready', 0, 1, NULL, false, NULL, 1, NULL, NULL, '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:51.55+00', NULL, NULL, 0, 'bd1316dc1f9a09d2497963f8be69e62a', 0.14173228346456693, 0, 0, 0, 'standard', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('d28d1a6311f2e94a178f6733dd0f4e31', 'ab9014615155098c4c26721a61e3ba7b', 'imported', '\x0105040200ffff0103020000000109000100aaaaaaeaca1121100000', 'lost', 2, 1, NULL, false, NULL, NULL, NULL, 'imported', '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:50.65+00', '2026-06-15 12:10:51.55+00', NULL, 0, NULL, NULL, 0, 0, 0, 'standard', NULL, false, false, NULL, NULL, '\x7ccb5673cddba7f846f2c2a0293e3032');
INSERT INTO public.games VALUES ('5afc2ad9f409cfcafffa87d1dae72f99', 'ab9014615155098c4c26721a61e3ba7b', 'practice', '\x0205040200ffff0000000000000100000000aaaaaacaca11211000002323232323232323232331313231313030303030', 'ready', 0, 1, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:10:51.55+00', '2026-06-15 12:10:51.55+00', NULL, NULL, NULL, 0, NULL, NULL, 0, 0, 0, 'standard', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (1, 1781525311550001, 'game_finished', '2026-06-13 12:01:15.25+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, '2a3a37346f750b863340f27f7c1e48f0', 'daily', 'won', true, 75250, '2026-06-13', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (2, 1781525311550002, 'date_counted', '2026-06-13 12:01:15.25+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, '2a3a37346f750b863340f27f7c1e48f0', 'daily', NULL, NULL, NULL, '2026-06-13', NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (3, 1781525311550003, 'game_finished', '2026-06-13 12:02:30.5+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, 'b5aa5ecfe3c1ca515ddcf9c89ec6b8cb', 'spare', 'won', false, NULL, '2026-06-14', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (4, 1781546400000001, 'date_counted', '2026-06-13 12:02:30.5+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, 'b5aa5ecfe3c1ca515ddcf9c89ec6b8cb', 'spare', NULL, NULL, NULL, '2026-06-14', NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (5, 1781546400000002, 'game_finished', '2026-06-15 12:00:00+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, '74e3701484c676fdf42b14329896ad17', 'daily', 'lost', true, 0, '2026-06-15', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (6, 1781546400000003, 'game_finished', '2026-06-15 12:01:00+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, '8cf6c3b8a135aace0427afb48a0569e0', 'daily', 'won', false, 60000, '2026-06-15', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (7, 1781546400000004, 'date_counted', '2026-06-15 12:01:00+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, '8cf6c3b8a135aace0427afb48a0569e0', 'daily', NULL, NULL, NULL, '2026-06-15', NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (8, 1781546400000005, 'game_finished', '2026-06-15 12:01:00+00', '2bcf98a4f2285dd64c12d408c4ab1e8a', NULL, '36ba2f11ad2cbe35863660e218f18541', 'daily', 'lost', true, 0, '2026-06-15', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (9, 1781546400000006, 'game_finished', '2026-06-15 12:01:21.5+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, 'f575d8ceaba77666074e9390f5fbd8f8', 'beginner', 'won', true, 21500, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (10, 1781546400000007, 'game_finished', '2026-06-15 12:01:21.55+00', '2bcf98a4f2285dd64c12d408c4ab1e8a', NULL, '808ecc9000027beedff85e30c9860f78', 'beginner', 'won', true, 50, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (11, 1781546400000008, 'game_finished', '2026-06-15 12:01:21.55+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, '68ee234f2828b5b703c21ec43f38fe69', 'beginner', 'resigned', true, NULL, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (12, 1781546400000009, 'game_finished', '2026-06-15 12:01:21.55+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, '6e9afc12611288252ef4cbc6208bbbf3', 'expert', 'resigned', true, 0, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (13, 1781546400000010, 'game_finished', '2026-06-15 12:01:21.55+00', '1d2fc43e772b30f4b23fc53504f68868', NULL, 'cd20afbe6e9fc66908bcebba5f55e5fc', 'custom', 'lost', false, 0, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (14, 1781546400000011, 'game_finished', '2026-06-15 12:02:31.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', 'dc9c8fe4a428ec33a567e46c1adda30d', 'daily', 'won', true, 70000, '2026-06-15', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (15, 1781546400000012, 'date_counted', '2026-06-15 12:02:31.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', 'dc9c8fe4a428ec33a567e46c1adda30d', 'daily', NULL, NULL, NULL, '2026-06-15', NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (16, 1781546400000013, 'game_finished', '2026-06-15 12:03:41.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', '338f3bec3556762087001312ecc2f21b', 'intermediate', 'won', true, 70000, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (17, 1781546400000014, 'game_finished', '2026-06-15 12:04:31.55+00', '98e4ee5e38565842602312b4759c3f3c', NULL, '8735824dd883a5d77427f10a00215fdf', 'daily', 'won', true, 50000, '2026-06-15', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (18, 1781546400000015, 'date_counted', '2026-06-15 12:04:31.55+00', '98e4ee5e38565842602312b4759c3f3c', NULL, '8735824dd883a5d77427f10a00215fdf', 'daily', NULL, NULL, NULL, '2026-06-15', NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (19, 1781546400000016, 'game_finished', '2026-06-15 12:05:21.55+00', '98e4ee5e38565842602312b4759c3f3c', NULL, 'c76920be39a00ad2c31aeee407af2744', 'intermediate', 'won', true, 50000, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (20, 1781546400000017, 'player_merged', '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', NULL, NULL, NULL, NULL, NULL, NULL, '98e4ee5e38565842602312b4759c3f3c', NULL, NULL);
INSERT INTO public.host_events VALUES (21, 1781546400000018, 'date_counted', '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', NULL, NULL, NULL, NULL, NULL, '2026-06-12', NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (22, 1781546400000019, 'game_finished', '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', '3c6adf3897700304e15c8fd4b9c59b52', 'spare', 'won', false, NULL, '2026-06-15', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (23, 1781546400000020, 'game_finished', '2026-06-15 12:06:31.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', '707026a9bf720d8a4d6aa2c6c79c6d1b', 'beginner', 'won', false, 70000, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (24, 1781546400000021, 'game_finished', '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 'user-3', 'f2b9e4f64175e39190ffd8e473f2a057', 'beginner', 'won', true, 60000, NULL, NULL, NULL, 'standard');
INSERT INTO public.host_events VALUES (25, 1781546400000022, 'game_finished', '2026-06-15 12:08:31.55+00', '5c609eecc19283f99f76399fd84d198c', 'user-2', '115ff0129b4b920c02e7c037d21a9004', 'challenge', 'won', false, 60000, NULL, NULL, '45ef8d1e77211e8ba475a41a343691cd', 'no_guess');
INSERT INTO public.host_events VALUES (26, 1781546400000023, 'game_finished', '2026-06-15 12:08:31.55+00', 'fc2d781bc7b3fc28fc9d7d2556c107ee', 'user-4', '4102fe40cd4721a2ad312f29bf1bbfc5', 'daily', 'lost', true, 0, '2026-06-15', NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (27, 1781546400000024, 'player_erased', '2026-06-15 12:08:31.55+00', 'fc2d781bc7b3fc28fc9d7d2556c107ee', 'user-4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (28, 1781546400000025, 'game_finished', '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', NULL, 'fe224f111b67f8b878ad6794a8dc94bd', 'beginner', 'won', true, 40000, NULL, NULL, NULL, 'classic');
INSERT INTO public.host_events VALUES (29, 1781546400000026, 'game_finished', '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', NULL, 'e9e85058ab212fe02e3c03fa553cc078', 'beginner', 'won', true, 40000, NULL, NULL, NULL, 'no_guess');
INSERT INTO public.host_events VALUES (30, 1781546400000027, 'game_finished', '2026-06-15 12:10:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', NULL, 'c5627490586dac4eb90c73437396bd03', 'challenge', 'won', false, 60000, NULL, NULL, 'a899d1a49f7101df444c8b6ad66801a1', 'standard');
INSERT INTO public.host_events VALUES (31, 1781546400000028, 'game_finished', '2026-06-15 12:10:51.55+00', 'd6edfcc9ab12701bf1f1136e41bfb701', NULL, '6c4f229af5a8ee9c12ec39bfd76dae9f', 'challenge', 'lost', false, 0, NULL, NULL, 'a899d1a49f7101df444c8b6ad66801a1', 'standard');
INSERT INTO public.installation VALUES ('daily_secret', '8a5115c85ced5a0d8ec0826a892978efcfbf8935129bb404e92138e9759c9bb2');
INSERT INTO public.installation VALUES ('erasure_key', '37df9b72536bac3ebf063050df2225d07cf29c0d51b56c673a9930c10f0356b4');
INSERT INTO public.installation VALUES ('last_host_event', '1781546400000028');
INSERT INTO public.mode_totals VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'spare', 1, 1, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'daily', 3, 2, 75250, 1, 75250);
INSERT INTO public.mode_totals VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'daily', 1, 0, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner', 1, 1, 21500, 1, 21500);
INSERT INTO public.mode_totals VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner', 1, 1, 50, 1, 50);
INSERT INTO public.mode_totals VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'expert', 1, 0, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'custom', 1, 0, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('5c609eecc19283f99f76399fd84d198c', 'daily', 2, 2, 70000, 1, 70000);
INSERT INTO public.mode_totals VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate', 2, 2, 50000, 2, 120000);
INSERT INTO public.mode_totals VALUES ('5c609eecc19283f99f76399fd84d198c', 'spare', 1, 1, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('5c609eecc19283f99f76399fd84d198c', 'beginner', 1, 1, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner', 1, 1, 60000, 1, 60000);
INSERT INTO public.mode_totals VALUES ('5c609eecc19283f99f76399fd84d198c', 'challenge', 1, 1, 60000, 1, 60000);
INSERT INTO public.mode_totals VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner', 2, 2, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('ab9014615155098c4c26721a61e3ba7b', 'challenge', 1, 1, 60000, 1, 60000);
INSERT INTO public.mode_totals VALUES ('d6edfcc9ab12701bf1f1136e41bfb701', 'challenge', 1, 0, NULL, 0, 0);
INSERT INTO public.players VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'Ada 艾达', 'human', '2026-06-13 12:00:00+00', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'Sweeper', 'bot', '2026-06-13 12:00:00+00', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('bcf64996dd46e243eec4241252f50a30', 'Nimble Otter 943', 'human', '2026-06-15 12:01:21.55+00', 'user-1', false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('5c609eecc19283f99f76399fd84d198c', 'Clever Wombat 286', 'human', '2026-06-15 12:01:21.55+00', 'user-2', false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('98e4ee5e38565842602312b4759c3f3c', '', 'human', '2026-06-15 12:01:21.55+00', NULL, false, false, NULL, NULL, '5c609eecc19283f99f76399fd84d198c');
INSERT INTO public.players VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'Dee', 'human', '2026-06-15 12:06:31.55+00', 'user-3', true, true, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('e52f899e899e01a6c95d6f15d48e4fbb', 'Eve', 'human', '2026-06-15 12:08:31.55+00', NULL, false, false, '\x5cbd5dfbcb50ef429a0e9ee8b83b018d71b5626e22fa282943c14da44e305068', NULL, NULL);
INSERT INTO public.players VALUES ('ab9014615155098c4c26721a61e3ba7b', 'Fay', 'human', '2026-06-15 12:08:31.55+00', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('d6edfcc9ab12701bf1f1136e41bfb701', 'Gus', 'human', '2026-06-15 12:08:31.55+00', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.puzzle_answers VALUES ('ab9014615155098c4c26721a61e3ba7b', '34213fe5b61dbf70d757107c776ca034', 'overlap', 3, 4, true, '2026-06-15 12:10:51.55+00');
INSERT INTO public.puzzle_answers VALUES ('ab9014615155098c4c26721a61e3ba7b', '990b1afe284e17cc7a437acdc3e5b8ae', 'one_two_one', 0, 0, true, '2026-06-15 12:10:51.55+00');
INSERT INTO public.puzzle_ratings VALUES ('ab9014615155098c4c26721a61e3ba7b', 1641.2446846861594, 327.12405056962047);
INSERT INTO public.puzzles VALUES ('34213fe5b61dbf70d757107c776ca034', NULL, 'overlap', '####F10 ####310 ####200 ####100 ####100 ####210 ####F10', 9, 1464.7250854645433, 197.68341270910312);
INSERT INTO public.puzzles VALUES ('990b1afe284e17cc7a437acdc3e5b8ae', 'ab9014615155098c4c26721a61e3ba7b', 'one_two_one', '##### ##### 11211 00000', 2, 1038.6308082236153, 200);
INSERT INTO public.score_changes VALUES ('beginner/standard/win_streak', '', 'human', -1, '2026-06-15 12:06:31.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_changes VALUES ('beginner/standard/mastery', '', 'human', -1, '2026-06-15 12:06:31.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -4, '2026-06-15 12:06:31.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -4, '2026-06-15 12:06:31.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -4, '2026-06-15 12:06:31.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -3, '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', -1);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -3, '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', -1);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -3, '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', -1);
INSERT INTO public.score_changes VALUES ('beginner', '', 'human', 60000, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner', '2026-W25', 'human', 60000, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner', '2026-06', 'human', 60000, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/flagless', '', 'human', 60000, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/flagless', '2026-W25', 'human', 60000, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/flagless', '2026-06', 'human', 60000, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/speed', '', 'human', -183, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/speed', '2026-W25', 'human', -183, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/speed', '2026-06', 'human', -183, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/efficiency', '', 'human', -786, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/efficiency', '2026-W25', 'human', -786, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/efficiency', '2026-06', 'human', -786, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/win_streak', '', 'human', -1, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('beginner/standard/mastery', '', 'human', -1, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -1, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -1, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -1, '2026-06-15 12:07:31.55+00', 'cc4cc8e9370d3f07de0da44465b540e6', 0);
INSERT INTO public.score_changes VALUES ('challenge', '45ef8d1e77211e8ba475a41a343691cd', 'human', 60000, '2026-06-15 12:08:31.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/time', '', 'human', 40000, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/time', '2026-W25', 'human', 40000, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/time', '2026-06', 'human', 40000, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/flagless', '', 'human', 40000, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/flagless', '2026-W25', 'human', 40000, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/flagless', '2026-06', 'human', 40000, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/speed', '', 'human', -350, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/speed', '2026-W25', 'human', -350, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/speed', '2026-06', 'human', -350, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/efficiency', '', 'human', -519, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/efficiency', '2026-W25', 'human', -519, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/efficiency', '2026-06', 'human', -519, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/win_streak', '', 'human', -1, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/classic/mastery', '', 'human', -1, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/time', '', 'human', 40000, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/time', '2026-W25', 'human', 40000, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/time', '2026-06', 'human', 40000, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/flagless', '', 'human', 40000, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -1, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 0);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -1, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 0);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -1, '2026-06-15 12:09:11.55+00', 'ab9014615155098c4c26721a61e3ba7b', 0);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/flagless', '2026-W25', 'human', 40000, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/flagless', '2026-06', 'human', 40000, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/speed', '', 'human', -400, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/speed', '2026-W25', 'human', -400, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/speed', '2026-06', 'human', -400, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/efficiency', '', 'human', -800, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/efficiency', '2026-W25', 'human', -800, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/efficiency', '2026-06', 'human', -800, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/win_streak', '', 'human', -1, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('beginner/no_guess/mastery', '', 'human', -1, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -2, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -2, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -2, '2026-06-15 12:09:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_changes VALUES ('challenge', 'a899d1a49f7101df444c8b6ad66801a1', 'human', 60000, '2026-06-15 12:10:51.55+00', 'ab9014615155098c4c26721a61e3ba7b', 1);
INSERT INTO public.score_ranges VALUES ('streak', '', 'human', -1, '2026-06-15 12:02:31.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_ranges VALUES ('wins', '2026-06', 'human', -3, '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_ranges VALUES ('wins', '', 'human', -3, '2026-06-15 12:05:21.55+00', '5c609eecc19283f99f76399fd84d198c', 1);
INSERT INTO public.score_ranges VALUES ('wins', '2026-W25', 'human', -2, '2026-06-15 12:01:21.5+00', '1d2fc43e772b30f4b23fc53504f68868', 1);
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'daily', '2026-06-13', 'human', false, 75250, '2026-06-13 12:01:15.25+00', '2a3a37346f750b863340f27f7c1e48f0');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'wins', '2026-W24', 'human', false, -2, '2026-06-13 12:02:30.5+00', NULL);
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'streak', '', 'human', false, -3, '2026-06-15 12:01:00+00', NULL);
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner', '', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner', '2026-W25', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner', '2026-06', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/flagless', '', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/flagless', '2026-W25', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/flagless', '2026-06', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/speed', '', 'human', false, -512, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/speed', '2026-W25', 'human', false, -512, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/speed', '2026-06', 'human', false, -512, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/efficiency', '', 'human', false, -786, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/efficiency', '2026-W25', 'human', false, -786, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/efficiency', '2026-06', 'human', false, -786, '2026-06-15 12:01:21.5+00', 'f575d8ceaba77666074e9390f5fbd8f8');
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/win_streak', '', 'human', false, -1, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'beginner/standard/mastery', '', 'human', false, -1, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'wins', '', 'human', false, -4, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'wins', '2026-W25', 'human', false, -2, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('1d2fc43e772b30f4b23fc53504f68868', 'wins', '2026-06', 'human', false, -4, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner', '', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner', '2026-W25', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner', '2026-06', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/flagless', '', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/flagless', '2026-W25', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/flagless', '2026-06', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/speed', '', 'bot', false, -220000, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/speed', '2026-W25', 'bot', false, -220000, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/speed', '2026-06', 'bot', false, -220000, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/efficiency', '', 'bot', false, -786, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/efficiency', '2026-W25', 'bot', false, -786, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/efficiency', '2026-06', 'bot', false, -786, '2026-06-15 12:01:21.55+00', '808ecc9000027beedff85e30c9860f78');
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/win_streak', '', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'beginner/standard/mastery', '', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'wins', '', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'wins', '2026-W25', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('2bcf98a4f2285dd64c12d408c4ab1e8a', 'wins', '2026-06', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'streak', '', 'human', false, -1, '2026-06-15 12:02:31.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/efficiency', '', 'human', false, -765, '2026-06-15 12:03:41.55+00', '338f3bec3556762087001312ecc2f21b');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate', '', 'human', false, 50000, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate', '2026-W25', 'human', false, 50000, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate', '2026-06', 'human', false, 50000, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/flagless', '', 'human', false, 50000, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/flagless', '2026-W25', 'human', false, 50000, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/efficiency', '2026-W25', 'human', false, -765, '2026-06-15 12:03:41.55+00', '338f3bec3556762087001312ecc2f21b');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/efficiency', '2026-06', 'human', false, -765, '2026-06-15 12:03:41.55+00', '338f3bec3556762087001312ecc2f21b');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/win_streak', '', 'human', false, -1, '2026-06-15 12:03:41.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/mastery', '', 'human', false, -1, '2026-06-15 12:03:41.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/flagless', '2026-06', 'human', false, 50000, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/speed', '', 'human', false, -1300, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/speed', '2026-W25', 'human', false, -1300, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'intermediate/standard/speed', '2026-06', 'human', false, -1300, '2026-06-15 12:05:21.55+00', 'c76920be39a00ad2c31aeee407af2744');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'daily', '2026-06-15', 'human', false, 70000, '2026-06-15 12:02:31.55+00', 'dc9c8fe4a428ec33a567e46c1adda30d');
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'beginner/standard/win_streak', '', 'human', false, -1, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'beginner/standard/mastery', '', 'human', false, -1, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'wins', '', 'human', false, -4, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'wins', '2026-W25', 'human', false, -4, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'wins', '2026-06', 'human', false, -4, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner', '', 'human', true, 60000, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner', '2026-W25', 'human', true, 60000, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner', '2026-06', 'human', true, 60000, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/flagless', '', 'human', true, 60000, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/flagless', '2026-W25', 'human', true, 60000, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/flagless', '2026-06', 'human', true, 60000, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/speed', '', 'human', true, -183, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/speed', '2026-W25', 'human', true, -183, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/speed', '2026-06', 'human', true, -183, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/efficiency', '', 'human', true, -786, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/efficiency', '2026-W25', 'human', true, -786, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/efficiency', '2026-06', 'human', true, -786, '2026-06-15 12:07:31.55+00', 'f2b9e4f64175e39190ffd8e473f2a057');
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/win_streak', '', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'beginner/standard/mastery', '', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'wins', '', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'wins', '2026-W25', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('cc4cc8e9370d3f07de0da44465b540e6', 'wins', '2026-06', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('5c609eecc19283f99f76399fd84d198c', 'challenge', '45ef8d1e77211e8ba475a41a343691cd', 'human', false, 60000, '2026-06-15 12:08:31.55+00', '115ff0129b4b920c02e7c037d21a9004');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/time', '', 'human', false, 40000, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/time', '2026-W25', 'human', false, 40000, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/time', '2026-06', 'human', false, 40000, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/flagless', '', 'human', false, 40000, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/flagless', '2026-W25', 'human', false, 40000, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/flagless', '2026-06', 'human', false, 40000, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/speed', '', 'human', false, -350, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/speed', '2026-W25', 'human', false, -350, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/speed', '2026-06', 'human', false, -350, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/efficiency', '', 'human', false, -519, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/efficiency', '2026-W25', 'human', false, -519, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/efficiency', '2026-06', 'human', false, -519, '2026-06-15 12:09:11.55+00', 'fe224f111b67f8b878ad6794a8dc94bd');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/win_streak', '', 'human', false, -1, '2026-06-15 12:09:11.55+00', NULL);
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/classic/mastery', '', 'human', false, -1, '2026-06-15 12:09:11.55+00', NULL);
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/time', '', 'human', false, 40000, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/time', '2026-W25', 'human', false, 40000, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/time', '2026-06', 'human', false, 40000, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/flagless', '', 'human', false, 40000, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/flagless', '2026-W25', 'human', false, 40000, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/flagless', '2026-06', 'human', false, 40000, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/speed', '', 'human', false, -400, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/speed', '2026-W25', 'human', false, -400, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/speed', '2026-06', 'human', false, -400, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/efficiency', '', 'human', false, -800, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/efficiency', '2026-W25', 'human', false, -800, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/efficiency', '2026-06', 'human', false, -800, '2026-06-15 12:09:51.55+00', 'e9e85058ab212fe02e3c03fa553cc078');
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/win_streak', '', 'human', false, -1, '2026-06-15 12:09:51.55+00', NULL);
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'beginner/no_guess/mastery', '', 'human', false, -1, '2026-06-15 12:09:51.55+00', NULL);
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'wins', '', 'human', false, -2, '2026-06-15 12:09:51.55+00', NULL);
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'wins', '2026-W25', 'human', false, -2, '2026-06-15 12:09:51.55+00', NULL);
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'wins', '2026-06', 'human', false, -2, '2026-06-15 12:09:51.55+00', NULL);
INSERT INTO public.scores VALUES ('ab9014615155098c4c26721a61e3ba7b', 'challenge', 'a899d1a49f7101df444c8b6ad66801a1', 'human', false, 60000, '2026-06-15 12:10:51.55+00', 'c5627490586dac4eb90c73437396bd03');
INSERT INTO public.tokens VALUES ('\xc7c53aceefe5b75a20a5b386cbe91e12ee6ac8186304a1891283690db8c048f4', 'bc1b3ea861586d069e91de269088d0a7', '1d2fc43e772b30f4b23fc53504f68868', 1, '2026-06-13 12:00:00+00', NULL);
INSERT INTO public.tokens VALUES ('\x80c323de9731886755b565dbc1c5721670cd7eaf2c73328ab6bff3605fe03c70', '25e353f3c2d152d363cea5f212e32aa9', '2bcf98a4f2285dd64c12d408c4ab1e8a', 1, '2026-06-13 12:00:00+00', NULL);
INSERT INTO public.tokens VALUES ('\xdae9b6dd8df415cdb25906ac8c952c289b6091539a9261c28dc31a6cf0e78e3a', '108cf7ab2eff5aa69b2fc03792546f90', '1d2fc43e772b30f4b23fc53504f68868', 2, '2026-06-13 12:00:00+00', NULL);
INSERT INTO public.tokens VALUES ('\xff2ec6971527ddc114c41d437fe3d4de179c26b1ac464a95e0efa4f0581e062b', '879b13dea4bf6a2cf6ffa12db07c24ed', 'bcf64996dd46e243eec4241252f50a30', 1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x9b6184a205a4d7f1d74d100938837ac156855783f46f051e05dc0eecc24f80f1', '8c5abae39ff4a465435ed3580e07816d', '5c609eecc19283f99f76399fd84d198c', 2, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x934864b20196f4900ed8be3bedbc9e4228a9270c971a0139643ebb2f065f2e0a', '606c366ffa8bd74a8aa818cfb1612a61', '5c609eecc19283f99f76399fd84d198c', 3, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x071930532841cdb9820534255c5feac5625669e58b2e110b8ec15b4407df8b63', '732bf736ba66a0d7a89cb87f90640622', '5c609eecc19283f99f76399fd84d198c', 4, '2026-06-15 12:05:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x4079247bf38be188cb24e8d088c74864b773890dc29d45a7e2c7a1ef133447d4', '63d9b1909b8604c43a3cc2fe1b10ce92', '5c609eecc19283f99f76399fd84d198c', 5, '2026-06-15 12:05:21.55+00', 'Tablet');
INSERT INTO public.tokens VALUES ('\x29d79f084162cd4cd067d8abaa4a5535f9b3369befc4f1cbcd7b3bbcdc32b51e', '1c8aec18a7a342e5428366f05d78f867', 'cc4cc8e9370d3f07de0da44465b540e6', 1, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x8b5a6482acb89a9d34122de0182a382035f93f6803cfb7e64ad900e4673367d3', '2ada1c67e71eed7c596b5a6c309b5289', 'cc4cc8e9370d3f07de0da44465b540e6', 2, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\xcb6fdd07079dd7492a50ef53efaf564b3a936d9b378e082335e715d6047c7b45', 'bf7ce60cdd369bec088ba90b8f6c276e', 'e52f899e899e01a6c95d6f15d48e4fbb', 1, '2026-06-15 12:08:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x010f33ed60aebff3440ee127baf922d30ee069c111641a1b0019ec77c76b4808', 'f0c4fed1737be4b585c518fec13de176', 'ab9014615155098c4c26721a61e3ba7b', 1, '2026-06-15 12:08:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x7a59bfe5af9fd949e95857bc16a002fb7b4843e8a06cd7286cdf75ea01b7ea77', '69c1c57aff5a16912cc17434c0e0e5d2', 'd6edfcc9ab12701bf1f1136e41bfb701', 1, '2026-06-15 12:08:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\xc5de4a84e71852395e44775852fd94a3e4b201d426284124b832b8f860a04559', '7554c016a6a935cc0997b4b2756769b8', 'e52f899e899e01a6c95d6f15d48e4fbb', 2, '2026-06-15 18:00:00+00', NULL);
SELECT pg_catalog.setval('public.host_events_serial_seq', 31, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT challenge_players_pkey PRIMARY KEY (challenge_id, player_id);
ALTER TABLE ONLY public.click_log
    ADD CONSTRAINT click_log_pkey PRIMARY KEY (subject_id, version, number);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counted_dates
    ADD CONSTRAINT counted_dates_pkey PRIMARY KEY (player_id, date);
ALTER TABLE ONLY public.erasure_marks
    ADD CONSTRAINT erasure_marks_pkey PRIMARY KEY (digest, mark);
ALTER TABLE ONLY public.fair_days
    ADD CONSTRAINT fair_days_pkey PRIMARY KEY (player_id, mode, rules, date);
ALTER TABLE ONLY public.fair_totals
    ADD CONSTRAINT fair_totals_pkey PRIMARY KEY (player_id, mode, rules);
ALTER TABLE ONLY public.game_summaries
    ADD CONSTRAINT game_summaries_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.host_events
    ADD CONSTRAINT host_events_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.mode_totals
    ADD CONSTRAINT mode_totals_pkey PRIMARY KEY (player_id, mode);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_external_id_key UNIQUE (external_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_answers
    ADD CONSTRAINT puzzle_answers_pkey PRIMARY KEY (player_id, puzzle_id);
ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.score_changes
    ADD CONSTRAINT score_changes_pkey PRIMARY KEY (leaderboard, period, kind, sort_key, achieved_at, player_id);
ALTER TABLE ONLY public.score_ranges
    ADD CONSTRAINT score_ranges_pkey PRIMARY KEY (leaderboard, period, kind, sort_key, achieved_at, player_id);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (player_id, leaderboard, period);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (digest);
CREATE INDEX challenge_players_by_player ON public.challenge_players USING btree (player_id, created_at, challenge_id);
CREATE INDEX click_log_by_age ON public.click_log USING btree (keyed_at) WHERE (keyed_at IS NOT NULL);
CREATE UNIQUE INDEX click_log_by_key ON public.click_log USING btree (player_id, key) WHERE (key IS NOT NULL);
CREATE INDEX contests_by_creator ON public.contests USING btree (creator_id, created_at, id);
CREATE UNIQUE INDEX contests_by_earlier ON public.contests USING btree (rematch_of) WHERE (rematch_of IS NOT NULL);
CREATE INDEX contests_unplayed ON public.contests USING btree (is_unplayed, closes_at);
CREATE UNIQUE INDEX games_by_contest ON public.games USING btree (player_id, contest_id, attempt) WHERE (contest_id IS NOT NULL);
CREATE UNIQUE INDEX games_by_date ON public.games USING btree (player_id, date, attempt) WHERE (date IS NOT NULL);
CREATE INDEX games_by_mode ON public.games USING btree (player_id, mode, status, rules, updated_at, id);
CREATE INDEX games_by_player ON public.games USING btree (player_id, status, updated_at, id);
CREATE UNIQUE INDEX games_by_share ON public.games USING btree (share_id) WHERE (share_id IS NOT NULL);
CREATE INDEX games_imported ON public.games USING btree (player_id, import_digest) WHERE (import_digest IS NOT NULL);
CREATE INDEX games_never_played ON public.games USING btree (updated_at) WHERE (clicks = 0);
CREATE INDEX games_shared ON public.games USING btree (player_id, updated_at, id) WHERE (share_id IS NOT NULL);
CREATE INDEX host_events_by_age ON public.host_events USING btree (at);
CREATE INDEX host_events_in_order ON public.host_events USING btree (number, serial);
CREATE UNIQUE INDEX players_by_code ON public.players USING btree (recovery_digest) WHERE (recovery_digest IS NOT NULL);
CREATE INDEX players_departing ON public.players USING btree (departure) WHERE (departure IS NOT NULL);
CREATE INDEX players_merged ON public.players USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX puzzles_by_player ON public.puzzles USING btree (player_id, id) WHERE (player_id IS NOT NULL);
CREATE INDEX puzzles_by_rating ON public.puzzles USING btree (rating) WHERE (player_id IS NULL);
CREATE INDEX puzzles_by_technique ON public.puzzles USING btree (technique, id) WHERE (player_id IS NULL);
CREATE INDEX puzzles_by_technique_and_rating ON public.puzzles USING btree (technique, rating) WHERE (player_id IS NULL);
CREATE INDEX scores_in_order ON public.scores USING btree (leaderboard, period, kind, hidden, sort_key, achieved_at, player_id);
CREATE UNIQUE INDEX tokens_by_player ON public.tokens USING btree (player_id, number);
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT challenge_players_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.contests(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT challenge_players_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.counted_dates
    ADD CONSTRAINT counted_dates_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.fair_days
    ADD CONSTRAINT fair_days_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.fair_totals
    ADD CONSTRAINT fair_totals_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_summaries
    ADD CONSTRAINT game_summaries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mode_totals
    ADD CONSTRAINT mode_totals_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_answers
    ADD CONSTRAINT puzzle_answers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
