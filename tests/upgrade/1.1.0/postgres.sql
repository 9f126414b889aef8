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
CREATE TABLE public.challenges (
    id text NOT NULL COLLATE pg_catalog."C",
    creator_id text COLLATE pg_catalog."C",
    mode text NOT NULL COLLATE pg_catalog."C",
    width integer NOT NULL,
    height integer NOT NULL,
    mines integer NOT NULL,
    no_guess boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    starts_at timestamp with time zone,
    closes_at timestamp with time zone NOT NULL,
    state bytea NOT NULL
);
CREATE TABLE public.counted_dates (
    player_id text NOT NULL COLLATE pg_catalog."C",
    date date NOT NULL,
    counted_at timestamp with time zone,
    won_at timestamp with time zone
);
CREATE TABLE public.daily_boards (
    date date NOT NULL,
    state bytea NOT NULL,
    no_guess boolean DEFAULT false NOT NULL
);
CREATE TABLE public.erasure_marks (
    digest bytea NOT NULL,
    mark text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone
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
    challenge_id text COLLATE pg_catalog."C",
    closes_at timestamp with time zone,
    progress double precision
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
    other_player_id text COLLATE pg_catalog."C"
);
CREATE SEQUENCE public.host_events_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.host_events_serial_seq OWNED BY public.host_events.serial;
CREATE TABLE public.idempotency_records (
    player_id text NOT NULL COLLATE pg_catalog."C",
    key bytea NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    answer bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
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
CREATE TABLE public.move_log (
    game_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    at_ms bigint NOT NULL,
    moves text NOT NULL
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
CREATE TABLE public.shares (
    game_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C"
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
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.challenge_players VALUES ('6bf71764fafc126066c49ff5e22ea1c8', '1ffddd110c0893870d0646aa55c17621', '2026-06-15 12:07:31.55+00');
INSERT INTO public.challenge_players VALUES ('6bf71764fafc126066c49ff5e22ea1c8', '4a4d693a9fb25c5e5615fb2c8f3061a5', '2026-06-15 12:07:31.55+00');
INSERT INTO public.challenge_players VALUES ('0c2e69bac01a0d144360a4bde96d8a63', '1ffddd110c0893870d0646aa55c17621', '2026-06-15 12:08:31.55+00');
INSERT INTO public.challenges VALUES ('6bf71764fafc126066c49ff5e22ea1c8', '1ffddd110c0893870d0646aa55c17621', 'intermediate', 16, 16, 40, true, '2026-06-15 12:07:31.55+00', NULL, '2026-06-22 12:07:31.55+00', '\x011010280050000000000000000100000000c102caaaaacaaaaaa203caaaaaaaaaacc202cacaaccacaaac2011211aaaaacaa11000001aaaaaaaa00111001caacaaaa112c1012aacacaaaacaa102caaaaacacaaaa113caaaaaaaaaaaaacaaaaaaaacaaaacacacaaaaaaaaaacaaaaaaaaaaaaaaaaaaacaaaaaaacaaacaaaaaaaaaaaaaacaacccccaaaaaaaaaaaaaaaacaacaaa');
INSERT INTO public.challenges VALUES ('0c2e69bac01a0d144360a4bde96d8a63', '1ffddd110c0893870d0646aa55c17621', 'beginner', 9, 9, 10, false, '2026-06-15 12:08:31.55+00', '2026-06-16 12:00:00+00', '2026-06-23 12:00:00+00', '\x0109090a0039000000000000000100000000aaaaaaaaacaaaaaaaacaaaaaacaaaccaaaaaaa322aaaaac101caaaaa1012aaaaa1001ccaac1001aaa0');
INSERT INTO public.counted_dates VALUES ('5736e8937fae72d998a4ee098ca13230', '2026-06-13', '2026-06-13 12:01:15.25+00', '2026-06-13 12:01:15.25+00');
INSERT INTO public.counted_dates VALUES ('5736e8937fae72d998a4ee098ca13230', '2026-06-14', '2026-06-13 12:02:30.5+00', '2026-06-13 12:02:30.5+00');
INSERT INTO public.counted_dates VALUES ('5736e8937fae72d998a4ee098ca13230', '2026-06-15', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00');
INSERT INTO public.counted_dates VALUES ('1ffddd110c0893870d0646aa55c17621', '2026-06-12', '2026-06-15 12:05:21.55+00', NULL);
INSERT INTO public.counted_dates VALUES ('1ffddd110c0893870d0646aa55c17621', '2026-06-15', '2026-06-15 12:02:31.55+00', '2026-06-15 12:02:31.55+00');
INSERT INTO public.daily_boards VALUES ('2026-06-13', '\x011010280008000000000000000100000000aacaaac2001aaccaaaaacac2112caaaaaaaaaaaaacaaaaaaaaaaaaaaaaaccaaaaaacaaaaaaaaaaaccaaaaaaaaaaaaaaaacaacaaaaaaaaaaacaaaaaaaacaaacaaaaaaacaaacaaaaacaacaaaaaaaaaacacaacccaaaaaccaaaaaaaaaaaaaaaaaacaaacaaaacaaaaaaaaaaaaacaaacaaaaaaaaaacacaaacaaaaaaaacaaaaaaacacaa', true);
INSERT INTO public.daily_boards VALUES ('2026-06-14', '\x0110102800c7000000000000000100000000aaaaaaaaacaaaaaaaaaaaccaaacacaaaaaaaaaaaaaaacaaacaaaaaaaaacacaaaaaaaacaacaaaaaacaaaaaaaaacaaacaaaaaaaaaaacaaaaaaaaaaaaaaacacaaaacccaaacaaacccaacaaaaaaaaaaaacaaaaaaaaccacaaaaacaaaaaaa2213ccaacaaaaaaa1002caaaacaaaaac10011aaaaaaaaaaa21101aaaaaaaaccaac101caaaa', true);
INSERT INTO public.daily_boards VALUES ('2026-06-15', '\x011010280078000000000000000100000000aaaaac2000000000aaaaac2000000000aacaa21000123210aaaac100001ccc10aaaaa2110012aa21aacaaac20001aaacaaaacac30002caaaaaacaac20002caaaacaaaaa32111aaaaaaaaaaccacaaacaaaaaaaaaaaaaaccaaaacaaaaaaaacccaaccaaaaaaaaaaaaaacaaaaaacaaaaaaaaaccaaaaccaaaaaaacaaacccaaaaacaaa', true);
INSERT INTO public.daily_boards VALUES ('2026-06-16', '\x011010280031000000000000000100000000aaaaaacaaaaaaacacaccaaaaaacaacaa1223aaacaaaacaaa0001cac212caaaaa00012c2102ccccac1110111002aaaaaaac10000001caaaaaaa21110002acaaacacaac10001caacac1112a20001aaaaaa0001c10111aaaaaa00011101caacaaca11000013aaaaaaaac100013ccaaaaaaaa20001ccaaacaaacc10001aaaaacaaaa', true);
INSERT INTO public.erasure_marks VALUES ('\x64f6d659243a49993e47a9adb5a39473f67a5673f8d703c3f32f1d9dcef630c9', '2026-06-15', '2026-06-16 12:00:00+00');
INSERT INTO public.erasure_marks VALUES ('\x64f6d659243a49993e47a9adb5a39473f67a5673f8d703c3f32f1d9dcef630c9', '6bf71764fafc126066c49ff5e22ea1c8', '2026-06-22 12:07:31.55+00');
INSERT INTO public.erasure_marks VALUES ('\x64f6d659243a49993e47a9adb5a39473f67a5673f8d703c3f32f1d9dcef630c9', 'hidden', NULL);
INSERT INTO public.games VALUES ('6e124c25b1e9816ab96b4e8a1357cd53', '5736e8937fae72d998a4ee098ca13230', 'daily', '\x01101028000800000254000000013f003f0001c213c200112cc10112c3c2112c2221000112111c33310000111000112cc111111c10000012211cc2222100000000113c11c10011101110c21122102c201c2112111c102c20224c02c4321012322c3c02ccc10001cc223202342111112211c101c1112c2110011101122c322c2100000012c3c112c22110001c2211012c2c10', 'won', 84, 3, NULL, true, '2026-06-13', 1, NULL, NULL, '2026-06-13 12:00:00+00', '2026-06-13 12:01:15.25+00', '2026-06-13 12:00:00+00', '2026-06-13 12:01:15.25+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('919674920a86b920696f49453b282718', '5736e8937fae72d998a4ee098ca13230', 'daily', '\x0110102800c700000250000000013d003d00000012211c22110000001cc112c3c200110012210225c300c100111112c3c21111001c11c322222c000011113c201c21000000003c412110232101112c5c3111ccc101c112ccc21c232113331224c32200001cc2c22323c20000122213cc12c30000111002c3112c00001c10011100110012322110111000001cc11c101c1000', 'won', 80, 3, NULL, true, '2026-06-14', 1, '2026-06-13 12:01:15.25+00', 'offline', '2026-06-13 12:01:15.25+00', '2026-06-13 12:02:30.5+00', '2026-06-13 12:01:15.25+00', '2026-06-13 12:02:30.5+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('7f5b0351927490385f3885b9f93c5133', '5736e8937fae72d998a4ee098ca13230', 'daily', '\x01101028007800000302000000012a00020000002c200000000001112c200000000001caa2100012321001aac100001ccc1001aaa2110012aa2101caaac20001aaac01aacac30002caaa11acaac20002caaaacaaaaa32111aaaaaaaaaaccacaaacaaaaaaaaaaaaaaccaaaacaaaaaaaacccaaccaaaaaaaaaaaaaacaaaaaacaaaaaaaaaccaaaaccaaaaaaacaaacccaaaaaeaaa', 'lost', 2, 3, NULL, true, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('f95773ce82221c5c1731f58e7cba6342', '5736e8937fae72d998a4ee098ca13230', 'daily', '\x0110102800780000022f000000012a002a0000002c200000000001112c200000000001c22210001232100112c100001ccc10011212110012322101c213c20001111c0123c4c30002c211112c23c20002c2001c21123321112210111001cc2c113c20011101222123cc3023c10000001ccc20cc21001110123210c531002c310000003cc2234cc1011100c322ccc32101c100', 'won', 47, 3, NULL, true, '2026-06-15', 2, NULL, 'retry', '2026-06-15 12:00:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:01:00+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('b847c8893261fe3118d44154bd0dc5ef', '17c0178dd4a7fd13afd03e5267ef2346', 'daily', '\x01101028007800000302000000012a00020000002c200000000001112c200000000001caa2100012321001aac100001ccc1001aaa2110012aa2101caaac20001aaac01aacac30002caaa11acaac20002caaaacaaaaa32111aaaaaaaaaaccacaaacaaaaaaaaaaaaaaccaaaacaaaaaaaacccaaccaaaaaaaaaaaaaacaaaaaacaaaaaaaaaccaaaaccaaaaaaacaaacccaaaaaeaaa', 'lost', 2, 3, NULL, true, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('45c9c6c4ffece0dfd96eaf0a8c0f5e08', '5736e8937fae72d998a4ee098ca13230', 'daily', '\x011010280031000000000000000100000000aaaaaacaaaaaaacacaccaaaaaacaacaa1223aaacaaaacaaa0001cac212caaaaa00012c2102ccccac1110111002aaaaaaac10000001caaaaaaa21110002acaaacacaac10001caacac1112a20001aaaaaa0001c10111aaaaaa00011101caacaaca11000013aaaaaaaac100013ccaaaaaaaa20001ccaaacaaacc10001aaaaacaaaa', 'ready', 0, 1, NULL, true, '2026-06-16', 1, '2026-06-15 12:01:00+00', NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('c58120f4dadc1ce633c1f877cad2c8f8', '5736e8937fae72d998a4ee098ca13230', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:21.5+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('e0cc192dc8d811540d35d8971c898f38', '5736e8937fae72d998a4ee098ca13230', 'custom', '\x0103030200ffff0003030000000002000100e10b21aac0', 'lost', 3, 3, NULL, false, NULL, NULL, NULL, 'custom', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1698217ed17763c8d34f50bc22e0f162', '17c0178dd4a7fd13afd03e5267ef2346', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('b3f9dc0cf686e8102b82a7be1818cd88', '5736e8937fae72d998a4ee098ca13230', 'beginner', '\x0109090a00ffff0104000000000100000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa0ee055c58f55c9ff1b1ef79c6ce3ce6e24540d35659ad903d89a565fa9bd2a7b5', 'resigned', 0, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('d686e49eb85599ff0eb8affd54b8a4bf', '5736e8937fae72d998a4ee098ca13230', 'expert', '\x01101e6300ffff01040100000001a9000100c1acaaacacacaccaaaaaaacaaaaaaaaaaaaacaaaaaaaaccaaaaacacaacacaaacaaaccaacaacaaaacccaaaacaaaaaacaaacaaccacacaaaaaccacaacaaacaaaaaaccaacaacaacaaaaaaaacaaaaaaaaccaacaaaaaaacaaaaaaaaaccaaaaaaacaaaaaaaaaaaaaaacaaaaaaaacaaaaaaaaaaaaaaaaaacaaaaaaacaacaaccaaacaaaaaaaaaaaaccaaaacaaaccaaacaaacacaaaaacacacaacaaaaaaacaaaaaaaaaacaaacaaaaaacaaaaaccaaaaaaacaaaaaaaaaaaaaaaaacaaacaaaaccacaacaaaaaaaacaaaaacaaaaaaaaaacaaaaaaacaccaaaaaaaaaaaaaaaaaaaacaacccaaaaaaaaaaacccaccaaaaaaaaaaaaaaaccaaaaaac', 'resigned', 1, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1db40b83befdca48049e20ee38bc841f', '5736e8937fae72d998a4ee098ca13230', 'beginner', '\x0109090a00ffff0100030000000000000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab09ad8727ae56c8ec4a631fc44b96d0be9f4ce059da9deea34e874a540b04717c4', 'ready', 3, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('b97b30f65d350d0b69759604d7c5d35f', '5736e8937fae72d998a4ee098ca13230', 'beginner', '\x0109090a00ffff0101010000000100000000aaacaaacaaac211c21a21101110c10000000a20000000c22110011acac1001caac210011aaa1000000', 'playing', 1, 2, NULL, true, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('2589e1849af05d0af24b0a22c3e647c4', '5736e8937fae72d998a4ee098ca13230', 'intermediate', '\x011010280049000001010000000100000000c2aaaaaaaacaaaacaacacaaa11112c31aaaaaaac10002c20aaaaaaca10112110aaaacaaa101c1000aaaaaaac20111000aaaaaaac20000000aaaacaaa21000111aaaaaaaac21212caaaaacaaaaacacaaaaaaaccaaacaaaacaaaaaaaaacaaaacaaaaaaaaaaacaaacaaccaaaccaaaaccaaaacacaaacaaaaaaaaaaaaacacaacaaaac', 'playing', 1, 2, 'é', false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('c93340b853c577b2a55020e766c91eab', '5736e8937fae72d998a4ee098ca13230', 'beginner', '\x0109090a00ffff0101010000000100000000c1aaaaaacaaaaaaaaaacaaaaaaaaacacaaacaaaacaacaaaaaaaaaaaaaacaaaaaaaaaaaaacaaaaaaaa0', 'playing', 1, 3, NULL, false, NULL, NULL, NULL, 'hint', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('5919545d771c551cfad3db799693408a', '1ffddd110c0893870d0646aa55c17621', 'intermediate', '\x0110102800ffff0102550000000141004100000001c1111002c2000001122c2112c200111012c22c2322222c112c3212c2c1cc2111c3c1011211c42101132201221023c10001c102cc10c21211022202c4202212c201c1012c101c12c3122201332012333c11c101cc1001cc211111023310012210001122c211000000002c3c22c2000001112c31113c000001c11110002c', 'won', 85, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:02:31.55+00', '2026-06-15 12:03:41.55+00', '2026-06-15 12:02:31.55+00', '2026-06-15 12:03:41.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9427304866756cb7d2541bdbefab0719', '1ffddd110c0893870d0646aa55c17621', 'daily', '\x0110102800780000022f000000012a002a0000002c200000000001112c200000000001c22210001232100112c100001ccc10011212110012322101c213c20001111c0123c4c30002c211112c23c20002c2001c21123321112210111001cc2c113c20011101222123cc3023c10000001ccc20cc21001110123210c531002c310000003cc2234cc1011100c322ccc32101c100', 'won', 47, 3, NULL, true, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:02:31.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:02:31.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('73fcab8c64bf131ffde1fe22d9b5e00c', '1ffddd110c0893870d0646aa55c17621', 'intermediate', '\x0110102800ffff0102550000000141004100000001c1111002c2000001122c2112c200111012c22c2322222c112c3212c2c1cc2111c3c1011211c42101132201221023c10001c102cc10c21211022202c4202212c201c1012c101c12c3122201332012333c11c101cc1001cc211111023310012210001122c211000000002c3c22c2000001112c31113c000001c11110002c', 'won', 85, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:04:31.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:04:31.55+00', '2026-06-15 12:05:21.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('d9c291097b1c21c51a1f4d40385e7f5a', '1ffddd110c0893870d0646aa55c17621', 'daily', '\x0110102800780000022f000000012a002a0000002c200000000001112c200000000001c22210001232100112c100001ccc10011212110012322101c213c20001111c0123c4c30002c211112c23c20002c2001c21123321112210111001cc2c113c20011101222123cc3023c10000001ccc20cc21001110123210c531002c310000003cc2234cc1011100c322ccc32101c100', 'won', 47, 3, NULL, true, '2026-06-15', 2, NULL, 'retry', '2026-06-15 12:03:41.55+00', '2026-06-15 12:04:31.55+00', '2026-06-15 12:03:41.55+00', '2026-06-15 12:04:31.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('25b41c93b4cbaa6cb5161025fc5d36cd', '1ffddd110c0893870d0646aa55c17621', 'spare', '\x011010280025000000000000000100000000cac1001caaaaaaaa1211002aaaaaaaca0000001ccaaaaaaa1101111aaccaacacc101caaaaaaaaaaaa213aaaaaacaaaaaaacacacaacaacaaaaaaaccaaaaaaaaacacaaaaaaaaaaaaacaaaaaaccaaaaaaaaaacacaaaaaaaaaaacacaacccaaaaaaaaaaacaaaaaaaccaaaaaaaaaaaaaaaaaaaaaaaaaaaaccaaaaacacaaaaaacaaaaaa', 'ready', 0, 1, NULL, true, '2026-06-16', NULL, '2026-06-15 12:05:21.55+00', NULL, '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', NULL, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('5668cc5c771dc9b1ef908c763b854172', '1ffddd110c0893870d0646aa55c17621', 'spare', '\x0110102800b300000252000000014000400000001c1012210122000011101cc113cc0000011112211cc3112111c2110134421c3c1112c213cc2c12c2101333c3c3211322012cc3232200c4c201c33c22c1002cc2011112c211001221000012221100000000112c22c2110000112c33c212c101111c44c211022201c112cc210001c101121222100012210001c10000001c10', 'won', 82, 2, NULL, true, '2026-06-15', NULL, '2026-06-15 12:05:21.55+00', 'offline', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('2e4e37f08567cc44ad7e156faf505613', '1ffddd110c0893870d0646aa55c17621', 'beginner', '\x0109090a00ffff0200010000000000000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab06efba2d0e6c423c7996d0d233a87ff60b7fb4512ed07e4b614bfb13851a9c918', 'ready', 1, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:21.55+00', NULL, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('a6b135b8aaa3b93eff8b484d07b2a31f', '1ffddd110c0893870d0646aa55c17621', 'beginner', '\x0109090a00ffff0101010000000100000000c1aaaaaacaaaaaaaaaacaaaaaaaaacacaaacaaaacaacaaaaaaaaaaaaaacaaaaaaaaaaaaacaaaaaaaa0', 'playing', 1, 3, NULL, false, NULL, NULL, NULL, 'paused', '2026-06-15 12:05:21.55+00', '2026-06-15 12:05:26.55+00', '2026-06-15 12:05:21.55+00', NULL, '2026-06-15 12:05:26.55+00', 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('a2da059ed7999269fc464e5b0b602dee', '1ffddd110c0893870d0646aa55c17621', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 5, NULL, false, NULL, NULL, NULL, 'paused', '2026-06-15 12:05:21.55+00', '2026-06-15 12:06:31.55+00', '2026-06-15 12:05:21.55+00', '2026-06-15 12:06:31.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('143834a0ae65e33e4092133a284844db', '4a4d693a9fb25c5e5615fb2c8f3061a5', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:06:31.55+00', '2026-06-15 12:07:31.55+00', '2026-06-15 12:06:31.55+00', '2026-06-15 12:07:31.55+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('475197860039d3e6646ea892b393dae9', '1ffddd110c0893870d0646aa55c17621', 'challenge', '\x011010280050000002550000000140004000c102c20001c100112203c4111333111cc202c3c11cc2c221c201121112222c10110000011111211000111001c22c2100112c101222c3c2211c21102c21122c2c1110113c2000123200113c42200001c1012c3c3c1000011101c2223210000111022201c1000001c112c22444210001111c22ccccc2111100111123333c11c100', 'won', 85, 3, NULL, true, NULL, 1, NULL, NULL, '2026-06-15 12:07:31.55+00', '2026-06-15 12:08:31.55+00', '2026-06-15 12:07:31.55+00', '2026-06-15 12:08:31.55+00', NULL, 0, '6bf71764fafc126066c49ff5e22ea1c8', '2026-06-22 12:07:31.55+00', 1);
INSERT INTO public.games VALUES ('edd0778576048dbd345916f429a5c183', '4a4d693a9fb25c5e5615fb2c8f3061a5', 'challenge', '\x011010280050000000000000000100000000c102caaaaacaaaaaa203caaaaaaaaaacc202cacaaccacaaac2011211aaaaacaa11000001aaaaaaaa00111001caacaaaa112c1012aacacaaaacaa102caaaaacacaaaa113caaaaaaaaaaaaacaaaaaaaacaaaacacacaaaaaaaaaacaaaaaaaaaaaaaaaaaaacaaaaaaacaaacaaaaaaaaaaaaaacaacccccaaaaaaaaaaaaaaaacaacaaa', 'ready', 0, 1, NULL, true, NULL, 1, NULL, NULL, '2026-06-15 12:08:31.55+00', '2026-06-15 12:08:31.55+00', '2026-06-15 12:08:31.55+00', NULL, NULL, 0, '6bf71764fafc126066c49ff5e22ea1c8', '2026-06-22 12:07:31.55+00', 0.20833333333333334);
INSERT INTO public.host_events VALUES (1, 1781525311550001, 'game_finished', '2026-06-13 12:01:15.25+00', '5736e8937fae72d998a4ee098ca13230', NULL, '6e124c25b1e9816ab96b4e8a1357cd53', 'daily', 'won', true, 75250, '2026-06-13', NULL);
INSERT INTO public.host_events VALUES (2, 1781525311550002, 'date_counted', '2026-06-13 12:01:15.25+00', '5736e8937fae72d998a4ee098ca13230', NULL, '6e124c25b1e9816ab96b4e8a1357cd53', 'daily', NULL, NULL, NULL, '2026-06-13', NULL);
INSERT INTO public.host_events VALUES (3, 1781525311550003, 'game_finished', '2026-06-13 12:02:30.5+00', '5736e8937fae72d998a4ee098ca13230', NULL, '919674920a86b920696f49453b282718', 'daily', 'won', false, NULL, '2026-06-14', NULL);
INSERT INTO public.host_events VALUES (4, 1781546400000001, 'date_counted', '2026-06-13 12:02:30.5+00', '5736e8937fae72d998a4ee098ca13230', NULL, '919674920a86b920696f49453b282718', 'daily', NULL, NULL, NULL, '2026-06-14', NULL);
INSERT INTO public.host_events VALUES (5, 1781546400000002, 'game_finished', '2026-06-15 12:00:00+00', '5736e8937fae72d998a4ee098ca13230', NULL, '7f5b0351927490385f3885b9f93c5133', 'daily', 'lost', true, 0, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (6, 1781546400000003, 'game_finished', '2026-06-15 12:01:00+00', '5736e8937fae72d998a4ee098ca13230', NULL, 'f95773ce82221c5c1731f58e7cba6342', 'daily', 'won', false, 60000, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (7, 1781546400000004, 'date_counted', '2026-06-15 12:01:00+00', '5736e8937fae72d998a4ee098ca13230', NULL, 'f95773ce82221c5c1731f58e7cba6342', 'daily', NULL, NULL, NULL, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (8, 1781546400000005, 'game_finished', '2026-06-15 12:01:00+00', '17c0178dd4a7fd13afd03e5267ef2346', NULL, 'b847c8893261fe3118d44154bd0dc5ef', 'daily', 'lost', true, 0, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (9, 1781546400000006, 'game_finished', '2026-06-15 12:01:21.5+00', '5736e8937fae72d998a4ee098ca13230', NULL, 'c58120f4dadc1ce633c1f877cad2c8f8', 'beginner', 'won', true, 21500, NULL, NULL);
INSERT INTO public.host_events VALUES (10, 1781546400000007, 'game_finished', '2026-06-15 12:01:21.55+00', '17c0178dd4a7fd13afd03e5267ef2346', NULL, '1698217ed17763c8d34f50bc22e0f162', 'beginner', 'won', true, 50, NULL, NULL);
INSERT INTO public.host_events VALUES (11, 1781546400000008, 'game_finished', '2026-06-15 12:01:21.55+00', '5736e8937fae72d998a4ee098ca13230', NULL, 'b3f9dc0cf686e8102b82a7be1818cd88', 'beginner', 'resigned', true, NULL, NULL, NULL);
INSERT INTO public.host_events VALUES (12, 1781546400000009, 'game_finished', '2026-06-15 12:01:21.55+00', '5736e8937fae72d998a4ee098ca13230', NULL, 'd686e49eb85599ff0eb8affd54b8a4bf', 'expert', 'resigned', true, 0, NULL, NULL);
INSERT INTO public.host_events VALUES (13, 1781546400000010, 'game_finished', '2026-06-15 12:01:21.55+00', '5736e8937fae72d998a4ee098ca13230', NULL, 'e0cc192dc8d811540d35d8971c898f38', 'custom', 'lost', false, 0, NULL, NULL);
INSERT INTO public.host_events VALUES (14, 1781546400000011, 'game_finished', '2026-06-15 12:02:31.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', '9427304866756cb7d2541bdbefab0719', 'daily', 'won', true, 70000, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (15, 1781546400000012, 'date_counted', '2026-06-15 12:02:31.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', '9427304866756cb7d2541bdbefab0719', 'daily', NULL, NULL, NULL, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (16, 1781546400000013, 'game_finished', '2026-06-15 12:03:41.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', '5919545d771c551cfad3db799693408a', 'intermediate', 'won', true, 70000, NULL, NULL);
INSERT INTO public.host_events VALUES (17, 1781546400000014, 'game_finished', '2026-06-15 12:04:31.55+00', 'f62ee2710ce9d741108eb5823640055c', NULL, 'd9c291097b1c21c51a1f4d40385e7f5a', 'daily', 'won', true, 50000, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (18, 1781546400000015, 'date_counted', '2026-06-15 12:04:31.55+00', 'f62ee2710ce9d741108eb5823640055c', NULL, 'd9c291097b1c21c51a1f4d40385e7f5a', 'daily', NULL, NULL, NULL, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (19, 1781546400000016, 'game_finished', '2026-06-15 12:05:21.55+00', 'f62ee2710ce9d741108eb5823640055c', NULL, '73fcab8c64bf131ffde1fe22d9b5e00c', 'intermediate', 'won', true, 50000, NULL, NULL);
INSERT INTO public.host_events VALUES (20, 1781546400000017, 'player_merged', '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', NULL, NULL, NULL, NULL, NULL, NULL, 'f62ee2710ce9d741108eb5823640055c');
INSERT INTO public.host_events VALUES (21, 1781546400000018, 'date_counted', '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', NULL, NULL, NULL, NULL, NULL, '2026-06-12', NULL);
INSERT INTO public.host_events VALUES (22, 1781546400000019, 'game_finished', '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', '5668cc5c771dc9b1ef908c763b854172', 'spare', 'won', false, NULL, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (23, 1781546400000020, 'game_finished', '2026-06-15 12:06:31.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', 'a2da059ed7999269fc464e5b0b602dee', 'beginner', 'won', false, 70000, NULL, NULL);
INSERT INTO public.host_events VALUES (24, 1781546400000021, 'game_finished', '2026-06-15 12:07:31.55+00', '4a4d693a9fb25c5e5615fb2c8f3061a5', 'user-3', '143834a0ae65e33e4092133a284844db', 'beginner', 'won', true, 60000, NULL, NULL);
INSERT INTO public.host_events VALUES (25, 1781546400000022, 'game_finished', '2026-06-15 12:08:31.55+00', '1ffddd110c0893870d0646aa55c17621', 'user-2', '475197860039d3e6646ea892b393dae9', 'challenge', 'won', true, 60000, NULL, NULL);
INSERT INTO public.host_events VALUES (26, 1781546400000023, 'game_finished', '2026-06-15 12:08:31.55+00', '8ec1bf8081ce3d5680a1f4251acd0a42', 'user-4', '1386491a7f3d9dfbb80b80e7f9f86ba7', 'daily', 'lost', true, 0, '2026-06-15', NULL);
INSERT INTO public.host_events VALUES (27, 1781546400000024, 'player_erased', '2026-06-15 12:08:31.55+00', '8ec1bf8081ce3d5680a1f4251acd0a42', 'user-4', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.idempotency_records VALUES ('5736e8937fae72d998a4ee098ca13230', '\x8254c329a92850f6d539dd376f4816ee', 'e0cc192dc8d811540d35d8971c898f38', '\x626751b31ad29d8617592ac4b7885ed4', '\x78018d52c16ec3200cfd179f6905c9d2a5f98e9e564d910b4e8246200ab0a9aaf6ef33e9d4493bd5271b3f3fdbcfdc60c499a0bb8135d00149add5b132ba35ad52cd8b347563dae3abd2edb11dea1604ccc1301e748e29cc1c7f599326e86a0113d9714a9b3b5b4f11ba4a404c9832bbe0424c0cbf045cb9d3f99d990aa87734708d12f0496bb4c16ff59188413e3b27c0877ecc14996340174980c1c413dc939812cd0b13dc4387d7901f51f62bfa0f32fd4a180bf3dfd49a9f126790c150c9eab093879d6a4eaaeaa4ea2ab56f1ac9f6c613e7a5347c0acacbae4f4207eb6d9c9ea325874b64e8cc1ac8bba4ec9d2ba1c4b6762de4befe6762138b551eec1a536fecc88ba2bff2420b66667bc8a927748efc487df90285f05bc0af3e0fd076b6fe42435859fb723d5c16670b0d9f8e35d7a17ca3adfa07bc95b3d0', '2026-06-15 12:01:21.55+00');
INSERT INTO public.installation VALUES ('daily_secret', '07d3a314ffa3bc9c96affe3fda9d5958b71568ef4bd1f633f2176d558f64978e');
INSERT INTO public.installation VALUES ('erasure_key', 'b8551fc759cafc69a607056e080c7a2189bcc971f2c281a1bd7b860aed228a11');
INSERT INTO public.installation VALUES ('last_host_event', '1781546400000024');
INSERT INTO public.mode_totals VALUES ('5736e8937fae72d998a4ee098ca13230', 'daily', 4, 3, 75250, 1, 75250);
INSERT INTO public.mode_totals VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'daily', 1, 0, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('5736e8937fae72d998a4ee098ca13230', 'beginner', 1, 1, 21500, 1, 21500);
INSERT INTO public.mode_totals VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'beginner', 1, 1, 50, 1, 50);
INSERT INTO public.mode_totals VALUES ('5736e8937fae72d998a4ee098ca13230', 'expert', 1, 0, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('5736e8937fae72d998a4ee098ca13230', 'custom', 1, 0, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('1ffddd110c0893870d0646aa55c17621', 'daily', 2, 2, 70000, 1, 70000);
INSERT INTO public.mode_totals VALUES ('1ffddd110c0893870d0646aa55c17621', 'intermediate', 2, 2, 50000, 2, 120000);
INSERT INTO public.mode_totals VALUES ('1ffddd110c0893870d0646aa55c17621', 'spare', 1, 1, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('1ffddd110c0893870d0646aa55c17621', 'beginner', 1, 1, NULL, 0, 0);
INSERT INTO public.mode_totals VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'beginner', 1, 1, 60000, 1, 60000);
INSERT INTO public.mode_totals VALUES ('1ffddd110c0893870d0646aa55c17621', 'challenge', 1, 1, 60000, 1, 60000);
INSERT INTO public.move_log VALUES ('6e124c25b1e9816ab96b4e8a1357cd53', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('6e124c25b1e9816ab96b4e8a1357cd53', 3, 75250, 'dig 3 0,dig 4 0,dig 5 0,dig 11 0,dig 12 0,dig 15 0,dig 5 1,dig 12 1,dig 13 1,dig 14 1,dig 15 1,dig 4 2,dig 5 2,dig 6 2,dig 7 2,dig 8 2,dig 10 2,dig 11 2,dig 12 2,dig 13 2,dig 14 2,dig 4 3,dig 5 3,dig 1 5,dig 2 5,dig 3 5,dig 15 5,dig 0 6,dig 2 6,dig 3 6,dig 15 6,dig 1 7,dig 2 7,dig 3 7,dig 4 7,dig 0 8,dig 1 8,dig 2 8,dig 3 8,dig 4 8,dig 13 8,dig 14 8,dig 0 9,dig 3 9,dig 4 9,dig 14 9,dig 12 10,dig 13 10,dig 14 10,dig 15 10,dig 2 11,dig 3 11,dig 4 11,dig 10 11,dig 11 11,dig 12 11,dig 13 11,dig 15 11,dig 3 12,dig 4 12,dig 5 12,dig 6 12,dig 8 12,dig 9 12,dig 10 12,dig 11 12,dig 3 13,dig 4 13,dig 6 13,dig 7 13,dig 8 13,dig 3 14,dig 5 14,dig 7 14,dig 8 14,dig 9 14,dig 4 15,dig 5 15,dig 6 15,dig 7 15,dig 8 15,dig 10 15,dig 12 15');
INSERT INTO public.move_log VALUES ('919674920a86b920696f49453b282718', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('919674920a86b920696f49453b282718', 3, 75250, 'dig 5 0,dig 6 0,dig 7 0,dig 8 0,dig 10 0,dig 11 0,dig 12 0,dig 13 0,dig 14 0,dig 7 1,dig 8 1,dig 9 1,dig 11 1,dig 5 2,dig 6 2,dig 7 2,dig 8 2,dig 10 2,dig 11 2,dig 5 3,dig 6 3,dig 11 3,dig 6 4,dig 7 4,dig 9 4,dig 10 4,dig 11 4,dig 12 4,dig 13 4,dig 14 4,dig 10 5,dig 11 5,dig 14 5,dig 15 5,dig 13 6,dig 14 6,dig 15 6,dig 10 7,dig 12 7,dig 13 7,dig 7 8,dig 8 8,dig 9 8,dig 13 8,dig 14 8,dig 0 9,dig 1 9,dig 2 9,dig 6 9,dig 7 9,dig 8 9,dig 9 9,dig 10 9,dig 11 9,dig 13 9,dig 14 9,dig 15 9,dig 0 10,dig 7 10,dig 9 10,dig 10 10,dig 11 10,dig 12 10,dig 13 10,dig 15 10,dig 5 11,dig 12 11,dig 13 11,dig 15 11,dig 5 12,dig 11 12,dig 12 12,dig 13 12,dig 14 12,dig 11 13,dig 12 13,dig 5 14,dig 5 15,dig 6 15');
INSERT INTO public.move_log VALUES ('7f5b0351927490385f3885b9f93c5133', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('7f5b0351927490385f3885b9f93c5133', 3, 0, 'dig 12 15');
INSERT INTO public.move_log VALUES ('f95773ce82221c5c1731f58e7cba6342', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('f95773ce82221c5c1731f58e7cba6342', 3, 60000, 'dig 3 2,dig 4 2,dig 2 3,dig 3 3,dig 2 4,dig 3 4,dig 4 4,dig 12 4,dig 13 4,dig 3 5,dig 4 5,dig 5 5,dig 12 5,dig 13 5,dig 14 5,dig 2 6,dig 3 6,dig 5 6,dig 13 6,dig 14 6,dig 15 6,dig 2 7,dig 4 7,dig 5 7,dig 13 7,dig 14 7,dig 0 8,dig 6 8,dig 12 8,dig 0 9,dig 1 9,dig 8 9,dig 10 9,dig 11 9,dig 12 9,dig 0 10,dig 11 10,dig 2 12,dig 1 13,dig 2 13,dig 0 14,dig 1 15,dig 2 15,dig 3 15,dig 7 15,dig 8 15');
INSERT INTO public.move_log VALUES ('b847c8893261fe3118d44154bd0dc5ef', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('b847c8893261fe3118d44154bd0dc5ef', 3, 0, 'dig 12 15');
INSERT INTO public.move_log VALUES ('c58120f4dadc1ce633c1f877cad2c8f8', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('c58120f4dadc1ce633c1f877cad2c8f8', 3, 21500, 'dig 2 0,dig 0 1,dig 8 1,dig 0 2,dig 8 2,dig 0 3,dig 1 3,dig 3 3,dig 0 4,dig 5 4,dig 6 4,dig 8 4,dig 4 5');
INSERT INTO public.move_log VALUES ('1698217ed17763c8d34f50bc22e0f162', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('1698217ed17763c8d34f50bc22e0f162', 3, 50, 'dig 2 0,dig 0 1,dig 8 1,dig 0 2,dig 8 2,dig 0 3,dig 1 3,dig 3 3,dig 0 4,dig 5 4,dig 6 4,dig 8 4,dig 4 5');
INSERT INTO public.move_log VALUES ('d686e49eb85599ff0eb8affd54b8a4bf', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('1db40b83befdca48049e20ee38bc841f', 2, 0, 'flag 8 8,flag 7 7,unflag 7 7');
INSERT INTO public.move_log VALUES ('b97b30f65d350d0b69759604d7c5d35f', 2, 0, 'dig 4 4');
INSERT INTO public.move_log VALUES ('2589e1849af05d0af24b0a22c3e647c4', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('c93340b853c577b2a55020e766c91eab', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('e0cc192dc8d811540d35d8971c898f38', 2, 0, 'dig 1 0,flag 0 1');
INSERT INTO public.move_log VALUES ('e0cc192dc8d811540d35d8971c898f38', 3, 0, 'chord 1 0');
INSERT INTO public.move_log VALUES ('9427304866756cb7d2541bdbefab0719', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('9427304866756cb7d2541bdbefab0719', 3, 70000, 'dig 3 2,dig 4 2,dig 2 3,dig 3 3,dig 2 4,dig 3 4,dig 4 4,dig 12 4,dig 13 4,dig 3 5,dig 4 5,dig 5 5,dig 12 5,dig 13 5,dig 14 5,dig 2 6,dig 3 6,dig 5 6,dig 13 6,dig 14 6,dig 15 6,dig 2 7,dig 4 7,dig 5 7,dig 13 7,dig 14 7,dig 0 8,dig 6 8,dig 12 8,dig 0 9,dig 1 9,dig 8 9,dig 10 9,dig 11 9,dig 12 9,dig 0 10,dig 11 10,dig 2 12,dig 1 13,dig 2 13,dig 0 14,dig 1 15,dig 2 15,dig 3 15,dig 7 15,dig 8 15');
INSERT INTO public.move_log VALUES ('5919545d771c551cfad3db799693408a', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('5919545d771c551cfad3db799693408a', 3, 70000, 'dig 7 0,dig 8 0,dig 9 0,dig 10 0,dig 11 0,dig 15 0,dig 7 1,dig 8 1,dig 15 1,dig 7 2,dig 9 2,dig 10 2,dig 12 2,dig 13 2,dig 14 2,dig 15 2,dig 8 3,dig 9 3,dig 10 3,dig 11 3,dig 13 3,dig 15 3,dig 2 4,dig 3 4,dig 4 4,dig 5 4,dig 7 4,dig 9 4,dig 10 4,dig 12 4,dig 13 4,dig 14 4,dig 15 4,dig 1 5,dig 2 5,dig 3 5,dig 4 5,dig 8 5,dig 12 5,dig 13 5,dig 14 5,dig 15 5,dig 0 6,dig 1 6,dig 1 7,dig 2 7,dig 8 7,dig 13 7,dig 0 8,dig 1 8,dig 2 8,dig 3 8,dig 12 8,dig 0 9,dig 2 9,dig 3 9,dig 8 9,dig 12 9,dig 13 9,dig 0 10,dig 1 10,dig 2 10,dig 3 10,dig 4 10,dig 6 10,dig 7 10,dig 0 11,dig 12 11,dig 13 11,dig 13 12,dig 10 13,dig 12 13,dig 13 13,dig 15 13,dig 10 14,dig 11 14,dig 12 14,dig 13 14,dig 14 14,dig 7 15,dig 8 15,dig 9 15,dig 10 15,dig 11 15');
INSERT INTO public.move_log VALUES ('d9c291097b1c21c51a1f4d40385e7f5a', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('d9c291097b1c21c51a1f4d40385e7f5a', 3, 50000, 'dig 3 2,dig 4 2,dig 2 3,dig 3 3,dig 2 4,dig 3 4,dig 4 4,dig 12 4,dig 13 4,dig 3 5,dig 4 5,dig 5 5,dig 12 5,dig 13 5,dig 14 5,dig 2 6,dig 3 6,dig 5 6,dig 13 6,dig 14 6,dig 15 6,dig 2 7,dig 4 7,dig 5 7,dig 13 7,dig 14 7,dig 0 8,dig 6 8,dig 12 8,dig 0 9,dig 1 9,dig 8 9,dig 10 9,dig 11 9,dig 12 9,dig 0 10,dig 11 10,dig 2 12,dig 1 13,dig 2 13,dig 0 14,dig 1 15,dig 2 15,dig 3 15,dig 7 15,dig 8 15');
INSERT INTO public.move_log VALUES ('73fcab8c64bf131ffde1fe22d9b5e00c', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('73fcab8c64bf131ffde1fe22d9b5e00c', 3, 50000, 'dig 7 0,dig 8 0,dig 9 0,dig 10 0,dig 11 0,dig 15 0,dig 7 1,dig 8 1,dig 15 1,dig 7 2,dig 9 2,dig 10 2,dig 12 2,dig 13 2,dig 14 2,dig 15 2,dig 8 3,dig 9 3,dig 10 3,dig 11 3,dig 13 3,dig 15 3,dig 2 4,dig 3 4,dig 4 4,dig 5 4,dig 7 4,dig 9 4,dig 10 4,dig 12 4,dig 13 4,dig 14 4,dig 15 4,dig 1 5,dig 2 5,dig 3 5,dig 4 5,dig 8 5,dig 12 5,dig 13 5,dig 14 5,dig 15 5,dig 0 6,dig 1 6,dig 1 7,dig 2 7,dig 8 7,dig 13 7,dig 0 8,dig 1 8,dig 2 8,dig 3 8,dig 12 8,dig 0 9,dig 2 9,dig 3 9,dig 8 9,dig 12 9,dig 13 9,dig 0 10,dig 1 10,dig 2 10,dig 3 10,dig 4 10,dig 6 10,dig 7 10,dig 0 11,dig 12 11,dig 13 11,dig 13 12,dig 10 13,dig 12 13,dig 13 13,dig 15 13,dig 10 14,dig 11 14,dig 12 14,dig 13 14,dig 14 14,dig 7 15,dig 8 15,dig 9 15,dig 10 15,dig 11 15');
INSERT INTO public.move_log VALUES ('5668cc5c771dc9b1ef908c763b854172', 2, 0, 'dig 0 0,dig 6 0,dig 7 0,dig 9 0,dig 10 0,dig 11 0,dig 12 0,dig 14 0,dig 15 0,dig 9 2,dig 10 2,dig 11 2,dig 12 2,dig 15 2,dig 7 3,dig 8 3,dig 9 3,dig 10 3,dig 12 3,dig 13 3,dig 14 3,dig 15 3,dig 0 4,dig 2 4,dig 7 4,dig 14 4,dig 0 5,dig 1 5,dig 7 5,dig 8 5,dig 9 5,dig 11 5,dig 13 5,dig 14 5,dig 15 5,dig 0 6,dig 1 6,dig 2 6,dig 9 6,dig 10 6,dig 11 6,dig 12 6,dig 13 6,dig 14 6,dig 1 7,dig 7 7,dig 8 7,dig 10 7,dig 11 7,dig 0 8,dig 9 8,dig 11 8,dig 12 8,dig 9 9,dig 10 9,dig 11 9,dig 12 9,dig 10 10,dig 11 10,dig 8 11,dig 9 11,dig 11 11,dig 12 11,dig 13 11,dig 15 11,dig 6 12,dig 7 12,dig 9 12,dig 10 12,dig 11 12,dig 12 12,dig 14 12,dig 15 12,dig 3 13,dig 4 13,dig 5 13,dig 15 13,dig 4 14,dig 14 14,dig 15 14,dig 14 15,dig 15 15');
INSERT INTO public.move_log VALUES ('2e4e37f08567cc44ad7e156faf505613', 2, 0, 'flag 8 8');
INSERT INTO public.move_log VALUES ('a6b135b8aaa3b93eff8b484d07b2a31f', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('a2da059ed7999269fc464e5b0b602dee', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('a2da059ed7999269fc464e5b0b602dee', 4, 10000, 'dig 2 0');
INSERT INTO public.move_log VALUES ('a2da059ed7999269fc464e5b0b602dee', 5, 70000, 'dig 0 1,dig 8 1,dig 0 2,dig 8 2,dig 0 3,dig 1 3,dig 3 3,dig 0 4,dig 5 4,dig 6 4,dig 8 4,dig 4 5');
INSERT INTO public.move_log VALUES ('143834a0ae65e33e4092133a284844db', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('143834a0ae65e33e4092133a284844db', 3, 60000, 'dig 2 0,dig 0 1,dig 8 1,dig 0 2,dig 8 2,dig 0 3,dig 1 3,dig 3 3,dig 0 4,dig 5 4,dig 6 4,dig 8 4,dig 4 5');
INSERT INTO public.move_log VALUES ('475197860039d3e6646ea892b393dae9', 2, 0, 'dig 5 0');
INSERT INTO public.move_log VALUES ('475197860039d3e6646ea892b393dae9', 3, 60000, 'dig 6 0,dig 11 0,dig 12 0,dig 15 0,dig 0 1,dig 10 1,dig 5 2,dig 7 2,dig 8 2,dig 11 2,dig 13 2,dig 14 2,dig 15 2,dig 8 3,dig 9 3,dig 10 3,dig 11 3,dig 12 3,dig 14 3,dig 15 3,dig 8 4,dig 9 4,dig 10 4,dig 11 4,dig 12 4,dig 9 5,dig 10 5,dig 12 5,dig 8 6,dig 9 6,dig 11 6,dig 0 7,dig 2 7,dig 3 7,dig 8 7,dig 9 7,dig 10 7,dig 11 7,dig 12 7,dig 14 7,dig 0 8,dig 1 8,dig 2 8,dig 3 8,dig 8 8,dig 9 8,dig 14 8,dig 15 8,dig 0 9,dig 6 9,dig 7 9,dig 15 9,dig 4 10,dig 6 10,dig 14 10,dig 15 10,dig 3 11,dig 4 11,dig 5 11,dig 6 11,dig 14 11,dig 15 11,dig 2 12,dig 3 12,dig 4 12,dig 15 12,dig 6 13,dig 14 13,dig 15 13,dig 0 14,dig 2 14,dig 3 14,dig 14 14,dig 0 15,dig 1 15,dig 2 15,dig 3 15,dig 4 15,dig 5 15,dig 6 15,dig 7 15,dig 8 15,dig 10 15,dig 11 15');
INSERT INTO public.players VALUES ('5736e8937fae72d998a4ee098ca13230', 'Ada 艾达', 'human', '2026-06-13 12:00:00+00', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'Sweeper', 'bot', '2026-06-13 12:00:00+00', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('f9beca4b5751c6e7c90986c419efefca', 'Nimble Mole 298', 'human', '2026-06-15 12:01:21.55+00', 'user-1', false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('1ffddd110c0893870d0646aa55c17621', 'Clever Gopher 293', 'human', '2026-06-15 12:01:21.55+00', 'user-2', false, false, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('f62ee2710ce9d741108eb5823640055c', '', 'human', '2026-06-15 12:01:21.55+00', NULL, false, false, NULL, NULL, '1ffddd110c0893870d0646aa55c17621');
INSERT INTO public.players VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'Dee', 'human', '2026-06-15 12:06:31.55+00', 'user-3', true, true, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('21cad90d9a2e93e94a56638c6ac2ef4e', 'Eve', 'human', '2026-06-15 12:08:31.55+00', NULL, false, false, '\x05eefeba2acd101fec8ef1b66209f5be9d79d2ad775a19e366668ffdab270532', NULL, NULL);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -4, '2026-06-15 12:06:31.55+00', '1ffddd110c0893870d0646aa55c17621', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -4, '2026-06-15 12:06:31.55+00', '1ffddd110c0893870d0646aa55c17621', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -4, '2026-06-15 12:06:31.55+00', '1ffddd110c0893870d0646aa55c17621', 1);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -3, '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', -1);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -3, '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', -1);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -3, '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', -1);
INSERT INTO public.score_changes VALUES ('beginner', '', 'human', 60000, '2026-06-15 12:07:31.55+00', '4a4d693a9fb25c5e5615fb2c8f3061a5', 0);
INSERT INTO public.score_changes VALUES ('beginner', '2026-W25', 'human', 60000, '2026-06-15 12:07:31.55+00', '4a4d693a9fb25c5e5615fb2c8f3061a5', 0);
INSERT INTO public.score_changes VALUES ('beginner', '2026-06', 'human', 60000, '2026-06-15 12:07:31.55+00', '4a4d693a9fb25c5e5615fb2c8f3061a5', 0);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -1, '2026-06-15 12:07:31.55+00', '4a4d693a9fb25c5e5615fb2c8f3061a5', 0);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -1, '2026-06-15 12:07:31.55+00', '4a4d693a9fb25c5e5615fb2c8f3061a5', 0);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -1, '2026-06-15 12:07:31.55+00', '4a4d693a9fb25c5e5615fb2c8f3061a5', 0);
INSERT INTO public.score_changes VALUES ('challenge', '6bf71764fafc126066c49ff5e22ea1c8', 'human', 60000, '2026-06-15 12:08:31.55+00', '1ffddd110c0893870d0646aa55c17621', 1);
INSERT INTO public.score_ranges VALUES ('wins', '', 'human', -3, '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', 1);
INSERT INTO public.score_ranges VALUES ('wins', '2026-06', 'human', -3, '2026-06-15 12:05:21.55+00', '1ffddd110c0893870d0646aa55c17621', 1);
INSERT INTO public.score_ranges VALUES ('streak', '', 'human', -1, '2026-06-15 12:02:31.55+00', '1ffddd110c0893870d0646aa55c17621', 1);
INSERT INTO public.score_ranges VALUES ('wins', '2026-W25', 'human', -2, '2026-06-15 12:01:21.5+00', '5736e8937fae72d998a4ee098ca13230', 1);
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'daily', '2026-06-13', 'human', false, 75250, '2026-06-13 12:01:15.25+00', '6e124c25b1e9816ab96b4e8a1357cd53');
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'wins', '2026-W24', 'human', false, -2, '2026-06-13 12:02:30.5+00', NULL);
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'streak', '', 'human', false, -3, '2026-06-15 12:01:00+00', NULL);
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'beginner', '', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'c58120f4dadc1ce633c1f877cad2c8f8');
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'beginner', '2026-W25', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'c58120f4dadc1ce633c1f877cad2c8f8');
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'beginner', '2026-06', 'human', false, 21500, '2026-06-15 12:01:21.5+00', 'c58120f4dadc1ce633c1f877cad2c8f8');
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'wins', '', 'human', false, -4, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'wins', '2026-W25', 'human', false, -2, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('5736e8937fae72d998a4ee098ca13230', 'wins', '2026-06', 'human', false, -4, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'beginner', '', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '1698217ed17763c8d34f50bc22e0f162');
INSERT INTO public.scores VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'beginner', '2026-W25', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '1698217ed17763c8d34f50bc22e0f162');
INSERT INTO public.scores VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'beginner', '2026-06', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '1698217ed17763c8d34f50bc22e0f162');
INSERT INTO public.scores VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'wins', '', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'wins', '2026-W25', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('17c0178dd4a7fd13afd03e5267ef2346', 'wins', '2026-06', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'streak', '', 'human', false, -1, '2026-06-15 12:02:31.55+00', NULL);
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'intermediate', '', 'human', false, 50000, '2026-06-15 12:05:21.55+00', '73fcab8c64bf131ffde1fe22d9b5e00c');
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'intermediate', '2026-W25', 'human', false, 50000, '2026-06-15 12:05:21.55+00', '73fcab8c64bf131ffde1fe22d9b5e00c');
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'intermediate', '2026-06', 'human', false, 50000, '2026-06-15 12:05:21.55+00', '73fcab8c64bf131ffde1fe22d9b5e00c');
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'daily', '2026-06-15', 'human', false, 70000, '2026-06-15 12:02:31.55+00', '9427304866756cb7d2541bdbefab0719');
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'wins', '', 'human', false, -4, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'wins', '2026-W25', 'human', false, -4, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'wins', '2026-06', 'human', false, -4, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.scores VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'beginner', '', 'human', true, 60000, '2026-06-15 12:07:31.55+00', '143834a0ae65e33e4092133a284844db');
INSERT INTO public.scores VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'beginner', '2026-W25', 'human', true, 60000, '2026-06-15 12:07:31.55+00', '143834a0ae65e33e4092133a284844db');
INSERT INTO public.scores VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'beginner', '2026-06', 'human', true, 60000, '2026-06-15 12:07:31.55+00', '143834a0ae65e33e4092133a284844db');
INSERT INTO public.scores VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'wins', '', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'wins', '2026-W25', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('4a4d693a9fb25c5e5615fb2c8f3061a5', 'wins', '2026-06', 'human', true, -1, '2026-06-15 12:07:31.55+00', NULL);
INSERT INTO public.scores VALUES ('1ffddd110c0893870d0646aa55c17621', 'challenge', '6bf71764fafc126066c49ff5e22ea1c8', 'human', false, 60000, '2026-06-15 12:08:31.55+00', '475197860039d3e6646ea892b393dae9');
INSERT INTO public.shares VALUES ('a2da059ed7999269fc464e5b0b602dee', '95f827cffbb3b4da991b76203fa74511');
INSERT INTO public.shares VALUES ('73fcab8c64bf131ffde1fe22d9b5e00c', '92c97c14146572f594083f46b85b13dd');
INSERT INTO public.shares VALUES ('5668cc5c771dc9b1ef908c763b854172', 'f8b8fc0e129de791f4047c6518edcfa1');
INSERT INTO public.shares VALUES ('d9c291097b1c21c51a1f4d40385e7f5a', '9128a1b69be8bac810bb2748d0f6dc8e');
INSERT INTO public.shares VALUES ('5919545d771c551cfad3db799693408a', '2ab5c279d8155427f490f64f789104bb');
INSERT INTO public.shares VALUES ('9427304866756cb7d2541bdbefab0719', '9e83aff7c41b4eeaf6a13372fc5d0be2');
INSERT INTO public.tokens VALUES ('\x52248f7337ecf8affaed0e57ff03f27f77beaa14db030b85db25eb1415a3fa3c', 'c00c7b8a9d1111f192c07356d7dd30f0', '5736e8937fae72d998a4ee098ca13230', 1, '2026-06-13 12:00:00+00', NULL);
INSERT INTO public.tokens VALUES ('\x995786775754f16c32de110e0865d39ac3473946ffbbc335540a836fe5ad43ca', '6a3a0e964ea361731fb484a4829093ff', '17c0178dd4a7fd13afd03e5267ef2346', 1, '2026-06-13 12:00:00+00', NULL);
INSERT INTO public.tokens VALUES ('\x3b932a38480323cc685121f55ed9087a14923c17a44ac3006553f8322773795f', '74cae35eb27f7cbcce5d504a3ba55300', '5736e8937fae72d998a4ee098ca13230', 2, '2026-06-13 12:00:00+00', NULL);
INSERT INTO public.tokens VALUES ('\x58bb38d95cf6ae0f7561e4c0750e1a0c4c151edd0e38cc493a70b23eabf50fdb', '22e942e5f64b8f67d570b617888192b9', 'f9beca4b5751c6e7c90986c419efefca', 1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x9758e46cb4af35de3ead569a5b4ec1ca42f0fcca983a1f3eddd382588257afe9', 'e3f7a8db3fe81334446a24526f5ad3f1', '1ffddd110c0893870d0646aa55c17621', 1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x11cff6f0fb87d68c948d82eb758e6d0896d034408b246218a2683df06bc22496', '0059b04b74d79ed1b724e0db06525f0f', '1ffddd110c0893870d0646aa55c17621', 2, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x1c363f879dbf4693446dc6aebb04b036d1411d58dab89826e0cb117f2f80bc80', '06713125ae3dea1d030bd7a1aedc822d', '1ffddd110c0893870d0646aa55c17621', 3, '2026-06-15 12:05:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\xb414662fc509280649052f746fd02a5c345b9fc2c17a44320a4e34bb5a57cb31', 'd37eff6dec5c899c790cbdb8c1ffc487', '1ffddd110c0893870d0646aa55c17621', 4, '2026-06-15 12:05:21.55+00', 'Tablet');
INSERT INTO public.tokens VALUES ('\x30c7028461ce7ebae38213de23acb245d7c7668cd4c8350fb331c14f8384ea02', 'e508d3f3c52c7fecd399bee403fdc20b', '4a4d693a9fb25c5e5615fb2c8f3061a5', 1, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\xdc9a002fd098d136c5f059eed9ed61eead2f29da29495b74142168836671daa4', 'dae3ccef09ba81b54ce7b485acda04c7', '4a4d693a9fb25c5e5615fb2c8f3061a5', 2, '2026-06-15 12:06:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x0d70c3d04bc5684f3723271de578396a5edd10e9217800c343c49edf1203b2e6', 'd93241f4ed841550c4ed2fa5c0bf5005', '21cad90d9a2e93e94a56638c6ac2ef4e', 1, '2026-06-15 12:08:31.55+00', NULL);
INSERT INTO public.tokens VALUES ('\x76d82755f55cc57b071fc315e366806dce493914b758c72bd09b1a0c88445135', 'a9c393dbe2890cf145731549accbf299', '21cad90d9a2e93e94a56638c6ac2ef4e', 2, '2026-06-15 18:00:00+00', NULL);
SELECT pg_catalog.setval('public.host_events_serial_seq', 27, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT challenge_players_pkey PRIMARY KEY (challenge_id, player_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counted_dates
    ADD CONSTRAINT counted_dates_pkey PRIMARY KEY (player_id, date);
ALTER TABLE ONLY public.daily_boards
    ADD CONSTRAINT daily_boards_pkey PRIMARY KEY (date);
ALTER TABLE ONLY public.erasure_marks
    ADD CONSTRAINT erasure_marks_pkey PRIMARY KEY (digest, mark);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.host_events
    ADD CONSTRAINT host_events_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY public.idempotency_records
    ADD CONSTRAINT idempotency_records_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.mode_totals
    ADD CONSTRAINT mode_totals_pkey PRIMARY KEY (player_id, mode);
ALTER TABLE ONLY public.move_log
    ADD CONSTRAINT move_log_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_external_id_key UNIQUE (external_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.score_changes
    ADD CONSTRAINT score_changes_pkey PRIMARY KEY (leaderboard, period, kind, sort_key, achieved_at, player_id);
ALTER TABLE ONLY public.score_ranges
    ADD CONSTRAINT score_ranges_pkey PRIMARY KEY (leaderboard, period, kind, sort_key, achieved_at, player_id);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (player_id, leaderboard, period);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_id_key UNIQUE (id);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (digest);
CREATE INDEX challenge_players_by_player ON public.challenge_players USING btree (player_id, created_at, challenge_id);
CREATE INDEX challenges_by_creator ON public.challenges USING btree (creator_id, created_at, id);
CREATE UNIQUE INDEX games_by_challenge ON public.games USING btree (player_id, challenge_id, attempt) WHERE (challenge_id IS NOT NULL);
CREATE UNIQUE INDEX games_by_date ON public.games USING btree (player_id, date, attempt) WHERE (date IS NOT NULL);
CREATE INDEX games_by_mode ON public.games USING btree (player_id, mode, status, updated_at, id);
CREATE INDEX games_by_player ON public.games USING btree (player_id, status, updated_at, id);
CREATE INDEX games_never_played ON public.games USING btree (updated_at) WHERE (clicks = 0);
CREATE INDEX host_events_by_age ON public.host_events USING btree (at);
CREATE INDEX host_events_in_order ON public.host_events USING btree (number, serial);
CREATE INDEX idempotency_records_by_age ON public.idempotency_records USING btree (created_at);
CREATE INDEX idempotency_records_by_game ON public.idempotency_records USING btree (game_id);
CREATE UNIQUE INDEX players_by_code ON public.players USING btree (recovery_digest) WHERE (recovery_digest IS NOT NULL);
CREATE INDEX players_departing ON public.players USING btree (departure) WHERE (departure IS NOT NULL);
CREATE INDEX players_merged ON public.players USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX scores_in_order ON public.scores USING btree (leaderboard, period, kind, hidden, sort_key, achieved_at, player_id);
CREATE UNIQUE INDEX tokens_by_player ON public.tokens USING btree (player_id, number);
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT challenge_players_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT challenge_players_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.counted_dates
    ADD CONSTRAINT counted_dates_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_records
    ADD CONSTRAINT idempotency_records_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mode_totals
    ADD CONSTRAINT mode_totals_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.move_log
    ADD CONSTRAINT move_log_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
