// One challenge's page: who has joined, a race's countdown, live progress, results and a rematch.

import {
  closeChallenge,
  getChallenge,
  getStandings,
  joinChallenge,
  startChallenge,
  watchStandings,
} from "../api/challenges.js";
import { listGames } from "../api/games.js";
import { ApiError, orRefusal, serverNow } from "../api/http.js";
import { knownPlayer } from "../api/players.js";
import { clock, moment, sizeOf } from "../format.js";
import { makingRoom } from "../play/room.js";
import { onPlayerChanged } from "../profile/identity.js";
import { showName, takeName } from "../profile/naming.js";
import { go } from "../router.js";
import { confirmed } from "../ui/dialogs.js";
import { byId, field, nameOf } from "../ui/dom.js";
import { onClick, onSubmit } from "../ui/events.js";
import { followingRematch, goToRematch, hasClosed, invite, titleOf } from "./inviting.js";
import { showStandings } from "./standings.js";

const TICK_MS = 200;
// A racer who comes back to the page later than this chooses whether to play.
const JUST_STARTED_MS = 30_000;
const REMATCH_MINUTES = 1;

/**
 * @typedef {object} Lobby
 * @property {Api.Challenge} challenge
 * @property {Api.Standing[]} standings
 * @property {Api.Player | null} me
 * @property {AbortSignal} left
 */

/** @type {Lobby} */
let lobby;

/** What the page says, and what its main button does, in each state. */
const STATES = {
  invited: { button: "Join the race", text: "Everyone gets the same board at the same moment." },
  joined: { text: "You are in. Stay on this page: the board appears when the race starts." },
  open: {
    button: "Play",
    text: "Everyone gets the same board. Your clock starts when you see it, and your first attempt counts.",
  },
  starting: { button: "Play", text: "Go!" },
  late: { button: "Play", text: "The race has started, and its clock is running." },
  playing: { button: "Back to your game", text: "Your clock is running." },
  done: { button: "Practise this board", text: "Your attempt is in. Further ones do not count." },
  full: { text: "This challenge takes no more players, but you can watch." },
  closed: { text: "This challenge has closed." },
};

const msToStart = () =>
  lobby.challenge.starts_at ? Date.parse(lobby.challenge.starts_at) - serverNow() : 0;

const ownStanding = () => lobby.standings.find(({ player }) => player.id === lobby.me?.id);

const isFull = () =>
  lobby.challenge.closing || lobby.standings.length >= (lobby.challenge.seats ?? Infinity);

/** @returns {keyof STATES} */
function currentState() {
  const own = ownStanding();
  if (hasClosed(lobby.challenge)) return "closed";
  if (!own && isFull()) return "full";
  if (msToStart() > 0) return own ? "joined" : "invited";
  if (own?.status === null && msToStart() < 0 && msToStart() > -JUST_STARTED_MS) return "starting";
  if (!own?.status) return lobby.challenge.starts_at ? "late" : "open";
  return own.status === "ready" || own.status === "playing" ? "playing" : "done";
}

function showState() {
  const [page, state] = [byId("challenge-page"), currentState()];
  byId("countdown").hidden = msToStart() <= 0;
  byId("countdown").textContent = clock(Math.max(0, msToStart()) + 999);
  if (state === page.dataset.state) return;
  page.dataset.state = state;

  /** @type {{ button?: string, text: string }} */
  const { button, text } = STATES[state];
  byId("challenge-state").textContent = text;
  byId("enter").textContent = button ?? "Play";
  byId("enter").hidden = !button;
  byId("enter").classList.toggle("primary", state !== "done");
  byId("naming").hidden = !["invited", "open", "late"].includes(state);
  showDetails();
  if (state === "closed" && ownStanding()) orRefusal(offerReview(lobby));
  if (state === "starting") byId("enter").click();
}

/** What depends on the standings as well as on the state. */
function showDetails() {
  const { challenge, me } = lobby;
  const state = currentState();
  const isClosed = state === "closed";
  const level = challenge.difficulty ? ` (${challenge.difficulty})` : "";
  byId("challenge-facts").replaceChildren(
    `${sizeOf(challenge)}${challenge.no_guess ? ` · No guessing${level}` : ""}\n`,
    ...(challenge.creator ? ["By ", nameOf(challenge.creator), " · "] : []),
    `${isClosed ? "Closed" : "Open until"} ${moment(challenge.closes_at)}`,
  );
  const isCreator = Boolean(me) && challenge.creator?.id === me?.id;
  byId("close-challenge").hidden = !isCreator || isClosed || challenge.closing;
  byId("invite").hidden = isClosed || isFull();
  byId("rematch").hidden = !ownStanding() || !(isClosed || state === "done");
  byId("rematch").textContent = challenge.rematch_id ? "Join the rematch" : "Rematch";
}

/**
 * Closing opens the replays.
 * @param {Lobby} from
 */
async function offerReview({ challenge, left }) {
  const { items } = await listGames({ mode: "challenge", limit: 100 });
  const first = items.find((game) => game.challenge_id === challenge.id && game.attempt === 1);
  if (left.aborted || !first?.stats?.clicks) return;
  byId("review-challenge").setAttribute("href", `#review/${first.id}`);
  byId("review-challenge").hidden = false;
}

/** @param {Api.Standings} standings */
function update({ items, closes_at, rematch_id }) {
  lobby.standings = items;
  lobby.challenge = { ...lobby.challenge, closes_at, rematch_id };
  showDetails();
  showStandings("standings", items, lobby.me?.id);
  byId("no-standings").hidden = items.length > 0;
  showState();
}

/** @param {string} id @param {AbortSignal} left */
export async function openChallenge(id, left) {
  const [challenge, standings, me] = await Promise.all([
    getChallenge(id),
    getStandings(id),
    knownPlayer(),
  ]);
  if (left.aborted) return;
  lobby = { challenge, standings: [], me, left };
  delete byId("challenge-page").dataset.state;
  byId("challenge-title").textContent = titleOf(challenge);
  byId("review-challenge").hidden = true;
  showName(field("challenge-name"), me);
  byId("entering").querySelector(".error")?.replaceChildren();
  const followRematch = followingRematch(id, () => lobby.me?.id);
  const onStandings = (/** @type {Api.Standings} */ news) => {
    update(news);
    followRematch(news);
  };
  onStandings(standings);
  watchStandings(id, onStandings, left);
  const ticking = setInterval(showState, TICK_MS);
  left.addEventListener("abort", () => clearInterval(ticking));
}

/** @param {Lobby} from */
async function play({ challenge, left }) {
  while (!left.aborted) {
    // This device's countdown may end a moment before the server's.
    const starting = makingRoom(() => startChallenge(challenge.id));
    const game = await orRefusal(starting, "challenge_not_started");
    if (!(game instanceof ApiError)) return left.aborted || go(`#game/${game.id}`);
    await new Promise((resolve) => setTimeout(resolve, TICK_MS));
  }
}

onSubmit("entering", async () => {
  const { challenge, left } = lobby;
  if (!byId("naming").hidden) await takeName(field("challenge-name"));
  if (left.aborted) return;
  if (currentState() !== "invited") return play(lobby);
  await joinChallenge(challenge.id);
  if (!left.aborted) await go(`#challenge/${challenge.id}`);
});

onPlayerChanged(async (me) => {
  const shown = lobby;
  if (!shown || shown.left.aborted) return;
  shown.me = me;
  showName(field("challenge-name"), me);
  // The stream tells of moves and of who joins, but not of a new name.
  const standings = await orRefusal(getStandings(shown.challenge.id));
  if (shown === lobby && !(standings instanceof ApiError)) update(standings);
});

byId("invite").addEventListener("click", () => invite(lobby.challenge));

onClick("rematch", () => {
  const { id, starts_at: wasRace } = lobby.challenge;
  return goToRematch(id, wasRace ? REMATCH_MINUTES : 0);
});

onClick("close-challenge", async () => {
  const { challenge, left } = lobby;
  const text = "Nobody else can join, and the replays open once the others’ attempts have ended.";
  if (!(await confirmed({ title: "Close this challenge?", text, yes: "Close it" }))) return;
  await closeChallenge(challenge.id);
  if (!left.aborted) await go(`#challenge/${challenge.id}`);
});
