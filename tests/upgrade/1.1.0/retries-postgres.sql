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
INSERT INTO public.challenge_players VALUES ('407346123e743374ed22a68f6c439cdb', '15c10acf1d2e096489dbb49bb2186613', '2026-06-15 12:04:20+00');
INSERT INTO public.challenges VALUES ('407346123e743374ed22a68f6c439cdb', '15c10acf1d2e096489dbb49bb2186613', 'intermediate', 16, 16, 40, false, '2026-06-15 12:04:20+00', NULL, '2026-06-22 12:04:20+00', '\x01101028001a000000000000000100000000aaaacaaa1001aaaaaaaaaaac2001caaaaaaacaac2012aaaaaaaaaaaa211caaaaaccacacacaaacaaaaacaaaaaacaaccaaaacaaaacaaacaacaaaaaaaaaaaaaaaaaaaaaaacaaacacaccaaaaaaaaccaacaaaaaacaaaaaacaaaaccaacaaaaaaaaaaaaaaaaaaaaaaaaacaaaaaaaacaaaaacaaaaaaacacaaaaaaaaaaaaaaaacaaacaaaa');
INSERT INTO public.counted_dates VALUES ('15c10acf1d2e096489dbb49bb2186613', '2026-06-15', '2026-06-15 12:03:40+00', '2026-06-15 12:03:40+00');
INSERT INTO public.daily_boards VALUES ('2026-06-15', '\x0110102800da000000000000000100000000aacaaaacaaaaaaaacaaacaaaaacacacaaaacaaaaaaaaaaccaaaaaaacaaaaacaaaaacaaaacacaaaaaaaaaaaaaaaaaaaaaacaaaacacaaaaaaaaaaaacaaaaaaaaaaaaacaaaaaaacaaaaaaaaaaaaaaacaaaccacaaccaaaccaacacaacaaaaa12211aaaaaaaaaaa10001aaaaaaacaac10001caaaaaaaaaa21102aaccaaacaaaac101ca', false);
INSERT INTO public.daily_boards VALUES ('2026-06-16', '\x011010280093000000000000000100000000aaaaaccaaaaacaaaaaaaacaaccaaaaaaaaaaaaaaaaaacacaaaaaaaaccaacaaaaaaaacaaaacaaaaaaac1112cacaaaaaaac2100112aacaaaaca2000001acaaaaaac1000001caaaaaaaa100000112cccaaaa1211000013aacaaacac1122102cacaaaccaaacc103caacaaaaaaaaa213caaaaaaacaaaaacaaaaaaaaaaaaaacaaaaaaa', false);
INSERT INTO public.games VALUES ('67c145e0bdd55f0130fa7624c230bf55', '15c10acf1d2e096489dbb49bb2186613', 'beginner', '\x0109090a00ffff010210000000000b000b00c1000001c2210000111c221101112c3c212c0113c21c20002221110001c1000110111000c100000000', 'won', 16, 4, NULL, false, NULL, NULL, NULL, NULL, '2026-06-15 12:00:20+00', '2026-06-15 12:01:20+00', '2026-06-15 12:01:00+00', '2026-06-15 12:01:20+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('55cb1fb2c27d858787342a2cbcb14f65', '15c10acf1d2e096489dbb49bb2186613', 'daily', '\x0110102800da00000402000000015300030012caaaacaaaaaaaacaaacaaaaacacacaaaacaaaaaaaaaaccaaaaaaacaaaaacaaaaacaaaacacaaaaaaaaaaaaaaaaaaaaaacaaaacacaaaaaaaaaaaacaaaaaaaaaaaaacaaaaaaacaaaaaaaaaaaaaaacaaaccacaaccaaaccaacacaacaaaaa12211aaaaaaaaaaa10001aaaaaaacaac10001caaaaaaaaaa21102aaccaaacaaaac101ca', 'resigned', 2, 4, NULL, false, '2026-06-15', 1, NULL, 'paused', '2026-06-15 12:01:40+00', '2026-06-15 12:03:00+00', '2026-06-15 12:02:20+00', '2026-06-15 12:03:00+00', NULL, 20000, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('79c8fb7839294e5f33964ccf5af9887d', '15c10acf1d2e096489dbb49bb2186613', 'daily', '\x0110102800da00000270000000015300530012c2111c11121211c223c11111c2c3c3111c2111111224cc0022201c22111c32001c1012c2c1111011211113231100001c1012c2c100000011212c2211111000001c2110002c201112222221014c312cc3c22cc101cc21c2c32c222101221111111121111100011100001c11c10001c12210222112110222cc101c1001c101c1', 'won', 112, 2, NULL, false, '2026-06-15', 2, NULL, 'retry', '2026-06-15 12:03:20+00', '2026-06-15 12:03:40+00', '2026-06-15 12:03:40+00', '2026-06-15 12:03:40+00', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('58ed4657d46057aa83594d52bbb661d4', '15c10acf1d2e096489dbb49bb2186613', 'daily', '\x01101028009300000102000000010000000000002cc2aaaacaaa00002caaccaaaaaa00001aaaaaaacaca00011aaccaacaaaa1111caaaacaaaaaaac1112cacaaaaaaac2100112aacaaaaca2000001acaaaaaac1000001caaaaaaaa100000112cccaaaa1211000013aacaaacac1122102cacaaaccaaacc103caacaaaaaaaaa213caaaaaaacaaaaacaaaaaaaaaaaaaacaaaaaaa', 'playing', 2, 2, NULL, false, '2026-06-16', 1, '2026-06-15 12:04:00+00', NULL, '2026-06-15 12:04:00+00', '2026-06-15 12:04:20+00', '2026-06-15 12:04:20+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('d5c3e29131b8961e40cf54257a4d47b1', '15c10acf1d2e096489dbb49bb2186613', 'challenge', '\x01101028001a0000010100000001000000000001caaa1001aaaa0002aaac2001caaa0001caac2012aaaa1223aaaa211caaaaaccacacacaaacaaaaacaaaaaacaaccaaaacaaaacaaacaacaaaaaaaaaaaaaaaaaaaaaaacaaacacaccaaaaaaaaccaacaaaaaacaaaaaacaaaaccaacaaaaaaaaaaaaaaaaaaaaaaaaacaaaaaaaacaaaaacaaaaaaacacaaaaaaaaaaaaaaaacaaacaaaa', 'playing', 1, 2, NULL, false, NULL, 1, NULL, NULL, '2026-06-15 12:04:40+00', '2026-06-15 12:05:00+00', '2026-06-15 12:04:40+00', NULL, NULL, 0, '407346123e743374ed22a68f6c439cdb', '2026-06-22 12:04:20+00', 0.14351851851851852);
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x5feceb66ffc86f38d952786c6d696c79', '67c145e0bdd55f0130fa7624c230bf55', '\x39a0e79cdf9dc8962c816d5efdf3d591', '\x78017d51cb6ec3300cfb179d53c0499b14cb77ecb462089458768c39b6e1c786a2d8bf4f6ebaeeb69b28939444df40e34630dec0481861382feda927314bd9f74ab447a1f03c74a7a53b8a59f53d34b079c97c98491be72872e7cbc8bcc2f8d2c04a46aff95e6ec65182b1150da48cb9700d91505e59307b8c3cedf2ce6e95365952acaadc4f8ac978c7807544cc72c5da069c9f74a1c42e0a6da20624665e637fc49c690becb0438b575f9ea8b888ee83e4c4d35375de490bc3cc5d642274a21b0e6238b4fd6bdb8d428c9d78e33d4ba853fee7f071f197b33b2be34c5a1fb2bd451643e2cec6fbef9d9ac9132813539ea4d1bc8a0fe48cd33c3d6061cdf3e065456bc9699aea4f5597ef061e57c09863e150eec14e33291fffc209c19aeac3e9722c8bafdf7d97ff005392a564', '2026-06-15 12:00:20+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x6b86b273ff34fce19d6b804eff5a3f57', '67c145e0bdd55f0130fa7624c230bf55', '\x83802384d34c02a2a239a77dff71e777', '\x78017551cb6e84300cfc179f5929b0c0aaf98e9e5a55c81007a28604e5d16ab5eabfd7812db7deecc9ccd89e3c60c695403ec02890d0dfa6baed488c4a759d16f55568bcf54d3b355731eaae830a56af980f23cdc6390a8c7c1b9516902f152c64e625ede56a1c4590b5a820264c996b0884eace82d163e069ef1fec56688325cdaac2fda2108d77201bd61131cb656b2b707e98334576d1682355a030f11ac723a644ebc60e476bf1eef3d96517d07d921a787a2cce0769e236318a4c844634fd45f497ba7bad1b29846cc41bef99b732e53f4ebb73f8b8f0c7399cb571262e4fd90191c52d32b2f2fe075232391b6d424c833233afe23772c6cd3c7dc3cc9af3e069416bc9cd34949f2a2e3f153caf38497bb2c348da074ea7048cdb664db1e1403995c997dfded5bfa4aba4b1', '2026-06-15 12:00:40+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\xd4735e3a265e16eee03f59718b9b5d03', '67c145e0bdd55f0130fa7624c230bf55', '\xf129e26e3863dc8f5d0e719d78aff09e', '\x78017591dd6ec3200c85dfc5d7a944d226d5788e5dad9a222798048d0002b2a9aaf6ee3349975dedce36df39fee101132e04f201468184ee3ad69796c4a054db6a519f85c66bd75cc6e62c06ddb650c1e215f330d0649ca3c8952fa3f20cf2a58299cc34e72d5c8ca304b21615a48c79e51822a1bab360f018b9dbed9ddd0ad65bd2ac2aec27c564bc03d9b08e8829b75a5b81f3fdb45262178d3651050a338fb13f62ceb40476d8538b77bf1ed9ea22ba0f523d774fc57987464e335791416844d39d4477aadbd7ba9142c846bcf19c6b285dfe632e1bc3cbc55f6677d6c699343f657b892c86c49585e7df2be52647a24d4cb95766e2517c2067dcc4dd03aeac39161e67b496dc447df9a9e2f25dc1738b03da2edb0fa47dfcbb4e08d614a3ba02becbe8cb7f6ffa1ff905a5b3', '2026-06-15 12:01:00+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x4e07408562bedb8b60ce05c1decfe3ad', '67c145e0bdd55f0130fa7624c230bf55', '\xfca18486561d8ebf3215825f2061efde', '\x78018592d16e83300c45ffc5cfd994d0866e7cc79e5655288081a8214149583555fdf75d4ad5a74d4348c4e1f8dab9ce950633315557b21d55541e5ab5d72c9baed3ba976a277b73288b7d5bec64d36b4d82a6d081a78607eb3d47ec5c6c9747aade058d6c8731df9793f59ca8525250ca262f58d32578e04d3011b58e2768ad50edb8470ec02f8ec982a9f6486206e417e704f9500f0b2748f4c62516d4998c1eb69f26679e66086ca133df6179468b8fc69fb9ab239bb42a6f508b3063d700a44216e58b2c5f94fe5045256555c84fb4b9cc6b95df19f56070b2f83723ef3abdf5368dff08b133730233e18c85c4b3b986e8a894c02b5fb516aac4b77c3b6871f70106f636a65c7776c039c2ccdefa01adcf6681d8d3ad7634ceb11fb85e67bc3a7013f4b0e009dda75237dc87086bd7e19879767695513b41f0b40ddb459931a5e08d039ce05f8e0b2692322c3d23510a29d612a7dbed0791dcbb03', '2026-06-15 12:01:20+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x4b227777d4dd1fc61c6f884f48641d02', '55cb1fb2c27d858787342a2cbcb14f65', '\x2bef3b56708385fbbd891c7a9fbc084f', '\x78017d51cb6e833010fc973d1309682011dfd153a30a2d7801abc6467eb48aa2fe7bc7218d7aeacd3b9a999d1ddf68e655a8bb9156d451d38c43350df5589fd4b9399fcea79763cdf538003e4e6d4305ad4e814f8ab5b962fcd22a2ed4556d418be87989fb7bd5560275c7b2a0103926bcc90bab2c191c7b2cbbbcc32cd37a23136499fb293e6867e1019d08583619539075fd9c24c0656213a4c0fa9853d465dd1ecaf650e5641ca3ac5b0e5090e1ab4b78eef2643ddb0f513d22846cbfc323c6089441fc63f55ad55d5921cf1b4cd39657fdcfc185fe97b33b4fdaeab03c643b2486b70064c5113b928b790e93f621f64acf88e236b1daced8be7182e679f5b8b0316267e9f36f6597ef821e5750177d4233f776fb4126e7d1d0be89b7cde8ec838a51cbe8f297dfe53f2f65a3c4', '2026-06-15 12:01:40+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\xef2d127de37b942baad06145e54b0c61', '55cb1fb2c27d858787342a2cbcb14f65', '\x2bef3b56708385fbbd891c7a9fbc084f', '\x78017d51cb6ec3300cfb179d5320f19ab4c877ecb4620894584e8c39b6e1c786a2d8bf4faebb62a7dd2482a428e9062bee04e30db48411fa7e993b358b459ce4b93f9fcea797a340b1cc0c1fd5d04303bb93cc0789da5cb9fdd2326d307643031be9754bb5deb5a508e3b16d20264c996b0884b248668781875dded9acd026438a6585fb49216a67d9837544ccb2d99806ac9bd64c915d149a480d8f4f258568c5706887435792614ab4fb12a001835797b9acf26c03da0f92134788c5bec20bb7895164e21fabd74e8c6dc779ded834fb32ea7f0e6f187e39d55969abe3f69055880cfac8c8ce4b54a41ce6d9281d629aa45e398af364b55d79bac7cc9ae7d6cb86c6905d692adf2a2edf0d3cb67892eee79d66522ef089ea28f4dee862c437e6bb2caefcfcaeff01d03fa40f', '2026-06-15 12:02:00+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\xe7f6c011776e8db7cd330b54174fd76f', '55cb1fb2c27d858787342a2cbcb14f65', '\x2c75f964a97791fb626fccbf84eeba75', '\x78018552cb6ac33010fc973d2b60abb113fc1d3d3514b3b656b6a82c093d5a42e8bf771587d043a1b7d56a667676a41b2cb8110c37300a06e8ba796af524677952e7ee7c3a9f5e8e12e53c71fba8fb0e046c5e311e141a7be5e397517985a1ed05ac649635eff5661c25188e8d80943117ae2158bc1ab73069f21879dce59de52a70b4a49958d19f1493f10e06c94c2246b962ad00e7c7a550621d8d36916003b9fa908dec0f4d7f68ab37cc99b6502d08e061be70b9d38b8be83e488d913055f9bd3df331731719f84beab59543d3b29f37162da18efa1b230779c7f08ef13f8c36cea4f521b48f278b217167e3b51e4971b5df6913531e9559d8990fe4f6e40216263c439857b496dc42637dbe4afc16f058ea09baa73d4ea47de4c46ae8188235558643e690665fbfc09dfd031eeda524', '2026-06-15 12:02:20+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x7902699be42c8a8e46fbbb4501726517', '55cb1fb2c27d858787342a2cbcb14f65', '\xfd9c908b21ec3fb484c7ec5892b371b4', '\x78017552cb6ec32010fc973d3b924d6227f277f4d4aa42d85edba818108f5651d47fef1047510f2da705666667076eb4a88da9bf919ea8a7b61d87661ec428ced3a5bd9c2fe7e34928310e383ecd5d4b156d6e029e26a5cd15db2f3da595faa6ab6865bdac69af376d39527faa2b8a49a58c9abc51576d179006a702dabdbd43ae00a5e119c482fee410b5b3d41fc16406ca66632ab24e2e9923746665225730908a0f518bee507787a6785329f1e68b858ad0cc65943b3ddba0ec074f32b08a459ebcca11f2158d384ab85100ff927b69445f37f0f40a4cf6a5dddf18f1c060cef03f46dc75666d755c1f42bb3336cac388dc309aa8b1f6c4b0dbef671d6292935ee0ce79b67b820ff77d0a19598cab3286edc2b2bc62e17d3fe77a06760f5d0e3cbb80e07671e5bdd1256474455aa32b7fe1ceff017aa1a7aa', '2026-06-15 12:02:40+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x2c624232cdd221771294dfbb310aca00', '55cb1fb2c27d858787342a2cbcb14f65', '\xdebbd2850e9ae22adfa91a20806cb764', '\x78018552cb6e833010fc973d13099c40227f474f8d2ab4e0c5583536f2a35514f5dfbb86b4eaa15539edda33b3b363eea071219077300a24b4ed3834d32046715697f672be9c8f2781621cf8f834752d54b078c5785068ec8ddb77a3d20cb2e92a98c9e839edf5621c4590a7ba82983065ae215034da9162d6e031f0bceb0beb15646f69626681bf5188c63b6e984a8c962e5b5b81f3bdce145968421ba96207a91811b5e80e7577688a394c8996b578a8c0e2cd672e777a7601dd2ba93e10c6220f2be6b89919f928f10d32f887dc532364ddb0a76716ce6b19f73be628eb0dc38b86bf30428a0d331967e2fc8f10595cd95abff0b2a2e66f0f91bb7d97c984987a6534fbf52b39e3345b7cecf315cf38a3b5e434f5e5650bf1a382c7aadf196eefd00f34f9c059eeeab8aed694dc792c0738faf27f6cfc4fa775ab11', '2026-06-15 12:03:00+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x19581e27de7ced00ff1ce50b2047e7a5', '79c8fb7839294e5f33964ccf5af9887d', '\x2bef3b56708385fbbd891c7a9fbc084f', '\x78017d51cb6e833010fc973d5389404280efe8a955851cbc06abc6b6fc681545fdf78e431bf5d4dbee7a1ebbe31b2d62631a6fa4258d741ee65e5dce7d3b34c3914faa6d87ee38cfea24d4d0f76749156d4e024f52687345fba9655a693c7415adac9735edf5a62d471a8f7545318994515360210be5e24480d9eb1bc40a6c32ac402bd80f0e513b0b0df09881b2d9988aac9b96cc112a4a98c815ec53d9a2a99beea9ee9e0e27e88a9478f3506a2a32e2ea32ca9d9e6d10f69de584156291c72e29945d664c121e04b07fd49e0fcd58b76353bf00937d71fb1f8323c32f66f754daeab8fed0f6111be123261beed827259b47a3748869927ac12aceb3d57681bb17199cc7e1f32a8c61bbf0543eaca87c3daea031858c70ee014f17562e20a4dd49786f74d141ca486676e5d7eff46fdc78a485', '2026-06-15 12:03:20+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x4a44dc15364204a80fe80e9039455cc1', '79c8fb7839294e5f33964ccf5af9887d', '\x0f7a5b452ccb264422b6842dcdd83ab3', '\x78018592dd6a84301085df65aed362d4f5ef397ad55224ab130d8d8924b1a5947df79eec96a537a52032ea77ce64cef8458bda98862f32330dd4f653a7cf6d57f5655ff3495755dfd4d3a44f4af75dd7ce2468f333789a95b19f78fc30735a69908da095cdb2a65bbd19c79186ba1014934a076afaf00e82b35701ad5e5e6195a1d1b28608e03b8768c00c2544cc80dc61ad20e7c7e5e0080bad6c6481de291fa12ccae6a1681ee409b62a25de7618416cd5a73f50dee4870bcabdf13c065631db53e014f2d927bc49f8a0c0fe727b92e5505443593c8339f6dced2fa6be329830fcc768e34c5cff3162abf60866c3ac3fc9a17ae92a81eb3a8d94a5281edb5a16adaccbee74bd3722858311a83621a671360be6f13b3be3168cb0ab03a6f7f4a65559cb6ee131af3cbb5eee51dca1eb96c6336b1f10755e96da776bb24d3e0221dfc9df7e9c1d6bf34e59d01141feec282684fb06a91452fc0a975e2f976fdcb4bdae', '2026-06-15 12:03:40+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x4fc82b26aecb47d2868c4efbe3581732', '58ed4657d46057aa83594d52bbb661d4', '\x6ee726533af6f0fdd242986ed3bf8a6f', '\x78017d51cb6e833010fc973d1309289094efe8295585967801abc6467eb48aa2fe7bc7a14d6fbd58ebf53c76c7379a7915ea6fa415f5d49e44355d7bc451b647e6d353fbdca8b61ec7b1eb2ad55041ab53c093626daeb87e6a1517eaabaea045f4bcc4bd5eb595407d53161422c7849abcb0ca94d1b187d9eb1bc4326c30328196b11fe28376161ae08900659331055937cc4902542636410ad8c73c455dd6dda1ec0e55075d8e51d62d0f5090e1ab4b28b349b29eedbba80103842c4e6e9a0c9cc1b9a017f1c4c0fea9b52f55dd974d5f966760d296ddfec76049ff8bd9479eb4d561f9a1ed2d31bc057456ecb17772368fcba47d8883d2739e7013abed0cf78d13388fc52f0b1b237696217f5856f97a6c417df409e1dc031e46999c4748bb136f9bd159072923998bcbbf7ea77f03d763a3d6', '2026-06-15 12:04:00+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x6b51d431df5d7f141cbececcf79edf3d', '58ed4657d46057aa83594d52bbb661d4', '\x57149a20dac9946781b4ec64f1997c99', '\x780175514b4ec4300cbd8bd7454a4b9b19720e562054b913b78d4893281fd068c4dd71a650566c22c7791ffbe5060b6e04ea06468382e14cba97c3890f319c10cf8fc353af876e9a26295bdd43039bd78c078dc65ef9fa69745e41b5b28195ccb2e6bdde8ca304aa170da48cb9700dc1e2d5b8854993c7c876af6f2c5781a3a5998915fd413119ef4075cc2462942bd636e0fcb8144aac33a34dd4f000b9ced1894e3e08f9d04ad6c59c690b758406d8cc172eab497111dd3be93112a62a0e7e9e2d3b33e7c2bdcc4fc8d83fb5e1b9ed94e895102f8c29a1bafd87e9ee185e33fe62f69167e34c5a7f687b8b2c86c49d8df7d83b359de3329b98f2a8cd52270ce4f6b40216e61c8b5f56b496dc4263fdb2aaf2756c7180ee098f13cd3e724a35030cc19a2ac3c17230175fbffdcefe06cb34a402', '2026-06-15 12:04:20+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x3fdba35f04dc8c462986c992bcf87554', 'd5c3e29131b8961e40cf54257a4d47b1', '\x0a0794814bca5cda332e73651c20bade', '\x78018552cb6e833010fc973d53091b0309dfd153ab0a19bc8055635b7eb48aa2fc7bd7214a6fed6dd99d9d991d738555ee08c315b48201543b37c8cfac61d3e9dc3114f5bcb482b7bd144af413830a76a7080ff3268d41bb22b5beb54a1b0cacab6043bd6ee9a8776d31c220ea0a629229530d01a5bad0cae46420c1f70f222cb0d1e0426b05fb85216a678983f6100965b331155837ae1923b12cd244ac40c9444e8ea14c09775f842b30f2e23295c724db20ed27aa91a463a13dda337d26ea4a0202af79f752772fac7d657ca805f9782393d91789bf317459f80fb368abe3f6203ae4d1481fa9b3d3398f7ca83a668b0e318d4aafe4cc79b4daae64c6cb4c0bcfe39ff98ff7871375df888ef1067bd134bd40c5b9ec4e4b378be63cab096e153c4e8621854cf1dd9f609c7071e13746ef8d2e2ae489329c5df9378aabdb0fd211ac75', '2026-06-15 12:04:40+00');
INSERT INTO public.idempotency_records VALUES ('15c10acf1d2e096489dbb49bb2186613', '\x8527a891e224136950ff32ca212b45bc', 'd5c3e29131b8961e40cf54257a4d47b1', '\x69f72e77f67b9548fa670785e4a159f8', '\x78017552c16e83300cfd179fa99484002ddfb1d3a6090562205a482212364d55ff7d4ed3f5b47172ece7f7ec67aeb0a80da1bf82d1d0836ea61ac585d77c3c5f5a8e924d732345d329a9653772a860f39af030adca5a740b52eacbe8b442cfdb0a5634cb9a4abc1987117ac92a8849a5836208567d1bb750d3e8d54e926fef44998183c5991a33fa13f768bc835e502722a1dc616d05ce0fcb81917866652356a055a2594a51a5845bc8d21590883f282c95c3edca7da01e765431d396f444cf44594540104cb427d69e78f3c245cf24cdf14a431e214bfc8d697a76c7d06efb7f985f9ed93813d707519147ab42a4cc46eb08465f71895ea53e9b3da6419b85a6f3015d712da8839a9e063caf30dccf275957cb968b1a3b59d79d442d846acf733bc9fa32e9116e153cd67e52dcef308c38fb9dbccce75021589345c849b271f2f907c943dd7e0034f4ad5d', '2026-06-15 12:05:00+00');
INSERT INTO public.mode_totals VALUES ('15c10acf1d2e096489dbb49bb2186613', 'beginner', 1, 1, 20000, 1, 20000);
INSERT INTO public.mode_totals VALUES ('15c10acf1d2e096489dbb49bb2186613', 'daily', 2, 1, NULL, 0, 0);
INSERT INTO public.move_log VALUES ('67c145e0bdd55f0130fa7624c230bf55', 2, 0, 'flag 8 8,unflag 8 8');
INSERT INTO public.move_log VALUES ('67c145e0bdd55f0130fa7624c230bf55', 3, 0, 'dig 1 0');
INSERT INTO public.move_log VALUES ('67c145e0bdd55f0130fa7624c230bf55', 4, 20000, 'dig 2 0,dig 0 1,dig 8 1,dig 0 2,dig 8 2,dig 0 3,dig 1 3,dig 3 3,dig 0 4,dig 5 4,dig 6 4,dig 8 4,dig 4 5');
INSERT INTO public.move_log VALUES ('55cb1fb2c27d858787342a2cbcb14f65', 2, 0, 'dig 0 0,dig 1 0');
INSERT INTO public.move_log VALUES ('79c8fb7839294e5f33964ccf5af9887d', 2, 0, 'dig 0 0,dig 1 0,dig 3 0,dig 4 0,dig 5 0,dig 6 0,dig 8 0,dig 9 0,dig 10 0,dig 11 0,dig 12 0,dig 13 0,dig 14 0,dig 15 0,dig 1 1,dig 2 1,dig 3 1,dig 5 1,dig 6 1,dig 7 1,dig 8 1,dig 9 1,dig 11 1,dig 13 1,dig 15 1,dig 0 2,dig 1 2,dig 2 2,dig 4 2,dig 5 2,dig 6 2,dig 7 2,dig 8 2,dig 9 2,dig 10 2,dig 11 2,dig 12 2,dig 13 2,dig 0 3,dig 3 3,dig 4 3,dig 5 3,dig 8 3,dig 9 3,dig 10 3,dig 11 3,dig 12 3,dig 14 3,dig 15 3,dig 7 4,dig 9 4,dig 11 4,dig 12 4,dig 13 4,dig 14 4,dig 15 4,dig 3 5,dig 7 5,dig 8 5,dig 0 6,dig 2 6,dig 3 6,dig 5 6,dig 7 6,dig 0 7,dig 1 7,dig 6 7,dig 7 7,dig 8 7,dig 0 8,dig 4 8,dig 5 8,dig 6 8,dig 7 8,dig 3 9,dig 4 9,dig 5 9,dig 1 10,dig 3 10,dig 4 10,dig 12 10,dig 13 10,dig 15 10,dig 1 11,dig 2 11,dig 4 11,dig 5 11,dig 6 11,dig 14 11,dig 15 11,dig 0 12,dig 1 12,dig 2 12,dig 3 12,dig 4 12,dig 5 12,dig 6 12,dig 14 12,dig 15 12,dig 0 13,dig 6 13,dig 7 13,dig 15 13,dig 5 14,dig 6 14,dig 7 14,dig 8 14,dig 14 14,dig 15 14,dig 6 15,dig 7 15,dig 15 15');
INSERT INTO public.move_log VALUES ('58ed4657d46057aa83594d52bbb661d4', 2, 0, 'dig 0 0,dig 7 0');
INSERT INTO public.move_log VALUES ('d5c3e29131b8961e40cf54257a4d47b1', 2, 20000, 'dig 0 0');
INSERT INTO public.players VALUES ('15c10acf1d2e096489dbb49bb2186613', 'Ada', 'human', '2026-06-15 12:00:00+00', NULL, false, false, NULL, NULL, NULL);
INSERT INTO public.score_changes VALUES ('beginner', '', 'human', 20000, '2026-06-15 12:01:20+00', '15c10acf1d2e096489dbb49bb2186613', 1);
INSERT INTO public.score_changes VALUES ('beginner', '2026-W25', 'human', 20000, '2026-06-15 12:01:20+00', '15c10acf1d2e096489dbb49bb2186613', 1);
INSERT INTO public.score_changes VALUES ('beginner', '2026-06', 'human', 20000, '2026-06-15 12:01:20+00', '15c10acf1d2e096489dbb49bb2186613', 1);
INSERT INTO public.score_changes VALUES ('streak', '', 'human', -1, '2026-06-15 12:03:40+00', '15c10acf1d2e096489dbb49bb2186613', 1);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -2, '2026-06-15 12:03:40+00', '15c10acf1d2e096489dbb49bb2186613', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -2, '2026-06-15 12:03:40+00', '15c10acf1d2e096489dbb49bb2186613', 1);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -2, '2026-06-15 12:03:40+00', '15c10acf1d2e096489dbb49bb2186613', 1);
INSERT INTO public.score_changes VALUES ('wins', '', 'human', -1, '2026-06-15 12:01:20+00', '15c10acf1d2e096489dbb49bb2186613', 0);
INSERT INTO public.score_changes VALUES ('wins', '2026-W25', 'human', -1, '2026-06-15 12:01:20+00', '15c10acf1d2e096489dbb49bb2186613', 0);
INSERT INTO public.score_changes VALUES ('wins', '2026-06', 'human', -1, '2026-06-15 12:01:20+00', '15c10acf1d2e096489dbb49bb2186613', 0);
INSERT INTO public.scores VALUES ('15c10acf1d2e096489dbb49bb2186613', 'beginner', '', 'human', false, 20000, '2026-06-15 12:01:20+00', '67c145e0bdd55f0130fa7624c230bf55');
INSERT INTO public.scores VALUES ('15c10acf1d2e096489dbb49bb2186613', 'beginner', '2026-W25', 'human', false, 20000, '2026-06-15 12:01:20+00', '67c145e0bdd55f0130fa7624c230bf55');
INSERT INTO public.scores VALUES ('15c10acf1d2e096489dbb49bb2186613', 'beginner', '2026-06', 'human', false, 20000, '2026-06-15 12:01:20+00', '67c145e0bdd55f0130fa7624c230bf55');
INSERT INTO public.scores VALUES ('15c10acf1d2e096489dbb49bb2186613', 'streak', '', 'human', false, -1, '2026-06-15 12:03:40+00', NULL);
INSERT INTO public.scores VALUES ('15c10acf1d2e096489dbb49bb2186613', 'wins', '', 'human', false, -2, '2026-06-15 12:03:40+00', NULL);
INSERT INTO public.scores VALUES ('15c10acf1d2e096489dbb49bb2186613', 'wins', '2026-W25', 'human', false, -2, '2026-06-15 12:03:40+00', NULL);
INSERT INTO public.scores VALUES ('15c10acf1d2e096489dbb49bb2186613', 'wins', '2026-06', 'human', false, -2, '2026-06-15 12:03:40+00', NULL);
INSERT INTO public.tokens VALUES ('\x7a87433fdf576a8119e1a3d65b7d4eed44f819a417a4b2bd1c26b6bd1fcdde4c', 'a1a6b77aa00e53761ed6795ae93778d9', '15c10acf1d2e096489dbb49bb2186613', 1, '2026-06-15 12:00:00+00', NULL);
SELECT pg_catalog.setval('public.host_events_serial_seq', 1, false);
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
