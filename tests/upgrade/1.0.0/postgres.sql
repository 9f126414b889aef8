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
CREATE TABLE public.counted_dates (
    player_id text NOT NULL COLLATE pg_catalog."C",
    date date NOT NULL
);
CREATE TABLE public.daily_boards (
    date date NOT NULL,
    state bytea NOT NULL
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
    finished_at timestamp with time zone
);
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
    best_ms bigint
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
    hidden boolean NOT NULL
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
    created_at timestamp with time zone NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.counted_dates VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', '2026-06-13');
INSERT INTO public.counted_dates VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', '2026-06-14');
INSERT INTO public.counted_dates VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', '2026-06-15');
INSERT INTO public.daily_boards VALUES ('2026-06-13', '\x01101028008d000000000000000100000000aaaaaaaaaaaccaaaacaaaaaaaaaaaacaaaaaaaaaaaccaaaacacaaaaaaaaaaaaaaacaaaaaaaaacccaaccacaaaacaacaaaacaaaac112caaccaaacaa21101111221acaac10000000000aaaaa10000000000caaaa12110000000aaaaacac32211000ccacccaaccac1000aaaaaaaaaaaa2111aaaaaaacaaacaacaaaaaaaaaaaaaaaac');
INSERT INTO public.daily_boards VALUES ('2026-06-14', '\x0110102800de000000000000000100000000caaaaaaaaacaacaaaacacaaaaacaacaacaaaacaaaacaaaaaaaaaaaacaaaaaaaaaaaaaaaaaaaaaaccaccaaaacaaaaacaaaaaaaaaaaaaaacaaaacaaacaaccaaaaaaaaaacaaaacaaaaaaaaaaaaaaaaaaacacaacaaaaaacaa211aaaaaaaaaaacc200aaaaaaaaaacac200aaaaaaacaacaa100aaaaaacaaacaa321aaaaaaacaaaaccca');
INSERT INTO public.daily_boards VALUES ('2026-06-15', '\x0110102800c2000000000000000100000000aaaaaaaaacaaaaaacacaaaaacacaaaacaaaaaaaacaaacaaaaacacaaaaaacaacaaaaacaaccaccaaaaaacaaaaaaaacaacaaaaaaaaaaaaacaaaaaaaaaaaaaaccaaaaaacaaaaaccaaacaaaaaaaaaaaaacaaaaaacaaaaaaaaaacaa1111aaaaaacaaaac1001accacaaaaaaa1112caaaaaaaaacaaacaaaaaaaaaaaaaaaacaaaaaaaaaac');
INSERT INTO public.daily_boards VALUES ('2026-06-16', '\x011010280029000000000000000100000000aaaaaac1001aaaaaaaccaaa2001cacaaaaacaac10012cacaaaaaaca2000113caaacaaac10000013caaacaa110000003caaaaaa100000002caacaac111100012aaaaaaaaac10002cacaaaaaaaa21213caaaacacacaacacaaaaaacaacaaaaaaacaaaaaaaaacaccaaaacaaacaaaaaaaaaaaaaacacaaaaaaaaaaacaaaaaaaaaaacaa');
INSERT INTO public.games VALUES ('9d5aa971b726127798394771a6452f4c', 'becbf52db9b1c98b327bfcc36d5dad8a', 'daily', '\x01101028008d00000258000000014800480011100000001cc2111c100000013432c12321000001cc1111c3c200000123332125c411001112ccc12cc3c2111c23c6422c4312c112c22cc123c21211011112211c22c100000000002211110000000000c10011211000000033224c3c32211000cc2ccc32cc2c100022223222323221110000001c101c11c2000000111011112c', 'won', 88, 3, NULL, false, '2026-06-13', 1, NULL, NULL, '2026-06-13 12:00:00+00', '2026-06-13 12:01:15.25+00', '2026-06-13 12:00:00+00', '2026-06-13 12:01:15.25+00');
INSERT INTO public.games VALUES ('48a0455edc5adc9fe91cb6ff1916d45e', 'becbf52db9b1c98b327bfcc36d5dad8a', 'daily', '\x0110102800de000002530000000136003600c212110002c22c2023c2c21003c32c20c2122c2112c211101100112c1111012212210022200012cc1cc1001c10002c421332012222212c2001c112c11cc2111001111c2113c2011111112110022201c1c11c100001c3221111111000023cc2000000001112c5c2000000012c13c41100000001c322c323210000012c1112ccc1', 'won', 83, 3, NULL, false, '2026-06-14', 1, '2026-06-13 12:01:15.25+00', 'offline', '2026-06-13 12:01:15.25+00', '2026-06-13 12:02:30.5+00', '2026-06-13 12:01:15.25+00', '2026-06-13 12:02:30.5+00');
INSERT INTO public.games VALUES ('e82a0e6675d358584220beeeca76a88a', 'becbf52db9b1c98b327bfcc36d5dad8a', 'daily', '\x0110102800c20000030200000001440002001aaaaaaaacaaaaaacacaaaaacacaaaacaaaaaaaacaaacaaaaacacaaaaaacaacaaaaacaaccaccaaaaaacaaaaaaaacaacaaaaaaaaaaaaacaaaaaaaaaaaaaaccaaaaaacaaaaaccaaacaaaaaaaaaaaaacaaaaaacaaaaaaaaaacaa1111aaaaaacaaaac1001accacaaaaaaa1112caaaaaaaaacaaacaaaaaaaaaaaaaaaacaaaaaaaaaae', 'lost', 2, 3, NULL, false, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:00:00+00');
INSERT INTO public.games VALUES ('f72fc15ea7607e59fb4394bb0568743e', 'becbf52db9b1c98b327bfcc36d5dad8a', 'daily', '\x0110102800c2000002570000000144004400121100012c210011c2c10002c4c2111c13231102c323c22201c3c213333c32c10224c21cc2cc322201c21112223c32c1011100000024c31100111000123cc311001c10001cc433c1002220001222c322001c1000001222c111111122212c1111c10012cc2c21101111112c322110001c001c3210000000220012c1000000001c', 'won', 87, 3, NULL, false, '2026-06-15', 2, NULL, 'retry', '2026-06-15 12:00:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:00:00+00', '2026-06-15 12:01:00+00');
INSERT INTO public.games VALUES ('b09f2ee66a269803e8819af4f836e953', 'a93e0031b3a4ffc09ad8669576748ef9', 'daily', '\x0110102800c20000030200000001440002001aaaaaaaacaaaaaacacaaaaacacaaaacaaaaaaaacaaacaaaaacacaaaaaacaacaaaaacaaccaccaaaaaacaaaaaaaacaacaaaaaaaaaaaaacaaaaaaaaaaaaaaccaaaaaacaaaaaccaaacaaaaaaaaaaaaacaaaaaacaaaaaaaaaacaa1111aaaaaacaaaac1001accacaaaaaaa1112caaaaaaaaacaaacaaaaaaaaaaaaaaaacaaaaaaaaaae', 'lost', 2, 3, NULL, false, '2026-06-15', 1, NULL, NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00');
INSERT INTO public.games VALUES ('a25bb4390aa671f4aeb8f5e9c5c57f87', 'becbf52db9b1c98b327bfcc36d5dad8a', 'daily', '\x011010280029000000000000000100000000aaaaaac1001aaaaaaaccaaa2001cacaaaaacaac10012cacaaaaaaca2000113caaacaaac10000013caaacaa110000003caaaaaa100000002caacaac111100012aaaaaaaaac10002cacaaaaaaaa21213caaaacacacaacacaaaaaacaacaaaaaaacaaaaaaaaacaccaaaacaaacaaaaaaaaaaaaaacacaaaaaaaaaaacaaaaaaaaaaacaa', 'ready', 0, 1, NULL, false, '2026-06-16', 1, '2026-06-15 12:01:00+00', NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:00+00', NULL, NULL);
INSERT INTO public.games VALUES ('5050364bca0f8958502734ee2c5672ea', 'becbf52db9b1c98b327bfcc36d5dad8a', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:00+00', '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:21.5+00');
INSERT INTO public.games VALUES ('570767fb6ee4dc028c5105a81f26db1d', 'a93e0031b3a4ffc09ad8669576748ef9', 'beginner', '\x0109090a00ffff01020e000000010b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 14, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.5+00', '2026-06-15 12:01:21.55+00');
INSERT INTO public.games VALUES ('04f468f1cf744a781d6c35b4c4621464', 'becbf52db9b1c98b327bfcc36d5dad8a', 'beginner', '\x0109090a00ffff0104000000000100000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa05dff063b3c03667a20736edc26ce5836325845ceb7e61ac3049339b8a780a985', 'resigned', 0, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, '2026-06-15 12:01:21.55+00');
INSERT INTO public.games VALUES ('cb2b8a9cb5aaecd5bf25af1633483133', 'becbf52db9b1c98b327bfcc36d5dad8a', 'expert', '\x01101e6300ffff01040100000001a9000100c1acaaacacacaccaaaaaaacaaaaaaaaaaaaacaaaaaaaaccaaaaacacaacacaaacaaaccaacaacaaaacccaaaacaaaaaacaaacaaccacacaaaaaccacaacaaacaaaaaaccaacaacaacaaaaaaaacaaaaaaaaccaacaaaaaaacaaaaaaaaaccaaaaaaacaaaaaaaaaaaaaaacaaaaaaaacaaaaaaaaaaaaaaaaaacaaaaaaacaacaaccaaacaaaaaaaaaaaaccaaaacaaaccaaacaaacacaaaaacacacaacaaaaaaacaaaaaaaaaacaaacaaaaaacaaaaaccaaaaaaacaaaaaaaaaaaaaaaaacaaacaaaaccacaacaaaaaaaacaaaaacaaaaaaaaaacaaaaaaacaccaaaaaaaaaaaaaaaaaaaacaacccaaaaaaaaaaacccaccaaaaaaaaaaaaaaaccaaaaaac', 'resigned', 1, 3, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00');
INSERT INTO public.games VALUES ('a9b07f8b2ed1480c90521402694b86dd', 'becbf52db9b1c98b327bfcc36d5dad8a', 'beginner', '\x0109090a00ffff0100030000000000000000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab00a0b6ca4a600f7a7f385176072765032c7dd647a5c412f244bc8a3ad9ae78a37', 'ready', 3, 2, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL, NULL);
INSERT INTO public.games VALUES ('dfb5c3078782e7bb5fc7ad2e14179639', 'becbf52db9b1c98b327bfcc36d5dad8a', 'beginner', '\x0109090a00ffff0101010000000100000000aa10001caac10112acaa201c111cc1011100aa2100000aac100000aa1100000aa1001110cc1001c100', 'playing', 1, 2, NULL, true, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.games VALUES ('c0fd441cca573c705b7c1f7b2b056559', 'becbf52db9b1c98b327bfcc36d5dad8a', 'intermediate', '\x011010280049000001010000000100000000c2aaaaaaaacaaaacaacacaaa11112c31aaaaaaac10002c20aaaaaaca10112110aaaacaaa101c1000aaaaaaac20111000aaaaaaac20000000aaaacaaa21000111aaaaaaaac21212caaaaacaaaaacacaaaaaaaccaaacaaaacaaaaaaaaacaaaacaaaaaaaaaaacaaacaaccaaaccaaaaccaaaacacaaacaaaaaaaaaaaaacacaacaaaac', 'playing', 1, 2, 'é', false, NULL, NULL, NULL, NULL, '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.games VALUES ('6c4f957e9abd5f6a988202f2ac8dd5d8', 'becbf52db9b1c98b327bfcc36d5dad8a', 'beginner', '\x0109090a00ffff0101010000000100000000c1aaaaaacaaaaaaaaaacaaaaaaaaacacaaacaaaacaacaaaaaaaaaaaaaacaaaaaaaaaaaaacaaaaaaaa0', 'playing', 1, 3, NULL, false, NULL, NULL, NULL, 'hint', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.games VALUES ('c314b091180e1c80dd53925788ab54cc', 'becbf52db9b1c98b327bfcc36d5dad8a', 'custom', '\x0103030200ffff0003030000000002000100e10b21aac0', 'lost', 3, 3, NULL, false, NULL, NULL, NULL, 'custom', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00', '2026-06-15 12:01:21.55+00');
INSERT INTO public.idempotency_records VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', '\x8254c329a92850f6d539dd376f4816ee', 'c314b091180e1c80dd53925788ab54cc', '\xc7c3ed2da1fdba0bbdbe543aaa57ccd4', '\x78018d51516ac3300cbd8bf237dc62394d97e6003bc16063a50427511a33c70eb1bd314aef3e251d1becabfa1092fdfcacf77481b31e09aa0b980e2a6873dc35f280584ac2b6945d57e407553c96a56e8a5ddb8280d1778c873685e847ee3f4d1707a872010399f310d772348e02544a40883a262ec1fa1019de783df34f477845c9ed8b42ce59f60027a65e5ed5967a2641011f3407e3dd4a1888f8954bd60a70be3e270a4cda6b1b4840a7238f74bbd431d23831c1adb5facba7df2eb959bb77eaea99745898ff64b47c14f94633189454fb8ddc6fb078465549ac146e8b4272bcf1b4695a3ebc0bcaeae73ba1bd71260cf7d192d55360e8c81ec89bc75c1d9540b1cace85dce6ff42ac669dae027ea4fedab7aea46ea8f733db78840c3356f9942d39e3cc9bd1d364cdb201bc7e03b423a191', '2026-06-15 12:01:21.55+00');
INSERT INTO public.installation VALUES ('daily_secret', 'c94b00183a0136c6a6a3e1659eab6d03dcf81af2c2781dba4940eaee5f7d72ae');
INSERT INTO public.mode_totals VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'daily', 4, 3, 75250);
INSERT INTO public.mode_totals VALUES ('a93e0031b3a4ffc09ad8669576748ef9', 'daily', 1, 0, NULL);
INSERT INTO public.mode_totals VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'beginner', 1, 1, 21500);
INSERT INTO public.mode_totals VALUES ('a93e0031b3a4ffc09ad8669576748ef9', 'beginner', 1, 1, 50);
INSERT INTO public.mode_totals VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'expert', 1, 0, NULL);
INSERT INTO public.mode_totals VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'custom', 1, 0, NULL);
INSERT INTO public.move_log VALUES ('9d5aa971b726127798394771a6452f4c', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('9d5aa971b726127798394771a6452f4c', 3, 75250, 'dig 1 0,dig 2 0,dig 3 0,dig 13 0,dig 14 0,dig 15 0,dig 0 1,dig 11 1,dig 12 1,dig 13 1,dig 15 1,dig 0 2,dig 1 2,dig 12 2,dig 13 2,dig 14 2,dig 15 2,dig 1 3,dig 10 3,dig 11 3,dig 12 3,dig 13 3,dig 14 3,dig 15 3,dig 0 4,dig 1 4,dig 10 4,dig 11 4,dig 15 4,dig 0 5,dig 3 5,dig 10 5,dig 11 5,dig 13 5,dig 14 5,dig 15 5,dig 0 6,dig 2 6,dig 3 6,dig 4 6,dig 5 6,dig 11 6,dig 12 6,dig 15 6,dig 0 7,dig 1 7,dig 3 7,dig 4 7,dig 0 8,dig 2 8,dig 3 8,dig 0 9,dig 1 9,dig 2 9,dig 3 9,dig 4 9,dig 1 10,dig 2 10,dig 0 11,dig 6 11,dig 2 12,dig 6 12,dig 7 12,dig 10 12,dig 0 13,dig 1 13,dig 2 13,dig 3 13,dig 4 13,dig 5 13,dig 6 13,dig 7 13,dig 8 13,dig 9 13,dig 10 13,dig 11 13,dig 0 14,dig 8 14,dig 9 14,dig 12 14,dig 13 14,dig 15 14,dig 7 15,dig 11 15,dig 12 15,dig 13 15,dig 14 15');
INSERT INTO public.move_log VALUES ('48a0455edc5adc9fe91cb6ff1916d45e', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('48a0455edc5adc9fe91cb6ff1916d45e', 3, 75250, 'dig 2 0,dig 3 0,dig 4 0,dig 5 0,dig 6 0,dig 11 0,dig 12 0,dig 14 0,dig 15 0,dig 0 1,dig 1 1,dig 3 1,dig 11 1,dig 12 1,dig 1 2,dig 2 2,dig 3 2,dig 4 2,dig 11 2,dig 12 2,dig 13 2,dig 0 3,dig 1 3,dig 2 3,dig 8 3,dig 9 3,dig 10 3,dig 11 3,dig 12 3,dig 0 4,dig 7 4,dig 0 5,dig 14 5,dig 15 5,dig 0 6,dig 1 6,dig 2 6,dig 7 6,dig 14 6,dig 15 6,dig 0 7,dig 7 7,dig 8 7,dig 11 7,dig 12 7,dig 13 7,dig 2 8,dig 3 8,dig 4 8,dig 6 8,dig 7 8,dig 8 8,dig 9 8,dig 11 8,dig 12 8,dig 2 9,dig 3 9,dig 4 9,dig 5 9,dig 6 9,dig 7 9,dig 10 9,dig 15 9,dig 1 10,dig 2 10,dig 10 11,dig 11 12,dig 8 13,dig 9 13,dig 11 13,dig 12 13,dig 7 14,dig 8 14,dig 9 14,dig 11 14,dig 12 14,dig 6 15,dig 8 15,dig 9 15,dig 10 15,dig 11 15,dig 15 15');
INSERT INTO public.move_log VALUES ('e82a0e6675d358584220beeeca76a88a', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('e82a0e6675d358584220beeeca76a88a', 3, 0, 'dig 15 15');
INSERT INTO public.move_log VALUES ('f72fc15ea7607e59fb4394bb0568743e', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('f72fc15ea7607e59fb4394bb0568743e', 3, 60000, 'dig 1 0,dig 2 0,dig 3 0,dig 4 0,dig 8 0,dig 10 0,dig 11 0,dig 12 0,dig 15 0,dig 1 1,dig 9 1,dig 0 2,dig 1 2,dig 2 2,dig 9 2,dig 10 2,dig 11 2,dig 13 2,dig 14 2,dig 15 2,dig 0 3,dig 3 3,dig 8 3,dig 9 3,dig 10 3,dig 12 3,dig 13 3,dig 15 3,dig 2 4,dig 3 4,dig 5 4,dig 6 4,dig 9 4,dig 12 4,dig 13 4,dig 14 4,dig 15 4,dig 3 5,dig 4 5,dig 5 5,dig 6 5,dig 7 5,dig 8 5,dig 9 5,dig 10 5,dig 12 5,dig 13 5,dig 15 5,dig 3 6,dig 4 6,dig 11 6,dig 13 6,dig 14 6,dig 15 6,dig 13 7,dig 14 7,dig 15 7,dig 11 8,dig 12 8,dig 13 8,dig 15 8,dig 3 9,dig 11 9,dig 13 9,dig 14 9,dig 15 9,dig 11 10,dig 12 10,dig 13 10,dig 15 10,dig 12 11,dig 13 11,dig 14 11,dig 15 11,dig 5 12,dig 8 12,dig 10 12,dig 11 12,dig 12 12,dig 13 12,dig 15 12,dig 0 13,dig 0 14,dig 4 14,dig 15 14,dig 3 15');
INSERT INTO public.move_log VALUES ('b09f2ee66a269803e8819af4f836e953', 2, 0, 'dig 0 0');
INSERT INTO public.move_log VALUES ('b09f2ee66a269803e8819af4f836e953', 3, 0, 'dig 15 15');
INSERT INTO public.move_log VALUES ('5050364bca0f8958502734ee2c5672ea', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('5050364bca0f8958502734ee2c5672ea', 3, 21500, 'dig 2 0,dig 0 1,dig 8 1,dig 0 2,dig 8 2,dig 0 3,dig 1 3,dig 3 3,dig 0 4,dig 5 4,dig 6 4,dig 8 4,dig 4 5');
INSERT INTO public.move_log VALUES ('570767fb6ee4dc028c5105a81f26db1d', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('570767fb6ee4dc028c5105a81f26db1d', 3, 50, 'dig 2 0,dig 0 1,dig 8 1,dig 0 2,dig 8 2,dig 0 3,dig 1 3,dig 3 3,dig 0 4,dig 5 4,dig 6 4,dig 8 4,dig 4 5');
INSERT INTO public.move_log VALUES ('cb2b8a9cb5aaecd5bf25af1633483133', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('a9b07f8b2ed1480c90521402694b86dd', 2, 0, 'flag 8 8,flag 7 7,unflag 7 7');
INSERT INTO public.move_log VALUES ('dfb5c3078782e7bb5fc7ad2e14179639', 2, 0, 'dig 4 4');
INSERT INTO public.move_log VALUES ('c0fd441cca573c705b7c1f7b2b056559', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('6c4f957e9abd5f6a988202f2ac8dd5d8', 2, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('c314b091180e1c80dd53925788ab54cc', 2, 0, 'dig 1 0,flag 0 1');
INSERT INTO public.move_log VALUES ('c314b091180e1c80dd53925788ab54cc', 3, 0, 'chord 1 0');
INSERT INTO public.players VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'Ada 艾达', 'human', '2026-06-13 12:00:00+00', NULL, false);
INSERT INTO public.players VALUES ('a93e0031b3a4ffc09ad8669576748ef9', 'Sweeper', 'bot', '2026-06-13 12:00:00+00', NULL, false);
INSERT INTO public.players VALUES ('6c8891d5dd6d6d27cbb6f9c8d3547251', 'Lucky Mole 620', 'human', '2026-06-15 12:01:21.55+00', 'user-1', false);
INSERT INTO public.scores VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'daily', '2026-06-13', 'human', false, 75250, '2026-06-13 12:01:15.25+00', '9d5aa971b726127798394771a6452f4c');
INSERT INTO public.scores VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'streak', '', 'human', false, -3, '2026-06-15 12:01:00+00', NULL);
INSERT INTO public.scores VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'beginner', '', 'human', false, 21500, '2026-06-15 12:01:21.5+00', '5050364bca0f8958502734ee2c5672ea');
INSERT INTO public.scores VALUES ('becbf52db9b1c98b327bfcc36d5dad8a', 'wins', '', 'human', false, -4, '2026-06-15 12:01:21.5+00', NULL);
INSERT INTO public.scores VALUES ('a93e0031b3a4ffc09ad8669576748ef9', 'beginner', '', 'bot', false, 50, '2026-06-15 12:01:21.55+00', '570767fb6ee4dc028c5105a81f26db1d');
INSERT INTO public.scores VALUES ('a93e0031b3a4ffc09ad8669576748ef9', 'wins', '', 'bot', false, -1, '2026-06-15 12:01:21.55+00', NULL);
INSERT INTO public.tokens VALUES ('\xc1ac622c96301d7241deef48c303db144fa7d11dd3556830584b15b6d4e6ab6d', '37dd5c58099d7315f42586771cab4279', 'becbf52db9b1c98b327bfcc36d5dad8a', 1, '2026-06-13 12:00:00+00');
INSERT INTO public.tokens VALUES ('\xf749b888e4d54440e3592b2b47c3a281b840f02d94656a750cf77330fc7a8a40', 'dca2f1214692a141595b2751dce6baae', 'a93e0031b3a4ffc09ad8669576748ef9', 1, '2026-06-13 12:00:00+00');
INSERT INTO public.tokens VALUES ('\xcd5b9804b15887c815df3b8835bd11015894b64f257a914c12383a155923826f', '2a7e8ba2bfa8963352293a1ff4d0b005', 'becbf52db9b1c98b327bfcc36d5dad8a', 2, '2026-06-13 12:00:00+00');
INSERT INTO public.tokens VALUES ('\x2f2bfb62ed63c6a1d713bc746008a3021e46548a1804fe14423845a10fe7fa03', '9639cec6f0e497893080062e58fdcd4f', '6c8891d5dd6d6d27cbb6f9c8d3547251', 1, '2026-06-15 12:01:21.55+00');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.counted_dates
    ADD CONSTRAINT counted_dates_pkey PRIMARY KEY (player_id, date);
ALTER TABLE ONLY public.daily_boards
    ADD CONSTRAINT daily_boards_pkey PRIMARY KEY (date);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (player_id, leaderboard, period);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (digest);
CREATE UNIQUE INDEX games_by_date ON public.games USING btree (player_id, date, attempt) WHERE (date IS NOT NULL);
CREATE INDEX games_by_player ON public.games USING btree (player_id, status, updated_at, id);
CREATE INDEX games_never_played ON public.games USING btree (updated_at) WHERE (clicks = 0);
CREATE INDEX idempotency_records_by_age ON public.idempotency_records USING btree (created_at);
CREATE INDEX idempotency_records_by_game ON public.idempotency_records USING btree (game_id);
CREATE INDEX scores_in_order ON public.scores USING btree (leaderboard, period, kind, hidden, sort_key, achieved_at, player_id);
CREATE UNIQUE INDEX tokens_by_player ON public.tokens USING btree (player_id, number);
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
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
